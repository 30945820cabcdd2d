//! The ruling on a dispute, for the two players or for a program.

mod differences;
mod explanations;
mod hidden;
mod json;
mod passage;
mod refusals;
mod settlement;

pub(crate) use json::DisputeJson;
use passage::Block;
pub use passage::{Passage, Role};
pub(crate) use refusals::{count_refusal, mismatch};

use super::board::{self, Picture};
use super::diagnostic::write_excerpt;
use super::excerpt::Excerpt;
use super::paint::{Paint, TextStyle};
use super::wording::{self, Moments, Voice};
use crate::Language;
use crate::copies::{Comparison, Difference};
use crate::dispute::{Explanation, HiddenFleet};
use crate::game::ByPlayer;
use crate::language::say;
use crate::referee::Scope;
use crate::ruling::Case;

/// How many entries of a list are shown, unless all are asked for.
const FIRST_FEW: usize = 5;

/// What a dispute adds to the ruling on a case.
pub(crate) struct Matter {
    pub(crate) explanations: Vec<Explanation>,
    /// How many fleets fit each player's answers, where they were counted.
    pub(crate) counts: ByPlayer<Option<u128>>,
    /// None for a single record.
    pub(crate) comparison: Option<Comparison>,
}

impl Matter {
    pub(crate) fn differences(&self) -> impl Iterator<Item = &Difference> {
        (self.comparison.iter()).flat_map(|comparison| &comparison.differences)
    }
}

/// The ruling as the players read it in a terminal.
pub(crate) fn human(case: &Case, matter: &Matter, style: TextStyle) -> String {
    let mut out = String::new();
    for block in blocks(case, matter, style) {
        block.write(&mut out, style.paint());
    }
    out
}

/// Its words alone, for any other face.
pub(crate) fn passages(case: &Case, matter: &Matter) -> Vec<Passage> {
    let blocks = blocks(case, matter, TextStyle::new().all(true)).into_iter();
    let words = blocks.filter_map(|block| match block {
        Block::Words(passage) | Block::Quoted(passage) => Some(passage),
        Block::Drawn(_) => None,
    });
    words.collect()
}

fn blocks(case: &Case, dispute: &Matter, style: TextStyle) -> Vec<Block> {
    let mut brief = Brief {
        blocks: Vec::new(),
        voice: Voice::new(case),
        moments: Moments::of(case),
        language: case.language,
        paint: style.paint(),
        most_shown: match style.shows_all {
            true => usize::MAX,
            false => FIRST_FEW,
        },
    };
    brief.words(Role::Opening, &wording::how_it_was_read(case));
    brief.settlement(dispute);
    brief.explanations(&dispute.explanations);
    let is_played = Scope::of(&case.record).needs_fleets();
    let is_told = |hidden: &&HiddenFleet| is_played || dispute.counts[hidden.owner].is_some();
    for hidden in case.hidden.iter().filter(is_told) {
        brief.hidden(hidden, dispute.counts[hidden.owner]);
    }
    if let Some(comparison) = &dispute.comparison {
        brief.differences(comparison);
    }
    brief.blocks
}

struct Brief<'a> {
    blocks: Vec<Block>,
    voice: Voice<'a>,
    moments: Moments<'a>,
    language: Language,
    paint: Paint,
    /// How many entries of a list are shown.
    most_shown: usize,
}

impl Brief<'_> {
    fn words(&mut self, role: Role, text: &str) {
        self.blocks
            .push(Block::Words(Passage::new(role, text, self.language)));
    }

    /// Opens a section, unless its list is empty.
    fn heading<T>(&mut self, list: &[T], russian: &str, english: &str) {
        if !list.is_empty() {
            self.words(Role::Heading, self.language.pick(russian, english));
        }
    }

    fn picture(&mut self, picture: Option<Picture>) {
        let drawn = picture.map(|own| board::text::inset(&own, self.paint));
        self.blocks.extend(drawn.map(Block::Drawn));
    }

    fn excerpt(&mut self, excerpt: &Excerpt) {
        let mut drawn = String::new();
        write_excerpt(&mut drawn, excerpt, self.paint);
        self.blocks.push(Block::Drawn(drawn));
    }

    /// Counts what a list of this length has left unshown.
    fn the_rest(&mut self, total: usize) {
        if let more @ 1.. = total.saturating_sub(self.most_shown) {
            let rest = say!(
                self.language,
                "И ещё {more}. Показать все: --all",
                "And {more} more. To see them all: --all"
            );
            self.words(Role::Text, &rest);
        }
    }
}
