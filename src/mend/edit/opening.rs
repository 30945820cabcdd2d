//! Making a draft of a game that is already written.

use std::collections::HashSet;

use super::draft::{Draft, EditError, Side};
use crate::Options;
use crate::game::Player;
use crate::mend::{Refusal, tidy};
use crate::record::words::{Term, meaning};
use crate::record::{Aim, Aside, Key, Note, Reply, Unreadable};
use crate::referee::{Code, Fault};
use crate::render::wording::mending;
use crate::ruling::Case;

/// The draft, if writing it out keeps every line of the game's text.
pub(crate) fn as_written(case: &Case) -> Option<Draft> {
    let draft = Draft::of(case);
    let written = draft.write();
    let lines: HashSet<&str> = written.lines().map(str::trim).collect();
    let mut text = case.text().to_owned();
    let asides = case.record.asides.iter().rev();
    for comment in asides.filter(|aside| aside.value == Aside::Comment) {
        // The comment moves to a line of its own, unless it is part of a header's free text.
        if lines.contains(comment.span.of(case.text()).trim()) {
            text.insert(case.range(comment.span).start, '\n');
        }
    }
    let is_kept = |line: &str| line.is_empty() || lines.contains(line);
    // A line of rules would turn a question about a house rule into charges.
    let is_settled = case.record.states_rules || !is_doubtful(case);
    (is_settled && text.lines().map(str::trim).all(is_kept)).then_some(draft)
}

/// The draft of any game that can be tidied. Its prose becomes comments.
pub(crate) fn open(case: &Case) -> Result<Draft, EditError> {
    if let Some(draft) = as_written(case) {
        return Ok(draft);
    }
    let altered = || EditError(mending::altered(case.number(), case.language));
    let tidied = tidy(case.text(), &Options::new()).map_err(|refusal| match refusal {
        Refusal::Unreadable(..) => EditError(mending::unreadable(case.language)),
        _ => altered(),
    })?;
    let mut draft = Draft::read(&tidied.text).ok_or_else(altered)?;
    let mut fleets = case.record.fleets.0.iter().flatten();
    if is_doubtful(case) || fleets.any(|fleet| !fleet.is_known()) {
        draft.set_header(Key::Unchecked, Some(""));
    }
    Ok(draft)
}

/// The draft of what was read, without any fleet or sheet that was read only in part.
pub(crate) fn as_read(case: &Case) -> Draft {
    let (mut draft, record) = (Draft::of(case), &case.record);
    for player in Player::BOTH {
        let side = &mut draft.sides[player];
        if record.fleets[player].iter().any(|own| own.is_partial) {
            (side.ships, side.on_fleet) = Default::default();
        }
        if record.marks[player].iter().any(|own| own.is_partial) {
            side.shots.clear();
        }
    }
    let is_dropped = |fault: &Fault| {
        use Unreadable::{BlankGrid, GridShape, Ship};
        let Fault::Reading(Note::Unreadable(cause, _)) = fault else {
            return false;
        };
        matches!(cause, BlankGrid | GridShape | Ship)
    };
    if !doubts(case).all(is_dropped) {
        draft.set_header(Key::Unchecked, Some(""));
    }
    draft
}

/// What a fair copy would hide.
fn doubts(case: &Case) -> impl Iterator<Item = &Fault> {
    let faults = case.verdict.faults.iter().map(|fault| &fault.value);
    faults.filter(|own| own.code().is_unreadable() || own.code() == Code::ShotNumber)
}

fn is_doubtful(case: &Case) -> bool {
    doubts(case).next().is_some()
}

/// A record built of what both players know. No comment or note is in it, since any may tell where a ship is.
pub(crate) fn to_share(case: &Case, shows_fleets: bool) -> String {
    let whole = Draft::of(case);
    let mut open = Draft::blank(whole.rules, whole.language);
    (open.first, open.results) = (whole.first, whole.results);
    let is_key = |digits: String| {
        let mut keys = case.record.seal_keys.iter();
        keys.any(|key| key.value.to_string() == digits)
    };
    for (player, mut side) in Player::BOTH.into_iter().zip(whole.sides.0) {
        (side.seals.iter_mut()).for_each(|own| own.retain(|seal| !is_key(seal.to_string())));
        let is_known = (case.record.fleets[player].as_ref()).is_some_and(|own| own.is_known());
        open.sides[player] = match shows_fleets && is_known {
            true => side,
            false => Side {
                shots: side.shots,
                seals: side.seals,
                ..Side::blank(side.name, side.letters)
            },
        };
    }
    open.calls = whole.calls;
    // A cell that nobody answered may be a ship that was spoken of.
    for (call, written) in open.calls.iter_mut().zip(&case.record.calls) {
        if written.reply == Reply::Missing {
            call.aim = Aim::Forgotten;
        }
    }
    for aside in &case.record.asides {
        let value = aside.span.of(case.text());
        match aside.value {
            Aside::Header(Key::Unchecked) => open.set_header(Key::Unchecked, Some("")),
            Aside::Header(key @ (Key::Date | Key::Round)) if is_date_like(value) => {
                open.set_header(key, Some(value));
            }
            _ => {}
        }
    }
    if is_doubtful(case) {
        open.set_header(Key::Unchecked, Some(""));
    }
    open.write()
}

/// Up to three numbers, one of which may be a month's name: no room for a fleet or a key.
fn is_date_like(value: &str) -> bool {
    let words = Vec::from_iter(
        value
            .split([' ', '.', '-', '/', ','])
            .filter(|own| !own.is_empty()),
    );
    let is_number = |word: &str| word.len() <= 4 && word.bytes().all(|own| own.is_ascii_digit());
    let is_month = |word: &str| meaning(word) == Some(Term::Month);
    words.len() <= 3 && words.iter().all(|word| is_number(word) || is_month(word))
}
