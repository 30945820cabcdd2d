//! The answers to a word that could not be read.

use super::edit::{Choice, Pen};
use super::rules::USUAL;
use super::shots::{ANSWERS, may_be_sign};
use crate::game::{Player, Preset, Rule, Sinking, Touching, Turns};
use crate::language::say;
use crate::record::{Key, Left, Note, Score, Span, Unreadable};
use crate::render::escape::brief;
use crate::render::wording::terms;

impl Pen<'_> {
    pub(super) fn unreadable(self, cause: Unreadable, words: Span) -> Vec<Choice> {
        let (typed, line) = (words.of(self.text), self.segment(words).span);
        let instead = |new: &str| self.edit().replace(words, new).writing(new);
        let answers = || ANSWERS.map(|own| instead(self.answer(own))).to_vec();
        let (choices, left_out) = match cause {
            Unreadable::Answer => {
                let rest = &self.text[words.start()..line.end().max(words.end())];
                let is_word = typed.starts_with(char::is_alphabetic);
                let sign = rest
                    .split([' ', '\t', ',', ';', '|'])
                    .next()
                    .filter(|_| !is_word);
                let meanings = self.meanings(sign.unwrap_or(typed));
                let none = self
                    .edit()
                    .replace(words, "")
                    .called("Ответ не записан", "No answer was written");
                let meanings = if meanings.is_empty() {
                    answers()
                } else {
                    meanings
                };
                (
                    [meanings, vec![none]].concat(),
                    self.clause(words).to(self.cell_before(words)),
                )
            }
            Unreadable::DeniedAnswer => (answers(), self.clause(words).to(self.cell_before(words))),
            Unreadable::Cell | Unreadable::ForeignLetter => {
                (self.cells(words), self.shot_round(words))
            }
            Unreadable::AnswersDisagree(first) => {
                let only = |kept: Span| {
                    let (both, kept) = (first.to(words), kept.of(self.text));
                    self.edit().replace(both, kept).writing(kept)
                };
                (
                    vec![only(first), only(words)],
                    self.clause(first.to(words)).to(self.cell_before(first)),
                )
            }
            Unreadable::Name => (self.players(typed), self.lines(words)),
            Unreadable::Value(key) => (self.values(key, words), self.lines(words)),
            Unreadable::NoOwner => (self.owners(words), words),
            Unreadable::Contradiction(first) => return self.versions(first, words),
            Unreadable::Ship => {
                let fleet = self.owner_at(words).and_then(|own| self.fleet_words(own));
                let remark = self
                    .edit()
                    .replace(words, "")
                    .called("Это не корабль", "It is not a ship");
                let is_remark =
                    !typed.contains(|c: char| c.is_ascii_digit()) && typed.chars().count() > 2;
                (
                    Vec::from_iter(is_remark.then_some(remark)),
                    fleet.unwrap_or(line).to(words),
                )
            }
            Unreadable::GridSign => {
                return ["#", ".", "X", "o"]
                    .map(|sign| self.edit().mend(words, sign).writing(sign))
                    .into();
            }
            Unreadable::Garbage => {
                return vec![
                    self.edit()
                        .mend(words, "")
                        .called("Убрать эти знаки", "Remove these signs"),
                ];
            }
            Unreadable::Score => return self.scores(words),
            Unreadable::NotPlain => (Vec::new(), line),
            _ => return Vec::new(),
        };
        [choices, vec![self.leave_out(left_out)]].concat()
    }

    /// Each way in which a listed game may have ended.
    fn scores(self, line: Span) -> Vec<Choice> {
        let (language, record) = (self.language, self.record);
        let [one, other] = Player::BOTH.map(|player| brief(self.case.name(player)));
        let endings = [
            (
                Score::Won(Player::One),
                say!(language, "Победа: {one}", "{one} won"),
            ),
            (
                Score::Won(Player::Two),
                say!(language, "Победа: {other}", "{other} won"),
            ),
            (Score::Drawn, say!(language, "Ничья", "A draw")),
            (
                Score::Unplayed,
                say!(language, "Ещё не сыграна", "Not played yet"),
            ),
            (
                Score::Void,
                say!(language, "Не состоялась", "It did not take place"),
            ),
        ];
        let is_named = record.is_named.0 == [true; 2] && record.opening == line;
        let ended = |(score, label): (Score, String)| {
            let plain = score.line(&record.names[Player::One], &record.names[Player::Two]);
            self.edit().replace(line, &plain).labelled(label)
        };
        let no_game = self
            .edit()
            .set_aside(line)
            .called("Это не партия", "It is no game");
        endings
            .into_iter()
            .filter(|_| is_named)
            .map(ended)
            .chain([no_game])
            .collect()
    }

    /// The cell that these words answer, if it is on their line.
    fn cell_before(self, answer: Span) -> Span {
        let (calls, line) = (&self.record.calls, self.segment(answer).span);
        let last = calls[..calls.partition_point(|call| call.aim.span < answer)].last();
        let cell = last
            .map(|call| call.aim.span)
            .filter(|&own| line.covers(own));
        cell.map_or(answer, |cell| self.clause(cell))
    }

    fn shot_round(self, cell: Span) -> Span {
        self.clause(
            self.call_at(cell)
                .map_or(cell, |call| self.record.calls[call].span()),
        )
    }

    fn cells(self, words: Span) -> Vec<Choice> {
        let typed = words.of(self.text);
        let is_answer = self
            .call_at(words)
            .is_some_and(|own| self.record.calls[own].reply.span() == Some(words));
        let forgotten = match is_answer {
            true => self.edit().insert(words.start(), "? "),
            false => self.edit().replace(words, "?"),
        };
        let spelled = spelled_letter(typed).map(|(word, letter)| {
            let notes = self.record.notes.iter().take(400);
            let cells = notes.filter(|note| note.value == Note::unreadable(Unreadable::Cell));
            let entries = cells.filter_map(|note| spelled_letter(note.span.of(self.text)));
            let (word, letter) = (self.quoted(word), brief(letter));
            self.edit().header(&self.legend(entries)).labelled(say!(
                self.language,
                "{word} — это {letter}, и так все слова",
                "{word} is {letter}, and so with every word"
            ))
        });
        let forgotten = forgotten.called("Клетка забыта", "The cell is forgotten");
        spelled.into_iter().chain([forgotten]).collect()
    }

    fn named(self) -> impl Iterator<Item = Player> {
        Player::BOTH
            .into_iter()
            .filter(move |&own| self.record.is_named[own])
    }

    fn players(self, spelling: &str) -> Vec<Choice> {
        let choice = |player| {
            let meaning = format!("= {}", self.case.name(player));
            let line = self.legend([(spelling, meaning.as_str())].into_iter());
            let name = brief(self.case.name(player));
            self.edit()
                .header(&line)
                .labelled(say!(self.language, "Это {name}", "It is {name}"))
        };
        self.named()
            .filter(|_| may_be_sign(spelling))
            .map(choice)
            .collect()
    }

    fn owners(self, cells: Span) -> Vec<Choice> {
        let choice = |owner| {
            let head = format!(
                "{} {}:",
                terms::key(Key::Fleet, self.record.language),
                self.case.name(owner)
            );
            let edit = match self.fills(cells, self.segment(cells).span) {
                true => self.edit().line_over(cells, &head),
                false => self.edit().insert(cells.start(), &format!("\n{head}\n")),
            };
            let name = brief(self.case.name(owner));
            edit.labelled(say!(
                self.language,
                "Это флот игрока {name}",
                "It is {name}'s fleet"
            ))
        };
        Player::BOTH.map(choice).into()
    }

    fn versions(self, first: Span, second: Span) -> Vec<Choice> {
        let title = self.record.language.pick("Морской бой", "Battleship");
        vec![
            self.edit()
                .set_aside(self.clause(second))
                .called("Верен первый вариант", "The first is right"),
            self.edit()
                .set_aside(self.clause(first))
                .called("Верен второй вариант", "The second is right"),
            self.edit()
                .line_over(second, title)
                .called("Здесь начинается новая партия", "A new game begins here"),
        ]
    }

    fn values(self, key: Key, words: Span) -> Vec<Choice> {
        let others = [
            Rule::Touching(Touching::Never),
            Rule::Bends(false),
            Rule::Turns(Turns::UntilMiss),
            Rule::Sinking(Sinking::Announced),
        ];
        let lines: Vec<String> = match key {
            Key::Rules => Preset::ALL
                .iter()
                .map(|&own| terms::preset_line(own, self.record.language))
                .collect(),
            Key::First | Key::Winner | Key::Resigns | Key::SeesFleet | Key::Decision => self
                .named()
                .map(|own| self.keyed(key, self.case.name(own)))
                .collect(),
            _ => (others
                .iter()
                .chain(&USUAL)
                .filter(|own| Key::of(own) == key))
            .map(|own| self.rule_line(own))
            .collect(),
        };
        let line = self.lines(words);
        let stated = |new: &String| {
            self.edit()
                .set_aside(line)
                .line_under(line, new)
                .writing(new)
        };
        let unknown = self
            .record
            .leftovers_in(line)
            .iter()
            .take(9)
            .filter(|own| own.word == Left::Unknown);
        let without = unknown.fold(self.edit(), |edit, own| edit.replace(own.span, ""));
        let without = (key == Key::Shots)
            .then(|| without.called("Считать только клетки", "Count only the cells"));
        lines.iter().map(stated).chain(without).collect()
    }
}

/// The word and its first letter, in a cell such as «Борис-2».
fn spelled_letter(cell: &str) -> Option<(&str, &str)> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let word = (word.len() < cell.len()).then(|| word.trim_end_matches([' ', '-']))?;
    let is_word = word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
    is_word.then(|| (word, &word[..word.ceil_char_boundary(1)]))
}
