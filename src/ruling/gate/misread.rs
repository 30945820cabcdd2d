//! Tells a game that was misread as a whole from one that was played badly.

use super::{MOST_CALLS, Review};
use crate::game::{Answer, Player};
use crate::record::words::fold;
use crate::record::{Aside, Basis, Call, Guess, Record, Span, Spanned};
use crate::referee::{Code, Fault, Verdict};

/// With this many charges on prose, a game is more likely misread than played so.
const TOO_MANY: usize = 3;

/// How many faults are charged. Play past the end, and a wrong result, may only follow from another.
pub(super) fn faults(verdict: &Verdict) -> usize {
    let follows = |fault: &Fault| matches!(fault.code(), Code::ShotAfterEnd | Code::WrongResult);
    verdict.charges().filter(|fault| !follows(fault)).count()
}

impl Review<'_> {
    /// The first charge of a game that was hardly read right.
    pub(super) fn misread_from(&self, guesses: &[Spanned<Guess>]) -> Option<Span> {
        let first = self.charges().next()?.span;
        self.too_many_charges(guesses)
            .or_else(|| self.private_word())
            .or_else(|| self.fits_another_way().then_some(first))
    }

    /// Whether several calls are charged, not all of them on plain lines.
    pub(super) fn has_faults_in_prose(&self) -> bool {
        let mut calls = self.charges().filter_map(|charge| self.call_of(charge));
        faults(self.verdict) > 1 && !calls.all(Call::is_plain)
    }

    /// The first of too many charges that rest on prose, in a game where the reader guessed or failed.
    fn too_many_charges(&self, guesses: &[Spanned<Guess>]) -> Option<Span> {
        let Record {
            fleets,
            notes,
            calls,
            ..
        } = self.record;
        let prose_fleet = |fault: &Fault| {
            let is_of_fleet = fault.is_of_layout() || matches!(fault, Fault::WrongAnswer(_));
            let fleet = fleets[self.verdict.player_at_fault(fault)?].as_ref()?;
            (is_of_fleet && fleet.basis > Basis::Exact).then_some(fleet.span)
        };
        let has_failed = !guesses.is_empty()
            || self
                .charges()
                .any(|own| prose_fleet(&own.value) == Some(own.span))
            || notes.iter().any(|note| note.value.is_unreadable());
        // Where nothing was guessed, only calls told in prose may have been misread.
        let is_prose = |call: &Call| call.basis > Basis::Exact || has_failed && !call.is_plain();
        let rests_on_prose = |charge: &&Spanned<Fault>| {
            self.call_of(charge).is_some_and(is_prose)
                || (has_failed || calls.is_empty()) && prose_fleet(&charge.value).is_some()
        };
        let on_prose = || self.charges().filter(rests_on_prose);
        let (first, count) = (on_prose().next()?, on_prose().count());
        let is_every_other = count > TOO_MANY && count * 2 >= calls.len();
        (count >= TOO_MANY && (has_failed || !notes.is_empty() || is_every_other))
            .then_some(first.span)
    }

    /// An answer word that the record speaks of, and that is wrong every time: «м — метко».
    fn private_word(&self) -> Option<Span> {
        let calls = &self.record.calls;
        let word_of = |call: &Call| Some(fold(call.reply.span()?.of(self.text)));
        let wrong = || {
            self.charges()
                .filter(|own| matches!(own.value, Fault::WrongAnswer(_)))
        };
        let first = wrong().next()?;
        let word = word_of(self.call_of(first)?)?;
        let speaks_of_it = |own: &Spanned<Aside>| {
            let line = fold(own.span.of(self.text));
            line.split(|c: char| !c.is_alphabetic())
                .any(|own| own == word)
        };
        let mut above = self
            .record
            .asides
            .iter()
            .take_while(|own| own.span.end() < calls[0].aim.span.start());
        above.find(|own| speaks_of_it(own))?;
        let has_it = |call: &&Call| word_of(call).as_ref() == Some(&word);
        let times = calls.iter().take(MOST_CALLS).filter(has_it).count();
        let charged = wrong().filter_map(|own| self.call_of(own));
        (times > 1 && charged.filter(has_it).count() == times).then_some(first.span)
    }

    fn fits_another_way(&self) -> bool {
        let (record, count) = (self.record, faults(self.verdict));
        let answers = record.calls.iter().filter_map(|call| call.reply.answer());
        // Misses alone fit almost anything, so plain lines are doubted only on the evidence of hits.
        let most_left = match self.has_faults_in_prose() {
            true => count - 2,
            false
                if count >= TOO_MANY && answers.filter(|&own| Answer::strikes(own)).count() > 1 =>
            {
                0
            }
            false => return false,
        };
        let readings: [fn(&mut Record); 3] = [
            put_last_first,
            |copy| give_by_turns(copy, Player::One),
            |copy| give_by_turns(copy, Player::Two),
        ];
        // Where every line is plain, the names stand, and `dispute` may find that the fleets are swapped.
        let is_plain = !record.asides.iter().any(|own| own.value == Aside::Prose)
            && record.calls.iter().all(Call::is_plain);
        readings
            .into_iter()
            .take(if is_plain { 1 } else { 3 })
            .any(|read| {
                let mut copy = record.clone();
                read(&mut copy);
                faults(&(self.judge)(&copy)) <= most_left
            })
    }
}

/// The names beside the calls may be those of who answers, or of who goes next.
fn give_by_turns(record: &mut Record, first: Player) {
    record.calls.iter_mut().for_each(|call| call.shooter = None);
    record.first = Some(Spanned::new(first, record.opening));
}

fn put_last_first(record: &mut Record) {
    record.calls.reverse();
    record.numbers.clear();
}
