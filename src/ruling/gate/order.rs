//! A log that is full of faults as written may be meant in another order, or with other shooters.

use super::dossier::Dossier;
use crate::game::{Answer, Player};
use crate::record::{Call, Record, Spanned};
use crate::referee::{Code, Doubt, Fault, Rival};

/// The rivals, and how many of the charges one must clear.
pub(super) fn rivals(dossier: Dossier<'_>, charges: &[Spanned<Fault>]) -> (usize, Vec<Rival>) {
    let calls = &dossier.record.calls;
    // Play past the end, and a wrong result, may only follow from another fault.
    let follows =
        |own: &&Spanned<Fault>| matches!(own.value.code(), Code::ShotAfterEnd | Code::WrongResult);
    let faults = charges
        .iter()
        .filter(|own| !follows(own) && own.value.call().is_some())
        .count();
    let hits = calls
        .iter()
        .filter(|call| call.reply.answer().is_some_and(Answer::strikes));
    // Where every line is plain, the names stand, and `dispute` may find that the fleets are swapped.
    let is_plain = dossier.record.leftovers.is_empty() && calls.iter().all(Call::is_plain);
    // Misses alone fit almost anything.
    if faults < 2 + usize::from(is_plain) || hits.count() < 2 {
        return (1, Vec::new());
    }
    let span = calls[0].aim.span;
    let reversed = dossier.rival(Doubt::Reversed, span, |copy| {
        copy.calls.reverse();
        copy.numbers.clear();
    });
    let by_turns = |first| {
        dossier.rival(Doubt::Shooters(first), span, |copy| {
            give_by_turns(copy, first)
        })
    };
    let shooters = Player::BOTH.into_iter().filter(|_| !is_plain).map(by_turns);
    let least = charges.len().saturating_sub(usize::from(!is_plain)).max(2);
    (least, [reversed].into_iter().chain(shooters).collect())
}

/// The names beside the calls may be those of who answers, or of who goes next.
fn give_by_turns(copy: &mut Record, first: Player) {
    copy.calls.iter_mut().for_each(|call| call.shooter = None);
    copy.first = Some(Spanned::new(first, copy.opening));
}
