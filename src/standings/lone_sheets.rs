//! One player's sheet, and the opponent's that it goes with.

use std::collections::HashMap;
use std::path::Path;

use crate::game::Player;
use crate::referee::Scope;
use crate::ruling::Case;

#[derive(Clone, Debug)]
pub(super) struct LoneSheet {
    /// The rows of its owner and of the opponent, where it names them.
    pub(super) rows: [Option<usize>; 2],
    pub(super) names_opponent: bool,
    pub(super) round: Option<u32>,
    pub(super) file: String,
}

/// The player whose side of the game is all that the record has, if nobody has decided it.
pub(super) fn owner(case: &Case) -> Option<Player> {
    let record = &case.record;
    let has_side = |player| record.fleets[player].is_some() || record.marks[player].is_some();
    let owner = match Scope::of(record) {
        Scope::Sheets => Player::BOTH
            .into_iter()
            .find(|own| !has_side(own.other()))?,
        Scope::OwnList(owner) if !record.is_named[owner.other()] => owner,
        _ => return None,
    };
    (record.decisions.is_empty() || record.is_named.0 != [true; 2]).then_some(owner)
}

/// For each sheet, the only one that fits it and fits no other.
pub(super) fn partners(sheets: &[&LoneSheet]) -> Vec<Option<usize>> {
    let folder = |at: usize| Path::new(&sheets[at].file).parent();
    let (mut by_owner, mut by_folder) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
    for (at, sheet) in sheets.iter().enumerate() {
        by_owner.entry(sheet.rows[0]).or_default().push(at);
        by_folder.entry(folder(at)).or_default().push(at);
    }
    let mut fits = vec![Vec::new(); sheets.len()];
    for (at, sheet) in sheets.iter().enumerate() {
        let named = sheet.rows[1].and_then(|row| by_owner.get(&Some(row)));
        for &other in named.into_iter().flatten() {
            let other_sheet = sheets[other];
            let is_returned = !other_sheet.names_opponent || other_sheet.rows[1] == sheet.rows[0];
            let is_same_round = sheet
                .round
                .zip(other_sheet.round)
                .is_none_or(|(a, b)| a == b);
            if other != at && is_returned && is_same_round && !fits[at].contains(&other) {
                fits[at].push(other);
                fits[other].push(at);
            }
        }
    }
    for neighbours in by_folder.values() {
        if let [one, other] = neighbours[..]
            && fits[one].is_empty()
            && fits[other].is_empty()
            && (sheets[one].rows[0].is_none() || sheets[one].rows[0] != sheets[other].rows[0])
        {
            (fits[one], fits[other]) = (vec![other], vec![one]);
        }
    }
    let only = |own: &Vec<usize>| {
        own.first()
            .copied()
            .filter(|&other| own.len() == 1 && fits[other].len() == 1)
    };
    fits.iter().map(only).collect()
}
