//! Honest games with faults and doubts planted in them.

use fastrand::Rng;

use crate::support::games::{Answer, DEFAULT_HEADING, Game, NAMES, Rules};

/// A shot as it was written down, rightly or not.
#[derive(Clone)]
pub struct Told {
    pub shooter: usize,
    /// None if it is forgotten.
    pub cell: Option<String>,
    pub answer: Answer,
    /// What was said first and corrected.
    pub at_first: Option<Answer>,
}

pub struct Story {
    pub game: Game,
    pub shots: Vec<Told>,
    pub winner: Option<usize>,
}

impl Story {
    pub fn random(rng: &mut Rng) -> Self {
        let rules = rng
            .choice([
                Rules::Training,
                Rules::Training,
                Rules::Classic,
                Rules::Hasbro,
            ])
            .unwrap();
        let game = Game::random(rules, rng);
        let told = game.shots.iter().take(45).map(|shot| Told {
            shooter: shot.shooter,
            cell: Some(shot.cell.name(DEFAULT_HEADING)),
            answer: shot.answer,
            at_first: None,
        });
        let mut shots: Vec<Told> = told.collect();
        for _ in 0..rng.usize(..3) {
            plant(&mut shots, rng);
        }
        let winner = rng.bool().then(|| rng.usize(..2));
        Self {
            game,
            shots,
            winner,
        }
    }

    /// The plain record that every dressing must be ruled as.
    pub fn clean(&self) -> String {
        let game = &self.game;
        let mut text = game.header() + &game.fleet_line(0) + &game.fleet_line(1);
        for (number, shot) in (1..).zip(&self.shots) {
            let (name, cell) = (NAMES[shot.shooter], shot.cell.as_deref().unwrap_or("?"));
            let first = shot.at_first.map(|first| format!("{} → ", first.word()));
            let (first, answer) = (first.unwrap_or_default(), shot.answer.word());
            text += &format!("{number}. {name}: {cell} {first}{answer}\n");
        }
        text.extend(self.winner.map(|it| format!("Победитель: {}\n", NAMES[it])));
        text
    }
}

fn plant(shots: &mut Vec<Told>, rng: &mut Rng) {
    let at = rng.usize(..shots.len());
    let shot = &mut shots[at];
    let others = [Answer::Miss, Answer::Hit, Answer::Sunk].into_iter();
    let others: Vec<Answer> = others.filter(|&other| other != shot.answer).collect();
    let wrong = rng.choice(others).unwrap();
    match rng.u8(..6) {
        0 => (shot.answer, shot.at_first) = (wrong, None),
        1 => shot.at_first = Some(wrong),
        2 => shot.cell = None,
        3 => shot.cell = Some("А11".to_owned()),
        4 if at > 0 => drop(shots.remove(at)),
        _ => {
            let again = shot.clone();
            shots.insert(shots.len().min(at + 3), again);
        }
    }
}
