//! Reads what the grammar declines. A pattern is a named function from words to claims, and changes nothing.

mod actors;
mod aims;
mod call;
mod cell_phrases;
mod extent;
mod fleets;
mod habit;
mod headers;
mod headings;
mod hearing;
mod introductions;
mod legend;
mod lexer;
mod line;
mod marking;
mod mentions;
mod phrases;
mod shapes;
mod ship_list;
mod shooters;
mod shots;
mod slips;
mod statements;
mod values;
mod word;

pub(super) use habit::Habit;
pub(super) use headings::is_title;
use legend::Legend;
use line::Line;
use word::{Kind, Word, has_unknown, span_of};

use super::cast::{Cast, Mentions};
use super::claim::{Claim, Frame, Voice, What};
use super::frame::{Content, Page, cut_player_columns};
use super::words::Trait;
use super::{Aside, Key, Note, Span, Spanned, Unreadable, line_spans};

/// A line's words, with all that a pattern may know of the rest of the game.
#[derive(Clone, Copy)]
struct Passage<'a> {
    text: &'a str,
    words: &'a [Word],
    number: Option<Spanned<u32>>,
    voice: Option<Voice>,
    habit: Habit,
    cast: &'a Cast<'a>,
}

type Pattern = fn(Passage<'_>) -> Option<Vec<Claim>>;

/// The first that matches a line has it all. Any other line is read sentence by sentence.
const LINE_PATTERNS: [Pattern; 10] = [
    reaction,
    headings::title,
    headers::free_text,
    headers::secret,
    headers::players,
    headers::columns,
    headers::setting,
    shots::narrated_shot,
    slips::mistyped_cell,
    headers::unknown_header,
];

/// What is known of a game's prose before any of it is read.
pub(super) struct Prose {
    legend: Legend,
    pub(super) habit: Habit,
}

impl Prose {
    /// Looks the page over, and adds the names in its prose to `mentions`.
    pub(super) fn survey<'a>(page: &Page<'a>, mentions: &mut Mentions<'a>) -> Self {
        let line = |unit: &super::frame::Unit| {
            (unit.content == Content::Prose).then(|| Line::of(page.text, unit.text))
        };
        let mut lines: Vec<Option<Line>> = page.units.iter().map(line).collect();
        let legend = Legend::find(page.text, lines.iter().flatten());
        lines
            .iter_mut()
            .flatten()
            .for_each(|line| legend.apply(page.text, line));
        let habit = Habit::of(page, &lines);
        mentions::gather(page, &lines, habit, mentions);
        Self { legend, habit }
    }

    /// All the page's claims, in order.
    pub(super) fn read<'a>(&self, mut page: Page<'a>, cast: &Cast<'a>) -> Vec<Claim> {
        let text = page.text;
        let marked = |span: Span| {
            let mut line = Line::of(text, span);
            self.legend.apply(text, &mut line);
            marking::mark_names(&mut line, text, cast);
            line
        };
        cut_player_columns(&mut page, |span| {
            let words = marked(span).words;
            let name = words.iter().find(|word| word.player().is_some())?;
            Some((name.player(), name.span))
                .filter(|_| headers::leading_key(&words) != Some(Key::Players))
        });
        let (mut claims, mut above) = (Vec::with_capacity(page.claims.len()), Span::default());
        for unit in &page.units {
            if unit.content != Content::Prose {
                let voiced = |claim: &Claim| {
                    let mut claim = Claim {
                        voice: unit.voice,
                        ..claim.clone()
                    };
                    self.legend.answer_unmarked(&mut claim);
                    claim
                };
                claims.extend(page.claims_of(unit).iter().map(voiced));
                above = if page.is_blank(unit) {
                    above
                } else {
                    unit.text
                };
                continue;
            }
            let mut line = marked(unit.text);
            if line.has_ditto() {
                let said = claims.iter().rev().take(8).find_map(line::Ditto::of);
                line.fill_in_dittos(&marked(above), said, text, cast);
            }
            above = unit.text;
            let (label, words) = line.label(text, self.habit, unit.voice);
            let voice = label
                .map(|label| Voice {
                    label,
                    frame: Frame::Line,
                })
                .or(unit.voice);
            let passage = Passage {
                text,
                words,
                number: line.number,
                voice,
                habit: self.habit,
                cast,
            };
            let own = read_line(passage, &line);
            claims.extend(own.into_iter().map(|claim| Claim { voice, ..claim }));
        }
        claims
    }
}

/// The claims of a line that `--exact` declines.
pub(super) fn decline(text: &str, span: Span) -> Vec<Claim> {
    let words = Span::within(text, span.of(text).trim());
    let mut claims = vec![Claim::note(Note::unreadable(Unreadable::NotPlain), words)];
    claims.extend(
        Line::of(text, span)
            .has_play()
            .then(|| slips::unreadable_call(words)),
    );
    claims
}

fn read_line(passage: Passage<'_>, line: &Line) -> Vec<Claim> {
    let Some(whole) = span_of(passage.words) else {
        return headings::lone_label(passage).into_iter().collect();
    };
    let number = line.number.map(|Spanned { value, span }| {
        // In a table, the line goes on past this unit.
        let rest = line_spans(&passage.text[span.end()..])
            .next()
            .unwrap_or_default();
        let line = Span::new(span.start(), span.end() + rest.end());
        Claim::exact(What::Number(value, line), span)
    });
    let own = match line.is_legend {
        true => vec![Claim::read(What::Aside(Aside::Prose), whole)],
        false => LINE_PATTERNS
            .iter()
            .find_map(|pattern| pattern(passage))
            .unwrap_or_else(|| read_sentences(passage)),
    };
    let is_kept = own.iter().any(|claim| matches!(claim.what, What::Aside(_)));
    let says_more = own.is_empty()
        || has_unknown(passage.words)
        || passage.words.len() > 4 && !own.iter().any(Claim::is_play);
    let prose = (says_more && !is_kept).then(|| Claim::read(What::Aside(Aside::Prose), whole));
    let is_reported = |claim: &Claim| matches!(&claim.what, What::Note(note) if matches!(**note, Note::Unreadable(..)));
    let mut garbage = passage
        .words
        .chunk_by(|one, next| one.kind == next.kind)
        .filter(|run| run[0].kind == Kind::Garbage);
    let garbage = garbage
        .next()
        .and_then(span_of)
        .filter(|_| !own.iter().any(is_reported));
    let garbage = garbage.map(|span| Claim::note(Note::unreadable(Unreadable::Garbage), span));
    number
        .into_iter()
        .chain(own)
        .chain(garbage)
        .chain(prose)
        .collect()
}

/// “Liked “sunk”” only quotes an earlier message.
fn reaction(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let words = passage.words;
    let quote = words.iter().take(5).position(|word| word.quoted)?;
    let is_reaction =
        words[0].has(Trait::Reaction) && words[quote..].iter().all(|word| word.quoted);
    is_reaction.then(|| span_of(words).map(Claim::talk).into_iter().collect())
}

/// Ships are told from play sentence by sentence, and any sentence may state a rule or a result.
fn read_sentences(passage: Passage<'_>) -> Vec<Claim> {
    let mut claims = Vec::new();
    for (words, are_ships) in fleets::part(passage) {
        let part = Passage { words, ..passage };
        match are_ships {
            true => claims.extend(fleets::ships(part)),
            false => claims.extend(shots::play(part)),
        }
        let has_play = words.iter().any(Word::is_cell);
        for words in words.split_inclusive(Word::ends_sentence) {
            let sentence = Passage { words, ..passage };
            claims.extend(statements::statements(sentence));
            if !are_ships {
                claims.extend(headings::heading(sentence, has_play));
            }
        }
    }
    claims.sort_by_key(|claim| claim.span.start());
    if claims
        .iter()
        .all(|claim| matches!(claim.what, What::Heading(_, super::claim::Subject::Mention)))
    {
        claims.extend(
            slips::garbled_shot(passage)
                .or_else(|| slips::mistyped_answer(passage))
                .into_iter()
                .flatten(),
        );
        claims.extend(span_of(passage.words).map(|span| Claim::read(What::Chatter, span)));
    }
    claims
}
