//! What rewriting a game must leave as it was.

use crate::Severity;
use crate::game::{Answer, ByPlayer, CellSet, Heading, Player, Rules, Target};
use crate::record::Marks;
use crate::referee::{Code, Standing};
use crate::ruling::Case;

/// Findings about how a thing was written, which may go when it is written anew.
const OF_WORDING: [Code; 3] = [
    Code::SkippedText,
    Code::UnknownHeader,
    Code::LookalikeLetter,
];

#[derive(PartialEq)]
pub(super) struct Gist {
    names: ByPlayer<String>,
    rules: Rules,
    headings: ByPlayer<Heading>,
    decks: ByPlayer<Option<CellSet>>,
    /// Crosses, then dots.
    marks: ByPlayer<Option<[CellSet; 2]>>,
    marks_on_fleets: ByPlayer<Option<[CellSet; 2]>>,
    calls: Vec<CallGist>,
    standing: Standing,
    shots: usize,
    play_affected: bool,
    /// Sorted, since the canonical record has its own order of lines.
    findings: Vec<FindingGist>,
}

#[derive(PartialEq)]
struct CallGist {
    /// None where it is unsure.
    shooter: Option<Player>,
    target: Target,
    answer: Option<Answer>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FindingGist {
    code: &'static str,
    severity: Severity,
    call: Option<usize>,
}

impl Gist {
    pub(super) fn of(case: &Case) -> Self {
        let Case {
            record, verdict, ..
        } = case;
        let mut findings: Vec<FindingGist> = verdict
            .faults
            .iter()
            .filter(|fault| !OF_WORDING.contains(&fault.value.code()))
            .map(|fault| FindingGist {
                code: fault.value.code().name(),
                severity: fault.value.severity(),
                call: fault.value.call(),
            })
            .collect();
        findings.sort_unstable();
        let calls = record.calls.iter().zip(&verdict.moves);
        let calls = calls.map(|(call, played)| CallGist {
            shooter: played.is_shooter_sure.then_some(played.shooter),
            target: played.target,
            answer: call.reply.answer(),
        });
        let cells = |marks: &Marks| [marks.crossed(), marks.dotted()];
        Self {
            names: record.names.clone(),
            rules: record.rules.clone(),
            headings: ByPlayer::from_fn(|player| record.sheets[player].heading.clone()),
            decks: ByPlayer::from_fn(|owner| Some(record.fleets[owner].as_ref()?.decks())),
            marks: ByPlayer::from_fn(|shooter| record.marks[shooter].as_ref().map(cells)),
            marks_on_fleets: ByPlayer::from_fn(|owner| {
                record.fleets[owner].as_ref()?.marks.as_ref().map(cells)
            }),
            calls: calls.collect(),
            standing: verdict.standing,
            shots: verdict.shots(),
            play_affected: verdict.play_affected(),
            findings,
        }
    }
}
