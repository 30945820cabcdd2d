//! The grids in a photo that the browser has decoded.

use morboy::{GridRole, Photo, PhotoError, ScannedGrid, Size};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::question::{language, parse};

#[derive(Deserialize)]
struct Request {
    language: String,
    width: u32,
    height: u32,
    columns: u8,
    rows: u8,
    /// Which grid to read, and its corners. Without it, the grids are looked for.
    at: Option<(String, [[f32; 2]; 4])>,
}

/// As `morboy scan` gives it, with the pixels of its crossings, from one cell beyond each side.
fn described(grid: &ScannedGrid) -> Value {
    let lines = |cells: u8| (-1..=i16::from(cells) + 1).map(f32::from);
    let row = |down| lines(grid.size().columns).map(move |across| grid.pixel(across, down));
    let mut value = json!(grid);
    value["crossings"] =
        (lines(grid.size().rows).map(|down| json!(Vec::from_iter(row(down))))).collect();
    value
}

fn grids(request: &Request, grey: Vec<u8>) -> Result<Vec<Value>, PhotoError> {
    let photo = Photo::from_grey(request.width, request.height, grey)?;
    let Request { columns, rows, .. } = *request;
    let board = Size { columns, rows };
    if let Some((grid, corners)) = &request.at {
        let role = if grid == "fleet" {
            GridRole::Fleet
        } else {
            GridRole::Shots
        };
        return Ok(vec![described(&photo.scan_at(*corners, board, role)?)]);
    }
    let scan = photo.scan(Some(board)).or_else(|_| photo.scan(None))?;
    Ok(scan.grids().iter().map(described).collect())
}

/// The grids of the game's size or, failing that, of a usual one.
#[wasm_bindgen]
pub fn scan(request: &str, grey: Vec<u8>) -> Result<String, String> {
    let request: Request = parse(request)?;
    let grids =
        grids(&request, grey).map_err(|error| error.message(language(&request.language)))?;
    Ok(json!(grids).to_string())
}
