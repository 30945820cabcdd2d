//! The questions that the referee asks in place of an accusation.

use super::{Leaflet, Voice, Wording, terms, wording};
use crate::game::{Answer, Player};
use crate::language::say;
use crate::record::{Call, Guess, Key, Left, Span};
use crate::referee::{Code, Doubt, Question, Scrap, Topic};
use crate::render::escape::brief;

impl Voice<'_> {
    pub(super) fn question(self, question: &Question, span: Span) -> Wording {
        let mut wording = match question.cause {
            Doubt::HouseRule(ref rule) => return self.house_rule(rule, &question.would_be),
            Doubt::Guess(guess) => self.guess(guess, span),
            Doubt::Words { about, .. } => self.words(about, span),
            Doubt::Scrap(scrap) => self.scrap(scrap, span),
            Doubt::Coordinates => self.coordinates(span),
            Doubt::Unchecked => self.unchecked(),
            ref slip => self.copying(slip),
        };
        let faults = self.held_back(&question.would_be);
        wording.details.extend((!faults.is_empty()).then(|| {
            say!(
                self.language,
                "Пока нет ответа, не считается ошибкой: {faults}.",
                "Until this is answered, it is not counted as a fault: {faults}."
            )
        }));
        wording
    }

    /// What the charges held back would say: `выстрел не в свой ход; выстрел за край поля`.
    pub(super) fn held_back(self, codes: &[Code]) -> String {
        let title = |&code: &Code| Leaflet::of(code, self.language).title();
        Vec::from_iter(codes.iter().map(title)).join("; ")
    }

    fn shot_line(self, shooter: Player, cell: &str, answer: Option<Answer>) -> String {
        let answer = answer.map_or("", |answer| terms::answer(answer, self.record_language()));
        let line = format!("{}: {cell} {answer}", brief(self.case.name(shooter)));
        self.quoted(line.trim_end())
    }

    fn words(self, about: Topic, span: Span) -> Wording {
        let (language, words, own) = (self.language, self.quote(span), self.record_language());
        let mut left = self.case.record.leftovers_in(span).iter();
        let is_unknown = left.all(|left| left.word == Left::Unknown);
        let sign = brief(span.of(self.case.text()));
        let meaning = |meaning: &str| self.header(Key::Legend, format!("{sign} {meaning}"));
        let (nothing, comment) = (
            meaning(terms::nothing(own)),
            say!(
                language,
                "Если эти слова ничего не меняют, перенесите их в конец строки, за знак #.",
                "If these words change nothing, move them to the end of the line, behind a #."
            ),
        );
        let example = match about {
            Topic::Call(call) if is_unknown => {
                let truth = self.case.verdict.moves[call].truth.only();
                let truth = truth.filter(|&truth| truth != Answer::Repeat);
                meaning(terms::answer(truth.unwrap_or(Answer::Sunk), own))
            }
            Topic::Call(call) => self.called(call),
            Topic::Fleet(owner) => self.blank_line(Key::Fleet, owner),
            Topic::Turn(_) => self.header(Key::Turns, own.pick("любая", "any")),
            Topic::Result(winner) => self.header(Key::Decision, brief(self.case.name(winner))),
            Topic::Nothing => String::new(),
        };
        let message = say!(
            language,
            match about {
                Topic::Call(_) if is_unknown => "что значит {words}?" / "what does {words} mean?",
                Topic::Call(_) =>
                    "что ответили на {example}, если в записи есть ещё {words}?"
                        / "what was the answer to {example}, given that the record also says {words}?",
                Topic::Fleet(_) =>
                    "что значит {words} в списке кораблей?"
                        / "what does {words} mean in the list of ships?",
                Topic::Turn(_) =>
                    "меняется ли очерёдность от слов {words}?"
                        / "do the words {words} change whose turn it is?",
                Topic::Result(_) =>
                    "меняется ли итог от слов {words}?" / "do the words {words} change the result?",
                Topic::Nothing =>
                    "влияют ли на партию слова {words}?" / "do the words {words} bear on the game?",
            }
        );
        let remedy = say!(
            language,
            match about {
                Topic::Call(_) if is_unknown =>
                    "Объясните это в начале записи: например, {example} или, если слова ничего не меняют, {nothing}."
                        / "Explain it at the top of the record: say, {example} or, if it changes nothing, {nothing}.",
                Topic::Call(_) =>
                    "Оставьте после клетки один ответ. {comment}"
                        / "Leave one answer after the cell. {comment}",
                Topic::Fleet(_) =>
                    "Перечислите все корабли в строке {example}, без других слов."
                        / "List all the ships in a line {example}, with no other words.",
                Topic::Turn(_) =>
                    "Если здесь был выстрел, допишите его. Если о ходах договорились иначе, напишите {example}. {comment}"
                        / "If a shot was made here, add it. If other turns were agreed, write {example}. {comment}",
                Topic::Result(_) =>
                    "Если победу присудили, напишите {example}. {comment}"
                        / "If the win was awarded, write {example}. {comment}",
                Topic::Nothing => "{comment}" / "{comment}",
            }
        );
        let label = say!(
            language,
            "эти слова непонятны",
            "these words are not understood"
        );
        Wording::new(message, label, remedy)
    }

    fn scrap(self, Scrap { cell, answer }: Scrap, span: Span) -> Wording {
        let (language, words) = (self.language, self.quote(span));
        let message = match cell {
            Some(_) => say!(
                language,
                "{words} — это выстрел или просто слова?",
                "is {words} a shot, or only talk?"
            ),
            None => say!(
                language,
                "здесь не хватает выстрела?",
                "is a shot missing here?"
            ),
        };
        let cell = cell.map_or("?".to_owned(), |cell| cell.to_string());
        let speaker = (self.case.record.segment_at(span)).and_then(|own| own.speaker);
        let answer = answer.or(Some(Answer::Miss));
        let line = self.shot_line(speaker.unwrap_or(Player::One), &cell, answer);
        wording!(
            language,
            message = message,
            label = "пока не засчитано" / "not counted so far",
            remedy = "Если выстрел был, запишите его отдельной строкой, например {line}. Если нет, поставьте перед этими словами знак #."
                / "If there was a shot, give it a line of its own, such as {line}. If not, put a # before these words."
        )
    }

    fn guess(self, guess: Guess, span: Span) -> Wording {
        let (language, words) = (self.language, self.quote(span));
        let message = say!(
            language,
            match guess {
                Guess::Call => "{words} — это выстрел, и чей?" / "is {words} a shot, and whose?",
                Guess::Answer =>
                    "{words} — это ответ на выстрел?" / "is {words} the answer to a shot?",
                Guess::Fleet =>
                    "чьи это корабли, и все ли они здесь?"
                        / "whose ships are these, and are they all here?",
                Guess::Setting(_) =>
                    "{words} — это о правилах этой партии?"
                        / "does {words} set a rule of this game?",
                Guess::Result =>
                    "здесь записан итог этой партии?" / "is this the result of this game?",
                Guess::Order =>
                    "в каком порядке игроки стреляли?" / "in what order did the players shoot?",
                Guess::Painted(_) =>
                    "все закрашенные клетки — это корабли?" / "are all the painted cells ships?",
                Guess::Struck | Guess::StruckShips(_) =>
                    "зачёркнутое {words} не считается?"
                        / "is the struck-out {words} to be left out?",
                Guess::UnknownRule =>
                    "что значит правило {words}?" / "what does the rule {words} mean?",
            }
        );
        let plainly = self.plainly(guess, span);
        match guess {
            Guess::Struck | Guess::StruckShips(_) => wording!(
                language,
                message = message,
                label = "пока не засчитано" / "not counted so far",
                remedy = "Если считается, снимите зачёркивание. Если нет, поставьте перед этими словами знак #."
                    / "If it counts, remove the strike. If not, put a # before these words."
            ),
            Guess::UnknownRule => wording!(
                language,
                message = message,
                label = "такого правила судья не знает" / "the referee knows no such rule",
                remedy = "Запишите его отдельной строкой, например «Касание: можно». Если оно ничего не меняет, поставьте перед ним знак #."
                    / "Give it a line of its own, such as “Touching: allowed”. If it changes nothing, put a # before it."
            ),
            _ => wording!(
                language,
                message = message,
                label = "это только догадка" / "this is only a guess",
                remedy = "Поставьте перед этими словами знак #. Если догадка верна, напишите вместо них {plainly}."
                    / "Put a # before these words. If the guess is right, write {plainly} in their place."
            ),
        }
    }

    /// The line that would say what was guessed.
    fn plainly(self, guess: Guess, span: Span) -> String {
        let record = &self.case.record;
        let is_there = |call: &Call| call.aim.span == span || call.answer_span() == span;
        match (guess, record.calls.iter().position(is_there)) {
            (Guess::Fleet, _) if self.fleet_span(Player::Two) == Some(span) => {
                self.blank_line(Key::Fleet, Player::Two)
            }
            (Guess::Fleet, _) => self.blank_line(Key::Fleet, Player::One),
            (Guess::Painted(owner), _) => self.blank_line(Key::Fleet, owner),
            (Guess::Setting(key), _) => self.header(key, "…"),
            (Guess::Result, _) => self.header(Key::Winner, "…"),
            (_, Some(call)) => {
                let answer = record.calls[call].reply.answer();
                self.shot_line(self.shooter(call), &self.called(call), answer)
            }
            (_, None) => self.shot_line(Player::One, "…", None),
        }
    }

    /// A slip in copying that the numbers do not show.
    fn copying(self, slip: &Doubt) -> Wording {
        let (language, own) = (self.language, self.record_language());
        let checked = self.header(Key::Checked, own.pick("да", "yes"));
        let (answer, name) = match *slip {
            Doubt::Lost(answer) => (
                terms::answer(answer.unwrap_or(Answer::Miss), own),
                String::new(),
            ),
            Doubt::Shooters(first) => ("", self.name(first)),
            _ => Default::default(),
        };
        let message = say!(
            language,
            match slip {
                Doubt::Doubled =>
                    "это по ошибке записано дважды?" / "was this written twice by mistake?",
                Doubt::Lost(_) =>
                    "перед этим выстрелом пропущена строка?" / "is a line missing before this shot?",
                Doubt::Shooters(_) =>
                    "начинает {name}, а дальше ход переходит по правилам?"
                        / "does {name} begin, with the turn then passing by the rules?",
                _ => "выстрелы записаны снизу вверх?" / "are the shots written from the bottom up?",
            }
        );
        let if_so = say!(
            language,
            match slip {
                Doubt::Doubled => "поставьте перед повтором знак #" / "put a # before the copy",
                Doubt::Lost(_) =>
                    "допишите её; вместо забытой клетки ставят вопрос: «? {answer}»"
                        / "add it, with a question mark for a forgotten cell: “? {answer}”",
                Doubt::Shooters(_) =>
                    "напишите перед каждым выстрелом, кто стреляет"
                        / "write the shooter's name before each shot",
                _ => "перепишите их по порядку" / "write them in their order",
            }
        );
        wording!(
            language,
            message = message,
            label = "тогда партия сходится" / "the game then adds up",
            remedy = "Если да, {if_so}. Если нет, напишите в начале записи {checked}."
                / "If so, {if_so}. If not, write {checked} at the top of the record."
        )
    }

    fn coordinates(self, span: Span) -> Wording {
        let (language, words) = (self.language, self.quote(span));
        let board = self.header(Key::Board, terms::size(self.case.record.rules.board));
        wording!(
            language,
            message = "где на вашем поле клетка {words}?" / "where is {words} on your board?",
            label = "на обычном поле такой клетки нет" / "the usual board has no such cell",
            remedy = "Напишите размер поля, например {board}, и свои буквы после слова «Столбцы:». Строки считайте с 1."
                / "Write the board's size, such as {board}, and your letters after “Columns:”. Count the rows from 1."
        )
    }

    fn unchecked(self) -> Wording {
        let language = self.language;
        wording!(
            language,
            message = "эта копия совпадает с тем, что было записано?"
                / "does this copy match what was written down?",
            label = "копию ещё никто не сверял" / "nobody has checked it yet",
            remedy = "Сверьте копию, исправьте расхождения и удалите эту строку."
                / "Check the copy, mend what differs, and remove this line."
        )
    }
}
