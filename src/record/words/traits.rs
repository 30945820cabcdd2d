//! What the vocabulary says of a word besides its meaning.

use crate::game::{ShipClass, ShipName};

macro_rules! traits {
    ($($variant:ident $name:literal)*) => {
        /// `grammar/vocabulary.txt` explains each, and lists its words.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Trait { $($variant,)* }

        impl Trait {
            pub(super) fn named(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$variant),)* _ => None }
            }
        }
    };
}

traits! {
    Bends "+bends" Sinking "+sinking" Announced "+announced" Silent "+silent" Salvo "+salvo"
    Seal "+seal" SealKey "+seal-key" Sees "+sees" Hits "+hits" Misses "+misses" OfRules "+of-rules"
    Decision "+decision" Bye "+bye" Without "+without" Pair "+pair" Legend "+legend"
    Unchecked "+unchecked" Checked "+checked" Draw "+draw" Resignation "+resignation"
    Score "+score" Forfeit "+forfeit" Entrant "+entrant" Absent "+absent" System "+system"
    Hedge "+hedge" Almost "+almost" Elsewhen "+elsewhen" Rematch "+rematch" Another "+another" Once "+once"
    Venue "+venue" Measure "+measure" Sender "+sender" Recipient "+recipient" Replied "+replied" Reaction "+reaction" Letterhead "+letterhead" Sheet "+sheet"
    ThisIs "+this-is" With "+with" Possessor "+possessor" Own "+own" Feminine "+feminine"
    Subject "+subject" Article "+article" Each "+each" By "+by" Give "+give" Water "+water"
    Counted "+counted" Namesake "+namesake" Outgoing "+outgoing" Incoming "+incoming" Thread "+thread" Device "+device" CutShort "+cut-short"
    Flawed "+flawed" Sound "+sound" Passes "+passes" Erratum "+erratum" Completes "+completes" Any "+any" Nobody "+nobody" Defined "+defined"
    Minus "+minus" Plus "+plus" Cross "+cross" Dot "+dot" Means "+means"
    Right "+right" Down "+down" Left "+left" Up "+up"
    OneDeck "+1-deck" TwoDecks "+2-deck" ThreeDecks "+3-deck" FourDecks "+4-deck" FiveDecks "+5-deck"
    Carrier "+carrier" Battleship "+battleship" Cruiser "+cruiser" Destroyer "+destroyer"
    Submarine "+submarine" Boat "+boat"
}

const LENGTHS: [Trait; 5] = [
    Trait::OneDeck,
    Trait::TwoDecks,
    Trait::ThreeDecks,
    Trait::FourDecks,
    Trait::FiveDecks,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits(u128);

impl Traits {
    pub(crate) fn with(self, added: Trait) -> Self {
        Self(self.0 | 1 << added as u8)
    }

    pub(crate) fn has(self, wanted: Trait) -> bool {
        self.0 & 1 << wanted as u8 != 0
    }

    /// Those of «3-палубный».
    pub(crate) fn of_length(decks: u32) -> Self {
        let length = LENGTHS.get((decks as usize).wrapping_sub(1));
        length.map_or(Self(0), |&length| Self(0).with(length))
    }

    /// The length of the ship that the word names.
    pub(crate) fn length(self) -> Option<u8> {
        (1..)
            .zip(LENGTHS)
            .find_map(|(decks, own)| self.has(own).then_some(decks))
    }

    pub(crate) fn ship_name(self) -> Option<ShipName> {
        let classes = [
            (Trait::Carrier, ShipClass::Carrier),
            (Trait::Battleship, ShipClass::Battleship),
            (Trait::Cruiser, ShipClass::Cruiser),
            (Trait::Destroyer, ShipClass::Destroyer),
            (Trait::Submarine, ShipClass::Submarine),
            (Trait::Boat, ShipClass::Boat),
        ];
        let class = classes.into_iter().find(|&(own, _)| self.has(own));
        let class = class.map(|(_, class)| ShipName::Class(class));
        class.or(self.length().map(ShipName::Decks))
    }
}
