//! Findings about the text itself.

use super::{Voice, Wording, terms, wording};
use crate::Language;
use crate::game::{Alphabet, Letter};
use crate::language::say;
use crate::record::{Limit, Note, Span, Suggestion, WrittenCell};
use crate::render::escape::brief;

impl Voice<'_> {
    pub(super) fn note(self, note: &Note, span: Span) -> Wording {
        let (language, text) = (self.language, self.quote(span));
        match note {
            Note::Unreadable(cause, suggestion) => {
                self.suggesting(self.unreadable(*cause, span), suggestion.as_ref(), span)
            }
            Note::UnknownHeader(suggestion) => {
                let wording = wording!(
                    language,
                    message = "незнакомый заголовок {text}" / "unknown header {text}",
                    label = "эта строка не учитывается" / "this line is not used",
                    remedy = "Если это просто пометка, начните строку со слова «Заметка:» или со знака #."
                        / "If it is only a remark, begin the line with “Note:” or with #."
                );
                self.suggesting(wording, suggestion.as_ref(), span)
            }
            Note::Lookalike(cell) => self.lookalike(*cell, span),
            Note::SkippedText => wording!(
                language,
                message = "пропущено как разговор: {text}" / "passed over as talk: {text}",
                label = "не считается ни выстрелом, ни ответом"
                    / "taken as neither a call nor an answer"
            ),
            Note::UnknownCells(count) => wording!(
                language,
                message = "в этой таблице есть неизвестные клетки: {count}"
                    / "this grid has unknown cells: {count}",
                label = "здесь может быть любая отметка, поэтому клетка не проверена"
                    / "this may be any mark, so it was not checked",
                remedy = "Посмотрите на листок и замените каждый «?» тем, что там нарисовано."
                    / "Look at the sheet, and replace each “?” with what is drawn there."
            ),
            Note::Limit(limit) => self.limit(*limit),
        }
    }

    fn suggesting(
        self,
        mut wording: Wording,
        suggestion: Option<&Suggestion>,
        span: Span,
    ) -> Wording {
        let Some(suggestion) = suggestion else {
            return wording;
        };
        let is_capital = span.of(self.case.text()).starts_with(char::is_uppercase);
        let word = match is_capital {
            true => terms::capitalised(&suggestion.word),
            false => suggestion.word.clone(),
        };
        let quoted = self.quoted(&brief(&word));
        wording.message += &say!(
            self.language,
            match suggestion.wrong_layout {
                true =>
                    "; похоже, это {quoted} в другой раскладке клавиатуры"
                        / "; it looks like {quoted} in the wrong keyboard layout",
                false => "; может быть, {quoted}?" / "; did you mean {quoted}?",
            }
        );
        if suggestion.certain {
            wording.remedy = say!(self.language, "Напишите {quoted}.", "Write {quoted}.");
            wording.fix = Some(word);
        }
        wording
    }

    fn lookalike(self, cell: WrittenCell, span: Span) -> Wording {
        let (language, text) = (self.language, self.quote(span));
        let label = say!(
            language,
            match (cell.typed.as_char(), cell.typed.alphabet()) {
                ('3', _) =>
                    "здесь цифра 3 вместо буквы З" / "this is the digit 3 in place of the letter З",
                (_, Alphabet::Latin) =>
                    "здесь латинская буква вместо русской"
                        / "this is a Latin letter in place of a Russian one",
                (_, Alphabet::Cyrillic) =>
                    "здесь русская буква вместо латинской"
                        / "this is a Russian letter in place of a Latin one",
            }
        );
        let typed = span.of(self.case.text());
        let old = (typed.chars()).find(|c| c.to_uppercase().eq([cell.typed.as_char()]));
        let mend = |(old, letter): (char, Letter)| match old.is_lowercase() {
            true => typed.replacen(old, &letter.to_string().to_lowercase(), 1),
            false => typed.replacen(old, &letter.to_string(), 1),
        };
        wording!(
            language,
            message = "в {text} вместо нужной буквы стоит похожий знак; прочитано как {cell}"
                / "{text} has a look-alike for a letter; it is read as {cell}",
            label = label,
            remedy = "Замените знак нужной буквой." / "Replace it with the letter meant.",
            fix = old.zip(cell.letter).map(mend)
        )
    }

    fn limit(self, limit: Limit) -> Wording {
        let language = self.language;
        let message = limit_passed(limit, self.case.game.lines_before + 1, language);
        let remedy = say!(
            language,
            match limit {
                Limit::DocumentBytes | Limit::UnpackedBytes =>
                    "Скопируйте партии в отдельный файл. Чат выгружайте без фотографий и видео."
                        / "Copy the games to a file of their own. Export a chat without its media.",
                Limit::GameBytes | Limit::GameLines | Limit::Calls =>
                    "Если здесь несколько партий, начните каждую со строки вроде «Партия 2»."
                        / "If there are several games here, begin each with a line such as “Game 2”.",
                Limit::LineBytes =>
                    "Разбейте её на несколько строк." / "Break it into several lines.",
                Limit::BoardSide | Limit::Ships | Limit::FleetCells | Limit::Name =>
                    "Проверьте, нет ли здесь опечатки." / "See whether this is a slip of the pen.",
            }
        );
        wording!(
            language,
            message = message,
            label = "предел превышен здесь" / "the limit is passed here",
            remedy = remedy
        )
    }
}

pub(super) fn limit_passed(limit: Limit, line: usize, language: Language) -> String {
    let most = limit.most();
    let (kib, mib) = (most >> 10, most >> 20);
    say!(
        language,
        match limit {
            Limit::DocumentBytes =>
                "документ больше предела в {mib} МиБ"
                    / "the document is larger than the limit of {mib} MiB",
            Limit::UnpackedBytes =>
                "текст документа превышает предел в {mib} МиБ"
                    / "the document's text passes the limit of {mib} MiB",
            Limit::LineBytes =>
                "строка {line} длиннее предела в {kib} КиБ"
                    / "line {line} is longer than the limit of {kib} KiB",
            Limit::GameBytes =>
                "в строке {line} партия превышает предел в {kib} КиБ"
                    / "at line {line} the game passes the limit of {kib} KiB",
            Limit::GameLines =>
                "в строке {line} партия превышает предел в {most} строк"
                    / "at line {line} the game passes the limit of {most} lines",
            Limit::Calls =>
                "партия превышает предел в {most} выстрелов"
                    / "the game passes the limit of {most} calls",
            Limit::BoardSide =>
                "поле больше предела {most}×{most}"
                    / "the board is larger than the limit of {most}×{most}",
            Limit::Ships =>
                "флот превышает предел в {most} кораблей"
                    / "the fleet passes the limit of {most} ships",
            Limit::Name =>
                "имя превышает предел в {most} знаков"
                    / "the name passes the limit of {most} characters",
            Limit::FleetCells =>
                "список кораблей превышает предел в {most} клеток"
                    / "the list of ships passes the limit of {most} cells",
        }
    )
}
