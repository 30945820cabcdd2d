//! Tells what each line is from what it holds, and hands it to the part that reads such lines.

use super::Resolver;
use super::play::clauses::has_unknown;
use super::play::passage::Passage;
use super::play::speaker::Speaker;
use crate::record::lines::{Drawing, Kind, Line, Word, heads_shots, span_of};
use crate::record::{Aside, Note, Spanned, Unreadable};

impl Resolver<'_> {
    pub(super) fn read_lines(&mut self) {
        let lines = &self.lines.lines;
        let mut at = 0;
        // A run of drawn lines that is no grid is tried only once.
        let mut tried_up_to = 0;
        while let Some(line) = lines.get(at) {
            if line.drawing.is_some() && at >= tried_up_to {
                let in_run = |line: &&Line| line.drawing.is_some() || line.is_blank();
                tried_up_to = at + lines[at..].iter().take_while(in_run).count();
                self.take_heading_of_grid(&lines[..at]);
                if self.read_grids(&lines[at..tried_up_to]) {
                    at = tried_up_to;
                    continue;
                }
            }
            at += 1;
            if let Some(comment) = line.comment {
                self.asides.push(Spanned::new(Aside::Comment, comment));
            }
            if line.drawing != Some(Drawing::Rule) {
                self.read_line(line, &lines[at..]);
            }
        }
    }

    #[inline]
    fn read_line(&mut self, line: &Line, following: &[Line]) {
        let words = self.lines.words_of(line);
        if words.is_empty() {
            return;
        }
        let holds = line.holds;
        if holds.facts && self.read_header(line, words) {
            return;
        }
        let (calls_before, notes_before) = (self.log.calls.len(), self.log.notes.len());
        let speaker = self.speaker_of(line, words);
        let passage = Passage {
            line,
            words,
            speaker,
        };
        let mut is_play = false;
        let mut is_plain = true;
        if holds.cells + holds.answers == 0 {
            is_plain = self.read_without_play(passage);
        } else if holds.cells == 1 && holds.answers > 0 {
            is_play = true;
            self.read_play_of(passage);
        } else {
            is_play = self.read_ships_and_play(passage, following);
        }
        if holds.facts && holds.cells + holds.answers > 0 {
            self.read_statements(passage);
        }
        if holds.garbage {
            self.report_garbage(words, notes_before);
        }
        let is_in_log = |number: &Spanned<u32>| {
            self.log.calls.len() > calls_before
                || is_play && !self.log.numbers.is_empty()
                || self.log.is_next_number(number.value)
        };
        match line.number {
            Some(number) if is_in_log(&number) => self.log.push_number(number, calls_before),
            Some(number) => self.log.push_step(number),
            None => {}
        }
        // «А1 есть» is read as unanswered, and its word must not be lost.
        let has_unused_reply = is_play
            && self.log.open_call().is_some()
            && words.last().is_some_and(|word| word.term().is_some());
        if !is_plain
            || has_unused_reply
            || has_unknown(words)
            || self.log.notes.len() > notes_before
        {
            self.asides
                .push(Spanned::new(Aside::Prose, line.text_span()));
        }
    }

    #[inline]
    pub(super) fn read_play_of(&mut self, passage: Passage<'_>) {
        let before = self.log.calls.len();
        if matches!(passage.speaker, Speaker::Stranger(_)) && self.message_from == passage.speaker {
            return self.skip(passage.words);
        }
        self.read_play(passage);
        if self.log.calls.len() == before || !self.log.has_sure_call() {
            return;
        }
        self.fleets.close_list();
        let lists_shots = || heads_shots(passage.words);
        let heading = match passage.speaker {
            Speaker::Carried(player) if self.message_from == Speaker::Nobody && !lists_shots() => {
                Some(player.value)
            }
            _ if lists_shots() => self
                .log
                .calls
                .last()
                .and_then(|call| call.shooter)
                .map(|shooter| shooter.value),
            _ => None,
        };
        match heading {
            Some(player) if self.shot_headings.last() != Some(&player) => {
                self.shot_headings.push(player)
            }
            Some(_) => {}
            None => self.topic = None,
        }
    }

    /// A control character spoils the line only if nothing has been said of it yet.
    fn report_garbage(&mut self, words: &[Word], notes_before: usize) {
        let is_reported = self.log.notes[notes_before..]
            .iter()
            .any(|note| matches!(note.value, Note::Unreadable(..)));
        let at = words
            .iter()
            .position(|word| matches!(word.kind, Kind::Garbage))
            .unwrap_or_default();
        let length = words[at..]
            .iter()
            .take_while(|word| matches!(word.kind, Kind::Garbage))
            .count();
        if let Some(span) =
            span_of(&words[at..at + length]).filter(|_| !is_reported && !self.log.is_in_doubt())
        {
            self.log.note(Note::unreadable(Unreadable::Garbage), span);
        }
    }
}
