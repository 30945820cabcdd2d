//! Why a word could not be read, and what to write instead.

use super::{Voice, Wording, terms};
use crate::game::{Cell, Player};
use crate::language::say;
use crate::record::{Key, Span, Unreadable};

impl Voice<'_> {
    pub(super) fn unreadable(self, cause: Unreadable, span: Span) -> Wording {
        let (language, text) = (self.language, self.quote(span));
        let [corner, second] = [1, 2].map(|column| self.cell(Player::One, Cell::new(column, 1)));
        let [one, other] = Player::BOTH.map(|player| self.name(player));
        let (message, label, remedy) = match cause {
            Unreadable::Answer => (
                say!(
                    language,
                    "непонятный ответ {text}",
                    "{text} is not an answer"
                ),
                say!(language, "здесь нужен ответ", "an answer is expected here"),
                say!(
                    language,
                    "Напишите «мимо», «ранил», «потоплен» или «повтор».",
                    "Write “miss”, “hit”, “sunk” or “repeat”."
                ),
            ),
            Unreadable::Cell => (
                say!(
                    language,
                    "не удаётся прочитать клетку выстрела около {text}",
                    "the cell of this shot cannot be read, at {text}"
                ),
                say!(language, "здесь нужна клетка", "a cell is expected here"),
                say!(
                    language,
                    "Напишите букву и число, например {corner}. Если клетка забыта, поставьте «?».",
                    "Write a letter and a number, such as {corner}. If the cell is forgotten, write “?”."
                ),
            ),
            Unreadable::ForeignLetter => (
                say!(
                    language,
                    "в клетке {text} буква из другого алфавита",
                    "the cell {text} has a letter of another alphabet"
                ),
                say!(
                    language,
                    "такого столбца на листе нет",
                    "the sheet has no such column"
                ),
                say!(
                    language,
                    "Напишите ту букву, которая стоит над столбцом.",
                    "Write the letter that stands over the column."
                ),
            ),
            Unreadable::AnswersDisagree(_) => (
                say!(
                    language,
                    "у одного выстрела два разных ответа",
                    "one shot has two different answers"
                ),
                say!(language, "второй ответ", "the second answer"),
                say!(
                    language,
                    "Оставьте один. Если ответ сразу исправили, поставьте стрелку: «ранил → потоплен».",
                    "Keep one. If the answer was corrected on the spot, use an arrow: “hit → sunk”."
                ),
            ),
            Unreadable::DeniedAnswer => (
                say!(
                    language,
                    "из {text} не ясно, каким был ответ",
                    "{text} does not say what the answer was"
                ),
                say!(
                    language,
                    "здесь сказано только, чего не было",
                    "this only says what it was not"
                ),
                say!(
                    language,
                    "Напишите «мимо», «ранил» или «потоплен».",
                    "Write “miss”, “hit” or “sunk”."
                ),
            ),
            Unreadable::NotPlain => (
                say!(
                    language,
                    "эта строка записана не в чистовом виде",
                    "this line is not one of the plain record"
                ),
                say!(
                    language,
                    "с --exact она не читается",
                    "--exact does not read it"
                ),
                say!(
                    language,
                    "Запишите её как «{one}: {corner} мимо» или поставьте перед ней знак #. Всю запись перепишет начисто morboy fmt.",
                    "Write it like “{one}: {corner} miss”, or put a # before it. morboy fmt makes a fair copy of the whole record."
                ),
            ),
            Unreadable::BlankGrid => (
                say!(
                    language,
                    "на этом поле нет ни одного знака",
                    "this grid has no sign at all"
                ),
                say!(
                    language,
                    "заливка клеток в тексте не видна",
                    "coloured cells do not show in text"
                ),
                say!(
                    language,
                    "Поставьте в каждую клетку корабля знак # или перечислите корабли.",
                    "Put a # in each cell of a ship, or list the ships."
                ),
            ),
            Unreadable::Name => (
                say!(
                    language,
                    "непонятно, кто из игроков {text}",
                    "it is not clear which player {text} is"
                ),
                say!(
                    language,
                    "играют {one} и {other}",
                    "the players are {one} and {other}"
                ),
                say!(
                    language,
                    "Пишите имя игрока везде одинаково.",
                    "Write each player's name the same way throughout."
                ),
            ),
            Unreadable::Value(key) => {
                let (name, expected) = (
                    terms::quoted(terms::key(key, self.record_language()), language),
                    self.expected_value(key),
                );
                (
                    say!(
                        language,
                        "в строке {name} не удаётся прочитать {text}",
                        "{text} cannot be read as the value of {name}"
                    ),
                    say!(
                        language,
                        "непонятное значение",
                        "this value is not understood"
                    ),
                    say!(language, "Напишите {expected}.", "Write {expected}."),
                )
            }
            Unreadable::Score => (
                say!(
                    language,
                    "непонятно, чем кончилась партия {text}",
                    "it is not clear how the game {text} ended"
                ),
                say!(
                    language,
                    "здесь нужны два имени и счёт",
                    "two names and a score are expected here"
                ),
                say!(
                    language,
                    "Напишите так: «Петя – Маша 1:0». Ничья — «½:½», партия не состоялась — «0:0», ещё не сыграна — «?:?».",
                    "Write it as “Ann – Bob 1:0”. A draw is “½:½”, no game “0:0”, and one not yet played “?:?”."
                ),
            ),
            Unreadable::Ship => (
                say!(
                    language,
                    "в списке кораблей не удаётся прочитать {text}",
                    "{text} cannot be read in the list of ships"
                ),
                say!(language, "здесь нужна клетка", "a cell is expected here"),
                say!(
                    language,
                    "Пишите корабль от клетки до клетки, например {corner}–{second}, а между кораблями ставьте запятые.",
                    "Write a ship from end to end, such as {corner}–{second}, and put commas between the ships."
                ),
            ),
            Unreadable::NoOwner => (
                say!(
                    language,
                    "непонятно, чьи это клетки",
                    "it is not clear whose cells these are"
                ),
                say!(language, "игрок не назван", "no player is named"),
                say!(
                    language,
                    "Напишите перед ними «Флот {one}:» или «Выстрелы {one}:» с нужным именем.",
                    "Put “Fleet {one}:” or “Shots {one}:” before them, with the right name."
                ),
            ),
            Unreadable::Contradiction(_) => (
                say!(
                    language,
                    "это уже записано раньше, и по-другому",
                    "this was given earlier, and differently"
                ),
                say!(language, "второй вариант", "the second version"),
                say!(
                    language,
                    "Оставьте один вариант. Если здесь начинается новая партия, напишите перед ней «Партия 2».",
                    "Keep one version. If a new game begins here, write “Game 2” before it."
                ),
            ),
            Unreadable::GridSign => (
                say!(
                    language,
                    "непонятный знак {text} на поле",
                    "unknown sign {text} in the grid"
                ),
                say!(language, "что в этой клетке?", "what is in this cell?"),
                say!(
                    language,
                    "Флот рисуйте знаками # (палуба) и . (вода), выстрелы — знаками X (попадание), o (промах) и _ (не стреляли).",
                    "Draw a fleet with # (deck) and . (water), and shots with X (hit), o (miss) and _ (not tried)."
                ),
            ),
            Unreadable::GridShape => {
                let size = terms::size(self.case.record.rules.board);
                (
                    say!(
                        language,
                        "нарисованное поле не сходится с размером {size}",
                        "the grid does not match the {size} board"
                    ),
                    say!(
                        language,
                        "клеток больше или меньше, чем нужно",
                        "it has too many or too few cells"
                    ),
                    say!(
                        language,
                        "Проверьте, что нарисованы все строки и в каждой по одному знаку на клетку.",
                        "See that every row is drawn, with one sign for each cell."
                    ),
                )
            }
            Unreadable::Garbage => (
                say!(
                    language,
                    "в строке есть нечитаемые знаки {text}",
                    "the line has unreadable characters {text}"
                ),
                say!(language, "это не текст", "this is not text"),
                say!(
                    language,
                    "Удалите их. Если испорчены русские буквы, укажите кодировку: --encoding.",
                    "Delete them. If letters are garbled, name the encoding with --encoding."
                ),
            ),
        };
        let wording = Wording::new(message, label, remedy);
        match cause {
            Unreadable::AnswersDisagree(first) => wording.showing(
                Some(first),
                say!(language, "первый ответ", "the first answer"),
            ),
            Unreadable::Contradiction(first) => wording.showing(
                Some(first),
                say!(language, "первый вариант", "the first version"),
            ),
            _ => wording,
        }
    }

    pub(super) fn expected_value(self, key: Key) -> &'static str {
        let (russian, english) = match key {
            Key::Rules => (
                "«классические», «учебные» или «hasbro»",
                "“classic”, “training” or “hasbro”",
            ),
            Key::Board => (
                "число столбцов и строк, например «8×8»",
                "the numbers of columns and rows, such as “8×8”",
            ),
            Key::Ships => (
                "длины кораблей, например «4 3 3 2»",
                "the ships' lengths, such as “4 3 3 2”",
            ),
            Key::Touching => (
                "«нельзя», «углами» или «можно»",
                "“never”, “corners” or “allowed”",
            ),
            Key::Bends => ("«можно» или «нельзя»", "“allowed” or “never”"),
            Key::Sinking => ("«объявляют» или «не объявляют»", "“announced” or “silent”"),
            Key::Turns => (
                "«до промаха», «по очереди», «залп» или, например, «залп 3»",
                "“until miss”, “alternate”, “salvo” or, say, “salvo 3”",
            ),
            Key::Seal | Key::Unsealing => (
                "ровно 32 знака: цифры и латинские буквы от a до f",
                "exactly 32 characters: digits, and letters from a to f",
            ),
            Key::Decision => ("имя победителя или «ничья»", "the winner's name, or “draw”"),
            Key::Fleet | Key::Shots => (
                "одни только клетки, через запятую",
                "only the cells, with commas between",
            ),
            Key::First | Key::Winner | Key::Resigns | Key::SeesFleet => {
                ("имя игрока", "a player's name")
            }
            Key::Columns => (
                "по одной букве на каждый столбец, без повторов, например «АБВГДЕЖЗИК»",
                "one letter for each column, none twice, such as “ABCDEFGHIJ”",
            ),
            _ => ("два имени через запятую", "two names with a comma between"),
        };
        self.language.pick(russian, english)
    }
}
