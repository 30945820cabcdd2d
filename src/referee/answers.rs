//! Judges one call's answer against the fleet, allowing for every reading of the call.

use smallvec::SmallVec;

use super::waters::Waters;
use super::{AnswerError, Candidate, Fault, Outcome, WrongAnswer};
use crate::game::{Answer, Answers, Cell, Target};

/// What one call comes to.
pub(super) struct Judged {
    pub(super) outcome: Outcome,
    pub(super) cell: Option<Cell>,
    pub(super) truth: Answers,
    pub(super) fault: Option<Fault>,
}

const REPEAT: Answers = Answers::of(Answer::Repeat);

impl Judged {
    fn shot(cell: Option<Cell>, truth: Answers, wrong: Option<WrongAnswer>) -> Self {
        Self {
            outcome: Outcome::Shot,
            cell,
            truth,
            fault: wrong.map(Fault::WrongAnswer),
        }
    }

    fn no_shot(cell: Option<Cell>, fault: Option<Fault>) -> Self {
        Self {
            outcome: Outcome::NoShot,
            cell,
            truth: REPEAT,
            fault,
        }
    }
}

/// Judges the call and lets it fall on the waters.
#[inline]
pub(super) fn judge(
    waters: &mut Waters<'_>,
    call: usize,
    target: &Target,
    said: Option<Answer>,
) -> Judged {
    match target {
        Target::OneOf(readings) => match *readings.as_slice() {
            [Some(cell)] => at_cell(waters, call, cell, said),
            [None] => Judged::no_shot(None, Some(Fault::ShotOffBoard { call })),
            _ => at_one_of(waters, call, &read(waters, readings), said),
        },
        Target::Anywhere => anywhere(waters, call, said),
    }
}

/// What each cell that a call could mean would have been answered.
pub(super) fn read(waters: &Waters<'_>, cells: &[Option<Cell>]) -> SmallVec<[Candidate; 4]> {
    let answers =
        |cell: Option<Cell>| cell.map_or(Answers::of(Answer::Miss), |cell| waters.answers_at(cell));
    cells
        .iter()
        .map(|&cell| Candidate {
            cell,
            answers: answers(cell),
        })
        .collect()
}

#[inline]
fn at_cell(waters: &mut Waters<'_>, call: usize, cell: Cell, said: Option<Answer>) -> Judged {
    if let Some(first) = waters.first_call_at(cell) {
        let is_answered_as_new = said.is_some_and(|said| said != Answer::Repeat);
        let repeat = Fault::RepeatedShot {
            call,
            first,
            is_answered_as_new,
        };
        return Judged::no_shot(Some(cell), Some(repeat));
    }
    if said == Some(Answer::Repeat) {
        return called_repeat(waters, call, &[cell]);
    }
    let possible = waters.answers_at(cell);
    let agreed = said.map_or(possible, |said| possible & waters.meanings(said));
    let is_right = !agreed.is_empty();
    let truth = if is_right { agreed } else { possible };
    let wrong = said
        .filter(|_| !is_right)
        .and_then(|said| wrong_answer(waters, call, Some(cell), said));
    waters.take_shot(cell, call, said, truth);
    Judged::shot(Some(cell), truth, wrong)
}

fn called_repeat(waters: &Waters<'_>, call: usize, cells: &[Cell]) -> Judged {
    let cell = cells.first().copied().filter(|_| cells.len() == 1);
    let is_excused = cells
        .iter()
        .any(|&cell| waters.may_have_been_tried(cell) || waters.may_be_dotted(cell));
    let wrong = WrongAnswer {
        cell,
        ..WrongAnswer::new(call, AnswerError::FalseRepeat)
    };
    Judged::no_shot(cell, (!is_excused).then_some(Fault::WrongAnswer(wrong)))
}

/// What is wrong with an answer that this cell cannot have had; none if an earlier fault explains it.
fn wrong_answer(
    waters: &Waters<'_>,
    call: usize,
    cell: Option<Cell>,
    said: Answer,
) -> Option<WrongAnswer> {
    let found = cell.and_then(|cell| waters.ship_at(cell));
    let error = match (said, found) {
        (Answer::Miss, _) => AnswerError::FalseMiss,
        (_, None) => AnswerError::FalseHit,
        (Answer::Hit, Some((_, ship))) if waters.was_denied(ship) => return None,
        (Answer::Hit, Some((_, ship))) if ship.len() == 1 => AnswerError::HitOnSingleDeck,
        (Answer::Hit, _) => AnswerError::SunkCalledHit,
        _ => AnswerError::HitCalledSunk,
    };
    let whole_deck =
        found.and_then(|(_, ship)| waters.untried_decks(ship).find(|&deck| Some(deck) != cell));
    Some(WrongAnswer {
        call,
        error,
        cell,
        ship: found.map(|(index, _)| index),
        whole_deck,
    })
}

fn at_one_of(
    waters: &mut Waters<'_>,
    call: usize,
    readings: &[Candidate],
    said: Option<Answer>,
) -> Judged {
    let cells: SmallVec<[Cell; 4]> = readings.iter().filter_map(|reading| reading.cell).collect();
    let mut kept = SmallVec::<[Candidate; 4]>::from_slice(readings);
    kept.retain(|reading| reading.answers != REPEAT);
    // With no answer to go by, the call may yet have been a repeat of the other cell.
    let is_settled = said.is_some() || kept.len() == readings.len();
    if kept.is_empty()
        && let Some(&cell) = cells.first()
    {
        return Judged {
            cell: None,
            ..at_cell(waters, call, cell, said)
        };
    }
    if said == Some(Answer::Repeat) {
        return called_repeat(waters, call, &cells);
    }
    let meant = said.map_or(Answers::SHOT, |said| waters.meanings(said));
    let agrees = |reading: &Candidate| !(reading.answers & meant).is_empty();
    let is_right = kept.iter().any(agrees);
    kept.retain(|reading| !is_right || agrees(reading));
    let mut wrong = None;
    if let Some(said) = said.filter(|_| !is_right) {
        let mildest = kept
            .iter()
            .map(|reading| wrong_answer(waters, call, reading.cell, said))
            .min_by_key(|wrong| wrong.map(|wrong| wrong.error));
        wrong = mildest.flatten();
        // A wrong word for a hit is still a hit, so the readings that are water drop out.
        let is_deck = |reading: &Candidate| !reading.answers.has(Answer::Miss);
        if said.strikes() && kept.iter().any(is_deck) {
            kept.retain(|reading| is_deck(reading));
        }
    }
    let possible = kept
        .iter()
        .fold(Answers::NONE, |all, reading| all | reading.answers);
    let truth = if is_right { possible & meant } else { possible };
    if let ([only], true) = (kept.as_slice(), is_settled)
        && let Some(cell) = only.cell
    {
        waters.take_shot(cell, call, said, truth);
        return Judged::shot(Some(cell), truth, wrong);
    }
    let truth = if is_settled { truth } else { truth | REPEAT };
    waters.take_ambiguous_shot(kept.iter().filter_map(|reading| reading.cell), said, truth);
    let wrong = wrong.map(|wrong| WrongAnswer::new(call, wrong.error));
    Judged::shot(None, truth, wrong)
}

fn anywhere(waters: &mut Waters<'_>, call: usize, said: Option<Answer>) -> Judged {
    let possible = waters.answers_anywhere();
    let (truth, error) = match said {
        Some(Answer::Repeat) => return Judged::no_shot(None, None),
        None => (possible, None),
        Some(said) if !(possible & waters.meanings(said)).is_empty() => {
            (possible & waters.meanings(said), None)
        }
        Some(Answer::Hit) => {
            let last_decks = || waters.ships_on_their_last_deck();
            let error = match last_decks().any(|ship| ship.len() == 1) {
                true => AnswerError::HitOnSingleDeck,
                false => AnswerError::SunkCalledHit,
            };
            let is_excused = last_decks().any(|ship| waters.was_denied(ship));
            (possible, (!is_excused).then_some(error))
        }
        Some(_) => (possible, Some(AnswerError::HitCalledSunk)),
    };
    waters.take_forgotten_shots(truth, 1);
    let wrong = error.map(|error| WrongAnswer::new(call, error));
    Judged::shot(None, truth, wrong)
}
