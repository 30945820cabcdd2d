//! Records to fill in.

mod examples;

use super::canonical::header::plain_title;
use super::canonical::{grid, keyed, sheet_headings};
use crate::game::{ByPlayer, CellSet, Rules};
use crate::language::say;
use crate::record::Key;
use crate::render::wording::terms;
use crate::{Language, Preset};

/// A record to fill in.
///
/// ```
/// use morboy::{Language, Preset, Template};
///
/// let template = Template::new(Language::English).rules(Preset::Training.rules());
/// let text = template.players("Kim", "Jo")?.record();
/// assert_eq!(morboy::check(&text).unwrap()[0].players(), ["Kim", "Jo"]);
/// # Ok::<(), morboy::NamesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Template {
    pub(crate) names: Option<ByPlayer<String>>,
    rules: Rules,
    pub(crate) language: Language,
}

impl Template {
    /// For the classic game, with no names.
    pub fn new(language: Language) -> Self {
        Self {
            names: None,
            rules: Preset::Classic.rules(),
            language,
        }
    }

    /// Sets the rules. What differs from their preset gets a header line; examples and grids have the preset's board.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// A header, and an example of every other kind of line behind `//`.
    pub fn record(&self) -> String {
        examples::record(
            self.names.as_ref(),
            &self.rules,
            &self.rule_lines(),
            self.language,
        )
    }

    /// A header, and for each player the two empty grids of a paper sheet.
    pub fn sheets(&self) -> String {
        let (language, none) = (self.language, CellSet::default());
        let hints = language.pick(
            "# Перепишите оба листка: замените прочерки в клетках знаками.\n\
             # Целая палуба: решётка (#). Попадание: буква Х. Промах: буква о.",
            "# Copy both sheets: replace the blanks in the squares with signs.\n\
             # A whole deck: a hash sign (#). A hit: the letter X. A miss: the letter o.",
        );
        let board = self.rules.preset.rules().board;
        let empty = grid::of_shots(board, Some(&examples::heading(board, language)), [none; 3]);
        let stand_ins = [1, 2].map(|number| say!(language, "Игрок {number}", "Player {number}"));
        let names = self.names.as_ref().map_or(&stand_ins, |names| &names.0);
        let [one, other] = names.each_ref().map(|name| {
            let fleet = sheet_headings(Some(name), language);
            let shots = language.pick("Мои выстрелы", "My shots");
            format!("{fleet}\n{empty}\n\n{shots}\n{empty}\n")
        });
        let (title, rules) = (plain_title(language), self.rule_lines());
        format!("{title}\n{rules}\n{hints}\n\n{one}\n{other}")
    }

    /// The record with every example taken as it stands.
    pub(crate) fn filled_in(&self) -> String {
        self.record().replace("\n// ", "\n")
    }

    fn rule_lines(&self) -> String {
        let (rules, language) = (&self.rules, self.language);
        let preset = keyed(Key::Rules, terms::preset(rules.preset, language), language);
        let changes = rules.changes().map(|own| terms::rule_line(&own, language));
        changes.fold(preset, |lines, line| lines + "\n" + &line)
    }
}
