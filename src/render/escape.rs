//! Keeps users' text from acting on a terminal.

use std::borrow::Cow;

/// Control characters, line separators, and those that reorder the text round them.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200e}' | '\u{200f}' | '\u{61c}')
}

pub(crate) fn push_escaped(out: &mut String, c: char) {
    match c {
        '\t' => out.push(' '),
        _ if is_unsafe(c) => out.extend(c.escape_unicode()),
        _ => out.push(c),
    }
}

/// The text made safe for a terminal: control and reordering characters are spelled out, as `\u{1b}`.
pub fn escape(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let mut out = String::with_capacity(text.len() + 8);
    text.chars().for_each(|c| push_escaped(&mut out, c));
    Cow::Owned(out)
}

/// The text escaped, and cut short if it is too long for a sentence.
pub(crate) fn brief(text: &str) -> String {
    const MOST_CHARACTERS: usize = 48;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", escape(&text[..end])),
        None => escape(text).into_owned(),
    }
}
