//! `morboy dispute`.

mod agreement;
mod copies;
mod explanations;
mod hidden;
mod openings;
mod output;
mod properties;
mod settlement;

use serde_json::{Value, json};

use crate::support::games::Ship;
use crate::support::{self, Run};

/// Three lines, so that shot N of a log that follows is on line N + 3.
const FLEETS: &str = "Правила: учебные\nФлот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n";

/// Runs the command on one or two records, saved as `a.txt` and `b.txt`.
fn run(records: &[&str], flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut command = support::command();
    command.current_dir(&folder).arg("dispute").args(flags);
    for (name, record) in ["a.txt", "b.txt"].into_iter().zip(records) {
        std::fs::write(folder.path().join(name), record).unwrap();
        command.arg(name);
    }
    support::run(&mut command, "")
}

/// The JSON ruling, with the exit code added as `exit`.
fn ruling_with(records: &[&str], flags: &[&str]) -> Value {
    let run = run(records, &[flags, &["--format", "json"]].concat());
    let mut ruling: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    ruling["exit"] = run.exit.into();
    ruling
}

fn ruling(record: &str) -> Value {
    ruling_with(&[record], &[])
}

fn sample(name: &str) -> String {
    support::read(&format!("samples/disputes/{name}.txt"))
}

/// One field of each entry of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|entry| entry[field].clone())
        .collect()
}

fn ship_json(ship: &Ship) -> Value {
    ship.iter()
        .map(|deck| json!([deck.column, deck.row]))
        .collect()
}
