//! Whole tournaments: what is counted, who is paired, and the tournament's own text.

mod counting;
mod pair;
mod scorebook;
mod simulated;

use morboy::{Language, Tournament};
use serde_json::{Value, json};

fn with_games(mut tournament: Tournament, text: &str) -> Tournament {
    for ruling in morboy::check(text).unwrap() {
        tournament.add(&ruling);
    }
    tournament
}

fn table(text: &str) -> Value {
    json!(with_games(Tournament::new(), text).standings(Language::English))
}

/// These fields of each item of a list, as words.
fn listed(list: &Value, fields: &[&str]) -> Vec<String> {
    let words = |item: &Value| {
        let each = fields.iter().map(|&field| item[field].to_string());
        Vec::from_iter(each).join(" ").replace('"', "")
    };
    list.as_array().unwrap().iter().map(words).collect()
}
