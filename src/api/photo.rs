//! Photos of the sheets.

use std::{error, fmt};

use serde::{Serialize, Serializer};

use crate::game::MAX_SIDE;
use crate::photo::grid::Grid;
pub use crate::photo::grid::{Drawn, GridRole};
pub use crate::photo::picture::PhotoError;
use crate::photo::picture::{self, Picture};
use crate::photo::point::Point;
use crate::photo::sheet::{self, USUAL_SIZES};
use crate::photo::text;
use crate::{Cell, Language, Size};

/// A picture of one player's sheet.
///
/// ```no_run
/// use morboy::{Language, Photo};
///
/// let ann = Photo::decode(&std::fs::read("ann.jpg")?)?.scan(None)?;
/// let bob = Photo::decode(&std::fs::read("bob.jpg")?)?.scan(None)?;
/// let record = ann.record_with(&bob, Language::English)?;
/// println!("{}", morboy::check(&record)?[0].result());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Photo(Picture);

/// What a photo shows: the fleet and the shots, or a lone grid.
#[derive(Clone, Debug)]
pub struct Scan(Vec<ScannedGrid>);

/// One grid of a photo. In JSON it has `role`, `corners`, `cells` and `unsure`.
#[derive(Clone, Debug)]
pub struct ScannedGrid {
    grid: Grid,
    scale: f32,
}

fn is_board(size: &Size) -> bool {
    [size.columns, size.rows]
        .iter()
        .all(|side| (2..=MAX_SIDE).contains(side))
}

impl Photo {
    /// The largest file that is read: 100 MiB.
    pub const MOST_BYTES: usize = picture::MOST_BYTES;

    /// Whether a file that begins with these bytes is a JPEG or a PNG.
    pub fn is_readable(start: &[u8]) -> bool {
        picture::format_of(start).is_some()
    }

    /// A JPEG or PNG file, turned upright as its EXIF data says.
    ///
    /// # Errors
    ///
    /// If it is of another format, damaged, too large, or too small to show a grid.
    pub fn decode(bytes: &[u8]) -> Result<Self, PhotoError> {
        Picture::decode(bytes).map(Self)
    }

    /// A picture that is already decoded: a byte of brightness for each pixel, row by row.
    ///
    /// # Errors
    ///
    /// If there are too few bytes for its size, or it is too small to show a grid.
    pub fn from_grey(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, PhotoError> {
        let grey = image::GrayImage::from_raw(width, height, pixels);
        Picture::of_grey(grey.ok_or(PhotoError::Damaged)?).map(Self)
    }

    /// Finds and reads the grids of this size, or with none, of 10×10 or else 5×5.
    ///
    /// # Errors
    ///
    /// If no such grid can be made out.
    pub fn scan(&self, board: Option<Size>) -> Result<Scan, PhotoError> {
        let mut sizes = board.map_or(USUAL_SIZES.into(), |board| vec![board]);
        sizes.retain(is_board);
        let grids = sheet::read(&self.0.pyramid, &sizes)?.into_iter();
        Ok(Scan(grids.map(|grid| self.scanned(grid)).collect()))
    }

    /// Reads the grid between corners that a person pointed out, clockwise from its top left. They may be a little off.
    ///
    /// # Errors
    ///
    /// If the corners make no convex shape in that order.
    pub fn scan_at(
        &self,
        corners: [[f32; 2]; 4],
        board: Size,
        role: GridRole,
    ) -> Result<ScannedGrid, PhotoError> {
        let corners = corners.map(|[x, y]| Point::new(x, y) * self.0.scale.recip());
        let read = |board| sheet::read_at(&self.0.pyramid, corners, board, role);
        let grid = Some(board).filter(is_board).and_then(read);
        grid.map(|grid| self.scanned(grid))
            .ok_or(PhotoError::NoGrid)
    }

    fn scanned(&self, grid: Grid) -> ScannedGrid {
        let scale = self.0.scale;
        ScannedGrid { grid, scale }
    }
}

impl Scan {
    /// The fleet before the shots.
    pub fn grids(&self) -> &[ScannedGrid] {
        &self.0
    }

    /// The sheet as a plain record under `Unchecked`, with a `?` for each unsure cell.
    pub fn record(&self, language: Language) -> String {
        text::record(&[&self.plain_grids()], language)
    }

    /// The same of both players' sheets.
    ///
    /// # Errors
    ///
    /// If they are one sheet twice, or their boards differ.
    pub fn record_with(&self, other: &Self, language: Language) -> Result<String, PhotoError> {
        let [own, others] = [self, other].map(Self::plain_grids);
        sheet::compare(&own, &others)?;
        Ok(text::record(&[&own, &others], language))
    }

    fn plain_grids(&self) -> Vec<Grid> {
        self.0.iter().map(|own| own.grid.clone()).collect()
    }
}

impl ScannedGrid {
    /// None for a grid that stands alone in its photo.
    pub fn role(&self) -> Option<GridRole> {
        self.grid.role
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.grid.mesh.size
    }

    /// The best reading of every cell, row by row.
    pub fn rows(&self) -> impl Iterator<Item = &[Drawn]> {
        self.grid.cells.chunks(self.size().columns.into())
    }

    /// The cells that a person should look at. Whether water has a dot is never doubted.
    pub fn unsure(&self) -> &[Cell] {
        &self.grid.unsure
    }

    /// The pixel of the photo that lies so many cells from the grid's top left corner. It follows the paper's bends.
    pub fn pixel(&self, across: f32, down: f32) -> [f32; 2] {
        let Point { x, y } = self.grid.mesh.at(across, down) * self.scale;
        [x, y]
    }
}

impl Serialize for ScannedGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            role: Option<GridRole>,
            corners: [[i32; 2]; 4],
            cells: Vec<String>,
            unsure: &'a [Cell],
        }
        let pixel = |Point { x, y }| [x, y].map(|own| (own * self.scale).round() as i32);
        let signs = |row: &[Drawn]| row.iter().map(|own| own.as_char()).collect();
        let json = Json {
            role: self.role(),
            corners: self.grid.mesh.corners().map(pixel),
            cells: self.rows().map(signs).collect(),
            unsure: self.unsure(),
        };
        json.serialize(serializer)
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Photo").finish_non_exhaustive()
    }
}

impl fmt::Display for PhotoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl error::Error for PhotoError {}
