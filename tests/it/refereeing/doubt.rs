//! What a record leaves unknown never turns into an accusation, or into a win for the other player.

use std::cell::Cell;

use fastrand::Rng;
use morboy::{Ruling, Status};

use super::draft::{Call, Draft, for_random_games};
use crate::support::games::{DEFAULT_HEADING, NAMES, Rules};
use crate::support::ruling;

const HEADINGS: [&str; 3] = [DEFAULT_HEADING, "АБВГДЕЖЗИЙ", "АБВГДЕЁЖЗИ"];

/// The codes that say only that something is unknown.
const DOUBTS: [&str; 7] = [
    "forgotten-cell",
    "missing-answer",
    "missing-fleet",
    "syntax",
    "ambiguous-column",
    "headings-differ",
    "heading-assumed",
];

/// An honest game with its true winner named.
fn honest(rules: Rules, rng: &mut Rng) -> Draft {
    let mut draft = Draft::random(rules, rng);
    draft.header.push(format!("Игроки: {}", NAMES.join(", ")));
    draft.footer = draft.winner().map(|name| format!("Победитель: {name}"));
    draft
}

/// Spoils a few of the calls, or about half, or nearly all.
fn blur(draft: &mut Draft, rng: &mut Rng, spoil: impl Fn(&mut Call, &mut Rng)) {
    let percent = rng.choice([3, 15, 50, 95]).unwrap();
    for call in &mut draft.calls {
        if rng.u8(..100) < percent {
            spoil(call, rng);
        }
    }
}

fn forget(call: &mut Call, _: &mut Rng) {
    call.cell = "?".into();
}

fn drop_answer(call: &mut Call, _: &mut Rng) {
    call.answer.clear();
}

fn garble(call: &mut Call, rng: &mut Rng) {
    match rng.u8(..3) {
        0 => call.answer = "бултых".into(),
        1 => call.cell = "%%".into(),
        _ => call.garbled = Some("%% бултых".into()),
    }
}

/// Judges the draft as it is, and again with a fleet left out.
fn is_judged_fairly(draft: &Draft, rng: &mut Rng) -> [Ruling; 2] {
    let mut hidden = draft.clone();
    hidden.fleets[rng.usize(..2)] = None;
    [draft, &hidden].map(|draft| {
        let text = draft.text();
        let ruling = ruling(&text);
        let accusation = ruling
            .findings()
            .iter()
            .find(|found| !DOUBTS.contains(&found.code()));
        assert!(accusation.is_none(), "{accusation:?}\n{text}");
        match ruling.status() {
            Status::Undecided => {}
            Status::Finished => assert_eq!(ruling.winner(), draft.winner(), "{text}"),
            status => {
                assert_eq!(
                    (status, draft.winner()),
                    (Status::Unfinished, None),
                    "{text}"
                );
                let next = NAMES[draft.turn()];
                assert_eq!(ruling.next().unwrap_or(next), next, "{text}");
            }
        }
        ruling
    })
}

#[test]
fn forgotten_cells_accuse_nobody_and_keep_the_winner() {
    for_random_games(|rules, rng| {
        let mut draft = honest(rules, rng);
        blur(&mut draft, rng, forget);
        for ruling in is_judged_fairly(&draft, rng) {
            assert_eq!(ruling.winner(), draft.winner(), "{}", draft.text());
            assert_eq!(ruling.shots(), draft.calls.len(), "{}", draft.text());
        }
    });
}

#[test]
fn dropped_answers_accuse_nobody() {
    for_random_games(|rules, rng| {
        let mut draft = honest(rules, rng);
        blur(&mut draft, rng, drop_answer);
        let [with_both_fleets, _] = is_judged_fairly(&draft, rng);
        assert_eq!(
            with_both_fleets.winner(),
            draft.winner(),
            "{}",
            draft.text()
        );
    });
}

#[test]
fn garbled_lines_accuse_nobody() {
    for_random_games(|rules, rng| {
        let mut draft = honest(rules, rng);
        blur(&mut draft, rng, garble);
        is_judged_fairly(&draft, rng);
    });
}

fn with_declared_headings(rules: Rules, headings: [&str; 2], rng: &mut Rng) -> Draft {
    let mut draft = honest(rules, rng);
    draft.letter(headings);
    for (name, heading) in NAMES.iter().zip(headings) {
        draft.header.push(format!("Столбцы {name}: {heading}"));
    }
    draft
}

/// Each game takes the next of the nine pairs.
fn for_pairs_of_headings(check: impl Fn(Rules, [&str; 2], &mut Rng)) {
    let games = Cell::new(0);
    for_random_games(|rules, rng| {
        // The three headings agree on the first five columns.
        if rules != Rules::Training {
            let pair = games.replace(games.get() + 1) % 9;
            check(rules, [HEADINGS[pair / 3], HEADINGS[pair % 3]], rng);
        }
    });
}

#[test]
fn declared_headings_accuse_nobody_however_many_calls_are_ambiguous() {
    let most = Cell::new(0);
    for_pairs_of_headings(|rules, headings, rng| {
        let [ruling, _] = is_judged_fairly(&with_declared_headings(rules, headings, rng), rng);
        let ambiguous = ruling
            .findings()
            .iter()
            .filter(|found| found.code() == "ambiguous-column");
        most.set(ambiguous.count().max(most.get()));
    });
    assert!(most.get() > 40, "only {} ambiguous calls", most.get());
}

#[test]
fn inferred_headings_accuse_nobody() {
    for_pairs_of_headings(|rules, headings, rng| {
        let mut draft = honest(rules, rng);
        draft.letter(headings);
        // A player who never writes Й or Ё is taken to have the usual sheet, so each must call it.
        let shows_sheet = |player: usize| {
            let mut own = draft
                .calls
                .iter()
                .filter(|call| call.shot.shooter == player);
            headings[player] == DEFAULT_HEADING || own.any(|call| call.cell.contains(['Й', 'Ё']))
        };
        if shows_sheet(0) && shows_sheet(1) {
            is_judged_fairly(&draft, rng);
        }
    });
}

#[test]
fn every_kind_of_doubt_at_once_accuses_nobody() {
    for_random_games(|rules, rng| {
        let headings = [0; 2].map(|_| rng.choice(HEADINGS).unwrap());
        let mut draft = match rules {
            Rules::Training => honest(rules, rng),
            _ => with_declared_headings(rules, headings, rng),
        };
        blur(&mut draft, rng, |call, rng| {
            [forget, drop_answer, garble][rng.usize(..3)](call, rng)
        });
        is_judged_fairly(&draft, rng);
    });
}
