//! What the record says of its rules, and the rules that follow from it.

use super::values::Letters;
use crate::game::{Alphabet, Heading, Lengths, Player, Preset, Rules, Size, Touching, Turns};
use crate::record::resolve::play::log::Log;
use crate::record::resolve::ships::fleets::Fleets;
use crate::record::{Key, Note, PresetSource, Span, Spanned, Unreadable};

/// How plainly a setting is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// Among unknown words, which may give it another meaning.
    Hinted,
    /// In passing: «играли 5 на 5».
    Mentioned,
    /// After its key.
    Keyed,
}

pub(crate) struct Setting<T> {
    given: Option<(Spanned<T>, Strength)>,
    is_contradicted: bool,
}

impl<T> Default for Setting<T> {
    fn default() -> Self {
        Self {
            given: None,
            is_contradicted: false,
        }
    }
}

impl<T: Clone + PartialEq> Setting<T> {
    pub(crate) fn set(&mut self, value: T, span: Span, strength: Strength, log: &mut Log) {
        match &self.given {
            Some((earlier, same)) if *same == strength && earlier.value != value => {
                self.is_contradicted = true;
                if strength == Strength::Keyed {
                    log.note(
                        Note::unreadable(Unreadable::Contradiction(earlier.span)),
                        span,
                    );
                }
            }
            Some((_, earlier)) if *earlier >= strength => {}
            _ => {
                (self.given, self.is_contradicted) =
                    (Some((Spanned::new(value, span), strength)), false)
            }
        }
    }

    pub(crate) fn get(&self) -> Option<Spanned<T>> {
        self.given
            .clone()
            .map(|(given, _)| given)
            .filter(|_| !self.is_contradicted)
    }

    /// The value, unless it is only hinted at.
    pub(crate) fn stated(&self) -> Option<Spanned<T>> {
        self.get()
            .filter(|_| !matches!(self.given, Some((_, Strength::Hinted))))
    }

    fn keyed(&self) -> Option<Spanned<T>> {
        self.get()
            .filter(|_| matches!(self.given, Some((_, Strength::Keyed))))
    }

    fn is_in_doubt(&self) -> bool {
        self.is_contradicted && matches!(self.given, Some((_, Strength::Keyed)))
    }
}

/// A `Столбцы` line or a grid's letter row.
pub(crate) struct Declared {
    /// None for both sheets.
    pub(crate) owner: Option<Player>,
    pub(crate) letters: Letters,
    pub(crate) span: Span,
}

#[derive(Default)]
pub(crate) struct Settings {
    pub(crate) preset: Setting<Preset>,
    pub(crate) board: Setting<Size>,
    pub(crate) ships: Setting<Lengths>,
    pub(crate) touching: Setting<Touching>,
    pub(crate) turns: Setting<Turns>,
    pub(crate) columns: Vec<Declared>,
    pub(crate) first: Setting<Player>,
    pub(crate) doubted: Vec<Key>,
}

pub(crate) struct RulesChoice {
    pub(crate) rules: Rules,
    pub(crate) source: PresetSource,
    pub(crate) doubted: Vec<Key>,
}

impl Settings {
    pub(crate) fn choose_rules(
        &self,
        default: Option<Preset>,
        fleets: &Fleets,
        alphabet: Alphabet,
    ) -> RulesChoice {
        let written = self
            .preset
            .keyed()
            .or(self.preset.get().filter(|_| default.is_none()));
        let is_chosen = written.is_some() || default.is_some();
        let board = match is_chosen {
            true if self.preset.keyed().is_some() || default.is_some() => {
                self.board.keyed().or(self.board.get().filter(|board| {
                    written.is_some_and(|preset| preset.span.start() < board.span.end())
                }))
            }
            true => self.board.get(),
            false => self.board.get().or_else(|| fleets.drawn_size()),
        };
        let (preset, source) = match (written, default) {
            (Some(preset), _) => (preset.value, PresetSource::Written),
            (None, None) if self.ships.get().is_none() => infer_preset(board, fleets, alphabet),
            (None, default) => (default.unwrap_or_default(), PresetSource::Default),
        };
        let base = preset.rules();
        let contradicted = [
            (Key::Rules, self.preset.is_in_doubt()),
            (Key::Board, self.board.is_in_doubt()),
            (Key::Ships, self.ships.is_in_doubt()),
            (Key::Touching, self.touching.is_in_doubt()),
            (Key::Turns, self.turns.is_in_doubt()),
        ];
        let doubted: Vec<Key> = contradicted
            .into_iter()
            .filter(|&(_, is)| is)
            .map(|(key, _)| key)
            .collect();
        let doubts = |key| doubted.contains(&key) || self.doubted.contains(&key);
        let mildest_touching = if doubts(Key::Touching) {
            Touching::Allowed
        } else {
            base.touching
        };
        RulesChoice {
            rules: Rules {
                preset,
                board: board.map_or(base.board, |board| board.value),
                ships: self.ships.get().map_or(base.ships, |ships| ships.value),
                touching: self
                    .touching
                    .get()
                    .map_or(mildest_touching, |touching| touching.value),
                turns: self.turns.get().map_or(base.turns, |turns| turns.value),
                ..preset.rules()
            },
            source,
            doubted,
        }
    }
}

fn infer_preset(
    board: Option<Spanned<Size>>,
    fleets: &Fleets,
    alphabet: Alphabet,
) -> (Preset, PresetSource) {
    let training = Preset::Training.rules().board;
    let inferred = |preset, span| (preset, PresetSource::Inferred(span));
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
        _ => (Preset::Classic, PresetSource::Default),
    }
}
