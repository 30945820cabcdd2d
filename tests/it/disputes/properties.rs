//! What must hold of any game, with the games played by the tests' own model.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{each, ruling, ruling_with, ship_json};
use crate::support::games::{Answer, Cell, DEFAULT_HEADING, Game, NAMES, Rules, Ship, ship_list};
use crate::support::{self, faults, seeded};

fn cut_game(rng: &mut Rng) -> Game {
    let mut game = Game::random(rng.choice(Rules::ALL).unwrap(), rng);
    game.shots.truncate(rng.usize(1..=game.shots.len()));
    game
}

/// Shot N is on line N + 4.
fn with_one_fleet(game: &Game, owner: usize, log: &str) -> String {
    let header = game.header().replace("Морской бой", "Игроки: Лена, Миша");
    [header, game.fleet_line(owner), log.to_owned()].concat()
}

fn ship_of(json: &Value) -> Ship {
    let decks: Vec<[u8; 2]> = serde_json::from_value(json.clone()).unwrap();
    decks
        .into_iter()
        .map(|[column, row]| Cell { column, row })
        .collect()
}

/// Whether the second player would have given the game's answers from this fleet.
fn answers_fit(game: &Game, fleet: &[Ship]) -> bool {
    let mut called = Vec::new();
    game.shots
        .iter()
        .filter(|shot| shot.shooter == 0)
        .all(|shot| {
            called.push(shot.cell);
            shot.answer
                == match fleet.iter().find(|ship| ship.contains(&shot.cell)) {
                    None => Answer::Miss,
                    Some(ship) if ship.iter().all(|deck| called.contains(deck)) => Answer::Sunk,
                    Some(_) => Answer::Hit,
                }
        })
}

/// Every legal place for the first ship, its own included.
fn places(rules: Rules, fleet: &[Ship]) -> Vec<Ship> {
    let length = fleet[0].len() as u8;
    let mut all: Vec<Ship> = Vec::new();
    for Cell { column, row } in rules.cells() {
        all.push(
            (0..length)
                .map(|at| Cell {
                    column: column + at,
                    row,
                })
                .collect(),
        );
        all.push(
            (0..length)
                .map(|at| Cell {
                    column,
                    row: row + at,
                })
                .collect(),
        );
    }
    all.dedup();
    let is_free = |deck: &Cell| {
        let clashes = |other: &Cell| {
            if rules == Rules::Hasbro {
                other == deck
            } else {
                other.touches(*deck)
            }
        };
        deck.column.max(deck.row) <= rules.side() && !fleet[1..].iter().flatten().any(clashes)
    };
    all.retain(|ship| ship.iter().all(is_free));
    all
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_witness_put_in_as_the_fleet_draws_no_finding(seed: u64) {
        let game = cut_game(&mut Rng::with_seed(seed));
        let record = with_one_fleet(&game, 0, &game.log());
        let witness: Vec<Ship> = ruling(&record)["hidden"][0]["witness"].as_array().unwrap().iter().map(ship_of).collect();
        let shown = format!("{record}Флот Миша: {}\n", ship_list(&witness, DEFAULT_HEADING));
        prop_assert_eq!(faults(&support::ruling(&shown)), [""; 0], "{}", shown);
    }

    #[test]
    fn an_honest_game_is_possible_with_forgotten_and_ambiguous_calls(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let game = cut_game(&mut rng);
        let is_lettered_apart = game.rules != Rules::Training;
        let mut log = String::new();
        if is_lettered_apart {
            log += "Столбцы Лена: АБВГДЕЖЗИК\nСтолбцы Миша: АБВГДЕЁЖЗИ\n";
        }
        for shot in &game.shots {
            let heading = [DEFAULT_HEADING, "АБВГДЕЁЖЗИ"][shot.shooter];
            let cell = if rng.u8(..12) == 0 { "?".to_owned() } else { shot.cell.name(heading) };
            log += &format!("{}: {cell} {}\n", NAMES[shot.shooter], shot.answer.word());
        }
        let record = with_one_fleet(&game, 0, &log);
        prop_assert_eq!(each(&ruling(&record)["hidden"], "possible"), json!([true]), "{}", record);
    }

    #[test]
    fn a_conflict_holds_the_false_answer(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut game = cut_game(&mut rng);
        let at_hidden: Vec<usize> = (0..game.shots.len()).filter(|&at| game.shots[at].shooter == 0).collect();
        let lie = rng.choice(at_hidden).unwrap();
        game.shots[lie].answer = if game.shots[lie].answer == Answer::Hit { Answer::Miss } else { Answer::Hit };
        let record = with_one_fleet(&game, 0, &game.log());
        let hidden = &ruling(&record)["hidden"][0];
        let is_named = hidden["conflict"].as_array().unwrap().contains(&json!(lie + 5));
        prop_assert_eq!(&hidden["possible"], &json!(!is_named), "{}", record);
    }

    #[test]
    fn a_moved_ship_is_offered_just_the_places_that_fit(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut game = cut_game(&mut rng);
        let mut fleet = game.fleets[1].clone();
        rng.shuffle(&mut fleet);
        let with_ship_at = |place: &Ship| [std::slice::from_ref(place), &fleet[1..]].concat();
        let (fitting, wrong): (Vec<Ship>, Vec<Ship>) =
            places(game.rules, &fleet).into_iter().partition(|place| answers_fit(&game, &with_ship_at(place)));
        prop_assume!(!wrong.is_empty());
        let written = rng.choice(wrong).unwrap();
        game.fleets[1] = with_ship_at(&written);
        let ruling = ruling(&game.record());
        let mut explanations = ruling["explanations"].as_array().unwrap().iter();
        let moved = explanations.find(|explanation| explanation["from"] == ship_json(&written));
        prop_assert!(fitting.contains(&fleet[0]));
        prop_assert_eq!(moved.map(|moved| moved["to"].clone()), Some(fitting.iter().map(ship_json).collect()), "{}", game.record());
    }

    #[test]
    fn a_line_lost_from_either_copy_accuses_nobody(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let game = Game::random(rng.choice(Rules::ALL).unwrap(), &mut rng);
        let (lost, loser) = (rng.usize(..game.shots.len()), rng.usize(..2));
        let mut short = game.clone();
        short.shots.remove(lost);
        let [one, other] = [0, 1].map(|owner| with_one_fleet(&game, owner, &if owner == loser { short.log() } else { game.log() }));
        let ruling = ruling_with(&[&one, &other], &[]);
        let lines = ["other_line", "line"][loser];
        prop_assert_eq!(each(&ruling["differences"], lines), json!([lost + 5]));
        prop_assert_eq!(&ruling["findings"], &json!([]));
    }
}
