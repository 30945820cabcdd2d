//! The frame of a chat or a thread of letters. A sender is whatever stands beside the stamps again and again.

mod line;
mod part;
mod posts;
mod quotes;
mod senders;

use line::Line;
use part::{Part, part_of, tally};
use senders::{name_bare_senders, name_keyed_sender, name_lone_times};

use super::Page;
use super::stamp::trimmed;
use crate::record::claim::{Claim, Frame, What};
use crate::record::{Aside, Span, line_spans, line_start};

/// What one line says, without its stamp.
pub(crate) struct Message<'a> {
    pub(crate) sender: Option<&'a str>,
    pub(crate) words: &'a str,
    /// Where the line starts.
    pub(crate) start: usize,
}

/// Each line of a text but the furniture. One that is no chat has no senders.
pub(crate) fn messages(text: &str) -> Vec<Message<'_>> {
    let lines = Vec::from_iter(line_spans(text).map(|line| trimmed(line.of(text))));
    let is_comment = |at: usize| lines[at].starts_with('#') || lines[at].starts_with("//");
    let mut speaker = None;
    let message = |(at, line)| {
        let words = match line {
            Line::Opening { sender, words } => {
                speaker = Some(sender);
                words
            }
            Line::Words(words) => words,
            Line::Text if !is_comment(at) => lines[at],
            _ => return None,
        };
        Some(Message {
            sender: speaker,
            words,
            start: line_start(text, Span::within(text, lines[at]).start()),
        })
    };
    let sorted = sort(&lines, is_comment).into_iter().enumerate();
    sorted.filter_map(message).collect()
}

pub(super) fn cut(page: &mut Page<'_>) {
    let text = page.text;
    let lines = Vec::from_iter(page.units.iter().map(|unit| trimmed(unit.text.of(text))));
    let sorted = sort(&lines, |at| !page.claims_of(&page.units[at]).is_empty());
    let mut voice = None;
    for (at, line) in sorted.into_iter().enumerate() {
        let mut unit = page.units[at].clone();
        unit.voice = voice;
        page.units[at] = match line {
            Line::Opening { sender, words } => {
                voice = Some(Frame::Message.voice(Span::within(text, sender)));
                page.unit(Span::within(text, words), voice)
            }
            Line::Words(words) => page.unit(Span::within(text, words), voice),
            Line::Furniture => page.claimed(&unit, []),
            Line::Quote => {
                let quote = Span::within(text, lines[at]);
                page.claimed(&unit, [Claim::exact(What::Aside(Aside::Comment), quote)])
            }
            Line::Text => unit,
        };
    }
}

/// A line that `is_plain` is a statement or a comment, and heads no message.
fn sort<'a>(lines: &[&'a str], is_plain: impl Fn(usize) -> bool) -> Vec<Line<'a>> {
    // A comment may quote a message, but «#12 Лена» is a forum's post.
    let part = |(at, line): (usize, &&'a str)| match line.as_bytes() {
        [b'#', b'0'..=b'9', ..] => part_of(line),
        _ if is_plain(at) => Part::Text,
        _ => part_of(line),
    };
    let mut parts: Vec<Part<'_>> = lines.iter().enumerate().map(part).collect();
    // Under its sender, «Голосовое сообщение (0:07)» gives a length.
    for at in 1..parts.len() {
        let mut words = lines[at].split([' ', '(']);
        if matches!(parts[at - 1], Part::Opening { words: "", .. })
            && words.any(|own| own.starts_with("0:"))
        {
            parts[at] = Part::Trimming;
        }
    }
    // Unless `>` marks the senders, a message behind it is a quoted one.
    let heads = || {
        parts
            .iter()
            .zip(lines)
            .filter(|(part, _)| part.sure_sender().is_some())
    };
    if heads().filter(|(_, line)| line.starts_with('>')).count() * 2 < heads().count() {
        let quoted = parts
            .iter_mut()
            .zip(lines)
            .filter(|(_, line)| line.starts_with('>'));
        quoted.for_each(|(part, _)| *part = Part::Text);
    }
    name_keyed_sender(&mut parts);
    name_lone_times(&mut parts, lines);
    name_bare_senders(&mut parts, lines);
    let times = tally(parts.iter().filter_map(|part| Some(part.sender()?.0)));
    let sure = tally(parts.iter().filter_map(Part::sure_sender));
    // One «Лена:» heads a list, and so do two. In a chat with no stamps, they go on and on.
    let repeated: usize = times.values().filter(|&&times| times > 1).sum();
    let is_chat = repeated > 4 && sure.keys().filter(|&sender| times[sender] > 2).count() < 2;
    let mut has_sender = false;
    let line = |part| match part {
        Part::Opening {
            sender,
            words,
            is_sure,
        } if is_sure || is_chat && times[sender] > 1 => {
            has_sender = true;
            Line::Opening { sender, words }
        }
        Part::Time(words) => Line::Words(words),
        Part::Trimming if has_sender => Line::Furniture,
        _ => Line::Text,
    };
    let mut sorted = Vec::from_iter(parts.into_iter().map(line));
    if has_sender {
        posts::trim_headings(&mut sorted, lines);
        quotes::set_apart(&mut sorted, lines);
    }
    sorted
}

/// Whether the line is a stamp, a sender, a colon and words.
pub(in crate::record) fn is_stamped_message(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit() || c == '[')
        && line.contains(": ")
        && matches!(part_of(line), Part::Opening { is_sure: true, words, .. } if !words.is_empty())
}

/// Whether the line is the head of a message whose words are on the next.
pub(crate) fn opens_message(line: &str) -> bool {
    match part_of(line) {
        Part::Opening { words, is_sure, .. } => is_sure && words.is_empty(),
        part => matches!(part, Part::Time("")),
    }
}

/// The line without the stamp and the sender that it may open with.
pub(super) fn without_head(line: &str) -> &str {
    match part_of(line) {
        Part::Opening { words, .. } if !line.starts_with("~~") => words,
        _ => line,
    }
}
