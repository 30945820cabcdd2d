//! The words for the game's values. The record's canonical spellings are these too.

use crate::Language;
use crate::game::{
    Answer, Cell, Heading, Lengths, MAX_SIDE, Preset, Rule, Rules, Salvo, Ship, Sinking, Size,
    Touching, Turns,
};
use crate::language::say;
use crate::record::{Aim, Key};

pub(crate) fn quoted(text: &str, language: Language) -> String {
    say!(language, "«{text}»", "“{text}”")
}

/// A noun's forms after a number: Russian for 1, 2 and 5, then English for 1 and 2.
#[derive(Clone, Copy)]
pub(crate) struct Noun(pub(crate) [&'static str; 3], pub(crate) [&'static str; 2]);

pub(crate) const SHOTS: Noun = Noun(["выстрел", "выстрела", "выстрелов"], ["shot", "shots"]);

impl Noun {
    /// `21 выстрел`, `22 выстрела`, `11 выстрелов`.
    pub(crate) fn counted(self, count: usize, language: Language) -> String {
        let Self([one, few, many], [singular, plural]) = self;
        let form = match (language, count % 10, count % 100) {
            (Language::English, ..) if count == 1 => singular,
            (Language::English, ..) => plural,
            (_, _, 11..=14) => many,
            (_, 1, _) => one,
            (_, 2..=4, _) => few,
            _ => many,
        };
        format!("{count} {form}")
    }
}

pub(crate) fn answer(answer: Answer, language: Language) -> &'static str {
    match answer {
        Answer::Miss => language.pick("мимо", "miss"),
        Answer::Hit => language.pick("ранил", "hit"),
        Answer::Sunk => language.pick("потоплен", "sunk"),
        Answer::Repeat => language.pick("повтор", "repeat"),
    }
}

pub(crate) fn preset(preset: Preset, language: Language) -> &'static str {
    match preset {
        Preset::Classic => language.pick("классические", "classic"),
        Preset::Training => language.pick("учебные", "training"),
        Preset::Hasbro => "hasbro",
    }
}

/// `учебные правила`, `правила hasbro`.
pub(crate) fn rules_named(named: Preset, language: Language) -> String {
    let name = preset(named, language);
    match named {
        Preset::Hasbro => say!(language, "правила {name}", "{name} rules"),
        _ => say!(language, "{name} правила", "{name} rules"),
    }
}

pub(crate) fn touching(touching: Touching, language: Language) -> &'static str {
    match touching {
        Touching::Never => language.pick("нельзя", "never"),
        Touching::Corners => language.pick("углами", "corners"),
        Touching::Allowed => language.pick("можно", "allowed"),
    }
}

pub(crate) fn turns(turns: Turns, language: Language) -> &'static str {
    match turns {
        Turns::UntilMiss => language.pick("до промаха", "until miss"),
        Turns::Alternate => language.pick("по очереди", "alternate"),
    }
}

pub(crate) fn key(key: Key, language: Language) -> &'static str {
    let (russian, english) = match key {
        Key::Players => ("Игроки", "Players"),
        Key::Date => ("Дата", "Date"),
        Key::Place => ("Место", "Place"),
        Key::Event => ("Турнир", "Event"),
        Key::Round => ("Тур", "Round"),
        Key::Referee => ("Судья", "Referee"),
        Key::Note => ("Заметка", "Note"),
        Key::Rules => ("Правила", "Rules"),
        Key::Board => ("Поле", "Board"),
        Key::Ships => ("Корабли", "Ships"),
        Key::Touching => ("Касание", "Touching"),
        Key::Turns => ("Очерёдность", "Turns"),
        Key::Bends => ("Изгибы", "Bends"),
        Key::Sinking => ("Потопление", "Sinking"),
        Key::Columns => ("Столбцы", "Columns"),
        Key::First => ("Начинает", "First"),
        Key::Fleet => ("Флот", "Fleet"),
        Key::Shots => ("Выстрелы", "Shots"),
        Key::Seal => ("Печать", "Seal"),
        Key::Unsealing => ("Ключ", "Key"),
        Key::SeesFleet => ("Видит флот", "Sees fleet"),
        Key::Winner => ("Победитель", "Winner"),
        Key::Resigns => ("Сдаётся", "Resigns"),
        Key::Decision => ("Решение", "Decision"),
        Key::Bye => ("Без пары", "Bye"),
        Key::Legend => ("Обозначения", "Legend"),
        Key::Unchecked => ("Не сверено", "Unchecked"),
        Key::Checked => ("Сверено", "Checked"),
    };
    language.pick(russian, english)
}

/// `Правила: учебные`.
pub(crate) fn preset_line(named: Preset, language: Language) -> String {
    format!("{}: {}", key(Key::Rules, language), preset(named, language))
}

/// The header line that sets a rule: `Очерёдность: залп 3`.
pub(crate) fn rule_line(rule: &Rule, language: Language) -> String {
    let (key, value) = (key(Key::of(rule), language), rule_value(rule, language));
    format!("{key}: {value}")
}

/// Each header line by which the rules differ from their preset.
pub(crate) fn house_rules(rules: &Rules, language: Language) -> impl Iterator<Item = String> {
    rules.changes().map(move |rule| rule_line(&rule, language))
}

pub(crate) fn rule_value(rule: &Rule, language: Language) -> String {
    match rule {
        Rule::Board(board) => size(*board),
        Rule::Ships(ships) => lengths(ships),
        Rule::Columns(heading) => heading.to_string(),
        Rule::Touching(how) => touching(*how, language).to_owned(),
        Rule::Turns(how) => turns(*how, language).to_owned(),
        Rule::Salvo(Salvo::Ships) => say!(language, "залп", "salvo"),
        Rule::Salvo(Salvo::Shots(shots)) => say!(language, "залп {shots}", "salvo {shots}"),
        Rule::Bends(true) => say!(language, "можно", "allowed"),
        Rule::Bends(false) => say!(language, "нельзя", "never"),
        Rule::Sinking(Sinking::Announced) => say!(language, "объявляют", "announced"),
        Rule::Sinking(Sinking::Silent) => say!(language, "не объявляют", "silent"),
    }
}

pub(crate) fn size(size: Size) -> String {
    format!("{}×{}", size.columns, size.rows)
}

/// `4 3 3 2`.
pub(crate) fn lengths(lengths: &Lengths) -> String {
    let lengths: Vec<String> = lengths.as_slice().iter().map(u8::to_string).collect();
    lengths.join(" ")
}

/// `трёх` or `three-`, as a word for a ship of this length begins.
fn decks_prefix(length: usize, language: Language) -> String {
    let prefixes = language.pick(
        ["одно", "двух", "трёх", "четырёх", "пяти"],
        ["one-", "two-", "three-", "four-", "five-"],
    );
    let prefix = prefixes.get(length.wrapping_sub(1));
    prefix.map_or(format!("{length}-"), |&prefix| prefix.to_owned())
}

/// `трёхпалубный`.
pub(crate) fn decker(length: usize, language: Language) -> String {
    decks_prefix(length, language) + language.pick("палубный", "decker")
}

/// `1 трёхпалубный, 2 однопалубных`.
pub(crate) fn ships_counted(lengths: &Lengths, language: Language) -> String {
    let of_one_length = |same: &[u8]| {
        let prefix = decks_prefix(same[0].into(), language);
        let noun = Noun(["палубный", "палубных", "палубных"], ["decker", "deckers"])
            .counted(same.len(), language);
        noun.replacen(' ', &format!(" {prefix}"), 1)
    };
    let kinds: Vec<String> = lengths
        .as_slice()
        .chunk_by(|a, b| a == b)
        .map(of_one_length)
        .collect();
    kinds.join(", ")
}

/// `А1`. Beyond the sheet the alphabet goes on; where it cannot, the column is given by number.
pub(crate) fn cell(heading: &Heading, cell: Cell) -> String {
    let beyond = || {
        let standard = Heading::standard(heading.letter(1)?.alphabet(), MAX_SIDE + 2);
        standard
            .letter(cell.column)
            .filter(|&letter| heading.column(letter).is_none())
    };
    match heading.letter(cell.column).or_else(beyond) {
        Some(letter) => format!("{letter}{}", cell.row),
        None => format!("({},{})", cell.column, cell.row),
    }
}

/// `А1–Г1`, or `А1+Б1+Б2` for a bent one.
pub(crate) fn ship(heading: &Heading, ship: &Ship) -> String {
    match ship.cells() {
        [first, .., last] if ship.is_straight() => {
            format!("{}–{}", cell(heading, *first), cell(heading, *last))
        }
        cells => cells
            .iter()
            .map(|&deck| cell(heading, deck))
            .collect::<Vec<_>>()
            .join("+"),
    }
}

pub(crate) fn aim(aim: Aim, language: Language) -> String {
    match aim {
        Aim::Cell(written) => written.to_string(),
        Aim::Physical(Cell { column, .. }, Some(written)) => say!(
            language,
            "{written} (столбец {column})",
            "{written} (column {column})"
        ),
        Aim::Physical(Cell { column, row }, None) => format!("({column},{row})"),
        Aim::Forgotten | Aim::Unreadable => "?".to_owned(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .collect()
}

/// With a capital, and a stop.
pub(crate) fn sentence(words: &str) -> String {
    capitalised(words) + if words.ends_with(['.', '?']) { "" } else { "." }
}

/// In a legend, the meaning of a word that changes nothing.
pub(crate) fn nothing(language: Language) -> &'static str {
    language.pick("неважно", "ignore")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn russian_nouns_agree_with_their_number() {
        let counted = [0, 1, 2, 5, 11, 12, 21, 22, 111, 101]
            .map(|count| SHOTS.counted(count, Language::Russian));
        assert_eq!(
            counted.join(", "),
            "0 выстрелов, 1 выстрел, 2 выстрела, 5 выстрелов, 11 выстрелов, 12 выстрелов, \
             21 выстрел, 22 выстрела, 111 выстрелов, 101 выстрел"
        );
    }
}
