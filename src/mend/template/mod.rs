//! Records to fill in.

mod examples;
mod sheets;

use crate::game::{Alphabet, ByPlayer, Heading, Rules};
use crate::record::Key;
use crate::render::wording::terms;
use crate::{Language, Preset};

use super::canonical::header::plain_title;
use super::canonical::keyed;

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
        join(examples::sections(self))
    }

    /// A header, and for each player the two empty grids of a paper sheet.
    pub fn sheets(&self) -> String {
        join(sheets::sections(self))
    }

    /// The record with every example taken as it stands.
    pub(crate) fn filled_in(&self) -> String {
        self.record()
            .replace(&format!("\n{}", examples::MARK), "\n")
    }

    fn hint(&self, russian: &str, english: &str) -> String {
        format!("# {}", self.language.pick(russian, english))
    }

    fn title(&self) -> String {
        plain_title(self.language).to_owned()
    }

    fn rule_lines(&self) -> Vec<String> {
        let language = self.language;
        let preset = keyed(
            Key::Rules,
            terms::preset(self.rules.preset, language),
            language,
        );
        let changes = self
            .rules
            .changes()
            .map(|rule| terms::rule_line(&rule, language));
        [preset].into_iter().chain(changes).collect()
    }

    fn heading(&self) -> Heading {
        let alphabet = self.language.pick(Alphabet::Cyrillic, Alphabet::Latin);
        Heading::standard(alphabet, self.rules.preset.rules().board.columns)
    }
}

fn join(sections: Vec<Vec<String>>) -> String {
    let sections = sections.iter().map(|lines| lines.join("\n") + "\n");
    sections.collect::<Vec<_>>().join("\n")
}
