//! Changes a record's text in a few places, and keeps the writer's words in a comment.

use std::ops::Range;

use crate::Language;
use crate::game::Player;
use crate::language::say;
use crate::record::{Aside, Key, Record, Segment, Span, Spanned, line_spans, lines_round};
use crate::render::escape::brief;
use crate::render::wording::{Voice, terms};
use crate::ruling::Case;

/// One way to settle a finding by editing the record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What to show on a button.
    pub label: String,
    /// What to replace, in bytes of [`Ruling::text`](crate::Ruling::text). It is empty for an insertion.
    pub range: Range<usize>,
    /// What to write there.
    pub replacement: String,
}

/// Writes in one game.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    pub(super) case: &'a Case,
    pub(super) record: &'a Record,
    pub(super) text: &'a str,
    /// That of the labels. What is written is in the record's own.
    pub(super) language: Language,
}

impl<'a> Pen<'a> {
    pub(super) fn new(case: &'a Case) -> Self {
        Self {
            case,
            record: &case.record,
            text: case.text(),
            language: case.language,
        }
    }

    pub(super) fn edit(self) -> Edit<'a> {
        let changes = Vec::new();
        Edit { pen: self, changes }
    }

    /// An edit that begins by making a comment of these words.
    pub(super) fn aside(self, words: Span) -> Edit<'a> {
        self.edit().set_aside(words)
    }

    pub(super) fn header(self, line: &str) -> Edit<'a> {
        self.edit().header(line)
    }

    pub(super) fn replace(self, words: Span, new: &str) -> Edit<'a> {
        self.edit().replace(words, new)
    }

    pub(super) fn name(self, player: Player) -> String {
        Voice::new(self.case).name(player)
    }

    /// The edit as the answer that these are this player's ships.
    pub(super) fn as_fleet_of(self, edit: Edit<'a>, owner: Player) -> Choice {
        let whose = Voice::new(self.case).whose(owner);
        edit.labelled(say!(
            self.language,
            "Это флот {whose}",
            "It is {whose} fleet"
        ))
    }

    /// `Флот Лена:`
    pub(super) fn fleet_head(self, owner: Player) -> String {
        let key = terms::key(Key::Fleet, self.record.language);
        format!("{key} {}:", self.case.name(owner))
    }

    pub(super) fn quoted(self, words: &str) -> String {
        terms::quoted(&brief(words), self.language)
    }

    /// `Ключ: значение`
    pub(super) fn keyed(self, key: Key, value: &str) -> String {
        format!("{}: {value}", terms::key(key, self.record.language))
    }

    /// The lines that the words lie on, without a byte-order mark.
    pub(super) fn lines(self, words: Span) -> Span {
        let lines = lines_round(self.text, words).of(self.text);
        Span::within(self.text, lines.trim_start_matches('\u{feff}'))
    }

    /// The line or the message that the words start in.
    pub(super) fn segment(self, words: Span) -> Segment {
        let start = Span::new(words.start(), words.start());
        let line = || Segment {
            span: self.lines(start),
            speaker: None,
            head: None,
        };
        self.record.segment_at(words).copied().unwrap_or_else(line)
    }

    /// Whether the segment has nothing but the words, and punctuation.
    pub(super) fn fills(self, words: Span, segment: Span) -> bool {
        let round = [
            (segment.start(), words.start()),
            (words.end(), segment.end()),
        ];
        let round = round.map(|(start, end)| Span::new(start, end).of(self.text));
        !round.iter().any(|own| own.contains(char::is_alphanumeric))
    }

    /// Where a header line belongs: under the game's title, or above all else.
    pub(super) fn top(self) -> Top {
        let line = self.lines(self.record.opening);
        let is_title = |own: &Spanned<Aside>| own.value == Aside::Title && line.covers(own.span);
        match self.record.calls.get(1) {
            // What stands before its first call may be the end of the chat's last game.
            Some(call) if self.case.game.before.is_some() => Top::Under(self.lines(call.aim.span)),
            _ if self.record.asides.iter().take(9).any(is_title) => Top::Under(line),
            _ => Top::Over(self.lines(Span::default())),
        }
    }
}

/// A place beside a line.
#[derive(Clone, Copy)]
pub(super) enum Top {
    Over(Span),
    Under(Span),
}

pub(super) struct Edit<'a> {
    pen: Pen<'a>,
    changes: Vec<Spanned<String>>,
}

impl Edit<'_> {
    /// For a slip of the pen, which is not worth keeping.
    pub(super) fn mend(mut self, words: Span, new: &str) -> Self {
        self.changes.push(Spanned::new(new.to_owned(), words));
        self
    }

    pub(super) fn insert(self, offset: usize, new: &str) -> Self {
        self.mend(Span::new(offset, offset), new)
    }

    pub(super) fn line_over(self, words: Span, line: &str) -> Self {
        let start = self.pen.lines(words).start();
        self.insert(start, &format!("{line}\n"))
    }

    pub(super) fn line_under(self, words: Span, line: &str) -> Self {
        let end = self.pen.lines(words).end();
        self.insert(end, &format!("\n{line}"))
    }

    pub(super) fn header(self, line: &str) -> Self {
        match self.pen.top() {
            Top::Over(first) => self.line_over(first, line),
            Top::Under(first) => self.line_under(first, line),
        }
    }

    /// The words, which lie on one line, go to a comment at its end.
    pub(super) fn replace(self, words: Span, new: &str) -> Self {
        let (pen, old) = (self.pen, words.of(self.pen.text));
        if old.trim().to_lowercase() == new.to_lowercase() {
            return self;
        }
        let comment = format!("  # {}", terms::quoted(old.trim(), pen.record.language));
        self.mend(words, new)
            .insert(pen.lines(words).end(), &comment)
    }

    /// Makes a comment of the words, on however many lines they lie.
    pub(super) fn set_aside(mut self, words: Span) -> Self {
        let Pen { record, text, .. } = self.pen;
        let first = (record.segments).partition_point(|own| own.span.end() <= words.start());
        let later = record.segments[first..].iter().copied();
        let mut segments = Vec::from_iter(later.take_while(|own| own.span.start() < words.end()));
        if segments.is_empty() {
            let lines = self.pen.lines(words).of(text);
            let lines = line_spans(lines).map(|own| Span::within(text, own.of(lines)));
            segments.extend(lines.map(|line| self.pen.segment(line)));
        }
        for Segment { span, head, .. } in segments {
            let own = Span::new(span.start().max(words.start()), span.end().min(words.end()));
            let line = self.pen.lines(own);
            self = match head {
                _ if own.of(text).trim().is_empty() || own.of(text).starts_with('#') => self,
                None if self.pen.fills(own, span) => self.insert(line.start(), "# "),
                _ => self.replace(own, ""),
            };
        }
        self
    }

    pub(super) fn writing(self, words: &str) -> Choice {
        let words = self.pen.quoted(words);
        let label = say!(self.pen.language, "Написать {words}", "Write {words}");
        self.labelled(label)
    }

    pub(super) fn called(self, russian: &'static str, english: &'static str) -> Choice {
        let label = self.pen.language.pick(russian, english);
        self.labelled(label.to_owned())
    }

    /// All the changes as one. Of two that overlap, the first stands.
    pub(super) fn labelled(mut self, label: String) -> Choice {
        // A new line goes outside whatever else is written at its place.
        let order = |own: &Spanned<String>| match own.span.is_empty() {
            true => i8::from(own.value.starts_with('\n')) - i8::from(own.value.ends_with('\n')),
            false => 2,
        };
        self.changes
            .sort_by_key(|own| (own.span.start(), order(own)));
        self.changes.dedup();
        let start = self.changes.first().map_or(0, |own| own.span.start());
        let (mut replacement, mut end) = (String::new(), start);
        for Spanned { value, span } in &self.changes {
            if span.start() >= end {
                replacement.extend([Span::new(end, span.start()).of(self.pen.text), value]);
                end = span.end();
            }
        }
        Choice {
            label,
            range: start..end,
            replacement,
        }
    }
}
