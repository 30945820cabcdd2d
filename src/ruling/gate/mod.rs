//! The one gate before any charge: it stands only if it also stands with every guess taken as unknown.

mod misread;
mod questions;
mod sceptic;
mod suspects;
mod talk;

use questions::{Questions, charges};

use crate::record::{Call, Guess, Record, Spanned};
use crate::referee::{Doubt, Fault, Standing, Verdict};

/// How many guesses, or pieces of talk, are tried one by one.
const MOST_TRIED: usize = 12;
/// More calls than a real game has; the bound keeps a hostile one linear.
const MOST_CALLS: usize = 400;

type Guesses = Vec<Spanned<Guess>>;

/// A verdict, with all that it takes to hear its record again, read another way.
struct Review<'a> {
    text: &'a str,
    record: &'a Record,
    verdict: &'a Verdict,
    judge: &'a dyn Fn(&Record) -> Verdict,
}

/// Turns what does not stand into questions. `judge` hears a copy of the record.
pub(super) fn pass(
    text: &str,
    record: &Record,
    verdict: &mut Verdict,
    judge: &dyn Fn(&Record) -> Verdict,
) {
    let review = Review {
        text,
        record,
        verdict,
        judge,
    };
    let mut guesses = record.all_guesses();
    let is_clear =
        guesses.is_empty() && record.spares.is_empty() && review.charges().next().is_none();
    if is_clear || verdict.moves.len() < record.calls.len() {
        return;
    }
    guesses.extend(review.suspects());
    guesses.sort_by_key(|guess| guess.span);
    guesses.dedup();
    let (mut questions, mut standing) = review.question_charges(&guesses);
    let is_unasked = questions.is_empty();
    if standing != Standing::Void
        && let Some(guess) = review
            .deciding_guess(&guesses, standing, is_unasked)
            .or_else(|| is_unasked.then(|| review.missed_play())?)
    {
        questions.ask(Doubt::Reading(guess.value), guess.span, Vec::new());
        standing = Standing::Undecided;
    }
    verdict.standing = standing;
    questions.put_to(verdict);
}

fn placed_charges(verdict: &Verdict) -> impl Iterator<Item = &Spanned<Fault>> {
    let faults = verdict.faults.iter();
    faults.filter(|fault| fault.value.is_charge())
}

impl Review<'_> {
    fn charges(&self) -> impl Iterator<Item = &Spanned<Fault>> {
        placed_charges(self.verdict)
    }

    fn call_of(&self, charge: &Spanned<Fault>) -> Option<&Call> {
        self.record.calls.get(charge.value.call()?)
    }

    fn hear_without(&self, guesses: &[Spanned<Guess>]) -> Verdict {
        (self.judge)(&sceptic::without(self.record, guesses))
    }

    /// With them, how the game stands until they are answered.
    fn question_charges(&self, guesses: &[Spanned<Guess>]) -> (Questions, Standing) {
        let (mut questions, all) = (Questions::default(), charges(self.verdict));
        let doubts_all = |guess: &&Spanned<Guess>| {
            guess.value == Guess::Coordinates
                || guess.value == Guess::UnknownRule && !all.is_empty()
        };
        let whole = match guesses.iter().find(doubts_all) {
            Some(guess) => Some((Doubt::Reading(guess.value), guess.span)),
            None => self
                .misread_from(guesses)
                .map(|first| (Doubt::Misread, first)),
        };
        if let Some((doubt, span)) = whole {
            questions.ask(doubt, span, all);
            return (questions, Standing::Undecided);
        }
        questions.trace(all, guesses, |own| charges(&self.hear_without(own)));
        let mut asked = guesses.to_vec();
        asked.retain(|guess| questions.is_at(guess.span));
        let standing = match asked.is_empty() {
            true => self.verdict.standing,
            false => self.verdict.standing.or(self.hear_without(&asked).standing),
        };
        (questions, standing)
    }

    /// No winner is announced above words that could change it.
    fn deciding_guess(
        &self,
        guesses: &[Spanned<Guess>],
        standing: Standing,
        is_unasked: bool,
    ) -> Option<Spanned<Guess>> {
        let mut weighty = guesses.to_vec();
        weighty.retain(|guess| sceptic::may_decide(self.record, self.verdict, guess));
        let is_blank = |own: &Spanned<Guess>| {
            matches!(
                own.value,
                Guess::Unplaced {
                    cell: None,
                    answer: None
                }
            )
        };
        let is_open = standing != Standing::Undecided || is_unasked && weighty.iter().any(is_blank);
        let changes = |own: &[Spanned<Guess>]| {
            standing.or(self.hear_without(own).standing) == Standing::Undecided
        };
        let is_in_doubt = is_open
            && (sceptic::is_mostly_unplaced(self.record, guesses)
                || !weighty.is_empty() && changes(&weighty));
        let mut tried = is_in_doubt.then(|| weighty.iter().take(MOST_TRIED))?;
        let alone = tried.find(|&&guess| changes(&[guess]));
        alone.or(weighty.first()).or(guesses.first()).copied()
    }
}
