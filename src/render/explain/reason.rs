//! Why each finding matters, and what is fair.

use crate::Language;
use crate::referee::Code;

pub(super) fn reason(code: Code, language: Language) -> &'static str {
    let (russian, english) = match code {
        Code::BentShip => (
            "Соперник добивает раненый корабль по прямой и согнутого не найдёт. До первого выстрела корабль можно переставить. Если уже стреляли, партия не считается, и честно будет сыграть заново.",
            "The other player finishes a wounded ship along its line, and will not find a bent one. Before the first shot the ship may be moved. After it the game is void, and the fair thing is a new game.",
        ),
        Code::ShipOffBoard => (
            "В палубу за краем поля попасть нельзя, так что корабль не потопить. Стоять вдоль края можно. До первого выстрела корабль переставляют, а после — играют заново.",
            "A deck beyond the edge cannot be hit, so the ship cannot be sunk. Lying along the edge is fine. Before the first shot, move the ship; after it, play a new game.",
        ),
        Code::ShipsTouch => (
            "Вокруг потопленного корабля ставят точки и туда больше не стреляют, поэтому его соседа не найдут. До первого выстрела корабли раздвигают, а после — играют заново. Если вы договорились иначе, напишите «Касание: углами» или «Касание: можно».",
            "Players dot the cells round a sunk ship and never shoot there, so its neighbour would not be found. Before the first shot, move the ships apart; after it, play a new game. If you agreed otherwise, write “Touching: corners” or “Touching: allowed”.",
        ),
        Code::WrongFleet => (
            "С разными флотами игра идёт не на равных. Сначала проверьте, все ли корабли переписаны с листа. Если на листе так же, до первого выстрела флот исправляют, а после — играют заново. Свой набор кораблей задаёт строка вроде «Корабли: 3 2 1».",
            "With different fleets the game is not even. First see that every ship was copied from the sheet. If the sheet is the same, mend the fleet before the first shot, or else play a new game. A line such as “Ships: 3 2 1” sets a fleet of your own.",
        ),
        Code::MissingFleet => (
            "Это не нарушение: пока игра идёт, флот и надо прятать. Ответы такого игрока приняты на веру, если к ним подходит хотя бы одна расстановка. После партии допишите флот, и будет проверен каждый ответ.",
            "No rule is broken: during play a fleet ought to be hidden. That player's answers are taken on trust, as long as some layout fits them. Add the fleet after the game, and every answer will be checked.",
        ),
        Code::HitOnSingleDeck => (
            "Услышав «ранил», соперник ищет вторую палубу, которой нет. Ответ исправляют на «потоплен», и игра продолжается: ход от этого не переходит, а лишней палубы у корабля не появляется.",
            "On hearing “hit”, the shooter looks for a second deck that is not there. The answer is mended to “sunk” and play goes on: whose turn it is does not change, and the ship gains no deck.",
        ),
        Code::SunkCalledHit => (
            "Соперник думает, что корабль длиннее, и ищет его продолжение. Ответ исправляют на «потоплен», и игра продолжается. Если это был последний корабль, партия на этом выстреле окончена.",
            "The shooter thinks that the ship is longer, and looks for the rest of it. The answer is mended to “sunk” and play goes on. If it was the last ship, the game ended with that shot.",
        ),
        Code::HitCalledSunk => (
            "Соперник обводит корабль точками и уже не стреляет туда, где осталась целая палуба. Честно будет вернуться к этому выстрелу и продолжить с ответом «ранил».",
            "The shooter dots the cells round the ship, and never shoots where the whole deck is. It is fair to go back to that shot and play on from “hit”.",
        ),
        Code::FalseMiss => (
            "Соперник теряет ход и больше в эту клетку не стреляет. Попадание всё равно засчитывается. Честно будет вернуться к этому выстрелу и продолжить с верным ответом. Чаще всего игрок просто смотрит не в ту строку.",
            "The shooter loses the turn and never tries that cell again. The hit counts all the same. It is fair to go back to that shot and play on from the true answer. Most often the defender simply looked along the wrong row.",
        ),
        Code::FalseHit => (
            "Соперник получает лишний ход и ищет корабль там, где его нет. Сначала проверьте, верно ли переписан флот. Если верно, это промах, и честно будет продолжить с этого выстрела.",
            "The shooter gains a turn, and hunts for a ship that is not there. First see that the fleet was copied rightly. If it was, the shot is a miss, and it is fair to play on from there.",
        ),
        Code::FalseRepeat => (
            "Выстрел остаётся без ответа и не считается: клетку можно назвать снова. Если корабли не могут касаться, про клетку рядом с потопленным кораблём сказать «повтор» можно, ведь там уже стоит точка.",
            "The call gets no true answer and is no shot: the cell may be called again. Where ships may not touch, “repeat” is fine for a cell beside a sunk ship, since it is already dotted.",
        ),
        Code::ImpossibleAnswers => (
            "Даже не видя флота, можно понять, что какой-то ответ неверен: в примере у Миши выходит трёхпалубный корабль, а таких в учебной игре нет. Какой именно ответ неверен, покажет только лист. Откройте его и допишите флот.",
            "Even with the fleet unseen, some answer is plainly wrong: in the example Bob would have a three-deck ship, and the training game has none. Only the sheet can tell which answer it is. Show it, and add the fleet.",
        ),
        Code::MissingAnswer => (
            "Это пробел в записи, а не нарушение. Вместо пропущенного ответа засчитывается верный, если его можно узнать по флоту. Помните ответ — допишите его, и он тоже будет проверен.",
            "This is a gap in the record, and breaks no rule. The true answer stands in, where the fleet tells it. If you remember what was said, write it in, and it will be checked too.",
        ),
        Code::CorrectedAnswer => (
            "Оговориться может каждый. Исправленная сразу оговорка никому не мешает, поэтому запись можно оставить как есть.",
            "Anyone can make a slip. One that is mended at once harms nobody, so the record may stay as it is.",
        ),
        Code::RepeatedShot => (
            "Если на это ответили «повтор» или промолчали, будет только предупреждение. Если ответили как на новый выстрел, это ошибка: после такого «мимо» ход переходит зря. Тогда честно будет вернуться и назвать другую клетку.",
            "If it was answered “repeat”, or not at all, this is only a warning. If it was answered as a new shot it is an error: after such a “miss” the turn passes for nothing. Then it is fair to go back and call another cell.",
        ),
        Code::ShotOffBoard => (
            "Такой клетки нет, поэтому нет и промаха, и ход терять не за что. Если он всё же перешёл, честно будет вернуться. А если поле у вас больше, напишите его размер, например «Поле: 12×12».",
            "There is no such cell, so there is no miss, and no reason to lose the turn. If it passed anyway, it is fair to go back. If your board is larger, give its size, as in “Board: 12x12”.",
        ),
        Code::OutOfTurn => (
            "Лишний выстрел может решить партию. Он засчитывается, как записан, но честно будет вернуться и отдать ход сопернику. Часто дело просто в потерянной строке с промахом: тогда допишите её. Если вы стреляете строго по одному разу, напишите «Очерёдность: по очереди».",
            "One extra shot can decide a game. It counts as recorded, but it is fair to go back and give the other player the turn. Often a line with a miss was simply lost: if so, add it. If you take one shot each, write “Turns: alternate”.",
        ),
        Code::ShotAfterEnd => (
            "Ответного выстрела у проигравшей стороны нет. Всё, что записано дальше, не проверяется и на итог не влияет, даже если из-за неверного ответа конца никто не заметил.",
            "The loser gets no last shot. Nothing after the end is judged or changes the result, even if a wrong answer kept the players from noticing it.",
        ),
        Code::ShotNumber => (
            "На решение номера не влияют, но пропущенный номер часто означает потерянную строку. Если все строки на месте, номера исправит morboy fix. Можно обойтись и вовсе без номеров.",
            "Numbers do not change the ruling, but a skipped one often means a lost line. If no line is lost, morboy fix mends the numbers. You may also leave them out.",
        ),
        Code::WrongResult => (
            "Итог решают выстрелы, а не последняя строка записи. Сколько своих кораблей при этом потеряно, неважно. Если партию не доиграли, потому что кто-то сдаётся, так и напишите: «Сдаётся: Миша».",
            "The shots decide the result, whatever the record's last line says. The winner's own losses do not matter. If the game stopped because a player gave up, say so: “Resigns: Bob”.",
        ),
        Code::ForgottenCell => (
            "Честнее поставить «?», чем вписать клетку наугад. После этого ответ считается неверным, только если он неверен при любой забытой клетке. Вспомните клетку — впишите её, и проверка станет точнее.",
            "A “?” is more honest than a guessed cell. From then on an answer is wrong only if it is wrong wherever that shot fell. If you remember the cell, write it in, and more can be checked.",
        ),
        Code::WastedShot => (
            "Это не нарушение, а совет тем, кто учится; он появляется только с флагом --hints. Кораблей не бывает рядом с потопленным, наискосок от попадания и сбоку от линии раненого корабля.",
            "No rule is broken: this is a tip for learners, shown only with --hints. No ship lies beside a sunk one, diagonal to a hit, or off a wounded ship's line.",
        ),
        Code::WrongMark => (
            "Точка на палубе прячет корабль, а крестик на воде или без выстрела показывает попадание, которого не было. Либо отметка попала не в ту клетку, либо ответ был неверным. Сверьте оба листа.",
            "A dot on a deck hides a ship, and a cross on water, or with no shot, shows a hit that never was. Either the mark is in the wrong cell or the answer was wrong. Compare the two sheets.",
        ),
        Code::UnmarkedShot => (
            "В неотмеченную клетку легко выстрелить второй раз. Сам выстрел засчитывается по записи, так что достаточно поставить точку или крестик.",
            "It is easy to shoot at an unmarked cell a second time. The shot counts as the log has it, so it is enough to add the dot or the cross.",
        ),
        Code::AmbiguousColumn => (
            "На листе без Й эту букву можно принять и за девятый столбец (И), и за десятый (К). Никто не виноват, и угадывать нельзя: ответ принимается, если он верен хотя бы для одной из клеток. Договоритесь, какой столбец имелся в виду, и допишите его номер.",
            "On a Russian sheet without Й, that letter may be taken for the ninth column (И) or the tenth (К). Nobody is to blame, and nobody guesses: the answer stands if it is true of either cell. Agree which column was meant, and add its number.",
        ),
        Code::HeadingsDiffer => (
            "Одни подписывают столбцы до К, другие до Й, третьи вставляют Ё, и тогда одна буква означает у игроков разные столбцы. Сверьте буквы до игры. Если партия уже сыграна, к спорным выстрелам допишите номер столбца.",
            "Some letter their columns with a word, and Russian sheets may or may not have Й and Ё, so one letter can mean two columns. Compare the letters before you play. If the game is over, add the column's number to each doubtful call.",
        ),
        Code::HeadingAssumed => (
            "Оба игрока пишут Й или оба пишут Ё, значит, эта буква есть на обоих листах, и партия проверяется по таким листам. Чтобы не осталось сомнений, перечислите буквы в строке «Столбцы».",
            "Both players write Й, or both write Ё, so both sheets are taken to have that letter, and the game is judged on such sheets. To leave no doubt, list the letters in a “Columns” line.",
        ),
        Code::LookalikeLetter => (
            "Латинские A, E, K и цифра 3 выглядят как русские А, Е, К и З, поэтому так и читаются. В примере A4 набрано латиницей. Если имелась в виду другая клетка, исправьте её.",
            "The Latin A, E and K and the digit 3 look like the Cyrillic А, Е, К and З, and among Cyrillic cells they are read as those. In the example, A4 is typed in Latin. If another cell was meant, mend it.",
        ),
        Code::RulesAssumed => (
            "От правил зависит, какая расстановка верна и чей ход, поэтому о таком выборе всегда сообщается. Если он верен, делать ничего не нужно. Если нет, допишите строку «Правила».",
            "The rules decide which layouts are legal and whose turn it is, so such a choice is always reported. If it is right, there is nothing to do. If not, add a “Rules” line.",
        ),
        Code::UnknownHeader => (
            "Из-за опечатки может потеряться что-то важное: правила, размер поля или кто начинает. Исправьте слово. Для своих пометок есть строка «Заметка» и знак #.",
            "A typo may lose something that matters: the rules, the board's size, or who begins. Mend the word. For remarks of your own there are the “Note” line and the # sign.",
        ),
        Code::SkippedText => (
            "В переписке хватает лишних слов, и убирать их не нужно. Только посмотрите, не было ли там выстрела или ответа. Строку, которая начинается с #, судья не читает вовсе.",
            "A chat is full of other words, and there is no need to remove them. Just see that no call or answer was among them. A line that begins with # is not read at all.",
        ),
        Code::Syntax => (
            "Догадка могла бы обвинить игрока зря, поэтому непрочитанное считается неизвестным. Исправьте слово и проверьте запись ещё раз: решение может измениться.",
            "A guess could accuse a player wrongly, so what was not read is treated as unknown. Mend the word and check the record again: the ruling may change.",
        ),
        Code::Limit => (
            "Пределы намного больше, чем нужно на бумаге: например, поле может быть до 26×26. Обычно дело в опечатке или в том, что много партий слились в одну. Начинайте каждую со строки «Морской бой».",
            "The limits are far above what paper needs: a board may be up to 26×26, for one. The usual cause is a typo, or many games run together. Begin each with the line “Battleship”.",
        ),
    };
    language.pick(russian, english)
}
