//! Findings about a call, a turn or the result.

use super::{Voice, Wording};
use crate::game::{Answer, Player, Turns};
use crate::language::say;
use crate::record::Span;
use crate::referee::{Fault, Outcome, Proof, Standing};

impl Voice<'_> {
    /// What follows from a call that was no shot.
    fn call_again(self, call: usize) -> String {
        let name = self.name(self.shooter(call));
        match self
            .case
            .verdict
            .affects_play(&Fault::ShotOffBoard { call })
        {
            true => say!(
                self.language,
                "Ход перешёл зря. Честно будет вернуться сюда: {name} называет другую клетку.",
                "The turn should not have passed. It is fair to go back to this point: {name} calls another cell."
            ),
            false => say!(
                self.language,
                "Выстрел не считается, и {name} называет другую клетку.",
                "It does not count, and {name} calls another cell."
            ),
        }
    }

    pub(super) fn repeated_shot(
        self,
        call: usize,
        first: usize,
        is_answered_as_new: bool,
    ) -> Wording {
        let (language, name, cell) = (
            self.language,
            self.name(self.shooter(call)),
            self.called(call),
        );
        let label = match is_answered_as_new {
            true => say!(
                language,
                "верный ответ — «повтор»",
                "the true answer is “repeat”"
            ),
            false => say!(language, "это повтор", "this is a repeat"),
        };
        let moves = &self.case.verdict.moves;
        let evidence = match moves[first]
            .target
            .cells()
            .any(|cell| moves[call].target.cells().any(|own| own == cell))
        {
            true => say!(
                language,
                "первый выстрел в эту клетку",
                "the first call of this cell"
            ),
            false => say!(
                language,
                "корабль на этой клетке потоплен здесь",
                "the ship on that cell was sunk here"
            ),
        };
        let message = say!(
            language,
            "{name} снова стреляет в {cell}",
            "{name} calls {cell} again"
        );
        Wording::new(message, label, self.call_again(call))
            .showing(Some(self.case.record.calls[first].aim.span), evidence)
    }

    pub(super) fn shot_off_board(self, call: usize) -> Wording {
        let cell = self.called(call);
        let message = say!(
            self.language,
            "клетки {cell} нет на поле",
            "{cell} is not on the board"
        );
        Wording::new(
            message,
            self.extent(self.shooter(call)),
            self.call_again(call),
        )
    }

    pub(super) fn out_of_turn(self, call: usize, after: Option<usize>) -> Wording {
        let (language, record) = (self.language, &self.case.record);
        let (name, other) = (
            self.name(self.shooter(call)),
            self.name(self.shooter(call).other()),
        );
        let mut wording = Wording::new(
            say!(
                language,
                "{name} стреляет не в свой ход",
                "{name} shoots out of turn"
            ),
            say!(language, "сейчас стреляет {other}", "it is {other}'s turn"),
            say!(
                language,
                "Выстрел засчитан так, как записан. Честно будет вернуться к этому месту: стреляет {other}.",
                "The shot counts as recorded. It is fair to go back to this point and let {other} shoot."
            ),
        );
        wording.details.push(match record.rules.turns {
            Turns::UntilMiss => say!(language,
                "Может быть, перед этой строкой потеряна ещё одна, где {other} стреляет мимо. Тогда просто допишите её.",
                "A line before this one may be lost, in which {other} misses. If so, just add it."),
            Turns::Alternate => say!(language,
                "Может быть, перед этой строкой потеряна ещё одна, где стреляет {other}. Тогда просто допишите её.",
                "A line before this one may be lost, in which {other} shoots. If so, just add it."),
        });
        let Some(after) = after else {
            return wording.showing(
                record.first.map(|first| first.span),
                say!(language, "начинает {other}", "{other} begins"),
            );
        };
        let last = &self.case.verdict.moves[after];
        let reason = match (
            last.outcome,
            last.shooter == self.shooter(call),
            last.truth.only(),
        ) {
            (_, true, _) if record.rules.salvo.is_some() => {
                say!(language, "на этом залп окончен", "the salvo ends here")
            }
            _ if record.rules.salvo.is_some() => {
                say!(language, "залп ещё не окончен", "the salvo is not over yet")
            }
            (Outcome::NoShot, ..) => say!(
                language,
                "это не выстрел, ход не переходит",
                "this was no shot, so the turn stays"
            ),
            (_, true, Some(Answer::Miss)) => say!(
                language,
                "после промаха ход переходит",
                "after this miss the turn passes"
            ),
            (_, true, _) => say!(
                language,
                "после этого выстрела ход переходит",
                "after this shot the turn passes"
            ),
            (_, false, _) => say!(
                language,
                "после попадания ход не переходит",
                "after this hit the turn stays"
            ),
        };
        wording.showing(Some(record.calls[after].answer_span()), reason)
    }

    pub(super) fn one_sided_log(self, shooter: Player) -> Wording {
        let (language, name) = (self.language, self.name(shooter));
        Wording::new(
            say!(
                language,
                "стреляет только {name}: похоже, выстрелы соперника не записаны",
                "only {name} shoots: this looks like one player's own list"
            ),
            say!(
                language,
                "ответы проверены, а очередь хода — нет",
                "the answers are checked, and the turns are not"
            ),
            say!(
                language,
                "Чтобы проверить всю партию, впишите выстрелы соперника.",
                "To have the whole game checked, add the other player's shots."
            ),
        )
    }

    pub(super) fn shot_after_end(self, last: usize) -> Wording {
        let (language, winner) = (self.language, self.name(self.shooter(last)));
        Wording::new(
            say!(
                language,
                "выстрел сделан после конца партии",
                "this call comes after the end of the game"
            ),
            say!(language, "партия уже окончена", "the game is already over"),
            say!(
                language,
                "Этот выстрел и все следующие не считаются.",
                "This call and all that follow it do not count."
            ),
        )
        .showing(
            Some(self.case.record.calls[last].aim.span),
            say!(
                language,
                "здесь {winner} подбивает последнюю палубу",
                "{winner} hits the last deck here"
            ),
        )
    }

    pub(super) fn shot_number(
        self,
        written: u32,
        expected: u32,
        previous: Option<Span>,
    ) -> Wording {
        let language = self.language;
        let remedy = match written > expected {
            true => say!(
                language,
                "Проверьте, не потеряна ли строка. Если нет, исправьте номера.",
                "See whether a line is lost. If none is, mend the numbers."
            ),
            false => say!(language, "Исправьте номер.", "Mend the number."),
        };
        let wording = Wording::new(
            say!(
                language,
                "номер {written} вместо {expected}",
                "number {written} where {expected} is due"
            ),
            say!(
                language,
                "здесь должен быть номер {expected}",
                "this should be {expected}"
            ),
            remedy,
        );
        Wording {
            fix: Some(expected.to_string()),
            ..wording.showing(
                previous,
                say!(language, "предыдущий номер", "the number before"),
            )
        }
    }

    pub(super) fn wrong_result(self, named: Player) -> Wording {
        let (language, name, other) = (self.language, self.name(named), self.name(named.other()));
        let label = say!(language, "так сказано в записи", "the record says so here");
        let Standing::Won { by_resignation, .. } = self.case.verdict.standing else {
            return Wording::new(
                say!(
                    language,
                    "в записи победитель — {name}, но партия не окончена",
                    "the record says that {name} won, but the game is not over"
                ),
                label,
                say!(
                    language,
                    "Допишите недостающие выстрелы или доиграйте. Если кто-то сдался, так и напишите: «Сдаётся: {other}».",
                    "Add any missing shots, or play on. If a player gave up, say so: “Resigns: {other}”."
                ),
            );
        };
        let wording = Wording::new(
            say!(
                language,
                "в записи победитель — {name}, а на самом деле — {other}",
                "the record says that {name} won, but {other} did"
            ),
            label,
            say!(
                language,
                "Исправьте итог: победитель — {other}.",
                "Mend the result: {other} wins."
            ),
        );
        if by_resignation {
            return wording.showing(
                self.case.record.resigns.map(|resigns| resigns.span),
                say!(language, "{name} сдаётся", "{name} resigns"),
            );
        }
        let last = self
            .case
            .verdict
            .moves
            .iter()
            .rposition(|played| played.outcome == Outcome::Shot);
        wording.showing(
            last.map(|last| self.case.record.calls[last].aim.span),
            say!(
                language,
                "здесь {other} подбивает последнюю палубу",
                "{other} hits the last deck here"
            ),
        )
    }

    pub(super) fn forgotten_cell(self) -> Wording {
        Wording::new(
            say!(
                self.language,
                "клетка выстрела забыта",
                "the cell of this shot is forgotten"
            ),
            say!(
                self.language,
                "это могла быть любая клетка",
                "it could have been any cell"
            ),
            say!(
                self.language,
                "Если вспомните клетку, впишите её.",
                "If you remember the cell, write it in."
            ),
        )
    }

    pub(super) fn wasted_shot(self, call: usize, proof: Proof, proved_by: usize) -> Wording {
        let (language, cell) = (self.language, self.called(call));
        let label = match proof {
            Proof::BesideSunk => say!(
                language,
                "это рядом с потопленным кораблём",
                "it is beside a sunk ship"
            ),
            Proof::DiagonalToHit => say!(
                language,
                "это наискосок от попадания",
                "it is diagonal to a hit"
            ),
            Proof::OffTheLine => say!(
                language,
                "это сбоку от раненого корабля",
                "it is off the wounded ship's line"
            ),
        };
        Wording::new(
            say!(
                language,
                "уже было ясно, что на {cell} пусто",
                "{cell} was already known to be empty"
            ),
            label,
            say!(
                language,
                "Это не нарушение, но в другой раз на такую клетку можно не тратить ход.",
                "No rule is broken, but next time such a cell need not cost a turn."
            ),
        )
        .showing(
            Some(self.case.record.calls[proved_by].answer_span()),
            say!(language, "это стало ясно здесь", "this is what showed it"),
        )
    }
}
