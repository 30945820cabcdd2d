//! A record's own signs for the answers: «+ ранил, − мимо, х убил», or a table's column for each.

use super::glossary::Glossary;
use super::line::Line;
use super::pattern::*;
use super::signs::{is_joiner, signs_in, spelled};
use crate::game::Answer;
use crate::record::claim::{Claim, What};
use crate::record::frame::is_cell_border;
use crate::record::words::{answer_of, meaning};
use crate::record::{Basis, Reply, Said, Span, Spanned};

/// More signs or columns than a real legend has.
const MOST_SIGNS: usize = 16;
const ANSWERS: [Answer; 3] = [Answer::Miss, Answer::Hit, Answer::Sunk];

#[derive(Default)]
pub(super) struct Legend {
    /// The lines that give it.
    lines: Vec<Span>,
    signs: Vec<(String, Answer)>,
    /// «без знака — мимо»
    is_miss_unmarked: bool,
    /// A table's border, and the answer that each column's title is.
    ticks: Option<(char, Vec<Option<Answer>>)>,
}

impl Legend {
    pub(super) fn find<'l>(
        text: &str,
        lines: impl Iterator<Item = &'l Line>,
        glossary: &Glossary,
    ) -> Self {
        let mut legend = Self::told(text, lines);
        legend.signs.splice(..0, glossary.answers());
        legend
    }

    fn is_empty(&self) -> bool {
        self.signs.is_empty() && self.ticks.is_none() && !self.is_miss_unmarked
    }

    fn told<'l>(text: &str, lines: impl Iterator<Item = &'l Line>) -> Self {
        let (mut legend, mut tells_of_miss) = (Self::default(), false);
        let explains =
            |line: &&Line| !line.words.has(AnyCell | Trait::Defined) && line.words.has(PlainAnswer);
        for line in lines.filter(explains).take(MOST_SIGNS) {
            let row = line.span.of(text);
            legend.ticks = answer_columns(row).filter(|_| legend.lines.is_empty());
            if legend.ticks.is_some() {
                legend.lines.push(line.span);
                return legend;
            }
            // «Где ничего не написано, там мимо.»
            let is_of_blanks =
                line.words.has((NO, Not, Trait::Sound)) && line.words.count(PlainAnswer) == 1;
            if is_of_blanks && line.words.has(Term::Answer(Answer::Miss)) {
                legend.lines.push(line.span);
                legend.is_miss_unmarked = true;
                return legend;
            }
            // «мимо 🌊» by itself is an answer.
            let (signs, is_joined) = (
                signs_in(row),
                row.contains('=') || row.split(' ').skip(1).any(is_joiner),
            );
            if signs.len() > usize::from(!is_joined) {
                legend.signs.extend(signs.into_iter().take(MOST_SIGNS));
                legend.lines.push(line.span);
            }
            tells_of_miss |= line.words.has(Term::Answer(Answer::Miss));
        }
        // Dashes before a dialogue's answers explain nothing.
        let signs = || legend.signs.iter();
        let [miss, hit, sunk] = ANSWERS.map(|answer| {
            signs().any(|(sign, _)| signs().all(|other| other.0 != *sign || other.1 == answer))
        });
        legend.is_miss_unmarked = !miss;
        let explains = miss && (hit || sunk) || tells_of_miss && hit && sunk;
        if explains { legend } else { Self::default() }
    }

    /// Puts an answer in the place of each sign after a cell.
    pub(super) fn apply(&self, text: &str, line: &mut Line) {
        line.is_legend = self.lines.iter().any(|own| own.covers(line.span));
        if self.is_empty() || line.words.has(OfShips) {
            return;
        }
        let old = std::mem::take(&mut line.words);
        let sign_after = |cell: &Word| self.sign_at(&text[cell.span.end()..line.span.end()], text);
        let is_terse =
            old.count(AnyCell) < 3 && !old.skip(1).has(Unknown) && !old.has(Dash | Comma);
        let is_unmarked_miss = self.is_miss_unmarked
            && (is_terse
                || old.has((AnyCell, PlainAnswer))
                || line.number.is_some()
                || old.each(AnyCell).any(|own| sign_after(own).is_some()));
        let mut answered: Option<Span> = None;
        for (at, word) in old.iter().enumerate() {
            // The colon of «З7:0» goes with its sign, and so ends no label.
            if answered
                .is_some_and(|sign| sign.covers(word.span) || word.is(Colon) && word.span < sign)
            {
                continue;
            }
            line.words.push(*word);
            // The dash that a ditto mark begins with is no sign.
            if word.is(AnyCell) && !old.get(at + 1).is(Ditto | Trait::Defined) {
                let is_bare = !old[at + 1..].until(AnyCell).has(AnyAnswer)
                    && !old.until(AnyCell).has(PlainAnswer);
                let unmarked =
                    (is_unmarked_miss && is_bare).then_some(Spanned::new(Answer::Miss, word.span));
                let sign = self
                    .ticked(line.span, text)
                    .or_else(|| sign_after(word))
                    .or(unmarked);
                let answer = |own: Spanned<_>| {
                    Word::new(Kind::Term(Term::Answer(own.value)), own.span, text)
                };
                line.words.extend(sign.map(answer));
                answered = sign.map(|sign| sign.span).or(answered);
            }
        }
    }

    /// The same for a call that the grammar has read: a bare cell, or one with a letter that the legend gives another meaning.
    pub(super) fn answered(&self, claim: &Claim, text: &str) -> Claim {
        let mut claim = claim.clone();
        let What::Call(shot) = &mut claim.what else {
            return claim;
        };
        let sign = match shot.reply.span() {
            _ if self.is_empty() => None,
            Some(span) => self.sign_at(span.of(text), text),
            None => Some(Spanned::new(Answer::Miss, shot.aim.span))
                .filter(|_| self.is_miss_unmarked && shot.who.is_some()),
        };
        if let Some(sign) = sign.filter(|sign| Some(sign.value) != shot.reply.answer()) {
            (shot.reply, claim.basis) = (Reply::Said(Said::of(sign)), Basis::Read);
        }
        claim
    }

    /// The answer whose column alone is ticked in this row.
    fn ticked(&self, row: Span, text: &str) -> Option<Spanned<Answer>> {
        let (border, answers) = self.ticks.as_ref().filter(|_| row > self.lines[0])?;
        let mut ticks = row
            .of(text)
            .split(*border)
            .zip(answers)
            .filter_map(|(field, answer)| {
                let sign = field.trim().trim_matches('"');
                let is_tick =
                    !matches!(sign, "" | "-" | "–" | "—" | "0") && meaning(sign) != Some(NO);
                Some(Spanned::new(
                    answer.filter(|_| is_tick)?,
                    Span::within(text, field),
                ))
            });
        ticks.next().filter(|_| ticks.next().is_none())
    }

    /// The sign that the text after a cell begins with.
    fn sign_at(&self, rest: &str, text: &str) -> Option<Spanned<Answer>> {
        let has_slash = self.signs.iter().any(|sign| sign.0 == "/");
        let is_gap =
            |c: char| c.is_whitespace() || ":;,|()[]\"".contains(c) || c == '/' && !has_slash;
        let mut pieces = rest.split(is_gap).filter(|piece| !piece.is_empty());
        let (first, second) = (pieces.next()?, pieces.next().unwrap_or_default());
        let answer = |typed: &str| {
            let own = spelled(typed.get(..typed.len().min(40))?);
            let sign = self
                .signs
                .iter()
                .find(|sign| sign.0 == own || sign.0 == own.trim_end_matches('.'))?;
            Some(Spanned::new(sign.1, Span::within(text, typed)))
        };
        // In «А1 - мимо» and «А1 - п» the dash only parts.
        let parted = is_joiner(first)
            .then_some(second)
            .or(first.strip_prefix(['-', '=']));
        let sign = parted.and_then(answer).or_else(|| answer(first));
        sign.filter(|_| answer_of(second).is_none())
    }
}

fn answer_columns(row: &str) -> Option<(char, Vec<Option<Answer>>)> {
    let border = row.chars().find(|&c| is_cell_border(c))?;
    let titles = row
        .split(border)
        .take(MOST_SIGNS)
        .map(|title| title.trim().trim_matches('"'));
    let answer = |title: &str| answer_of(title).filter(|_| title.chars().all(char::is_alphabetic));
    let answers: Vec<_> = titles.map(answer).collect();
    let has_all = ANSWERS.iter().all(|&own| answers.contains(&Some(own)));
    (has_all && !row.contains(", ")).then_some((border, answers))
}
