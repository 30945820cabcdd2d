//! Whom a claim names, who says it, and whose it turns out to be.

use crate::game::Player;
use crate::record::{Span, Spanned};

/// A player as a claim names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) enum Who {
    /// Whatever stands in a name's place.
    Label(Span),
    Named(Spanned<Player>),
    Me(Span),
    You(Span),
    They {
        span: Span,
        is_feminine: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) struct Voice {
    pub(in crate::record) label: Span,
    pub(in crate::record) frame: Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) enum Party {
    Nobody,
    Named(Spanned<Player>),
    /// The name is elsewhere: in a heading, or at the top of a message.
    Carried(Spanned<Player>),
    /// A name that is neither player's.
    Stranger(Span),
}

impl Party {
    pub(in crate::record) fn carried(owner: Option<Player>, span: Span) -> Self {
        owner.map_or(Self::Nobody, |own| Self::Carried(Spanned::new(own, span)))
    }

    pub(in crate::record) fn player(self) -> Option<Spanned<Player>> {
        match self {
            Self::Named(player) | Self::Carried(player) => Some(player),
            Self::Nobody | Self::Stranger(_) => None,
        }
    }
}

/// What gave a line its speaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) enum Frame {
    /// A name at its head.
    Line,
    Message,
    /// A name over its column.
    Table,
}

impl Frame {
    pub(in crate::record) fn voice(self, label: Span) -> Voice {
        Voice { label, frame: self }
    }
}

impl Who {
    pub(in crate::record) fn span(self) -> Span {
        match self {
            Self::Named(player) => player.span,
            Self::Label(span) | Self::Me(span) | Self::You(span) | Self::They { span, .. } => span,
        }
    }
}
