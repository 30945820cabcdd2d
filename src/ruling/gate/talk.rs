//! Tries the words that were passed over as talk, in case they were play.

use super::{Guesses, MOST_CALLS, MOST_TRIED, Review, sceptic};
use crate::game::Answer;
use crate::record::{Guess, Likeness, Span, Spanned, Spare};
use crate::referee::{Code, Fault, Move, Standing, Verdict};

fn unplaced(spare: &Spanned<Spare>) -> Spanned<Guess> {
    let Spare {
        cell,
        answer,
        likeness,
    } = spare.value;
    let guess = match likeness {
        Likeness::Gap => Guess::Gap(answer),
        _ => Guess::Unplaced { cell, answer },
    };
    Spanned::new(guess, spare.span)
}

impl Review<'_> {
    fn hear_as_calls(&self, spares: &[Spanned<Spare>]) -> Verdict {
        (self.judge)(&sceptic::with_calls(self.record, spares))
    }

    /// Talk near the `first` charge that leaves fewer if it was a call, as when its answer is in unknown words.
    pub(super) fn lost_calls(&self, first: Span) -> Guesses {
        let is_remark = |spare: &Spanned<Spare>| spare.value.likeness == Likeness::Remark;
        let explains = |spares: &&[Spanned<Spare>]| {
            // Any cell would pass the turn, so a remark has to explain more than that.
            let counts = |own: &&Fault| own.code() != Code::OutOfTurn || !is_remark(&spares[0]);
            let count = |verdict: &Verdict| verdict.charges().filter(counts).count();
            count(&self.hear_as_calls(spares)) < count(self.verdict)
        };
        let mut near = self.record.spares.clone();
        near.retain(|spare| !spare.value.likeness.amends());
        let before = near.partition_point(|spare| spare.span < first);
        near.truncate(before + MOST_TRIED / 3);
        near.drain(..before.saturating_sub(MOST_TRIED));
        let alone: Guesses = near
            .chunks(1)
            .filter(explains)
            .flatten()
            .map(unplaced)
            .collect();
        near.retain(|spare| spare.value.cell.is_some() && !is_remark(spare));
        match alone.is_empty() && near.len() > 1 && explains(&&near[..]) {
            true => near.iter().map(unplaced).collect(),
            false => alone,
        }
    }

    /// The wrong answer, if later words may put it right.
    pub(super) fn mended_answer(&self, charge: &Spanned<Fault>) -> Option<Spanned<Guess>> {
        let Fault::WrongAnswer(wrong) = &charge.value else {
            return None;
        };
        let (span, next) = (
            self.call_of(charge)?.reply.span()?,
            self.record.calls.get(wrong.call + 1),
        );
        let mends = |spare: &Spanned<Spare>| {
            let is_of_it = match spare.value.likeness {
                Likeness::Rider => next.is_none_or(|next| spare.span < next.aim.span),
                likeness => likeness.amends(),
            };
            let mut truth = self.verdict.moves[wrong.call].truth.iter();
            is_of_it
                && spare.span.end() > span.end()
                && truth.any(|own| Some(own) == spare.value.answer)
        };
        let is_mended = self.record.spares.iter().any(mends);
        is_mended.then_some(Spanned::new(Guess::Answer, span))
    }

    /// Talk that is too like play to pass over, though no charge hangs on it.
    pub(super) fn missed_play(&self) -> Option<Spanned<Guess>> {
        let calls = &self.record.calls;
        let if_fits = |spares: &[Spanned<Spare>]| {
            Some(self.hear_as_calls(spares))
                .filter(|heard| heard.charges().count() <= self.charges().count())
        };
        let is_like_a_call = |spare: &Spanned<Spare>| spare.value.likeness == Likeness::Call;
        let moves_the_game_on = |&spare: &&Spanned<Spare>| {
            let at = calls.partition_point(|call| call.aim.span < spare.span);
            let hits = |played: &Move| played.truth.only().is_some_and(Answer::strikes);
            matches!(self.verdict.standing, Standing::Unfinished { .. })
                && if_fits(&[*spare]).is_some_and(|heard| {
                    matches!(heard.standing, Standing::Won { .. })
                        || is_like_a_call(spare) && heard.moves.get(at).is_some_and(hits)
                })
        };
        let is_new = |spare: &&Spanned<Spare>| {
            let mut called = calls
                .iter()
                .take(MOST_CALLS)
                .map(|call| call.aim.value.written());
            is_like_a_call(spare) && called.all(|cell| cell != spare.value.cell)
        };
        let cells = || {
            self.record
                .spares
                .iter()
                .filter(|own| own.value.cell.is_some())
        };
        let new: Vec<_> = cells().take(MOST_CALLS).filter(is_new).copied().collect();
        let of_many = new
            .first()
            .filter(|_| new.len() > 2 && if_fits(&new).is_some());
        of_many
            .or_else(|| cells().rev().take(MOST_TRIED).find(moves_the_game_on))
            .map(unplaced)
    }
}
