//! Honest random games draw no finding.

use morboy::{Options, Status};

use super::draft::{Draft, for_random_games};
use crate::support::games::{Game, NAMES, Rules};
use crate::support::{faults, ruling};

#[test]
fn an_honest_game_has_no_finding_and_the_right_winner_or_next_player() {
    for_random_games(|rules, rng| {
        let draft = Draft::random(rules, rng);
        let text = draft.text();
        let ruling = ruling(&text);
        let (status, next) = match draft.winner() {
            Some(_) => (Status::Finished, None),
            None => (Status::Unfinished, Some(NAMES[draft.turn()])),
        };
        assert!(ruling.findings().is_empty(), "{ruling:?}\n{text}");
        assert_eq!(
            (ruling.status(), ruling.winner(), ruling.next()),
            (status, draft.winner(), next),
            "{text}"
        );
        assert_eq!(ruling.shots(), draft.calls.len(), "{text}");
        assert!(!ruling.play_affected(), "{text}");
    });
}

#[test]
fn the_preset_is_read_off_an_honest_game_that_names_none() {
    for_random_games(|rules, rng| {
        let mut draft = Draft::random(rules, rng);
        draft.header.retain(|line| !line.starts_with("Правила"));
        let text = draft.text();
        let ruling = ruling(&text);
        let codes: Vec<_> = ruling.findings().iter().map(|found| found.code()).collect();
        let expected = (rules != Rules::Classic).then_some("rules-assumed");
        assert_eq!(codes, expected.as_slice(), "{text}");
        assert_eq!(ruling.winner(), draft.winner(), "{text}");
    });
}

#[test]
fn a_hint_never_calls_a_deck_empty() {
    for_random_games(|rules, rng| {
        let draft = Draft::random(rules, rng);
        let text = draft.text();
        let ruling = Options::new().hints(true).check(&text).unwrap().remove(0);
        for hint in ruling.findings() {
            let call = &draft.calls[hint.line() - draft.call_line(0)];
            assert_eq!(
                (hint.code(), &*call.answer),
                ("wasted-shot", "мимо"),
                "{text}"
            );
        }
        // The search for a hidden fleet, which shares no code with the hints, finds no ship there either.
        let Some(hint) = rng.choice(ruling.findings()) else {
            return;
        };
        let at = hint.line() - draft.call_line(0);
        let mut supposed = draft.clone();
        supposed.calls.truncate(at + 1);
        supposed.fleets[1 - draft.calls[at].shot.shooter] = None;
        supposed.is_named = true;
        for answer in ["ранил", "потоплен"] {
            supposed.calls[at].answer = answer.to_owned();
            let faults = faults(&crate::support::ruling(&supposed.text())).join(" ");
            assert!(faults.contains("impossible-answers"), "{}", supposed.text());
        }
    });
}

#[test]
fn games_in_one_file_are_judged_apart() {
    for_random_games(|rules, rng| {
        let games = [rules, Rules::Training, rules].map(|rules| Game::random(rules, rng));
        let text: String = games.iter().map(Game::record).collect();
        let rulings = morboy::check(&text).unwrap();
        let winners: Vec<_> = rulings.iter().map(|ruling| ruling.winner()).collect();
        assert_eq!(
            winners,
            games.map(|game| Some(game.last_shooter())),
            "{text}"
        );
        assert!(
            rulings.iter().all(|ruling| faults(ruling).is_empty()),
            "{text}"
        );
    });
}
