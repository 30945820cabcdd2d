//! One player's sheet, and the opponent's that it goes with.

use std::path::Path;
use std::sync::Arc;

use crate::game::Player;
use crate::referee::Scope;
use crate::ruling::Case;

#[derive(Clone, Debug)]
pub(super) struct LoneSheet {
    pub(super) case: Arc<Case>,
    /// The rows of its owner and of the opponent, where it names them.
    pub(super) rows: [Option<usize>; 2],
    pub(super) round: Option<u32>,
    pub(super) order: usize,
}

/// The player whose side of the game is all that the record has, if nobody has decided it.
pub(super) fn owner(case: &Case) -> Option<Player> {
    let record = &case.record;
    let lacks = |player| record.fleets[player].is_none() && record.marks[player].is_none();
    let owner = match Scope::of(record) {
        Scope::Sheets => Player::BOTH.into_iter().find(|own| lacks(own.other()))?,
        Scope::OwnList(owner) if !record.is_named[owner.other()] => owner,
        Scope::OwnList(owner) if lacks(owner.other()) && record.winners.is_empty() => owner,
        _ => return None,
    };
    (record.decisions.is_empty() || record.is_named.0 != [true; 2]).then_some(owner)
}

impl LoneSheet {
    fn folder(&self) -> Option<&Path> {
        Path::new(self.case.file.as_deref()?).parent()
    }

    /// Whether nothing that either says is against it.
    fn may_go_with(&self, other: &Self) -> bool {
        let agree = |a: Option<usize>, b: Option<usize>| a.zip(b).is_none_or(|(a, b)| a == b);
        let ([owner, opponent], theirs) = (self.rows, other.rows);
        (owner.is_none() || owner != theirs[0])
            && agree(opponent, theirs[0])
            && agree(owner, theirs[1])
            && self.round.zip(other.round).is_none_or(|(a, b)| a == b)
    }
}

/// For each sheet, the only one that fits it and fits no other.
pub(super) fn partners(sheets: &[LoneSheet]) -> Vec<Option<usize>> {
    let (all, folders) = (0..sheets.len(), sheets.iter().map(LoneSheet::folder));
    let folders = Vec::from_iter(folders);
    let names = |a: usize, b: usize| sheets[a].rows[1].is_some_and(|_| sheets[b].rows[0].is_some());
    let fit = |at: usize| {
        let others = || all.clone().filter(move |&other| other != at);
        let may_go = |&other: &usize| sheets[at].may_go_with(&sheets[other]);
        let named = others().filter(|&other| names(at, other) || names(other, at));
        let named = Vec::from_iter(named.filter(may_go).take(2));
        let beside = others().filter(|&other| named.is_empty() && folders[other] == folders[at]);
        match [Vec::from_iter(beside.take(2)), named].concat()[..] {
            [only] => Some(only).filter(may_go),
            _ => None,
        }
    };
    let fits = Vec::from_iter(all.clone().map(fit));
    let returned = |at: usize| fits[at].filter(|&other| fits[other] == Some(at));
    all.map(returned).collect()
}
