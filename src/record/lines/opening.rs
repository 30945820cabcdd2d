//! What stands before a line's text: a bullet, a shot's number, a messenger's time stamp.

use super::term::{Key, Term};
use super::word::{Kind, Mark, TypedCell, Word};
use super::{Holds, Labelling, Line};
use crate::record::Spanned;

/// How surely a line comes from a messenger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stamp {
    #[default]
    None,
    /// A time after some words, which may be a name or may be «давай в 18:10».
    Trailing,
    /// A time at the start of the line, or in brackets.
    Sure,
}

#[derive(Default)]
pub(super) struct Opening {
    /// How many words it takes.
    pub(super) length: usize,
    pub(super) number: Option<Spanned<u32>>,
    pub(super) stamp: Stamp,
}

/// Reads the opening of the words from `start` on. A stamp after a name is replaced by a colon.
#[inline]
pub(super) fn read(words: &mut Vec<Word>, start: usize) -> Opening {
    let line = &words[start..];
    let is_bullet = |word: &&Word| word.is_separator() || word.is_mark(Mark::Plus);
    let mut opening = Opening {
        length: line.iter().take_while(is_bullet).count(),
        ..Opening::default()
    };
    if let Some(length) = outline_number(&line[opening.length..]) {
        opening.length += length;
    } else if let Some((number, length)) = shot_number(&line[opening.length..]) {
        opening.number = Some(number);
        opening.length += length;
    }
    let text = &line[opening.length..];
    let has_time = text
        .iter()
        .any(|word| matches!(word.kind, Kind::Clock | Kind::Date));
    let Some(stamp) = has_time.then(|| find_stamp(text)).flatten() else {
        return opening;
    };
    if stamp.start == 0 {
        opening.length += stamp.end;
        opening.stamp = Stamp::Sure;
    } else {
        let bracketed = text[stamp.clone()].iter().any(|w| w.is_mark(Mark::Open));
        opening.stamp = if bracketed {
            Stamp::Sure
        } else {
            Stamp::Trailing
        };
        let at = start + opening.length;
        words[at + stamp.start].kind = Kind::Mark(Mark::Colon);
        words.drain(at + stamp.start + 1..at + stamp.end);
    }
    opening
}

/// Some apps put the time on a line of its own, under or over the name.
pub(super) fn join_stamps_to_names(lines: &mut [Line]) {
    if lines.iter().all(|line| line.stamp != Stamp::Sure) {
        return;
    }
    let is_only_name = |line: &Line| {
        line.labelled(Labelling::Bare)
            .is_some_and(|label| label.words.len() == line.words.len())
    };
    let is_only_stamp = |at: &usize| lines[*at].stamp == Stamp::Sure && lines[*at].words.is_empty();
    let names = |side: isize| -> Vec<usize> {
        let beside = (0..lines.len())
            .filter(is_only_stamp)
            .filter_map(|at| at.checked_add_signed(side));
        beside
            .filter(|&at| lines.get(at).is_some_and(is_only_name))
            .collect()
    };
    // A message of one word looks like a name too, but not every message is one.
    for at in std::cmp::max_by_key(names(1), names(-1), Vec::len) {
        lines[at].stamp = Stamp::Trailing;
        if let Some(label) = &mut lines[at].label {
            label.how = Labelling::Speaker;
        }
    }
}

fn closes_number(word: &Word) -> bool {
    word.is_separator() || matches!(word.mark(), Some(Mark::Stop | Mark::Close))
}

/// How many words `3.1.` or a time such as `19.05` takes. Neither counts shots.
#[inline]
fn outline_number(words: &[Word]) -> Option<usize> {
    let [major, stop, minor, rest @ ..] = words else {
        return None;
    };
    let is_number = |word: &Word| matches!(word.kind, Kind::Number(_) | Kind::Cell(TypedCell { loose: true, .. }) if word.span.end() - word.span.start() <= 2);
    let is_outline =
        is_number(major) && stop.is_mark(Mark::Stop) && minor.glued && is_number(minor);
    let is_before_name = |next: &Word| !next.glued && next.possible_answer().is_none();
    let closing = rest
        .iter()
        .take(2)
        .take_while(|word| closes_number(word))
        .count();
    (is_outline
        && rest.get(closing).is_some_and(is_before_name)
        && !rest
            .iter()
            .take(2)
            .any(|word| matches!(word.kind, Kind::Clock)))
    .then_some(3 + closing)
}

/// `4.`, `4)`, `(4)`, `№ 4`, `Ход 4:`, `4-й ход`, or a bare `4`.
#[inline]
fn shot_number(words: &[Word]) -> Option<(Spanned<u32>, usize)> {
    let introduces = |word: &&Word| {
        matches!(
            word.kind,
            Kind::Term(Term::Shoot) | Kind::Mark(Mark::Number | Mark::Open)
        ) || word.is(Term::Key(Key::Round)) && Holds::of(words).answers > 0
    };
    let at = words.iter().take(2).take_while(introduces).count();
    let word = words.get(at)?;
    let after = &words[at + 1..];
    let number = match word.kind {
        Kind::Number(number) => number,
        // «Ход 35. Лена: А1» has no cell З5.
        Kind::Cell(cell) if cell.letter.as_char() == '3' && after.iter().any(Word::is_cell) => {
            if cell.row == 10 {
                310
            } else {
                30 + u32::from(cell.row)
            }
        }
        _ => return None,
    };
    let is_short_date = matches!(after, [mark, month, ..] if matches!(mark.mark(), Some(Mark::Stop | Mark::Bar)) && month.glued && matches!(month.kind, Kind::Number(_)))
        && after
            .iter()
            .take(4)
            .any(|word| matches!(word.kind, Kind::Clock));
    // «4 палубы: А1–Г1»
    let counts_else = |next: &Word| matches!(next.term(), Some(Term::Calendar | Term::ShipKind));
    if is_short_date || after.first().is_some_and(counts_else) {
        return None;
    }
    let unit = usize::from(
        matches!(after, [unit, mark, ..] if at == 0 && unit.is(Term::Shoot) && closes_number(mark)),
    );
    let closing = unit
        + after[unit..]
            .iter()
            .take_while(|word| closes_number(word))
            .count();
    Some((Spanned::new(number, word.span), at + 1 + closing))
}

/// The run of words round a time that comes before any colon, cell or answer.
#[inline(never)]
fn find_stamp(words: &[Word]) -> Option<std::ops::Range<usize>> {
    let ends_search = |word: &Word| {
        word.is(Term::Key(Key::Date))
            || word.is_cell()
            || word.is_mark(Mark::Colon)
            || word.plain_answer().is_some()
    };
    let found = words
        .iter()
        .position(|word| matches!(word.kind, Kind::Clock) || ends_search(word))
        .filter(|&at| matches!(words[at].kind, Kind::Clock))
        .or_else(|| matches!(words.first()?.kind, Kind::Date).then_some(0))?;
    let belongs = |word: &&Word| match word.kind {
        Kind::Clock | Kind::Date | Kind::Number(_) | Kind::Term(Term::Calendar) => true,
        Kind::Mark(mark) => !matches!(mark, Mark::Question | Mark::Plus),
        _ => false,
    };
    let leads_in = |word: &&Word| belongs(word) || word.is(Term::Preposition);
    let before = words[..found].iter().rev().take_while(leads_in).count();
    // A number after the time belongs to the message, unless a month or a bracket follows.
    let after = &words[found..];
    let mut length = after.iter().take_while(belongs).count();
    if let Some(close) = after[..length].iter().position(|w| w.is_mark(Mark::Close)) {
        length = close
            + 1
            + after[close + 1..]
                .iter()
                .take_while(|w| w.is_separator())
                .count();
    }
    Some(found - before..found + length)
}
