//! The frame of a chat or a thread of letters. A sender is whatever stands beside the stamps again and again.

use rustc_hash::{FxHashMap, FxHashSet};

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
            && !has_cell(value)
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
                        false => Part::Keyed { label: sender, words: trimmed(words), whole: after },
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
        let (name, _) = rest.split_once(" кому ").or(rest.split_once(" to "))?;
        Some(name).filter(|_| sense(from).traits.has(Trait::Sender))
    });
    let named = sender.split_once(" <").map(|(name, _)| name);
    trimmed(addressed.or(named).unwrap_or(sender))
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

fn has_cell(words: &str) -> bool {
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
    let is_call = has_cell(label)
        && (words.any(answers)
            || label.trim().chars().count() < 4 && !label.starts_with(['P', 'p']));
    !label.is_empty()
        && label.split_whitespace().count() <= 6
        && !label.contains(':')
        && !is_answer
        && !is_call
}

/// Where a chat has one sender, a key that comes again and again beside the stamps is the other.
fn name_keyed_sender(parts: &mut [Part<'_>]) {
    let (mut senders, mut keys) = (
        FxHashMap::<&str, usize>::default(),
        FxHashMap::<&str, usize>::default(),
    );
    for part in &*parts {
        match *part {
            Part::Opening {
                sender,
                is_sure: true,
                ..
            } => *senders.entry(sender).or_default() += 1,
            Part::Keyed { label, .. } => *keys.entry(label).or_default() += 1,
            _ => {}
        }
    }
    let lacks_sender = senders.values().filter(|&&times| times > 2).count() == 1;
    for part in parts {
        if let Part::Keyed {
            label: sender,
            words,
            whole,
        } = *part
        {
            *part = match lacks_sender && keys[sender] > 2 {
                true => Part::Opening {
                    sender,
                    words,
                    is_sure: true,
                },
                false => Part::Time(whole),
            };
        }
    }
}

/// Some apps put the time on a line of its own, under or over the sender.
fn name_lone_times<'a>(parts: &mut [Part<'a>], lines: &[&'a str]) {
    let lone_times: Vec<usize> = (0..parts.len())
        .filter(|&at| matches!(parts[at], Part::Time("")))
        .collect();
    let senders = |side: isize| {
        let beside = lone_times
            .iter()
            .filter_map(|at| at.checked_add_signed(side));
        let is_sender =
            |&at: &usize| matches!(parts.get(at), Some(Part::Text)) && may_be_sender(lines[at]);
        let mut places: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
        beside
            .filter(is_sender)
            .for_each(|at| places.entry(lines[at]).or_default().push(at));
        let mut places: Vec<Vec<usize>> = places.into_values().collect();
        places.sort_unstable_by_key(|own| (std::cmp::Reverse(own.len()), own[0]));
        let is_named =
            |own: &Vec<usize>| own.len() > 1 || lines[own[0]].starts_with(char::is_uppercase);
        let places: Vec<usize> = places
            .into_iter()
            .take(2)
            .filter(is_named)
            .flatten()
            .collect();
        let is_initial = |&&at: &&usize| lines[at].chars().count() <= 2;
        (
            (places.len() - places.iter().filter(is_initial).count() / 2),
            places,
            side,
        )
    };
    let (_, places, side) = std::cmp::max_by_key(senders(1), senders(-1), |(count, ..)| *count);
    for at in places {
        let sender = lines[at];
        parts[at] = Part::Opening {
            sender,
            words: &sender[sender.len()..],
            is_sure: true,
        };
        let initials: String = sender
            .split(' ')
            .filter_map(|word| word.chars().next())
            .collect();
        let avatar = at.checked_add_signed(-2 * side).filter(|&at| {
            lines
                .get(at)
                .is_some_and(|line| !line.is_empty() && initials.starts_with(line))
        });
        if let Some(avatar) = avatar {
            parts[avatar] = Part::Trimming;
        }
    }
}

/// Some apps put only the sender on the line over a message. Two such lines come again and again.
fn name_bare_senders<'a>(parts: &mut [Part<'a>], lines: &[&'a str]) {
    let is_named = |part: &&Part<'_>| matches!(part, Part::Opening { is_sure: true, .. });
    if parts.iter().filter(is_named).count() > 2 {
        return;
    }
    let mut places: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (at, part) in parts.iter().enumerate() {
        let line = match part {
            Part::Opening { is_sure: true, .. } | Part::Trimming => continue,
            Part::Time(words) => trimmed(words),
            _ => lines[at],
        };
        if line.len() < 80 && line.contains(is_letter) && lines.get(at + 1) != Some(&"") {
            // «Злата ответила Тимофею»
            let sender = line.split(" ответил").next().unwrap_or(line);
            places.entry(sender).or_default().push(at);
        }
    }
    let says_nothing = |line: &str| {
        let mut terms = line.split(|c| !is_letter(c)).filter_map(meaning);
        let plays = |term: Term| {
            term.possible_answer().is_some()
                || matches!(term, Term::Key(_) | Term::Shoot | Term::My)
        };
        !has_cell(line)
            && !terms.any(plays)
            && !line.starts_with(|c: char| c.is_ascii_digit())
            && line.split(' ').any(|word| word.chars().count() > 2)
    };
    let is_sender = |(line, own): &(&str, Vec<usize>)| {
        own.len() > 1 && may_be_sender(line) && says_nothing(line)
    };
    // Under a name that heads a list of shots, no line opens with an answer, even after a name and a comma.
    let is_reply = |&at: &usize| {
        let clauses = lines
            .get(at + 1)
            .into_iter()
            .flat_map(|line| line.splitn(3, ", "));
        let openings =
            clauses.take_while(|clause| !has_cell(clause.split(' ').next().unwrap_or_default()));
        let words = openings
            .take(2)
            .filter_map(|clause| clause.split(|c| !is_letter(c)).next());
        words
            .filter_map(meaning)
            .any(|term| term.plain_answer().is_some())
    };
    let mut senders: Vec<_> = places.into_iter().filter(is_sender).collect();
    senders.sort_unstable_by_key(|(_, own)| (std::cmp::Reverse(own.len()), own[0]));
    if !matches!(&senders[..], [(_, one), (_, other), ..] if one.len() + other.len() > 4 && one.iter().chain(other).any(is_reply))
    {
        return;
    }
    for (sender, own) in senders.into_iter().take(2) {
        for at in own {
            let words = &lines[at][lines[at].len()..];
            parts[at] = Part::Opening {
                sender,
                words,
                is_sure: true,
            };
        }
    }
}
