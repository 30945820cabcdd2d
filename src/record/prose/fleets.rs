//! The patterns of ships: which words list them, and whose they are.

use super::pattern::*;
use super::{Passage, ship_list};
use crate::record::Basis;
use crate::record::claim::{Claim, Frame, Ships, What, Who};

/// Cuts a line into runs of words, each with whether it lists ships.
pub(super) fn part<'a>(passage: Passage<'a>) -> Vec<(&'a [Word], bool)> {
    let (words, mut parts, mut at) = (passage.words, Vec::<(&[Word], bool)>::new(), 0);
    let mut sentences = words.sentences().peekable();
    while let Some(own) = sentences.next() {
        let (head, tail) = ships_round_play(passage, own, sentences.peek().unwrap_or(&&[][..]));
        for (length, are_ships) in [(head, true), (tail - head, false), (own.len() - tail, true)] {
            match parts.last_mut() {
                _ if length == 0 => {}
                Some((play, false)) if !are_ships => *play = &words[at - play.len()..at + length],
                _ => parts.push((&words[at..at + length], are_ships)),
            }
            at += length;
        }
    }
    parts
}

/// Where the ships that open a sentence end, and where those that close it begin.
fn ships_round_play(passage: Passage<'_>, words: &[Word], next: &[Word]) -> (usize, usize) {
    // «Carrier: A1 H» gives a direction, and «у Миши» an owner.
    let mut answers = (0..words.len()).filter(|&at| {
        let is_placed =
            |before: &[Word]| before.back(3).rfind(!Silent).is(AnyCell) && !before.has(OfShips);
        words[at].is(PlainAnswer) || words[at].is(ShortAnswer) && is_placed(words[..at].recent())
    });
    let Some(first) = answers.next() else {
        let is_call = next.find(!Silent).is(PlainAnswer) && words.count(AnyCell) == 1;
        let are_ships = !is_call && lists_ships(passage, words);
        return (if are_ships { words.len() } else { 0 }, words.len());
    };
    let last_deck = (0..first).rev().filter(|&at| words[at].is(AnyCell)).nth(1);
    let head = &words[..last_deck.map_or(0, |at| at + 1)];
    let lists = head.count(AnyCell) > 2 && cue(head) <= Basis::Read && !head.has(Shoot);
    let rest = &words[answers.next_back().unwrap_or(first) + 1..];
    let tail = rest
        .position(My | Placed | FleetKey | Trait::Possessor)
        .map(|at| rest.split_at(at));
    let tail = tail.filter(|(_, own)| own.count(AnyCell) > 1 && lists_ships(passage, own));
    let tail = tail.map_or(0, |(before, own)| before.since(!Person).len() + own.len());
    (if lists { head.len() } else { 0 }, words.len() - tail)
}

fn cue(words: &[Word]) -> Basis {
    match () {
        () if words.has(FleetKey) => Basis::Marked,
        () if words.has(OfShips | My) || words.has((Trait::Possessor, Person & !You)) => {
            Basis::Read
        }
        () if words.has(Unknown) && !words.has((AnyCell, Dash, AnyCell)) => Basis::Wordy,
        () => Basis::Loose,
    }
}

/// Whether cells with no answer are ships rather than calls or talk.
fn lists_ships(passage: Passage<'_>, words: &[Word]) -> bool {
    let Some(first) = words.find(AnyCell) else {
        return false;
    };
    let (cells, is_said, style) = (words.count(AnyCell), words.has(OfShips), passage.style);
    let is_shooting = words.has(Shoot | Key::Shots) && (!is_said || cells < 3);
    let is_signed = style.has_signs && !is_said && words.closes(Plus | Dash);
    let is_talk = words.has(Key::Board | Key::Columns | BoardSize) && !is_said
        || words.closes(Question)
        || words.has(Unknown) && !words.has(AnyCell & !LooseCell);
    if is_shooting || is_signed || is_talk && cells < 3 {
        return false;
    } else if words.has(AnyCell & !first.kind) {
        let is_labelled = passage
            .voice
            .is_some_and(|voice| voice.frame == Frame::Line);
        let is_in_log = passage.number.is_some() && is_labelled && !style.is_dialogue && cells < 3;
        let hesitates = words.has(Or | Term::Correction | FaintAnswer);
        return cue(words) <= Basis::Read || !(hesitates || is_in_log);
    }
    // «аб2; д3» is a list with a ship that cannot be read.
    let is_mistyped = |pair: &[Word]| {
        let typed = pair[0].span.of(passage.text);
        pair.are((Unknown, Comma | Semicolon)) && typed.ends_with(|c: char| c.is_ascii_digit())
    };
    is_said
        || words.has(Trait::Right | Trait::Down) && words.has(Figure)
        || words.has((Dash & Glued, Figure & Glued))
        || words.windows(2).any(is_mistyped)
        || cells > 1 && !style.is_dialogue && !words.has(Unknown)
}

/// The ships in a sentence, which may give both players'.
pub(super) fn ships(passage: Passage<'_>) -> Vec<Claim> {
    let (words, mut claims) = without_asides(passage.words);
    let (whole, last_cell) = (cue(&words), words.rposition(AnyCell).unwrap_or_default());
    let (mut start, mut owner, mut has_cells) = (0, None, false);
    for (at, word) in words.iter().enumerate() {
        has_cells |= word.is(AnyCell);
        let Some(named) = owner_at(passage, &words, at) else {
            continue;
        };
        let is_possessor = words[..at].closes(Trait::Possessor) || word.is(My | Trait::Own);
        match (owner, named) {
            (Some(Who::Named(one)), Who::Named(other)) if one.value == other.value => {}
            // “Ann had her ship at A1 and her single at E4”
            (Some(Who::Named(_)), Who::They { .. }) if !is_possessor || !has_cells => {}
            (Some(Who::Me(_)), Who::Me(_)) | (Some(Who::They { .. }), Who::They { .. }) => {}
            (None, Who::You(_)) if at > last_cell => {}
            (None, _) if !has_cells || at > last_cell => owner = Some(named),
            _ if !has_cells && (is_possessor || words[at..].opens((Actor, Placed))) => {
                owner = Some(named)
            }
            _ if has_cells && at < last_cell => {
                let end = at - words[start..at].since(!Known).len();
                claims.extend(list(passage, &words[start..end], owner, whole));
                (start, owner, has_cells) = (end, Some(named), false);
            }
            _ => {}
        }
    }
    claims.extend(list(passage, &words[start..], owner, whole));
    claims
}

fn owner_at(passage: Passage<'_>, words: &[Word], at: usize) -> Option<Who> {
    let (before, word) = (&words[..at], &words[at]);
    let is_partner = before.closes(Trait::With | Versus)
        && !word.is(They)
        && !words[at + 1..].opens((Open, AnyCell));
    let opens = at == 0 && passage.voice.is_none() && words.get(1).is(Colon | Placed);
    // «Корабли Васи», where neither player is Вася.
    let is_stranger =
        word.is(Proper) && (before.closes(FleetKey) || opens && words.count(AnyCell) > 2);
    let is_writers = word.is(Trait::Own) && !before.since(ClauseEnd).has(Actor);
    let unnamed = is_stranger
        .then_some(Who::Label(word.span))
        .or(is_writers.then_some(Who::Me(word.span)));
    word.who().or(unnamed).filter(|_| !is_partner)
}

/// Leaves out each bracket whose cells are only spoken of: «(сначала хотела Г4)».
fn without_asides(mut words: &[Word]) -> (Vec<Word>, Vec<Claim>) {
    let (mut kept, mut talk) = (Vec::new(), Vec::new());
    while let [word, rest @ ..] = words {
        let inside = if word.is(Open) {
            rest.until(Close)
        } else {
            &[]
        };
        if inside.has(AnyCell) && inside.has(Unknown | Hedging) {
            talk.extend(inside.span().map(Claim::talk));
            words = rest.skip(inside.len() + 1);
        } else {
            kept.push(*word);
            words = rest;
        }
    }
    (kept, talk)
}

fn list(passage: Passage<'_>, words: &[Word], owner: Option<Who>, cue: Basis) -> Option<Claim> {
    let (span, is_few) = (words.span()?, words.count(AnyCell) < 3);
    let (items, odd_words) = ship_list::read(words, passage.text);
    if items.is_empty() || is_few && (words.has(Hedging) || matches!(owner, Some(Who::You(_)))) {
        return Some(Claim::talk(span));
    }
    let is_doubtful = words.has(Unknown) && (cue != Basis::Marked || is_few && owner.is_none())
        || words.has(Or | Hedging)
        || words.has(Trait::Right | Trait::Down) && items.iter().all(|item| item.extent.is_none());
    let ships = Box::new(Ships {
        owner,
        items,
        odd_words,
        cue,
    });
    Some(Claim::read(What::Ships(ships), span).guessed_if(is_doubtful))
}
