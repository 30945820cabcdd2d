//! The calls, one to a numbered line.

use super::sections::{Entry, Section, is_labelled};
use crate::Language;
use crate::game::{Answer, ShipClass, ShipName};
use crate::language::say;
use crate::record::{Aim, Numbered, Reply, Said, WrittenCell};
use crate::referee::{Code, Outcome};
use crate::render::wording::terms;
use crate::ruling::Case;

/// A cell with its letter as typed, even if that only looks like the one meant.
pub(super) fn as_typed(cell: WrittenCell) -> String {
    format!("{}{}", cell.typed, cell.row)
}

/// `4. Миша: Д4 ранил → потоплен`; `answers` are in the order in which they were given.
pub(in crate::mend) fn shot(
    number: Option<u32>,
    name: Option<&str>,
    aim: Aim,
    answers: &[Answer],
    language: Language,
) -> String {
    let number = number
        .map(|number| format!("{number}. "))
        .unwrap_or_default();
    let name = name.map(|name| format!("{name}: ")).unwrap_or_default();
    let aim = match aim {
        Aim::Cell(cell) => as_typed(cell),
        _ => terms::aim(aim, language),
    };
    let words = answers.iter().map(|&said| terms::answer(said, language));
    let answers = words.collect::<Vec<_>>().join(" → ");
    let line = format!("{number}{name}{aim} {answers}");
    line.trim_end().to_owned()
}

pub(super) fn entries(case: &Case) -> impl Iterator<Item = Entry> {
    let record = &case.record;
    let calls = record.calls.iter().zip(&case.verdict.moves);
    calls
        .zip(numbers(case))
        .map(move |((call, played), number)| {
            let sure = played.is_shooter_sure.then_some(played.shooter);
            let shooter = call.player().or(sure);
            let name = shooter
                .filter(|&shooter| is_labelled(record, shooter))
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

pub(in crate::mend) fn ship_name(ship: ShipName, language: Language) -> String {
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

/// Each call's number. A numbering with a break is evidence of a slip, so it stays as it was, line for line.
fn numbers(case: &Case) -> Vec<Option<u32>> {
    let (written, moves) = (&case.record.numbers, &case.verdict.moves);
    let mut codes = case.verdict.faults.iter().map(|fault| fault.value.code());
    let are_one_each = written.len() == moves.len()
        && (written.iter().enumerate()).all(|(call, line)| line.calls_before == call);
    let counts_on = |pair: &[Numbered]| match pair[1].number.value.checked_sub(pair[0].number.value)
    {
        Some(0) => moves[pair[0].calls_before].outcome == Outcome::NoShot,
        step => step == Some(1),
    };
    if !(codes.any(|code| code == Code::ShotNumber)
        || are_one_each && written.windows(2).all(counts_on))
    {
        return (1..).take(moves.len()).map(Some).collect();
    }
    let mut numbers = vec![None; moves.len()];
    let (mut last, mut spent) = (0, 0);
    for (at, line) in written.iter().enumerate() {
        let (number, call) = (line.number.value, line.calls_before);
        let end = written
            .get(at + 1)
            .map_or(moves.len(), |next| next.calls_before);
        match numbers.get_mut(call).filter(|_| call < end) {
            Some(own) => *own = Some(number.saturating_sub(spent)),
            // A line with only an answer joins its call, and takes its number out of the count.
            None => spent += u32::from(number > last),
        }
        last = number;
    }
    numbers
}
