//! What is said of tidying, mending and saving a file.

use super::terms::{self, Noun};
use crate::Language;
use crate::game::Answer;
use crate::language::say;
use crate::render::escape::brief;

const MENDS: Noun = Noun(
    ["исправление", "исправления", "исправлений"],
    ["mend", "mends"],
);

pub(crate) fn mends(count: usize, language: Language) -> String {
    MENDS.counted(count, language)
}

pub(crate) fn unreadable(language: Language) -> String {
    say!(
        language,
        "запись нельзя переписать, пока не всё в ней читается",
        "the record cannot be rewritten until all of it can be read"
    )
}

pub(crate) fn altered(game: usize, language: Language) -> String {
    say!(
        language,
        "запись не переписана: в чистовом виде партия {game} читалась бы иначе, а решение судьи меняться не должно",
        "the record is not rewritten: in canonical form game {game} would be read differently, and a ruling must not change"
    )
}

pub(crate) fn talk_left_out(language: Language) -> String {
    say!(
        language,
        "отсюда идёт долгая переписка, в которой не нашлось партии; в чистовик она не вошла",
        "a long stretch of talk with no game begins here, and is left out of the fair copy"
    )
}

/// The free text of the line that marks a copy as unchecked.
pub(crate) fn unchecked_copy(language: Language) -> String {
    say!(
        language,
        "не всё прочитано наверняка; сверьте чистовик с исходной записью и удалите эту строку",
        "not all was read for sure; check this copy against the original, then delete this line"
    )
}

pub(crate) fn document(language: Language) -> String {
    say!(
        language,
        "файл не тронут: документы morboy только читает; чистовик в новый файл запишет morboy fmt -o",
        "left as it is: morboy only reads documents; morboy fmt -o writes a fair copy to a new file"
    )
}

pub(crate) fn untagged_markdown(language: Language) -> String {
    say!(
        language,
        "файл не тронут: в Markdown переписываются только блоки ```morboy, а здесь их нет",
        "left as it is: in Markdown only ```morboy blocks are rewritten, and there is none"
    )
}

pub(crate) fn undecoded(encoding: &str, language: Language) -> String {
    say!(
        language,
        "файл не тронут: часть байтов не читается как {encoding} и пропала бы; укажите верную кодировку (--encoding) или пересохраните файл",
        "left as it is: some bytes are not {encoding} and would be lost; name the right encoding (--encoding) or save the file afresh"
    )
}

pub(crate) fn unencodable(encoding: &str, language: Language) -> String {
    say!(
        language,
        "файл не тронут: исправленный текст нельзя сохранить в {encoding}; пересохраните файл в UTF-8",
        "left as it is: the mended text cannot be saved as {encoding}; save the file as UTF-8 first"
    )
}

pub(crate) fn unfit_names(names: &[String; 2], language: Language) -> String {
    let [one, other] = names
        .each_ref()
        .map(|name| terms::quoted(&brief(name), language));
    say!(
        language,
        "{one} и {other} не прочтутся в записи как два игрока; нужны разные имена без знаков препинания, не похожие на клетку или на слово из игры",
        "{one} and {other} would not be read as two players; the names must differ, have no punctuation, and look like neither a cell nor a word of the game"
    )
}

pub(crate) fn slips_left(lines: &[usize], were_tried: bool, language: Language) -> String {
    const MOST_LINES: usize = 10;
    let mut numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
    numbers.dedup();
    let noun = match numbers.len() {
        1 => language.pick("строка", "line"),
        _ => language.pick("строки", "lines"),
    };
    if numbers.len() > MOST_LINES {
        numbers.splice(MOST_LINES.., ["…".to_owned()]);
    }
    let place = format!("{noun} {}", numbers.join(", "));
    let [hit, sunk] = [Answer::Hit, Answer::Sunk]
        .map(|answer| terms::quoted(terms::answer(answer, language), language));
    say!(
        language,
        match were_tried {
            true =>
                "{hit} вместо {sunk} ({place}) остаётся как есть: оговорка могла сбить игрока с толку или строка слишком сложна для исправления"
                    / "{hit} for {sunk} ({place}) is left alone: the slip may have misled a player, or is not on a plain line",
            false =>
                "{hit} вместо {sunk} ({place}): ответы исправляются только с --answers"
                    / "{hit} for {sunk} ({place}): answers are mended only with --answers",
        }
    )
}
