//! The senders that no one line shows, and only repetition does.

use super::{Part, before_word, has_whole_cell, may_be_sender};
use crate::record::frame::stamp::trimmed;
use crate::record::words::{Term, Trait, is_letter, meaning};
use rustc_hash::FxHashMap;

/// Where a chat has one sender, a key that comes again and again beside the stamps is the other.
pub(super) fn name_keyed_sender(parts: &mut [Part<'_>]) {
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
pub(super) fn name_lone_times<'a>(parts: &mut [Part<'a>], lines: &[&'a str]) {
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
pub(super) fn name_bare_senders<'a>(parts: &mut [Part<'a>], lines: &[&'a str]) {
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
            let sender = before_word(line, Trait::Replied).unwrap_or(line);
            places.entry(sender).or_default().push(at);
        }
    }
    let says_nothing = |line: &str| {
        let mut terms = line.split(|c| !is_letter(c)).filter_map(meaning);
        let plays = |term: Term| {
            term.possible_answer().is_some()
                || matches!(term, Term::Key(_) | Term::Shoot | Term::My)
        };
        !has_whole_cell(line)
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
        let openings = clauses
            .take_while(|clause| !has_whole_cell(clause.split(' ').next().unwrap_or_default()));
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
