//! The question about a rule that both players seem to share.

use super::{Voice, Wording, terms, wording};
use crate::game::{Rule, Salvo, Touching};
use crate::language::say;

use crate::referee::{Code, Doubt};
use crate::render::escape::escape;

impl Voice<'_> {
    pub(super) fn house_rule(self, rule: &Rule, would_be: &[Code]) -> Wording {
        let (language, faults) = (self.language, self.held_back(would_be));
        let line = self.quoted(&escape(&terms::rule_line(rule, self.record_language())));
        let usual = self.rules_line(self.case.record.rules.preset);
        let asked = (self.case.verdict.doubts()).filter(|own| matches!(own, Doubt::HouseRule(_)));
        let together = say!(
            language,
            "На все вопросы о правилах ответьте сразу: если в записи названо хотя бы одно правило, об остальных судья уже не спрашивает.",
            "Answer all the questions about rules at once: when any rule is stated, no other is supposed."
        );
        wording!(
            language,
            message = self.asking_about(rule),
            label = "впервые это видно здесь; соперник поступает так же"
                / "it first shows here, and the other player does the same",
            remedy = "Если да, допишите в начале записи строку {line}. Если нет, допишите {usual} — тогда у обоих найдутся ошибки: {faults}."
                / "If so, add the line {line} at the top of the record. If not, add {usual}, and both players will have faults: {faults}.",
            details = Vec::from_iter((asked.count() > 1).then_some(together))
        )
    }

    fn asking_about(self, rule: &Rule) -> String {
        let language = self.language;
        let value = match *rule {
            Rule::Salvo(Salvo::Shots(shots)) => terms::SHOTS.counted(shots.into(), language),
            _ => terms::rule_value(rule, language),
        };
        say!(
            language,
            match rule {
                Rule::Board(_) =>
                    "вы играли на поле {value}?" / "did you play on a board of {value}?",
                Rule::Columns(_) =>
                    "столбцы у вас подписаны буквами {value}?"
                        / "are your columns lettered {value}?",
                Rule::Ships(_) =>
                    "вы договорились ставить корабли длиной {value}?"
                        / "did you agree on ships of lengths {value}?",
                Rule::Touching(Touching::Corners) =>
                    "вы договорились, что корабли могут касаться углами?"
                        / "did you agree that ships may touch at their corners?",
                Rule::Touching(_) =>
                    "вы договорились, что корабли могут стоять вплотную?"
                        / "did you agree that ships may touch?",
                Rule::Bends(_) =>
                    "вы договорились, что корабли можно сгибать?"
                        / "did you agree that ships may bend?",
                Rule::Sinking(_) =>
                    "вы договорились не говорить «потоплен»?" / "did you agree not to say “sunk”?",
                Rule::Turns(_) =>
                    "вы договорились стрелять строго по очереди, даже после попадания?"
                        / "did you agree to take one shot each, even after a hit?",
                Rule::Salvo(Salvo::Ships) =>
                    "вы играли залпами: сколько кораблей на плаву, столько и выстрелов?"
                        / "did you play salvo, with a shot for each ship afloat?",
                Rule::Salvo(_) =>
                    "вы играли залпами: {value} за ход?"
                        / "did you play salvo, with {value} a turn?",
            }
        )
    }
}
