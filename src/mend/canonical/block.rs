//! A tidy record inside a tagged block of Markdown.

use crate::mend::saved::line_end;
use crate::source::GameText;

/// The block with these lines under its fence.
pub(super) fn refill(block: &GameText, lines: &str) -> String {
    let Some(fence) = block.fence() else {
        return lines.to_owned();
    };
    let (margin, end) = (fence.margin(), line_end(&block.text));
    let indent = |line| format!("{margin}{line}").trim_end().to_owned() + end;
    format!("{}{end}", fence.line()) + &lines.lines().map(indent).collect::<String>()
}
