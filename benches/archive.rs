//! Speed and memory on large archives, as ratios in one run. `docs/performance.md` has the method.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/support/games.rs"]
mod games;
mod measure;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;
use games::{Answer, DEFAULT_HEADING, Game, NAMES, Rules};
use measure::{best_times, morboy, peak_mebibytes};

const GAMES: usize = 12_000;
const SEED: u64 = 2026;
const ROUNDS: usize = 7;

/// Careless players make the longest games.
fn long_game(rng: &mut Rng) -> Game {
    let rules = Rules::Classic;
    Game::play(
        rules,
        [rules.random_fleet(rng), rules.random_fleet(rng)],
        false,
        rng,
    )
}

fn clean(rng: &mut Rng) -> String {
    long_game(rng).record()
}

/// Every «потоплен» but the last is said as «ранил».
fn faulty(rng: &mut Rng) -> String {
    let mut game = long_game(rng);
    for shot in game
        .shots
        .iter_mut()
        .rev()
        .skip(1)
        .filter(|shot| shot.answer == Answer::Sunk)
    {
        shot.answer = Answer::Hit;
    }
    game.record()
}

fn chat(rng: &mut Rng) -> String {
    let game = long_game(rng);
    let mut text = [game.header(), game.fleet_line(0), game.fleet_line(1)].concat();
    let mut say = |speaker: usize, words: &str| {
        text += &format!("[24.12.2026 18:10] {}: {words}\n", NAMES[speaker])
    };
    for shot in &game.shots {
        say(
            shot.shooter,
            &shot.cell.name(DEFAULT_HEADING).to_lowercase(),
        );
        if rng.usize(..20) == 0 {
            say(1 - shot.shooter, "погоди, чайник вскипел");
        }
        say(1 - shot.shooter, shot.answer.word());
    }
    text
}

fn write_archive(
    path: PathBuf,
    games: usize,
    record: fn(&mut Rng) -> String,
) -> io::Result<PathBuf> {
    let mut rng = Rng::with_seed(SEED);
    let mut file = BufWriter::new(File::create(&path)?);
    for _ in 0..games {
        writeln!(file, "{}", record(&mut rng))?;
    }
    file.flush().map(|()| path)
}

fn check(archive: &Path, jobs: &str, format: &str) -> Command {
    let mut command = morboy();
    command
        .args(["check", "--jobs", jobs, "--format", format])
        .arg(archive);
    command
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let archive =
        |name: &str, games, record| write_archive(folder.path().join(name), games, record);

    let usual = archive("usual.txt", GAMES, clean)?;
    let rulings = check(&usual, "1", "json").output()?;
    let won = String::from_utf8_lossy(&rulings.stdout)
        .matches(r#""status":"finished""#)
        .count();
    assert!(
        rulings.status.success() && won == GAMES,
        "the archive must be judged clean"
    );
    println!(
        "archive: {GAMES} games, {} MB",
        usual.metadata()?.len() / 1_000_000
    );

    let mut baseline = Command::new("wc");
    baseline.env("LC_ALL", "C.UTF-8").arg("-w").arg(&usual);
    let [baseline, one, two] = best_times(
        ROUNDS,
        [
            baseline,
            check(&usual, "1", "json"),
            check(&usual, "2", "json"),
        ],
    )?;
    println!("wc -w: {baseline:.3} s");
    println!("--jobs 1: {one:.3} s, {:.2} × wc -w", one / baseline);
    println!("--jobs 2: {two:.3} s, {:.2} times as fast", one / two);

    let chats = archive("chats.txt", GAMES / 10, chat)?;
    let rulings = check(&chats, "1", "json").output()?;
    assert!(rulings.status.success(), "the chats must be judged clean");
    let [plain, said] = best_times(
        ROUNDS,
        [check(&usual, "1", "json"), check(&chats, "1", "json")],
    )?;
    let sizes = usual.metadata()?.len() as f64 / chats.metadata()?.len() as f64;
    println!(
        "a byte of chat: {:.1} × a byte of plain log",
        said / plain * sizes
    );

    let tenfold = archive("tenfold.txt", GAMES * 10, clean)?;
    for (size, archive) in [("1×", &usual), ("10×", &tenfold)] {
        match peak_mebibytes(check(archive, "2", "json"))? {
            Some(peak) => println!("peak memory at {size}: {peak:.1} MiB"),
            None => println!("peak memory at {size}: this system does not tell"),
        }
    }

    for (name, record) in [("faulty", faulty as fn(&mut Rng) -> String), ("chat", chat)] {
        let small = archive("small.txt", GAMES / 10, record)?;
        let large = archive("large.txt", GAMES, record)?;
        let [small, large] = best_times(
            3,
            [check(&small, "1", "human"), check(&large, "1", "human")],
        )?;
        println!(
            "{name}, human output: {large:.2} s; ten times the input takes {:.1} times as long",
            large / small
        );
    }
    Ok(())
}
