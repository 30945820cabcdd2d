//! A game has one remedy, whichever output is asked for it.

use fastrand::Rng;
use morboy::{Remedy, Role, Ruling, TextStyle, Tournament, UncountedKind};
use proptest::prelude::*;
use serde_json::to_value;

use super::openings;
use crate::support::games::{Answer, Game, Rules};
use crate::support::{ruling, seeded};

/// A game with wrong answers and lost turns, perhaps cut short, decided, or with a fleet hidden.
fn quarrel(rng: &mut Rng) -> String {
    let rules = rng.choice([Rules::Training, Rules::Training, Rules::Hasbro]);
    let mut game = Game::random(rules.unwrap(), rng);
    if rng.bool() {
        game.shots.truncate(rng.usize(1..=game.shots.len()));
    }
    for _ in 0..rng.u8(..3) {
        let (last, answers) = (
            game.shots.len() - 1,
            [Answer::Miss, Answer::Hit, Answer::Sunk],
        );
        // Children stop to argue at the call that is wrong.
        let at = if rng.bool() { last } else { rng.usize(..=last) };
        match rng.u8(..4) {
            0 if last > 0 => drop(game.shots.remove(at)),
            _ => game.shots[at].answer = rng.choice(answers).unwrap(),
        }
    }
    match rng.u8(..8) {
        0 => game.record().replace(&game.fleet_line(1), ""),
        1 => game.record() + "Решение: Лена\n",
        2 => game.record() + "Решение: ничья\n",
        _ => game.record(),
    }
}

fn assert_outputs_agree(ruling: &Ruling) {
    let (text, lead, dispute) = (ruling.text(), ruling.result(), ruling.dispute());
    let style = TextStyle::new().all(true);
    let [check_json, dispute_json] = [to_value(ruling), to_value(&dispute)].map(Result::unwrap);
    for field in ["stands", "settlement", "winner", "status"] {
        assert_eq!(check_json[field], dispute_json[field], "{text}");
    }
    let (name, first_word) = match ruling.remedy() {
        None => (None, None),
        Some(Remedy::Resume(_)) => (Some("resume"), Some("Переиграйте с выстрела")),
        Some(Remedy::ShowFleet(_)) => (Some("show-fleet"), Some("Пусть")),
        Some(Remedy::PlayAnew) => (Some("play-anew"), Some("Сыграйте заново")),
        Some(_) => (Some("mend"), None),
    };
    assert_eq!(check_json["settlement"]["remedy"].as_str(), name, "{text}");
    assert!(lead.starts_with(first_word.unwrap_or("")), "{lead}\n{text}");
    if let Some(stands) = ruling.stands() {
        assert_eq!(first_word.is_none(), stands, "{text}");
        assert_eq!(lead.contains("обедитель — "), stands, "{lead}\n{text}");
    }
    let is_lead = |own: &morboy::Passage| own.role == Role::Result && own.text == lead;
    assert!(dispute.passages().iter().any(is_lead), "{text}");
    for output in [
        ruling.to_terminal(style),
        dispute.to_terminal(style),
        ruling.end().to_terminal(style),
        ruling.report(),
    ] {
        let output = Vec::from_iter(output.split_whitespace()).join(" ");
        let contradictions = match first_word {
            Some(_) => ["Переигрывать не нужно", "Исправьте итог"],
            None => ["Переиграйте", "Сыграйте заново"],
        };
        assert!(output.contains(&lead), "{output}");
        assert!(
            !contradictions.iter().any(|own| output.contains(own)),
            "{output}"
        );
    }
    let mut tournament = Tournament::new();
    tournament.add(ruling);
    let standings = tournament.standings(ruling.language());
    let wins: u64 = standings.rows().iter().map(|row| row.wins()).sum();
    assert_eq!(wins == 1, ruling.stands() == Some(true), "{text}");
    if ruling.stands() == Some(false) {
        let apart = &standings.not_counted()[0];
        assert_eq!(apart.kind(), UncountedKind::Disputed, "{text}");
        assert!(apart.message(ruling.language()).contains(&lead), "{text}");
    }
}

#[test]
fn every_kind_of_ruling_has_one_remedy() {
    // What asks about its result is set aside by a tournament before it is weighed.
    let is_settled = |&(kind, _): &(&str, String)| kind != "a win with a word unread";
    for (_, record) in openings::kinds().filter(is_settled) {
        assert_outputs_agree(&ruling(&record));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_quarrel_has_one_remedy(seed: u64) {
        assert_outputs_agree(&ruling(&quarrel(&mut Rng::with_seed(seed))));
    }
}
