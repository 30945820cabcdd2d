//! Makes the log: gives each answer to its call, and tells the calls from cells that are only spoken of.

mod open_calls;
mod told;

use std::cell::LazyCell;

use open_calls::{Open, OpenCalls};
use told::Called;

use super::ledger::Ledger;
use crate::game::{Answer, Player};
use crate::record::claim::{Claim, Heard, Party, What, Who};
use crate::record::style::Style;
use crate::record::{Aim, Basis, Call, Numbered, Reply, Span, Spanned, Unreadable};

pub(super) fn calls(
    claims: &[Claim],
    style: Style,
    ledger: &mut Ledger,
) -> (Vec<Call>, Vec<Numbered>) {
    let called = LazyCell::new(|| Called::of(claims, style));
    let mut log = OpenCalls::new(style, ledger);
    // The last line's number while it waits for a call, and where that line ends.
    let (mut number, mut line_end) = (None, 0);
    for (at, claim) in claims.iter().enumerate() {
        let (is_numbered, span) = (claim.span.start() < line_end, claim.span);
        log.take_step(number.take_if(|_| !is_numbered));
        match &claim.what {
            &What::Number(value, line) => {
                (number, line_end) = (Some(Spanned::new(value, span)), line.end())
            }
            What::Log(run) => log.take_log(run),
            What::Call(shot) if shot.reply == Reply::Missing => {
                let mut open = Open::new(claim, shot, number.take());
                let is_forgotten =
                    shot.aim.value == Aim::Forgotten && matches!(shot.who, Some(Who::Label(_)));
                if !style.is_dialogue && (open.number.is_some() || is_forgotten) {
                    open.manner = Basis::Exact;
                } else if style.is_dialogue
                    && shot.manner == Basis::Read
                    && called.has_earlier(claim, shot)
                {
                    open.manner = Basis::Hedged;
                }
                log.take_open(open);
            }
            What::Call(shot) => {
                let Open { call, number, .. } = Open::new(claim, shot, number.take());
                let is_in_place = shot.manner == Basis::Exact
                    || number.is_some()
                    || is_numbered && shot.manner == Basis::Read;
                if log.take_echo(claim, shot) {
                    continue;
                } else if is_in_place {
                    log.take_whole(call, number);
                } else if let Some(basis) = called.weigh(claim, shot, is_numbered, log.ledger) {
                    log.take_whole(Call { basis, ..call }, number);
                }
            }
            What::Answer(heard) => take_answer(&mut log, claim, *heard, number.take(), style),
            What::Muddle(note) => {
                log.take_muddle(Spanned::new((**note).clone(), span), claim.player())
            }
            What::Garbled(note)
                if number.is_some_and(|own| is_of_log(own.value, &claims[at..], &log)) =>
            {
                log.ledger.note((**note).clone(), span);
                log.take_whole(unreadable(None, span, Reply::Unreadable), number.take());
            }
            What::Chatter | What::Heading(..) => log.take_chatter(claim.player()),
            _ => {}
        }
    }
    log.take_step(number);
    let (mut calls, numbers) = log.finish();
    doubt_unnamed_shooters(&mut calls);
    (calls, numbers)
}

fn unreadable(shooter: Option<Spanned<Player>>, span: Span, reply: Reply) -> Call {
    let (aim, basis) = (Spanned::new(Aim::Unreadable, span), Basis::Exact);
    Call {
        shooter,
        aim,
        reply,
        basis,
    }
}

/// Whether the garbled line that opens `claims` is a call: a player's, or one that the log counts or begins with.
fn is_of_log(number: u32, claims: &[Claim], log: &OpenCalls<'_>) -> bool {
    let is_telling =
        |own: &&Claim| own.is_play() || matches!(own.what, What::Number(..) | What::Garbled(_));
    let mut rest = claims.iter().take(40).skip(1).filter(is_telling);
    let begins = match [rest.next(), rest.next()].map(|own| Some(&own?.what)) {
        [
            Some(&What::Number(next, _)),
            Some(What::Call(_) | What::Garbled(_)),
        ] => number.checked_add(1) == Some(next),
        [next, _] => next.is_none() && number == 1,
    };
    claims[0].player().is_some() || log.counts(number) || log.is_empty() && begins
}

fn take_answer(
    log: &mut OpenCalls<'_>,
    claim: &Claim,
    heard: Heard,
    number: Option<Spanned<u32>>,
    style: Style,
) {
    if log.take_answer(heard, claim.player(), claim.basis, number) {
        return;
    }
    let (is_exact, span) = (claim.basis == Basis::Exact, claim.span);
    let is_labelled = matches!(claim.party, Party::Named(_)) && style.is_log();
    let is_counted = number.is_some_and(|number| log.counts(number.value)) && style.is_log();
    if heard.certainty <= Basis::Exact && is_exact && (is_labelled || is_counted) {
        // «2. Миша: ранил» has lost its cell.
        log.ledger.unreadable(Unreadable::Cell, span);
        let call = unreadable(claim.party.player(), span, Reply::Said(heard.said));
        log.take_whole(call, number);
    } else {
        log.ledger.talk(span);
    }
}

/// Where the shooter is named after most misses, one who is not comes only from the turn, and may be the last one again.
fn doubt_unnamed_shooters(calls: &mut [Call]) {
    let follows_miss = |pair: &[Call]| !pair[0].reply.answer().is_some_and(Answer::strikes);
    let count = |after_miss, is_named| {
        let pairs = calls
            .windows(2)
            .filter(|pair| follows_miss(pair) == after_miss);
        pairs
            .filter(|pair| pair[1].shooter.is_some() == is_named)
            .count()
    };
    let unnamed = count(true, false);
    if unnamed == 0 || unnamed > count(true, true) {
        return;
    }
    // A table may leave a name's place blank until the shooter changes.
    let names_each_turn = count(false, false) > count(false, true);
    for at in 1..calls.len() {
        let (last, call) = (calls[at - 1].reply, calls[at]);
        let is_unsure = names_each_turn || call.basis == Basis::Read || last == Reply::Missing;
        if follows_miss(&calls[at - 1..]) && call.shooter.is_none() && is_unsure {
            calls[at].basis = Basis::Guessed;
        }
    }
}
