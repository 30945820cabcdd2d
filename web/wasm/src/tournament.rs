//! A tournament's text: read, written, paired and ranked.

use morboy::{GameResult, Language, Options, Roster, Scorebook, Tournament};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::question::{Question, language, parse};

fn count(text: &str, language: Language) -> Result<Tournament, String> {
    let rulings = Options::new().language(language).check(text);
    let mut tournament = Tournament::new();
    for ruling in rulings.map_err(|error| error.to_string())? {
        tournament.add(&ruling);
    }
    Ok(tournament)
}

/// Null for a text that is no tournament.
#[wasm_bindgen(js_name = readScorebook)]
pub fn read_scorebook(text: &str) -> String {
    json!(Scorebook::read(text)).to_string()
}

/// The book's text, once the players of a class list have been entered.
#[wasm_bindgen(js_name = writeScorebook)]
pub fn write_scorebook(book: &str, class_list: &str, tag: &str) -> Result<String, String> {
    let (mut book, language): (Scorebook, _) = (parse(book)?, language(tag));
    book.enter(class_list);
    let text = book.to_text(language);
    Ok(json!(text.map_err(|error| error.message(language))?).to_string())
}

/// The text with one more round, and what is to be said of that round.
#[wasm_bindgen(js_name = pairRound)]
pub fn pair_round(text: &str, tag: &str) -> Result<String, String> {
    let language = language(tag);
    let round = count(text, language)?.pair(None, &[]);
    let round = round.map_err(|error| error.message(language))?;
    let text = format!("{text}\n{}", round.to_text(language));
    Ok(json!({ "text": text, "notes": round.notes(language) }).to_string())
}

/// The table as data, as a page and for a spreadsheet.
#[wasm_bindgen]
pub fn standings(text: &str, tag: &str) -> Result<String, String> {
    let standings = count(text, language(tag))?.standings(language(tag));
    let (html, csv) = (standings.to_html(), standings.to_csv());
    Ok(json!({ "table": standings, "html": html, "csv": csv }).to_string())
}

/// What a game's ruling gives this pair in the table; null if it would not be counted.
#[wasm_bindgen(js_name = resultFor)]
pub fn result_for(question: &str, first: &str, second: &str) -> Result<String, String> {
    let roster = format!("{first}\n{second}").parse::<Roster>();
    let mut tournament = Tournament::with_roster(roster.map_err(|error| error.to_string())?);
    tournament.add(&parse::<Question>(question)?.ruling()?);
    let standings = tournament.standings(Language::English);
    let leader = &standings.rows()[0];
    let result = match (leader.wins(), leader.draws()) {
        (0, 0) => None,
        (0, _) => Some(GameResult::Draw),
        _ if leader.name() == first => Some(GameResult::First),
        _ => Some(GameResult::Second),
    };
    Ok(json!(result).to_string())
}
