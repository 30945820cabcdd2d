//! The questions that the referee asks in place of an accusation.

use super::{Page, Voice, Wording};
use crate::referee::{Code, Doubt, Question};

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

    /// What the charges held back would say: `выстрел не в свой ход; выстрел за край поля`.
    pub(super) fn held_back(self, codes: &[Code]) -> String {
        let titles = codes
            .iter()
            .map(|&code| Page::of(code, self.language).title());
        titles.collect::<Vec<_>>().join("; ")
    }
}
