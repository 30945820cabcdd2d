//! Writing a game one change at a time, and what of it may be sent.

use super::Ruling;
use crate::mend::edit;
pub use crate::mend::edit::{Draft, Edit, EditError, Grid};
use crate::{Choice, Player, Status};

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

    /// A draft of what was read, in which a fleet or a sheet that could not be is left to be entered.
    /// It has none of the talk, and is `Unchecked` if anything else is in doubt.
    pub fn draft_as_read(&self) -> Draft {
        edit::as_read(self.case())
    }

    /// The edits by which the person in charge gives the game to the first player or the second, or calls it a draw.
    pub fn decisions(&self) -> [Choice; 3] {
        edit::decisions(self.case())
    }

    /// Whether the game has surely ended, so that its fleets are no secret.
    /// One that is void, undecided, open to a question, or to be replayed against a hidden fleet may be going on.
    pub fn is_over(&self) -> bool {
        let are_shown = Player::BOTH.iter().all(|&own| self.fleet(own).is_some());
        matches!(self.status(), Status::Finished | Status::Drawn)
            && (are_shown || self.stands() != Some(false))
            && !self.findings().iter().any(|own| own.kind().is_question())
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
