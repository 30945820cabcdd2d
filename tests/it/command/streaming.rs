//! Games judged one by one: on several threads, and by the library from any reader.

use std::error::Error;
use std::io::{self, ErrorKind, Read};

use fastrand::Rng;
use morboy::Options;

use super::{CLEAN, Folder, faulty, json_lines, unreadable};
use crate::support::games::{Game, Rules};

/// Games of many lengths, every fifth of them faulty, unreadable or past a limit.
fn archive(games: usize, rng: &mut Rng) -> String {
    let game = |number: usize| match number % 15 {
        4 => faulty(),
        9 => unreadable(),
        14 => CLEAN.replace("Правила: учебные", "Поле: 99×99"),
        _ => Game::random(Rules::ALL[rng.usize(..3)], rng).record(),
    };
    (0..games).map(game).collect()
}

fn assert_same_for_any_jobs(folder: &Folder, games: usize) {
    for command in [
        "check",
        "check --format short",
        "check --format json",
        "standings",
    ] {
        let alone = folder.run(&format!("{command} --jobs 1 ."));
        assert_eq!(alone.exit, 2);
        for jobs in [2, 7] {
            let run = folder.run(&format!("{command} --jobs {jobs} ."));
            assert!(
                run.stdout == alone.stdout,
                "{command} differs with {jobs} jobs"
            );
            assert_eq!((&run.stderr, run.exit), (&alone.stderr, alone.exit));
        }
        if command.ends_with("json") {
            assert_eq!(json_lines(&alone).len(), games);
        }
    }
}

#[test]
fn jobs_change_nothing_within_one_large_file() {
    let folder = Folder::new().with("all.txt", archive(200, &mut Rng::with_seed(1)));
    assert_same_for_any_jobs(&folder, 200);
}

#[test]
fn jobs_change_nothing_across_files() {
    let (mut folder, mut rng) = (Folder::new(), Rng::with_seed(2));
    for number in 0..10 {
        folder = folder
            .with(format!("{number}.txt"), archive(15, &mut rng))
            .with(format!("{number}/scan.txt"), "%PDF-1.7");
    }
    assert_same_for_any_jobs(&folder, 150);
}

/// Gives a few bytes at a time, and is often interrupted.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.1.usize(..6).min(buffer.len()) {
            0 => Err(ErrorKind::Interrupted.into()),
            most => self.0.read(&mut buffer[..most]),
        }
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::ConnectionReset.into())
    }
}

#[test]
fn a_reader_that_gives_a_few_bytes_at_a_time_changes_no_ruling() {
    let text = archive(30, &mut Rng::with_seed(3)).replace('\n', "\r\n");
    let whole = serde_json::to_value(morboy::check(&text).unwrap()).unwrap();
    let wide = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let wide: Vec<u8> = wide.flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        let rulings = Options::new().read(Trickle(bytes, Rng::with_seed(4)));
        let rulings: Vec<_> = rulings.map(Result::unwrap).collect();
        assert_eq!(serde_json::to_value(rulings).unwrap(), whole);
    }
}

#[test]
fn a_reader_that_fails_midway_gives_the_whole_games_and_then_its_error() {
    let text = CLEAN.repeat(3) + "Морской бой\nЛена: А1 мимо\n";
    let mut results: Vec<_> = Options::new().read(text.as_bytes().chain(Broken)).collect();
    let error = results.pop().unwrap().unwrap_err();
    let cause = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(cause.kind(), ErrorKind::ConnectionReset);
    let games: Vec<_> = results
        .into_iter()
        .map(|ruling| ruling.unwrap().game())
        .collect();
    assert_eq!(games, [1, 2, 3]);
}

#[test]
fn a_ruling_comes_before_the_rest_of_the_stream_is_read() {
    let text = CLEAN.repeat(10_000);
    let mut unread = text.as_bytes();
    let first = Options::new().read(&mut unread).next().unwrap().unwrap();
    assert_eq!(first.winner(), Some("Миша"));
    assert!(unread.len() > text.len() / 2);
}
