//! Sentences about the examples in a book.

use super::{Voice, Wording, wording};
use crate::language::say;
use crate::record::Span;
use crate::referee::{Code, Fault};
use crate::ruling::Case;

/// What follows the code or the message of a finding that its example is meant to have.
pub(crate) fn expected_mark(case: &Case, fault: &Fault) -> &'static str {
    match case.expects(fault) {
        true => case.language.pick(" (так и задумано)", " (as expected)"),
        false => "",
    }
}

impl Voice<'_> {
    pub(super) fn unmet_expectation(self, span: Span) -> Wording {
        let (language, code) = (self.language, self.quote(span));
        let written = span.of(self.case.text());
        if Code::ALL.iter().all(|known| known.name() != written) {
            return wording!(
                language,
                message = "в примере ожидается {code}, но такого кода нет"
                    / "the example expects {code}, but there is no such code",
                label = "неизвестный код" / "an unknown code",
                remedy = "Все коды перечисляет morboy explain." / "morboy explain lists the codes."
            );
        }
        wording!(
            language,
            message = "в примере ожидается {code}, но такого замечания нет"
                / "the example expects {code}, but has no such finding",
            label = "не найдено" / "not found",
            remedy = "Поправьте пример или уберите этот код из expect=."
                / "Mend the example, or take this code out of expect=."
        )
    }

    pub(super) fn empty_example(self) -> Wording {
        let language = self.language;
        if (self.case.game.fence()).is_some_and(|fence| fence.continues()) {
            return wording!(
                language,
                message = "этот блок продолжает партию, но перед ним нет её начала"
                    / "this block continues a game, but no block comes before it",
                label = "продолжать нечего" / "nothing to go on with",
                remedy = "Пометьте начало партии меткой morboy или уберите слово continue."
                    / "Tag the game's beginning with morboy, or take out the word continue."
            );
        }
        wording!(
            language,
            message = "в этом блоке нет партии: ни флота, ни выстрелов"
                / "this block holds no game: no fleet and no shots",
            label = "блок помечен как запись" / "it is tagged as a record",
            remedy = "Впишите партию или замените метку morboy на text."
                / "Write a game in it, or change the tag from morboy to text."
        )
    }
}
