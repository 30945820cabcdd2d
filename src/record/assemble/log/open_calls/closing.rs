//! What becomes of a cell that waits no longer: a call, talk, or unplaced words.

use super::{Hint, LastAnswer, Open, OpenCalls};
use crate::game::{Answer, Player};
use crate::record::claim::{Certainty, Heard, Manner};
use crate::record::{Basis, Call, Reply};

impl OpenCalls<'_> {
    pub(super) fn close(&mut self, at: usize, heard: Heard, basis: Basis) {
        let mut own = self.open.remove(at);
        let is_rival = |other: &Open| other.shooter() == own.shooter();
        let is_contested = self.open[at..].iter().any(is_rival) && own.is_replied_to
            || self.open[..at].iter().any(|other| {
                is_rival(other)
                    && other.manner == Manner::Bare
                    && other.hint.is_none()
                    && !other.is_replied_to
            });
        // «б2», «тьфу, б1»
        let may_be_replaced = self.open[at..]
            .iter()
            .any(|other| is_rival(other) && other.manner < Manner::Hedged);
        let later: Vec<Open> = self
            .open
            .extract_if(at.., |other| is_rival(other) || other.manner > Manner::Told)
            .collect();
        self.settle(at, own.shooter());
        later
            .into_iter()
            .for_each(|other| self.set_aside(other, !is_contested));
        self.drop_hint(own.hint.take());
        let is_alone = own.manner == Manner::Loose && own.call.basis == Basis::Exact;
        let is_said_again = self.calls.last().is_some_and(|last| {
            last.aim.value == own.call.aim.value
                && last.shooter.map(|own| own.value) == own.shooter()
        });
        let is_guess = own.manner == Manner::Hedged
            || may_be_replaced
            || own.manner > Manner::Bare && is_said_again
            || own.manner > Manner::Told && !is_alone && !self.is_due(own.shooter());
        own.call.basis = if is_guess {
            Basis::Guessed
        } else {
            own.call.basis.max(basis.min(Basis::Read))
        };
        if is_contested || basis == Basis::Guessed || heard.certainty == Certainty::Doubtful {
            self.ledger.guess_answer(heard.said.answer.span);
        }
        self.count(own.number);
        self.calls.push(Call {
            reply: Reply::Said(heard.said),
            ..own.call
        });
        self.last_answer = LastAnswer::of(heard);
    }

    /// Whether the last answer leaves the turn with this player, under the usual rules.
    fn is_due(&self, player: Option<Player>) -> bool {
        let due = |last: &Call| {
            Some(crate::game::Turns::UntilMiss.after(last.shooter?.value, last.reply.answer()?))
        };
        self.calls
            .last()
            .and_then(due)
            .zip(player)
            .is_none_or(|(due, player)| due == player)
    }

    /// Closes the first `count` open calls for good, now that it is known who calls after them.
    pub(super) fn settle(&mut self, count: usize, last_next: Option<Player>) {
        let settled: Vec<Open> = self.open.drain(..count).collect();
        let is_call = |open: &&Open| open.manner == Manner::Bare || open.hint.is_some();
        let nexts: Vec<Option<Player>> = (1..=count)
            .map(|at| {
                settled[at..]
                    .iter()
                    .find(is_call)
                    .map_or(last_next, Open::shooter)
            })
            .collect();
        for (mut open, next) in settled.into_iter().zip(nexts) {
            let (is_sure, is_due) = (open.manner == Manner::Bare, self.is_due(open.shooter()));
            match open.hint.take() {
                Some(Hint::Answer(heard)) => {
                    let passes = heard.said.answer.value == Answer::Miss;
                    let agrees = open
                        .shooter()
                        .zip(next)
                        .map(|(shooter, next)| passes == (shooter != next));
                    if !(is_sure
                        || is_due && agrees != Some(false) && heard.certainty > Certainty::Talk)
                        || agrees == Some(false) && heard.certainty < Certainty::Doubtful
                    {
                        self.ledger.talk(heard.said.answer.span);
                        open.is_replied_to = true;
                    } else {
                        open.call.reply = Reply::Said(heard.said);
                        open.call.basis = if open.manner <= Manner::Told {
                            Basis::Read
                        } else {
                            Basis::Guessed
                        };
                        if agrees != Some(true) || heard.certainty == Certainty::Talk {
                            self.ledger.guess_answer(heard.said.answer.span);
                        }
                    }
                }
                Some(Hint::Unreadable(note)) if open.manner <= Manner::Told => {
                    self.ledger.note(note.value, note.span);
                    open.call.reply = Reply::Unreadable;
                }
                hint => {
                    open.is_replied_to |= hint.is_some();
                    self.drop_hint(hint);
                }
            }
            if open.call.reply == Reply::Missing && !is_sure {
                let may_be_lost = is_due
                    && (self.habit.is_dialogue && open.is_replied_to
                        || open.manner <= Manner::Loose)
                    || self.habit.is_story
                    || !self.habit.is_dialogue
                        && self.calls.is_empty()
                        && open.shooter().is_some()
                        && open.manner == Manner::Wordy;
                self.set_aside(open, !may_be_lost);
                continue;
            }
            // In a dialogue, only an answer shows for sure that a cell was a call.
            if open.call.reply == Reply::Missing
                && (self.habit.is_dialogue
                    || open.call.basis > Basis::Exact && open.number.is_none())
            {
                open.call.basis = Basis::Guessed;
            }
            self.count(open.number);
            self.calls.push(open.call);
            self.last_answer = LastAnswer::Closed;
        }
    }

    fn set_aside(&mut self, mut open: Open, is_talk: bool) {
        self.drop_hint(open.hint.take());
        match is_talk || open.manner == Manner::Hedged {
            true => self.ledger.talk(open.call.aim.span),
            false => self
                .ledger
                .unplaced(open.call.aim.value.written(), None, open.call.aim.span),
        }
    }

    pub(super) fn drop_hint(&mut self, hint: Option<Hint>) {
        match hint {
            Some(Hint::Answer(heard)) => self.ledger.talk(heard.said.answer.span),
            Some(Hint::Unreadable(note)) => self.ledger.talk(note.span),
            None => {}
        }
    }
}
