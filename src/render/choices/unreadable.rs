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
        let instead = |new: &str| self.replace(words, new).writing(new);
        let without = || self.replace(words, "");
        let answers = || ANSWERS.map(|own| instead(self.answer(own))).to_vec();
        let with_cell = |answer: Span| self.clause(answer).to(self.cell_before(answer));
        let (choices, left_out) = match cause {
            Unreadable::Answer => {
                let rest = &self.text[words.start()..line.end().max(words.end())];
                let sign = rest.split([' ', '\t', ',', ';', '|']).next();
                let sign = sign.filter(|_| !typed.starts_with(char::is_alphabetic));
                let mut choices = self.meanings(sign.unwrap_or(typed));
                if choices.is_empty() {
                    choices = answers();
                }
                choices.push(without().called("Ответ не записан", "No answer was written"));
                (choices, with_cell(words))
            }
            Unreadable::DeniedAnswer => (answers(), with_cell(words)),
            Unreadable::Cell | Unreadable::ForeignLetter => {
                let call = self.call_at(words).map(|own| self.record.calls[own].span());
                (self.cells(words), self.clause(call.unwrap_or(words)))
            }
            Unreadable::AnswersDisagree(first) => {
                let both = first.to(words);
                let kept = [first, words].map(|own| own.of(self.text));
                let only = kept.map(|kept| self.replace(both, kept).writing(kept));
                (only.into(), with_cell(both))
            }
            Unreadable::Name => (self.players(typed), self.lines(words)),
            Unreadable::Value(key) => (self.values(key, words), self.lines(words)),
            Unreadable::NoOwner => (self.owners(words), words),
            Unreadable::Contradiction(first) => return self.versions(first, words),
            Unreadable::Ship => {
                let fleet = self.owner_at(words).and_then(|own| self.fleet_words(own));
                let is_remark =
                    !typed.contains(|c: char| c.is_ascii_digit()) && typed.chars().count() > 2;
                let remark =
                    is_remark.then(|| without().called("Это не корабль", "It is not a ship"));
                (Vec::from_iter(remark), fleet.unwrap_or(line).to(words))
            }
            Unreadable::GridSign => {
                let drawn = |sign| self.edit().mend(words, sign).writing(sign);
                return ["#", ".", "X", "o"].map(drawn).into();
            }
            Unreadable::Garbage => {
                let edit = self.edit().mend(words, "");
                return vec![edit.called("Убрать эти знаки", "Remove these signs")];
            }
            Unreadable::Score => return self.scores(words),
            Unreadable::NotPlain => (Vec::new(), line),
            _ => return Vec::new(),
        };
        [choices, vec![self.leave_out(left_out)]].concat()
    }

    /// Each way in which a listed game may have ended.
    fn scores(self, line: Span) -> Vec<Choice> {
        let (record, [one, other]) = (self.record, Player::BOTH.map(|own| self.name(own)));
        let ended = |score: Score| {
            let label = say!(
                self.language,
                match score {
                    Score::Won(Player::One) => "Победа: {one}" / "{one} won",
                    Score::Won(Player::Two) => "Победа: {other}" / "{other} won",
                    Score::Drawn => "Ничья" / "A draw",
                    Score::Unplayed => "Ещё не сыграна" / "Not played yet",
                    _ => "Не состоялась" / "It did not take place",
                }
            );
            let plain = score.line(&record.names[Player::One], &record.names[Player::Two]);
            self.replace(line, &plain).labelled(label)
        };
        let is_named = record.is_named.0 == [true; 2] && record.opening == line;
        let wins = Player::BOTH.map(Score::Won).into_iter();
        let endings = wins.chain([Score::Drawn, Score::Unplayed, Score::Void]);
        let no_game = self.aside(line).called("Это не партия", "It is no game");
        Vec::from_iter(endings.filter(|_| is_named).map(ended).chain([no_game]))
    }

    /// The cell that these words answer, if it is on their line.
    fn cell_before(self, answer: Span) -> Span {
        let (calls, line) = (&self.record.calls, self.segment(answer).span);
        let last = calls[..calls.partition_point(|call| call.aim.span < answer)].last();
        let last = last.filter(|call| line.covers(call.aim.span));
        last.map_or(answer, |call| self.clause(call.aim.span))
    }

    fn cells(self, words: Span) -> Vec<Choice> {
        let typed = words.of(self.text);
        let is_answer = self
            .call_at(words)
            .is_some_and(|own| self.record.calls[own].reply.span() == Some(words));
        let forgotten = match is_answer {
            true => self.edit().insert(words.start(), "? "),
            false => self.replace(words, "?"),
        };
        let spelled = spelled_letter(typed).map(|(word, letter)| {
            let notes = self.record.notes.iter().take(400);
            let cells = notes.filter(|note| note.value == Note::unreadable(Unreadable::Cell));
            let entries = cells.filter_map(|note| spelled_letter(note.span.of(self.text)));
            let (word, letter) = (self.quoted(word), brief(letter));
            self.header(&self.legend(entries)).labelled(say!(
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
            let name = self.name(player);
            self.header(&line)
                .labelled(say!(self.language, "Это {name}", "It is {name}"))
        };
        self.named()
            .filter(|_| may_be_sign(spelling))
            .map(choice)
            .collect()
    }

    fn owners(self, cells: Span) -> Vec<Choice> {
        let choice = |owner| {
            let head = self.fleet_head(owner);
            let edit = match self.fills(cells, self.segment(cells).span) {
                true => self.edit().line_over(cells, &head),
                false => self.edit().insert(cells.start(), &format!("\n{head}\n")),
            };
            self.as_fleet_of(edit, owner)
        };
        Player::BOTH.map(choice).into()
    }

    fn versions(self, first: Span, second: Span) -> Vec<Choice> {
        let title = self.record.language.pick("Морской бой", "Battleship");
        vec![
            self.aside(self.clause(second))
                .called("Верен первый вариант", "The first is right"),
            self.aside(self.clause(first))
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
        let (language, line) = (self.record.language, self.lines(words));
        let mut lines: Vec<String> = match key {
            Key::Rules => Vec::from(Preset::ALL.map(|own| terms::preset_line(own, language))),
            Key::First | Key::Winner | Key::Resigns | Key::SeesFleet | Key::Decision => {
                Vec::from_iter(self.named().map(|own| self.keyed(key, self.case.name(own))))
            }
            _ => {
                let rules = others
                    .iter()
                    .chain(&USUAL)
                    .filter(|own| Key::of(own) == key);
                rules.map(|own| self.rule_line(own)).collect()
            }
        };
        lines.extend(
            (key == Key::Decision).then(|| self.keyed(key, language.pick("ничья", "draw"))),
        );
        let stated = |new: &String| self.aside(line).line_under(line, new).writing(new);
        let left = self.record.leftovers_in(line).iter().take(9);
        let unknown = left.filter(|own| own.word == Left::Unknown);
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
