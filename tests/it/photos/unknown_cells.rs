//! A `?` in a grid is a cell that may hold anything.

use morboy::{Options, Status};

use crate::support::ruling;

/// Bob has sunk both of Ann's ships, and Ann one of Bob's. Each grid is its rows, parted by spaces.
const GRIDS: [&str; 4] = [
    "XX__o _____ o____ ____X _____",
    "o____ _XX__ _____ _o___ _____",
    "o____ _XX__ _____ _o___ ____#",
    "XX__o _____ o____ ____X _____",
];
const ANNS_FLEET: usize = 0;
const ANNS_SHOTS: usize = 1;
const BOBS_FLEET: usize = 2;
const BOBS_SHOTS: usize = 3;

fn sheets(changes: &[(usize, &str, &str)]) -> String {
    let mut grids = GRIDS.map(str::to_owned);
    for &(grid, cell, sign) in changes {
        let at = usize::from((cell.as_bytes()[1] - b'1') * 6 + cell.as_bytes()[0] - b'A');
        grids[grid].replace_range(at..=at, sign);
    }
    let [a, b, c, d] = grids.map(|grid| grid.replace(' ', "\n"));
    format!("Name: Ann\nMy fleet\n{a}\nMy shots\n{b}\n\nName: Bob\nMy fleet\n{c}\nMy shots\n{d}\n")
}

fn codes(text: &str) -> Vec<String> {
    let faults = crate::support::faults(&ruling(text));
    let codes = faults.iter().map(|own| own.split_once(':').unwrap().1);
    codes.map(str::to_owned).collect()
}

#[test]
fn no_single_unknown_cell_draws_a_charge_or_changes_the_winner() {
    for grid in 0..4 {
        for cell in (0..25).map(|at| format!("{}{}", (b'A' + at % 5) as char, at / 5 + 1)) {
            let text = sheets(&[(grid, &cell, "?")]);
            assert_eq!(codes(&text), ["forgotten-cell"], "{text}");
            let decides = match grid {
                ANNS_FLEET | BOBS_SHOTS => ["A1", "B1", "E4"].contains(&&*cell),
                _ => cell == "E5" && grid == ANNS_SHOTS,
            };
            let ruling = ruling(&text);
            if decides {
                assert_eq!(ruling.status(), Status::Undecided, "{text}");
                assert!(ruling.result().contains(&cell), "{}", ruling.result());
            } else if (grid, &*cell) != (BOBS_FLEET, "E5") {
                assert_eq!(ruling.status(), Status::Finished, "{text}");
            }
            assert_ne!(ruling.winner(), Some("Ann"), "{text}");
        }
    }
}

#[test]
fn a_wrong_mark_elsewhere_is_still_found() {
    let text = sheets(&[(BOBS_FLEET, "D1", "?"), (ANNS_SHOTS, "E3", "X")]);
    assert_eq!(codes(&text), ["wrong-mark", "forgotten-cell"]);
    let text = sheets(&[(BOBS_FLEET, "E3", "?"), (ANNS_SHOTS, "E3", "X")]);
    assert_eq!(codes(&text), ["forgotten-cell"]);
}

#[test]
fn a_ship_beside_an_unknown_cell_may_be_longer() {
    let fleet = "Rules: training\nFleet Ann:\n#?...\n.....\n.....\n....#\n.....\n";
    let text = format!("{fleet}Fleet Bob: B2-C2, E5\nBob: A1 hit\nBob: B1 sunk\nBob: D1 hit\n");
    assert_eq!(codes(&text), ["forgotten-cell", "false-hit"]);
}

#[test]
fn fmt_keeps_unknown_cells() {
    let text = sheets(&[(ANNS_FLEET, "B1", "?"), (ANNS_SHOTS, "C4", "?")]);
    let tidied = Options::default().tidy(&text).unwrap();
    assert_eq!(tidied.text().matches('?').count(), 2, "{}", tidied.text());
}
