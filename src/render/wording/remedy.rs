//! The game's one remedy, as a fault that affected play tells it.

use super::Voice;
use crate::dispute::Remedy;
use crate::language::say;
use crate::referee::{Code, Fault, Standing};

impl Voice<'_> {
    /// None for a fault that is put right by itself, whatever the ruling.
    pub(super) fn by_the_ruling(self, fault: &Fault) -> Option<String> {
        let (verdict, language) = (&self.case.verdict, self.language);
        let remedy = self.case.settlement()?.remedy;
        let is_ruled = match fault.code() {
            // No result is to be written down while play is to be repeated.
            Code::WrongResult => remedy != Remedy::Mend,
            code => {
                (fault.is_charge() || code == Code::RepeatedShot) && verdict.affects_play(fault)
            }
        };
        is_ruled.then_some(())?;
        let is_over = verdict.standing.winner().is_some() || verdict.standing == Standing::Drawn;
        Some(match remedy {
            Remedy::Mend if is_over => self.no_replay(),
            Remedy::Mend => self.put_right(fault)?,
            Remedy::Resume(call) if fault.call() == Some(call) => {
                let then = self.put_right(fault)?;
                say!(
                    language,
                    "Переиграйте с этого выстрела. {then}",
                    "Replay from this shot. {then}"
                )
            }
            Remedy::Resume(_) | Remedy::ShowFleet(_) => say!(
                language,
                "Начните с более ранней ошибки.",
                "Begin with the earlier fault."
            ),
            Remedy::PlayAnew => say!(language, "Сыграйте заново.", "Play a new game."),
        })
    }

    pub(super) fn no_replay(self) -> String {
        say!(
            self.language,
            "Переигрывать не нужно.",
            "Nothing needs replaying."
        )
    }

    /// How play goes on from the call at fault.
    pub(super) fn put_right(self, fault: &Fault) -> Option<String> {
        let (language, rules) = (self.language, &self.case.record.rules);
        let played = self.case.verdict.moves.get(fault.call()?)?;
        let [name, other] = [played.shooter, played.shooter.other()].map(|own| self.name(own));
        let truth = (played.truth.only()).filter(|_| fault.code() != Code::FalseRepeat);
        let next = truth.filter(|_| rules.salvo.is_none() && played.is_shooter_sure);
        let next = next.map(|truth| self.name(rules.turns.after(played.shooter, truth)));
        Some(say!(
            language,
            match (fault, truth.map(|truth| self.answer(truth)), next) {
                (Fault::WrongAnswer(_), Some(truth), Some(next)) =>
                    "Верный ответ — {truth}, и дальше стреляет {next}."
                        / "The true answer is {truth}, and {next} shoots next.",
                (Fault::WrongAnswer(_), Some(truth), _) =>
                    "Верный ответ — {truth}." / "The true answer is {truth}.",
                (Fault::WrongAnswer(_), ..) =>
                    "Пусть {name} назовёт эту клетку ещё раз." / "Let {name} call that cell again.",
                (Fault::OutOfTurn { .. }, ..) => "Пусть стреляет {other}." / "Let {other} shoot.",
                (Fault::AmbiguousCall { .. }, ..) =>
                    "Но если помните, какой это столбец, просто допишите его номер."
                        / "But if you recall which column it was, just add its number.",
                _ => "Пусть {name} назовёт другую клетку." / "Let {name} call another cell.",
            }
        ))
    }
}
