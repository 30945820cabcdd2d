//! Finds the answer in some words, and how sure it is that they mean one.

use super::pattern::*;
use crate::game::{Answer, ShipName};
use crate::record::claim::Heard;
use crate::record::{Basis, Said, Span, Spanned, Unreadable};

/// Whether the words go with a cell on their own line, or stand by themselves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    AfterCell,
    Alone,
}

/// An answer, and whether a less sure word beside it says otherwise.
pub(super) struct Hearing {
    pub(super) heard: Heard,
    pub(super) is_disputed: bool,
}

/// Why the words give no one answer, and where.
type Muddle = Spanned<Unreadable>;

/// Each word that may be the answer, by its place, and the first answer that is only denied.
type Candidates = (Vec<(usize, Heard)>, Option<Span>);

pub(super) fn hear(words: &[Word], stance: Stance, text: &str) -> Result<Option<Hearing>, Muddle> {
    let (candidates, denied) = candidates(words, stance, text)?;
    let surest = candidates.iter().map(|(_, heard)| heard.certainty).min();
    let mut contenders = candidates
        .iter()
        .filter(|(_, heard)| Some(heard.certainty) == surest);
    if let Some(span) = denied.filter(|_| surest.is_none_or(|own| own >= Basis::Faint)) {
        return Err(Spanned::new(Unreadable::DeniedAnswer, span));
    }
    let Some(&(mut last, mut heard)) = contenders.next() else {
        return Ok(None);
    };
    for &(at, mut next) in contenders {
        let between = &words[std::mem::replace(&mut last, at) + 1..at];
        next.corrects = is_correction(between) && !between.has(Or);
        let earlier = Unreadable::AnswersDisagree(heard.said.answer.span);
        heard = match heard.followed_by(next) {
            Some(both) => both,
            None if heard.certainty >= Basis::Faint => return Ok(None),
            None => return Err(Spanned::new(earlier, next.said.answer.span)),
        };
    }
    // «ранил (нет, бряк)» is corrected into an unknown word.
    let rest = words
        .front(words.rposition(!Silent).map_or(0, |at| at + 1))
        .skip(last + 1);
    let is_corrected = rest.split_last().is_some_and(|(word, between)| {
        word.is(Unknown) && !between.has(Unknown) && is_correction(between)
    });
    let (mut is_disputed, certainty) = (is_corrected, heard.certainty);
    for (_, mut other) in candidates {
        // «попал, корабль пошёл ко дну»
        if other.certainty == Basis::Wordy && surest == Some(Basis::Exact) {
            other.corrects = false;
            let both = heard.followed_by(other);
            is_disputed |= both.map(Heard::answer) != Some(heard.answer());
            heard = both.map_or(heard, |both| Heard { certainty, ..both });
        }
    }
    Ok(Some(Hearing { heard, is_disputed }))
}

fn candidates(words: &[Word], stance: Stance, text: &str) -> Result<Candidates, Muddle> {
    let (mut candidates, mut denied) = Candidates::default();
    for (at, word) in words.iter().enumerate() {
        let found = word
            .possible_answer()
            .and_then(|own| Some((own, certainty(words, at, stance)?)));
        let Some((mut answer, mut certainty)) = found else {
            continue;
        };
        let (from, last) = candidates
            .last()
            .map_or((0, None), |&(at, last)| (at + 1, Some(last)));
        // After a miss, «потопил весь флот» is a boast and no second answer.
        if last.map(Heard::answer) == Some(Answer::Miss)
            && words[at..].until(ClauseEnd).has(FleetKey)
        {
            continue;
        }
        let mut span = word.span;
        if let Some(not) = negation(&words[..at]) {
            (span, answer) = (not.span.to(span), Answer::Miss);
            if !word.is(Term::Struck) {
                denied = denied.or((certainty <= Basis::Wordy).then_some(span));
                continue;
            } else if not.span != words[at - 1].span && stance == Stance::Alone {
                // «не туда попал»
                certainty = certainty.max(Basis::Wordy);
            }
        }
        let between = words[from..at].recent();
        let corrects = is_correction(between);
        if let Some(last) = last.filter(|_| certainty <= Basis::Wordy) {
            if let ([lost], Stance::AfterCell) = (between.trimmed(), stance)
                && (lost.is(Figure) || lost.is(Unknown) && lost.span.of(text).chars().count() <= 2)
            {
                return Err(Spanned::new(Unreadable::Cell, lost.span));
            }
            // A later sentence may only be speaking of the word.
            let is_far = between.has(SentenceEnd) && !between.has(Answering);
            if is_far && (last.certainty, certainty) == (Basis::Exact, Basis::Marked) {
                certainty = Basis::Wordy;
            }
            certainty = if corrects {
                certainty.min(last.certainty)
            } else {
                certainty
            };
        }
        let mut said = Said::of(Spanned::new(answer, span));
        said.ship = ship_named(&words[at + 1..]).filter(|_| answer.strikes());
        let may_be_sunk = word.is(Term::Struck) && answer == Answer::Hit;
        candidates.push((
            at,
            Heard {
                said,
                certainty,
                may_be_sunk,
                corrects,
            },
        ));
    }
    Ok((candidates, denied))
}

/// «убил двухпалубный», but not “you sank my battleship”, which is said of any ship.
fn ship_named(after: &[Word]) -> Option<Spanned<ShipName>> {
    let kind = after.get(usize::from(after.opens(My)))?;
    let name = kind.traits.ship_name()?;
    (!after.opens(My) || matches!(name, ShipName::Decks(_)))
        .then_some(Spanned::new(name, kind.span))
}

/// «Извини за задержку, попал на совещание» corrects nothing.
pub(super) fn is_correction(between: &[Word]) -> bool {
    between
        .since(Unknown | Person)
        .has(Arrow | StruckOut | Term::Correction | NO)
}

/// The «не» or “no” that denies the next word, as in «не убил» and «не был потоплен».
fn negation(before: &[Word]) -> Option<&Word> {
    let word = before.back(3).rfind(!(Small | WAS))?;
    (word.is(Not) || word.is(NO) && word.span.len() == "no".len()).then_some(word)
}

/// None for a word that cannot be an answer where it stands.
fn certainty(words: &[Word], at: usize, stance: Stance) -> Option<Basis> {
    let (earlier, word, is_alone) = (&words[..at], &words[at], stance == Stance::Alone);
    let (before, after) = (earlier.since(ClauseEnd), words[at + 1..].until(ClauseEnd));
    let near = [before.back(2 * HEDGE_REACH), after.front(HEDGE_REACH)].concat();
    let (around, next) = ([before, after].concat(), words.get(at + 1 + after.len()));
    let (unknown, is_asked) = (around.count(Unknown), is_alone && next.is(Question));
    let is_reported = earlier.back(3).rfind(!Punctuation).is(Answering);
    let is_unreal = near.has(Term::Unreal)
        || is_alone && around.has(Trait::Elsewhen)
        || before.back(2).has(Trait::Almost);
    Some(match () {
        () if word.is(Trait::Defined) && !is_unreal => Basis::Defined,
        () if is_unreal && !word.quoted && !is_reported => return None,
        () if word.is(ShortAnswer) => {
            let is_lead = |own: &Word| own.is(Silent | Name) || matches!(own.kind, Kind::Column(_));
            let is_first = earlier.recent().iter().all(is_lead) || earlier.closes(Arrow);
            (is_first && (!is_alone || after.is_empty())).then_some(Basis::Exact)?
        }
        () if is_asked => return None,
        () if word.is(FaintAnswer) => {
            let other_talk = Unknown | Term::Forgot | Term::OffBoard | Term::Column;
            (!around.has(other_talk)).then_some(Basis::Faint)?
        }
        () if word.quoted => Basis::Marked,
        () if is_reported => Basis::Exact,
        () if around.has(Trait::Hedge) => Basis::Hedged,
        () if around.has(ShipKind) || before.is_empty() && after.opens(My) => Basis::Exact,
        () if is_alone && unknown > 1 => Basis::Hedged,
        () if unknown > 0 || is_alone && before.has(Me) => Basis::Wordy,
        () => Basis::Exact,
    })
}
