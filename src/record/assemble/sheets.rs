//! Settles the letters over each player's columns: declared, inferred from Й or Ё, or the default.

use super::fleets::Fleets;
use super::ledger::Ledger;
use super::lettering::Lettering;
use super::settings::Settings;
use crate::game::{Alphabet, Answer, ByPlayer, Heading, Letter, Player, Rules};
use crate::record::claim::Letters;
use crate::record::words::twin;
use crate::record::{Call, Key, Sheet, SheetSource, Spanned, Unreadable, WrittenCell};

type Declared = ByPlayer<Option<Spanned<Heading>>>;

pub(super) fn declared(settings: &mut Settings, width: u8, ledger: &mut Ledger) -> Declared {
    let (mut declared, mut is_own) = (Declared::default(), ByPlayer([false; 2]));
    for line in &settings.columns {
        let Some(heading) = resolve(&line.letters, width) else {
            ledger.unreadable(Unreadable::Value(Key::Columns), line.span);
            settings.doubted.push(Key::Columns);
            continue;
        };
        let is_for = |&player: &Player| line.owner.is_none_or(|owner| owner == player);
        for player in Player::BOTH.into_iter().filter(is_for) {
            match &declared[player] {
                Some(earlier)
                    if is_own[player] == line.owner.is_some() && earlier.value != heading =>
                {
                    ledger.unreadable(Unreadable::Contradiction(earlier.span), line.span);
                    break;
                }
                // A line for one player outranks a line for both.
                Some(_) if is_own[player] || line.owner.is_none() => {}
                _ => {
                    declared[player] = Some(Spanned::new(heading.clone(), line.span));
                    is_own[player] = line.owner.is_some();
                }
            }
        }
    }
    declared
}

impl Lettering {
    pub(super) fn sheets(
        &self,
        mut declared: Declared,
        calls: &[Call],
        fleets: &Fleets,
        first: Option<Player>,
        rules: &Rules,
    ) -> ByPlayer<Sheet> {
        let standard = Heading::standard(self.alphabet, rules.board.columns);
        let inferred = |player| {
            let placed = (!self.is_usual).then(|| fleets.cells_of(player).copied())?;
            let cells = Vec::from_iter(placed.chain(calls_of(player, calls, first, rules)));
            infer(&cells, self.alphabet, rules.board.columns).filter(|own| own.value != standard)
        };
        ByPlayer::from_fn(|player| {
            let (heading, source) = match declared[player].take() {
                Some(own) => (own.value, SheetSource::Declared(own.span)),
                None if let Some(own) = inferred(player) => {
                    (own.value, SheetSource::Inferred(own.span))
                }
                None => (standard.clone(), SheetSource::Default),
            };
            Sheet { heading, source }
        })
    }
}

fn resolve(letters: &Letters, width: u8) -> Option<Heading> {
    let cut = |letters: &[Letter]| Some(letters.get(..width.into())?.iter().copied().collect());
    match *letters {
        Letters::Listed(ref heading) => cut(&in_one_alphabet(heading.letters())),
        Letters::Range(first, last) => {
            let first = as_in(last.alphabet(), first);
            // `А–К` names the usual ten letters even over a smaller board.
            Heading::ranging(first, last, width)
                .or_else(|| cut(Heading::ranging(first, last, 10)?.letters()))
        }
    }
}

fn as_in(alphabet: Alphabet, letter: Letter) -> Letter {
    twin(letter)
        .filter(|_| letter.alphabet() != alphabet)
        .unwrap_or(letter)
}

/// A Latin A or E in a row of Russian letters is the letter that it looks like.
fn in_one_alphabet(letters: &[Letter]) -> Vec<Letter> {
    let telling = letters.iter().find(|&&own| twin(own).is_none());
    let read = |&own: &Letter| telling.map_or(own, |telling| as_in(telling.alphabet(), own));
    letters.iter().map(read).collect()
}

/// The cells that a player calls, going by the answers as spoken where no name is given.
fn calls_of(
    player: Player,
    calls: &[Call],
    first: Option<Player>,
    rules: &Rules,
) -> impl Iterator<Item = Spanned<WrittenCell>> {
    let mut next = first.unwrap_or(Player::One);
    calls.iter().filter_map(move |call| {
        let (shooter, answer) = (call.player().unwrap_or(next), call.reply.answer());
        next = rules.turns.after(shooter, answer.unwrap_or(Answer::Miss));
        let cell = call.aim.value.written().filter(|_| shooter == player)?;
        Some(Spanned::new(cell, call.aim.span))
    })
}

/// The heading that keeps the Й or Ё among these cells and has all of them, with the first such cell's place.
fn infer(
    cells: &[Spanned<WrittenCell>],
    alphabet: Alphabet,
    width: u8,
) -> Option<Spanned<Heading>> {
    let letters = || cells.iter().filter_map(|cell| cell.value.letter);
    let mut kept = vec![Letter::YO, Letter::SHORT_I];
    kept.retain(|&own| letters().any(|letter| letter == own));
    let first = cells
        .iter()
        .find(|own| own.value.letter.is_some_and(|own| kept.contains(&own)))?;
    let heading = Heading::keeping(&kept, alphabet, width);
    let has_all = letters().all(|letter| heading.column(letter).is_some());
    has_all.then_some(Spanned::new(heading, first.span))
}
