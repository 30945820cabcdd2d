//! A limit on work that does not depend on the clock.

/// The steps still allowed.
#[derive(Debug)]
pub(super) struct Budget(u64);

/// The work was cut short, so nothing has been proved.
#[derive(Clone, Copy, Debug)]
pub(super) struct OutOfBudget;

impl Budget {
    pub(super) fn new(steps: u64) -> Self {
        Self(steps)
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), OutOfBudget> {
        let left = self.0.checked_sub(steps as u64);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(OutOfBudget)
    }

    /// Runs `work` on a part of what is left, so that one hard question cannot starve the rest.
    pub(super) fn lend<T>(&mut self, at_most: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self((self.0 / 4).min(at_most as u64));
        self.0 -= loan.0;
        let result = work(&mut loan);
        self.0 += loan.0;
        result
    }
}
