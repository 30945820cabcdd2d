//! Lines that open like shots, but whose cell or answer cannot be read.

use super::Passage;
use super::aims::{self, Spot};
use super::hearing::{Setting, hear};
use super::word::{Kind, Mark, Word, has_term, has_unknown, span_of, trim_marks, until};
use crate::record::claim::{Claim, Manner, Shot, What, Who};
use crate::record::words::{Suggestion, Term, nearest, other_layout};
use crate::record::{Aim, Key, Note, Reply, Span, Spanned, Unreadable};

/// Stands in for words that may have been anyone's call.
pub(super) fn unreadable_call(span: Span) -> Claim {
    let shot = Shot {
        who: None,
        aim: Spanned::new(Aim::Unreadable, span),
        reply: Reply::Unreadable,
        manner: Manner::Bare,
    };
    Claim::exact(What::Call(shot), span)
}

fn not_an_answer(word: &Word, text: &str) -> Note {
    let suggestion = nearest(word.span.of(text), |term| term.plain_answer().is_some());
    Note::Unreadable(Unreadable::Answer, suggestion)
}

/// «4. Миша: В3 мимл», «Лена: А1 +»
pub(super) fn unknown_answer(
    passage: Passage<'_>,
    spot: &Spot,
    who: Option<Who>,
    tail: &[Word],
) -> Option<Claim> {
    let Passage { habit, text, .. } = passage;
    let is_odd = |word: &&Word| match word.kind {
        Kind::Other | Kind::Garbage => true,
        Kind::Symbol | Kind::Mark(Mark::Plus) => !habit.is_dialogue,
        // In a table of ships, a number in the next column is a length.
        Kind::Number(_) => {
            !habit.is_dialogue
                && !matches!(
                    tail[0].mark(),
                    Some(Mark::Bar | Mark::Semicolon | Mark::Comma)
                )
        }
        Kind::Mark(Mark::Dash) => habit.has_signs && trim_marks(tail).is_empty(),
        _ => false,
    };
    let says_off_board = has_term(tail, |term| matches!(term, Term::OffBoard | Term::Column));
    let odd = tail.iter().find(is_odd).filter(|_| !says_off_board)?;
    let note = not_an_answer(odd, text);
    let head = until(passage.words, |word| {
        word.span.start() >= spot.aim.span.start()
    });
    let is_named = who.is_some() || passage.voice.is_some();
    let is_typo = trim_marks(tail).len() == 1 && matches!(note, Note::Unreadable(_, Some(_)));
    let is_short =
        trim_marks(tail).len() <= 1 && !habit.is_dialogue && !habit.is_story && !spot.loose;
    let opens_like_a_shot =
        passage.number.is_some() && !habit.is_dialogue && (is_named || habit.is_numbered)
            || is_typo && (is_named || !habit.is_dialogue && !spot.loose)
            || is_short && (is_named || !odd.is_unknown());
    let is_plain = head.iter().all(|word| {
        word.is_silent()
            || word.who().is_some()
            || word.is(Term::Shoot)
            || word.is(Term::Preposition)
            || Some(word.span) == who.map(Who::span)
    });
    // «Д4 мимо. Б2 звучит как название группы»
    let opens_remark = |word: &Word| word.ends_sentence() || word.is_mark(Mark::Open);
    let is_remark = head.first().is_some_and(opens_remark) && trim_marks(tail).len() > 1;
    (opens_like_a_shot && is_plain && !is_remark).then(|| Claim::note(note, odd.span))
}

/// «ранил → потпол»: the word that is judged is the unreadable one.
pub(super) fn mistyped_correction(passage: Passage<'_>, tail: &[Word]) -> Option<Claim> {
    let [.., arrow, last] = tail else {
        return None;
    };
    (arrow.is_mark(Mark::Arrow) && last.is_unknown())
        .then(|| Claim::note(not_an_answer(last, passage.text), last.span))
}

/// «мимл» as a whole message.
pub(super) fn mistyped_answer(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let [word] = trim_marks(passage.words) else {
        return None;
    };
    let note = Some(word)
        .filter(|word| word.is_unknown())
        .map(|word| not_an_answer(word, passage.text))?;
    matches!(note, Note::Unreadable(_, Some(_)))
        .then(|| vec![Claim::read(What::Muddle(Box::new(note)), word.span)])
}

/// «4. Миша: ВЗ мимо», «Лена: ,2 ранил»
pub(super) fn mistyped_cell(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let Passage {
        words, text, habit, ..
    } = passage;
    let answer = words
        .iter()
        .position(|word| word.plain_answer().is_some())?;
    let name = words
        .first()
        .and_then(Word::who)
        .filter(|_| words[0].may_act());
    let odd = odd_words(&words[usize::from(name.is_some()).min(answer)..answer]);
    let span = span_of(odd).filter(|_| aims::find(words, text).is_empty())?;
    let is_named = name.is_some() || passage.voice.is_some();
    let ends_there = words[answer + 1..].iter().all(Word::is_silent);
    let has_figure = odd
        .iter()
        .any(|word| word.span.of(text).contains(|c: char| c.is_ascii_digit()));
    let is_short = span.of(text).chars().count() <= 4
        || odd
            .iter()
            .all(|word| word.is_cell() || word.mark().is_some());
    let is_garbled = odd
        .iter()
        .any(|word| word.term().is_none() && word.mark().is_none());
    let suggestion = retyped_cell(span.of(text));
    let is_of_the_end = has_term(words, |term| {
        matches!(
            term,
            Term::Key(Key::Ships | Key::Fleet | Key::Winner) | Term::ShipKind
        )
    });
    let opens_like_a_shot = match passage.number {
        _ if habit.is_dialogue => suggestion.is_some(),
        Some(_) => (is_named || ends_there && habit.is_numbered) && !is_of_the_end,
        None => ends_there && is_short && (is_named && !habit.is_story || has_figure),
    };
    if !opens_like_a_shot || !is_garbled {
        return None;
    }
    let hearing = hear(&words[answer - 1..], Setting::AfterCell, text)
        .ok()
        .flatten();
    let reply = hearing.map_or(Reply::Unreadable, |hearing| Reply::Said(hearing.heard.said));
    let shot = Shot {
        who: name,
        aim: Spanned::new(Aim::Unreadable, span),
        reply,
        manner: Manner::Bare,
    };
    Some(vec![
        Claim::exact(What::Call(shot), span),
        Claim::note(Note::Unreadable(Unreadable::Cell, suggestion), span),
    ])
}

/// «2. Миша: ывапр»: a numbered line of the log with neither a cell nor an answer.
pub(super) fn garbled_shot(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let odd = odd_words(passage.words);
    let is_garbled = has_unknown(odd)
        || odd
            .iter()
            .any(|word| matches!(word.kind, Kind::Symbol | Kind::Number(_)));
    let is_short = odd.len() <= 4 && passage.habit.is_numbered || passage.voice.is_some();
    let span = span_of(odd).filter(|_| {
        passage.number.is_some() && is_garbled && is_short && !passage.habit.is_dialogue
    })?;
    let first = span.of(passage.text).split_whitespace().next()?;
    let note = Note::Unreadable(Unreadable::Cell, retyped_cell(first));
    Some(vec![Claim::read(
        What::Garbled(Box::new(note)),
        Span::within(passage.text, first),
    )])
}

/// The words without separators at either end, but for the comma of `,2`, which is б2 mistyped.
fn odd_words(words: &[Word]) -> &[Word] {
    let marks = words
        .iter()
        .take_while(|word| word.mark().is_some())
        .count();
    let is_key = |at: usize| {
        matches!(words[at].mark(), Some(Mark::Comma | Mark::Semicolon))
            && !words[at].glued
            && words.get(at + 1).is_some_and(|next| next.glued)
    };
    let start = marks
        .checked_sub(1)
        .filter(|&at| is_key(at))
        .unwrap_or(marks);
    &words[start..marks + trim_marks(words).len()]
}

fn retyped_cell(typed: &str) -> Option<Suggestion> {
    typed.strip_prefix([',', ';'])?.parse::<u8>().ok()?;
    Some(Suggestion::layout(other_layout(typed), true))
}
