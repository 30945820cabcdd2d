//! What is not understood in a charge's evidence, or in a game that seems to have no fault.

use super::dossier::Dossier;
use super::evidence::{self, after_call};
use super::habits::Habits;
use super::scraps;
use crate::game::{Answer, Cell, Player, layout_faults};
use crate::record::{Aim, Guess, Left, Leftover, Reply, Span, Spanned, WrittenCell};
use crate::referee::{Doubt, Fault, Scrap, Topic};

/// More words than one question can ask about.
const MOST_WORDS: usize = 80;

pub(super) struct Proof<'a> {
    dossier: Dossier<'a>,
    habits: Habits,
}

impl<'a> Proof<'a> {
    pub(super) fn of(dossier: Dossier<'a>) -> Self {
        let habits = Habits::of(dossier);
        Self { dossier, habits }
    }

    /// What to ask before the charge can stand.
    pub(super) fn doubt_of(&self, charge: &Spanned<Fault>) -> Option<Spanned<Doubt>> {
        let record = self.dossier.record;
        let rule = record
            .guesses
            .iter()
            .find(|own| own.value == Guess::UnknownRule);
        if self.lacks_coordinates(&charge.value) {
            return Some(Spanned::new(Doubt::Coordinates, charge.span));
        } else if record.guesses.is_empty() && record.leftovers.is_empty() {
            return None;
        }
        let evidence = evidence::of(self.dossier, charge);
        let guess_in = |stretch: &Spanned<Topic>| {
            let from =
                (record.guesses).partition_point(|own| own.span.start() < stretch.span.start());
            let within = record.guesses[from..].iter();
            let mut within = within.take_while(|own| own.span.start() <= stretch.span.end());
            within.find(|own| self.is_about(own, stretch.value))
        };
        let guess = evidence.iter().find_map(guess_in).or(rule);
        let guess = guess.map(|own| Spanned::new(Doubt::Guess(own.value), own.span));
        let is_between = |own: &Spanned<Doubt>| {
            let mut turns = evidence
                .iter()
                .filter(|own| matches!(own.value, Topic::Turn(_)));
            turns.any(|turn| turn.span.covers(own.span))
        };
        let scrap = || scraps::all(self.dossier).take(MOST_WORDS).find(is_between);
        guess.or_else(scrap).or_else(|| self.words_in(&evidence))
    }

    fn is_about(&self, guess: &Spanned<Guess>, topic: Topic) -> bool {
        let record = self.dossier.record;
        match (guess.value, topic) {
            // A cell with no answer may have lost it to the call beside it.
            (Guess::Call, Topic::Call(_))
                if self
                    .dossier
                    .plays()
                    .any(|(_, call, _)| call.answer_span() == guess.span) =>
            {
                true
            }
            (Guess::Call | Guess::Answer, Topic::Call(call)) => [
                record.calls[call].aim.span,
                record.calls[call].answer_span(),
            ]
            .contains(&guess.span),
            (Guess::Fleet, Topic::Fleet(owner)) => record.fleets[owner]
                .iter()
                .any(|own| own.span == guess.span),
            (Guess::Result, Topic::Result(_)) => true,
            _ => false,
        }
    }

    /// A question about the first words that nothing accounts for.
    fn words_in(&self, evidence: &[Spanned<Topic>]) -> Option<Spanned<Doubt>> {
        let left = evidence.iter().flat_map(|stretch| {
            let words = self
                .dossier
                .record
                .leftovers_in(stretch.span)
                .iter()
                .take(MOST_WORDS);
            let left = words.filter(|own| !self.is_accounted_for(own, stretch.value));
            left.map(|own| (own, stretch.value))
        });
        let left = Vec::from_iter(left.take(MOST_WORDS));
        let &(first, about) = left.first()?;
        let mut all = Vec::from_iter(left.iter().map(|(own, _)| own.span));
        // «хрясь по борту» is one thing to ask about.
        let goes_on = |run: Span, next: &Leftover| {
            let gap = run.until(next.span).of(self.dossier.text);
            let is_joined =
                gap.chars().count() < 6 && gap.chars().all(|c| c == ' ' || c.is_alphabetic());
            next.span > run
                && is_joined
                && (next.word == Left::Unknown) == (first.word == Left::Unknown)
        };
        let extend = |run: Span, (next, _): &(&Leftover, Topic)| match goes_on(run, next) {
            true => run.to(next.span),
            false => run,
        };
        let run = match about {
            Topic::Call(_) | Topic::Fleet(_) => left.iter().take(4).fold(first.span, extend),
            _ if first.sentence.is_passed_over => first.sentence.span,
            _ => left.iter().fold(first.span, extend),
        };
        all.sort_unstable();
        all.dedup();
        Some(Spanned::new(Doubt::Words { about, all }, run))
    }

    fn is_accounted_for(&self, word: &Leftover, topic: Topic) -> bool {
        let record = self.dossier.record;
        match topic {
            Topic::Call(call) => self.habits.explain(self.dossier, word, call),
            Topic::Turn(call)
                if self
                    .dossier
                    .line(record.calls[call].aim.span)
                    .covers(word.span) =>
            {
                self.habits.explain(self.dossier, word, call)
            }
            // Lengths and counts, which a legal fleet bears out.
            Topic::Fleet(owner) => {
                let is_legal = |fleet: &crate::record::Fleet| {
                    layout_faults(&fleet.layout(), &record.rules).is_empty()
                };
                word.word == Left::Measure && record.fleets[owner].iter().all(is_legal)
            }
            _ => false,
        }
    }

    /// A row or column 0, or a call off a board that the record does not tell.
    fn lacks_coordinates(&self, charge: &Fault) -> bool {
        let (record, moves) = (self.dossier.record, &self.dossier.verdict.moves);
        let has_nought = |cell: &Cell| cell.row == 0 || cell.column == 0;
        match *charge {
            Fault::ShotOffBoard { call } => match record.calls[call].aim.value {
                Aim::Cell(WrittenCell { row: 0, .. }) => true,
                Aim::Physical(cell, _) if has_nought(&cell) => true,
                _ => !record.states_board && record.fleets[moves[call].shooter.other()].is_none(),
            },
            Fault::ShipOffBoard { owner, ship } => (record.fleets[owner].iter())
                .any(|fleet| fleet.ships[ship].ship.cells().iter().any(has_nought)),
            _ => false,
        }
    }

    /// What is never talk, and was not read: it is asked about though no charge hangs on it.
    pub(super) fn unread(&self) -> impl Iterator<Item = Spanned<Doubt>> {
        let unanswered = self
            .dossier
            .plays()
            .filter(|(_, call, _)| call.reply == Reply::Missing);
        let answers = unanswered.filter_map(|(index, ..)| self.unknown_answer(index));
        let unplaced = self
            .dossier
            .excused()
            .map(|cell| Spanned::new(Doubt::Guess(Guess::Call), cell));
        answers
            .chain(scraps::like_calls(self.dossier))
            .chain(unplaced)
    }

    /// The fleet never supplies the meaning of words that stand where an answer would.
    fn unknown_answer(&self, index: usize) -> Option<Spanned<Doubt>> {
        let (record, shooter) = (
            self.dossier.record,
            self.dossier.verdict.moves[index].shooter,
        );
        let line = self.dossier.line(record.calls[index].aim.span);
        let is_reply = |own: &&Leftover| match record.segment_at(own.span) {
            Some(segment) if record.is_dialogue => segment.speaker != Some(shooter),
            _ => line.covers(own.span),
        };
        let after = record
            .leftovers_in(after_call(self.dossier, index))
            .iter()
            .take(MOST_WORDS);
        let words = after.filter(is_reply).filter(|own| {
            matches!(own.word, Left::Unknown | Left::Qualifier) && !own.sentence.is_hedged
        });
        self.words_in(&Vec::from_iter(
            words.map(|own| Spanned::new(Topic::Call(index), own.span)),
        ))
    }

    /// Whether the doubt could change who won, though no charge hangs on it.
    pub(super) fn may_decide(&self, doubt: &Spanned<Doubt>) -> bool {
        let record = self.dossier.record;
        let is_deck = |written: WrittenCell, owner: Player| {
            let columns = written.columns(&[&record.sheets[owner].heading]);
            let fleet = record.fleets[owner].as_ref().filter(|own| own.is_known());
            let mut cells = columns
                .into_iter()
                .flatten()
                .map(|own| Cell::new(own, written.row));
            cells.any(|cell| fleet.is_some_and(|fleet| fleet.decks().contains(cell)))
        };
        match doubt.value {
            Doubt::Scrap(Scrap {
                answer: Some(Answer::Miss),
                ..
            }) => false,
            Doubt::Scrap(Scrap {
                cell: Some(cell), ..
            }) => {
                let is_hedged = record
                    .leftovers_in(doubt.span)
                    .iter()
                    .any(|own| own.sentence.is_hedged);
                !is_hedged && Player::BOTH.into_iter().any(|owner| is_deck(cell, owner))
            }
            // A call whose answer the fleet bears out cannot.
            Doubt::Guess(Guess::Call) => self.dossier.plays().any(|(_, call, played)| {
                call.aim.span == doubt.span
                    && call.reply == Reply::Missing
                    && played.truth.iter().any(Answer::strikes)
            }),
            Doubt::Scrap(_) | Doubt::Guess(Guess::Answer | Guess::Result) => true,
            _ => false,
        }
    }
}
