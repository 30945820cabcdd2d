//! The plain record, in nom, rule for rule with `grammar/record.ebnf`.
//!
//! A line is either taken whole, as exact claims, or declined and left to the frames and the prose.

mod fleet;
mod grid;
mod header;
mod legend;
mod log;
mod shot;
mod statement;
mod tokens;

use nom::Parser;
use nom::branch::alt;
use nom::sequence::terminated;

pub(super) use grid::grid_row;
pub(crate) use header::key_of;
pub(super) use header::letters;
pub(super) use legend::{Meaning, legend};
use statement::{at_end, line_end};
use tokens::{Origin, spaces};

use super::claim::{Claim, What, Who};
use super::words::{Label, is_letter, label_kind};
use super::{Aside, Key, Reply, Span, line_spans};
use crate::record::Basis;

/// Reads the lines of one game.
pub(super) struct Grammar<'a> {
    text: &'a str,
    /// Whatever stands in a name's place is one, though it look like a phrase.
    takes_any_name: bool,
    /// The labels last taken for names, since a log repeats two.
    names: [&'a str; 2],
}

impl<'a> Grammar<'a> {
    pub(super) fn new(text: &'a str, takes_any_name: bool) -> Self {
        Self {
            text,
            takes_any_name,
            names: [""; 2],
        }
    }

    /// Every claim of a text that is all statements and whole shots, with no call left open.
    pub(super) fn record(mut self) -> Option<Vec<Claim>> {
        let (mut claims, mut lines) = (Vec::new(), line_spans(self.text));
        while let Some(line) = lines.next() {
            let before = claims.len();
            self.line(line, &mut claims).then_some(())?;
            let mut own = claims[before..].iter().map(|claim| &claim.what);
            match own.find(|what| !matches!(what, What::Number(..))) {
                None | Some(What::Aside(Aside::Comment)) if !line.is_empty() => return None,
                Some(What::Aside(Aside::Header(Key::Legend))) => return None,
                Some(What::Call(shot)) if shot.reply == Reply::Missing => return None,
                Some(What::Call(shot)) if shot.who.is_some() => {
                    let at = Origin(self.text);
                    let (rest, log) = log::log(at, self.names, lines.rest());
                    let span = at.between(lines.rest(), rest);
                    if !log.lines.is_empty() {
                        claims.push(Claim::exact(What::Log(Box::new(log)), span));
                    }
                    lines.skip_to(span.end());
                }
                _ => {}
            }
        }
        Some(claims)
    }

    /// Adds the line's claims, or declines the line and adds none.
    #[inline]
    pub(super) fn line(&mut self, line: Span, claims: &mut Vec<Claim>) -> bool {
        let (at, before) = (Origin(self.text), claims.len());
        let (input, ()) = spaces(line.of(self.text)).unwrap_or_default();
        let after = self.statement(input, claims).unwrap_or(input);
        match line_end(at).parse(after) {
            Ok((_, comment)) => {
                claims.extend(comment.map(|span| Claim::exact(What::Aside(Aside::Comment), span)));
                true
            }
            Err(_) => {
                claims.truncate(before);
                false
            }
        }
    }

    /// What is left of the line after it.
    #[inline]
    fn statement(&mut self, input: &'a str, claims: &mut Vec<Claim>) -> Option<&'a str> {
        let at = Origin(self.text);
        let shots = shot::shot_line(at).parse(input).ok();
        let whole = Span::within(at.0, input);
        // Position decides: before a whole shot, even «Победа» is a name.
        if let Some((rest, line)) = shots.as_ref().filter(|(_, line)| line.is_answered())
            && line.name.is_none_or(|name| self.is_name(name, Label::Name))
        {
            line.claim(whole, claims);
            return Some(rest);
        }
        let others = alt((
            header::title(at),
            // «Корабли: 2А» opens like a header and is a fleet.
            terminated(header::header(at), at_end),
            fleet::mark_list(at),
            fleet::fleet_marks(at),
            fleet::fleet(at),
            fleet::bare_fleet(at),
            fleet::heading(at),
            fleet::sheet_heading(at),
        ));
        if let Ok((rest, own)) = terminated(others, at_end).parse(input)
            && self.takes_names_of(&own[0])
        {
            claims.extend(own);
            return Some(rest);
        }
        let (rest, line) = shots?;
        let is_taken = line.name.is_none_or(|own| self.is_name(own, Label::Name));
        is_taken.then(|| line.claim(whole, claims))?;
        Some(rest)
    }

    fn takes_names_of(&mut self, claim: &Claim) -> bool {
        match (&claim.what, claim.who()) {
            (What::Players(names), _) => {
                self.names = [0, 1].map(|at| names[at].of(self.text));
                true
            }
            (What::Ships(own), Some(Who::Label(name))) if own.cue == Basis::Loose => {
                self.is_name(name, Label::Name)
            }
            (_, Some(Who::Label(name))) => self.is_name(name, Label::Word),
            _ => true,
        }
    }

    #[inline]
    fn is_name(&mut self, name: Span, least: Label) -> bool {
        let name = name.of(self.text);
        if self.names.contains(&name) {
            return true;
        }
        // After a key, even «Ход Конём» and “Dr. Lee” are names.
        let is_proper = || {
            name.split(' ').all(|word| {
                word.starts_with(char::is_uppercase)
                    && word.trim_end_matches('.').chars().all(is_letter)
            })
        };
        let kind = match label_kind(name) {
            Label::Phrase if least == Label::Word && is_proper() => Label::Word,
            kind => kind,
        };
        if kind >= least
            && let Some(free) = self.names.iter_mut().find(|own| own.is_empty())
        {
            *free = name;
        }
        // A key is no name, even where any label is.
        kind >= least || self.takes_any_name && key_of(name).is_none_or(|key| !key.is_free_text())
    }
}
