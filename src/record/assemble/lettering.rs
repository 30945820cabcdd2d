//! Settles which alphabet the columns are lettered in, and what a letter of the other one is.

use super::fleets::Fleets;
use super::ledger::Ledger;
use super::settings::Settings;
use crate::Language;
use crate::game::{Alphabet, Heading, Letter};
use crate::record::claim::Letters;
use crate::record::words::{other_layout, twin};
use crate::record::{Aim, Call, Note, Span, Spanned, Suggestion, Unreadable, WrittenCell};

pub(super) struct Lettering {
    pub(super) alphabet: Alphabet,
    declared: Vec<Letter>,
    /// Every cell is one of the usual board's or near it, so that none needs a second look.
    pub(super) is_usual: bool,
}

/// Every cell that is called or listed.
fn cells(calls: &[Call], fleets: &Fleets) -> impl Iterator<Item = Spanned<WrittenCell>> {
    let called = |call: &Call| Some(Spanned::new(call.aim.value.written()?, call.aim.span));
    calls
        .iter()
        .filter_map(called)
        .chain(fleets.cells().copied())
}

impl Lettering {
    pub(super) fn of(
        calls: &[Call],
        fleets: &Fleets,
        settings: &Settings,
        language: Language,
    ) -> Self {
        let declared = settings.columns.iter().flat_map(|own| match &own.letters {
            Letters::Listed(heading) => heading.letters().to_vec(),
            Letters::Range(_, last) => Heading::standard(last.alphabet(), 10).letters().to_vec(),
        });
        let declared: Vec<Letter> = declared.take(200).collect();
        let typed = || cells(calls, fleets).map(|cell| cell.value.typed);
        let first = declared
            .first()
            .copied()
            .or(typed().next())
            .map(Letter::alphabet);
        let is_usual = |cell: Spanned<WrittenCell>| {
            let (row, letter) = (cell.value.row, cell.value.typed);
            row > 0
                && Some(letter.alphabet()) == first
                && matches!(letter.as_char(), 'А'..='И' | 'К'..='П' | 'A'..='P')
        };
        let is_usual = declared.is_empty() && cells(calls, fleets).all(is_usual);
        let alphabet = match first {
            Some(first) if is_usual => first,
            _ if declared.is_empty() => commonest_alphabet(&Vec::from_iter(typed()), language),
            _ => commonest_alphabet(&declared, language),
        };
        Self {
            alphabet,
            declared,
            is_usual,
        }
    }

    /// Reads every written cell in the record's alphabet.
    pub(super) fn read_all(
        &self,
        calls: &mut [Call],
        fleets: &mut Fleets,
        text: &str,
        ledger: &mut Ledger,
    ) {
        if self.is_usual {
            return;
        }
        let mut read = |cell: &mut WrittenCell, span: Span| {
            let note = self.read(cell, span.of(text));
            let is_readable = !note.as_ref().is_some_and(Note::is_unreadable);
            note.into_iter().for_each(|note| ledger.note(note, span));
            is_readable
        };
        for call in calls {
            if let Aim::Cell(cell) = &mut call.aim.value
                && !read(cell, call.aim.span)
            {
                call.aim.value = Aim::Unreadable;
            }
        }
        for list in &mut fleets.lists {
            let count = list.items.len();
            list.items.retain_mut(|item| {
                let cells = item.cells.iter_mut();
                cells.fold(true, |is_read, own| {
                    read(&mut own.value, own.span) & is_read
                })
            });
            list.is_partial |= list.items.len() < count;
        }
    }

    /// Whether a column could bear the letter, on a board of the usual width or a declared one.
    fn is_column(&self, letter: Letter) -> bool {
        let usual = Heading::standard(self.alphabet, 10);
        self.declared.contains(&letter) || usual.column(letter).is_some()
    }

    fn read(&self, cell: &mut WrittenCell, typed: &str) -> Option<Note> {
        let meant = match cell.typed.as_char() {
            _ if self.declared.contains(&cell.typed) => return None,
            '3' => Some(Letter::new('З')),
            _ if cell.typed.alphabet() == self.alphabet => return None,
            'B' if self.is_column(Letter::new('Б')) => {
                cell.letter = None;
                return None;
            }
            _ => twin(cell.typed),
        };
        if let Some(meant) = meant.filter(|&meant| self.is_column(meant)) {
            cell.letter = Some(meant);
            return Some(Note::Lookalike(*cell));
        }
        let retype = |c: char| match c.is_alphabetic() {
            true => other_layout(&c.to_string()),
            false => c.to_string(),
        };
        let retyped: String = typed.chars().map(retype).collect();
        let is_column =
            retyped.contains(|c: char| c.is_alphabetic() && self.is_column(Letter::new(c)));
        // The D key types В, but D is also how Д sounds.
        let is_certain = !matches!(cell.typed.as_char(), 'D' | 'Д');
        let suggestion = is_column.then(|| Suggestion::layout(retyped, is_certain));
        Some(Note::Unreadable(Unreadable::ForeignLetter, suggestion))
    }
}

/// A letter that only one alphabet has counts for more, and so does the record's language.
fn commonest_alphabet(letters: &[Letter], language: Language) -> Alphabet {
    let own = language.pick(Alphabet::Cyrillic, Alphabet::Latin);
    let first = letters.first().map_or(own, |letter| letter.alphabet());
    let weight = |alphabet: Alphabet| {
        let of_it = letters
            .iter()
            .filter(|own| own.alphabet() == alphabet && own.as_char() != '3');
        let sum: usize = of_it.map(|&own| twin(own).map_or(6, |_| 1)).sum();
        if alphabet == own { sum * 3 + 1 } else { sum }
    };
    match letters.iter().all(|letter| letter.alphabet() == first) {
        true => first,
        false => std::cmp::max_by_key(Alphabet::Cyrillic, Alphabet::Latin, |&own| weight(own)),
    }
}
