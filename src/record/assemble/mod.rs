//! From claims to a [`Record`]. Each part is one pass over the claims, and the ledger keeps what is left over.

mod attribution;
mod clump;
mod fleets;
mod grid_signs;
mod language;
mod layout;
mod ledger;
mod leftovers;
mod lettering;
mod lists;
mod log;
mod order;
mod outcomes;
mod painted;
mod settings;
mod sheets;
mod strays;
mod vague_ship;
mod version;

use attribution::attribute;
use fleets::Fleets;
use ledger::Ledger;
use lettering::Lettering;
pub(crate) use order::by_turns;
use outcomes::Outcomes;
#[cfg(feature = "documents")]
pub(crate) use painted::PAINTED;
use settings::Settings;

use super::claim::{Claim, What};
use super::reading::Reading;
use super::testimony::Testimony;
use super::{Aside, Guess, Left, Limit, Note, Record, Span, line_start};
use crate::game::{ByPlayer, Player};

pub(super) fn record(text: &str, mut said: Testimony<'_>, reading: Reading<'_>) -> Record {
    attribute(text, &mut said, reading.before);
    let (claims, cast, style) = (&said.claims, &said.cast, said.style);
    let mut ledger = Ledger::of(text, claims, cast);
    let (mut calls, numbers) = log::calls(claims, style, &mut ledger);
    let mut settings = Settings::of(claims, &mut ledger);
    let mut fleets = Fleets::of(claims, style, &mut ledger);
    let mut outcomes = Outcomes::of(claims, &calls, &mut ledger);
    if let Some(call) = calls.get(Limit::Calls.most()) {
        ledger.note(Note::Limit(Limit::Calls), call.aim.span);
    }
    if let Some(name) = cast.too_long_name() {
        ledger.note(Note::Limit(Limit::Name), name);
    }

    let language = language::of(text, &calls);
    let mut names = ByPlayer::from_fn(|player| cast.name(player));
    let has_sides = !cast.is_from_result();
    let is_seated = ByPlayer::from_fn(|own| has_sides && names[own].is_some());
    fleets.assign_owners(is_seated, &mut ledger);
    let lettering = Lettering::of(&calls, &fleets, &settings, language);
    lettering.read_all(&mut calls, &mut fleets, text, &mut ledger);
    let alphabet = lettering.alphabet;
    let mut choice = settings.choose_rules(reading, &fleets, alphabet);
    // What is skipped must not suggest the rules.
    if fleets.skip_talk(&choice.rules, alphabet, &mut ledger) {
        choice = settings.choose_rules(reading, &fleets, alphabet);
    }
    let rules = choice.rules;
    let declared = sheets::declared(&mut settings, rules.board.columns, &mut ledger);
    let first = settings.first(false).map(|first| first.value);
    let sheets = lettering.sheets(declared, &calls, &fleets, first, &rules);
    if !has_sides && outcomes.seat_winner(&calls, rules.turns, &mut ledger) {
        names.0.reverse();
    }
    let word = reading.language.unwrap_or(language).pick("Игрок", "Player");
    let stand_in = |player: Player| format!("{word} {}", player as u8 + 1);
    let mut record = Record {
        language,
        is_named: ByPlayer::from_fn(|player| names[player].is_some()),
        names: ByPlayer::from_fn(|player| names[player].take().unwrap_or_else(|| stand_in(player))),
        preset_source: choice.source,
        states_rules: choice.is_stated,
        states_board: choice.tells_board,
        alphabet,
        first: settings.first(calls.first().is_some_and(|call| call.shooter.is_some())),
        fleets: ByPlayer::from_fn(|player| {
            fleets.lay_out(player, &sheets[player].heading, &rules, &mut ledger)
        }),
        marks: ByPlayer::from_fn(|player| {
            fleets.marks(player, &sheets[player].heading, &rules, &mut ledger)
        }),
        rules,
        sheets,
        calls,
        numbers,
        winners: outcomes.winners,
        score: None,
        resigns: outcomes.resigns,
        decisions: outcomes.decisions,
        seals: outcomes.seals,
        seal_keys: outcomes.keys,
        sees_fleet: outcomes.sees_fleet,
        senders: claims.iter().filter_map(Claim::sender).collect(),
        opening: opening(text, claims),
        other_preamble: None,
        is_game: false,
        doubted: settings.doubted,
        stated: settings.stated,
        notes: Vec::new(),
        guesses: Vec::new(),
        leftovers: Vec::new(),
        segments: said.segments,
        is_dialogue: style.is_dialogue,
        asides: Vec::new(),
    };
    if !style.is_dialogue && !order::settle(&mut record, claims) {
        ledger.guess(Guess::Order, record.calls[0].aim.span);
    }
    strays::doubt(text, &mut record);
    ledger.close(&mut record);
    let headings = claims.iter().filter(|claim| claim.is_heading());
    let headings = Vec::from_iter(headings.map(|claim| claim.span));
    leftovers::settle(text, &mut record, said.weighty, &headings);
    record.is_game = is_game(&record);
    record
}

fn is_game(record: &Record) -> bool {
    let is_shot = |pair: &[super::Leftover]| {
        matches!(
            (pair[0].word, pair[1].word),
            (Left::Cell(_), Left::Answer(_))
        ) && !pair[0].sentence.is_hedged
            && pair[0].sentence.span == pair[1].sentence.span
    };
    let is_refusal = |note: &Note| matches!(note, Note::Unreadable(..) | Note::Limit(_));
    record.calls.len() + record.winners.len() + record.stated.len() + record.seals.len() > 0
        || !record.decisions.is_empty()
        || record.fleets.0.iter().any(Option::is_some)
        || record.marks.0.iter().any(Option::is_some)
        || record.leftovers.windows(2).any(is_shot)
        || record.notes.iter().any(|note| is_refusal(&note.value))
}

/// The first line with any words.
fn opening(text: &str, claims: &[Claim]) -> Span {
    let is_comment = |claim: &&Claim| matches!(claim.what, What::Aside(Aside::Comment));
    let Some(first) = claims.iter().find(|claim| !is_comment(claim)) else {
        return Span::default();
    };
    let rest = &text[line_start(text, first.span.start())..];
    let line = rest.split(['\n', '\r']).next().unwrap_or_default();
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    Span::within(text, line.trim_matches(is_blank))
}
