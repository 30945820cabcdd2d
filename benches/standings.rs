//! How `morboy standings` grows with the games and the players, and what `morboy pair` takes.
//! `docs/tournaments.md` has the method.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/support/games.rs"]
mod games;
#[allow(dead_code, reason = "another benchmark uses the rest")]
mod measure;

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use fastrand::Rng;
use games::{Game, NAMES, Rules};
use measure::{best_times, morboy};

const ROUNDS: usize = 5;
const CLASS: usize = 30;
const GAMES: usize = 1_000;
const PLAYERS: usize = 2_000;
const PAIRED: usize = 200;

/// A different word for each number below 512.
fn word(number: usize) -> String {
    const SYLLABLES: [&str; 8] = ["ба", "ви", "до", "зу", "ки", "ло", "ру", "та"];
    [1, 8, 64]
        .map(|place| SYLLABLES[number / place % 8])
        .concat()
}

/// The hard case for an index: everyone shares a first name with many, and a surname with many more.
fn name(player: usize, players: usize) -> [String; 2] {
    let side = players.isqrt() + 1;
    [
        format!("Д{}р", word(player % side)),
        format!("К{}в", word(player / side)),
    ]
}

/// Different classic games, each between two of a class.
fn many_games(count: usize) -> String {
    let mut rng = Rng::with_seed(2026);
    let game = |_| {
        let one = rng.usize(..CLASS);
        let [one, other] =
            [one, (one + rng.usize(1..CLASS)) % CLASS].map(|player| name(player, CLASS).join(" "));
        let record = Game::random(Rules::Classic, &mut rng).record();
        record.replace(NAMES[0], &one).replace(NAMES[1], &other)
    };
    (0..count).map(game).collect()
}

/// Two games for each player, who is written surname first in one of them. They are results alone,
/// so that the names take as much of the time as they can.
fn many_players(players: usize) -> String {
    let game = |player| {
        let winner = name(player, players).join(" ");
        let [first, last] = name((player + 1) % players, players);
        format!("{winner} – {last} {first} 1:0\n")
    };
    (0..players).map(game).collect()
}

fn roster(players: usize) -> String {
    (0..players)
        .map(|player| name(player, players).join(" ") + "\n")
        .collect()
}

/// The command for these games, once it has been seen to give this many rows and count every game.
fn standings(file: &Path, games: &str, roster: Option<&str>, rows: usize) -> io::Result<Command> {
    fs::write(file, games)?;
    let mut command = morboy();
    command
        .args(["standings", "--jobs", "1", "--format", "json"])
        .arg(file);
    if let Some(roster) = roster {
        fs::write(file.with_extension("list"), roster)?;
        command.arg("--roster").arg(file.with_extension("list"));
    }
    let table: serde_json::Value = serde_json::from_slice(&command.output()?.stdout)?;
    let length = |list: &str| table[list].as_array().map_or(0, Vec::len);
    assert_eq!((length("players"), length("not_counted")), (rows, 0));
    Ok(command)
}

fn compare(what: &str, at_scale: impl Fn(&Path, usize) -> io::Result<Command>) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let small = at_scale(&folder.path().join("small.txt"), 1)?;
    let large = at_scale(&folder.path().join("large.txt"), 10)?;
    let [small, large] = best_times(ROUNDS, [small, large])?;
    println!(
        "ten times the {what}: {large:.2} s, {:.1} times as long",
        large / small
    );
    Ok(())
}

/// The eighth round of a Swiss whose first seven were paired by the command too.
fn pairing() -> io::Result<()> {
    let (folder, mut rng) = (tempfile::tempdir()?, Rng::with_seed(2026));
    let [class, results] = ["class.txt", "results.txt"].map(|name| folder.path().join(name));
    let pair = || {
        let mut command = morboy();
        command
            .arg("pair")
            .arg(&results)
            .arg("--roster")
            .arg(&class);
        command
    };
    fs::write(&class, roster(PAIRED))?;
    let mut text = String::new();
    for _ in 0..=7 {
        fs::write(&results, &text)?;
        let round = String::from_utf8_lossy(&pair().output()?.stdout).into_owned();
        assert_eq!(round.matches("?:?").count(), PAIRED / 2);
        let score = |line: &str| line.replace("?:?", ["1:0", "0:1", "½:½"][rng.usize(..5) / 2]);
        text.extend(round.split_inclusive('\n').map(score));
    }
    let mut training = morboy();
    training.args([
        "check",
        concat!(env!("CARGO_MANIFEST_DIR"), "/samples/training.txt"),
    ]);
    let [training, pairing] = best_times(4 * ROUNDS, [training, pair()])?;
    println!(
        "pairing {PAIRED} players after seven rounds: {:.0} times the training game",
        pairing / training
    );
    Ok(())
}

fn main() -> io::Result<()> {
    pairing()?;
    compare("games", |file, scale| {
        standings(file, &many_games(GAMES * scale), None, CLASS)
    })?;
    compare("players, finding similar names", |file, scale| {
        let players = PLAYERS * scale;
        standings(file, &many_players(players), None, 2 * players)
    })?;
    compare("players, with a roster", |file, scale| {
        let players = PLAYERS * scale;
        standings(
            file,
            &many_players(players),
            Some(&roster(players)),
            players,
        )
    })
}
