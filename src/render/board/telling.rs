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
        let (reply, is_wrong) = (
            self.case.record.calls[call].reply,
            self.is_misanswered[call],
        );
        let is_plain = played.is_shot() && !is_wrong && matches!(reply, Reply::Said(_));
        if is_plain && strokes::settled_cell(self.case, call).is_some() {
            return None;
        }
        let truth = played.truth.only().map(|own| terms::answer(own, language));
        let may_miss = played.truth.has(Answer::Miss);
        Some(say!(
            language,
            match (played.outcome, reply, truth) {
                (Outcome::NotJudged, ..) => "после конца партии" / "after the end",
                (Outcome::NoShot, ..) => "не выстрел" / "not a shot",
                (.., Some(truth)) if is_wrong => "на самом деле {truth}" / "in truth {truth}",
                _ if is_wrong && may_miss => "неверный ответ" / "a wrong answer",
                _ if is_wrong => "на самом деле попадание" / "in truth a hit",
                (_, Reply::Missing, _) => "ответ не записан" / "no answer written",
                (_, Reply::Unreadable, _) => "ответ не прочитан" / "answer unreadable",
                (_, Reply::Said(_), _) => "клетка неизвестна" / "cell not known",
            }
        ))
    }

    /// What the cells that a board points at are.
    pub(crate) fn pointer(&self) -> &'static str {
        match self.calls() {
            0 => self.case.language.pick("спорная клетка", "disputed cell"),
            _ => self.case.language.pick("последний ход", "last call"),
        }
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
            let scope = Scope::of(&self.case.record);
            return say!(
                language,
                match scope {
                    Scope::Sheets =>
                        "Отметки с листков игроков: порядок выстрелов неизвестен"
                            / "The marks on the players' sheets: the order of the shots is not known",
                    Scope::Result => "Записан только результат" / "Only the result is recorded",
                    _ => "До первого выстрела" / "Before the first shot",
                }
            );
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
