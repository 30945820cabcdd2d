//! What a record was read to say, and where.

use std::ops::Range;

use serde::Serialize;

use super::Ruling;
use crate::record::{self, Aim, Aside, Key, Note, Span, Spanned};
use crate::{Call, Cell, Player, Rules, Ship};

/// A player's ships as written, legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fleet {
    /// The ships that could be read.
    pub ships: Vec<Ship>,
    /// Whether these are all of them, deck for deck.
    pub is_known: bool,
    /// The opponent's shots, where the owner marked them on their own field.
    pub marks: Option<Marks>,
    /// The cells that are given as `?`.
    pub unknown: Vec<Cell>,
    /// From its opening words to its last ship, in bytes of [`Ruling::text`].
    pub range: Range<usize>,
}

/// The shots drawn on a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// The hits.
    pub crosses: Vec<Cell>,
    /// The misses, and cells known to be empty.
    pub dots: Vec<Cell>,
    /// The cells that are given as `?`.
    pub unknown: Vec<Cell>,
}

impl Marks {
    fn new(marks: &record::Marks) -> Self {
        Self {
            crosses: marks.crossed().iter().collect(),
            dots: marks.dotted().iter().collect(),
            unknown: marks.unknown.iter().collect(),
        }
    }
}

/// What some words of a record were read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ReadAs {
    /// A player's name.
    Name,
    /// The cell of a call, or a mark on a sheet.
    Cell,
    /// The answer to a call.
    Answer,
    /// A ship of a fleet.
    Ship,
    /// Talk or a comment, on which nothing depends.
    Talk,
}

impl Ruling {
    /// False if the record gives this player no name, so that [`players`](Self::players) has a stand-in.
    pub fn is_named(&self, player: Player) -> bool {
        self.case().record.is_named[player]
    }

    /// The game's date, as written.
    pub fn date(&self) -> Option<&str> {
        self.header(Key::Date)
    }

    /// Whether it has an `Unchecked` line, under which nobody is charged.
    pub fn is_unchecked(&self) -> bool {
        self.header(Key::Unchecked).is_some()
    }

    fn header(&self, key: Key) -> Option<&str> {
        Some(self.case().record.header(key)?.of(self.text()))
    }

    /// The key that this player has shown, as 32 hex digits.
    pub fn key_of(&self, owner: Player) -> Option<String> {
        let mut keys = self.case().record.seal_keys.iter();
        Some(keys.rfind(|key| key.owner == owner)?.value.to_string())
    }

    /// The seal that this player gave last, as 32 hex digits.
    pub fn seal_of(&self, owner: Player) -> Option<String> {
        let mut seals = self.case().record.seals.iter();
        Some(seals.rfind(|seal| seal.owner == owner)?.value.to_string())
    }

    /// The rules that the game was judged by.
    pub fn rules(&self) -> &Rules {
        &self.case().record.rules
    }

    /// The letters over the columns of this player's sheet, from left to right.
    pub fn letters(&self, player: Player) -> Vec<char> {
        let letters = self.case().record.sheets[player].heading.letters();
        letters.iter().map(|letter| letter.as_char()).collect()
    }

    /// This player's fleet, unless the record leaves it out.
    pub fn fleet(&self, owner: Player) -> Option<Fleet> {
        let fleet = self.case().record.fleets[owner].as_ref()?;
        let spans = (fleet.ships.iter().map(|ship| ship.span))
            .chain(fleet.vague.iter().map(|ship| ship.span))
            .chain(fleet.clump.iter().map(|deck| deck.span));
        Some(Fleet {
            ships: fleet.layout(),
            is_known: fleet.is_known(),
            marks: fleet.marks.as_ref().map(Marks::new),
            unknown: fleet.unknown.iter().collect(),
            range: self.case().range(spans.fold(fleet.span, Span::to)),
        })
    }

    /// This player's sheet of shots, if the record has one.
    pub fn marks(&self, shooter: Player) -> Option<Marks> {
        self.case().record.marks[shooter].as_ref().map(Marks::new)
    }

    /// Every call, in the order of play.
    ///
    /// ```
    /// use morboy::{Answer, Cell};
    ///
    /// let rulings = morboy::check("Rules: training\nFleet Bob: B2-C2, E5\nAnn: B2 miss")?;
    /// let call = rulings[0].calls().next().unwrap();
    /// assert_eq!(call.cell, Some(Cell::new(2, 2)));
    /// assert_eq!((call.said, call.truth), (Some(Answer::Miss), Some(Answer::Hit)));
    /// # Ok::<(), morboy::ReadError>(())
    /// ```
    pub fn calls(&self) -> impl ExactSizeIterator<Item = Call> {
        self.case().calls()
    }

    /// What was read where, for an editor to light up: ranges of [`text`](Self::text), in order and not overlapping.
    pub fn readings(&self) -> Vec<(Range<usize>, ReadAs)> {
        let record = &self.case().record;
        let mut read: Vec<(Span, ReadAs)> = Vec::new();
        // In a chat the shooter is known from the sender, and has the cell's place.
        let shooters = record.calls.iter().filter_map(|call| {
            let shooter = call.shooter.as_ref();
            shooter.filter(|name| name.span != call.aim.span)
        });
        let named = shooters
            .chain(&record.first)
            .chain(&record.winners)
            .chain(&record.resigns);
        read.extend(named.map(|name| (name.span, ReadAs::Name)));
        read.extend(record.senders.iter().map(|&name| (name, ReadAs::Name)));
        for call in &record.calls {
            if call.aim.value != Aim::Unreadable {
                read.push((call.aim.span, ReadAs::Cell));
            }
            read.extend(call.reply.span().map(|span| (span, ReadAs::Answer)));
        }
        for marks in record.marks.0.iter().flatten() {
            let marks = marks.crosses.iter().chain(&marks.dots);
            read.extend(marks.map(|mark| (mark.span, ReadAs::Cell)));
        }
        // A drawn ship's span takes in whatever lies between its decks.
        let listed = record.fleets.0.iter().flatten();
        for fleet in listed.filter(|fleet| !fleet.is_drawn) {
            read.extend(fleet.ships.iter().map(|ship| (ship.span, ReadAs::Ship)));
        }
        let skipped = record
            .notes
            .iter()
            .filter(|note| note.value == Note::SkippedText);
        let is_talk =
            |aside: &&Spanned<Aside>| matches!(aside.value, Aside::Comment | Aside::Prose);
        let talk = (skipped.map(|note| note.span))
            .chain(record.asides.iter().filter(is_talk).map(|aside| aside.span));
        let facts = apart(read);
        let talk = apart(talk.map(|span| (span, ReadAs::Talk)).collect());
        let talk = talk.iter().flat_map(|&(span, _)| gaps(span, &facts));
        let mut all: Vec<_> = talk.map(|span| (span, ReadAs::Talk)).collect();
        all.extend(&facts);
        all.sort_unstable();
        all.into_iter()
            .map(|(span, read_as)| (self.case().range(span), read_as))
            .collect()
    }
}

/// In order, each beginning no sooner than the one before it ends.
fn apart(mut read: Vec<(Span, ReadAs)>) -> Vec<(Span, ReadAs)> {
    read.sort_unstable();
    let mut end = 0;
    read.retain_mut(|(span, _)| {
        let start = span.start().max(end);
        end = end.max(span.end());
        *span = Span::new(start, end);
        !span.is_empty()
    });
    read
}

/// The parts of a line of talk that hold no fact.
fn gaps(talk: Span, facts: &[(Span, ReadAs)]) -> impl Iterator<Item = Span> {
    let first = facts.partition_point(|(fact, _)| fact.end() <= talk.start());
    let within = facts[first..].iter().map(|&(fact, _)| fact);
    let within = within.take_while(move |fact| fact.start() < talk.end());
    let starts = [talk.start()]
        .into_iter()
        .chain(within.clone().map(Span::end));
    let ends = within.map(Span::start).chain([talk.end()]);
    (starts.zip(ends))
        .filter(|(start, end)| start < end)
        .map(|(start, end)| Span::new(start, end))
}
