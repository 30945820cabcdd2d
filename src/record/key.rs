//! The keys of the header lines.

use crate::game::Rule;

/// What a header line sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Players,
    Date,
    Place,
    Event,
    Round,
    Referee,
    Note,
    Rules,
    Board,
    Ships,
    Touching,
    Bends,
    Sinking,
    /// Also sets a salvo.
    Turns,
    Columns,
    First,
    Fleet,
    Shots,
    Seal,
    Unsealing,
    SeesFleet,
    Winner,
    Resigns,
    /// The word of the person in charge.
    Decision,
    Bye,
    /// What the record's own words and signs mean.
    Legend,
    /// Nobody has checked this copy against the sheets.
    Unchecked,
    /// Somebody has, so no slip in copying is supposed.
    Checked,
}

impl Key {
    /// The key of the line that sets this rule.
    pub(crate) fn of(rule: &Rule) -> Self {
        match rule {
            Rule::Board(_) => Self::Board,
            Rule::Ships(_) => Self::Ships,
            Rule::Touching(_) => Self::Touching,
            Rule::Turns(_) | Rule::Salvo(_) => Self::Turns,
            Rule::Bends(_) => Self::Bends,
            Rule::Sinking(_) => Self::Sinking,
            Rule::Columns(_) => Self::Columns,
        }
    }

    /// Whether the value is free text that no ruling depends on.
    pub(crate) fn is_free_text(self) -> bool {
        use Key::*;
        matches!(
            self,
            Date | Place | Event | Round | Referee | Note | Bye | Unchecked | Checked
        )
    }
}
