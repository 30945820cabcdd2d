//! Reads words of play into calls and answers: a log line, a whole turn, a message or a story.

use super::aims::{self, Spot};
use super::clauses::{answer_leading_to_cell, first_clause, has_answer, last_clause};
use super::hearing::{Heard, Setting, hear};
use super::remarks::{Context, is_aside};
use super::speaker::{Speaker, subject};
use crate::game::Player;
use crate::record::lines::{Kind, Line, Mark, Term, Word, has_term, span_of};
use crate::record::resolve::Resolver;
use crate::record::{Aim, Call, Note, Reply, Spanned, WrittenCell};

/// Some of a line's words, and who says them.
#[derive(Clone, Copy)]
pub(crate) struct Passage<'w> {
    pub(crate) line: &'w Line,
    pub(crate) words: &'w [Word],
    pub(crate) speaker: Speaker,
}

/// A call whose words have not all been seen yet.
pub(crate) struct Draft {
    pub(crate) spot: Spot,
    pub(crate) shooter: Option<Spanned<Player>>,
    /// Where its answer starts: after the cell, or before it as in «попал в Б2».
    pub(crate) answer_from: usize,
    /// The answer of the call before, where one verb serves both: “sank one at C3 and the other at A1”.
    pub(crate) carried: Option<Heard>,
}

impl Passage<'_> {
    /// Told by a narrator, with no player's name at its head.
    pub(crate) fn is_story(&self) -> bool {
        self.speaker == Speaker::Nobody && self.words.len() > 4 * self.line.holds.cells as usize
    }
}

impl Draft {
    pub(crate) fn is_led(&self) -> bool {
        self.answer_from < self.spot.words.start
    }
}

impl Resolver<'_> {
    #[inline]
    pub(crate) fn read_play(&mut self, passage: Passage<'_>) {
        if !self.read_bare_shot(passage) {
            self.read_calls(passage);
        }
    }

    #[inline(never)]
    fn read_calls(&mut self, passage: Passage<'_>) {
        let words = passage.words;
        let mut spots = aims::find(words, self.text);
        if !spots.is_empty() && self.only_echoes(passage, &spots) {
            spots.remove(0);
        }
        if spots.len() > 1 {
            spots = self.join_salvoes(passage, &spots);
        }
        let Some(first) = spots.first() else {
            return self.read_without_cell(passage);
        };
        if self.is_commentary(passage, &spots) {
            return self.skip(words);
        }
        let head = &words[..first.words.start];
        let tail_end = spots.get(1).map_or(words.len(), |next| next.words.start);
        let mut answer_from = first.words.end;
        if head.iter().any(|word| word.possible_answer().is_some()) {
            let is_own = self.awaited_call(passage.speaker).is_none();
            let leading = answer_leading_to_cell(head, self.text)
                .filter(|&at| is_own || has_answer(&head[..at]));
            let only_answer =
                is_own && !self.style.is_dialogue && !has_answer(&words[first.words.end..tail_end]);
            answer_from = leading.or(only_answer.then_some(0)).unwrap_or(answer_from);
            self.read_lone_answer(passage, &head[..answer_from.min(head.len())]);
        }
        let mut draft = Draft {
            shooter: self.first_shooter(passage, first, answer_from),
            spot: first.clone(),
            carried: None,
            answer_from,
        };
        let is_story = passage.is_story();
        let mut seen_up_to = first.words.end;
        let mut is_answered = answer_from < first.words.start;
        for (index, spot) in spots.iter().enumerate().skip(1) {
            let between = &words[seen_up_to..spot.words.start];
            let after = &words[spot.words.end
                ..spots
                    .get(index + 1)
                    .map_or(words.len(), |next| next.words.start)];
            let is_new = is_story && self.is_new_cell(&draft, between, spot);
            let leading = answer_leading_to_cell(between, self.text).filter(|&at| {
                let (before, lead) = between.split_at(at);
                let is_shared_clause = has_answer(last_clause(before)) || at == 0;
                let has_own_answer = has_answer(first_clause(after));
                // «ранил на Б2» and “Ann hit B2” go with their cell, whatever became of the call before.
                let is_bound = is_new
                    && (has_term(lead, |term| matches!(term, Term::Preposition | Term::To))
                        || before.last().is_some_and(|word| word.player().is_some()));
                draft.is_led()
                    || (is_answered
                        || is_bound
                        || before.iter().any(|word| word.possible_answer().is_some()))
                        && !(is_shared_clause && has_own_answer)
            });
            let own = &between[..leading.unwrap_or(between.len())];
            is_answered |= has_answer(own)
                || is_story && matches!(hear(own, Setting::AfterCell, self.text), Ok(Some(_)));
            let named = subject(
                own,
                self.style.is_dialogue && passage.speaker.player().is_some(),
            );
            let context = Context {
                between,
                after,
                is_answered,
                is_introduced: named.is_some() || leading.is_some(),
                is_led_by_answer: leading.is_some(),
                is_new_in_story: is_new,
            };
            let carried = self.carried_answer(passage, &draft, &context);
            if carried.is_some() || self.is_next_call(&draft.spot, spot, &context) {
                let boundary = leading.map_or(spot.words.start, |at| seen_up_to + at);
                let shooter =
                    named.or_else(|| self.next_shooter(passage, draft.shooter, between, spot));
                self.finish_call(passage, &draft, boundary);
                if !is_answered && has_term(between, |term| term == Term::Correction) {
                    self.log.withdraw_open_call();
                }
                is_answered = leading.is_some() || carried.is_some();
                draft = Draft {
                    carried,
                    spot: spot.clone(),
                    shooter,
                    answer_from: if leading.is_some() {
                        boundary
                    } else {
                        spot.words.end
                    },
                };
            } else if spot.aim.value != draft.spot.aim.value && spot.aim.value != Aim::Forgotten {
                let span = span_of(&words[spot.words.clone()]).unwrap_or(spot.aim.span);
                self.log.note(Note::SkippedText, span);
                if is_new && !is_aside(between) {
                    self.log.loose_cell(span);
                }
            }
            seen_up_to = spot.words.end;
        }
        self.finish_call(passage, &draft, words.len());
    }

    /// What the rules of `read_calls` come to for a name, a cell and an answer with nothing round them.
    #[inline]
    fn read_bare_shot(&mut self, passage: Passage<'_>) -> bool {
        let (Speaker::Labelled(shooter), [_, colon, cell, answer]) =
            (passage.speaker, passage.words)
        else {
            return false;
        };
        let (Kind::Cell(typed), Some(heard)) = (cell.kind, Heard::of_lone_word(answer)) else {
            return false;
        };
        let is_bare = colon.is_mark(Mark::Colon) && !self.style.is_dialogue;
        if is_bare {
            let aim = Aim::Cell(WrittenCell::new(typed.letter, typed.row));
            let call = Call {
                shooter: Some(shooter),
                aim: Spanned::new(aim, cell.span),
                reply: Reply::Said(heard.said),
            };
            self.log.push(call, Some(heard));
        }
        is_bare
    }

    /// The open call, if this speaker could be answering it.
    pub(crate) fn awaited_call(&self, speaker: Speaker) -> Option<&Call> {
        let player = speaker.player().map(|speaker| speaker.value);
        self.log
            .open_call()
            .filter(|call| player.is_none() || call.shooter.map(|shooter| shooter.value) != player)
    }
}
