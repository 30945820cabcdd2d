//! The questions that the referee asks in place of an accusation.

use super::{Page, Voice, Wording, terms};
use crate::game::{Answer, Cell, Player};
use crate::language::say;
use crate::record::{Aim, Guess, Key, Span};
use crate::referee::{Code, Doubt, Place, PlainLine, Question};
use crate::render::escape::escape;

impl Voice<'_> {
    pub(super) fn question(self, question: &Question, span: Span) -> Wording {
        let wording = match &question.cause {
            Doubt::HouseRule(rule) => self.house_rule(rule, &question.would_be),
            Doubt::Reading(guess) => self.guess(*guess, span, &question.would_be),
            Doubt::Misread => self.misread(span, &question.would_be),
        };
        Wording {
            suggestion: question.suggestion.clone().or(wording.suggestion),
            ..wording
        }
    }

    /// What the charges held back would say: `выстрел не в свой ход; выстрел за край поля`.
    pub(super) fn held_back(self, codes: &[Code]) -> String {
        let titles = codes
            .iter()
            .map(|&code| Page::of(code, self.language).title());
        titles.collect::<Vec<_>>().join("; ")
    }

    /// Says how the words were read, what would follow, and both ways to answer.
    fn guess(self, guess: Guess, span: Span, would_be: &[Code]) -> Wording {
        let (language, words) = (self.language, self.quote(span));
        let line = self.plain_line(guess, span);
        let shown = line
            .as_ref()
            .map(|line| terms::quoted(&escape(&line.text), language))
            .unwrap_or_default();
        let (message, how_read) = match guess {
            Guess::Call => (
                say!(language, "{words} — это выстрел?", "is {words} a shot?"),
                say!(language, "прочитано как {shown}", "read as {shown}"),
            ),
            Guess::Answer => (
                say!(
                    language,
                    "{words} — это ответ на выстрел?",
                    "is {words} the answer to a shot?"
                ),
                say!(language, "прочитано как {shown}", "read as {shown}"),
            ),
            Guess::Unplaced { .. } => (
                say!(
                    language,
                    "{words} — это выстрел или просто слова?",
                    "is {words} a shot, or only talk?"
                ),
                say!(language, "пока не засчитано", "not counted so far"),
            ),
            Guess::Gap(_) => (
                say!(
                    language,
                    "здесь не хватает выстрела?",
                    "is a shot missing here?"
                ),
                say!(
                    language,
                    "пока считается, что выстрела здесь не было",
                    "none is counted here so far"
                ),
            ),
            Guess::Fleet => (
                say!(
                    language,
                    "верно ли прочитан этот флот?",
                    "has this fleet been read correctly?"
                ),
                say!(language, "прочитано как {shown}", "read as {shown}"),
            ),
            Guess::Setting(_) => (
                say!(
                    language,
                    "{words} — это о правилах этой партии?",
                    "does {words} set a rule of this game?"
                ),
                say!(language, "прочитано как {shown}", "read as {shown}"),
            ),
            Guess::Result => (
                say!(
                    language,
                    "здесь записан итог этой партии?",
                    "is this the result of this game?"
                ),
                say!(language, "прочитано как {shown}", "read as {shown}"),
            ),
            Guess::UnknownRule => (
                say!(
                    language,
                    "что значит правило {words}?",
                    "what does the rule {words} mean?"
                ),
                say!(
                    language,
                    "такого правила судья не знает",
                    "the referee knows no such rule"
                ),
            ),
            Guess::Coordinates => (
                say!(
                    language,
                    "вы обозначаете клетки по-своему, например {words}?",
                    "are cells such as {words} written in a system of your own?"
                ),
                say!(
                    language,
                    "на обычном поле такой клетки нет",
                    "the usual board has no such cell"
                ),
            ),
        };
        let answers = match guess {
            Guess::UnknownRule => say!(
                language,
                "Если это правило меняет игру, рассудить её не получится. Если нет, поставьте перед этими словами знак #.",
                "If this rule changes the game, the referee cannot judge it. If not, put a # before these words."
            ),
            Guess::Coordinates => say!(
                language,
                "Перепишите клетки буквами, которые стоят над столбцами, а строки считайте с 1.",
                "Write the cells with the letters that stand over the columns, and count the rows from 1."
            ),
            Guess::Unplaced { .. } => say!(
                language,
                "Если это выстрел, запишите его отдельной строкой, например {shown}. Если нет, поставьте перед этими словами знак #.",
                "If it is a shot, give it a line of its own, such as {shown}. If not, put a # before these words."
            ),
            Guess::Gap(_) => say!(
                language,
                "Если да, допишите его отдельной строкой; вместо забытой клетки поставьте вопрос: {shown}. Если нет, поставьте перед этими словами знак #.",
                "If so, add it on a line of its own, with a question mark for a forgotten cell: {shown}. If not, put a # before these words."
            ),
            _ => say!(
                language,
                "Если так и было, напишите отдельной строкой {shown}. Если нет, исправьте эти слова или поставьте перед ними знак #.",
                "If that is right, write {shown} on a line of its own. If not, mend these words or put a # before them."
            ),
        };
        Wording {
            suggestion: line,
            ..Wording::new(
                message,
                how_read,
                self.consequence(would_be) + " " + &answers,
            )
        }
    }

    fn misread(self, span: Span, would_be: &[Code]) -> Wording {
        let language = self.language;
        let line = self
            .plain_line(Guess::Answer, span)
            .or_else(|| self.plain_line(Guess::Fleet, span));
        let example = line.as_ref().map_or_else(
            || {
                self.shot_line(
                    Player::One,
                    self.cell(Player::One, Cell::new(1, 1)),
                    Some(Answer::Miss),
                )
            },
            |line| line.text.clone(),
        );
        let example = terms::quoted(&escape(&example), language);
        let remedy = say!(
            language,
            "Сверьте с листками, чей какой флот и кто стрелял. Затем запишите каждый выстрел отдельной строкой, например {example}, а перед лишними словами поставьте знак #.",
            "Check against the sheets whose each fleet is and who fired. Then give each shot a line of its own, such as {example}, and put a # before any other words."
        );
        let wording = Wording::new(
            say!(
                language,
                "верно ли прочитана запись? В ней слишком многое не сходится",
                "has the record been read correctly? Too much in it does not add up"
            ),
            say!(language, "начиная с этого места", "from here on"),
            self.consequence(would_be) + " " + &remedy,
        );
        Wording {
            suggestion: line,
            ..wording
        }
    }

    fn consequence(self, would_be: &[Code]) -> String {
        let faults = self.held_back(would_be);
        match would_be {
            [] => say!(
                self.language,
                "От ответа зависит, чем кончилась партия.",
                "How the game ended depends on the answer."
            ),
            _ => say!(
                self.language,
                "При таком прочтении вышла бы ошибка: {faults}.",
                "Read this way, there would be a fault: {faults}."
            ),
        }
    }

    /// The line of the plain record that says what these words were taken for.
    fn plain_line(self, guess: Guess, span: Span) -> Option<PlainLine> {
        let (record, moves, language) = (
            &self.case.record,
            &self.case.verdict.moves,
            self.record_language(),
        );
        let keyed = |key, value: &str| format!("{}: {value}", terms::key(key, language));
        let text = match guess {
            Guess::Call | Guess::Answer => {
                let at = record
                    .calls
                    .iter()
                    .position(|call| call.aim.span == span || call.answer_span() == span)?;
                self.shot_line(
                    moves.get(at)?.shooter,
                    terms::aim(record.calls[at].aim.value, language),
                    record.calls[at].reply.answer(),
                )
            }
            Guess::Gap(answer) => {
                return self.plain_line(
                    Guess::Unplaced {
                        cell: None,
                        answer: answer.or(Some(Answer::Miss)),
                    },
                    span,
                );
            }
            Guess::Unplaced { cell, answer } => {
                let last = record
                    .calls
                    .iter()
                    .zip(moves)
                    .rfind(|(call, _)| call.aim.span < span);
                let after = |(call, played): (&crate::record::Call, &crate::referee::Move)| {
                    record
                        .rules
                        .turns
                        .after(played.shooter, call.reply.answer().unwrap_or(Answer::Miss))
                };
                let shooter = last
                    .map(after)
                    .or(record.first.map(|first| first.value))
                    .unwrap_or(Player::One);
                self.shot_line(
                    shooter,
                    terms::aim(cell.map_or(Aim::Forgotten, Aim::Cell), language),
                    answer,
                )
            }
            Guess::Fleet => {
                let is_at = |&owner: &Player| {
                    record.fleets[owner].as_ref().is_some_and(|fleet| {
                        fleet.span == span || fleet.ships.iter().any(|ship| ship.span == span)
                    })
                };
                let owner = Player::BOTH.into_iter().find(is_at)?;
                let ships = record.fleets[owner].iter().flat_map(|fleet| &fleet.ships);
                let ships: Vec<String> = ships
                    .map(|written| terms::ship(&record.sheets[owner].heading, &written.ship))
                    .collect();
                format!(
                    "{} {}: {}",
                    terms::key(Key::Fleet, language),
                    record.names[owner],
                    ships.join(", ")
                )
            }
            Guess::Setting(Key::Rules) => terms::preset_line(record.rules.preset, language),
            Guess::Setting(key) => terms::rule_line(
                &record
                    .rules
                    .lines()
                    .into_iter()
                    .find(|rule| Key::of(rule) == key)?,
                language,
            ),
            Guess::Result => match record.resigns.filter(|resigns| resigns.span == span) {
                Some(resigns) => keyed(Key::Resigns, &record.names[resigns.value]),
                None => keyed(
                    Key::Winner,
                    &record.names[record
                        .winners
                        .iter()
                        .find(|winner| winner.span == span)?
                        .value],
                ),
            },
            Guess::UnknownRule | Guess::Coordinates => return None,
        };
        Some(PlainLine {
            text,
            place: self.place_for(guess, span),
        })
    }

    /// In place of the doubtful line, unless other facts stand on it too.
    fn place_for(self, guess: Guess, span: Span) -> Place {
        let (record, line) = (&self.case.record, self.case.line_at(span.start()).span);
        let calls = record
            .calls
            .iter()
            .filter(|call| line.covers(call.aim.span) || line.covers(call.answer_span()));
        let is_whole = |call: &&crate::record::Call| {
            line.covers(call.aim.span) && line.covers(call.answer_span())
        };
        let fleets = record
            .fleets
            .0
            .iter()
            .flatten()
            .flat_map(|fleet| &fleet.ships)
            .filter(|ship| line.covers(ship.span));
        let is_alone = match guess {
            Guess::Call | Guess::Answer => {
                calls.clone().count() == 1
                    && calls.clone().all(|call| is_whole(&call))
                    && fleets.count() == 0
            }
            Guess::Fleet => {
                calls.count() == 0
                    && record
                        .fleets
                        .0
                        .iter()
                        .flatten()
                        .filter(|fleet| fleet.ships.iter().any(|ship| line.covers(ship.span)))
                        .count()
                        == 1
            }
            _ => calls.count() + fleets.count() == 0,
        };
        if is_alone {
            Place::Instead(span)
        } else {
            Place::After(span)
        }
    }

    fn shot_line(self, shooter: Player, cell: String, answer: Option<Answer>) -> String {
        let answer = answer.map_or("", |answer| terms::answer(answer, self.record_language()));
        format!("{}: {cell} {answer}", self.case.name(shooter))
            .trim_end()
            .to_owned()
    }
}
