//! A place in a game's text.

/// A range of bytes in one game's decoded text. The limit on a game keeps it within `u32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    pub(crate) fn start(self) -> usize {
        self.start as usize
    }

    pub(crate) fn end(self) -> usize {
        self.end as usize
    }

    pub(crate) fn len(self) -> usize {
        self.end() - self.start()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The smallest span that covers both.
    pub(crate) fn to(self, other: Self) -> Self {
        Self {
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// What lies after this and before a later one.
    pub(crate) fn until(self, later: Self) -> Self {
        Self {
            start: self.end,
            end: later.start.max(self.end),
        }
    }

    /// The place of `part`, which is a slice of `text`.
    pub(crate) fn within(text: &str, part: &str) -> Self {
        let start = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        Self::new(start, start.wrapping_add(part.len()))
    }

    pub(crate) fn of(self, text: &str) -> &str {
        text.get(self.start()..self.end()).unwrap_or_default()
    }
}

/// A value with the place where it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spanned<T> {
    pub(crate) value: T,
    pub(crate) span: Span,
}

impl<T> Spanned<T> {
    pub(crate) fn new(value: T, span: Span) -> Self {
        Self { value, span }
    }
}

/// Where the line that holds this offset starts.
pub(crate) fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

/// The lines that the words lie on, without the last one's end.
pub(crate) fn lines_round(text: &str, words: Span) -> Span {
    let [start, end] = [words.start(), words.end()].map(|own| text.floor_char_boundary(own));
    let rest = line_spans(&text[end..]).next().unwrap_or_default();
    Span::new(line_start(text, start), end + rest.len())
}

/// The sentences of this line that the words lie in, without the last one's stop.
pub(crate) fn sentence_round(text: &str, line: Span, words: Span) -> Span {
    /// In bytes; the bound keeps a hostile line linear.
    const LONGEST: usize = 1000;
    let start = text.floor_char_boundary(line.start().max(words.start().saturating_sub(LONGEST)));
    let end = text.floor_char_boundary(line.end().min(words.end() + LONGEST));
    let (before, after) = (
        Span::new(start, words.start()).of(text),
        Span::new(words.end(), end).of(text),
    );
    // The stop of «ран., » ends nothing.
    let ends = |part: &str, at: usize| {
        part[at + 1..]
            .chars()
            .next()
            .is_none_or(char::is_whitespace)
    };
    let stop = before
        .rmatch_indices(['.', '!', '?'])
        .find(|&(at, _)| ends(before, at));
    let lead = before[stop.map_or(0, |(at, _)| at + 1)..].trim_start();
    let stop = after
        .match_indices(['.', '!', '?'])
        .find(|&(at, _)| ends(after, at));
    Span::new(
        words.start() - lead.len(),
        words.end() + stop.map_or(after.len(), |(at, _)| at),
    )
}

/// The lines of a text without their ends, which may be LF, CRLF or CR.
pub(crate) fn line_spans(text: &str) -> LineSpans<'_> {
    LineSpans { text, start: 0 }
}

pub(crate) struct LineSpans<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> LineSpans<'a> {
    /// The lines that are still to come.
    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.start..]
    }

    pub(crate) fn skip_to(&mut self, line_start: usize) {
        self.start = line_start;
    }
}

impl Iterator for LineSpans<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let rest = Some(self.rest().as_bytes()).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let line = Span::new(self.start, self.start + length);
        self.start += rest
            .len()
            .min(length + 1 + usize::from(rest[length..].starts_with(b"\r\n")));
        Some(line)
    }
}
