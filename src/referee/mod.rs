//! From a [`Record`] to a [`Verdict`]. Nothing here words a sentence or touches a file.

mod answers;
mod chart;
mod code;
mod columns;
mod fault;
mod hints;
mod layout;
mod loose_ends;
mod marks;
mod numbering;
mod question;
mod replay;
mod verdict;
mod waters;

pub(crate) use code::codes;
pub use code::{Code, Severity};
pub(crate) use fault::{AnswerError, Fault, MarkError, Proof, Reading, WrongAnswer};
pub(crate) use numbering::renumber;
pub(crate) use question::{Doubt, Place, PlainLine, Question};
use replay::Replay;
pub use verdict::Status;
pub(crate) use verdict::{Move, Outcome, Standing, Verdict};

use crate::game::Player;
use crate::record::{Note, PresetSource, Record, Spanned, Unreadable};

/// Judges a game. With `hints`, wasted shots are pointed out too.
pub(crate) fn judge(record: &Record, hints: bool) -> Verdict {
    let reading =
        |note: &Spanned<Note>| Spanned::new(Fault::Reading(note.value.clone()), note.span);
    if let Some(limit) = record
        .notes
        .iter()
        .find(|note| matches!(note.value, Note::Limit(_)))
    {
        return Verdict {
            standing: Standing::Undecided,
            moves: Vec::new(),
            faults: vec![reading(limit)],
        };
    }
    let mut faults: Vec<_> = record.notes.iter().map(reading).collect();
    if let PresetSource::Inferred(span) = record.preset_source {
        faults.push(Spanned::new(Fault::RulesAssumed, span));
    }
    faults.extend(columns::heading_fault(record));
    let is_illegal = Player::BOTH
        .map(|owner| layout::check(record, owner, &mut faults))
        .contains(&true);
    let replay = replay::replay(record, &mut faults);
    numbering::check(&record.numbers, &replay.moves, &mut faults);
    for shooter in Player::BOTH {
        marks::check(record, &replay, shooter, &mut faults);
    }
    if hints && !is_illegal {
        hints::check(record, &replay.moves, &mut faults);
    }
    let standing = standing(record, &replay, is_illegal);
    let is_wrong = |named: &&Spanned<Player>| match standing {
        Standing::Won { winner, .. } => winner != named.value,
        Standing::Unfinished { .. } => !record.notes.iter().any(may_hide_shots),
        Standing::Void | Standing::Undecided => false,
    };
    let wrong_result = record.winners.iter().find(is_wrong);
    faults.extend(
        wrong_result
            .map(|named| Spanned::new(Fault::WrongResult { named: named.value }, named.span)),
    );
    faults.sort_by_key(|fault| fault.span.start());
    let mut verdict = Verdict {
        standing,
        moves: replay.moves,
        faults,
    };
    loose_ends::excuse(record, &mut verdict);
    verdict
}

/// Cells that were taken for ships, and then fitted no fleet.
fn may_hide_shots(note: &Spanned<Note>) -> bool {
    matches!(
        note.value,
        Note::Unreadable(Unreadable::NoOwner | Unreadable::Contradiction(_), _)
    )
}

fn standing(record: &Record, replay: &Replay<'_>, is_illegal: bool) -> Standing {
    let table = &replay.table;
    let has_marks = record
        .marks
        .0
        .iter()
        .flatten()
        .any(|marks| marks.crosses.len() + marks.dots.len() > 0 || marks.is_partial);
    if is_illegal && (has_marks || !record.calls.is_empty()) {
        return Standing::Void;
    }
    let may_have_won = |player: Player| table.waters[player.other()].may_be_destroyed();
    let by_play = match table.end {
        _ if record.calls.is_empty() && has_marks => marks::standing(record),

        Some((winner, _)) if !may_have_won(winner.other()) => Standing::Won {
            winner,
            by_resignation: false,
        },
        _ if Player::BOTH.into_iter().any(may_have_won) || table.end.is_some() => {
            Standing::Undecided
        }
        _ => Standing::Unfinished { next: table.turn },
    };
    match (by_play, record.resigns) {
        (Standing::Unfinished { .. } | Standing::Undecided, Some(resigns)) => Standing::Won {
            winner: resigns.value.other(),
            by_resignation: true,
        },
        _ => by_play,
    }
}
