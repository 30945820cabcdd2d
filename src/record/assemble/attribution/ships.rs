//! Whose ships a list gives, and whether a lone cell is one of them.

use super::{Context, into_talk, next_play};
use crate::game::Player;
use crate::record::assemble::lists::Count;
use crate::record::claim::{Claim, Frame, Item, Party, Shot, Subject, What, Who};
use crate::record::{Aim, Basis, Reply, Spanned};

impl Context<'_> {
    pub(super) fn take_lone_cell(&mut self, claim: &mut Claim, after: &[Claim]) {
        let Some((&shot, Aim::Cell(cell))) = claim.shot().map(|shot| (shot, shot.aim.value)) else {
            return self.take_call(claim);
        };
        let is_unknown = |name: &str| self.cast.suggest(name).is_none();
        let is_stranger =
            matches!(claim.party, Party::Stranger(name) if is_unknown(name.of(self.text)));
        if self.is_ship(claim, shot, after) {
            let items = vec![Item::of_cell(Spanned::new(cell, shot.aim.span))];
            claim.what = What::ships(shot.who.filter(|_| !is_stranger), items, Basis::Loose);
            let is_guess = shot.manner == Basis::Wordy || matches!(claim.party, Party::Named(_));
            claim.basis = if is_guess {
                Basis::Guessed
            } else {
                Basis::Read
            };
            if is_stranger {
                claim.party = Party::Nobody;
            }
            return self.take_ships(claim, after);
        }
        match is_stranger {
            true => into_talk(claim),
            false => self.take_call(claim),
        }
    }

    /// «Д4» on a line of its own is a ship under a list that lacks one, unless somebody answers it.
    fn is_ship(&self, claim: &Claim, shot: Shot, after: &[Claim]) -> bool {
        let list = claim
            .player()
            .or(self.last_owner)
            .and_then(|owner| self.lists[owner]);
        let lacks_ships = list.is_some_and(|own| !own.looks_complete());
        let is_named = matches!(claim.party, Party::Named(_));
        // A heading holds for no line that has the other player's name.
        let is_under_fleet = self.is_under(Subject::Fleet)
            && !(is_named && self.heading_owner() == claim.player().map(Player::other))
            && (list.is_none() || !self.style.is_dialogue && !is_numbered_log(after));
        let lists_ships = |next: &Claim| {
            matches!(next.what, What::Ships(_)) && (next.who().is_none() || shot.who.is_some())
        };
        let leads_to_ships = next_play(after).is_some_and(lists_ships)
            && (self.is_under(Subject::Either) || claim.is_in(Frame::Table));
        let is_labelled_call = is_named && claim.basis == Basis::Exact;
        let may_be_ship = shot.manner <= Basis::Loose
            || shot.manner == Basis::Wordy && lacks_ships && is_under_fleet;
        may_be_ship
            && (lacks_ships || is_under_fleet || leads_to_ships && !is_labelled_call)
            && !is_answered(claim, after)
    }

    pub(super) fn take_ships(&mut self, claim: &mut Claim, after: &[Claim]) {
        let What::Ships(ships) = &claim.what else {
            return;
        };
        if let [item] = &ships.items[..]
            && let ([cell], None) = (&item.cells[..], item.extent)
            && is_answered(claim, after)
        {
            let aim = Spanned::new(Aim::Cell(cell.value), cell.span);
            let who = ships.owner.filter(|_| claim.voice.is_none());
            let speaker = claim.voice.and_then(|_| self.speaker(claim));
            claim.party = speaker.map_or(claim.party, Party::Named);
            claim.what = What::Call(Shot::new(who, aim, Reply::Missing, Basis::Wordy));
            return self.take_call(claim);
        }
        let headed = self
            .heading_owner()
            .filter(|_| !self.is_under(Subject::Shots));
        let implied = self.implied_owner(headed, ships.cue);
        let is_label =
            ships.cue == Basis::Loose && implied.is_some() && self.heading_owner().is_some();
        match claim.party {
            // A label that is no name, as in «Длинные: А1–Г1», or a name that only the fleet has.
            Party::Stranger(name) if is_label || self.is_nickname(name) => {
                claim.party =
                    Party::carried(implied.filter(|_| ships.cue != Basis::Marked), claim.span);
                claim.basis = claim.basis.max(Basis::Read);
            }
            _ if matches!(ships.owner, Some(Who::Me(_))) || claim.is_in(Frame::Table) => {}
            Party::Nobody | Party::Carried(_) => {
                let owner = claim.player().map_or(implied, |_| headed);
                let heading = self.section.filter(|_| owner == headed);
                if owner.is_some() {
                    claim.party = Party::carried(owner, heading.map_or(claim.span, |own| own.span));
                }
            }
            _ => {}
        }
        if matches!(ships.owner, Some(Who::You(_))) {
            claim.basis = Basis::Guessed;
        }
        if let Some(owner) = claim
            .player()
            .filter(|_| ships.cue < Basis::Wordy || headed.is_some())
        {
            self.lists[owner] = Some(self.lists[owner].unwrap_or_default().with(&ships.items));
            (self.last_owner, self.mentioned) = (Some(owner), None);
            self.section
                .take_if(|own| own.owner.is_some() && headed != Some(owner));
            if let Some(section) = &mut self.section {
                section.subject = Subject::Fleet;
            }
        }
    }

    /// Whose a list with no name is: the heading's player's, the last one spoken of, or the last list's.
    fn implied_owner(&self, headed: Option<Player>, cue: Basis) -> Option<Player> {
        let has_room = |owner: &Player| !self.lists[*owner].is_some_and(Count::looks_complete);
        let mentioned = self.mentioned.filter(|&own| self.lists[own].is_none());
        let headed =
            headed.filter(|own| has_room(own) || mentioned.is_none() && cue < Basis::Wordy);
        let goes_on = self
            .last_owner
            .filter(|own| has_room(own) || cue == Basis::Read);
        headed.or(mentioned).or(goes_on)
    }
}

/// Whether the next cell or answer is an answer from somebody else.
fn is_answered(claim: &Claim, after: &[Claim]) -> bool {
    next_play(after).is_some_and(|next| {
        let is_own = next.voice.is_some() && next.voice == claim.voice;
        let answers = match &next.what {
            What::Answer(heard) => heard.certainty < Basis::Hedged,
            // «В4 — мимо»
            What::Call(echo) if next.is_in(Frame::Message) && next.is_whole_shot() => claim
                .shot()
                .is_some_and(|own| own.aim.value == echo.aim.value),
            _ => false,
        };
        answers && !is_own
    })
}

/// Whether the lines go on as a numbered log of shots.
fn is_numbered_log(after: &[Claim]) -> bool {
    matches!(after, [number, shot, ..] if matches!(number.what, What::Number(2.., _)) && shot.is_whole_shot())
}
