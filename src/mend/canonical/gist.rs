//! What rewriting a game must leave as it was.

use crate::game::Player;
use crate::record::Marks;
use crate::referee::Code;
use crate::ruling::Case;

/// Findings about how a thing was written, which may go when it is written anew.
const OF_WORDING: [Code; 3] = [
    Code::SkippedText,
    Code::UnknownHeader,
    Code::LookalikeLetter,
];

pub(super) fn of(case: &Case) -> impl PartialEq + use<> {
    let (record, verdict) = (&case.record, &case.verdict);
    let cells = |marks: &Marks| [marks.crossed(), marks.dotted()];
    let sheets = Player::BOTH.map(|player| {
        let (fleet, shots) = (record.fleets[player].as_ref(), &record.marks[player]);
        let fleet = fleet.map(|own| (own.decks(), own.marks.as_ref().map(cells)));
        let heading = record.sheets[player].heading.clone();
        (heading, fleet, shots.as_ref().map(cells))
    });
    let calls = record.calls.iter().zip(&verdict.moves);
    let calls = Vec::from_iter(calls.map(|(call, played)| {
        let shooter = played.is_shooter_sure.then_some(played.shooter);
        (shooter, played.target, call.reply.answer())
    }));
    let faults = verdict.faults.iter().map(|fault| &fault.value);
    let faults = faults.filter(|fault| !OF_WORDING.contains(&fault.code()));
    let mut findings = Vec::from_iter(faults.map(|own| (own.code(), own.severity(), own.call())));
    // The canonical record has its own order of lines.
    findings.sort_unstable();
    let result = (verdict.standing, verdict.shots(), verdict.play_affected());
    let (names, rules) = (record.names.clone(), record.rules.clone());
    (names, rules, sheets, calls, result, findings)
}
