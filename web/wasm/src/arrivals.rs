//! How a text that arrives stands to those that are already here.

use morboy::{Player, Ruling, Severity};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::question::{are_copies, parse};

/// Fewer calls than this are a few more shots, and no game of their own.
const FEWEST_CALLS: usize = 3;

fn games(text: &str) -> Vec<Ruling> {
    morboy::check(text).unwrap_or_default()
}

fn has_both_fleets(game: &Ruling) -> bool {
    Player::BOTH.iter().all(|&own| game.fleet(own).is_some())
}

fn is_played(game: &Ruling) -> bool {
    game.calls().len() > 0 || Player::BOTH.iter().any(|&own| game.marks(own).is_some())
}

fn errors(games: &[Ruling]) -> usize {
    let findings = games.iter().flat_map(Ruling::findings);
    findings
        .filter(|own| own.severity() == Severity::Error)
        .count()
}

fn has_same_players(one: &Ruling, other: &Ruling) -> bool {
    let [first, second] = other.players();
    one.players() == [first, second] || one.players() == [second, first]
}

/// Whether `pasted`, which made `joined` of the record `before`, is a game of its own and not more of that one.
#[wasm_bindgen(js_name = isAnotherGame)]
pub fn is_another_game(before: &str, pasted: &str, joined: &str) -> String {
    let is_replaced = joined.trim() == pasted.trim();
    let [before, pasted, joined] = [before, pasted, joined].map(games);
    let is_another = match (before.last(), pasted.first()) {
        (Some(_), Some(_)) if is_replaced => true,
        (Some(old), Some(new)) if is_played(new) && has_both_fleets(new) => {
            is_played(old) || has_both_fleets(old) || !has_same_players(old, new)
        }
        (Some(old), Some(new)) if new.calls().len() >= FEWEST_CALLS => {
            is_played(old) && (old.is_over() || new.is_over())
                || joined.len() > before.len()
                || errors(&joined) > errors(&before) + errors(&pasted)
                || are_copies(&[old.clone(), new.clone()])
        }
        _ => false,
    };
    json!(is_another).to_string()
}

/// Whether every line of `earlier` is in `later`, in the same order.
fn has_all_of(later: &str, earlier: &str) -> bool {
    let mut lines = later.lines().map(str::trim);
    let mut wanted = earlier.lines().map(str::trim).filter(|own| !own.is_empty());
    wanted.all(|own| lines.any(|line| line == own))
}

/// A player whose seal differs between what seem to be two copies of one game.
fn resealed<'r>(old: &'r Ruling, new: &Ruling) -> Option<(&'r str, String)> {
    let seals = |game: &Ruling, name: &str| {
        let player = Player::BOTH
            .into_iter()
            .find(|&own| game.players()[own as usize] == name);
        game.seal_of(player?)
    };
    let pairs = (old.players()).map(|name| Some((name, seals(old, name)?, seals(new, name)?)));
    let shares_seal = pairs.iter().flatten().any(|(_, old, new)| old == new);
    let calls = || old.calls().zip(new.calls());
    let goes_on = calls().all(|(old, new)| (old.cell, old.said) == (new.cell, new.said))
        && (calls().len() >= FEWEST_CALLS || !old.is_over());
    let is_same_game = has_same_players(old, new) && (shares_seal || goes_on);
    let mut pairs = pairs.into_iter().flatten();
    let (name, seal, _) = pairs.find(|(_, old, new)| is_same_game && old != new)?;
    Some((name, seal))
}

/// Which of the kept texts a link's text holds the whole of, and any kept seal that it contradicts.
#[wasm_bindgen]
pub fn kinship(text: &str, kept: &str) -> Result<String, String> {
    let (kept, arrived): (Vec<String>, _) = (parse(kept)?, games(text));
    let shared = String::from_iter(arrived.iter().map(Ruling::to_share));
    let outgrown = (kept.iter()).position(|own| has_all_of(text, own) || has_all_of(&shared, own));
    let sealed = arrived.iter().filter(|game| !game.seals().is_empty());
    let other_seal = sealed.take(1).find_map(|new| {
        kept.iter().flat_map(|own| games(own)).find_map(|old| {
            let (name, seal) = resealed(&old, new)?;
            Some(json!({ "name": name, "seal": seal }))
        })
    });
    Ok(json!({ "outgrown": outgrown, "otherSeal": other_seal }).to_string())
}

/// Several files, each a name and a text, as one record.
#[wasm_bindgen]
pub fn join(files: &str) -> Result<String, String> {
    let files: Vec<(String, String)> = parse(files)?;
    let text = morboy::join(&Vec::from_iter(
        files.iter().map(|(name, text)| (&**name, &**text)),
    ));
    let games = games(&text);
    Ok(json!({ "games": games.len(), "areCopies": are_copies(&games), "text": text }).to_string())
}
