//! Every line that states a fact of the game, in the canonical order.

use std::fmt::Display;

use super::sections::{Entry, Section, key_of, keyed};
use super::survey::Survey;
use super::{fleet, grid, header, log};
use crate::Options;
use crate::game::Player;
use crate::record::{Decision, Key, Owned, Record, Spanned};
use crate::ruling::Case;

pub(super) fn entries(case: &Case, survey: &Survey<'_>, options: &Options) -> Vec<Entry> {
    let record = &case.record;
    let mut entries = header::entries(case, survey, options);
    entries.extend(
        Player::BOTH
            .into_iter()
            .filter_map(|owner| fleet::entry(case, owner)),
    );
    entries.extend(log::entries(case));
    entries.extend(Player::BOTH.into_iter().filter_map(|shooter| {
        let marks = record.marks[shooter].as_ref()?;
        let rows = grid::of_marks(record, shooter, marks);
        let text = format!("{}:\n{rows}", key_of(record, Key::Shots, shooter));
        Some(Entry::at(Section::Marks(shooter), text, marks.span))
    }));
    entries.extend(secrets(record, Key::Seal, &record.seals));
    entries.extend(secrets(record, Key::Unsealing, &record.seal_keys));
    entries.extend(results(record, Key::SeesFleet, &record.sees_fleet));
    entries.extend(results(record, Key::Resigns, record.resigns.as_slice()));
    entries.extend(results(record, Key::Winner, &record.winners));
    entries.extend(decision(record));
    entries.sort_by_key(|entry| entry.section);
    entries
}

/// Each stays on its side of the first call, since a seal after it proves nothing.
fn secrets<T: Display>(record: &Record, key: Key, all: &[Owned<T>]) -> impl Iterator<Item = Entry> {
    all.iter().map(move |own| {
        let is_late = record
            .calls
            .first()
            .is_some_and(|first| first.aim.span < own.span);
        let section = if is_late {
            Section::LaterSecrets
        } else {
            Section::Secrets
        };
        let text = format!("{}: {}", key_of(record, key, own.owner), own.value);
        Entry::at(section, text, own.span)
    })
}

fn results(record: &Record, key: Key, all: &[Spanned<Player>]) -> impl Iterator<Item = Entry> {
    let distinct = all
        .chunk_by(|one, next| one.value == next.value)
        .map(|same| same[0]);
    distinct.map(move |named| {
        let text = keyed(key, &record.names[named.value], record.language);
        Entry::at(Section::Result, text, named.span)
    })
}

/// Decisions that differ are unreadable, so the first says all.
fn decision(record: &Record) -> Option<Entry> {
    let first = record.decisions.first()?;
    let value = match first.value {
        Decision::For(winner) => &record.names[winner],
        Decision::Draw => record.language.pick("ничья", "draw"),
        Decision::Unreadable => return None,
    };
    let text = keyed(Key::Decision, value, record.language);
    Some(Entry::at(Section::Result, text, first.span))
}
