//! Puts each kind of rival to a verdict, those that explain the most first.

use super::dossier::{Dossier, MOST_TRIED};
use super::proof::Proof;
use super::{copying, order, scraps, suspend};
use crate::record::{Call, Guess, Key, Left, Record, Spanned, lines_round};
use crate::referee::{Contest, Doubt, Fault, Place, Question, Rival, Standing, Verdict, place};

/// With this many charges on prose, a game is more likely misread than played so.
const TOO_MANY: usize = 3;

/// Turns what is not proved into questions. `judge` hears a copy of the record.
pub(in crate::ruling) fn pass(
    text: &str,
    record: &Record,
    verdict: &mut Verdict,
    judge: &mut dyn FnMut(&Record) -> Verdict,
) {
    let dossier = Dossier {
        text,
        record,
        verdict,
    };
    let is_understood = record.guesses.is_empty() && record.leftovers.is_empty();
    if verdict.moves.len() < record.calls.len()
        || is_understood && verdict.charges().next().is_none() && dossier.excused().is_none()
    {
        return;
    }
    let contest = Contest::new(verdict.clone(), judge);
    let mut trial = Trial { dossier, contest };
    if let Some(value) = record.header(Key::Unchecked) {
        trial.hold_all(Spanned::new(Doubt::Unchecked, lines_round(text, value)));
    }
    trial.hear_other_copies();
    trial.demand_proof();
    trial.hear_guesses_and_talk();
    trial.hear_lost_line();
    trial.gather_flood();
    trial.prove_the_rest();
    *verdict = trial.contest.verdict;
}

struct Trial<'a> {
    dossier: Dossier<'a>,
    contest: Contest<'a>,
}

impl Trial<'_> {
    fn charges(&self) -> Vec<Spanned<Fault>> {
        self.contest.verdict.placed_charges().cloned().collect()
    }

    /// The first question so far about the reading.
    fn asked(&self) -> Option<Spanned<Doubt>> {
        let mut faults = self.contest.verdict.faults.iter();
        faults.find_map(|fault| match &fault.value {
            Fault::Question(own) if !matches!(own.cause, Doubt::HouseRule(_)) => {
                Some(Spanned::new(own.cause.clone(), fault.span))
            }
            _ => None,
        })
    }

    /// Asks if the rival is the cleaner by so many charges.
    fn weigh(&mut self, rival: &Rival, least: usize) -> bool {
        let has_enough = self.contest.verdict.charges().nth(least - 1).is_some();
        let is_likely = |_: &mut Verdict, gain| gain >= least as isize;
        has_enough && self.contest.weigh(rival, is_likely).is_some()
    }

    /// Of the rivals that clear the most charges, how many they clear and which is the first.
    fn likeliest(&mut self, rivals: &[Rival]) -> Option<(isize, usize)> {
        let gains = rivals.iter().map(|own| self.contest.hear(&own.record).1);
        let best = gains.zip(0..).min_by_key(|&(gain, _)| -gain);
        best.filter(|&(gain, _)| gain > 0)
    }

    fn lost_lines(&self) -> Vec<Rival> {
        copying::lost(self.dossier, &self.charges()).collect()
    }

    /// Asks in place of these charges, whatever a hearing without their facts finds.
    fn hold(&mut self, question: Spanned<Doubt>, charges: &[Spanned<Fault>]) {
        let rival = self
            .dossier
            .rival(question.value.clone(), question.span, |copy| {
                charges.iter().for_each(|own| suspend::charged(copy, own));
                suspend::doubted(copy, &question);
            });
        let mut held = Vec::<Place>::from_iter(charges.iter().map(place));
        held.sort_unstable();
        self.contest.weigh(&rival, |heard, _| {
            (heard.faults).retain(|own| held.binary_search(&place(own)).is_err());
            true
        });
    }

    fn hold_all(&mut self, question: Spanned<Doubt>) {
        let charges = self.charges();
        if !charges.is_empty() {
            self.hold(question, &charges);
        }
    }

    /// Lines that were copied twice, or a log that is meant in another order.
    fn hear_other_copies(&mut self) {
        if self.charges().is_empty() || self.dossier.record.header(Key::Checked).is_some() {
            return;
        }
        let mut doubled = copying::doubled(self.dossier);
        while let Some((gain, at)) = self.likeliest(&doubled) {
            // With no names, a line that is lost makes two players' equal calls look like a copy.
            let is_whole = gain >= self.charges().len() as isize;
            let lost = (!is_whole)
                .then(|| self.likeliest(&self.lost_lines()))
                .flatten();
            if lost.is_some_and(|lost| lost.0 > gain) {
                break;
            }
            self.weigh(&doubled.remove(at), 1);
        }
        let (least, rivals) = order::rivals(self.dossier, &self.charges());
        rivals.iter().any(|rival| self.weigh(rival, least));
    }

    /// A charge stands only if every word of its evidence is accounted for.
    fn demand_proof(&mut self) {
        let (proof, text) = (Proof::of(self.dossier), self.dossier.text);
        let doubted = |charge: Spanned<Fault>| Some((proof.doubt_of(&charge)?, charge));
        let mut left = Vec::from_iter(self.charges().into_iter().filter_map(doubted));
        for asked in 1..=MOST_TRIED {
            let standing = self.contest.verdict.placed_charges().map(place);
            let standing = rustc_hash::FxHashSet::from_iter(standing);
            left.retain(|(_, charge)| standing.contains(&place(charge)));
            let Some((question, _)) = left.first().cloned() else {
                break;
            };
            // One answer settles every use of a word.
            let is_same = |own: &Spanned<Doubt>| match (&own.value, &question.value) {
                (Doubt::Words { .. }, Doubt::Words { .. }) => {
                    own.span.of(text) == question.span.of(text)
                }
                (Doubt::Coordinates, Doubt::Coordinates) => true,
                _ => own.span == question.span,
            };
            let own = left.extract_if(.., |(doubt, _)| is_same(doubt) || asked == MOST_TRIED);
            let charges = Vec::from_iter(own.map(|(_, charge)| charge));
            self.hold(question, &charges);
        }
    }

    /// What was guessed or passed over anywhere may yet explain a charge.
    fn hear_guesses_and_talk(&mut self) {
        let Some(first) = self.charges().first().map(|charge| charge.span) else {
            return;
        };
        let mut doubts = Vec::from_iter(self.guesses().chain(scraps::all(self.dossier)));
        let distance = |span: crate::record::Span| span.start().abs_diff(first.start());
        doubts.sort_by_key(|own| (own.span > first, distance(own.span)));
        doubts.truncate(4 * MOST_TRIED);
        // Two lost misses would pass the turn back, so all of them may excuse less than one.
        for own in doubts.chunks(1).take(2 * MOST_TRIED).chain([&doubts[..]]) {
            let Some(nearest) = own.first().filter(|_| !self.charges().is_empty()) else {
                break;
            };
            let rival = self.suspending(nearest, own);
            self.weigh(&rival, 1);
        }
    }

    fn guesses(&self) -> impl Iterator<Item = Spanned<Doubt>> {
        let guesses = self.dossier.record.guesses.iter();
        guesses.map(|guess| Spanned::new(Doubt::Guess(guess.value), guess.span))
    }

    fn suspending(&self, question: &Spanned<Doubt>, doubts: &[Spanned<Doubt>]) -> Rival {
        self.dossier
            .rival(question.value.clone(), question.span, |copy| {
                doubts.iter().for_each(|own| suspend::doubted(copy, own));
            })
    }

    /// It is asked about at the first point where it could stand.
    fn hear_lost_line(&mut self) {
        let rivals = self.lost_lines();
        if let Some((_, at)) = self.likeliest(&rivals) {
            self.weigh(&rivals[at], 2);
        }
    }

    /// Many charges on prose, in a game where the reader guessed or failed, are one question.
    fn gather_flood(&mut self) {
        let Dossier {
            record, verdict, ..
        } = self.dossier;
        let is_play = |word: Left| matches!(word, Left::Cell(_) | Left::Answer(_));
        let has_failed = self.asked().is_some()
            || !record.guesses.is_empty()
            || record.notes.iter().any(|note| note.value.is_unreadable())
            || record.leftovers.iter().any(|own| is_play(own.word));
        let on_prose = |charge: &Spanned<Fault>| match charge.value.call() {
            Some(call) => Some(&record.calls[call])
                .filter(|call| !Call::is_plain(call))
                .map(|call| Spanned::new(Doubt::Guess(Guess::Call), call.aim.span)),
            None => (record.fleets[verdict.player_at_fault(&charge.value)?].as_ref())
                .filter(|fleet| charge.value.is_of_layout() && !fleet.is_plain())
                .map(|fleet| Spanned::new(Doubt::Guess(Guess::Fleet), fleet.span)),
        };
        let mut doubts = verdict.placed_charges().filter_map(on_prose);
        let Some(first) = doubts
            .next()
            .filter(|_| has_failed && doubts.count() + 1 >= TOO_MANY)
        else {
            return;
        };
        let holds_charges = |fault: &mut Spanned<Fault>| matches!(&fault.value, Fault::Question(own) if !own.would_be.is_empty() && !matches!(own.cause, Doubt::HouseRule(_)));
        let asked = Vec::from_iter(self.contest.verdict.faults.extract_if(.., holds_charges));
        let mut asked = asked.into_iter().filter_map(|fault| match fault.value {
            Fault::Question(question) => Some(Spanned::<Question>::new(question, fault.span)),
            _ => None,
        });
        let Some(mut one) = asked.next() else {
            return self.hold_all(first);
        };
        asked.for_each(|other| one.value.hold(other.value.would_be));
        let question = Spanned::new(one.value.cause.clone(), one.span);
        (self.contest.verdict).add(Spanned::new(Fault::Question(one.value), one.span));
        self.hold_all(question);
    }

    /// “No faults” and a winner need proof too.
    fn prove_the_rest(&mut self) {
        let proof = Proof::of(self.dossier);
        // What is left of a game that was misread is asked about once that is put right.
        let unread = Vec::from_iter(proof.unread().take(4 * MOST_TRIED));
        if let Some(first) = unread.first() {
            let rival = self.suspending(&self.asked().unwrap_or(first.clone()), &unread);
            self.contest.weigh(&rival, |_, _| true);
        }
        let deciding = self.guesses().chain(scraps::all(self.dossier));
        let mut deciding = Vec::from_iter(deciding.filter(|own| proof.may_decide(own)));
        deciding.drain(..deciding.len().saturating_sub(MOST_TRIED));
        let charges = self.dossier.verdict.charges().count();
        let together = (deciding.len() > 1).then_some(&deciding[..]);
        for own in deciding.chunks(1).chain(together) {
            let standing = self.contest.verdict.standing;
            if matches!(standing, Standing::Undecided | Standing::Void) {
                break;
            }
            let rival = self.suspending(&self.asked().unwrap_or(own[0].clone()), own);
            self.contest.weigh(&rival, |heard, _| {
                heard.charges().count() <= charges
                    && standing.or(heard.standing) == Standing::Undecided
            });
        }
    }
}
