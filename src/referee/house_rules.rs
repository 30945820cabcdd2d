//! A rule that both players break, and neither ever keeps, is likelier agreed than broken.

use super::Code::{self, *};
use super::{Contest, Doubt, Fault, Rival, Verdict};
use crate::game::{Answer, Cell, Heading, Lengths, Letter, MAX_SIDE, Player, Rule};
use crate::game::{Salvo, Ship, Sinking, Size, Touching, Turns};
use crate::record::{Aim, Fleet, Record, SheetSource, Span, Spanned, WrittenCell};

/// Words of ten different letters that Russian players write over their columns.
const HEADING_WORDS: [&str; 2] = ["РЕСПУБЛИКА", "СНЕГУРОЧКА"];

/// One kind of rule that may be shared.
struct Custom {
    /// What it draws while it is not stated.
    charges: &'static [Code],
    /// The lines that might state it, mildest first.
    rules: fn(&Record) -> Vec<Rule>,
}

const OFF_BOARD: &[Code] = &[ShipOffBoard, ShotOffBoard];

/// One stray call or wrong answer is an everyday slip, and no sign of a rule.
const EVERYDAY: [Code; 4] = [ShotOffBoard, FalseMiss, FalseHit, RepeatedShot];

/// What is laid out comes before what is said, which it bears on.
const CUSTOMS: [Custom; 8] = [
    Custom {
        charges: OFF_BOARD,
        rules: heading_words,
    },
    Custom {
        charges: OFF_BOARD,
        rules: larger_board,
    },
    Custom {
        charges: &[WrongFleet],
        rules: shared_lengths,
    },
    Custom {
        charges: &[BentShip],
        rules: |_| vec![Rule::Bends(true)],
    },
    Custom {
        charges: &[HitOnSingleDeck, SunkCalledHit, ImpossibleAnswers],
        rules: silent_sinking,
    },
    Custom {
        charges: &[ShipsTouch],
        rules: |_| Vec::from([Touching::Corners, Touching::Allowed].map(Rule::Touching)),
    },
    Custom {
        charges: &[OutOfTurn],
        rules: other_turns,
    },
    // With no names, calls given to the wrong shooter show as wrong answers.
    Custom {
        charges: &[FalseMiss, FalseHit, RepeatedShot, ImpossibleAnswers],
        rules: |record| match record.calls.iter().all(|call| call.shooter.is_none()) {
            true => other_turns(record),
            false => Vec::new(),
        },
    },
];

/// The verdict with one question, in place of its charges, for each rule that both players plainly share.
pub(super) fn allow_for(record: &Record, hear: &mut dyn FnMut(&Record) -> Verdict) -> Verdict {
    let as_stated = hear(record);
    if record.states_rules || as_stated.charges().nth(1).is_none() {
        return as_stated;
    }
    let (mut supposed, mut verdict) = (record.clone(), as_stated.clone());
    let mut contest = Contest::new(as_stated, hear);
    for custom in &CUSTOMS {
        let Some(span) = custom.broken_by_both(&verdict) else {
            continue;
        };
        let clears = |heard: &mut Verdict, _| !heard.charges().any(|fault| custom.draws(fault));
        let clearing = (custom.rules)(&supposed).into_iter().find_map(|rule| {
            let record = under(&supposed, &rule)?;
            let question = Spanned::new(Doubt::HouseRule(rule), span);
            let rival = Rival { record, question };
            Some((contest.weigh(&rival, clears)?, rival.record))
        });
        if let Some(then) = clearing {
            (verdict, supposed) = then;
        }
    }
    contest.verdict
}

impl Custom {
    fn draws(&self, fault: &Fault) -> bool {
        self.charges.contains(&fault.code())
    }

    /// Where it first shows, if each player has it.
    fn broken_by_both(&self, verdict: &Verdict) -> Option<Span> {
        let own = || (verdict.placed_charges()).filter(|fault| self.draws(&fault.value));
        let has_it = |player: Player| {
            let mut faults =
                own().filter(|own| verdict.player_at_fault(&own.value) == Some(player));
            let first = faults.next().map(|first| first.value.code());
            first.is_some_and(|code| !EVERYDAY.contains(&code) || faults.next().is_some())
        };
        let first = own().next()?;
        Player::BOTH.into_iter().all(has_it).then_some(first.span)
    }
}

/// The record as it would be read with this line.
fn under(record: &Record, rule: &Rule) -> Option<Record> {
    let mut changed = record.clone();
    changed.rules.set(rule.clone());
    let heading = match rule {
        Rule::Columns(heading) => heading.clone(),
        Rule::Board(board) => Heading::standard(record.alphabet, board.columns),
        _ => return Some(changed),
    };
    for owner in Player::BOTH {
        let sheet = &mut changed.sheets[owner];
        if matches!(sheet.source, SheetSource::Declared(_)) {
            return None;
        }
        sheet.heading = heading.clone();
        let ships = (changed.fleets[owner].iter_mut()).flat_map(|fleet| &mut fleet.ships);
        for listed in ships.filter(|ship| !ship.written.is_empty()) {
            listed.ship = Ship::named_by(&listed.named_cells(&heading));
        }
    }
    Some(changed)
}

fn written_cells(record: &Record) -> impl Iterator<Item = WrittenCell> {
    let ships = (record.fleets.0.iter().flatten()).flat_map(|fleet| &fleet.ships);
    let decks = ships.flat_map(|ship| ship.written.iter().copied());
    decks.chain((record.calls.iter()).filter_map(|call| call.aim.value.written()))
}

/// The lines that might tell which cells there are, if some lie off the usual board.
pub(crate) fn boards(record: &Record) -> Vec<Rule> {
    [heading_words(record), larger_board(record)].concat()
}

fn heading_words(record: &Record) -> Vec<Rule> {
    let headings = HEADING_WORDS.map(|word| word.chars().map(Letter::new).collect::<Heading>());
    let fits = |heading: &Heading| {
        let has = |cell: WrittenCell| cell.letter.is_some_and(|own| heading.column(own).is_some());
        heading.letters().len() == usize::from(record.rules.board.columns)
            && written_cells(record).all(has)
    };
    headings
        .into_iter()
        .filter(fits)
        .map(Rule::Columns)
        .collect()
}

/// The smallest square that holds every cell written.
fn larger_board(record: &Record) -> Vec<Rule> {
    let widest = Heading::standard(record.alphabet, MAX_SIDE);
    let lettered = written_cells(record).map(|cell| {
        let column = cell.letter.and_then(|letter| widest.column(letter));
        Cell::new(column.unwrap_or(0), cell.row)
    });
    let numbered = record.calls.iter().filter_map(|call| match call.aim.value {
        Aim::Physical(cell, _) => Some(cell),
        _ => None,
    });
    let side = lettered
        .chain(numbered)
        .map(|cell| cell.column.max(cell.row))
        .max();
    let side = side.filter(|side| (record.rules.board.columns..=MAX_SIDE).contains(side));
    Vec::from_iter(side.map(|side| Rule::Board(Size::square(side))))
}

fn shared_lengths(record: &Record) -> Vec<Rule> {
    let lengths = record.fleets[Player::One].iter().map(Fleet::lengths);
    let can_be_stated = |own: &Lengths| matches!(own.as_slice(), [0..=MAX_SIDE, ..]);
    lengths.filter(can_be_stated).map(Rule::Ships).collect()
}

fn silent_sinking(record: &Record) -> Vec<Rule> {
    let is_kept = (record.calls.iter()).any(|call| call.reply.answer() == Some(Answer::Sunk));
    Vec::from_iter((!is_kept && !record.calls.is_empty()).then_some(Rule::Sinking(Sinking::Silent)))
}

/// A fixed salvo is as long as the first turn or, with no name to tell that, of any usual length.
fn other_turns(record: &Record) -> Vec<Rule> {
    let shooter = |at: usize| Some(record.calls.get(at)?.shooter?.value);
    let first_turn =
        (1..=u8::MAX).take_while(|&shots| shooter(usize::from(shots) - 1) == shooter(0));
    let lengths = match shooter(0).and(first_turn.last()) {
        Some(shots) => shots.max(2)..=shots,
        None => 2..=5,
    };
    let salvos = [Salvo::Ships].into_iter().chain(lengths.map(Salvo::Shots));
    [Rule::Turns(Turns::Alternate)]
        .into_iter()
        .chain(salvos.map(Rule::Salvo))
        .collect()
}
