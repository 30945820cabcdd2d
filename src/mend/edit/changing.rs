//! What can be changed in a draft.

use std::cmp::Reverse;

use super::draft::{Call, Draft, EditError, Side};
use crate::Language;
use crate::game::{Answer, ByPlayer, Cell, Heading, Player, Preset, Rules, Seal, SealKey, Ship};
use crate::language::say;
use crate::record::{Aim, Key};
use crate::render::board::Mark;
use crate::render::escape::escape;
use crate::render::page::lettering;
use crate::render::wording::terms;

/// One of the two grids of a player's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    /// Their own field, with the opponent's shots.
    Fleet,
    /// Their shots at the opponent.
    Shots,
}

/// One change to a [`Draft`]. `None`, or no ships, removes what was there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Renames the players.
    Names([String; 2]),
    /// Sets the rules. They are refused if anything entered would fall off the board.
    Rules(Rules),
    /// Letters each player's columns. All that was entered stays in its squares.
    Letters([String; 2]),
    /// Says who shoots first.
    First(Player),
    /// Sets the `Date` line.
    Date(Option<String>),
    /// Sets the `Unchecked` line, under which nobody is charged.
    Unchecked(Option<String>),
    /// Replaces a player's ships, legal or not. Each is given by its decks.
    Fleet(Player, Vec<Vec<Cell>>),
    /// Marks a cell of a player's sheet, rightly or not.
    Mark(Player, Grid, Cell, Option<Mark>),
    /// Adds a call by this player, with its answer.
    Call(Player, Cell, Answer),
    /// Removes the call with this index.
    Strike(usize),
    /// Removes the result if one is written, and else the last call.
    TakeBack,
    /// Says who resigns.
    Resigns(Player),
    /// Sets the seal that a player gave before play, as 32 hex digits.
    Seal(Player, Option<String>),
    /// Sets the key to a player's seal, likewise.
    Key(Player, Option<String>),
}

impl Draft {
    /// A classic game between these players, with its keys in this language.
    ///
    /// # Errors
    ///
    /// If a record could not tell the names apart, or from its other words.
    pub fn new(names: [&str; 2], language: Language) -> Result<Self, EditError> {
        let mut draft = Self::blank(Preset::Classic.rules(), language);
        draft.rename(names)?;
        Ok(draft)
    }

    pub(super) fn blank(rules: Rules, language: Language) -> Self {
        let letters = lettering::usual(None, &rules, language);
        Self {
            language,
            headers: Vec::new(),
            rules,
            first: None,
            sides: ByPlayer::from_fn(|_| Side::blank(String::new(), letters.clone())),
            calls: Vec::new(),
            comments: Vec::new(),
            results: Vec::new(),
        }
    }

    /// Makes one change, and no other.
    ///
    /// # Errors
    ///
    /// If it would lose something, or a name, a letter, a cell or a seal will not do.
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        match edit {
            Edit::Names([one, two]) => self.rename([&one, &two])?,
            Edit::Rules(rules) => self.set_rules(rules)?,
            Edit::Letters(letters) => {
                let read = |own: String| lettering::read(&own, &self.rules, self.language);
                let [one, two] = letters.map(|own| read(own).map_err(EditError));
                self.set_letters([one?, two?])?;
            }
            Edit::First(player) => self.first = Some(player),
            Edit::Date(date) => self.set_header(Key::Date, date.as_deref()),
            Edit::Unchecked(note) => self.set_header(Key::Unchecked, note.as_deref()),
            Edit::Fleet(owner, ships) => {
                self.check_fit(ships.iter().flatten().copied(), &self.rules)?;
                let ships = ships.into_iter().filter(|decks| !decks.is_empty());
                self.sides[owner].ships = ships.map(Ship::from_iter).collect();
                (self.sides[owner].ships).sort_by_key(|ship| Reverse(ship.len()));
            }
            Edit::Mark(player, grid, cell, mark) => {
                self.check_fit([cell], &self.rules)?;
                let marks = match grid {
                    Grid::Fleet => &mut self.sides[player].on_fleet,
                    Grid::Shots => &mut self.sides[player].shots,
                };
                marks.remove(&cell);
                marks.extend(mark.map(|mark| (cell, mark)));
            }
            Edit::Call(shooter, cell, answer) => {
                self.check_fit([cell], &self.rules)?;
                self.calls.push(Call {
                    shooter: Some(shooter),
                    aim: Aim::Physical(cell, None),
                    answers: vec![answer],
                    ship: None,
                });
            }
            Edit::Strike(call) => self.strike(call),
            Edit::TakeBack if self.results.pop().is_some() => {}
            Edit::TakeBack => self.strike(self.calls.len().saturating_sub(1)),
            Edit::Resigns(player) => {
                self.results.retain(|own| own.0 != Key::Resigns);
                let at = self.results.partition_point(|own| own.0 == Key::SeesFleet);
                self.results.insert(at, (Key::Resigns, Some(player)));
            }
            Edit::Seal(owner, seal) => {
                self.sides[owner].seals = [self.digits(seal, Seal::parse)?, Vec::new()];
            }
            Edit::Key(owner, key) => self.sides[owner].keys = self.digits(key, SealKey::parse)?,
        }
        Ok(())
    }

    /// Names are tried in every kind of line, so that no later change can be refused for their sake.
    fn rename(&mut self, names: [&str; 2]) -> Result<(), EditError> {
        let names = names.map(|name| Vec::from_iter(escape(name).split_whitespace()).join(" "));
        let read = Self::read(&self.trial(&names)?.write());
        let read = read.map(|own| own.sides.0.map(|side| side.name));
        let is_alike = |read: &[String; 2]| {
            read.concat().to_lowercase() == names.concat().to_lowercase()
                && self.trial(read).is_ok_and(|trial| trial.text().is_ok())
        };
        let names = read.filter(is_alike).ok_or_else(|| {
            EditError(say!(
                self.language,
                "Нужны два разных имени, без знаков препинания и не похожие на слова игры.",
                "Two different names are needed, with no punctuation and unlike the game's own words."
            ))
        })?;
        for (side, name) in self.sides.0.iter_mut().zip(names) {
            side.name = name;
        }
        Ok(())
    }

    fn trial(&self, names: &[String; 2]) -> Result<Self, EditError> {
        let mut trial = Self::blank(Preset::Training.rules(), self.language);
        let (cell, digits) = (Cell::new(1, 1), Some("1".repeat(32)));
        for (player, name) in Player::BOTH.into_iter().zip(names) {
            trial.sides[player].name.clone_from(name);
            trial.results.push((Key::Winner, Some(player)));
            let edits = [
                Edit::First(player),
                Edit::Seal(player, digits.clone()),
                Edit::Fleet(player, vec![vec![cell]]),
                Edit::Mark(player, Grid::Fleet, cell, Some(Mark::Hit)),
                Edit::Mark(player, Grid::Shots, cell, Some(Mark::Hit)),
                Edit::Call(player, cell, Answer::Miss),
            ];
            edits.into_iter().try_for_each(|edit| trial.apply(edit))?;
        }
        Ok(trial)
    }

    fn set_rules(&mut self, rules: Rules) -> Result<(), EditError> {
        if rules.board != self.rules.board {
            let drawn = self.sides.0.iter().flat_map(|side| {
                let decks = side.ships.iter().flat_map(Ship::cells);
                decks.chain(side.on_fleet.keys()).chain(side.shots.keys())
            });
            let called = self.calls.iter().filter_map(|call| match call.aim {
                Aim::Physical(cell, _) => Some(cell),
                _ => None,
            });
            self.check_fit(drawn.copied().chain(called), &rules)?;
        }
        let width = rules.board.columns;
        for side in &mut self.sides.0 {
            side.letters = match side.letters.letters() {
                own if own.len() >= width.into() => own[..width.into()].iter().copied().collect(),
                own => Heading::standard(own[0].alphabet(), width),
            };
        }
        self.rules = rules;
        Ok(())
    }

    fn set_letters(&mut self, [one, two]: [Heading; 2]) -> Result<(), EditError> {
        let alphabet = |own: &Heading| own.letter(1).map(|letter| letter.alphabet());
        if alphabet(&one) != alphabet(&two) {
            return Err(EditError(say!(
                self.language,
                "Буквы на обоих листках должны быть из одного алфавита.",
                "Both sheets must be lettered in the same alphabet."
            )));
        }
        self.sides[Player::One].letters = one;
        self.sides[Player::Two].letters = two;
        Ok(())
    }

    pub(super) fn set_header(&mut self, key: Key, value: Option<&str>) {
        self.headers.retain(|own| own.0 != key);
        let line = value.map(|value| (key, self.keyed(key, &escape(value))));
        self.headers.extend(line);
    }

    fn strike(&mut self, call: usize) {
        if call < self.calls.len() {
            self.calls.remove(call);
        }
        for (calls_before, _) in &mut self.comments {
            *calls_before -= usize::from(*calls_before > call);
        }
        for Side {
            seals: [early, late],
            ..
        } in &mut self.sides.0
        {
            early.extend(late.extract_if(.., |_| self.calls.is_empty()));
        }
    }

    fn check_fit(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        rules: &Rules,
    ) -> Result<(), EditError> {
        let Some(cell) = cells.into_iter().find(|&cell| !rules.board.contains(cell)) else {
            return Ok(());
        };
        let cell = terms::cell(&self.sides[Player::One].letters, cell);
        let board = terms::size(rules.board);
        Err(EditError(say!(
            self.language,
            "Клетка {cell} отмечена, а на поле {board} её нет. Сотрите её или начните новую партию.",
            "{cell} is marked, and a {board} board has no such cell. Rub it out, or start a new game."
        )))
    }

    fn digits<T>(
        &self,
        digits: Option<String>,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, EditError> {
        let parsed: Option<Vec<T>> = digits.iter().map(|own| parse(own)).collect();
        parsed.ok_or_else(|| {
            EditError(say!(
                self.language,
                "В печати и в ключе по 32 цифры и латинские буквы.",
                "A seal or a key is 32 figures and letters."
            ))
        })
    }
}
