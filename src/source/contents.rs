//! What a game has so far, which decides whether a title or a rule ends it.

use crate::record::{Feature, Glance, line_spans};

/// More owners than a game can have; the bound keeps a hostile file linear.
const MOST_FEATURES: usize = 64;

/// A summary of a game's lines, each read at most once and only when a question needs it.
#[derive(Default)]
pub(super) struct Contents {
    read_up_to: usize,
    has_play: bool,
    features: Vec<Feature>,
}

impl Contents {
    pub(super) fn has_play(&mut self, game: &str) -> bool {
        // The last line is usually a shot, and much shorter than the fleets before the first.
        let last = game.trim_end().rsplit(['\n', '\r']).next();
        self.has_play = self.has_play || last.is_some_and(|line| Glance::at(line).is_play);
        self.read_until(game, |contents| contents.has_play)
    }

    pub(super) fn has(&mut self, wanted: &Feature, game: &str) -> bool {
        self.read_until(game, |contents| contents.lists(wanted))
    }

    fn lists(&self, wanted: &Feature) -> bool {
        self.features.iter().any(|own| match (own, wanted) {
            (Feature::Header(a), Feature::Header(b)) => a == b,
            (Feature::Owned(a, one), Feature::Owned(b, other)) => a == b && one.is_form_of(other),
            (Feature::FirstShot, Feature::FirstShot) => true,
            _ => false,
        })
    }

    fn read_until(&mut self, game: &str, found: impl Fn(&Self) -> bool) -> bool {
        let start = self.read_up_to;
        let unread = game.get(start..).unwrap_or_default();
        for span in line_spans(unread) {
            if found(self) {
                return true;
            }
            let glance = Glance::at(span.of(unread));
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
