//! The values of rules, in whatever words they are given.

use super::pattern::*;
use crate::game::{Lengths, Letter, MAX_SIDE, Preset, Rule, Salvo, Sinking, Size, Touching, Turns};
use crate::record::claim::Letters;
use crate::record::{Span, grammar};

pub(super) fn preset(words: &[Word]) -> Option<Preset> {
    let presets = words.iter().filter_map(|word| match word.term()? {
        Term::Preset(preset) => Some(preset),
        _ => None,
    });
    // «Standard Hasbro rules» are not the classic ones.
    presets.max_by_key(|&preset| preset != Preset::Classic)
}

/// The error is the place of a size that is too large.
pub(super) fn size(word: &Word) -> Option<Result<Size, Span>> {
    match word.kind {
        Kind::Size(columns, rows) => checked(columns.into(), rows.into(), word.span),
        _ => None,
    }
}

fn checked(columns: u32, rows: u32, span: Span) -> Option<Result<Size, Span>> {
    let fits = columns.max(rows) <= MAX_SIDE.into();
    let (is_empty, [columns, rows]) = (columns.min(rows) == 0, [columns as u8, rows as u8]);
    (!is_empty).then_some(fits.then_some(Size { columns, rows }).ok_or(span))
}

/// `8×8`, a lone `8`, or the far corner as in `А1–Д5` and `А–Д, 1–5`.
pub(super) fn board(words: &[Word], text: &str) -> Option<Result<Size, Span>> {
    let (span, last) = (words.span()?, words.last()?);
    let up_to = |letter: Letter, rows| checked(letter.usual_column()?.into(), rows, span);
    words.iter().find_map(size).or_else(|| match last.kind {
        Kind::Number(rows)
            if words.len() == 1 || words.are((Figure, Punctuation | Known, Figure)) =>
        {
            checked(words[0].number()?, rows, span)
        }
        Kind::Number(rows) => match grammar::letters(span.of(text)).ok()?.1 {
            Letters::Range(_, last) => up_to(last, rows),
            Letters::Listed(_) => None,
        },
        _ => last
            .cell()
            .and_then(|corner| up_to(corner.typed, corner.row.into())),
    })
}

/// What the words say of the rule that this key sets, other than the board.
pub(super) fn rule(key: Key, words: &[Word]) -> Option<Rule> {
    let (is_denied, is_allowed) = (
        words.has(Term::Forbidden | Not | NO),
        words.has(Term::Allowed),
    );
    // «углами можно, бортами нельзя»
    let is_partly_allowed = is_allowed && words.has(Comma) && words.has(Term::Forbidden);
    Some(match key {
        Key::Ships => Rule::Ships(lengths(words).or_else(|| lengths_in_words(words))?),
        Key::Touching if words.has(Term::Corners) && (!is_denied || is_partly_allowed) => {
            Rule::Touching(Touching::Corners)
        }
        Key::Touching if is_denied => Rule::Touching(Touching::Never),
        Key::Touching if is_allowed => Rule::Touching(Touching::Allowed),
        Key::Bends if is_denied || is_allowed => Rule::Bends(!is_denied),
        Key::Sinking if words.has(Trait::Silent) || is_denied && words.has(Trait::Announced) => {
            Rule::Sinking(Sinking::Silent)
        }
        Key::Sinking if words.has(Trait::Announced) => Rule::Sinking(Sinking::Announced),
        Key::Turns if words.has(Trait::Salvo) && !is_denied => Rule::Salvo(
            words
                .iter()
                .find_map(count)
                .map_or(Salvo::Ships, Salvo::Shots),
        ),
        Key::Turns if words.has(Term::UntilMiss | PlainAnswer & !Term::Struck) => {
            Rule::Turns(Turns::UntilMiss)
        }
        Key::Turns if words.has(Term::Alternate) => Rule::Turns(Turns::Alternate),
        _ => return None,
    })
}

fn count(word: &Word) -> Option<u8> {
    word.number()
        .filter(|count| word.is(Numeral) || (1..=10).contains(count))
        .map(|count| count as u8)
}

/// `4 3 3 2`, with any punctuation between.
fn lengths(words: &[Word]) -> Option<Lengths> {
    let length = |word: &Word| match word.kind {
        Kind::Number(length @ 1..) if length <= MAX_SIDE.into() => Some(length as u8),
        _ => None,
    };
    let lengths: Option<Lengths> = words.each(!(Punctuation | And)).map(length).collect();
    lengths.filter(|lengths| lengths.ships() > 0)
}

/// «один трёхпалубный и два однопалубных»: two kinds or more, each with its count before it.
fn lengths_in_words(words: &[Word]) -> Option<Lengths> {
    let kinds = (0..words.len()).filter(|&at| words[at].is(ShipKind));
    let kinds = kinds
        .filter_map(|at| Some((at, words[at].traits.length()?)))
        .take(10);
    let ships = |(at, length)| Some(vec![length; count(words.front(at).last()?)?.into()]);
    let kinds: Vec<Vec<u8>> = kinds.map(ships).collect::<Option<_>>()?;
    (kinds.len() > 1 && !words.has(AnyCell)).then(|| kinds.into_iter().flatten().collect())
}
