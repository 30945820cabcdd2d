//! Both boards at any moment of a game.

use std::{error, fmt};

use super::Ruling;
use crate::TextStyle;
use crate::game::{Answer, Cell, CellSet, Player, Ship, Touching};
pub use crate::render::board::Mark;
use crate::render::board::moment::Scene;
use crate::render::board::{Look, Story, moment};

/// Both boards at one moment of a game. They show what was true, whatever was answered.
///
/// ```
/// use morboy::{Cell, Mark, Player};
///
/// let record = "Rules: training\nFleet Ann: A1-B1, E4\nFleet Bob: B2-C2, E5\nAnn: B2 hit\nAnn: A1 miss";
/// let ruling = &morboy::check(record)?[0];
/// let moment = ruling.after_shot(1)?;
/// assert_eq!(moment.caption(), "1. Ann: B2 hit");
/// assert_eq!(moment.mark(Player::Two, Cell::new(2, 2)), Some(Mark::Hit));
/// assert_eq!(moment.mark(Player::Two, Cell::new(1, 1)), None);
/// assert_eq!(ruling.end().mark(Player::Two, Cell::new(1, 1)), Some(Mark::Miss));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moment<'r>(Scene<'r>);

/// The game has no shot with the number asked for. It displays as how many there are.
#[derive(Clone, Debug)]
pub struct NoSuchShot(String);

impl Ruling {
    /// The boards after the last shot or, with no log, as the players' sheets have them.
    pub fn end(&self) -> Moment<'_> {
        let story = Story::new(self.case());
        let position = story.end();
        Moment(Scene::new(story, position))
    }

    /// The boards after the shot with this number in the log; 0 is before the first.
    ///
    /// # Errors
    ///
    /// If the number is past the log's last.
    pub fn after_shot(&self, number: u32) -> Result<Moment<'_>, NoSuchShot> {
        let story = Story::new(self.case());
        match story.after_shot(number) {
            Some(position) => Ok(Moment(Scene::new(story, position))),
            None => Err(NoSuchShot(story.no_such_shot(number))),
        }
    }

    /// The boards after this many calls, shots or not; none if the record has fewer.
    pub fn after_calls(&self, position: usize) -> Option<Moment<'_>> {
        let story = Story::new(self.case());
        (position <= story.calls()).then(|| Moment(Scene::new(story, position)))
    }
}

impl Moment<'_> {
    /// Draws only this player's board.
    #[must_use]
    pub fn only(mut self, owner: Player) -> Self {
        self.0.only = Some(owner);
        self
    }

    /// Whether to draw a board as its shooter sees it: no ships, and the marks of the answers given.
    #[must_use]
    pub fn hide_ships(mut self, hides_ships: bool) -> Self {
        self.0.hides_ships = hides_ships;
        self
    }

    /// Whether to draw the boards alone, with no legend and no caption.
    #[must_use]
    pub fn bare(mut self, is_bare: bool) -> Self {
        self.0.is_bare = is_bare;
        self
    }

    /// What the opponent's shots have left in a cell of this player's board.
    pub fn mark(&self, owner: Player, cell: Cell) -> Option<Mark> {
        let mut latest_first = self.0.story.marks[owner].iter().rev();
        let shown = latest_first.find(|timed| timed.cell == cell && timed.from <= self.0.position);
        shown.map(|timed| timed.mark)
    }

    /// This player's ships that have been called sunk, as the opponent can tell them from the crosses.
    /// None are told where ships may lie side by side.
    ///
    /// ```
    /// use morboy::{Cell, Player};
    ///
    /// let record = "Rules: training\nPlayers: Ann, Bob\nAnn: A1 hit\nAnn: B1 sunk\nAnn: E5 miss";
    /// let rulings = morboy::check(record)?;
    /// let end = rulings[0].end();
    /// assert_eq!(end.sunk(Player::Two)[0].cells(), [Cell::new(1, 1), Cell::new(2, 1)]);
    /// assert_eq!(end.cleared(Player::Two), [(3, 1), (1, 2), (2, 2), (3, 2)].map(|(c, r)| Cell::new(c, r)));
    /// # Ok::<(), morboy::ReadError>(())
    /// ```
    pub fn sunk(&self, owner: Player) -> Vec<Ship> {
        let case = self.0.story.case;
        if case.record.rules.touching == Touching::Allowed {
            return Vec::new();
        }
        let answered = |answer| -> CellSet {
            let calls = case.calls().take(self.0.position);
            calls
                .filter(|call| call.is_shot && call.shooter == Some(owner.other()))
                .filter_map(|call| call.cell.filter(|_| call.said == Some(answer)))
                .collect()
        };
        let last_decks = answered(Answer::Sunk);
        let ships = (answered(Answer::Hit) | last_decks).islands();
        let sunk = ships.filter(|ship| !(*ship & last_decks).is_empty());
        sunk.map(|ship| ship.iter().collect()).collect()
    }

    /// The untried cells that the opponent may dot, since they lie beside a [`sunk`](Self::sunk) ship.
    pub fn cleared(&self, owner: Player) -> Vec<Cell> {
        let rules = &self.0.story.case.record.rules;
        let sunk = self.sunk(owner);
        let decks: CellSet = sunk.iter().flat_map(Ship::cells).copied().collect();
        let beside = decks.with_margin(rules.touching) & CellSet::of_board(rules.board);
        let is_untried = |cell: &Cell| self.mark(owner, *cell).is_none();
        beside.iter().filter(is_untried).collect()
    }

    /// The call that led here, as `8. Миша: Д4 потоплен`.
    pub fn caption(&self) -> String {
        self.0.story.caption(self.0.position, !self.0.hides_ships)
    }

    /// The boards with their legend and caption, as `morboy show` prints them.
    pub fn to_terminal(&self, style: TextStyle) -> String {
        let look = Look {
            paint: style.paint(),
            is_ascii: style.is_ascii,
        };
        moment::as_text(&self.0, look)
    }

    /// The same as an SVG document.
    pub fn to_svg(&self) -> String {
        moment::as_svg(&self.0)
    }
}

impl fmt::Display for NoSuchShot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for NoSuchShot {}
