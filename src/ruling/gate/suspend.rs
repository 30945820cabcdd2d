//! Changes a copy of the record so that what is in doubt is unknown, as a forgotten cell is.

use crate::game::{Player, Rule, Touching};
use crate::record::{Aim, Basis, Call, Fleet, Guess, Key, Record, Reply, Said, Span, Spanned};
use crate::referee::{Doubt, Fault, Scrap, Topic};

/// The fact that the charge is about.
pub(super) fn charged(copy: &mut Record, charge: &Spanned<Fault>) {
    match charge.value {
        Fault::BentShip { owner, .. }
        | Fault::ShipOffBoard { owner, .. }
        | Fault::ShipsTouch { owner, .. }
        | Fault::WrongFleet { owner, .. } => fleet(copy, owner),
        Fault::ShotAfterEnd { last, .. } => {
            copy.calls[last] = unknown_call(copy.calls[last].aim.span)
        }
        Fault::WrongResult { .. } => result(copy, charge.span),
        Fault::WrongAnswer(wrong) => copy.calls[wrong.call].reply = Reply::Unreadable,
        Fault::RepeatedShot { call, .. } | Fault::ShotOffBoard { call } => {
            copy.calls[call].aim.value = Aim::Unreadable
        }
        _ => {}
    }
}

pub(super) fn doubted(copy: &mut Record, &Spanned { ref value, span }: &Spanned<Doubt>) {
    let mut calls = copy.calls.iter_mut();
    match *value {
        Doubt::Guess(Guess::Call) => {
            let own = calls.find(|call| call.aim.span == span);
            own.into_iter().for_each(|call| *call = unknown_call(span));
        }
        Doubt::Guess(Guess::Answer) => {
            let own = calls.filter(|call| call.answer_span() == span);
            own.for_each(|call| call.reply = Reply::Unreadable);
        }
        Doubt::Guess(Guess::Fleet) => {
            let fleets = copy.fleets.0.iter_mut().flatten();
            let own = fleets.filter(|fleet| fleet.span == span);
            own.for_each(|fleet| *fleet = Fleet::unknown(span));
        }
        Doubt::Guess(Guess::StruckShips(owner) | Guess::Painted(owner)) => fleet(copy, owner),
        Doubt::Guess(Guess::Struck) => {
            let at = copy.calls.iter().take_while(|call| call.aim.span < span);
            let (cell, answer) = (None, None);
            insert(copy, at.count(), Scrap { cell, answer }, span);
        }
        Doubt::Guess(Guess::Setting(key)) => rule(copy, key),
        Doubt::Guess(Guess::UnknownRule) => rule(copy, Key::Rules),
        Doubt::Guess(Guess::Order) => rule(copy, Key::Turns),
        Doubt::Guess(Guess::Result) => result(copy, span),
        Doubt::Words { about, .. } => match about {
            Topic::Fleet(owner) => fleet(copy, owner),
            Topic::Call(call) if copy.calls[call].reply == Reply::Missing => {
                copy.calls[call].reply = Reply::Unreadable
            }
            Topic::Call(_) | Topic::Turn(_) | Topic::Result(_) | Topic::Nothing => {}
        },
        Doubt::Scrap(scrap) => {
            let at = copy.calls.iter().take_while(|call| call.aim.span < span);
            insert(copy, at.count(), scrap, span);
        }
        _ => {}
    }
}

/// Puts in a call by whoever could have made it, before the one with this index.
pub(super) fn insert(copy: &mut Record, at: usize, scrap: Scrap, span: Span) {
    let said = |answer| Reply::Said(Said::of(Spanned::new(answer, span)));
    let call = Call {
        aim: Spanned::new(scrap.cell.map_or(Aim::Unreadable, Aim::Cell), span),
        reply: scrap.answer.map_or(Reply::Unreadable, said),
        ..unknown_call(span)
    };
    copy.calls.insert(at, call);
    let later = copy
        .numbers
        .iter_mut()
        .filter(|line| line.calls_before >= at);
    later.for_each(|line| line.calls_before += 1);
}

fn unknown_call(span: Span) -> Call {
    Call {
        shooter: None,
        aim: Spanned::new(Aim::Unreadable, span),
        reply: Reply::Unreadable,
        basis: Basis::Exact,
    }
}

fn fleet(copy: &mut Record, owner: Player) {
    if let Some(fleet) = &mut copy.fleets[owner] {
        *fleet = Fleet::unknown(fleet.span);
    }
}

fn result(copy: &mut Record, name: Span) {
    copy.winners.retain(|winner| winner.span != name);
    copy.resigns.take_if(|resigns| resigns.span == name);
}

fn rule(copy: &mut Record, key: Key) {
    copy.doubted.push(key);
    match key {
        Key::Touching => copy.rules.set(Rule::Touching(Touching::Allowed)),
        Key::Bends => copy.rules.set(Rule::Bends(true)),
        Key::Rules => [Key::Board, Key::Turns, Key::Touching]
            .into_iter()
            .for_each(|key| rule(copy, key)),
        _ => {}
    }
}
