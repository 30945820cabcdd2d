//! A record with its first verdict, which every doubt is raised against.

use crate::record::{
    Call, Left, Leftover, Note, Record, Span, Spanned, lines_round, sentence_round,
};
use crate::referee::{Doubt, Move, Rival, Severity, Verdict};

/// More calls than a real game has; the bound keeps a hostile one linear.
pub(super) const MOST_CALLS: usize = 400;
/// How many doubts of one kind are heard one by one.
pub(super) const MOST_TRIED: usize = 12;

/// In bytes. A line of a log is no longer, even with a whole turn on it.
const LONGEST_LINE: usize = 120;

#[derive(Clone, Copy)]
pub(super) struct Dossier<'a> {
    pub(super) text: &'a str,
    pub(super) record: &'a Record,
    pub(super) verdict: &'a Verdict,
}

impl<'a> Dossier<'a> {
    /// Each call with what it turned out to be, by its index.
    pub(super) fn plays(self) -> impl DoubleEndedIterator<Item = (usize, &'a Call, &'a Move)> {
        let (calls, moves) = (&self.record.calls, &self.verdict.moves);
        (0..calls.len().min(MOST_CALLS)).map(|at| (at, &calls[at], &moves[at]))
    }

    /// Whether the line tells of several shots, or of a shot and a fleet.
    fn is_paragraph(self, line: Span) -> bool {
        let calls = self.plays().map(|(_, call, _)| call.aim.span);
        let fleets = self.record.fleets.0.iter().flatten().map(|own| own.span);
        line.len() > LONGEST_LINE
            && calls
                .chain(fleets)
                .filter(|&own| line.covers(own))
                .nth(1)
                .is_some()
    }

    /// The line or the message that the words stand in. A story's paragraph counts sentence by sentence.
    pub(super) fn line(self, words: Span) -> Span {
        match self.record.segment_at(words) {
            Some(segment) if self.is_paragraph(segment.span) => {
                sentence_round(self.text, segment.span, words)
            }
            Some(segment) => segment.span.to(words),
            None if self.record.segments.is_empty() => words,
            None => lines_round(self.text, words),
        }
    }

    pub(super) fn line_end(self, words: Span) -> usize {
        let segment = self.record.segment_at(words).map(|own| own.span);
        segment
            .unwrap_or_else(|| lines_round(self.text, words))
            .end()
    }

    /// Whether the fleet shows that the call's answer is true.
    pub(super) fn is_borne_out(self, call: usize) -> bool {
        let said = self.record.calls[call].reply.answer();
        said.is_some() && said == self.verdict.moves[call].truth.only()
    }

    /// In a chat with no error, a call whose answer is false unless it was the other player's.
    pub(super) fn excused(self) -> Option<Span> {
        let is_false = |call: &Call, played: &Move| {
            let answers = call.reply.answer().zip(played.truth.only());
            answers.is_some_and(|(said, truth)| said.strikes() != truth.strikes())
        };
        let mut plays = self.plays().filter(|_| self.record.is_dialogue);
        let (_, call, _) =
            plays.find(|(_, call, played)| call.shooter.is_none() && is_false(call, played))?;
        let is_clean = self
            .verdict
            .all()
            .all(|own| own.severity() < Severity::Error);
        is_clean.then_some(call.aim.span)
    }

    /// Of the calls on the same line as this one, the one that the words are nearest to.
    pub(super) fn nearest_call(self, words: Span, call: usize) -> usize {
        let (calls, line) = (&self.record.calls, self.line(words));
        let near = call.saturating_sub(MOST_TRIED)..calls.len().min(call + MOST_TRIED);
        let near = near.filter(|&at| at == call || line.covers(calls[at].span()));
        let distance = |&at: &usize| calls[at].span().to(words).len() - calls[at].span().len();
        near.min_by_key(distance).unwrap_or(call)
    }

    /// An unknown word with a figure may be a cell mistyped: «вв3».
    pub(super) fn has_figure(self, own: &Leftover) -> bool {
        let typed = own.span.of(self.text);
        own.word == Left::Unknown
            && typed.len() <= 8
            && typed.ends_with(|c: char| c.is_ascii_digit())
    }

    /// The record with this change, and what to ask about it.
    pub(super) fn rival(self, doubt: Doubt, span: Span, edit: impl FnOnce(&mut Record)) -> Rival {
        let (mut record, question) = (self.record.clone(), Spanned::new(doubt, span));
        // The referee reads no talk, and many rivals may be held at once.
        (record.leftovers, record.segments) = (Vec::new(), Vec::new());
        record.notes.retain(|note| note.value != Note::SkippedText);
        record.notes.shrink_to_fit();
        edit(&mut record);
        Rival { record, question }
    }
}
