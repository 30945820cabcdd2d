//! One game, as the views show it.

use morboy::{Cell, Choice, Code, Finding, Mark, Marks, Moment, Player, Ruling, Severity};
use serde_json::{Value, json};

use crate::offsets::Offsets;

/// The findings that are worded for the page; the rest are only underlined and counted.
const MOST_FINDINGS: usize = 200;
/// How far back the score's log goes.
const LATEST_CALLS: usize = 8;

pub fn summary(ruling: &Ruling, offsets: &Offsets) -> Value {
    let findings = ruling.findings().iter();
    let is_fault = |own: &&Finding| own.severity() == Severity::Error && !own.kind().is_question();
    let fleets = Player::BOTH
        .into_iter()
        .filter_map(|owner| ruling.fleet(owner));
    json!({
        "range": offsets.of(0..ruling.text().len()),
        "players": ruling.players(),
        "status": ruling.status(),
        "result": ruling.result(),
        "isOver": ruling.is_over(),
        "date": ruling.date(),
        "stands": ruling.stands(),
        "faults": findings.filter(is_fault).count(),
        "fleets": fleets.count(),
    })
}

pub fn lights(ruling: &Ruling, offsets: &Offsets) -> Vec<Value> {
    let read = ruling
        .readings()
        .into_iter()
        .map(|(range, read_as)| (range, json!(read_as)));
    let faults = (ruling.findings().iter())
        .filter(|finding| finding.severity() != Severity::Advice)
        .map(|finding| (finding.range(), json!(finding.severity())));
    let light = |(range, kind)| {
        let [from, to] = offsets.of(range);
        json!([from, to, kind])
    };
    read.chain(faults).map(light).collect()
}

pub fn in_full(ruling: &Ruling, offsets: &Offsets) -> Value {
    let (end, calls) = (ruling.end(), ruling.calls().len());
    let latest = (1..=calls)
        .rev()
        .take(LATEST_CALLS)
        .filter_map(|position| ruling.after_calls(position));
    // Hints are shown by the replay alone.
    let numbered = (1..).zip(ruling.findings());
    let mut gravest = Vec::from_iter(numbered.filter(|(_, own)| own.kind() != Code::WastedShot));
    gravest.sort_by_key(|(_, finding)| std::cmp::Reverse(finding.severity()));
    let findings = gravest.iter().take(MOST_FINDINGS);
    let next = ruling
        .next()
        .and_then(|next| ruling.players().iter().position(|name| *name == next));

    let mut game = summary(ruling, offsets);
    game["text"] = json!(ruling.text());
    game["isPlain"] = json!(ruling.is_plain());
    game["isUnchecked"] = json!(ruling.is_unchecked());
    // The opening begins with a file or a game's number, which the page has no use for.
    game["reading"] = json!(ruling.opening().split_once(": ").map(|(_, read)| read));
    game["summary"] = json!(ruling.summary());
    game["remarks"] = json!(ruling.remarks());
    game["decisions"] = choices(ruling.decisions(), offsets);
    game["rules"] = json!(ruling.rules());
    game["sides"] = json!(Player::BOTH.map(|player| side(ruling, &end, player)));
    game["calls"] = json!(calls);
    game["latest"] = latest.map(|moment| moment.caption()).collect();
    game["next"] = json!(next);
    game["findings"] = findings
        .map(|&(number, found)| finding(number, found, offsets))
        .collect();
    game["unworded"] = json!(gravest.len().saturating_sub(MOST_FINDINGS));
    game
}

fn side(ruling: &Ruling, end: &Moment<'_>, player: Player) -> Value {
    let (board, fleet) = (ruling.rules().board, ruling.fleet(player));
    let cells = (1..=board.rows)
        .flat_map(|row| (1..=board.columns).map(move |column| Cell::new(column, row)));
    let taken = cells.filter_map(|cell| Some((cell, end.mark(player, cell)?)));
    let seal = ruling
        .seals()
        .into_iter()
        .filter(|seal| seal.player == player)
        .max_by_key(|seal| seal.holds);
    let mut fleet_marks = pencilled(fleet.as_ref().and_then(|fleet| fleet.marks.clone()));
    let unknown = fleet.iter().flat_map(|fleet| &fleet.unknown);
    fleet_marks.extend(unknown.map(|&cell| (cell, Mark::Doubt)));
    fleet_marks.sort_unstable();
    fleet_marks.dedup();
    let ships = fleet.as_ref().map(|fleet| &fleet.ships);
    json!({
        "name": ruling.players()[player as usize],
        "letters": String::from_iter(ruling.letters(player)),
        "fleet": ships.filter(|ships| !ships.is_empty()),
        "fleetMarks": fleet_marks,
        "shotMarks": pencilled(ruling.marks(player)),
        "taken": Vec::from_iter(taken),
        "sunk": end.sunk(player),
        "cleared": end.cleared(player),
        "seal": ruling.seal_of(player),
        "key": ruling.key_of(player),
        "holds": seal.as_ref().and_then(|seal| seal.holds),
        "proof": seal.map(|seal| seal.message),
    })
}

fn pencilled(marks: Option<Marks>) -> Vec<(Cell, Mark)> {
    let kinds = marks.into_iter().flat_map(|own| {
        [
            (own.crosses, Mark::Hit),
            (own.dots, Mark::Miss),
            (own.unknown, Mark::Doubt),
        ]
    });
    kinds
        .flat_map(|(cells, mark)| cells.into_iter().map(move |cell| (cell, mark)))
        .collect()
}

fn choices(all: impl IntoIterator<Item = Choice>, offsets: &Offsets) -> Value {
    Value::from_iter(all.into_iter().map(|choice| {
        json!({ "label": choice.label, "range": offsets.of(choice.range), "text": choice.replacement })
    }))
}

fn finding(number: usize, finding: &Finding, offsets: &Offsets) -> Value {
    json!({
        "number": number,
        "code": finding.code(),
        "severity": finding.severity(),
        "isQuestion": finding.kind().is_question(),
        "range": offsets.of(finding.range()),
        "line": finding.line(),
        "message": finding.to_string(),
        "details": finding.details(),
        "remedy": finding.remedy(),
        "player": finding.player().map(|player| player as u8),
        "spot": finding.cells().map(|(owner, cells)| json!({ "owner": owner as u8, "cells": cells })),
        "choices": choices(finding.choices(), offsets),
    })
}
