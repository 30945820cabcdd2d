//! The kinds of finding, by the codes that programs see.

use std::fmt;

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

/// Hands the table of codes to another macro: the variant, the name, and the highest severity.
macro_rules! codes {
    ($apply:ident) => {
        $apply! {
            BentShip "bent-ship" Error,
            ShipOffBoard "ship-off-board" Error,
            ShipsTouch "ships-touch" Error,
            WrongFleet "wrong-fleet" Error,
            MissingFleet "missing-fleet" Warning,
            LikelyTypo "likely-typo" Warning,
            BrokenSeal "broken-seal" Error,
            SealUnchecked "seal-unchecked" Warning,
            FleetSeen "fleet-seen" Warning,
            HitOnSingleDeck "hit-on-single-deck" Error,
            SunkCalledHit "sunk-called-hit" Error,
            HitCalledSunk "hit-called-sunk" Error,
            FalseMiss "false-miss" Error,
            FalseHit "false-hit" Error,
            FalseRepeat "false-repeat" Error,
            WrongShipNamed "wrong-ship-named" Error,
            ImpossibleAnswers "impossible-answers" Error,
            MissingAnswer "missing-answer" Warning,
            CorrectedAnswer "corrected-answer" Advice,
            RepeatedShot "repeated-shot" Error,
            ShotOffBoard "shot-off-board" Error,
            OutOfTurn "out-of-turn" Error,
            OneSidedLog "one-sided-log" Warning,
            ShotAfterEnd "shot-after-end" Error,
            ShotNumber "shot-number" Warning,
            WrongResult "wrong-result" Error,
            ForgottenCell "forgotten-cell" Warning,
            WastedShot "wasted-shot" Advice,
            WrongMark "wrong-mark" Error,
            UnmarkedShot "unmarked-shot" Warning,
            SheetsDiffer "sheets-differ" Warning,
            AmbiguousColumn "ambiguous-column" Error,
            HeadingsDiffer "headings-differ" Warning,
            HeadingAssumed "heading-assumed" Warning,
            LookalikeLetter "lookalike-letter" Warning,
            RulesAssumed "rules-assumed" Advice,
            UnknownHeader "unknown-header" Warning,
            SkippedText "skipped-text" Advice,
            DoubtfulReading "doubtful-reading" Error,
            Syntax "syntax" Error,
            Limit "limit" Error,
            UnmetExpectation "unmet-expectation" Error,
        }
    };
}
pub(crate) use codes;

macro_rules! declare {
    ($($code:ident $name:literal $severity:ident,)*) => {
        /// The kind of a finding. It displays and serializes as its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = concat!("The finding `", $name, "`.")] $code,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            /// Its name in reports, such as `false-miss`.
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
codes!(declare);

impl Code {
    /// Whether it asks something of the reader, and so is nobody's fault.
    pub fn is_question(self) -> bool {
        matches!(
            self,
            Self::Syntax | Self::DoubtfulReading | Self::AmbiguousColumn
        )
    }

    /// Whether it says that something could not be read for sure, rather than that a rule was broken.
    pub fn is_unreadable(self) -> bool {
        matches!(self, Self::Syntax | Self::Limit | Self::DoubtfulReading)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
