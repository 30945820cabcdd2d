//! Findings about a call, a turn or the result.

use super::{Voice, Wording, wording};
use crate::game::Player;
use crate::language::say;
use crate::record::Key;
use crate::referee::{Proof, Standing};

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
        let (name, cell) = self.who_calls(call);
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
        wording!(
            language,
            message = "{name} снова стреляет в {cell}" / "{name} calls {cell} again",
            label = "верный ответ — «повтор»" / "the true answer is “repeat”",
            remedy = self.no_shot()
        )
        .showing(Some(self.case.record.calls[first].aim.span), evidence)
    }

    pub(super) fn shot_off_board(self, call: usize) -> Wording {
        let (name, cell) = self.who_calls(call);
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
        let ((name, cell), other) = (self.who_calls(call), self.name(shooter.other()));
        let reason = say!(
            language,
            match (
                after.map(|after| self.shooter(after) == shooter),
                record.rules.salvo
            ) {
                (None, _) => "начинает {other}" / "{other} begins",
                (Some(true), Some(_)) => "на этом залп окончен" / "the salvo ends here",
                (_, Some(_)) => "залп ещё не окончен" / "the salvo is not over yet",
                (Some(true), None) => "после этого ход переходит" / "after this the turn passes",
                (_, None) => "после этого ход не переходит" / "after this the turn stays",
            }
        );
        let lost = say!(
            language,
            "Может быть, перед этой строкой потеряна ещё одна, где стреляет {other}. Тогда просто допишите её.",
            "A line before this one may be lost, in which {other} shoots. If so, just add it."
        );
        let before = after.map(|after| record.calls[after].answer_span());
        wording!(
            language,
            message = "{name} стреляет в {cell} не в свой ход" / "{name} calls {cell} out of turn",
            label = "сейчас стреляет {other}" / "it is {other}'s turn",
            details = vec![lost]
        )
        .showing(before.or(record.first.map(|first| first.span)), reason)
    }

    pub(super) fn one_sided_log(self, shooter: Player) -> Wording {
        let (language, name) = (self.language, self.name(shooter));
        wording!(
            language,
            message = "стреляет только {name}: похоже, выстрелы соперника не записаны"
                / "only {name} shoots: this looks like one player's own list",
            label = "ответы проверены, а очередь хода — нет"
                / "the answers are checked, and the turns are not",
            remedy = "Чтобы проверить всю партию, впишите выстрелы соперника."
                / "To have the whole game checked, add the other player's shots."
        )
    }

    pub(super) fn shot_after_end(self, call: usize, last: usize) -> Wording {
        let (name, cell) = self.who_calls(call);
        let wording = wording!(
            self.language,
            message = "{name} стреляет в {cell} после конца партии"
                / "{name} calls {cell} after the end of the game",
            label = "партия уже окончена" / "the game is already over",
            remedy = "Этот выстрел и все следующие не считаются."
                / "This call and all that follow it do not count."
        );
        self.showing_the_end(wording, Some(last))
    }

    fn showing_the_end(self, wording: Wording, last: Option<usize>) -> Wording {
        let label = say!(
            self.language,
            "здесь подбита последняя палуба",
            "the last deck is hit here"
        );
        wording.showing(
            last.map(|last| self.case.record.calls[last].aim.span),
            label,
        )
    }

    pub(super) fn wrong_result(self, named: Player) -> Wording {
        let (language, name, other) = (self.language, self.name(named), self.name(named.other()));
        let label = say!(language, "так сказано в записи", "the record says so here");
        let resigns = self.header(Key::Resigns, &other);
        let Standing::Won { by_resignation, .. } = self.case.verdict.standing else {
            return wording!(
                language,
                message = "в записи победитель — {name}, но партия не окончена"
                    / "the record says that {name} won, but the game is not over",
                label = label,
                remedy = "Допишите недостающие выстрелы или доиграйте. Если кто-то сдался, так и напишите: {resigns}."
                    / "Add any missing shots, or play on. If a player gave up, say so: {resigns}."
            );
        };
        let wording = wording!(
            language,
            message = "в записи победитель — {name}, а на самом деле — {other}"
                / "the record says that {name} won, but {other} did",
            label = label,
            remedy = "Исправьте итог: победитель — {other}." / "Mend the result: {other} wins."
        );
        if by_resignation {
            return wording.showing(
                self.case.record.resigns.map(|resigns| resigns.span),
                say!(language, "{name} сдаётся", "{name} resigns"),
            );
        }
        self.showing_the_end(wording, self.case.verdict.last_shot())
    }

    pub(super) fn forgotten_cell(self) -> Wording {
        wording!(
            self.language,
            message = "клетка выстрела забыта" / "the cell of this shot is forgotten",
            label = "это могла быть любая клетка" / "it could have been any cell",
            remedy =
                "Если вспомните клетку, впишите её." / "If you remember the cell, write it in."
        )
    }

    pub(super) fn wasted_shot(self, call: usize, proof: Proof, proved_by: usize) -> Wording {
        let (language, (name, cell)) = (self.language, self.who_calls(call));
        let reason = say!(
            language,
            match proof {
                Proof::BesideSunk =>
                    "это рядом с потопленным кораблём" / "it is beside a sunk ship",
                Proof::DiagonalToHit => "это наискосок от попадания" / "it is diagonal to a hit",
                Proof::OffTheLine =>
                    "это сбоку от раненого корабля" / "it is off the wounded ship's line",
                Proof::NoRoom =>
                    "там не поместится ни один из оставшихся кораблей"
                        / "no ship still afloat would fit there",
            }
        );
        let answer = Some(self.case.record.calls[proved_by].answer_span());
        wording!(
            language,
            message = "{name} зря стреляет в {cell}: {reason}"
                / "{name} wastes a shot on {cell}: {reason}",
            label = "здесь наверняка пусто" / "this was sure to be empty",
            remedy = "Это не ошибка, но на такую клетку можно не тратить ход."
                / "It is no fault, but such a cell need not cost a turn.",
            showing(answer) = "после этого уже было ясно" / "it was known by this answer"
        )
    }
}
