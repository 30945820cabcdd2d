//! The figures of docs/photos.md for the project's own harsh sheets. `--nocapture` prints them.

use fastrand::Rng;
use morboy::{Cell, Severity};
use serde_json::{Value, json};

use super::generator::{Mark, Paper, Setup, honest_game, photograph};
use crate::support::{Folder, ruling};

/// Not the trainer's.
const SEED: u64 = 2027;
const GAMES: usize = 20;

#[derive(Debug, Default)]
struct Tally {
    grids: usize,
    cells: usize,
    misread: usize,
    misread_and_sure: usize,
    unsure_by_game: Vec<usize>,
    planted_and_shown: usize,
}

impl Tally {
    /// Gives the number of its unsure cells.
    fn add(&mut self, grid: &Value, drawn: &str, corner: (f32, f32)) -> usize {
        let off = |axis: usize, own: f32| {
            (grid["corners"][0][axis].as_f64().unwrap_or(0.0) as f32 - own).abs()
        };
        if off(0, corner.0).max(off(1, corner.1)) > 14.0 {
            return 0;
        }
        let read: Vec<String> = serde_json::from_value(grid["cells"].clone()).unwrap();
        let unsure: Vec<[usize; 2]> = serde_json::from_value(grid["unsure"].clone()).unwrap();
        let [read, drawn] = [&*read.concat(), drawn].map(|own| own.replace('o', "."));
        for (at, (read, drawn)) in read.chars().zip(drawn.chars()).enumerate() {
            let is_sure = !unsure.contains(&[at % 10 + 1, at / 10 + 1]);
            self.cells += 1;
            self.misread += usize::from(read != drawn);
            self.misread_and_sure += usize::from(read != drawn && is_sure);
        }
        self.grids += 1;
        unsure.len()
    }
}

/// Each game is honest but for one cross on water, or one dot on a deck, among the first player's shots.
fn tally(paper: Paper) -> Tally {
    let (mut rng, mut tally) = (Rng::with_seed(SEED), Tally::default());
    for game in 0..GAMES {
        let (mut sheets, _) = honest_game(10, &mut rng);
        let (was, planted) = [(Mark::Dot, Mark::Cross), (Mark::Cross, Mark::Dot)][game % 2];
        let shots = &mut sheets[0][1];
        let cell = rng
            .choice(Vec::from_iter(
                (0..100).filter(|&at| shots.marks[at] == was),
            ))
            .unwrap();
        shots.marks[cell] = planted;
        shots.ships.retain(|ship| !ship.contains(&cell));
        let photos = sheets.each_ref().map(|sheet| {
            let (pitch, turns) = (28.0 + rng.f32() * 28.0, rng.u8(..4));
            let setup = Setup {
                paper,
                is_harsh: true,
                pitch,
                turns,
                has_labels: true,
            };
            photograph(sheet, setup, &mut rng)
        });
        let folder = Folder::new()
            .with("0", &photos[0].jpeg)
            .with("1", &photos[1].jpeg);
        let (mut unsure, mut is_asked) = (0, false);
        for (file, (sheet, photo)) in sheets.iter().zip(&photos).enumerate() {
            let json = folder.run(&format!("scan {file} --format json")).stdout;
            let scan: Value = serde_json::from_str(&json).unwrap_or_default();
            // The first player's shots, or the second's fleet.
            let doubted = scan["grids"][1 - file]["unsure"].as_array();
            is_asked |=
                doubted.is_some_and(|own| own.contains(&json!([cell % 10 + 1, cell / 10 + 1])));
            for (at, field) in sheet.iter().enumerate() {
                unsure += tally.add(
                    &scan["grids"][at],
                    &field.signs(at == 0),
                    photo.corners[at][0],
                );
            }
        }
        tally.unsure_by_game.push(unsure);
        let text = folder.run("scan 0 1").stdout;
        if text.is_empty() {
            continue;
        }
        for finding in ruling(&text).findings() {
            let is_charge =
                finding.severity() == Severity::Error && !finding.kind().is_unreadable();
            assert!(!is_charge || finding.code() == "doubtful-reading", "{text}");
        }
        let checked = ruling(&text.replace("Unchecked", "Note"));
        let named = checked.findings().iter().filter_map(|own| own.cells());
        let planted = Cell::new((cell % 10 + 1) as u8, (cell / 10 + 1) as u8);
        let is_named = named.flat_map(|own| own.1).any(|own| own == planted);
        tally.planted_and_shown += usize::from(is_named || is_asked);
    }
    tally.unsure_by_game.sort_unstable();
    println!("{paper:?}: {tally:?}");
    tally
}

#[test]
#[ignore = "takes many minutes in a debug build"]
fn harsh_sheets_are_found_and_read() {
    for (paper, most_misread_percent) in [(Paper::Handout, 1), (Paper::Squared, 3)] {
        let tally = tally(paper);
        assert!(tally.grids * 100 >= GAMES * 4 * 95);
        assert!(tally.misread * 100 <= tally.cells * most_misread_percent);
        assert!(tally.planted_and_shown * 100 >= GAMES * 95);
        assert!(paper == Paper::Squared || tally.unsure_by_game[GAMES / 2] <= 5);
    }
}
