//! The kinds of finding, by the codes that programs see.

use serde::{Serialize, Serializer};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Severity {
    /// Nothing is wrong; it may be worth knowing.
    Advice,
    /// The record is incomplete or odd, but no rule was broken.
    Warning,
    /// A rule was broken, or something could not be read.
    Error,
}

macro_rules! codes {
    ($($code:ident $name:literal $severity:ident,)*) => {
        /// The kind of a finding. It serializes as its [`name`](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = concat!("`", $name, "`")] $code,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            /// Its name in JSON and in `morboy explain`, such as `false-miss`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$code => $name,)*
                }
            }

            /// The highest severity that a finding with this code has.
            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$code => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    BentShip "bent-ship" Error,
    ShipOffBoard "ship-off-board" Error,
    ShipsTouch "ships-touch" Error,
    WrongFleet "wrong-fleet" Error,
    MissingFleet "missing-fleet" Warning,
    HitOnSingleDeck "hit-on-single-deck" Error,
    SunkCalledHit "sunk-called-hit" Error,
    HitCalledSunk "hit-called-sunk" Error,
    FalseMiss "false-miss" Error,
    FalseHit "false-hit" Error,
    FalseRepeat "false-repeat" Error,
    ImpossibleAnswers "impossible-answers" Error,
    MissingAnswer "missing-answer" Warning,
    CorrectedAnswer "corrected-answer" Advice,
    RepeatedShot "repeated-shot" Error,
    ShotOffBoard "shot-off-board" Error,
    OutOfTurn "out-of-turn" Error,
    ShotAfterEnd "shot-after-end" Error,
    ShotNumber "shot-number" Warning,
    WrongResult "wrong-result" Error,
    ForgottenCell "forgotten-cell" Warning,
    WastedShot "wasted-shot" Advice,
    WrongMark "wrong-mark" Error,
    UnmarkedShot "unmarked-shot" Warning,
    AmbiguousColumn "ambiguous-column" Error,
    HeadingsDiffer "headings-differ" Warning,
    HeadingAssumed "heading-assumed" Warning,
    LookalikeLetter "lookalike-letter" Warning,
    RulesAssumed "rules-assumed" Advice,
    UnknownHeader "unknown-header" Warning,
    SkippedText "skipped-text" Advice,
    Syntax "syntax" Error,
    Limit "limit" Error,
}

impl Code {
    /// Whether it says that something could not be read, rather than that a rule was broken.
    pub fn is_unreadable(self) -> bool {
        matches!(self, Self::Syntax | Self::Limit)
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
