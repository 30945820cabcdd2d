//! The ruling on a dispute, for the two players or for a program.

mod differences;
mod explanations;
mod hidden;
mod json;
mod refusals;
mod remedy;
mod settlement;

pub(crate) use json::DisputeJson;
pub(crate) use refusals::{count_refusal, mismatch};

use super::escape::escape;
use super::paint::{BOLD, DIM, Paint, paragraph};
use super::wording::{self, Voice};
use crate::copies::Comparison;
use crate::dispute::{Explanation, Settlement};
use crate::game::ByPlayer;
use crate::language::say;
use crate::record::Span;
use crate::{Language, Ruling};

/// How many entries of a list the players are shown; JSON has them all.
const FIRST_FEW: usize = 5;

/// All that is said of one dispute.
pub(crate) struct Dispute {
    pub(crate) ruling: Ruling,
    pub(crate) settlement: Option<Settlement>,
    pub(crate) explanations: Vec<Explanation>,
    /// How many fleets fit each player's answers, where they were counted.
    pub(crate) counts: ByPlayer<Option<u128>>,
    /// None for a single record.
    pub(crate) comparison: Option<Comparison>,
}

/// The ruling as the players read it.
pub(crate) fn human(dispute: &Dispute, paint: Paint) -> String {
    let case = dispute.ruling.case();
    let mut page = Page {
        out: String::new(),
        voice: Voice::new(case),
        language: case.language,
        paint,
    };
    let mut opening = wording::how_it_was_read(case);
    if let Some(other) = case
        .appended
        .as_ref()
        .and_then(|part| part.file.as_deref())
        .map(escape)
    {
        opening += &say!(
            page.language,
            "; вторая запись — {other}",
            "; the other record is {other}"
        );
    }
    page.out += &paint.apply(DIM, &opening);
    page.out.push('\n');
    page.settlement(dispute);
    page.explanations(&dispute.explanations);
    for hidden in &case.hidden {
        page.hidden(hidden, dispute.counts[hidden.owner]);
    }
    if let Some(comparison) = &dispute.comparison {
        page.differences(comparison);
    }
    page.out
}

struct Page<'a> {
    out: String,
    voice: Voice<'a>,
    language: Language,
    paint: Paint,
}

impl Page<'_> {
    fn heading(&mut self, text: &str) {
        self.out.push('\n');
        paragraph(&mut self.out, "", "", &self.paint.apply(BOLD, text));
    }

    fn text(&mut self, text: &str) {
        paragraph(&mut self.out, "  ", "  ", text);
    }

    fn bullet(&mut self, text: &str) {
        paragraph(&mut self.out, "  • ", "    ", text);
    }

    fn drawing(&mut self, drawn: &str) {
        self.out += &textwrap::indent(drawn, "    ");
    }

    /// Counts what a list of this length has left unshown.
    fn the_rest(&mut self, total: usize) {
        if let more @ 1.. = total.saturating_sub(FIRST_FEW) {
            self.text(&say!(
                self.language,
                "И ещё {more}. Полный список: --format json",
                "And {more} more. For the whole list: --format json"
            ));
        }
    }

    /// `строка 12`, with the file where there are two.
    fn line(&self, span: Span) -> String {
        let case = self.voice.case;
        let line = case.line_at(span.start()).value;
        match case
            .file_at(span.start())
            .filter(|_| case.appended.is_some())
            .map(escape)
        {
            Some(file) => say!(
                self.language,
                "{file}, строка {line}",
                "{file}, line {line}"
            ),
            None => say!(self.language, "строка {line}", "line {line}"),
        }
    }
}
