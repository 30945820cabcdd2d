//! The words that may change what a line says, and so must be taken by some fact.

use super::pattern::*;
use crate::game::Answer;
use crate::record::claim::Claim;
use crate::record::{Left, Leftover, Sentence, Span};

/// Those of a line of prose.
pub(super) fn of_words(line: &[Word], is_message: bool, found: &mut Vec<Leftover>) {
    // In a chat, dots are only a pause.
    let are_dots = line.trimmed().is_empty() && !is_message;
    for words in line.sentences() {
        let (whole, names_player) = (words.span().unwrap_or_default(), words.has(Name));
        let (has_answer, is_of_ships) = (words.has(PlainAnswer), words.has(OfShips));
        let sentence = |at: usize| {
            let near = words
                .front(at + HEDGE_REACH + 1)
                .skip(at.saturating_sub(2 * HEDGE_REACH));
            Sentence {
                span: whole,
                is_hedged: near.has(Term::Unreal | Trait::Elsewhen)
                    || (is_of_ships || near.has(Trait::Hedge)) && !has_answer
                    || words.closes(Question),
                names_player,
                is_passed_over: false,
            }
        };
        let first_answer = words.position(PlainAnswer).unwrap_or(words.len());
        for (at, own) in words.iter().enumerate() {
            let word = match own {
                _ if own.is(Ellipsis) && are_dots => Some(Left::Gap(None)),
                // «нет такой клетки»
                _ if words[at..].opens((NO, Term::OffBoard)) => None,
                _ if words[at..].opens((WAS, PlainAnswer)) => None,
                _ if own.is(Trait::Completes) && at > first_answer => Some(Left::Qualifier),
                _ => weight(&words[..at], own),
            };
            let span = own.span;
            found.extend(word.map(|word| Leftover {
                word,
                span,
                sentence: sentence(at),
            }));
        }
    }
}

/// None for a name, punctuation, an emoji, or a known word that changes nothing.
fn weight(before: &[Word], word: &Word) -> Option<Left> {
    let is_denied = before.closes(Not) || before.closes((Not, Preposition));
    let qualifier = Not | Or | FaintAnswer | Hedging | Term::Correction | Term::Forgot;
    Some(match word {
        _ if let Some(cell) = word.cell() => Left::Cell(cell),
        _ if let Some(answer) = word.plain_answer() => Left::Answer(answer),
        _ if word.is(Name) => return None,
        _ if word.is(Trait::Flawed) || word.is(Trait::Sound) && is_denied => Left::Gap(None),
        // Chats are full of media, so one is held to have passed the turn at most.
        _ if word.is(Trait::Passes) => Left::Gap(Some(Answer::Miss)),
        _ if word.is(Trait::Erratum) => Left::Erratum,
        _ if word.is(Key::Winner | Key::Resigns | Term::Loser | Term::Beat) => Left::Result,
        _ if word.is(Figure | Numeral | Term::Direction) => Left::Measure,
        _ if word.is(Unknown | ShortAnswer | AnyCell) => Left::Unknown,
        _ if word.is(qualifier) => Left::Qualifier,
        _ => return None,
    })
}

/// The cell and the answer of a plain call, which the game round it may yet show to be talk.
pub(super) fn of_claims(claims: &[Claim], line: Span, found: &mut Vec<Leftover>) {
    let sentence = Sentence {
        span: line,
        is_hedged: false,
        names_player: false,
        is_passed_over: false,
    };
    for shot in claims.iter().filter_map(Claim::shot) {
        let cell = (shot.aim.value.written()).map(|cell| (Left::Cell(cell), shot.aim.span));
        let answer = shot.reply.answer().map(Left::Answer).zip(shot.reply.span());
        found.extend(cell.into_iter().chain(answer).map(|(word, span)| Leftover {
            word,
            span,
            sentence,
        }));
    }
}
