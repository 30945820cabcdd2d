//! From bytes to text: encodings, documents, chats and Markdown.

mod chats;
mod documents;
mod encodings;
mod markdown;
mod oversized;
mod packing;
mod styles;
mod together;

use morboy::{Options, Ruling};

use crate::support::faults;

const FLEETS: &str = "Правила: учебные\nФлот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n";

/// The training game's shots, which Миша wins.
const LOG: &str = "\
Лена: А1 мимо
Миша: А1 ранил
Миша: Б1 потоплен
Миша: В3 мимо
Лена: Б2 ранил
Лена: В2 потоплен
Лена: Г5 мимо
Миша: Д4 потоплен
";

/// What a file becomes.
fn text(bytes: impl AsRef<[u8]>) -> String {
    let saved = Options::new().open(bytes.as_ref()).unwrap();
    saved.text().to_owned()
}

/// Each game's winner, shots, errors and warnings: `Миша 8 12:false-miss`.
fn outcomes(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let outcome = |ruling: Ruling| {
        let result = format!("{} {}", ruling.winner().unwrap_or("nobody"), ruling.shots());
        [vec![result], faults(&ruling)].concat().join(" ")
    };
    let rulings = Options::new().read(bytes.as_ref());
    rulings.map(|ruling| outcome(ruling.unwrap())).collect()
}
