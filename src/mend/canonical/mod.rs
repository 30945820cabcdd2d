//! The canonical record: the reader's inverse, checked against the reader before it is given out.

mod fleet;
mod gist;
pub(super) mod grid;
pub(super) mod header;
pub(super) mod log;
mod page;
mod remarks;
mod survey;

use gist::Gist;
use page::{Entry, Section};
use survey::Survey;

use super::games::{self, Obstacle};
use crate::game::Player;
use crate::record::{Key, Record};
use crate::render::wording::terms;
use crate::ruling::Case;
use crate::{Language, Options, ReadError};

#[derive(Clone, Debug)]
pub(crate) struct Formatted {
    /// With LF line ends.
    pub(crate) text: String,
    /// The language to speak about the file in.
    pub(crate) language: Language,
}

/// Why a text has no canonical form.
#[derive(Debug)]
pub(crate) enum Refusal {
    NoGame(ReadError),
    Unreadable(Vec<Obstacle>, Language),
    /// The game with this number would not be read back as it was.
    Altered(usize, Language),
}

/// The choices that depend on how the reader takes the players' names.
#[derive(Clone, Copy)]
struct Manner {
    lists_players: bool,
    /// A call with no name gets that of its shooter, where that is sure.
    fills_in_names: bool,
    /// Some names, such as an emoji, are read only at the start of a line.
    opens_fleets_with_key: bool,
}

impl Manner {
    /// The plainest first.
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|departures| Self {
            lists_players: departures & 1 != 0,
            fills_in_names: departures & 2 == 0,
            opens_fleets_with_key: departures & 4 == 0,
        })
    }
}

/// Every game of the text in canonical form, unless that would alter a ruling.
pub(crate) fn format(text: &str, options: &Options) -> Result<Formatted, Refusal> {
    let (formatted, gists) = write_games(text, options)?;
    if formatted.text == text {
        return Ok(formatted);
    }
    // Each game has been read back alone; the file must also part into the same games, and settle.
    let altered = |game| Refusal::Altered(game, formatted.language);
    let (again, gists_again) = write_games(&formatted.text, options).map_err(|_| altered(1))?;
    if gists == gists_again && again.text == formatted.text {
        return Ok(formatted);
    }
    let same = gists.iter().zip(&gists_again).take_while(|(a, b)| a == b);
    Err(altered((same.count() + 1).min(gists.len())))
}

fn write_games(text: &str, options: &Options) -> Result<(Formatted, Vec<Gist>), Refusal> {
    let (mut written, mut gists, mut obstacles) = (Vec::new(), Vec::new(), Vec::new());
    let (mut language, mut altered) = (None, None);
    let mut cases = games::cases(text, options).peekable();
    while let Some(case) = cases.next() {
        let case = case.map_err(Refusal::NoGame)?;
        language.get_or_insert(case.language);
        let mut trailing = String::new();
        while let Some(Ok(rest)) =
            cases.next_if(|next| next.as_ref().is_ok_and(|next| !next.record.is_game))
        {
            trailing += rest.text();
        }
        obstacles.extend(games::obstacles(&case));
        if obstacles.is_empty() {
            let gist = Gist::of(&case);
            match write_faithfully(&case, &gist, &trailing, options) {
                Some(game) => written.push(game),
                None => altered = altered.or(Some(case.number())),
            }
            gists.push(gist);
        }
    }
    let language = language.unwrap_or_default();
    if !obstacles.is_empty() {
        return Err(Refusal::Unreadable(obstacles, language));
    }
    if let Some(game) = altered {
        return Err(Refusal::Altered(game, language));
    }
    let text = written.join("\n");
    Ok((Formatted { text, language }, gists))
}

/// The game in the plainest manner that is read back with the same ruling.
fn write_faithfully(case: &Case, gist: &Gist, trailing: &str, options: &Options) -> Option<String> {
    let survey = Survey::of(case.text());
    let remarks = remarks::gather(case, &survey);
    let closing = remarks::of_trailing_text(trailing);
    Manner::all()
        .map(|manner| page::lay_out(entries(case, &survey, manner), &remarks, &closing, &survey))
        .find(|text| {
            text.trim_end() == case.text().trim_end()
                || Gist::of(&games::rewritten(case, text.clone(), options)) == *gist
        })
}

fn entries(case: &Case, survey: &Survey<'_>, manner: Manner) -> Vec<Entry> {
    let record = &case.record;
    let mut entries = header::entries(case, survey, manner);
    entries.extend(Player::BOTH.into_iter().filter_map(|owner| {
        let fleet = record.fleets[owner].as_ref()?;
        let text = fleet::write(case, owner, fleet, manner);
        Some(Entry::at(Section::Fleets, text, fleet.span))
    }));
    entries.extend(log::entries(case, manner));
    entries.extend(Player::BOTH.into_iter().filter_map(|shooter| {
        let marks = record.marks[shooter].as_ref()?;
        let rows = grid::of_marks(record, shooter, marks);
        let text = format!("{}:\n{rows}", key_of(record, Key::Shots, shooter));
        Some(Entry::at(Section::Marks(shooter), text, marks.span))
    }));
    let mut winners = record.winners.clone();
    winners.dedup_by_key(|named| named.value);
    let resigns = record.resigns.map(|named| (Key::Resigns, named));
    let winners = winners.into_iter().map(|named| (Key::Winner, named));
    entries.extend(resigns.into_iter().chain(winners).map(|(key, named)| {
        let text = keyed(key, case.name(named.value), record.language);
        Entry::at(Section::Result, text, named.span)
    }));
    entries
}

/// `Дата: 24.12.2026`.
pub(super) fn keyed(key: Key, value: &str, language: Language) -> String {
    let line = format!("{}: {value}", terms::key(key, language));
    line.trim_end().to_owned()
}

/// `Флот Лена`. A stand-in is never written, since it would then be a name.
fn key_of(record: &Record, key: Key, player: Player) -> String {
    let key = terms::key(key, record.language);
    match record.is_named[player] {
        true => format!("{key} {}", record.names[player]),
        false => key.to_owned(),
    }
}
