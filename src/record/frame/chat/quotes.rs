//! What a message only repeats: the quote of a reply or a post, and a forward. The phrases are the apps' own.

use super::line::{Line, has_whole_cell};
use crate::record::frame::stamp::trimmed;

const REPLIES: [&str; 4] = ["In reply to ", "В ответ ", "in reply to ", "в ответ "];
const FORWARDS: [&str; 3] = ["Forwarded from ", "Переслано от ", "Переслано из "];
const WRITES: [&str; 5] = ["пишет", "писал(а)", "написал(а)", "wrote", "writes"];
/// Somewhere in the line over a forum's quote.
const QUOTE_HEADS: [&str; 10] = [
    "Цитата",
    "Сообщение от",
    "писал(а)",
    "писал:",
    "писала:",
    "сказал(а)",
    "Quote",
    "Posted by",
    " wrote:",
    " said:",
];
const QUOTE_ENDS: [&str; 3] = [
    "Нажмите, чтобы раскрыть",
    "Нажмите для раскрытия",
    "Click to expand",
];
/// How many lines back a quoted one is looked for.
const REACH: usize = 1000;

/// A line that was neither quoted nor forwarded.
struct Earlier<'a> {
    sender: &'a str,
    words: &'a str,
    /// The line that opens its message.
    head: usize,
}

/// “Ann in reply to Bob” is Ann, and so is “Ann wrote”.
pub(super) fn without_addressee(label: &str) -> &str {
    let writer = label.rsplit_once(' ').filter(|own| WRITES.contains(&own.1));
    let label = writer.map_or(label, |(name, _)| name);
    let ends = label.match_indices(' ').map(|(at, _)| at).take(8);
    let is_reply = |&at: &usize| {
        REPLIES[2..]
            .iter()
            .any(|own| label[at + 1..].starts_with(own))
    };
    &label[..ends.into_iter().find(is_reply).unwrap_or(label.len())]
}

fn heads_quote(line: &str) -> bool {
    line.contains([' ', 'Ц', 'Q']) && QUOTE_HEADS.iter().any(|own| line.contains(own))
}

pub(super) fn set_apart<'a>(sorted: &mut [Line<'a>], lines: &[&'a str]) {
    // A game that is wholly behind `>` is passed on, and quotes nothing.
    let is_own_play = |(_, words): (usize, &str)| !words.starts_with('>') && has_whole_cell(words);
    if !own_words(sorted, lines).any(is_own_play) && lines.iter().any(|own| own.starts_with('>')) {
        return;
    }
    let (mut said, mut head, mut is_passed_on) = (Vec::new(), 0, false);
    while head < sorted.len() {
        // A quote's heading may have a stamp, and so look like the head of a message.
        let is_text = |&at: &usize| match sorted[at] {
            Line::Opening { words, .. } => {
                words.ends_with(':') && words.len() < 20 && heads_quote(lines[at])
            }
            _ => true,
        };
        let end = head + 1 + (head + 1..sorted.len()).take_while(is_text).count();
        if let Line::Opening { sender, .. } = sorted[head] {
            let (message, lines) = (&mut sorted[head..end], &lines[head..end]);
            let earlier = &said[said.len().saturating_sub(REACH)..];
            is_passed_on = is_letter_passed_on(message, lines, earlier, is_passed_on);
            let is_forward = message.len() > 1 && !is_passed_on && {
                set_quotes_apart(message, lines, earlier);
                forward(message, lines, earlier).is_some()
            };
            let own = own_words(message, lines).filter(|_| !is_forward);
            said.extend(own.map(|(_, words)| Earlier {
                sender,
                words,
                head,
            }));
        }
        head = end;
    }
}

/// Each with its line.
fn own_words<'a>(
    message: &[Line<'a>],
    lines: &[&'a str],
) -> impl Iterator<Item = (usize, &'a str)> {
    (0..message.len()).filter_map(|at| Some((at, message[at].words(lines[at])?)))
}

/// In a thread that was passed on, every line of a letter is behind `>`. Such a letter says something new, or `follows_one`.
fn is_letter_passed_on(
    message: &[Line<'_>],
    lines: &[&str],
    earlier: &[Earlier<'_>],
    follows_one: bool,
) -> bool {
    let own = || own_words(message, lines).map(|(_, words)| words);
    let is_new = |words: &str| {
        let words = words.trim_start_matches(['>', ' ']);
        earlier.iter().all(|own| !own.words.contains(words))
    };
    own().all(|words| words.starts_with('>')) && (follows_one || own().any(is_new))
}

/// A forward is a quote if its author has said it here, and otherwise its author's message. None for any other.
fn forward<'a>(message: &mut [Line<'a>], lines: &[&'a str], earlier: &[Earlier<'_>]) -> Option<()> {
    let mut own = own_words(message, lines);
    let (at, heading) = own.next()?;
    let heading = heading.trim_matches(['[', ']']);
    let sender = trimmed(FORWARDS.iter().find_map(|own| heading.strip_prefix(own))?);
    let was_said = |words| (earlier.iter()).any(|own| own.sender == sender && own.words == words);
    let is_repeat = own.all(|(_, words)| was_said(words));
    drop(own);
    let words = &sender[sender.len()..];
    match is_repeat {
        true => message[at..].iter_mut().for_each(Line::quote),
        false => message[at] = Line::Opening { sender, words },
    }
    Some(())
}

fn set_quotes_apart<'a>(message: &mut [Line<'a>], lines: &[&'a str], earlier: &[Earlier<'_>]) {
    let is_quoted = |words: &str| {
        let heading = words.strip_prefix('[').unwrap_or_default();
        words.starts_with('>') && !lines[0].starts_with('>')
            || REPLIES.iter().any(|own| heading.starts_with(own))
    };
    if message[0].words("").is_some_and(is_quoted) && !lines[1].is_empty() {
        message[0].quote();
    }
    let mut at = 1;
    while let Some(&line) = lines.get(at) {
        let length = match is_quoted(line) {
            true => 1,
            false => forum_quote(&lines[at..], earlier),
        };
        message[at..at + length].fill(Line::Quote);
        // The words after a closing tag are the sender's own.
        let last = lines[at + length - 1].rsplit_once(']');
        if let Some((_, own)) = last.filter(|own| length > 0 && is_tag(line) && !own.1.is_empty()) {
            message[at + length - 1] = Line::Words(own);
        }
        at += length.max(1);
    }
}

fn is_tag(line: &str) -> bool {
    line.starts_with("[quote") || line.starts_with("[QUOTE")
}

/// How many lines are a forum's quote, with its heading: up to its closing line, or as far as they repeat one post.
fn forum_quote(lines: &[&str], earlier: &[Earlier<'_>]) -> usize {
    let lines = &lines[..lines.len().min(50)];
    let headings = lines
        .iter()
        .take_while(|own| is_tag(own) || heads_quote(own))
        .count();
    if headings == 0 {
        return 0;
    }
    let closes = |line: &&str| match is_tag(lines[0]) {
        true => line.contains("[/quote]") || line.contains("[/QUOTE]"),
        false => QUOTE_ENDS.iter().any(|own| line.starts_with(own)),
    };
    if let Some(last) = lines.iter().position(closes) {
        return last + 1;
    }
    let mut quoted = (headings..lines.len())
        .filter(|&at| !lines[at].is_empty())
        .peekable();
    let repeats = |own: &Earlier<'_>, at: usize| own.words.contains(lines[at]);
    let is_named = |own: &Earlier<'_>| {
        lines[..headings]
            .iter()
            .any(|line| line.contains(own.sender))
    };
    let is_anybodys = lines[..headings].iter().all(|line| !line.contains(' '));
    let first = quoted.peek().and_then(|&at| {
        (earlier.iter()).rposition(|own| (is_anybodys || is_named(own)) && repeats(own, at))
    });
    let Some(post) = first.map(|first| &earlier[first..]) else {
        return 0;
    };
    let same = quoted
        .zip(post)
        .take_while(|&(at, own)| own.head == post[0].head && repeats(own, at));
    same.last().map_or(0, |(at, _)| at + 1)
}
