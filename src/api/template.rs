//! Naming the players of a record to fill in.

use std::{error, fmt};

use crate::game::ByPlayer;
pub use crate::mend::Template;
use crate::render::escape::is_unsafe;
use crate::render::wording::mending as wording;
use crate::{Code, Language, Severity};

impl Template {
    /// Names the two players.
    ///
    /// # Errors
    ///
    /// If a record would not be read back as theirs.
    pub fn players(mut self, one: &str, other: &str) -> Result<Self, NamesError> {
        let names = [one, other].map(|name| name.split_whitespace().collect::<Vec<_>>().join(" "));
        self.names = Some(ByPlayer(names.clone()));
        let mut trial = Self::new(self.language);
        trial.names.clone_from(&self.names);
        let rulings = crate::check(&trial.filled_in()).unwrap_or_default();
        let is_printable = !names.iter().any(|name| name.contains(is_unsafe));
        let reads_back = matches!(rulings.as_slice(), [ruling] if ruling.players() == names
        && ruling.winner() == Some(&names[0])
        && ruling.findings().iter().all(|finding| {
            finding.severity() < Severity::Error && finding.kind() != Code::MissingFleet
        }));
        let language = self.language;
        (is_printable && reads_back)
            .then_some(self)
            .ok_or(NamesError { names, language })
    }
}

/// Two names cannot be those of a game's players. It displays in the template's language.
#[derive(Clone, Debug)]
pub struct NamesError {
    names: [String; 2],
    language: Language,
}

impl fmt::Display for NamesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&wording::unfit_names(&self.names, self.language))
    }
}

impl error::Error for NamesError {}
