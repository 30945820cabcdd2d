//! Findings about the letters over the columns.

use super::{Voice, Wording, terms, wording};
use crate::game::{Answer, Cell, Player};
use crate::language::say;
use crate::record::{Aim, Key, SheetSource, WrittenCell};
use crate::referee::Candidate;

impl Voice<'_> {
    fn why_ambiguous(self, written: WrittenCell, sheets: &[Player]) -> String {
        let Some(letter) = written.letter else {
            return say!(
                self.language,
                "латинская B — это Б или В",
                "a Latin B could be Б or В"
            );
        };
        let column = |&own: &Player| self.case.record.sheets[own].heading.column(letter);
        say!(
            self.language,
            match (sheets.iter().filter_map(column).count(), sheets.len()) {
                (0, 1) => "буквы {letter} нет на этом листке" / "this sheet has no {letter}",
                (0, _) => "буквы {letter} нет ни на одном листке" / "neither sheet has {letter}",
                (1, _) =>
                    "буква {letter} есть только на одном листке" / "only one sheet has {letter}",
                _ =>
                    "буква {letter} стоит на листках в разных столбцах"
                        / "the sheets have {letter} in different columns",
            }
        )
    }

    fn reading(self, reading: Candidate, defender: Player) -> String {
        let language = self.language;
        let Some(cell) = reading.cell else {
            return say!(
                language,
                "Такой клетки может не быть вовсе, и тогда отвечают «мимо».",
                "There may be no such cell at all, which is answered “miss”."
            );
        };
        let Cell { column, row } = cell;
        let (name, owner) = (self.cell(defender, cell), self.name(defender));
        let only = reading.answers.only().map(|answer| self.answer(answer));
        let answer = say!(
            language,
            match only {
                Some(answer) => "ответ {answer}" / "the answer is {answer}",
                None if reading.answers.has(Answer::Miss) =>
                    "ответ неизвестен" / "the answer is not known",
                None => "это попадание" / "it is a hit",
            }
        );
        say!(
            language,
            "Столбец {column}, строка {row} ({owner} называет эту клетку {name}): {answer}.",
            "Column {column}, row {row} ({name} on {owner}'s sheet): {answer}."
        )
    }

    pub(super) fn ambiguous_call(self, call: usize, readings: &[Candidate]) -> Wording {
        let (language, record) = (self.language, &self.case.record);
        let Some(written) = record.calls[call].aim.value.written() else {
            return Wording::default();
        };
        let said = record.calls[call].reply.answer();
        let said = said.map_or("", |said| terms::answer(said, record.language));
        let settled = |reading: &Candidate| {
            let aim = terms::aim(Aim::Physical(reading.cell?, Some(written)), record.language);
            Some(self.quoted(format!("{aim} {said}").trim_end()))
        };
        let lines = self.either(readings.iter().filter_map(settled));
        let is_known = readings.iter().all(|own| own.answers.only().is_some());
        let weight = say!(
            language,
            match (Candidate::choice_matters(readings), is_known) {
                (true, _) =>
                    "Выбор важен: ответы разные." / "The choice matters: the answers differ.",
                (_, true) => "На ответ выбор не влияет." / "The choice does not change the answer.",
                _ =>
                    "Влияет ли выбор на ответ, по записи узнать нельзя."
                        / "The record does not tell whether the choice changes the answer.",
            }
        );
        let told = |&reading: &Candidate| self.reading(reading, self.shooter(call).other());
        wording!(
            language,
            message =
                "{written} можно понять по-разному" / "{written} can be read in more than one way",
            label = self.why_ambiguous(written, &Player::BOTH),
            remedy = "Вспомните, в какой столбец стреляли, и напишите {lines}."
                / "Agree which column was meant, and write {lines}.",
            details = readings.iter().map(told).chain([weight]).collect()
        )
    }

    fn either(self, choices: impl Iterator<Item = String>) -> String {
        Vec::from_iter(choices).join(self.language.pick(" или ", " or "))
    }

    pub(super) fn ambiguous_ship(self, owner: Player, ship: usize) -> Wording {
        let (language, record) = (self.language, &self.case.record);
        let fleet = record.fleets[owner].as_ref();
        let Some(vague) = fleet.and_then(|fleet| fleet.vague.get(ship)) else {
            return Wording::default();
        };
        let written = vague.ambiguous.value;
        let columns = written.columns(&[&record.sheets[owner].heading]);
        let cell = |column| self.cell(owner, Cell::new(column, written.row));
        let cells = self.either(columns.into_iter().flatten().map(cell));
        wording!(
            language,
            message = "непонятно, где стоит корабль с клеткой {written}"
                / "it is not clear where the ship with {written} lies",
            label = self.why_ambiguous(written, &[owner]),
            remedy = "Посмотрите на листок и напишите {cells}. Пока что выстрелы по этому кораблю не проверяются."
                / "Look at the sheet and write {cells}. Until then, shots at this ship are not checked."
        )
    }

    pub(super) fn headings_differ(self) -> Wording {
        let (language, sheets) = (self.language, &self.case.record.sheets);
        let [one, other] = Player::BOTH
            .map(|player| format!("{} — {}", self.name(player), sheets[player].heading));
        let is_inferred =
            (sheets.0.iter()).any(|own| matches!(own.source, SheetSource::Inferred(_)));
        let line = self.header(Key::Columns, &sheets[Player::One].heading);
        let remedy = say!(
            language,
            match is_inferred {
                true =>
                    "Сравните листки. Если буквы на них всё же одинаковые, перечислите их в начале записи, например {line}."
                        / "Compare the sheets. If their letters are the same after all, list them at the top of the record, as in {line}.",
                false =>
                    "К спорным буквам дописывайте номер столбца."
                        / "Add the column's number to each call with a doubtful letter.",
            }
        );
        wording!(
            language,
            message = "столбцы на листках подписаны по-разному: {one}, {other}"
                / "the two sheets are lettered differently: {one}, {other}",
            label = "это видно отсюда" / "this is what shows it",
            remedy = remedy
        )
    }

    pub(super) fn heading_assumed(self) -> Wording {
        let heading = &self.case.record.sheets[Player::One].heading;
        let (language, line) = (self.language, self.header(Key::Columns, heading));
        wording!(
            language,
            message = "похоже, на обоих листках столбцы подписаны так: {heading}"
                / "both sheets seem to be lettered {heading}",
            label = "это видно по этой букве" / "this letter shows it",
            remedy = "Если всё верно, допишите в начале записи {line}."
                / "If that is right, add {line} at the top of the record."
        )
    }
}
