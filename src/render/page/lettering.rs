//! The letters over a handout's columns.

use crate::game::{Alphabet, Heading, Player, Rules};
use crate::language::say;
use crate::record::{Key, SheetSource};
use crate::render::escape::escape;
use crate::render::wording::terms;
use crate::ruling::Case;
use crate::source::GameText;
use crate::{Language, Options};

/// The example's letters if they fit, else the usual ones of its alphabet or of the language.
pub(crate) fn usual(example: Option<&Case>, rules: &Rules, language: Language) -> Heading {
    let width = rules.board.columns;
    match example.map(|own| &own.record) {
        Some(own) if own.rules.board.columns == width => own.sheets[Player::One].heading.clone(),
        Some(own) => Heading::standard(own.alphabet, width),
        None => Heading::standard(language.pick(Alphabet::Cyrillic, Alphabet::Latin), width),
    }
}

/// Reads the letters as a record's own line of columns would be read, or says what is wrong.
pub(crate) fn read(letters: &str, rules: &Rules, language: Language) -> Result<Heading, String> {
    let width = rules.board.columns;
    let [board, columns] = [Key::Board, Key::Columns].map(|key| terms::key(key, language));
    let size = terms::size(rules.board);
    let game = GameText {
        text: format!("{board}: {size}\n{columns}: {}", escape(letters)),
        ..GameText::default()
    };
    let record = Case::judge(game, &Options::new().rules(rules.preset).exact(true)).record;
    let [sheet, _] = record.sheets.0;
    let is_read = record.notes.is_empty() && matches!(sheet.source, SheetSource::Declared(_));
    if is_read && sheet.heading.letters().len() == usize::from(width) {
        return Ok(sheet.heading);
    }
    let usual = usual(None, rules, language);
    Err(say!(
        language,
        "нужны разные буквы, по одной на столбец (их {width}), например {usual}",
        "each of the {width} columns needs a letter of its own, as in {usual}"
    ))
}
