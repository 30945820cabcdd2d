//! What the reader is told before it begins.

use crate::Language;
use crate::game::{ByPlayer, Preset, Rules};

/// How a game is to be read.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading<'a> {
    /// For a record that names none.
    pub(crate) preset: Option<Preset>,
    /// In place of the record's own.
    pub(crate) language: Option<Language>,
    /// Only the plain record is read.
    pub(crate) is_exact: bool,
    pub(crate) before: Option<&'a Inherited>,
}

/// What a chat's game keeps of the one before.
#[derive(Clone, Debug)]
pub(crate) struct Inherited {
    pub(crate) names: ByPlayer<Option<String>>,
    /// None if nothing told them.
    pub(crate) rules: Option<Rules>,
    /// Whose message the game begins inside.
    pub(crate) sender: Option<String>,
}
