//! Tells a game's style by counting its lines of each kind.

use super::line::Line;
use super::pattern::*;
use crate::record::claim::{Claim, What};
use crate::record::frame::Page;
use crate::record::style::Style;
use crate::record::{Aim, Reply, WrittenCell};

/// The lines of play, counted by kind.
#[derive(Default)]
struct Census {
    shots: usize,
    /// Those that are in sentences.
    told: usize,
    lone_calls: usize,
    lone_answers: usize,
    /// A dialogue opens with a call that follows no answer, where a log may put every answer first.
    has_first_call: bool,
    /// Shots that repeat the cell of a lone call.
    echoes: usize,
    /// Lines with a name and a colon at their head.
    labelled: usize,
    /// How many more of the shots' lines have a number than lack one.
    numbered: isize,
    has_signs: bool,
    last_lone_call: Option<WrittenCell>,
}

impl Style {
    pub(super) fn of(page: &Page<'_>, lines: &[Option<Line>]) -> Self {
        let mut own = Census::default();
        for (unit, line) in page.units.iter().zip(lines) {
            match line {
                Some(line) if !line.is_legend => own.count_prose(line),
                _ => own.count_plain(page.claims_of(unit)),
            }
        }
        let is_dialogue = own.has_first_call
            && own.lone_calls.min(own.lone_answers) * 2 > own.shots
            || own.echoes > 1 && own.echoes * 2 > own.shots;
        let is_narrated =
            page.units.iter().all(|unit| unit.voice.is_none()) && own.labelled * 2 < own.lone_calls;
        Self {
            is_dialogue,
            is_story: own.told * 2 > own.shots && (!is_dialogue || is_narrated),
            has_signs: own.has_signs,
            has_legend: lines.iter().flatten().any(|line| line.is_legend),
            is_numbered: own.numbered >= 0,
        }
    }
}

impl Census {
    fn count_plain(&mut self, claims: &[Claim]) {
        for claim in claims {
            let What::Call(shot) = &claim.what else {
                continue;
            };
            match shot.reply {
                Reply::Missing if shot.aim.value == Aim::Forgotten => continue,
                Reply::Missing => self.count_lone_call(shot.aim.value.written(), true),
                _ => self.count_shot(shot.aim.value.written(), false),
            }
            let is_numbered = matches!(claims[0].what, What::Number(..));
            self.numbered += if is_numbered { 1 } else { -1 };
        }
    }

    fn count_lone_call(&mut self, cell: Option<WrittenCell>, is_alone: bool) {
        self.has_first_call |= is_alone;
        (self.lone_calls, self.last_lone_call) = (self.lone_calls + 1, cell);
    }

    fn count_shot(&mut self, cell: Option<WrittenCell>, is_told: bool) {
        (self.shots, self.told) = (self.shots + 1, self.told + usize::from(is_told));
        self.echoes += usize::from(self.last_lone_call.take() == cell && cell.is_some());
    }

    fn count_prose(&mut self, line: &Line) {
        let is_label = |label: &&[Word]| !label.has(AnyCell) && label.len() + 1 < line.words.len();
        let label = line.before_colon().filter(is_label);
        let words = &line.words[label.map_or(0, <[Word]>::len)..];
        let said = Vec::from_iter(words.each(!Silent).copied());
        let cells = words.count(AnyCell);
        self.labelled += usize::from(label.is_some() && line.has_play() && cells < 2);
        self.has_signs |= words.has((AnyCell, Plus, Punctuation)) || words.closes((AnyCell, Plus));
        let (shots, lone_calls) = (self.shots, self.lone_calls);
        let opens_with_answer = |words: &[Word]| words.until(AnyCell).has(PlainAnswer);
        for (at, word) in said
            .iter()
            .enumerate()
            .filter(|(_, word)| word.cell().is_some())
        {
            let after = &said[at + 1..];
            // «попал в А1» is one shot, where «мимо. а1» answers one call and makes another.
            let is_led = said[..at].closes((PlainAnswer, Preposition | To));
            if is_led || after.opens(ShortAnswer) || opens_with_answer(after.front(4)) {
                self.count_shot(word.cell(), is_led || said.len() > 1 + 3 * cells);
            } else if cells == 1 && (after.is_empty() || said.len() <= 3) {
                self.count_lone_call(word.cell(), !said.back(4).has(PlainAnswer));
            }
        }
        let (replies, has_shot) = (opens_with_answer(said.front(3)), self.shots > shots);
        // «4. Миша: %% мимо» is a whole line whose cell is lost.
        let has_lost_its_cell =
            line.number.is_some() && cells == 0 && !words.find(!Punctuation).is(PlainAnswer);
        self.lone_answers += usize::from(replies && !has_shot && !has_lost_its_cell);
        self.shots += usize::from(replies && has_lost_its_cell);
        if has_shot || replies && self.lone_calls > lone_calls {
            self.numbered += if line.number.is_some() { 1 } else { -1 };
        }
    }
}
