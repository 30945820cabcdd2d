//! An example of every kind of line. Taken together they are a legal game.
//!
//! Each stands behind `//`, since `#` in the rows of a grid is a deck.

use std::collections::VecDeque;

use crate::Language;
use crate::game::Answer::{self, Hit, Miss, Repeat, Sunk};
use crate::game::{
    Alphabet, ByPlayer, Cell, Heading, Player, Rule, Rules, Salvo, Ship, Sinking, Size,
};
use crate::language::say;
use crate::mend::canonical::grid;
use crate::record::Key;
use crate::render::wording::terms;

struct Examples {
    names: ByPlayer<String>,
    rules: Rules,
    heading: Heading,
    language: Language,
}

pub(super) fn heading(board: Size, language: Language) -> Heading {
    Heading::standard(
        language.pick(Alphabet::Cyrillic, Alphabet::Latin),
        board.columns,
    )
}

/// `stated` are the lines that give the rules.
pub(super) fn record(
    names: Option<&ByPlayer<String>>,
    rules: &Rules,
    stated: &str,
    language: Language,
) -> String {
    let stand_ins = language.pick(["Лена", "Миша"], ["Ann", "Bob"]);
    let usual = rules.preset.rules();
    let examples = Examples {
        names: (names.cloned()).unwrap_or(ByPlayer(stand_ins.map(String::from))),
        heading: heading(usual.board, language),
        rules: Rules {
            board: usual.board,
            ships: usual.ships,
            ..*rules
        },
        language,
    };
    let ([one, other], mark) = (&examples.names.0, names.map_or("// ", |_| ""));
    let [own_ships, other_ships] = Player::BOTH.map(|owner| examples.fleet(owner));
    let [agreed, log, marks] = [
        examples.other_rules(rules),
        examples.log(),
        examples.marks(),
    ]
    .map(|lines| lines.trim_end().replace('\n', "\n// "));
    say!(
        language,
        "Морской бой
# Строки с // — примеры. Сотрите // в нужных и впишите своё.
{mark}Игроки: {one}, {other}
{stated}
// Начинает: {one}

# По желанию.
// Дата: 24.12.2026
// Место: школьная библиотека
// Турнир: Зимний кубок
// Тур: 1
// Судья: Ольга Петровна
// Заметка: любой текст
# Только если вы договорились иначе.
// {agreed}

# Корабли через запятую: первая и последняя клетки каждого.
// Флот {one}: {own_ships}
// Флот {other}: {other_ships}

# Выстрелы по порядку: кто стреляет, клетка, ответ соперника.
// {log}

# Листок с отметками, если он сохранился: × попадание, • промах.
// Выстрелы {one}:
// {marks}

# Чем кончилась партия.
// Сдаётся: {other}
// Победитель: {one}\n",
        "Battleship
# Lines with // are examples. Erase the // from those you need, and write your own.
{mark}Players: {one}, {other}
{stated}
// First: {one}

# If you wish.
// Date: 2026-12-24
// Place: the school library
// Event: Winter Cup
// Round: 1
// Referee: Mrs Green
// Note: any text
# Only if you have agreed on something else.
// {agreed}

# The ships, parted by commas: the first and the last cell of each.
// Fleet {one}: {own_ships}
// Fleet {other}: {other_ships}

# The shots in order: who fires, the cell, the other player's answer.
// {log}

# A player's sheet of marks, if it was kept: × is a hit, • a miss.
// Shots {one}:
// {marks}

# How the game ended.
// Resigns: {other}
// Winner: {one}\n"
    )
}

impl Examples {
    /// A line for each rule but those that these change.
    fn other_rules(&self, stated: &Rules) -> String {
        let columns = Rule::Columns(self.heading.clone());
        let all = self.rules.lines().into_iter().chain([columns]);
        let others = all.filter(|own| stated.changes().all(|rule| Key::of(&rule) != Key::of(own)));
        (others.map(|rule| terms::rule_line(&rule, self.language) + "\n")).collect()
    }

    /// The first player's ships lie along every other row, the second's along every other column.
    fn ships(&self, owner: Player) -> Vec<Ship> {
        let cell = |along, line| match owner {
            Player::One => Cell::new(along, line),
            Player::Two => Cell::new(line, along),
        };
        let (mut along, mut line) = (1, 1);
        let place = |&length: &u8| {
            if along + length - 1 > self.rules.board.columns {
                (along, line) = (1, line + 2);
            }
            let ship = Ship::between(cell(along, line), cell(along + length - 1, line));
            along += length + 1;
            ship
        };
        self.rules.ships.as_slice().iter().map(place).collect()
    }

    fn fleet(&self, owner: Player) -> String {
        let ships = self.ships(owner).into_iter();
        Vec::from_iter(ships.map(|ship| terms::ship(&self.heading, &ship))).join(", ")
    }

    /// The decks of the ship that this player sinks, which every preset has, and the far corner, which is water.
    fn targets(&self, shooter: Player) -> [Cell; 3] {
        let water = Cell::new(self.rules.board.columns, self.rules.board.rows);
        let ships = self.ships(shooter.other());
        let prey = ships.iter().find_map(|own| own.cells().try_into().ok());
        let [first, last] = prey.unwrap_or([water; 2]);
        [first, last, water]
    }

    /// One player's calls, each with its last answer.
    fn calls(&self, shooter: Player) -> Vec<(String, Answer)> {
        let (language, column) = (self.language, self.rules.board.columns);
        let [first, last, water] = self
            .targets(shooter)
            .map(|own| terms::cell(&self.heading, own));
        let (slip, sinking) = match self.rules.sinking {
            Sinking::Announced => (Hit, Sunk),
            Sinking::Silent => (Miss, Hit),
        };
        let call = |aim: &str, answer, russian, english| {
            let (word, remark) = (
                terms::answer(answer, language),
                language.pick(russian, english),
            );
            (format!("{aim} {word}{remark}"), answer)
        };
        let corrected = format!("{last} {} →", terms::answer(slip, language));
        let counted = say!(
            language,
            "{water} (столбец {column})",
            "{water} (column {column})"
        );
        match shooter {
            Player::One => vec![
                call(&first, Hit, "", ""),
                call(&last, sinking, "", ""),
                call(&water, Miss, "", ""),
                call(&water, Repeat, " # клетку уже называли", " # called before"),
                call("?", Miss, " # клетка забыта", " # a forgotten cell"),
            ],
            Player::Two => vec![
                call(&first, Hit, "", ""),
                call(
                    &corrected,
                    sinking,
                    " # ответ сразу поправили",
                    " # corrected at once",
                ),
                call(
                    &counted,
                    Miss,
                    " # если буквы на листках разные",
                    " # if the sheets are lettered differently",
                ),
            ],
        }
    }

    fn log(&self) -> String {
        let mut calls = ByPlayer::from_fn(|shooter| VecDeque::from(self.calls(shooter)));
        let (mut shooter, mut lines) = (Player::One, Vec::new());
        let (mut shots, mut salvo_left) = (ByPlayer::<usize>::default(), self.salvo(0));
        while let Some((call, answer)) = calls[shooter].pop_front() {
            let number = lines.len() + 1;
            lines.push(format!("{number}. {}: {call}", self.names[shooter]));
            if answer != Repeat {
                shots[shooter] += 1;
                salvo_left = salvo_left.saturating_sub(1);
            }
            let next = self.rules.turns.after(shooter, answer);
            if next != shooter && salvo_left == 0 {
                // Each player's first two shots sink a ship.
                salvo_left = self.salvo(usize::from(shots[shooter] >= 2));
                shooter = next;
            }
        }
        lines.join("\n")
    }

    /// The least number of shots in a turn, for a player who has lost so many ships.
    fn salvo(&self, lost: usize) -> usize {
        match self.rules.salvo {
            Some(Salvo::Ships) => self.rules.ships().len() - lost,
            Some(Salvo::Shots(shots)) => shots.into(),
            None => 1,
        }
    }

    fn marks(&self) -> String {
        let [first, last, water] = self.targets(Player::One);
        let cells = [&[first, last][..], &[water], &[]].map(|own| own.iter().copied().collect());
        grid::of_shots(self.rules.board, Some(&self.heading), cells)
    }
}
