//! Each code in a few words.

use crate::Language;
use crate::referee::Code;

pub(super) fn title(code: Code, language: Language) -> &'static str {
    let (russian, english) = match code {
        Code::BentShip => ("корабль согнут или разорван", "a ship is bent or in pieces"),
        Code::ShipOffBoard => ("корабль выходит за край поля", "a ship runs off the board"),
        Code::ShipsTouch => (
            "корабли касаются или стоят на одной клетке",
            "two ships touch or overlap",
        ),
        Code::WrongFleet => ("во флоте не те корабли", "a fleet has the wrong ships"),
        Code::MissingFleet => (
            "флота одного из игроков нет в записи",
            "a player's fleet is not in the record",
        ),
        Code::HitOnSingleDeck => (
            "«ранил» про однопалубный корабль",
            "“hit” for a one-deck ship",
        ),
        Code::SunkCalledHit => (
            "«ранил» про последнюю палубу",
            "“hit” for a ship's last deck",
        ),
        Code::HitCalledSunk => (
            "«потоплен», хотя корабль только ранен",
            "“sunk” for a ship that is only wounded",
        ),
        Code::FalseMiss => (
            "«мимо», хотя в клетке корабль",
            "“miss” where there is a ship",
        ),
        Code::FalseHit => (
            "«ранил» или «потоплен», хотя в клетке пусто",
            "“hit” or “sunk” where there is water",
        ),
        Code::FalseRepeat => (
            "«повтор», хотя в клетку ещё не стреляли",
            "“repeat” for a cell not yet tried",
        ),
        Code::ImpossibleAnswers => (
            "к ответам не подходит ни одна расстановка",
            "no layout fits a player's answers",
        ),
        Code::MissingAnswer => ("у выстрела не записан ответ", "a call has no answer"),
        Code::CorrectedAnswer => (
            "ответ исправлен на месте",
            "an answer was corrected on the spot",
        ),
        Code::RepeatedShot => ("выстрел в ту же клетку", "a cell is called twice"),
        Code::ShotOffBoard => ("выстрел за край поля", "a call is off the board"),
        Code::OutOfTurn => ("выстрел не в свой ход", "a shot out of turn"),
        Code::ShotAfterEnd => (
            "выстрел после конца партии",
            "a call after the end of the game",
        ),
        Code::ShotNumber => ("сбита нумерация выстрелов", "a break in the numbering"),
        Code::WrongResult => (
            "записан не тот победитель",
            "the record names the wrong winner",
        ),
        Code::ForgottenCell => ("клетка выстрела забыта", "the cell of a shot is forgotten"),
        Code::WastedShot => (
            "выстрел в заведомо пустую клетку",
            "a shot at a cell known to be empty",
        ),
        Code::WrongMark => (
            "неверная точка или крестик на листе",
            "a wrong dot or cross on a sheet",
        ),
        Code::UnmarkedShot => (
            "выстрел не отмечен на листе",
            "a shot is not marked on the sheet",
        ),
        Code::AmbiguousColumn => (
            "букву столбца можно понять по-разному",
            "a column's letter can be read in two ways",
        ),
        Code::HeadingsDiffer => (
            "столбцы на листах подписаны по-разному",
            "the two sheets are lettered differently",
        ),
        Code::HeadingAssumed => (
            "буквы столбцов определены по записи",
            "the columns' letters were told from the record",
        ),
        Code::LookalikeLetter => (
            "вместо русской буквы стоит похожий знак",
            "a look-alike stands for a Cyrillic letter",
        ),
        Code::RulesAssumed => (
            "правила определены по записи",
            "the rules were told from the record",
        ),
        Code::UnknownHeader => (
            "незнакомое слово в заголовке",
            "an unknown key in the header",
        ),
        Code::SkippedText => (
            "текст пропущен как разговор",
            "text was skipped as small talk",
        ),
        Code::Syntax => ("слово не удаётся прочитать", "a word cannot be read"),
        Code::Limit => ("партия слишком велика", "the game is too large"),
    };
    language.pick(russian, english)
}
