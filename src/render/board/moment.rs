//! One position of a game, with its caption and legend: what `morboy show` prints.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::svg::{self, Frame, INK, LETTER_WIDTH};
use super::{Look, Picture, Story, clip, signs, text};
use crate::game::Player;
use crate::render::paint::paragraph;
use crate::render::wording::{Summary, Voice, remarks, terms};

const MARGIN: i32 = 16;
const LINE: i32 = 22;
/// Leaves a small board room for its title.
const NARROWEST: i32 = 170;

/// One position, and how much of it is drawn.
#[derive(Clone, Debug)]
pub(crate) struct Scene<'c> {
    pub(crate) story: Story<'c>,
    pub(crate) position: usize,
    /// Only this player's board.
    pub(crate) only: Option<Player>,
    /// Each board is as the opponent, who shoots at it, sees it.
    pub(crate) hides_ships: bool,
    /// With no legend and no caption.
    pub(crate) is_bare: bool,
}

impl<'c> Scene<'c> {
    pub(crate) fn new(story: Story<'c>, position: usize) -> Self {
        Self {
            story,
            position,
            only: None,
            hides_ships: false,
            is_bare: false,
        }
    }

    /// One board, both, or each player's sheet.
    fn pictures(&self) -> Vec<Picture> {
        let (story, position) = (&self.story, self.position);
        let sheets = story
            .sheets()
            .filter(|_| self.only.is_none() && !self.hides_ships);
        let shown =
            (Player::BOTH.into_iter()).filter(|&own| self.only.is_none_or(|only| only == own));
        let board = |owner| match self.hides_ships {
            // With no log, a disputed cell would give a ship away.
            true if story.calls() == 0 => story.as_heard(owner, position),
            true => (story.as_heard(owner, position)).pointing_at(story.pointed(owner, position)),
            false => (story.board(owner, position)).pointing_at(story.pointed(owner, position)),
        };
        let mut pictures = sheets.map_or_else(|| shown.map(board).collect(), |own| own.concat());
        for picture in pictures.iter_mut().filter(|_| self.is_bare) {
            picture.pointed.clear();
        }
        pictures
    }

    /// The house rules, the caption and, once every shot is on the boards, the ruling. None gives away a hidden ship.
    fn notes(&self) -> Vec<String> {
        let (story, position) = (&self.story, self.position);
        let mut notes = Vec::from_iter(terms::house_rules(
            &story.case.record.rules,
            story.case.language,
        ));
        notes.push(story.caption(position, !self.hides_ships));
        if position >= story.end() && !self.hides_ships {
            notes.extend(Summary::of(story.case).sentences());
            notes.extend(remarks(story.case));
            let disputed = story.disputed_marks().filter(|_| story.calls() == 0);
            let disputed = disputed.map(|fault| Voice::new(story.case).told(None, fault));
            let untold = Vec::from_iter(disputed.filter(|own| !notes.contains(own)));
            notes.extend(untold);
        }
        notes
    }
}

pub(crate) fn as_text(scene: &Scene<'_>, look: Look) -> String {
    let (pictures, story) = (scene.pictures(), &scene.story);
    let row = |row: &[Picture]| match row.try_into() {
        Ok(pair) => text::pair(pair, look),
        Err(_) => text::picture(&row[0], look),
    };
    let mut out = pictures.chunks(2).map(row).collect::<Vec<_>>().join("\n");
    if scene.is_bare {
        return out;
    }
    out.push('\n');
    let legend = text::legend(&pictures, story.pointer(), story.case.language, look);
    if !legend.is_empty() {
        out += &(legend + "\n");
    }
    for note in scene.notes() {
        paragraph(&mut out, "", "", &note);
    }
    out
}

pub(crate) fn as_svg(scene: &Scene<'_>) -> String {
    let (boards, story, language) = (&scene.pictures(), &scene.story, scene.story.case.language);
    let frame = Frame::of(&boards[0]);
    let storey = MARGIN + LINE + frame.height;
    let slot = frame.width.max(NARROWEST);
    let width = boards.len().min(2) as i32 * (slot + MARGIN) + MARGIN;
    let letters = |room: i32| (room / LETTER_WIDTH) as usize;

    let signs = signs::used_in(boards).into_iter();
    let is_pointing = boards.iter().any(|board| !board.pointed.is_empty());
    let entries = signs
        .map(|sign| (svg::inline_sign(sign), sign.meaning(language)))
        .chain(is_pointing.then(|| (svg::inline_ring(), story.pointer())));
    let bottom = storey * boards.len().div_ceil(2) as i32;
    let notes = scene.notes().join("\n");
    let ((legend, legend_end), lines) = match scene.is_bare {
        true => ((html! {}, bottom), Vec::new()),
        false => (
            legend(entries, bottom + MARGIN, width),
            textwrap::wrap(&notes, letters(width - 2 * MARGIN)),
        ),
    };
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
