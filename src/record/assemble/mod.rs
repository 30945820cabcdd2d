//! From claims to a [`Record`]. Each part is one pass over the claims, and the ledger keeps what is left over.

mod attribution;
mod clump;
mod fleets;
mod grid_signs;
mod language;
mod layout;
mod ledger;
mod lists;
mod log;
mod order;
mod outcomes;
mod script;
mod settings;
mod sheets;
mod spares;
mod vague_ship;
mod version;

pub(super) use attribution::attribute;
use fleets::Fleets;
use ledger::Ledger;
use outcomes::Outcomes;
use settings::Settings;

use super::claim::{Claim, What};
use super::read::{Reading, Said};
use super::{Guess, Limit, Note, Record, Span};
use crate::game::{ByPlayer, Player};

pub(super) fn record(text: &str, mut said: Said<'_>, reading: Reading<'_>) -> Record {
    let mut spares = std::mem::take(&mut said.scraps);
    spares.extend(spares::of(text, &said.claims, said.habit));
    attribute(text, &mut said, reading.before);
    let Said {
        claims,
        cast,
        habit,
        ..
    } = &said;
    let mut ledger = Ledger::of(text, claims, cast);
    let (mut calls, numbers) = log::calls(claims, *habit, &mut ledger);
    let mut settings = Settings::of(claims, &mut ledger);
    let mut fleets = Fleets::of(claims, *habit, &mut ledger);
    let mut outcomes = Outcomes::of(claims, &calls, &mut ledger);
    let limits = [
        (
            Limit::Calls,
            calls.get(Limit::Calls.most()).map(|call| call.aim.span),
        ),
        (Limit::Name, cast.too_long_name()),
    ];
    for (limit, span) in limits {
        span.into_iter()
            .for_each(|span| ledger.note(Note::Limit(limit), span));
    }

    let language = language::of(text, &calls);
    let mut names = ByPlayer::from_fn(|player| cast.name(player));
    let has_sides = !cast.is_from_result();
    fleets.assign_owners(
        ByPlayer::from_fn(|player| has_sides && names[player].is_some()),
        &mut ledger,
    );
    let alphabet = script::settle_letters(
        &mut calls,
        &mut fleets,
        &settings,
        language,
        text,
        &mut ledger,
    );
    let mut choice = settings.choose_rules(reading, &fleets, alphabet);
    // What is skipped must not suggest the rules.
    if fleets.skip_talk(&choice.rules, alphabet, &mut ledger) {
        choice = settings.choose_rules(reading, &fleets, alphabet);
    }
    let rules = choice.rules;
    let sheets = sheets::settle(
        &mut settings,
        &calls,
        &fleets,
        &rules,
        alphabet,
        &mut ledger,
    );
    script::doubt_coordinates(&calls, &fleets, &sheets, &rules, &mut ledger);
    // A winner who is named nowhere else is the one who fired last.
    if !has_sides
        && outcomes
            .winners
            .first()
            .is_some_and(|winner| order::last_shooter(&calls, rules.turns) != winner.value)
    {
        names.0.reverse();
        outcomes.change_sides();
    }
    let earlier = calls.split_last().map_or(&[][..], |(_, earlier)| earlier);
    if !has_sides && earlier.iter().any(|call| call.reply.answer().is_none()) {
        let winners = outcomes.winners.iter();
        winners.for_each(|winner| ledger.guess(Guess::Result, winner.span));
    }
    let stand_in = |player: Player| {
        format!(
            "{} {}",
            reading.language.unwrap_or(language).pick("Игрок", "Player"),
            player as u8 + 1
        )
    };
    let mut record = Record {
        language,
        is_named: ByPlayer::from_fn(|player| names[player].is_some()),
        names: ByPlayer::from_fn(|player| names[player].take().unwrap_or_else(|| stand_in(player))),
        preset_source: choice.source,
        states_rules: choice.is_stated,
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
        resigns: outcomes.resigns,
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
        spares: Vec::new(),
        asides: Vec::new(),
    };
    if !habit.is_dialogue && order::settle(&mut record, claims) == super::Basis::Guessed {
        ledger.guess(Guess::Setting(super::Key::Turns), record.calls[0].aim.span);
    }
    ledger.close(&mut record);
    record.spares = spares::unused(spares, &record, *habit);
    record
}

/// The first line with any words.
fn opening(text: &str, claims: &[Claim]) -> Span {
    let is_comment = |claim: &&Claim| matches!(claim.what, What::Aside(super::Aside::Comment));
    let Some(first) = claims.iter().find(|claim| !is_comment(claim)) else {
        return Span::default();
    };
    let start = text[..first.span.start()]
        .rfind(['\n', '\r'])
        .map_or(0, |end| end + 1);
    let line = text[start..].split(['\n', '\r']).next().unwrap_or_default();
    Span::within(
        text,
        line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'),
    )
}
