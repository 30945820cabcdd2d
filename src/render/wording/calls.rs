//! Findings about a call, a turn or the result.

use super::{Voice, Wording};
use crate::game::Player;
use crate::language::say;
use crate::record::Span;
use crate::referee::{Outcome, Proof, Standing};

impl Voice<'_> {
    fn no_shot(self) -> String {
        say!(
            self.language,
            "Такой выстрел не считается, и ход не переходит.",
            "Such a call does not count, and the turn stays."
        )
    }

    pub(super) fn repeated_shot(self, call: usize, first: usize) -> Wording {
        let (language, moves) = (self.language, &self.case.verdict.moves);
        let (name, cell) = (self.name(self.shooter(call)), self.called(call));
        let is_same = |cell| moves[call].target.cells().any(|own| own == cell);
        let evidence = match moves[first].target.cells().any(is_same) {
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
        Wording::new(
            say!(
                language,
                "{name} снова стреляет в {cell}",
                "{name} calls {cell} again"
            ),
            say!(
                language,
                "верный ответ — «повтор»",
                "the true answer is “repeat”"
            ),
            self.no_shot(),
        )
        .showing(Some(self.case.record.calls[first].aim.span), evidence)
    }

    pub(super) fn shot_off_board(self, call: usize) -> Wording {
        let (name, cell) = (self.name(self.shooter(call)), self.called(call));
        let message = match self.case.verdict.moves[call].is_shooter_sure {
            true => say!(
                self.language,
                "{name} стреляет в {cell}, но такой клетки нет на поле",
                "{name} calls {cell}, which is not on the board"
            ),
            false => say!(
                self.language,
                "клетки {cell} нет на поле",
                "{cell} is not on the board"
            ),
        };
        Wording::new(message, self.extent(self.shooter(call)), self.no_shot())
    }

    pub(super) fn out_of_turn(self, call: usize, after: Option<usize>) -> Wording {
        let (language, record, shooter) = (self.language, &self.case.record, self.shooter(call));
        let (name, other, cell) = (
            self.name(shooter),
            self.name(shooter.other()),
            self.called(call),
        );
        let mut wording = Wording::new(
            say!(
                language,
                "{name} стреляет в {cell} не в свой ход",
                "{name} calls {cell} out of turn"
            ),
            say!(language, "сейчас стреляет {other}", "it is {other}'s turn"),
            String::new(),
        );
        wording.details.push(say!(language, "Может быть, перед этой строкой потеряна ещё одна, где стреляет {other}. Тогда просто допишите её.", "A line before this one may be lost, in which {other} shoots. If so, just add it."));
        let Some(after) = after else {
            let first = record.first.map(|first| first.span);
            return wording.showing(first, say!(language, "начинает {other}", "{other} begins"));
        };
        let reason = match (self.shooter(after) == shooter, record.rules.salvo) {
            (true, Some(_)) => language.pick("на этом залп окончен", "the salvo ends here"),
            (false, Some(_)) => language.pick("залп ещё не окончен", "the salvo is not over yet"),
            (true, None) => {
                language.pick("после этого ход переходит", "after this the turn passes")
            }
            (false, None) => {
                language.pick("после этого ход не переходит", "after this the turn stays")
            }
        };
        wording.showing(Some(record.calls[after].answer_span()), reason.to_owned())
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
        let language = self.language;
        let wording = Wording::new(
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
        );
        self.showing_the_end(wording, Some(last))
    }

    fn showing_the_end(self, wording: Wording, last: Option<usize>) -> Wording {
        let aim = last.map(|last| self.case.record.calls[last].aim.span);
        wording.showing(
            aim,
            say!(
                self.language,
                "здесь подбита последняя палуба",
                "the last deck is hit here"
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
        let mut moves = self.case.verdict.moves.iter();
        self.showing_the_end(
            wording,
            moves.rposition(|played| played.outcome == Outcome::Shot),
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
        let (language, name, cell) = (
            self.language,
            self.name(self.shooter(call)),
            self.called(call),
        );
        let reason = match proof {
            Proof::BesideSunk => language.pick(
                "это рядом с потопленным кораблём",
                "it is beside a sunk ship",
            ),
            Proof::DiagonalToHit => {
                language.pick("это наискосок от попадания", "it is diagonal to a hit")
            }
            Proof::OffTheLine => language.pick(
                "это сбоку от раненого корабля",
                "it is off the wounded ship's line",
            ),
            Proof::NoRoom => language.pick(
                "там не поместится ни один из оставшихся кораблей",
                "no ship still afloat would fit there",
            ),
        };
        let shown = Some(self.case.record.calls[proved_by].answer_span());
        Wording::new(
            say!(
                language,
                "{name} зря стреляет в {cell}: {reason}",
                "{name} wastes a shot on {cell}: {reason}"
            ),
            say!(
                language,
                "здесь наверняка пусто",
                "this was sure to be empty"
            ),
            say!(
                language,
                "Это не ошибка, но на такую клетку можно не тратить ход.",
                "It is no fault, but such a cell need not cost a turn."
            ),
        )
        .showing(
            shown,
            say!(
                language,
                "после этого уже было ясно",
                "it was known by this answer"
            ),
        )
    }
}
