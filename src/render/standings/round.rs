//! A round's pairs as lines to fill in, and why there are none.

use super::words::{self, listed};
use crate::Language;
use crate::language::say;
use crate::record::{Key, Score};
use crate::render::escape::escape;
use crate::render::wording::terms;
use crate::standings::{Hindrance, MOST_PLAYERS, Round};

pub(crate) fn heading(number: u32, language: Language) -> String {
    format!("{} {number}\n", terms::key(Key::Round, language))
}

pub(crate) fn bye(name: &str, language: Language) -> String {
    format!("{}: {}\n", terms::key(Key::Bye, language), escape(name))
}

pub(crate) fn lines(round: &Round, language: Language) -> String {
    let game = |[one, other]: &[String; 2]| Score::Unplayed.line(&escape(one), &escape(other));
    let mut text = heading(round.number, language);
    text.extend(round.pairs.iter().map(|pair| game(pair) + "\n"));
    text.extend(round.bye.iter().map(|name| bye(name, language)));
    text
}

/// What could not be avoided, and what was assumed.
pub(crate) fn notes(round: &Round, language: Language) -> Vec<String> {
    let mut notes = Vec::new();
    let mut note = |names: &[String], russian, english| {
        let (words, named) = (language.pick(russian, english), listed(names, language));
        notes.extend(
            (!names.is_empty()).then(|| say!(language, "{words}: {named}.", "{words}: {named}.")),
        );
    };
    note(
        &round.repeats.0,
        "Без повторных встреч не обойтись",
        "A repeat meeting cannot be avoided",
    );
    note(
        round.repeats.1.as_slice(),
        "Снова без пары, иначе тур не составить",
        "Sitting out again, which cannot be avoided",
    );
    note(
        &round.resting,
        "Пропускают тур, потому что уже сыграли со всеми, кто свободен",
        "These skip the round, having met everyone who is free",
    );
    note(
        &round.withdrawn,
        "Есть в партиях, но не в списке, и считаются выбывшими",
        "These have played but are not in the roster, so they are taken to have withdrawn",
    );
    notes
}

pub(crate) fn hindrance(hindrance: &Hindrance, language: Language) -> String {
    match hindrance {
        Hindrance::NoRoster => say!(
            language,
            "чтобы составить пары, нужен список игроков: --roster ФАЙЛ",
            "pairing needs the list of players: --roster FILE"
        ),
        Hindrance::Open(games) => {
            let entry = |game| format!("\n  {}", words::set_aside(game, language));
            let games = String::from_iter(games.iter().map(entry));
            say!(
                language,
                "пары не составлены: сначала нужен итог этих партий{games}",
                "nothing is paired: these games need a result first{games}"
            )
        }
        Hindrance::Absentee(stranger) => {
            let cause = words::stranger(stranger, language);
            say!(
                language,
                "непонятно, кто отсутствует: {cause}",
                "it is not clear who is absent: {cause}"
            )
        }
        Hindrance::Count(players) => say!(
            language,
            "для тура нужно от 2 до {MOST_PLAYERS} игроков, а их {players}",
            "a round takes from 2 to {MOST_PLAYERS} players, not {players}"
        ),
        Hindrance::Unwritable(name) => words::unwritable(name, language),
    }
}
