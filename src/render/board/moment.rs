//! One position of a game, with its caption and legend: what `morboy show` prints.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::svg::{self, Frame, INK, LETTER_WIDTH};
use super::{Look, Picture, Story, clip, signs, text};
use crate::render::paint::{BOLD, paragraph};
use crate::render::wording::{self, terms};

const MARGIN: i32 = 16;
const LINE: i32 = 22;
/// Leaves a small board room for its title.
const NARROWEST: i32 = 170;

/// The pictures in pairs: both boards, or each player's sheet.
fn pairs(story: &Story<'_>, position: usize) -> Vec<[Picture; 2]> {
    (story.sheets()).map_or_else(|| vec![story.boards(position)], Vec::from)
}

/// The house rules, the caption and, with no log, what is wrong with the marks.
fn notes(story: &Story<'_>, position: usize) -> Vec<String> {
    let disputed = story.disputed_marks().filter(|_| story.calls() == 0);
    let disputed = disputed.map(|fault| wording::of_fault(story.case, fault).message);
    (story.house_rules())
        .chain([story.caption(position)])
        .chain(disputed.map(|message| terms::capitalised(&message) + "."))
        .collect()
}

/// The result, once every shot is on the boards.
fn result(story: &Story<'_>, position: usize) -> Option<String> {
    (position >= story.end()).then(|| wording::result(story.case))
}

pub(crate) fn as_text(story: &Story<'_>, position: usize, look: Look) -> String {
    let (pairs, language) = (pairs(story, position), story.case.language);
    let mut out: String = (pairs.iter())
        .map(|pair| text::pair(pair, look) + "\n")
        .collect();
    let legend = text::legend(pairs.as_flattened(), Some(story.pointer()), language, look);
    if !legend.is_empty() {
        out += &(legend + "\n");
    }
    for note in notes(story, position) {
        paragraph(&mut out, "", "", &note);
    }
    if let Some(result) = result(story, position) {
        paragraph(&mut out, "", "", &look.paint.apply(BOLD, &result));
    }
    out
}

pub(crate) fn as_svg(story: &Story<'_>, position: usize) -> String {
    let (pairs, language) = (pairs(story, position), story.case.language);
    let boards = pairs.as_flattened();
    let frame = Frame::of(&boards[0]);
    let storey = MARGIN + LINE + frame.height;
    let slot = frame.width.max(NARROWEST);
    let width = 2 * slot + 3 * MARGIN;
    let letters = |room: i32| (room / LETTER_WIDTH) as usize;

    let signs = signs::used_in(boards).into_iter();
    let is_pointing = boards.iter().any(|board| !board.pointed.is_empty());
    let entries = signs
        .map(|sign| (svg::inline_sign(sign), sign.meaning(language)))
        .chain(is_pointing.then(|| (svg::inline_ring(), story.pointer())));
    let (legend, legend_end) = legend(entries, storey * pairs.len() as i32 + MARGIN, width);

    let mut sentences = notes(story, position);
    sentences.extend(result(story, position));
    let sentences = sentences.join("\n");
    let lines = textwrap::wrap(&sentences, letters(width - 2 * MARGIN));
    let height = legend_end + LINE * lines.len() as i32 + MARGIN;
    let document = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) }
            width=(width) height=(height) font-family="sans-serif" font-size="13" fill=(INK) {
            rect width=(width) height=(height) fill="#fff" {}
            @for (index, board) in (0..).zip(boards) {
                @let (left, top) = (MARGIN + index % 2 * (slot + MARGIN), MARGIN + index / 2 * storey);
                text x=(left) y=(top + 12) { (clip(&board.title, letters(slot), '…')) }
                g transform={ "translate(" (left) " " (top + LINE) ")" } {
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
