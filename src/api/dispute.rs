//! The ruling on a dispute, from one record or two.

use std::{error, fmt};

use serde::{Serialize, Serializer};

use super::{Finding, Ruling};
use crate::copies::{self, BySide, Comparison, Mismatch};
use crate::dispute::{self, CountRefusal, HiddenFleet};
use crate::game::ByPlayer;
use crate::render::dispute::{self as render, DisputeJson, Matter};
use crate::render::wording::Voice;
use crate::{Code, Options, Passage, Player, TextStyle};

/// What two players need to settle a quarrel: the result, the first fault that mattered, and what is fair now.
///
/// It serializes as the JSON of `morboy dispute` does.
///
/// ```
/// use morboy::{Code, Role};
///
/// let record = "Rules: training\nFleet Ann: A1-B1, E4\nFleet Bob: B2-C2, E5\nAnn: B2 miss\nBob: C3 miss";
/// let dispute = morboy::check(record)?[0].dispute();
/// assert_eq!(dispute.first_fault().map(|fault| fault.kind()), Some(Code::FalseMiss));
/// assert!(dispute.passages().iter().any(|passage| passage.role == Role::Remedy));
/// # Ok::<(), morboy::ReadError>(())
/// ```
pub struct Dispute {
    ruling: Ruling,
    matter: Matter,
}

impl Ruling {
    /// The dispute over this record. It searches for what would explain the wrong answers.
    pub fn dispute(&self) -> Dispute {
        Dispute::new(self.clone(), None)
    }

    /// The dispute over two players' records of one game, judged together with these options.
    ///
    /// # Errors
    ///
    /// If they are records of different games, or one of them went past a limit.
    pub fn dispute_with(&self, other: &Self, options: &Options) -> Result<Dispute, DisputeError> {
        let mut findings = self.findings().iter().chain(other.findings());
        if let Some(limit) = findings.find(|finding| finding.kind() == Code::Limit) {
            return Err(DisputeError {
                kind: DisputeErrorKind::TooLarge,
                message: limit.to_string(),
            });
        }
        match copies::pool(BySide([self.case(), other.case()]), options) {
            Ok((case, comparison)) => Ok(Dispute::new(Self::new(case), Some(comparison))),
            Err(mismatch) => Err(DisputeError {
                kind: match mismatch {
                    Mismatch::TooManyDifferences { .. } => DisputeErrorKind::TooLarge,
                    _ => DisputeErrorKind::DifferentGames,
                },
                message: render::mismatch(mismatch, self.language()),
            }),
        }
    }
}

impl Dispute {
    fn new(ruling: Ruling, comparison: Option<Comparison>) -> Self {
        let case = ruling.case();
        let matter = Matter {
            explanations: dispute::explanations(&case.record, &case.verdict),
            counts: ByPlayer::default(),
            comparison,
        };
        Self { ruling, matter }
    }

    /// The ruling that it rests on. With two records, its text is the first, a line end, and the second.
    pub fn ruling(&self) -> &Ruling {
        &self.ruling
    }

    /// The fault that the dispute turns on; none in a game with no error.
    pub fn first_fault(&self) -> Option<&Finding> {
        (self.ruling.findings()).get(self.ruling.case().settlement()?.fault)
    }

    /// Whether there are two records, and they differ.
    pub fn records_differ(&self) -> bool {
        self.matter.differences().next().is_some()
    }

    /// Whether the two records differ on a point where each version breaks a rule.
    pub fn is_faulty_either_way(&self) -> bool {
        (self.matter.differences()).any(|difference| difference.is_faulty_either_way)
    }

    /// All that the players are told, in order, with no list cut short.
    pub fn passages(&self) -> Vec<Passage> {
        render::passages(self.ruling.case(), &self.matter)
    }

    /// The same for a terminal, with source lines and small boards.
    pub fn to_terminal(&self, style: TextStyle) -> String {
        render::human(self.ruling.case(), &self.matter, style)
    }

    /// Counts the legal fleets that fit the answers of each player whose fleet is missing.
    /// The counts become part of this dispute's words and JSON.
    ///
    /// A count may take minutes and 2 GiB; `progress` is told how many steps of how many are done.
    pub fn count_fleets(
        &mut self,
        mut progress: impl FnMut(usize, usize),
    ) -> Vec<(Player, Result<u128, DisputeError>)> {
        let case = self.ruling.case();
        let mut last: Option<(&HiddenFleet, Result<u128, Option<CountRefusal>>)> = None;
        let mut counts = Vec::new();
        for hidden in &case.hidden {
            let counted = match last {
                _ if case.record.doubts_rules() => Err(None),
                // Before the first shot both boards are alike, and the count is at its longest.
                Some((earlier, counted)) if earlier.clues == hidden.clues => counted,
                _ => dispute::count(&case.record.rules, &hidden.clues, &mut progress).map_err(Some),
            };
            last = Some((hidden, counted));
            self.matter.counts[hidden.owner] = counted.ok();
            let name = Voice::new(case).name(hidden.owner);
            let refuse = |refusal| DisputeError {
                kind: DisputeErrorKind::NotCounted,
                message: render::count_refusal(&name, refusal, case.language),
            };
            counts.push((hidden.owner, counted.map_err(refuse)));
        }
        counts
    }
}

impl fmt::Debug for Dispute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dispute")
            .field("ruling", &self.ruling)
            .finish_non_exhaustive()
    }
}

impl Serialize for Dispute {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        DisputeJson::new(self.ruling.case(), &self.matter).serialize(serializer)
    }
}

/// Two records were not compared, or fleets not counted. It displays the cause in the ruling's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DisputeError {
    kind: DisputeErrorKind,
    message: String,
}

/// The kind of a [`DisputeError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DisputeErrorKind {
    /// The two records are not of one game.
    DifferentGames,
    /// A record, or the number of differences, is past a limit.
    TooLarge,
    /// The fleets are beyond counting, or the rules could not be read.
    NotCounted,
}

impl DisputeError {
    /// What went wrong.
    pub fn kind(&self) -> DisputeErrorKind {
        self.kind
    }
}

impl fmt::Display for DisputeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl error::Error for DisputeError {}
