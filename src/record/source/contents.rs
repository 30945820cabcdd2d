//! What a game has so far, which decides whether a title or a rule ends it.

use crate::record::claim::{Claim, Setting, Strength, Subject, What};
use crate::record::read::claims;
use crate::record::{Aside, Key, Name, Reply, line_spans};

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
pub(super) struct Glance {
    /// A shot, a fleet or a result.
    pub(super) is_play: bool,
    /// A whole game, known only by its score.
    pub(super) is_score: bool,
    pub(super) feature: Option<Feature>,
}

impl Glance {
    pub(super) fn at(line: &str) -> Self {
        let claims = claims(line);
        let has_call = claims.iter().any(|claim| claim.shot().is_some());
        let whats = [0, 1].map(|at| claims.get(at).map(|claim| &claim.what));
        let is_play = |claim: &Claim| match &claim.what {
            What::Call(shot) => {
                shot.reply != Reply::Missing || claim.who().is_some() || claim.voice.is_some()
            }
            What::Heading(_, subject) => *subject == Subject::Fleet && claim.who().is_some(),
            what => matches!(what, What::Ships(_) | What::Outcome { is_final: true, .. }),
        };
        let feature = |claim: &Claim| {
            let owned = |key| Some(Feature::Owned(key, Name::new(claim.who()?.span().of(line))));
            Some(Feature::Header(match &claim.what {
                What::Number(1, _) if has_call => return Some(Feature::FirstShot),
                What::Ships(_) | What::Heading(_, Subject::Fleet) => return owned(Key::Fleet),
                What::Heading(_, Subject::Shots) => return owned(Key::Shots),
                What::Setting(setting, Strength::Keyed) => match &**setting {
                    Setting::Columns(Some(_), _) => return owned(Key::Columns),
                    Setting::Columns(..) => Key::Columns,
                    Setting::First(_) => Key::First,
                    Setting::Preset(_) => Key::Rules,
                    Setting::Rule(rule) => Key::of(rule),
                },
                &What::Aside(Aside::Header(key)) => key,
                What::Players(_) => Key::Players,
                What::Outcome { is_final: true, .. } => Key::Winner,
                _ => return None,
            }))
        };
        Self {
            is_play: claims.iter().any(is_play),
            is_score: matches!(whats, [Some(What::Players(_)), Some(What::Outcome { .. })]),
            feature: claims.iter().find_map(feature),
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
