//! Finds a sheet's way up, and which of its fields is which.

use super::fields;
use super::grid::{Drawn, Grid, GridRole, Seen};
use super::ink::Ink;
use super::mesh::Mesh;
use super::picture::PhotoError;
use super::point::Point;
use super::pyramid::Pyramid;
use crate::game::Size;

/// The boards that are looked for unless another is named, the larger first.
pub(crate) const USUAL_SIZES: [Size; 2] = [Size::square(10), Size::square(5)];
/// How like labels the margins above and to the left must be, to turn a picture by them.
const LABELLED: f32 = 0.12;

/// The fleet and the shots, or a lone grid.
pub(crate) fn read(picture: &Pyramid, sizes: &[Size]) -> Result<Vec<Grid>, PhotoError> {
    let found = fields::find(picture, sizes);
    if found.len() > 2 {
        return Err(PhotoError::ManyGrids);
    }
    let first = found.first().ok_or(PhotoError::NoGrid)?;
    let rightward = facing(first, Point::new(1.0, 0.0)).rightward();
    let mut fields = Vec::from_iter(found.iter().map(|field| facing(field, rightward)));
    let turns = turns_by_labels(picture, &fields, sizes);
    for _ in 0..turns.unwrap_or(usize::from(!sizes.contains(&fields[0].size))) {
        fields = fields.iter().map(Mesh::turned).collect();
    }
    fields.retain(|field| sizes.contains(&field.size));
    let seen = fields.into_iter().map(|mesh| Seen::new(picture, mesh));
    let [mut fleet, mut shots] = match <[Seen; 2]>::try_from(Vec::from_iter(seen)) {
        Ok(both) => both,
        Err(mut lone) => {
            return Ok(vec![
                lone.pop().ok_or(PhotoError::NoGrid)?.read(picture, None),
            ]);
        }
    };
    if !comes_first(&fleet.mesh, &shots.mesh) {
        (fleet, shots) = (shots, fleet);
    }
    // Only the second has ships: the player has the fields the other way round, or the picture is upside down.
    if shots.decks() > fleet.decks() * 4 + 1 {
        (fleet, shots) = (shots, fleet);
        if turns.is_none() {
            [fleet, shots] =
                [fleet, shots].map(|own| Seen::new(picture, own.mesh.turned().turned()));
        }
    }
    let both = [(fleet, GridRole::Fleet), (shots, GridRole::Shots)];
    Ok(both
        .map(|(seen, role)| seen.read(picture, Some(role)))
        .into())
}

/// The grid between corners that a person gave, clockwise from its top left.
pub(crate) fn read_at(
    picture: &Pyramid,
    corners: [Point; 4],
    size: Size,
    role: GridRole,
) -> Option<Grid> {
    let mut mesh = Mesh::near(picture, corners, size)?;
    for _ in 0..2 {
        mesh.snap(picture);
    }
    Some(Seen::new(picture, mesh).read(picture, Some(role)))
}

/// Fails unless they can be the two sheets of a game.
pub(crate) fn compare(one: &[Grid], other: &[Grid]) -> Result<(), PhotoError> {
    let grids = || one.iter().zip(other);
    if grids().any(|(one, other)| one.mesh.size != other.mesh.size) {
        return Err(PhotoError::BoardsDiffer);
    }
    let cells = grids().flat_map(|(one, other)| one.cells.iter().zip(&other.cells));
    let inked = Vec::from_iter(cells.filter(|&both| both != (&Drawn::Empty, &Drawn::Empty)));
    // A second photo of a sheet may be read a little differently.
    let differing = inked.iter().filter(|(one, other)| one != other).count();
    match one.len() == other.len() && differing * 10 < inked.len() {
        true => Err(PhotoError::SameSheet),
        false => Ok(()),
    }
}

/// The turn of a field whose top runs most nearly this way.
fn facing(field: &Mesh, rightward: Point) -> Mesh {
    let turns = std::iter::successors(Some(field.clone()), |own| Some(own.turned()));
    let likeness = |own: &Mesh| own.rightward().dot(rightward);
    let best = (turns.take(4)).max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    best.unwrap_or_else(|| field.clone())
}

/// How many quarter turns put the labels above and to the left; none if there are no labels to tell.
fn turns_by_labels(picture: &Pyramid, fields: &[Mesh], sizes: &[Size]) -> Option<usize> {
    let labels = Vec::from_iter(fields.iter().map(|own| Ink::rough(picture, own).labels()));
    let likeness = |turns: usize| {
        let each = labels
            .iter()
            .map(|own| own[turns].min(own[(turns + 3) % 4]));
        each.fold(f32::MIN, f32::max)
    };
    let shapes = [fields[0].size, fields[0].turned().size];
    let turns = (0..4).filter(|&turns| sizes.contains(&shapes[turns % 2]));
    let best = turns.max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)))?;
    // Labels on all four sides do not turn a picture.
    let is_upright = sizes.contains(&shapes[0]) && likeness(0) > likeness(best) * 0.6;
    (likeness(best) > LABELLED).then_some(if is_upright { 0 } else { best })
}

/// Whether a field lies above the other, or to its left.
fn comes_first(one: &Mesh, other: &Mesh) -> bool {
    let (apart, rightward) = (other.middle() - one.middle(), one.rightward());
    rightward.dot(apart) + rightward.cross(apart) > 0.0
}
