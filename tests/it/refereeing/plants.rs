//! Ways to put exactly one fault into an honest game.
//!
//! Each gives the line of the finding, or nothing if the game has no place for such a fault.

use fastrand::Rng;

use super::draft::{Call, Draft};
use crate::support::games::{Answer, Cell, DEFAULT_HEADING, Game, NAMES, Rules, Ship, Shot};

pub type Line = Option<usize>;

fn pick(draft: &Draft, rng: &mut Rng, fits: impl Fn(&Call) -> bool) -> Option<usize> {
    let fitting = (0..draft.calls.len()).filter(|&at| fits(&draft.calls[at]));
    rng.choice(fitting.collect::<Vec<_>>())
}

/// The length of the ship under a shot; 0 for water.
fn length_under(game: &Game, shot: Shot) -> usize {
    let mut ships = game.fleets[1 - shot.shooter].iter();
    ships
        .find(|ship| ship.contains(&shot.cell))
        .map_or(0, Vec::len)
}

/// Changes one call, chosen by its true answer and the length of the ship under it.
pub fn change(
    draft: &mut Draft,
    rng: &mut Rng,
    fits: impl Fn(Answer, usize) -> bool,
    spoil: impl FnOnce(&mut Call),
) -> Line {
    let is_fit = |call: &Call| fits(call.shot.answer, length_under(&draft.game, call.shot));
    let at = pick(draft, rng, is_fit)?;
    spoil(&mut draft.calls[at]);
    draft.deal_again();
    Some(draft.call_line(at))
}

/// Gives a wrong answer. Named players may go on by the word or by the truth.
pub fn answer(
    draft: &mut Draft,
    rng: &mut Rng,
    fits: impl Fn(Answer, usize) -> bool,
    said: Answer,
) -> Line {
    let follows_word = !draft.is_named || rng.bool();
    let keeps_turn = said != Answer::Miss && draft.game.rules != Rules::Hasbro;
    change(draft, rng, fits, |call| {
        call.answer = said.word().to_owned();
        if follows_word {
            call.keeps_turn = keeps_turn;
        }
    })
}

/// Adds a call that is no shot, at a cell chosen from the shooter's earlier shots.
pub fn extra_call(
    draft: &mut Draft,
    rng: &mut Rng,
    answer: &str,
    cell: impl FnOnce(&[Shot], &mut Rng) -> Option<Cell>,
) -> Line {
    let at = pick(draft, rng, |_| true)?;
    let next = draft.calls[at].clone();
    let earlier = draft.calls[..at].iter().map(|call| call.shot);
    let own: Vec<Shot> = earlier
        .filter(|shot| shot.shooter == next.shot.shooter)
        .collect();
    let passes_by_word = answer == "мимо" || answer == "ранил" && draft.game.rules == Rules::Hasbro;
    let call = Call {
        cell: cell(&own, rng)?.name(DEFAULT_HEADING),
        answer: answer.to_owned(),
        keeps_turn: !passes_by_word || draft.is_named && rng.bool(),
        wins: false,
        ..next
    };
    draft.calls.insert(at, call);
    draft.deal_again();
    Some(draft.call_line(at))
}

pub fn repeat(draft: &mut Draft, rng: &mut Rng, answer: &str) -> Line {
    extra_call(draft, rng, answer, |own, rng| {
        rng.choice(own).map(|shot| shot.cell)
    })
}

pub fn false_repeat(draft: &mut Draft, rng: &mut Rng) -> Line {
    let mut cells = draft.game.rules.cells();
    extra_call(draft, rng, "повтор", |own, rng| {
        let rules_out = |shot: &Shot, cell: Cell| {
            shot.cell == cell || shot.answer != Answer::Miss && shot.cell.touches(cell)
        };
        cells.retain(|&cell| !own.iter().any(|shot| rules_out(shot, cell)));
        rng.choice(cells)
    })
}

pub fn out_of_turn(draft: &mut Draft, rng: &mut Rng) -> Line {
    draft.is_named = true;
    let line = change(draft, rng, |_, _| true, |call| call.keeps_turn ^= true)?;
    Some(line + 1).filter(|&next| next < draft.call_line(draft.calls.len()))
}

pub fn shots_after_end(draft: &mut Draft, rng: &mut Rng) -> Line {
    draft.winner()?;
    let end = draft.calls.len();
    for _ in 0..rng.usize(1..4) {
        draft.calls.push(draft.calls[rng.usize(..end)].clone());
    }
    Some(draft.call_line(end))
}

/// One mistyped number, or a jump that the later numbers follow.
pub fn number(draft: &mut Draft, rng: &mut Rng) -> Line {
    let at = pick(draft, rng, |_| true)?;
    let end = if rng.bool() {
        at + 1
    } else {
        draft.calls.len()
    };
    let slip = rng.usize(1..4);
    draft.calls[at..end]
        .iter_mut()
        .for_each(|call| call.number_slip = slip);
    Some(draft.call_line(at))
}

pub fn result(draft: &mut Draft, _: &mut Rng) -> Line {
    let named = NAMES[usize::from(draft.winner() == Some(NAMES[0]))];
    draft.footer = Some(format!("Победитель: {named}"));
    Some(draft.call_line(draft.calls.len()))
}

/// Puts a spoilt ship in place of one of a player's, and plays a new, honest game with it.
/// It clashes with exactly `clashes` others.
pub fn ship(
    draft: &mut Draft,
    rng: &mut Rng,
    clashes: usize,
    spoil: impl Fn(&Ship, Rules, &mut Rng) -> Option<Ship>,
) -> Line {
    let (rules, owner, mut fleets) = (draft.game.rules, rng.usize(..2), draft.game.fleets.clone());
    let fleet = &mut fleets[owner];
    let old = fleet.remove(rng.usize(..fleet.len()));
    let clash = |a: &Cell, b: &Cell| a == b || rules != Rules::Hasbro && a.touches(*b);
    let is_placed = |ship: &Ship| {
        let is_clashing = |other: &&Ship| other.iter().any(|a| ship.iter().any(|b| clash(a, b)));
        fleet.iter().filter(is_clashing).count() == clashes
    };
    let new = (0..50)
        .filter_map(|_| spoil(&old, rules, rng))
        .find(is_placed)?;
    fleet.extend(Some(new).filter(|new| !new.is_empty()));
    let decks = |ship: &Ship| {
        let names: Vec<_> = ship.iter().map(|deck| deck.name(DEFAULT_HEADING)).collect();
        names.join("+")
    };
    let list: Vec<String> = fleet.iter().map(decks).collect();
    *draft = Draft::of(Game::play(rules, fleets, false, rng));
    draft.fleets[owner] = Some(list.join(", "));
    Some(draft.fleet_line(owner))
}

/// The ship with its last deck somewhere else.
pub fn bent(ship: &Ship, rules: Rules, rng: &mut Rng) -> Option<Ship> {
    let (kept, deck) = (&ship[..ship.len() - 1], rng.choice(rules.cells())?);
    let first = kept.first()?;
    let is_in_line = kept.iter().all(|own| own.row == deck.row)
        || kept.iter().all(|own| own.column == deck.column);
    let is_run = is_in_line && (deck.touches(*first) || deck.touches(kept[kept.len() - 1]));
    (!is_run && !kept.contains(&deck)).then(|| [kept, &[deck]].concat())
}

/// A ship of the same length that runs down a random column to the row given.
pub fn upright(ship: &Ship, rules: Rules, last_row: u8, rng: &mut Rng) -> Option<Ship> {
    let (column, above) = (
        rng.u8(1..=rules.side()),
        last_row.checked_sub(ship.len() as u8)?,
    );
    Some(
        (above + 1..=last_row)
            .map(|row| Cell { column, row })
            .collect(),
    )
}
