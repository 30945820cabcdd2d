//! From a [`Record`] to a [`Verdict`]. Nothing here words a sentence or touches a file.
//!
//! A record is first heard as it is written. Only if that leaves a charge or a break in the numbering
//! is it heard again: with slips of the copyist undone, then under rules that both players seem to share.

mod answers;
mod chart;
mod code;
mod columns;
mod decision;
mod doubled;
mod fault;
mod hearing;
mod hints;
mod house_rules;
mod layout;
mod marks;
mod numbering;
mod particulars;
mod question;
mod replay;
mod rival;
mod scope;
mod script;
mod seals;
mod sheets;
mod slips;
mod table;
mod typo;
mod verdict;
mod volley;
mod waters;

pub(crate) use code::codes;
pub use code::{Code, Severity};
pub(crate) use decision::decided;
pub(crate) use fault::Fault;
pub(crate) use house_rules::boards;
pub(crate) use numbering::renumber;
pub(crate) use particulars::{AnswerError, Candidate, MarkError, Proof, SealGap, WrongAnswer};
pub(crate) use question::{Doubt, Question, Scrap, Topic};
pub(crate) use rival::{Contest, Place, Rival, place};
pub(crate) use scope::Scope;
pub(crate) use script::{Script, Slip, Step};
pub(crate) use seals::seals;
pub(crate) use sheets::deciding_cells;
pub use verdict::Status;
pub(crate) use verdict::{Move, Outcome, Standing, Verdict};

use crate::record::{Note, Record, Spanned};

/// Judges a game. With `hints`, wasted shots are pointed out too.
pub(crate) fn judge(record: &Record, hints: bool) -> Verdict {
    judge_with(record, hints, &mut |_, _, _| {})
}

/// The same, where `examine` adds its own faults to each hearing, so that they too can be excused.
pub(crate) fn judge_with(
    record: &Record,
    hints: bool,
    examine: &mut dyn FnMut(&Record, &Script, &mut Verdict),
) -> Verdict {
    let mut notes = record.notes.iter();
    if let Some(limit) = notes.find(|note| matches!(note.value, Note::Limit(_))) {
        let fault = Fault::Reading(limit.value.clone());
        return Verdict {
            standing: Standing::Undecided,
            moves: Vec::new(),
            faults: vec![Spanned::new(fault, limit.span)],
        };
    }
    let mut hear = |record: &Record, script: &Script| {
        let mut verdict = hearing::hear(record, script, hints);
        examine(record, script, &mut verdict);
        verdict
    };
    house_rules::allow_for(record, &mut |record| {
        typo::allow_for(record, &mut |record| {
            slips::allow_for(record, &mut |script| hear(record, script))
        })
    })
}
