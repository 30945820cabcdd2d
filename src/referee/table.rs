//! The state of play: whose turn it is, what each call hits, and when the game ends.

use std::ops::RangeInclusive;

use super::answers::{self, Judged};
use super::volley::Volley;
use super::waters::Waters;
use super::{Fault, Move, Outcome, Scope, columns, layout};
use crate::game::{Answer, Answers, ByPlayer, Player, Salvo, Target, Turns};
use crate::record::{Aim, Call, Fleet, Key, Record, Reply, Spanned};

/// It can be copied to try out a reading.
#[derive(Clone)]
pub(super) struct Table<'r> {
    record: &'r Record,
    /// Each player's own fleet, under the other's fire.
    pub(super) waters: ByPlayer<Waters<'r>>,
    /// Who must call next; none if either may.
    pub(super) turn: Option<Player>,
    /// Who calls next by the answers as spoken; none if that is not known.
    pub(super) spoken_turn: Option<Player>,
    /// The winner, and their last call.
    pub(super) end: Option<(Player, usize)>,
    pub(super) has_lost_calls: bool,
    /// A call has come after the end, and after the rest of the winning salvo.
    is_over: bool,
    judges_turns: bool,
    volley: Volley,
    /// The call played last.
    last: Option<usize>,
}

/// A line of which nothing could be read, not even whose call it is.
pub(super) fn is_blank(call: &Call) -> bool {
    call.shooter.is_none() && call.aim.value == Aim::Unreadable && call.reply == Reply::Unreadable
}

impl<'r> Table<'r> {
    pub(super) fn new(record: &'r Record, scope: Scope) -> Self {
        let first = record.first.map(|first| first.value);
        Self {
            record,
            waters: ByPlayer::from_fn(|owner| Waters::new(record, layout::fleet_of(record, owner))),
            turn: first,
            spoken_turn: first.or(Some(Player::One)),
            end: None,
            has_lost_calls: false,
            is_over: false,
            judges_turns: scope == Scope::Log && !record.doubts(Key::Turns),
            volley: Volley::default(),
            last: None,
        }
    }

    #[inline(always)]
    pub(super) fn play(
        &mut self,
        index: usize,
        shooter: Player,
        faults: &mut Vec<Spanned<Fault>>,
    ) -> Move {
        let plain = self.play_plain_miss(index, shooter);
        plain.unwrap_or_else(|| self.play_in_full(index, shooter, faults))
    }

    /// Most calls are a true «мимо», in turn, at a new cell, which leaves nothing to weigh.
    #[inline(always)]
    pub(super) fn play_plain_miss(&mut self, index: usize, shooter: Player) -> Option<Move> {
        let call = &self.record.calls[index];
        let is_plain = matches!(call.reply, Reply::Said(said) if said.answer.value == Answer::Miss && said.at_first.is_none())
            && self.turn == Some(shooter)
            && self.end.is_none()
            && self.record.rules.salvo.is_none();
        let cell = columns::clear_cell(self.record, call.aim.value).filter(|_| is_plain)?;
        self.waters[shooter.other()].take_miss(cell, index)?;
        (self.turn, self.spoken_turn) = (Some(shooter.other()), Some(shooter.other()));
        self.last = Some(index);
        Some(Move {
            cell: Some(cell),
            outcome: Outcome::Shot,
            truth: Answers::of(Answer::Miss),
            ..Move::unjudged(shooter, Target::cell(Some(cell)))
        })
    }

    fn play_in_full(
        &mut self,
        index: usize,
        shooter: Player,
        faults: &mut Vec<Spanned<Fault>>,
    ) -> Move {
        let (call, last) = (&self.record.calls[index], self.last.replace(index));
        let said = call.reply.answer();
        let mut played = Move::unjudged(shooter, columns::target(self.record, call.aim.value));
        if let Some((winner, end)) = self.end {
            // A salvo is called whole, before any of it is answered.
            if let Some(salvo) = self.record.rules.salvo
                && shooter == winner
                && self.turn != Some(winner.other())
                && !self.is_over
            {
                self.count_in_salvo(salvo, shooter, 1..=1, false);
                return played;
            }
            let is_first = !std::mem::replace(&mut self.is_over, true);
            if is_first && call.aim.value != Aim::Unreadable {
                let fault = Fault::ShotAfterEnd {
                    call: index,
                    last: end,
                };
                faults.push(Spanned::new(fault, call.aim.span));
            }
            let turns = self.record.rules.turns;
            self.spoken_turn = Some(turns.after(shooter, said.unwrap_or(Answer::Miss)));
            return played;
        }
        if is_blank(call) {
            for waters in &mut self.waters.0 {
                waters.take_forgotten_shots(Answers::SHOT, 1);
            }
            self.lose_the_turn();
            (played.is_shooter_sure, played.outcome, played.truth) =
                (false, Outcome::Shot, Answers::SHOT);
            return played;
        }
        let is_out_of_turn = self.judges_turns && self.turn == Some(shooter.other());
        if let Some(name) = call.shooter.filter(|_| is_out_of_turn) {
            let (call, after) = (index, last);
            faults.push(Spanned::new(Fault::OutOfTurn { call, after }, name.span));
        }
        faults.extend(self.unclear_aim(index, &played));
        let waters = &mut self.waters[shooter.other()];
        let judged = answers::judge(waters, index, &played.target, said);
        if judged.outcome == Outcome::Shot
            && !(judged.truth & Answers::STRIKE).is_empty()
            && waters.is_destroyed()
            && self.is_whole_fleet(shooter.other())
        {
            self.end = Some((shooter, index));
        }
        match self.record.rules.salvo {
            Some(salvo) => {
                self.count_in_salvo(salvo, shooter, shots_made(call, &judged), is_out_of_turn)
            }
            None => self.pass_turn(shooter, call.reply, &judged),
        }
        (played.cell, played.outcome, played.truth) = (judged.cell, judged.outcome, judged.truth);
        self.report_reply(index, shooter.other(), judged, faults);
        played
    }

    /// A call that either player may have made: it may have fallen on either fleet, and certainly on neither.
    pub(super) fn play_for_either(
        &mut self,
        index: usize,
        likelier: Player,
        faults: &mut Vec<Spanned<Fault>>,
    ) -> Move {
        let played = self.clone().play(index, likelier, faults);
        let (rules, said) = (&self.record.rules, self.record.calls[index].reply.answer());
        let truth = said.map_or(Answers::SHOT, |said| self.waters[likelier].meanings(said));
        let possible = truth.with(Answer::Repeat);
        for waters in &mut self.waters.0 {
            match played.target {
                Target::Anywhere => waters.take_forgotten_shots(possible, 1),
                Target::OneOf(_) => {
                    waters.take_ambiguous_shot(played.target.cells(), said, possible)
                }
            }
        }
        self.lose_the_turn();
        self.spoken_turn = said
            .filter(|_| rules.salvo.is_none())
            .map(|said| rules.turns.after(likelier, said));
        self.last = Some(index);
        let outcome = match said == Some(Answer::Repeat) || played.target == Target::cell(None) {
            true => Outcome::NoShot,
            false => Outcome::Shot,
        };
        Move {
            is_shooter_sure: false,
            outcome,
            truth,
            ..played
        }
    }

    /// A call that only repeats the writing of another, and changes nothing.
    pub(super) fn copy(&self, index: usize, original: Option<&Move>) -> Move {
        let target = columns::target(self.record, self.record.calls[index].aim.value);
        Move {
            is_shooter_sure: original.is_some_and(|original| original.is_shooter_sure),
            outcome: Outcome::NoShot,
            ..Move::unjudged(original.map_or(Player::One, |own| own.shooter), target)
        }
    }

    /// Calls that are not in the record, after which `next` is named as the shooter.
    pub(super) fn lose(&mut self, at_most: usize, next: Option<Player>) {
        self.has_lost_calls = true;
        let anything = Answers::SHOT.with(Answer::Repeat);
        let Some(shooter) = self.turn.filter(|_| at_most == 1 && self.judges_turns) else {
            for waters in &mut self.waters.0 {
                waters.take_forgotten_shots(anything, at_most);
            }
            return self.lose_the_turn();
        };
        // A single call was made by the player on turn, and whoever goes on tells how it was answered.
        let rules = &self.record.rules;
        let truth = match next.filter(|_| rules.turns == Turns::UntilMiss) {
            Some(next) if next == shooter => Answers::STRIKE.with(Answer::Repeat),
            Some(_) => Answers::of(Answer::Miss),
            None => anything,
        };
        self.waters[shooter.other()].take_forgotten_shots(truth, 1);
        match rules.salvo {
            Some(salvo) => self.count_in_salvo(salvo, shooter, 0..=1, false),
            None => self.lose_the_turn(),
        }
    }

    fn lose_the_turn(&mut self) {
        (self.turn, self.spoken_turn, self.volley) = (None, None, Volley::UNKNOWN);
    }

    /// With a ship missing from the fleet, playing on after its last deck only follows from that.
    fn is_whole_fleet(&self, owner: Player) -> bool {
        let rules = &self.record.rules;
        let is_short = |fleet: &Fleet| {
            fleet.is_known()
                && fleet.ships.len() < rules.ships.ships()
                && !self.record.doubts_rules()
        };
        !self.record.fleets[owner].as_ref().is_some_and(is_short)
    }

    /// A forgotten cell, or an ambiguous one.
    fn unclear_aim(&self, index: usize, played: &Move) -> Option<Spanned<Fault>> {
        let aim = self.record.calls[index].aim;
        let fault = match &played.target {
            Target::Anywhere if aim.value == Aim::Forgotten => Fault::ForgottenCell { call: index },
            Target::OneOf(cells) if cells.len() > 1 => Fault::AmbiguousCall {
                call: index,
                readings: answers::read(&self.waters[played.shooter.other()], cells).into_vec(),
            },
            _ => return None,
        };
        Some(Spanned::new(fault, aim.span))
    }

    fn report_reply(
        &self,
        index: usize,
        owner: Player,
        judged: Judged,
        faults: &mut Vec<Spanned<Fault>>,
    ) {
        let call = &self.record.calls[index];
        let mut report = |fault, span| faults.push(Spanned::new(fault, span));
        if let Reply::Said(said) = call.reply
            && said.at_first.is_some()
        {
            report(Fault::CorrectedAnswer { call: index }, said.answer.span);
        }
        match (judged.fault, call.reply) {
            (Some(fault @ Fault::WrongAnswer(_)), _) => report(fault, call.answer_span()),
            (Some(fault), _) => report(fault, call.aim.span),
            (None, Reply::Missing) => report(Fault::MissingAnswer { call: index }, call.aim.span),
            (None, Reply::Said(said)) if judged.outcome == Outcome::Shot => {
                if let (Some(name), Some(cell)) = (said.ship, judged.cell)
                    && let Some((ship, decks)) = self.waters[owner].ship_at(cell)
                    && !name.value.fits(decks.len())
                {
                    report(Fault::WrongShipNamed { call: index, ship }, name.span);
                }
            }
            _ => {}
        }
    }

    fn count_in_salvo(
        &mut self,
        salvo: Salvo,
        shooter: Player,
        shots: RangeInclusive<usize>,
        is_out_of_turn: bool,
    ) {
        let due = match salvo {
            Salvo::Ships => self.waters[shooter].ships_afloat(),
            Salvo::Shots(shots) => shots.into()..=shots.into(),
        };
        self.turn = self.volley.count(shooter, shots, due, is_out_of_turn);
        self.spoken_turn = self.turn;
    }

    /// The true answer decides; where the spoken one would give the turn to the other, either may go on.
    #[inline]
    fn pass_turn(&mut self, shooter: Player, reply: Reply, judged: &Judged) {
        let after = |answer| self.record.rules.turns.after(shooter, answer);
        if let Some(answer) = reply.answer().filter(|&answer| answer != Answer::Repeat)
            && judged.truth == Answers::of(answer)
        {
            (self.turn, self.spoken_turn) = (Some(after(answer)), Some(after(answer)));
            return;
        }
        let mut by_each = judged.truth.iter().map(after);
        let by_truth = (by_each.next()).filter(|&first| by_each.all(|other| other == first));
        let by_word = reply.answer().map(after);
        let is_untried_repeat = reply.answer() == Some(Answer::Repeat)
            && matches!(judged.fault, None | Some(Fault::WrongAnswer(_)));
        let is_clear = !is_untried_repeat
            && reply != Reply::Unreadable
            && by_word.is_none_or(|next| Some(next) == by_truth);
        self.turn = by_truth.filter(|_| is_clear);
        self.spoken_turn = by_word.or(by_truth);
    }
}

/// How many shots of a salvo the players may have taken a call for.
fn shots_made(call: &Call, judged: &Judged) -> RangeInclusive<usize> {
    let said = call.reply.answer();
    let is_understood = matches!(
        judged.fault,
        Some(Fault::RepeatedShot { .. } | Fault::ShotOffBoard { .. })
    ) && matches!(said, None | Some(Answer::Repeat))
        && call.reply != Reply::Unreadable;
    let is_answered = said.is_some() || call.reply == Reply::Missing && judged.cell.is_some();
    match judged.outcome {
        Outcome::Shot if is_answered => 1..=1,
        _ if is_understood => 0..=0,
        _ => 0..=1,
    }
}
