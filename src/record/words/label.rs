//! Whether the words that label a line can be a name, going by their look alone.

use super::{Term, Trait, is_invisible, is_letter, is_wordlike, sense};
use crate::record::Key;

/// The most words that a name may have.
const LONGEST_NAME: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Label {
    /// «Ход Лены», «3.1. Лена», «Лена → Миша», «Ответ».
    Phrase,
    /// A name only where more shows it: «Катер», “Long”, «Б2», «мимо».
    Word,
    Name,
}

pub(crate) fn label_kind(label: &str) -> Label {
    let label = label.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
    let parts: Vec<&str> = label.split_whitespace().take(LONGEST_NAME + 1).collect();
    let is_markup = |part: &&str| {
        part.starts_with('(') && (part.chars().count() == 3 || label.starts_with('('))
            || part.starts_with(['-', '–', '—', '=', '•', '◦', '·', '*', '_'])
            || part.contains([',', ';', '|', '/', '?', '→', '>', '<', '[', ']', '`'])
    };
    // An initial's stop ends nothing, nor does that of «(сосед. подъезд)».
    let ends_sentence = |part: &&str| {
        let body = part.strip_suffix(['.', '!']).or(part
            .strip_suffix(')')
            .filter(|body| !body.contains(is_letter)));
        body.is_some_and(|body| {
            body.chars().count() > 1 && !body.contains(['.', '(']) || !body.contains(is_letter)
        })
    };
    let Some((_, before_last)) = parts.split_last() else {
        return Label::Phrase;
    };
    let opens_with_number = !before_last.is_empty()
        && parts[0].bytes().all(|byte| byte.is_ascii_digit())
        || label.starts_with('№');
    if parts.len() > LONGEST_NAME
        || label.contains('\t')
        || opens_with_number
        || parts.len() > 2 && sense(parts[0]).term == Some(Term::Me)
        || parts.iter().any(is_markup)
        || before_last.iter().any(ends_sentence)
        || label.chars().all(|c| c.is_ascii_digit() || c == '.')
    {
        return Label::Phrase;
    }
    let words = || {
        label
            .split(|c: char| !is_letter(c) && !c.is_ascii_digit())
            // The letter of «5в» is no word.
            .filter(|word| !word.starts_with(|c: char| c.is_ascii_digit()))
            .map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit()))
            .filter(|word| !word.is_empty())
    };
    let is_alone = words().nth(1).is_none();
    let of_words = words().map(|word| word_kind(word, is_alone)).min();
    let of_cells = parts
        .iter()
        .any(|part| is_tight_cell(part))
        .then_some(Label::Word);
    of_words
        .into_iter()
        .chain(of_cells)
        .min()
        .unwrap_or(Label::Name)
}

fn word_kind(word: &str, is_alone: bool) -> Label {
    use Term::*;
    let sense = sense(word);
    let is_initial = word.chars().nth(1).is_none() && word.starts_with(char::is_uppercase);
    let is_proper = !is_alone && word.starts_with(char::is_uppercase);
    match sense.term {
        _ if sense.traits.has(Trait::Possessor) && !is_alone => Label::Word,
        _ if is_initial || sense.traits.has(Trait::Namesake) => Label::Name,
        _ if sense.traits.has(Trait::Letterhead) && !word.contains('ё') => Label::Word,
        Some(Me | They | You) if is_alone => Label::Name,
        Some(
            Shoot | Answering | Placed | My | Me | They | Then | Result | Named | Versus | Played,
        )
        | Some(Key(self::Key::Fleet | self::Key::Ships | self::Key::Shots | self::Key::First)) => {
            Label::Phrase
        }
        Some(Key(self::Key::Board) | Preposition | To | Calendar | OrdinalFirst)
            if !is_alone && !is_proper =>
        {
            Label::Phrase
        }
        Some(
            Answer(_) | Struck | Title | Game | ShipKind | Key(_) | Calendar | Preposition | Filler,
        ) if !is_proper => Label::Word,
        Some(Key(self::Key::Board | self::Key::Round) | ShipKind | Game | OrdinalFirst) => {
            Label::Word
        }
        _ => Label::Name,
    }
}

/// P1 and P2 are players far more often than cells.
fn is_tight_cell(part: &str) -> bool {
    if matches!(part.as_bytes(), [b'P' | b'p', b'1' | b'2']) {
        return false;
    }
    let mut chars = part.trim_matches(|c: char| !is_wordlike(c)).chars();
    chars.next().is_some_and(is_letter) && chars.as_str().parse().is_ok_and(|row: u8| row <= 26)
}
