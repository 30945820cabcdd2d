//! Finds the words of prose that may be players' names, by where they stand.

use super::actors::actors;
use super::holds::Holds;
use super::introductions::{introductions, proper_name};
use super::keyed::leading_key;
use super::line::Line;
use super::nicknames;
use super::pattern::*;
use crate::record::Span;
use crate::record::cast::{Mentions, Role};
use crate::record::claim::{Subject, What, Who};
use crate::record::frame::Page;
use crate::record::style::Style;
use crate::record::words::{Label, label_kind, meaning, sense};

/// More lines than introduce a real game.
const MOST_ABOVE: usize = 5;

pub(super) fn gather<'a>(
    page: &Page<'a>,
    lines: &[Option<Line>],
    style: Style,
    mentions: &mut Mentions<'a>,
) {
    let text = page.text;
    let holds = |at: usize| match &lines[at] {
        Some(line) => Holds::of(&line.words).filter(|_| !line.is_legend),
        None => Holds::of_claims(page.claims_of(&page.units[at])),
    };
    // The name over «Мой флот», whose sheet this is.
    let mut sheet: Option<Span> = None;
    for (at, (unit, line)) in page.units.iter().zip(lines).enumerate() {
        let (own, claims) = (holds(at), page.claims_of(unit));
        let is_labelled = match line {
            Some(line) => !style.is_dialogue && line.words.opens(Unknown),
            None => claims.iter().any(|claim| claim.who().is_some()),
        };
        if let Some((voice, own)) = unit.voice.zip(own).filter(|_| !is_labelled) {
            mentions.add(voice.label, own.role(true, true));
        }
        match claims.first().map(|claim| &claim.what) {
            Some(&What::Heading(Some(Who::Label(name)), Subject::Either)) => sheet = Some(name),
            Some(&What::Heading(Some(Who::Me(my)), Subject::Fleet)) if unit.voice.is_none() => {
                mentions.add(sheet.unwrap_or(my), Role::Owner);
            }
            _ => {}
        }
        let Some(line) = line else { continue };
        let words = &line.words[..];
        let is_free_text = own.is_none() && leading_key(words).is_some_and(Key::is_free_text);
        if line.is_legend {
            introductions(words.until(SentenceEnd), text, false, mentions);
        }
        if is_free_text || line.is_legend || style.is_dialogue && unit.voice.is_some() {
            continue;
        }
        let below = (at + 1..lines.len()).filter(|&at| !page.is_blank(&page.units[at]));
        let next = own
            .is_none()
            .then(|| below.clone().take(2).find_map(holds))
            .flatten();
        if let Some(name) = heading_name(words, text).filter(|_| own.is_none()) {
            let mut below = below
                .take(4)
                .map(|at| opens_with_my(page.units[at].text.of(text)));
            let length = words.trimmed().len();
            let heads_sheet = match words.has(Trait::Sheet | Named) {
                true => below.any(|is_own| is_own),
                false => length <= 2 && below.next() == Some(true),
            };
            if heads_sheet {
                sheet = Some(name);
                mentions.add(name, Role::Introduced);
            } else if let Some(next) = next {
                mentions.add(name, next.role(length == 1, false));
            }
        }
        introductions(words, text, own.is_some(), mentions);
        let label = line
            .before_colon()
            .filter(|label| is_a_name(label, words, text));
        let said = &words[label.map_or(0, <[Word]>::len)..];
        if let Some(label) = label.and_then(Words::span) {
            let holds = Holds::of(said);
            holds.inspect(|holds| mentions.add(label, holds.role(true, true)));
            // In a player's own words, a pronoun or a name is no third player.
            if style.is_dialogue || holds == Some(Holds::Ships) && words.has(My) {
                continue;
            }
        }
        for (span, role) in actors(said, text, next == Some(Holds::Ships)) {
            // In a message, «я» is its sender.
            let sender = unit.voice.map(|voice| voice.label);
            let meant = match meaning(span.of(text)) {
                Some(My) => sheet.or(sender),
                Some(Me) => sender,
                _ => None,
            };
            mentions.add(meant.unwrap_or(span), role);
        }
    }
    let above = page
        .units
        .iter()
        .zip(lines)
        .filter(|(unit, _)| unit.voice.is_none());
    for line in above.filter_map(|(_, line)| line.as_ref()).take(MOST_ABOVE) {
        for label in mentions.callers() {
            nicknames::link(line.words.until(PlainAnswer), label, text, mentions);
        }
    }
}

/// Before a whole shot, even a known word is one.
fn is_a_name(label: &[Word], line: &[Word], text: &str) -> bool {
    let said = &line[label.len()..];
    match label.span().map(|label| label_kind(label.of(text))) {
        Some(Label::Word) => said.has(PlainAnswer) && said.has(AnyCell) && !label.has(PlainAnswer),
        kind => kind == Some(Label::Name),
    }
}

fn opens_with_my(line: &str) -> bool {
    let first = line
        .split(|c: char| !c.is_alphabetic())
        .find(|word| !word.is_empty());
    first
        .map(sense)
        .is_some_and(|own| own.term == Some(My) || own.traits.has(Trait::Own))
}

/// The name in a line that has little else: «Лена», «Ходит Лена», «Имя: Лена», «Миша (5Б):».
fn heading_name(words: &[Word], text: &str) -> Option<Span> {
    let words = words.until(Open);
    let (before, rest) = words.split_at(words.position(Unknown & !Trait::Sheet)?);
    let (name, after) = rest.split_at(proper_name(rest, text).len().max(1));
    let trimming =
        Silent | Trait::Sheet | LooseCell | Shoot | Named | Term::Player | Key::Shots | Then;
    name.span()
        .filter(|_| before.all(trimming) && after.all(trimming))
}
