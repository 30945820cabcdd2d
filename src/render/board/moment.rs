//! One position of a game, with its caption and legend: what `morboy show` prints.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::svg::{self, Frame, INK, LETTER_WIDTH};
use super::{Look, Story, clip, signs, text};
use crate::Language;
use crate::render::paint::{BOLD, paragraph};
use crate::render::wording;

const MARGIN: i32 = 16;
const LINE: i32 = 22;
/// Leaves a small board room for its title.
const NARROWEST: i32 = 170;

pub(crate) fn last_call(language: Language) -> &'static str {
    language.pick("последний ход", "last call")
}

/// The result, once every shot is on the boards.
fn result(story: &Story<'_>, position: usize) -> Option<String> {
    (position >= story.end()).then(|| wording::result(story.case))
}

pub(crate) fn as_text(story: &Story<'_>, position: usize, look: Look) -> String {
    let (boards, language) = (story.boards(position), story.case.language);
    let mut out = text::pair(&boards, look) + "\n";
    let legend = text::legend(&boards, Some(last_call(language)), language, look);
    if !legend.is_empty() {
        out += &(legend + "\n");
    }
    paragraph(&mut out, "", "", &story.caption(position));
    if let Some(result) = result(story, position) {
        paragraph(&mut out, "", "", &look.paint.apply(BOLD, &result));
    }
    out
}

pub(crate) fn as_svg(story: &Story<'_>, position: usize) -> String {
    let (boards, language) = (story.boards(position), story.case.language);
    let frame = Frame::of(&boards[0]);
    let slot = frame.width.max(NARROWEST);
    let width = 2 * slot + 3 * MARGIN;
    let letters = |room: i32| (room / LETTER_WIDTH) as usize;

    let signs = signs::used_in(&boards).into_iter();
    let is_pointing = boards.iter().any(|board| !board.pointed.is_empty());
    let entries = signs
        .map(|sign| (svg::inline_sign(sign), sign.meaning(language)))
        .chain(is_pointing.then(|| (svg::inline_ring(), last_call(language))));
    let (legend, legend_end) = legend(entries, 2 * MARGIN + LINE + frame.height, width);

    let sentences = [Some(story.caption(position)), result(story, position)];
    let sentences = sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n");
    let lines = textwrap::wrap(&sentences, letters(width - 2 * MARGIN));
    let height = legend_end + LINE * lines.len() as i32 + MARGIN;
    let document = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) }
            width=(width) height=(height) font-family="sans-serif" font-size="13" fill=(INK) {
            rect width=(width) height=(height) fill="#fff" {}
            @for (left, board) in [MARGIN, slot + 2 * MARGIN].into_iter().zip(&boards) {
                text x=(left) y=(MARGIN + 12) { (clip(&board.title, letters(slot), '…')) }
                g transform={ "translate(" (left) " " (MARGIN + LINE) ")" } {
                    (svg::picture(board, html! {}))
                }
            }
            (legend)
            @for (number, line) in (1..).zip(&lines) {
                text x=(MARGIN) y=(legend_end + LINE * number) { (line) }
            }
        }
    };
    // XML has no way at all to write these two.
    document.0.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}") + "\n"
}

/// The entries in rows from `top` down, and where they end.
fn legend(
    entries: impl Iterator<Item = (Markup, &'static str)>,
    mut top: i32,
    width: i32,
) -> (Markup, i32) {
    const SIGN: i32 = 30;
    let mut left = MARGIN;
    let mut place = |meaning: &str| {
        let length = SIGN + LETTER_WIDTH * meaning.width() as i32 + MARGIN;
        if left + length > width {
            (left, top) = (MARGIN, top + SIGN);
        }
        left += length;
        format!("translate({} {top})", left - length)
    };
    let drawn = html! {
        @for (sign, meaning) in entries {
            g transform=(place(meaning)) { (sign) text x=(SIGN) y="17" { (meaning) } }
        }
    };
    (drawn, top + SIGN)
}
