//! Pictures as SVG. They carry their own colours, which a page may override by class.
//! No two signs differ by colour alone.

use std::fmt::Write;

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::picture::Joints;
use super::signs::Sign;
use super::{Mark, Picture, clip};
use crate::game::{Cell, Ship};

/// A cell's side. Cell (1,1) has its top left corner at the origin.
const SIDE: i32 = 20;
const LETTERS_HEIGHT: i32 = 16;
const NUMBERS_HEIGHT: i32 = 13;
/// Room for an outline or a ring on the last row and column.
const RIM: i32 = 4;
/// Wide enough to leave a deck's outline in sight.
const RING_RADIUS: i32 = 13;
/// A generous guess, since the reader's font is not known.
pub(super) const LETTER_WIDTH: i32 = 8;
const WIDEST_LABEL: usize = 16;

pub(super) const INK: &str = "#1c2433";
const FAINT_INK: &str = "#566176";
const GRID: &str = "#93a9c6";
const HULL: &str = "#1d4696";
const DECK: &str = "#d7e4fa";
const CROSS: &str = "#c21f1f";
const RING: &str = "#b85c00";

fn edge(place: u8) -> i32 {
    (i32::from(place) - 1) * SIDE
}

fn middle(place: u8) -> i32 {
    edge(place) + SIDE / 2
}

/// The part of the plane that a picture takes.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    left: i32,
    top: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Frame {
    pub(super) fn of(picture: &Picture) -> Self {
        let labels = picture.letterings.iter().map(|row| row.label.as_str());
        let widest = labels.chain(picture.numbering).map(str::width).max();
        let margin = 4 + LETTER_WIDTH * widest.unwrap_or(0).clamp(2, WIDEST_LABEL) as i32;
        let head = LETTERS_HEIGHT * picture.letterings.len() as i32
            + picture.numbering.map_or(0, |_| NUMBERS_HEIGHT);
        Self {
            left: edge(*picture.columns.start()) - margin,
            top: edge(*picture.rows.start()) - head,
            width: margin + SIDE * picture.columns.len() as i32 + RIM,
            height: head + SIDE * picture.rows.len() as i32 + RIM,
        }
    }
}

/// A picture, with `overlay` drawn over its marks. Its title is only its name for a screen reader.
pub(crate) fn picture(picture: &Picture, overlay: Markup) -> Markup {
    let frame = Frame::of(picture);
    let (width, height) = (frame.width, frame.height);
    let in_view =
        |cell: &Cell| picture.columns.contains(&cell.column) && picture.rows.contains(&cell.row);
    let decks = picture
        .cells()
        .filter(|&cell| picture.ground_at(cell) == Some(Sign::Deck));
    let outline = |ship| outline(ship, ship.cells().iter().copied().filter(in_view));
    let marks = picture.marks.iter().filter(|(cell, _)| in_view(cell));
    let title = Some(&picture.title).filter(|title| !title.is_empty());
    html! {
        svg viewBox={ (frame.left) " " (frame.top) " " (width) " " (height) } width=(width) height=(height)
            role=[title.map(|_| "img")] aria-label=[title] aria-hidden=[title.is_none().then_some("true")]
            font-family="sans-serif" font-size="12" text-anchor="middle" fill=(INK) {
            (labels(picture, frame))
            path.deck fill=(DECK) d=(squares(decks)) {}
            (grid(picture))
            (hull(&picture.ships.iter().map(outline).collect::<String>()))
            @for cell in picture.possible_decks.iter().filter(in_view) {
                (sign(cell, Sign::PossibleDeck))
            }
            @for (&cell, &mark) in marks { (sign(cell, Sign::Mark(mark))) }
            (overlay)
            (ring(picture.pointed.iter().copied().filter(in_view)))
        }
    }
}

fn labels(picture: &Picture, frame: Frame) -> Markup {
    let beside = edge(*picture.columns.start()) - 4;
    let baseline = |row: usize| frame.top + LETTERS_HEIGHT * (row as i32 + 1) - 4;
    let under_letters = edge(*picture.rows.start()) - 3;
    html! {
        @for (row, lettering) in picture.letterings.iter().enumerate() {
            @if !lettering.label.is_empty() {
                text x=(beside) y=(baseline(row)) text-anchor="end" {
                    (clip(&lettering.label, WIDEST_LABEL, '…'))
                }
            }
            @for column in picture.columns.clone() {
                @if let Some(letter) = lettering.heading.letter(column) {
                    text x=(middle(column)) y=(baseline(row)) { (letter) }
                }
            }
        }
        @if let Some(label) = picture.numbering {
            g.numbers font-size="11" fill=(FAINT_INK) {
                text x=(beside) y=(under_letters) text-anchor="end" { (label) }
                @for column in picture.columns.clone() {
                    text x=(middle(column)) y=(under_letters) { (column) }
                }
            }
        }
        g text-anchor="end" {
            @for row in picture.rows.clone() {
                text x=(beside) y=(middle(row) + 4) { (row) }
            }
        }
    }
}

/// The ruling of the part of the board in view, heavier along the board's own edges.
fn grid(picture: &Picture) -> Markup {
    let (board, columns, rows) = (picture.board, &picture.columns, &picture.rows);
    let (left, top) = (edge(*columns.start()), edge(*rows.start()));
    let right = edge(board.columns.min(*columns.end())) + SIDE;
    let bottom = edge(board.rows.min(*rows.end())) + SIDE;
    let [mut inner, mut outer] = [String::new(), String::new()];
    let mut rule = |at: i32, side: u8, line: String| match at == 0 || at == edge(side) + SIDE {
        true => outer += &line,
        false => inner += &line,
    };
    for x in (left..=right).step_by(SIDE as usize) {
        rule(x, board.columns, format!("M{x} {top}V{bottom}"));
    }
    for y in (top..=bottom).step_by(SIDE as usize) {
        rule(y, board.rows, format!("M{left} {y}H{right}"));
    }
    html! {
        path.grid stroke=(GRID) stroke-width=".6" d=(inner) {}
        path.rim stroke=(FAINT_INK) stroke-width=".9" stroke-linecap="square" d=(outer) {}
    }
}

fn squares(cells: impl Iterator<Item = Cell>) -> String {
    let square = |cell: Cell| {
        let (x, y) = (edge(cell.column), edge(cell.row));
        format!("M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z")
    };
    cells.map(square).collect()
}

/// The sides of these decks that no other deck of the ship adjoins.
fn outline(ship: &Ship, decks: impl Iterator<Item = Cell>) -> String {
    let mut path = String::new();
    for deck in decks {
        let (x, y, joints) = (edge(deck.column), edge(deck.row), Joints::of(ship, deck));
        for (is_joined, x, y, way) in [
            (joints.up, x, y, 'h'),
            (joints.down, x, y + SIDE, 'h'),
            (joints.left, x, y, 'v'),
            (joints.right, x + SIDE, y, 'v'),
        ] {
            if !is_joined {
                let _ = write!(path, "M{x} {y}{way}{SIDE}");
            }
        }
    }
    path
}

fn hull(outline: &str) -> Markup {
    html! { path.hull fill="none" stroke=(HULL) stroke-width="1.8" stroke-linecap="round" d=(outline) {} }
}

pub(crate) fn sign(cell: Cell, sign: Sign) -> Markup {
    let (x, y) = (middle(cell.column), middle(cell.row));
    html! {
        @match sign {
            Sign::Deck => (lone_ship(&Ship::between(cell, cell))),
            Sign::PossibleDeck => {
                rect.hull x=(x - 8) y=(y - 8) width="16" height="16" fill="none" stroke=(HULL) stroke-dasharray="2" {}
            }
            Sign::Mark(Mark::Miss) => circle.miss cx=(x) cy=(y) r="2.6" {}
            Sign::Mark(Mark::Hit) => {
                path.hit stroke=(CROSS) stroke-width="2.2" stroke-linecap="round"
                    d={ "M" (x - 5) " " (y - 5) "l10 10m0-10l-10 10" } {}
            }
            Sign::Mark(Mark::Doubt) => text.doubt x=(x) y=(y + 4) font-weight="bold" { "?" }
        }
    }
}

fn lone_ship(ship: &Ship) -> Markup {
    let decks = || ship.cells().iter().copied();
    html! {
        path.deck fill=(DECK) stroke=(GRID) stroke-width=".6" d=(squares(decks())) {}
        (hull(&outline(ship, decks())))
    }
}

/// The path of a ring round each cell.
pub(crate) fn ring_path(cells: impl IntoIterator<Item = Cell>) -> String {
    let circle = |cell: Cell| {
        let (x, y) = (middle(cell.column) - RING_RADIUS, middle(cell.row));
        let half = |across| format!("a{RING_RADIUS} {RING_RADIUS} 0 0 0 {across} 0");
        format!("M{x} {y}") + &half(2 * RING_RADIUS) + &half(-2 * RING_RADIUS)
    };
    cells.into_iter().map(circle).collect()
}

fn ring(cells: impl IntoIterator<Item = Cell>) -> Markup {
    html! {
        path.ring fill="#ffc400" fill-opacity=".14" stroke=(RING) stroke-width="1.8" d=(ring_path(cells)) {}
    }
}

/// A small number above a cell's mark.
pub(crate) fn shot_number(cell: Cell, number: u32) -> Markup {
    html! {
        text x=(middle(cell.column)) y=(edge(cell.row) + 5) font-size="4.5" font-weight="bold" { (number) }
    }
}

/// A drawing of one row of cells, to stand in a line of text.
fn inline(cells: u8, drawing: Markup) -> Markup {
    let (width, height) = (SIDE * i32::from(cells) + 2 * RIM, SIDE + 2 * RIM);
    html! {
        svg.sign viewBox={ (-RIM) " " (-RIM) " " (width) " " (height) } width=(width) height=(height)
            aria-hidden="true" font-family="sans-serif" font-size="12" text-anchor="middle" fill=(INK) {
            (drawing)
        }
    }
}

pub(crate) fn inline_sign(shown: Sign) -> Markup {
    inline(1, sign(Cell::new(1, 1), shown))
}

pub(crate) fn inline_ring() -> Markup {
    inline(1, ring([Cell::new(1, 1)]))
}

pub(crate) fn inline_ship(length: u8) -> Markup {
    let ship = Ship::between(Cell::new(1, 1), Cell::new(length, 1));
    inline(length, lone_ship(&ship))
}
