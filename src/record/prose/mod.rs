//! Reads what the grammar declines. A pattern is a named function from words to claims, and changes nothing.

mod actors;
mod aims;
mod call;
mod cell_phrases;
mod decision;
mod dittos;
mod extent;
mod fleets;
mod glossary;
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
mod pattern;
mod phrases;
mod shapes;
mod ship_list;
mod shooters;
mod shots;
mod signs;
mod slips;
mod statements;
mod values;
mod weighty;
mod word;

use glossary::Glossary;
pub(super) use habit::Habit;
pub(crate) use headings::is_title;
use legend::Legend;
use line::Line;
use pattern::*;

use super::cast::{Cast, Mentions};
use super::claim::{Claim, Frame, Subject, Voice, What, Who};
use super::frame::{Page, Unit, cut_player_columns};
use super::read::Said;
use super::words::meaning;
use super::{Aside, Note, Segment, Span, Spanned, Unreadable, line_spans};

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

impl<'a> Passage<'a> {
    fn with(self, words: &'a [Word]) -> Self {
        Self { words, ..self }
    }

    /// Somebody's own words in a dialogue.
    fn is_message(self) -> bool {
        self.habit.is_dialogue && self.voice.is_some()
    }

    /// A number or a speaker comes before the words.
    fn is_headed(self) -> bool {
        self.number.is_some() || self.voice.is_some()
    }
}

type Pattern = fn(Passage<'_>) -> Option<Vec<Claim>>;

/// The first that matches a line has it all. Any other line is read sentence by sentence.
const LINE_PATTERNS: [Pattern; 12] = [
    reaction,
    headings::title,
    headers::free_text,
    headers::secret,
    decision::decision,
    headers::players,
    headers::columns,
    headers::setting,
    headers::mark_list,
    shots::narrated_shot,
    slips::mistyped_cell,
    headers::unknown_header,
];

/// What is known of a game's prose before any of it is read.
pub(super) struct Prose {
    glossary: Glossary,
    legend: Legend,
    habit: Habit,
}

impl Prose {
    /// Looks the page over, and adds the names in its prose to `mentions`.
    pub(super) fn survey<'a>(page: &Page<'a>, mentions: &mut Mentions<'a>) -> Self {
        let glossary = Glossary::of(page.text, &page.claims, mentions);
        let line = |unit: &Unit| {
            unit.is_prose()
                .then(|| Line::of(page.text, unit.text, &glossary))
        };
        let mut lines: Vec<Option<Line>> = page.units.iter().map(line).collect();
        let legend = Legend::find(page.text, lines.iter().flatten(), &glossary);
        for line in lines.iter_mut().flatten() {
            legend.apply(page.text, line);
        }
        let habit = Habit::of(page, &lines);
        mentions::gather(page, &lines, habit, mentions);
        Self {
            glossary,
            legend,
            habit,
        }
    }

    /// All the page's claims, in order.
    pub(super) fn read<'a>(&self, mut page: Page<'a>, own_cast: Cast<'a>) -> Said<'a> {
        let (text, habit, cast) = (page.text, self.habit, &own_cast);
        let (mut segments, mut weighty) = (Vec::new(), Vec::new());
        let marked = |span: Span| {
            let mut line = Line::of(text, span, &self.glossary);
            self.legend.apply(text, &mut line);
            line.words = marking::mark_names(&line.words, text, cast);
            line
        };
        cut_player_columns(&mut page, |span| {
            let words = marked(span).words;
            let name = words
                .find(Name)
                .filter(|_| headers::leading_key(&words) != Some(Key::Players))?;
            Some((name.player(), name.span))
        });
        let (mut claims, mut above) = (Vec::with_capacity(page.claims.len()), Span::default());
        for unit in page.units.iter().filter(|unit| !page.is_blank(unit)) {
            let (start, mut voice, mut span) = (claims.len(), unit.voice, unit.text);
            if unit.is_prose() {
                let mut line = marked(unit.text);
                if line.words.has(Ditto) {
                    dittos::fill_in(&mut line.words, &marked(above).words, &claims, text, cast);
                }
                let (label, words) = line.label(text, habit, voice.is_some()).unzip();
                voice = label.map(|label| Frame::Line.voice(label)).or(voice);
                let (words, number) = (words.unwrap_or(&line.words), line.number);
                let passage = Passage {
                    text,
                    words,
                    number,
                    voice,
                    habit,
                    cast,
                };
                span = words.span().unwrap_or(span);
                if !line.is_legend {
                    weighty::of_words(words, passage.is_message(), &mut weighty);
                }
                claims.extend(read_line(passage, line.is_legend));
            } else {
                let plain = page.claims_of(unit).iter();
                claims.extend(plain.map(|own| self.legend.answered(own, text)));
                weighty::of_claims(&claims[start..], span, &mut weighty);
            }
            let label = claims[start..].iter().find_map(|own| own.shot()?.who);
            let label = label.filter(|_| !unit.is_prose()).map(Who::span);
            let speaker = label.or(voice.map(|voice| voice.label));
            segments.push(Segment {
                span: label.map_or(span, |label| Span::new(label.end() + 1, span.end())),
                speaker: speaker.and_then(|label| cast.player(label.of(text))),
                head: unit.voice.map(|voice| voice.label),
            });
            claims[start..]
                .iter_mut()
                .for_each(|claim| claim.voice = voice);
            above = unit.text;
        }
        Said {
            claims,
            cast: own_cast,
            habit,
            segments,
            weighty,
        }
    }
}

/// The claims of a line that `--exact` declines.
pub(super) fn decline(text: &str, span: Span) -> Vec<Claim> {
    let words = Span::within(text, span.of(text).trim());
    let mut claims = vec![Claim::note(Note::unreadable(Unreadable::NotPlain), words)];
    if Line::of(text, span, &Glossary::default()).has_play() {
        claims.push(slips::lost_call(words));
    }
    claims
}

fn read_line(passage: Passage<'_>, is_legend: bool) -> Vec<Claim> {
    let Passage { words, text, .. } = passage;
    let Some(whole) = words.span() else {
        return Vec::from_iter(headings::lone_label(passage));
    };
    let prose = Claim::read(What::Aside(Aside::Prose), whole);
    let matched = || LINE_PATTERNS.iter().find_map(|pattern| pattern(passage));
    let mut claims = match is_legend {
        true => vec![prose.clone()],
        false => matched().unwrap_or_else(|| read_sentences(passage)),
    };
    claims = headers::unread(passage, &claims).unwrap_or(claims);
    let is_kept = claims
        .iter()
        .any(|claim| matches!(claim.what, What::Aside(_)));
    let says_more = claims.is_empty()
        || words.has(Unknown)
        || words.len() > 4 && !claims.iter().any(Claim::is_play);
    let is_reported =
        |claim: &Claim| matches!(&claim.what, What::Note(note) if note.is_unreadable());
    let garbage = words
        .parted(!Garbage)
        .find_map(Words::span)
        .filter(|_| !claims.iter().any(is_reported));
    claims.extend(garbage.map(|span| Claim::note(Note::unreadable(Unreadable::Garbage), span)));
    claims.extend((says_more && !is_kept).then_some(prose));
    if let Some(Spanned { value, span }) = passage.number {
        // In a table, the line goes on past this unit.
        let rest = line_spans(&text[span.end()..]).next().unwrap_or_default();
        let line = Span::new(span.start(), span.end() + rest.end());
        claims.insert(0, Claim::exact(What::Number(value, line), span));
    }
    claims
}

/// “Liked “sunk”” only quotes an earlier message.
fn reaction(Passage { words, .. }: Passage<'_>) -> Option<Vec<Claim>> {
    let quote = &words[words.front(5).position(Quoted)?..];
    let span = words
        .span()
        .filter(|_| words.opens(Trait::Reaction) && quote.all(Quoted))?;
    Some(vec![Claim::talk(span)])
}

/// Ships are told from play sentence by sentence, and any sentence may state a rule or a result.
fn read_sentences(passage: Passage<'_>) -> Vec<Claim> {
    let mut claims = Vec::new();
    // «Соперник: Маша» does not make the sheet hers.
    let label = passage.voice.map(|voice| voice.label.of(passage.text));
    if label.and_then(meaning) == Some(Term::Opponent) && passage.words.all(Name) {
        return claims;
    }
    for (words, are_ships) in fleets::part(passage) {
        let has_play = words.has(AnyCell);
        claims.extend(match are_ships {
            true => fleets::ships(passage.with(words)),
            false => shots::play(passage.with(words)),
        });
        for sentence in words.sentences() {
            claims.extend(statements::statements(passage.with(sentence)));
            claims.extend(headings::heading(sentence, has_play).filter(|_| !are_ships));
        }
    }
    claims.sort_by_key(|claim| claim.span.start());
    let is_mention = |own: &Claim| matches!(own.what, What::Heading(_, Subject::Mention));
    if claims.iter().all(is_mention) {
        claims.extend(slips::garbled_shot(passage).or_else(|| slips::mistyped_answer(passage)));
        let whole = passage.words.span();
        claims.extend(whole.map(|span| Claim::read(What::Chatter, span)));
    }
    claims
}
