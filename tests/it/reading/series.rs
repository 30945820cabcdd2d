//! Many games in one chat.

use fastrand::Rng;
use morboy::{Language, Options, Ruling};

use super::writer::{Layout, Message, Writer, simple_names};
use crate::support::games::{Game, Rules};
use crate::support::{Folder, faults};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shown {
    BeforeShots,
    AfterShots,
}

/// What is said between two games.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Parting {
    Title,
    Rematch,
    Nothing,
}

fn writer(language: Language, layout: Layout) -> Writer {
    Writer {
        names: simple_names(language),
        language,
        layout,
    }
}

/// Either player may begin.
fn random_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::random(rules, rng);
    if rng.bool() {
        game.fleets.reverse();
        game.shots.iter_mut().for_each(|shot| shot.shooter ^= 1);
    }
    game
}

fn played(writer: &Writer, game: &Game, shown: Shown) -> Vec<Message> {
    let fleets = vec![writer.fleet_message(game, 0), writer.fleet_message(game, 1)];
    match shown {
        Shown::BeforeShots => [fleets, writer.messages(game)].concat(),
        Shown::AfterShots => [writer.messages(game), fleets].concat(),
    }
}

fn opening(writer: &Writer, number: usize, parting: Parting, rng: &mut Rng) -> Vec<Message> {
    let asker = rng.usize(..2);
    let offers = writer.pick(["реванш?", "ещё одну?"], ["rematch?", "one more?"]);
    match parting {
        Parting::Title => vec![(asker, format!("{} {number}", writer.pick("Партия", "Game")))],
        Parting::Rematch if number > 1 => vec![
            (asker, offers[rng.usize(..2)].to_owned()),
            (1 - asker, writer.pick("давай", "sure").to_owned()),
        ],
        _ => Vec::new(),
    }
}

fn are_rulings_of(rulings: &[Ruling], games: &[Game], writer: &Writer) -> bool {
    let is_own = |(ruling, game): (&Ruling, &Game)| {
        let winner = game.shots.last().map(|shot| writer.names[shot.shooter]);
        writer.is_read_as(ruling, game) && ruling.winner() == winner && faults(ruling).is_empty()
    };
    rulings.len() == games.len() && rulings.iter().zip(games).all(is_own)
}

fn assert_each_game_has_its_ruling(shown: Shown, parting: Parting) {
    let mut rng = Rng::with_seed(20_261_224);
    for layout in Layout::CHATS {
        for language in [Language::Russian, Language::English] {
            // Full games are slow to read in a debug build, so they are few.
            let full = [Rules::Classic, Rules::Hasbro, Rules::Training][rng.usize(..3)];
            for rules in [Rules::Training, full] {
                let writer = writer(language, layout);
                let games: Vec<Game> = (0..rng.usize(2..4))
                    .map(|_| random_game(rules, &mut rng))
                    .collect();
                let mut messages = Vec::new();
                for (number, game) in (1..).zip(&games) {
                    messages.extend(opening(&writer, number, parting, &mut rng));
                    messages.extend(played(&writer, game, shown));
                }
                let text = writer.rules_line(rules) + "\n" + &writer.chat(&messages);
                let rulings = morboy::check(&text).unwrap();
                assert!(
                    are_rulings_of(&rulings, &games, &writer),
                    "{text}\n{} games, ruled as {rulings:?}",
                    games.len()
                );
            }
        }
    }
}

#[test]
fn a_title_begins_the_next_game() {
    assert_each_game_has_its_ruling(Shown::BeforeShots, Parting::Title);
    assert_each_game_has_its_ruling(Shown::AfterShots, Parting::Title);
}

#[test]
fn a_rematch_begins_the_next_game() {
    assert_each_game_has_its_ruling(Shown::BeforeShots, Parting::Rematch);
    assert_each_game_has_its_ruling(Shown::AfterShots, Parting::Rematch);
}

#[test]
fn fleets_shown_after_the_shots_end_a_game() {
    assert_each_game_has_its_ruling(Shown::AfterShots, Parting::Nothing);
}

const EVERYDAY: [&str; 6] = [
    "привет, как дела?",
    "скоро буду",
    "купи хлеба по дороге",
    "спокойной ночи",
    "перезвоню после работы",
    "смотри, какой кот",
];

/// An export of so many messages: five games, with talk before, between and after them.
fn long_export(writer: &Writer, rules: Rules, length: usize) -> (Vec<Game>, Vec<Message>) {
    let mut rng = Rng::with_seed(20_261_224);
    let games: Vec<Game> = (0..5).map(|_| random_game(rules, &mut rng)).collect();
    let mut messages = Vec::new();
    for stretch in 0..=games.len() {
        while messages.len() < length * (stretch + 1) / (games.len() + 1) {
            let remark = rng.choice(EVERYDAY).unwrap();
            messages.push((rng.usize(..2), remark.to_owned()));
        }
        if let Some(game) = games.get(stretch) {
            messages.extend(played(writer, game, Shown::AfterShots));
        }
    }
    (games, messages)
}

/// Asserts that `check` finds every game of the folder's export.
fn assert_judged(folder: &Folder, games: &[Game]) {
    let checked = folder.run("check --format json chat.txt");
    let errors = checked
        .stdout
        .split("{\"code\"")
        .filter(|own| own.contains("\"error\""));
    assert_eq!(Vec::from_iter(errors), [""; 0]);
    assert_eq!((checked.exit, checked.stderr.as_str()), (0, ""));
    let winners: Vec<serde_json::Value> = (checked.stdout.lines())
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["winner"].take())
        .collect();
    assert_eq!(
        winners,
        Vec::from_iter(games.iter().map(Game::last_shooter))
    );
}

#[test]
fn an_export_that_is_mostly_talk_has_its_games_judged_and_its_talk_kept() {
    let writer = writer(Language::Russian, Layout::WhatsAppExport);
    let (games, messages) = long_export(&writer, Rules::Training, 600);
    let folder = Folder::new().with("chat.txt", writer.chat(&messages));
    assert_judged(&folder, &games);

    let tidied = folder.run("fmt chat.txt");
    let rulings = Options::new().exact(true).check(&tidied.stdout).unwrap();
    assert!(are_rulings_of(&rulings, &games, &writer));
    assert_eq!((tidied.exit, tidied.stderr.as_str()), (0, ""));
    for remark in EVERYDAY {
        let sent = messages.iter().filter(|(_, words)| words.contains(remark));
        let kept = tidied.stdout.matches(remark);
        assert_eq!(kept.count(), sent.count(), "{remark}");
    }
}

#[test]
#[ignore = "takes minutes in a debug build"]
fn an_export_of_a_hundred_thousand_messages_is_judged_and_never_overwritten() {
    let writer = writer(Language::Russian, Layout::WhatsAppExport);
    let (games, messages) = long_export(&writer, Rules::Classic, 100_000);
    let chat = writer.chat(&messages);
    let folder = Folder::new().with("chat.txt", &chat);
    assert_judged(&folder, &games);

    // So much talk does not fit into the games as comments.
    assert_eq!(folder.run("fmt --write chat.txt").exit, 2);
    assert!(folder.bytes("chat.txt") == chat.as_bytes());
}
