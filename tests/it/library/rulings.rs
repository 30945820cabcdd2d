//! A ruling as typed values and ranges.

use std::io::{self, Read};

use morboy::{
    Answer, Cell, Choice, Code, Finding, Foreign, Language, Options, Player, Preset, ReadAs,
    ReadErrorKind, Ruling, Severity, TextStyle,
};
use serde_json::{Value, json};

use crate::support::{chosen, faults, morboy_on, ruling};

const FLEETS: &str = "Правила: учебные\nФлот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n";

fn only(ruling: &Ruling, code: Code) -> &Finding {
    let mut found = ruling.findings().iter().filter(|own| own.kind() == code);
    let first = found.next().unwrap_or_else(|| panic!("{ruling:?}"));
    assert!(found.next().is_none(), "{ruling:?}");
    first
}

#[test]
fn rules_letters_and_fleets_are_values() {
    let ruling = ruling("Правила: учебные\nФлот Лена: А1–Б1, Д4\nЛена: А1 мимо");
    assert_eq!(ruling.rules(), &Preset::Training.rules());
    assert_eq!(ruling.rules().ships(), [2, 1]);
    assert_eq!(String::from_iter(ruling.letters(Player::One)), "АБВГД");
    let fleet = ruling.fleet(Player::One).unwrap();
    let ships: Vec<_> = fleet.ships.iter().map(|ship| ship.cells()).collect();
    assert_eq!(json!(ships), json!([[[1, 1], [2, 1]], [[5, 4]]]));
    assert!(fleet.is_known);
    assert_eq!(&ruling.text()[fleet.range], "Флот Лена: А1–Б1, Д4");
    assert_eq!(ruling.fleet(Player::Two), None);
    assert_eq!(Player::BOTH.map(|own| ruling.is_named(own)), [true, false]);
}

#[test]
fn marks_are_the_shooter_s() {
    let grid = "Выстрелы Лена:\n  А Б В Г Д\n1 • _ _ _ _\n2 _ × _ _ _\n3 _ _ _ _ _\n4 _ _ _ _ _\n5 _ _ _ _ _\n";
    let ruling = ruling(&format!("{FLEETS}{grid}"));
    let marks = ruling.marks(Player::One).unwrap();
    assert_eq!(marks.crosses, [Cell::new(2, 2)]);
    assert_eq!(marks.dots, [Cell::new(1, 1)]);
    assert_eq!(ruling.marks(Player::Two), None);
}

#[test]
fn a_finding_gives_its_parts_apart() {
    let ruling = ruling(&format!("{FLEETS}Лена: Б2 ранил\nЛена: Д5 ранил"));
    let finding = only(&ruling, Code::HitOnSingleDeck);
    assert_eq!(&ruling.text()[finding.range()], "ранил");
    assert_eq!(ruling.position(finding.range().start), (5, 10));
    assert_eq!(
        (finding.player(), finding.call()),
        (Some(Player::Two), Some(1))
    );
    assert_eq!(finding.cells(), Some((Player::Two, vec![Cell::new(5, 5)])));
    let shown = finding.evidence();
    let shown: Vec<_> = shown
        .into_iter()
        .map(|(at, _)| &ruling.text()[at])
        .collect();
    assert_eq!(shown, ["ранил", "Д5"]);
    let parts = [
        finding.details(),
        Vec::from_iter(finding.rule()),
        Vec::from_iter(finding.remedy()),
    ];
    assert_eq!(json!(finding)["help"], parts.concat().join(" "));
    let call = ruling.calls().nth(1).unwrap();
    assert_eq!(&ruling.text()[call.range], "Д5 ранил");
    assert_eq!(
        (call.said, call.truth),
        (Some(Answer::Hit), Some(Answer::Sunk))
    );
}

#[test]
fn a_fix_is_a_choice_that_mends_the_record() {
    let before = ruling(&format!("{FLEETS}Лена: А1 мимл"));
    let choice = &only(&before, Code::Syntax).choices()[0];
    assert_eq!(chosen(&before, choice), format!("{FLEETS}Лена: А1 мимо"));
}

#[test]
fn each_column_of_an_ambiguous_call_is_a_choice() {
    let before = ruling("Лена: Й5 мимо\nМиша: К1 мимо\nСтолбцы Лена: А–К\nСтолбцы Миша: А–К");
    let cell = |choice: &Choice| {
        let after = ruling(&chosen(&before, choice));
        assert!(
            after
                .findings()
                .iter()
                .all(|own| own.severity() < Severity::Error)
        );
        after.calls().next().unwrap().cell
    };
    let choices = only(&before, Code::AmbiguousColumn).choices();
    let cells: Vec<_> = choices.iter().map(cell).collect();
    assert_eq!(cells, [Some(Cell::new(9, 5)), Some(Cell::new(10, 5))]);
}

#[test]
fn either_answer_to_a_question_ends_it() {
    let is_asked = |ruling: &Ruling| faults(ruling).concat().contains("doubtful-reading");
    for record in [
        format!("{FLEETS}Лена стреляет в А1, мимо.\nМиша вроде в Д4, мимо\n"),
        format!("{FLEETS}Лена стреляет в А1, мимо. Миша вроде в Д4, мимо\n"),
        format!(
            "{}Лена: Б2 мимо\n",
            FLEETS.replace("учебные", "учебные, с минами")
        ),
    ] {
        let before = ruling(&record);
        let choices = only(&before, Code::DoubtfulReading).choices();
        let refusal = choices.last().unwrap().label.as_str();
        assert!(
            ["Не учитывать", "Это не выстрел"].contains(&refusal),
            "{refusal}"
        );
        for after in choices.iter().map(|choice| chosen(&before, choice)) {
            assert!(!is_asked(&ruling(&after)), "{after}");
        }
    }
}

#[test]
fn answering_a_question_keeps_the_other_shots_of_its_line() {
    let story = "Лена стреляет в А1, мимо. Миша вроде в Д4, мимо. Лена стреляет в А2, мимо.";
    let before = ruling(&format!("{FLEETS}{story}"));
    let choices = only(&before, Code::DoubtfulReading).choices();
    let after: Vec<_> = choices.iter().map(|own| chosen(&before, own)).collect();
    let [as_read, .., no_shot] = &after[..] else {
        panic!("{after:?}");
    };
    assert_eq!(
        as_read.strip_prefix(FLEETS).unwrap(),
        "Лена стреляет в А1, мимо. \nМиша: Д4 мимо\n Лена стреляет в А2, мимо.  # «Миша вроде в Д4, мимо.»"
    );
    assert_eq!([as_read, no_shot].map(|text| ruling(text).shots()), [3, 2]);
}

#[test]
fn readings_tell_what_each_word_was_taken_for() {
    use ReadAs::{Answer, Cell, Name, Ship, Talk};

    let ruling = ruling("Правила: учебные\nФлот Лена: А1–Б1, Д4\nМиша: В3 мимо\nПерерыв на чай\n");
    let read = ruling.readings().into_iter();
    let read: Vec<_> = read.map(|(at, kind)| (&ruling.text()[at], kind)).collect();
    let expected = [
        ("А1–Б1", Ship),
        ("Д4", Ship),
        ("Миша", Name),
        ("В3", Cell),
        ("мимо", Answer),
        ("Перерыв на чай", Talk),
    ];
    assert_eq!(read, expected);
}

#[test]
fn a_position_is_in_the_whole_file_for_any_offset() {
    let rulings = morboy::check("Партия 1\nЛена: А1 мимо\nПартия 2\nЛена: Б2 мимо").unwrap();
    assert_eq!(rulings[1].position(0), (3, 1));
    assert_eq!(rulings[1].position(3), (3, 2));
    assert_eq!(rulings[1].position(usize::MAX), (4, 14));
}

#[test]
fn moves_hold_all_that_is_needed_to_replay_a_game() {
    let record = "Rules: training\nPlayers: Ann, Bob\nFleet Bob: B2-C2, E5\n\
        Ann: B2 hit\nAnn: ? miss\nBob: A1 miss\nAnn: C2 hit\n";
    let run = morboy_on(["check", "--format", "json", "--moves", "-"], record);
    let mut json: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(json["fleets"], json!([null, [[[2, 2], [3, 2]], [[5, 5]]]]));
    let calls = json["calls"].as_array().unwrap().iter();
    let calls: Vec<_> = calls
        .map(|call| ["player", "cell", "said", "truth", "line"].map(|field| &call[field]))
        .collect();
    let expected = json!([
        ["Ann", [2, 2], "hit", "hit", 4],
        ["Ann", null, "miss", null, 5],
        ["Bob", [1, 1], "miss", null, 6],
        ["Ann", [3, 2], "hit", "sunk", 7],
    ]);
    assert_eq!(json!(calls), expected);
    let added = |field: &String, _: &mut Value| field != "fleets" && field != "calls";
    json.as_object_mut().unwrap().retain(added);
    let plain = morboy_on(["check", "--format", "json", "-"], record).stdout;
    assert_eq!(json, serde_json::from_str::<Value>(&plain).unwrap());
}

#[test]
fn moves_without_json_are_refused() {
    let run = morboy_on(["check", "--moves", "-"], FLEETS);
    assert_eq!((run.exit, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("--format json"), "{}", run.stderr);
}

#[test]
fn all_of_a_game_s_talk_takes_one_line_unless_all_is_asked_for() {
    let talk = "Лена: А1 мимо\nПерерыв на чай\nМиша: В3 мимо\nЗвонит телефон\n\
        Лена: А2 мимо\nПришла бабушка\nМиша: В4 мимо\nСнова перерыв\n";
    let ruling = ruling(&format!("{FLEETS}{talk}"));
    assert_eq!(faults(&ruling), [""; 0]);
    let brief = ruling.to_terminal(TextStyle::new());
    let about_talk: Vec<_> = brief
        .lines()
        .filter(|line| line.contains("разговор"))
        .collect();
    assert_eq!(
        about_talk,
        ["Пропущено как разговор: строки 5, 7, 9 и ещё 1. Подробнее: --all"]
    );
    let whole = ruling.to_terminal(TextStyle::new().all(true));
    assert_eq!(whole.matches("[skipped-text]").count(), 4);
}

#[test]
fn a_text_with_no_ruling_gives_a_typed_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let error = |reader: &mut dyn Read| Options::new().read(reader).next().unwrap().unwrap_err();
    assert_eq!(error(&mut Broken).kind(), ReadErrorKind::Io);
    assert_eq!(error(&mut &b" \n"[..]).kind(), ReadErrorKind::Empty);
    assert_eq!(
        error(&mut &b"%PDF-1.7\n"[..]).kind(),
        ReadErrorKind::NotText(Foreign::Pdf)
    );
    let no_game = error(&mut "Купить хлеба и молока".as_bytes());
    assert_eq!(no_game.kind(), ReadErrorKind::NoGame);
    assert_eq!(no_game.to_string(), no_game.message(Language::Russian));
}
