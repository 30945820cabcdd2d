//! A draft as a plain record.

use super::draft::{Draft, EditError};
use crate::Options;
use crate::game::{Cell, Player, Ship};
use crate::language::say;
use crate::mend::canonical::{fleet, grid, header, keyed, log};
use crate::mend::games;
use crate::record::{Aim, Key, WrittenCell};
use crate::render::board::Mark;
use crate::render::page::lettering;
use crate::render::wording::terms;

impl Draft {
    /// The record. It is read back before it is given.
    ///
    /// # Errors
    ///
    /// If it would be read as anything else, as a record past a limit would.
    pub fn text(&self) -> Result<String, EditError> {
        let text = self.write();
        match Self::read(&text).as_ref() == Some(self) {
            true => Ok(text),
            false => Err(EditError(say!(
                self.language,
                "Такое изменение не записать без потерь. Запись осталась прежней.",
                "This change cannot be written without a loss. The record is as it was."
            ))),
        }
    }

    /// None unless the text is one game.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut cases = games::cases(text, &Options::new());
        let case = cases.next()?.ok()?;
        cases.next().is_none().then(|| Self::of(&case))
    }

    pub(super) fn write(&self) -> String {
        let each = |lines: &dyn Fn(Player) -> Vec<String>| Player::BOTH.map(lines).concat();
        let result = |&(key, player): &(Key, Option<Player>)| {
            let draw = self.language.pick("ничья", "draw");
            self.keyed(key, player.map_or(draw, |own| &self.sides[own].name))
        };
        let sections = [
            self.header(),
            each(&|player| self.seals(player, false)),
            each(&|player| self.fleet(player)),
            Vec::from_iter(self.shots(Player::One)),
            Vec::from_iter(self.shots(Player::Two)),
            (1..=self.calls.len())
                .flat_map(|n| self.logged(n))
                .collect(),
            each(&|player| self.seals(player, true)),
            self.results.iter().map(result).collect(),
        ];
        let sections = sections.iter().filter(|lines| !lines.is_empty());
        Vec::from_iter(sections.map(|lines| lines.join("\n") + "\n")).join("\n")
    }

    pub(super) fn keyed(&self, key: Key, value: &str) -> String {
        keyed(key, value, self.language)
    }

    /// `Флот Лена: …`
    fn owned(&self, key: Key, owner: Player, value: &str) -> String {
        let (key, name) = (terms::key(key, self.language), &self.sides[owner].name);
        format!("{key} {name}: {value}").trim_end().to_owned()
    }

    fn header(&self) -> Vec<String> {
        let (language, [one, two]) = (self.language, &self.sides.0);
        let parting = match one.name.contains(',') || two.name.contains(',') {
            true => "; ",
            false => ", ",
        };
        let mut lines = vec![
            header::plain_title(language).to_owned(),
            self.keyed(Key::Players, &[&*one.name, &two.name].join(parting)),
        ];
        lines.extend(self.headers.iter().map(|(_, line)| line.clone()));
        lines.push(terms::preset_line(self.rules.preset, language));
        lines.extend((self.rules.changes()).map(|rule| terms::rule_line(&rule, language)));
        if one.letters != two.letters {
            let letters = |own| self.owned(Key::Columns, own, &self.sides[own].letters.to_string());
            lines.extend(Player::BOTH.map(letters));
        } else if one.letters != lettering::usual(None, &self.rules, language) {
            lines.push(self.keyed(Key::Columns, &one.letters.to_string()));
        }
        lines.extend((self.first).map(|own| self.keyed(Key::First, &self.sides[own].name)));
        lines.extend(self.comments_after(0));
        lines
    }

    fn comments_after(&self, calls: usize) -> impl Iterator<Item = String> {
        let own = self.comments.iter().filter(move |own| own.0 == calls);
        own.map(|(_, comment)| comment.clone())
    }

    fn seals(&self, owner: Player, are_late: bool) -> Vec<String> {
        let seals = self.sides[owner].seals[usize::from(are_late)].iter();
        Vec::from_iter(seals.map(|seal| self.owned(Key::Seal, owner, &seal.to_string())))
    }

    /// The ships are a list and their marks stand apart, since a grid does not show where touching ships part.
    fn fleet(&self, owner: Player) -> Vec<String> {
        let (side, mut lines) = (&self.sides[owner], Vec::new());
        let ship = |ship: &Ship| {
            let name = terms::ship(&side.letters, ship);
            let mut decks = side.ships.iter().flat_map(Ship::cells);
            match *ship.cells() {
                // Loose cells that share a side would be read as one ship.
                [deck] if decks.any(|other| other.shares_side_with(deck)) => {
                    format!("{name}–{name}")
                }
                _ => name,
            }
        };
        if !side.ships.is_empty() {
            let ships = Vec::from_iter(side.ships.iter().map(ship));
            lines.push(self.owned(Key::Fleet, owner, &ships.join(", ")));
        }
        let marked = |mark| side.on_fleet.iter().filter(move |own| *own.1 == mark);
        let marks =
            [Mark::Hit, Mark::Miss, Mark::Doubt].map(|own| marked(own).map(|own| *own.0).collect());
        lines.extend(fleet::marks_on(
            &side.name,
            &side.letters,
            marks,
            self.language,
        ));
        let keys = side.keys.iter();
        lines.extend(keys.map(|key| self.owned(Key::Unsealing, owner, &key.to_string())));
        lines
    }

    fn shots(&self, shooter: Player) -> Option<String> {
        let side = &self.sides[shooter];
        let sign = |cell| match side.shots.get(&cell) {
            Some(Mark::Hit) => '×',
            Some(Mark::Miss) => '•',
            Some(Mark::Doubt) => '?',
            None => '_',
        };
        let rows = grid::draw(self.rules.board, Some(&side.letters), sign);
        let heading = self.owned(Key::Shots, shooter, "");
        (!side.shots.is_empty()).then(|| format!("{heading}\n{rows}"))
    }

    fn logged(&self, number: usize) -> impl Iterator<Item = String> {
        let call = &self.calls[number - 1];
        let aim = match call.aim {
            Aim::Physical(cell, _) => self.aim(call.shooter.unwrap_or(Player::One), cell),
            aim => aim,
        };
        let name = call.shooter.map(|own| self.sides[own].name.as_str());
        let mut line = log::shot(Some(number as u32), name, aim, &call.answers, self.language);
        if let Some(ship) = call.ship {
            line = format!("{line} {}", log::ship_name(ship, self.language));
        }
        [line].into_iter().chain(self.comments_after(number))
    }

    /// The shooter's letter, with the column's number if the other sheet has another there.
    fn aim(&self, shooter: Player, cell: Cell) -> Aim {
        let letter = |player: Player| self.sides[player].letters.letter(cell.column);
        match letter(shooter).map(|own| WrittenCell::new(own, cell.row)) {
            Some(written) if letter(shooter) == letter(shooter.other()) => Aim::Cell(written),
            written => Aim::Physical(cell, written),
        }
    }
}
