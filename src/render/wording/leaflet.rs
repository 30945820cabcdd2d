//! What is said of a code as such. Each has a file in `pages/`: the Russian, a line of `---`, the English.

use crate::Language;
use crate::referee::{Code, codes};

/// One code's page in one language.
#[derive(Clone, Copy)]
pub(crate) struct Leaflet {
    fields: &'static str,
    /// A small record that draws the finding.
    pub(crate) example: &'static str,
}

macro_rules! files {
    ($($code:ident $name:literal $severity:ident,)*) => {
        /// A code's page, then its Russian and its English example.
        fn files(code: Code) -> [&'static str; 3] {
            match code {
                $(Code::$code => [
                    include_str!(concat!("pages/", $name, ".txt")),
                    include_str!(concat!("../../../samples/findings/ru/", $name, ".txt")),
                    include_str!(concat!("../../../samples/findings/en/", $name, ".txt")),
                ],)*
            }
        }
    };
}
codes!(files);

impl Leaflet {
    pub(crate) fn of(code: Code, language: Language) -> Self {
        let [page, russian_example, english_example] = files(code);
        let (russian, english) = page.split_once("\n---").unwrap_or_default();
        Self {
            fields: language.pick(russian, english),
            example: language.pick(russian_example, english_example),
        }
    }

    fn field(self, key: &str) -> &'static str {
        let mut lines = self.fields.lines();
        lines
            .find_map(|line| line.strip_prefix(key))
            .unwrap_or_default()
    }

    /// The finding in a few words.
    pub(crate) fn title(self) -> &'static str {
        self.field("title: ")
    }

    /// The rule as the classic game has it.
    pub(crate) fn rule(self) -> &'static str {
        self.field("rule: ")
    }

    /// Why it matters, and what is fair.
    pub(crate) fn reason(self) -> &'static str {
        self.field("why: ")
    }

    /// How the everyday words for it begin.
    pub(crate) fn stems(self) -> impl Iterator<Item = &'static str> {
        self.field("words: ").split_whitespace()
    }

    /// The example with its fault put right.
    pub(crate) fn mended(self) -> String {
        let edit = self.field("mend: ").replace("\\n", "\n");
        let (old, new) = edit.split_once(" => ").unwrap_or_default();
        // A checkout on Windows may have given the file other line ends.
        self.example.replace("\r\n", "\n").replace(old, new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_is_filled_in_both_languages() {
        for &code in Code::ALL {
            for language in [Language::Russian, Language::English] {
                let page = Leaflet::of(code, language);
                let fields = [page.title(), page.rule(), page.reason()];
                assert!(!fields.contains(&""), "{code} in {language:?}");
                assert_ne!(page.mended(), page.example, "{code} in {language:?}");
            }
        }
    }
}
