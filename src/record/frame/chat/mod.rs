//! The frame of a chat or a thread of letters. A sender is whatever stands beside the stamps again and again.

mod senders;

use rustc_hash::FxHashMap;
use senders::{name_bare_senders, name_keyed_sender, name_lone_times};

use super::Page;
use super::stamp::{self, Stamped, trimmed};
use crate::record::claim::{Claim, Frame};
use crate::record::words::{
    Label, Term, Trait, answer_of, is_letter, is_wordlike, label_kind, meaning, sense,
};
use crate::record::{Span, line_spans, line_start};

/// What a line may be in a chat.
#[derive(Clone, Copy)]
enum Part<'a> {
    Text,
    /// A sender and the message's first words. Unless `is_sure`, the sender must come again to count.
    Opening {
        sender: &'a str,
        words: &'a str,
        is_sure: bool,
    },
    /// After a time, a word that opens lines of play, as «Флот:» does. It may yet be a sender's name.
    Keyed {
        label: &'a str,
        words: &'a str,
        whole: &'a str,
    },
    /// A time, and any words after it.
    Time(&'a str),
    /// A letter's subject, or an avatar's initials.
    Trimming,
}

impl<'a> Part<'a> {
    fn opening(sender: &'a str, words: &'a str, is_sure: bool) -> Self {
        Self::Opening {
            sender,
            words,
            is_sure,
        }
    }

    /// A sender whose words are on the next line.
    fn head(sender: &'a str, line: &'a str, is_sure: bool) -> Self {
        Self::opening(sender, &line[line.len()..], is_sure)
    }

    /// With it, whether it is sure.
    fn sender(&self) -> Option<(&'a str, bool)> {
        match *self {
            Self::Opening {
                sender, is_sure, ..
            } => Some((sender, is_sure)),
            _ => None,
        }
    }

    fn sure_sender(&self) -> Option<&'a str> {
        Some(self.sender().filter(|&(_, is_sure)| is_sure)?.0)
    }
}

/// How many times each comes.
fn tally<'a>(labels: impl Iterator<Item = &'a str>) -> FxHashMap<&'a str, usize> {
    let mut times = FxHashMap::default();
    labels.for_each(|label| *times.entry(label).or_default() += 1);
    times
}

/// What a line of a chat turns out to be.
#[derive(Clone, Copy)]
enum Line<'a> {
    /// More of the message above, if there is one.
    Text,
    Opening {
        sender: &'a str,
        words: &'a str,
    },
    /// The words after a time.
    Timed(&'a str),
    /// The app's own words, or a quote of what was said before.
    Furniture,
    /// It is marked as a quote, but of nothing in the chat.
    Hearsay,
}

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
            Line::Timed(words) => words,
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
            Line::Timed(words) => page.unit(Span::within(text, words), voice),
            Line::Furniture => page.claimed(&unit, []),
            Line::Hearsay => page.claimed(&unit, [Claim::talk(unit.text)]),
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
        Part::Time(words) => Line::Timed(words),
        Part::Trimming if has_sender => Line::Furniture,
        _ => Line::Text,
    };
    let mut sorted = Vec::from_iter(parts.into_iter().map(line));
    let mut marks_senders = None;
    for (line, text) in sorted.iter_mut().zip(lines) {
        match line {
            Line::Opening { .. } => marks_senders = Some(text.starts_with('>')),
            Line::Text if marks_senders == Some(false) && text.starts_with('>') => {
                *line = Line::Hearsay
            }
            _ => {}
        }
    }
    sorted
}

/// Whether the line is the head of a message whose words are on the next.
pub(crate) fn opens_message(line: &str) -> bool {
    match part_of(line) {
        Part::Opening { words, is_sure, .. } => is_sure && words.is_empty(),
        part => matches!(part, Part::Time("")),
    }
}

fn part_of(line: &str) -> Part<'_> {
    let line = trimmed(line);
    if let Some((key, value)) = line.split_once(':')
        && key.chars().all(is_letter)
    {
        let traits = sense(key).traits;
        let is_letterhead = traits.has(Trait::Letterhead) && !key.contains('ё');
        if traits.has(Trait::Sender) && value.contains(is_letter) {
            return Part::head(without_address(value), line, true);
        } else if is_letterhead && !value.trim().is_empty() && !has_whole_cell(value) {
            return Part::Trimming;
        }
    }
    if let Some(stamped) = stamp::find(line) {
        return sender_before(&stamped).unwrap_or_else(|| sender_after(&stamped));
    }
    match line.trim_start_matches(['>', ' ']).strip_suffix(':') {
        Some(sender) if label_kind(sender) > Label::Phrase && may_be_sender(sender) => {
            Part::head(trimmed(sender), line, line.starts_with('>'))
        }
        _ => Part::Text,
    }
}

/// None if the stamp opens its line.
fn sender_before<'a>(stamp: &Stamped<'a>) -> Option<Part<'a>> {
    let before = stamp.before.trim_start_matches(['>', ' ', '*']);
    // A forum numbers its posts.
    let unnumbered = |rest: &'a str| rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let before = before.strip_prefix('#').map_or(before, unnumbered);
    let sender = Some(trimmed(before.trim_end_matches('*'))).filter(|own| !own.is_empty())?;
    let is_proper = !sender
        .split(' ')
        .any(|own| own.starts_with(char::is_lowercase));
    let is_sure = label_kind(sender) == Label::Name
        && (stamp.is_marked || is_proper && !stamp.is_in_sentence);
    let opens = may_be_sender(sender)
        && (stamp.after.is_empty() || stamp.is_marked && !stamp.is_in_sentence);
    Some(match opens {
        true => Part::opening(sender, stamp.after, is_sure),
        false => Part::Text,
    })
}

fn sender_after<'a>(stamp: &Stamped<'a>) -> Part<'a> {
    let whole = stamp.after;
    let bracketed = whole.strip_prefix('<').and_then(|own| own.split_once('>'));
    let (typed, words) = bracketed
        .or(whole.split_once(if stamp.is_in_row { ',' } else { ':' }))
        .unwrap_or_default();
    let label = without_address(typed);
    if !may_be_sender(label) || words.starts_with([')', '(']) {
        let is_trimming = sense(whole).traits.has(Trait::Letterhead);
        return if is_trimming {
            Part::Trimming
        } else {
            Part::Time(whole)
        };
    }
    let (words, is_addressed) = (
        trimmed(words),
        bracketed.is_some() || label != trimmed(typed),
    );
    let is_phrase = !is_addressed
        && label_kind(label) == Label::Phrase
        && (!stamp.is_marked || is_phrase_of_play(label));
    match is_phrase {
        true if label.contains(' ') => Part::Time(whole),
        true => Part::Keyed {
            label,
            words,
            whole,
        },
        false => Part::opening(label, words, true),
    }
}

/// «Нина <nina@example.org>», «От Нина кому Все»
fn without_address(sender: &str) -> &str {
    let addressed = trimmed(sender).split_once(' ').and_then(|(from, rest)| {
        before_word(rest, Trait::Recipient).filter(|_| sense(from).traits.has(Trait::Sender))
    });
    let named = sender.split_once(" <").map(|(name, _)| name);
    trimmed(addressed.or(named).unwrap_or(sender))
}

/// The words before a later one that has this trait.
fn before_word(line: &str, wanted: Trait) -> Option<&str> {
    let has = |word: &&str| {
        word.split('(')
            .take(1)
            .any(|own| sense(own).traits.has(wanted))
    };
    let word = line.split(' ').skip(1).find(has)?;
    Some(line[..Span::within(line, word).start()].trim_end())
}

/// «Мой ход», «Моя расстановка», as against a contact called «Мой брат».
fn is_phrase_of_play(label: &str) -> bool {
    let mut terms = label.split(|c| !is_letter(c)).filter_map(meaning);
    let is_lowercase = |word: &str| word.starts_with(char::is_lowercase);
    terms.any(|term| matches!(term, Term::Key(_) | Term::Shoot))
        && label.split(' ').any(is_lowercase)
        || !label.trim().contains(' ')
}

fn has_whole_cell(words: &str) -> bool {
    let is_row = |row: &str| !row.is_empty() && row.bytes().all(|own| own.is_ascii_digit());
    let is_cell = |part: &str| part.strip_prefix(is_letter).is_some_and(is_row);
    words.split(|c: char| !is_wordlike(c)).any(is_cell)
}

/// Anything short but a call or an answer, which come again and again too.
fn may_be_sender(label: &str) -> bool {
    let answers = |word: &str| answer_of(word).is_some();
    let mut words = label.split(|c| !is_letter(c)).filter(|own| !own.is_empty());
    let is_answer = words.clone().next().is_some() && words.clone().all(answers);
    let is_call = has_whole_cell(label)
        && (words.any(answers)
            || label.trim().chars().count() < 4 && !label.starts_with(['P', 'p']));
    !label.is_empty()
        && label.split_whitespace().count() <= 6
        && !label.contains(':')
        && !is_answer
        && !is_call
}
