//! The one gate before any charge: it stands only if it also stands with every guess taken as unknown.

use super::{misread, sceptic, suspects};
use crate::record::{Guess, Note, Record, Span, Spanned};
use crate::referee::{Code, Doubt, Fault, Question, Standing, Verdict};

/// How many guesses are tried one by one, to find which a charge hangs on.
const MOST_TRIED: usize = 12;

/// A charge, as it is known again in another hearing.
type Charge = (Code, Span);

/// Turns what does not stand into questions. `judge` hears a copy of the record.
pub(super) fn pass(record: &Record, verdict: &mut Verdict, judge: impl Fn(&Record) -> Verdict) {
    if verdict.moves.len() < record.calls.len() {
        return;
    }
    let (mut guesses, charges) = (record.all_guesses(), charges(verdict));
    guesses.extend(suspects::of(record, verdict, &judge));
    guesses.sort_by_key(|guess| guess.span);
    guesses.dedup();
    if guesses.is_empty() && record.spares.is_empty() && charges.len() < 2 {
        return;
    }
    let hear = |guesses: &[Spanned<Guess>]| judge(&sceptic::without(record, guesses));
    let mut questions = Questions::default();
    if let Some(guess) = guesses
        .iter()
        .find(|guess| matches!(guess.value, Guess::UnknownRule | Guess::Coordinates))
    {
        questions.ask(Doubt::Reading(guess.value), guess.span, charges.clone());
        questions
            .0
            .retain(|(_, held)| !held.is_empty() || guess.value == Guess::Coordinates);
    } else if let Some(first) = misread::from(record, verdict, &guesses, &judge) {
        questions.ask(Doubt::Misread, first, charges.clone());
    } else if !charges.is_empty() && !guesses.is_empty() {
        questions.trace(charges.clone(), &guesses, |own| self::charges(&hear(own)));
    }
    if !questions.0.is_empty() {
        let is_wholly_in_doubt = questions.0.iter().any(|(question, _)| {
            matches!(
                question.value,
                Doubt::Misread | Doubt::Reading(Guess::UnknownRule | Guess::Coordinates)
            )
        });
        let asked: Vec<_> = guesses
            .iter()
            .copied()
            .filter(|guess| questions.is_at(guess.span))
            .collect();
        verdict.standing = if is_wholly_in_doubt {
            Standing::Undecided
        } else {
            verdict.standing.or(hear(&asked).standing)
        };
    }
    // No winner is announced above words that could change it.
    let weighty: Vec<_> = guesses
        .iter()
        .copied()
        .filter(|guess| sceptic::may_decide(record, verdict, guess))
        .collect();
    let is_changed = |guesses: &[Spanned<Guess>]| {
        verdict.standing.or(hear(guesses).standing) == Standing::Undecided
    };
    let is_mostly_unread = sceptic::is_mostly_unplaced(record, &guesses);
    let is_unexplained = || {
        questions.0.is_empty()
            && weighty.iter().any(|guess| {
                matches!(
                    guess.value,
                    Guess::Unplaced {
                        cell: None,
                        answer: None
                    }
                )
            })
    };
    if (verdict.standing != Standing::Undecided || is_unexplained())
        && verdict.standing != Standing::Void
        && (is_mostly_unread || !weighty.is_empty() && is_changed(&weighty))
    {
        let cause = weighty
            .iter()
            .take(MOST_TRIED)
            .find(|&&guess| is_changed(&[guess]));
        let cause = cause.or(weighty.first()).or(guesses.first()).copied();
        cause
            .into_iter()
            .for_each(|guess| questions.ask(Doubt::Reading(guess.value), guess.span, Vec::new()));
        verdict.standing = Standing::Undecided;
    }
    if questions.0.is_empty()
        && verdict.standing != Standing::Void
        && let Some(guess) = suspects::missed_play(record, verdict, &judge)
    {
        questions.ask(Doubt::Reading(guess.value), guess.span, Vec::new());
        verdict.standing = Standing::Undecided;
    }
    questions.put_to(verdict);
}

/// Sorted.
fn charges(verdict: &Verdict) -> Vec<Charge> {
    let own = verdict
        .faults
        .iter()
        .filter(|fault| fault.value.is_charge());
    let mut charges: Vec<Charge> = own.map(|fault| (fault.value.code(), fault.span)).collect();
    charges.sort_unstable();
    charges
}

/// Each question, with the charges that it holds back.
#[derive(Default)]
struct Questions(Vec<(Spanned<Doubt>, Vec<Charge>)>);

impl Questions {
    fn is_at(&self, span: Span) -> bool {
        self.0.iter().any(|(question, _)| question.span == span)
    }

    fn ask(&mut self, doubt: Doubt, span: Span, mut held: Vec<Charge>) {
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
    fn trace(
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
        let together = (guesses.len() > 1).then_some((near[0], guesses));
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

    fn put_to(self, verdict: &mut Verdict) {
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
