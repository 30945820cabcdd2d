//! From text to a [`Record`]: who played, by which rules, and what was said. Nothing here judges.

mod assemble;
mod call;
mod cast;
mod claim;
mod doubt;
mod fleet;
mod frame;
mod glance;
mod grammar;
mod key;
mod leftover;
mod limits;
mod name;
mod note;
mod prose;
mod read;
mod reading;
mod results;
mod span;
mod struck;
mod style;
mod testimony;
pub(crate) mod words;

#[cfg(feature = "documents")]
pub(crate) use assemble::PAINTED;
pub(crate) use assemble::by_turns;
pub(crate) use call::{Aim, Call, Numbered, Reply, Said, WrittenCell};
pub(crate) use doubt::{Basis, Guess};
pub(crate) use fleet::{Fleet, Marks, VagueShip, WrittenShip};
pub(crate) use frame::{Message, is_rule, messages, opens_message};
pub(crate) use glance::{Feature, Glance};
pub(crate) use grammar::key_of;
pub(crate) use key::Key;
pub(crate) use leftover::{Left, Leftover, Segment, Sentence};
pub(crate) use limits::Limit;
pub(crate) use name::{Name, is_common_name};
pub(crate) use note::{Note, Unreadable};
pub(crate) use prose::is_title;
pub(crate) use read::read;
pub(crate) use reading::{Inherited, Reading};
pub(crate) use results::{Entry, ResultLine, Score, Shape};
pub(crate) use span::{Span, Spanned, line_spans, line_start, lines_round, sentence_round};
pub(crate) use words::Suggestion;

use crate::Language;
use crate::game::{Alphabet, ByPlayer, Heading, Player, Rules, Seal, SealKey};

/// One game, however it was written. Spans point into its text.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) language: Language,
    /// A player never named has a stand-in.
    pub(crate) names: ByPlayer<String>,
    pub(crate) is_named: ByPlayer<bool>,
    pub(crate) rules: Rules,
    pub(crate) preset_source: PresetSource,
    /// Whether the caller or any line sets a rule; if none does, a house rule may be supposed.
    pub(crate) states_rules: bool,
    /// Whether the caller, the rules, the board or the columns tell which cells there are.
    pub(crate) states_board: bool,
    /// Keys whose line could not be read, so that no accusation may rest on their rule.
    pub(crate) doubted: Vec<Key>,
    pub(crate) alphabet: Alphabet,
    pub(crate) sheets: ByPlayer<Sheet>,
    pub(crate) first: Option<Spanned<Player>>,
    pub(crate) fleets: ByPlayer<Option<Fleet>>,
    /// Each player's own sheet of shots at the other's fleet.
    pub(crate) marks: ByPlayer<Option<Marks>>,
    pub(crate) calls: Vec<Call>,
    pub(crate) numbers: Vec<Numbered>,
    pub(crate) winners: Vec<Spanned<Player>>,
    /// Set for a game that is only a line in a list of results.
    pub(crate) score: Option<Score>,
    pub(crate) resigns: Option<Spanned<Player>>,
    /// In the order written.
    pub(crate) decisions: Vec<Spanned<Decision>>,
    /// In the order written.
    pub(crate) seals: Vec<Owned<Seal>>,
    pub(crate) seal_keys: Vec<Owned<SealKey>>,
    /// Where two records are pooled, the second's text before its first call.
    pub(crate) other_preamble: Option<Span>,
    /// Who is said to see the other's fleet.
    pub(crate) sees_fleet: Vec<Spanned<Player>>,
    pub(crate) notes: Vec<Spanned<Note>>,
    /// All that was guessed, in the order written.
    pub(crate) guesses: Vec<Spanned<Guess>>,
    /// In the order written.
    pub(crate) leftovers: Vec<Leftover>,
    /// In the order written. A record that is plain throughout has none.
    pub(crate) segments: Vec<Segment>,
    /// Calls and their answers are mostly on separate lines.
    pub(crate) is_dialogue: bool,
    /// The value of each header line that sets a rule or names the players.
    pub(crate) stated: Vec<Spanned<Key>>,
    /// Where a player's name heads a message with play in it.
    pub(crate) senders: Vec<Span>,
    /// What no ruling depends on, in the order written.
    pub(crate) asides: Vec<Spanned<Aside>>,
    /// The first line with any words, for a finding about the game as a whole.
    pub(crate) opening: Span,
    /// False for text with no header, fleet or shot at all.
    pub(crate) is_game: bool,
}

/// The word of the person in charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    For(Player),
    Draw,
    /// Its line has a finding of its own.
    Unreadable,
}

/// A player's seal or key, with the place of its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Owned<T> {
    pub(crate) owner: Player,
    pub(crate) value: T,
    pub(crate) span: Span,
}

/// Where the preset came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PresetSource {
    /// The record names it.
    Written,
    /// The caller's choice, or classic for want of another.
    Default,
    /// Read off the board or the fleet at this place.
    Inferred(Span),
}

/// The letters over one player's columns.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) heading: Heading,
    pub(crate) source: SheetSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SheetSource {
    Default,
    Declared(Span),
    /// From the Й or Ё that the player wrote here.
    Inferred(Span),
}

/// Text that is kept but not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aside {
    Title,
    /// The value of a free-text header.
    Header(Key),
    /// A whole line with a key that is not known.
    UnknownHeader,
    Comment,
    /// A whole line, some or all of whose words were not needed.
    Prose,
}

impl Record {
    /// Whether any sheet shows a shot, or may.
    pub(crate) fn has_marks(&self) -> bool {
        let on_fleets = self
            .fleets
            .0
            .iter()
            .flatten()
            .flat_map(|fleet| &fleet.marks);
        let mut all = self.marks.0.iter().flatten().chain(on_fleets);
        all.any(|marks| marks.crosses.len() + marks.dots.len() > 0 || marks.is_partial)
    }

    /// The value of the first free-text header with this key.
    pub(crate) fn header(&self, key: Key) -> Option<Span> {
        let mut asides = self.asides.iter();
        Some(asides.find(|own| own.value == Aside::Header(key))?.span)
    }

    /// The segment that these words start in.
    pub(crate) fn segment_at(&self, words: Span) -> Option<&Segment> {
        let later = (self.segments).partition_point(|own| own.span.start() <= words.start());
        let last = self.segments[..later].last();
        last.filter(|own| words.start() <= own.span.end())
    }

    pub(crate) fn leftovers_in(&self, stretch: Span) -> &[Leftover] {
        let before = |offset| (self.leftovers).partition_point(|own| own.span.start() < offset);
        let from = before(stretch.start());
        &self.leftovers[from..before(stretch.end()).max(from)]
    }

    pub(crate) fn doubts(&self, key: Key) -> bool {
        self.doubted.contains(&key)
    }

    /// Whether any line that bears on where ships may lie could not be read.
    pub(crate) fn doubts_rules(&self) -> bool {
        let keys = [
            Key::Rules,
            Key::Board,
            Key::Ships,
            Key::Touching,
            Key::Bends,
            Key::Columns,
        ];
        keys.into_iter().any(|key| self.doubts(key))
    }
}
