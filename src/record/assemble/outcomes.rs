//! What the record says of how the game ended, and the seals that it shows.

use super::ledger::Ledger;
use crate::game::{Answer, Player, Seal, SealKey, Turns};
use crate::record::claim::{Claim, Outcome, Party, Secret, What};
use crate::record::{Basis, Call, Decision, Guess, Key, Owned, Span, Spanned, Unreadable};

#[derive(Default)]
pub(super) struct Outcomes {
    pub(super) winners: Vec<Spanned<Player>>,
    pub(super) resigns: Option<Spanned<Player>>,
    pub(super) decisions: Vec<Spanned<Decision>>,
    pub(super) sees_fleet: Vec<Spanned<Player>>,
    pub(super) seals: Vec<Owned<Seal>>,
    pub(super) keys: Vec<Owned<SealKey>>,
}

impl Outcomes {
    pub(super) fn of(claims: &[Claim], calls: &[Call], ledger: &mut Ledger) -> Self {
        let mut own = Self::default();
        let last_call = calls.last().map(|call| call.aim.span);
        // A layout with no name is sealed with none.
        let is_lone_layout =
            calls.is_empty() && claims.iter().all(|claim| claim.party == Party::Nobody);
        for claim in claims {
            let span = claim.span;
            // Said in passing, it counts only at the end of a game.
            let is_early = last_call.is_none_or(|last| last > span);
            let is_lone_secret = is_lone_layout && matches!(claim.what, What::Secret(..));
            let lone = is_lone_secret.then_some(Spanned::new(Player::One, span));
            match (&claim.what, claim.party.player().or(lone)) {
                (What::Outcome { is_final, .. }, _) if !is_final && is_early => ledger.talk(span),
                (&What::Outcome { outcome, .. }, Some(player)) => {
                    let other = Spanned::new(player.value.other(), player.span);
                    match outcome {
                        Outcome::Wins => own.winners.push(player),
                        Outcome::Loses => own.winners.push(other),
                        Outcome::Resigns => drop(own.resigns.get_or_insert(player)),
                        Outcome::WinsByResignation => {
                            own.winners.push(player);
                            own.resigns.get_or_insert(other);
                        }
                        Outcome::SeesFleet => own.sees_fleet.push(player),
                    }
                    if claim.basis == Basis::Guessed {
                        ledger.guess(Guess::Result, player.span);
                    }
                }
                (What::Decision(None), _) => own.decide(Decision::Draw, span),
                (What::Decision(_), Some(player)) => own.decide(Decision::For(player.value), span),
                (What::Decision(_) | What::Doubted(Key::Decision), _) => {
                    own.decide(Decision::Unreadable, span)
                }
                (What::Secret(_, secret), Some(Spanned { value: owner, .. })) => match **secret {
                    Secret::Seal(value) => own.seals.push(Owned { owner, value, span }),
                    Secret::Key(value) => own.keys.push(Owned { owner, value, span }),
                },
                (What::Secret(..), None) if claim.party == Party::Nobody => {
                    ledger.unreadable(Unreadable::NoOwner, span)
                }
                _ => {}
            }
        }
        own
    }

    fn decide(&mut self, decision: Decision, span: Span) {
        self.decisions.push(Spanned::new(decision, span));
    }

    /// A winner who is named nowhere else is the one who fired last. True if that is the other side.
    pub(super) fn seat_winner(
        &mut self,
        calls: &[Call],
        turns: Turns,
        ledger: &mut Ledger,
    ) -> bool {
        let earlier = &calls[..calls.len().saturating_sub(1)];
        if earlier.iter().any(|call| call.reply.answer().is_none()) {
            (self.winners.iter()).for_each(|own| ledger.guess(Guess::Result, own.span));
        }
        let after =
            |own, call: &Call| turns.after(own, call.reply.answer().unwrap_or(Answer::Miss));
        let last = earlier.iter().fold(Player::One, after);
        let is_other = self.winners.first().is_some_and(|own| own.value != last);
        if is_other {
            let claims = self.winners.iter_mut().chain(&mut self.resigns);
            claims.for_each(|own| own.value = own.value.other());
        }
        is_other
    }
}
