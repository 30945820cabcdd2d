//! The values of the header keys that set rules.

use crate::game::{Answer, Heading, Lengths, Letter, MAX_SIDE, Preset, Size, Touching, Turns};
use crate::record::Span;
use crate::record::lines::{Kind, Mark, Term, Word, fold, has_term, meaning, span_of, tidy};

/// A sheet's letters, before the board's width is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Letters {
    Listed(Heading),
    Range(Letter, Letter),
}

pub(crate) fn preset(words: &[Word]) -> Option<Preset> {
    let presets = words.iter().filter_map(|word| match word.term()? {
        Term::Preset(preset) => Some(preset),
        _ => None,
    });
    // «Standard Hasbro rules» are not the classic ones.
    presets.max_by_key(|&preset| preset != Preset::Classic)
}

/// A size among the words; the error is the place of one that is too large.
pub(crate) fn size(words: &[Word]) -> Option<Result<Size, Span>> {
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
pub(crate) fn board(words: &[Word], text: &str) -> Option<Result<Size, Span>> {
    let column = |letter: Letter| {
        Heading::standard(letter.alphabet(), MAX_SIDE)
            .column(letter)
            .map(u32::from)
    };
    size(words).or_else(|| match words {
        [
            Word {
                kind: Kind::Number(side),
                span,
                ..
            },
        ] => checked(*side, *side, *span),
        [
            Word {
                kind: Kind::Number(columns),
                span,
                ..
            },
            Word {
                kind: Kind::Mark(_) | Kind::Term(_),
                ..
            },
            Word {
                kind: Kind::Number(rows),
                ..
            },
        ] => checked(*columns, *rows, *span),
        [
            ..,
            Word {
                kind: Kind::Cell(corner),
                span,
                ..
            },
        ] => checked(column(corner.letter)?, corner.row.into(), *span),
        [
            ..,
            Word {
                kind: Kind::Number(rows),
                span,
                ..
            },
        ] => {
            let Letters::Range(_, last) = columns(span_of(words)?.of(text))? else {
                return None;
            };
            checked(column(last)?, *rows, *span)
        }
        _ => None,
    })
}

pub(crate) fn touching(words: &[Word]) -> Option<Touching> {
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

pub(crate) fn turns(words: &[Word]) -> Option<Turns> {
    if has_term(words, |term| {
        matches!(term, Term::UntilMiss | Term::Answer(_))
    }) {
        Some(Turns::UntilMiss)
    } else {
        has_term(words, |term| term == Term::Alternate).then_some(Turns::Alternate)
    }
}

/// `4 3 3 2`, with any punctuation between.
pub(crate) fn lengths(words: &[Word]) -> Option<Lengths> {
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

/// The length that «трёхпалубный» or “2-deck” tells.
pub(crate) fn length_of_kind(kind: &Word, text: &str) -> Option<u8> {
    const BEGINNINGS: [&[&str]; 5] = [
        &["1", "одно", "one", "single"],
        &["2", "дву", "two", "double"],
        &["3", "трех", "three", "triple"],
        &["4", "четырех", "four"],
        &["5", "пяти", "five"],
    ];
    let kind = fold(kind.span.of(text));
    let begins = |starts: &[&str]| starts.iter().any(|start| kind.starts_with(start));
    (1..)
        .zip(BEGINNINGS)
        .find(|(_, starts)| begins(starts))
        .map(|(length, _)| length)
}

/// «один трёхпалубный и два однопалубных»: two kinds or more, each with its count before it.
pub(crate) fn lengths_in_words(words: &[Word], text: &str) -> Option<Lengths> {
    let mut lengths = Vec::new();
    let mut kinds = 0;
    for (at, word) in words
        .iter()
        .enumerate()
        .filter(|(_, word)| word.is(Term::ShipKind))
        .take(10)
    {
        let Some(length) = length_of_kind(word, text) else {
            continue;
        };
        let count = match words[..at].last()?.kind {
            Kind::Number(count @ 1..=10) => count as usize,
            Kind::Term(Term::Numeral(count)) => count.into(),
            _ => return None,
        };
        lengths.extend(std::iter::repeat_n(length, count));
        kinds += 1;
    }
    (kinds > 1 && !words.iter().any(Word::is_cell)).then(|| lengths.into_iter().collect())
}

/// `АБВГДЕЖЗИК`, `А Б В Г Д`, `А–К` or `от А до К`.
pub(crate) fn columns(value: &str) -> Option<Letters> {
    let value = tidy(value);
    let tokens: Vec<&str> = value
        .split(|c: char| !c.is_alphabetic())
        .filter(|token| !token.is_empty())
        .collect();
    let is_letter = |token: &str| token.chars().count() == 1;
    let letter = |token: &str| token.chars().next().map(Letter::new);
    let listed = |tokens: &[&str]| {
        let letters: Vec<Letter> = tokens
            .concat()
            .chars()
            .map(Letter::new)
            .take(usize::from(MAX_SIDE) + 8)
            .collect();
        let are_distinct = letters
            .iter()
            .enumerate()
            .all(|(at, letter)| !letters[..at].contains(letter));
        are_distinct.then(|| Letters::Listed(letters.into_iter().collect()))
    };
    let is_joiner = |token: &&&str| {
        !is_letter(token) && matches!(meaning(token), Some(Term::To | Term::Preposition))
    };
    let said: Vec<&str> = tokens
        .iter()
        .filter(|token| !is_joiner(token))
        .copied()
        .collect();
    match said.as_slice() {
        [first, last, rest @ ..]
            if is_letter(first)
                && is_letter(last)
                && !rest.first().is_some_and(|next| is_letter(next)) =>
        {
            Some(Letters::Range(letter(first)?, letter(last)?))
        }
        [word, ..]
            if !is_letter(word) && (said.len() == 1 || !word.contains(char::is_lowercase)) =>
        {
            listed(&said[..1])
        }
        [_, ..] if said.iter().all(|token| is_letter(token)) => listed(&said),
        _ => None,
    }
}
