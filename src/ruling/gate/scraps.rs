//! The calls that words which were passed over may be.

use super::dossier::Dossier;
use crate::record::{Left, Leftover, Span, Spanned};
use crate::referee::{Doubt, Scrap};

/// With this many other words, a sentence tells of a shot and is no line of a log.
const WORDY: usize = 3;

/// A scrap, and the leftovers of its sentence.
type Found<'a> = (Spanned<Scrap>, &'a [Leftover]);

fn find(dossier: Dossier<'_>) -> impl Iterator<Item = Found<'_>> {
    let is_same = |one: &Leftover, next: &Leftover| one.sentence.span == next.sentence.span;
    let sentences = dossier.record.leftovers.chunk_by(is_same);
    sentences.flat_map(move |words| in_sentence(dossier, words).map(move |own| (own, words)))
}

/// Each cell with the answer after it; failing those, a gap, or an answer that stands by itself.
fn in_sentence<'a>(
    dossier: Dossier<'a>,
    words: &'a [Leftover],
) -> impl Iterator<Item = Spanned<Scrap>> {
    let is_cell =
        move |own: &Leftover| matches!(own.word, Left::Cell(_)) || dossier.has_figure(own);
    let answer_of = |own: &Leftover| match own.word {
        Left::Answer(answer) => Some((answer, own.span)),
        _ => None,
    };
    let scrap = |cell, answer, span| Spanned::new(Scrap { cell, answer }, span);
    let cells = (0..words.len()).filter(move |&at| is_cell(&words[at]));
    let is_alone = cells.clone().nth(1).is_none();
    let calls = cells.clone().map(move |at| {
        let after = words[at + 1..].iter().take_while(|own| !is_cell(own));
        let before = words[..at].iter().filter(|_| is_alone);
        let answer = after.chain(before).find_map(answer_of);
        let cell = match words[at].word {
            Left::Cell(cell) => Some(cell),
            _ => None,
        };
        let span = answer.map_or(words[at].span, |(_, span)| span.to(words[at].span));
        scrap(cell, answer.map(|(answer, _)| answer), span)
    });
    let other = words.iter().find_map(|own| match own.word {
        Left::Gap(answer) => Some(scrap(None, answer, own.sentence.span)),
        Left::Answer(answer) if words.len() == 1 => Some(scrap(None, Some(answer), own.span)),
        _ => None,
    });
    calls.chain(other.filter(|_| cells.clone().next().is_none()))
}

fn doubt((scrap, _): Found<'_>) -> Spanned<Doubt> {
    Spanned::new(Doubt::Scrap(scrap.value), scrap.span)
}

pub(super) fn all(dossier: Dossier<'_>) -> impl Iterator<Item = Spanned<Doubt>> {
    find(dossier).map(doubt)
}

/// Those that are never talk: outside a chat, a cell with its answer; in a game with no play, either.
pub(super) fn like_calls(dossier: Dossier<'_>) -> impl Iterator<Item = Spanned<Doubt>> {
    let record = dossier.record;
    let has_play = !record.calls.is_empty() || record.has_marks();
    let log = record.calls.iter().map(|call| call.span()).reduce(Span::to);
    let is_like_a_call = move |(scrap, words): &Found<'_>| {
        let Scrap { cell, answer } = scrap.value;
        let is_called = || {
            dossier
                .plays()
                .any(|(_, call, _)| call.aim.value.written() == cell)
        };
        let is_retold = words.len() >= 2 + WORDY
            && !log.is_some_and(|log| log.covers(scrap.span))
            && is_called();
        // Where no line has a name, a call is known by its cell's place alone.
        let is_placed = || {
            let opens = dossier.line(words[0].span).start() == scrap.span.start();
            opens && dossier.plays().all(|(_, call, _)| call.shooter.is_none())
        };
        match has_play {
            _ if record
                .leftovers_in(scrap.span)
                .iter()
                .any(|own| own.sentence.is_hedged) =>
            {
                false
            }
            true => {
                !record.is_dialogue
                    && cell.is_some()
                    && (answer.is_some() && !is_retold || is_placed())
            }
            false => answer.is_some() && !matches!(words[0].word, Left::Gap(_)),
        }
    };
    let lone_answer = record.leftovers.iter().find_map(|own| match own.word {
        Left::Answer(answer) if !has_play && !own.sentence.is_hedged => {
            let (cell, answer) = (None, Some(answer));
            Some(Spanned::new(Doubt::Scrap(Scrap { cell, answer }), own.span))
        }
        _ => None,
    });
    let mut found = find(dossier).filter(is_like_a_call).map(doubt).peekable();
    let lone_answer = lone_answer.filter(|_| found.peek().is_none());
    found.chain(lone_answer)
}
