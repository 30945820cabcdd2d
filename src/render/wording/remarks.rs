//! What must be known beside a ruling's first sentences.

use super::terms::Noun;
use super::{Summary, Voice};
use crate::Severity;
use crate::game::Player;
use crate::language::say;
use crate::record::Key;
use crate::referee::{self, Code, Doubt, Fault};
use crate::ruling::Case;

const FAULTS: Noun = Noun(["ошибка", "ошибки", "ошибок"], ["fault", "faults"]);
const QUESTIONS: Noun = Noun(["вопрос", "вопроса", "вопросов"], ["question", "questions"]);
const WARNINGS: Noun = Noun(
    ["предупреждение", "предупреждения", "предупреждений"],
    ["warning", "warnings"],
);

/// The seals, the worst first, and what may yet change the ruling.
pub(crate) fn remarks(case: &Case) -> Vec<String> {
    let (voice, language) = (Voice::new(case), case.language);
    let told = Summary::of(case).told.map(|own| &own.value);
    let seal = |owner: Player| {
        let own = referee::seals(&case.record, &case.verdict).filter(|(own, _)| own.owner == owner);
        let is_told = matches!(told, Some(&Fault::BrokenSeal { owner: own }) if own == owner);
        let holds = own.map(|(_, holds)| holds).max()?;
        (!is_told).then_some((owner, holds))
    };
    let mut seals: Vec<_> = Player::BOTH.into_iter().filter_map(seal).collect();
    seals.sort_by_key(|&(_, holds)| (holds == Some(true), holds.is_none()));
    let seals = seals
        .into_iter()
        .map(|(owner, holds)| voice.seal_status(owner, holds));
    let is_asking = case.verdict.has(Code::Syntax) || case.verdict.has(Code::DoubtfulReading);
    let may_change = (is_asking && voice.question_first().is_none()).then(|| {
        say!(
            language,
            "После ответа на вопрос итог может измениться.",
            "The ruling may change when the question is answered."
        )
    });
    // A question that holds charges back says it already.
    let is_said = case.verdict.doubts().any(|own| *own == Doubt::Unchecked);
    let unchecked = (case.record.header(Key::Unchecked).is_some() && !is_said).then(|| {
        say!(
            language,
            "Эта копия не сверена: сравните её с оригиналом.",
            "This copy is unchecked: compare it with the original."
        )
    });
    seals.chain(may_change).chain(unchecked).collect()
}

/// What the findings come to, unless the one that the ruling tells is all.
pub(crate) fn tally(case: &Case) -> Option<String> {
    let language = case.language;
    let mut counts = [(FAULTS, 0), (QUESTIONS, 0), (WARNINGS, 0)];
    for fault in &case.verdict.faults {
        match fault.value.severity() {
            _ if fault.value.code().is_question() => counts[1].1 += 1,
            Severity::Error => counts[0].1 += 1,
            Severity::Warning => counts[2].1 += 1,
            Severity::Advice => {}
        }
    }
    let all: usize = counts.iter().map(|&(_, count)| count).sum();
    let present = counts.into_iter().filter(|&(_, count)| count > 0);
    let parts: Vec<String> = present
        .map(|(noun, count)| noun.counted(count, language))
        .collect();
    let parts = parts.join(", ");
    (all > usize::from(case.settlement().is_some()))
        .then(|| say!(language, "Всего {parts}.", "In all: {parts}."))
}
