//! What one line says by itself, for cutting a file into games.

use super::claim::{Claim, Setting, Subject, What};
use super::read::claims;
use super::{Aside, Basis, Key, Name, Reply};

/// Something that a game has only once.
#[derive(Debug)]
pub(crate) enum Feature {
    Header(Key),
    /// A fleet, a sheet of shots or a heading, and whose it is.
    Owned(Key, Name),
    FirstShot,
}

/// What one line means for splitting a file.
pub(crate) struct Glance {
    /// A shot, a fleet or a result.
    pub(crate) is_play: bool,
    /// Several ships that are said to be somebody's own.
    pub(crate) lists_fleet: bool,
    /// It says that a fleet follows.
    pub(crate) heads_fleet: bool,
    pub(crate) feature: Option<Feature>,
}

impl Glance {
    pub(crate) fn at(line: &str) -> Self {
        let claims = claims(line);
        let has_call = claims.iter().any(|claim| claim.shot().is_some());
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
                What::Setting(setting, Basis::Marked) => match &**setting {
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
        let heads_fleet = |claim: &Claim| matches!(claim.what, What::Heading(_, Subject::Fleet));
        Self {
            lists_fleet: claims.iter().any(lists_fleet),
            heads_fleet: claims.iter().any(heads_fleet),
            is_play: claims.iter().any(is_play),
            feature: claims.iter().find_map(feature),
        }
    }
}

fn lists_fleet(claim: &Claim) -> bool {
    let What::Ships(ships) = &claim.what else {
        return false;
    };
    let is_sure =
        ships.cue <= Basis::Read || ships.cue == Basis::Loose && claim.basis < Basis::Guessed;
    is_sure && ships.items.iter().flat_map(|item| &item.cells).count() > 1
}
