//! What becomes of a cell that waits no longer: a call, or talk.

use super::{Hint, Open, OpenCalls};
use crate::game::{Answer, Player, Turns};
use crate::record::claim::Heard;
use crate::record::{Basis, Call, Reply};

impl OpenCalls<'_> {
    pub(super) fn close(&mut self, at: usize, heard: Heard, basis: Basis) {
        let own = self.open.remove(at);
        let (shooter, manner) = (own.shooter(), own.manner);
        let is_rival = |other: &&Open| other.shooter() == shooter;
        let is_unheard = |other: &Open| {
            other.manner == Basis::Exact && other.hint.is_none() && !other.is_replied_to
        };
        let later_rivals = || self.open[at..].iter().filter(is_rival);
        let is_contested = own.is_replied_to && later_rivals().next().is_some()
            || self.open[..at].iter().filter(is_rival).any(is_unheard);
        // «б2», «тьфу, б1»
        let may_be_replaced = later_rivals().any(|other| other.manner < Basis::Hedged);
        let is_dropped =
            |other: &mut Open| other.shooter() == shooter || other.manner > Basis::Read;
        let dropped: Vec<Open> = self.open.extract_if(at.., is_dropped).collect();
        self.settle(at, shooter);
        dropped.into_iter().for_each(|other| self.set_aside(other));
        self.drop_hint(own.hint);
        let is_alone = manner == Basis::Loose && own.call.basis == Basis::Exact;
        let is_same =
            |last: &Call| (last.aim.value, last.player()) == (own.call.aim.value, shooter);
        let is_guess = manner == Basis::Hedged
            || may_be_replaced
            || manner > Basis::Exact && self.calls.last().is_some_and(is_same)
            || manner > Basis::Read && !is_alone && !self.is_due(shooter);
        if is_contested || basis == Basis::Guessed || heard.certainty == Basis::Wordy {
            self.ledger.guess_answer(heard.said.answer.span);
        }
        let least = if is_guess {
            Basis::Guessed
        } else {
            basis.min(Basis::Read)
        };
        let (reply, basis) = (Reply::Said(heard.said), own.call.basis.max(least));
        self.count(own.number);
        self.calls.push(Call {
            reply,
            basis,
            ..own.call
        });
        self.last_answer = Some(heard);
    }

    /// Whether the last answer leaves the turn with this player, under the usual rules.
    fn is_due(&self, player: Option<Player>) -> bool {
        let due = |last: &Call| Some(Turns::UntilMiss.after(last.player()?, last.reply.answer()?));
        let due = self.calls.last().and_then(due);
        due.is_none() || player.is_none() || due == player
    }

    /// Closes the first `count` open calls for good, now that it is known who calls after them.
    pub(super) fn settle(&mut self, count: usize, last_next: Option<Player>) {
        for left in (0..count).rev() {
            let mut open = self.open.remove(0);
            let is_call = |open: &&Open| open.manner == Basis::Exact || open.hint.is_some();
            let next = self.open[..left].iter().find(is_call);
            self.use_hint(&mut open, next.map_or(last_next, Open::shooter));
            if open.call.reply == Reply::Missing {
                if open.manner != Basis::Exact {
                    self.set_aside(open);
                    continue;
                }
                // In a dialogue, only an answer shows for sure that a cell was a call.
                if self.style.is_dialogue || open.call.basis > Basis::Exact && open.number.is_none()
                {
                    open.call.basis = Basis::Guessed;
                }
            }
            self.count(open.number);
            self.calls.push(open.call);
            self.last_answer = None;
        }
    }

    /// Takes doubtful words for the call's answer, unless who calls `next` speaks against them.
    fn use_hint(&mut self, open: &mut Open, next: Option<Player>) {
        let passed = open.shooter().zip(next).map(|(own, next)| own != next);
        let agrees = |heard: Heard| passed.map(|own| own == (heard.answer() == Answer::Miss));
        let is_taken = |heard: Heard| match (open.manner, agrees(heard)) {
            (Basis::Exact, Some(false)) => heard.certainty <= Basis::Wordy,
            (Basis::Exact, _) => true,
            (_, Some(false)) => false,
            _ => heard.certainty < Basis::Hedged && self.is_due(open.shooter()),
        };
        let is_clear = open.manner <= Basis::Read;
        match open.hint.clone() {
            Some(Hint::Answer(heard)) if is_taken(heard) => {
                open.call.reply = Reply::Said(heard.said);
                open.call.basis = if is_clear {
                    Basis::Read
                } else {
                    Basis::Guessed
                };
                if agrees(heard) != Some(true) || heard.certainty == Basis::Hedged {
                    self.ledger.guess_answer(heard.said.answer.span);
                }
            }
            Some(Hint::Unreadable(note)) if is_clear => {
                self.ledger.note(note.value, note.span);
                open.call.reply = Reply::Unreadable;
            }
            hint => self.drop_hint(hint),
        }
        open.hint = None;
    }

    fn set_aside(&mut self, open: Open) {
        self.drop_hint(open.hint);
        self.ledger.talk(open.call.aim.span);
    }

    pub(super) fn drop_hint(&mut self, hint: Option<Hint>) {
        match hint {
            Some(Hint::Answer(heard)) => self.ledger.talk(heard.said.answer.span),
            Some(Hint::Unreadable(note)) => self.ledger.talk(note.span),
            None => {}
        }
    }
}
