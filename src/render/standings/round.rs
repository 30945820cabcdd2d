//! A round's pairs as lines to fill in or as a page to print, and why there are none.

use maud::html;

use super::words::{self, listed};
use crate::Language;
use crate::language::say;
use crate::record::{Key, Score};
use crate::render::escape::{brief, escape};
use crate::render::page::document::Document;
use crate::render::wording::terms;
use crate::standings::{Hindrance, Round};

/// How many of the games that hold up a round are named.
const MOST_OPEN: usize = 20;

fn heading(number: u32, language: Language) -> String {
    format!("{} {number}", terms::key(Key::Round, language))
}

fn bye(name: &str, language: Language) -> String {
    format!("{}: {}", terms::key(Key::Bye, language), escape(name))
}

pub(crate) fn lines(round: &Round, language: Language) -> String {
    let pairs = round
        .pairs
        .iter()
        .map(|[one, other]| Score::Unplayed.line(&escape(one), &escape(other)));
    let lines = [heading(round.number, language)].into_iter().chain(pairs);
    lines
        .chain(round.bye.iter().map(|name| bye(name, language)))
        .map(|line| line + "\n")
        .collect()
}

/// Each pair has its desk's number, and room for the result.
pub(crate) fn page(
    event: Option<&str>,
    number: u32,
    pairs: &[&[String; 2]],
    byes: &[String],
    language: Language,
) -> String {
    let title = heading(number, language);
    let document = Document {
        language,
        title: &title,
        style: include_str!("page.css"),
        script: None,
    };
    let headings = language.pick(
        ["Стол", "Стреляет первым", "Соперник", "Итог"],
        ["Desk", "Shoots first", "Opponent", "Result"],
    );
    document.around(html! {
        main class=(if pairs.len() > 20 { "some" } else { "few" }) {
            h1 { @if let Some(event) = event { (brief(event)) ". " } (title) }
            table.cross.pairs {
                thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
                tbody { @for (desk, pair) in (1..).zip(pairs) {
                    tr { td { (desk) } @for name in *pair { td { (brief(name)) } } td {} }
                } }
            }
            @for name in byes { p { (bye(name, language)) } }
        }
    })
}

/// What could not be avoided, and what was assumed.
pub(crate) fn notes(round: &Round, language: Language) -> Vec<String> {
    let rematches: Vec<_> = round
        .rematches
        .iter()
        .map(|pair| pair.join(" – "))
        .collect();
    let [rematches, resting, withdrawn] =
        [&rematches, &round.resting, &round.withdrawn].map(|names| listed(names, language));
    let bye = round
        .bye
        .as_deref()
        .filter(|_| round.is_bye_repeated)
        .map(brief)
        .unwrap_or_default();
    let notes = [
        (
            &rematches,
            say!(
                language,
                "Без повторных встреч не обойтись: {rematches}.",
                "A repeat meeting cannot be avoided: {rematches}."
            ),
        ),
        (
            &bye,
            say!(
                language,
                "{bye} снова без пары: иначе пары не составить.",
                "{bye} sits out again: that cannot be avoided."
            ),
        ),
        (
            &resting,
            say!(
                language,
                "Пропускают тур, потому что уже сыграли со всеми, кто свободен: {resting}.",
                "These skip the round, having met everyone who is free: {resting}."
            ),
        ),
        (
            &withdrawn,
            say!(
                language,
                "Есть в партиях, но не в списке, и считаются выбывшими: {withdrawn}.",
                "These have played but are not in the roster, so they are taken to have withdrawn: {withdrawn}."
            ),
        ),
    ];
    notes
        .into_iter()
        .filter(|(names, _)| !names.is_empty())
        .map(|(_, note)| note)
        .collect()
}

pub(crate) fn hindrance(hindrance: &Hindrance, language: Language) -> String {
    match hindrance {
        Hindrance::NoRoster => say!(
            language,
            "чтобы составить пары, нужен список игроков: --roster ФАЙЛ",
            "pairing needs the list of players: --roster FILE"
        ),
        Hindrance::Open(games) => {
            let mut text = say!(
                language,
                "пары не составлены: сначала нужен итог этих партий",
                "nothing is paired: these games need a result first"
            );
            for game in games.iter().take(MOST_OPEN) {
                text += &format!("\n  {}", words::set_aside(game, language));
            }
            if let more @ 1.. = games.len().saturating_sub(MOST_OPEN) {
                text += &say!(language, "\n  и ещё {more}", "\n  and {more} more");
            }
            text
        }
        Hindrance::Absentee(stranger) => {
            let cause = words::stranger(stranger, language);
            say!(
                language,
                "непонятно, кто отсутствует: {cause}",
                "it is not clear who is absent: {cause}"
            )
        }
        Hindrance::TooFew => say!(
            language,
            "для тура нужны хотя бы два игрока",
            "a round needs at least two players"
        ),
        Hindrance::TooMany { players, most } => say!(
            language,
            "игроков в списке: {players}, а пары можно составить не больше чем для {most}",
            "the roster has {players} players, and at most {most} can be paired"
        ),
        Hindrance::Unwritable(name) => words::unwritable(name, language),
    }
}
