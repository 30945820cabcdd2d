//! The words for each call and position of a story.

use super::{Story, strokes};
use crate::game::{Answer, Sinking};
use crate::language::say;
use crate::record::Reply;
use crate::referee::{Outcome, Scope};
use crate::render::wording::{Voice, terms};

impl Story<'_> {
    pub(crate) fn shooter(&self, call: usize) -> String {
        let played = &self.case.verdict.moves[call];
        let name = Voice::new(self.case).name(played.shooter);
        match played.is_shooter_sure {
            true => name,
            false => format!("{name} (?)"),
        }
    }

    /// The answer as it was spoken or, where none is written, as it must have been.
    pub(crate) fn answer(&self, call: usize) -> &'static str {
        let played = &self.case.verdict.moves[call];
        let truth = played.truth.only();
        let said = self.case.record.calls[call].reply.answer();
        let (language, sinking) = (self.case.language, self.case.record.rules.sinking);
        match said.or(truth.filter(|_| played.outcome == Outcome::Shot)) {
            // «Ранил» would say that the ship is still afloat.
            Some(Answer::Hit) if sinking == Sinking::Silent => language.pick("попал", "hit"),
            answer => answer.map_or("?", |answer| terms::answer(answer, language)),
        }
    }

    /// Why the board does not show just what the call and its answer say.
    pub(crate) fn remark(&self, call: usize) -> Option<String> {
        let (played, language) = (&self.case.verdict.moves[call], self.case.language);
        let remark = match played.outcome {
            Outcome::NotJudged => language.pick("после конца партии", "after the end"),
            Outcome::NoShot => language.pick("не выстрел", "not a shot"),
            Outcome::Shot if self.is_misanswered[call] => match played.truth.only() {
                Some(truth) => {
                    let truth = terms::answer(truth, language);
                    return Some(say!(language, "на самом деле {truth}", "in truth {truth}"));
                }
                None if played.truth.has(Answer::Miss) => {
                    language.pick("неверный ответ", "a wrong answer")
                }
                None => language.pick("на самом деле попадание", "in truth a hit"),
            },
            Outcome::Shot => match self.case.record.calls[call].reply {
                Reply::Missing => language.pick("ответ не записан", "no answer written"),
                Reply::Unreadable => language.pick("ответ не прочитан", "answer unreadable"),
                Reply::Said(_) if strokes::settled_cell(self.case, call).is_some() => return None,
                Reply::Said(_) => language.pick("клетка неизвестна", "cell not known"),
            },
        };
        Some(remark.to_owned())
    }

    /// What the cells that a board points at are.
    pub(crate) fn pointer(&self) -> &'static str {
        match self.calls() {
            0 => self.case.language.pick("спорная клетка", "disputed cell"),
            _ => self.case.language.pick("последний ход", "last call"),
        }
    }

    /// Each header line by which the rules differ from their preset.
    pub(crate) fn house_rules(&self) -> impl Iterator<Item = String> {
        let changes = self.case.record.rules.changes();
        changes.map(|rule| terms::rule_line(&rule, self.case.language))
    }

    pub(crate) fn no_such_shot(&self, shot: u32) -> String {
        let (language, shots) = (self.case.language, self.case.verdict.shots());
        let (counted, last) = (terms::SHOTS.counted(shots, language), self.last_number());
        let mut sentence = say!(
            language,
            "выстрела {shot} нет: в записи {counted}",
            "there is no shot {shot}: the record has {counted}"
        );
        if usize::try_from(last) != Ok(shots) {
            sentence += &say!(
                language,
                ", последний номер — {last}",
                ", and its last number is {last}"
            );
        }
        sentence
    }

    /// `8. Миша: Д4 потоплен`, with what was true if it `tells_truth`.
    pub(crate) fn caption(&self, position: usize, tells_truth: bool) -> String {
        let language = self.case.language;
        let Some(call) = position.checked_sub(1) else {
            return match Scope::of(&self.case.record) {
                Scope::Sheets => say!(
                    language,
                    "Отметки с листков игроков: порядок выстрелов неизвестен",
                    "The marks on the players' sheets: the order of the shots is not known"
                ),
                Scope::Result => say!(
                    language,
                    "Записан только результат",
                    "Only the result is recorded"
                ),
                _ => say!(language, "До первого выстрела", "Before the first shot"),
            };
        };
        let number = self.numbers[call].map(|number| format!("{number}. "));
        let remark = self.remark(call).filter(|_| tells_truth);
        let remark = remark.map(|remark| format!(" ({remark})"));
        format!(
            "{}{}: {} {}{}",
            number.unwrap_or_default(),
            self.shooter(call),
            Voice::new(self.case).called(call),
            self.answer(call),
            remark.unwrap_or_default()
        )
    }
}
