//! The JSON form of a dispute. `grammar/dispute.schema.json` describes what it adds to a ruling.

use serde::Serialize;

use super::Matter;
use crate::copies::{Difference, Side, Topic};
use crate::dispute::{Change, Fit, HiddenFleet};
use crate::game::Ship;
use crate::record::Span;
use crate::render::json::RulingJson;
use crate::ruling::Case;

#[derive(Serialize)]
pub(crate) struct DisputeJson<'a> {
    #[serde(flatten)]
    ruling: RulingJson<'a>,
    other_file: Option<&'a str>,
    explanations: Vec<ExplanationJson<'a>>,
    hidden: Vec<HiddenJson<'a>>,
    differences: Vec<DifferenceJson>,
}

#[derive(Serialize)]
struct ExplanationJson<'a> {
    player: &'a str,
    #[serde(flatten)]
    change: &'a Change,
}

#[derive(Serialize)]
struct HiddenJson<'a> {
    player: &'a str,
    possible: Option<bool>,
    witness: Option<&'a [Ship]>,
    conflict: Vec<usize>,
    /// The conflicting lines that only the second file has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_conflict: Vec<usize>,
    /// In decimal, since it may be too large for a JSON reader's numbers.
    count: Option<String>,
}

#[derive(Serialize)]
struct DifferenceJson {
    line: Option<usize>,
    other_line: Option<usize>,
    kind: &'static str,
    borne_out: Option<Side>,
}

impl<'a> DisputeJson<'a> {
    pub(crate) fn new(case: &'a Case, dispute: &'a Matter) -> Self {
        let explanations = dispute.explanations.iter().map(|own| ExplanationJson {
            player: case.name(own.player),
            change: &own.change,
        });
        let hidden =
            (case.hidden.iter()).map(|own| HiddenJson::new(case, own, dispute.counts[own.owner]));
        let differences = (dispute.differences()).flat_map(|own| DifferenceJson::lines(case, own));
        Self {
            ruling: RulingJson::new(case),
            other_file: case.appended.as_ref().and_then(|part| part.file.as_deref()),
            explanations: explanations.collect(),
            hidden: hidden.collect(),
            differences: differences.collect(),
        }
    }
}

impl<'a> HiddenJson<'a> {
    fn new(case: &'a Case, hidden: &'a HiddenFleet, count: Option<u128>) -> Self {
        let (possible, witness, conflict) = match &hidden.fit {
            Fit::Possible(witness) => (Some(true), Some(witness.as_slice()), &[][..]),
            Fit::Impossible { conflict, .. } => (Some(false), None, conflict.as_slice()),
            Fit::NotKnown => (None, None, &[][..]),
        };
        let lines = |side: Side| {
            let offsets = conflict.iter().map(|&clue| hidden.spans[clue].start());
            let own = offsets
                .filter(|&offset| case.appended_at(offset).is_some() == (side == Side::Other));
            let mut lines: Vec<usize> = own.map(|offset| case.line_at(offset).value).collect();
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        Self {
            player: case.name(hidden.owner),
            possible,
            witness,
            conflict: lines(Side::File),
            other_conflict: lines(Side::Other),
            count: count.map(|count| count.to_string()),
        }
    }
}

impl DifferenceJson {
    fn lines(case: &Case, difference: &Difference) -> impl Iterator<Item = Self> {
        let line = |span: Option<Span>| Some(case.line_at(span?.start()).value);
        let kind = match difference.topic {
            Topic::Calls(_) => "shot",
            Topic::Fleet(_) => "fleet",
            Topic::Marks(_) => "marks",
            Topic::First => "first",
            Topic::Winner => "winner",
            Topic::Resigns => "resigns",
        };
        difference.places.iter().map(move |places| Self {
            line: line(places[Side::File]),
            other_line: line(places[Side::Other]),
            kind,
            borne_out: difference.borne_out,
        })
    }
}
