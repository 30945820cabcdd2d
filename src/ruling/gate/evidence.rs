//! The stretches of text that a charge rests on.

use super::dossier::Dossier;
use crate::game::{Answer, Player};
use crate::record::{Call, Left, Leftover, Span, Spanned};
use crate::referee::{AnswerError, Fault, Move, Topic, WrongAnswer};

/// More lines than a real charge rests on; the bound keeps a hostile one linear.
const MOST_LINES: usize = 40;

/// Each with what it tells of, the most telling first.
pub(super) type Evidence = Vec<Spanned<Topic>>;

pub(super) fn of(dossier: Dossier<'_>, charge: &Spanned<Fault>) -> Evidence {
    let mut own = Gathering {
        dossier,
        found: Vec::new(),
    };
    if let Some(call) = charge.value.call() {
        own.call(call);
    }
    match charge.value {
        Fault::WrongAnswer(wrong) => own.wrong_answer(wrong),
        Fault::WrongShipNamed { call, .. } => own.fleet(own.shooter(call).other()),
        Fault::ImpossibleAnswers { ref others, .. } => {
            own.calls_where(usize::MAX, |call, _| others.contains(&call.answer_span()));
            (dossier.verdict.player_at_fault(&charge.value).into_iter())
                .for_each(|owner| own.unread_ships(owner, &dossier.record.leftovers));
        }
        Fault::RepeatedShot { first, .. } => own.call(first),
        Fault::OutOfTurn { call, after } => own.turn(call, after),
        Fault::ShotAfterEnd { call, last } => {
            own.hits_of(own.shooter(last), call);
            own.fleet(own.shooter(last).other());
            own.remarks_beside(charge.span, Topic::Nothing);
        }
        Fault::WrongResult { named } => {
            own.add(Topic::Result(named), dossier.line(charge.span));
            own.remarks_beside(charge.span, Topic::Result(named));
            own.hits_of(named, usize::MAX);
            own.fleet(named.other());
        }
        Fault::WrongMark { shooter, .. } => {
            own.add(Topic::Nothing, dossier.line(charge.span));
            own.fleet(shooter.other());
        }
        Fault::ShotOffBoard { .. } => {}
        _ => (dossier.verdict.player_at_fault(&charge.value).into_iter())
            .for_each(|owner| own.layout(owner)),
    }
    if let Some(call) = charge.value.call()
        && dossier.record.calls[call].shooter.is_none()
    {
        // The answers as spoken tell who this is.
        own.calls_where(call, |call, played| {
            call.reply.answer() != played.truth.only() && played.truth.only().is_some()
        });
    }
    own.found
}

/// The words among a fleet's ships, and after them to the end of their sentence.
fn among_ships(dossier: Dossier<'_>, owner: Player) -> Option<Span> {
    let fleet = dossier.record.fleets[owner].as_ref()?;
    let ships = fleet.ships_span().filter(|_| !fleet.is_drawn)?;
    let end = Span::new(ships.end(), ships.end());
    let after = dossier.record.leftovers_in(end.to(dossier.line(end)));
    let own = after
        .iter()
        .filter(|own| own.span > ships && own.sentence.span.start() < ships.end());
    Some(own.fold(ships, |all, own| all.to(own.span)))
}

/// All after a call's answer and before the next call.
pub(super) fn after_call(dossier: Dossier<'_>, call: usize) -> Span {
    let (calls, end) = (&dossier.record.calls, dossier.text.len());
    let next = calls.get(call + 1).map(|next| next.aim.span);
    calls[call]
        .span()
        .until(next.unwrap_or(Span::new(end, end)))
}

struct Gathering<'a> {
    dossier: Dossier<'a>,
    found: Evidence,
}

impl Gathering<'_> {
    fn add(&mut self, topic: Topic, stretch: Span) {
        self.found.push(Spanned::new(topic, stretch));
    }

    fn shooter(&self, call: usize) -> Player {
        self.dossier.verdict.moves[call].shooter
    }

    /// Its answer's line, and its cell's.
    fn call(&mut self, index: usize) {
        let call = &self.dossier.record.calls[index];
        let [answer, cell] = [call.answer_span(), call.aim.span].map(|own| self.dossier.line(own));
        // The words that follow an answer are the likeliest to change it.
        let rest = call.span().until(Span::new(answer.end(), answer.end()));
        let next = after_call(self.dossier, index);
        for stretch in [rest.min(next), answer, cell] {
            self.add(Topic::Call(index), stretch);
        }
    }

    /// The last of those before the call with this index.
    fn calls_where(&mut self, before: usize, is_wanted: impl Fn(&Call, &Move) -> bool) {
        let earlier = self.dossier.plays().rev().filter(|&(at, ..)| at < before);
        let wanted = earlier.filter(|(_, call, played)| is_wanted(call, played));
        wanted.take(MOST_LINES).for_each(|(at, ..)| self.call(at));
    }

    fn hits_of(&mut self, shooter: Player, before: usize) {
        self.calls_where(before, |_, played| {
            played.shooter == shooter && played.truth.iter().any(Answer::strikes)
        });
    }

    fn fleet(&mut self, owner: Player) {
        let head = self.dossier.record.fleets[owner]
            .as_ref()
            .map(|own| own.span);
        let head = head.map(|own| Span::new(own.start(), own.start()));
        for stretch in among_ships(self.dossier, owner).into_iter().chain(head) {
            self.add(Topic::Fleet(owner), stretch);
        }
    }

    /// What an illegal fleet lacks may be on the lines under it or, if it is told in prose, anywhere.
    fn layout(&mut self, owner: Player) {
        self.fleet(owner);
        let record = self.dossier.record;
        let Some(fleet) = &record.fleets[owner] else {
            return;
        };
        let other = record.fleets[owner.other()].iter().map(|own| own.span);
        let facts = other.chain(record.calls.first().map(|call| call.aim.span));
        let end = self.dossier.text.len();
        let next = facts.filter(|&span| span > fleet.span).min();
        let under = record.leftovers_in(
            fleet
                .span
                .to(fleet.span.until(next.unwrap_or(Span::new(end, end)))),
        );
        let near = if fleet.is_plain() {
            under
        } else {
            &record.leftovers
        };
        self.unread_ships(owner, near);
    }

    fn unread_ships(&mut self, owner: Player, near: &[Leftover]) {
        let is_like_a_ship =
            |own: &&Leftover| matches!(own.word, Left::Cell(_)) || self.dossier.has_figure(own);
        let ships = Vec::from_iter(near.iter().filter(is_like_a_ship).take(MOST_LINES));
        ships
            .iter()
            .for_each(|own| self.add(Topic::Fleet(owner), own.span));
    }

    fn wrong_answer(&mut self, wrong: WrongAnswer) {
        let (record, shooter) = (self.dossier.record, self.shooter(wrong.call));
        let (call, truth) = (
            &record.calls[wrong.call],
            self.dossier.verdict.moves[wrong.call].truth,
        );
        let is_true = |own: &Leftover| truth.iter().any(|truth| own.word == Left::Answer(truth));
        let (after, line) = (
            after_call(self.dossier, wrong.call),
            self.dossier.line(call.answer_span()),
        );
        let is_short_of_sinking = wrong.error <= AnswerError::SunkCalledHit;
        let goes_on = |own: &Leftover| {
            let segments = [own.span, line].map(|own| record.segment_at(own));
            let [Some(own), Some(answer)] = segments else {
                return false;
            };
            let is_same_message = own.head.is_some() && own.head == answer.head;
            match record.is_dialogue {
                true => own.speaker != Some(shooter) && (is_short_of_sinking || is_same_message),
                false => own.span == answer.span && is_short_of_sinking,
            }
        };
        let word = call.answer_span().of(self.dossier.text).to_lowercase();
        let first = record.calls[0].aim.span;
        let bears_on_it = |own: &&Leftover| {
            let sentence = || {
                record
                    .leftovers_in(own.sentence.span)
                    .iter()
                    .take(MOST_LINES)
            };
            let mends = |other: &Leftover| match other.word {
                Left::Cell(cell) => Some(cell) == call.aim.value.written(),
                word => word == Left::Erratum,
            };
            match () {
                // «ранил», and then «каюк ему» or «шучу, мимо».
                () if after.covers(own.span) && (is_true(own) || goes_on(own)) => true,
                // «В третьей строке описка, там было „убил“»
                () if own.span > line => {
                    is_true(own) && !own.sentence.is_hedged && sentence().any(mends)
                }
                // «У нас говорят „убит“ про палубу»
                () => own.span < first && own.span.of(self.dossier.text).to_lowercase() == word,
            }
        };
        let leftovers = record.leftovers.iter().take(50 * MOST_LINES);
        let words = Vec::from_iter(leftovers.filter(bears_on_it).take(MOST_LINES));
        words
            .iter()
            .for_each(|own| self.add(Topic::Call(wrong.call), own.span));
        self.fleet(shooter.other());
        if wrong.error <= AnswerError::HitCalledSunk {
            let fleet = record.fleets[shooter.other()].as_ref();
            let ship = fleet.and_then(|fleet| fleet.ships.get(wrong.ship?));
            let is_on_it = |played: &Move| match (ship, played.cell) {
                (Some(written), Some(cell)) => written.ship.cells().contains(&cell),
                _ => played.truth.iter().any(Answer::strikes),
            };
            self.calls_where(wrong.call, |_, played| {
                played.shooter == shooter && is_on_it(played)
            });
        }
    }

    /// The call before, and all between.
    fn turn(&mut self, call: usize, after: Option<usize>) {
        let record = self.dossier.record;
        let own = record.calls[call].aim.span;
        match after {
            Some(last) => {
                self.call(last);
                self.add(Topic::Turn(call), record.calls[last].span().until(own));
                self.fleet(self.shooter(last).other());
            }
            None => (record.first.iter())
                .for_each(|first| self.add(Topic::Turn(call), self.dossier.line(first.span))),
        }
        self.remarks_beside(own, Topic::Turn(call));
    }

    /// A sentence about a player, before the log or beside the charged line, may be a handicap or a loss on time.
    fn remarks_beside(&mut self, charged: Span, topic: Topic) {
        let record = self.dossier.record;
        let at = (record.segments).partition_point(|own| own.span.end() < charged.start());
        let beside = record.segments.iter().skip(at.saturating_sub(1)).take(3);
        let beside = beside.map(|own| own.span).reduce(Span::to);
        let log = record.calls.first().map_or(charged, |call| call.aim.span);
        let places = beside.into_iter().chain([Span::default().until(log)]);
        let words =
            places.flat_map(|place| record.leftovers_in(place).iter().take(10 * MOST_LINES));
        let remarks = words
            .map(|own| own.sentence)
            .filter(|own| own.is_passed_over && own.names_player);
        for sentence in remarks.filter(|_| !record.is_dialogue).take(MOST_LINES) {
            self.add(topic, sentence.span);
        }
    }
}
