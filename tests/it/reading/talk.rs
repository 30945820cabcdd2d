//! Small talk and awkward names accuse nobody, seldom draw a question, and hide no fault.
//!
//! `--nocapture` prints the rates, and `PROPTEST_CASES` asks for another number of games.

use fastrand::Rng;
use morboy::{Language, Ruling};

use super::grade::{Grade, Label, count, tally};
use super::planting::plant;
use super::writer::{Layout, Writer, simple_names};
use crate::support::games::{Game, Rules};

const PERCENT_RIGHT: usize = 95;

/// What makes a record hard to read.
#[derive(Clone, Copy, PartialEq)]
enum Noise {
    Talk,
    Names,
    Both,
}

fn talk(language: Language) -> Vec<&'static str> {
    match language {
        Language::Russian => include_str!("words/talk-ru.txt").lines().collect(),
        _ => include_str!("words/talk-en.txt").lines().collect(),
    }
}

fn awkward_names(language: Language) -> Vec<&'static str> {
    match language {
        Language::Russian => include_str!("words/names-ru.txt").lines().collect(),
        _ => include_str!("words/names-en.txt").lines().collect(),
    }
}

fn writer(noise: Noise, rng: &mut Rng) -> Writer {
    let language = match rng.u8(..4) {
        0 => Language::English,
        _ => Language::Russian,
    };
    let mut awkward = awkward_names(language);
    rng.shuffle(&mut awkward);
    let layouts = [&Layout::LOGS[..], &Layout::CHATS][rng.usize(..2)];
    Writer {
        names: match noise {
            Noise::Talk => simple_names(language),
            _ => [awkward[0], awkward[1]],
        },
        language,
        layout: layouts[rng.usize(..layouts.len())],
    }
}

fn put<T>(item: T, among: &mut Vec<T>, rng: &mut Rng) {
    among.insert(rng.usize(..=among.len()), item);
}

/// The record, with each remark at a random place but on the line of the `faulty` call.
fn write(
    game: &Game,
    writer: &Writer,
    remarks: &[&str],
    faulty: Option<usize>,
    rng: &mut Rng,
) -> String {
    let mut head = vec![writer.fleet_line(game, 0), writer.fleet_line(game, 1)];
    if rng.bool() {
        head.insert(0, writer.rules_line(game.rules));
    }
    if Layout::CHATS.contains(&writer.layout) {
        let mut messages = writer.messages(game);
        for &remark in remarks {
            put((rng.usize(..2), remark.to_owned()), &mut messages, rng);
        }
        return head.join("\n") + "\n" + &writer.chat(&messages);
    }
    let mut log = writer.log(game);
    let faulty = faulty.map(|call| log[call].clone());
    for &remark in remarks {
        let (line, speaker) = (rng.usize(..log.len()), writer.names[rng.usize(..2)]);
        match rng.u8(..10) {
            0..2 => put(remark.to_owned(), &mut head, rng),
            2 | 3 if Some(&log[line]) == faulty.as_ref() => log.push(remark.to_owned()),
            2 => log[line] += &format!(" ({remark})"),
            3 => log[line] += &format!(". {remark}"),
            4..6 => put(format!("{speaker}: {remark}"), &mut log, rng),
            _ => put(remark.to_owned(), &mut log, rng),
        }
    }
    [head, log].concat().join("\n") + "\n"
}

struct Trial {
    grade: Grade,
    /// What to show if it fails.
    account: String,
}

fn trial(noise: Noise, is_faulty: bool, rng: &mut Rng) -> Trial {
    let rules = match rng.u8(..10) {
        0 => Rules::Classic,
        _ => Rules::Training,
    };
    let (mut game, writer) = (Game::random(rules, rng), writer(noise, rng));
    let winner = (game.shots.last()).map(|shot| writer.names[shot.shooter].to_owned());
    let planted = is_faulty.then(|| plant(&mut game, rng));
    let label = Label {
        players: writer.names.map(str::to_owned),
        winner,
        shots: game.shots.len()
            - usize::from(planted.is_some_and(|own| own.code == "repeated-shot")),
        errors: Vec::from_iter(planted.map(|own| own.code.to_owned())),
        blame: planted.map(|own| (Some(own.call), own.culprit == 0)),
    };
    let remarks = if noise == Noise::Names { 0 } else { 2 };
    let remarks = rng.choose_multiple(talk(writer.language), remarks);
    let text = write(&game, &writer, &remarks, planted.map(|own| own.call), rng);
    let rulings = morboy::check(&text).unwrap_or_default();
    let findings: Vec<_> = rulings.iter().flat_map(Ruling::findings).collect();
    let grade = label.grade(&rulings);
    Trial {
        grade,
        account: format!("{grade}: {label:?} {remarks:?}\n{findings:?}\n{text}"),
    }
}

/// Asserts that nobody is accused wrongly, that nothing is misread in silence, and that few games draw a question.
fn assert_read(title: &str, noise: Noise, is_faulty: bool) {
    let games = std::env::var("PROPTEST_CASES").map_or(250, |cases| cases.parse().unwrap());
    let mut rng = Rng::with_seed(20_261_224 + noise as u64 + 10 * u64::from(is_faulty));
    let trials: Vec<Trial> = (0..games)
        .map(|_| trial(noise, is_faulty, &mut rng))
        .collect();
    let grades: Vec<Grade> = trials.iter().map(|trial| trial.grade).collect();
    println!("{title}, {}", tally(&grades));
    let accounts = |grades: &[Grade]| {
        let graded = trials.iter().filter(|trial| grades.contains(&trial.grade));
        let accounts: Vec<&str> = graded.map(|trial| trial.account.as_str()).collect();
        accounts.join("\n")
    };
    let misread = accounts(&[Grade::Accuses, Grade::Silent]);
    assert!(misread.is_empty(), "{misread}");
    assert!(
        count(&grades, Grade::Right) * 100 >= games * PERCENT_RIGHT,
        "{}",
        accounts(&[Grade::Asks])
    );
}

#[test]
fn talk_in_an_honest_game_draws_no_charge() {
    assert_read("talk", Noise::Talk, false);
}

#[test]
fn awkward_names_in_an_honest_game_draw_no_charge() {
    assert_read("awkward names", Noise::Names, false);
}

#[test]
fn talk_under_awkward_names_draws_no_charge() {
    assert_read("talk and awkward names", Noise::Both, false);
}

#[test]
fn a_fault_beside_talk_is_still_found() {
    assert_read("a fault beside talk", Noise::Talk, true);
}
