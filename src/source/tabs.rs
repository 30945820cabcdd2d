//! Makes one text of a workbook's tabs, or of files opened together, in which each game's end is plain.

use crate::game::Player;
use crate::record::words::{Label, label_kind};
use crate::record::{Limit, Name, Reading, Record, is_title, line_start, read};

pub(crate) struct Tab {
    pub(crate) name: String,
    pub(crate) text: String,
}

/// What a game has of each player only once, and whose it is if the text says.
#[derive(Default)]
struct Parts {
    fleets: Vec<Option<Name>>,
    shots: Vec<Option<Name>>,
}

/// Which page of Telegram's HTML export a file of this name is: `messages.html`, `messages2.html` and so on.
pub fn export_page(file_name: &str) -> Option<u32> {
    match file_name.strip_prefix("messages")?.strip_suffix(".html")? {
        "" => Some(1),
        number => number.parse().ok(),
    }
}

/// A tab begins a new game, under a title, if it brings what the game so far has already.
pub(crate) fn join(mut tabs: Vec<Tab>) -> String {
    if tabs.len() < 2 {
        return tabs.pop().map(|tab| tab.text).unwrap_or_default();
    }
    let (mut text, mut game) = (String::new(), Parts::default());
    for mut tab in tabs {
        // Of one that is too long for a game, the start will do.
        let most = tab.text.floor_char_boundary(Limit::LineBytes.most() / 4);
        let record = read(&tab.text[..most], Reading::default());
        let (parts, first) = (Parts::of(&record), record.numbers.first());
        if game.clashes_with(&parts, first.is_some_and(|own| own.number.value > 1)) {
            game = Parts::default();
            text += record.language.pick("Морской бой\n", "Battleship\n");
        }
        let play = first_play(&record).map_or(tab.text.len(), |at| line_start(&tab.text, at));
        head_side(&mut tab, &record, &parts, game.fleets.len());
        // A title over a later part of a game must not end it.
        let (head, rest) = tab.text.split_at(if game.is_empty() { 0 } else { play });
        for line in head.split_inclusive('\n') {
            text.extend([if is_title(line.trim()) { "// " } else { "" }, line]);
        }
        text += rest;
        if !text.ends_with("\n\n") {
            text += "\n\n";
        }
        game.fleets.extend(parts.fleets);
        game.shots.extend(parts.shots);
        game.shots.truncate(2);
    }
    text
}

fn first_play(record: &Record) -> Option<usize> {
    let fleets = record.fleets.0.iter().flatten().map(|own| own.span);
    let marks = record.marks.0.iter().flatten().map(|own| own.span);
    let calls = record.calls.iter().map(|own| own.aim.span);
    Some(fleets.chain(marks).chain(calls).min()?.start())
}

/// One player's side says so: their shots are a list of their own, and a sheet with no name takes the tab's.
fn head_side(tab: &mut Tab, record: &Record, parts: &Parts, fleets_before: usize) {
    let pick = |russian, english| record.language.pick(russian, english);
    if let ([Some(_)], Some(call)) = (parts.shots.as_slice(), record.calls.first())
        && let Some(shooter) = call.player().filter(|_| parts.fleets.len() < 2)
    {
        let heading = format!("{} {}:\n", pick("Выстрелы", "Shots"), record.names[shooter]);
        let at = line_start(&tab.text, call.aim.span.start());
        tab.text.insert_str(at, &heading);
    }
    if parts.fleets == [None] && parts.shots.iter().all(Option::is_none) {
        let is_name = label_kind(&tab.name) == Label::Name
            && tab.name.starts_with(char::is_uppercase)
            && !tab.name.contains(|c: char| c.is_ascii_digit());
        let stand_in = format!("{} {}", pick("Игрок", "Player"), fleets_before % 2 + 1);
        let name = if is_name { &tab.name } else { &stand_in };
        let at = line_start(&tab.text, first_play(record).unwrap_or(0));
        tab.text
            .insert_str(at, &format!("{}: {name}\n", pick("Имя", "Name")));
    }
}

impl Parts {
    fn of(record: &Record) -> Self {
        let name = |player: Player| {
            let name = Name::new(&record.names[player]);
            (record.is_named[player] && !name.is_pronoun()).then_some(name)
        };
        let shoots = |&player: &Player| {
            let mut shooters = record.calls.iter().map(|call| call.player());
            record.marks[player].is_some()
                || shooters.any(|own| own.is_none_or(|own| own == player))
        };
        let has_fleet = |&player: &Player| record.fleets[player].is_some();
        Self {
            fleets: Player::BOTH
                .into_iter()
                .filter(has_fleet)
                .map(name)
                .collect(),
            shots: Player::BOTH.into_iter().filter(shoots).map(name).collect(),
        }
    }

    fn is_empty(&self) -> bool {
        self.fleets.is_empty() && self.shots.is_empty()
    }

    fn names(&self) -> impl Iterator<Item = &Name> {
        self.fleets.iter().chain(&self.shots).flatten()
    }

    /// A log that `goes_on` is numbered on from the last.
    fn clashes_with(&self, next: &Self, goes_on: bool) -> bool {
        let repeats = |own: &[Option<Name>], next: &[Option<Name>]| {
            own.len() + next.len() > 2
                || next.iter().any(|name| name.is_some() && own.contains(name))
        };
        let mut players: Vec<&Name> = Vec::new();
        for name in self.names().chain(next.names()) {
            players.extend(
                players
                    .iter()
                    .all(|own| own.fit(name).is_none())
                    .then_some(name),
            );
        }
        repeats(&self.fleets, &next.fleets)
            || !goes_on && repeats(&self.shots, &next.shots)
            || players.len() > 2
    }
}
