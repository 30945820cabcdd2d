//! Whose ships a list gives, and whether a lone cell is one of them.

use super::{Context, Topic, into_talk, next_play};
use crate::game::Player;
use crate::record::assemble::lists::looks_complete;
use crate::record::claim::{
    Certainty, Claim, Cue, Frame, Item, Manner, Party, Ships, Shot, Subject, What, Who,
};
use crate::record::{Aim, Basis, Reply, Spanned};

impl Context<'_> {
    /// «Д4» on a line of its own is a ship under a list that lacks one, unless somebody answers it.
    pub(super) fn take_lone_cell(&mut self, claim: &mut Claim, after: &[Claim]) {
        let What::Call(Shot {
            who,
            aim:
                Spanned {
                    value: Aim::Cell(cell),
                    span,
                },
            manner,
            ..
        }) = claim.what
        else {
            return self.take_call(claim);
        };
        let is_stranger = matches!(claim.party, Party::Stranger(name) if self.cast.suggest(name.of(self.text)).is_none());
        let owner = claim
            .party
            .player()
            .map(|owner| owner.value)
            .or(self.last_owner);
        let list = owner.and_then(|owner| self.lists[owner].as_ref());
        let lacks_ships = list.is_some_and(|items| !looks_complete(items));
        // A heading holds for no line that has the other player's name.
        let heads = |topic: Topic| match (claim.party, topic.owner) {
            (Party::Named(named), Some(owner)) => named.value == owner.value,
            _ => true,
        };
        let is_under_fleet = self
            .topic
            .is_some_and(|topic| topic.subject == Subject::Fleet && heads(topic))
            && (list.is_none() || !self.habit.is_dialogue && !is_numbered_log(after));
        let next = next_play(after);
        let leads_to_ships = next.is_some_and(|next| {
            matches!(next.what, What::Ships(_)) && (next.who().is_none() || who.is_some())
        }) && (self
            .topic
            .is_some_and(|topic| topic.subject == Subject::Either)
            || claim.voice.is_some_and(|voice| voice.frame == Frame::Table));
        let is_labelled_call = matches!(claim.party, Party::Named(_))
            && claim.basis == Basis::Exact
            && !lacks_ships
            && !is_under_fleet;
        let may_be_ship =
            manner <= Manner::Loose || lacks_ships && manner == Manner::Wordy && is_under_fleet;
        if may_be_ship
            && (lacks_ships || is_under_fleet || leads_to_ships)
            && !is_labelled_call
            && !is_answered(claim, after)
        {
            let items = vec![Item::of_cell(Spanned::new(cell, span))];
            claim.what = What::Ships(Box::new(Ships {
                owner: who.filter(|_| !is_stranger),
                items,
                odd_words: Vec::new(),
                cue: Cue::Bare,
            }));
            claim.basis = if manner == Manner::Wordy || matches!(claim.party, Party::Named(_)) {
                Basis::Guessed
            } else {
                Basis::Read
            };
            claim.party = if is_stranger {
                Party::Nobody
            } else {
                claim.party
            };
            return self.take_ships(claim, after);
        }
        match (is_stranger, self.speaker(claim), &mut claim.what) {
            // «Подсекаю: Г10» in a player's own message.
            (true, Some(speaker), What::Call(shot)) => {
                (shot.who, shot.manner) = (None, Manner::Wordy);
                (claim.party, claim.basis) = (
                    Party::Carried(Spanned::new(speaker.value, span)),
                    Basis::Read,
                );
            }
            (true, ..) => into_talk(claim),
            _ => self.take_call(claim),
        }
    }

    pub(super) fn take_ships(&mut self, claim: &mut Claim, after: &[Claim]) {
        let What::Ships(ships) = &claim.what else {
            return;
        };
        if let [
            Item {
                cells,
                extent: None,
                ..
            },
        ] = &ships.items[..]
            && let [cell] = cells[..]
            && is_answered(claim, after)
        {
            let aim = Spanned::new(Aim::Cell(cell.value), cell.span);
            let who = ships.owner.filter(|_| claim.voice.is_none());
            claim.party = claim
                .voice
                .and_then(|_| self.speaker(claim))
                .map_or(claim.party, Party::Named);
            claim.what = What::Call(Shot {
                who,
                aim,
                reply: Reply::Missing,
                manner: Manner::Wordy,
            });
            return self.take_call(claim);
        }
        let is_of_other = matches!(ships.owner, Some(Who::You(_)));
        let topic = self
            .topic
            .filter(|topic| topic.subject != Subject::Shots)
            .and_then(|topic| topic.owner)
            .map(|owner| owner.value);
        let is_complete = |owner: &Player| {
            self.lists[*owner]
                .as_ref()
                .is_some_and(|items| looks_complete(items))
        };
        let mentioned = self
            .mentioned
            .filter(|&player| self.lists[player].is_none());
        let goes_on = self
            .last_owner
            .filter(|owner| !is_complete(owner) || ships.cue == Cue::Word);
        let implied = topic
            .filter(|owner| !is_complete(owner) || mentioned.is_none() && ships.cue < Cue::Wordy)
            .or(mentioned)
            .or(goes_on);
        match claim.party {
            // A label that is no name, as in «Длинные: А1–Г1», or a name that only the fleet has.
            Party::Stranger(name)
                if self.is_nickname(name)
                    || ships.cue == Cue::Bare
                        && implied.is_some()
                        && self.topic.is_some_and(|topic| topic.owner.is_some()) =>
            {
                let owner = implied.filter(|_| ships.cue != Cue::Key);
                claim.party = owner.map_or(Party::Nobody, |owner| {
                    Party::Carried(Spanned::new(owner, claim.span))
                });
                claim.basis = claim.basis.max(Basis::Read);
            }
            Party::Nobody | Party::Carried(_)
                if !matches!(ships.owner, Some(Who::Me(_)))
                    && !claim.voice.is_some_and(|voice| voice.frame == Frame::Table) =>
            {
                let owner = if claim.party == Party::Nobody {
                    implied
                } else {
                    topic
                };
                let span = self
                    .topic
                    .filter(|_| owner == topic)
                    .map_or(claim.span, |topic| topic.span);
                claim.party = owner.map_or(claim.party, |owner| {
                    Party::Carried(Spanned::new(owner, span))
                });
            }
            _ => {}
        }
        if is_of_other {
            claim.basis = Basis::Guessed;
        }
        let owner = claim.party.player().map(|owner| owner.value);
        if let Some(owner) = owner.filter(|_| ships.cue < Cue::Wordy || topic.is_some()) {
            let list = self.lists[owner].get_or_insert_default();
            list.extend(
                ships
                    .items
                    .iter()
                    .take(40usize.saturating_sub(list.len()))
                    .cloned(),
            );
            (self.last_owner, self.mentioned) = (Some(owner), None);
            self.topic = self
                .topic
                .filter(|own| own.owner.is_none() || topic == Some(owner))
                .map(|topic| Topic {
                    subject: Subject::Fleet,
                    ..topic
                });
        }
    }
}

/// Whether the next cell or answer is an answer from somebody else.
fn is_answered(claim: &Claim, after: &[Claim]) -> bool {
    next_play(after).is_some_and(|next| {
        let is_own = next.voice.is_some() && next.voice == claim.voice;
        matches!(next.what, What::Answer(heard) if heard.certainty > Certainty::Talk) && !is_own
    })
}

/// Whether the lines go on as a numbered log of shots.
fn is_numbered_log(after: &[Claim]) -> bool {
    matches!(after, [Claim { what: What::Number(2.., _), .. }, Claim { what: What::Call(shot), .. }, ..] if shot.reply != Reply::Missing)
}
