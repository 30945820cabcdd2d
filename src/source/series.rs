//! Where one game ends and the next begins, with no title line to say so.

use std::cell::OnceCell;

use super::signs::{Signs, signs};
use crate::game::{Answer, CellSet};
use crate::record::{Glance, Reading, Span, is_title, line_spans, line_start, read};

/// How many lines of talk may part a call from its answer.
const REACH: usize = 12;
/// More speakers than a game has; the bound keeps a crowd's chat linear.
const MOST_SIDES: usize = 16;

/// The start of a line where the text is to be cut.
pub(super) struct Cut<'a> {
    pub(super) offset: usize,
    pub(super) parting: Parting,
    /// Whose message goes on after it.
    pub(super) sender: Option<&'a str>,
}

/// What comes before a cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parting {
    /// A game of a chat, whose players and rules the next one keeps.
    Chat,
    Log,
    /// Only talk.
    Talk,
}

/// Lines are told by their place in `lines`.
struct Series<'a> {
    text: &'a str,
    lines: Vec<Signs<'a>>,
    /// Calls and their answers are on separate lines.
    is_dialogue: bool,
}

/// One game's course so far.
#[derive(Default)]
struct Course<'a> {
    start: usize,
    /// The lines of its first shot and its last.
    shots: Option<(usize, usize)>,
    /// The decks of each fleet that was given before the shots.
    given: OnceCell<Vec<CellSet>>,
    /// How many ships have sunk to each shooter.
    sunk: Vec<(Option<&'a str>, usize)>,
    is_large: bool,
    /// Somebody has called twice running, which Hasbro's rules do not allow.
    goes_on_after_hits: bool,
}

/// If the text `is_full`, a chat is also cut where no game is under way, so that more of it can follow.
pub(super) fn cuts(text: &str, is_full: bool) -> Vec<Cut<'_>> {
    let series = Series::of(text);
    let (lines, mut course, mut starts) = (&series.lines, Course::default(), Vec::new());
    let parting = match series.is_dialogue {
        true => Parting::Chat,
        false => Parting::Log,
    };
    for at in (0..=lines.len()).filter(|&at| at == lines.len() || series.is_shot(at)) {
        if let Some(start) = series.next_game(&course, at) {
            starts.push((start, parting));
            course = Course {
                start,
                ..Course::default()
            };
        }
        course.take(&series, at);
    }
    starts.extend(
        is_full
            .then(|| series.after_silence(course.start))
            .flatten(),
    );
    let mut cuts = Vec::from_iter(starts.into_iter().map(|(at, own)| series.cut(at, own)));
    cuts.dedup_by(|next, last| next.offset <= last.offset);
    cuts.retain(|cut| cut.offset > 0);
    cuts
}

impl<'a> Series<'a> {
    fn of(text: &'a str) -> Self {
        let mut series = Self {
            text,
            lines: signs(text),
            is_dialogue: true,
        };
        let calls = (0..series.lines.len()).filter(|&at| series.is_shot(at));
        let aims = |line: &&Signs<'_>| line.cells == 1 && line.words <= 2 && !line.speaks_of_ships;
        series.is_dialogue = calls.count() * 3 > series.lines.iter().filter(aims).count();
        series
    }

    fn offset(&self, at: usize) -> usize {
        self.lines.get(at).map_or(self.text.len(), |own| own.start)
    }

    fn is_shot(&self, at: usize) -> bool {
        match self.is_dialogue {
            true => self.answer_to(at).is_some(),
            false => self.lines[at].has_shot && !self.lines[at].speaks_of_ships,
        }
    }

    /// The line that answers this one's call.
    fn answer_to(&self, at: usize) -> Option<usize> {
        let call = (self.lines.get(at)).filter(|own| own.may_call())?;
        let plays = |&next: &usize| self.lines[next].cells > 0 || self.lines[next].answer.is_some();
        let next = (at + 1..self.lines.len()).take(REACH).find(plays);
        // Where a legend gives the answers their signs, they have no words.
        let is_sign = |own: &Signs<'_>| own.words + own.cells == 0 && own.speaker != call.speaker;
        let sign = self
            .lines
            .get(at + 1)
            .filter(|own| call.cells == 1 && is_sign(own));
        next.filter(|&next| self.lines[next].answers(call))
            .or(sign.map(|_| at + 1))
    }

    /// Whether ships are listed here, or drawn or listed under a heading here.
    fn gives_fleet(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let under = &self.lines[at + 1..];
        let is_drawn = |rows: &[Signs<'_>; 4]| {
            (rows.iter())
                .all(|row| row.is_wordless() && (!row.is_sent || row.speaker == line.speaker))
        };
        let is_over_grid = under.first_chunk().is_some_and(is_drawn);
        if line.cells < 2 && !line.speaks_of_ships {
            return line.is_sent && is_over_grid;
        }
        let is_over_list =
            (under.first()).is_some_and(|own| own.cells > 0 && !self.is_shot(at + 1));
        let glance = Glance::at(line.text);
        glance.lists_fleet || glance.heads_fleet && (is_over_grid || is_over_list)
    }

    /// The first line of each owner's fleet among these.
    fn fleets(&self, lines: std::ops::Range<usize>) -> Vec<usize> {
        let mut firsts: Vec<usize> = Vec::new();
        for at in lines.filter(|&at| self.gives_fleet(at)) {
            if firsts.len() < MOST_SIDES && !self.has_fleet_among(&firsts, at) {
                firsts.push(at);
            }
        }
        firsts
    }

    fn has_fleet_among(&self, fleets: &[usize], at: usize) -> bool {
        let owner = self.lines[at].speaker;
        owner.is_some() && fleets.iter().any(|&own| self.lines[own].speaker == owner)
    }

    /// The fleets that these lines give, however they are spelled.
    fn layouts(&self, from: usize, to: usize) -> Vec<CellSet> {
        let start = self.cut(from, Parting::Log).offset;
        let record = read(&self.text[start..self.offset(to)], Reading::default());
        let fleets = record.fleets.0.into_iter().flatten();
        let decks = fleets.map(|fleet| fleet.decks());
        decks.filter(|decks| !decks.is_empty()).collect()
    }

    /// Where the next game begins, if it has by the shot or the end of the text at `until`.
    fn next_game(&self, course: &Course<'_>, until: usize) -> Option<usize> {
        let (first, last) = course.shots?;
        let from = self
            .answer_to(last)
            .filter(|_| self.is_dialogue)
            .unwrap_or(last)
            + 1;
        let (goes_on, shown) = (until < self.lines.len(), self.fleets(from..until));
        // With it, how many fleets were given before the shots.
        let new_fleets = |from: usize| {
            let given = course
                .given
                .get_or_init(|| self.layouts(course.start, first));
            let mut later = self.layouts(from, until);
            let count = later.len();
            later.retain(|decks| !given.contains(decks));
            (later.len() == count).then_some((count, given.len()))
        };
        let ends = |&at: &usize| self.lines[at].has_result || shown.contains(&at);
        let end = match course.has_sunk_a_fleet() {
            true => from,
            false => (from - 1..until).find(ends).unwrap_or(until),
        };
        let is_titled = |at: usize| self.lines[at].speaks_of_game && is_title(self.lines[at].text);
        let announces = |&at: &usize| is_titled(at) || self.lines[at].offers_rematch && at >= end;
        let announced = (from..until).filter(|_| self.is_dialogue).find(announces);
        if let Some(at) = announced {
            let later = self.fleets(at..until);
            let before = Vec::from_iter(shown.iter().copied().filter(|&own| own < at));
            let is_answered_by_fleets = || {
                let given = self.fleets(course.start..first);
                let has_one = |fleets| later.iter().any(|&own| self.has_fleet_among(fleets, own));
                is_titled(at)
                    || has_one(&before)
                    || (given.len() > 1 || has_one(&given)) && new_fleets(at).is_some()
            };
            return match later.is_empty() {
                true => goes_on.then_some(at),
                false if is_answered_by_fleets() => Some(at),
                false => goes_on.then_some(until),
            };
        }
        let &[fleet, _, ..] = shown.as_slice() else {
            return None;
        };
        match goes_on.then(|| new_fleets(fleet))? {
            Some((2, 2)) if self.lines[fleet].is_sent => Some(fleet),
            Some((2, 2)) => Some(self.heading_over(from, fleet)),
            _ if !self.is_dialogue => None,
            // Lines that only look like fleets end nothing.
            _ => (course.has_sunk_a_fleet() || self.layouts(fleet, until).len() == 2)
                .then_some(until),
        }
    }

    /// The lines over a fleet go with it, back to the last game's result or to the first empty line after that.
    fn heading_over(&self, from: usize, fleet: usize) -> usize {
        let result = (from..fleet).rfind(|&at| self.lines[at].has_result);
        let from = result.map_or(from, |at| at + 1);
        let follows_gap = |&at: &usize| {
            let between = &self.text[self.offset(at - 1)..self.offset(at)];
            line_spans(between).any(|line| line.of(between).trim().is_empty())
        };
        (from..=fleet).find(follows_gap).unwrap_or(from)
    }

    /// What is left must leave room: a game that has been silent for a quarter of the text is over.
    fn after_silence(&self, start: usize) -> Option<(usize, Parting)> {
        let (lines, quarter) = (&self.lines, self.text.len() / 4);
        let sent = lines.iter().filter(|line| line.is_sent).count();
        if self.offset(start) >= quarter || !self.is_dialogue && sent * 2 <= lines.len() {
            return None;
        }
        let is_live =
            |at: usize| lines[at].cells > 0 && lines[at].words <= 2 || self.gives_fleet(at);
        let live = Vec::from_iter((start..lines.len()).filter(|&at| is_live(at)));
        let stops = [&[start][..], &live, &[lines.len()]].concat();
        let is_silent = |pair: &[usize]| self.offset(pair[1]) - self.offset(pair[0]) > quarter;
        let games = stops.windows(2).rposition(is_silent)?;
        // A little of the talk stays, since it may set the next game's rules.
        let at = stops[games + 1].saturating_sub(40).max(stops[games] + 1);
        Some((
            at,
            if games > 0 {
                Parting::Chat
            } else {
                Parting::Talk
            },
        ))
    }

    /// At the head of the line's message or, if that has earlier play, at the line itself.
    fn cut(&self, at: usize, parting: Parting) -> Cut<'a> {
        let (mut offset, mut sender) = (self.offset(at), None);
        if let Some(line) = self.lines.get(at).filter(|line| line.is_sent) {
            let head = Span::within(self.text, line.speaker.unwrap_or(line.text)).start();
            let head = line_start(self.text, head);
            let mut earlier = self.lines[..at]
                .iter()
                .rev()
                .take_while(|own| own.start >= head);
            match earlier.any(|own| own.cells > 0 || own.answer.is_some()) {
                true => sender = line.speaker,
                false => offset = head,
            }
        }
        Cut {
            offset,
            parting,
            sender,
        }
    }
}

impl<'a> Course<'a> {
    fn take(&mut self, series: &Series<'a>, at: usize) {
        let Some(call) = series.lines.get(at) else {
            return;
        };
        let last = self.shots.map(|(_, last)| &series.lines[last]);
        self.goes_on_after_hits |= last.is_some_and(|last| last.speaker == call.speaker);
        self.is_large |= call.is_far;
        self.shots = Some((self.shots.map_or(at, |(first, _)| first), at));
        if series
            .answer_to(at)
            .and_then(|own| series.lines[own].answer)
            == Some(Answer::Sunk)
        {
            match self
                .sunk
                .iter_mut()
                .take(MOST_SIDES)
                .find(|own| own.0 == call.speaker)
            {
                Some((_, ships)) => *ships += 1,
                None => self.sunk.push((call.speaker, 1)),
            }
        }
    }

    /// The rules are not known here, so a fleet is two ships on a small board, and five or ten on a large one.
    fn has_sunk_a_fleet(&self) -> bool {
        let fleet = match self.is_large {
            true if self.goes_on_after_hits => 10,
            true => 5,
            false => 2,
        };
        self.sunk
            .iter()
            .take(MOST_SIDES)
            .any(|&(_, ships)| ships >= fleet)
    }
}
