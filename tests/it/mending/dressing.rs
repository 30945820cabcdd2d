//! One game written in a random mix of the ways in which people write.

use fastrand::Rng;

use super::faults::{Story, Told};
use crate::support::games::{Answer, DEFAULT_HEADING, NAMES, Rules, ship_list};

const GENITIVES: [&str; 2] = ["Лены", "Миши"];
const SMALL_TALK: [&str; 3] = ["погоди, чайник вскипел", "мимо шёл кот", "убил бы за чай"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Log,
    Turns,
    Table,
    Narrated,
    Dialogue,
    Telegram,
    WhatsApp,
}

impl Form {
    pub const ALL: [Self; 7] = [
        Self::Log,
        Self::Turns,
        Self::Table,
        Self::Narrated,
        Self::Dialogue,
        Self::Telegram,
        Self::WhatsApp,
    ];
}

pub struct Dressed {
    pub text: String,
    /// Comments and prose that a fair copy must still hold.
    pub asides: Vec<String>,
}

pub fn dress(story: &Story, form: Form, rng: &mut Rng) -> Dressed {
    let mut tailor = Tailor {
        story,
        rng,
        lines: Vec::new(),
        asides: Vec::new(),
    };
    tailor.header();
    let is_chat = matches!(form, Form::Dialogue | Form::Telegram | Form::WhatsApp);
    let fleets_first = is_chat || tailor.rng.bool();
    if fleets_first {
        tailor.fleets();
    }
    match form {
        Form::Log => tailor.log(),
        Form::Turns => tailor.turns(),
        Form::Table => tailor.table(),
        Form::Narrated => tailor.narrated(),
        _ => tailor.chat(form),
    }
    if !fleets_first {
        tailor.fleets();
    }
    tailor.result();
    let end = tailor.one_of(&["\n", "\n", "\r\n", "\r"]);
    Dressed {
        text: tailor.lines.join(end) + tailor.one_of(&[end, ""]),
        asides: tailor.asides,
    }
}

struct Tailor<'a> {
    story: &'a Story,
    rng: &'a mut Rng,
    lines: Vec<String>,
    asides: Vec<String>,
}

impl Tailor<'_> {
    fn one_of<'s>(&mut self, options: &[&'s str]) -> &'s str {
        options[self.rng.usize(..options.len())]
    }

    fn aside(&mut self, text: &str) -> String {
        self.asides.push(text.to_owned());
        text.to_owned()
    }

    /// A line, now and then with a comment beside it or under it.
    fn put(&mut self, line: String) {
        let remark = format!("пометка {} про А1 мимо", self.asides.len());
        let marker = self.one_of(&["#", "//"]);
        match self.rng.u8(..16) {
            0 => {
                let line = format!("{line} {marker} {}", self.aside(&remark));
                self.lines.push(line)
            }
            1 => {
                let comment = format!("{marker} {}", self.aside(&remark));
                self.lines.extend([line, comment])
            }
            2 => self.lines.extend([line, String::new()]),
            _ => self.lines.push(line),
        }
    }

    fn header(&mut self) {
        let title = self.one_of(&["Морской бой", "## Морской бой", "Партия 3", "\u{feff}", ""]);
        self.lines.push(title.to_owned());
        if self.rng.bool() {
            let prose = self.aside("Сидели на веранде, шёл дождь");
            self.put(prose);
        }
        if self.rng.bool() {
            let date = format!("Дата: {}", self.aside("5 января"));
            self.put(date);
        }
        let key = self.one_of(&["Правила: ", "**Правила:** ", "правила — "]);
        self.put(format!("{key}{}", self.story.game.rules.word()));
        let first = self.one_of(&["Начинает: Лена", "Первой ходит Лена", "начинает лена"]);
        self.put(first.to_owned());
    }

    fn fleets(&mut self) {
        let game = &self.story.game;
        for (owner, fleet) in game.fleets.iter().enumerate() {
            let (name, whose) = (NAMES[owner], GENITIVES[owner]);
            let list = ship_list(fleet, DEFAULT_HEADING);
            // Drawn ships that touch may not be told apart, and that is another ruling.
            match self
                .rng
                .u8(..if game.rules == Rules::Hasbro { 5 } else { 6 })
            {
                0 => self.put(format!("Флот {name}: {list}")),
                1 => self.put(format!("- Корабли {whose}: {}", list.to_lowercase())),
                2 => self.put(format!("У {whose} {}", list.replace('–', "-"))),
                3 => self.put(format!("{name}: {}", list.replace(',', ";"))),
                4 => {
                    self.put(format!("Флот {whose}:"));
                    self.lines
                        .extend(list.split(", ").map(|it| format!("- {it}")));
                }
                _ => self.grid(owner),
            }
        }
    }

    fn grid(&mut self, owner: usize) {
        let game = &self.story.game;
        let side = usize::from(game.rules.side());
        let (deck, water) = (self.one_of(&["■", "X", "#"]), self.one_of(&[".", "·", "~"]));
        let is_labelled = self.rng.bool();
        self.lines.push(format!("Флот {}:", GENITIVES[owner]));
        if is_labelled {
            let letters = DEFAULT_HEADING.chars().take(side).flat_map(|c| [' ', c]);
            self.lines.push("  ".chars().chain(letters).collect());
        }
        for (number, row) in (1..).zip(game.rules.cells().chunks(side)) {
            let is_deck = |cell| game.fleets[owner].iter().any(|ship| ship.contains(cell));
            let signs = row.iter().map(|it| if is_deck(it) { deck } else { water });
            let signs = signs.collect::<Vec<_>>().join(" ");
            self.lines.push(match is_labelled {
                true => format!("{number:2} {signs}"),
                false => signs,
            });
        }
    }

    fn cell(&mut self, shot: &Told) -> String {
        match (&shot.cell, self.rng.u8(..4)) {
            (None, _) => "?".to_owned(),
            (Some(cell), 0) => cell.to_lowercase(),
            (Some(cell), 1) => format!("{}-{}", &cell[..2], &cell[2..]),
            (Some(cell), _) => cell.clone(),
        }
    }

    fn answer(&mut self, shot: &Told) -> String {
        let word = self.one_of(match shot.answer {
            Answer::Miss => &["мимо", "промах", "Мимо!", "не попал", "вода"],
            Answer::Hit => &["ранил", "ранен", "попала", "РАНИЛ"],
            Answer::Sunk => &["потоплен", "убил", "убит((", "утопила"],
        });
        match shot.at_first {
            Some(first) => format!("{} {} {word}", first.word(), self.one_of(&["→", "->"])),
            None => word.to_owned(),
        }
    }

    fn shot(&mut self, shot: &Told) -> String {
        format!("{} {}", self.cell(shot), self.answer(shot))
    }

    fn log(&mut self) {
        let number_end = self.one_of(&[". ", ") ", " - ", " "]);
        let (is_numbered, name_end) = (self.rng.bool(), self.one_of(&[": ", " — ", " "]));
        let section = self.one_of(&["Ход партии:", ""]);
        self.lines.push(section.to_owned());
        for (number, shot) in (1..).zip(&self.story.shots) {
            let line = format!("{}{name_end}{}", NAMES[shot.shooter], self.shot(shot));
            self.put(match is_numbered {
                true => format!("{number}{number_end}{line}"),
                false => line,
            });
        }
    }

    fn turns(&mut self) {
        let numbering = self.rng.u8(..3);
        let mut shots = 1;
        for (line, turn) in (1..).zip(self.story.shots.chunk_by(|a, b| a.shooter == b.shooter)) {
            let number = match numbering {
                0 => format!("{line}. "),
                1 => format!("{shots}. "),
                _ => String::new(),
            };
            shots += turn.len();
            let calls: Vec<String> = turn.iter().map(|shot| self.shot(shot)).collect();
            let name = NAMES[turn[0].shooter];
            self.put(format!("{number}{name}: {}", calls.join(", ")));
        }
    }

    fn table(&mut self) {
        let border = self.one_of(&["\t", ";", ",", " | "]);
        if self.rng.bool() {
            self.lines
                .push(["№", "Игрок", "Клетка", "Ответ"].join(border));
        }
        for (number, shot) in (1..).zip(&self.story.shots) {
            let (name, cell) = (NAMES[shot.shooter].to_owned(), self.cell(shot));
            let row = [format!("{number}"), name, cell, self.answer(shot)];
            self.lines.push(row.join(border));
        }
    }

    fn narrated(&mut self) {
        for (number, shot) in (1..).zip(&self.story.shots) {
            let (name, cell, answer) = (NAMES[shot.shooter], self.cell(shot), self.answer(shot));
            let line = match self.rng.u8(..3) {
                0 => format!("{name}: {cell}. Ответ: «{answer}»."),
                1 => format!("{name} стреляет в {cell} — {answer}."),
                _ => {
                    let story = self.aside("За окном темнеет");
                    format!("{name}: {cell}, «{answer}». {story}.")
                }
            };
            self.put(format!("{number}. {line}"));
        }
    }

    fn chat(&mut self, form: Form) {
        let mut messages: Vec<(usize, String)> = Vec::new();
        for shot in &self.story.shots {
            // Nobody forgets a cell while calling it, so the shooter tells of that shot afterwards.
            if shot.cell.is_none() {
                messages.push((shot.shooter, self.shot(shot)));
                continue;
            }
            let (cell, joins) = (self.cell(shot), self.rng.bool());
            match messages.last_mut() {
                Some((last, text)) if *last == shot.shooter && joins => {
                    *text += &format!(". {cell}")
                }
                _ => messages.push((shot.shooter, cell)),
            }
            if self.rng.u8(..12) == 0 {
                let talk = self.one_of(&SMALL_TALK);
                messages.push((self.rng.usize(..2), self.aside(talk)));
            }
            messages.push((1 - shot.shooter, self.answer(shot)));
        }
        let is_iphone = self.rng.bool();
        for (at, (speaker, text)) in messages.into_iter().enumerate() {
            let (name, time) = (NAMES[speaker], format!("{}:{:02}", 18 + at / 60, at % 60));
            match form {
                Form::Telegram => {
                    let stamp = format!("{name}, [24.12.2026 {time}]");
                    self.lines.extend([stamp, text, String::new()])
                }
                Form::WhatsApp if is_iphone => {
                    self.put(format!("[24.12.2026, {time}:07] {name}: {text}"))
                }
                Form::WhatsApp => self.put(format!("24.12.2026, {time} - {name}: {text}")),
                _ => self.put(format!("{name}: {text}")),
            }
        }
    }

    fn result(&mut self) {
        if let Some(winner) = self.story.winner {
            let lead = self.one_of(&["Победитель: ", "Итог: выигрывает ", "Побеждает "]);
            self.lines.push(String::new());
            self.put(format!("{lead}{}", NAMES[winner]));
        }
    }
}
