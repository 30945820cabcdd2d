//! Writing a game one change at a time, and what of it may be sent.

use super::Ruling;
use crate::Status;
use crate::mend::edit;
pub use crate::mend::edit::{Draft, Edit, EditError, Grid};

impl Ruling {
    /// The game as a draft to change. Unless it [`is_plain`](Self::is_plain), it is tidied first.
    ///
    /// # Errors
    ///
    /// If it cannot be tidied.
    pub fn draft(&self) -> Result<Draft, EditError> {
        edit::open(self.case())
    }

    /// Whether the text of its [`draft`](Self::draft) has every line of this one.
    pub fn is_plain(&self) -> bool {
        edit::as_written(self.case()).is_some()
    }

    /// Whether the game has surely ended, so that its fleets are no secret. A void or undecided one may be going on.
    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Finished | Status::Drawn)
    }

    /// A record that is safe to send to the opponent: the players, rules, seals, calls, sheets of shots and result.
    /// It has the fleets and keys only if the game [`is_over`](Self::is_over), and never a comment or a note.
    ///
    /// ```
    /// let record = "Rules: training\nFleet Ann: A1-B1, E4\nAnn: C3 miss # E4 is safe";
    /// let sent = morboy::check(record)?[0].to_share();
    /// assert!(sent.contains("C3 miss") && !sent.contains("E4"));
    /// # Ok::<(), morboy::ReadError>(())
    /// ```
    pub fn to_share(&self) -> String {
        edit::to_share(self.case(), self.is_over())
    }
}
