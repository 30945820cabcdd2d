//! morboy's public API as the page calls it: JSON in, JSON out, and a refusal as a sentence.
//!
//! `src/referee/types.ts` describes the same values for TypeScript.

mod arrivals;
mod edit;
mod game;
mod offsets;
mod photo;
mod question;
mod tournament;

use morboy::{Encoding, Handout, Options, Player, Ruling};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use offsets::Lines;
use question::{Question, are_copies, language, parse};

fn reply(value: Value) -> Result<String, String> {
    Ok(value.to_string())
}

/// Every game in brief, what was read where, and the chosen game in full.
#[wasm_bindgen]
pub fn judge(question: &str) -> Result<String, String> {
    let question: Question = parse(question)?;
    let (rulings, refusal) = match question.rulings() {
        Ok(rulings) => (rulings, None),
        Err(refusal) => (Vec::new(), Some(refusal)),
    };
    let lines = Lines::new(&question.text);
    let (mut games, mut lights) = (Vec::new(), Vec::new());
    for ruling in &rulings {
        let offsets = lines.offsets(&[ruling]);
        games.push(game::summary(ruling, &offsets));
        lights.extend(game::lights(ruling, &offsets));
    }
    let game = match question.comparison() {
        Some(both) => {
            let offsets = lines.offsets(&Vec::from_iter(&rulings));
            let mut game = game::in_full(both.ruling(), &offsets);
            game["isPlain"] = json!(false);
            game["recordsDiffer"] = json!(both.records_differ());
            Some(game)
        }
        None => (question.chosen(&rulings)).map(|own| game::in_full(own, &lines.offsets(&[own]))),
    };
    reply(json!({
        "games": games,
        "areCopies": are_copies(&rulings),
        "lights": lights,
        "game": game,
        "refusal": refusal,
    }))
}

/// The ruling on the dispute, and the replay's markup.
#[wasm_bindgen]
pub fn review(question: &str) -> Result<String, String> {
    let question: Question = parse(question)?;
    let dispute = match question.comparison() {
        Some(both) => both,
        None => question.ruling()?.dispute(),
    };
    let passages: Vec<Value> = (dispute.passages().into_iter())
        .map(|own| json!({ "role": own.role, "text": own.text }))
        .collect();
    let first_fault = dispute.first_fault().and_then(|first| {
        let mut findings = dispute.ruling().findings().iter();
        findings.position(|finding| std::ptr::eq(finding, first))
    });
    let replay = dispute.ruling().replay();
    reply(json!({ "passages": passages, "firstFault": first_fault, "replay": replay }))
}

/// The whole record written out plainly, in its own language.
#[wasm_bindgen]
pub fn tidy(question: &str) -> Result<String, String> {
    let question: Question = parse(question)?;
    match Options::new().tidy(&question.text) {
        Ok(tidied) => reply(json!(tidied.text())),
        Err(error) => Err(error.message(question.language())),
    }
}

/// What of each game may be sent to the opponent.
#[wasm_bindgen]
pub fn share(question: &str) -> Result<String, String> {
    let rulings = parse::<Question>(question)?.rulings()?;
    let games = Vec::from_iter(rulings.iter().map(Ruling::to_share));
    reply(json!(games.join("\n")))
}

/// The page that replays the game.
#[wasm_bindgen]
pub fn report(question: &str) -> Result<String, String> {
    let question: Question = parse(question)?;
    let ruling = question.ruling()?;
    reply(json!(ruling.report()))
}

/// Sheets to print, for the rules and letters of the game.
#[wasm_bindgen]
pub fn handout(question: &str) -> Result<String, String> {
    let question: Question = parse(question)?;
    let ruling = question.ruling()?;
    let handout = Handout::new(question.language())
        .rules(ruling.rules().clone())
        .columns(&String::from_iter(ruling.letters(Player::One)));
    reply(json!(handout.to_html().map_err(|own| own.to_string())?))
}

/// The seal of the record's one fleet, under a key of 16 random bytes.
#[wasm_bindgen]
pub fn seal(question: &str, key: &[u8]) -> Result<String, String> {
    let key = key.try_into().map_err(|_| "a key has 16 bytes")?;
    let sealed = parse::<Question>(question)?.ruling()?.seal(key);
    let sealed = sealed.map_err(|error| error.to_string())?;
    reply(json!({ "seal": sealed.seal(), "key": sealed.key() }))
}

/// The text of any file that the command reads.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], tag: &str, encoding: Option<String>) -> Result<String, String> {
    let named = encoding.as_deref().and_then(Encoding::for_label);
    let options = named.into_iter().fold(Options::new(), Options::encoding);
    match options.open(bytes) {
        Ok(saved) => reply(json!(saved.text().trim_start_matches('\u{feff}'))),
        Err(error) => Err(error.message(language(tag))),
    }
}
