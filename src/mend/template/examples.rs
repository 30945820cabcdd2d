//! An example of every kind of line. Taken together they are a legal game.

use super::Template;
use crate::Language;
use crate::game::{
    Answer, ByPlayer, Cell, CellSet, Heading, Player, Rule, Rules, Salvo, Ship, Sinking,
};
use crate::language::say;
use crate::mend::canonical::{grid, keyed, log};
use crate::record::{Aim, Key, WrittenCell};
use crate::render::wording::terms;

/// Not `#`, which in the rows of a grid is a deck.
pub(super) const MARK: &str = "// ";

pub(super) fn sections(template: &Template) -> Vec<Vec<String>> {
    let language = template.language;
    let stand_ins = language
        .pick(["Лена", "Миша"], ["Ann", "Bob"])
        .map(str::to_owned);
    let usual = template.rules.preset.rules();
    let examples = Examples {
        template,
        names: template.names.clone().unwrap_or(ByPlayer(stand_ins)),
        rules: Rules {
            board: usual.board,
            ships: usual.ships,
            ..template.rules
        },
        heading: template.heading(),
        language,
    };
    vec![
        examples.opening(),
        examples.details(),
        examples.fleets(),
        examples.log(),
        examples.ending(),
    ]
}

struct Examples<'a> {
    template: &'a Template,
    names: ByPlayer<String>,
    rules: Rules,
    heading: Heading,
    language: Language,
}

fn example(line: impl AsRef<str>) -> String {
    format!("{MARK}{}", line.as_ref())
}

impl Examples<'_> {
    fn hint(&self, russian: &str, english: &str) -> String {
        self.template.hint(russian, english)
    }

    fn keyed(&self, key: Key, value: &str) -> String {
        example(keyed(key, value, self.language))
    }

    fn opening(&self) -> Vec<String> {
        let language = self.language;
        let players = keyed(Key::Players, &self.names.0.join(", "), language);
        let mut lines = vec![
            self.template.title(),
            self.hint(
                "Строки с // — примеры. Сотрите // в нужных и впишите своё.",
                "Lines with // are examples. Erase the // from those you need, and write your own.",
            ),
            match self.template.names {
                Some(_) => players,
                None => example(players),
            },
        ];
        lines.extend(self.template.rule_lines());
        lines.push(self.keyed(Key::First, &self.names[Player::One]));
        lines
    }

    fn details(&self) -> Vec<String> {
        let (rules, language) = (&self.rules, self.language);
        let free = |key, russian, english| self.keyed(key, language.pick(russian, english));
        let mut lines = vec![
            self.hint("По желанию.", "If you wish."),
            free(Key::Date, "24.12.2026", "2026-12-24"),
            free(Key::Place, "школьная библиотека", "the school library"),
            free(Key::Event, "Зимний кубок", "Winter Cup"),
            free(Key::Round, "1", "1"),
            free(Key::Referee, "Ольга Петровна", "Mrs Green"),
            free(Key::Note, "любой текст", "any text"),
            self.hint(
                "Только если вы договорились иначе.",
                "Only if you have agreed on something else.",
            ),
        ];
        let others = [&rules.lines()[..], &[Rule::Columns(self.heading.clone())]].concat();
        let stated: Vec<Key> = self
            .template
            .rules
            .changes()
            .map(|rule| Key::of(&rule))
            .collect();
        let others = others
            .iter()
            .filter(|rule| !stated.contains(&Key::of(rule)));
        lines.extend(others.map(|rule| example(terms::rule_line(rule, language))));
        lines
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

    /// The decks of the ship that this player sinks: every preset has one of two decks.
    fn prey(&self, shooter: Player) -> Vec<Cell> {
        let ships = self.ships(shooter.other());
        let ship = ships.iter().find(|ship| ship.len() == 2);
        ship.map(|ship| ship.cells().to_vec()).unwrap_or_default()
    }

    /// The far corner, which both fleets leave empty.
    fn water(&self) -> Cell {
        Cell::new(self.rules.board.columns, self.rules.board.rows)
    }

    fn fleets(&self) -> Vec<String> {
        let key = terms::key(Key::Fleet, self.language);
        let fleet = |owner| {
            let ships = self.ships(owner);
            let ships = ships.iter().map(|ship| terms::ship(&self.heading, ship));
            let list = ships.collect::<Vec<_>>().join(", ");
            example(format!("{key} {}: {list}", self.names[owner]))
        };
        let hint = self.hint(
            "Корабли через запятую: первая и последняя клетки каждого.",
            "The ships, parted by commas: the first and the last cell of each.",
        );
        vec![hint, fleet(Player::One), fleet(Player::Two)]
    }

    /// One player's calls, with their answers and a word on any that is unusual.
    fn calls(&self, shooter: Player) -> Vec<(Aim, &'static [Answer], String)> {
        use Answer::{Hit, Miss, Repeat, Sunk};
        let written = |cell: Cell| {
            let letter = self.heading.letter(cell.column);
            letter.map(|letter| WrittenCell::new(letter, cell.row))
        };
        let at = |cell| written(cell).map_or(Aim::Physical(cell, None), Aim::Cell);
        let (prey, water, language) = (self.prey(shooter), self.water(), self.language);
        let [first, last] = [prey.first(), prey.last()].map(|deck| at(*deck.unwrap_or(&water)));
        let (sinking, corrected): (&[Answer], &[Answer]) = match self.rules.sinking {
            Sinking::Announced => (&[Sunk], &[Hit, Sunk]),
            Sinking::Silent => (&[Hit], &[Miss, Hit]),
        };
        match shooter {
            Player::One => vec![
                (first, &[Hit], String::new()),
                (last, sinking, String::new()),
                (at(water), &[Miss], String::new()),
                (
                    at(water),
                    &[Repeat],
                    say!(language, " # клетку уже называли", " # called before"),
                ),
                (
                    Aim::Forgotten,
                    &[Miss],
                    say!(language, " # клетка забыта", " # a forgotten cell"),
                ),
            ],
            Player::Two => vec![
                (first, &[Hit], String::new()),
                (
                    last,
                    corrected,
                    say!(language, " # ответ сразу поправили", " # corrected at once"),
                ),
                (
                    Aim::Physical(water, written(water)),
                    &[Miss],
                    say!(
                        language,
                        " # если буквы на листках разные",
                        " # if the sheets are lettered differently"
                    ),
                ),
            ],
        }
    }

    fn log(&self) -> Vec<String> {
        let mut lines = vec![self.hint(
            "Выстрелы по порядку: кто стреляет, клетка, ответ соперника.",
            "The shots in order: who fires, the cell, the other player's answer.",
        )];
        let mut calls = ByPlayer::from_fn(|shooter| self.calls(shooter).into_iter());
        let (mut shooter, mut number) = (Player::One, 0);
        let mut shots = ByPlayer::<usize>::default();
        let mut salvo_left = self.salvo(0);
        while let Some((aim, answers @ [.., last], remark)) = calls[shooter].next() {
            number += 1;
            let name = Some(self.names[shooter].as_str());
            let shot = log::shot(Some(number), name, aim, answers, self.language);
            lines.push(example(shot + &remark));
            if *last != Answer::Repeat {
                shots[shooter] += 1;
                salvo_left = salvo_left.saturating_sub(1);
            }
            let next = self.rules.turns.after(shooter, *last);
            if next != shooter && salvo_left == 0 {
                // Each player's first two shots sink a ship.
                salvo_left = self.salvo(usize::from(shots[shooter] >= 2));
                shooter = next;
            }
        }
        lines
    }

    /// The least number of shots in a turn, for a player who has lost so many ships.
    fn salvo(&self, lost: usize) -> usize {
        match self.rules.salvo {
            Some(Salvo::Ships) => self.rules.ships().len() - lost,
            Some(Salvo::Shots(shots)) => shots.into(),
            None => 1,
        }
    }

    fn ending(&self) -> Vec<String> {
        let [winner, loser] = &self.names.0;
        let crosses: CellSet = self.prey(Player::One).into_iter().collect();
        let dots = CellSet::from_iter([self.water()]);
        let rows = grid::of_shots(self.rules.board, Some(&self.heading), crosses, dots);
        let key = terms::key(Key::Shots, self.language);
        let mut lines = vec![
            self.hint(
                "Листок с отметками, если он сохранился: × попадание, • промах.",
                "A player's sheet of marks, if it was kept: × is a hit, • a miss.",
            ),
            example(format!("{key} {winner}:")),
        ];
        lines.extend(rows.lines().map(example));
        lines.extend([
            String::new(),
            self.hint("Чем кончилась партия.", "How the game ended."),
            self.keyed(Key::Resigns, loser),
            self.keyed(Key::Winner, winner),
        ]);
        lines
    }
}
