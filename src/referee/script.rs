//! The order in which a record's calls were truly made.

use std::ops::Range;

/// Calls are named by their indexes in the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// The numbers skip before this call.
    Lost { before: usize, at_most: usize },
    /// These calls repeat those from `original` on, and so do their lines' numbers, up to `last_number`.
    Doubled {
        calls: Range<usize>,
        original: usize,
        last_number: u32,
    },
    /// The lower line's calls came first.
    Swapped {
        upper: Range<usize>,
        lower: Range<usize>,
    },
}

impl Slip {
    pub(super) fn calls(&self) -> Range<usize> {
        match self {
            Self::Lost { before, .. } => *before..*before,
            Self::Doubled { calls, .. } => calls.clone(),
            Self::Swapped { upper, lower } => upper.start..lower.end,
        }
    }
}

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
    Copy(Copied),
    /// Up to this many calls that the record has lost.
    Lost(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Copied {
    pub(super) call: usize,
    pub(super) original: usize,
}

impl Script {
    /// The slips must not overlap.
    pub(super) fn undoing<'s>(slips: impl IntoIterator<Item = &'s Slip>, calls: usize) -> Self {
        let mut slips = Vec::from_iter(slips);
        slips.sort_by_key(|slip| (slip.calls().start, slip.calls().end));
        let (mut steps, mut next) = (Vec::new(), 0);
        for slip in slips {
            let span = slip.calls();
            steps.extend((next..span.start).map(Step::Call));
            match slip {
                Slip::Lost { at_most, .. } => steps.push(Step::Lost(*at_most)),
                Slip::Doubled { original, .. } => {
                    let pairs = span.clone().zip(*original..);
                    steps.extend(
                        pairs.map(|(call, original)| Step::Copy(Copied { call, original })),
                    );
                }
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

    /// The calls that are only written a second time, sorted.
    pub(super) fn copies(&self) -> Vec<usize> {
        let copy = |step: &Step| match step {
            Step::Copy(copy) => Some(copy.call),
            Step::Call(_) | Step::Lost(_) => None,
        };
        self.steps.iter().filter_map(copy).collect()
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
