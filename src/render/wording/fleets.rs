//! Findings about a layout.

use super::{Voice, Wording, terms, wording};
use crate::game::{Cell, Heading, Lengths, Player, Preset};
use crate::language::say;
use crate::record::{Key, Span, WrittenShip};
use crate::render::escape::brief;

impl<'a> Voice<'a> {
    pub(super) fn written_ship(self, owner: Player, ship: usize) -> Option<&'a WrittenShip> {
        self.case.record.fleets[owner].as_ref()?.ships.get(ship)
    }

    pub(super) fn fleet_span(self, owner: Player) -> Option<Span> {
        Some(self.case.record.fleets[owner].as_ref()?.span)
    }

    pub(super) fn ship_numbered(self, owner: Player, ship: usize) -> String {
        let written = self.written_ship(owner, ship);
        written.map_or(String::new(), |own| brief(&self.ship(owner, &own.ship)))
    }

    /// A layout may be mended only before the first shot.
    fn layout_remedy(self) -> String {
        match self.case.record.is_played() {
            true => say!(
                self.language,
                "Сначала проверьте, верно ли флот переписан с листка.",
                "First check that the fleet is copied rightly from its sheet."
            ),
            false => say!(
                self.language,
                "Выстрелов ещё не было, так что расстановку можно исправить.",
                "No shot has been fired yet, so the layout may still be mended."
            ),
        }
    }

    pub(super) fn bent_ship(self, owner: Player, ship: usize) -> Wording {
        let written = self.written_ship(owner, ship);
        let cells = written.map_or(&[][..], |written| written.ship.cells());
        let is_level =
            |along: fn(&Cell) -> u8| cells.iter().all(|own| along(own) == along(&cells[0]));
        let is_in_line = is_level(|cell| cell.row) || is_level(|cell| cell.column);
        let is_joined = written.is_some_and(|written| written.ship.is_joined());
        let (name, language) = (self.ship_numbered(owner, ship), self.language);
        let may_bend = self.case.record.rules.bends;
        let label = say!(
            language,
            match (is_in_line, is_joined) {
                _ if may_bend =>
                    "не все палубы соединены сторонами"
                        / "its decks are not all joined by their sides",
                (true, _) => "между палубами разрыв" / "there is a gap between its decks",
                (_, true) => "он согнут углом" / "it turns a corner",
                _ => "палубы стоят не на одной линии" / "its decks are not in one line",
            }
        );
        let is_torn = is_in_line || may_bend;
        let message = say!(
            language,
            match is_torn {
                true => "корабль {name} разорван" / "the ship {name} is in pieces",
                false => "корабль {name} не прямой" / "the ship {name} is not straight",
            }
        );
        Wording::new(message, label, self.layout_remedy())
    }

    /// `А–Д, 1–5`.
    pub(super) fn extent(self, sheet: Player) -> String {
        let record = &self.case.record;
        let (heading, board) = (&record.sheets[sheet].heading, record.rules.board);
        let columns = match heading.letters() {
            [first, .., last] if *heading == Heading::standard(record.alphabet, board.columns) => {
                format!("{first}–{last}")
            }
            _ => heading.to_string(),
        };
        let rows = board.rows;
        say!(
            self.language,
            "на поле есть столбцы {columns} и строки 1–{rows}",
            "the board has columns {columns} and rows 1–{rows}"
        )
    }

    pub(super) fn ship_off_board(self, owner: Player, ship: usize) -> Wording {
        let name = match self.written_ship(owner, ship) {
            Some(own) if !own.written.is_empty() => brief(own.span.of(self.case.text())),
            _ => self.ship_numbered(owner, ship),
        };
        wording!(
            self.language,
            message = "корабль {name} выходит за край поля" / "the ship {name} runs off the board",
            label = self.extent(owner),
            remedy = self.layout_remedy()
        )
    }

    pub(super) fn ships_touch(self, owner: Player, ships: [usize; 2], at: [Cell; 2]) -> Wording {
        let (language, is_overlap) = (self.language, at[0] == at[1]);
        let [earlier, later] = ships.map(|ship| self.ship_numbered(owner, ship));
        let [one, other] = at.map(|cell| self.cell(owner, cell));
        let how = say!(
            language,
            match (is_overlap, at[0].shares_side_with(at[1])) {
                (true, _) => "стоят на одной клетке" / "overlap",
                (_, true) => "касаются сторонами" / "touch side to side",
                _ => "касаются углами" / "touch at a corner",
            }
        );
        let label = say!(
            language,
            match is_overlap {
                true => "клетка {one} уже занята" / "{one} is already taken",
                false => "{other} стоит вплотную к {one}" / "{other} lies right next to {one}",
            }
        );
        let neighbour = self.written_ship(owner, ships[0]).map(|own| own.span);
        wording!(
            language,
            message = "корабли {earlier} и {later} {how}" / "the ships {earlier} and {later} {how}",
            label = label,
            remedy = self.layout_remedy(),
            showing(neighbour) = "соседний корабль" / "the other ship"
        )
    }

    pub(super) fn wrong_fleet(
        self,
        owner: Player,
        missing: &Lengths,
        extra: &Lengths,
        is_of: Option<Preset>,
    ) -> Wording {
        let (language, name) = (self.language, self.name(owner));
        let [lacking, spare] =
            [missing, extra].map(|lengths| terms::ships_counted(lengths, language));
        let parts = [
            match missing.ships() {
                0 => None,
                1 => Some(say!(language, "нужен ещё {lacking}", "{lacking} missing")),
                _ => Some(say!(language, "нужны ещё {lacking}", "{lacking} missing")),
            },
            match extra.ships() {
                0 => None,
                1 => Some(say!(language, "{spare} — лишний", "{spare} extra")),
                _ => Some(say!(language, "{spare} — лишние", "{spare} extra")),
            },
        ];
        let parts = parts.into_iter().flatten().collect::<Vec<_>>().join("; ");
        let needed = terms::lengths(&self.case.record.rules.ships).replace(' ', ", ");
        let mut wording = wording!(
            language,
            message =
                "{name} ставит не те корабли: {parts}" / "{name} has the wrong ships: {parts}",
            label = "нужны корабли длиной {needed}" / "the lengths should be {needed}",
            remedy = self.layout_remedy()
        );
        if let Some(preset) = is_of {
            let rules = terms::rules_named(preset, language);
            let line = self.rules_line(preset);
            wording.message += &say!(
                language,
                "; к такому флоту подходят {rules}",
                "; this is the fleet of the {rules}"
            );
            wording.details.push(say!(
                language,
                "Если играли по ним, напишите в начале записи {line}.",
                "If those were the rules, write {line} at the top of the record."
            ));
        }
        wording
    }

    pub(super) fn rules_line(self, preset: Preset) -> String {
        self.header(Key::Rules, terms::preset(preset, self.record_language()))
    }

    pub(crate) fn fleet_not_shown(self, owner: Player) -> String {
        let whose = self.whose(owner);
        say!(
            self.language,
            "флот {whose} не записан",
            "{whose} fleet is not in the record"
        )
    }

    pub(super) fn missing_fleet(self, owner: Player) -> Wording {
        let (language, line) = (self.language, self.blank_line(Key::Fleet, owner));
        wording!(
            language,
            message = self.fleet_not_shown(owner),
            label =
                "ответы этого игрока приняты на веру" / "this player's answers are taken on trust",
            remedy = "Допишите строку {line} и перечислите в ней корабли."
                / "Add a line {line} that lists the ships."
        )
    }

    pub(super) fn rules_assumed(self) -> Wording {
        let (language, preset) = (self.language, self.case.record.rules.preset);
        let rules = terms::rules_named(preset, language);
        let line = self.rules_line(preset);
        wording!(
            language,
            message = "правила не названы, поэтому взяты {rules}"
                / "no rules are named, so the {rules} are taken",
            label = "правила определены по этому месту" / "this is what tells them",
            remedy =
                "Если всё верно, можно дописать {line}." / "If that is right, you may add {line}."
        )
    }
}
