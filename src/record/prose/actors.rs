//! The words of a sentence that shoot or have ships.

use super::holds::Holds;
use super::introductions::proper_name;
use super::pattern::*;
use crate::record::Span;
use crate::record::cast::Role;
use crate::record::name::is_common_name;

/// Each word that shoots or has ships. If `heads_ships`, the ships are on the lines below.
pub(super) fn actors(words: &[Word], text: &str, heads_ships: bool) -> Vec<(Span, Role)> {
    let lists_ships = words.has(OfShips) && words.count(AnyCell) > 1;
    let first_cell = words.position(AnyCell).unwrap_or(words.len());
    let (mut found, mut next) = (Vec::new(), 0);
    while let Some(word) = words.get(next) {
        let (at, before) = (next, words[..next].back(2).rfind(!Open));
        next += proper_name(&words[at..], text).len().max(1);
        let (span, after) = (word.span.to(words[next - 1].span), &words[next..]);
        let is_initial = word.is(OneLetter & Capital & !Me)
            && (next == 1 || before.is(Semicolon | Comma) || after.opens(Colon));
        let is_side = word.is(Ordinal | OrdinalFirst) && after.opens(Colon);
        let is_pronoun = word.is((Me | My | They | Opponent) & !Quoted);
        // «АА1–Б1»
        let is_deck = span.of(text).ends_with(|c: char| c.is_ascii_digit())
            && after.opens((Dash & Glued, AnyCell & Glued));
        if is_deck || !(word.is(Unknown) || is_initial || is_pronoun || is_side) {
            continue;
        }
        let is_proper = word.capital && !is_initial || is_pronoun || is_common_name(span.of(text));
        // A stop straight after it may be an initial's.
        let stop = usize::from(after.opens(SentenceEnd));
        let (clause, rest) =
            after.split_at(stop + after[stop..].until(AnyCell | SentenceEnd).len());
        let rest = rest.until(SentenceEnd | Proper);
        let is_listed = !clause.has(PlainAnswer)
            && Holds::of(&after[..clause.len() + rest.len()]) == Some(Holds::Ships);
        let of_fleet = FleetKey | Key::Board;
        let is_owner = before.is(of_fleet | Trait::Possessor) || after.opens(of_fleet | Placed);
        let lead_in = Then | And | Filler | Shoot | OrdinalFirst | Key::First | Key::Shots;
        let opens = !before.is(!(ClauseEnd | AnyAnswer | Clock | lead_in));
        let is_direct = clause.all(Silent);
        // «Лена по Мише: Б1» names the target too.
        let between = clause.skip(2 * usize::from(clause.opens((To, Unknown))));
        let is_near = !between.has(Proper | Actor) && (is_proper || !between.has(Unknown));
        let heads_list = opens && is_proper && is_near && (is_direct || clause.has(OfShips));
        let shoots = rest.opens(AnyCell)
            && is_near
            && !(is_listed || before.is(To))
            && (opens || is_proper && word.is(Unknown))
            && (is_direct || !is_initial);
        let signs = at > 1 && first_cell < at && after.all(Silent) && word.capital && !is_pronoun;
        let role = if is_owner && (heads_ships || is_listed || is_proper && lists_ships)
            || is_listed && heads_list && !word.is(They)
        {
            Role::Owner
        } else if word.is(My) && !after.opens(Shoot | Key::Shots) || !(shoots || signs) {
            continue;
        } else {
            let is_labelled = at == 0 && is_proper && is_direct && rest.has(PlainAnswer);
            Role::Acts {
                is_plain: !shoots || is_direct && !before.is(Shoot | AnyKey | Preposition),
                is_sure: shoots && (is_pronoun || is_labelled),
            }
        };
        found.push((span, role));
        // The words up to the cell are this one's doing: “Ann launches a torpedo at A1”.
        if rest.opens(AnyCell) && is_proper && !is_pronoun && !clause.has(Capital) {
            next += clause.len();
        }
    }
    found
}
