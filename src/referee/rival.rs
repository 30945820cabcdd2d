//! Another way in which a record may be meant. Only what is found both ways is reported.

use rustc_hash::FxHashSet;

use super::code::{Code, Severity};
use super::fault::Fault;
use super::question::{Doubt, Question};
use super::verdict::Verdict;
use crate::record::{Record, Span, Spanned};

pub(crate) struct Rival {
    /// The record as it would be read.
    pub(crate) record: Record,
    /// What to ask, and where, to learn which is meant.
    pub(crate) question: Spanned<Doubt>,
}

/// A fault, as it is known again in another hearing.
pub(crate) type Place = (Code, Span);

pub(crate) fn place(fault: &Spanned<Fault>) -> Place {
    (fault.value.code(), fault.span)
}

/// A verdict that gives way to its likely rivals, one after another.
pub(crate) struct Contest<'h> {
    pub(crate) verdict: Verdict,
    as_written: FxHashSet<Place>,
    hear: &'h mut dyn FnMut(&Record) -> Verdict,
}

impl<'h> Contest<'h> {
    pub(crate) fn new(verdict: Verdict, hear: &'h mut dyn FnMut(&Record) -> Verdict) -> Self {
        Self {
            as_written: verdict.faults.iter().map(place).collect(),
            verdict,
            hear,
        }
    }

    /// The rival's verdict, and by how many charges it is the cleaner.
    pub(crate) fn hear(&mut self, rival: &Record) -> (Verdict, isize) {
        let heard = (self.hear)(rival);
        let left: FxHashSet<Place> = heard.placed_charges().map(place).collect();
        let own = self.verdict.placed_charges().map(place);
        let cleared = own.filter(|own| !left.contains(own)).count();
        // A house rule that only the rival would need explains nothing.
        let supposed = heard
            .faults
            .iter()
            .filter(|own| matches!(own.value, Fault::Question(_)));
        let supposed = supposed.filter(|own| !self.as_written.contains(&place(own)));
        let added = left.difference(&self.as_written).count() + 2 * supposed.count();
        (heard, cleared as isize - added as isize)
    }

    /// Hears the rival and, if it `is_likely`, asks its question in place of what it lacks. Gives its verdict then.
    pub(crate) fn weigh(
        &mut self,
        rival: &Rival,
        is_likely: impl FnOnce(&mut Verdict, isize) -> bool,
    ) -> Option<Verdict> {
        let (mut heard, gain) = self.hear(&rival.record);
        is_likely(&mut heard, gain).then_some(())?;
        let (shared, span) = (
            FxHashSet::from_iter(heard.faults.iter().map(place)),
            rival.question.span,
        );
        let is_held = |fault: &mut Spanned<Fault>| match fault.value {
            Fault::Question(_) => false,
            _ if fault.value.code() == Code::SkippedText => {
                fault.span.covers(span) || span.covers(fault.span)
            }
            _ => fault.value.severity() > Severity::Advice && !shared.contains(&place(fault)),
        };
        let held = self.verdict.faults.extract_if(.., is_held);
        let charges = held.filter(|fault| fault.value.is_charge());
        let would_be = Vec::from_iter(charges.map(|fault| fault.value.code()));
        self.verdict.standing = self.verdict.standing.or(heard.standing);
        self.ask(&rival.question, would_be);
        Some(heard)
    }

    /// One word draws one question, though it stand in the way of several charges or be unreadable too.
    fn ask(&mut self, doubt: &Spanned<Doubt>, would_be: Vec<Code>) {
        let mut faults = self.verdict.faults.iter_mut();
        let asked = faults.find(|own| own.span == doubt.span && own.value.code().is_unreadable());
        match asked.map(|own| &mut own.value) {
            Some(Fault::Question(asked)) if !matches!(doubt.value, Doubt::HouseRule(_)) => {
                asked.hold(would_be)
            }
            Some(Fault::Reading(_)) => {}
            _ => {
                let mut question = Question {
                    cause: doubt.value.clone(),
                    would_be: Vec::new(),
                };
                question.hold(would_be);
                (self.verdict).add(Spanned::new(Fault::Question(question), doubt.span));
            }
        }
    }
}
