//! Takes away the words that the facts account for, and lists the lines that hold no fact.

use crate::game::Answer;
use crate::record::{Aside, Call, Fleet, Left, Leftover, Note, Record, Span, Spanned, Unreadable};

/// More facts than lie inside one another in a real record; the bound keeps a hostile one linear.
const REACH: usize = 8;

/// Places in the text, sorted.
struct Places(Vec<Span>);

impl Places {
    fn of(spans: impl Iterator<Item = Span>) -> Self {
        let mut spans = Vec::from_iter(spans.filter(|span| !span.is_empty()));
        spans.sort_unstable();
        Self(spans)
    }

    fn meet(&self, words: Span) -> bool {
        let earlier = &self.0[..self.0.partition_point(|own| own.start() < words.end())];
        let mut near = earlier.iter().rev().take(REACH);
        near.any(|own| own.end() > words.start())
    }
}

/// `headings` are the words that told whose the next lines are.
pub(super) fn settle(text: &str, record: &mut Record, mut words: Vec<Leftover>, headings: &[Span]) {
    if words.is_empty() {
        return;
    }
    let facts = Places::of(facts(record));
    let results = record.winners.iter().chain(&record.resigns);
    let results = Places::of(results.map(|own| own.span));
    let mut calls = Vec::from_iter(&record.calls);
    calls.sort_by_key(|call| call.aim.span);
    let mut last_cell = Span::default();
    words.retain(|own| {
        let is_of_result = own.word == Left::Result && results.meet(own.sentence.span);
        let is_left =
            !(facts.meet(own.span) || is_of_result || echoes(own, last_cell, &calls, record));
        if is_left && matches!(own.word, Left::Cell(_)) {
            last_cell = own.span;
        }
        is_left
    });
    let headings = Places::of(headings.iter().copied());
    let is_read = |span: Span| facts.meet(span) || headings.meet(span);
    for Leftover { sentence, .. } in &mut words {
        sentence.is_passed_over = !is_read(sentence.span);
    }
    record.leftovers = words;
    ask_for_owner(text, record);
    let noted = Places::of(record.notes.iter().map(|note| note.span));
    let lines = record.segments.iter().map(|segment| segment.span);
    let is_unlisted =
        |&line: &Span| !(record.leftovers_in(line).is_empty() || is_read(line) || noted.meet(line));
    let talk = Vec::from_iter(lines.filter(is_unlisted));
    let talk = talk.into_iter();
    (record.notes).extend(talk.map(|line| Spanned::new(Note::SkippedText, line)));
    record.notes.sort_by_key(|note| note.span.start());
}

/// While a fleet is missing, a list of cells with a range, or one that nobody called, is never talk.
fn ask_for_owner(text: &str, record: &mut Record) {
    let is_called = |cell| {
        record
            .calls
            .iter()
            .take(400)
            .any(|call| call.aim.value.written() == Some(cell))
    };
    let list = |words: &[Leftover]| {
        let is_deck = |own: &&Leftover| matches!(own.word, Left::Cell(_));
        let is_new = |own: &Leftover| matches!(own.word, Left::Cell(cell) if !is_called(cell));
        let is_range = |pair: &[Leftover]| {
            pair.iter().all(|own| is_deck(&own))
                && matches!(pair[0].span.until(pair[1].span).of(text), "-" | "–")
        };
        let are_ships = words.iter().filter(is_deck).count() > 2
            && (words.iter().take(40).any(is_new) || words.windows(2).any(is_range))
            && !words
                .iter()
                .any(|own| matches!(own.word, Left::Answer(_) | Left::Qualifier));
        // After a name in a log, they tell of that player's shots.
        let speaker = record.segment_at(words[0].span).and_then(|own| own.speaker);
        (are_ships && (record.is_dialogue || speaker.is_none())).then_some(words[0].sentence.span)
    };
    let is_asked = record.notes.iter().any(|note| note.value.is_unreadable());
    if !is_asked && record.fleets.0.iter().any(Option::is_none) {
        let sentences =
            (record.leftovers).chunk_by(|one, next| one.sentence.span == next.sentence.span);
        let Some(span) = sentences.take(400).find_map(list) else {
            return;
        };
        let is_its_talk = |note: &Spanned<Note>| note.span.covers(span) || span.covers(note.span);
        (record.notes).retain(|note| note.value != Note::SkippedText || !is_its_talk(note));
        (record.notes).push(Spanned::new(Note::unreadable(Unreadable::NoOwner), span));
        let missing = record.fleets.0.iter_mut().filter(|own| own.is_none());
        missing.for_each(|own| *own = Some(Fleet::unknown(span)));
    }
}

fn facts(record: &Record) -> impl Iterator<Item = Span> {
    let calls = record.calls.iter().flat_map(|call| {
        let (said, answer) = (call.reply.said(), call.answer_span());
        let at_first = said.and_then(|said| said.at_first);
        let ship = said.and_then(|said| said.ship);
        // Within a line, the words that correct an answer go with it.
        let corrected = at_first.map(|first| match record.is_dialogue {
            true => first.span,
            false => first.span.to(answer),
        });
        let ship = ship.map(|ship| ship.span);
        [Some(call.aim.span), Some(answer), corrected, ship]
    });
    let ships = record.fleets.0.iter().flatten().flat_map(|fleet| {
        let ships = fleet.ships.iter().map(|ship| ship.span);
        let vague = fleet.vague.iter().map(|ship| ship.span);
        (ships.chain(vague)).chain(fleet.clump.iter().map(|deck| deck.span))
    });
    let marks = record.marks.0.iter().flatten();
    let marks = marks.flat_map(|marks| marks.crosses.iter().chain(&marks.dots));
    let named = (record.first.iter().chain(&record.winners))
        .chain(&record.resigns)
        .chain(&record.sees_fleet);
    let headers = record.asides.iter().filter(|own| own.value != Aside::Prose);
    (calls.flatten().chain(ships))
        .chain(marks.map(|mark| mark.span))
        .chain(named.map(|name| name.span))
        .chain(headers.map(|header| header.span))
        .chain(record.stated.iter().map(|header| header.span))
        .chain(record.decisions.iter().map(|decision| decision.span))
        .chain(record.seals.iter().map(|seal| seal.span))
        .chain(record.seal_keys.iter().map(|key| key.span))
}

/// Whether it only says the cell or the answer of the call beside it once more: «попал, убил», «Б2? Б2 мимо».
/// An answer may instead be that of the `last_cell` that was left over.
fn echoes(word: &Leftover, last_cell: Span, calls: &[&Call], record: &Record) -> bool {
    let next = calls.partition_point(|call| call.aim.span < word.span);
    let line = record
        .segment_at(word.span)
        .map_or(word.span, |own| own.span);
    let has_own_cell = line.covers(last_cell)
        && calls[..next]
            .last()
            .is_none_or(|call| call.aim.span < last_cell);
    let mut beside = calls.iter().skip(next.saturating_sub(1)).take(2);
    beside.any(|call| match (word.word, call.reply.answer()) {
        (Left::Cell(cell), _) => {
            let is_near = record.is_dialogue
                || word.sentence.span.covers(call.aim.span)
                || word.span.to(call.aim.span).len() < 16;
            is_near
                && call.aim.value.written().map(|own| (own.typed, own.row))
                    == Some((cell.typed, cell.row))
        }
        (Left::Answer(own), Some(said)) => {
            let agrees = own == said || (own, said) == (Answer::Hit, Answer::Sunk);
            agrees && !has_own_cell && line.covers(call.answer_span())
        }
        _ => false,
    })
}
