//! morboy's public API as the page calls it: JSON in, JSON out, and a refusal as a sentence.
//!
//! `src/referee/types.ts` describes the same values for TypeScript.

mod game;
mod offsets;

use morboy::{Encoding, Handout, Language, Options, Ruling};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use offsets::Lines;

/// Which game of which record is asked about.
#[derive(Deserialize)]
struct Question {
    text: String,
    game: usize,
    language: String,
}

fn language(tag: &str) -> Language {
    match tag {
        "ru" => Language::Russian,
        _ => Language::English,
    }
}

impl Question {
    fn parse(json: &str) -> Result<Self, String> {
        serde_json::from_str(json).map_err(|error| error.to_string())
    }

    fn rulings(&self) -> Result<Vec<Ruling>, String> {
        let options = Options::new().language(language(&self.language));
        options.check(&self.text).map_err(|error| error.to_string())
    }

    /// The last game stands in for one that the record no longer has.
    fn chosen<'r>(&self, rulings: &'r [Ruling]) -> Option<&'r Ruling> {
        rulings.get(self.game).or(rulings.last())
    }

    fn ruling(&self) -> Result<Ruling, String> {
        self.chosen(&self.rulings()?)
            .cloned()
            .ok_or_else(String::new)
    }
}

/// Every game in brief, what was read where, and the chosen game in full.
#[wasm_bindgen]
pub fn judge(question: &str) -> Result<String, String> {
    let question = Question::parse(question)?;
    let (rulings, refusal) = match question.rulings() {
        Ok(rulings) => (rulings, None),
        Err(refusal) => (Vec::new(), Some(refusal)),
    };
    let lines = Lines::new(&question.text);
    let (mut games, mut lights) = (Vec::new(), Vec::new());
    for ruling in &rulings {
        let offsets = lines.offsets(ruling);
        games.push(game::summary(ruling, &offsets));
        lights.extend(game::lights(ruling, &offsets));
    }
    let chosen = question.chosen(&rulings);
    let game = chosen.map(|ruling| game::in_full(ruling, &lines.offsets(ruling)));
    Ok(json!({ "games": games, "lights": lights, "game": game, "refusal": refusal }).to_string())
}

/// The ruling on the dispute, and the replay's markup.
#[wasm_bindgen]
pub fn review(question: &str) -> Result<String, String> {
    let ruling = Question::parse(question)?.ruling()?;
    let dispute = ruling.dispute();
    let passages: Vec<Value> = (dispute.passages().into_iter())
        .map(
            |passage| json!({ "role": passage.role, "title": passage.title, "text": passage.text }),
        )
        .collect();
    let first_fault = dispute.first_fault().and_then(|first| {
        let mut findings = dispute.ruling().findings().iter();
        findings.position(|finding| std::ptr::eq(finding, first))
    });
    Ok(
        json!({ "passages": passages, "firstFault": first_fault, "replay": ruling.replay() })
            .to_string(),
    )
}

/// The whole record written out plainly, in its own language.
#[wasm_bindgen]
pub fn tidy(question: &str) -> Result<String, String> {
    let question = Question::parse(question)?;
    match Options::new().tidy(&question.text) {
        Ok(tidied) => Ok(tidied.text().to_owned()),
        Err(error) => Err(error.message(language(&question.language))),
    }
}

/// The page that replays the game.
#[wasm_bindgen]
pub fn report(question: &str) -> Result<String, String> {
    Ok(Question::parse(question)?.ruling()?.report())
}

/// Sheets to print, for the rules and letters of the game, or the classic ones if there is none.
#[wasm_bindgen]
pub fn handout(question: &str) -> Result<String, String> {
    let question = Question::parse(question)?;
    let mut handout = Handout::new(language(&question.language));
    if let Ok(ruling) = question.ruling() {
        let letters = String::from_iter(ruling.letters(morboy::Player::One));
        handout = handout.rules(ruling.rules().clone()).columns(&letters);
    }
    handout.to_html().map_err(|error| error.to_string())
}

/// The seal of the record's one fleet, under a key of 16 random bytes.
#[wasm_bindgen]
pub fn seal(question: &str, key: &[u8]) -> Result<String, String> {
    let key = key.try_into().map_err(|_| "a key has 16 bytes")?;
    let sealed = Question::parse(question)?
        .ruling()?
        .seal(key)
        .map_err(|error| error.to_string())?;
    Ok(json!({ "seal": sealed.seal(), "key": sealed.key() }).to_string())
}

/// The text of any file that the command reads.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], tag: &str, encoding: Option<String>) -> Result<String, String> {
    let named = encoding.as_deref().and_then(Encoding::for_label);
    let options = named.into_iter().fold(Options::new(), Options::encoding);
    match options.open(bytes) {
        Ok(saved) => Ok(saved.text().trim_start_matches('\u{feff}').to_owned()),
        Err(error) => Err(error.message(language(tag))),
    }
}
