//! A dispute as a program gets it.

use morboy::{Code, DisputeErrorKind, Options, Player, Role, TextStyle};

use crate::support::{morboy_on, ruling};

const FLEETS: &str = "Rules: training\nFleet Ann: A1-B1, E4\nFleet Bob: B2-C2, E5\n";

#[test]
fn the_passages_are_the_terminal_s_words_in_order() {
    let dispute = ruling(&format!("{FLEETS}Ann: B2 miss\nBob: C3 miss")).dispute();
    assert_eq!(dispute.first_fault().unwrap().kind(), Code::FalseMiss);
    let passages = dispute.passages();
    let roles: Vec<_> = passages.iter().map(|passage| passage.role).collect();
    let head = [Role::Opening, Role::Result, Role::Fault, Role::Remedy];
    assert_eq!(roles[..4], head);
    let terminal = dispute.to_terminal(TextStyle::new().all(true));
    let terminal = terminal.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = terminal.as_str();
    for passage in passages {
        rest = rest.split_once(&passage.text).expect(&passage.text).1;
    }
}

#[test]
fn two_records_are_compared_only_if_they_are_of_one_game() {
    let copy = |answer: &str| {
        ruling(&format!(
            "{FLEETS}Ann: A1 miss\nBob: C3 miss\nAnn: B2 {answer}"
        ))
    };
    let (options, honest) = (Options::new(), copy("hit"));
    assert!(
        !honest
            .dispute_with(&honest, &options)
            .unwrap()
            .records_differ()
    );
    assert!(
        honest
            .dispute_with(&copy("miss"), &options)
            .unwrap()
            .records_differ()
    );
    let other = ruling("Rules: hasbro\nAnn: A1 miss\nBob: C3 miss");
    let error = honest.dispute_with(&other, &options).unwrap_err();
    assert_eq!(error.kind(), DisputeErrorKind::DifferentGames);
}

#[test]
fn hidden_fleets_are_counted_on_request() {
    // On a row of four, a two-deck and a one-deck ship lie at opposite ends.
    let record = "Board: 4x1\nShips: 2, 1\nFleet Ann: A1-B1, D1\nBob: C1 miss";
    let mut dispute = ruling(record).dispute();
    assert_eq!(dispute.count_fleets(|_, _| {}), [(Player::Two, Ok(2))]);
    assert_eq!(serde_json::json!(dispute)["hidden"][0]["count"], "2");
}

#[test]
fn all_shows_a_whole_list() {
    let log = "Ann: A1 miss\nBob: C3 miss\n".to_owned() + &"Ann: A1 repeat\n".repeat(8);
    let record = format!("{FLEETS}{log}");
    let few = morboy_on(["dispute", "-"], &record).stdout;
    let all = morboy_on(["dispute", "--all", "-"], &record).stdout;
    assert_eq!(
        [&few, &all].map(|text| text.matches("  • ").count()),
        [5, 8]
    );
    assert!(few.contains("--all") && !all.contains("--all"));
}
