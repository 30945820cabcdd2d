//! Finds the answer in some words, and how sure it is that they mean one.

use super::word::{Kind, Mark, Word, has_term, has_trait, since, trim_marks, until};
use crate::game::{Answer, ShipName};
use crate::record::claim::{Certainty, Heard};
use crate::record::words::{Term, Trait};
use crate::record::{Key, Said, Span, Spanned, Unreadable};

/// Whether the words go with a cell on their own line, or stand by themselves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    AfterCell,
    Alone,
}

/// An answer, and whether a less sure word beside it says otherwise.
pub(super) struct Hearing {
    pub(super) heard: Heard,
    pub(super) is_disputed: bool,
}

pub(super) fn hear(
    words: &[Word],
    setting: Setting,
    text: &str,
) -> Result<Option<Hearing>, Spanned<Unreadable>> {
    let mut candidates: Vec<(usize, Heard)> = Vec::new();
    let mut denied: Option<Span> = None;
    for (at, word) in words.iter().enumerate() {
        let Some((mut answer, mut certainty)) = word
            .possible_answer()
            .and_then(|answer| Some((answer, certainty(words, at, setting)?)))
        else {
            continue;
        };
        let last = candidates.last();
        // After a miss, «потопил весь флот» is a boast and no second answer.
        let is_of_fleet = has_term(until(&words[at..], Word::ends_clause), |term| {
            matches!(term, Term::Key(Key::Fleet | Key::Ships))
        });
        if is_of_fleet && last.is_some_and(|(_, last)| last.said.answer.value == Answer::Miss) {
            continue;
        }
        let mut span = word.span;
        if let Some(not) = negation(&words[..at]) {
            span = not.span.to(span);
            if !word.is(Term::Struck) {
                denied = denied.or((certainty >= Certainty::Doubtful).then_some(span));
                continue;
            }
            answer = Answer::Miss;
            // «не туда попал»
            if not.span != words[at - 1].span && setting == Setting::Alone {
                certainty = certainty.min(Certainty::Doubtful);
            }
        }
        let between = since(&words[last.map_or(0, |(last, _)| last + 1)..at], |_| false);
        let lost = trim_marks(between).last().filter(|word| {
            setting == Setting::AfterCell && last.is_some() && may_be_mistyped_cell(word, text)
        });
        if let Some(lost) =
            lost.filter(|_| certainty >= Certainty::Doubtful && trim_marks(between).len() == 1)
        {
            return Err(Spanned::new(Unreadable::Cell, lost.span));
        }
        // A later sentence may only be speaking of the word.
        let is_far = between.iter().any(Word::ends_sentence)
            && !has_term(between, |term| term == Term::Answering);
        if certainty == Certainty::Quoted
            && is_far
            && last.is_some_and(|(_, last)| last.certainty == Certainty::Firm)
        {
            certainty = Certainty::Doubtful;
        }
        let corrects = is_correction(between);
        if let Some((_, last)) = last.filter(|_| corrects && certainty >= Certainty::Doubtful) {
            certainty = certainty.max(last.certainty);
        }
        let ship = ship_named(&words[at + 1..]).filter(|_| answer.strikes());
        let said = Said {
            answer: Spanned::new(answer, span),
            at_first: None,
            ship,
        };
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
    let rank = |heard: &Heard| match heard.certainty {
        Certainty::Reported => Certainty::Firm,
        certainty => certainty,
    };
    let highest = candidates.iter().map(|(_, heard)| rank(heard)).max();
    let mut contenders = candidates
        .iter()
        .filter(|(_, heard)| Some(rank(heard)) == highest);
    let Some(&(mut last_at, mut heard)) = contenders
        .next()
        .filter(|(_, first)| denied.is_none() || first.certainty > Certainty::Faint)
    else {
        return denied.map_or(Ok(None), |span| {
            Err(Spanned::new(Unreadable::DeniedAnswer, span))
        });
    };
    for &(at, next) in contenders {
        let between = &words[last_at + 1..at];
        let corrects = is_correction(between) && !has_term(between, |term| term == Term::Or);
        heard = match heard.followed_by(Heard { corrects, ..next }) {
            Some(both) => both,
            _ if heard.certainty <= Certainty::Faint => return Ok(None),
            _ => {
                return Err(Spanned::new(
                    Unreadable::AnswersDisagree(heard.said.answer.span),
                    next.said.answer.span,
                ));
            }
        };
        last_at = at;
    }
    let mut is_disputed = false;
    for (_, other) in candidates.iter().filter(|(_, other)| {
        other.certainty == Certainty::Doubtful && highest == Some(Certainty::Firm)
    }) {
        // «попал, корабль пошёл ко дну»
        let both = heard.followed_by(Heard {
            corrects: false,
            ..*other
        });
        is_disputed |= both.is_none_or(|both| both.said.answer.value != heard.said.answer.value);
        heard = both.map_or(heard, |both| Heard {
            certainty: heard.certainty,
            ..both
        });
    }
    Ok(Some(Hearing { heard, is_disputed }))
}

/// «убил двухпалубный», but not “you sank my battleship”, which is said of any ship.
fn ship_named(after: &[Word]) -> Option<Spanned<ShipName>> {
    let is_mine = after.first()?.is(Term::My);
    let kind = after.get(usize::from(is_mine))?;
    let name = kind
        .traits
        .ship_name()
        .filter(|name| !is_mine || matches!(name, ShipName::Decks(_)))?;
    Some(Spanned::new(name, kind.span))
}

fn may_be_mistyped_cell(word: &Word, text: &str) -> bool {
    match word.kind {
        Kind::Number(_) => true,
        Kind::Other => word.span.of(text).chars().count() <= 2,
        _ => false,
    }
}

/// «Извини за задержку, попал на совещание» corrects nothing.
pub(super) fn is_correction(between: &[Word]) -> bool {
    since(between, |word| word.is_unknown() || word.who().is_some())
        .iter()
        .any(|word| {
            matches!(
                word.kind,
                Kind::Mark(Mark::Arrow | Mark::StruckOut)
                    | Kind::Term(Term::Correction | Term::Faint(Answer::Miss))
            )
        })
}

/// The «не» that denies the next word, as in «не убил» and «не был потоплен».
fn negation(before: &[Word]) -> Option<&Word> {
    let is_small = |word: &&Word| {
        word.term()
            .is_some_and(|term| term.is_filler() || term == Term::Faint(Answer::Repeat))
    };
    let word = before.iter().rev().take(3).find(|word| !is_small(word))?;
    let is_english_no =
        word.is(Term::Faint(Answer::Miss)) && word.span.end() - word.span.start() == 2;
    (word.is(Term::Not) || is_english_no).then_some(word)
}

/// None for a word that cannot be an answer where it stands.
fn certainty(words: &[Word], at: usize, setting: Setting) -> Option<Certainty> {
    let (word, is_alone) = (&words[at], setting == Setting::Alone);
    let before = since(&words[..at], Word::ends_clause);
    let after = until(&words[at + 1..], Word::ends_clause);
    let unknown = |words: &[Word]| words.iter().filter(|word| word.is_unknown()).count();
    let either_side =
        |wanted: fn(Term) -> bool| has_term(before, wanted) || has_term(after, wanted);
    let has = |wanted| has_trait(before, wanted) || has_trait(after, wanted);
    let is_asked = is_alone
        && words
            .get(at + 1 + after.len())
            .is_some_and(|word| word.is_mark(Mark::Question));
    let is_reported = words[..at]
        .iter()
        .rev()
        .take(3)
        .find(|word| word.mark().is_none())
        .is_some_and(|word| word.is(Term::Answering));
    let is_almost = before.last().is_some_and(|word| word.has(Trait::Almost))
        || matches!(before, [.., bit, _] if bit.has(Trait::Almost));
    let is_unreal =
        either_side(|term| term == Term::Unreal) || has(Trait::Elsewhen) && is_alone || is_almost;
    if is_unreal && !word.quoted && !is_reported {
        return None;
    }
    match word.term()? {
        Term::Short(_) => {
            let is_first = since(&words[..at], |_| false).iter().all(|word| {
                word.is_silent() || word.player().is_some() || matches!(word.kind, Kind::Column(_))
            });
            let follows_arrow = words[..at]
                .last()
                .is_some_and(|word| word.is_mark(Mark::Arrow));
            ((is_first || follows_arrow) && (!is_alone || after.is_empty()))
                .then_some(Certainty::Firm)
        }
        Term::Faint(_) => {
            let is_other_talk = unknown(before) + unknown(after) > 0
                || is_asked
                || either_side(|term| matches!(term, Term::Forgot | Term::OffBoard | Term::Column));
            (!is_other_talk).then_some(Certainty::Faint)
        }
        _ if is_asked => None,
        _ if word.quoted => Some(Certainty::Quoted),
        _ if is_reported => Some(Certainty::Reported),
        _ if has(Trait::Hedge) => Some(Certainty::Talk),
        _ if either_side(|term| term == Term::ShipKind) => Some(Certainty::Firm),
        _ if before.is_empty() && after.first().is_some_and(|word| word.is(Term::My)) => {
            Some(Certainty::Firm)
        }
        _ if is_alone && unknown(before) + unknown(after) > 1 => Some(Certainty::Talk),
        _ if unknown(before) + unknown(after) > 0
            || is_alone && has_term(before, |term| term == Term::Me) =>
        {
            Some(Certainty::Doubtful)
        }
        _ => Some(Certainty::Firm),
    }
}
