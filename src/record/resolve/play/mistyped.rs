//! Lines that should have been calls, but have no readable cell.

use super::hearing::{Setting, hear};
use super::passage::Passage;
use crate::record::lines::{
    Key, Kind, Labelling, Line, Mark, Suggestion, Term, Word, has_term, other_layout, span_of,
};
use crate::record::resolve::Resolver;
use crate::record::{Aim, Call, Note, Reply, Span, Spanned, Unreadable};

impl Resolver<'_> {
    /// Reports the place of the cell before the answer at `answer_at`; false if the line is only talk.
    pub(crate) fn read_mistyped_cell(&mut self, passage: Passage<'_>, answer_at: usize) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let after_name = words[..answer_at]
            .iter()
            .rposition(|word| word.player().is_some())
            .map_or(0, |at| at + 1);
        let after_name = line
            .labelled(Labelling::Speaker)
            .map_or(after_name, |label| label.words.end.min(answer_at));
        let odd = odd_words(&words[after_name..answer_at]);
        let ends_there = words[answer_at + 1..].iter().all(|word| word.is_silent());
        let is_short = span_of(odd).is_none_or(|span| span.of(self.text).chars().count() <= 4)
            || odd.iter().any(Word::is_cell);
        let has_digit = odd.iter().any(|word| matches!(word.kind, Kind::Number(_)));
        let is_of_the_end = |term| matches!(term, Term::Key(Key::Ships | Key::Fleet | Key::Winner));
        let looks_like_a_shot = match line.number {
            // “1 = ship, 0 = water”
            _ if line.holds.ship_words
                && !self.log.has_sure_call()
                && speaker.player().is_none()
                && has_term(odd, Term::speaks_of_ships) =>
            {
                false
            }
            // «12. Аня потопила все корабли и выиграла»
            Some(_) if has_term(&words[answer_at..], is_of_the_end) && !has_digit => false,
            Some(_) => self.log.has_sure_call() || speaker.player().is_some() || ends_there,
            None => {
                ends_there
                    && is_short
                    && (speaker.player().is_some() || has_digit)
                    && !self.repeats_last_answer(passage, odd)
            }
        };
        let is_garbled = (is_short || line.number.is_some())
            && odd
                .iter()
                .any(|word| word.term().is_none() && word.mark().is_none());
        if !looks_like_a_shot || self.awaited_call(speaker).is_some() && !is_garbled {
            return false;
        }
        let span = span_of(odd).unwrap_or(words[answer_at].span);
        let suggestion = retyped_cell(span.of(self.text));
        self.log
            .note(Note::Unreadable(Unreadable::Cell, suggestion), span);
        let heard = hear(
            &words[answer_at.saturating_sub(1)..],
            Setting::AfterCell,
            self.text,
        )
        .ok()
        .flatten();
        let call = Call {
            shooter: speaker.player(),
            aim: Spanned::new(Aim::Unreadable, span),
            reply: heard.map_or(Reply::Unreadable, |heard| Reply::Said(heard.said)),
        };
        self.log.push(call, heard);
        true
    }

    /// The defender's own line after a full one: «Лена: А1 ранил», «Миша: ой, убил».
    fn repeats_last_answer(&self, passage: Passage<'_>, odd: &[Word]) -> bool {
        odd.last()
            .is_some_and(|word| word.term().is_some() && !word.is_one_letter(self.text))
            && passage.speaker.player().is_some()
    }

    /// «3. Выстрелы сторон» is followed by text that does not go on with its count.
    fn heads_a_section(&self, line: &Line) -> bool {
        let due = line.number.and_then(|number| number.value.checked_add(1));
        let next = self
            .lines
            .after(line)
            .iter()
            .take(8)
            .find(|next| !next.is_blank());
        next.is_some_and(|next| {
            next.number.map(|number| number.value) != due
                && self
                    .lines
                    .words_of(line)
                    .iter()
                    .filter(|word| word.mark().is_none())
                    .count()
                    > 1
                && !line
                    .text_span()
                    .of(self.text)
                    .trim_start_matches(|c: char| !c.is_alphabetic())
                    .contains(|c: char| c.is_ascii_digit())
        })
    }

    /// A numbered line in a log with neither a cell nor an answer; false if it is only talk.
    pub(crate) fn read_garbled_shot(&mut self, passage: Passage<'_>) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let after_name = line
            .labelled(Labelling::Bare)
            .filter(|_| speaker.player().is_some())
            .map_or(0, |label| label.words.end);
        let odd = odd_words(words.get(after_name..).unwrap_or_default());
        let is_shot = line.number.is_some_and(|number| {
            speaker.player().is_some()
                || (self.log.is_next_number(number.value)
                    || self.log.numbers.is_empty()
                        && self.style.first_number > Some(number.value)
                        && !self.heads_a_section(line)
                        && (self.fleets.first_span().is_some()
                            || self.log.open_call().is_none() && self.style.is_terse))
                    && odd.len() <= 4
        });
        let Some(span) = span_of(odd).filter(|_| {
            is_shot
                && (!self.style.is_dialogue || self.log.calls.len() >= self.log.numbers.len())
                && odd.iter().any(|word| word.term().is_none())
        }) else {
            return false;
        };
        let first = span
            .of(self.text)
            .split_whitespace()
            .next()
            .unwrap_or_default();
        let first_span = Span::new(span.start(), span.start() + first.len());
        self.log.note(
            Note::Unreadable(Unreadable::Cell, retyped_cell(first)),
            first_span,
        );
        self.log.push_unreadable(span);
        true
    }
}

/// The words without separators at either end, but for the comma of `,2`, which is б2 mistyped.
fn odd_words(mut words: &[Word]) -> &[Word] {
    while let [first, rest @ ..] = words
        && first.mark().is_some()
        && !(matches!(first.mark(), Some(Mark::Comma | Mark::Semicolon))
            && !first.glued
            && rest.first().is_some_and(|next| next.glued))
    {
        words = rest;
    }
    while let [rest @ .., last] = words
        && last.mark().is_some()
    {
        words = rest;
    }
    words
}

fn retyped_cell(typed: &str) -> Option<Suggestion> {
    let row = typed.strip_prefix([',', ';'])?;
    row.parse::<u8>()
        .ok()
        .map(|_| Suggestion::layout(other_layout(typed), true))
}
