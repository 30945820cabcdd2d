//! Goes through the calls in order, and tells who makes those that have no name.

use super::table::{Table, is_blank};
use super::{Fault, Move, Scope, Script, Step};
use crate::game::Player;
use crate::record::{Call, Note, Record, Spanned, Unreadable};

/// How many calls are tried out to tell who makes them; the bound keeps a hostile log linear.
const LOOKAHEAD: usize = 200;

/// By how many faults one player must fit better, after a lost line, for the answers to have settled the turn.
const CLEAR_LEAD: usize = 3;

pub(super) struct Replay<'r> {
    pub(super) table: Table<'r>,
    pub(super) moves: Vec<Move>,
}

/// Who is taken to make a run of unnamed calls, where the record does not tell.
struct Choice {
    shooter: Player,
    is_sure: bool,
    /// The calls that are at fault whoever made them, sorted.
    wrong: Vec<usize>,
    /// The step at which it stops holding.
    until: usize,
}

pub(super) fn replay<'r>(
    record: &'r Record,
    script: &Script,
    scope: Scope,
    faults: &mut Vec<Spanned<Fault>>,
) -> Replay<'r> {
    let calls = &record.calls;
    let mut table = Table::new(record, scope);
    if let (Scope::OwnList(shooter), Some(first)) = (scope, calls.first()) {
        let span = first.shooter.map_or(first.aim.span, |name| name.span);
        faults.push(Spanned::new(Fault::OneSidedLog { shooter }, span));
    }
    let mut seating = Seating::new(record, script);
    let mut moves: Vec<Move> = Vec::with_capacity(calls.len());
    for (at, step) in script.steps(calls.len(), 0).enumerate() {
        let (index, played) = match step {
            Step::Call(index) => match calls[index].shooter {
                Some(named) => {
                    seating.choice = None;
                    // Written in place, the commonest move is not copied.
                    if index == moves.len()
                        && let Some(miss) = table.play_plain_miss(index, named.value)
                    {
                        moves.push(miss);
                        continue;
                    }
                    (index, table.play(index, named.value, faults))
                }
                None => (index, seating.play(&mut table, at, index, faults)),
            },
            Step::Copy(copy) => (copy.call, table.copy(copy.call, moves.get(copy.original))),
            Step::Lost(at_most) => {
                let next = match script.steps(calls.len(), at + 1).next() {
                    Some(Step::Call(index)) => calls[index].shooter,
                    _ => None,
                };
                table.lose(at_most, next.map(|named| named.value));
                continue;
            }
        };
        // Swapped lines are played out of order, and the moves keep the record's.
        match moves.get_mut(index) {
            Some(place) => *place = played,
            None => moves.resize(index + 1, played),
        }
    }
    Replay { table, moves }
}

/// Gives the unnamed calls their shooters.
struct Seating<'a> {
    calls: &'a [Call],
    script: &'a Script,
    has_unknown_name: bool,
    /// Later calls are named, and tell better who began than the order of the names does.
    is_start_in_doubt: bool,
    choice: Option<Choice>,
}

impl<'a> Seating<'a> {
    fn new(record: &'a Record, script: &'a Script) -> Self {
        let is_unknown_name =
            |note: &Spanned<Note>| matches!(note.value, Note::Unreadable(Unreadable::Name, _));
        let mut early = record.calls.iter().take(LOOKAHEAD);
        Self {
            calls: &record.calls,
            script,
            has_unknown_name: record.notes.iter().any(is_unknown_name),
            is_start_in_doubt: record.first.is_none() && early.any(|call| call.shooter.is_some()),
            choice: None,
        }
    }

    /// Plays the unnamed call at step `at`.
    fn play(
        &mut self,
        table: &mut Table<'_>,
        at: usize,
        index: usize,
        faults: &mut Vec<Spanned<Fault>>,
    ) -> Move {
        self.choice.take_if(|choice| at >= choice.until);
        let is_in_doubt = table.spoken_turn.is_none()
            || self.has_unknown_name && self.choice.is_none()
            || at == 0 && self.is_start_in_doubt;
        let mut shooter = table.spoken_turn.unwrap_or(Player::One);
        if is_in_doubt && table.end.is_none() && !is_blank(&self.calls[index]) {
            shooter = self.choice.insert(self.choose(table, at)).shooter;
        }
        let Some(choice) = &self.choice else {
            return table.play(index, shooter, faults);
        };
        let before = faults.len();
        let played = match choice.is_sure {
            true => table.play(index, shooter, faults),
            false => table.play_for_either(index, shooter, faults),
        };
        if choice.wrong.binary_search(&index).is_err() {
            let excused = faults.extract_if(before.., |fault| fault.value.is_accusation());
            excused.for_each(drop);
        }
        played
    }

    /// Tries both players, and takes the one who is less at fault.
    fn choose(&self, table: &Table<'_>, start: usize) -> Choice {
        let likelier = table.spoken_turn.unwrap_or(Player::One);
        let [own, rival] =
            [likelier, likelier.other()].map(|first| self.try_out(table, start, first));
        let lead = own.wrong.len().abs_diff(rival.wrong.len());
        let (mut best, worse) = match rival.wrong.len() < own.wrong.len() {
            true => (rival, own),
            false => (own, rival),
        };
        if !table.has_lost_calls || lead < CLEAR_LEAD {
            best.wrong
                .retain(|call| worse.wrong.binary_search(call).is_ok());
        }
        if lead == 0 && table.spoken_turn.is_none() {
            (best.is_sure, best.until) = (false, usize::MAX);
        }
        best
    }

    /// What comes of one player going on, up to the next name or the next doubt.
    fn try_out(&self, table: &Table<'_>, start: usize, first: Player) -> Choice {
        let (mut table, mut faults, mut until) = (table.clone(), Vec::new(), start);
        table.spoken_turn = Some(first);
        for step in self.script.steps(self.calls.len(), start).take(LOOKAHEAD) {
            let index = match step {
                Step::Call(index) => index,
                Step::Copy(_) => {
                    until += 1;
                    continue;
                }
                Step::Lost(_) => break,
            };
            let named = self.calls[index].player();
            let Some(shooter) = named.or(table.spoken_turn) else {
                break;
            };
            table.play(index, shooter, &mut faults);
            until += 1;
            if named.is_some() {
                break;
            }
        }
        let accusations = faults.iter().filter(|fault| fault.value.is_accusation());
        let mut wrong: Vec<usize> = accusations.filter_map(|fault| fault.value.call()).collect();
        wrong.sort_unstable();
        Choice {
            shooter: first,
            is_sure: true,
            wrong,
            until,
        }
    }
}
