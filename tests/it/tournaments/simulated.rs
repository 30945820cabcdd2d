//! Seeded tournaments, played to the end beside a model of them.

use std::collections::HashSet;

use fastrand::Rng;
use morboy::{Language, System, Tournament};

use super::with_games;

fn name(player: usize) -> String {
    format!("Kid{player}")
}

#[derive(Default)]
struct Model {
    text: String,
    /// A bye is a meeting with oneself.
    met: HashSet<[usize; 2]>,
    halves: Vec<i64>,
    games: usize,
}

/// What a round costs: its repeats, and then its squared gaps in score.
type Cost = (usize, i64);

impl Model {
    fn tournament(&self) -> Tournament {
        let roster = String::from_iter((0..self.halves.len()).map(|own| name(own) + "\n"));
        let tournament = Tournament::with_roster(roster.parse().unwrap());
        match self.text.is_empty() {
            true => tournament,
            false => with_games(tournament, &self.text),
        }
    }

    /// Pairs the next round, and sees that nobody is in it twice.
    fn pair(&self, tournament: Tournament, system: System, absent: &[usize]) -> Vec<[usize; 2]> {
        let names = Vec::from_iter(absent.iter().copied().map(name));
        let round = tournament.pair(
            Some(system),
            &Vec::from_iter(names.iter().map(String::as_str)),
        );
        let round = round.unwrap();
        let number = |name: &String| name[3..].parse::<usize>().unwrap();
        let seated = round
            .pairs
            .iter()
            .flatten()
            .chain(&round.bye)
            .chain(&round.resting);
        let mut everyone = Vec::from_iter(seated.map(number).chain(absent.iter().copied()));
        everyone.sort_unstable();
        assert_eq!(everyone, Vec::from_iter(0..self.halves.len()));
        let pairs = round.pairs.iter().map(|pair| pair.each_ref().map(number));
        let pairs = Vec::from_iter(pairs.chain(round.bye.iter().map(|own| [number(own); 2])));
        let is_said = round
            .notes(Language::English)
            .concat()
            .contains("cannot be avoided");
        assert_eq!(is_said, self.cost(&pairs).0 > 0, "{}", self.text);
        pairs
    }

    /// Returns the round's lines, with scores written in many ways.
    fn play(&mut self, round: usize, pairs: &[[usize; 2]], rng: &mut Rng) -> String {
        let mut lines = format!("Round {round}\n");
        for &[a, b] in pairs {
            self.met.extend([[a, b], [b, a]]);
            let scores = [
                ("1:0", 2),
                ("2-1", 2),
                ("+:-", 2),
                ("0:1", 0),
                ("0:01", 0),
                ("draw", 1),
                ("½:½", 1),
            ];
            let (score, halves) = if a == b {
                ("", 2)
            } else {
                rng.choice(scores).unwrap()
            };
            self.halves[a] += halves;
            self.halves[b] += 2 - halves;
            self.games += usize::from(a != b);
            let (one, other) = (name(a), name(b));
            lines += &match rng.bool() {
                _ if a == b => format!("Bye: {one}\n"),
                true => format!("{one} - {other} {score}\n"),
                false => format!("{one};{other};{score}\n"),
            };
        }
        self.text += &lines;
        lines
    }

    fn cost(&self, pairs: &[[usize; 2]]) -> Cost {
        let gap = |&[a, b]: &[usize; 2]| (self.halves[a] - self.halves[b]).pow(2);
        let repeats = pairs.iter().filter(|&pair| self.met.contains(pair));
        (repeats.count(), pairs.iter().map(gap).sum())
    }

    /// The least cost of every way to pair these players.
    fn brute_force(&self, players: &[usize]) -> Cost {
        let Some(&first) = players.first() else {
            return (0, 0);
        };
        let with = |&other: &usize| {
            let rest = Vec::from_iter(players[1..].iter().copied().filter(|&own| own != other));
            let (own, rest) = (self.cost(&[[first, other]]), self.brute_force(&rest));
            (own.0 + rest.0, own.1 + rest.1)
        };
        players[1 - players.len() % 2..]
            .iter()
            .map(with)
            .min()
            .unwrap()
    }

    fn assert_points_add_up(&self) {
        let standings = self.tournament().standings(Language::English);
        assert_eq!(standings.not_counted().len(), 0, "{}", self.text);
        assert_eq!(serde_json::json!(standings)["games"], self.games);
        assert_eq!(standings.rows().len(), self.halves.len());
        for row in standings.rows() {
            let halves = self.halves[row.name()[3..].parse::<usize>().unwrap()];
            assert_eq!(row.points() * 2.0, halves as f64);
        }
    }
}

#[test]
fn a_swiss_repeats_nothing_that_it_could_avoid_and_then_pairs_the_nearest_scores() {
    let mut rng = Rng::with_seed(22);
    for players in (2..=40).chain((4..=9).cycle().take(30)) {
        let mut model = Model::default();
        model.halves.resize(players, 0);
        for round in 1..=players.min(6) {
            model.halves.extend((rng.u8(..6) == 0).then_some(0));
            let count = model.halves.len();
            let (absent, present): (Vec<_>, Vec<_>) =
                (0..count).partition(|&own| own > 1 && rng.u8(..8) == 0);
            let pairs = model.pair(model.tournament(), System::Swiss, &absent);
            let cost = model.cost(&pairs);
            // Once all of them have met, the measure is how often.
            let is_fresh = present.iter().any(|&a| {
                present
                    .iter()
                    .any(|&b| a < b && !model.met.contains(&[a, b]))
            });
            match present.len() {
                ..=10 if !is_fresh => {}
                2 | 4 | 6 | 8 | 10 if cost.0 == 0 => assert_eq!(cost, model.brute_force(&present)),
                ..=10 => assert_eq!(cost.0, model.brute_force(&present).0, "{}", model.text),
                _ => assert_eq!(cost.0, 0, "{}", model.text),
            }
            model.play(round, &pairs, &mut rng);
        }
        model.assert_points_add_up();
    }
}

/// The rounds that it takes everyone to meet, if someone is away in this one.
fn round_robin(players: usize, missed: Option<usize>, rng: &mut Rng) -> usize {
    let mut model = Model::default();
    model.halves.resize(players, 0);
    let (mut tournament, mut round) = (model.tournament(), 0);
    while model.games < players * (players - 1) / 2 {
        round += 1;
        let absent = Vec::from_iter((missed == Some(round)).then(|| rng.usize(..players)));
        let pairs = model.pair(tournament.clone(), System::RoundRobin, &absent);
        let is_repeat = |pair: &[usize; 2]| {
            model.met.contains(pair) && (pair[0] != pair[1] || missed.is_none())
        };
        assert!(
            !pairs.iter().any(is_repeat),
            "{pairs:?} after {}",
            model.text
        );
        tournament = with_games(tournament, &model.play(round, &pairs, rng));
    }
    model.assert_points_add_up();
    round
}

#[test]
fn a_round_robin_ends_in_the_fewest_rounds() {
    let mut rng = Rng::with_seed(23);
    for players in (2..=16).chain([23, 25, 40]) {
        assert_eq!(
            round_robin(players, None, &mut rng),
            (players - 1) | 1,
            "{players}"
        );
    }
}

#[test]
fn a_round_robin_makes_up_for_an_absence_in_one_more_round() {
    let mut rng = Rng::with_seed(24);
    for players in (4..=13).cycle().take(30) {
        let missed = Some(rng.usize(1..players - 1));
        assert!(
            round_robin(players, missed, &mut rng) <= ((players - 1) | 1) + 1,
            "{players} {missed:?}"
        );
    }
}

#[test]
fn every_line_is_counted_or_listed_apart() {
    let mut rng = Rng::with_seed(25);
    let names = ["Вера", "Глеб", "Зоя Ким", "Тимур", "Айгуль", "Петя И."];
    let scores = "1:0|0-1|2:1|½:½|ничья|0:0|?:?|12:30|отложено|1:|+:-|1:0 (неявка)|1:0?|";
    let scores = Vec::from_iter(scores.split('|'));
    for _ in 0..60 {
        let (mut text, games) = ("Оля – Ким 1:0\n".to_owned(), rng.usize(1..12));
        for _ in 0..games {
            let at = rng.usize(..names.len());
            let (one, other) = (names[at], names[(at + rng.usize(1..6)) % 6]);
            let score = scores[rng.usize(..scores.len())];
            let [a, b] = rng
                .choice([[" – ", " "], [";", ";"], ["\t", "\t"], [" - ", ", "]])
                .unwrap();
            text += &format!("{one}{a}{other}{b}{score}\n");
        }
        let table = super::table(&text);
        let apart = table["not_counted"].as_array().unwrap().len();
        assert_eq!(table["games"], games + 1 - apart, "{text}");
    }
}
