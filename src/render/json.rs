//! The JSON form of a ruling. `grammar/ruling.schema.json` describes it.

use serde::{Serialize, Serializer};

use super::choices::{self, Choice, Suggestion};
use super::wording::{self, Moments};
use crate::dispute::{self, Loss, Remedy, Settlement};
use crate::game::{Answer, ByPlayer, Cell, Player, Rules, Ship};
use crate::record::{Fleet, Span, Spanned};
use crate::referee::{self, Candidate, Code, Fault};
use crate::ruling::{Case, Position};
use crate::{Language, Severity, Status};

const SCHEMA: u32 = 1;

#[derive(Serialize)]
pub(crate) struct RulingJson<'a> {
    schema: u32,
    file: Option<&'a str>,
    game: usize,
    players: [&'a str; 2],
    status: Status,
    winner: Option<&'a str>,
    stands: Option<bool>,
    next: Option<&'a str>,
    shots: usize,
    play_affected: bool,
    settlement: Option<SettlementJson<'a>>,
    language: Language,
    rules: &'a Rules,
    seals: Vec<SealJson<'a>>,
    #[serde(serialize_with = "findings")]
    findings: &'a Case,
}

#[derive(Serialize)]
struct SettlementJson<'a> {
    /// An index into `findings`.
    finding: usize,
    injured: Option<&'a str>,
    loss: Loss,
    remedy: &'static str,
    resume_from: Option<u32>,
}

#[derive(Serialize)]
struct SealJson<'a> {
    player: &'a str,
    holds: Option<bool>,
}

#[derive(Serialize)]
struct MovesJson<'a> {
    #[serde(flatten)]
    ruling: RulingJson<'a>,
    fleets: ByPlayer<Option<Vec<Ship>>>,
    calls: Vec<CallJson<'a>>,
}

#[derive(Serialize)]
struct CallJson<'a> {
    player: Option<&'a str>,
    cell: Option<Cell>,
    said: Option<Answer>,
    truth: Option<Answer>,
    line: usize,
}

impl<'a> RulingJson<'a> {
    pub(crate) fn new(case: &'a Case) -> Self {
        let standing = case.verdict.standing;
        Self {
            schema: SCHEMA,
            file: case.file.as_deref(),
            game: case.number(),
            players: Player::BOTH.map(|player| case.name(player)),
            status: standing.status(),
            winner: standing.winner().map(|player| case.name(player)),
            stands: dispute::stands(&case.record, &case.verdict),
            next: standing.next().map(|player| case.name(player)),
            shots: case.verdict.shots(),
            play_affected: case.verdict.play_affected(),
            settlement: case
                .settlement()
                .map(|settlement| SettlementJson::new(case, settlement)),
            language: case.language,
            rules: &case.record.rules,
            seals: referee::seals(&case.record, &case.verdict)
                .map(|(seal, holds)| SealJson {
                    player: case.name(seal.owner),
                    holds,
                })
                .collect(),
            findings: case,
        }
    }

    pub(crate) fn with_moves(self) -> impl Serialize {
        let case = self.findings;
        let calls = case.calls().map(|call| CallJson {
            player: call.shooter.map(|shooter| case.name(shooter)),
            cell: call.cell,
            said: call.said,
            truth: call.truth,
            line: call.line,
        });
        let known = |owner| (case.record.fleets[owner].as_ref()).filter(|fleet| fleet.is_known());
        MovesJson {
            ruling: self,
            fleets: ByPlayer::from_fn(|owner| known(owner).map(Fleet::layout)),
            calls: calls.collect(),
        }
    }
}

impl<'a> SettlementJson<'a> {
    fn new(case: &'a Case, settlement: Settlement) -> Self {
        let remedy = match settlement.remedy {
            Remedy::Mend => "mend",
            Remedy::Resume(_) => "resume",
            Remedy::ShowFleet(_) => "show-fleet",
            Remedy::PlayAnew => "play-anew",
        };
        Self {
            finding: settlement.fault,
            injured: settlement.injured.map(|player| case.name(player)),
            loss: settlement.loss,
            remedy,
            resume_from: (settlement.remedy.call()).map(|call| Moments::of(case).number(call)),
        }
    }
}

/// Each is worded as it is written, so that thousands are never held at once.
fn findings<S: Serializer>(case: &Case, serializer: S) -> Result<S::Ok, S::Error> {
    let faults = case.verdict.faults.iter();
    serializer.collect_seq(faults.map(|fault| FindingJson::new(case, fault)))
}

#[derive(Serialize)]
pub(crate) struct FindingJson<'a> {
    code: Code,
    severity: Severity,
    /// Only where it is not the ruling's own file.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    line: usize,
    column: usize,
    end_column: usize,
    message: String,
    help: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'a str>,
    /// The call's place in the order of play, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    said: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    truth: Option<Answer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    readings: Vec<ReadingJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related: Vec<RelatedJson<'a>>,
    /// What to write in place of the word at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<String>,
    /// The charges that a question holds back.
    #[serde(skip_serializing_if = "Option::is_none")]
    would_be: Option<Vec<Code>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<Suggestion>,
    /// Only on a question.
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<ChoiceJson>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    expected: bool,
}

#[derive(Serialize)]
struct ChoiceJson {
    label: String,
    edits: [EditJson; 1],
}

/// Each place is a line and a column, and the end is exclusive.
#[derive(Serialize)]
struct EditJson {
    start: [usize; 2],
    end: [usize; 2],
    text: String,
}

impl ChoiceJson {
    fn new(case: &Case, choice: Choice) -> Self {
        let [start, end] = [choice.range.start, choice.range.end].map(|offset| {
            let Position { line, column } = case.position(offset);
            [line, column]
        });
        let (label, text) = (choice.label, choice.replacement);
        let edits = [EditJson { start, end, text }];
        Self { label, edits }
    }
}

#[derive(Serialize)]
struct ReadingJson {
    cell: Option<Cell>,
    answer: Option<Answer>,
}

#[derive(Serialize)]
struct RelatedJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    line: usize,
    column: usize,
    message: String,
}

impl<'a> FindingJson<'a> {
    pub(crate) fn new(case: &'a Case, fault: &Spanned<Fault>) -> Self {
        let wording = wording::of_fault(case, fault);
        let Position { line, column } = case.position(fault.span.start());
        let line_end = case.line_at(fault.span.start()).span.end();
        let question = match &fault.value {
            Fault::Question(question) => Some(question),
            _ => None,
        };
        let call = fault.value.call();
        let played = call.and_then(|call| case.verdict.moves.get(call));
        let reading = |reading: &Candidate| ReadingJson {
            cell: reading.cell,
            answer: reading.answers.only(),
        };
        let other_file = |span: Span| case.appended_at(span.start())?.file.as_deref();
        let related = |label: &Spanned<String>| {
            let Position { line, column } = case.position(label.span.start());
            RelatedJson {
                file: other_file(label.span),
                line,
                column,
                message: label.value.clone(),
            }
        };
        Self {
            code: fault.value.code(),
            severity: fault.value.severity(),
            file: other_file(fault.span),
            line,
            column,
            end_column: case.position(fault.span.end().min(line_end)).column,
            help: wording.help(),
            player: (case.verdict.player_at_fault(&fault.value)).map(|player| case.name(player)),
            call: call.map(|call| call + 1),
            cell: match fault.value {
                Fault::WrongMark { cell, .. } | Fault::SheetsDiffer { cell, .. } => Some(cell),
                _ => played.and_then(|played| played.cell),
            },
            said: call.and_then(|call| case.record.calls[call].reply.answer()),
            truth: match fault.value.code() {
                Code::ImpossibleAnswers | Code::ShotOffBoard | Code::FalseRepeat => None,
                _ => played.and_then(|played| played.truth.only()),
            },
            readings: match &fault.value {
                Fault::AmbiguousCall { readings, .. } => readings.iter().map(reading).collect(),
                _ => Vec::new(),
            },
            related: wording.evidence.iter().map(related).collect(),
            message: wording.message,
            fix: wording.fix,
            expected: case.expects(&fault.value),
            would_be: question.map(|own| own.would_be.clone()),
            suggestion: question.and_then(|own| Suggestion::of(case, &own.cause, fault.span)),
            choices: fault.value.code().is_question().then(|| {
                let choices = choices::of_fault(case, fault).into_iter();
                choices.map(|own| ChoiceJson::new(case, own)).collect()
            }),
        }
    }
}
