//! What one line may be in a chat, going by that line alone.

use rustc_hash::FxHashMap;

use super::line::has_whole_cell;
use super::quotes::without_addressee;
use crate::record::Span;
use crate::record::frame::stamp::{self, Stamped, trimmed};
use crate::record::words::{Label, Term, Trait, answer_of, is_letter, label_kind, meaning, sense};

/// What a line may be in a chat.
#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Text,
    /// A sender and the message's first words. Unless `is_sure`, the sender must come again to count.
    Opening {
        sender: &'a str,
        words: &'a str,
        is_sure: bool,
    },
    /// After a time, a label that is unlike a name, as «Флот:» is. It may yet be a sender's name.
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
    pub(super) fn opening(sender: &'a str, words: &'a str, is_sure: bool) -> Self {
        Self::Opening {
            sender,
            words,
            is_sure,
        }
    }

    /// A sender whose words are on the next line.
    pub(super) fn head(sender: &'a str, line: &'a str, is_sure: bool) -> Self {
        Self::opening(sender, &line[line.len()..], is_sure)
    }

    /// With it, whether it is sure.
    pub(super) fn sender(&self) -> Option<(&'a str, bool)> {
        match *self {
            Self::Opening {
                sender, is_sure, ..
            } => Some((sender, is_sure)),
            _ => None,
        }
    }

    pub(super) fn sure_sender(&self) -> Option<&'a str> {
        Some(self.sender().filter(|&(_, is_sure)| is_sure)?.0)
    }
}

/// How many times each comes.
pub(super) fn tally<'a>(labels: impl Iterator<Item = &'a str>) -> FxHashMap<&'a str, usize> {
    let mut times = FxHashMap::default();
    labels.for_each(|label| *times.entry(label).or_default() += 1);
    times
}

pub(super) fn part_of(line: &str) -> Part<'_> {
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
    // A source quotes a name that could be taken for anything else.
    if let Some((name, words)) = whole.strip_prefix('«').and_then(|own| own.split_once("»:")) {
        return Part::opening(name, trimmed(words), true);
    }
    // A game's chat may have a tag before each name: `[CHAT] <Ann>`.
    let tagged = || Some(whole.strip_prefix('[')?.split_once("] <")?.1);
    let bracketed = (whole.strip_prefix('<').or_else(tagged)).and_then(|own| own.split_once('>'));
    let labelled = || match stamp.is_in_row {
        true => whole.split_once(','),
        false => colons(whole)
            .next()
            .map(|at| (&whole[..at], &whole[at + 1..])),
    };
    let (typed, words) = bracketed.or_else(labelled).unwrap_or_default();
    let typed = without_addressee(typed);
    let label = without_address(typed);
    let keyed = Part::Keyed {
        label,
        words: trimmed(words),
        whole,
    };
    if !may_be_sender(label) {
        let is_trimming = sense(whole).traits.has(Trait::Letterhead);
        return match is_trimming {
            true => Part::Trimming,
            false if stamp.is_marked && !label.is_empty() && words.starts_with(' ') => keyed,
            false => Part::Time(whole),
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
        true => keyed,
        false => Part::opening(label, words, true),
    }
}

/// Where they are, but for those of smileys: in «Лена :): а1» the first ends nothing.
fn colons(words: &str) -> impl Iterator<Item = usize> {
    let is_smiley = |at: usize| {
        let (before, after) = (&words[..at], &words[at + 1..]);
        let is_apart = before.ends_with(' ') && after.starts_with(['D', 'P', '3', '|', '^', '*']);
        is_apart || after.trim_start_matches('-').starts_with([')', '('])
    };
    memchr::memchr_iter(b':', words.as_bytes()).filter(move |&at| !is_smiley(at))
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
pub(super) fn before_word(line: &str, wanted: Trait) -> Option<&str> {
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

/// Anything short but a call or an answer, which come again and again too.
pub(super) fn may_be_sender(label: &str) -> bool {
    let answers = |word: &str| answer_of(word).is_some();
    let mut words = label.split(|c| !is_letter(c)).filter(|own| !own.is_empty());
    let is_answer = words.clone().next().is_some() && words.clone().all(answers);
    let is_call = has_whole_cell(label)
        && (words.any(answers)
            || label.trim().chars().count() < 4 && !label.starts_with(['P', 'p']));
    !label.is_empty()
        && label.split_whitespace().count() <= 6
        && colons(label).next().is_none()
        && !is_answer
        && !is_call
}

pub(super) fn says_nothing(line: &str) -> bool {
    let mut terms = line.split(|c| !is_letter(c)).filter_map(meaning);
    let plays = |term: Term| {
        term.possible_answer().is_some() || matches!(term, Term::Key(_) | Term::Shoot | Term::My)
    };
    !has_whole_cell(line)
        && !terms.any(plays)
        && !line.starts_with(|c: char| c.is_ascii_digit())
        && line.split(' ').any(|word| word.chars().count() > 2)
}
