//! How the game as a whole is written, which settles what one line cannot.

use super::line::Line;
use super::word::{Mark, Word, count_cells};
use crate::record::claim::{Claim, What};
use crate::record::frame::Page;
use crate::record::words::Term;
use crate::record::{Aim, Reply};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Habit {
    /// Calls and their answers are mostly on separate lines.
    pub(crate) is_dialogue: bool,
    /// Shots are mostly told in sentences, so a sentence among them is no mere remark.
    pub(crate) is_story: bool,
    /// Some cell is followed by `+`, so a dash after another is an answer too.
    pub(crate) has_signs: bool,
    /// A legend gives the answers their signs, so that no line is plain.
    pub(crate) has_legend: bool,
    /// The shots' lines are numbered.
    pub(crate) is_numbered: bool,
}

/// The lines of play, counted by kind.
#[derive(Default)]
struct Census {
    /// Shots on short lines.
    terse: usize,
    /// Shots in sentences.
    told: usize,
    lone_calls: usize,
    lone_answers: usize,
    /// A dialogue opens with a call that follows no answer, where a log may put every answer first.
    has_first_call: bool,
    /// Shots that repeat the cell of a lone call.
    echoes: usize,
    /// Lines with a name and a colon at their head.
    labelled: usize,
    numbered: usize,
    unnumbered: usize,
    has_signs: bool,
    last_lone_call: Option<(char, u8)>,
}

impl Habit {
    pub(super) fn of(page: &Page<'_>, lines: &[Option<Line>]) -> Self {
        let mut census = Census::default();
        for (unit, line) in page.units.iter().zip(lines) {
            match line {
                Some(line) if !line.is_legend => census.count_prose(line),
                _ => census.count_plain(page.claims_of(unit)),
            }
        }
        let Census {
            terse,
            told,
            lone_calls,
            lone_answers,
            echoes,
            ..
        } = census;
        let whole = terse + told;
        let is_dialogue = census.has_first_call && lone_calls.min(lone_answers) * 2 > whole
            || echoes > 1 && echoes * 2 > whole;
        Self {
            is_dialogue,
            is_story: told > terse
                && (!is_dialogue
                    || page.units.iter().all(|unit| unit.voice.is_none())
                        && census.labelled * 2 < lone_calls),
            has_signs: census.has_signs,
            has_legend: lines.iter().flatten().any(|line| line.is_legend),
            is_numbered: census.numbered >= census.unnumbered,
        }
    }
}

impl Census {
    fn count_plain(&mut self, claims: &[Claim]) {
        let is_numbered = matches!(
            claims.first(),
            Some(Claim {
                what: What::Number(..),
                ..
            })
        );
        for claim in claims {
            if let What::Call(shot) = &claim.what {
                let cell = shot
                    .aim
                    .value
                    .written()
                    .map(|cell| (cell.typed.as_char(), cell.row));
                match shot.reply {
                    Reply::Missing if shot.aim.value == Aim::Forgotten => continue,
                    Reply::Missing => self.count_lone_call(cell, true),
                    _ => self.count_shot(cell, true),
                }
                *(if is_numbered {
                    &mut self.numbered
                } else {
                    &mut self.unnumbered
                }) += 1;
            }
        }
    }

    fn count_lone_call(&mut self, cell: Option<(char, u8)>, is_alone: bool) {
        self.has_first_call |= is_alone;
        (self.lone_calls, self.last_lone_call) = (self.lone_calls + 1, cell);
    }

    fn count_shot(&mut self, cell: Option<(char, u8)>, is_terse: bool) {
        *(if is_terse {
            &mut self.terse
        } else {
            &mut self.told
        }) += 1;
        self.echoes += usize::from(
            self.last_lone_call
                .take()
                .is_some_and(|called| Some(called) == cell),
        );
    }

    fn count_prose(&mut self, line: &Line) {
        let words = &line.words[line
            .before_colon()
            .filter(|label| count_cells(label) == 0 && label.len() + 1 < line.words.len())
            .map_or(0, <[Word]>::len)..];
        self.labelled += usize::from(
            words.len() < line.words.len() && line.has_play() && count_cells(words) < 2,
        );
        self.has_signs |= words.windows(2).enumerate().any(|(at, pair)| {
            pair[0].is_cell()
                && pair[1].is_mark(Mark::Plus)
                && words.get(at + 2).is_none_or(|next| next.mark().is_some())
        });
        let said: Vec<&Word> = words.iter().filter(|word| !word.is_silent()).collect();
        let answers = |word: &&Word| word.plain_answer().is_some();
        let cells = count_cells(words);
        let (before, calls_before) = (self.terse + self.told, self.lone_calls);
        for (at, word) in said.iter().enumerate() {
            let super::word::Kind::Cell(cell) = word.kind else {
                continue;
            };
            let cell = Some((cell.letter.as_char(), cell.row));
            let after = &said[at + 1..];
            let is_answered = after
                .first()
                .is_some_and(|next| matches!(next.term(), Some(Term::Short(_))))
                || after
                    .iter()
                    .take(4)
                    .take_while(|word| !word.is_cell())
                    .any(answers);
            // «попал в А1» is one shot, where «мимо. а1» answers one call and makes another.
            let is_led = matches!(&said[..at], [.., answer, link] if answers(answer) && matches!(link.term(), Some(Term::Preposition | Term::To)));
            if is_answered || is_led {
                self.count_shot(cell, said.len() <= 1 + 3 * cells && !is_led);
            } else if cells == 1 && (after.is_empty() || said.len() <= 3) {
                self.count_lone_call(cell, !said.iter().rev().take(4).any(answers));
            }
        }
        let replies = said
            .iter()
            .take(3)
            .take_while(|word| !word.is_cell())
            .any(answers);
        let has_shot = self.terse + self.told > before;
        // «4. Миша: %% мимо» is a whole line whose cell is lost.
        let has_lost_its_cell = line.number.is_some()
            && cells == 0
            && words
                .iter()
                .find(|word| word.mark().is_none())
                .is_none_or(|word| !answers(&word));
        self.lone_answers += usize::from(replies && !has_shot && !has_lost_its_cell);
        self.terse += usize::from(replies && has_lost_its_cell);
        *(if line.number.is_some() {
            &mut self.numbered
        } else {
            &mut self.unnumbered
        }) += usize::from(has_shot || replies && self.lone_calls > calls_before);
    }
}
