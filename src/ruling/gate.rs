//! The one gate before any charge: it stands only if it also stands with every guess taken as unknown.

use super::{sceptic, suspects};
use crate::record::{Basis, Guess, Note, Record, Span, Spanned};
use crate::referee::{Code, Doubt, Fault, Question, Standing, Verdict};

/// With this many charges on prose, a game is more likely misread than played so.
const MISREAD: usize = 3;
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
    if guesses.is_empty() && charges.len() < MISREAD {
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
    } else if let Some(first) = misread_from(record, verdict, &guesses) {
        questions.ask(Doubt::Misread, first, charges.clone());
    } else if !charges.is_empty() && !guesses.is_empty() {
        let standing = self::charges(&hear(&guesses));
        let held = charges
            .iter()
            .copied()
            .filter(|charge| standing.binary_search(charge).is_err());
        questions.trace(held.collect(), &guesses, |guess| {
            self::charges(&hear(&[guess]))
        });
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

/// Where the reader first guessed or failed, in a game with too many charges that rest on prose.
fn misread_from(record: &Record, verdict: &Verdict, guesses: &[Spanned<Guess>]) -> Option<Span> {
    let bases = || {
        verdict
            .faults
            .iter()
            .filter(|fault| fault.value.is_charge())
            .map(|fault| (fault.span, basis_of(record, verdict, &fault.value)))
    };
    let is_unreadable = |note: &&Spanned<Note>| matches!(note.value, Note::Unreadable(..));
    // A fleet in prose that is illegal and also fits no answers was hardly read right.
    let is_misfit = |(span, (_, fleet)): (Span, (Basis, Basis))| {
        fleet > Basis::Exact && record.fleets.0.iter().flatten().any(|own| own.span == span)
    };
    let has_failed = !guesses.is_empty()
        || bases().any(is_misfit)
        || record.notes.iter().any(|note| is_unreadable(&note));
    // Where nothing was guessed, only calls told among unknown words may have been misread.
    let rests_on_prose = |&(_, (call, fleet)): &(Span, (Basis, Basis))| {
        call > Basis::Exact || (has_failed || record.calls.is_empty()) && fleet > Basis::Exact
    };
    let mut on_prose = bases().filter(rests_on_prose);
    let (first, _) = on_prose.next()?;
    let is_guess_free = !has_failed && record.notes.is_empty();
    (on_prose.count() + 1 >= MISREAD && !is_guess_free).then_some(first)
}

/// That of the call that a charge is about, and that of the fleet which it is held to.
fn basis_of(record: &Record, verdict: &Verdict, fault: &Fault) -> (Basis, Basis) {
    let call = fault.call().and_then(|call| record.calls.get(call));
    let fleet = verdict
        .player_at_fault(fault)
        .and_then(|owner| record.fleets[owner].as_ref());
    let is_of_fleet = fault.is_of_layout() || matches!(fault, Fault::WrongAnswer(_));
    (
        call.map_or(Basis::Exact, |call| call.basis),
        fleet
            .filter(|_| is_of_fleet)
            .map_or(Basis::Exact, |fleet| fleet.basis),
    )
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

    /// Asks about each guess that alone excuses some charge, nearest first; what is left goes to the nearest.
    fn trace(
        &mut self,
        mut held: Vec<Charge>,
        guesses: &[Spanned<Guess>],
        charges_without: impl Fn(Spanned<Guess>) -> Vec<Charge>,
    ) {
        let Some(first) = held.iter().map(|&(_, span)| span).min() else {
            return;
        };
        let mut near = guesses.to_vec();
        near.sort_by_key(|guess| {
            (
                guess.span.start() > first.end(),
                guess.span.start().abs_diff(first.start()),
            )
        });
        for &guess in near.iter().take(MOST_TRIED) {
            let standing = if held.is_empty() {
                return;
            } else {
                charges_without(guess)
            };
            let excused: Vec<Charge> = held
                .extract_if(.., |charge| standing.binary_search(charge).is_err())
                .collect();
            if !excused.is_empty() {
                self.ask(Doubt::Reading(guess.value), guess.span, excused);
            }
        }
        if !held.is_empty() {
            self.ask(Doubt::Reading(near[0].value), near[0].span, held);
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
