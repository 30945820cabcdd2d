//! The view that steps through a game, for the report and for the web page.
//! Every mark is in it, with the positions that show it, so that replay.js knows no rule.

use maud::{Markup, html};

use super::findings;
use crate::game::{Player, Size};
use crate::render::board::signs::{self, Sign};
use crate::render::board::{Picture, Story, svg};
use crate::render::wording::Voice;
use crate::ruling::Case;

pub(crate) fn view(case: &Case) -> Markup {
    let story = Story::new(case);
    html! {
        .replay data-end=(story.end()) data-start=(story.caption(0, true))
            data-button=(case.language.pick("Показать на поле", "Show on the board")) {
            .panels {
                (stage(&story))
                (findings::section(&story))
                @if story.calls() > 0 { (log(&story)) }
                @if let Some(kept) = story.sheets() { (sheets(case, &kept)) }
            }
        }
    }
}

/// The class by which replay.css knows how much room two boards need.
fn breadth(board: Size) -> &'static str {
    match board.columns {
        ..=6 => "narrow",
        7..=12 => "usual",
        _ => "wide",
    }
}

fn stage(story: &Story<'_>) -> Markup {
    let language = story.case.language;
    let mut used = signs::used_in(&Player::BOTH.map(|owner| story.layout(owner)));
    let marks = story.marks.0.iter().flatten();
    used.extend(marks.map(|timed| Sign::Mark(timed.mark)));
    let is_pointed_at = |&owner: &Player| !story.pointed(owner, 0).is_empty();
    let has_ring = story.calls() > 0 || Player::BOTH.iter().any(is_pointed_at);
    html! {
        .stage.(breadth(story.case.record.rules.board)) {
            .scene {
                .tabs.scripted {
                    @for owner in Player::BOTH { button type="button" { (story.title(owner)) } }
                }
                .boards {
                    @for owner in Player::BOTH { (board(story, owner)) }
                }
                p.caption aria-live="polite" { (story.caption(story.end(), true)) }
                @if story.calls() > 0 { (controls(story)) }
                .note tabindex="-1" hidden {}
                ul.legend {
                    @for sign in used { li { (svg::inline_sign(sign)) (sign.meaning(language)) } }
                    @if has_ring { li { (svg::inline_ring()) (story.pointer()) } }
                }
            }
        }
    }
}

fn board(story: &Story<'_>, owner: Player) -> Markup {
    let layout = story
        .layout(owner)
        .pointing_at(story.pointed(owner, story.end()));
    let marks = html! {
        @for timed in &story.marks[owner] {
            g data-from=(timed.from) data-until=[timed.until] visibility=[timed.until.map(|_| "hidden")] {
                (svg::sign(timed.cell, Sign::Mark(timed.mark)))
            }
        }
    };
    html! {
        figure.board {
            figcaption { (story.title(owner)) }
            (svg::picture(&layout, marks))
        }
    }
}

/// The two sheets as they were kept, to hold against the paper.
fn sheets(case: &Case, sheets: &[[Picture; 2]; 2]) -> Markup {
    html! {
        section.sheets {
            h2 { (case.language.pick("Листки игроков", "The players' sheets")) }
            @for sheet in sheets {
                .sheet.(breadth(case.record.rules.board)) {
                    @for grid in sheet {
                        figure { figcaption { (grid.title) } (svg::picture(grid, html! {})) }
                    }
                }
            }
        }
    }
}

fn controls(story: &Story<'_>) -> Markup {
    let language = story.case.language;
    let button = |step: &str, names: [&str; 2], icon: &str| {
        let name = language.pick(names[0], names[1]);
        html! {
            button data-step=(step) type="button" title=(name) aria-label=(name) {
                svg viewBox="0 0 16 16" aria-hidden="true" { path d=(icon) {} }
            }
        }
    };
    html! {
        .controls.scripted {
            (button("first", ["В начало", "To the start"], "M2 2h2v12H2zM14 2v12L5 8z"))
            (button("back", ["На ход назад", "One call back"], "M12 2v12L3 8z"))
            input type="range" min="0" max=(story.calls()) value=(story.end())
                aria-label=(language.pick("Момент партии", "Position in the game"));
            (button("forward", ["На ход вперёд", "One call forward"], "M4 2v12l9-6z"))
            (button("last", ["В конец", "To the end"], "M12 2h2v12h-2zM2 2v12l9-6z"))
        }
    }
}

fn log(story: &Story<'_>) -> Markup {
    let (voice, flags) = (Voice::new(story.case), findings::flags(story));
    let title = voice.language.pick("Ход партии", "The calls");
    html! {
        section.log {
            h2 { (title) }
            ol tabindex="0" aria-label=(title) {
                @for (call, flag) in flags.into_iter().enumerate() {
                    li data-shot=[story.numbers[call]] data-board=(story.defender(call) as u8)
                        data-ring=(svg::ring_path(story.cells(call))) {
                        b { @if let Some(number) = story.numbers[call] { (number) "." } }
                        " " span { (story.shooter(call)) ": " (voice.called(call)) " " (story.answer(call))
                            @if let Some(remark) = story.remark(call) { " " i { "(" (remark) ")" } }
                        }
                        (flag)
                    }
                }
            }
        }
    }
}
