//! The frame of grids: finds runs of drawn lines, and puts a grid in the place of each.

use super::drawing::{Drawing, classify, drawn_part, is_cell_border};
use super::grid::{Block, blocks};
use super::{Page, Unit};
use crate::record::claim::{Claim, What};
use crate::record::words::is_letter;
use crate::record::{Aside, Limit, Note, Span, Spanned};

/// If `is_exact`, a grid with borders is none.
pub(super) fn cut(page: &mut Page<'_>, is_exact: bool) {
    let (text, units) = (page.text, std::mem::take(&mut page.units));
    let units = Vec::from_iter(
        units
            .into_iter()
            .flat_map(|unit| without_corner(page, unit))
            .flatten(),
    );
    let drawing = |unit: &Unit| {
        let line = unit.text.of(text);
        let is_taken = page.is_statement(unit) || is_exact && line.contains(is_cell_border);
        (!is_taken).then(|| classify(line)).flatten()
    };
    let drawings: Vec<Option<Drawing>> = units.iter().map(drawing).collect();
    let mut at = 0;
    while let Some(unit) = units.get(at) {
        if drawings[at].is_none() {
            page.units.push(unit.clone());
            at += 1;
            continue;
        }
        let goes_on = |&next: &usize| {
            (drawings[next].is_some() || page.is_blank(&units[next]))
                && units[next].voice == unit.voice
        };
        let run = at..at + (at..units.len()).take_while(goes_on).count();
        let line = |at: usize| Some(Spanned::new(drawings[at]?, units[at].text));
        let lines = Vec::from_iter(run.clone().filter_map(line));
        let found = blocks(&lines, text);
        if found.is_empty() {
            for at in run.clone() {
                let is_decoration = drawings[at] == Some(Drawing::Rule) && !is_exact;
                let blank = is_decoration.then(|| page.claimed(&units[at], []));
                page.units.push(blank.unwrap_or(units[at].clone()));
            }
        } else {
            for block in found {
                add_grids(page, unit, block);
            }
            let comments = run.clone().filter_map(|at| comment(units[at].text, text));
            let unit = page.claimed(unit, comments);
            page.units.push(unit);
        }
        at = run.end;
    }
}

/// A spreadsheet may have the owner's name in the corner of the grid, before its letters.
fn without_corner(page: &mut Page<'_>, unit: Unit) -> [Option<Unit>; 2] {
    let (text, line) = (page.text, unit.text.of(page.text));
    let parts = line.find(is_cell_border).map(|at| line.split_at(at));
    let has_title = |&(corner, letters): &(&str, &str)| {
        corner.matches(is_letter).count() > 2 && classify(letters) == Some(Drawing::Letters)
    };
    match parts.filter(|_| unit.is_prose()).filter(has_title) {
        Some((corner, letters)) => {
            [corner, letters].map(|own| Some(page.unit(Span::within(text, own), unit.voice)))
        }
        None => [Some(unit), None],
    }
}

fn comment(line: Span, text: &str) -> Option<Claim> {
    let span = Span::new(line.start() + drawn_part(line.of(text)).len(), line.end());
    (!span.of(text).trim().is_empty()).then(|| Claim::exact(What::Aside(Aside::Comment), span))
}

/// Two grids side by side each get their half of the line above.
fn add_grids(page: &mut Page<'_>, like: &Unit, block: Block) {
    let halves = block.split(page.text);
    let above = page.units.iter().rposition(|unit| !page.is_blank(unit));
    let above = above.filter(|_| halves.len() == 2);
    let titles = above.and_then(|at| halve(page.units[at].text, page.text));
    if let Some(at) = titles.and(above) {
        page.units.remove(at);
    }
    for (side, half) in halves.iter().enumerate() {
        if let Some(titles) = titles {
            let title = page.unit(titles[side], like.voice);
            page.units.push(title);
        }
        let claim = match half.read(page.text) {
            Ok(grid) => Claim::exact(What::Grid(Box::new(grid)), half.rows[0].span),
            Err(span) => Claim::note(Note::Limit(Limit::BoardSide), span),
        };
        let unit = page.claimed(like, [claim]);
        page.units.push(unit);
    }
}

/// The words on either side of the one wide gap or border.
fn halve(line: Span, text: &str) -> Option<[Span; 2]> {
    let parts = line.of(text).split(|c| is_cell_border(c) && c != ',');
    let parts = parts.flat_map(|part| part.split("   "));
    let mut parts = parts.map(str::trim).filter(|part| part.contains(is_letter));
    let halves = [parts.next()?, parts.next()?].map(|part| Span::within(text, part));
    parts.next().is_none().then_some(halves)
}
