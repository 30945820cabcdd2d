//! Reads what the grammar declines. A pattern is a named function from words to claims, and changes nothing.

mod actors;
mod aims;
mod call;
mod cell_phrases;
mod census;
mod decision;
mod dittos;
mod extent;
mod fleets;
mod glossary;
mod headers;
mod headings;
mod hearing;
mod holds;
mod introductions;
mod keyed;
mod legend;
mod lexer;
mod line;
mod marking;
mod mentions;
mod nicknames;
mod passage;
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

use std::borrow::Cow;

use glossary::Glossary;
pub(crate) use headings::is_title;
use legend::Legend;
use line::Line;
use passage::Passage;
use pattern::*;

use super::cast::{Cast, Mentions};
use super::claim::{Claim, Frame, Subject, What, Who};
use super::frame::{Page, Unit, cut_player_columns};
use super::style::Style;
use super::testimony::Testimony;
use super::words::meaning;
use super::{Aside, Note, Segment, Span, Spanned, Unreadable, line_spans};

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

/// All the page's claims, in order. `before` are the players of the chat's last game.
pub(super) fn read<'a>(
    mut page: Page<'a>,
    mut mentions: Mentions<'a>,
    before: &[&'a str],
) -> Testimony<'a> {
    let text = page.text;
    let glossary = Glossary::of(text, &page.claims, &mut mentions);
    let line = |unit: &Unit| {
        unit.is_prose()
            .then(|| Line::of(text, unit.text, &glossary))
    };
    let mut lines = Vec::from_iter(page.units.iter().map(line));
    let legend = Legend::find(text, lines.iter().flatten(), &glossary);
    lines
        .iter_mut()
        .flatten()
        .for_each(|line| legend.apply(text, line));
    let style = Style::of(&page, &lines);
    mentions::gather(&page, &lines, style, &mut mentions);
    let cast = Cast::of(mentions, before);
    let marked = |line: Line| Line {
        words: marking::mark_names(&line.words, text, &cast),
        ..line
    };
    let lines = Vec::from_iter(lines.into_iter().flatten().map(marked));
    let line_at = |span: Span| lines.get(lines.partition_point(|own| own.span.end() < span.end()));
    cut_player_columns(&mut page, |span| {
        let words = &line_at(span)?.words;
        let words = words
            .front(words.before(span.end()))
            .skip(words.before(span.start()));
        let name = words
            .find(Name)
            .filter(|_| keyed::leading_key(words) != Some(Key::Players))?;
        Some((name.player(), name.span))
    });
    // Half of a table's row has a number of its own, and joins no word of the other half.
    let line_of = |span: Span| match line_at(span).filter(|own| own.span == span) {
        Some(line) => Cow::Borrowed(line),
        None => {
            let mut half = Line::of(text, span, &glossary);
            legend.apply(text, &mut half);
            Cow::Owned(marked(half))
        }
    };
    let (mut claims, mut segments, mut weighty) = (Vec::new(), Vec::new(), Vec::new());
    let mut above = Span::default();
    for unit in page.units.iter().filter(|unit| !page.is_blank(unit)) {
        let (start, mut voice, mut span) = (claims.len(), unit.voice, unit.text);
        if unit.is_prose() {
            let mut line = line_of(unit.text);
            if line.words.has(Ditto) {
                dittos::fill_in(
                    &mut line.to_mut().words,
                    &line_of(above).words,
                    &claims,
                    text,
                    &cast,
                );
            }
            let (label, words) = line.label(text, style, voice.is_some()).unzip();
            voice = label.map(|label| Frame::Line.voice(label)).or(voice);
            let (words, number, cast) = (words.unwrap_or(&line.words), line.number, &cast);
            let passage = Passage {
                text,
                words,
                number,
                voice,
                style,
                cast,
            };
            span = words.span().unwrap_or(span);
            if !line.is_legend {
                weighty::of_words(words, passage.is_message(), &mut weighty);
            }
            claims.extend(read_line(passage, line.is_legend));
        } else {
            let plain = page.claims_of(unit).iter();
            claims.extend(plain.map(|own| legend.answered(own, text)));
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
    Testimony {
        claims,
        cast,
        style,
        segments,
        weighty,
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
