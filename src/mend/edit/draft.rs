//! A game as values, with nothing left of how it was written.

use std::collections::BTreeMap;
use std::{error, fmt};

use crate::Language;
use crate::game::{Answer, ByPlayer, Cell, Heading, Player, Rules, Seal, SealKey, Ship, ShipName};
use crate::record::{self, Aim, Aside, Decision, Key, Record, Span, Spanned};
use crate::render::board::Mark;
use crate::ruling::Case;

/// A game that is being written. Its [`text`](Self::text) is a plain record that reads back as what was entered.
///
/// ```
/// use morboy::{Answer, Cell, Draft, Edit, Language, Player};
///
/// let mut draft = Draft::new(["Ann", "Bob"], Language::English)?;
/// draft.apply(Edit::Call(Player::One, Cell::new(2, 3), Answer::Miss))?;
/// assert_eq!(draft.text()?, "Battleship\nPlayers: Ann, Bob\nRules: classic\n\n1. Ann: B3 miss\n");
/// # Ok::<(), morboy::EditError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// That of its keys.
    pub(super) language: Language,
    /// Whole lines of free text, as written.
    pub(super) headers: Vec<(Key, String)>,
    pub(super) rules: Rules,
    pub(super) first: Option<Player>,
    pub(super) sides: ByPlayer<Side>,
    pub(super) calls: Vec<Call>,
    /// Each after so many calls.
    pub(super) comments: Vec<(usize, String)>,
    /// The lines that close a record, each with the player whom it names.
    pub(super) results: Vec<(Key, Option<Player>)>,
}

pub(super) type Marks = BTreeMap<Cell, Mark>;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Side {
    pub(super) name: String,
    pub(super) letters: Heading,
    pub(super) ships: Vec<Ship>,
    pub(super) on_fleet: Marks,
    pub(super) shots: Marks,
    /// Those given before the first call, and those after it, which prove nothing.
    pub(super) seals: [Vec<Seal>; 2],
    pub(super) keys: Vec<SealKey>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Call {
    pub(super) shooter: Option<Player>,
    /// [`Aim::Physical`] wherever the cell is sure, so that new letters do not move it.
    pub(super) aim: Aim,
    /// In the order in which they were given.
    pub(super) answers: Vec<Answer>,
    pub(super) ship: Option<ShipName>,
}

/// A change was refused, and the draft is as it was. It displays the cause in the draft's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditError(pub(super) String);

impl Draft {
    pub(super) fn of(case: &Case) -> Self {
        let (record, text) = (&case.record, case.text());
        let line = |span: Span| case.line_at(span.start()).span;
        let (mut headers, mut comments, mut last_header) = (Vec::new(), Vec::new(), None);
        let mut language = record.language;
        for aside in &record.asides {
            let written = aside.span.of(text).trim();
            match aside.value {
                // A few known words, or Russian names, must not change the language of the keys.
                Aside::Title if written.is_ascii() => language = Language::English,
                Aside::Title => language = Language::Russian,
                Aside::Header(key) => {
                    last_header = Some(line(aside.span));
                    headers.push((key, line(aside.span).of(text).trim().to_owned()));
                }
                Aside::Comment if last_header != Some(line(aside.span)) => {
                    let before = record.calls.iter().filter(|own| own.aim.span < aside.span);
                    comments.push((before.count(), written.to_owned()));
                }
                _ => {}
            }
        }
        let named = |key, all: &[Spanned<Player>]| {
            Vec::from_iter(all.iter().map(|own| (key, Some(own.value))))
        };
        let decided = |own: &Spanned<Decision>| match own.value {
            Decision::For(winner) => Some((Key::Decision, Some(winner))),
            Decision::Draw => Some((Key::Decision, None)),
            Decision::Unreadable => None,
        };
        let results = [
            named(Key::SeesFleet, &record.sees_fleet),
            named(Key::Resigns, record.resigns.as_slice()),
            named(Key::Winner, &record.winners),
            Vec::from_iter(record.decisions.iter().filter_map(decided)),
        ];
        let calls = record.calls.iter().zip(case.calls());
        Self {
            language,
            headers,
            rules: record.rules.clone(),
            first: record.first.map(|first| first.value),
            sides: ByPlayer::from_fn(|player| Side::of(record, player)),
            calls: Vec::from_iter(calls.map(|(own, heard)| Call::of(own, heard.shooter, record))),
            comments,
            results: results.concat(),
        }
    }
}

impl Side {
    pub(super) fn blank(name: String, letters: Heading) -> Self {
        Self {
            name,
            letters,
            ships: Vec::new(),
            on_fleet: Marks::new(),
            shots: Marks::new(),
            seals: Default::default(),
            keys: Vec::new(),
        }
    }

    fn of(record: &Record, player: Player) -> Self {
        let letters = record.sheets[player].heading.clone();
        let mut side = Self::blank(record.names[player].clone(), letters);
        if let Some(fleet) = &record.fleets[player] {
            side.ships = fleet.layout();
            let loose = fleet.decks() - side.ships.iter().flat_map(Ship::cells).copied().collect();
            (side.ships).extend(loose.islands().map(|decks| decks.iter().collect()));
            side.on_fleet = fleet.marks.iter().flat_map(pencilled).collect();
            (side.on_fleet).extend(fleet.unknown.iter().map(|cell| (cell, Mark::Doubt)));
        }
        side.shots = record.marks[player].iter().flat_map(pencilled).collect();
        for seal in record.seals.iter().filter(|seal| seal.owner == player) {
            let is_late = (record.calls.first()).is_some_and(|first| first.aim.span < seal.span);
            side.seals[usize::from(is_late)].push(seal.value);
        }
        let keys = record.seal_keys.iter().filter(|key| key.owner == player);
        side.keys = keys.map(|key| key.value).collect();
        side
    }
}

fn pencilled(marks: &record::Marks) -> impl Iterator<Item = (Cell, Mark)> + use<> {
    let kinds = [
        (marks.dotted(), Mark::Miss),
        (marks.crossed(), Mark::Hit),
        (marks.unknown, Mark::Doubt),
    ];
    (kinds.into_iter()).flat_map(|(cells, mark)| cells.iter().map(move |cell| (cell, mark)))
}

impl Call {
    fn of(call: &record::Call, by_turn: Option<Player>, record: &Record) -> Self {
        let sheets = record.sheets.0.each_ref().map(|sheet| &sheet.heading);
        let aim = match call.aim.value {
            Aim::Cell(cell) if let [Some(column)] = cell.columns(&sheets)[..] => {
                Aim::Physical(Cell::new(column, cell.row), None)
            }
            Aim::Physical(cell, _) => Aim::Physical(cell, None),
            Aim::Unreadable => Aim::Forgotten,
            aim => aim,
        };
        let said = call.reply.said();
        let answers = said.iter().flat_map(|own| [own.at_first, Some(own.answer)]);
        Self {
            shooter: call.player().or(by_turn),
            aim,
            answers: answers.flatten().map(|answer| answer.value).collect(),
            ship: said.and_then(|own| Some(own.ship?.value)),
        }
    }
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for EditError {}
