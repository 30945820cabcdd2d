//! The labelled records of `tests/corpus`, each graded and compared with its tidy twin.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use morboy::{Answer, Cell, Options, Player, Ruling};

use super::grade::{Grade, Label, blame, charges, tally};
use crate::support::{read, ruling};

fn by_name(file: &str) -> BTreeMap<&str, &str> {
    let entries = file.split("=== record ").skip(1);
    let entries = entries.map(|entry| entry.strip_suffix('\n').unwrap().split_once('\n').unwrap());
    entries.collect()
}

/// The players in the order of their first calls, which does not depend on how a record names them.
fn seats(ruling: &Ruling) -> [Player; 2] {
    let first = ruling.calls().next().and_then(|call| call.shooter);
    first.map_or(Player::BOTH, |first| [first, first.other()])
}

/// Whether the first to shoot made it, its cell and its answer.
fn calls(ruling: &Ruling) -> Vec<(Option<bool>, Option<Cell>, Option<Answer>)> {
    let [first, _] = seats(ruling);
    let is_first = |shooter| shooter == first;
    let calls = ruling.calls();
    calls
        .map(|call| (call.shooter.map(is_first), call.cell, call.said))
        .collect()
}

fn fleets(ruling: &Ruling) -> [BTreeSet<BTreeSet<Cell>>; 2] {
    seats(ruling).map(|owner| {
        let ships = ruling
            .fleet(owner)
            .into_iter()
            .flat_map(|fleet| fleet.ships);
        ships
            .map(|ship| ship.cells().iter().copied().collect())
            .collect()
    })
}

fn shortfall(grade: Grade, rulings: &[Ruling], twin: &Ruling) -> Option<String> {
    if grade != Grade::Right {
        Some(grade.to_string())
    } else if calls(&rulings[0]) != calls(twin) {
        Some("right, but the calls differ".to_owned())
    } else if fleets(&rulings[0]) != fleets(twin) {
        Some("right, but the fleets differ".to_owned())
    } else {
        None
    }
}

/// Prints the set's tally, and gives its shortfalls as its file lists them.
fn shortfalls(set: &str) -> String {
    let [records, twins, labels] = ["records.txt", "twins.txt", "labels.json"]
        .map(|file| read(&format!("tests/corpus/{set}/{file}")));
    let (records, twins) = (by_name(&records), by_name(&twins));
    let labels: BTreeMap<&str, Label> = serde_json::from_str(&labels).unwrap();
    assert!(labels.keys().eq(records.keys()), "{set}: a label is astray");
    let (mut grades, mut shortfalls) = (Vec::new(), String::new());
    for (name, mut label) in labels {
        let twin = [ruling(twins[name])];
        label.blame = charges(&twin[0]).next().map(|own| blame(&twin[0], own));
        assert_eq!(label.grade(&twin), Grade::Right, "the twin of {set}/{name}");
        let rulings: Result<Vec<_>, _> = Options::new().read(records[name].as_bytes()).collect();
        let rulings = rulings.unwrap_or_default();
        let grade = match label.grade(&rulings) {
            Grade::Asks if label.is_settled(records[name], 3) => Grade::Settled,
            grade => grade,
        };
        grades.push(grade);
        if let Some(shortfall) = shortfall(grade, &rulings, &twin[0]) {
            shortfalls += &format!("{name}: {shortfall}\n");
        }
    }
    println!("{set}, {}", tally(&grades));
    shortfalls
}

#[test]
fn every_record_has_the_grade_that_its_set_lists() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let entries = fs::read_dir(corpus).unwrap().map(Result::unwrap);
    let sets: BTreeSet<String> = entries
        .filter(|entry| entry.path().is_dir())
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    assert!(!sets.is_empty());
    let changed: Vec<String> = sets
        .iter()
        .filter_map(|set| {
            let list = format!("tests/corpus/{set}/shortfalls.txt");
            let (found, listed) = (shortfalls(set), read(&list));
            (!found.lines().eq(listed.lines())).then(|| format!("{list} would be:\n{found}"))
        })
        .collect();
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}
