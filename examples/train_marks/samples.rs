//! Cells cut from simulated photos, with what is really in each.

use fastrand::Rng;

use crate::game::Size;
use crate::generator::{Field, Mark, Paper, Setup, photograph};
use crate::photo::ink::{Ink, PATCH};
use crate::photo::mesh::Mesh;
use crate::photo::picture::Picture;
use crate::photo::point::Point;

/// Steps of darkness to the field's darkest pen.
const LEVELS: f32 = 75.0;

#[derive(Clone, Copy)]
pub struct Truth {
    pub mark: usize,
    pub is_deck: bool,
    /// Whether a ship ends at each side, clockwise from the top. Nothing is asked of the field's rim.
    pub hull: [Option<bool>; 4],
}

pub struct Sample {
    patch: Vec<i8>,
    truth: Truth,
}

impl Sample {
    /// Turned, mirrored, and a little lighter or darker.
    pub fn varied(&self, rng: &mut Rng) -> (Vec<f32>, Truth) {
        let (flips_x, flips_y, swaps) = (rng.bool(), rng.bool(), rng.bool());
        let gain = (0.7 + rng.f32() * 0.55) / LEVELS;
        let flipped = |at: usize, flips: bool| if flips { PATCH - 1 - at } else { at };
        let pixel = |at: usize| {
            let (x, y) = (at % PATCH, at / PATCH);
            let (x, y) = if swaps { (y, x) } else { (x, y) };
            f32::from(self.patch[flipped(y, flips_y) * PATCH + flipped(x, flips_x)]) * gain
        };
        let hull = [0, 1, 2, 3].map(|side| {
            let side = if swaps { 3 - side } else { side };
            self.truth.hull[side ^ (2 * usize::from([flips_y, flips_x][side % 2]))]
        });
        (
            (0..PATCH * PATCH).map(pixel).collect(),
            Truth { hull, ..self.truth },
        )
    }
}

/// Marks in no game's order, so that the network cannot lean on the rules.
fn any_field(paper: Paper, rng: &mut Rng) -> Field {
    let has_ships = paper != Paper::Newsprint && rng.u8(..5) > 0;
    let mut field = if has_ships {
        Field::fleet(10, rng)
    } else {
        Field::blank(10)
    };
    let (hit, tried) = (0.2 + rng.f32() * 0.6, rng.f32());
    for cell in 0..100 {
        field.marks[cell] = match (field.is_deck(cell), rng.f32()) {
            (_, chance) if paper == Paper::Newsprint && chance < 0.4 => Mark::Other,
            _ if paper == Paper::Newsprint => Mark::None,
            (true, chance) if chance < hit => Mark::Cross,
            (true, chance) if chance > 0.99 => Mark::Dot,
            (true, _) => Mark::None,
            (false, chance) if chance < 0.025 => Mark::Other,
            (false, chance) if chance < if has_ships { 0.06 } else { 0.3 } => Mark::Cross,
            _ if rng.f32() < tried => Mark::Dot,
            _ => Mark::None,
        };
    }
    field
}

pub fn of_any_field(rng: &mut Rng) -> Vec<Sample> {
    let paper = match rng.u8(..11) {
        0 => Paper::Newsprint,
        1..6 => Paper::Squared,
        _ => Paper::Handout,
    };
    let setup = Setup {
        paper,
        is_harsh: rng.u8(..5) < 3,
        pitch: 22.0 + rng.f32() * 38.0,
        turns: 0,
        has_labels: true,
    };
    let field = any_field(paper, rng);
    let photo = photograph(std::slice::from_ref(&field), setup, rng);
    let (picture, size) = (
        Picture::decode(&photo.jpeg).unwrap().pyramid,
        Size::square(10),
    );
    let corners = photo.corners[0].map(|(x, y)| Point::new(x, y));
    let mut mesh = Mesh::between(corners, size).unwrap();
    if [(); 3].map(|()| mesh.snap(&picture))[2] < 0.7 {
        return Vec::new();
    }
    let (ink, mut samples) = (Ink::of(&picture, &mesh), Vec::new());
    for (at, cell) in size.cells().enumerate() {
        let hull = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(across, down)| {
            let next = at.wrapping_add_signed(isize::from(across + down * 10));
            let is_within = size.contains(cell.shifted(across, down));
            is_within.then(|| field.is_deck(at) != field.is_deck(next))
        });
        let (mark, is_deck) = (field.marks[at] as usize, field.is_deck(at));
        // Plain water is most of a field, and teaches least.
        if is_deck || mark > 1 || paper == Paper::Newsprint || rng.u8(..3) == 0 {
            let patch = ink.patch(cell).into_iter();
            samples.push(Sample {
                patch: patch.map(|own| (own * LEVELS).round() as i8).collect(),
                truth: Truth {
                    mark,
                    is_deck,
                    hull,
                },
            });
        }
    }
    samples
}
