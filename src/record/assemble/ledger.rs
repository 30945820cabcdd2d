//! The ledger: what was guessed, set aside or left unplaced, and what could not be read.

use crate::game::Answer;
use crate::record::cast::Cast;
use crate::record::claim::{Claim, Party, What};
use crate::record::{Aside, Guess, Note, Record, Span, Spanned, Unreadable, WrittenCell};

#[derive(Default)]
pub(super) struct Ledger {
    notes: Vec<Spanned<Note>>,
    guesses: Vec<Spanned<Guess>>,
    asides: Vec<Spanned<Aside>>,
}

impl Ledger {
    /// Takes the claims that add nothing to the game.
    pub(super) fn of(text: &str, claims: &[Claim], cast: &Cast<'_>) -> Self {
        let mut ledger = Self::default();
        let mut has_call = false;
        let report_name = |ledger: &mut Self, name: Span| {
            // Looking for near names is slow, and nobody reads a thousand suggestions.
            let suggestion = (ledger.notes.len() < 1000)
                .then(|| cast.suggest(name.of(text)))
                .flatten();
            if ledger.notes.last().is_none_or(|last| last.span != name) {
                ledger.note(Note::Unreadable(Unreadable::Name, suggestion), name);
            }
        };
        for claim in claims {
            if let Party::Stranger(name) = claim.party {
                report_name(&mut ledger, name);
            }
            match &claim.what {
                What::Call(shot) => has_call |= shot.manner <= crate::record::claim::Manner::Told,
                What::Log(log) => {
                    let strangers =
                        (0..2).filter(|&which| log.players[usize::from(which)].is_none());
                    strangers
                        .flat_map(|which| log.names(which))
                        .for_each(|name| report_name(&mut ledger, name));
                }
                What::Note(note) => ledger.note((**note).clone(), claim.span),
                What::Aside(aside) => ledger.asides.push(Spanned::new(*aside, claim.span)),
                What::UnknownHeader {
                    key,
                    suggestion,
                    is_near,
                } if *is_near || !has_call => {
                    ledger.note(Note::UnknownHeader(suggestion.as_deref().cloned()), *key);
                    ledger
                        .asides
                        .push(Spanned::new(Aside::UnknownHeader, claim.span));
                }
                What::Chatter | What::UnknownHeader { .. } if has_call || claim.voice.is_some() => {
                    ledger.talk(claim.span)
                }
                What::UnknownRule => {
                    ledger.talk(claim.span);
                    ledger.guess(Guess::UnknownRule, claim.span);
                }
                What::Players(names) => {
                    let strangers = names
                        .iter()
                        .filter(|name| cast.player(name.of(text)).is_none());
                    strangers.for_each(|&name| report_name(&mut ledger, name));
                }
                _ => {}
            }
        }
        ledger
    }

    pub(super) fn note(&mut self, note: Note, span: Span) {
        self.notes.push(Spanned::new(note, span));
    }

    pub(super) fn unreadable(&mut self, cause: Unreadable, span: Span) {
        self.note(Note::unreadable(cause), span);
    }

    pub(super) fn talk(&mut self, span: Span) {
        self.note(Note::SkippedText, span);
    }

    pub(super) fn guess(&mut self, guess: Guess, span: Span) {
        self.guesses.push(Spanned::new(guess, span));
    }

    pub(super) fn guess_answer(&mut self, span: Span) {
        self.guess(Guess::Answer, span);
    }

    pub(super) fn unplaced(
        &mut self,
        cell: Option<WrittenCell>,
        answer: Option<Answer>,
        span: Span,
    ) {
        self.talk(span);
        self.guess(Guess::Unplaced { cell, answer }, span);
    }

    /// Moves into the record.
    pub(super) fn close(mut self, record: &mut Record) {
        // Talk inside other talk is said to be skipped once.
        self.notes
            .sort_by_key(|note| (note.span.start(), std::cmp::Reverse(note.span.end())));
        self.notes.dedup_by(|next, last| {
            // What is reported as unreadable is not talk as well.
            if last.value == Note::SkippedText
                && last.span.start() == next.span.start()
                && matches!(next.value, Note::Unreadable(..))
            {
                std::mem::swap(last, next);
                return true;
            }
            last.value == Note::SkippedText
                && next.value == Note::SkippedText
                && last.span.covers(next.span)
        });
        record.is_game = !(record.calls.is_empty()
            && record.winners.is_empty()
            && record.stated.is_empty()
            && record.seals.is_empty())
            || record.fleets.0.iter().any(Option::is_some)
            || self.guesses.iter().any(|guess| {
                matches!(
                    guess.value,
                    Guess::Unplaced {
                        cell: Some(_),
                        answer: Some(_)
                    }
                )
            })
            || record.marks.0.iter().any(Option::is_some)
            || self
                .notes
                .iter()
                .any(|note| matches!(note.value, Note::Unreadable(..) | Note::Limit(_)));
        (record.notes, record.guesses, record.asides) = (self.notes, self.guesses, self.asides);
    }
}
