//! Two A4 pages for a class: a player's blank sheet, and a worked example.

use maud::{Markup, html};

use super::document::Document;
use super::lesson;
use crate::Language;
use crate::game::{Heading, Rule, Rules, Sinking, Size, Touching};
use crate::language::say;
use crate::render::board::signs::Sign;
use crate::render::board::{Mark, Picture, svg};
use crate::render::wording::terms;
use crate::ruling::Case;

/// The most that the pages have room for; handout.css is laid out to match.
const LONGEST_SIDE: u8 = 15;
const MOST_SHIPS: usize = 15;
const MOST_DECKS: usize = 40;
const MOST_CALLS: usize = 210;

pub(crate) struct Sheet<'a> {
    /// Of the game that the class will play.
    pub(crate) rules: &'a Rules,
    pub(crate) heading: &'a Heading,
    /// It sets the language too.
    pub(crate) example: &'a Case,
}

impl Sheet<'_> {
    /// The pages, or why they cannot hold the example.
    pub(crate) fn pages(&self) -> Result<String, String> {
        self.check_room()?;
        let language = self.example.language;
        let document = Document {
            language,
            title: language.pick("Морской бой", "Battleship"),
            style: include_str!("handout.css"),
            script: None,
        };
        Ok(document.around(html! {
            section.page { (self.blank_sheet(document.title, language)) }
            section.page { (lesson::page(self.example, self.rules)) }
        }))
    }

    fn check_room(&self) -> Result<(), String> {
        let language = self.example.language;
        let (ships, calls) = (&self.rules.ships, self.example.verdict.moves.len());
        let fits = |board: &Size| {
            [board.columns, board.rows]
                .iter()
                .all(|side| (1..=LONGEST_SIDE).contains(side))
        };
        let boards = [self.example.record.rules.board, self.rules.board];
        let reason = if let Some(board) = boards.into_iter().find(|board| !fits(board)) {
            let size = terms::size(board);
            say!(
                language,
                "поле {size}, а помещается не больше {LONGEST_SIDE}×{LONGEST_SIDE}",
                "its board is {size}, and there is room for {LONGEST_SIDE}×{LONGEST_SIDE}"
            )
        } else if calls > MOST_CALLS {
            say!(
                language,
                "ходов в нём {calls}, а помещается не больше {MOST_CALLS}",
                "it has {calls} calls, and there is room for {MOST_CALLS}"
            )
        } else if ships.ships() > MOST_SHIPS || ships.decks() > MOST_DECKS {
            say!(
                language,
                "во флоте может быть не больше {MOST_SHIPS} кораблей и {MOST_DECKS} палуб",
                "there is room for a fleet of {MOST_SHIPS} ships and {MOST_DECKS} decks"
            )
        } else {
            return Ok(());
        };
        Err(say!(
            language,
            "пример не помещается на две страницы: {reason}",
            "the example does not fit on two pages: {reason}"
        ))
    }

    fn blank_sheet(&self, title: &str, language: Language) -> Markup {
        let field = |title: &str, beside: Markup| {
            let blank = Picture::blank(self.rules.board, self.heading.clone());
            html! {
                .field {
                    figure {
                        figcaption { (title) }
                        (svg::picture(&blank.numbered("").titled(title.to_owned()), html! {}))
                    }
                    aside { (beside) }
                }
            }
        };
        let fleet = html! {
            .fleet { @for &length in self.rules.ships.as_slice() { (svg::inline_ship(length)) } }
        };
        // The board and the fleet are drawn; the other lines are for whoever types the sheet in.
        let agreed =
            (self.rules.changes()).filter(|rule| !matches!(rule, Rule::Board(_) | Rule::Ships(_)));
        let placing = html! {
            h2 { (language.pick("Расставь корабли", "Place these ships")) }
            (fleet)
            p { (shape(self.rules.bends, language)) " " (touching(self.rules.touching, language)) }
            p { (language.pick(
                "Не показывай листок сопернику. После первого выстрела корабли не двигают.",
                "Keep your sheet hidden. Ships never move after the first shot.",
            )) }
            p.agreed { @for rule in agreed { (terms::rule_line(&rule, language)) br; } }
            // A larger fleet leaves no room.
            @if self.rules.ships.decks() <= MOST_DECKS / 2 {
                p { (language.pick(
                    "Чтобы листок читался с фотографии, обводи корабли по линиям и не закрашивай. Точки ставь жирные, крестики — от угла до угла.",
                    "For a photo of the sheet to read well, outline ships along the lines and do not fill them in. Make dots bold, and crosses from corner to corner.",
                )) }
            }
        };
        let shooting = html! {
            h2 { @match self.rules.sinking {
                Sinking::Announced => (language.pick("Зачёркивай потопленные", "Cross out what you sink")),
                Sinking::Silent => (language.pick("Найди эти корабли", "Find these ships")),
            } }
            (fleet)
            @for sign in [Mark::Miss, Mark::Hit].map(Sign::Mark) {
                p.key { (svg::inline_sign(sign)) (sign.meaning(language)) }
            }
            p { (language.pick(
                "Под каждой буквой — номер столбца. Если у соперника другие буквы, называй и номер.",
                "Each letter has its column's number under it. If your sheets' letters differ, say the number too.",
            )) }
            span.blank.winner { (language.pick("Победитель", "Winner")) }
        };
        html! {
            header {
                h1 { (title) }
                span.blank { (language.pick("Дата", "Date")) }
                span.blank { (language.pick("Имя", "Name")) }
                span.blank { (language.pick("Соперник", "Opponent")) }
            }
            (field(language.pick("Мой флот", "My fleet"), placing))
            (field(language.pick("Мои выстрелы", "My shots"), shooting))
        }
    }
}

fn shape(bends: bool, language: Language) -> &'static str {
    match bends {
        true => language.pick(
            "Корабль можно изогнуть, если его клетки соединены сторонами.",
            "A ship may bend, if its squares join side to side.",
        ),
        false => language.pick(
            "Корабль — прямая линия из клеток.",
            "A ship is a straight line of squares.",
        ),
    }
}

fn touching(touching: Touching, language: Language) -> &'static str {
    match touching {
        Touching::Never => language.pick(
            "Корабли не касаются друг друга, даже углами.",
            "Ships must not touch, not even at a corner.",
        ),
        Touching::Corners => language.pick(
            "Корабли могут касаться только углами.",
            "Ships may touch only at their corners.",
        ),
        Touching::Allowed => language.pick(
            "Корабли могут стоять вплотную, но не в одной клетке.",
            "Ships may touch, but never share a square.",
        ),
    }
}
