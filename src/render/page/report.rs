//! The page that replays a game. Every mark is in it, with the positions that show it.

use maud::{Markup, html};

use super::document::Document;
use super::findings;
use crate::game::Player;
use crate::language::say;
use crate::record::Aside;
use crate::render::board::signs::{self, Sign};
use crate::render::board::{Story, moment, svg};
use crate::render::escape::escape;
use crate::render::wording::{self, Voice, terms};
use crate::ruling::Case;

/// Two boards with more columns than this are too small to read side by side.
const WIDEST_PAIR: u8 = 12;

pub(crate) fn page(case: &Case) -> String {
    let (story, language) = (Story::new(case), case.language);
    let [one, other] = Player::BOTH.map(|player| Voice::new(case).name(player));
    let title = say!(
        language,
        "Морской бой: {one} и {other}",
        "Battleship: {one} and {other}"
    );
    let document = Document {
        language,
        title: &title,
        style: include_str!("report.css"),
        script: Some(include_str!("report.js")),
    };
    document.around(html! {
        header {
            h1 { (title) }
            p.ruling { (wording::ruling(case)) }
            (facts(case))
        }
        main {
            (stage(&story))
            @if story.calls() > 0 { (log(&story)) }
            (findings::section(&story))
        }
    })
}

fn facts(case: &Case) -> Markup {
    let (language, rules) = (case.language, &case.record.rules);
    let mut played_by = terms::capitalised(&terms::rules_named(rules.preset, language));
    if *rules != rules.preset.rules() {
        played_by += language.pick(" с изменениями", " with changes");
    }
    html! {
        ul.facts {
            li { (played_by) }
            @if !case.verdict.moves.is_empty() {
                li { (terms::SHOTS.counted(case.verdict.shots(), language)) }
            }
            @for aside in &case.record.asides {
                @let text = aside.span.of(case.text()).trim();
                @if let (Aside::Header(key), false) = (aside.value, text.is_empty()) {
                    li { (terms::key(key, language)) ": " (escape(text)) }
                }
            }
        }
    }
}

fn stage(story: &Story<'_>) -> Markup {
    let language = story.case.language;
    let mut used = signs::used_in(&story.boards(story.end()));
    let marks = story.marks.0.iter().flatten();
    used.extend(marks.map(|timed| Sign::Mark(timed.mark)));
    let is_wide = story.case.record.rules.board.columns > WIDEST_PAIR;
    html! {
        section #stage data-end=(story.end()) data-start=(story.caption(0)) {
            .boards.wide[is_wide] {
                @for owner in Player::BOTH { (board(story, owner)) }
            }
            p #caption aria-live="polite" { (story.caption(story.end())) }
            @if story.calls() > 0 { (controls(story)) }
            ul.legend {
                @for sign in used { li { (svg::inline_sign(sign)) (sign.meaning(language)) } }
                @if story.calls() > 0 { li { (svg::inline_ring()) (moment::last_call(language)) } }
            }
        }
    }
}

fn board(story: &Story<'_>, owner: Player) -> Markup {
    let last = story.end().checked_sub(1);
    let last = last.filter(|&call| story.defender(call) == owner);
    let layout = story
        .layout(owner)
        .pointing_at(last.into_iter().flat_map(|call| story.cells(call)));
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

fn controls(story: &Story<'_>) -> Markup {
    let language = story.case.language;
    let button = |id: &str, names: [&str; 2], icon: &str| {
        let name = language.pick(names[0], names[1]);
        html! {
            button id=(id) type="button" title=(name) aria-label=(name) {
                svg viewBox="0 0 16 16" aria-hidden="true" { path d=(icon) {} }
            }
        }
    };
    html! {
        .controls.scripted {
            (button("first", ["В начало", "To the start"], "M2 2h2v12H2zM14 2v12L5 8z"))
            (button("back", ["Назад", "Back"], "M12 2v12L3 8z"))
            input #slider type="range" min="0" max=(story.calls()) value=(story.end())
                aria-label=(language.pick("Ход партии", "Position in the game"));
            (button("forward", ["Вперёд", "Forward"], "M4 2v12l9-6z"))
            (button("last", ["В конец", "To the end"], "M12 2h2v12h-2zM2 2v12l9-6z"))
        }
    }
}

fn log(story: &Story<'_>) -> Markup {
    let (voice, flags) = (Voice::new(story.case), findings::flags(story));
    html! {
        section #log {
            h2 { (voice.language.pick("Ход партии", "The calls")) }
            ol {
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
