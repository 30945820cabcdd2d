//! The question about a rule that both players seem to share.

use super::{Voice, Wording, terms};
use crate::game::{Rule, Salvo, Touching};
use crate::language::say;
use crate::record::Spanned;
use crate::referee::{Code, Doubt, Fault};
use crate::render::escape::escape;

impl Voice<'_> {
    pub(super) fn house_rule(self, rule: &Rule, would_be: &[Code]) -> Wording {
        let language = self.language;
        let text = terms::rule_line(rule, self.record_language());
        let (line, faults) = (
            terms::quoted(&escape(&text), language),
            self.held_back(would_be),
        );
        let is_asked = |fault: &&Spanned<Fault>| matches!(&fault.value, Fault::Question(own) if matches!(own.cause, Doubt::HouseRule(_)));
        let other = self.case.verdict.faults.iter().filter(is_asked).nth(1);
        let usual = self.rules_line(self.case.record.rules.preset);
        let wording = Wording::new(
            self.asking_about(rule),
            say!(
                language,
                "впервые это видно здесь; соперник поступает так же",
                "it first shows here, and the other player does the same"
            ),
            say!(
                language,
                "Если да, допишите в начале записи строку {line}. Если нет, допишите {usual} — тогда у обоих найдутся ошибки: {faults}.",
                "If so, add the line {line} at the top of the record. If not, add {usual}, and both players will have faults: {faults}."
            ),
        );
        Wording {
            details: Vec::from_iter(other.map(|_| say!(language, "На все вопросы о правилах ответьте сразу: если в записи названо хотя бы одно правило, об остальных судья уже не спрашивает.", "Answer all the questions about rules at once: when any rule is stated, no other is supposed."))),
            ..wording
        }
    }

    fn asking_about(self, rule: &Rule) -> String {
        let language = self.language;
        let value = terms::rule_value(rule, language);
        match rule {
            Rule::Board(_) => say!(
                language,
                "вы играли на поле {value}?",
                "did you play on a board of {value}?"
            ),
            Rule::Columns(_) => say!(
                language,
                "столбцы у вас подписаны буквами {value}?",
                "are your columns lettered {value}?"
            ),
            Rule::Ships(_) => say!(
                language,
                "вы договорились ставить корабли длиной {value}?",
                "did you agree on ships of lengths {value}?"
            ),
            Rule::Touching(Touching::Corners) => say!(
                language,
                "вы договорились, что корабли могут касаться углами?",
                "did you agree that ships may touch at their corners?"
            ),
            Rule::Touching(_) => say!(
                language,
                "вы договорились, что корабли могут стоять вплотную?",
                "did you agree that ships may touch?"
            ),
            Rule::Bends(_) => say!(
                language,
                "вы договорились, что корабли можно сгибать?",
                "did you agree that ships may bend?"
            ),
            Rule::Sinking(_) => say!(
                language,
                "вы договорились не говорить «потоплен»?",
                "did you agree not to say “sunk”?"
            ),
            Rule::Turns(_) => say!(
                language,
                "вы договорились стрелять строго по очереди, даже после попадания?",
                "did you agree to take one shot each, even after a hit?"
            ),
            Rule::Salvo(Salvo::Ships) => say!(
                language,
                "вы играли залпами: сколько кораблей на плаву, столько и выстрелов?",
                "did you play salvo, with a shot for each ship afloat?"
            ),
            Rule::Salvo(Salvo::Shots(shots)) => {
                let shots = terms::SHOTS.counted(usize::from(*shots), language);
                say!(
                    language,
                    "вы играли залпами: {shots} за ход?",
                    "did you play salvo, with {shots} a turn?"
                )
            }
        }
    }
}
