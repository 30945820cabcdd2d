//! A record's own signs for the answers: «+ ранил, − мимо, х убил», or a table's column for each.

use super::line::Line;
use super::word::{Kind, Mark, Word, count_cells};
use crate::game::Answer;
use crate::record::claim::{Claim, Shot, What};
use crate::record::frame::is_cell_border;
use crate::record::words::{Term, Trait, Traits, fold, meaning, sense};
use crate::record::{Basis, Reply, Said, Span, Spanned};

/// More signs or columns than a real legend has.
const MOST_SIGNS: usize = 16;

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
    pub(super) fn find<'l>(text: &str, lines: impl Iterator<Item = &'l Line>) -> Self {
        let (mut legend, mut tells_of_miss) = (Self::default(), false);
        let explains =
            |line: &&Line| count_cells(&line.words) == 0 && super::word::has_answer(&line.words);
        for line in lines.filter(explains).take(MOST_SIGNS) {
            let (row, known) = (line.span.of(text), legend.signs.len());
            if legend.lines.is_empty()
                && let Some(ticks) = answer_columns(row)
            {
                return Self {
                    lines: vec![line.span],
                    ticks: Some(ticks),
                    ..legend
                };
            }
            // «мимо 🌊» by itself is an answer.
            let signs = Some(signs_in(row)).filter(|signs| {
                signs.len() > 1 || row.contains('=') || row.split(' ').skip(1).any(is_joiner)
            });
            legend
                .signs
                .extend(signs.into_iter().flatten().take(MOST_SIGNS));
            tells_of_miss |= line
                .words
                .iter()
                .any(|word| word.plain_answer() == Some(Answer::Miss));
            legend
                .lines
                .extend((legend.signs.len() > known).then_some(line.span));
        }
        // Dashes before a dialogue's answers explain nothing.
        let has_own_sign = |answer: Answer| {
            let mut own = legend.signs.iter().filter(|sign| sign.1 == answer);
            own.any(|(sign, _)| {
                legend
                    .signs
                    .iter()
                    .all(|other| other.0 != *sign || other.1 == answer)
            })
        };
        let [miss, hit, sunk] = [Answer::Miss, Answer::Hit, Answer::Sunk].map(has_own_sign);
        match miss && (hit || sunk) || tells_of_miss && hit && sunk {
            true => Self {
                is_miss_unmarked: !miss,
                ..legend
            },
            false => Self::default(),
        }
    }

    /// Puts an answer in the place of each sign after a cell.
    pub(super) fn apply(&self, text: &str, line: &mut Line) {
        line.is_legend = self.lines.iter().any(|own| own.covers(line.span));
        if self.lines.is_empty()
            || line
                .words
                .iter()
                .filter_map(Word::term)
                .any(Term::speaks_of_ships)
        {
            return;
        }
        let mut answered: Option<Span> = None;
        let old = std::mem::take(&mut line.words);
        let is_terse = count_cells(&old) < 3
            && !super::word::has_unknown(old.get(1..).unwrap_or_default())
            && !old
                .iter()
                .any(|word| word.is_mark(Mark::Dash) || word.is_mark(Mark::Comma));
        let is_signed = |word: &Word| {
            word.is_cell()
                && self
                    .sign_at(Span::new(word.span.end(), line.span.end()), text)
                    .is_some()
        };
        let is_unmarked_miss = self.is_miss_unmarked
            && !super::word::has_answer(&old)
            && (is_terse || line.number.is_some() || old.iter().any(is_signed));
        for (at, &word) in old.iter().enumerate() {
            // The colon of «З7:0» goes with its sign, and so ends no label.
            let is_of = |sign: Span| {
                sign.covers(word.span) || word.is_mark(Mark::Colon) && word.span < sign
            };
            if answered.is_some_and(is_of) {
                continue;
            }
            line.words.push(word);
            // The dash that a ditto mark begins with is no sign.
            let is_ditto = old
                .get(at + 1)
                .is_some_and(|next| next.is_mark(Mark::Ditto));
            let rest = Span::new(word.span.end(), line.span.end());
            let sign = (word.is_cell() && !is_ditto).then(|| {
                self.ticked(line.span, text)
                    .or_else(|| self.sign_at(rest, text))
                    .or(is_unmarked_miss.then_some(Spanned::new(Answer::Miss, word.span)))
            });
            if let Some(Spanned { value, span }) = sign.flatten() {
                let kind = Kind::Term(Term::Answer(value));
                line.words.push(Word {
                    kind,
                    span,
                    glued: false,
                    quoted: false,
                    traits: Traits::default(),
                });
                answered = Some(span);
            }
        }
    }

    /// The same for a bare cell that the grammar has read.
    pub(super) fn answer_unmarked(&self, claim: &mut Claim) {
        if let What::Call(
            shot @ Shot {
                reply: Reply::Missing,
                ..
            },
        ) = &mut claim.what
            && self.is_miss_unmarked
            && shot.who.is_some()
        {
            shot.reply = Reply::Said(Said::of(Spanned::new(Answer::Miss, shot.aim.span)));
            claim.basis = Basis::Read;
        }
    }

    /// The answer whose column alone is ticked in this row.
    fn ticked(&self, row: Span, text: &str) -> Option<Spanned<Answer>> {
        let (border, answers) = self.ticks.as_ref().filter(|_| row > self.lines[0])?;
        let is_tick = |field: &str| {
            let sign = field.trim().trim_matches('"');
            !matches!(sign, "" | "-" | "–" | "—" | "0")
                && meaning(sign) != Some(Term::Faint(Answer::Miss))
        };
        let fields = row
            .of(text)
            .split(*border)
            .zip(answers)
            .filter(|(field, _)| is_tick(field));
        let mut ticks = fields.filter_map(|(field, answer)| {
            Some(Spanned::new((*answer)?, Span::within(text, field)))
        });
        ticks.next().filter(|_| ticks.next().is_none())
    }

    /// The sign that the text after a cell begins with.
    fn sign_at(&self, rest: Span, text: &str) -> Option<Spanned<Answer>> {
        let is_gap = |c: char| {
            c.is_whitespace()
                || ":;,|()[]\"".contains(c)
                || c == '/' && self.signs.iter().all(|sign| sign.0 != "/")
        };
        let mut pieces = rest
            .of(text)
            .split(is_gap)
            .filter(|piece| !piece.is_empty());
        let (first, second) = (pieces.next()?, pieces.next().unwrap_or_default());
        let answer = |typed: &str| {
            let spelling = spelled(typed.get(..typed.len().min(16))?);
            let mut own = self
                .signs
                .iter()
                .filter(|sign| sign.0 == spelling || sign.0 == spelling.trim_end_matches('.'));
            Some(Spanned::new(own.next()?.1, Span::within(text, typed)))
        };
        // In «А1 - мимо» and «А1 - п» the dash only parts.
        let is_followed = meaning(second).and_then(Term::plain_answer).is_some();
        let parted = Some(second)
            .filter(|_| is_joiner(first))
            .or(first.strip_prefix(['-', '=']));
        parted
            .and_then(answer)
            .or_else(|| answer(first))
            .filter(|_| !is_followed)
    }
}

fn answer_columns(row: &str) -> Option<(char, Vec<Option<Answer>>)> {
    let border = row.chars().find(|&c| is_cell_border(c))?;
    let answer = |title: &str| {
        let title = title.trim().trim_matches('"');
        meaning(title)
            .filter(|_| title.chars().all(char::is_alphabetic))?
            .plain_answer()
    };
    let answers: Vec<_> = row.split(border).take(MOST_SIGNS).map(answer).collect();
    let has_all = [Answer::Miss, Answer::Hit, Answer::Sunk]
        .iter()
        .all(|&own| answers.contains(&Some(own)));
    (has_all && !row.contains(", ")).then_some((border, answers))
}

fn spelled(sign: &str) -> String {
    let shown = sign.replace('\u{fe0f}', "");
    fold(&shown)
        .replace(['–', '—', '−'], "-")
        .replace(['x', '×'], "х")
        .replace('o', "о")
}

fn is_joiner(token: &str) -> bool {
    matches!(token, "-" | "–" | "—" | "=" | ":") || sense(token).traits.has(Trait::Means)
}

/// Each answer's sign, which stands before it or else after it.
fn signs_in(line: &str) -> Vec<(String, Answer)> {
    // «м-мимо» and «+=ранил» are three tokens each.
    let mut parted = String::new();
    for (c, next) in line
        .chars()
        .take(400)
        .zip(line.chars().skip(1).chain([' ']))
    {
        let joins = c == '=' || c == '-' && next.is_alphabetic() && !parted.ends_with(' ');
        parted.extend(if joins { vec![' ', c, ' '] } else { vec![c] });
    }
    let tokens: Vec<&str> = parted
        .split([' ', '\t', ',', ';'])
        .filter(|token| !token.is_empty())
        .collect();
    let answer =
        |token: &str| meaning(token.trim_matches(|c: char| !c.is_alphabetic()))?.plain_answer();
    let answers = tokens.iter().filter_map(|token| answer(token));
    let gaps: Vec<&[&str]> = tokens.split(|token| answer(token).is_some()).collect();
    let before = |gap: &[&str]| sign_among(&gap.iter().rev().copied().collect::<Vec<_>>(), 1);
    let (last, earlier) = (gaps[gaps.len() - 1], &gaps[..gaps.len() - 1]);
    // In «без знака — мимо, ! — ранен» the first answer has no sign.
    let ends_with_sign = sign_among(last, -1).is_some();
    let signs_lead = before(gaps[0]).is_some()
        || !ends_with_sign && earlier.last().and_then(|gap| before(gap)).is_some();
    let signs: Vec<Option<String>> = match signs_lead {
        true => gaps.iter().map(|gap| before(gap)).collect(),
        false => gaps[1..].iter().map(|gap| sign_among(gap, -1)).collect(),
    };
    signs
        .into_iter()
        .zip(answers)
        .filter_map(|(sign, answer)| Some((sign?, answer)))
        .collect()
}

/// The sign among tokens that run away from an answer. A count, as in «два плюса», is `count_side` further on.
fn sign_among(tokens: &[&str], count_side: isize) -> Option<String> {
    let sign = |at: usize| {
        let token = tokens.get(at)?;
        let bare = Some(token.trim_matches(|c| "«»\"“”'`()[]".contains(c)))
            .filter(|bare| !bare.is_empty())?;
        let traits = sense(bare.trim_end_matches('.')).traits;
        let names = [
            (Trait::Minus, "-"),
            (Trait::Plus, "+"),
            (Trait::Cross, "х"),
            (Trait::Dot, "."),
        ];
        let Some((_, named)) = names.into_iter().find(|(own, _)| traits.has(*own)) else {
            let spelling = spelled(bare);
            // «бульк значит мимо»
            let is_defined = tokens[..at]
                .iter()
                .any(|token| sense(token).traits.has(Trait::Means))
                && sense(bare).term.is_none();
            let is_short = spelling.chars().count() <= 2
                || spelling == "+++"
                || is_defined && spelling.len() <= 16;
            return Some(spelling).filter(|sign| {
                is_short && !sign.contains([':', '?']) && !sign.ends_with(|c| "()".contains(c))
            });
        };
        let count = tokens.get(at.wrapping_add_signed(count_side));
        let is_doubled = count.is_some_and(|&count| {
            meaning(count) == Some(Term::Numeral(2)) || sense(count).traits.length() == Some(2)
        });
        Some(named.repeat(1 + usize::from(is_doubled)))
    };
    let parted = tokens
        .first()
        .is_some_and(|first| is_joiner(first))
        .then(|| sign(1).or_else(|| sign(2).filter(|_| count_side < 0)));
    // In «без знака — мимо» and «просто клетка = мимо» the sign only joins.
    let only_joins =
        matches!(tokens, ["—" | "=", word, ..] if word.chars().all(char::is_alphabetic));
    parted.flatten().or_else(|| sign(0).filter(|_| !only_joins))
}
