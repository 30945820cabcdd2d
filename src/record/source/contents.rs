//! What a game has so far, which decides whether a title or a rule ends it.

use crate::record::Span;
use crate::record::lines::{
    Drawing, Key, Labelling, Lexer, Line, Stamp, Word, is_title, leading_key,
};
use crate::record::resolve::Name;
use crate::record::span::line_spans;

/// More owners than a game can have; the bound keeps a hostile file linear.
const MOST_FEATURES: usize = 64;

/// Something that a game has only once.
#[derive(Debug)]
pub(super) enum Feature {
    Header(Key),
    /// A fleet, a sheet of shots or a heading, and whose it is.
    Owned(Key, Name),
    FirstShot,
}

/// What one line means for splitting a file.
#[derive(Default)]
pub(super) struct Glance {
    pub(super) is_blank: bool,
    pub(super) is_title: bool,
    pub(super) is_rule: bool,
    /// A messenger's line that says who writes the next.
    pub(super) opens_message: bool,
    pub(super) is_play: bool,
    pub(super) feature: Option<Feature>,
}

impl Glance {
    pub(super) fn at(text: &str, lexer: &mut Lexer) -> Self {
        lexer.words.clear();
        let line = Line::read(
            text,
            Span::new(0, text.trim_end_matches(['\r', '\n']).len()),
            lexer,
        );
        let words = &lexer.words;
        let own = &words[line.words.clone()];
        let key = leading_key(own);
        let holds = line.holds;
        let is_call =
            holds.cells > 0 && (holds.answers > 0 || line.labelled(Labelling::Speaker).is_some());
        let is_fleet = holds.lists_ships() && holds.sure_cells > 0;
        let owner = line.label.as_ref().map(|label| label.span);
        let owned = |key, owner: Span| Some(Feature::Owned(key, Name::new(owner.of(text))));
        let feature = match (key, owner) {
            (Some(key @ (Key::Columns | Key::Shots)), Some(owner))
                if line.labelled(Labelling::InPhrase).is_some() && own.len() > 3
                    || key == Key::Shots =>
            {
                owned(key, owner)
            }
            (Some(Key::Fleet | Key::Ships | Key::Board), Some(owner)) => owned(Key::Fleet, owner),
            (Some(Key::Fleet | Key::Shots), None) => None,
            (Some(key), _) => Some(Feature::Header(key)),
            (None, Some(owner)) if is_fleet => owned(Key::Fleet, owner),
            _ => {
                (is_call && line.number.is_some_and(|n| n.value == 1)).then_some(Feature::FirstShot)
            }
        };
        Self {
            is_blank: words.is_empty() && line.drawing.is_none(),
            is_title: is_title(&line, own),
            is_rule: line.drawing == Some(Drawing::Rule)
                && !text.contains(['|', '+', '┌', '└', '╔', '╚']),
            opens_message: line.stamp != Stamp::None
                && line.label.is_some()
                && own.last().is_some_and(Word::is_separator),
            is_play: !key.is_some_and(Key::is_free_text)
                && (is_call || is_fleet || key == Some(Key::Fleet)),
            feature,
        }
    }
}

/// A summary of a game's lines, each read at most once and only when a question needs it.
#[derive(Default)]
pub(super) struct Contents {
    read_up_to: usize,
    has_play: bool,
    features: Vec<Feature>,
}

impl Contents {
    pub(super) fn has_play(&mut self, game: &str, lexer: &mut Lexer) -> bool {
        // The last line is usually a shot, and much shorter than the fleets before the first.
        let last = game.trim_end().rsplit(['\n', '\r']).next();
        self.has_play = self.has_play || last.is_some_and(|line| Glance::at(line, lexer).is_play);
        self.read_until(game, lexer, |contents| contents.has_play)
    }

    pub(super) fn has(&mut self, wanted: &Feature, game: &str, lexer: &mut Lexer) -> bool {
        self.read_until(game, lexer, |contents| contents.lists(wanted))
    }

    fn lists(&self, wanted: &Feature) -> bool {
        self.features.iter().any(|own| match (own, wanted) {
            (Feature::Header(a), Feature::Header(b)) => a == b,
            (Feature::Owned(a, one), Feature::Owned(b, other)) => a == b && one.is_form_of(other),
            (Feature::FirstShot, Feature::FirstShot) => true,
            _ => false,
        })
    }

    fn read_until(&mut self, game: &str, lexer: &mut Lexer, found: impl Fn(&Self) -> bool) -> bool {
        let start = self.read_up_to;
        let unread = game.get(start..).unwrap_or_default();
        for span in line_spans(unread) {
            if found(self) {
                return true;
            }
            let glance = Glance::at(span.of(unread), lexer);
            self.read_up_to = start + span.end();
            self.has_play |= glance.is_play;
            let is_new =
                |feature: &Feature| self.features.len() < MOST_FEATURES && !self.lists(feature);
            let feature = glance.feature.filter(is_new);
            self.features.extend(feature);
        }
        found(self)
    }
}
