//! A game as the positions after each call. A position is named by how many calls it follows.

use std::collections::BTreeMap;

use super::{Mark, Picture, sheets, strokes};
use crate::game::{Answer, ByPlayer, Cell, Player};
use crate::language::say;
use crate::referee::Fault;
use crate::render::wording;
use crate::render::wording::Voice;
use crate::ruling::Case;

/// A mark, with the positions that show it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimedMark {
    pub(crate) cell: Cell,
    pub(crate) mark: Mark,
    pub(crate) from: usize,
    /// The position in which another mark takes its place.
    pub(crate) until: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Story<'c> {
    pub(crate) case: &'c Case,
    /// For each call, the number that `--at` and `#shot=` know it by.
    pub(crate) numbers: Vec<Option<u32>>,
    /// For each call, whether the referee found its answer wrong.
    pub(super) is_misanswered: Vec<bool>,
    /// On each player's own board.
    pub(crate) marks: ByPlayer<Vec<TimedMark>>,
}

impl<'c> Story<'c> {
    pub(crate) fn new(case: &'c Case) -> Self {
        let moves = &case.verdict.moves;
        let mut is_misanswered = vec![false; moves.len()];
        for fault in &case.verdict.faults {
            if let Fault::WrongAnswer(wrong) = fault.value {
                is_misanswered[wrong.call] = true;
            }
        }
        Self {
            case,
            numbers: wording::call_numbers(&case.record.numbers, moves),
            is_misanswered,
            marks: ByPlayer::from_fn(|owner| match moves.is_empty() {
                true => marks_of_sheets(case, owner),
                false => marks_of_log(case, owner),
            }),
        }
    }

    pub(crate) fn calls(&self) -> usize {
        self.numbers.len()
    }

    /// The position after the last shot.
    pub(crate) fn end(&self) -> usize {
        self.case.verdict.last_shot().map_or(0, |call| call + 1)
    }

    pub(crate) fn last_number(&self) -> u32 {
        self.numbers.iter().flatten().copied().max().unwrap_or(0)
    }

    /// The position after the call with this number, unless the game ends before it.
    pub(crate) fn after_shot(&self, wanted: u32) -> Option<usize> {
        let is_reached = |number: &Option<u32>| number.is_some_and(|number| number <= wanted);
        let last = self.numbers.iter().rposition(is_reached);
        (wanted <= self.last_number()).then_some(last.map_or(0, |call| call + 1))
    }

    /// Where a call fell, or may have.
    pub(crate) fn cells(&self, call: usize) -> Vec<Cell> {
        strokes::cells_of_call(self.case, call)
    }

    pub(crate) fn defender(&self, call: usize) -> Player {
        self.case.verdict.moves[call].shooter.other()
    }

    pub(crate) fn title(&self, owner: Player) -> String {
        let (name, language) = (Voice::new(self.case).name(owner), self.case.language);
        match self.case.record.fleets[owner] {
            Some(_) => say!(language, "Флот: {name}", "Fleet: {name}"),
            None => say!(language, "Флот скрыт: {name}", "Hidden fleet: {name}"),
        }
    }

    /// A player's fleet before any shot.
    pub(crate) fn layout(&self, owner: Player) -> Picture {
        self.lettered(Picture::of_fleet(self.case, owner).titled(self.title(owner)))
    }

    /// Sheets that are lettered differently number their columns.
    fn lettered(&self, picture: Picture) -> Picture {
        let [one, other] = &self.case.record.sheets.0;
        match one.heading == other.heading {
            true => picture,
            false => picture.numbered(""),
        }
    }

    /// A player's board in a position.
    pub(crate) fn board(&self, owner: Player, position: usize) -> Picture {
        let made = self.marks[owner]
            .iter()
            .filter(|timed| timed.from <= position);
        self.layout(owner)
            .marked(made.map(|timed| (timed.cell, timed.mark)))
    }

    /// A player's board as the opponent has marked it: by the answers given, true or not.
    pub(super) fn as_heard(&self, owner: Player, position: usize) -> Picture {
        let (case, shooter) = (self.case, owner.other());
        let mut marks = match &case.record.marks[shooter] {
            Some(own) if self.calls() == 0 => sheets::drawn(Some(own)).collect(),
            _ => self.board(owner, position).marks,
        };
        for (call, &is_wrong) in case.calls().take(position).zip(&self.is_misanswered) {
            let cell = call
                .cell
                .filter(|_| is_wrong && call.shooter == Some(shooter));
            match (cell, call.said) {
                (Some(cell), Some(Answer::Miss)) => marks.insert(cell, Mark::Miss),
                (Some(cell), Some(Answer::Hit | Answer::Sunk)) => marks.insert(cell, Mark::Hit),
                _ => None,
            };
        }
        self.blank_for_shots(shooter).marked(marks)
    }

    /// The grid on which a player marks their own shots.
    pub(super) fn blank_for_shots(&self, shooter: Player) -> Picture {
        let (case, name) = (self.case, Voice::new(self.case).name(shooter));
        let is_given = self.calls() > 0 || case.record.marks[shooter].is_some();
        let title = say!(
            case.language,
            match is_given {
                true => "Выстрелы: {name}" / "Shots: {name}",
                false => "Выстрелы не записаны: {name}" / "No shots given: {name}",
            }
        );
        self.lettered(Picture::of_ships(case, shooter, []).titled(title))
    }

    /// The cells on a player's board of the call that led to a position or, with no log, in dispute.
    pub(crate) fn pointed(&self, owner: Player, position: usize) -> Vec<Cell> {
        if self.calls() == 0 {
            return self.disputed_cells(owner);
        }
        let last = position.checked_sub(1);
        let last = last.filter(|&call| self.defender(call) == owner);
        last.map(|call| self.cells(call)).unwrap_or_default()
    }
}

fn marks_of_log(case: &Case, owner: Player) -> Vec<TimedMark> {
    let mut marks: Vec<TimedMark> = Vec::new();
    let mut shown: BTreeMap<Cell, usize> = BTreeMap::new();
    let moves = case.verdict.moves.iter().enumerate();
    for (call, _) in moves.filter(|(_, played)| played.shooter != owner) {
        for (cell, mark) in strokes::of_call(case, call) {
            match shown.get(&cell).map(|&index| &mut marks[index]) {
                Some(earlier) if mark.covers(earlier.mark) => earlier.until = Some(call + 1),
                Some(_) => continue,
                None if !case.record.rules.board.contains(cell) => continue,
                None => {}
            }
            shown.insert(cell, marks.len());
            marks.push(TimedMark {
                cell,
                mark,
                from: call + 1,
                until: None,
            });
        }
    }
    marks
}

fn marks_of_sheets(case: &Case, owner: Player) -> Vec<TimedMark> {
    let timed = |(cell, mark)| TimedMark {
        cell,
        mark,
        from: 0,
        until: None,
    };
    sheets::merged(case, owner).into_iter().map(timed).collect()
}
