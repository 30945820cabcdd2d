//! Writes a generated game down as two people might: under their names, in their language, as a log or as messages.

use morboy::{Language, Player, Ruling};

use crate::support::games::{Answer, DEFAULT_HEADING, Game, Rules, Shot, ship_list};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    NumberedLog,
    Log,
    Dialogue,
    WhatsAppCopy,
    WhatsAppExport,
    TelegramDesktop,
    /// No time stamps, and a sender is named only when the sender changes.
    TelegramAndroid,
}

impl Layout {
    pub const LOGS: [Self; 2] = [Self::NumberedLog, Self::Log];
    pub const CHATS: [Self; 5] = [
        Self::Dialogue,
        Self::WhatsAppCopy,
        Self::WhatsAppExport,
        Self::TelegramDesktop,
        Self::TelegramAndroid,
    ];
}

/// A sender, as an index into the names, and the words sent.
pub type Message = (usize, String);

#[derive(Clone, Copy, Debug)]
pub struct Writer {
    pub names: [&'static str; 2],
    pub language: Language,
    pub layout: Layout,
}

impl Writer {
    pub fn pick<T>(&self, russian: T, english: T) -> T {
        match self.language {
            Language::Russian => russian,
            _ => english,
        }
    }

    fn heading(&self) -> &'static str {
        self.pick(DEFAULT_HEADING, "ABCDEFGHIJ")
    }

    fn answer(&self, answer: Answer) -> String {
        let english = format!("{answer:?}").to_lowercase();
        self.pick(answer.word().replace("потоплен", "убил"), english)
    }

    pub fn rules_line(&self, rules: Rules) -> String {
        let english = format!("Rules: {}", format!("{rules:?}").to_lowercase());
        self.pick(format!("Правила: {}", rules.word()), english)
    }

    pub fn fleet_line(&self, game: &Game, owner: usize) -> String {
        let ships = ship_list(&game.fleets[owner], self.heading());
        let key = self.pick("Флот", "Fleet");
        format!("{key} {}: {ships}", self.names[owner])
    }

    pub fn fleet_message(&self, game: &Game, owner: usize) -> Message {
        let ships = ship_list(&game.fleets[owner], self.heading()).to_lowercase();
        let mine = self.pick("мои корабли", "my ships");
        (owner, format!("{mine}: {}", ships.replace('–', "-")))
    }

    /// A line for each shot.
    pub fn log(&self, game: &Game) -> Vec<String> {
        let line = |(number, shot): (usize, &Shot)| {
            let (name, cell) = (self.names[shot.shooter], shot.cell.name(self.heading()));
            let line = format!("{name}: {cell} {}", self.answer(shot.answer));
            match self.layout {
                Layout::NumberedLog => format!("{number}. {line}"),
                _ => line,
            }
        };
        (1..).zip(&game.shots).map(line).collect()
    }

    /// A call and its answer for each shot.
    pub fn messages(&self, game: &Game) -> Vec<Message> {
        let exchange = |shot: &Shot| {
            [
                (shot.shooter, shot.cell.name(self.heading()).to_lowercase()),
                (1 - shot.shooter, self.answer(shot.answer)),
            ]
        };
        game.shots.iter().flat_map(exchange).collect()
    }

    pub fn chat(&self, messages: &[Message]) -> String {
        let mut last_sender = None;
        let written = messages.iter().enumerate().map(|(at, (sender, words))| {
            let (name, minutes) = (self.names[*sender], 9 * 60 + at / 4);
            let date = format!("{:02}.12.2026", 1 + minutes / (24 * 60));
            let time = format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60);
            let goes_on = last_sender.replace(sender) == Some(sender);
            match self.layout {
                Layout::WhatsAppCopy => format!("[{date}, {time}] {name}: {words}\n"),
                Layout::WhatsAppExport => format!("{date}, {time} - {name}: {words}\n"),
                Layout::TelegramDesktop => format!("{name}, [{date} {time}]\n{words}\n\n"),
                Layout::TelegramAndroid if goes_on => format!("{words}\n\n"),
                Layout::TelegramAndroid => format!("{name}:\n{words}\n\n"),
                _ => format!("{name}: {words}\n"),
            }
        });
        written.collect()
    }

    /// Whether the ruling has this game's every call and ship, each under the right name.
    pub fn is_read_as(&self, ruling: &Ruling, game: &Game) -> bool {
        let seat = |player: Player| {
            let name = ruling.players()[usize::from(player == Player::Two)];
            self.names.iter().position(|&own| own == name)
        };
        let shots = game.shots.iter().map(|shot| {
            let cell = morboy::Cell::new(shot.cell.column, shot.cell.row);
            (Some(shot.shooter), Some(cell))
        });
        let has_own_fleet = |owner: Player| {
            let ships = ruling.fleet(owner).map_or(Vec::new(), |fleet| fleet.ships);
            let read = ships.iter().flat_map(|ship| ship.cells());
            seat(owner).is_some_and(|seat| {
                let decks = game.fleets[seat].iter().flatten();
                read.copied()
                    .eq(decks.map(|deck| morboy::Cell::new(deck.column, deck.row)))
            })
        };
        let calls = ruling.calls();
        shots.eq(calls.map(|call| (call.shooter.and_then(seat), call.cell)))
            && Player::BOTH.into_iter().all(has_own_fleet)
    }
}

pub fn simple_names(language: Language) -> [&'static str; 2] {
    match language {
        Language::Russian => crate::support::games::NAMES,
        _ => ["Ann", "Bob"],
    }
}
