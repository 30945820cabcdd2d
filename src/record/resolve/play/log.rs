//! The calls so far, and the matching of answers to the calls that they close.

use rustc_hash::FxHashSet;

use super::hearing::{Certainty, Heard, combine};
use crate::game::{Answer, ByPlayer, Player};
use crate::record::lines::{Key, Term, Word};
use crate::record::{
    Aim, Call, Note, Numbered, Reply, Said, Span, Spanned, Unreadable, WrittenCell,
};

/// What becomes of a call among other words if nobody answers it.
#[derive(Clone, Debug)]
pub(crate) enum Unanswered {
    /// It was only talk about a cell.
    Skip(Span),
    /// A story tells of the cell, and whether it was a shot cannot be made out.
    LooseEnd(Span),
    /// It is a call, and this word was its answer.
    Report(Spanned<Note>),
}

/// Words on a later line that may be the open call's answer, if no surer one comes.
enum Hint {
    Answer(Heard),
    Typo(Spanned<Note>),
}

/// An answer that stands apart from any cell.
pub(crate) struct LoneAnswer<'a> {
    pub(crate) heard: Heard,
    pub(crate) speaker: Option<Spanned<Player>>,
    pub(crate) words: &'a [Word],
    /// Nothing but a name goes with it.
    pub(crate) is_bare: bool,
}

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) calls: Vec<Call>,
    pub(crate) numbers: Vec<Numbered>,
    pub(crate) notes: Vec<Spanned<Note>>,
    /// See [`Record::loose_ends`](crate::record::Record::loose_ends).
    pub(crate) loose_ends: Vec<Spanned<Unreadable>>,
    /// Set while the last call is not yet sure to be one.
    unanswered: Option<Unanswered>,
    /// The numbered lines from 1 on that come before the log.
    steps: Vec<Numbered>,
    hint: Option<Hint>,
    last_heard: Option<Heard>,
    called: ByPlayer<FxHashSet<WrittenCell>>,
    called_up_to: usize,
}

impl Log {
    /// The last call, while it waits for its answer.
    pub(crate) fn open_call(&self) -> Option<&Call> {
        self.calls
            .last()
            .filter(|call| call.reply == Reply::Missing)
    }

    pub(crate) fn has_sure_call(&self) -> bool {
        self.calls.len() > usize::from(self.unanswered.is_some())
    }

    /// Whether the last call will be reported as unreadable unless an answer follows.
    pub(crate) fn is_in_doubt(&self) -> bool {
        matches!(self.unanswered, Some(Unanswered::Report(_)))
    }

    /// Whether something that may be the open call's answer has been said.
    pub(crate) fn has_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub(crate) fn is_next_number(&self, number: u32) -> bool {
        self.numbers
            .last()
            .is_some_and(|last| last.number.value.checked_add(1) == Some(number))
    }

    #[inline]
    pub(crate) fn push_number(&mut self, number: Spanned<u32>, calls_before: usize) {
        if self.numbers.is_empty() && self.steps.len() + 1 == number.value as usize {
            self.numbers.append(&mut self.steps);
        }
        let calls_before = calls_before.min(self.calls.len());
        self.numbers.push(Numbered {
            number,
            calls_before,
        });
    }

    /// A numbered line with no play. The log may go on with its count.
    pub(crate) fn push_step(&mut self, number: Spanned<u32>) {
        if self.calls.is_empty() && self.steps.len() + 1 == number.value as usize {
            self.steps.push(Numbered {
                number,
                calls_before: 0,
            });
        }
    }

    /// Whether this player may have called the cell; with none, whether anyone has.
    pub(crate) fn has_called(&mut self, aim: Aim, shooter: Option<Spanned<Player>>) -> bool {
        for call in self.calls.get(self.called_up_to..).unwrap_or_default() {
            let may_be_by = |player: &Player| call.shooter.is_none_or(|own| own.value == *player);
            for player in Player::BOTH.into_iter().filter(may_be_by) {
                self.called[player].extend(call.aim.value.written());
            }
        }
        self.called_up_to = self.calls.len();
        let has_called = |player: Player| {
            aim.written()
                .is_some_and(|cell| self.called[player].contains(&cell))
        };
        match shooter {
            Some(shooter) => has_called(shooter.value),
            None => Player::BOTH.into_iter().any(has_called),
        }
    }

    pub(crate) fn note(&mut self, note: Note, span: Span) {
        let is_skipped =
            |own: &Spanned<Note>| matches!(own.value, Note::SkippedText) && own.span == span;
        if !(matches!(note, Note::SkippedText) && self.notes.last().is_some_and(is_skipped)) {
            self.notes.push(Spanned::new(note, span));
        }
    }

    pub(crate) fn loose_cell(&mut self, span: Span) {
        self.loose_ends
            .push(Spanned::new(Unreadable::StrayCell, span));
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, call: Call, heard: Option<Heard>) {
        if self.hint.is_some() || self.unanswered.is_some() {
            self.settle(call.shooter.map(|shooter| shooter.value));
        }
        self.calls.push(call);
        self.last_heard = heard;
    }

    /// A cell that is a call only if an answer follows. It never displaces a sure open call.
    pub(crate) fn push_tentative(&mut self, call: Call, unanswered: Unanswered) {
        let waits = self.open_call().is_some() && self.unanswered.is_none() && self.hint.is_none();
        if let Unanswered::Skip(span) | Unanswered::LooseEnd(span) = unanswered
            && waits
        {
            return self.note(Note::SkippedText, span);
        }
        self.push(call, None);
        self.unanswered = Some(unanswered);
    }

    /// «ой, нет, б3»: the open call is taken back.
    pub(crate) fn withdraw_open_call(&mut self) {
        if let Some(call) = self.open_call() {
            self.unanswered = Some(Unanswered::Skip(call.aim.span));
        }
    }

    /// Ends the log. A doubtful answer to its last call, which no play can confirm, is handed back.
    pub(crate) fn end(&mut self) -> Option<Said> {
        let is_doubtful = |hint: &mut Hint| {
            matches!(hint, Hint::Answer(heard) if heard.certainty < Certainty::Firm)
                && self.unanswered.is_none()
        };
        let doubtful = self.hint.take_if(is_doubtful);
        self.settle(None);
        match doubtful? {
            Hint::Answer(heard) => Some(heard.said),
            Hint::Typo(_) => None,
        }
    }

    /// Closes the last call for good, now that it is known who calls next.
    fn settle(&mut self, next: Option<Player>) {
        let shooter = self
            .calls
            .last()
            .and_then(|call| call.shooter)
            .map(|shooter| shooter.value);
        match self.hint.take() {
            Some(Hint::Answer(heard)) => {
                let passes = heard.said.answer.value == Answer::Miss;
                let play_agrees = shooter
                    .zip(next)
                    .is_some_and(|(shooter, next)| passes == (shooter != next));
                if play_agrees || next.is_none() && heard.certainty >= Certainty::Firm {
                    self.close(Reply::Said(heard.said));
                } else {
                    self.note(Note::SkippedText, heard.said.answer.span);
                }
            }
            Some(Hint::Typo(note)) => {
                self.notes.push(note);
                self.close(Reply::Unreadable);
            }
            None => {}
        }
        match self.unanswered.take() {
            Some(Unanswered::Skip(span)) => {
                self.calls.pop();
                self.note(Note::SkippedText, span);
            }
            Some(Unanswered::LooseEnd(span)) => {
                self.calls.pop();
                self.note(Note::SkippedText, span);
                self.loose_cell(span);
            }
            Some(Unanswered::Report(note)) => {
                self.notes.push(note);
                self.close(Reply::Unreadable);
            }
            None => {}
        }
    }

    fn close(&mut self, reply: Reply) {
        self.unanswered = None;
        self.drop_hint();
        if let Some(call) = self.calls.last_mut() {
            call.reply = reply;
        }
    }

    fn drop_hint(&mut self) {
        match self.hint.take() {
            Some(Hint::Answer(heard)) => self.note(Note::SkippedText, heard.said.answer.span),
            Some(Hint::Typo(note)) => self.note(Note::SkippedText, note.span),
            None => {}
        }
    }

    fn is_from_shooter(&self, speaker: Option<Spanned<Player>>) -> bool {
        let shooter = self.calls.last().and_then(|call| call.shooter);
        speaker
            .zip(shooter)
            .is_some_and(|(speaker, shooter)| speaker.value == shooter.value)
    }

    /// A word that is nearly an answer; false if no call could take it.
    pub(crate) fn take_typo(
        &mut self,
        note: Spanned<Note>,
        speaker: Option<Spanned<Player>>,
    ) -> bool {
        let fits =
            self.open_call().is_some() && self.hint.is_none() && !self.is_from_shooter(speaker);
        if fits {
            self.hint = Some(Hint::Typo(note));
        }
        fits
    }

    /// Answer words that cannot be read as one answer.
    pub(crate) fn take_muddle(
        &mut self,
        muddle: Spanned<Unreadable>,
        speaker: Option<Spanned<Player>>,
    ) {
        if !self.take_typo(
            Spanned::new(Note::unreadable(muddle.value), muddle.span),
            speaker,
        ) {
            self.note(Note::SkippedText, muddle.span);
        }
    }

    pub(crate) fn take_answer(&mut self, answer: &LoneAnswer<'_>, text: &str) {
        let heard = answer.heard;
        let is_sure = match heard.certainty {
            Certainty::Talk => return self.note(Note::SkippedText, heard.said.answer.span),
            Certainty::Faint => {
                heard.said.answer.value == Answer::Repeat || answer.speaker.is_none()
            }
            // A narrator makes no small talk.
            Certainty::Doubtful => answer.speaker.is_none() && self.unanswered.is_none(),
            Certainty::Firm | Certainty::Reported | Certainty::Quoted => true,
        };
        if self.open_call().is_none() {
            self.take_second_answer(answer, text);
        } else if is_sure && !self.is_from_shooter(answer.speaker) {
            self.close(Reply::Said(heard.said));
            self.last_heard = Some(heard);
        } else {
            self.drop_hint();
            self.hint = Some(Hint::Answer(heard));
        }
    }

    /// An answer when no call is open: a correction, an echo, or the answer to a lost call.
    fn take_second_answer(&mut self, answer: &LoneAnswer<'_>, text: &str) {
        let said = answer.heard.said;
        let is_firm = answer.heard.certainty >= Certainty::Firm;
        let from_shooter = self.is_from_shooter(answer.speaker);
        let lead = answer
            .words
            .iter()
            .take_while(|word| word.span < said.answer.span)
            .count();
        let combined = self
            .last_heard
            .and_then(|last| combine(last, answer.heard, &answer.words[..lead], text).ok());
        let is_about_it = !answer
            .words
            .iter()
            .any(|word| word.is_unknown() || word.is(Term::Key(Key::Ships)));
        match combined {
            Some(heard)
                if is_firm && !from_shooter && (is_about_it || heard.said.at_first.is_some()) =>
            {
                self.close(Reply::Said(heard.said));
                self.last_heard = Some(heard);
            }
            None if is_firm && answer.is_bare => {
                self.note(Note::unreadable(Unreadable::StrayAnswer), said.answer.span);
                self.push_unreadable(said.answer.span);
            }
            _ => self.note(Note::SkippedText, said.answer.span),
        }
    }

    /// Stands in for a line that may have been anyone's call.
    pub(crate) fn push_unreadable(&mut self, span: Span) {
        let call = Call {
            shooter: None,
            aim: Spanned::new(Aim::Unreadable, span),
            reply: Reply::Unreadable,
        };
        self.push(call, None);
    }
}
