//! Finds the fields in a picture: the parts of a lattice that have a rim, printed or drawn by hand.

use rustc_hash::FxHashMap;

use super::lattice::{Index, Lattice};
use super::mesh::{Mesh, indices};
use super::point::{Crossing, quantile};
use super::pyramid::Pyramid;
use super::{lines, seeds};
use crate::game::Size;

/// Crossings looked at, after which a picture is given up.
const BUDGET: usize = 20_000;
/// By how much each side of a rim stands out from the ruling beyond it, from 0 to 1.
const FAINTEST_RIM: f32 = 0.06;
/// In pixels. A smaller cell cannot show a cross in a shaded ship.
const SMALLEST_CELL: f32 = 13.0;

/// The fields, the largest first and in any turn, of the first of these sizes that the picture has.
pub(super) fn find(picture: &Pyramid, sizes: &[Size]) -> Vec<Mesh> {
    let (mut lattices, mut found) = (Vec::<Lattice>::new(), Vec::<Mesh>::new());
    let (mut spent, most) = (0, sizes.first().copied().map_or(0, cells));
    let mut levels = seeds::find(picture);
    while found.iter().filter(|own| cells(own.size) == most).count() < 2
        && let Some(seeds) = levels.next()
    {
        for seed in seeds {
            // A lattice may slip at a fold, so each is grown twice.
            let mut covering = lattices.iter().filter(|lattice| lattice.covers(seed));
            let is_taken = (found.iter()).any(|own| cells(own.size) == most && own.holds(seed.at));
            if spent > BUDGET || is_taken || covering.nth(1).is_some() {
                continue;
            }
            let lattice = Lattice::grow(picture, seed).unwrap_or_default();
            spent += lattice.0.len() + 4;
            for field in fields(picture, &lattice, sizes) {
                let overlaps = |own: &Mesh| own.holds(field.middle()) || field.holds(own.middle());
                if !found
                    .iter()
                    .any(|own| cells(own.size) >= cells(field.size) && overlaps(own))
                {
                    found.push(field);
                }
            }
            lattices.push(lattice);
        }
    }
    found.sort_by(|one, other| {
        (cells(other.size).cmp(&cells(one.size))).then(other.pitch().total_cmp(&one.pitch()))
    });
    let first = found
        .first()
        .map(|first| (cells(first.size), first.pitch()));
    found.retain(|own| {
        first.is_some_and(|first| cells(own.size) == first.0 && own.pitch() > first.1 * 0.55)
    });
    found
}

fn cells(size: Size) -> usize {
    size.cells().count()
}

/// The clearest first. They may overlap.
fn fields(picture: &Pyramid, lattice: &Lattice, sizes: &[Size]) -> Vec<Mesh> {
    if lattice.0.values().filter(|node| node.is_seen).count() < 12 {
        return Vec::new();
    }
    let sides = Sides::of(picture, lattice);
    let turned = |&Size { columns, rows }: &Size| Size {
        columns: rows,
        rows: columns,
    };
    let others = sizes.iter().filter(|own| own.columns != own.rows);
    let mut fields = Vec::new();
    for size in sizes.iter().copied().chain(others.map(turned)) {
        let origins = lattice.0.keys();
        let mut rims = Vec::from_iter(origins.filter_map(|&at| Some((sides.rim(at, size)?, at))));
        rims.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));
        let meshes = (rims.iter().take(6)).filter_map(|&(_, at)| Mesh::within(lattice, at, size));
        fields.extend(meshes.filter_map(|mesh| checked(picture, mesh)));
    }
    fields
}

/// The mesh on its lines, if it is in view, and ruled into just these cells, which are large enough.
fn checked(picture: &Pyramid, mut mesh: Mesh) -> Option<Mesh> {
    let is_ruled = mesh.snap(picture) > 0.45 && mesh.pitch() >= SMALLEST_CELL;
    let Size { columns, rows } = mesh.size;
    let cells = || indices(mesh.size).filter(|at| at.0 < columns.into() && at.1 < rows.into());
    let is_hidden = |&at: &Index| !picture.shows(mesh.crossing(at).moved(0.5, 0.5).at);
    let is_whole = cells().filter(is_hidden).count() < usize::from(rows) / 2;
    let has_finer_lines = |turn: fn(Crossing) -> Crossing| {
        let [own, between] = [0.0, 0.5].map(|across| {
            let lines = cells().map(|at| turn(mesh.crossing(at)).moved(across, 0.0));
            quantile(lines.map(|own| lines::straight_strength(picture, own)), 0.4)
        });
        between > own * 0.3
    };
    (is_ruled && is_whole && !(has_finer_lines(|own| own) && has_finer_lines(Crossing::transposed)))
        .then_some(mesh)
}

/// How dark a line runs down, and how dark one runs across, from each crossing. None is out of the picture.
struct Sides(FxHashMap<Index, [Option<f32>; 2]>);

impl Sides {
    fn of(picture: &Pyramid, lattice: &Lattice) -> Self {
        let measured = lattice.0.iter().map(|(&index, node)| {
            let crossing = lattice.fitted(index, node.crossing, 1.3);
            let ways = [crossing, crossing.transposed()];
            (index, ways.map(|from| lines::strength(picture, from)))
        });
        Self(measured.collect())
    }

    /// How clear a rim this field would have; none if a side lacks one.
    fn rim(&self, (left, top): Index, size: Size) -> Option<f32> {
        let (columns, rows) = (i32::from(size.columns), i32::from(size.rows));
        let (right, bottom) = (left + columns, top + rows);
        let sides = [
            (0, left, left - 1, top..bottom),
            (0, right, right, top..bottom),
            (1, top, top - 1, left..right),
            (1, bottom, bottom, left..right),
        ];
        let (mut rims, mut clarities) = (Vec::new(), Vec::new());
        for (way, line, beyond, along) in sides {
            let at = |line, along| self.0.get(&[(line, along), (along, line)][way]);
            let known = Vec::from_iter(along.clone().filter_map(|along| at(line, along)));
            let rim = Vec::from_iter(known.iter().filter_map(|sides| sides[way]));
            if known.len() * 2 < along.len() {
                return None;
            } else if rim.len() * 2 < along.len() {
                continue;
            }
            // On squared paper the ruling runs on past a rim, and is fainter; a printed grid's ends there.
            let ends = [along.start - 2, along.start - 1, along.end, along.end + 1];
            let ends = ends.into_iter().filter_map(|along| at(line, along)?[way]);
            let stubs = along
                .skip(1)
                .filter_map(|along| at(beyond, along)?[1 - way]);
            let (rim, stubs) = (
                quantile(rim, 0.3),
                quantile(stubs, 0.4).max(quantile(ends, 0.4)),
            );
            let clarity = (rim - stubs) / (rim + stubs + 0.04);
            clarities.push((clarity > FAINTEST_RIM).then_some(clarity)?);
            rims.push(rim);
        }
        // One pen drew all of the rim, so an outlined ship or the page's edge is no part of it.
        let evenness = |all: &[f32]| quantile(all.to_vec(), 0.0) / quantile(all.to_vec(), 1.0);
        let total: f32 = clarities.iter().sum();
        let is_even = evenness(&rims) > 0.2 && evenness(&clarities) > 0.22;
        (is_even && total > if rims.len() == 4 { 0.55 } else { 1.1 }).then_some(total)
    }
}
