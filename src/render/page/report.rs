//! A page of its own for one game: the ruling over the replay.

use maud::{Markup, html};

use super::document::Document;
use super::replay;
use crate::game::Player;
use crate::language::say;
use crate::record::Aside;
use crate::render::escape::escape;
use crate::render::wording::{self, Summary, Voice, terms};
use crate::ruling::Case;

pub(crate) fn page(case: &Case) -> String {
    let language = case.language;
    let [one, other] = Player::BOTH.map(|player| Voice::new(case).name(player));
    let title = say!(
        language,
        "Морской бой: {one} и {other}",
        "Battleship: {one} and {other}"
    );
    let document = Document {
        language,
        title: &title,
        style: concat!(include_str!("report.css"), include_str!("replay.css")),
        script: Some(concat!(include_str!("replay.js"), "mountInPage();")),
    };
    document.around(html! {
        header {
            h1 { (title) }
            p.ruling { (Summary::of(case).sentences().join(" ")) }
            @for remark in wording::remarks(case) { p { (remark) } }
            (facts(case))
        }
        main { (replay::view(case)) }
    })
}

fn facts(case: &Case) -> Markup {
    let (language, rules) = (case.language, &case.record.rules);
    html! {
        ul.facts {
            li { (terms::capitalised(&terms::rules_named(rules.preset, language))) }
            @for line in terms::house_rules(rules, language) { li { (line) } }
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
