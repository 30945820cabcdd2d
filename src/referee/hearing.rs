//! One pass over a record, taking all of it at its word.

use super::replay::{self, Replay};
use super::{Fault, Scope, Script, Standing, Verdict};
use super::{columns, decision, hints, layout, marks, numbering, seals, sheets};
use crate::game::Player;
use crate::record::{Note, PresetSource, Record, Score, Spanned, Unreadable};

pub(super) fn hear(record: &Record, script: &Script, hints: bool) -> Verdict {
    let reading =
        |note: &Spanned<Note>| Spanned::new(Fault::Reading(note.value.clone()), note.span);
    let mut faults: Vec<_> = record.notes.iter().map(reading).collect();
    if let PresetSource::Inferred(span) = record.preset_source {
        faults.push(Spanned::new(Fault::RulesAssumed, span));
    }
    faults.extend(columns::heading_fault(record));
    let scope = Scope::of(record);
    let is_illegal = Player::BOTH
        .map(|owner| layout::check(record, scope, owner, &mut faults))
        .contains(&true);
    let replay = replay::replay(record, script, scope, &mut faults);
    numbering::check(&record.numbers, &replay.moves, script, &mut faults);
    for shooter in Player::BOTH {
        marks::check(record, &replay, shooter, &mut faults);
        sheets::compare(record, shooter, &mut faults);
    }
    if hints && !is_illegal {
        hints::check(record, &replay.moves, &mut faults);
    }
    seals::check(record, &mut faults);
    let seen = |by: &Spanned<Player>| Spanned::new(Fault::FleetSeen { by: by.value }, by.span);
    faults.extend(record.sees_fleet.iter().map(seen));

    let standing = match decision::decided(record) {
        Some(decided) => decided,
        None if is_illegal && record.is_played() || !record.sees_fleet.is_empty() => Standing::Void,
        None => standing(record, scope, &replay),
    };
    faults.extend(match record.decisions.is_empty() {
        true => wrong_result(record, standing),
        false => decision::contradiction(record),
    });
    faults.sort_by_key(|fault| fault.span.start());
    Verdict {
        standing,
        moves: replay.moves,
        faults,
    }
}

fn standing(record: &Record, scope: Scope, replay: &Replay<'_>) -> Standing {
    let table = &replay.table;
    let may_have_won = |player: Player| table.waters[player.other()].may_be_destroyed();
    let named = record.winners.first().map(|named| named.value);
    let by_play = match (scope, table.end, named) {
        _ if let Some(score) = record.score => return of_score(score),
        (Scope::Sheets, ..) => sheets::standing(record),
        (Scope::Result, _, Some(winner)) if record.resigns.is_none() => Standing::won(winner),
        (_, Some((winner, _)), _) if !may_have_won(winner.other()) => Standing::won(winner),
        (_, Some(_), _) => Standing::Undecided,
        // The record's own result tells what its lost line held.
        (_, _, Some(winner))
            if table.has_lost_calls && may_have_won(winner) && !may_have_won(winner.other()) =>
        {
            Standing::won(winner)
        }
        (Scope::OwnList(shooter), _, Some(winner)) if winner != shooter => Standing::Undecided,
        _ if Player::BOTH.into_iter().any(may_have_won) => Standing::Undecided,
        (Scope::OwnList(_), ..) => Standing::Unfinished { next: None },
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

fn of_score(score: Score) -> Standing {
    match score {
        Score::Won(winner) => Standing::won(winner),
        Score::Drawn => Standing::Drawn,
        Score::Void | Score::NoGame => Standing::Void,
        Score::Unplayed => Standing::Unfinished {
            next: Some(Player::One),
        },
        Score::Unread => Standing::Undecided,
    }
}

fn wrong_result(record: &Record, standing: Standing) -> Option<Spanned<Fault>> {
    let named = record.winners.iter().find(|named| match standing {
        Standing::Won { winner, .. } => winner != named.value,
        Standing::Unfinished { .. } => !record.notes.iter().any(may_hide_shots),
        Standing::Drawn | Standing::Void | Standing::Undecided => false,
    })?;
    let fault = Fault::WrongResult { named: named.value };
    Some(Spanned::new(fault, named.span))
}

/// Cells that were taken for ships, and then fitted no fleet.
fn may_hide_shots(note: &Spanned<Note>) -> bool {
    matches!(
        note.value,
        Note::Unreadable(Unreadable::NoOwner | Unreadable::Contradiction(_), _)
    )
}
