//! Games that left only their two sheets.

use std::collections::BTreeMap;

use morboy::{Options, Ruling, Status};

use super::draft::for_random_games;
use crate::support::games::{Answer, Cell, DEFAULT_HEADING, Game, NAMES, Rules};
use crate::support::ruling;

type Grid = BTreeMap<Cell, char>;

/// One player's sheet, as it is printed and filled in.
struct Sheet {
    fleet: Grid,
    shots: Grid,
}

impl Sheet {
    fn of(game: &Game, player: usize) -> Self {
        let decks = game.fleets[player].iter().flatten();
        let mut sheet = Self {
            fleet: decks.map(|&deck| (deck, '■')).collect(),
            shots: Grid::new(),
        };
        for shot in &game.shots {
            let grid = if shot.shooter == player {
                &mut sheet.shots
            } else {
                &mut sheet.fleet
            };
            grid.insert(
                shot.cell,
                if shot.answer == Answer::Miss {
                    '•'
                } else {
                    '×'
                },
            );
        }
        let is_sunk = |ship: &&Vec<Cell>| {
            game.rules != Rules::Hasbro && ship.iter().all(|deck| sheet.shots.contains_key(deck))
        };
        let sunk: Vec<&Cell> = game.fleets[1 - player]
            .iter()
            .filter(is_sunk)
            .flatten()
            .collect();
        for cell in game.rules.cells() {
            if sunk.iter().any(|deck| deck.touches(cell)) {
                sheet.shots.entry(cell).or_insert('•');
            }
        }
        sheet
    }

    fn text(&self, rules: Rules, player: usize) -> String {
        let draw = |grid: &Grid| {
            let letters = DEFAULT_HEADING.chars().take(rules.side().into());
            let mut text =
                "  ".to_owned() + &String::from_iter(letters.flat_map(|letter| [' ', letter]));
            for cell in rules.cells() {
                if cell.column == 1 {
                    text += &format!("\n{:2}", cell.row);
                }
                text.extend([' ', *grid.get(&cell).unwrap_or(&'_')]);
            }
            text
        };
        let (name, fleet, shots) = (NAMES[player], draw(&self.fleet), draw(&self.shots));
        format!("Имя: {name}\nМой флот\n{fleet}\n\nМои выстрелы\n{shots}\n\n")
    }
}

/// The rulings on the two sheets in one file, and in a file each in both orders.
fn rulings(sheets: &[Sheet; 2], rules: Rules) -> [(Ruling, String); 3] {
    let header = format!("Правила: {}\n", rules.word());
    let [one, other] = [0, 1].map(|player| sheets[player].text(rules, player));
    let pooled = |first: &str, second: &str| {
        let [first, second] = [first, second].map(|sheet| ruling(&format!("{header}{sheet}")));
        first
            .dispute_with(&second, &Options::new())
            .unwrap()
            .ruling()
            .clone()
    };
    let together = ruling(&format!("{header}{one}{other}"));
    [together, pooled(&one, &other), pooled(&other, &one)].map(|ruling| {
        let text = ruling.text().to_owned();
        (ruling, text)
    })
}

fn codes(ruling: &Ruling) -> Vec<&'static str> {
    ruling.findings().iter().map(|found| found.code()).collect()
}

#[test]
fn two_sheets_give_the_true_winner_in_one_file_or_two() {
    for_random_games(|rules, rng| {
        let game = Game::random(rules, rng);
        for (ruling, text) in rulings(&[0, 1].map(|player| Sheet::of(&game, player)), rules) {
            assert_eq!(
                (ruling.winner(), codes(&ruling)),
                (Some(game.last_shooter()), vec![]),
                "{text}"
            );
        }
    });
}

#[test]
fn one_changed_mark_is_found_and_the_winner_is_never_wrong() {
    for_random_games(|rules, rng| {
        let game = Game::random(rules, rng);
        let hits = game.shots.iter().filter(|shot| shot.answer != Answer::Miss);
        let hit = rng.choice(Vec::from_iter(hits)).unwrap();
        let (shooter, owner) = (hit.shooter, 1 - hit.shooter);
        let mut sheets = [0, 1].map(|player| Sheet::of(&game, player));
        let (grid, sign, code) = match rng.u8(..3) {
            0 => (&mut sheets[shooter].shots, '•', "wrong-mark"),
            1 => (&mut sheets[shooter].shots, '_', "sheets-differ"),
            _ => (&mut sheets[owner].fleet, '■', "sheets-differ"),
        };
        grid.insert(hit.cell, sign);
        // A fleet's grid with one kind of deck and no dot carries no marks to compare.
        if !sheets[owner].fleet.values().any(|&sign| sign != '■') {
            return;
        }
        for (ruling, text) in rulings(&sheets, rules) {
            assert_eq!(codes(&ruling), [code], "{text}");
            match NAMES[shooter] == game.last_shooter() {
                true => {
                    assert_eq!(ruling.status(), Status::Undecided, "{text}");
                    assert!(
                        ruling.to_string().contains(&hit.cell.name(DEFAULT_HEADING)),
                        "{ruling}"
                    );
                }
                false => assert_eq!(ruling.winner(), Some(game.last_shooter()), "{text}"),
            }
        }
    });
}

#[test]
fn one_sheet_alone_never_names_the_wrong_winner() {
    for_random_games(|rules, rng| {
        let game = Game::random(rules, rng);
        for player in [0, 1] {
            let text = format!(
                "Правила: {}\nИгроки: Лена, Миша\n{}",
                rules.word(),
                Sheet::of(&game, player).text(rules, player)
            );
            let ruling = ruling(&text);
            assert_eq!(codes(&ruling), ["missing-fleet"], "{text}");
            assert!(
                ruling
                    .winner()
                    .is_none_or(|name| name == game.last_shooter()),
                "{text}"
            );
        }
    });
}
