//! The order in which a record's calls were truly made.

use super::Slip;

/// The calls as written, unless slips of the copyist are undone.
#[derive(Default)]
pub(crate) struct Script {
    /// Empty for the written order.
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A call, by its index in the record.
    Call(usize),
    /// A call that is only written a second time.
    Copy(usize),
    /// Up to this many calls that the record has lost.
    Lost(usize),
}

impl Script {
    /// The slips are in the order of the text.
    pub(super) fn undoing<'s>(slips: impl IntoIterator<Item = &'s Slip>, calls: usize) -> Self {
        let (mut steps, mut next) = (Vec::new(), 0);
        for slip in slips {
            let span = slip.calls();
            steps.extend((next..span.start).map(Step::Call));
            match slip {
                Slip::Lost { at_most, .. } => steps.push(Step::Lost(*at_most)),
                Slip::Doubled(copies) => steps.extend(copies.clone().map(Step::Copy)),
                Slip::Swapped { upper, lower } => {
                    steps.extend(lower.clone().chain(upper.clone()).map(Step::Call));
                }
            }
            next = span.end;
        }
        if !steps.is_empty() {
            steps.extend((next..calls).map(Step::Call));
        }
        Self { steps }
    }

    /// The steps of a log of this many calls, after the first `done`.
    pub(crate) fn steps(&self, calls: usize, done: usize) -> impl Iterator<Item = Step> {
        let count = if self.steps.is_empty() {
            calls
        } else {
            self.steps.len()
        };
        (done..count).map(|at| self.steps.get(at).copied().unwrap_or(Step::Call(at)))
    }
}
