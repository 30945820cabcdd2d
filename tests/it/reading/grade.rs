//! How well a record was read, given what truly happened in its game.

use std::fmt;

use morboy::{Code, Finding, Ruling, Severity};
use serde::Deserialize;

use crate::support::chosen;

/// What truly happened.
#[derive(Debug, Deserialize)]
pub struct Label {
    pub players: [String; 2],
    pub winner: Option<String>,
    pub shots: usize,
    /// The codes of the errors that the game deserves.
    pub errors: Vec<String>,
    /// Where the one error lies. A record's twin tells.
    #[serde(skip)]
    pub blame: Option<Blame>,
}

/// A charge's call, and whether it is against the player who shot first.
pub type Blame = (Option<usize>, bool);

pub fn blame(ruling: &Ruling, charge: &Finding) -> Blame {
    let first = ruling.calls().next().and_then(|call| call.shooter);
    (charge.call(), charge.player() == first)
}

/// `tests/corpus/README.md` defines them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    Settled,
    Asks,
    Accuses,
    Silent,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

pub fn errors(ruling: &Ruling) -> impl Iterator<Item = &Finding> {
    let findings = ruling.findings().iter();
    findings.filter(|finding| finding.severity() == Severity::Error)
}

/// The errors that say a rule was broken.
pub fn charges(ruling: &Ruling) -> impl Iterator<Item = &Finding> {
    errors(ruling).filter(|error| !is_question(error))
}

pub fn is_question(error: &Finding) -> bool {
    error.kind().is_unreadable() || error.kind() == Code::AmbiguousColumn
}

/// A record may shorten a name, or add to it.
fn are_alike(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.to_lowercase().replace('ё', "е"));
    one.contains(&other) || other.contains(&one)
}

impl Label {
    /// A winner whom the record calls «я» is told by who lost.
    fn has_winner_of(&self, ruling: &Ruling) -> bool {
        let (Some(named), Some(winner)) = (ruling.winner(), &self.winner) else {
            return ruling.winner().is_none() && self.winner.is_none();
        };
        let named_loser = ruling.players().into_iter().find(|&name| name != named);
        let loser = self.players.iter().find(|&name| name != winner);
        let mut losers = named_loser.into_iter().zip(loser);
        are_alike(named, winner) || losers.any(|(named, loser)| are_alike(named, loser))
    }

    /// A text that is refused has no rulings.
    pub fn grade(&self, rulings: &[Ruling]) -> Grade {
        let mut unfound = self.errors.clone();
        let mut is_deserved = |error: &Finding| {
            let at = unfound.iter().position(|code| code == error.code());
            at.map(|at| unfound.swap_remove(at)).is_some()
        };
        let is_misplaced = |ruling: &Ruling| {
            // Where a call is asked about, the later ones have other numbers.
            let is_whole = ruling.shots() == self.shots;
            let mut blames = charges(ruling).map(|charge| blame(ruling, charge));
            blames.any(|(call, side)| {
                self.blame
                    .is_some_and(|own| own.1 != side || is_whole && own.0 != call)
            })
        };
        let is_unfair = !rulings.iter().flat_map(charges).all(&mut is_deserved)
            || rulings.iter().any(is_misplaced);
        let crowns_wrongly =
            |ruling: &Ruling| ruling.winner().is_some() && !self.has_winner_of(ruling);
        if is_unfair || rulings.iter().any(crowns_wrongly) {
            return Grade::Accuses;
        }
        let mut all_errors = rulings.iter().flat_map(errors);
        match rulings {
            [] => Grade::Asks,
            [ruling]
                if self.has_winner_of(ruling)
                    && ruling.shots() == self.shots
                    && unfound.is_empty()
                    && errors(ruling).count() == self.errors.len() =>
            {
                Grade::Right
            }
            _ if all_errors.any(|error| error.kind().is_unreadable()) => Grade::Asks,
            _ => Grade::Silent,
        }
    }

    /// Whether so many answers, each to the first question, can make a game of one text right.
    pub fn is_settled(&self, text: &str, answers: usize) -> bool {
        let rulings = morboy::check(text).unwrap_or_default();
        let [ruling] = &rulings[..] else {
            return false;
        };
        let is_right = self.grade(&rulings) == Grade::Right;
        let questions =
            errors(ruling).filter(|error| is_question(error) && answers > 0 && !is_right);
        let choices = questions.map(Finding::choices).find(|own| !own.is_empty());
        let settles = |choice| self.is_settled(&chosen(ruling, choice), answers - 1);
        is_right || choices.unwrap_or_default().iter().any(settles)
    }
}

pub fn count(grades: &[Grade], grade: Grade) -> usize {
    grades.iter().filter(|&&own| own == grade).count()
}

/// Such as "80 records: 77 right, 2 settled, 1 asks, 0 accuses, 0 silent".
pub fn tally(grades: &[Grade]) -> String {
    let counts = [
        Grade::Right,
        Grade::Settled,
        Grade::Asks,
        Grade::Accuses,
        Grade::Silent,
    ]
    .map(|grade| format!("{} {grade}", count(grades, grade)));
    format!("{} records: {}", grades.len(), counts.join(", "))
}
