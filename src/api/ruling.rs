//! The ruling on one game.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::Finding;
use crate::dispute::{self, Remedy};
use crate::render::json::RulingJson;
use crate::render::wording::Summary;
use crate::render::{human, short, wording};
use crate::ruling::Case;
use crate::{Language, Player, Status, TextStyle};

/// The ruling on one game.
///
/// It serializes as the command's JSON does, and displays as its summary and remarks.
#[derive(Clone)]
pub struct Ruling {
    case: Arc<Case>,
    findings: Vec<Finding>,
}

impl Ruling {
    pub(crate) fn new(case: Case) -> Self {
        let case = Arc::new(case);
        let findings =
            (0..case.verdict.faults.len()).map(|index| Finding::new(Arc::clone(&case), index));
        Self {
            findings: findings.collect(),
            case,
        }
    }

    pub(crate) fn shared_case(&self) -> &Arc<Case> {
        &self.case
    }

    pub(crate) fn case(&self) -> &Case {
        &self.case
    }

    /// The game's number in its file, counted from 1.
    pub fn game(&self) -> usize {
        self.case.number()
    }

    /// The two players' names, in the order in which the record introduces them.
    pub fn players(&self) -> [&str; 2] {
        Player::BOTH.map(|player| self.case.name(player))
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.case.verdict.standing.status()
    }

    /// Who won, if the game is finished.
    pub fn winner(&self) -> Option<&str> {
        Some(self.case.name(self.case.verdict.standing.winner()?))
    }

    /// Whether the win counts. It does not if the winner misled the loser, or may have moved a ship.
    /// None without a winner, and while the answer to a question could take the win away.
    pub fn stands(&self) -> Option<bool> {
        dispute::stands(&self.case.record, &self.case.verdict)
    }

    /// What is fair now; none in a game with no error.
    pub fn remedy(&self) -> Option<Remedy> {
        Some(self.case.settlement()?.remedy)
    }

    /// Whose turn it is in an unfinished game, unless it could be either's.
    pub fn next(&self) -> Option<&str> {
        Some(self.case.name(self.case.verdict.standing.next()?))
    }

    /// How many calls were, or may have been, shots.
    pub fn shots(&self) -> usize {
        self.case.verdict.shots()
    }

    /// Whether a fault misled a player or moved a turn.
    pub fn play_affected(&self) -> bool {
        self.case.verdict.play_affected()
    }

    /// Every finding, in the order of the text.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The language of its sentences.
    pub fn language(&self) -> Language {
        self.case.language
    }

    /// The game's part of the file, decoded. Every range in a ruling counts bytes of this text.
    pub fn text(&self) -> &str {
        self.case.text()
    }

    /// The line and the column in the file of a byte of [`text`](Self::text). Both count from 1, the column in characters.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let position = self.case.position(self.text().floor_char_boundary(offset));
        (position.line, position.column)
    }

    /// How the record was read, in one line: the file, the players, the rules and the number of shots.
    pub fn opening(&self) -> String {
        wording::how_it_was_read(&self.case)
    }

    /// The first sentence of the [`summary`](Self::summary): who won, if the win stands, or else what to do now.
    pub fn result(&self) -> String {
        wording::result(&self.case)
    }

    /// The ruling in at most three short sentences: what to do now, what happened, and who said or marked it.
    pub fn summary(&self) -> Vec<String> {
        Summary::of(&self.case).sentences()
    }

    /// What must be known beside the summary: the seals, and what may yet change the ruling.
    pub fn remarks(&self) -> Vec<String> {
        wording::remarks(&self.case)
    }

    /// The report of `morboy check`: the ruling, and each finding with its source lines.
    pub fn to_terminal(&self, style: TextStyle) -> String {
        human::report(&self.case, style)
    }

    /// A line for each finding, as editors expect: `file:line:column: severity[code]: message`.
    pub fn to_lines(&self, style: TextStyle) -> String {
        short::lines(&self.case, style.paint())
    }

    /// The ruling as `--moves` serializes it, with `fleets` and `calls` added.
    pub fn with_moves(&self) -> impl Serialize {
        RulingJson::new(&self.case).with_moves()
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&[self.summary(), self.remarks()].concat().join(" "))
    }
}

impl fmt::Debug for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ruling")
            .field("players", &self.players())
            .field("status", &self.status())
            .field("winner", &self.winner())
            .field("findings", &self.findings)
            .finish_non_exhaustive()
    }
}

impl Serialize for Ruling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RulingJson::new(&self.case).serialize(serializer)
    }
}
