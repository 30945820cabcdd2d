//! A fleet that cannot be, and that its owner's answers do not fit, may only be miscopied.

use std::collections::BTreeSet;

use super::{Fault, Verdict, hearing};
use crate::game::{Cell, LayoutFault, MAX_SIDE, Player, Ship, layout_faults};
use crate::record::{Fleet, Record, Spanned};

/// The verdict with the one change in each fleet that clears its layout and its owner's answers, if there is one.
pub(super) fn allow_for(record: &Record, hear: &mut dyn FnMut(&Record) -> Verdict) -> Verdict {
    let as_written = hear(record);
    let typos: Vec<_> = (Player::BOTH.into_iter())
        .filter_map(|owner| Some((owner, only_change(record, &as_written, owner)?)))
        .collect();
    if typos.is_empty() {
        return as_written;
    }
    let mut changed = record.clone();
    let mut findings = Vec::new();
    for (owner, (ship, meant)) in typos {
        if let Some(fleet) = &mut changed.fleets[owner] {
            fleet.ships[ship].ship = meant.clone();
            findings.push(Spanned::new(
                Fault::LikelyTypo { owner, ship, meant },
                fleet.ships[ship].span,
            ));
        }
    }
    let mut verdict = hear(&changed);
    findings.into_iter().for_each(|typo| verdict.add(typo));
    verdict
}

fn wrong_answers(verdict: &Verdict, owner: Player) -> usize {
    let is_own = |fault: &&Fault| match fault {
        Fault::WrongAnswer(wrong) => verdict.moves[wrong.call].shooter != owner,
        _ => false,
    };
    verdict.charges().filter(is_own).count()
}

/// A ship's index in the fleet, and what it was meant to be.
fn only_change(record: &Record, verdict: &Verdict, owner: Player) -> Option<(usize, Ship)> {
    let is_grave = |fault: &Fault| {
        let only_touches = matches!(fault, Fault::ShipsTouch { at, .. } if at[0] != at[1]);
        fault.is_of_layout() && !only_touches && verdict.player_at_fault(fault) == Some(owner)
    };
    if !verdict.charges().any(is_grave) || wrong_answers(verdict, owner) < 2 {
        return None;
    }
    let fleet = record.fleets[owner]
        .as_ref()
        .filter(|fleet| fleet.is_known())?;
    let (script, mut changed) = (verdict.script(), record.clone());
    let mut clearing = legal_changes(record, owner, fleet).filter(|(ship, meant)| {
        let mut trial = fleet.clone();
        trial.ships[*ship].ship = meant.clone();
        changed.fleets[owner] = Some(trial);
        wrong_answers(&hearing::hear(&changed, &script, false), owner) == 0
    });
    clearing.next().filter(|_| clearing.next().is_none())
}

/// Each change of one letter or one number that makes the layout legal.
fn legal_changes<'r>(
    record: &'r Record,
    owner: Player,
    fleet: &'r Fleet,
) -> impl Iterator<Item = (usize, Ship)> {
    let (rules, heading) = (&record.rules, &record.sheets[owner].heading);
    let faults_with = move |index: usize, ship: Option<&Ship>| {
        let mut layout = fleet.layout();
        layout.remove(index);
        layout.extend(ship.cloned());
        layout_faults(&layout, rules)
    };
    let only_lacks_it = move |&index: &usize| matches!(&faults_with(index, None)[..], [LayoutFault::WrongShips { missing, extra }] if (missing.ships(), extra.ships()) == (1, 0));
    let is_short = |&index: &usize| fleet.ships[index].written.len() <= usize::from(MAX_SIDE);
    (0..fleet.ships.len())
        .filter(is_short)
        .filter(only_lacks_it)
        .flat_map(move |index| {
            let cells = fleet.ships[index].named_cells(heading);
            let mut ships = BTreeSet::new();
            for (at, &cell) in cells.iter().enumerate() {
                let across = (1..=rules.board.columns).map(|column| Cell { column, ..cell });
                for other in across.chain((1..=rules.board.rows).map(|row| Cell { row, ..cell })) {
                    let mut named = cells.clone();
                    named[at] = other;
                    ships.insert(Ship::named_by(&named));
                }
            }
            let legal =
                (ships.into_iter()).filter(move |ship| faults_with(index, Some(ship)).is_empty());
            legal.map(move |ship| (index, ship))
        })
}
