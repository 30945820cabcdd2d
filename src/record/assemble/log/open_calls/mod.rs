//! The calls so far, and the cells that still wait for an answer to show whether they are calls.

mod closing;

use super::Ledger;
use crate::game::Player;
use crate::record::claim::{Claim, Heard, Log, Shot};
use crate::record::style::Style;
use crate::record::{Aim, Basis, Call, Note, Numbered, Reply, Said, Spanned};

/// More cells than wait at once in a real chat; the bound keeps a hostile one linear.
const MOST_OPEN: usize = 8;

/// A cell with no answer yet.
pub(super) struct Open {
    pub(super) call: Call,
    pub(super) number: Option<Spanned<u32>>,
    pub(super) manner: Basis,
    corrects: bool,
    /// Words that may be its answer, if no surer ones come.
    hint: Option<Hint>,
    /// The other player has said something since, which may have been an answer in unknown words.
    is_replied_to: bool,
}

#[derive(Clone)]
enum Hint {
    Answer(Heard),
    Unreadable(Spanned<Note>),
}

pub(super) struct OpenCalls<'l> {
    pub(super) ledger: &'l mut Ledger,
    style: Style,
    calls: Vec<Call>,
    numbers: Vec<Numbered>,
    /// The numbered lines from 1 on that come before the log.
    steps: Vec<Numbered>,
    open: Vec<Open>,
    /// Set while the defender may add to the last call's answer, which is until its shooter speaks again.
    last_answer: Option<Heard>,
}

impl Open {
    pub(super) fn new(claim: &Claim, shot: &Shot, number: Option<Spanned<u32>>) -> Self {
        let (shooter, Shot { aim, reply, .. }, basis) = (claim.party.player(), *shot, claim.basis);
        Self {
            call: Call {
                shooter,
                aim,
                reply,
                basis,
            },
            number,
            manner: shot.manner,
            corrects: shot.corrects && shot.manner < Basis::Hedged,
            hint: None,
            is_replied_to: false,
        }
    }

    fn shooter(&self) -> Option<Player> {
        self.call.player()
    }

    fn may_be_answered_by(&self, speaker: Option<Player>) -> bool {
        speaker.is_none() || self.shooter() != speaker
    }
}

impl<'l> OpenCalls<'l> {
    pub(super) fn new(style: Style, ledger: &'l mut Ledger) -> Self {
        Self {
            ledger,
            style,
            calls: Vec::new(),
            numbers: Vec::new(),
            steps: Vec::new(),
            open: Vec::new(),
            last_answer: None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.calls.is_empty() && self.open.iter().all(|open| open.manner > Basis::Exact)
    }

    /// Whether the number goes on with the log's count.
    pub(super) fn counts(&self, number: u32) -> bool {
        let waiting = self.open.iter().rev().find_map(|open| open.number);
        let last = waiting.or(self.numbers.last().map(|line| line.number));
        last.is_some_and(|last| last.value.checked_add(1) == Some(number))
    }

    /// A numbered line with no play. The log may go on with its count.
    pub(super) fn take_step(&mut self, number: Option<Spanned<u32>>) {
        let Some(own) = number else { return };
        if self.counts(own.value) && self.open.is_empty() {
            self.count(number);
        } else if self.calls.is_empty() && self.steps.len() + 1 == own.value as usize {
            self.steps.push(Numbered::new(own, 0));
        }
    }

    fn count(&mut self, number: Option<Spanned<u32>>) {
        let Some(number) = number else { return };
        if self.numbers.is_empty() && self.steps.len() + 1 == number.value as usize {
            self.numbers.append(&mut self.steps);
        }
        self.numbers.push(Numbered::new(number, self.calls.len()));
    }

    /// It follows a whole shot, so no call is open.
    pub(super) fn take_log(&mut self, log: &Log) {
        let lines = (self.calls.len()..).zip(&log.lines);
        self.numbers.reserve(log.lines.len());
        let numbers = lines.filter_map(|(at, line)| Some(Numbered::new(line.number?, at)));
        self.numbers.extend(numbers);
        self.calls.extend(log.lines.iter().map(|line| {
            Call {
                shooter: log.players[usize::from(line.name.value)]
                    .map(|player| Spanned::new(player, line.name.span)),
                aim: Spanned::new(Aim::Cell(line.cell.value), line.cell.span),
                reply: Reply::Said(Said::of(line.answer)),
                basis: Basis::Exact,
            }
        }));
    }

    pub(super) fn take_whole(&mut self, call: Call, number: Option<Spanned<u32>>) {
        self.settle(self.open.len(), call.player());
        self.count(number);
        self.calls.push(call);
        self.last_answer = call.reply.said().map(Heard::firm);
    }

    pub(super) fn take_open(&mut self, mut new: Open) {
        let shooter = new.shooter();
        let is_same = |open: &&Open| {
            open.hint.is_none()
                && open.manner <= Basis::Read
                && open.call.aim.value == new.call.aim.value
        };
        // The open call said once more, or asked back, is still that call, unless it gets an answer of its own.
        match self.open.iter().find(is_same) {
            Some(open)
                if open.shooter() == shooter
                    && (self.style.is_dialogue || new.manner > Basis::Exact) =>
            {
                return self.ledger.talk(new.call.aim.span);
            }
            Some(_) if self.style.is_dialogue => {
                (new.manner, new.corrects) = (new.manner.max(Basis::Wordy), false)
            }
            _ => {}
        }
        if new.corrects {
            let is_own = |open: &Open| open.shooter() == shooter && open.hint.is_none();
            if let Some(at) = self.open.iter().rposition(is_own) {
                self.ledger.talk(self.open.remove(at).call.aim.span);
            }
            new.manner = Basis::Exact;
        }
        if !self.style.is_dialogue && shooter.is_some() && new.manner == Basis::Read {
            new.manner = Basis::Exact;
        }
        let is_sure_alone =
            new.manner == Basis::Exact && (!self.style.is_dialogue || shooter.is_none());
        if is_sure_alone || self.open.len() == MOST_OPEN {
            self.settle(if is_sure_alone { self.open.len() } else { 1 }, shooter);
        }
        self.open.push(new);
    }

    /// «а1 — мимо», from the defender. True if the shot only repeats an open call.
    pub(super) fn take_echo(&mut self, claim: &Claim, shot: &Shot) -> bool {
        let speaker = claim.player();
        let is_echoed = |open: &Open| {
            open.call.aim.value == shot.aim.value
                && open.may_be_answered_by(speaker)
                && open.hint.is_none()
        };
        let (Some(at), Reply::Said(said)) = (self.open.iter().rposition(is_echoed), shot.reply)
        else {
            return false;
        };
        let is_echo = self.style.is_dialogue || speaker.is_none() && shot.manner > Basis::Exact;
        if is_echo {
            self.close(at, Heard::firm(said), claim.basis);
        }
        is_echo
    }

    pub(super) fn take_chatter(&mut self, speaker: Option<Player>) {
        for open in &mut self.open {
            open.is_replied_to |= open.may_be_answered_by(speaker);
        }
        if speaker.is_some() && speaker == self.calls.last().and_then(Call::player) {
            self.last_answer = None;
        }
    }

    /// The open call that this player is answering: the plainest, and of those the latest.
    fn awaited(&self, speaker: Option<Player>) -> Option<usize> {
        let may_be_it = |&(_, open): &(usize, &Open)| {
            open.may_be_answered_by(speaker)
                && (!self.style.is_log() || open.manner <= Basis::Loose)
        };
        // A call is behind its shooter once it has had a hit, however faint, or the other has answered and called.
        let is_behind = |at: usize, open: &Open| {
            let has_passed = self.open[at..]
                .iter()
                .any(|later| later.shooter() != open.shooter() && later.manner <= Basis::Read);
            matches!(open.hint, Some(Hint::Answer(heard)) if has_passed || heard.answer().strikes() && heard.certainty < Basis::Hedged)
        };
        let own = self.open.iter().enumerate().filter(may_be_it);
        own.min_by_key(|&(at, open)| (is_behind(at, open), open.manner, std::cmp::Reverse(at)))
            .map(|(at, _)| at)
    }

    pub(super) fn take_muddle(&mut self, note: Spanned<Note>, speaker: Option<Player>) {
        let awaited = self.awaited(speaker).map(|at| &mut self.open[at]);
        match awaited.filter(|open| open.hint.is_none()) {
            Some(open) => open.hint = Some(Hint::Unreadable(note)),
            None => self.ledger.talk(note.span),
        }
    }

    /// False if it answers nothing.
    pub(super) fn take_answer(
        &mut self,
        heard: Heard,
        speaker: Option<Player>,
        basis: Basis,
        number: Option<Spanned<u32>>,
    ) -> bool {
        let is_firm = heard.certainty <= Basis::Exact;
        let awaited = self.awaited(speaker);
        let is_sure = awaited.is_some_and(|at| self.open[at].manner <= Basis::Read);
        if is_firm
            && (heard.corrects && heard.said.at_first.is_none() && !is_sure || awaited.is_none())
            && self.add_to_last_answer(heard, speaker, basis)
        {
            return true;
        }
        let Some(at) = awaited else {
            return false;
        };
        // A narrator makes no small talk.
        if is_firm || speaker.is_none() && is_sure && heard.certainty < Basis::Hedged {
            self.close(at, heard, basis);
            self.count(number);
            return true;
        }
        let is_surer = !matches!(self.open[at].hint, Some(Hint::Answer(earlier)) if earlier.certainty < heard.certainty);
        if is_surer {
            let replaced = self.open[at].hint.replace(Hint::Answer(heard));
            self.drop_hint(replaced);
        }
        is_surer
    }

    /// A correction, «убил» after «попал», or the same answer again.
    fn add_to_last_answer(&mut self, heard: Heard, speaker: Option<Player>, basis: Basis) -> bool {
        let both = self.last_answer.and_then(|last| last.followed_by(heard));
        let both = both.filter(|_| basis == Basis::Exact || heard.corrects);
        let (Some(both), Some(call)) = (both, self.calls.last_mut()) else {
            return false;
        };
        if call.reply.answer() == Some(both.answer()) {
            self.ledger.talk(heard.said.answer.span);
        } else if speaker.is_none() || call.player() != speaker {
            (call.reply, self.last_answer) = (Reply::Said(both.said), Some(both));
            if basis != Basis::Exact {
                self.ledger.guess_answer(both.said.answer.span);
            }
        } else {
            return false;
        }
        true
    }

    pub(super) fn finish(mut self) -> (Vec<Call>, Vec<Numbered>) {
        self.settle(self.open.len(), None);
        (self.calls, self.numbers)
    }
}
