//! The two sheets that a paper game leaves: where they differ, and who won by them.

use super::{Fault, Standing, layout};
use crate::game::{Cell, CellSet, Player};
use crate::record::{Fleet, Marks, Record, Spanned};

/// One player's shots, as each sheet shows them.
struct Fire<'r> {
    /// The fleet under fire, if its decks are all known.
    fleet: Option<&'r Fleet>,
    by_shooter: Option<&'r Marks>,
    by_owner: Option<&'r Marks>,
}

impl<'r> Fire<'r> {
    fn of(record: &'r Record, shooter: Player) -> Self {
        let fleet = layout::fleet_of(record, shooter.other());
        Self {
            fleet: fleet.filter(|fleet| !fleet.is_partial && fleet.vague.is_empty()),
            by_shooter: record.marks[shooter].as_ref(),
            by_owner: fleet.and_then(|fleet| fleet.marks.as_ref()),
        }
    }

    fn sheets(&self) -> impl Iterator<Item = &'r Marks> + use<'r> {
        self.by_shooter.into_iter().chain(self.by_owner)
    }

    /// The cells that no sheet leaves uncrossed.
    fn surely_hit(&self) -> CellSet {
        let crossed = self.sheets().map(Marks::crossed);
        crossed.reduce(|one, other| one & other).unwrap_or_default()
    }

    fn has_won(&self, record: &Record) -> bool {
        let hit = self.surely_hit();
        match self.fleet {
            Some(fleet) => !hit.is_empty() && (decks_to_hit(fleet, record) - hit).is_empty(),
            None => hit.len() >= record.rules.ships.decks(),
        }
    }

    /// The cells that some sheet gives as `?`.
    fn unknown(&self) -> CellSet {
        let of_fleet = self.fleet.map(|fleet| fleet.unknown).unwrap_or_default();
        self.sheets()
            .fold(of_fleet, |all, marks| all | marks.unknown)
    }

    /// The unknown cells that, as hits, would make this a win; none if they could not.
    fn deciding_unknowns(&self, record: &Record) -> Option<CellSet> {
        let may_be_hit = self.sheets().map(|marks| marks.crossed() | marks.unknown);
        let mut hit = may_be_hit.reduce(|one, other| one & other)?;
        if let Some(fleet) = self.fleet {
            hit = hit & (fleet.decks() | fleet.unknown);
        }
        let open = hit & self.unknown();
        (hit.len() >= record.rules.ships.decks() && !open.is_empty() && !self.has_won(record))
            .then_some(open)
    }

    /// The disputed cells that, all settled one way, would make this a win; none if they could not.
    fn deciding_cells(&self, record: &Record) -> Option<CellSet> {
        let (decks, own) = (decks_to_hit(self.fleet?, record), self.by_shooter?);
        let left = decks - self.surely_hit();
        let marked = self.sheets().map(|marks| marks.crossed() | marks.unknown);
        let disputed = left & marked.fold(own.dotted(), |all, more| all | more);
        // With no second sheet to tell, a cross on water may have been meant for a deck.
        let astray = match self.by_owner {
            Some(_) => CellSet::default(),
            None => own.crossed() - decks,
        };
        match (left - disputed).len() {
            0 => Some(disputed).filter(|cells| !cells.is_empty()),
            whole => (whole <= astray.len()).then_some(disputed | astray),
        }
    }
}

/// A fleet that is short of decks may have the rest under its `?`s.
fn decks_to_hit(fleet: &Fleet, record: &Record) -> CellSet {
    match fleet.decks().len() < record.rules.ships.decks() {
        true => fleet.decks() | fleet.unknown,
        false => fleet.decks(),
    }
}

/// Adds `sheets-differ` for a cross on the owner's own water or a dot on their own deck, unless the shooter's mark there tells of it.
fn check_own_field(record: &Record, shooter: Player, faults: &mut Vec<Spanned<Fault>>) {
    let fire = Fire::of(record, shooter);
    // With a log, such a mark may only follow from a wrong answer.
    let (Some(fleet), Some(theirs), []) = (fire.fleet, fire.by_owner, &record.calls[..]) else {
        return;
    };
    let (decks, by_shooter) = (fleet.decks(), fire.by_shooter);
    let crossed = by_shooter.map(Marks::crossed).unwrap_or_default();
    let marked = crossed | by_shooter.map(Marks::dotted).unwrap_or_default();
    let explained = decks | crossed | fleet.unknown;
    let crosses = (theirs.crosses.iter()).filter(|own| !explained.contains(own.value));
    let dots = (theirs.dots.iter()).filter(|own| (decks - marked).contains(own.value));
    faults.extend(crosses.chain(dots).map(|own| {
        let fault = Fault::SheetsDiffer {
            shooter,
            cell: own.value,
            is_claimed: false,
        };
        Spanned::new(fault, own.span)
    }));
}

/// Adds `sheets-differ` for each deck that is crossed on one sheet only, unless that is reported already.
pub(super) fn compare(record: &Record, shooter: Player, faults: &mut Vec<Spanned<Fault>>) {
    check_own_field(record, shooter, faults);
    let fire = Fire::of(record, shooter);
    let (Some(fleet), Some(own), Some(theirs)) = (fire.fleet, fire.by_shooter, fire.by_owner)
    else {
        return;
    };
    if own.is_partial || theirs.is_partial {
        return;
    }
    let reported = faults.iter().filter_map(|fault| match fault.value {
        Fault::WrongMark {
            shooter: by, cell, ..
        }
        | Fault::UnmarkedShot {
            shooter: by, cell, ..
        } => (by == shooter).then_some(cell),
        _ => None,
    });
    let settled = own.dotted() | own.unknown | theirs.unknown | reported.collect();
    let [crossed, struck] = [own, theirs].map(|marks| marks.crossed() & fleet.decks());
    for cell in (((crossed - struck) | (struck - crossed)) - settled).iter() {
        let mut decks = (theirs.crosses.iter().chain(&theirs.whole)).chain(&theirs.dots);
        let deck = decks.find(|deck| deck.value == cell);
        let fault = Fault::SheetsDiffer {
            shooter,
            cell,
            is_claimed: crossed.contains(cell),
        };
        faults.push(Spanned::new(fault, deck.map_or(fleet.span, |own| own.span)));
    }
}

/// The standing of a game that left only its sheets: whoever has crossed every deck has won.
pub(super) fn standing(record: &Record) -> Standing {
    let fires = Player::BOTH.map(|shooter| Fire::of(record, shooter));
    // A sheet that is unreadable, or is the named winner's and not shown, may hold the win.
    let is_unknown = |shooter: Player| {
        let mut sheets = fires[shooter as usize].sheets().peekable();
        match sheets.peek() {
            Some(_) => sheets.any(|marks| marks.is_partial),
            None => record.winners.iter().any(|named| named.value == shooter),
        }
    };
    match fires.each_ref().map(|fire| fire.has_won(record)) {
        _ if deciding_cells(record).next().is_some() => Standing::Undecided,
        [true, true] => Standing::Undecided,
        [true, false] => Standing::won(Player::One),
        [false, true] => Standing::won(Player::Two),
        _ if Player::BOTH.into_iter().any(is_unknown) => Standing::Undecided,
        _ => Standing::Unfinished { next: None },
    }
}

/// Each wrong, differing or unknown mark on which the win hangs, with its shooter.
pub(crate) fn deciding_cells(record: &Record) -> impl Iterator<Item = (Player, Cell)> {
    Player::BOTH.into_iter().flat_map(|shooter| {
        let fire = Fire::of(record, shooter);
        let cells = (fire.deciding_unknowns(record))
            .or_else(|| fire.deciding_cells(record))
            .unwrap_or_default();
        cells.iter().map(move |cell| (shooter, cell))
    })
}
