//! One game's text with all that was made of it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Options, gate};
use crate::Language;
use crate::dispute::{self, HiddenFleet, Settlement};
use crate::game::Player;
use crate::record::{Note, Record, Span, Spanned, line_spans};
use crate::referee::{self, Code, Fault, Verdict};
use crate::source::GameText;

#[derive(Debug)]
pub(crate) struct Case {
    pub(crate) file: Option<Arc<str>>,
    pub(crate) game: GameText,
    /// The language to speak about it in.
    pub(crate) language: Language,
    pub(crate) record: Record,
    pub(crate) verdict: Verdict,
    pub(crate) hidden: Vec<HiddenFleet>,
    /// A second file's record of the game, whose text follows the first's in `game`.
    pub(crate) appended: Option<Appended>,
    lines: OnceLock<Vec<Span>>,
    settlement: OnceLock<Option<Settlement>>,
}

/// Where the later part of a case's text comes from.
#[derive(Clone, Debug)]
pub(crate) struct Appended {
    /// Its offset in the case's text, at the start of a line.
    pub(crate) start: usize,
    pub(crate) file: Option<Arc<str>>,
    /// How many of its own file's lines come before it.
    pub(crate) lines_before: usize,
}

/// A place in the file as saved. Both count from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Case {
    pub(crate) fn judge(mut game: GameText, options: &Options) -> Self {
        let mut record = game.take_record(options.reading());
        if let Some(limit) = game.refused {
            record
                .notes
                .push(Spanned::new(Note::Limit(limit), Span::default()));
            record.is_game = true;
        }
        Self::of_record(game, record, options)
    }

    /// Judges a record that has been read from `game`.
    pub(crate) fn of_record(game: GameText, record: Record, options: &Options) -> Self {
        // A guess may draw its question from the search alone.
        let skips_search =
            options.skips_search && record.guesses.is_empty() && record.leftovers.is_empty();
        let judge = |record: &Record, hints| match skips_search {
            true => (referee::judge(record, hints), Vec::new()),
            false => dispute::judge(record, hints),
        };
        let (mut verdict, mut hidden) = judge(&record, options.hints);
        prove(&game.text, &record, &mut verdict, |copy| {
            judge(copy, false).0
        });
        verdict.standing = referee::decided(&record).unwrap_or(verdict.standing);
        dispute::withdraw_unless_charged(&mut hidden, &verdict);
        Self {
            file: options.file.clone(),
            language: options.language.unwrap_or(record.language),
            game,
            record,
            verdict,
            hidden,
            appended: None,
            lines: OnceLock::new(),
            settlement: OnceLock::new(),
        }
    }

    /// Takes a verdict reached in another way, once it has passed the gate too.
    pub(crate) fn adopt(&mut self, mut verdict: Verdict) {
        let judge = |copy: &Record| dispute::judge(copy, false).0;
        prove(&self.game.text, &self.record, &mut verdict, judge);
        verdict.standing = referee::decided(&self.record).unwrap_or(verdict.standing);
        dispute::withdraw_unless_charged(&mut self.hidden, &verdict);
        self.verdict = verdict;
    }

    /// The one remedy. It is not to be asked for until the verdict is final.
    pub(crate) fn settlement(&self) -> Option<Settlement> {
        *(self.settlement).get_or_init(|| Settlement::of(&self.record, &self.verdict))
    }

    pub(crate) fn text(&self) -> &str {
        &self.game.text
    }

    /// The span as a range that is safe to index the text with.
    pub(crate) fn range(&self, span: Span) -> Range<usize> {
        let offset = |offset: usize| self.text().floor_char_boundary(offset);
        offset(span.start().min(span.end()))..offset(span.end())
    }

    /// The game's number in its file, from 1.
    pub(crate) fn number(&self) -> usize {
        self.game.games_before + 1
    }

    pub(crate) fn name(&self, player: Player) -> &str {
        &self.record.names[player]
    }

    /// The second file, if the offset lies in it.
    pub(crate) fn appended_at(&self, offset: usize) -> Option<&Appended> {
        self.appended.as_ref().filter(|part| part.start <= offset)
    }

    /// The file that an offset lies in.
    pub(crate) fn file_at(&self, offset: usize) -> Option<&str> {
        let file = self
            .appended_at(offset)
            .map_or(&self.file, |part| &part.file);
        file.as_deref()
    }

    /// The line that an offset lies on: its number in the file, and its text without any byte-order mark.
    pub(crate) fn line_at(&self, offset: usize) -> Spanned<usize> {
        let lines = self.lines.get_or_init(|| line_spans(self.text()).collect());
        let index = lines
            .partition_point(|line| line.start() <= offset)
            .saturating_sub(1);
        let line = lines.get(index).copied().unwrap_or_default();
        let visible = line.of(self.text()).trim_start_matches('\u{feff}');
        let before = match self.appended_at(offset) {
            Some(part) => {
                part.lines_before + index
                    - lines
                        .partition_point(|line| line.start() < part.start)
                        .min(index)
            }
            None => self.game.lines_before + index,
        };
        Spanned::new(
            before + 1,
            Span::new(line.end() - visible.len(), line.end()),
        )
    }

    pub(crate) fn position(&self, offset: usize) -> Position {
        let line = self.line_at(offset);
        let before = Span::new(
            line.span.start(),
            offset.clamp(line.span.start(), line.span.end()),
        );
        Position {
            line: line.value,
            column: before.of(self.text()).chars().count() + 1,
        }
    }
}

/// Only the gate's first rivals are heard with a search for hidden fleets. For the rest, its result stands.
fn prove(text: &str, record: &Record, verdict: &mut Verdict, search: impl Fn(&Record) -> Verdict) {
    const MOST_SEARCHES: usize = 4;
    let is_of_search = |own: &&Spanned<Fault>| own.value.code() == Code::ImpossibleAnswers;
    let (found, mut hearings) = (
        Vec::from_iter(verdict.faults.iter().filter(is_of_search).cloned()),
        0,
    );
    gate::pass(text, record, verdict, &mut |copy| {
        hearings += 1;
        if hearings <= MOST_SEARCHES {
            return search(copy);
        }
        let mut heard = referee::judge(copy, false);
        heard.faults.extend(found.iter().cloned());
        heard
    });
}
