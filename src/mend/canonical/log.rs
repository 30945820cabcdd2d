//! The calls, one to a numbered line.

use super::page::{Entry, Section};
use crate::Language;
use crate::game::{Answer, ShipClass, ShipName};
use crate::language::say;
use crate::record::{Aim, Numbered, Reply, Said, WrittenCell};
use crate::referee::{Fault, Outcome};
use crate::render::wording::terms;
use crate::ruling::Case;

/// A cell with its letter as typed, even if that only looks like the one meant.
pub(super) fn as_typed(cell: WrittenCell) -> String {
    format!("{}{}", cell.typed, cell.row)
}

/// `4. Миша: Д4 ранил → потоплен`; `answers` are in the order in which they were given.
pub(in crate::mend) fn shot(
    number: u32,
    name: Option<&str>,
    aim: Aim,
    answers: &[Answer],
    language: Language,
) -> String {
    let name = name.map(|name| format!("{name}: ")).unwrap_or_default();
    let aim = match aim {
        Aim::Cell(cell) => as_typed(cell),
        _ => terms::aim(aim, language),
    };
    let words = answers.iter().map(|&said| terms::answer(said, language));
    let answers = words.collect::<Vec<_>>().join(" → ");
    let line = format!("{number}. {name}{aim} {answers}");
    line.trim_end().to_owned()
}

pub(super) fn entries(case: &Case) -> impl Iterator<Item = Entry> {
    let record = &case.record;
    let calls = record.calls.iter().zip(&case.verdict.moves);
    calls
        .zip(numbers(case))
        .map(move |((call, played), number)| {
            let sure = played.is_shooter_sure.then_some(played.shooter);
            let shooter = call.shooter.map(|named| named.value).or(sure);
            let name = shooter
                .filter(|&shooter| record.is_named[shooter])
                .map(|shooter| case.name(shooter));
            let said = match call.reply {
                Reply::Said(said) => [said.at_first, Some(said.answer)],
                Reply::Missing | Reply::Unreadable => [None; 2],
            };
            let answers: Vec<Answer> = said.iter().flatten().map(|said| said.value).collect();
            let mut text = shot(number, name, call.aim.value, &answers, record.language);
            if let Reply::Said(Said {
                ship: Some(ship), ..
            }) = call.reply
            {
                text = format!("{text} {}", ship_name(ship.value, record.language));
            }
            Entry::at(Section::Log, text, call.aim.span)
        })
}

fn ship_name(ship: ShipName, language: Language) -> String {
    let (russian, english) = match ship {
        ShipName::Decks(decks) => return say!(language, "{decks}-палубный", "{decks}-deck"),
        ShipName::Class(ShipClass::Carrier) => ("авианосец", "carrier"),
        ShipName::Class(ShipClass::Battleship) => ("линкор", "battleship"),
        ShipName::Class(ShipClass::Cruiser) => ("крейсер", "cruiser"),
        ShipName::Class(ShipClass::Destroyer) => ("эсминец", "destroyer"),
        ShipName::Class(ShipClass::Submarine) => ("подлодка", "submarine"),
        ShipName::Class(ShipClass::Boat) => ("катер", "patrol"),
    };
    language.pick(russian, english).to_owned()
}

/// A break in the original's numbering, which may be all that shows a lost line.
#[derive(Clone, Copy)]
struct Break {
    /// How far the number is from the one expected.
    by: i64,
    /// The lines after it go on as if it were right.
    is_mistyped: bool,
}

/// Each call's number: as written if the calls had one each, else counted afresh with the same breaks.
fn numbers(case: &Case) -> Vec<u32> {
    let (written, moves) = (&case.record.numbers, &case.verdict.moves);
    let breaks = breaks(case);
    let are_one_each = written.len() == moves.len()
        && (written.iter().enumerate()).all(|(call, line)| line.calls_before == call);
    let counts_on = |pair: &[Numbered]| match pair[1].number.value.checked_sub(pair[0].number.value)
    {
        Some(0) => moves[pair[0].calls_before].outcome == Outcome::NoShot,
        step => step == Some(1),
    };
    if are_one_each && (breaks.iter().any(Option::is_some) || written.windows(2).all(counts_on)) {
        return written.iter().map(|line| line.number.value).collect();
    }
    let mut count = 0;
    let number = |own: Option<Break>| {
        count += 1;
        let number = (count + own.map_or(0, |own| own.by)).clamp(0, u32::MAX.into());
        if own.is_some_and(|own| !own.is_mistyped) {
            count = number;
        }
        number as u32
    };
    breaks.into_iter().map(number).collect()
}

/// For each call, the break that its line is to show.
fn breaks(case: &Case) -> Vec<Option<Break>> {
    let lines = &case.record.numbers;
    let mut breaks = vec![None; case.record.calls.len()];
    let (mut first_free, mut last_free) = (0, breaks.len());
    for fault in &case.verdict.faults {
        let Fault::ShotNumber {
            calls_before,
            written,
            expected,
            ..
        } = fault.value
        else {
            continue;
        };
        let next = lines.get(lines.partition_point(|line| line.number.span <= fault.span));
        let is_mistyped = next.is_some_and(|next| {
            let next = next.number.value;
            next > expected && (next <= written || written < expected && next - written > 1)
        });
        // A line with only an answer has a number but no call, so its break moves to a call nearby.
        let ahead = calls_before.max(first_free);
        if ahead >= breaks.len() {
            last_free = breaks[..last_free]
                .iter()
                .rposition(Option::is_none)
                .unwrap_or(0);
        }
        let call = if ahead < breaks.len() {
            ahead
        } else {
            last_free
        };
        if let Some(place) = breaks.get_mut(call) {
            let by = i64::from(written) - i64::from(expected);
            *place = Some(Break { by, is_mistyped });
        }
        first_free = ahead + 1;
    }
    breaks
}
