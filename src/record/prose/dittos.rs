//! A ditto mark before the cell stands for the name above it, and one after it for the answer.

use super::pattern::*;
use crate::record::cast::Cast;
use crate::record::claim::{Claim, Who};

/// More words than a table's row has.
const REACH: usize = 40;

/// `above` is the last line, and `said` all the claims so far.
pub(super) fn fill_in(
    words: &mut [Word],
    above: &[Word],
    said: &[Claim],
    text: &str,
    cast: &Cast<'_>,
) {
    let last = said
        .iter()
        .rev()
        .take(8)
        .find_map(|claim| Some((claim.shot()?, claim.voice)));
    let answer = last.and_then(|(shot, _)| shot.reply.answer());
    let shooter = last.and_then(|(shot, voice)| match shot.who {
        Some(Who::Named(named)) => Some(named.value),
        who => cast.player(
            who.map(Who::span)
                .or(voice.map(|voice| voice.label))?
                .of(text),
        ),
    });
    let (above, border) = (above.front(REACH), Bar | Semicolon);
    let cell = words.position(AnyCell);
    let text = !(Punctuation | Name | AnyCell | AnyAnswer);
    for at in 0..words.len().min(REACH) {
        if !words[at].is(Ditto) {
            continue;
        }
        let field = words[..at].count(border);
        // In a table, a mark under a day of the week repeats no name.
        let is_early = above
            .parted(border)
            .nth(field)
            .is_some_and(|own| own.has(text))
            || field == 0 && words[..cell.unwrap_or(0)].count(border) > 2 && !above.opens(Name);
        words[at].kind = match (cell, shooter, answer) {
            // Nobody means to call a cell twice, so the mark is asked about.
            (None, ..) => Unknown,
            (Some(cell), Some(player), _) if at < cell && !is_early && !words[..at].has(Name) => {
                Kind::Name(player)
            }
            (Some(cell), _, Some(answer)) if at > cell && !words.has(PlainAnswer) => {
                Kind::Term(Term::Answer(answer))
            }
            _ => Kind::Mark(Dash),
        };
    }
}
