//! The senders that no one line shows, and only repetition does.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::line::has_whole_cell;
use super::part::{Part, before_word, may_be_sender, says_nothing, tally};
use crate::record::frame::stamp::trimmed;
use crate::record::words::{Label, Trait, answer_of, is_letter, label_kind};

/// The two labels that come most often, each with the lines that it is on.
fn two_commonest<'a>(
    labels: impl Iterator<Item = (&'a str, usize)>,
    may_send: impl Fn(&str, usize) -> bool,
) -> Vec<(&'a str, Vec<usize>)> {
    let mut places = FxHashMap::<_, Vec<usize>>::default();
    labels.for_each(|(label, at)| places.entry(label).or_default().push(at));
    let mut places = Vec::from_iter(
        places
            .into_iter()
            .filter(|(label, own)| may_send(label, own.len())),
    );
    places.sort_unstable_by_key(|(_, own)| (Reverse(own.len()), own[0]));
    places.truncate(2);
    places
}

/// Where a chat has one sender, a key that comes again and again beside the stamps is the other.
pub(super) fn name_keyed_sender(parts: &mut [Part<'_>]) {
    let keys = tally(parts.iter().filter_map(|part| match *part {
        Part::Keyed { label, .. } => Some(label),
        _ => None,
    }));
    let senders = tally(parts.iter().filter_map(Part::sure_sender));
    let lacks_sender = senders.values().filter(|&&times| times > 2).count() == 1;
    for part in parts {
        if let Part::Keyed {
            label,
            words,
            whole,
        } = *part
        {
            *part = match lacks_sender && keys[label] > 2 {
                true => Part::opening(label, words, true),
                false => Part::Time(whole),
            };
        }
    }
}

/// Some apps put the time on a line of its own, under or over the sender.
pub(super) fn name_lone_times<'a>(parts: &mut [Part<'a>], lines: &[&'a str]) {
    let senders = |side: isize| {
        let times = (0..parts.len()).filter(|&at| matches!(parts[at], Part::Time("")));
        let beside = times.filter_map(|at| at.checked_add_signed(side));
        let texts = beside.filter(|&at| matches!(parts.get(at), Some(Part::Text)));
        let mut two = two_commonest(texts.map(|at| (lines[at], at)), |own, _| may_be_sender(own));
        two.retain(|(line, own)| own.len() > 1 || is_only_a_name(line));
        (Vec::from_iter(two.into_iter().flat_map(|own| own.1)), side)
    };
    let is_initial = |&&at: &&usize| lines[at].chars().count() <= 2;
    let weight = |(own, _): &(Vec<usize>, _)| own.len() - own.iter().filter(is_initial).count() / 2;
    let (mut places, side) = std::cmp::max_by_key(senders(1), senders(-1), weight);
    // Where each time closes its message, none comes before the first sender.
    let above = places
        .iter()
        .min()
        .filter(|_| side > 0)
        .map_or(0..0, |&first| 0..first);
    let is_sender = |&at: &usize| places.iter().any(|&own| lines[own] == lines[at]);
    let opening = above.rev().take(20).find(is_sender);
    places.extend(opening);
    for at in places {
        parts[at] = Part::head(lines[at], lines[at], true);
        let initials = String::from_iter(lines[at].split(' ').filter_map(|own| own.chars().next()));
        let avatar = at.wrapping_add_signed(-2 * side);
        if (lines.get(avatar)).is_some_and(|own| !own.is_empty() && initials.starts_with(own)) {
            parts[avatar] = Part::Trimming;
        }
    }
}

/// A line that stands once may as well be a message's words.
fn is_only_a_name(line: &str) -> bool {
    line.starts_with(char::is_uppercase)
        && label_kind(line) == Label::Name
        && !(line.ends_with('!') || has_whole_cell(line))
}

/// Some apps put only the sender on the line over a message. Two such lines come again and again.
pub(super) fn name_bare_senders<'a>(parts: &mut [Part<'a>], lines: &[&'a str]) {
    if parts.iter().filter_map(Part::sure_sender).count() > 2 {
        return;
    }
    let label = |at: usize| {
        let line = match parts[at] {
            Part::Opening { is_sure: true, .. } | Part::Trimming => return None,
            Part::Time(words) => trimmed(words),
            _ => lines[at],
        };
        let may_head =
            line.len() < 80 && line.contains(is_letter) && lines.get(at + 1) != Some(&"");
        // «Злата ответила Тимофею»
        may_head.then(|| (before_word(line, Trait::Replied).unwrap_or(line), at))
    };
    let may_send = |line: &str, times| times > 1 && may_be_sender(line) && says_nothing(line);
    let senders = two_commonest((0..parts.len()).filter_map(label), may_send);
    let places = || {
        senders
            .iter()
            .flat_map(|(name, own)| own.iter().map(|&at| (*name, at)))
    };
    let is_reply = |(_, at)| {
        lines
            .get(at + 1)
            .is_some_and(|own: &&str| opens_with_answer(own))
    };
    if senders.len() == 2 && places().count() > 4 && places().any(is_reply) {
        places().for_each(|(sender, at)| parts[at] = Part::head(sender, lines[at], true));
    }
}

/// No line does under a name that heads a list of shots, even after a name and a comma.
fn opens_with_answer(line: &str) -> bool {
    let is_no_call = |clause: &&str| !clause.split(' ').take(1).any(has_whole_cell);
    let clauses = line.split(", ").take(2).take_while(is_no_call);
    let mut firsts = clauses.filter_map(|clause| clause.split(|c| !is_letter(c)).next());
    firsts.any(|word| answer_of(word).is_some())
}
