//! How sure the reader is of each fact.

use super::key::Key;
use crate::game::Player;

/// The one scale of how surely words say a thing, surest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basis {
    /// The record's legend gives the word this meaning.
    Defined,
    /// A key or quotation marks point it out: «Флот: …», «ответ „мимо“».
    Marked,
    /// The grammar took the line, or the clause holds nothing else.
    #[default]
    Exact,
    /// In known words: «стреляет в А1», «мои стояли на …», «играли 5 на 5».
    Read,
    /// By its shape alone, which prose also has: «в 5», or cells in a row.
    Loose,
    /// Among unknown words.
    Wordy,
    /// By an everyday word: «нет», «было».
    Faint,
    /// Wished, supposed, asked about, or a figure of speech: «мимо шёл кот».
    Hedged,
    /// A part of it comes from context or by elimination.
    Guessed,
}

/// What the reader took some words for, with no proof. No charge may rest on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    /// That these words are a call at all, and this player's.
    Call,
    /// That these words are the call's answer.
    Answer,
    /// That these are all of a player's ships, and that player's.
    Fleet,
    /// A rule or the first player, told in passing.
    Setting(Key),
    /// A winner or a resignation, told in passing.
    Result,
    /// That these words on a line of rules set none.
    UnknownRule,
    /// That two players' lists go together in this order.
    Order,
    /// That these struck-out words are no shot.
    Struck,
    /// That these struck-out words are none of this player's ships.
    StruckShips(Player),
    /// That the painted cells of this player's grid are its decks.
    Painted(Player),
}
