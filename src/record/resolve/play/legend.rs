//! A record's own signs for the answers: «+ ранил, − мимо, х убил».

use super::tick_columns::TickColumns;
use crate::game::Answer;
use crate::record::lines::{Holds, Kind, Labelling, Line, Lines, Mark, Term, Word, fold};
use crate::record::{Span, Spanned};

/// More signs than a real legend has.
const MOST_SIGNS: usize = 12;

struct Sign {
    spelling: String,
    answer: Answer,
}

/// Reads the legend, if the record has one, and makes each sign after a cell an answer.
pub(crate) fn apply(text: &str, lines: &mut Lines) {
    if let Some(columns) = TickColumns::find(text, lines) {
        return add_answers(lines, |line, _| columns.ticked(line, text));
    }
    // Before the first call a legend may take several lines; after it, a lone entry is an answer.
    let first_call = lines
        .lines
        .iter()
        .position(|line| line.holds.cells == 1 && !line.holds.ship_words)
        .unwrap_or_default();
    let may_be_legend = |&(at, line): &(usize, &Line)| {
        line.holds.cells == 0 && line.holds.answers > u32::from(at > first_call)
    };
    let entries = lines
        .lines
        .iter()
        .enumerate()
        .filter(may_be_legend)
        .flat_map(|(_, line)| signs_in(line, lines.words_of(line), text));
    let signs: Vec<Sign> = entries.take(MOST_SIGNS).collect();
    if signs.iter().any(|sign| sign.answer == Answer::Miss)
        && signs.iter().any(|sign| sign.answer.strikes())
    {
        add_answers(lines, |line, cell| {
            sign_at(Span::new(cell.end(), line.text_span().end()), &signs, text)
        });
        // The legend itself answers nothing, and its title is no player.
        for line in lines.lines.iter_mut().filter(|line| line.holds.cells == 0) {
            if signs_in(line, &lines.words[line.words.clone()], text).count() > 1 {
                let has_title = line.text_span().of(text).contains(':');
                line.holds.answers = 0;
                line.label
                    .take_if(|label| label.how >= Labelling::Bare || has_title);
            }
        }
    }
}

/// Puts an answer in place of the sign that `sign_of` finds for a cell.
fn add_answers(lines: &mut Lines, sign_of: impl Fn(&Line, Span) -> Option<Spanned<Answer>>) {
    let old = std::mem::take(&mut lines.words);
    for line in &mut lines.lines {
        let (start, own) = (lines.words.len(), &old[line.words.clone()]);
        let may_have_signs =
            line.holds.answers == 0 && !line.holds.ship_words && line.drawing.is_none();
        let mut answered: Option<Span> = None;
        for (at, word) in own.iter().enumerate() {
            if answered.is_some_and(|sign| sign.covers(word.span)) {
                continue;
            }
            lines.words.push(*word);
            // The dash that a ditto mark begins with is no sign.
            let is_ditto = own
                .get(at + 1)
                .is_some_and(|next| next.is_mark(Mark::Ditto));
            if let Some(Spanned {
                value: answer,
                span,
            }) = (may_have_signs && word.is_cell() && !is_ditto)
                .then(|| sign_of(line, word.span))
                .flatten()
            {
                lines.words.push(Word {
                    kind: Kind::Term(Term::Answer(answer)),
                    span,
                    glued: false,
                    quoted: false,
                });
                answered = Some(span);
            }
        }
        line.words = start..lines.words.len();
        line.holds = Holds::of(&lines.words[start..]);
    }
}

fn spelled(sign: &str) -> String {
    fold(sign)
        .replace(['–', '—', '−'], "-")
        .replace(['x', '×'], "х")
}

fn is_joiner(token: &str) -> bool {
    matches!(
        token,
        "-" | "–" | "—" | "=" | ":" | "это" | "значит" | "means" | "is"
    )
}

/// The sign that a legend gives by its name.
fn named_sign(name: &str) -> Option<&'static str> {
    Some(match fold(name).as_str() {
        "минус" | "прочерк" | "minus" | "dash" => "-",
        "плюс" | "плюса" | "плюсик" | "plus" => "+",
        "крестик" | "крестика" | "крест" | "cross" => "х",
        "точка" | "dot" => ".",
        _ => return None,
    })
}

/// Each part of the line that is one answer word and one short sign.
fn signs_in<'a>(line: &Line, words: &'a [Word], text: &'a str) -> impl Iterator<Item = Sign> + 'a {
    let whole = line.text_span();
    words.iter().take(64).filter_map(move |word| {
        let answer = word.plain_answer()?;
        let before = Span::new(whole.start(), word.span.start())
            .of(text)
            .rsplit([',', ';', '('])
            .next()?;
        let after = Span::new(word.span.end(), whole.end())
            .of(text)
            .split([',', ';', ')'])
            .next()?;
        // The full stop that ends a legend, unless it is the sign itself.
        let after = if after.trim_end() == "." && !before.trim().is_empty() {
            ""
        } else {
            after
        };
        // A legend may stand between other sentences.
        let before = before
            .rsplit_once(". ")
            .filter(|(_, own)| !own.trim().is_empty() && !is_joiner(own.trim()))
            .map_or(before, |(_, own)| own);
        let after = after
            .split_once(". ")
            .filter(|(own, _)| own.is_empty())
            .map_or(after, |_| "");
        let before = before
            .split_once(": ")
            .filter(|(title, rest)| title.chars().count() > 3 || !rest.trim().is_empty())
            .map_or(before, |(_, rest)| rest);
        let unquoted = |token: &'a str| token.trim_matches(['«', '»', '"', '“', '”', '\'', '`']);
        let mut tokens: Vec<&str> = before
            .split_whitespace()
            .chain(after.split_whitespace())
            .take(4)
            .collect();
        if let ["два" | "двойной" | "double" | "two", name, rest @ ..] = tokens.as_slice()
            && rest.iter().all(|token| is_joiner(token))
        {
            return named_sign(name).map(|sign| Sign {
                spelling: sign.repeat(2),
                answer,
            });
        }
        if tokens.len() == 2 {
            tokens.remove(tokens.iter().rposition(|token| is_joiner(token))?);
        }
        let [sign] = tokens.as_slice() else {
            return None;
        };
        let sign = named_sign(sign).unwrap_or(sign);
        let spelling = spelled(unquoted(sign.strip_suffix(['=', ':']).unwrap_or(sign)));
        let is_sign = (1..=2).contains(&spelling.chars().count())
            && !spelling.contains(['!', '?', '(', ')'])
            && !after.starts_with(['.', '…']);
        is_sign.then_some(Sign { spelling, answer })
    })
}

/// The sign that the text after a cell begins with.
fn sign_at(rest: Span, signs: &[Sign], text: &str) -> Option<Spanned<Answer>> {
    let is_gap =
        |c: char| c.is_whitespace() || matches!(c, ':' | ';' | ',' | '|' | '(' | ')' | '"');
    let after = rest.of(text).trim_start_matches(is_gap);
    let typed = after
        .split(is_gap)
        .next()
        .filter(|typed| typed.len() <= 16)?;
    let next = after[typed.len()..]
        .trim_start_matches(' ')
        .split(is_gap)
        .next()
        .unwrap_or_default();
    if next.chars().count() > 1 && next.chars().all(char::is_alphabetic) {
        return None;
    }
    let start = rest.end() - after.len();
    let sign = signs.iter().find(|sign| sign.spelling == spelled(typed))?;
    Some(Spanned::new(
        sign.answer,
        Span::new(start, start + typed.len()),
    ))
}
