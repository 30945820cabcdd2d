//! Two records of one game, made into one.
//!
//! The second file's text is appended to the first's, so that one span can point into either.
//! Each point on which they differ is then settled on its own, by which version breaks no rule.

mod account;
mod align;
mod own_shots;
mod points;
mod seating;
mod sides;
mod versions;
mod weigh;

use account::Account;
pub(crate) use points::Topic;
pub(crate) use sides::{BySide, Mismatch, Side};
use versions::{Choice, Versions};
pub(crate) use weigh::Difference;

use crate::Options;
use crate::record::Spanned;
use crate::referee::Fault;
use crate::ruling::{Appended, Case};
use crate::source::GameText;

/// The most points of difference that are weighed, since each costs a replay of the game.
const MOST_POINTS: usize = 200;

/// How two records of one game compare.
pub(crate) struct Comparison {
    pub(crate) differences: Vec<Difference>,
    versions: Versions,
    choice: Choice,
}

/// The case that the two records make together, and how they differ.
pub(crate) fn pool(
    cases: BySide<&Case>,
    options: &Options,
) -> Result<(Case, Comparison), Mismatch> {
    let [file, other] = cases.0;
    let mut accounts = Account::read_both(cases)?;
    seating::seat(&mut accounts)?;
    own_shots::merge(&mut accounts);
    let versions = Versions::new(accounts)?;
    if versions.points.len() > MOST_POINTS {
        return Err(Mismatch::TooManyDifferences { limit: MOST_POINTS });
    }
    let mut weighed = weigh::weigh(&versions);
    let game = GameText {
        text: format!("{}\n{}", file.text(), other.text()),
        ..file.game.clone()
    };
    let options = Options {
        file: file.file.clone(),
        ..options.clone()
    };
    let mut case = Case::of_record(game, versions.record(&weighed.choice).0, &options);
    case.appended = Some(Appended {
        start: file.text().len() + 1,
        file: other.file.clone(),
        lines_before: other.game.lines_before,
    });
    // The versions were weighed with no hints.
    let is_hint = |own: &&Spanned<Fault>| matches!(own.value, Fault::WastedShot { .. });
    let hints = case.verdict.faults.iter().filter(is_hint);
    hints.for_each(|hint| weighed.verdict.add(hint.clone()));
    case.adopt(weighed.verdict);
    let comparison = Comparison {
        differences: weighed.differences,
        versions,
        choice: weighed.choice,
    };
    Ok((case, comparison))
}

impl Comparison {
    /// What would be wrong were one file right on this point: the case then, and its first such fault.
    pub(crate) fn objection(
        &self,
        pooled: &Case,
        difference: &Difference,
        side: Side,
    ) -> Option<(Case, Spanned<Fault>)> {
        if difference.borne_out.is_none() && !difference.is_faulty_either_way {
            return None;
        }
        let choice = self.choice.with(difference.point, side);
        let fault = weigh::objection(&self.versions, &choice, difference.point)?;
        let options = Options::new().language(pooled.language);
        let (game, record) = (pooled.game.clone(), self.versions.record(&choice).0);
        Some((Case::of_record(game, record, &options), fault))
    }
}
