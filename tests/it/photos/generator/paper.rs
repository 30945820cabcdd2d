//! What is printed on a sheet before anyone writes on it.

use fastrand::Rng;

use super::canvas::{Canvas, Pen, Point, between, corners};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// Pale lines, a darker rim, labels and some text.
    Handout,
    /// Ruled all over; the fields are outlined by hand.
    Squared,
    /// Black lines, every third of them bold, and print showing through: a newspaper's puzzle.
    Newsprint,
}

impl Paper {
    pub fn print(
        self,
        canvas: &mut Canvas,
        [first, last]: [Point; 2],
        origins: &[Point],
        side: f32,
        has_labels: bool,
        rng: &mut Rng,
    ) {
        if self == Self::Squared {
            let pen = Pen::printed(between(rng, 0.025, 0.06), between(rng, 0.12, 0.4));
            let (x, y) = (first.0.floor(), first.1.floor());
            rule(canvas, (x, y), (last.0 - x, last.1 - y), |_| pen, rng);
            // A copybook has a red margin, and writing on the back.
            if rng.u8(..4) == 0 {
                let margin = between(rng, first.0, last.0);
                canvas.line((margin, y), (margin, last.1), pen.scaled(1.2, 1.3), rng);
                show_through(canvas, [first, last], rng);
            }
            return;
        }
        let (thin, bold) = match self {
            Self::Handout => {
                let thin = Pen::printed(between(rng, 0.02, 0.05), between(rng, 0.22, 0.55));
                (thin, Pen::printed(0.045, between(rng, 0.5, 0.75)))
            }
            _ => {
                let thin = Pen::printed(between(rng, 0.015, 0.06), between(rng, 0.4, 0.9));
                (thin, thin.scaled(between(rng, 1.0, 3.0), 1.2))
            }
        };
        let type_face = Pen::printed(0.05, 0.8);
        for &(x, y) in origins {
            let is_bold = |line: i32| self == Self::Newsprint && line % 3 == 0;
            let page = |point: Point| (x + point.0, y + point.1);
            let pen = |line| if is_bold(line) { bold } else { thin };
            rule(canvas, (x, y), (side, side), pen, rng);
            let rim = corners((x, y), (side, side));
            (0..4).for_each(|at| canvas.line(rim[at], rim[(at + 1) % 4], bold, rng));
            for at in (0..side as u8)
                .map(|at| f32::from(at) + 0.5)
                .filter(|_| has_labels)
            {
                canvas.figure(page((at, -1.05)), 0.42, type_face, rng);
                canvas.figure(page((at, -0.35)), 0.36, type_face.scaled(0.7, 0.7), rng);
                canvas.figure(page((-0.4, at)), 0.42, type_face, rng);
                // A caption, and the advice beside the field.
                for letter in (0..5u8).map(|letter| f32::from(letter) * 0.2) {
                    canvas.figure(page((at * 0.35 + letter, -1.9)), 0.3, type_face, rng);
                    canvas.figure(page((side + 1.0 + letter, at * 0.5)), 0.22, type_face, rng);
                }
            }
        }
        if self == Self::Newsprint {
            show_through(canvas, [first, last], rng);
        }
    }
}

fn show_through(canvas: &mut Canvas, [first, last]: [Point; 2], rng: &mut Rng) {
    let pen = Pen::printed(between(rng, 0.04, 0.12), between(rng, 0.0, 0.09));
    for _ in 0..400 {
        let at = (between(rng, first.0, last.0), between(rng, first.1, last.1));
        canvas.figure(at, between(rng, 0.15, 0.7), pen, rng);
    }
}

/// Lines a cell apart within a rectangle. A printer or a camera makes some of them fainter than the rest.
fn rule(canvas: &mut Canvas, (x, y): Point, size: Point, pen: impl Fn(i32) -> Pen, rng: &mut Rng) {
    let faintest = between(rng, 0.3, 1.2).min(1.0);
    for (is_upright, start, length) in [(true, x, size.0), (false, y, size.1)] {
        for line in 0..=length as i32 {
            let at = start + line as f32;
            let (from, to) = match is_upright {
                true => ((at, y), (at, y + size.1)),
                false => ((x, at), (x + size.0, at)),
            };
            let width = if rng.bool() {
                between(rng, faintest, 1.0)
            } else {
                1.0
            };
            canvas.line(from, to, pen(line).scaled(width, 1.0), rng);
        }
    }
}
