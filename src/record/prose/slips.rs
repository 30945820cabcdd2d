//! Lines that open like shots, but whose cell or answer cannot be read.

use super::hearing::{Stance, hear};
use super::passage::Clause;
use super::pattern::*;
use super::{Passage, aims};
use crate::record::claim::{Claim, Shot, What, Who};
use crate::record::words::{Suggestion, nearest, other_layout};
use crate::record::{Aim, Basis, Note, Reply, Span, Spanned, Unreadable};

fn unreadable_call(who: Option<Who>, span: Span, reply: Reply) -> Claim {
    let aim = Spanned::new(Aim::Unreadable, span);
    let shot = Shot::new(who, aim, reply, Basis::Exact);
    Claim::exact(What::Call(shot), span)
}

/// Stands in for words that may have been anyone's call.
pub(super) fn lost_call(span: Span) -> Claim {
    unreadable_call(None, span, Reply::Unreadable)
}

/// The note, and whether the word is near an answer.
fn not_an_answer(word: &Word, text: &str) -> (Note, bool) {
    let suggestion = nearest(word.span.of(text), |term| term.plain_answer().is_some());
    let is_near = suggestion.is_some();
    (Note::Unreadable(Unreadable::Answer, suggestion), is_near)
}

/// «4. Миша: В3 мимл», «Лена: А1 +»
pub(super) fn unknown_answer(passage: Passage<'_>, clause: Clause<'_>) -> Option<Claim> {
    let (spot, who, tail, style) = (clause.spot, clause.who, clause.tail, passage.style);
    let (length, has_shots) = (tail.trimmed().len(), !style.is_dialogue);
    let is_odd = |word: &&Word| {
        // In a table of ships, a number in the next column is a length.
        let is_number = word.is(Figure) && !tail.opens(Bar | Semicolon | Comma);
        word.is(Unknown | Garbage)
            || has_shots && (is_number || word.is(Symbol | Plus))
            || word.is(Dash) && style.has_signs && length == 0
    };
    let odd = tail
        .iter()
        .find(is_odd)
        .filter(|_| !tail.has(Term::OffBoard | Term::Column))?;
    let head = &passage.words[..passage.words.before(spot.aim.span.start())];
    let mut others = head.each(!(Silent | Person | Shoot | Preposition));
    // «Д4 мимо. Б2 звучит как название группы»
    let is_remark = head.opens(SentenceEnd | Open) && length > 1;
    if is_remark || others.any(|word| Some(word.span) != who.map(Who::span)) {
        return None;
    }
    let (note, is_near) = not_an_answer(odd, passage.text);
    let is_named = who.is_some() || passage.voice.is_some();
    let opens_like_a_shot =
        has_shots && passage.number.is_some() && (is_named || style.is_numbered)
            || length == 1 && is_near && (is_named || has_shots && !spot.loose)
            || length <= 1 && style.is_log() && !spot.loose;
    opens_like_a_shot.then(|| Claim::note(note, odd.span))
}

/// «ранил → потпол»: the word that is judged is the unreadable one.
pub(super) fn mistyped_correction(tail: &[Word], text: &str) -> Option<Claim> {
    let last = tail.last().filter(|_| tail.closes((Arrow, Unknown)))?;
    Some(Claim::note(not_an_answer(last, text).0, last.span))
}

/// «мимл» as a whole message.
pub(super) fn mistyped_answer(passage: Passage<'_>) -> Option<Claim> {
    let said = passage.words.trimmed();
    let word = said.first().filter(|_| said.are(Unknown))?;
    let (note, is_near) = not_an_answer(word, passage.text);
    is_near.then(|| Claim::read(What::Muddle(Box::new(note)), word.span))
}

/// «4. Миша: ВЗ мимо», «Лена: ,2 ранил»
pub(super) fn mistyped_cell(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let (words, text, style) = (passage.words, passage.text, passage.style);
    let answer = words.position(PlainAnswer)?;
    let name = words[0].who().filter(|_| words.opens(Actor));
    let odd = odd_words(words[..answer].skip(name.is_some().into()));
    // «Борис-2» spells its letter.
    let spelled = [odd.front(3), odd.front(2)]
        .into_iter()
        .find(|own| own.opens(Proper) && own.closes(Figure) && passage.voice.is_some());
    let odd = spelled.unwrap_or(odd);
    let span = odd
        .span()
        .filter(|_| odd.has(!(Known | Punctuation)) && aims::find(words).is_empty())?;
    let (typed, is_named) = (span.of(text), name.is_some() || passage.voice.is_some());
    let (suggestion, ends_there) = (retyped_cell(typed), words[answer + 1..].all(Silent));
    let has_figure = typed.contains(|c: char| c.is_ascii_digit());
    let is_short =
        typed.chars().count() <= 4 || spelled.is_some() || odd.all(AnyCell | Punctuation);
    let is_of_the_end = words.has(FleetKey | Key::Winner | ShipKind);
    let opens_like_a_shot = match passage.number {
        _ if style.is_dialogue => suggestion.is_some(),
        Some(_) => (is_named || ends_there && style.is_numbered) && !is_of_the_end,
        None => ends_there && is_short && (is_named && !style.is_story || has_figure),
    };
    opens_like_a_shot.then(|| {
        let hearing = hear(&words[answer - 1..], Stance::AfterCell, text)
            .ok()
            .flatten();
        let reply = hearing.map_or(Reply::Unreadable, |hearing| Reply::Said(hearing.heard.said));
        let note = Claim::note(Note::Unreadable(Unreadable::Cell, suggestion), span);
        vec![unreadable_call(name, span, reply), note]
    })
}

/// «2. Миша: ывапр»: a numbered line of the log with neither a cell nor an answer.
pub(super) fn garbled_shot(passage: Passage<'_>) -> Option<Claim> {
    let (odd, Passage { text, style, .. }) = (odd_words(passage.words), passage);
    let is_short = odd.len() <= 4 && style.is_numbered || passage.voice.is_some();
    let is_garbled = odd.has(Unknown | Symbol | Figure) && is_short && !style.is_dialogue;
    let span = passage.number.and(odd.span()).filter(|_| is_garbled)?;
    let first = span.of(text).split_whitespace().next()?;
    let note = Box::new(Note::Unreadable(Unreadable::Cell, retyped_cell(first)));
    Some(Claim::read(What::Garbled(note), Span::within(text, first)))
}

/// The words without separators at either end, but for the comma of `,2`, which is б2 mistyped.
fn odd_words(words: &[Word]) -> &[Word] {
    let marks = words.leading(Punctuation);
    let has_key = words[..marks].closes((Comma | Semicolon) & !Glued) && words.get(marks).is(Glued);
    &words[marks - usize::from(has_key)..marks + words.trimmed().len()]
}

fn retyped_cell(typed: &str) -> Option<Suggestion> {
    typed.strip_prefix([',', ';'])?.parse::<u8>().ok()?;
    Some(Suggestion::layout(other_layout(typed), true))
}
