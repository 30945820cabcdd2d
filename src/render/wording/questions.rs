//! The questions that the referee asks in place of an accusation.

use super::{Page, Voice, Wording, terms};
use crate::game::{Rule, Salvo, Touching};
use crate::language::say;
use crate::record::Aside;
use crate::referee::{Code, Doubt, Place, PlainLine, Question};
use crate::render::escape::escape;

impl Voice<'_> {
    pub(super) fn question(self, question: &Question) -> Wording {
        let wording = match &question.cause {
            Doubt::HouseRule(rule) => self.house_rule(rule, &question.would_be),
        };
        Wording {
            suggestion: question.suggestion.clone().or(wording.suggestion),
            ..wording
        }
    }

    /// What the charges held back would say: `«выстрел не в свой ход», «выстрел за край поля»`.
    fn held_back(self, codes: &[Code]) -> String {
        let titles = codes
            .iter()
            .map(|&code| Page::of(code, self.language).title());
        titles.collect::<Vec<_>>().join("; ")
    }

    /// Where a header line belongs: under the game's title, or above all else.
    fn top(self) -> Place {
        let record = &self.case.record;
        let line = |offset| self.case.line_at(offset).value;
        let opens_with_title = record.asides.iter().any(|aside| {
            aside.value == Aside::Title && line(aside.span.start()) == line(record.opening.start())
        });
        match opens_with_title {
            true => Place::After(record.opening),
            false => Place::Before(record.opening),
        }
    }

    fn house_rule(self, rule: &Rule, would_be: &[Code]) -> Wording {
        let language = self.language;
        let text = terms::rule_line(rule, self.record_language());
        let (line, faults) = (
            terms::quoted(&escape(&text), language),
            self.held_back(would_be),
        );
        let wording = Wording::new(
            self.asking_about(rule),
            say!(
                language,
                "так играют оба, начиная с этого места",
                "both players do so, from here on"
            ),
            say!(
                language,
                "Если да, допишите в начале записи строку {line}. Если нет, допишите строку «Правила» с названием правил, и это будет считаться ошибкой: {faults}.",
                "If so, add the line {line} at the top of the record. If not, add a “Rules” line that names the rules, and it would be a fault: {faults}."
            ),
        );
        Wording {
            suggestion: Some(PlainLine {
                text,
                place: self.top(),
            }),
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
