//! The frame of a chat or a thread of letters. A sender is whatever stands beside the stamps again and again.

mod senders;

use rustc_hash::{FxHashMap, FxHashSet};
use senders::{name_bare_senders, name_keyed_sender, name_lone_times};

use super::stamp::{self, Stamped, trimmed};
use super::{Page, Unit};
use crate::record::Span;
use crate::record::claim::{Claim, Frame, Voice};
use crate::record::words::{
    Label, Term, Trait, is_letter, is_wordlike, label_kind, meaning, sense,
};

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

pub(super) fn cut(page: &mut Page<'_>) {
    let text = page.text;
    // A comment may quote a message, but «#12 Лена» is a forum's post.
    let is_post = |line: &str| {
        line.strip_prefix('#')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let part = |unit: &Unit| match unit.text.of(text) {
        line if page.claims_of(unit).is_empty() || is_post(line) => part_of(line),
        _ => Part::Text,
    };
    let mut parts: Vec<Part<'_>> = page.units.iter().map(part).collect();
    let lines: Vec<&str> = page
        .units
        .iter()
        .map(|unit| trimmed(unit.text.of(text)))
        .collect();
    // Under its sender, «Голосовое сообщение (0:07)» gives a length.
    for at in 1..parts.len() {
        if matches!(parts[at - 1], Part::Opening { words: "", .. })
            && lines[at]
                .split([' ', '('])
                .any(|word| word.starts_with("0:"))
        {
            parts[at] = Part::Trimming;
        }
    }
    name_keyed_sender(&mut parts);
    name_lone_times(&mut parts, &lines);
    name_bare_senders(&mut parts, &lines);
    let mut times: FxHashMap<&str, usize> = FxHashMap::default();
    let mut sure = FxHashSet::default();
    for part in &parts {
        if let Part::Opening {
            sender, is_sure, ..
        } = part
        {
            *times.entry(sender).or_default() += 1;
            sure.extend(is_sure.then_some(*sender));
        }
    }
    // One «Лена:» heads a list, and so do two. In a chat with no stamps, they go on and on.
    let repeated: usize = times.values().filter(|&&times| times > 1).sum();
    let is_chat = repeated > 4 && sure.iter().filter(|&sender| times[sender] > 2).count() < 2;
    let (mut voice, mut marks_senders) = (None, false);
    for (at, part) in parts.into_iter().enumerate() {
        let unit = Unit {
            voice,
            ..page.units[at].clone()
        };
        page.units[at] = match part {
            Part::Opening {
                sender,
                words,
                is_sure,
            } if is_sure || is_chat && times[sender] > 1 => {
                voice = Some(Voice {
                    label: Span::within(text, sender),
                    frame: Frame::Message,
                });
                marks_senders = lines[at].starts_with('>');
                page.unit(Span::within(text, words), voice)
            }
            Part::Time(words) => page.unit(Span::within(text, words), voice),
            Part::Trimming if voice.is_some() => page.claimed(&unit, []),
            // What a reply quotes was said before.
            _ if voice.is_some() && lines[at].starts_with('>') && !marks_senders => {
                page.claimed(&unit, [Claim::talk(unit.text)])
            }
            _ => unit,
        };
    }
}

/// Whether the line is the head of a message whose words are on the next.
pub(crate) fn opens_message(line: &str) -> bool {
    matches!(
        part_of(line),
        Part::Opening {
            words: "",
            is_sure: true,
            ..
        } | Part::Time("")
    )
}

fn part_of(line: &str) -> Part<'_> {
    let line = trimmed(line);
    let end = &line[line.len()..];
    if let Some((key, value)) = line
        .split_once(':')
        .filter(|(key, _)| key.chars().all(is_letter))
    {
        let traits = sense(key).traits;
        if traits.has(Trait::Sender) && value.contains(is_letter) {
            return Part::Opening {
                sender: without_address(value),
                words: end,
                is_sure: true,
            };
        } else if traits.has(Trait::Letterhead)
            && !key.contains('ё')
            && !value.trim().is_empty()
            && !has_whole_cell(value)
        {
            return Part::Trimming;
        }
    }
    match stamp::find(line) {
        Some(stamped) => stamped_part(&stamped),
        None => match line.trim_start_matches(['>', ' ']).strip_suffix(':') {
            Some(sender) if label_kind(sender) > Label::Phrase && may_be_sender(sender) => {
                Part::Opening {
                    sender: trimmed(sender),
                    words: end,
                    is_sure: line.starts_with('>'),
                }
            }
            _ => Part::Text,
        },
    }
}

fn stamped_part<'a>(stamped: &Stamped<'a>) -> Part<'a> {
    let Stamped {
        after,
        is_marked,
        is_in_sentence,
        ..
    } = *stamped;
    // A forum numbers its posts.
    let before = stamped.before.trim_start_matches(['>', ' ', '*']);
    let before = before.strip_prefix('#').map_or(before, |rest| {
        rest.trim_start_matches(|c: char| c.is_ascii_digit())
    });
    let before = trimmed(before.trim_end_matches('*'));
    if !before.is_empty() {
        let kind = label_kind(before);
        let is_proper = before
            .split(' ')
            .all(|word| !word.starts_with(char::is_lowercase));
        let is_sure = kind == Label::Name && (is_marked || is_proper && !is_in_sentence);
        let opens = may_be_sender(before) && (after.is_empty() || is_marked && !is_in_sentence);
        return if opens {
            Part::Opening {
                sender: before,
                words: after,
                is_sure,
            }
        } else {
            Part::Text
        };
    }
    let bracketed = after
        .strip_prefix('<')
        .and_then(|rest| rest.split_once('>'));
    let labelled = bracketed.or(after.split_once(':'));
    let is_addressed = bracketed.is_some()
        || labelled.is_some_and(|(label, _)| without_address(label) != trimmed(label));
    match labelled.map(|(label, words)| (without_address(label), words)) {
        Some((sender, words)) if may_be_sender(sender) && !words.starts_with([')', '(']) => {
            match label_kind(sender) {
                Label::Phrase if !is_addressed && (!is_marked || is_phrase_of_play(sender)) => {
                    match sender.contains(' ') {
                        true => Part::Time(after),
                        false => Part::Keyed {
                            label: sender,
                            words: trimmed(words),
                            whole: after,
                        },
                    }
                }
                _ => Part::Opening {
                    sender,
                    words: trimmed(words),
                    is_sure: true,
                },
            }
        }
        _ if sense(after).traits.has(Trait::Letterhead) => Part::Trimming,
        _ => Part::Time(after),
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
            .next()
            .is_some_and(|word| sense(word).traits.has(wanted))
    };
    let word = line.split(' ').skip(1).find(has)?;
    Some(line[..Span::within(line, word).start()].trim_end())
}

/// «Мой ход», «Моя расстановка», as against a contact called «Мой брат».
fn is_phrase_of_play(label: &str) -> bool {
    label
        .split(|c| !is_letter(c))
        .any(|word| matches!(meaning(word), Some(Term::Key(_) | Term::Shoot)))
        && label
            .split(' ')
            .any(|word| word.starts_with(char::is_lowercase))
        || !label.trim().contains(' ')
}

fn has_whole_cell(words: &str) -> bool {
    let is_cell = |part: &str| {
        part.starts_with(is_letter)
            && part.chars().skip(1).all(|c| c.is_ascii_digit())
            && part.chars().count() > 1
    };
    words.split(|c: char| !is_wordlike(c)).any(is_cell)
}

/// Anything short but a call or an answer, which come again and again too.
fn may_be_sender(label: &str) -> bool {
    let answers = |word: &str| meaning(word).is_some_and(|term| term.plain_answer().is_some());
    let mut words = label
        .split(|c| !is_letter(c))
        .filter(|word| !word.is_empty());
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
