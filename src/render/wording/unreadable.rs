//! Why a word could not be read, and what to write instead.

use super::{Voice, Wording, terms, wording};
use crate::game::{Cell, Player};
use crate::language::say;
use crate::record::{Key, Span, Unreadable};
use crate::render::escape::brief;

impl Voice<'_> {
    pub(super) fn unreadable(self, cause: Unreadable, span: Span) -> Wording {
        let (language, text) = (self.language, self.quote(span));
        let [corner, second] = [1, 2].map(|column| self.cell(Player::One, Cell::new(column, 1)));
        let [one, other] = Player::BOTH.map(|player| brief(self.case.name(player)));
        match cause {
            Unreadable::Answer => wording!(
                language,
                message = "непонятный ответ {text}" / "{text} is not an answer",
                label = "здесь нужен ответ" / "an answer is expected here",
                remedy = "Напишите «мимо», «ранил», «потоплен» или «повтор»."
                    / "Write “miss”, “hit”, “sunk” or “repeat”."
            ),
            Unreadable::Cell => wording!(
                language,
                message = "не удаётся прочитать клетку выстрела около {text}"
                    / "the cell of this shot cannot be read, at {text}",
                label = "здесь нужна клетка" / "a cell is expected here",
                remedy = "Напишите букву и число, например {corner}. Если клетка забыта, поставьте «?»."
                    / "Write a letter and a number, such as {corner}. If the cell is forgotten, write “?”."
            ),
            Unreadable::ForeignLetter => wording!(
                language,
                message = "в клетке {text} буква из другого алфавита"
                    / "the cell {text} has a letter of another alphabet",
                label = "такого столбца на листке нет" / "the sheet has no such column",
                remedy = "Напишите ту букву, которая стоит над столбцом."
                    / "Write the letter that stands over the column."
            ),
            Unreadable::AnswersDisagree(first) => wording!(
                language,
                message =
                    "у одного выстрела два разных ответа" / "one shot has two different answers",
                label = "второй ответ" / "the second answer",
                remedy = "Оставьте один. Если ответ сразу исправили, поставьте стрелку: «ранил → потоплен»."
                    / "Keep one. If the answer was corrected on the spot, use an arrow: “hit → sunk”.",
                showing(Some(first)) = "первый ответ" / "the first answer"
            ),
            Unreadable::DeniedAnswer => wording!(
                language,
                message = "из {text} не ясно, каким был ответ"
                    / "{text} does not say what the answer was",
                label = "здесь сказано только, чего не было" / "this only says what it was not",
                remedy =
                    "Напишите «мимо», «ранил» или «потоплен»." / "Write “miss”, “hit” or “sunk”."
            ),
            Unreadable::NotPlain => wording!(
                language,
                message = "эта строка записана не в чистовом виде"
                    / "this line is not one of the plain record",
                label = "с --exact она не читается" / "--exact does not read it",
                remedy = "Запишите её как «{one}: {corner} мимо» или поставьте перед ней знак #. Всю запись перепишет начисто morboy fmt."
                    / "Write it like “{one}: {corner} miss”, or put a # before it. morboy fmt makes a fair copy of the whole record."
            ),
            Unreadable::BlankGrid => wording!(
                language,
                message = "на этом поле нет ни одного знака" / "this grid has no sign at all",
                label = "заливка клеток в тексте не видна" / "coloured cells do not show in text",
                remedy = "Поставьте в каждую клетку корабля знак # или перечислите корабли."
                    / "Put a # in each cell of a ship, or list the ships."
            ),
            Unreadable::Name => wording!(
                language,
                message =
                    "непонятно, кто из игроков {text}" / "it is not clear which player {text} is",
                label = "играют {one} и {other}" / "the players are {one} and {other}",
                remedy = "Пишите имя игрока везде одинаково."
                    / "Write each player's name the same way throughout."
            ),
            Unreadable::Value(key) => {
                let name = self.quoted(terms::key(key, self.record_language()));
                let expected = self.expected_value(key);
                wording!(
                    language,
                    message = "в строке {name} не удаётся прочитать {text}"
                        / "{text} cannot be read as the value of {name}",
                    label = "непонятное значение" / "this value is not understood",
                    remedy = "Напишите {expected}." / "Write {expected}."
                )
            }
            Unreadable::Score => wording!(
                language,
                message = "непонятно, чем кончилась партия {text}"
                    / "it is not clear how the game {text} ended",
                label = "здесь нужны два имени и счёт" / "two names and a score are expected here",
                remedy = "Напишите так: «Петя – Маша 1:0». Ничья — «½:½», партия не состоялась — «0:0», ещё не сыграна — «?:?»."
                    / "Write it as “Ann – Bob 1:0”. A draw is “½:½”, no game “0:0”, and one not yet played “?:?”."
            ),
            Unreadable::Ship => wording!(
                language,
                message = "в списке кораблей не удаётся прочитать {text}"
                    / "{text} cannot be read in the list of ships",
                label = "здесь нужна клетка" / "a cell is expected here",
                remedy = "Пишите корабль от клетки до клетки, например {corner}–{second}, а между кораблями ставьте запятые."
                    / "Write a ship from end to end, such as {corner}–{second}, and put commas between the ships."
            ),
            Unreadable::NoOwner => wording!(
                language,
                message = "непонятно, чьи это клетки" / "it is not clear whose cells these are",
                label = "игрок не назван" / "no player is named",
                remedy = "Напишите перед ними «Флот {one}:» или «Выстрелы {one}:» с нужным именем."
                    / "Put “Fleet {one}:” or “Shots {one}:” before them, with the right name."
            ),
            Unreadable::Contradiction(first) => wording!(
                language,
                message = "{text} расходится с тем, что записано выше"
                    / "{text} differs from what is written above",
                label = "второй вариант" / "the second version",
                remedy = "Оставьте один вариант. Если здесь начинается новая партия, напишите перед ней «Партия 2»."
                    / "Keep one version. If a new game begins here, write “Game 2” before it.",
                showing(Some(first)) = "первый вариант" / "the first version"
            ),
            Unreadable::GridSign => wording!(
                language,
                message = "непонятный знак {text} на поле" / "unknown sign {text} in the grid",
                label = "что в этой клетке?" / "what is in this cell?",
                remedy = "Флот рисуйте знаками # (палуба) и . (вода), выстрелы — знаками X (попадание), o (промах) и _ (не стреляли)."
                    / "Draw a fleet with # (deck) and . (water), and shots with X (hit), o (miss) and _ (not tried)."
            ),
            Unreadable::GridShape => {
                let size = terms::size(self.case.record.rules.board);
                wording!(
                    language,
                    message = "нарисованное поле не сходится с размером {size}"
                        / "the grid does not match the {size} board",
                    label =
                        "клеток больше или меньше, чем нужно" / "it has too many or too few cells",
                    remedy = "Проверьте, что нарисованы все строки и в каждой по одному знаку на клетку."
                        / "See that every row is drawn, with one sign for each cell."
                )
            }
            Unreadable::Garbage => wording!(
                language,
                message = "в строке есть нечитаемые знаки {text}"
                    / "the line has unreadable characters {text}",
                label = "это не текст" / "this is not text",
                remedy = "Удалите их. Если испорчены русские буквы, укажите кодировку: --encoding."
                    / "Delete them. If letters are garbled, name the encoding with --encoding."
            ),
        }
    }

    fn expected_value(self, key: Key) -> String {
        say!(
            self.language,
            match key {
                Key::Rules =>
                    "«классические», «учебные» или «hasbro»" / "“classic”, “training” or “hasbro”",
                Key::Board =>
                    "число столбцов и строк, например «8×8»"
                        / "the numbers of columns and rows, such as “8×8”",
                Key::Ships =>
                    "длины кораблей, например «4 3 3 2»" / "the ships' lengths, such as “4 3 3 2”",
                Key::Touching =>
                    "«нельзя», «углами» или «можно»" / "“never”, “corners” or “allowed”",
                Key::Bends => "«можно» или «нельзя»" / "“allowed” or “never”",
                Key::Sinking => "«объявляют» или «не объявляют»" / "“announced” or “silent”",
                Key::Turns =>
                    "«до промаха», «по очереди», «залп» или, например, «залп 3»"
                        / "“until miss”, “alternate”, “salvo” or, say, “salvo 3”",
                Key::Seal | Key::Unsealing =>
                    "ровно 32 знака: цифры и латинские буквы от a до f"
                        / "exactly 32 characters: digits, and letters from a to f",
                Key::Decision => "имя победителя или «ничья»" / "the winner's name, or “draw”",
                Key::Fleet | Key::Shots =>
                    "одни только клетки, через запятую" / "only the cells, with commas between",
                Key::First | Key::Winner | Key::Resigns | Key::SeesFleet =>
                    "имя игрока" / "a player's name",
                Key::Columns =>
                    "по одной букве на каждый столбец, без повторов, например «АБВГДЕЖЗИК»"
                        / "one letter for each column, none twice, such as “ABCDEFGHIJ”",
                _ => "два имени через запятую" / "two names with a comma between",
            }
        )
    }
}
