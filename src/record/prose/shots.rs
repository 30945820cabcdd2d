//! The patterns of play: calls and their answers, in a log, a message or a story.

use super::Passage;
use super::aims::{self, Spot};
use super::call::{call, lone_answer};
use super::passage::Clause;
use super::pattern::*;
use super::shooters::shooter;
use super::statements::statements;
use crate::game::Answer;
use crate::record::claim::{Claim, Shot, What, Who};
use crate::record::{Aim, Basis, Reply, Said, Span, Spanned};

/// «4. Миша: В3. Рядом, на В2, стоит корабль, но здесь вода.» The cell after the name is the call.
pub(super) fn narrated_shot(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let (words, comment) = (passage.words, passage.words.skip(2));
    let is_plain_shot = |clause: &[Word]| {
        clause.has(AnyCell)
            && (clause.trimmed().closes(AnyCell) || clause.has(PlainAnswer))
            && !clause.has(Unknown | Preposition | ShipKind)
    };
    let is_narrated = words.opens((AnyCell, Stop))
        && passage.number.is_some()
        && !passage.style.is_dialogue
        && comment.has(AnyCell)
        && !comment.parted(SentenceEnd).any(is_plain_shot);
    let spot = &is_narrated.then(|| aims::find(&words[..1]).pop())??;
    let (who, lead, tail) = (None, &[], comment);
    let mut claims = call(
        passage,
        Clause {
            spot,
            who,
            lead,
            tail,
        },
        None,
    );
    let other_cells = comment.each(AnyCell & !words[0].kind);
    claims.extend(other_cells.map(|word| Claim::talk(word.span)));
    for sentence in comment.sentences() {
        claims.extend(statements(passage.with(sentence)));
    }
    Some(claims)
}

/// Gives each cell the words that go with it, and reads them as a call.
pub(super) fn play(passage: Passage<'_>) -> Vec<Claim> {
    let (words, spots) = (passage.words, spots(passage));
    let starts = starts(passage, &spots);
    let (mut claims, mut last) = (lone_answer(passage, &words[..starts[0]]), None::<Shot>);
    let (mut from, mut was_led, mut latest) = (0, false, None::<Shot>);
    for (at, spot) in spots.iter().enumerate() {
        let (start, end, cell) = (starts[at], starts[at + 1], spot.words.clone());
        let (lead, tail) = (&words[start..cell.start], &words[cell.end..end]);
        let between = &words[from..cell.start];
        let own = start - words[from..start].since(PlainAnswer).len();
        let is_closed = at + 1 == spots.len() || words[end - 1].is(ClauseEnd);
        let after = if is_closed { tail } else { tail.until(Actor) };
        let before = &words[own..cell.start];
        let named = shooter(passage, before, &words[cell.end - 1], after);
        let who = named.or_else(|| goes_on(passage, last?, between));
        let lends = |last: &Shot| {
            was_led || last.reply.span() == Some(last.aim.span) || tail.has(Term::Likewise)
        };
        let shared = match last.filter(lends).and_then(|last| last.reply.answer()) {
            _ if passage.style.is_dialogue => None,
            Some(answer) => {
                is_lent(answer, between, tail).then_some(Spanned::new(answer, spot.aim.span))
            }
            None => hit_for_several(words, &spots[at..]),
        };
        let clause = Clause {
            spot,
            who,
            lead,
            tail,
        };
        let mut own = call(passage.with(&words[own..end]), clause, shared.map(Said::of));
        if let What::Call(shot) = &mut own[0].what {
            if let Some(last) = latest.filter(|_| shot.reply == Reply::Missing) {
                shot.manner = shot.manner.max(manner_after(passage, last, shot, between));
            }
            let shot = *latest.insert(*shot);
            let reply = last.map(|last| last.reply);
            // The answer may be that of the cell before, which this one is only mentioned beside.
            let is_contested = reply == Some(Reply::Missing)
                && shot.reply != Reply::Missing
                && shot.manner > Basis::Exact
                && !between.has(SentenceEnd);
            let is_carried = named.is_none() && who.is_some() && between.has(Unknown);
            if is_contested || is_carried && reply.and_then(Reply::answer) == Some(Answer::Miss) {
                own[0].basis = Basis::Guessed;
            }
            last = Some(shot)
                .filter(|shot| shot.manner != Basis::Hedged)
                .or(last);
        }
        claims.append(&mut own);
        (from, was_led) = (cell.end, !lead.is_empty());
    }
    doubt_shifted_answers(words, &mut claims);
    let ranges = words.windows(3).filter(|three| aims::is_range(three));
    claims.extend(ranges.filter_map(Words::span).map(Claim::talk));
    claims
}

/// A cell with no answer is only spoken of if it goes on with a list of such, or with a remark on the last shot.
fn manner_after(passage: Passage<'_>, last: Shot, shot: &Shot, between: &[Word]) -> Basis {
    // «Д4 убил (Д4)», «В2 убил, корабль Б2 В2», «Б1 убил, обвёл А2»
    let is_remark = last.aim.value == shot.aim.value
        || passage.style.is_log() && between.since(PlainAnswer).has(OfShips | Unknown);
    match last.reply {
        Reply::Missing if between.all(Comma | And) => last.manner,
        Reply::Said(_) if is_remark && !between.has(Person | SentenceEnd) => Basis::Hedged,
        _ => Basis::Exact,
    }
}

/// «Лена бахнула в Б2 и добила В2»: a cell with no answer may have lost it to the one before, and so on back.
fn doubt_shifted_answers(words: &[Word], claims: &mut [Claim]) {
    let mut wanting: Option<Span> = None;
    for claim in claims.iter_mut().rev() {
        let What::Call(shot) = claim.what else {
            continue;
        };
        let leads_on = |(answer, next): (Span, Span)| {
            let between = words
                .front(words.before(next.start()))
                .skip(words.before(answer.end()));
            answer > shot.aim.span
                && between.len() < 5
                && !between.has(ClauseEnd & !Comma)
                && !between.closes(Comma)
                && !words[..words.before(answer.start())]
                    .rfind(!Silent)
                    .is(AnyCell)
        };
        let is_shifted = shot.reply.span().zip(wanting).is_some_and(leads_on);
        if is_shifted {
            claim.basis = Basis::Guessed;
        }
        let is_open = shot.reply == Reply::Missing && shot.manner != Basis::Hedged;
        wanting = (is_shifted || is_open).then_some(shot.aim.span);
    }
}

fn spots(passage: Passage<'_>) -> Vec<Spot> {
    let (words, mut spots) = (passage.words, aims::find(passage.words));
    let is_log = !passage.style.is_dialogue && (passage.is_headed() || !words.has(Unknown));
    spots.retain(|spot| {
        let opens = spot.words.start == 0 && words.get(spot.words.end).is(PlainAnswer);
        spot.aim.value != Aim::Forgotten || opens || is_log
    });
    // «Б2? Б2 — мимо» is one call.
    spots.dedup_by(|next, last| {
        let between = &words[last.words.end..next.words.start];
        next.aim.value == last.aim.value && !between.has(PlainAnswer | Actor)
    });
    spots
}

/// Where each call's own words start, and where the last one's end.
/// They start at the answer that leads to the cell, at its bracket, or at the cell.
fn starts(passage: Passage<'_>, spots: &[Spot]) -> Vec<usize> {
    let (words, is_dialogue) = (passage.words, passage.style.is_dialogue);
    let (mut starts, mut from, mut was_led) = (Vec::new(), 0, false);
    for (at, spot) in spots.iter().enumerate() {
        let before = &words[from..spot.words.start];
        let end = spots.get(at + 1).map_or(words.len(), |own| own.words.start);
        let after = &words[spot.words.end..end];
        let is_linked = before.closes(Preposition | To | Shoot);
        let has_own = after
            .find(!Silent | Comma | SentenceEnd)
            .is(PlainAnswer | Not);
        let leads = |&answer: &usize| {
            let earlier = &before[..answer];
            let is_last_closed = at == 0
                || was_led
                || earlier.has(AnyAnswer)
                || earlier.has(SentenceEnd) && earlier.closes(Actor)
                || is_linked && earlier.has(SentenceEnd | Actor);
            // «…, мимо. Я добила Г6 — потоплен»
            let opens = earlier.has(PlainAnswer) && !earlier.since(SentenceEnd).has(PlainAnswer);
            is_last_closed
                && (!is_dialogue || is_linked && passage.voice.is_none())
                && (!has_own || opens || at == 0 && is_linked)
        };
        // «Лена: мимо, А1»
        let is_only = spots.len() == 1
            && before.has(PlainAnswer)
            && !(is_dialogue || after.has(PlainAnswer) || before.has(SentenceEnd | Unknown));
        let start = (leading_answer(before).filter(leads))
            .or_else(|| before.position(PlainAnswer | Not).filter(|_| is_only))
            .or_else(|| aside(before).filter(|_| at > 0))
            .unwrap_or(before.len());
        starts.push(from + start);
        (from, was_led) = (spot.words.end, start < before.len());
    }
    starts.push(words.len());
    starts
}

/// Where the bracket or the hedged clause starts that the words end inside.
fn aside(words: &[Word]) -> Option<usize> {
    let outside = &words[..words.len() - words.since(Open | Close).len()];
    let clause = words.since(ClauseEnd);
    match outside.closes(Open) {
        true => Some(outside.len() - 1),
        false => clause.has(Hedging).then_some(words.len() - clause.len()),
    }
}

/// Where «попал в», «не попал по» or “sank the little one at” starts, if the words end with it.
fn leading_answer(words: &[Word]) -> Option<usize> {
    let is_linked = words.closes(Preposition | To);
    let is_inside = |&at: &usize| match words[at] {
        word if word.is(PlainAnswer | Then | And | Answering) => false,
        // “hit me at H6” has an object where «ранил я в Б2» has a subject.
        word if word.is(Actor) => word.is(You),
        word if word.is(Unknown | Filler) => is_linked || words.since(ClauseEnd).has(OfShips),
        word => !word.is(ClauseEnd),
    };
    let lead = (0..words.len()).rev().take(8).take_while(is_inside).count();
    let at = words
        .len()
        .checked_sub(lead + 1)
        .filter(|&at| words[at].is(PlainAnswer))?;
    Some(at - usize::from(words[..at].closes(Not)))
}

/// The last call's shooter, if nothing has come between to give the turn away.
fn goes_on(passage: Passage<'_>, last: Shot, between: &[Word]) -> Option<Who> {
    let has_struck = last.reply.answer().is_some_and(Answer::strikes);
    last.who
        .filter(|_| has_struck || passage.voice.is_some() || !between.has(SentenceEnd | Bar))
}

/// Whether the last cell's answer is this one's too: “hit at C4, C5 and C6”, «Б1 тоже».
fn is_lent(answer: Answer, between: &[Word], tail: &[Word]) -> bool {
    // “sank the ship at A1 and at B1” is one ship.
    let is_another = answer == Answer::Hit || between.has(ShipKind);
    tail.until(ClauseEnd).trimmed().are(Term::Likewise)
        || is_another
            && between.len() < 8
            && between.all(Comma | Known & !(Actor | AnyAnswer | Shoot))
}

/// «И7 и З7 — ранил»
fn hit_for_several(words: &[Word], spots: &[Spot]) -> Option<Spanned<Answer>> {
    let gaps = spots
        .windows(2)
        .take(8)
        .map(|pair| &words[pair[0].words.end..pair[1].words.start]);
    let joined = gaps.take_while(|gap| !gap.is_empty() && gap.all(And | Comma));
    let (at, gap) = joined.enumerate().last()?;
    let after = words[spots[at + 1].words.end..].until(AnyCell | SentenceEnd);
    let answer = after.front(10).find(PlainAnswer)?;
    let is_counted = after.has(Trait::Each)
        || (gap.has(And) || after.opens((Dash, PlainAnswer)))
            && !after.until(Semicolon).has(Unknown);
    (is_counted && answer.plain_answer()? == Answer::Hit)
        .then_some(Spanned::new(Answer::Hit, answer.span))
}
