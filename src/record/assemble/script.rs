//! Settles which alphabet the columns are lettered in, and what a letter of the other one is.

use super::fleets::Fleets;
use super::ledger::Ledger;
use super::settings::Settings;
use crate::Language;
use crate::game::{Alphabet, ByPlayer, Heading, Letter, Player, Rules};
use crate::record::claim::Letters;
use crate::record::words::other_layout;
use crate::record::{Aim, Call, Guess, Note, Sheet, Span, Suggestion, Unreadable, WrittenCell};

const LATIN_TWINS: &str = "ABCEHKMOPTXY";
const CYRILLIC_TWINS: &str = "АВСЕНКМОРТХУ";

/// The letter of the other alphabet that looks the same.
pub(super) fn twin(letter: Letter) -> Option<Letter> {
    let pairs = LATIN_TWINS.chars().zip(CYRILLIC_TWINS.chars());
    let mut both_ways = pairs.flat_map(|(latin, cyrillic)| [[latin, cyrillic], [cyrillic, latin]]);
    both_ways
        .find(|[from, _]| *from == letter.as_char())
        .map(|[_, to]| Letter::new(to))
}

/// Each call's written cell, with its place. They are lent, since copying them slows an archive.
fn called(calls: &[Call]) -> impl Iterator<Item = (&WrittenCell, Span)> + Clone {
    calls.iter().filter_map(|call| match &call.aim.value {
        Aim::Cell(cell) | Aim::Physical(_, Some(cell)) => Some((cell, call.aim.span)),
        _ => None,
    })
}

/// Reads every written cell in the record's alphabet, and returns that alphabet.
pub(super) fn settle_letters(
    calls: &mut [Call],
    fleets: &mut Fleets,
    settings: &Settings,
    language: Language,
    text: &str,
    ledger: &mut Ledger,
) -> Alphabet {
    let declared: Vec<Letter> = settings
        .columns
        .iter()
        .flat_map(|declared| match &declared.letters {
            Letters::Listed(heading) => heading.letters().to_vec(),
            Letters::Range(_, last) => Heading::standard(last.alphabet(), 10).letters().to_vec(),
        })
        .take(200)
        .collect();
    let mut typed = Vec::with_capacity(calls.len() + 40);
    typed.extend(called(calls).map(|(cell, _)| cell.typed));
    typed.extend(fleets.cells_mut().map(|cell| cell.value.typed));
    let alphabet = commonest_alphabet(
        if declared.is_empty() {
            &typed
        } else {
            &declared
        },
        language,
    );
    let script = Script { alphabet, declared };
    if typed.iter().all(|letter| letter.is_plainly(alphabet)) {
        return alphabet;
    }
    let mut read = |cell: &mut WrittenCell, span: Span| {
        let note = script.read(cell, span.of(text));
        let is_readable = !matches!(note, Some(Note::Unreadable(..)));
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
            item.cells
                .iter_mut()
                .filter_map(|cell| (!read(&mut cell.value, cell.span)).then_some(()))
                .count()
                == 0
        });
        list.is_partial |= list.items.len() < count;
    }
    alphabet
}

/// Rows from 0, or Russian letters typed in Latin as `v1` and `z5`, are another system and not calls off the board.
pub(super) fn doubt_coordinates(
    calls: &[Call],
    fleets: &Fleets,
    sheets: &ByPlayer<Sheet>,
    rules: &Rules,
    ledger: &mut Ledger,
) {
    let placed = Player::BOTH
        .into_iter()
        .flat_map(|player| fleets.cells_of(player));
    let all = called(calls).chain(placed.map(|cell| (&cell.value, cell.span)));
    let is_transliterated = |cell: &WrittenCell| {
        [Letter::new('V'), Letter::new('Z')].contains(&cell.typed)
            && sheets[Player::One].heading.column(cell.typed).is_none()
    };
    let odd = all
        .clone()
        .filter(|(cell, _)| cell.row == 0 || is_transliterated(cell));
    let Some((first, span)) = odd.min_by_key(|&(_, span)| span) else {
        return;
    };
    let cells = || all.clone().map(|(cell, _)| cell);
    let is_system = match first.row {
        0 => {
            cells().filter(|cell| cell.row == 0).count() > 1
                && cells().all(|cell| cell.row != rules.board.rows)
        }
        _ => cells().all(|cell| cell.typed.as_char() != 'C') && cells().count() > 4,
    };
    if is_system {
        ledger.guess(Guess::Coordinates, span);
    }
}

/// A letter that only one alphabet has counts for more, and so does the record's language.
fn commonest_alphabet(letters: &[Letter], language: Language) -> Alphabet {
    let own = language.pick(Alphabet::Cyrillic, Alphabet::Latin);
    let Some(first) = letters.first().map(|letter| letter.alphabet()) else {
        return own;
    };
    if letters.iter().all(|letter| letter.alphabet() == first) {
        return first;
    }
    let weight = |alphabet: Alphabet| {
        let of_it = letters
            .iter()
            .filter(|letter| letter.alphabet() == alphabet && letter.as_char() != '3');
        let sum: usize = of_it
            .map(|&letter| if twin(letter).is_some() { 1 } else { 6 })
            .sum();
        if alphabet == own { sum * 3 + 1 } else { sum }
    };
    [Alphabet::Cyrillic, Alphabet::Latin]
        .into_iter()
        .max_by_key(|&alphabet| weight(alphabet))
        .unwrap_or(own)
}

struct Script {
    alphabet: Alphabet,
    declared: Vec<Letter>,
}

impl Script {
    fn is_own(&self, letter: Letter) -> bool {
        letter.alphabet() == self.alphabet && letter != Letter::new('3')
            || self.declared.contains(&letter)
    }

    /// Whether a column could bear the letter, on a board of the usual width or a declared one.
    fn is_column(&self, letter: Letter) -> bool {
        self.declared.contains(&letter)
            || Heading::standard(self.alphabet, 10)
                .column(letter)
                .is_some()
    }

    fn read(&self, cell: &mut WrittenCell, typed: &str) -> Option<Note> {
        if self.is_own(cell.typed) {
            return None;
        }
        let meant = match cell.typed.as_char() {
            'B' if self.is_column(Letter::new('Б')) => {
                cell.letter = None;
                return None;
            }
            '3' => Some(Letter::new('З')),
            _ => twin(cell.typed),
        };
        if let Some(meant) = meant.filter(|&meant| self.is_column(meant)) {
            cell.letter = Some(meant);
            return Some(Note::Lookalike(*cell));
        }
        let retyped: String = typed
            .chars()
            .map(|c| {
                if c.is_alphabetic() {
                    other_layout(&c.to_string())
                } else {
                    c.to_string()
                }
            })
            .collect();
        let is_column = retyped
            .chars()
            .any(|c| c.is_alphabetic() && self.is_column(Letter::new(c)));
        // The D key types В, but D is also how Д sounds.
        let is_certain = !matches!(cell.typed.as_char(), 'D' | 'Д');
        Some(Note::Unreadable(
            Unreadable::ForeignLetter,
            is_column.then(|| Suggestion::layout(retyped, is_certain)),
        ))
    }
}
