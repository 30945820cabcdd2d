//! The questions that take the place of charges.

use super::{MOST_TRIED, placed_charges};
use crate::record::{Guess, Note, Span, Spanned};
use crate::referee::{Code, Doubt, Fault, Question, Verdict};

/// A charge, as it is known again in another hearing.
type Charge = (Code, Span);

/// Sorted.
pub(super) fn charges(verdict: &Verdict) -> Vec<Charge> {
    let own = placed_charges(verdict);
    let mut charges: Vec<Charge> = own.map(|own| (own.value.code(), own.span)).collect();
    charges.sort_unstable();
    charges
}

/// Each question, with the charges that it holds back.
#[derive(Default)]
pub(super) struct Questions(Vec<(Spanned<Doubt>, Vec<Charge>)>);

impl Questions {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn is_at(&self, span: Span) -> bool {
        self.0.iter().any(|(question, _)| question.span == span)
    }

    pub(super) fn ask(&mut self, doubt: Doubt, span: Span, mut held: Vec<Charge>) {
        match self
            .0
            .iter_mut()
            .find(|(question, _)| question.span == span)
        {
            Some((_, own)) => own.append(&mut held),
            None => self.0.push((Spanned::new(doubt, span), held)),
        }
    }

    /// Asks about each guess that alone excuses some charge, nearest first. What they excuse only together goes to the nearest.
    pub(super) fn trace(
        &mut self,
        mut left: Vec<Charge>,
        guesses: &[Spanned<Guess>],
        charges_without: impl Fn(&[Spanned<Guess>]) -> Vec<Charge>,
    ) {
        let first = left.iter().map(|&(_, span)| span).min().unwrap_or_default();
        let mut near = guesses.to_vec();
        near.sort_by_key(|guess| {
            (
                guess.span.start() > first.end(),
                guess.span.start().abs_diff(first.start()),
            )
        });
        // Two lost misses would pass the turn back, so all the guesses may excuse less than one.
        let alone = near.chunks(1).take(MOST_TRIED).map(|own| (own[0], own));
        let together = (guesses.len() > 1).then(|| (near[0], guesses));
        for (guess, unknown) in alone.chain(together) {
            if left.is_empty() {
                return;
            }
            let standing = charges_without(unknown);
            let excused: Vec<Charge> = left
                .extract_if(.., |charge| standing.binary_search(charge).is_err())
                .collect();
            if !excused.is_empty() {
                self.ask(Doubt::Reading(guess.value), guess.span, excused);
            }
        }
    }

    pub(super) fn put_to(self, verdict: &mut Verdict) {
        for (doubt, mut held) in self.0 {
            held.sort_unstable();
            verdict.faults.retain(|fault| match fault.value {
                Fault::Reading(Note::SkippedText) => fault.span != doubt.span,
                _ => {
                    !fault.value.is_charge()
                        || held
                            .binary_search(&(fault.value.code(), fault.span))
                            .is_err()
                }
            });
            let mut would_be: Vec<Code> = held.into_iter().map(|(code, _)| code).collect();
            would_be.dedup();
            verdict.add(Spanned::new(
                Fault::Question(Question {
                    cause: doubt.value,
                    would_be,
                    suggestion: None,
                }),
                doubt.span,
            ));
        }
    }
}
