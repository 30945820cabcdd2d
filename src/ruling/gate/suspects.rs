//! The readings that a charge itself puts in doubt, though the reader was sure of them.

use super::misread::faults;
use super::{Guesses, MOST_TRIED, Review};
use crate::game::{Player, layout_faults};
use crate::record::{Aside, Basis, Call, Guess, Likeness, Reply, Span, Spanned, Spare};
use crate::referee::Fault;

fn guessed(call: &Call) -> Spanned<Guess> {
    Spanned::new(Guess::Call, call.aim.span)
}

impl Review<'_> {
    pub(super) fn suspects(&self) -> Guesses {
        let Some(first) = self.charges().map(|charge| charge.span).min() else {
            return Vec::new();
        };
        let mut suspects = self.lost_calls(first);
        suspects.extend(
            self.charges()
                .take(MOST_TRIED)
                .filter_map(|own| self.mended_answer(own)),
        );
        suspects.extend(self.misread_call().into_iter().chain(self.example()));
        suspects.extend(self.summing_up().unwrap_or_default());
        suspects.extend(
            Player::BOTH
                .into_iter()
                .filter_map(|own| self.torn_fleet(own)),
        );
        suspects
    }

    /// A call beside skipped words that several charges hang on, where one true fault draws one.
    fn misread_call(&self) -> Option<Spanned<Guess>> {
        let (calls, notes) = (&self.record.calls, &self.record.notes);
        let first = self.charges().find_map(|charge| charge.value.call());
        let first = first.filter(|_| self.has_faults_in_prose())?;
        let [from, to] =
            [first.saturating_sub(2), first + 1].map(|at| Some(calls.get(at)?.aim.span));
        notes
            .iter()
            .find(|note| Some(note.span) > from && to.is_none_or(|to| note.span < to))?;
        let mut near = calls
            .get(first.saturating_sub(1)..=first)?
            .iter()
            .rev()
            .map(guessed);
        near.find(|&guess| faults(&self.hear_without(&[guess])) + 1 < faults(self.verdict))
    }

    /// A call in prose that stands alone over the fleets: «пишем так: Лена В4 мимо».
    fn example(&self) -> Option<Spanned<Guess>> {
        let fleet = self
            .record
            .fleets
            .0
            .iter()
            .flatten()
            .map(|own| own.span)
            .min()?;
        let [first, second, _] = self.record.calls.first_chunk()?;
        let is_apart = first.aim.span < fleet && fleet < second.aim.span;
        (is_apart && first.basis == Basis::Read).then(|| guessed(first))
    }

    /// The calls after the end, if they only tell of the game again.
    fn summing_up(&self) -> Option<Guesses> {
        let (played, after) = self.charges().find_map(|charge| match charge.value {
            Fault::ShotAfterEnd { call, .. } => self.record.calls.split_at_checked(call),
            _ => None,
        })?;
        let opening = |calls: &[Call]| Some(calls.first_chunk::<4>()?.map(|call| call.aim.value));
        let is_told_twice = opening(after).is_some() && opening(after) == opening(played);
        let first = after.first()?.aim.value;
        let is_apart =
            played.iter().any(|call| call.aim.value == first) || played.iter().all(Call::is_plain);
        let is_told = |call: &&Call| {
            is_told_twice || call.basis == Basis::Read || call.reply == Reply::Unreadable
        };
        is_apart.then(|| after.iter().filter(is_told).map(guessed).collect())
    }

    /// An illegal fleet, if what it lacks may be among the words that were passed over.
    fn torn_fleet(&self, owner: Player) -> Option<Spanned<Guess>> {
        let (record, fleet) = (self.record, self.record.fleets[owner].as_ref()?);
        let is_charged = |is_of_kind: fn(&Fault) -> bool| {
            let mut own = self.verdict.charges().filter(|fault| is_of_kind(fault));
            own.any(|fault| self.verdict.player_at_fault(fault) == Some(owner))
        };
        // A question about a house rule may stand in place of the charge.
        let is_illegal = is_charged(Fault::is_of_layout)
            || !fleet.is_partial && !layout_faults(&fleet.layout(), &record.rules).is_empty();
        let others = record.fleets.0.iter().flatten().map(|other| other.span);
        let facts = others.chain(record.calls.iter().map(|call| call.aim.span));
        let next = facts.filter(|&span| span > fleet.span).min();
        let is_under =
            |span: Span| span.end() > fleet.span.start() && next.is_none_or(|next| span < next);
        let is_prose = fleet.basis == Basis::Read;
        let is_left_over = |own: &Spanned<Guess>| {
            matches!(own.value, Guess::Unplaced { .. }) && (is_prose || is_under(own.span))
        };
        let may_be_ship = |own: &Spanned<Spare>| match own.value.likeness {
            Likeness::Remark => is_prose && is_under(own.span),
            likeness => !likeness.amends() && is_under(own.span),
        };
        // In a grid's row that is not known for one, a `#` begins a comment.
        let is_unread = |own: &Spanned<Aside>| {
            (own.value == Aside::Prose || fleet.is_drawn) && is_under(own.span)
        };
        // One who breaks the rules of the layout still answers by it.
        let fits_no_answers = is_charged(|fault| matches!(fault, Fault::WrongAnswer(_)));
        let is_torn = record.guesses.iter().any(is_left_over)
            || record.spares.iter().any(may_be_ship)
            || fits_no_answers && (is_prose || record.asides.iter().any(is_unread));
        (is_illegal && is_torn).then_some(Spanned::new(Guess::Fleet, fleet.span))
    }
}
