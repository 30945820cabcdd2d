//! The limits, at the figures that the manual gives.

use serde_json::{Value, json};

use super::{faulty, json_lines, piped};
use crate::support::{self, Run};

/// The figure in a row of the manual's table, and its value in bytes where it is in KiB.
fn documented(row: &str) -> (usize, usize) {
    let manual = support::read("docs/command.md");
    let prefix = format!("| {row} | ");
    let cell = manual
        .lines()
        .find_map(|line| line.strip_prefix(&prefix))
        .unwrap();
    let mut words = cell.split(' ');
    let figure: usize = words.next().unwrap().replace(',', "").parse().unwrap();
    (
        figure,
        if words.next() == Some("KiB") {
            figure << 10
        } else {
            figure
        },
    )
}

/// A comment of this many bytes, with its line end.
fn comment(bytes: usize) -> String {
    format!("//{}\n", "x".repeat(bytes - 3))
}

fn refusals(game: &Value) -> Vec<&Value> {
    let findings = game["findings"].as_array().unwrap();
    findings
        .iter()
        .filter(|finding| finding["code"] == "limit")
        .collect()
}

/// The last game is [`faulty`], after this many lines.
fn assert_next_is_judged(run: &Run, lines_before: usize) {
    let next = json_lines(run).pop().unwrap();
    let finding = &next["findings"][0];
    assert_eq!(
        json!([next["winner"], finding["code"], finding["line"]]),
        json!(["Миша", "hit-on-single-deck", lines_before + 12])
    );
}

/// `game` makes a game of a given size: one at the limit is judged, and the next size is refused.
fn assert_limit(row: &str, game: impl Fn(usize) -> String) {
    let (figure, most) = documented(row);
    let (at_limit, past) = (game(most), game(most + 1));
    let before = at_limit.clone() + &past;
    let run = piped("check --format json", before.clone() + &faulty());
    let games = json_lines(&run);
    assert_eq!((run.exit, games.len()), (2, 3));
    assert_eq!(refusals(&games[0]).len(), 0);
    assert_eq!(games[1]["findings"].as_array().unwrap().len(), 1);
    let refusal = refusals(&games[1])[0];
    let message = refusal["message"].as_str().unwrap();
    assert!(
        message
            .replace(',', "")
            .contains(&format!("limit of {figure}")),
        "{message}"
    );
    assert_eq!(refusal["line"], before.lines().count());
    assert_next_is_judged(&run, before.lines().count());
}

const OPENING: &str = "Battleship\nAnn: A1 miss\n";

#[test]
fn a_line_has_a_limit() {
    assert_limit("One line, with its line end", |bytes| {
        OPENING.to_owned() + &comment(bytes)
    });
}

#[test]
fn the_lines_of_a_game_have_a_limit() {
    assert_limit("Lines in a game", |lines| {
        OPENING.to_owned() + &"\n".repeat(lines - 2)
    });
}

#[test]
fn the_size_of_a_game_has_a_limit() {
    assert_limit("One game, as UTF-8", |bytes| {
        let filler = comment(1000).repeat(bytes / 1000 - 1);
        let last = comment(bytes - OPENING.len() - filler.len());
        [OPENING, &filler, &last].concat()
    });
}

#[test]
fn calls_have_a_limit() {
    assert_limit("Calls in a game", |calls| {
        let won = "Battleship\nShips: 1\nFleet Ann: A1\nFleet Bob: A1\n".to_owned();
        won + &"Ann: A1 sunk\n".repeat(calls)
    });
}

#[test]
fn the_board_has_a_limit() {
    let row = "Columns or rows of a board";
    assert_limit(row, |columns| format!("{OPENING}Board: {columns}x10\n"));
    assert_limit(row, |rows| format!("{OPENING}Board: 10x{rows}\n"));
}

#[test]
fn the_ships_of_a_fleet_have_a_limit() {
    let row = "Ships in a fleet";
    assert_limit(row, |ships| {
        format!("{OPENING}Board: 26x26\nShips:{}\n", " 1".repeat(ships))
    });
    assert_limit(row, |ships| {
        let ship = |at: usize| {
            let [from, to] = [0, 1].map(|step| char::from(b'A' + (at % 8 * 3) as u8 + step));
            format!("{from}{row}-{to}{row}", row = at / 8 * 2 + 1)
        };
        let list: Vec<_> = (0..ships).map(ship).collect();
        format!("{OPENING}Board: 26x26\nFleet Ann: {}\n", list.join(", "))
    });
}

#[test]
fn the_cells_of_a_ship_list_have_a_limit() {
    assert_limit("Cells written in a ship list", |cells| {
        format!("{OPENING}Fleet Ann: A1{}\n", "+A2".repeat(cells - 1))
    });
}

#[cfg(target_os = "linux")]
mod under_a_memory_cap {
    use super::*;
    use crate::command::{CLEAN, Folder};

    fn run_capped(folder: &Folder, cap_mib: usize, arguments: &str) -> Run {
        folder.run_capped(cap_mib, &format!("{arguments} big.txt"))
    }

    #[test]
    #[ignore = "writes over 100 MB"]
    fn a_huge_line_and_a_million_lines_cost_only_their_games() {
        // The ordinary games fill enough batches for the workers to start.
        let before = [
            &CLEAN.repeat(500),
            OPENING,
            &comment(100_000_000),
            OPENING,
            &"Bob: B2 miss\n".repeat(1_000_000),
        ]
        .concat();
        let lines = before.lines().count();
        let folder = Folder::new().with("big.txt", before + &faulty());
        for jobs in [1, 2] {
            let run = run_capped(&folder, 256, &format!("check --format json --jobs {jobs}"));
            let games = json_lines(&run);
            assert_eq!((run.exit, games.len()), (2, 503), "{}", run.stderr);
            assert_eq!(games.iter().flat_map(refusals).count(), 2);
            assert_next_is_judged(&run, lines);
        }
    }

    #[test]
    #[ignore = "slow without optimisation"]
    fn games_just_under_the_limits_are_all_judged() {
        let name = |number: usize| -> String {
            let letter = |place| b"bcdfgklmnp"[number / 10_usize.pow(place) % 10];
            (0..5).map(letter).map(char::from).collect()
        };
        let (most_lines, most_calls) = (
            documented("Lines in a game").1,
            documented("Calls in a game").1,
        );
        let strangers: String = (0..most_lines - 2)
            .map(|at| format!("X{}: A1\n", name(at)))
            .collect();
        let games = [
            strangers.clone(),
            strangers.clone(),
            strangers,
            "Ann: A1 miss\n".repeat(most_calls - 1),
            format!("Ann: {}\n", "A1 ".repeat(50_000)).repeat(6),
            format!("Shots Ann:\n{}", ("X.".repeat(700) + "\n").repeat(700)),
        ];
        // The ordinary games start the workers, whose heaps count towards the cap.
        let before = CLEAN.repeat(500) + &games.map(|game| OPENING.to_owned() + &game).concat();
        let lines = before.lines().count();
        let folder = Folder::new().with("big.txt", before + &faulty());
        for jobs in [1, 2] {
            for format in ["human", "human --all", "short", "json"] {
                let run = run_capped(
                    &folder,
                    256,
                    &format!("check --format {format} --jobs {jobs}"),
                );
                assert_eq!(run.exit, 2, "{format}, {jobs} jobs: {}", run.stderr);
                if format == "json" {
                    assert_eq!(run.stdout.lines().count(), 507);
                    assert_next_is_judged(&run, lines);
                }
            }
        }
    }

    #[test]
    #[ignore = "writes over 100 MB"]
    fn standings_keep_little_of_the_games_that_they_count() {
        let between = |number: usize| {
            let [one, other] = [number % 400, number / 400].map(|number| number.to_string());
            CLEAN
                .replace("Лена", &format!("Лена_{one}"))
                .replace("Миша", &format!("Миша_{other}"))
        };
        let folder = Folder::new().with("big.txt", (0..400_000).map(between).collect::<String>());
        let run = run_capped(&folder, 96, "standings --format json --jobs 1");
        assert_eq!(json_lines(&run)[0]["games"], 400_000);
    }
}
