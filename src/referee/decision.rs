//! The word of the person in charge, which outranks the play.

use super::{Fault, Standing};
use crate::record::{Decision, Note, Record, Spanned, Unreadable};

/// How the game stands by it. While a decision cannot be read, or two differ, nobody has won.
pub(crate) fn decided(record: &Record) -> Option<Standing> {
    let each = record.decisions.iter().map(|own| match own.value {
        Decision::For(winner) => Standing::won(winner),
        Decision::Draw => Standing::Drawn,
        Decision::Unreadable => Standing::Undecided,
    });
    each.reduce(Standing::or)
}

/// The first decision that differs from an earlier one.
pub(super) fn contradiction(record: &Record) -> Option<Spanned<Fault>> {
    let mut read = (record.decisions.iter()).filter(|own| own.value != Decision::Unreadable);
    let first = read.next()?;
    let other = read.find(|own| own.value != first.value)?;
    let note = Note::unreadable(Unreadable::Contradiction(first.span));
    Some(Spanned::new(Fault::Reading(note), other.span))
}
