//! What an answer may call the ship that was hit.

/// «двухпалубный», or “cruiser”.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShipName {
    Decks(u8),
    Class(ShipClass),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShipClass {
    /// Авианосец.
    Carrier,
    /// Линкор.
    Battleship,
    /// Крейсер.
    Cruiser,
    /// Эсминец.
    Destroyer,
    /// Подводная лодка.
    Submarine,
    /// Катер, or a patrol boat.
    Boat,
}

impl ShipName {
    /// Whether any common edition calls a ship of this length so.
    pub(crate) fn fits(self, length: usize) -> bool {
        let lengths = match self {
            Self::Decks(decks) => usize::from(decks)..=usize::from(decks),
            Self::Class(ShipClass::Carrier) => 4..=6,
            Self::Class(ShipClass::Battleship) => 4..=5,
            Self::Class(ShipClass::Cruiser) => 3..=4,
            Self::Class(ShipClass::Destroyer) => 2..=3,
            Self::Class(ShipClass::Submarine) => 1..=3,
            Self::Class(ShipClass::Boat) => 1..=2,
        };
        lengths.contains(&length)
    }
}
