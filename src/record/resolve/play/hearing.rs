//! Finds the answer in some words, and how sure it is that they mean one.

use smallvec::SmallVec;

use crate::game::Answer;
use crate::record::lines::{Key, Kind, Mark, Term, Word, has_term};
use crate::record::{Said, Span, Spanned, Unreadable};

/// A clause is looked at this many words to either side of an answer, which keeps long lines linear.
const REACH: usize = 12;

/// How surely a word is an answer, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// «мимо шёл кот», «убил?»
    Talk,
    /// «нет», «было»: everyday words.
    Faint,
    /// Among unknown words.
    Doubtful,
    Firm,
    /// After «ответил».
    Reported,
    Quoted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Heard {
    pub(crate) said: Said,
    pub(crate) certainty: Certainty,
    /// «попал», which «убил» may complete.
    pub(crate) may_be_sunk: bool,
}

impl Heard {
    /// What the rules of [`hear`] come to for an answer with nothing else round it.
    #[inline]
    pub(crate) fn of_lone_word(word: &Word) -> Option<Self> {
        let Kind::Term(Term::Answer(answer)) = word.kind else {
            return None;
        };
        Some(Self {
            said: Said {
                ship: None,
                answer: Spanned::new(answer, word.span),
                at_first: None,
            },
            certainty: if word.quoted {
                Certainty::Quoted
            } else {
                Certainty::Firm
            },
            may_be_sunk: false,
        })
    }
}

/// Whether the words go with a cell on their own line, or stand by themselves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    AfterCell,
    Alone,
}

struct Candidate {
    at: usize,
    heard: Heard,
}

pub(crate) fn hear(
    words: &[Word],
    setting: Setting,
    text: &str,
) -> Result<Option<Heard>, Spanned<Unreadable>> {
    if let [word] = words
        && let Some(heard) = Heard::of_lone_word(word)
    {
        return Ok(Some(heard));
    }
    let mut candidates: SmallVec<[Candidate; 4]> = SmallVec::new();
    let mut denied: Option<Span> = None;
    for (at, word) in words.iter().enumerate() {
        let Some(mut answer) = word.possible_answer() else {
            continue;
        };
        let Some(mut certainty) = certainty(words, at, setting) else {
            continue;
        };
        // After a miss, «потопил весь флот» is a boast and no second answer.
        let is_of_fleet = |term| matches!(term, Term::Key(Key::Fleet | Key::Ships));
        if candidates
            .last()
            .is_some_and(|last| last.heard.said.answer.value == Answer::Miss)
            && words[at + 1..]
                .iter()
                .take(3)
                .filter_map(Word::term)
                .any(is_of_fleet)
        {
            continue;
        }
        let mut span = word.span;
        if let Some(not) = negation(&words[..at]) {
            span = not.to(span);
            if !word.is(Term::Struck) {
                denied = denied.or((certainty >= Certainty::Doubtful).then_some(span));
                continue;
            }
            answer = Answer::Miss;
        }
        if let Some(last) = candidates.last()
            && is_correction(&words[last.at + 1..at])
            && certainty >= Certainty::Doubtful
        {
            certainty = certainty.max(last.heard.certainty);
        }
        let heard = Heard {
            said: Said {
                ship: None,
                answer: Spanned::new(answer, span),
                at_first: None,
            },
            certainty,
            may_be_sunk: word.is(Term::Struck) && answer == Answer::Hit,
        };
        candidates.push(Candidate { at, heard });
    }
    // Beside a cell, a word among unknown ones counts as much as any, and must agree.
    let rank = |candidate: &Candidate| match candidate.heard.certainty {
        Certainty::Doubtful | Certainty::Reported if setting == Setting::AfterCell => {
            Certainty::Firm
        }
        certainty => certainty,
    };
    let highest = candidates.iter().map(rank).max();
    let mut contenders = candidates
        .iter()
        .filter(|candidate| Some(rank(candidate)) == highest);
    let Some(first) = contenders
        .next()
        .filter(|first| denied.is_none() || first.heard.certainty > Certainty::Faint)
    else {
        return denied.map_or(Ok(None), |span| {
            Err(Spanned::new(Unreadable::DeniedAnswer, span))
        });
    };
    let (mut heard, mut last_at) = (first.heard, first.at);
    for next in contenders {
        heard = match combine(heard, next.heard, &words[last_at + 1..next.at], text) {
            Err(_) if heard.certainty <= Certainty::Faint => return Ok(None),
            combined => combined?,
        };
        last_at = next.at;
    }
    Ok(Some(heard))
}

/// One answer from two, given the words between them.
pub(crate) fn combine(
    first: Heard,
    next: Heard,
    between: &[Word],
    text: &str,
) -> Result<Heard, Spanned<Unreadable>> {
    let (earlier, later) = (first.said.answer, next.said.answer);
    let disagree = Err(Spanned::new(
        Unreadable::AnswersDisagree(earlier.span),
        later.span,
    ));
    if let Some(lost) = between
        .iter()
        .rfind(|word| word.mark().is_none())
        .filter(|word| may_be_mistyped_cell(word, text))
    {
        return Err(Spanned::new(Unreadable::Cell, lost.span));
    }
    match (earlier.value, later.value) {
        (one, other) if one == other => Ok(Heard {
            may_be_sunk: first.may_be_sunk && next.may_be_sunk,
            ..first
        }),
        _ if has_term(between, |term| term == Term::Or) => disagree,
        _ if is_correction(between) => Ok(Heard {
            said: Said {
                ship: None,
                answer: later,
                at_first: first.said.at_first.or(Some(earlier)),
            },
            ..next
        }),
        (Answer::Hit, Answer::Sunk) if first.may_be_sunk => Ok(next),
        (Answer::Sunk, Answer::Hit) if next.may_be_sunk => Ok(first),
        // «повтор, там было мимо» and «мимо (повтор)» only add a remark.
        (Answer::Repeat, _) | (_, Answer::Repeat) => Ok(first),
        _ => disagree,
    }
}

fn may_be_mistyped_cell(word: &Word, text: &str) -> bool {
    match word.kind {
        Kind::Number(_) => true,
        Kind::Other => word.span.of(text).chars().count() <= 2,
        _ => false,
    }
}

fn is_correction(between: &[Word]) -> bool {
    between.iter().any(|word| {
        matches!(
            word.kind,
            Kind::Mark(Mark::Arrow | Mark::StruckOut)
                | Kind::Term(Term::Correction | Term::Faint(Answer::Miss))
        )
    })
}

/// The «не» that denies the next word, as in «не убил» and «не был потоплен».
fn negation(before: &[Word]) -> Option<Span> {
    let is_small = |word: &&Word| {
        matches!(
            word.term(),
            Some(Term::Filler | Term::Then | Term::Likewise | Term::Faint(Answer::Repeat))
        )
    };
    let word = before.iter().rev().take(3).find(|word| !is_small(word))?;
    let is_english_no =
        word.is(Term::Faint(Answer::Miss)) && word.span.end() - word.span.start() == 2;
    (word.is(Term::Not) || is_english_no).then_some(word.span)
}

/// None for a word that cannot be an answer where it stands.
fn certainty(words: &[Word], at: usize, setting: Setting) -> Option<Certainty> {
    let in_clause = |word: &&Word| !word.ends_clause();
    let before = &words[at
        - words[..at]
            .iter()
            .rev()
            .take(REACH)
            .take_while(in_clause)
            .count()..at];
    let after = &words[at + 1..][..words[at + 1..]
        .iter()
        .take(REACH)
        .take_while(in_clause)
        .count()];
    let unknown = |words: &[Word]| words.iter().filter(|word| word.is_unknown()).count();
    let either_side =
        |wanted: &dyn Fn(Term) -> bool| has_term(before, wanted) || has_term(after, wanted);
    let is_asked = setting == Setting::Alone
        && words
            .get(at + 1 + after.len())
            .is_some_and(|word| word.is_mark(Mark::Question));
    let is_reported = words[..at]
        .iter()
        .rev()
        .take(3)
        .find(|word| word.mark().is_none())
        .is_some_and(|word| word.is(Term::Answering));
    if either_side(&|term| term == Term::Unreal) && !words[at].quoted && !is_reported {
        return None;
    }
    match words[at].term()? {
        Term::Short(_) => {
            let is_first = words[..at].iter().rev().take(REACH).all(|word| {
                word.is_silent() || word.player().is_some() || matches!(word.kind, Kind::Column(_))
            });
            let follows_arrow = words[..at]
                .last()
                .is_some_and(|word| word.is_mark(Mark::Arrow));
            let is_alone = setting == Setting::AfterCell || after.is_empty();
            ((is_first || follows_arrow) && is_alone).then_some(Certainty::Firm)
        }
        Term::Faint(_) => {
            let is_other_talk = unknown(before) + unknown(after) > 0
                || is_asked
                || either_side(&|term| {
                    matches!(term, Term::Forgot | Term::OffBoard | Term::Column)
                });
            (!is_other_talk).then_some(Certainty::Faint)
        }
        _ if is_asked => Some(Certainty::Talk),
        _ if words[at].quoted => Some(Certainty::Quoted),
        _ if is_reported => Some(Certainty::Reported),
        _ if either_side(&|term| term == Term::ShipKind) => Some(Certainty::Firm),
        _ if before.is_empty() && after.first().is_some_and(|word| word.is(Term::My)) => {
            Some(Certainty::Firm)
        }
        _ if unknown(after) > 1 && setting == Setting::Alone => Some(Certainty::Talk),
        _ if unknown(before) + unknown(after) > 0
            || setting == Setting::Alone && has_term(before, |term| term == Term::Me) =>
        {
            Some(Certainty::Doubtful)
        }
        _ => Some(Certainty::Firm),
    }
}
