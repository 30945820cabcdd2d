//! The values of rules, in whatever words they are given.

use super::word::{Kind, Mark, Word, has_term, has_trait, span_of};
use crate::game::{
    Answer, Heading, Lengths, Letter, MAX_SIDE, Preset, Rule, Salvo, Sinking, Size, Touching, Turns,
};
use crate::record::claim::Letters;
use crate::record::words::{Term, Trait};
use crate::record::{Key, Span, grammar};

pub(super) fn preset(words: &[Word]) -> Option<Preset> {
    let presets = words.iter().filter_map(|word| match word.term()? {
        Term::Preset(preset) => Some(preset),
        _ => None,
    });
    // «Standard Hasbro rules» are not the classic ones.
    presets.max_by_key(|&preset| preset != Preset::Classic)
}

/// A size among the words; the error is the place of one that is too large.
pub(super) fn size(words: &[Word]) -> Option<Result<Size, Span>> {
    words.iter().find_map(|word| match word.kind {
        Kind::Size(columns, rows) => checked(columns.into(), rows.into(), word.span),
        _ => None,
    })
}

fn checked(columns: u32, rows: u32, span: Span) -> Option<Result<Size, Span>> {
    let side = |side| {
        u8::try_from(side)
            .ok()
            .filter(|&side| side <= MAX_SIDE)
            .ok_or(span)
    };
    (columns.min(rows) > 0).then(|| {
        Ok(Size {
            columns: side(columns)?,
            rows: side(rows)?,
        })
    })
}

/// `8×8`, a lone `8`, or the far corner as in `А1–Д5` and `А–Д, 1–5`.
pub(super) fn board(words: &[Word], text: &str) -> Option<Result<Size, Span>> {
    let column = |letter: Letter| {
        Heading::standard(letter.alphabet(), MAX_SIDE)
            .column(letter)
            .map(u32::from)
    };
    let kinds: Vec<Kind> = words.iter().map(|word| word.kind).collect();
    let span = span_of(words)?;
    size(words).or_else(|| match *kinds.as_slice() {
        [Kind::Number(side)] => checked(side, side, span),
        [
            Kind::Number(columns),
            Kind::Mark(_) | Kind::Term(_),
            Kind::Number(rows),
        ] => checked(columns, rows, span),
        [.., Kind::Cell(corner)] => checked(column(corner.letter)?, corner.row.into(), span),
        [.., Kind::Number(rows)] => match grammar::letters(span.of(text)).ok()?.1 {
            Letters::Range(_, last) => checked(column(last)?, rows, span),
            Letters::Listed(_) => None,
        },
        _ => None,
    })
}

/// What the words say of the rule that this key sets, other than the board.
pub(super) fn rule(key: Key, words: &[Word]) -> Option<Rule> {
    let is_denied = has_term(words, |term| {
        matches!(
            term,
            Term::Forbidden | Term::Not | Term::Faint(Answer::Miss)
        )
    });
    match key {
        Key::Ships => lengths(words)
            .or_else(|| lengths_in_words(words))
            .map(Rule::Ships),
        Key::Touching => touching(words).map(Rule::Touching),
        Key::Bends => (is_denied || has_term(words, |term| term == Term::Allowed))
            .then_some(Rule::Bends(!is_denied)),
        Key::Sinking if has_trait(words, Trait::Silent) => Some(Rule::Sinking(Sinking::Silent)),
        Key::Sinking => has_trait(words, Trait::Announced).then_some(Rule::Sinking(if is_denied {
            Sinking::Silent
        } else {
            Sinking::Announced
        })),
        Key::Turns => salvo(words)
            .filter(|_| !is_denied)
            .map(Rule::Salvo)
            .or(turns(words).map(Rule::Turns)),
        _ => None,
    }
}

fn salvo(words: &[Word]) -> Option<Salvo> {
    let shots = words
        .iter()
        .find_map(count)
        .and_then(|shots| u8::try_from(shots).ok());
    has_trait(words, Trait::Salvo).then(|| shots.map_or(Salvo::Ships, Salvo::Shots))
}

fn count(word: &Word) -> Option<usize> {
    match word.kind {
        Kind::Number(count @ 1..=10) => Some(count as usize),
        Kind::Term(Term::Numeral(count)) => Some(count.into()),
        _ => None,
    }
}

fn touching(words: &[Word]) -> Option<Touching> {
    let says = |wanted: fn(Term) -> bool| has_term(words, wanted);
    if says(|term| {
        matches!(
            term,
            Term::Forbidden | Term::Not | Term::Faint(Answer::Miss)
        )
    }) {
        let only_sides = says(|term| term == Term::Corners)
            && says(|term| term == Term::Allowed)
            && words.iter().any(|word| word.is_mark(Mark::Comma))
            && says(|term| term == Term::Forbidden);
        Some(if only_sides {
            Touching::Corners
        } else {
            Touching::Never
        })
    } else if says(|term| term == Term::Corners) {
        Some(Touching::Corners)
    } else {
        says(|term| term == Term::Allowed).then_some(Touching::Allowed)
    }
}

fn turns(words: &[Word]) -> Option<Turns> {
    if has_term(words, |term| {
        matches!(term, Term::UntilMiss | Term::Answer(_))
    }) {
        Some(Turns::UntilMiss)
    } else {
        has_term(words, |term| term == Term::Alternate).then_some(Turns::Alternate)
    }
}

/// `4 3 3 2`, with any punctuation between.
fn lengths(words: &[Word]) -> Option<Lengths> {
    let length = |word: &Word| match word.kind {
        Kind::Number(length) => u8::try_from(length)
            .ok()
            .filter(|length| (1..=MAX_SIDE).contains(length)),
        _ => None,
    };
    let said = words
        .iter()
        .filter(|word| word.mark().is_none() && !word.is(Term::And));
    said.map(length)
        .collect::<Option<Lengths>>()
        .filter(|lengths| lengths.ships() > 0)
}

/// «один трёхпалубный и два однопалубных»: two kinds or more, each with its count before it.
fn lengths_in_words(words: &[Word]) -> Option<Lengths> {
    let mut lengths = Vec::new();
    let kinds = (0..words.len()).filter_map(|at| Some((at, words[at].traits.length()?)));
    let kinds: Vec<_> = kinds
        .filter(|&(at, _)| words[at].is(Term::ShipKind))
        .take(10)
        .collect();
    for &(at, length) in &kinds {
        lengths.extend(std::iter::repeat_n(length, count(words[..at].last()?)?));
    }
    (kinds.len() > 1 && !words.iter().any(Word::is_cell)).then(|| lengths.into_iter().collect())
}
