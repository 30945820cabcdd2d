//! Tells a cell that is called from one that is only spoken of.

use super::aims::Spot;
use super::clauses::{answer_leading_to_cell, first_clause, has_answer, has_unknown, last_clause};
use super::hearing::{Heard, Setting, hear};
use super::passage::{Draft, Passage};
use super::speaker::subject;
use crate::game::Answer;
use crate::record::Aim;
use crate::record::lines::{Kind, Labelling, Mark, Term, Word, has_term};
use crate::record::resolve::Resolver;

/// The words round a later cell of a passage.
#[derive(Clone, Copy)]
pub(crate) struct Context<'w> {
    /// Since the cell before.
    pub(crate) between: &'w [Word],
    /// Up to the cell after.
    pub(crate) after: &'w [Word],
    /// The call before has its answer.
    pub(crate) is_answered: bool,
    /// A name or «попал в» leads up to it.
    pub(crate) is_introduced: bool,
    pub(crate) is_led_by_answer: bool,
    /// A narrator tells of it, and nobody has called it yet.
    pub(crate) is_new_in_story: bool,
}

/// Whether the cell after these words is in brackets, or only supposed.
pub(crate) fn is_aside(before: &[Word]) -> bool {
    let bracket = before
        .iter()
        .rfind(|word| matches!(word.mark(), Some(Mark::Open | Mark::Close)));
    bracket.is_some_and(|word| word.is_mark(Mark::Open))
        || has_term(last_clause(before), |term| {
            matches!(term, Term::Unreal | Term::Or)
        })
}

impl Resolver<'_> {
    /// Whether the first cell only repeats the last call's: «а1 — мимо», «На А1 пусто».
    pub(crate) fn only_echoes(&self, passage: Passage<'_>, spots: &[Spot]) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let spot = &spots[0];
        let is_awaited = || self.awaited_call(speaker).is_some();
        if spot.aim.value == Aim::Forgotten {
            return self.style.is_dialogue && is_awaited();
        }
        if self
            .log
            .calls
            .last()
            .is_none_or(|last| last.aim.value != spot.aim.value)
        {
            return false;
        }
        let head = &words[..spot.words.start];
        let tail =
            &words[spot.words.end..spots.get(1).map_or(words.len(), |next| next.words.start)];
        let is_shot = has_term(last_clause(head), |term| term == Term::Shoot);
        let is_narrated = speaker.player().is_none()
            && line.number.is_none()
            && subject(head, false).is_none()
            && !is_shot;
        // In a chat, the open call said once more, or asked back, is still that call.
        if self.style.is_dialogue && self.log.open_call().is_some() && !has_answer(words) {
            let is_asked = tail
                .first()
                .is_some_and(|word| word.is_mark(Mark::Question));
            return !self.log.has_hint()
                && head.iter().all(|word| word.possible_answer().is_none())
                && (is_asked || !is_awaited());
        }
        if !is_awaited() {
            return is_narrated
                && (has_unknown(words)
                    || head.iter().any(|word| word.term().is_some())
                        && !self.style.is_dialogue
                        && !has_answer(tail));
        }
        let struck_it = answer_leading_to_cell(head, self.text)
            .is_some_and(|at| head[at].plain_answer().is_some_and(Answer::strikes));
        let is_answered = tail.iter().any(|word| word.possible_answer().is_some());
        (self.style.is_dialogue || is_narrated)
            && (struck_it || is_answered && !(is_shot && has_answer(head)))
    }

    /// Talk about a shot, as against the shot: «ты же на д5 сказал мимо», or a note under a terse log.
    pub(crate) fn is_commentary(&mut self, passage: Passage<'_>, spots: &[Spot]) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        if line.number.is_some() || line.holds.answers == 0 {
            return false;
        }
        let head = &words[..spots[0].words.start];
        let tail = &words[spots[0].words.end..];
        let is_retold = |words| {
            has_unknown(words)
                || has_term(words, |term| matches!(term, Term::Answering | Term::You))
        };
        if self.is_told_to_rival(head) && !has_unknown(tail) {
            return false;
        }
        if self.style.is_dialogue && speaker.player().is_some() {
            let answers_first = has_answer(head) && self.awaited_call(speaker).is_some();
            let is_old = self.log.has_called(spots[0].aim.value, None);
            return !answers_first && is_old && is_retold(words);
        }
        let is_plain = line.labelled(Labelling::Bare).is_some_and(|label| {
            words
                .get(label.words.start)
                .is_some_and(|word| word.player().is_some())
                || label.words.end + 1 >= head.len() && !has_unknown(tail)
        });
        let is_wordy = is_retold(head) || !head.is_empty() && is_retold(tail);
        let is_elsewhere = |spot: &Spot| {
            spot.aim
                .value
                .written()
                .is_some_and(|cell| self.style.terse_cells(self.lines).contains(&cell))
        };
        let is_a_list = spots.len() > 2 && tail.len() <= 3 * spots.len();
        self.style.is_terse
            && !is_a_list
            && !is_plain
            && is_wordy
            && (is_elsewhere(&spots[0])
                || subject(head, false).is_none() && !self.log.has_sure_call())
    }

    /// Whether whoever would be calling the cell has not called it yet.
    pub(crate) fn is_new_cell(&mut self, draft: &Draft, between: &[Word], spot: &Spot) -> bool {
        let sentence = between
            .rsplit(Word::ends_sentence)
            .next()
            .unwrap_or_default();
        let named = sentence
            .iter()
            .find(|word| word.is_plain_name())
            .and_then(Word::spanned_player);
        let is_closed = draft.is_led()
            || between[..between.len() - sentence.len()]
                .iter()
                .any(|word| word.possible_answer().is_some());
        let is_rivals = is_closed
            && named
                .zip(draft.shooter)
                .is_some_and(|(named, last)| named.value != last.value);
        let aim = spot.aim.value;
        aim.written().is_some()
            && (is_rivals || aim != draft.spot.aim.value)
            && !self.log.has_called(aim, named.or(draft.shooter))
    }

    /// The answer that leads the drafted call, if it serves the next cell too.
    pub(crate) fn carried_answer(
        &self,
        passage: Passage<'_>,
        draft: &Draft,
        context: &Context<'_>,
    ) -> Option<Heard> {
        let Context { between, after, .. } = *context;
        let is_small = |word: &Word| match word.kind {
            Kind::Term(term) => {
                term.possible_answer().is_none()
                    && !matches!(term, Term::Shoot | Term::Answering | Term::Not)
            }
            Kind::Name { inflected, .. } => inflected,
            _ => word.is_mark(Mark::Comma),
        };
        let goes_on = context.is_new_in_story
            && between.len() < 8
            && has_term(between, |term| term == Term::And)
            && between.last()?.is(Term::Preposition)
            && between.iter().all(is_small)
            && !has_answer(first_clause(after));
        let lead = passage
            .words
            .get(draft.answer_from..draft.spot.words.start)
            .filter(|_| goes_on)?;
        let heard = hear(lead, Setting::AfterCell, self.text).ok()??;
        // “sank the ship at A1 and at B1” is one ship.
        let is_another_ship = has_term(between, |term| term == Term::ShipKind);
        Some(heard).filter(|_| heard.said.answer.value != Answer::Sunk || is_another_ship)
    }

    pub(crate) fn is_next_call(&mut self, last: &Spot, spot: &Spot, context: &Context<'_>) -> bool {
        let Context {
            between,
            after,
            is_answered,
            is_introduced,
            is_led_by_answer,
            is_new_in_story,
        } = *context;
        let has_reply = || {
            is_led_by_answer
                || has_answer(after.split(Word::ends_sentence).next().unwrap_or_default())
        };
        let is_supposed = has_term(first_clause(after), |term| term == Term::Unreal);
        if is_new_in_story
            && !is_aside(between)
            && !is_supposed
            && (is_answered || is_introduced)
            && has_reply()
        {
            return true;
        }
        if is_answered
            && !self.style.is_dialogue
            && (is_supposed || is_aside(between) && !has_reply())
        {
            return false;
        }
        let lead = last_clause(between);
        let is_wordy = |words| has_unknown(words) || has_term(words, Term::speaks_of_ships);
        let is_plain = !is_wordy(lead) && !is_wordy(first_clause(after));
        let is_shot = is_introduced || has_term(lead, |term| term == Term::Shoot);
        if !is_answered {
            let is_same = spot.aim.value == last.aim.value;
            return !is_same
                && !spot.loose
                && (is_plain && !is_wordy(between) || has_term(lead, |term| term == Term::Shoot));
        }
        let is_heard = || {
            !self.style.is_dialogue
                && matches!(hear(after, Setting::AfterCell, self.text), Ok(Some(_)))
        };
        if !has_answer(after) && !is_led_by_answer && !is_heard() {
            let ends_there = after.iter().all(|word| {
                word.is_silent()
                    || word.possible_answer().is_some()
                    || word.term().is_some_and(Term::is_filler)
            });
            let is_listed = !is_wordy(between) && ends_there && spot.aim.value != last.aim.value;
            return spot.aim.value != Aim::Forgotten
                && (is_shot || is_plain && is_listed || !is_wordy(between) && after.len() == 1);
        }
        let is_old = spot.aim.value == last.aim.value || self.log.has_called(spot.aim.value, None);
        is_shot || is_plain || !is_old && !has_term(lead, Term::speaks_of_ships)
    }
}
