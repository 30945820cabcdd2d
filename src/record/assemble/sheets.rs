//! Settles the letters over each player's columns: declared, inferred from Й or Ё, or the default.

use super::fleets::Fleets;
use super::ledger::Ledger;
use super::script::twin;
use super::settings::Settings;
use crate::game::{Alphabet, Answer, ByPlayer, Heading, Letter, Player, Rules};
use crate::record::claim::Letters;
use crate::record::{Call, Key, Sheet, SheetSource, Spanned, Unreadable, WrittenCell};

pub(super) fn settle(
    settings: &mut Settings,
    calls: &[Call],
    fleets: &Fleets,
    rules: &Rules,
    alphabet: Alphabet,
    ledger: &mut Ledger,
) -> ByPlayer<Sheet> {
    let width = rules.board.columns;
    let mut declared: ByPlayer<Option<(Spanned<Heading>, bool)>> = ByPlayer::default();
    for line in &settings.columns {
        let Some(heading) = resolve(&line.letters, width) else {
            ledger.unreadable(Unreadable::Value(Key::Columns), line.span);
            settings.doubted.push(Key::Columns);
            continue;
        };
        // A line for one player outranks a line for both.
        let is_own = line.owner.is_some();
        for player in Player::BOTH
            .into_iter()
            .filter(|&player| line.owner.is_none_or(|owner| owner == player))
        {
            match &declared[player] {
                Some((earlier, was_own)) if *was_own == is_own && earlier.value != heading => {
                    ledger.unreadable(Unreadable::Contradiction(earlier.span), line.span);
                    break;
                }
                Some((_, was_own)) if *was_own >= is_own => {}
                _ => declared[player] = Some((Spanned::new(heading.clone(), line.span), is_own)),
            }
        }
    }
    let first = settings.first(false).map(|first| first.value);
    let called = calls.iter().filter_map(|call| call.aim.value.written());
    let placed = Player::BOTH
        .into_iter()
        .flat_map(|player| fleets.cells_of(player))
        .map(|cell| cell.value);
    let has_telling_letter = called.chain(placed).any(is_telling);
    ByPlayer::from_fn(|player| match declared[player].take() {
        Some((heading, _)) => Sheet {
            heading: heading.value,
            source: SheetSource::Declared(heading.span),
        },
        None if !has_telling_letter => Sheet {
            heading: Heading::standard(alphabet, width),
            source: SheetSource::Default,
        },
        None => {
            let written = || {
                fleets
                    .cells_of(player)
                    .copied()
                    .chain(calls_of(player, calls, first, rules))
            };
            infer(written, alphabet, width)
        }
    })
}

fn resolve(letters: &Letters, width: u8) -> Option<Heading> {
    let cut = |heading: &Heading| {
        let letters = heading.letters().get(..width.into())?;
        Some(letters.iter().copied().collect())
    };
    match letters {
        Letters::Listed(heading) => cut(&in_one_alphabet(heading)),
        Letters::Range(first, last) => {
            let first = twin(*first)
                .filter(|_| first.alphabet() != last.alphabet())
                .unwrap_or(*first);
            // `А–К` names the usual ten letters even over a smaller board.
            Heading::ranging(first, *last, width)
                .or_else(|| cut(&Heading::ranging(first, *last, 10)?))
        }
    }
}

/// A Latin A or E in a row of Russian letters is the letter that it looks like.
fn in_one_alphabet(heading: &Heading) -> Heading {
    let letters = heading.letters().iter().copied();
    let Some(alphabet) = letters
        .clone()
        .find(|&letter| twin(letter).is_none())
        .map(Letter::alphabet)
    else {
        return heading.clone();
    };
    letters
        .map(|letter| {
            twin(letter)
                .filter(|_| letter.alphabet() != alphabet)
                .unwrap_or(letter)
        })
        .collect()
}

/// The cells that a player calls, going by the answers as spoken where no name is given.
fn calls_of<'a>(
    player: Player,
    calls: &'a [Call],
    first: Option<Player>,
    rules: &'a Rules,
) -> impl Iterator<Item = Spanned<WrittenCell>> + 'a {
    let mut next = first.unwrap_or(Player::One);
    calls.iter().filter_map(move |call| {
        let shooter = call.shooter.map_or(next, |shooter| shooter.value);
        next = rules
            .turns
            .after(shooter, call.reply.answer().unwrap_or(Answer::Miss));
        let cell = call.aim.value.written().filter(|_| shooter == player)?;
        Some(Spanned::new(cell, call.aim.span))
    })
}

fn is_telling(cell: WrittenCell) -> bool {
    matches!(cell.letter, Some(Letter::SHORT_I | Letter::YO))
}

fn infer<I: Iterator<Item = Spanned<WrittenCell>>>(
    written: impl Fn() -> I,
    alphabet: Alphabet,
    width: u8,
) -> Sheet {
    let standard = Heading::standard(alphabet, width);
    let is_telling = |cell: &Spanned<WrittenCell>| is_telling(cell.value);
    if let Some(first) = written().find(is_telling) {
        let mut kept: Vec<Letter> = written()
            .filter(is_telling)
            .filter_map(|cell| cell.value.letter)
            .collect();
        kept.sort_unstable();
        kept.dedup();
        let heading = Heading::keeping(&kept, alphabet, width);
        let has_all = written()
            .filter_map(|cell| cell.value.letter)
            .all(|letter| heading.column(letter).is_some());
        if has_all && heading != standard {
            return Sheet {
                heading,
                source: SheetSource::Inferred(first.span),
            };
        }
    }
    Sheet {
        heading: standard,
        source: SheetSource::Default,
    }
}
