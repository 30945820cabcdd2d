//! The ledger: what was guessed or set aside, and what could not be read.

use crate::record::cast::Cast;
use crate::record::claim::{Claim, Party, What};
use crate::record::{Aside, Basis, Guess, Note, Record, Span, Spanned, Unreadable};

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
        for claim in claims {
            let span = claim.span;
            has_call |= claim.is_clear_call();
            if let Party::Stranger(name) = claim.party {
                ledger.stranger(name, text, cast);
            }
            match &claim.what {
                What::Log(log) => {
                    let strangers = (0..2).filter(|&own| log.players[usize::from(own)].is_none());
                    let places = strangers.flat_map(|own| log.names(own));
                    places.for_each(|name| ledger.stranger(name, text, cast));
                }
                What::Note(note) => ledger.note((**note).clone(), span),
                What::Aside(aside) => ledger.asides.push(Spanned::new(*aside, span)),
                What::UnknownHeader {
                    key,
                    suggestion,
                    is_near,
                } if *is_near || !has_call => {
                    ledger.note(Note::UnknownHeader(suggestion.as_deref().cloned()), *key);
                    ledger.asides.push(Spanned::new(Aside::UnknownHeader, span));
                }
                What::Chatter | What::UnknownHeader { .. } => ledger.talk(span),
                What::UnknownRule => {
                    ledger.talk(span);
                    ledger.guess(Guess::UnknownRule, span);
                }
                What::Players(names) => {
                    let strangers = names
                        .iter()
                        .filter(|own| cast.player(own.of(text)).is_none());
                    strangers.for_each(|&name| ledger.stranger(name, text, cast));
                }
                _ => {}
            }
        }
        ledger
    }

    fn stranger(&mut self, name: Span, text: &str, cast: &Cast<'_>) {
        if self.notes.last().is_none_or(|last| last.span != name) {
            // Looking for near names is slow, and nobody reads a thousand suggestions.
            let near = (self.notes.len() < 1000).then(|| cast.suggest(name.of(text)));
            self.note(Note::Unreadable(Unreadable::Name, near.flatten()), name);
        }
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

    /// Moves into the record.
    pub(super) fn close(mut self, record: &mut Record) {
        // Talk inside other talk is said to be skipped once.
        self.notes
            .sort_by_key(|note| (note.span.start(), std::cmp::Reverse(note.span.end())));
        self.notes.dedup_by(|next, last| {
            let is_after_talk = last.value == Note::SkippedText;
            // What is reported as unreadable is not talk as well.
            if is_after_talk && last.span.start() == next.span.start() && next.value.is_unreadable()
            {
                std::mem::swap(last, next);
                return true;
            }
            is_after_talk && next.value == Note::SkippedText && last.span.covers(next.span)
        });
        let calls = record
            .calls
            .iter()
            .filter(|own| own.basis == Basis::Guessed);
        let fleets = record.fleets.0.iter().flatten();
        let fleets = fleets.filter(|own| own.basis == Basis::Guessed);
        (self.guesses).extend(calls.map(|own| Spanned::new(Guess::Call, own.aim.span)));
        (self.guesses).extend(fleets.map(|own| Spanned::new(Guess::Fleet, own.span)));
        self.guesses.sort_by_key(|guess| guess.span);
        (record.notes, record.guesses, record.asides) = (self.notes, self.guesses, self.asides);
    }
}
