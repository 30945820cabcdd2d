//! Findings about the letters over the columns.

use super::{Voice, Wording, terms};
use crate::game::{Answer, Cell, Player};
use crate::language::say;
use crate::record::{Aim, Key, SheetSource, WrittenCell};
use crate::referee::Reading;

impl Voice<'_> {
    fn why_ambiguous(self, written: WrittenCell, sheets: &[Player]) -> String {
        let Some(letter) = written.letter else {
            return say!(
                self.language,
                "латинская B — это Б или В",
                "a Latin B could be Б or В"
            );
        };
        let columns = sheets
            .iter()
            .filter_map(|&player| self.case.record.sheets[player].heading.column(letter));
        match (columns.count(), sheets.len()) {
            (0, 1) => say!(
                self.language,
                "буквы {letter} нет на этом листке",
                "this sheet has no {letter}"
            ),
            (0, _) => say!(
                self.language,
                "буквы {letter} нет ни на одном листке",
                "neither sheet has {letter}"
            ),
            (1, _) => say!(
                self.language,
                "буква {letter} есть только на одном листке",
                "only one sheet has {letter}"
            ),
            _ => say!(
                self.language,
                "буква {letter} стоит на листках в разных столбцах",
                "the sheets have {letter} in different columns"
            ),
        }
    }

    fn reading(self, reading: Reading, defender: Player) -> String {
        let language = self.language;
        let Some(cell) = reading.cell else {
            return say!(
                language,
                "Такой клетки может не быть вовсе, и тогда отвечают «мимо».",
                "There may be no such cell at all, which is answered “miss”."
            );
        };
        let (column, row, name, owner) = (
            cell.column,
            cell.row,
            self.cell(defender, cell),
            self.name(defender),
        );
        let answer = match reading.answers.only() {
            Some(answer) => format!(
                "{} {}",
                language.pick("ответ", "the answer is"),
                self.answer(answer)
            ),
            None if reading.answers.has(Answer::Miss) => {
                say!(language, "ответ неизвестен", "the answer is not known")
            }
            None => say!(language, "это попадание", "it is a hit"),
        };
        say!(
            language,
            "Столбец {column}, строка {row} ({owner} называет эту клетку {name}): {answer}.",
            "Column {column}, row {row} ({name} on {owner}'s sheet): {answer}."
        )
    }

    pub(super) fn ambiguous_call(self, call: usize, readings: &[Reading]) -> Wording {
        let (language, record) = (self.language, &self.case.record);
        let (Some(written), defender) = (
            record.calls[call].aim.value.written(),
            self.shooter(call).other(),
        ) else {
            return Wording::default();
        };
        let said = record.calls[call]
            .reply
            .answer()
            .map(|said| format!(" {}", terms::answer(said, record.language)))
            .unwrap_or_default();
        let settled = |cell: Cell| {
            terms::quoted(
                &(terms::aim(Aim::Physical(cell, Some(written)), record.language) + &said),
                language,
            )
        };
        let lines: Vec<String> = readings
            .iter()
            .filter_map(|reading| reading.cell)
            .map(settled)
            .collect();
        let lines = lines.join(language.pick(" или ", " or "));
        let mut wording = Wording::new(
            say!(
                language,
                "{written} можно понять по-разному",
                "{written} can be read in more than one way"
            ),
            self.why_ambiguous(written, &Player::BOTH),
            say!(
                language,
                "Вспомните, в какой столбец стреляли, и напишите {lines}.",
                "Agree which column was meant, and write {lines}."
            ),
        );
        wording.details = readings
            .iter()
            .map(|&reading| self.reading(reading, defender))
            .collect();
        let is_known = readings
            .iter()
            .all(|reading| reading.answers.only().is_some());
        wording
            .details
            .push(match (Reading::choice_matters(readings), is_known) {
                (true, _) => say!(
                    language,
                    "Выбор важен: ответы разные.",
                    "The choice matters: the answers differ."
                ),
                (false, true) => say!(
                    language,
                    "На ответ выбор не влияет.",
                    "The choice does not change the answer."
                ),
                (false, false) => say!(
                    language,
                    "Влияет ли выбор на ответ, по записи узнать нельзя.",
                    "The record does not tell whether the choice changes the answer."
                ),
            });
        wording
    }

    pub(super) fn ambiguous_ship(self, owner: Player, ship: usize) -> Wording {
        let (language, record) = (self.language, &self.case.record);
        let Some(written) = record.fleets[owner]
            .as_ref()
            .and_then(|fleet| fleet.vague.get(ship))
            .map(|vague| vague.ambiguous.value)
        else {
            return Wording::default();
        };
        let columns = written
            .columns(&[&record.sheets[owner].heading])
            .into_iter()
            .flatten();
        let cells: Vec<String> = columns
            .map(|column| self.cell(owner, Cell::new(column, written.row)))
            .collect();
        let cells = cells.join(language.pick(" или ", " or "));
        Wording::new(
            say!(
                language,
                "непонятно, где стоит корабль с клеткой {written}",
                "it is not clear where the ship with {written} lies"
            ),
            self.why_ambiguous(written, &[owner]),
            say!(
                language,
                "Посмотрите на листок и напишите {cells}. Пока что выстрелы по этому кораблю не проверяются.",
                "Look at the sheet and write {cells}. Until then, shots at this ship are not checked."
            ),
        )
    }

    fn columns_line(self, player: Player) -> String {
        let record = &self.case.record;
        terms::quoted(
            &format!(
                "{}: {}",
                terms::key(Key::Columns, record.language),
                record.sheets[player].heading
            ),
            self.language,
        )
    }

    pub(super) fn headings_differ(self) -> Wording {
        let (language, sheets) = (self.language, &self.case.record.sheets);
        let [one, other] = Player::BOTH
            .map(|player| format!("{} — {}", self.name(player), sheets[player].heading));
        let is_inferred = sheets
            .0
            .iter()
            .any(|sheet| matches!(sheet.source, SheetSource::Inferred(_)));
        let remedy = match is_inferred {
            true => {
                let line = self.columns_line(Player::One);
                say!(
                    language,
                    "Сравните листки. Если буквы на них всё же одинаковые, перечислите их в начале записи, например {line}.",
                    "Compare the sheets. If their letters are the same after all, list them at the top of the record, as in {line}."
                )
            }
            false => say!(
                language,
                "К спорным буквам дописывайте номер столбца.",
                "Add the column's number to each call with a doubtful letter."
            ),
        };
        Wording::new(
            say!(
                language,
                "столбцы на листках подписаны по-разному: {one}, {other}",
                "the two sheets are lettered differently: {one}, {other}"
            ),
            say!(language, "это видно отсюда", "this is what shows it"),
            remedy,
        )
    }

    pub(super) fn heading_assumed(self) -> Wording {
        let (language, heading, line) = (
            self.language,
            &self.case.record.sheets[Player::One].heading,
            self.columns_line(Player::One),
        );
        Wording::new(
            say!(
                language,
                "похоже, на обоих листках столбцы подписаны так: {heading}",
                "both sheets seem to be lettered {heading}"
            ),
            say!(language, "это видно по этой букве", "this letter shows it"),
            say!(
                language,
                "Если всё верно, допишите в начале записи {line}.",
                "If that is right, add {line} at the top of the record."
            ),
        )
    }
}
