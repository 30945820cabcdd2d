//! The difference between a file and its mended self.

use anstyle::{AnsiColor, Style};
use similar::{Algorithm, ChangeTag, TextDiff};

use crate::render::escape::{escape, push_escaped};
use crate::render::paint::{BOLD, Paint};

/// A unified diff. Tabs and CRLF are kept, so that `patch` takes it; other controls are spelled out.
pub(crate) fn unified_diff(file: &str, old: &str, new: &str, paint: Paint) -> String {
    let file = escape(file);
    let mut out = String::new();
    for sign in ["---", "+++"] {
        out += &(paint.apply(BOLD, &format!("{sign} {file}")) + "\n");
    }
    let diff = TextDiff::configure()
        .algorithm(Algorithm::Patience)
        .diff_lines(old, new);
    for hunk in diff.unified_diff().iter_hunks() {
        out += &(paint.apply(AnsiColor::Cyan.on_default(), &hunk.header().to_string()) + "\n");
        for change in hunk.iter_changes() {
            let (sign, style) = match change.tag() {
                ChangeTag::Equal => (' ', Style::new()),
                ChangeTag::Delete => ('-', AnsiColor::Red.on_default()),
                ChangeTag::Insert => ('+', AnsiColor::Green.on_default()),
            };
            let whole = change.value();
            let content = whole.trim_end_matches(['\r', '\n']);
            let mut line = String::from(sign);
            content.chars().for_each(|c| match c {
                '\t' => line.push(c),
                _ => push_escaped(&mut line, c),
            });
            out += &paint.apply(style, &line);
            out += match &whole[content.len()..] {
                "" => "\n\\ No newline at end of file\n",
                "\r\n" => "\r\n",
                _ => "\n",
            };
        }
    }
    out
}
