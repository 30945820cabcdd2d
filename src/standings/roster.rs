//! The list of who plays, and which of them a record's name means.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::{Deserialize, Serialize};

use super::names::{Index, Spelling, identity};
use crate::ReadError;
use crate::record::{self, Score, line_spans};

pub(crate) const LONGEST_NAME: usize = 200;

/// The players of a tournament: one on each line, with any other spellings after `=`.
///
/// ```text
/// Петя Иванов
/// Маша Смирнова = Маня, Masha
/// ```
#[derive(Clone, Debug, Default)]
pub struct Roster {
    players: Vec<Listed>,
    /// Those whom a tournament's own text leaves out of the next round.
    pub(crate) absent: Vec<String>,
    pub(crate) system: System,
    /// It comes from a tournament's own text, which has results too.
    pub(crate) is_in_tournament: bool,
    by_identity: HashMap<String, usize>,
    index: Index,
}

/// How rounds are paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum System {
    /// Those with the nearest scores meet.
    #[default]
    Swiss,
    /// Everyone meets everyone.
    RoundRobin,
}

#[derive(Clone, Debug)]
struct Listed {
    name: String,
    line: usize,
    spellings: Vec<Spelling>,
}

/// A roster cannot be read, is empty, or lists one spelling under two players.
#[derive(Debug)]
pub struct RosterError(pub(crate) Flaw);

/// Lines count from 1.
#[derive(Debug)]
pub(crate) enum Flaw {
    Unreadable(ReadError),
    Empty,
    NoName(usize),
    TooLong(usize),
    /// A spelling, and the two lines that have it.
    Shared(String, [usize; 2]),
    System(usize),
    /// A result line with this name would be read as something else.
    Unwritable(String),
}

impl Roster {
    pub(crate) fn of_text(text: &str) -> Result<Self, Flaw> {
        let listed = || Self::of_lines(class_list(text));
        Self::of_entrants(text)?.map_or_else(listed, Ok)
    }

    /// From each player's spellings, with the number of their line.
    pub(crate) fn of_lines<'a>(
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<Self, Flaw> {
        let mut roster = Self::default();
        for (line, words) in lines {
            roster.list(words, line)?;
        }
        let is_empty = roster.players.is_empty();
        if is_empty {
            Err(Flaw::Empty)
        } else {
            Ok(roster)
        }
    }

    /// The roster in a tournament's own text; none if the text has no entrant.
    pub(crate) fn of_entrants(text: &str) -> Result<Option<Self>, Flaw> {
        let mut roster = Self::default();
        for (line, span) in (1..).zip(line_spans(text)) {
            match record::Entry::of(span.of(text)) {
                record::Entry::Entrant(name) => roster.list(name, line)?,
                record::Entry::Absent(name) => roster.absent.push(name.to_owned()),
                record::Entry::System(name) => {
                    roster.system = System::named(name).ok_or(Flaw::System(line))?
                }
                _ => {}
            }
        }
        roster.is_in_tournament = !roster.players.is_empty();
        Ok(roster.is_in_tournament.then_some(roster))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.players.iter().map(|player| player.name.as_str())
    }

    pub(crate) fn list(&mut self, words: &str, line: usize) -> Result<(), Flaw> {
        let (name, others) = words.split_once('=').unwrap_or((words, ""));
        if identity(name).is_empty() {
            return Err(Flaw::NoName(line));
        }
        let (id, mut spellings) = (self.players.len(), Vec::new());
        let others = others.split([',', ';', '=']).map(spaced);
        let all = [spaced(name)].into_iter().chain(others);
        for spelling in all.filter(|own| !own.is_empty()) {
            if spelling.chars().count() > LONGEST_NAME {
                return Err(Flaw::TooLong(line));
            }
            match self.by_identity.entry(identity(&spelling)) {
                Entry::Occupied(other) if *other.get() != id => {
                    let lines = [self.players[*other.get()].line, line];
                    return Err(Flaw::Shared(spelling, lines));
                }
                entry => entry.or_insert(id),
            };
            let spelling = Spelling::new(&spelling);
            self.index.insert(&spelling, id);
            spellings.push(spelling);
        }
        self.players.push(Listed {
            name: spaced(name),
            line,
            spellings,
        });
        Ok(())
    }

    /// The player who is listed under just this spelling.
    pub(crate) fn spelled(&self, name: &str) -> Option<usize> {
        self.by_identity.get(&identity(name)).copied()
    }

    /// The listed name of the one player whom this may mean, or else itself.
    pub(crate) fn name_of<'a>(&'a self, name: &'a str) -> &'a str {
        match self.candidates(name)[..] {
            [id] => &self.players[id].name,
            _ => name,
        }
    }

    /// Every player whom the name may mean. Its very words, in any order, outrank a looser fit.
    pub(crate) fn candidates(&self, name: &str) -> Vec<usize> {
        if let Some(id) = self.spelled(name) {
            return vec![id];
        }
        let written = Spelling::new(name);
        let near = self.index.near(&written);
        let such_as = |test: fn(&Listed, &Spelling) -> bool| -> Vec<usize> {
            near.iter()
                .copied()
                .filter(|&id| test(&self.players[id], &written))
                .collect()
        };
        let reordered = such_as(Listed::has_words_of);
        match reordered.is_empty() {
            true => such_as(Listed::is_fitted_by),
            false => reordered,
        }
    }
}

impl System {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let has = |stems: [&str; 2]| stems.iter().any(|stem| name.contains(stem));
        let swiss = has(["швейцар", "swiss"]).then_some(Self::Swiss);
        swiss.or(has(["круг", "robin"]).then_some(Self::RoundRobin))
    }
}

/// Whether a result line with this name, in either place, reads back with it.
pub(crate) fn is_writable(name: &str) -> bool {
    [[name, "Z"], ["Z", name]].into_iter().all(|names| {
        let line = Score::Unplayed.line(names[0], names[1]);
        matches!(record::Entry::of(&line), record::Entry::Result(None, read) if read.names == Some(names))
    })
}

impl Listed {
    fn has_words_of(&self, written: &Spelling) -> bool {
        self.spellings.iter().any(|own| own.has_words_of(written))
    }

    /// «Петя Сидоров» has the word «Петя», but is not `Петя Иванов = Петя`.
    fn is_fitted_by(&self, written: &Spelling) -> bool {
        let longest = self.spellings.iter().map(Spelling::words).max();
        let least = written.words().min(longest.unwrap_or_default());
        let mut telling = self.spellings.iter().filter(|own| own.words() >= least);
        telling.any(|own| written.fits(own))
    }
}

/// Each line that has a player, with its number.
pub(crate) fn class_list(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = line_spans(text).map(|span| span.of(text).trim_start_matches('\u{feff}'));
    let words = lines.map(|line| without_number(line.split('#').next().unwrap_or_default().trim()));
    (1..).zip(words).filter(|(_, words)| !words.is_empty())
}

/// A class list numbers its lines: `1. Петя`, `1) Петя`, `1 Петя`, or a spreadsheet's first column.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    // Not «5 класс» or «5 А».
    let is_name = |name: &&str| name.starts_with(char::is_uppercase) && name.chars().count() > 1;
    let name = rest.strip_prefix(['.', ')', '\t', ';']);
    let name = name.or(rest.strip_prefix(' ').filter(is_name));
    name.filter(|name| rest.len() < line.len() && name.contains(char::is_alphabetic))
        .unwrap_or(line)
}

pub(crate) fn spaced(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}
