//! Tells whose each grid is, and whether it shows a fleet or shots.

use super::grid::{Block, Grid, blocks};
use crate::game::{Heading, Player};
use crate::record::lines::{Drawing, Line, drawn_part};
use crate::record::resolve::setup::settings::Declared;
use crate::record::resolve::setup::values::Letters;
use crate::record::resolve::{Resolver, Subject};
use crate::record::{Aside, Limit, Note, Span, Spanned, Unreadable};

impl Resolver<'_> {
    /// Reads a run of drawn lines; false if it holds no grid.
    pub(crate) fn read_grids(&mut self, lines: &[Line]) -> bool {
        let text = self.text;
        let is_expected = self.topic.is_some()
            || self.player_columns.is_some()
            || self.message_from.player().is_some()
            || self.section == Some(Subject::Fleet);
        let mut found = blocks(lines, text);
        found.retain(|block| {
            let is_drawn = block.rows.iter().any(|(line, _)| {
                line.drawing == Some(Drawing::Row)
                    && (line.comment.is_none() || !line.words.is_empty())
            });
            let is_square = block.rows.len() >= 4
                && block
                    .rows
                    .iter()
                    .all(|(_, row)| row.len() >= 4 && row.len() == block.rows[0].1.len());
            block.top.is_some()
                || is_square && (is_drawn || is_expected)
                || is_expected
                    && is_drawn
                    && block.rows.len() > 2
                    && self.message_from.player().is_none()
        });
        let is_found = !found.is_empty();
        let first_row = lines.iter().find(|line| {
            line.drawing == Some(Drawing::Row) && line.holds.cells == 0 && line.comment.is_none()
        });
        if let Some(row) = first_row.filter(|_| {
            !is_found
                && self
                    .topic
                    .is_some_and(|topic| topic.subject == Subject::Fleet)
        }) {
            self.log
                .note(Note::unreadable(Unreadable::GridShape), row.span);
        }
        for halves in found.into_iter().map(|block| block.split(text)) {
            let sides = self
                .player_columns
                .filter(|_| halves.len() == 2)
                .map(|columns| columns.names);
            for (at, block) in halves.iter().enumerate() {
                match block.read(text) {
                    Ok((grid, heading)) => {
                        self.add_grid(grid, heading, block, sides.map(|names| names[at].value))
                    }
                    Err(span) => self.log.note(Note::Limit(Limit::BoardSide), span),
                }
            }
            self.player_columns = None;
        }
        for line in lines.iter().filter(|_| is_found) {
            let drawn = if line.drawing.is_some() {
                drawn_part(line.span.of(text)).len()
            } else {
                0
            };
            let comment = Span::new(line.span.start() + drawn, line.span.end());
            if !comment.of(text).trim().is_empty() {
                self.asides.push(Spanned::new(Aside::Comment, comment));
            }
        }
        is_found
    }

    pub(crate) fn add_grid(
        &mut self,
        mut grid: Grid,
        heading: Option<Heading>,
        block: &Block<'_>,
        side: Option<Player>,
    ) {
        let topic = self.topic.take();
        grid.owner = side
            .or(topic.map(|topic| topic.owner.value))
            .or(self.message_from.player().map(|player| player.value));
        grid.span = topic.map_or(grid.span, |topic| topic.line);
        if let Some(letters) = heading.filter(|_| grid.owner.is_some()) {
            let span = block.top.as_ref().map_or(grid.span, |(line, _)| line.span);
            self.settings.columns.push(Declared {
                owner: grid.owner,
                letters: Letters::Listed(letters),
                span,
            });
        }
        self.fleets.close_list();
        let subject = topic
            .map(|topic| topic.subject)
            .filter(|subject| matches!(subject, Subject::Fleet | Subject::Shots));
        match subject.or(self.section.filter(|_| self.log.calls.is_empty())) {
            Some(Subject::Shots) => self.fleets.shot_grids.push(grid),
            _ => self.fleets.fleet_grids.push(grid),
        }
    }
}
