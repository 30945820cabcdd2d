//! The games that these tests draw.

use fastrand::Rng;

use crate::support::games::{Answer, Game, Rules, Shot};

pub const TRAINING: &str = include_str!("../../../samples/training.txt");

/// The training game's fleets, on lines 2 and 3.
pub const FLEETS: &str = "Правила: учебные\nФлот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n";

/// Differing sheets, an illegal layout, wrong answers, and calls that are unclear or no shots.
pub const TROUBLED: &str = "\
Столбцы Лена: АБВГДЕЖЗИЙ
Столбцы Миша: АБВГДЕЖЗИК
Флот Лена: А1 Б1 Б2 Б3, Д1–Д3, Е4–З4, А5–Б5, А7–Б7, А9–Б9, Г10, Е10, З10, Й10
Флот Миша: А1–Г1, Е1–Е3, З1–З3, А3–Б3, А5–Б5, К5–К6, А7, В7, Д7, Ж9
1. Лена: Й5 ранил
2. Лена: А1 ранил
3. Лена: Б1 потоплен
4. Лена: Е2 мимо
5. Миша: В5 ранил
6. Миша: ? мимо
7. Лена: Й8 мимо
8. Миша: В5 повтор
9. Миша: И9 мимо
10. Лена: И8 (столбец 9) мимо
";

pub const SHEETS_ONLY: &str = "\
Правила: учебные
Флот Лена: А1–Б1, Д4
Флот Миша: Б2–В2, Д5
Выстрелы Лена:
  А Б В Г Д
1 • _ _ _ _
2 _ X X _ _
3 _ _ _ _ _
4 _ _ _ _ _
5 _ _ _ • _
Выстрелы Миша:
  А Б В Г Д
1 X X _ _ _
2 _ _ _ _ _
3 _ _ • _ _
4 _ _ _ _ X
5 _ _ _ _ _
";

pub const WIDEST: &str =
    "Board: 26x26\nShips: 2\nFleet Ann: Y26-Z26\nFleet Bob: A1-A2\nAnn: Z1 miss\nBob: Z26 hit\n";

/// The training game between two other players.
pub fn between(one: &str, other: &str) -> String {
    let renamed = TRAINING.replace("Лена", one).replace("Миша", other);
    renamed.replacen("Дата", &format!("Игроки: {one}, {other}\nДата"), 1)
}

pub fn classic() -> Game {
    Game::random(Rules::Classic, &mut Rng::with_seed(5))
}

/// 199 shots: each player tries all the water before any deck, and the second stops a deck short.
pub fn longest() -> Game {
    let mut game = classic();
    let shots_of = |shooter: usize| {
        let fleet = &game.fleets[1 - shooter];
        let water = Rules::Classic.cells().into_iter();
        let water = water.filter(|cell| !fleet.iter().any(|ship| ship.contains(cell)));
        let decks = fleet.iter().flat_map(|ship| {
            ship.iter()
                .map(move |deck| match ship.last() == Some(deck) {
                    true => (*deck, Answer::Sunk),
                    false => (*deck, Answer::Hit),
                })
        });
        let all = water.map(|cell| (cell, Answer::Miss)).chain(decks);
        all.map(|(cell, answer)| Shot {
            shooter,
            cell,
            answer,
        })
        .collect::<Vec<_>>()
    };
    let (first, second) = (shots_of(0), shots_of(1));
    let misses = (0..79).flat_map(|at| [first[at], second[at]]);
    let ending = [
        &first[79..80],
        &second[80..99],
        &second[79..80],
        &first[80..],
    ];
    game.shots = misses.chain(ending.concat()).collect();
    game
}

/// A game as far as this shot.
pub fn cut(game: &Game, shots: usize) -> String {
    let mut game = game.clone();
    game.shots.truncate(shots);
    game.record()
}
