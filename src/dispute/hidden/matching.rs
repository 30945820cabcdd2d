//! Giving each call a deck of its own, by augmenting paths.

use super::bits::Bits;

#[derive(Clone, Copy)]
struct Claim<const N: usize> {
    /// The decks that it could take.
    decks: Bits<N>,
    /// The cells where a ship not yet placed could take it instead.
    elsewhere: Bits<N>,
    held: Bits<N>,
}

/// A largest matching, in which a call that has a deck never loses it to a later one.
pub(super) struct Matching<const N: usize> {
    claims: Vec<Claim<N>>,
    taken: Bits<N>,
}

impl<const N: usize> Matching<N> {
    pub(super) fn new() -> Self {
        Self {
            claims: Vec::new(),
            taken: Bits::EMPTY,
        }
    }

    pub(super) fn taken(&self) -> Bits<N> {
        self.taken
    }

    /// Finds the call one of `decks`. Failing that, gives the union of `elsewhere`
    /// over the calls that compete for them: one of those has to go there.
    pub(super) fn claim(&mut self, decks: Bits<N>, elsewhere: Bits<N>) -> Result<(), Bits<N>> {
        let mut contested = Bits::EMPTY;
        if let Some(held) = self.vacate(decks, &mut contested) {
            self.claims.push(Claim {
                decks,
                elsewhere,
                held,
            });
            return Ok(());
        }
        let rivals = self.claims.iter().filter(|c| c.held.meets(contested));
        Err(rivals.fold(elsewhere, |cells, rival| cells | rival.elsewhere))
    }

    /// Secures one of `decks`, moving its holder to another if need be.
    fn vacate(&mut self, decks: Bits<N>, contested: &mut Bits<N>) -> Option<Bits<N>> {
        if let Some(position) = (decks - self.taken).first() {
            self.taken |= Bits::single(position);
            return Some(Bits::single(position));
        }
        let fresh = decks - *contested;
        if fresh.is_empty() {
            return None;
        }
        *contested |= fresh;
        for index in 0..self.claims.len() {
            let Claim { decks, held, .. } = self.claims[index];
            if held.meets(fresh)
                && let Some(other) = self.vacate(decks, contested)
            {
                self.claims[index].held = other;
                return Some(held);
            }
        }
        None
    }
}
