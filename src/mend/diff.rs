//! The difference between a file and its mended self.

use anstyle::{AnsiColor, Style};

use crate::record::line_spans;
use crate::render::escape::{escape, push_escaped};
use crate::render::paint::{BOLD, Paint};

/// The unchanged lines that are shown on each side of a change.
const CONTEXT: usize = 3;

/// A unified diff. A mend never adds or drops a line, so lines are paired by their numbers, and no table of them is held.
pub(crate) fn unified_diff(file: &str, old: &str, new: &str, paint: Paint) -> String {
    let (file, mut out) = (escape(file), String::new());
    for sign in ["---", "+++"] {
        out += &(paint.apply(BOLD, &format!("{sign} {file}")) + "\n");
    }
    let pairs = || lines(old).zip(lines(new));
    let changed = (0..).zip(pairs()).filter(|(_, (old, new))| old != new);
    let changed: Vec<usize> = changed.map(|(line, _)| line).collect();
    let (mut rest, mut shown) = (pairs(), 0);
    for hunk in changed.chunk_by(|line, next| next - line <= 2 * CONTEXT + 1) {
        let (start, end) = (
            hunk[0].saturating_sub(CONTEXT),
            hunk[hunk.len() - 1] + CONTEXT + 1,
        );
        let own = Vec::from_iter(rest.by_ref().skip(start - shown).take(end - start));
        shown = end;
        let range = match own.len() {
            1 => (start + 1).to_string(),
            length => format!("{},{length}", start + 1),
        };
        let heading = format!("@@ -{range} +{range} @@");
        out += &(paint.apply(AnsiColor::Cyan.on_default(), &heading) + "\n");
        let mut put = |sign, style, line| push_line(&mut out, sign, style, line, paint);
        for run in own.chunk_by(|one, next| one.0 != one.1 && next.0 != next.1) {
            if run[0].0 == run[0].1 {
                put(' ', Style::new(), run[0].0);
            } else {
                run.iter()
                    .for_each(|pair| put('-', AnsiColor::Red.on_default(), pair.0));
                run.iter()
                    .for_each(|pair| put('+', AnsiColor::Green.on_default(), pair.1));
            }
        }
    }
    out
}

/// Each with its end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut spans = line_spans(text);
    std::iter::from_fn(move || Some(&text[spans.next()?.start()..text.len() - spans.rest().len()]))
}

/// Tabs and CRLF are kept, so that `patch` takes it; other controls are spelled out.
fn push_line(out: &mut String, sign: char, style: Style, whole: &str, paint: Paint) {
    let content = whole.trim_end_matches(['\r', '\n']);
    let mut line = String::from(sign);
    content.chars().for_each(|c| match c {
        '\t' => line.push(c),
        _ => push_escaped(&mut line, c),
    });
    *out += &paint.apply(style, &line);
    *out += match &whole[content.len()..] {
        "" => "\n\\ No newline at end of file\n",
        "\r\n" => "\r\n",
        _ => "\n",
    };
}
