//! The patterns of play: calls and their answers, in a log, a message or a story.

use super::Passage;
use super::aims::{self, Spot};
use super::call::{call, lone_answer};
use super::shooters::shooter;
use super::word::{
    Kind, Mark, Word, has_answer, has_term, has_trait, has_unknown, is_hedged, since, span_of,
    trim_marks, until,
};
use crate::game::Answer;
use crate::record::claim::{Claim, Manner, Shot, What, Who};
use crate::record::words::{Term, Trait};
use crate::record::{Aim, Basis, Reply, Said, Spanned};

/// «4. Миша: В3. Рядом, на В2, стоит корабль, но здесь вода.» The cell after the name is the call.
pub(super) fn narrated_shot(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let [cell, stop, comment @ ..] = passage.words else {
        return None;
    };
    let is_plain_shot = |clause: &[Word]| {
        matches!(trim_marks(clause), [.., last] if clause.iter().any(Word::is_cell) && (last.is_cell() || has_answer(clause)) && !has_unknown(clause))
            && !clause
                .iter()
                .any(|word| word.is(Term::Preposition) || word.is(Term::ShipKind))
    };
    let is_narrated = cell.is_cell()
        && stop.is_mark(Mark::Stop)
        && passage.number.is_some()
        && !passage.habit.is_dialogue;
    if !is_narrated
        || !comment.iter().any(Word::is_cell)
        || comment.split(Word::ends_sentence).any(is_plain_shot)
    {
        return None;
    }
    let spot = aims::find(&passage.words[..1], passage.text).pop()?;
    let mut claims = call(passage, &spot, None, &[], comment, None);
    let remarks = comment
        .iter()
        .filter(|word| word.is_cell() && word.kind != cell.kind);
    claims.extend(remarks.map(|word| Claim::talk(word.span)));
    claims.extend(
        comment
            .split_inclusive(Word::ends_sentence)
            .flat_map(|words| super::statements::statements(Passage { words, ..passage })),
    );
    Some(claims)
}

/// Gives each cell the words that go with it, and reads them as a call.
pub(super) fn play(passage: Passage<'_>) -> Vec<Claim> {
    let Passage {
        words, text, habit, ..
    } = passage;
    let mut spots = aims::find(words, text);
    spots.retain(|spot| {
        spot.aim.value != Aim::Forgotten
            || spot.words.start == 0
                && words
                    .get(spot.words.end)
                    .is_some_and(|next| next.plain_answer().is_some())
            || !habit.is_dialogue
                && (passage.voice.is_some() || passage.number.is_some() || !has_unknown(words))
    });
    // «Б2? Б2 — мимо» is one call.
    spots.dedup_by(|next, last| {
        let between = &words[last.words.end..next.words.start];
        next.aim.value == last.aim.value
            && !has_answer(between)
            && !between.iter().any(Word::may_act)
    });
    let starts = starts(passage, &spots);
    let mut claims = lone_answer(
        passage,
        &words[..starts.first().copied().unwrap_or(words.len())],
    );
    let mut last: Option<Shot> = None;
    for (at, spot) in spots.iter().enumerate() {
        let from = at.checked_sub(1).map_or(0, |last| spots[last].words.end);
        let end = starts.get(at + 1).copied().unwrap_or(words.len());
        let (lead, tail) = (
            &words[starts[at]..spot.words.start],
            &words[spot.words.end..end],
        );
        let since_answer = since(&words[from..starts[at]], |word| {
            word.plain_answer().is_some()
        });
        let before = &words[starts[at] - since_answer.len()..spot.words.start];
        let named = shooter(
            passage,
            before,
            &words[spot.words.end - 1],
            if at + 1 == spots.len() || words[end - 1].ends_clause() {
                tail
            } else {
                until(tail, Word::may_act)
            },
        );
        let between = &words[from..spot.words.start];
        let who = named.or_else(|| goes_on(passage, last?, between));
        let shared = shared_answer(
            passage,
            &spots[at..],
            last.filter(|last| {
                at > 0 && starts[at - 1] < spots[at - 1].words.start
                    || last.reply.span() == Some(last.aim.span)
                    || has_term(tail, |term| term == Term::Likewise)
            }),
            between,
            tail,
        );
        let mut own = call(
            Passage {
                words: &words[from.max(starts[at] - since_answer.len())..end],
                ..passage
            },
            spot,
            who,
            lead,
            tail,
            shared,
        );
        if let Some(Claim {
            what: What::Call(shot),
            basis,
            ..
        }) = own.first_mut()
        {
            // The answer may be that of the cell before, which this one is only mentioned beside.
            let is_contested = last.is_some_and(|last| last.reply == Reply::Missing)
                && !between.iter().any(Word::ends_sentence)
                && shot.manner > Manner::Bare;
            let is_carried_past_a_miss = named.is_none()
                && who.is_some()
                && has_unknown(between)
                && last.and_then(|last| last.reply.answer()) == Some(Answer::Miss);
            if is_carried_past_a_miss || is_contested && shot.reply != Reply::Missing {
                *basis = Basis::Guessed;
            }
            last = Some(*shot)
                .filter(|shot| shot.manner != Manner::Hedged)
                .or(last);
        }
        claims.append(&mut own);
    }
    let ranges = words.windows(3).filter(|three| {
        three[0].is_cell()
            && three[2].is_cell()
            && three[1].is_mark(Mark::Dash)
            && three[1].glued
            && three[2].glued
    });
    claims.extend(ranges.filter_map(span_of).map(Claim::talk));
    claims
}

/// Where each call's own words start: at the answer that leads to its cell, at its bracket, or at the cell.
fn starts(passage: Passage<'_>, spots: &[Spot]) -> Vec<usize> {
    let words = passage.words;
    let is_message = passage.habit.is_dialogue && passage.voice.is_some();
    let mut starts: Vec<usize> = Vec::with_capacity(spots.len());
    for (at, spot) in spots.iter().enumerate() {
        let last = at.checked_sub(1).map(|last| &spots[last].words);
        let from = last.map_or(0, |last| last.end);
        let before = &words[from..spot.words.start];
        let after = &words[spot.words.end
            ..spots
                .get(at + 1)
                .map_or(words.len(), |next| next.words.start)];
        let is_linked = before.last().is_some_and(|word| {
            matches!(
                word.term(),
                Some(Term::Preposition | Term::To | Term::Shoot)
            )
        });
        let next_said = after
            .iter()
            .find(|word| !word.is_silent() || word.is_mark(Mark::Comma) || word.ends_sentence());
        let has_own =
            next_said.is_some_and(|word| word.plain_answer().is_some() || word.is(Term::Not));
        let leads = |&answer: &usize| {
            let earlier = &before[..answer];
            let is_last_closed = last.is_none_or(|last| starts[at - 1] < last.start)
                || earlier.iter().any(|word| word.possible_answer().is_some())
                || earlier.iter().any(Word::ends_sentence)
                    && (is_linked || earlier.last().is_some_and(Word::may_act))
                || is_linked && earlier.iter().any(Word::may_act);
            // «…, мимо. Я добила Г6 — потоплен»
            let opens_sentence =
                has_answer(earlier) && !has_answer(since(earlier, Word::ends_sentence));
            is_last_closed
                && !is_message
                && (is_linked || !passage.habit.is_dialogue)
                && (!has_own || opens_sentence || last.is_none() && is_linked)
        };
        // «Лена: мимо, А1»
        let only_answer = || {
            let is_only = spots.len() == 1
                && !passage.habit.is_dialogue
                && !has_answer(after)
                && !before.iter().any(Word::ends_sentence);
            before
                .iter()
                .position(|word| word.plain_answer().is_some() || word.is(Term::Not))
                .filter(|_| is_only && has_answer(before) && !has_unknown(before))
        };
        let aside = || {
            let inside = since(before, |word| {
                matches!(word.mark(), Some(Mark::Open | Mark::Close))
            });
            let open = before
                .len()
                .checked_sub(inside.len() + 1)
                .filter(|&at| before[at].is_mark(Mark::Open));
            let clause = since(before, Word::ends_clause);
            open.or(is_hedged(clause).then_some(before.len() - clause.len()))
                .filter(|_| last.is_some())
        };
        let start = leading_answer(before)
            .filter(leads)
            .or_else(only_answer)
            .or_else(aside);
        starts.push(start.map_or(spot.words.start, |start| from + start));
    }
    starts
}

/// Where «попал в», «не попал по» or “sank the little one at” starts, if the words end with it.
fn leading_answer(words: &[Word]) -> Option<usize> {
    let is_linked = matches!(words.last()?.term(), Some(Term::Preposition | Term::To));
    let is_inside = |(at, word): &(usize, &Word)| {
        let next = words.get(at + 1);
        match word.kind {
            _ if word.plain_answer().is_some() => false,
            // «промахнулся, назвав В4», «потопил двушку, на А4»
            Kind::Mark(Mark::Comma) => next.is_some_and(|next| {
                next.has(Trait::Gerund)
                    || at + 2 == words.len()
                        && is_linked
                        && words[..*at]
                            .last()
                            .is_some_and(|ship| ship.is(Term::ShipKind))
            }),
            Kind::Term(Term::Then | Term::And | Term::Answering) => false,
            // “hit me at H6” has an object where «ранил я в Б2» has a subject.
            _ if word.may_act() => word.is(Term::You),
            Kind::Other | Kind::Term(Term::Filler) => {
                is_linked || has_term(since(words, Word::ends_clause), Term::speaks_of_ships)
            }
            _ => !word.ends_clause(),
        }
    };
    let lead = words
        .iter()
        .enumerate()
        .rev()
        .take(8)
        .take_while(is_inside)
        .count();
    let at = words.len().checked_sub(lead + 1)?;
    words[at].plain_answer()?;
    Some(at - usize::from(words[..at].last().is_some_and(|word| word.is(Term::Not))))
}

/// The last call's shooter, if nothing has come between to give the turn away.
fn goes_on(passage: Passage<'_>, last: Shot, between: &[Word]) -> Option<Who> {
    let moves_on = between
        .iter()
        .any(|word| word.ends_sentence() || word.is_mark(Mark::Bar));
    let has_struck = last.reply.answer().is_some_and(Answer::strikes);
    last.who
        .filter(|_| !moves_on || has_struck || passage.voice.is_some())
}

/// One answer for several cells: «И7 и З7 — ранил», “hit at C4, C5 and C6”, «Б1 тоже».
fn shared_answer(
    passage: Passage<'_>,
    spots: &[Spot],
    lender: Option<Shot>,
    between: &[Word],
    tail: &[Word],
) -> Option<Said> {
    let words = passage.words;
    if passage.habit.is_dialogue {
        return None;
    }
    if let Some(Reply::Said(said)) = lender.map(|last| last.reply) {
        let is_small = |word: &Word| {
            word.is_mark(Mark::Comma)
                || !word.may_act()
                    && word
                        .term()
                        .is_some_and(|term| term.possible_answer().is_none() && term != Term::Shoot)
        };
        // “sank the ship at A1 and at B1” is one ship.
        let is_another =
            said.answer.value == Answer::Hit || has_term(between, |term| term == Term::ShipKind);
        let is_likewise =
            matches!(trim_marks(until(tail, Word::ends_clause)), [word] if word.is(Term::Likewise));
        let answer = Spanned::new(said.answer.value, spots[0].aim.span);
        let is_shared =
            is_likewise || is_another && between.len() < 8 && between.iter().all(is_small);
        return is_shared.then_some(Said::of(answer));
    }
    let gap = |pair: &[Spot]| &words[pair[0].words.end..pair[1].words.start];
    let is_joiner = |word: &Word| word.is(Term::And) || word.is_mark(Mark::Comma);
    let run = spots
        .windows(2)
        .take(8)
        .take_while(|pair| !gap(pair).is_empty() && gap(pair).iter().all(is_joiner))
        .count();
    let after = until(&words[spots[run].words.end..], |word| {
        word.is_cell() || word.ends_sentence()
    });
    let answer = after
        .iter()
        .take(10)
        .find(|word| word.plain_answer().is_some())
        .filter(|_| run > 0)?;
    let is_counted = has_trait(after, Trait::Each)
        || gap(&spots[run - 1..]).iter().any(|word| word.is(Term::And)) && !has_unknown(after);
    let answer = Spanned::new(
        answer
            .plain_answer()
            .filter(|&answer| answer == Answer::Hit)?,
        answer.span,
    );
    is_counted.then_some(Said::of(answer))
}
