//! The command as a whole: its inputs, flags, help, limits and standings.

mod flags;
mod help;
mod inputs;
mod limits;
mod output;
mod rosters;
mod standings;
mod streaming;
mod wall;

use serde_json::Value;

use crate::support::{self, Folder, Run};

/// Миша wins with three hits in four shots; Лена has two in four.
const CLEAN: &str = "\
Морской бой
Правила: учебные
Флот Лена: А1–Б1, Д4
Флот Миша: Б2–В2, Д5
1. Лена: А1 мимо
2. Миша: А1 ранил
3. Миша: Б1 потоплен
4. Миша: В3 мимо
5. Лена: Б2 ранил
6. Лена: В2 потоплен
7. Лена: Г5 мимо
8. Миша: Д4 потоплен
";

const ENGLISH: &str = "\
Battleship
Rules: training
Fleet Ann: A1-B1, E4
Fleet Bob: B2-C2, E5
1. Ann: B2 hit
2. Ann: C2 sunk
3. Ann: E5 sunk
";

/// Лена says «ранил» of a one-deck ship, on line 12.
fn faulty() -> String {
    CLEAN.replace("Д4 потоплен", "Д4 ранил")
}

/// Line 8 has no answer that can be read.
fn unreadable() -> String {
    CLEAN.replace("В3 мимо", "В3 абракадабра")
}

fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    support::morboy_on(arguments.split_whitespace(), input)
}

fn with_variable(name: &str, value: &str, arguments: &str, input: &str) -> Run {
    let mut command = support::command();
    command.env(name, value).args(arguments.split_whitespace());
    support::run(&mut command, input)
}

fn json_lines(run: &Run) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    run.stdout.lines().map(parse).collect()
}

/// The file of each game in a JSON report, with `/` between folders.
fn files(run: &Run) -> Vec<String> {
    let file = |game: &Value| game["file"].as_str().unwrap().replace('\\', "/");
    json_lines(run).iter().map(file).collect()
}

fn has_cyrillic(text: &str) -> bool {
    text.contains(|c| matches!(c, 'А'..='я'))
}
