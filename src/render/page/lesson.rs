//! The handout's second page: a game played with both fleets open.

use maud::{Markup, html};

use crate::game::{Answer, Player, Rules, Target, Turns};
use crate::render::board::signs::Sign;
use crate::render::board::{Mark, Story, svg};
use crate::render::wording::{self, Voice, terms};
use crate::ruling::Case;
use crate::{Language, Severity};

/// The most calls that have a line each, with what follows from them.
const MOST_EXPLAINED: usize = 10;
/// The longest side of a board whose cells have room for a shot's number.
const LONGEST_NUMBERED: u8 = 7;
/// The most calls that fit in three columns.
const MOST_LISTED: usize = 54;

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
    let errors = example.verdict.faults.iter().map(|fault| &fault.value);
    for fault in errors.filter(|fault| fault.severity() == Severity::Error) {
        if let Some(call) = fault.call() {
            is_faulty[call] = true;
        }
    }
    html! {
        div class=(density) {
            h1 { (language.pick("Как играть: пример партии", "How to play: an example game")) }
            (rules(example.record.rules.turns, played.turns, language))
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

fn rules(in_example: Turns, played: Turns, language: Language) -> Markup {
    let answers = [
        (
            Answer::Miss,
            Mark::Miss,
            "в клетке нет корабля.",
            "there is no ship in the square.",
        ),
        (
            Answer::Hit,
            Mark::Hit,
            "попадание, но у корабля ещё есть целая клетка.",
            "a ship is there, and it still has a square that is not hit.",
        ),
        (
            Answer::Sunk,
            Mark::Hit,
            "подбита последняя клетка корабля.",
            "that was the ship's last square.",
        ),
    ];
    let turn_rule = |turns| match turns {
        Turns::UntilMiss => language.pick(
            "после попадания стреляют ещё раз, а после «мимо» ход переходит.",
            "after a hit you shoot again, and after a miss the turn passes.",
        ),
        Turns::Alternate => language.pick(
            "стреляют по очереди, по одному разу.",
            "the players take one shot each in turn.",
        ),
    };
    html! {
        .rules {
            p { (language.pick(
                "Назови клетку: букву и число. Соперник отвечает одним словом:",
                "Call a square by its letter and number. The other player says one word:",
            )) }
            @for (answer, mark, russian, english) in answers {
                p.key {
                    (svg::inline_sign(Sign::Mark(mark)))
                    span {
                        b { (terms::capitalised(terms::answer(answer, language))) }
                        " — " (language.pick(russian, english))
                    }
                }
            }
            p {
                @if in_example == played { (terms::capitalised(turn_rule(played))) } @else {
                    (language.pick("В примере ", "In the example, ")) (turn_rule(in_example))
                    (language.pick(" В вашей партии ", " In your own game, ")) (turn_rule(played))
                }
                (language.pick(
                    " Побеждает тот, кто первым потопит все корабли.",
                    " The first to sink every ship wins.",
                ))
            }
        }
    }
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
    let is_clear = matches!(&played.target, Target::OneOf(readings) if readings.len() == 1);
    match played.cell.filter(|_| is_clear) {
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
