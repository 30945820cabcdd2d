//! How a game stands when nothing is to be replayed, as the thing to do next.

use super::Voice;
use crate::game::Player;
use crate::language::say;

use crate::referee::{self, Fault, Scope, Standing};

impl Voice<'_> {
    /// `fault` is the one that the ruling tells.
    pub(super) fn standing(self, fault: Option<&Fault>) -> String {
        let (case, language, scope) = (self.case, self.language, Scope::of(&self.case.record));
        let is_decided = !case.record.decisions.is_empty();
        match case.verdict.standing {
            Standing::Won {
                winner,
                by_resignation,
            } => {
                let (name, loser) = (self.name(winner), self.name(winner.other()));
                say!(
                    language,
                    match (is_decided, by_resignation) {
                        (true, _) =>
                            "Решение принято: победитель — {name}."
                                / "It has been decided: the winner is {name}.",
                        (_, true) =>
                            "Победитель — {name}: {loser} сдаётся."
                                / "The winner is {name}: {loser} resigns.",
                        _ => "Победитель — {name}." / "The winner is {name}.",
                    }
                )
            }
            Standing::Drawn => say!(language, "Ничья.", "It is a draw."),
            Standing::Void => say!(
                language,
                "Партия не состоялась: очко не получает никто.",
                "The game did not take place: nobody scores."
            ),
            Standing::Undecided => self.undecided(scope),
            Standing::Unfinished { next } => self.unfinished(scope, next, fault),
        }
    }

    fn unfinished(self, scope: Scope, next: Option<Player>, fault: Option<&Fault>) -> String {
        let (case, language) = (self.case, self.language);
        let is_known = |owner| matches!(&case.record.fleets[owner], Some(own) if own.is_known());
        let is_begun = !case.record.calls.is_empty();
        let is_misleading = |fault| case.verdict.affects_play(fault);
        say!(
            language,
            match (scope, fault, next.map(|next| self.name(next))) {
                (_, Some(fault), _) if fault.is_of_layout() =>
                    "Исправьте расстановку до первого выстрела."
                        / "Mend the layout before the first shot.",
                (Scope::Result, ..) => "Партия ещё не сыграна." / "The game is not played yet.",
                (Scope::Layout(owner), ..) if is_known(owner) =>
                    "Можно играть: расстановка верна." / "Ready to play: the layout is legal.",
                (Scope::Layout(_), ..) =>
                    "Допишите расстановку: она проверена не вся."
                        / "Complete the layout: not all of it could be checked.",
                (Scope::Sheets, Some(_), _) =>
                    "Сверьте листки и играйте дальше." / "Compare the sheets, and play on.",
                (_, Some(wrong @ Fault::WrongAnswer(_)), _) if is_misleading(wrong) =>
                    "Исправьте ответ и играйте дальше." / "Mend the answer, and play on.",
                (_, Some(fault), None) if self.is_last_and_no_shot(fault) =>
                    "Отмените последний выстрел и играйте дальше."
                        / "Take back the last call, and play on.",
                (Scope::OwnList(_), ..) =>
                    "Допишите выстрелы соперника или играйте дальше."
                        / "Add the other player's shots, or play on.",
                (.., Some(name)) if is_begun =>
                    "Играйте дальше: стреляет {name}." / "Play on: it is {name}'s turn.",
                (.., Some(name)) =>
                    "Можно играть: начинает {name}." / "Ready to play: {name} begins.",
                (Scope::Log, ..) if !is_begun =>
                    "Можно играть: выстрелов ещё не было."
                        / "Ready to play: no shot has been fired yet.",
                _ =>
                    "Вспомните, чей ход, и играйте дальше."
                        / "Recall whose turn it is, and play on.",
            }
        )
    }

    pub(super) fn is_last_and_no_shot(self, fault: &Fault) -> bool {
        matches!(*fault, Fault::RepeatedShot { call, .. } | Fault::ShotOffBoard { call } if call + 1 == self.case.record.calls.len())
    }

    fn undecided(self, scope: Scope) -> String {
        let language = self.language;
        let mut cells =
            referee::deciding_cells(&self.case.record).filter(|_| scope == Scope::Sheets);
        say!(
            language,
            match (
                cells.next().map(|(shooter, cell)| self.cell(shooter, cell)),
                cells.next(),
            ) {
                (Some(cell), None) =>
                    "Сверьте листки: победа зависит от клетки {cell}."
                        / "Compare the sheets: the win depends on {cell}.",
                (Some(_), _) =>
                    "Сверьте листки: победа зависит от спорных клеток."
                        / "Compare the sheets: the win depends on the disputed cells.",
                _ =>
                    "Уточните запись или сыграйте заново: кто победил, по ней не видно."
                        / "Complete the record, or play a new game: it does not show who won.",
            }
        )
    }
}
