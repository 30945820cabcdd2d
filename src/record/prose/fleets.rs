//! The patterns of ships: which words list them, and whose they are.

use super::word::{
    Kind, Mark, Word, count_cells, has_term, has_trait, has_unknown, is_hedged, since, span_of,
    until,
};
use super::{Passage, ship_list};
use crate::record::Key;
use crate::record::claim::{Claim, Cue, Frame, Ships, What, Who};
use crate::record::words::{Term, Trait};

/// Cuts a line into runs of words, each with whether it lists ships.
pub(super) fn part<'a>(passage: Passage<'a>) -> Vec<(&'a [Word], bool)> {
    let words = passage.words;
    let (mut parts, mut start): (Vec<(std::ops::Range<usize>, bool)>, _) = (Vec::new(), 0);
    let sentences: Vec<&[Word]> = words.split_inclusive(Word::ends_sentence).collect();
    for (at, sentence) in sentences.iter().enumerate() {
        let (head, tail) = ships_round_play(passage, sentence, sentences.get(at + 1).copied());
        let ends = [(head, true), (tail, false), (sentence.len(), true)];
        let mut from = 0;
        for (end, are_ships) in ends {
            match parts.last_mut() {
                _ if end == from => {}
                Some((play, false)) if !are_ships => play.end = start + end,
                _ => parts.push((start + from..start + end, are_ships)),
            }
            from = end;
        }
        start += sentence.len();
    }
    parts
        .into_iter()
        .map(|(range, are_ships)| (&words[range], are_ships))
        .collect()
}

/// Where the ships that open a sentence end, and where those that close it begin.
fn ships_round_play(passage: Passage<'_>, words: &[Word], next: Option<&[Word]>) -> (usize, usize) {
    // «Carrier: A1 H» gives a direction, and «у Миши» an owner.
    let is_answer = |&at: &usize| {
        let follows_cell = || {
            words[..at]
                .iter()
                .rev()
                .take(3)
                .find(|word| !word.is_silent())
                .is_some_and(Word::is_cell)
        };
        let is_short = matches!(words[at].term(), Some(Term::Short(_)))
            && !has_term(since(&words[..at], |_| false), Term::speaks_of_ships);
        words[at].plain_answer().is_some() || is_short && follows_cell()
    };
    let mut answers = (0..words.len()).filter(is_answer);
    let Some(first) = answers.next() else {
        let is_answered = next
            .and_then(|next| next.iter().find(|word| !word.is_silent()))
            .is_some_and(|word| word.plain_answer().is_some());
        let end = if lists_ships(passage, words) && !(is_answered && count_cells(words) == 1) {
            words.len()
        } else {
            0
        };
        return (end, words.len());
    };
    let mut cells = (0..first).rev().filter(|&at| words[at].is_cell());
    let head = cells.nth(1).map_or(0, |last_deck| last_deck + 1);
    let lists = count_cells(&words[..head]) > 2
        && cue(&words[..head]) <= Cue::Word
        && !has_term(&words[..head], |term| term == Term::Shoot);
    let after = answers.next_back().unwrap_or(first) + 1;
    let reveals = |word: &Word| {
        matches!(
            word.term(),
            Some(Term::My | Term::Placed | Term::Key(Key::Fleet | Key::Ships))
        ) || word.has(Trait::Possessor)
    };
    let tail = words[after..].iter().position(reveals).map(|at| after + at);
    let tail =
        tail.filter(|&at| count_cells(&words[at..]) > 1 && lists_ships(passage, &words[at..]));
    let tail = tail.map(|at| at - since(&words[after..at], |word| word.who().is_none()).len());
    (if lists { head } else { 0 }, tail.unwrap_or(words.len()))
}

fn cue(words: &[Word]) -> Cue {
    let is_range =
        |three: &[Word]| three[0].is_cell() && three[1].is_mark(Mark::Dash) && three[2].is_cell();
    let owns = |pair: &[Word]| {
        pair[0].has(Trait::Possessor) && pair[1].who().is_some() && !pair[1].is(Term::You)
    };
    match () {
        () if has_term(words, |term| {
            matches!(term, Term::Key(Key::Fleet | Key::Ships))
        }) =>
        {
            Cue::Key
        }
        () if has_term(words, |term| term.speaks_of_ships() || term == Term::My)
            || words.windows(2).any(owns) =>
        {
            Cue::Word
        }
        () if has_unknown(words) && !words.windows(3).any(is_range) => Cue::Wordy,
        () => Cue::Bare,
    }
}

/// Whether cells with no answer are ships rather than calls or talk.
fn lists_ships(passage: Passage<'_>, words: &[Word]) -> bool {
    let cells: Vec<&Word> = words.iter().filter(|word| word.is_cell()).collect();
    let Some(first) = cells.first() else {
        return false;
    };
    let says = |wanted: fn(Term) -> bool| has_term(words, wanted);
    let kinds = words
        .iter()
        .filter_map(Word::term)
        .filter(|term| term.speaks_of_ships())
        .count();
    let is_shooting = says(|term| matches!(term, Term::Shoot | Term::Key(Key::Shots)))
        && (kinds == 0 || cells.len() < 3);
    let is_sure = cells
        .iter()
        .any(|word| !matches!(word.kind, Kind::Cell(cell) if cell.loose));
    let names_board = says(|term| matches!(term, Term::Key(Key::Board | Key::Columns)))
        || words.iter().any(|word| matches!(word.kind, Kind::Size(..)));
    let is_of_board = names_board && kinds == 0 && cells.len() < 3;
    let is_asked = words
        .last()
        .is_some_and(|word| word.is_mark(Mark::Question))
        && cells.len() < 3;
    let is_signed = passage.habit.has_signs
        && kinds == 0
        && words
            .last()
            .is_some_and(|word| matches!(word.mark(), Some(Mark::Plus | Mark::Dash)));
    if is_shooting
        || is_of_board
        || is_asked
        || is_signed
        || !is_sure && cells.len() < 3 && has_unknown(words)
    {
        return false;
    }
    let hesitates = says(|term| matches!(term, Term::Or | Term::Correction | Term::Faint(_)))
        && cue(words) > Cue::Word;
    let is_in_log = passage.number.is_some()
        && passage
            .voice
            .is_some_and(|voice| voice.frame == Frame::Line)
        && cue(words) > Cue::Word
        && !passage.habit.is_dialogue
        && cells.len() < 3;
    // «аб2; д3» is a list with a ship that cannot be read.
    let is_mistyped = |pair: &[Word]| {
        pair[0].is_unknown()
            && pair[0]
                .span
                .of(passage.text)
                .ends_with(|c: char| c.is_ascii_digit())
            && matches!(pair[1].mark(), Some(Mark::Comma | Mark::Semicolon))
    };
    let has_way = has_way(words)
        && words
            .iter()
            .any(|word| matches!(word.kind, Kind::Number(_)));
    let is_run = |pair: &[Word]| {
        pair[0].is_mark(Mark::Dash)
            && pair[0].glued
            && pair[1].glued
            && matches!(pair[1].kind, Kind::Number(_))
    };
    match cells.iter().any(|cell| cell.kind != first.kind) {
        true => !hesitates && !is_in_log,
        false => {
            kinds > 0
                || has_way
                || words
                    .windows(2)
                    .any(|pair| is_mistyped(pair) || is_run(pair))
                || cells.len() > 1 && !passage.habit.is_dialogue && !has_unknown(words)
        }
    }
}

fn has_way(words: &[Word]) -> bool {
    has_trait(words, Trait::Right) || has_trait(words, Trait::Down)
}

/// The ships in a sentence, which may give both players'.
pub(super) fn ships(passage: Passage<'_>) -> Vec<Claim> {
    let (words, mut claims) = without_asides(passage.words);
    let whole = cue(&words);
    let (mut start, mut owner, mut has_cells) = (0, None, false);
    let last_cell = words.iter().rposition(Word::is_cell).unwrap_or_default();
    for at in 0..words.len() {
        has_cells |= words[at].is_cell();
        let Some(named) = owner_at(passage, &words, at) else {
            continue;
        };
        let is_possessor = words[..at]
            .last()
            .is_some_and(|word| word.has(Trait::Possessor))
            || words[at].is(Term::My)
            || words[at].has(Trait::Own);
        // “Ann had her ship at A1 and her single at E4”
        let is_same = match (owner, named) {
            (Some(Who::Named(one)), Who::Named(other)) => one.value == other.value,
            (Some(Who::Named(_)), Who::They { .. }) => !is_possessor || !has_cells,
            (Some(Who::Me(_)), Who::Me(_)) | (Some(Who::They { .. }), Who::They { .. }) => true,
            _ => false,
        };
        match owner {
            _ if is_same => {}
            None if at > last_cell && matches!(named, Who::You(_)) => {}
            None if !has_cells || at > last_cell => owner = Some(named),
            _ if !has_cells
                && (is_possessor
                    || words[at].may_act()
                        && words[at + 1..]
                            .first()
                            .is_some_and(|next| next.is(Term::Placed))) =>
            {
                owner = Some(named)
            }
            _ if has_cells && at < last_cell => {
                let lead = since(&words[start..at], |word| word.term().is_none()).len();
                claims.extend(list(passage, &words[start..at - lead], owner, whole));
                (start, owner, has_cells) = (at - lead, Some(named), false);
            }
            _ => {}
        }
    }
    claims.extend(list(passage, &words[start..], owner, whole));
    claims
}

fn owner_at(passage: Passage<'_>, words: &[Word], at: usize) -> Option<Who> {
    let (word, before) = (&words[at], words[..at].last());
    let is_partner = before.is_some_and(|word| word.has(Trait::With) || word.is(Term::Versus))
        && !word.is(Term::They);
    // «Корабли Васи», where neither player is Вася.
    let is_keyed =
        before.is_some_and(|word| matches!(word.term(), Some(Term::Key(Key::Fleet | Key::Ships))));
    let opens = at == 0
        && passage.voice.is_none()
        && words
            .get(1)
            .is_some_and(|next| next.is_mark(Mark::Colon) || next.is(Term::Placed));
    let is_stranger = word.is_unknown()
        && word.is_capitalised(passage.text)
        && (is_keyed || opens && count_cells(words) > 2);
    let is_writers = word.has(Trait::Own)
        && !since(&words[..at], Word::ends_clause)
            .iter()
            .any(Word::may_act);
    let who = word
        .who()
        .or(is_stranger.then_some(Who::Label(word.span)))
        .or(is_writers.then_some(Who::Me(word.span)));
    who.filter(|_| !is_partner)
}

/// Leaves out each bracket whose cells are only spoken of: «(сначала хотела Г4)».
fn without_asides(mut words: &[Word]) -> (Vec<Word>, Vec<Claim>) {
    let (mut kept, mut talk) = (Vec::new(), Vec::new());
    while let [word, rest @ ..] = words {
        let inside = if word.is_mark(Mark::Open) {
            until(rest, |word| word.is_mark(Mark::Close))
        } else {
            &[]
        };
        if inside.iter().any(Word::is_cell) && (has_unknown(inside) || is_hedged(inside)) {
            talk.extend(span_of(inside).map(Claim::talk));
            words = rest.get(inside.len() + 1..).unwrap_or_default();
        } else {
            kept.push(*word);
            words = rest;
        }
    }
    (kept, talk)
}

fn list(passage: Passage<'_>, words: &[Word], owner: Option<Who>, cue: Cue) -> Option<Claim> {
    let span = span_of(words)?;
    let (items, odd_words) = ship_list::read(words, passage.text);
    let is_few = count_cells(words) < 3;
    if items.is_empty() || is_few && (is_hedged(words) || matches!(owner, Some(Who::You(_)))) {
        return Some(Claim::talk(span));
    }
    let is_doubtful = has_unknown(words) && (cue != Cue::Key || is_few && owner.is_none())
        || has_term(words, |term| term == Term::Or)
        || is_hedged(words)
        || has_way(words) && items.iter().all(|item| item.extent.is_none());
    let ships = Ships {
        owner,
        items,
        odd_words,
        cue,
    };
    Some(Claim::read(What::Ships(Box::new(ships)), span).guessed_if(is_doubtful))
}
