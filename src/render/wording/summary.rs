//! The sentences that open a ruling: what to do now, what happened, and who said or marked it.

use super::{Moments, Voice, of_fault, terms};
use crate::dispute::{self, Loss, Remedy, Settlement};
use crate::game::Player;
use crate::language::say;
use crate::record::Spanned;
use crate::referee::{AnswerError, Code, Fault, Scope, Standing};
use crate::ruling::Case;

/// At most three sentences, from which alone it is plain what to do next.
pub(crate) struct Summary<'a> {
    /// The finding that it tells of.
    pub(crate) told: Option<&'a Spanned<Fault>>,
    /// What to do, or the result if it stands.
    pub(crate) lead: String,
    /// What went wrong, or that nothing did.
    pub(crate) fault: Option<String>,
    /// What follows from that.
    pub(crate) sequel: Option<String>,
}

impl<'a> Summary<'a> {
    pub(crate) fn of(case: &'a Case) -> Self {
        let voice = Voice::new(case);
        let mut summary = match case.settlement() {
            _ if case.verdict.has(Code::Limit) => {
                let lead = say!(
                    case.language,
                    "Партия не проверена.",
                    "The game was not judged."
                );
                voice.telling(lead, voice.worst(), None)
            }
            Some(settlement) if settlement.remedy != Remedy::Mend => voice.replay(settlement),
            _ => (voice.question_first()).unwrap_or_else(|| voice.as_it_stands()),
        };
        if let Some(typos) = voice.typos() {
            (summary.lead, summary.sequel) = (format!("{typos} {}", summary.lead), None);
            summary.fault.take_if(|_| summary.told.is_none());
        }
        summary
    }

    pub(crate) fn sentences(self) -> Vec<String> {
        let all = [Some(self.lead), self.fault, self.sequel];
        all.into_iter().flatten().collect()
    }
}

impl<'a> Voice<'a> {
    /// The fault that the game turns on or, with none, the first cell on which the sheets differ.
    fn worst(self) -> Option<&'a Spanned<Fault>> {
        let faults = &self.case.verdict.faults;
        match self.case.settlement() {
            Some(settlement) => faults.get(settlement.fault),
            None => (faults.iter()).find(|own| own.value.code() == Code::SheetsDiffer),
        }
    }

    fn telling(
        self,
        lead: String,
        told: Option<&'a Spanned<Fault>>,
        sequel: Option<String>,
    ) -> Summary<'a> {
        let fault = told.map(|told| self.event(told));
        Summary {
            told,
            lead,
            fault,
            sequel,
        }
    }

    /// The game, or a part of it, does not count.
    fn replay(self, settlement: Settlement) -> Summary<'a> {
        let (case, language) = (self.case, self.language);
        let fault = &case.verdict.faults[settlement.fault];
        let upset = dispute::upset(&case.record, &case.verdict);
        let no_win = upset.map_or("", |_| {
            language.pick(": победа не засчитывается", ": the win does not count")
        });
        let shot = settlement
            .remedy
            .call()
            .map(|call| Moments::of(case).number(call));
        let player = case.verdict.player_at_fault(&fault.value);
        let name = player.map(|player| self.name(player)).unwrap_or_default();
        let lead = say!(
            language,
            match (settlement.remedy, shot, fault.value.code()) {
                (Remedy::Resume(_), Some(shot), _) =>
                    "Переиграйте с выстрела {shot}{no_win}." / "Replay from shot {shot}{no_win}.",
                (Remedy::ShowFleet(_), ..) =>
                    "Пусть {name} покажет свой листок{no_win}."
                        / "Ask {name} to show the sheet{no_win}.",
                (.., Code::WrongMark) =>
                    "Сыграйте заново: листки не сходятся."
                        / "Play a new game: the sheets do not agree.",
                (.., Code::BrokenSeal) =>
                    "Сыграйте заново: возможно, корабли двигали."
                        / "Play a new game: a ship may have been moved.",
                (.., Code::FleetSeen) =>
                    "Сыграйте заново: игра была не на равных."
                        / "Play a new game: this one was not fair.",
                _ if fault.value.is_of_layout() =>
                    "Сыграйте заново: корабли стоят не по правилам."
                        / "Play a new game: a layout breaks the rules.",
                _ =>
                    "Сыграйте заново: партия не считается."
                        / "Play a new game: this one does not count.",
            }
        );
        let sequel = match settlement.remedy {
            // Where the loser's fault came first, it takes the winner's too to explain the ruling.
            _ if let Some(upset) = upset.filter(|&upset| upset != settlement.fault) => {
                Some(self.event(&case.verdict.faults[upset]))
            }
            Remedy::Resume(_) => self.put_right(&fault.value),
            Remedy::ShowFleet(_) => Some(say!(
                language,
                match shot {
                    Some(shot) =>
                        "Если листка нет, переиграйте с выстрела {shot}."
                            / "If there is none, replay from shot {shot}.",
                    None =>
                        "Если листка нет, сыграйте заново." / "If there is none, play a new game.",
                }
            )),
            _ => Some(of_fault(case, fault).remedy),
        };
        // The first sentence has named the shot.
        Summary {
            fault: Some(self.told(None, fault)),
            ..self.telling(lead, Some(fault), sequel)
        }
    }

    /// A question comes before all but a result that stands whatever the answer.
    pub(super) fn question_first(self) -> Option<Summary<'a>> {
        let (record, verdict) = (&self.case.record, &self.case.verdict);
        let question = (verdict.faults.iter()).find(|own| own.value.code().is_question());
        let is_open = match verdict.standing {
            Standing::Drawn => false,
            Standing::Won { .. } => dispute::stands(record, verdict).is_none(),
            _ => question.is_some(),
        };
        is_open.then_some(())?;
        let lead = say!(
            self.language,
            match (verdict.standing.winner(), question) {
                (None, _) => "Сначала ответьте на вопрос." / "Answer a question first.",
                (_, Some(_)) =>
                    "Сначала ответьте на вопрос: от него зависит победа."
                        / "Answer a question first: the win depends on it.",
                (_, None) =>
                    "Вспомните, кто дал неверный ответ: от этого зависит победа."
                        / "Recall who gave the wrong answer: the win depends on it.",
            }
        );
        Some(self.telling(lead, question.or(self.worst()), None))
    }

    /// Nothing is to be replayed.
    fn as_it_stands(self) -> Summary<'a> {
        let (case, language) = (self.case, self.language);
        let Some(told) = self.worst() else {
            let clean = language.pick("В записи ошибок нет.", "The record shows no faults.");
            return Summary {
                fault: (Scope::of(&case.record).needs_fleets()).then(|| clean.to_owned()),
                ..self.telling(self.standing(None), None, self.taken_on_trust())
            };
        };
        let (fault, standing) = (&told.value, case.verdict.standing);
        let sequel = match standing {
            Standing::Undecided if case.record.calls.is_empty() => Some(say!(
                language,
                "Если не договоритесь, сыграйте заново.",
                "If you cannot agree, play a new game."
            )),
            _ if standing == Standing::Undecided || !fault.is_charge() => None,
            Standing::Unfinished { .. } if fault.call().is_none() => None,
            Standing::Unfinished { .. }
                if case.verdict.affects_play(fault) || self.is_last_and_no_shot(fault) =>
            {
                self.put_right(fault)
            }
            _ if case
                .settlement()
                .is_some_and(|own| own.loss == Loss::Nothing) =>
            {
                Some(say!(
                    language,
                    "На игру эта ошибка не повлияла.",
                    "This fault did not affect play."
                ))
            }
            _ => Some(self.no_replay()),
        };
        self.telling(self.standing(Some(fault)), Some(told), sequel)
    }

    /// A finding as a sentence, led by its shot or, for a question on the writer's words, its line.
    fn event(self, fault: &Spanned<Fault>) -> String {
        let moments = Moments::of(self.case);
        let place = match fault.value.code() {
            Code::Syntax | Code::DoubtfulReading => Some(moments.line(fault.span)),
            _ => fault.value.call().and_then(|call| moments.shot(call)),
        };
        self.told(place, fault)
    }

    pub(crate) fn told(self, place: Option<String>, fault: &Spanned<Fault>) -> String {
        let place = place.map(|place| place + ": ").unwrap_or_default();
        terms::sentence(&(place + &self.who_did(fault)))
    }

    /// The finding's message, with the player at fault if it names none.
    fn who_did(self, fault: &Spanned<Fault>) -> String {
        let message = of_fault(self.case, fault).message;
        match fault.value {
            Fault::WrongAnswer(slip) if slip.error < AnswerError::HitCalledSunk => {
                self.answering(slip.call, &message)
            }
            Fault::BentShip { owner, .. }
            | Fault::ShipOffBoard { owner, .. }
            | Fault::ShipsTouch { owner, .. } => {
                let whose = self.whose(owner);
                say!(
                    self.language,
                    "у {whose} {message}",
                    "in {whose} fleet, {message}"
                )
            }
            _ => message,
        }
    }

    /// A clean record acquits only the answers that could be checked.
    fn taken_on_trust(self) -> Option<String> {
        let record = &self.case.record;
        let is_missing = |&owner: &Player| record.is_played() && record.fleets[owner].is_none();
        let mut missing = Player::BOTH.into_iter().filter(is_missing);
        let whose = self.whose(missing.next()?);
        Some(match missing.next() {
            None => say!(
                self.language,
                "Но флот {whose} не записан, и ответы сверить не с чем.",
                "But {whose} fleet is not shown, so those answers are taken on trust."
            ),
            Some(_) => say!(
                self.language,
                "Но флоты не записаны, и ответы сверить не с чем.",
                "But neither fleet is shown, so the answers are taken on trust."
            ),
        })
    }

    /// The changes to a fleet that the game is judged with.
    fn typos(self) -> Option<String> {
        let change = |fault: &Spanned<Fault>| {
            let Fault::LikelyTypo { owner, ship, meant } = &fault.value else {
                return None;
            };
            let (written, meant) = self.typo(*owner, *ship, meant);
            Some(say!(
                self.language,
                "{meant} вместо {written}",
                "{meant} for {written}"
            ))
        };
        let changes: Vec<String> = self.case.verdict.faults.iter().filter_map(change).collect();
        let changes = Some(changes.join(", ")).filter(|changes| !changes.is_empty())?;
        Some(say!(
            self.language,
            "Сверьте флот с листком: похоже на опечатку, и партия проверена с {changes}.",
            "Check the fleet against its sheet: it seems miscopied, and is judged with {changes}."
        ))
    }
}

/// The ruling's first sentence.
pub(crate) fn result(case: &Case) -> String {
    Summary::of(case).lead
}
