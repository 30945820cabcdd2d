//! Finds the words of prose that may be players' names, by where they stand.

use super::actors::actors;
use super::habit::Habit;
use super::headers::leading_key;
use super::introductions::{
    author, listed_players, names_of_initials, partner, proper_name, rivals, side,
};
use super::line::Line;
use super::word::{
    Kind, Mark, Word, count_cells, has_answer, has_term, has_trait, span_of, trim_marks, until,
};
use crate::record::cast::{Mentions, Role};
use crate::record::claim::{Claim, Subject, What, Who};
use crate::record::frame::Page;
use crate::record::words::{Label, Term, Trait, label_kind, sense};
use crate::record::{Key, Span};

/// What a line holds, or what comes under a heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    Nothing,
    Ships,
    Play,
}

pub(super) fn gather<'a>(
    page: &Page<'a>,
    lines: &[Option<Line>],
    habit: Habit,
    mentions: &mut Mentions<'a>,
) {
    let text = page.text;
    let holds = |at: usize| match &lines[at] {
        Some(line) if line.is_legend => Holds::Nothing,
        Some(line) => holds_of(&line.words),
        None => holds_of_claims(page.claims_of(&page.units[at])),
    };
    // The name over «Мой флот», whose sheet this is.
    let mut sheet: Option<Span> = None;
    for (at, (unit, line)) in page.units.iter().zip(lines).enumerate() {
        let own = holds(at);
        if let Some(voice) = unit.voice.filter(|_| own != Holds::Nothing) {
            let is_labelled = line.as_ref().map_or(
                page.claims_of(unit)
                    .iter()
                    .any(|claim| claim.who().is_some()),
                |line| !habit.is_dialogue && line.words.first().is_some_and(Word::is_unknown),
            );
            if !is_labelled {
                mentions.add(voice.label, role(own, true));
            }
        }
        let own_heading = page
            .claims_of(unit)
            .first()
            .and_then(|claim| match claim.what {
                What::Heading(Some(Who::Me(my)), Subject::Fleet) => Some(my),
                _ => None,
            });
        match page.claims_of(unit).first().map(|claim| &claim.what) {
            Some(What::Heading(Some(Who::Label(name)), Subject::Either)) => sheet = Some(*name),
            _ => own_heading
                .into_iter()
                .filter(|_| unit.voice.is_none())
                .for_each(|my| mentions.add(sheet.unwrap_or(my), Role::Owner)),
        }
        let Some(Line { words, .. }) = line
            .as_ref()
            .filter(|line| !(line.is_legend || habit.is_dialogue && unit.voice.is_some()))
        else {
            continue;
        };
        if leading_key(words).is_some_and(Key::is_free_text) && own == Holds::Nothing {
            continue;
        }
        let below = || {
            (at + 1..lines.len())
                .filter(|&at| !page.is_blank(&page.units[at]))
                .take(4)
        };
        let next = below()
            .take(2)
            .map(holds)
            .find(|&next| next != Holds::Nothing);
        if own == Holds::Nothing
            && let Some(name) = heading_name(words, text)
        {
            let is_own = |at: usize| {
                let first = page.units[at]
                    .text
                    .of(text)
                    .split(|c: char| !c.is_alphabetic())
                    .find(|word| !word.is_empty());
                first.map(sense).is_some_and(|sense| {
                    sense.term == Some(Term::My) || sense.traits.has(Trait::Own)
                })
            };
            let is_sheet = has_trait(words, Trait::Sheet)
                || has_term(words, |term| term == Term::Named)
                || below().next().is_some_and(is_own) && trim_marks(words).len() <= 2;
            sheet = Some(name)
                .filter(|_| is_sheet && below().any(is_own))
                .or(sheet);
            let is_plain = trim_marks(words).len() == 1;
            if sheet == Some(name) {
                mentions.add(name, Role::Introduced);
            } else if let Some(next) = next {
                mentions.add(
                    name,
                    if next == Holds::Ships {
                        Role::Owner
                    } else {
                        Role::Acts {
                            is_plain,
                            is_sure: false,
                        }
                    },
                );
            }
        }
        introductions(words, text, own, mentions);
        let line = line.as_ref().and_then(Line::before_colon);
        let label = line.and_then(span_of).filter(|label| {
            label_kind(label.of(text)) == Label::Name
                || label_kind(label.of(text)) == Label::Word
                    && has_answer(words)
                    && count_cells(&words[line.map_or(0, <[Word]>::len)..]) > 0
                    && !has_answer(line.unwrap_or_default())
        });
        let skipped = label.and(line).map_or(0, <[Word]>::len);
        let said = holds_of(&words[skipped..]);
        if let Some(label) = label.filter(|_| said != Holds::Nothing) {
            mentions.add(label, role(said, true));
        }
        let heads_ships = own == Holds::Nothing && next == Some(Holds::Ships);
        // In a player's own words, a pronoun or a name is no third player.
        let is_said = label.is_some()
            && (habit.is_dialogue
                || said == Holds::Ships && words.iter().any(|word| word.is(Term::My)));
        for (span, role) in actors(
            if is_said { &[] } else { &words[skipped..] },
            text,
            heads_ships,
        ) {
            let is_my = matches!(crate::record::words::meaning(span.of(text)), Some(Term::My));
            mentions.add(sheet.filter(|_| is_my).unwrap_or(span), role);
        }
    }
}

fn role(holds: Holds, is_plain: bool) -> Role {
    match holds {
        Holds::Ships => Role::Owner,
        _ => Role::Acts {
            is_plain,
            is_sure: true,
        },
    }
}

pub(super) fn holds_of(words: &[Word]) -> Holds {
    let is_short = |word: &Word| matches!(word.term(), Some(Term::Short(_) | Term::Faint(_)));
    match count_cells(words) {
        0 if words.len() > 8 => Holds::Nothing,
        _ if has_answer(words) => Holds::Play,
        0 => Holds::Nothing,
        1 if !has_term(words, Term::speaks_of_ships) => Holds::Play,
        _ if words
            .windows(2)
            .any(|pair| pair[0].is_cell() && is_short(&pair[1])) =>
        {
            Holds::Play
        }
        _ => Holds::Ships,
    }
}

fn holds_of_claims(claims: &[Claim]) -> Holds {
    match claims
        .iter()
        .find(|claim| claim.is_play())
        .map(|claim| &claim.what)
    {
        Some(What::Call(_) | What::Marks { .. }) => Holds::Play,
        Some(_) => Holds::Ships,
        None => Holds::Nothing,
    }
}

/// The name in a line that has little else: «Лена», «Ходит Лена», «Имя: Лена», «Миша (5Б):».
fn heading_name(words: &[Word], text: &str) -> Option<Span> {
    let words = until(words, |word| word.is_mark(Mark::Open));
    let is_part = |word: &Word| word.is_unknown() && !word.has(Trait::Sheet);
    let start = words.iter().position(is_part)?;
    let length = proper_name(&words[start..], text).len().max(1);
    let is_trimming = |word: &Word| {
        word.is_silent()
            || word.has(Trait::Sheet)
            || matches!(word.kind, Kind::Cell(cell) if cell.loose)
            || matches!(
                word.term(),
                Some(Term::Shoot | Term::Named | Term::Player | Term::Key(Key::Shots) | Term::Then)
            )
    };
    let rest = words[..start].iter().chain(&words[start + length..]);
    span_of(&words[start..start + length]).filter(|_| rest.clone().all(is_trimming))
}

fn introductions<'a>(words: &[Word], text: &'a str, holds: Holds, mentions: &mut Mentions<'a>) {
    if leading_key(words) == Some(Key::Players) && holds == Holds::Nothing {
        let names = listed_players(&words[1..], text);
        names
            .iter()
            .filter(|_| names.len() == 2)
            .for_each(|&name| mentions.add(name, Role::Listed));
    } else if let Some([side, name]) = side(words, text) {
        mentions.add(name, Role::Listed);
        mentions.link(name, side.of(text));
    }
    if let Some(name) = author(words, text) {
        mentions.add(name, Role::Introduced);
        mentions.link(name, "я");
    }
    if let Some(partner) = partner(words, text) {
        mentions.add(partner.name, Role::Introduced);
        partner
            .also
            .into_iter()
            .for_each(|also| mentions.link(partner.name, also.of(text)));
    }
    // «Лена — Миша», two names over two columns, or «Соперник: Маша» on a sheet.
    let is_proper = |word: &&Word| word.is_unknown() && word.is_capitalised(text);
    let names: Vec<&Word> = words.iter().filter(is_proper).take(4).collect();
    let is_parted = |one: &Word, other: &Word| {
        other.span.start() - one.span.end() > 2 || !text[one.span.end()..].starts_with(' ')
    };
    let pair = match names[..] {
        _ if holds != Holds::Nothing
            || words.iter().filter(|word| word.is_unknown()).count() > 3 =>
        {
            &[][..]
        }
        [.., one, other]
            if is_parted(one, other)
                && !has_term(words, |term| term == Term::My)
                && !words.iter().any(|word| word.is_mark(Mark::Colon)) =>
        {
            &names[names.len() - 2..]
        }
        [_] if words[0].is(Term::Opponent) => &names,
        _ => &[],
    };
    let pair = pair.iter().map(|word| word.span);
    for name in rivals(words, text)
        .into_iter()
        .chain(names_of_initials(words, text))
        .chain(pair)
    {
        mentions.add(name, Role::Introduced);
    }
    if let [name] = names[..]
        && holds == Holds::Nothing
        && words.len() < 8
    {
        if has_term(words, |term| {
            matches!(term, Term::Key(Key::Winner | Key::Resigns))
        }) {
            mentions.add(name.span, Role::Result);
        } else if has_term(words, |term| {
            matches!(term, Term::Key(Key::First) | Term::OrdinalFirst)
        }) {
            mentions.add(name.span, Role::Introduced);
        }
    }
}
