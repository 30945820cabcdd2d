//! The rule behind each code.

use crate::Language;
use crate::game::{Rules, Touching, Turns};
use crate::referee::Code;

/// The rule as these rules have it.
pub(super) fn in_force(code: Code, rules: &Rules, language: Language) -> &'static str {
    match (code, rules.touching, rules.turns) {
        (Code::ShipsTouch, Touching::Corners, _) => language.pick(
            "В этой партии корабли могут касаться только углами.",
            "In this game ships may touch only at their corners.",
        ),
        (Code::ShipsTouch, Touching::Allowed, _) => language.pick(
            "В одной клетке может стоять только один корабль.",
            "A cell can hold only one ship.",
        ),
        (Code::OutOfTurn, _, Turns::Alternate) => language.pick(
            "В этой партии стреляют по очереди, по одному разу.",
            "In this game the players take one shot each in turn.",
        ),
        _ => rule(code, language),
    }
}

/// The rule as the classic game has it.
pub(crate) fn rule(code: Code, language: Language) -> &'static str {
    let (russian, english) = match code {
        Code::BentShip => (
            "Корабль — это прямая линия из клеток, без углов и разрывов.",
            "A ship is one straight line of cells, with no corner and no gap.",
        ),
        Code::ShipOffBoard => (
            "Корабль должен целиком помещаться на поле.",
            "The whole ship must lie on the board.",
        ),
        Code::ShipsTouch => (
            "Корабли не должны касаться друг друга, даже углами.",
            "Ships must not touch, not even at a corner.",
        ),
        Code::WrongFleet => (
            "У обоих игроков одинаковые корабли — те, что названы в правилах.",
            "Both players have the same ships: those that the rules name.",
        ),
        Code::MissingFleet => (
            "Проверить ответы можно только по расстановке.",
            "Answers can be checked only against the fleet.",
        ),
        Code::HitOnSingleDeck => (
            "Однопалубный корабль тонет с первого попадания.",
            "A one-deck ship sinks at the first hit.",
        ),
        Code::SunkCalledHit => (
            "Когда подбита последняя палуба, говорят «потоплен».",
            "When a ship's last deck is hit, the answer is “sunk”.",
        ),
        Code::HitCalledSunk => (
            "Пока у корабля есть целая палуба, говорят «ранил».",
            "While a ship has a whole deck left, the answer is “hit”.",
        ),
        Code::FalseMiss => (
            "«Мимо» говорят, только если в клетке нет корабля.",
            "“Miss” is only for a cell with no ship on it.",
        ),
        Code::FalseHit => (
            "Если в клетке нет корабля, говорят «мимо».",
            "When a cell has no ship on it, the answer is “miss”.",
        ),
        Code::FalseRepeat => (
            "«Повтор» говорят, только если в эту клетку уже стреляли.",
            "“Repeat” is only for a cell that was already tried.",
        ),
        Code::ImpossibleAnswers => (
            "Все ответы игрока должны подходить к одной и той же правильной расстановке.",
            "All of a player's answers must fit one and the same legal fleet.",
        ),
        Code::MissingAnswer => (
            "На каждый выстрел отвечают «мимо», «ранил» или «потоплен».",
            "Every shot is answered “miss”, “hit” or “sunk”.",
        ),
        Code::CorrectedAnswer => (
            "Оговорку можно сразу исправить; считается последнее слово.",
            "A slip may be mended on the spot; the last word counts.",
        ),
        Code::RepeatedShot => (
            "Повтор — не выстрел: тот же игрок называет другую клетку.",
            "A repeated call is no shot: the same player calls another cell.",
        ),
        Code::ShotOffBoard => (
            "Клетка за краем поля — не выстрел: тот же игрок называет другую.",
            "A call off the board is no shot: the same player calls another cell.",
        ),
        Code::OutOfTurn => (
            "После «мимо» ход переходит к сопернику, а после попадания стреляют ещё раз.",
            "After a miss the turn passes; after a hit the same player shoots again.",
        ),
        Code::ShotAfterEnd => (
            "Партия кончается, как только подбита последняя палуба одного из флотов.",
            "The game ends as soon as a fleet's last deck is hit.",
        ),
        Code::ShotNumber => (
            "Номера идут подряд, начиная с 1.",
            "The numbers run in order, starting from 1.",
        ),
        Code::WrongResult => (
            "Чтобы победить, нужно раньше соперника подбить все его палубы.",
            "The first to hit every deck of the other's fleet wins.",
        ),
        Code::ForgottenCell => (
            "Забытую клетку не придумывают: она остаётся неизвестной, а игра продолжается.",
            "A forgotten cell is never made up: it stays unknown, and play goes on.",
        ),
        Code::WastedShot => (
            "Корабли прямые и не касаются друг друга, поэтому некоторые клетки пусты наверняка.",
            "Ships are straight and do not touch, so some cells are sure to be empty.",
        ),
        Code::WrongMark => (
            "Промах отмечают точкой, а попадание — крестиком.",
            "A miss is marked with a dot, and a hit with a cross.",
        ),
        Code::UnmarkedShot => (
            "Каждый свой выстрел отмечают на листе.",
            "Players mark each of their shots on their sheet.",
        ),
        Code::AmbiguousColumn => (
            "Если букву можно понять по-разному, решает только номер столбца, считая слева.",
            "When a letter can be read in two ways, only the column's number, counted from the left, settles it.",
        ),
        Code::HeadingsDiffer => (
            "На обоих листах столбцы должны быть подписаны одинаково.",
            "Both sheets must have the same letters over their columns.",
        ),
        Code::HeadingAssumed => (
            "Обычно столбцы подписывают без Ё и Й: АБВГДЕЖЗИК.",
            "Russian sheets usually leave out Ё and Й: АБВГДЕЖЗИК.",
        ),
        Code::LookalikeLetter => (
            "Все клетки в записи пишут буквами одного алфавита.",
            "All the cells in a record are written in one alphabet.",
        ),
        Code::RulesAssumed => (
            "Если правила не названы, они определяются по полю и кораблям.",
            "When no rules are named, they are told from the board and the ships.",
        ),
        Code::UnknownHeader => (
            "Строка с незнакомым словом перед двоеточием на решение не влияет.",
            "A line with an unknown word before its colon has no effect on the ruling.",
        ),
        Code::SkippedText => (
            "Посторонние разговоры пропускаются, и о каждом пропуске сообщается.",
            "Small talk is passed over, and each piece of it is reported.",
        ),
        Code::Syntax => (
            "То, что нельзя прочитать наверняка, не угадывается; остальная запись проверяется как обычно.",
            "What cannot be read for sure is not guessed at; the rest of the record is judged as usual.",
        ),
        Code::Limit => (
            "Слишком большая партия не проверяется; следующие партии в файле проверяются как обычно.",
            "A game that is too large is not judged; the games after it are judged as usual.",
        ),
    };
    language.pick(russian, english)
}
