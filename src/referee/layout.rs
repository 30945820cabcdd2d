//! Checks the two fleets before any shot.

use super::{Fault, Scope};
use crate::game::{LayoutFault, Lengths, Player, Preset, layout_faults};
use crate::record::{Fleet, Key, Record, Spanned};

/// The fleet that a player's answers are held to, if there is one that can be relied on.
pub(super) fn fleet_of(record: &Record, owner: Player) -> Option<&Fleet> {
    let fleet = record.fleets[owner].as_ref()?;
    let is_board_in_doubt = record.doubts(Key::Board) || record.doubts(Key::Columns);
    let fits = || (fleet.ships.iter()).all(|written| written.ship.fits(record.rules.board));
    (!is_board_in_doubt || fits()).then_some(fleet)
}

/// Adds the faults of one player's fleet; true if they make the layout illegal.
pub(super) fn check(
    record: &Record,
    scope: Scope,
    owner: Player,
    faults: &mut Vec<Spanned<Fault>>,
) -> bool {
    if record.fleets[owner].is_none() && scope.needs_fleets() {
        let mut shooters = record.calls.iter().filter_map(|call| call.shooter);
        let named = shooters.find(|shooter| shooter.value == owner);
        let span = named.map_or(record.opening, |name| name.span);
        faults.push(Spanned::new(Fault::MissingFleet { owner }, span));
    }
    let Some(fleet) = fleet_of(record, owner) else {
        return false;
    };
    for (ship, vague) in fleet.vague.iter().enumerate() {
        let fault = Fault::AmbiguousShip { owner, ship };
        faults.push(Spanned::new(fault, vague.ambiguous.span));
    }
    let before = faults.len();
    let on = |ship: usize, fault| Some(Spanned::new(fault, fleet.ships[ship].span));
    let may_bend = |ship: usize| record.doubts(Key::Bends) && fleet.ships[ship].ship.is_joined();
    for fault in layout_faults(&fleet.layout(), &record.rules) {
        faults.extend(match fault {
            LayoutFault::Bent(ship) if may_bend(ship) => None,
            LayoutFault::Bent(ship) => on(ship, Fault::BentShip { owner, ship }),
            LayoutFault::OffBoard(ship) => on(ship, Fault::ShipOffBoard { owner, ship }),
            LayoutFault::Touch { earlier, later, at } => {
                let touch = Fault::ShipsTouch {
                    owner,
                    earlier,
                    later,
                    at,
                };
                on(later, touch)
            }
            LayoutFault::WrongShips { .. } => wrong_fleet(record, owner, fleet),
        });
    }
    faults.len() > before
}

fn wrong_fleet(record: &Record, owner: Player, fleet: &Fleet) -> Option<Spanned<Fault>> {
    let is_in_doubt = [Key::Rules, Key::Ships, Key::Board]
        .into_iter()
        .any(|key| record.doubts(key));
    let fewest = fleet.decks().len();
    let may_be_whole = !fleet.unknown.is_empty()
        && (fewest..=fewest + fleet.unknown.len()).contains(&record.rules.ships.decks());
    if fleet.is_partial || !fleet.clump.is_empty() || may_be_whole || is_in_doubt {
        return None;
    }
    let known = fleet.lengths();
    let known = known.as_slice().iter().copied().map(Some);
    let vague = fleet.vague.iter().map(|ship| ship.length);
    let lengths: Lengths = known.chain(vague).collect::<Option<_>>()?;
    let fault = Fault::WrongFleet {
        owner,
        missing: record.rules.ships.without(&lengths),
        extra: lengths.without(&record.rules.ships),
        is_of: Preset::ALL
            .into_iter()
            .find(|preset| preset.rules().ships == lengths),
    };
    (lengths != record.rules.ships).then_some(Spanned::new(fault, fleet.span))
}
