//! Whether a shot that is told in words is a call, or only speaks of one.

use rustc_hash::FxHashMap;

use super::Ledger;
use crate::game::Answer;
use crate::record::claim::{Claim, Party, Shot};
use crate::record::style::Style;
use crate::record::{Basis, WrittenCell};

/// More calls at one cell than a real game has; the bound keeps a hostile one linear.
const MOST_AT_A_CELL: usize = 8;

/// The calls that are plainly written, or in a story any that has its answer.
pub(super) struct Called<'c> {
    by_cell: FxHashMap<WrittenCell, Vec<&'c Claim>>,
    style: Style,
}

fn may_share_shooter(one: &Claim, other: &Claim) -> bool {
    one.player()
        .zip(other.player())
        .is_none_or(|(one, other)| one == other)
}

impl<'c> Called<'c> {
    pub(super) fn of(claims: &'c [Claim], style: Style) -> Self {
        let mut by_cell = FxHashMap::<_, Vec<_>>::default();
        for claim in claims {
            if let Some(shot) = claim.shot()
                && (shot.manner == Basis::Exact
                    || style.is_story && claim.is_whole_shot()
                    || style.is_dialogue
                        && claim.basis == Basis::Read
                        && shot.manner == Basis::Read)
                && let Some(cell) = shot.aim.value.written()
            {
                let own = by_cell.entry(cell).or_default();
                own.extend((own.len() < MOST_AT_A_CELL).then_some(claim));
            }
        }
        Self { by_cell, style }
    }

    fn at(&self, shot: &Shot) -> impl Iterator<Item = &'c Claim> {
        let own = shot
            .aim
            .value
            .written()
            .and_then(|cell| self.by_cell.get(&cell));
        own.into_iter().flatten().copied()
    }

    /// Whether this player has called the cell before.
    pub(super) fn has_earlier(&self, claim: &Claim, shot: &Shot) -> bool {
        self.at(shot)
            .any(|own| own.span < claim.span && may_share_shooter(own, claim))
    }

    /// The basis of a whole shot; none if it is only spoken of. `is_numbered` tells of its line.
    pub(super) fn weigh(
        &self,
        claim: &Claim,
        shot: &Shot,
        is_numbered: bool,
        ledger: &mut Ledger,
    ) -> Option<Basis> {
        let (style, answer, is_named) = (self.style, shot.reply.answer(), claim.player().is_some());
        let basis = |is_sure: bool| Some(if is_sure { claim.basis } else { Basis::Guessed });
        let is_narrated = claim.voice.is_none() && !matches!(claim.party, Party::Carried(_));
        if answer == Some(Answer::Repeat) && is_named && shot.manner == Basis::Read {
            return basis(true);
        } else if style.is_story && (is_narrated || !style.is_dialogue) {
            let is_new = shot.manner == Basis::Wordy && is_named && !self.has_earlier(claim, shot);
            return basis(shot.manner == Basis::Read || is_new);
        }
        let others = || {
            self.at(shot)
                .filter(|own| style.is_dialogue || may_share_shooter(own, claim))
        };
        let agrees = |own: &Shot| own.reply.answer().is_none_or(|own| Some(own) == answer);
        let (is_new, is_in_place) = (
            others().next().is_none(),
            is_named && (is_numbered || !style.is_numbered),
        );
        let span = shot
            .reply
            .span()
            .map_or(claim.span, |own| own.to(claim.span));
        let retells = others().filter_map(Claim::shot).any(agrees);
        match shot.manner {
            Basis::Read if is_new => return basis(is_in_place),
            // The unknown words are left over, and no charge will rest on them.
            Basis::Wordy if is_in_place && !style.is_dialogue && !retells => return basis(true),
            _ => ledger.talk(span),
        }
        None
    }
}
