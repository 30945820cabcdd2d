//! How the game as a whole is written, which settles what one line cannot.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    /// Calls and their answers are mostly on separate lines.
    pub(crate) is_dialogue: bool,
    /// Shots are mostly told in sentences, so a sentence among them is no mere remark.
    pub(crate) is_story: bool,
    /// Some cell is followed by `+`, so a dash after another is an answer too.
    pub(crate) has_signs: bool,
    /// A legend gives the answers their signs, so that no line is plain.
    pub(crate) has_legend: bool,
    /// The shots' lines are numbered.
    pub(crate) is_numbered: bool,
}

impl Style {
    /// Each shot is a short line of its own.
    pub(crate) fn is_log(self) -> bool {
        !self.is_dialogue && !self.is_story
    }
}
