//! Times `morboy dispute` on games with a hidden fleet, and `--count` on an empty classic board.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/support/games.rs"]
mod games;
mod measure;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use fastrand::Rng;
use games::{Answer, DEFAULT_HEADING, Game, Rules};
use measure::{best_times, morboy, peak_mebibytes};
use serde_json::Value;

const GAMES: usize = 1_000;
const SEED: u64 = 4;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    hidden_fleets(&file, "half with one false answer", cut_game);
    hidden_fleets(
        &file,
        "many cells forgotten, and half with one false answer",
        forgetful_game,
    );
    empty_board(&file);
}

fn dispute(file: &Path) -> Command {
    let mut command = morboy();
    command.args(["dispute", "--format", "json"]).arg(file);
    command
}

fn timed(file: &Path) -> (Duration, Value) {
    let start = Instant::now();
    let output = dispute(file).output().unwrap();
    (
        start.elapsed(),
        serde_json::from_slice(&output.stdout).unwrap(),
    )
}

/// A classic game, cut after some shot, of which the second fleet is left out.
fn cut(has_false_answer: bool, rng: &mut Rng) -> Game {
    let mut game = Game::random(Rules::Classic, rng);
    game.shots.truncate(rng.usize(1..=game.shots.len()));
    if has_false_answer {
        let at_hidden = game.shots.iter_mut().filter(|shot| shot.shooter == 0);
        let shot = rng.choice(at_hidden.collect::<Vec<_>>()).unwrap();
        let mut others = vec![Answer::Miss, Answer::Hit, Answer::Sunk];
        others.retain(|&answer| answer != shot.answer);
        shot.answer = rng.choice(others).unwrap();
    }
    game
}

fn cut_game(has_false_answer: bool, rng: &mut Rng) -> String {
    let game = cut(has_false_answer, rng);
    [game.header(), game.fleet_line(0), game.log()].concat()
}

/// The same, with from a tenth to nine tenths of the cells called at the hidden fleet forgotten.
fn forgetful_game(has_false_answer: bool, rng: &mut Rng) -> String {
    let (game, tenths) = (cut(has_false_answer, rng), rng.u8(1..10));
    let mut text = game.header() + &game.fleet_line(0);
    for (line, shot) in game.log().lines().zip(&game.shots) {
        let cell = shot.cell.name(DEFAULT_HEADING);
        let is_forgotten = shot.shooter == 0 && rng.u8(..10) < tenths;
        text += &line.replace(&cell, if is_forgotten { "?" } else { &cell });
        text.push('\n');
    }
    text
}

fn hidden_fleets(file: &Path, kind: &str, record: fn(bool, &mut Rng) -> String) {
    let training = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/training.txt");
    let mut rng = Rng::with_seed(SEED);
    let (mut times, mut yardstick) = (Vec::new(), Vec::new());
    let (mut impossible, mut out_of_budget) = (0, 0);
    for index in 0..GAMES {
        let has_false_answer = index % 2 == 1;
        fs::write(file, record(has_false_answer, &mut rng)).unwrap();
        let (time, ruling) = timed(file);
        times.push(time);
        // In step with the games, so that both see the same load on the machine.
        yardstick.push(timed(&training).0);
        match ruling["hidden"][0]["possible"].as_bool() {
            Some(true) => {}
            Some(false) if has_false_answer => impossible += 1,
            Some(false) => panic!("honest game {index} was called impossible"),
            None => out_of_budget += 1,
        }
    }
    let (slow, base) = (percentile(&mut times, 99), percentile(&mut yardstick, 50));
    println!("{GAMES} classic games with one fleet hidden, {kind}");
    println!("  impossible:       {impossible}");
    println!("  out of budget:    {out_of_budget}");
    println!("  training game:    {base:.2?} (median)");
    println!("  median:           {:.2?}", percentile(&mut times, 50));
    println!(
        "  99th percentile:  {slow:.2?}, {:.1} times the training game",
        slow.div_duration_f64(base)
    );
    println!("  slowest:          {:.2?}", percentile(&mut times, 100));
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1]
}

fn empty_board(file: &Path) {
    fs::write(file, "Rules: classic\n").unwrap();
    let count = || {
        let mut command = dispute(file);
        command.arg("--count");
        command
    };
    let ruling: Value = serde_json::from_slice(&count().output().unwrap().stdout).unwrap();
    let [time] = best_times(3, [count()]).unwrap();
    println!("--count on an empty classic board");
    println!(
        "  fleets:           {}",
        ruling["hidden"][0]["count"].as_str().unwrap()
    );
    println!("  time:             {time:.2} s");
    match peak_mebibytes(count()).unwrap() {
        Some(peak) => println!("  peak memory:      {peak:.0} MiB"),
        None => println!("  peak memory:      not told by this system"),
    }
}
