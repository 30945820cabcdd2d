//! The list of who plays, and which of them a record's name means.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::names::{Index, Spelling, identity};
use crate::ReadError;
use crate::record::line_spans;

const LONGEST_NAME: usize = 200;

/// The players of a tournament: one on each line, with any other spellings after `=`.
///
/// ```text
/// Петя Иванов
/// Маша Смирнова = Маня, Masha
/// ```
#[derive(Clone, Debug, Default)]
pub struct Roster {
    pub(super) players: Vec<Listed>,
    by_identity: HashMap<String, usize>,
    index: Index,
}

#[derive(Clone, Debug)]
pub(super) struct Listed {
    pub(super) name: String,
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
    NoName { line: usize },
    TooLong { line: usize, most: usize },
    Shared { spelling: String, lines: [usize; 2] },
}

impl Roster {
    pub(crate) fn of_text(text: &str) -> Result<Self, Flaw> {
        let mut roster = Self::default();
        for (line, span) in (1..).zip(line_spans(text)) {
            let words = span.of(text).trim_start_matches('\u{feff}');
            let words = without_number(words.split('#').next().unwrap_or_default().trim());
            if !words.is_empty() {
                roster.list(words, line)?;
            }
        }
        match roster.players.is_empty() {
            true => Err(Flaw::Empty),
            false => Ok(roster),
        }
    }

    fn list(&mut self, words: &str, line: usize) -> Result<(), Flaw> {
        let (name, others) = words.split_once('=').unwrap_or((words, ""));
        if identity(name).is_empty() {
            return Err(Flaw::NoName { line });
        }
        let (id, mut spellings) = (self.players.len(), Vec::new());
        let others = others.split([',', ';', '=']).map(spaced);
        for spelling in [spaced(name)]
            .into_iter()
            .chain(others)
            .filter(|own| !own.is_empty())
        {
            if spelling.chars().count() > LONGEST_NAME {
                return Err(Flaw::TooLong {
                    line,
                    most: LONGEST_NAME,
                });
            }
            match self.by_identity.entry(identity(&spelling)) {
                Entry::Occupied(other) if *other.get() != id => {
                    let lines = [self.players[*other.get()].line, line];
                    return Err(Flaw::Shared { spelling, lines });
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
    pub(super) fn spelled(&self, name: &str) -> Option<usize> {
        self.by_identity.get(&identity(name)).copied()
    }

    /// Every player whom the name may mean. Its very words, in any order, outrank a looser fit.
    pub(super) fn candidates(&self, name: &str) -> Vec<usize> {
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

/// A class list numbers its lines: `1. Петя`, `1) Петя`, or a spreadsheet's first column.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest
        .strip_prefix(['.', ')', '\t'])
        .filter(|_| rest.len() < line.len());
    name.filter(|name| name.contains(char::is_alphabetic))
        .unwrap_or(line)
}

fn spaced(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}
