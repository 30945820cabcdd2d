//! A record to fill in. Its examples, taken together, are a legal game.

use super::canonical::header::plain_title;
use super::canonical::{grid, keyed, log};
use crate::game::{Alphabet, Answer, ByPlayer, Cell, CellSet, Heading, Player, Rules, Ship};
use crate::language::say;
use crate::record::{Aim, Key, WrittenCell};
use crate::render::wording::terms;
use crate::{Language, Options, Preset, Severity};

/// Not `#`, which in the rows of a grid is a deck.
const EXAMPLE: &str = "// ";

/// None if the names would not be read back as these two players.
pub(crate) fn template(
    names: Option<ByPlayer<String>>,
    preset: Preset,
    language: Language,
) -> Option<String> {
    let rules = preset.rules();
    let alphabet = language.pick(Alphabet::Cyrillic, Alphabet::Latin);
    let examples = language.pick(["Лена", "Миша"], ["Ann", "Bob"]);
    let template = Template {
        has_names: names.is_some(),
        names: names.unwrap_or(ByPlayer(examples.map(str::to_owned))),
        heading: Heading::standard(alphabet, rules.board.columns),
        rules,
        language,
    };
    let sections = [
        template.opening(),
        template.details(),
        template.fleets(),
        template.log(),
        template.ending(),
    ];
    let text = sections.map(|lines| lines.join("\n") + "\n").join("\n");
    template.reads_back(&text).then_some(text)
}

struct Template {
    has_names: bool,
    names: ByPlayer<String>,
    rules: Rules,
    heading: Heading,
    language: Language,
}

fn example(line: impl AsRef<str>) -> String {
    format!("{EXAMPLE}{}", line.as_ref())
}

impl Template {
    fn hint(&self, russian: &str, english: &str) -> String {
        format!("# {}", self.language.pick(russian, english))
    }

    fn keyed(&self, key: Key, value: &str) -> String {
        example(keyed(key, value, self.language))
    }

    fn opening(&self) -> Vec<String> {
        let language = self.language;
        let players = keyed(Key::Players, &self.names.0.join(", "), language);
        let preset = terms::preset(self.rules.preset, language);
        vec![
            plain_title(language).to_owned(),
            self.hint(
                "Строки с // — примеры. Сотрите // в нужных и впишите своё.",
                "Lines with // are examples. Erase the // from those you need, and write your own.",
            ),
            if self.has_names {
                players
            } else {
                example(players)
            },
            keyed(Key::Rules, preset, language),
            self.keyed(Key::First, &self.names[Player::One]),
        ]
    }

    fn details(&self) -> Vec<String> {
        let (rules, language) = (&self.rules, self.language);
        let free = |key, russian, english| self.keyed(key, language.pick(russian, english));
        vec![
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
            self.keyed(Key::Board, &terms::size(rules.board)),
            self.keyed(Key::Ships, &terms::lengths(&rules.ships)),
            self.keyed(Key::Touching, terms::touching(rules.touching, language)),
            self.keyed(Key::Turns, terms::turns(rules.turns, language)),
            self.keyed(Key::Columns, &self.heading.to_string()),
        ]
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
        match shooter {
            Player::One => vec![
                (first, &[Hit], String::new()),
                (last, &[Sunk], String::new()),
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
                    &[Hit, Sunk],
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
        while let Some((aim, answers @ [.., last], remark)) = calls[shooter].next() {
            number += 1;
            let name = Some(self.names[shooter].as_str());
            let shot = log::shot(number, name, aim, answers, self.language);
            lines.push(example(shot + &remark));
            shooter = self.rules.turns.after(shooter, *last);
        }
        lines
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

    /// Names such as «А1» or «мимо» are read as something else.
    fn reads_back(&self, text: &str) -> bool {
        let filled_in = text.replace(&format!("\n{EXAMPLE}"), "\n");
        let rulings = Options::new().check(&filled_in).unwrap_or_default();
        matches!(rulings.as_slice(), [ruling] if ruling.players() == self.names.0
        && ruling.winner() == Some(&self.names[Player::One])
        && ruling.findings().iter().all(|finding| {
            finding.severity() < Severity::Error && finding.code() != "missing-fleet"
        }))
    }
}
