//! One file's account of the game, read so that it can be set beside the other's.

use super::{BySide, Mismatch, Side};
use crate::game::Player;
use crate::record::{self, Aim, Decision, Name, PresetSource, Record};
use crate::referee::{self, Move};
use crate::ruling::Case;

#[derive(Clone)]
pub(super) struct Account {
    pub(super) record: Record,
    /// What the calls come to by this file alone.
    pub(super) moves: Vec<Move>,
}

/// How firmly a record gives its rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Firmness {
    Silent,
    Implied,
    Stated,
}

impl Account {
    /// Both accounts under the same rules and letters, with spans into the two texts joined.
    pub(super) fn read_both(cases: BySide<&Case>) -> Result<BySide<Self>, Mismatch> {
        let [file, other] = cases.0.map(|case| &case.record);
        if firmness(file) == firmness(other) && file.rules != other.rules {
            return Err(Mismatch::Rules);
        }
        let firmer = std::cmp::max_by_key(other, file, |record| firmness(record));
        let read = |text: &str| {
            let reading = record::Reading {
                preset: Some(firmer.rules.preset),
                language: Some(cases[Side::File].language),
                ..Default::default()
            };
            let mut record = record::read(text, reading);
            record.rules = firmer.rules.clone();
            record.states_rules = file.states_rules || other.states_rules;
            for (sheet, model) in record.sheets.0.iter_mut().zip(&firmer.sheets.0) {
                if sheet.heading.letters().len() != model.heading.letters().len() {
                    sheet.heading = model.heading.clone();
                }
            }
            let moves = referee::judge(&record, false).moves;
            Self { record, moves }
        };
        // A blank line as long as the first text puts the second's spans where the joined text has them.
        let [text, other_text] = cases.0.map(Case::text);
        let padded = format!("{}\n{other_text}", " ".repeat(text.len()));
        let (file, mut other) = (read(text), read(&padded));
        if other.record.alphabet != file.record.alphabet {
            other.drop_letters(&file.record);
        }
        Ok(BySide([file, other]))
    }

    /// Letters of another alphabet mean nothing on the first file's sheets, but their columns do.
    fn drop_letters(&mut self, model: &Record) {
        for (call, played) in self.record.calls.iter_mut().zip(&self.moves) {
            if let Some(cell) = played.target.only() {
                call.aim.value = Aim::Physical(cell, None);
            }
        }
        self.record.sheets = model.sheets.clone();
    }

    /// The same account with the players in the other order.
    pub(super) fn reseated(&self) -> Self {
        let (mut record, mut moves) = (self.record.clone(), self.moves.clone());
        record.names.0.reverse();
        record.is_named.0.reverse();
        record.sheets.0.reverse();
        record.fleets.0.reverse();
        record.marks.0.reverse();
        let shooters = (record.calls.iter_mut()).filter_map(|call| call.shooter.as_mut());
        let named = shooters
            .chain(&mut record.first)
            .chain(&mut record.winners)
            .chain(&mut record.resigns)
            .chain(&mut record.sees_fleet);
        for decision in &mut record.decisions {
            if let Decision::For(winner) = &mut decision.value {
                *winner = winner.other();
            }
        }
        let seals = record.seals.iter_mut().map(|seal| &mut seal.owner);
        let owners = seals.chain(record.seal_keys.iter_mut().map(|key| &mut key.owner));
        let movers = moves.iter_mut().map(|played| &mut played.shooter);
        let named = named.map(|named| &mut named.value);
        for player in named.chain(owners).chain(movers) {
            *player = player.other();
        }
        Self { record, moves }
    }

    /// None for a stand-in, and for «я» or «соперник», who are different people in the two files.
    pub(super) fn name(&self, player: Player) -> Option<&str> {
        let name = self.record.names[player].as_str();
        (self.record.is_named[player] && !Name::new(name).is_pronoun()).then_some(name)
    }

    pub(super) fn has_log(&self) -> bool {
        !self.record.calls.is_empty()
    }

    pub(super) fn names_every_shooter(&self) -> bool {
        self.record.calls.iter().all(|call| call.shooter.is_some())
    }
}

fn firmness(record: &Record) -> Firmness {
    match record.preset_source {
        PresetSource::Written => Firmness::Stated,
        _ if record.rules != record.rules.preset.rules() => Firmness::Stated,
        PresetSource::Default if record.fleets.0.iter().all(Option::is_none) => Firmness::Silent,
        _ => Firmness::Implied,
    }
}
