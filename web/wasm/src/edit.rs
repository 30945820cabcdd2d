//! The library's edits, as the page spells them.

use morboy::{
    Answer, Cell, Code, Draft, Edit, EditError, Grid, Language, Mark, Player, Preset, Rules,
    Ruling, Salvo, Severity, Sinking, Touching, Turns,
};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::question::{Question, parse};

type Seat = usize;
type Square = (u8, u8);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Change {
    /// Keeps only the players, the rules and the letters.
    Bare,
    /// Keeps only what was read.
    AsRead,
    Names([String; 2]),
    Rules(RulesChange),
    Letters([String; 2]),
    First(Seat),
    Date(Option<String>),
    Unchecked(Option<String>),
    Fleet(Seat, Vec<Vec<Square>>),
    Mark(Seat, String, Square, Option<String>),
    Call(Seat, Square, String),
    TakeBack,
    Resigns(Seat),
    Seal(Seat, Option<String>),
    Key(Seat, Option<String>),
}

#[derive(Deserialize)]
struct RulesChange {
    preset: Option<String>,
    touching: Option<String>,
    turns: Option<String>,
    bends: Option<String>,
    sinking: Option<String>,
}

fn player(seat: Seat) -> Player {
    Player::BOTH[seat.min(1)]
}

fn cell((column, row): Square) -> Cell {
    Cell::new(column, row)
}

/// The one of these that serializes as this word.
fn named<T: serde::Serialize + Copy>(word: &Option<String>, all: &[T]) -> Option<T> {
    all.iter().copied().find(|own| json!(own) == json!(word))
}

impl RulesChange {
    /// Another preset keeps the house rules.
    fn of(&self, old: &Rules) -> Rules {
        let presets = [Preset::Classic, Preset::Training, Preset::Hasbro];
        let (mut new, usual) = (old.clone(), old.preset.rules());
        if let Some(preset) = named(&self.preset, &presets).filter(|&own| own != old.preset) {
            new = preset.rules();
            (new.bends, new.sinking) = (old.bends, old.sinking);
            if old.touching != usual.touching {
                new.touching = old.touching;
            }
            if (old.turns, old.salvo) != (usual.turns, usual.salvo) {
                (new.turns, new.salvo) = (old.turns, old.salvo);
            }
        }
        let touching = [Touching::Never, Touching::Corners, Touching::Allowed];
        let sinking = [Sinking::Announced, Sinking::Silent];
        new.touching = named(&self.touching, &touching).unwrap_or(new.touching);
        new.sinking = named(&self.sinking, &sinking).unwrap_or(new.sinking);
        new.bends = (self.bends.as_ref()).map_or(new.bends, |bends| bends == "allowed");
        (new.turns, new.salvo) = match named(&self.turns, &[Turns::UntilMiss, Turns::Alternate]) {
            Some(turns) => (turns, None),
            None if self.turns.is_some() => (Turns::Alternate, new.salvo.or(Some(Salvo::Ships))),
            None => (new.turns, new.salvo),
        };
        new
    }
}

impl Change {
    fn into_edit(self, rules: &Rules) -> Option<Edit> {
        Some(match self {
            Self::Bare | Self::AsRead => return None,
            Self::Names(names) => Edit::Names(names),
            Self::Rules(change) => Edit::Rules(change.of(rules)),
            Self::Letters(letters) => Edit::Letters(letters),
            Self::First(seat) => Edit::First(player(seat)),
            Self::Date(date) => Edit::Date(date),
            Self::Unchecked(note) => Edit::Unchecked(note),
            Self::Fleet(seat, ships) => {
                let decks = |ship: Vec<Square>| ship.into_iter().map(cell).collect();
                Edit::Fleet(player(seat), ships.into_iter().map(decks).collect())
            }
            Self::Mark(seat, grid, square, mark) => {
                let grid = if grid == "fleet" {
                    Grid::Fleet
                } else {
                    Grid::Shots
                };
                let mark = named(&mark, &[Mark::Hit, Mark::Miss, Mark::Doubt]);
                Edit::Mark(player(seat), grid, cell(square), mark)
            }
            Self::Call(seat, square, answer) => {
                let answer = named(&Some(answer), &[Answer::Miss, Answer::Hit, Answer::Sunk]);
                Edit::Call(player(seat), cell(square), answer?)
            }
            Self::TakeBack => Edit::TakeBack,
            Self::Resigns(seat) => Edit::Resigns(player(seat)),
            Self::Seal(seat, seal) => Edit::Seal(player(seat), seal),
            Self::Key(seat, key) => Edit::Key(player(seat), key),
        })
    }
}

fn bare(ruling: &Ruling, language: Language) -> Result<Draft, EditError> {
    let mut draft = Draft::new(ruling.players(), language)?;
    let letters = Player::BOTH.map(|own| String::from_iter(ruling.letters(own)));
    draft.apply(Edit::Rules(ruling.rules().clone()))?;
    draft.apply(Edit::Letters(letters))?;
    Ok(draft)
}

fn changed(
    game: Option<&Ruling>,
    changes: Vec<Change>,
    language: Language,
) -> Result<String, EditError> {
    let mut draft = match (game, changes.first(), language) {
        (Some(game), Some(Change::Bare), _) => bare(game, language)?,
        (Some(game), Some(Change::AsRead), _) => game.draft_as_read(),
        (Some(game), ..) => game.draft()?,
        (None, _, Language::Russian) => Draft::new(["Лена", "Миша"], language)?,
        (None, ..) => Draft::new(["Ann", "Bob"], language)?,
    };
    let rules = game.map_or_else(|| Preset::Classic.rules(), |game| game.rules().clone());
    let mut edits = changes.into_iter().filter_map(|own| own.into_edit(&rules));
    edits.try_for_each(|edit| draft.apply(edit))?;
    draft.text()
}

/// The game's text after these changes. An empty record stands for a new game.
#[wasm_bindgen]
pub fn edit(question: &str, changes: &str) -> Result<String, String> {
    let question: Question = parse(question)?;
    let game = (!question.text.trim().is_empty()).then(|| question.ruling());
    let text = changed(
        game.transpose()?.as_ref(),
        parse(changes)?,
        question.language(),
    );
    Ok(json!(text.map_err(|error| error.to_string())?).to_string())
}

/// What the referee has against a game's last call, if anything.
///
/// Only the first impossible answer of a game is reported. So each earlier one, which a player has insisted on, is
/// struck out before the last is heard.
#[wasm_bindgen]
pub fn objection(question: &str) -> Result<String, String> {
    let mut question: Question = parse(question)?;
    let mut is_whole = true;
    loop {
        let ruling = question.ruling()?;
        let last = ruling.calls().len().checked_sub(1);
        let mut errors = (ruling.findings().iter())
            .filter(|own| own.severity() == Severity::Error)
            .filter(|own| is_whole || own.kind() == Code::ImpossibleAnswers);
        if let Some(own) = errors.clone().find(|own| own.call() == last) {
            return Ok(json!({ "code": own.code(), "message": own.to_string() }).to_string());
        }
        let earlier = errors.find(|own| own.kind() == Code::ImpossibleAnswers);
        let Some(call) = earlier.and_then(|own| own.call()) else {
            return Ok(json!(null).to_string());
        };
        let struck = ruling.draft().and_then(|mut draft| {
            draft.apply(Edit::Strike(call))?;
            draft.text()
        });
        (question.text, is_whole) = (struck.map_err(|error| error.to_string())?, false);
    }
}
