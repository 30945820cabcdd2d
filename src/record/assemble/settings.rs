//! What the record says of its rules, and the rules that follow from it.

use super::fleets::Fleets;
use super::ledger::Ledger;
use crate::game::{Alphabet, Heading, Player, Preset, Rule, Rules, Size, Touching};
use crate::record::claim::{Claim, Letters, Setting, What};
use crate::record::reading::Reading;
use crate::record::{Aside, Basis, Guess, Key, PresetSource, Span, Spanned, Unreadable};

#[derive(Clone, PartialEq)]
enum Value {
    Preset(Preset),
    Rule(Rule),
    First(Player),
}

/// The plainest thing said of one key.
struct Given {
    key: Key,
    /// None where it is said twice, and differently.
    value: Option<Value>,
    span: Span,
    strength: Basis,
    basis: Basis,
}

/// A `Столбцы` line or a grid's letter row.
pub(super) struct Declared {
    /// None for both sheets.
    pub(super) owner: Option<Player>,
    pub(super) letters: Letters,
    pub(super) span: Span,
}

#[derive(Default)]
pub(super) struct Settings {
    given: Vec<Given>,
    pub(super) columns: Vec<Declared>,
    pub(super) doubted: Vec<Key>,
    pub(super) stated: Vec<Spanned<Key>>,
}

pub(super) struct RulesChoice {
    pub(super) rules: Rules,
    pub(super) source: PresetSource,
    pub(super) is_stated: bool,
    pub(super) tells_board: bool,
}

impl Settings {
    pub(super) fn of(claims: &[Claim], ledger: &mut Ledger) -> Self {
        let mut own = Self::default();
        let mut has_call = false;
        for claim in claims {
            let (span, owner, basis) = (claim.span, claim.player(), claim.basis);
            has_call |= claim.is_clear_call();
            match &claim.what {
                What::Doubted(key) => own.doubted.push(*key),
                What::Aside(Aside::Header(Key::Turns)) => own.doubted.push(Key::Turns),
                What::Players(_) => own.stated.push(Spanned::new(Key::Players, span)),
                What::Grid(grid) if let (Some(row), Some(_)) = (&grid.letters, owner) => {
                    own.declare(owner, Letters::Listed(row.value.clone()), row.span);
                }
                // Once play has begun, rules in passing are talk.
                What::Setting(_, strength) if has_call && *strength > Basis::Marked => {}
                &What::Setting(ref setting, strength) => {
                    let (key, value) = match (&**setting, owner) {
                        (Setting::Columns(Some(_), _) | Setting::First(_), None) => continue,
                        (Setting::Columns(who, letters), _) => {
                            own.declare(who.and(owner), letters.clone(), span);
                            own.stated.push(Spanned::new(Key::Columns, span));
                            continue;
                        }
                        (Setting::First(_), Some(player)) => (Key::First, Value::First(player)),
                        (Setting::Preset(preset), _) => (Key::Rules, Value::Preset(*preset)),
                        (Setting::Rule(rule), _) => (Key::of(rule), Value::Rule(rule.clone())),
                    };
                    let value = Some(value);
                    own.set(
                        Given {
                            key,
                            value,
                            span,
                            strength,
                            basis,
                        },
                        ledger,
                    );
                }
                _ => {}
            }
        }
        for given in &own.given {
            let (key, span, is_keyed) = (given.key, given.span, given.strength == Basis::Marked);
            match given.value {
                None if is_keyed => own.doubted.push(key),
                Some(_) if given.basis == Basis::Guessed => ledger.guess(Guess::Setting(key), span),
                _ => {}
            }
            if is_keyed || key == Key::Board {
                own.stated.push(Spanned::new(key, span));
            }
        }
        own
    }

    fn declare(&mut self, owner: Option<Player>, letters: Letters, span: Span) {
        self.columns.push(Declared {
            owner,
            letters,
            span,
        });
    }

    fn set(&mut self, new: Given, ledger: &mut Ledger) {
        match self.given.iter_mut().find(|given| given.key == new.key) {
            None => self.given.push(new),
            Some(old) if old.strength > new.strength => *old = new,
            Some(old) if old.strength == new.strength && old.value != new.value => {
                if new.strength == Basis::Marked {
                    ledger.unreadable(Unreadable::Contradiction(old.span), new.span);
                }
                old.value = None;
            }
            Some(_) => {}
        }
    }

    fn get(&self, key: Key) -> Option<(&Value, &Given)> {
        let given = self.given.iter().find(|given| given.key == key)?;
        Some((given.value.as_ref()?, given))
    }

    /// Where the first call is named, a mere hint of who starts is not held against it.
    pub(super) fn first(&self, is_named: bool) -> Option<Spanned<Player>> {
        match self.get(Key::First)? {
            (&Value::First(player), given) if !is_named || given.strength < Basis::Wordy => {
                Some(Spanned::new(player, given.span))
            }
            _ => None,
        }
    }

    pub(super) fn choose_rules(
        &self,
        reading: Reading<'_>,
        fleets: &Fleets,
        alphabet: Alphabet,
    ) -> RulesChoice {
        let is_keyed = |given: &Given| given.strength == Basis::Marked;
        let has_default = reading.preset.is_some();
        let written = self
            .get(Key::Rules)
            .filter(|own| is_keyed(own.1) || !has_default);
        let inherited = reading.before.and_then(|before| before.rules.as_ref());
        // A size in passing does not override rules that are given outright.
        let is_outright = written.is_some_and(|own| is_keyed(own.1)) || has_default;
        let board = match self
            .get(Key::Board)
            .filter(|own| is_keyed(own.1) || !is_outright)
        {
            Some((Value::Rule(Rule::Board(size)), given)) => Some(Spanned::new(*size, given.span)),
            _ if written.is_some() || has_default => None,
            _ => fleets.drawn_size(),
        };
        let (mut rules, source) = match (written, inherited, reading.preset) {
            (Some((Value::Preset(preset), _)), ..) => (preset.rules(), PresetSource::Written),
            (_, Some(rules), _) if board.is_none_or(|board| board.value == rules.board) => {
                (rules.clone(), PresetSource::Written)
            }
            (.., None) if self.get(Key::Ships).is_none() => infer_preset(board, fleets, alphabet),
            (.., default) => (default.unwrap_or_default().rules(), PresetSource::Default),
        };
        if self.doubted.contains(&Key::Touching) {
            rules.touching = Touching::Allowed;
        }
        for given in self.given.iter().filter(|given| given.key != Key::Board) {
            if let Some(Value::Rule(rule)) = &given.value {
                rules.set(rule.clone());
            }
        }
        rules.board = board.map_or(rules.board, |board| board.value);
        let is_stated = has_default
            || inherited.is_some()
            || !self.doubted.is_empty()
            || self.given.iter().any(|given| given.key != Key::First);
        RulesChoice {
            rules,
            source,
            is_stated,
            tells_board: has_default
                || source == PresetSource::Written
                || board.is_some()
                || !self.columns.is_empty(),
        }
    }
}

fn infer_preset(
    board: Option<Spanned<Size>>,
    fleets: &Fleets,
    alphabet: Alphabet,
) -> (Rules, PresetSource) {
    let training = Preset::Training.rules().board;
    let inferred = |preset: Preset, span| (preset.rules(), PresetSource::Inferred(span));
    match (board, fleets.first_span()) {
        (Some(board), _) if board.value == training => inferred(Preset::Training, board.span),
        (None, Some(span))
            if fleets.lie_within(training, &Heading::standard(alphabet, training.columns)) =>
        {
            inferred(Preset::Training, span)
        }
        (_, Some(span)) if fleets.all_have_the_ships_of(&Preset::Hasbro.rules(), alphabet) => {
            inferred(Preset::Hasbro, span)
        }
        _ => (Preset::Classic.rules(), PresetSource::Default),
    }
}
