//! Pictures for a terminal. A cell is three characters: its sign between its ship's two sides.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use unicode_width::UnicodeWidthStr;

use super::picture::Joints;
use super::signs::{self, Sign};
use super::{Mark, Picture, clip};
use crate::Language;
use crate::game::Cell;
use crate::render::paint::{BOLD, DIM, Paint, WIDTH};

const CELL_WIDTH: usize = 3;
const GAP: usize = 5;
/// The most that a name beside a row of letters may take.
const WIDEST_LABEL: usize = 20;

const SHIP: Style = AnsiColor::Blue.on_default();
const HIT: Style = AnsiColor::Red.on_default().bold();
const POINTER: Style = AnsiColor::Magenta.on_default().bold();

/// How pictures are drawn in a terminal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub(crate) paint: Paint,
    /// Signs and outlines in ASCII; letters and names stay as they are.
    pub(crate) is_ascii: bool,
}

#[derive(Clone, Copy)]
struct Glyph(char, Style);

const BLANK: Glyph = Glyph(' ', Style::new());
/// Not a dot, which on paper is a miss.
const WATER: Glyph = Glyph('~', DIM);

impl Look {
    fn pick(self, unicode: char, ascii: char) -> char {
        if self.is_ascii { ascii } else { unicode }
    }

    fn sign(self, sign: Sign) -> Glyph {
        match sign {
            Sign::Deck => Glyph(self.pick('■', '#'), SHIP),
            Sign::PossibleDeck => Glyph(self.pick('░', '%'), SHIP),
            Sign::Mark(Mark::Miss) => Glyph(self.pick('●', 'o'), Style::new()),
            Sign::Mark(Mark::Hit) => Glyph('X', HIT),
            Sign::Mark(Mark::Doubt) => Glyph('?', BOLD),
        }
    }

    /// What stands to the left and to the right of a deck.
    fn sides(self, joints: Joints) -> [Glyph; 2] {
        let [left, right] = match (joints.up, joints.down) {
            (false, false) => ['[', ']'],
            (false, true) => [self.pick('┌', '/'), self.pick('┐', '\\')],
            (true, true) => [self.pick('│', '|'); 2],
            (true, false) => [self.pick('└', '\\'), self.pick('┘', '/')],
        };
        [(joints.left, left), (joints.right, right)]
            .map(|(is_joined, end)| Glyph(if is_joined { self.joint() } else { end }, SHIP))
    }

    fn joint(self) -> char {
        self.pick('─', '-')
    }

    fn draw(self, glyphs: &[Glyph]) -> String {
        let run = |run: &[Glyph]| {
            let text: String = run.iter().map(|glyph| glyph.0).collect();
            self.paint.apply(run[0].1, &text)
        };
        glyphs.chunk_by(|a, b| a.1 == b.1).map(run).collect()
    }

    fn clip(self, text: &str, width: usize) -> String {
        clip(text, width, self.pick('…', '~'))
    }
}

/// One picture, each line with its line end.
pub(crate) fn picture(picture: &Picture, look: Look) -> String {
    let lines = Block::of(picture, look).lines.into_iter();
    String::from_iter(lines.map(|line| format!("{}\n", line.text.trim_end())))
}

/// A picture indented under a finding.
pub(crate) fn inset(shown: &Picture, paint: Paint) -> String {
    let is_ascii = false;
    textwrap::indent(&picture(shown, Look { paint, is_ascii }), "    ")
}

/// Two pictures side by side or, if they are too wide for that, one under the other.
pub(crate) fn pair(pictures: &[Picture; 2], look: Look) -> String {
    let [left, right] = pictures.each_ref().map(|one| Block::of(one, look));
    if left.width + GAP + right.width > WIDTH || left.lines.len() != right.lines.len() {
        return pictures.each_ref().map(|one| picture(one, look)).join("\n");
    }
    let join = |(one, other): (&Line, &Line)| {
        let gap = " ".repeat(left.width + GAP - one.width);
        format!("{}{gap}{}\n", one.text, other.text.trim_end())
    };
    left.lines.iter().zip(&right.lines).map(join).collect()
}

/// Explains the signs in view, and the arrows as `pointed`.
pub(crate) fn legend(
    pictures: &[Picture],
    pointed: &str,
    language: Language,
    look: Look,
) -> String {
    let explain = |sign: Sign| {
        let glyphs: &[Glyph] = match sign {
            Sign::Deck => &[Glyph('[', SHIP), look.sign(sign), Glyph(']', SHIP)],
            _ => &[look.sign(sign)],
        };
        format!("{} {}", look.draw(glyphs), sign.meaning(language))
    };
    let is_pointing = pictures.iter().any(|picture| !picture.pointed.is_empty());
    let arrows = is_pointing.then(|| format!("{} {pointed}", look.paint.apply(POINTER, "> <")));
    let mut lines: Vec<String> = Vec::new();
    let signs = signs::used_in(pictures).into_iter();
    for item in signs.map(explain).chain(arrows) {
        match lines.last_mut() {
            Some(line) if display_width(line) + 3 + display_width(&item) <= WIDTH => {
                *line += &format!("   {item}");
            }
            _ => lines.push(item),
        }
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}

struct Line {
    text: String,
    /// In a terminal's columns, whatever the colours.
    width: usize,
}

struct Block {
    lines: Vec<Line>,
    width: usize,
}

impl Block {
    fn of(picture: &Picture, look: Look) -> Self {
        let mut rows: Vec<(String, Vec<Glyph>)> = Vec::new();
        let across = |label: &dyn Fn(u8) -> String, style| {
            let cells = picture
                .columns
                .clone()
                .map(|at| format!("{:>2} ", label(at)));
            let text = format!(" {} ", cells.collect::<String>());
            text.chars().map(|c| Glyph(c, style)).collect()
        };
        for lettering in &picture.letterings {
            let letter = |at| lettering.heading.letter(at).map(|l| l.to_string());
            rows.push((
                look.clip(&lettering.label, WIDEST_LABEL),
                across(&|at| letter(at).unwrap_or_default(), Style::new()),
            ));
        }
        if let Some(label) = picture.numbering {
            rows.push((label.to_owned(), across(&|at| at.to_string(), Style::new())));
        }
        let numbered = |row: u8| (row.to_string(), cells_of_row(picture, row, look));
        rows.extend(picture.rows.clone().map(numbered));

        let margin = rows.iter().map(|(label, _)| label.width()).max();
        let margin = margin.unwrap_or_default();
        let mut lines: Vec<Line> = Vec::new();
        for (label, glyphs) in rows {
            let end = glyphs.iter().rposition(|glyph| glyph.0 != ' ');
            let start = usize::from(!has_gutters(picture));
            let glyphs = glyphs.get(start..=end.unwrap_or(0)).unwrap_or_default();
            let indent = " ".repeat(margin - label.width());
            lines.push(Line {
                text: format!("{indent}{label}{}", look.draw(glyphs)),
                width: margin + glyphs.len(),
            });
        }
        let mut width = margin + picture.columns.len() * CELL_WIDTH + 2;
        if !picture.title.is_empty() {
            let title = look.clip(&picture.title, width.clamp((WIDTH - GAP) / 2, WIDTH));
            let line = Line {
                text: look.paint.apply(BOLD, &title),
                width: title.width(),
            };
            width = width.max(line.width);
            lines.insert(0, line);
        }
        Self { lines, width }
    }
}

/// Whether there is room for an arrow outside the first and the last column.
fn has_gutters(picture: &Picture) -> bool {
    picture.columns.len() * CELL_WIDTH + 4 <= WIDTH
}

/// A row's cells, with a gutter at each end.
fn cells_of_row(picture: &Picture, row: u8, look: Look) -> Vec<Glyph> {
    let cells = || picture.columns.clone().map(|at| Cell::new(at, row));
    let mut glyphs = vec![BLANK];
    for cell in cells() {
        let middle = match picture.mark_at(cell).or(picture.ground_at(cell)) {
            Some(sign) => look.sign(sign),
            None if picture.board.contains(cell) => WATER,
            None => BLANK,
        };
        let sides = |ship| look.sides(Joints::of(ship, cell));
        let [left, right] = picture.ship_at(cell).map_or([BLANK; 2], sides);
        glyphs.extend([left, middle, right]);
    }
    glyphs.push(BLANK);
    let pointed = |(_, cell): &(usize, Cell)| picture.pointed.contains(cell);
    for (index, cell) in cells().enumerate().filter(pointed) {
        let middle = index * CELL_WIDTH + 2;
        for (arrow, step, own, outer) in [
            ('>', -1, middle - 1, middle - 2),
            ('<', 1, middle + 1, middle + 2),
        ] {
            let is_gutter = outer == 0 || outer + 1 == glyphs.len();
            // An arrow leaves a ship's outline whole, if there is room beside it.
            let place = match glyphs[own].0 {
                side if side == ' ' || side == look.joint() => own,
                _ if picture.pointed.contains(&cell.shifted(step, 0)) => continue,
                _ if glyphs[outer].0 == ' ' && (!is_gutter || has_gutters(picture)) => outer,
                _ => own,
            };
            glyphs[place] = Glyph(arrow, POINTER);
        }
    }
    glyphs
}
