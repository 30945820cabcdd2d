//! The text of a game that is known only by its line in a list of results.

use super::entry::{Entry, content};
use super::line::{ResultLine, Shape};
use super::score::Score;
use crate::game::{ByPlayer, Player};
use crate::record::claim::{Claim, Outcome, What, Who};
use crate::record::grammar::Grammar;
use crate::record::key::Key;
use crate::record::name::undeclined;
use crate::record::span::{Span, Spanned, line_spans};
use crate::record::{Aside, Note, Record, Unreadable};

pub(in crate::record) struct Listed<'a> {
    text: &'a str,
    lines: Vec<(Span, Entry<'a>)>,
    /// None where the list has only byes or entrants.
    result: Option<Spanned<ResultLine<'a>>>,
}

impl<'a> Listed<'a> {
    /// None for a text with any play, or with no result, bye or entrant.
    pub(in crate::record) fn of(text: &'a str) -> Option<Self> {
        let entry = |span: Span| {
            Some((span, Entry::of(span.of(text)))).filter(|own| !matches!(own.1, Entry::Play))
        };
        let lines: Vec<_> = line_spans(text).map(entry).collect::<Option<_>>()?;
        let mut results = lines.iter().filter_map(|(span, entry)| {
            Some(Spanned::new(
                *entry.result()?,
                Span::within(text, content(span.of(text))),
            ))
        });
        let result = results.next();
        let names_players = |line: &(Span, Entry<'_>)| match line.1 {
            Entry::Header(Key::Players, names) => names.split(',').count() == 2,
            _ => false,
        };
        let is_listed = match result {
            // Under its two players, a line that only has names belongs to their game.
            Some(own) if own.value.shape == Shape::Faint && lines.iter().any(names_players) => {
                false
            }
            Some(own) => own.value.names.is_some() || results.next().is_none(),
            None => lines
                .iter()
                .any(|line| matches!(line.1, Entry::Bye(_) | Entry::Entrant(_))),
        };
        is_listed.then_some(Self {
            text,
            lines,
            result,
        })
    }

    /// Whether the text may yet be a short story, which only a full reading can tell.
    pub(in crate::record) fn may_be_prose(&self) -> bool {
        let has_talk = || self.lines.iter().any(|line| matches!(line.1, Entry::Talk));
        self.result.is_none_or(|own| {
            own.value.names.is_none() || own.value.shape < Shape::Scored && has_talk()
        })
    }

    pub(in crate::record) fn claims(&self, is_exact: bool) -> Vec<Claim> {
        let (text, mut claims) = (self.text, Vec::new());
        let aside = |aside, words| Claim::exact(What::Aside(aside), Span::within(text, words));
        let unreadable = |cause, span| Claim::note(Note::unreadable(cause), span);
        let mut grammar = Grammar::new(text, is_exact);
        for &(line, entry) in &self.lines {
            let words = content(line.of(text));
            let span = Span::within(text, words);
            match entry {
                Entry::Result(round, result) => {
                    claims.extend(round.map(|round| aside(Aside::Header(Key::Round), round)));
                    let is_first = self.result.is_some_and(|first| first.span == span);
                    if is_exact && result.shape < Shape::Plain {
                        claims.push(unreadable(Unreadable::NotPlain, span));
                    } else if result.score == Score::Unread || !is_first {
                        claims.push(unreadable(Unreadable::Score, span));
                    }
                    let Some(names) = result.names.filter(|_| is_first) else {
                        continue;
                    };
                    let names = ByPlayer(names.map(|name| Span::within(text, name)));
                    claims.push(Claim::exact(What::Players(names.0.to_vec()), span));
                    if let Score::Won(winner) = result.score {
                        let outcome = What::outcome(Who::Label(names[winner]), Outcome::Wins);
                        claims.push(Claim::exact(outcome, names[winner]));
                    }
                }
                Entry::Round(number) => claims.push(aside(Aside::Header(Key::Round), number)),
                Entry::Bye(name) => claims.push(aside(Aside::Header(Key::Bye), name)),
                Entry::Header(key, value) if key.is_free_text() => {
                    claims.push(aside(Aside::Header(key), value))
                }
                Entry::Header(..) | Entry::Talk | Entry::Furniture
                    if grammar.line(line, &mut claims) => {}
                Entry::Header(key, _) if key != Key::Players => {
                    claims.push(unreadable(Unreadable::Value(key), span))
                }
                Entry::Header(..) | Entry::Talk | Entry::Play => claims.push(Claim::talk(span)),
                Entry::Entrant(_) | Entry::Absent(_) | Entry::System(_) | Entry::Furniture => {
                    claims.push(aside(Aside::Prose, words))
                }
            }
        }
        claims
    }

    /// Adds to the record of its claims what only a list can say.
    pub(in crate::record) fn complete(&self, record: &mut Record) {
        let result = self.result.map(|own| own.value);
        if result.is_some_and(|own| own.is_declined) {
            record.names[Player::Two] = undeclined(&record.names[Player::Two]);
        }
        record.score = Some(result.map_or(Score::NoGame, |own| own.score));
        record.opening = self.result.map_or(record.opening, |own| own.span);
        record.is_game = true;
    }
}
