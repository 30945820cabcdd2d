//! Plays the calls through: whose turn it is, what each call hits, and when the game ends.

use smallvec::smallvec;

use super::answers::{self, Judged};
use super::waters::Waters;
use super::{Fault, Move, Outcome, columns, layout};
use crate::game::{Answer, Answers, ByPlayer, Player, Target};
use crate::record::{Aim, Call, Fleet, Key, Note, Record, Reply, Spanned, Unreadable};

/// How many calls are tried out to tell who makes them; the bound keeps a hostile log linear.
const LOOKAHEAD: usize = 200;

/// The state of play, which can be copied to try out a reading.
#[derive(Clone)]
pub(super) struct Table<'r> {
    record: &'r Record,
    /// Each player's own fleet, under the other's fire.
    pub(super) waters: ByPlayer<Waters<'r>>,
    /// Who must call next; none if either may.
    pub(super) turn: Option<Player>,
    /// Who calls next by the answers as spoken; none if that is not known.
    spoken_turn: Option<Player>,
    /// The winner, and their last call.
    pub(super) end: Option<(Player, usize)>,
}

pub(super) struct Replay<'r> {
    pub(super) table: Table<'r>,
    pub(super) moves: Vec<Move>,
}

/// Who is taken to make a run of unnamed calls, where the record does not tell.
struct Choice {
    shooter: Player,
    is_sure: bool,
    /// The calls that are at fault whoever made them.
    wrong_either_way: Vec<usize>,
    until: usize,
}

pub(super) fn replay<'r>(record: &'r Record, faults: &mut Vec<Spanned<Fault>>) -> Replay<'r> {
    let first = record.first.map(|first| first.value);
    let mut table = Table {
        record,
        waters: ByPlayer::from_fn(|owner| {
            Waters::new(&record.rules, layout::fleet_of(record, owner))
        }),
        turn: first,
        spoken_turn: first.or(Some(Player::One)),
        end: None,
    };
    let has_unknown_name = record
        .notes
        .iter()
        .any(|note| matches!(note.value, Note::Unreadable(Unreadable::Name, _)));
    let mut moves: Vec<Move> = Vec::with_capacity(record.calls.len());
    let mut choice: Option<Choice> = None;

    for (index, call) in record.calls.iter().enumerate() {
        if let Some((_, last)) = table
            .end
            .filter(|&(_, last)| last + 1 == index && call.aim.value != Aim::Unreadable)
        {
            faults.push(Spanned::new(
                Fault::ShotAfterEnd { call: index, last },
                call.aim.span,
            ));
        }
        choice = choice.filter(|choice| index < choice.until && call.shooter.is_none());
        // Where later calls are named, they tell better who began than the order of the names does.
        let is_unnamed_start = index == 0
            && first.is_none()
            && record
                .calls
                .iter()
                .take(LOOKAHEAD)
                .any(|call| call.shooter.is_some());
        let is_in_doubt =
            table.spoken_turn.is_none() || has_unknown_name && choice.is_none() || is_unnamed_start;
        let mut shooter = call
            .shooter
            .map(|shooter| shooter.value)
            .or(table.spoken_turn)
            .unwrap_or(Player::One);
        if call.shooter.is_none() && is_in_doubt && table.end.is_none() && !is_blank(call) {
            let chosen = table.choose_shooter(index);
            shooter = chosen.shooter;

            choice = Some(chosen);
        }
        let before = faults.len();
        let is_guess =
            call.shooter.is_none() && choice.as_ref().is_some_and(|choice| !choice.is_sure);
        moves.push(if is_guess {
            table.play_for_either(index, shooter, faults)
        } else {
            table.play(index, shooter, faults)
        });
        if choice
            .as_ref()
            .is_some_and(|choice| choice.wrong_either_way.binary_search(&index).is_err())
        {
            faults
                .extract_if(before.., |fault| fault.value.is_accusation())
                .count();
        }
    }
    Replay { table, moves }
}

/// A line of which nothing could be read, not even whose call it is.
fn is_blank(call: &Call) -> bool {
    call.shooter.is_none() && call.aim.value == Aim::Unreadable && call.reply == Reply::Unreadable
}

impl Table<'_> {
    /// Tries both players, up to the next name or the next doubt, and takes the one who is less at fault.
    fn choose_shooter(&self, start: usize) -> Choice {
        let try_out = |first: Player| {
            let mut table = self.clone();
            let mut faults = Vec::new();
            let mut index = start;
            table.spoken_turn = Some(first);
            while let Some(call) = self
                .record
                .calls
                .get(index)
                .filter(|_| index < start + LOOKAHEAD)
                && let Some(shooter) = call
                    .shooter
                    .map(|shooter| shooter.value)
                    .or(table.spoken_turn)
            {
                table.play(index, shooter, &mut faults);
                index += 1;
                if call.shooter.is_some() {
                    break;
                }
            }
            let accusations = faults.iter().filter(|fault| fault.value.is_accusation());
            (
                accusations
                    .filter_map(|fault| fault.value.call())
                    .collect::<Vec<_>>(),
                index,
            )
        };
        let likelier = self.spoken_turn.unwrap_or(Player::One);
        let ((wrong, until), (wrong_otherwise, until_otherwise)) =
            (try_out(likelier), try_out(likelier.other()));
        let is_other = wrong_otherwise.len() < wrong.len();
        let is_sure = wrong.len() != wrong_otherwise.len() || self.spoken_turn.is_some();
        Choice {
            shooter: if is_other { likelier.other() } else { likelier },
            is_sure,
            until: match is_sure {
                true if is_other => until_otherwise,
                true => until,
                false => self.record.calls.len(),
            },
            wrong_either_way: wrong
                .into_iter()
                .filter(|call| wrong_otherwise.binary_search(call).is_ok())
                .collect(),
        }
    }

    #[inline]
    fn play(&mut self, index: usize, shooter: Player, faults: &mut Vec<Spanned<Fault>>) -> Move {
        let call = &self.record.calls[index];
        let said = call.reply.answer();
        let target = columns::target(self.record, call.aim.value);
        let mut played = Move {
            shooter,
            is_shooter_sure: true,
            target,
            cell: None,
            outcome: Outcome::NotJudged,
            truth: Answers::NONE,
        };
        if self.end.is_some() {
            self.spoken_turn = Some(
                self.record
                    .rules
                    .turns
                    .after(shooter, said.unwrap_or(Answer::Miss)),
            );
            return played;
        }
        if is_blank(call) {
            self.waters
                .0
                .iter_mut()
                .for_each(|waters| waters.take_forgotten_shot(Answers::SHOT));
            (self.turn, self.spoken_turn) = (None, None);
            return Move {
                is_shooter_sure: false,
                outcome: Outcome::Shot,
                truth: Answers::SHOT,
                ..played
            };
        }
        self.check_call(index, call, &played, faults);
        let waters = &mut self.waters[shooter.other()];
        let judged = answers::judge(waters, index, &played.target, said);
        if judged.outcome == Outcome::Shot
            && !(judged.truth & Answers::STRIKE).is_empty()
            && waters.is_destroyed()
            && self.is_whole_fleet(shooter.other())
        {
            self.end = Some((shooter, index));
        }
        self.pass_turn(shooter, call.reply, &judged);
        (played.cell, played.outcome, played.truth) = (judged.cell, judged.outcome, judged.truth);
        match (call.reply, &judged.fault) {
            (Reply::Missing, None) => faults.push(Spanned::new(
                Fault::MissingAnswer { call: index },
                call.aim.span,
            )),
            (Reply::Said(said), _) if said.at_first.is_some() => faults.push(Spanned::new(
                Fault::CorrectedAnswer { call: index },
                said.answer.span,
            )),
            _ => {}
        }
        if let Some(fault) = judged.fault {
            let span = if matches!(fault, Fault::WrongAnswer(_)) {
                call.answer_span()
            } else {
                call.aim.span
            };
            faults.push(Spanned::new(fault, span));
        }
        played
    }

    /// A call that either player may have made: it may have fallen on either fleet, and certainly on neither.
    fn play_for_either(
        &mut self,
        index: usize,
        likelier: Player,
        faults: &mut Vec<Spanned<Fault>>,
    ) -> Move {
        let played = self.clone().play(index, likelier, faults);
        let said = self.record.calls[index].reply.answer();
        let possible = said.map_or(Answers::SHOT, Answers::of).with(Answer::Repeat);
        for waters in &mut self.waters.0 {
            match played.target {
                Target::Anywhere => waters.take_forgotten_shot(possible),
                Target::OneOf(_) => {
                    waters.take_ambiguous_shot(played.target.cells(), said, possible)
                }
            }
        }
        self.turn = None;
        self.spoken_turn = said.map(|said| self.record.rules.turns.after(likelier, said));
        let is_shot =
            said != Some(Answer::Repeat) && played.target != Target::OneOf(smallvec![None]);
        Move {
            is_shooter_sure: false,
            outcome: if is_shot {
                Outcome::Shot
            } else {
                Outcome::NoShot
            },
            truth: said.map_or(Answers::SHOT, Answers::of),
            ..played
        }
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

    /// The faults of the call itself, whatever its answer.
    #[inline]
    fn check_call(
        &self,
        index: usize,
        call: &Call,
        played: &Move,
        faults: &mut Vec<Spanned<Fault>>,
    ) {
        if let Some(name) = call
            .shooter
            .filter(|name| self.turn == Some(name.value.other()))
            && !self.record.doubts(Key::Turns)
        {
            faults.push(Spanned::new(
                Fault::OutOfTurn {
                    call: index,
                    after: index.checked_sub(1),
                },
                name.span,
            ));
        }
        let fault = match &played.target {
            Target::Anywhere if call.aim.value == Aim::Forgotten => {
                Fault::ForgottenCell { call: index }
            }
            Target::OneOf(cells) if cells.len() > 1 => {
                let readings =
                    answers::read(&self.waters[played.shooter.other()], cells).into_vec();
                Fault::AmbiguousCall {
                    call: index,
                    readings,
                }
            }
            _ => return,
        };
        faults.push(Spanned::new(fault, call.aim.span));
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
        let by_truth = judged.truth.only().map(after).or_else(|| {
            let mut by_each = judged.truth.iter().map(after);
            by_each
                .next()
                .filter(|&first| by_each.all(|other| other == first))
        });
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
