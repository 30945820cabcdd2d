//! The handout's second page: a game played with both fleets open.

use maud::{Markup, html};

use crate::game::{Answer, ByPlayer, Heading, Player, Rules, Salvo, Sinking, Turns};
use crate::language::say;
use crate::render::board::signs::Sign;
use crate::render::board::{Mark, Story, svg};
use crate::render::wording::{self, Voice, terms};
use crate::ruling::Case;
use crate::source::GameText;
use crate::{Language, Options, Severity};

const TRAINING_GAME: &str = include_str!("../../../samples/training.txt");
const ENGLISH_NAMES: [&str; 2] = ["Ann", "Bob"];

/// The most calls that have a line each, with what follows from them.
const MOST_EXPLAINED: usize = 10;
/// The longest side of a board whose cells have room for a shot's number.
const LONGEST_NUMBERED: u8 = 7;
/// The most calls that fit in three columns.
const MOST_LISTED: usize = 54;

/// The sample as the referee judges it, with the handout's letters and names.
pub(crate) fn training_game(heading: &Heading, language: Language) -> Case {
    let game = GameText {
        text: TRAINING_GAME.to_owned(),
        ..GameText::default()
    };
    let mut case = Case::judge(game, &Options::new().language(language));
    let width = usize::from(case.record.rules.board.columns);
    if let Some(letters) = heading.letters().get(..width) {
        for sheet in &mut case.record.sheets.0 {
            sheet.heading = letters.iter().copied().collect();
        }
    }
    if language == Language::English {
        case.record.names = ByPlayer(ENGLISH_NAMES.map(str::to_owned));
    }
    case
}

/// `played` are the rules of the class's own game, which may differ from the example's.
pub(super) fn page(example: &Case, played: &Rules) -> Markup {
    let (story, language) = (Story::new(example), example.language);
    let is_explained = story.calls() <= MOST_EXPLAINED;
    let board_size = example.record.rules.board;
    let is_numbered = is_explained
        && story.calls() > 0
        && board_size.columns.max(board_size.rows) <= LONGEST_NUMBERED;
    let density = match story.calls() {
        _ if is_explained => "explained",
        ..=MOST_LISTED => "listed",
        _ => "packed",
    };
    let mut is_faulty = vec![false; story.calls()];
    let errors = (example.verdict.all()).filter(|fault| fault.severity() == Severity::Error);
    for call in errors.filter_map(|fault| fault.call()) {
        is_faulty[call] = true;
    }
    html! {
        div class=(density) {
            h1 { (language.pick("Как играть: пример партии", "How to play: an example game")) }
            (rules(&example.record.rules, played, language))
            .boards {
                @for owner in Player::BOTH { (board(&story, owner, is_numbered)) }
            }
            @if is_numbered {
                p.note { (language.pick(
                    "Маленькие числа в клетках — номера выстрелов.",
                    "The small figures in the squares are the shots' numbers.",
                )) }
            }
            ol.calls {
                @for (call, &is_faulty) in is_faulty.iter().enumerate() {
                    li {
                        b { @if let Some(number) = story.numbers[call] { (number) "." } }
                        span.who { (story.shooter(call)) }
                        span.cell { (cell(example, call)) }
                        span.said { (story.answer(call)) @if is_faulty { "*" } }
                        @if is_explained { i { (sequel(&story, call)) } }
                    }
                }
            }
            p.result {
                (wording::result(example))
                @if is_faulty.contains(&true) {
                    " " (language.pick("Звёздочкой отмечены ошибки.", "A star marks a fault."))
                }
            }
        }
    }
}

fn rules(in_example: &Rules, played: &Rules, language: Language) -> Markup {
    let meaning = |answer| {
        say!(
            language,
            match answer {
                Answer::Miss => "в клетке нет корабля." / "there is no ship in the square.",
                Answer::Hit =>
                    "попадание, но у корабля ещё есть целая клетка."
                        / "a ship is there, and it still has a square that is not hit.",
                _ => "подбита последняя клетка корабля." / "that was the ship's last square.",
            }
        )
    };
    let compared = |rule: fn(&Rules, Language) -> String| {
        let (shown, own) = (rule(in_example, language), rule(played, language));
        match shown == own {
            true => terms::capitalised(&own),
            false => say!(
                language,
                "В примере {shown} В вашей партии {own}",
                "In the example, {shown} In your own game, {own}"
            ),
        }
    };
    let is_ever_silent = [in_example.sinking, played.sinking].contains(&Sinking::Silent);
    html! {
        .rules {
            p { (language.pick(
                "Назови клетку: букву и число. Соперник отвечает одним словом:",
                "Call a square by its letter and number. The other player says one word:",
            )) }
            @for answer in [Answer::Miss, Answer::Hit, Answer::Sunk] {
                @let mark = if answer.strikes() { Mark::Hit } else { Mark::Miss };
                p.key {
                    (svg::inline_sign(Sign::Mark(mark)))
                    span {
                        b { (terms::capitalised(terms::answer(answer, language))) }
                        " — " (meaning(answer))
                    }
                }
            }
            @if is_ever_silent { p { (compared(sinking_rule)) } }
            p {
                (compared(turn_rule))
                (language.pick(
                    " Побеждает тот, кто первым потопит все корабли.",
                    " The first to sink every ship wins.",
                ))
            }
        }
    }
}

fn turn_rule(rules: &Rules, language: Language) -> String {
    let fixed = match rules.salvo {
        Some(Salvo::Shots(shots)) => Some(terms::SHOTS.counted(shots.into(), language)),
        _ => None,
    };
    say!(
        language,
        match (fixed, rules.salvo, rules.turns) {
            (Some(shots), ..) =>
                "стреляют залпами: {shots} за ход." / "a turn is a salvo of {shots}.",
            (_, Some(_), _) =>
                "стреляют залпами: сколько у игрока кораблей на плаву, столько и выстрелов за ход."
                    / "a turn is a salvo: one shot for each of your own ships afloat.",
            (.., Turns::UntilMiss) =>
                "после попадания стреляют ещё раз, а после «мимо» ход переходит."
                    / "after a hit you shoot again, and after a miss the turn passes.",
            (.., Turns::Alternate) =>
                "стреляют по очереди, по одному разу." / "the players take one shot each in turn.",
        }
    )
}

fn sinking_rule(rules: &Rules, language: Language) -> String {
    say!(
        language,
        match rules.sinking {
            Sinking::Announced => "о потоплении объявляют." / "a sinking is announced.",
            Sinking::Silent =>
                "о потоплении можно молчать: на любое попадание достаточно ответить «попал»."
                    / "a sinking need not be told: “hit” is right for any square of a ship.",
        }
    )
}

/// A player's board at the end. A short game has each shot's number in its cell.
fn board(story: &Story<'_>, owner: Player, is_numbered: bool) -> Markup {
    let lasting = story.marks[owner]
        .iter()
        .filter(|timed| is_numbered && timed.until.is_none());
    let numbers = html! {
        @for timed in lasting {
            @if let Some(number) = timed.from.checked_sub(1).and_then(|call| story.numbers[call]) {
                (svg::shot_number(timed.cell, number))
            }
        }
    };
    html! {
        figure {
            figcaption { (story.title(owner)) }
            (svg::picture(&story.board(owner, story.end()), numbers))
        }
    }
}

/// By the letter on the board that is printed, which may not be the one in the record.
fn cell(example: &Case, call: usize) -> String {
    let (played, voice) = (&example.verdict.moves[call], Voice::new(example));
    match played.cell.and(played.target.only()) {
        Some(cell) => voice.cell(played.shooter.other(), cell),
        None => voice.called(call),
    }
}

/// What happened next.
fn sequel(story: &Story<'_>, call: usize) -> String {
    let (verdict, language) = (&story.case.verdict, story.case.language);
    let is_last = call + 1 == story.end();
    let shooter = verdict.moves[call].shooter;
    let next = verdict.moves.get(call + 1).map(|next| next.shooter);
    let sequel = match next.or(verdict.standing.next()) {
        _ if is_last && verdict.standing.winner() == Some(shooter) => {
            language.pick("победа", "the game is won")
        }
        Some(next) if next == shooter => language.pick("стреляет ещё раз", "shoots again"),
        Some(_) => language.pick("ход переходит", "the turn passes"),
        None => "",
    };
    story.remark(call).unwrap_or_else(|| sequel.to_owned())
}
