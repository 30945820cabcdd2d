//! A draft's text reads back as what was entered, and what is shared holds no secret.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use morboy::{
    Answer, Cell, Draft, Edit, Grid, Language, Mark, Marks, Options, Player, Preset, Rules, Ruling,
    Salvo, Sinking, Status, Touching, Turns,
};

use crate::support::read;

const NAMES: &str = "Лена|Миша|Я|Ты|Он|Мама|Оля 5Б|Саша|Саша К|Александр|Александра|Ann|Bob|I|Победа|Катер|\
    Игрок 2|Ход Конём|Анна-Мария|О'Нил|🐱|Лена :)|маша|Б2|мимо|Флот|#1|Иванов, Пётр|Л|Дата|";
const SEAL: &str = "fd1957169983cacfd98bcbf2b3e3ff59";
const KEY: &str = "000102030405060708090a0b0c0d0e0f";

/// What a person has entered, kept without the library's help.
#[derive(Clone, Debug, Default, PartialEq)]
struct Entered {
    ships: [BTreeSet<BTreeSet<Cell>>; 2],
    marks: [[BTreeMap<Cell, Mark>; 2]; 2],
    calls: Vec<(Player, Cell, Answer)>,
    seals: [Option<String>; 2],
    keys: [Option<String>; 2],
}

fn ruling(text: &str) -> Ruling {
    let mut rulings = morboy::check(text).unwrap();
    assert_eq!(rulings.len(), 1, "{text}");
    rulings.remove(0)
}

fn pencilled(marks: Option<Marks>, unknown: Vec<Cell>) -> BTreeMap<Cell, Mark> {
    let mut kinds = vec![(unknown, Mark::Doubt)];
    if let Some(own) = marks {
        kinds.extend([
            (own.crosses, Mark::Hit),
            (own.dots, Mark::Miss),
            (own.unknown, Mark::Doubt),
        ]);
    }
    let cells = |(cells, mark): (Vec<Cell>, Mark)| cells.into_iter().map(move |own| (own, mark));
    kinds.into_iter().flat_map(cells).collect()
}

impl Entered {
    fn read(ruling: &Ruling) -> Self {
        let mut own = Self::default();
        for (seat, player) in Player::BOTH.into_iter().enumerate() {
            if let Some(fleet) = ruling.fleet(player) {
                let decks = |ship: &morboy::Ship| ship.cells().iter().copied().collect();
                own.ships[seat] = fleet.ships.iter().map(decks).collect();
                own.marks[seat][0] = pencilled(fleet.marks, fleet.unknown);
            }
            own.marks[seat][1] = pencilled(ruling.marks(player), Vec::new());
            (own.seals[seat], own.keys[seat]) = (ruling.seal_of(player), ruling.key_of(player));
        }
        own
    }

    fn take(&mut self, edit: Edit) {
        match edit {
            Edit::Fleet(owner, ships) => {
                self.ships[owner as usize] = ships.into_iter().map(BTreeSet::from_iter).collect();
            }
            Edit::Mark(player, grid, cell, mark) => {
                let marks = &mut self.marks[player as usize][grid as usize];
                marks.remove(&cell);
                marks.extend(mark.map(|mark| (cell, mark)));
            }
            Edit::Call(shooter, cell, answer) => self.calls.push((shooter, cell, answer)),
            Edit::Strike(call) if call < self.calls.len() => drop(self.calls.remove(call)),
            Edit::Seal(owner, seal) => self.seals[owner as usize] = seal,
            Edit::Key(owner, key) => self.keys[owner as usize] = key,
            _ => {}
        }
    }
}

fn pick<T: Copy>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.usize(..all.len())]
}

fn any_names(rng: &mut Rng) -> [&'static str; 2] {
    [(); 2].map(|()| pick(rng, &Vec::from_iter(NAMES.split('|'))))
}

fn any_rules(rng: &mut Rng) -> Rules {
    let mut rules = pick(rng, &[Preset::Classic, Preset::Training, Preset::Hasbro]).rules();
    rules.touching = pick(
        rng,
        &[Touching::Never, Touching::Corners, Touching::Allowed],
    );
    rules.sinking = pick(rng, &[Sinking::Announced, Sinking::Silent]);
    rules.bends = rng.bool();
    if rng.u8(..4) == 0 {
        (rules.turns, rules.salvo) = (Turns::Alternate, Some(Salvo::Ships));
    }
    rules
}

fn any_edit(rng: &mut Rng, rules: &Rules) -> Edit {
    let player = pick(rng, &Player::BOTH);
    let side = rules.board.columns;
    let cell = |rng: &mut Rng| Cell::new(rng.u8(1..=side), rng.u8(1..=side));
    match rng.u8(..20) {
        0 => Edit::Names(any_names(rng).map(str::to_owned)),
        1 => Edit::Rules(any_rules(rng)),
        2 | 3 => {
            let all = [
                "АБВГДЕЖЗИК",
                "АБВГДЕЖЗИЙ",
                "АБВГДЕЁЖЗИ",
                "РЕСПУБЛИКА",
                "ABCDEFGHIJ",
            ];
            let own = [pick(rng, &all), pick(rng, &all)];
            let own = [own[0], pick(rng, &own)];
            Edit::Letters(own.map(|own| own.chars().take(side.into()).collect()))
        }
        4..=7 => {
            // Ships of any shape, side by side as often as not.
            let mut free: BTreeSet<Cell> = (0..rng.u8(..40)).map(|_| cell(rng)).collect();
            let mut ships = Vec::new();
            while let Some(first) = free.pop_first() {
                let mut ship = vec![first];
                for _ in 0..rng.u8(..4) {
                    let Cell { column, row } = pick(rng, &ship);
                    let next = pick(
                        rng,
                        &[Cell::new(column + 1, row), Cell::new(column, row + 1)],
                    );
                    ship.extend(free.take(&next));
                }
                ships.push(ship);
            }
            Edit::Fleet(player, ships)
        }
        8..=13 => {
            let mark = pick(
                rng,
                &[Some(Mark::Hit), Some(Mark::Miss), Some(Mark::Doubt), None],
            );
            Edit::Mark(
                player,
                pick(rng, &[Grid::Fleet, Grid::Shots]),
                cell(rng),
                mark,
            )
        }
        14 | 15 => Edit::Call(
            player,
            cell(rng),
            pick(rng, &[Answer::Miss, Answer::Hit, Answer::Sunk]),
        ),
        16 => Edit::Strike(rng.usize(..3)),
        17 => Edit::Seal(player, rng.bool().then(|| SEAL.to_owned())),
        18 => Edit::Key(player, rng.bool().then(|| KEY.to_owned())),
        _ => [
            Edit::First(player),
            Edit::Resigns(player),
            Edit::Date(Some("24.12.2026".into())),
        ][rng.usize(..3)]
        .clone(),
    }
}

/// Each call as its line gives it. The referee may take a call for a slip, so its own view will not do.
fn assert_calls(ruling: &Ruling, calls: &[(Player, Cell, Answer)]) {
    assert_eq!(ruling.calls().len(), calls.len(), "{}", ruling.text());
    for (read, &(shooter, cell, answer)) in ruling.calls().zip(calls) {
        let line = ruling.text().lines().nth(read.line - 1).unwrap();
        let name = ruling.players()[shooter as usize];
        let letter = ruling.letters(shooter)[usize::from(cell.column) - 1];
        assert!(
            line.contains(&format!(". {name}: {letter}{} ", cell.row)),
            "{line}"
        );
        assert_eq!(read.said, Some(answer), "{line}");
    }
}

#[test]
fn after_any_edits_the_text_reads_back_as_what_was_entered() {
    let seeds = std::env::var("SEEDS").map_or(30, |own| own.parse().unwrap());
    let mut games = 0;
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let language = pick(&mut rng, &[Language::Russian, Language::English]);
        let Ok(draft) = Draft::new(any_names(&mut rng), language) else {
            continue;
        };
        games += 1;
        let (mut now, mut entered) = (ruling(&draft.text().unwrap()), Entered::default());
        for _ in 0..20 {
            let edit = any_edit(&mut rng, now.rules());
            assert!(now.is_plain(), "seed {seed}:\n{}", now.text());
            let mut draft = now.draft().unwrap();
            if draft.apply(edit.clone()).is_err() {
                assert!(matches!(
                    edit,
                    Edit::Names(_) | Edit::Rules(_) | Edit::Letters(_)
                ));
                assert_eq!(draft, now.draft().unwrap());
                continue;
            }
            let text = draft.text();
            now = ruling(&text.unwrap_or_else(|_| panic!("seed {seed}: {edit:?}\n{}", now.text())));
            match &edit {
                Edit::Rules(rules) => assert_eq!(now.rules(), rules),
                Edit::Letters(own) => {
                    assert_eq!(
                        Player::BOTH.map(|own| String::from_iter(now.letters(own))),
                        *own
                    );
                }
                Edit::Names(own) => {
                    assert_eq!(
                        now.players().map(str::to_lowercase),
                        own.clone().map(|own| own.to_lowercase())
                    );
                }
                _ => {}
            }
            entered.take(edit);
            assert_calls(&now, &entered.calls);
            let read = Entered {
                calls: entered.calls.clone(),
                ..Entered::read(&now)
            };
            assert_eq!(read, entered, "seed {seed}:\n{}", now.text());
            assert!(
                now.findings().iter().all(|own| own.code() != "syntax"),
                "{}",
                now.text()
            );
        }
    }
    assert!(games > seeds / 3, "{games}");
}

#[test]
fn everyday_names_are_taken_and_unreadable_ones_refused() {
    for names in [
        ["Я", "Мама"],
        ["Оля 5Б", "Оля 5А"],
        ["Саша", "Саша К"],
        ["Ann", "Bob"],
        ["Анна-Мария", "Иванов, Пётр"],
    ] {
        let mut draft = Draft::new(names, Language::Russian).unwrap();
        for owner in Player::BOTH {
            assert_eq!(ruling(&draft.text().unwrap()).players(), names);
            draft.apply(Edit::Seal(owner, Some(SEAL.into()))).unwrap();
        }
        assert_eq!(ruling(&draft.text().unwrap()).seals().len(), 2);
    }
    for other in ["Лена", "лена", "", "Миша: А1", "Миша # 2"] {
        assert!(
            Draft::new(["Лена", other], Language::Russian).is_err(),
            "{other}"
        );
    }
}

#[test]
fn a_change_keeps_comments_and_notes() {
    let text = "Правила: учебные\nМесто: каб. #12\n# до звонка\n1. Лена: А1 мимо  # наугад\n2. Миша: Д4 ранил → мимо\n";
    let before = ruling(text);
    assert!(before.is_plain());
    let mut draft = before.draft().unwrap();
    draft
        .apply(Edit::Letters(["РЕСПУ".into(), "РЕСПУ".into()]))
        .unwrap();
    assert_eq!(
        draft.text().unwrap(),
        "Морской бой\nИгроки: Лена, Миша\nМесто: каб. #12\nПравила: учебные\nСтолбцы: РЕСПУ\n# до звонка\n\n\
         1. Лена: Р1 мимо\n# наугад\n2. Миша: У4 ранил → мимо\n"
    );
}

#[test]
fn a_chat_is_tidied_into_a_draft_with_its_ruling() {
    let chat = ruling(&read("samples/chat.txt"));
    assert!(!chat.is_plain());
    let plain = ruling(&chat.draft().unwrap().text().unwrap());
    assert!(plain.is_plain());
    assert_eq!(
        (plain.winner(), plain.shots()),
        (chat.winner(), chat.shots())
    );
}

#[test]
fn smaller_rules_are_refused_rather_than_drop_a_mark() {
    let mut draft = Draft::new(["Лена", "Миша"], Language::Russian).unwrap();
    let mark = |mark| Edit::Mark(Player::Two, Grid::Shots, Cell::new(10, 2), mark);
    draft.apply(mark(Some(Mark::Miss))).unwrap();
    let training = Edit::Rules(Preset::Training.rules());
    assert!(
        draft
            .apply(training.clone())
            .unwrap_err()
            .to_string()
            .contains("К2")
    );
    draft.apply(mark(None)).unwrap();
    draft.apply(training).unwrap();
}

const SHEETS: &str =
    "Правила: учебные\nКасание: можно\nФлот Лена: А1–Б1, В1\nФлот Миша: Б2–В2, Д5\n";

#[test]
fn a_fleet_with_every_deck_crossed_has_lost_and_is_tidied_whole() {
    let text = format!("{SHEETS}Попадания по флоту Лена: А1, Б1, В1\nПромахи по флоту Лена: Д4\n");
    assert_eq!(ruling(&text).winner(), Some("Миша"));
    let tidied = Options::new().tidy(&text).unwrap();
    assert_eq!(
        Entered::read(&ruling(tidied.text())),
        Entered::read(&ruling(&text))
    );
}

#[test]
fn a_wrong_mark_on_ones_own_field_is_one_finding() {
    for (marks, code) in [
        ("Попадания по флоту Лена: Д4", "sheets-differ"),
        ("Промахи по флоту Лена: А1", "sheets-differ"),
        (
            "Попадания по флоту Лена: Д4\nВыстрелы Миша:\nмимо: Д4",
            "sheets-differ",
        ),
        (
            "Промахи по флоту Лена: А1\nВыстрелы Миша:\nпопадания: А1",
            "sheets-differ",
        ),
        (
            "Промахи по флоту Лена: А1\nВыстрелы Миша:\nмимо: А1",
            "wrong-mark",
        ),
    ] {
        let ruling = ruling(&format!("{SHEETS}{marks}"));
        assert_eq!(
            Vec::from_iter(ruling.findings().iter().map(|own| own.code())),
            [code],
            "{marks}"
        );
    }
}

#[test]
fn nothing_shared_in_mid_game_has_a_ship_or_a_key() {
    let head = format!("Игроки: Лена, Миша\nПравила: учебные\nПечать Лена: {SEAL}\n");
    let fleets = format!("Флот Лена: Г1–Д1, А5\nКлюч Лена: {KEY}\nФлот Миша: Б2–В2, Д5\n");
    for rest in [
        format!("Заметка: Г1–Д1, А5\nДата: 1 мая, А5\n# {KEY}\nЛена: В3 мимо # А5"),
        format!("{fleets}Лена: В3 мимо\nМиша: кажется, Г1 ранил"),
        format!("{}Лена: В3 мимо", fleets.replace("Д5", "В1")),
        format!("{fleets}Лена: В3 мимо\nМиша: Б4 мимл\nЛена: А5"),
        format!("{fleets}Печать Миша: {KEY}\nПопадания по флоту Лена: А5\nЛена: В3 мимо"),
    ] {
        let ruling = ruling(&format!("{head}{rest}"));
        let shared = ruling.to_share();
        assert!(!ruling.is_over(), "{rest}");
        assert!(
            shared.contains(SEAL) && shared.contains("1. Лена: В3 мимо"),
            "{shared}"
        );
        assert!(
            [KEY, "А5", "Д1", "Б2", "Флот"]
                .iter()
                .all(|own| !shared.contains(own)),
            "{shared}"
        );
    }
    let over = ruling(&read("samples/training.txt")).to_share();
    assert!(
        over.contains("Флот Миша") && over.contains("Дата: 24.12.2026"),
        "{over}"
    );
}

#[test]
fn a_finished_game_is_not_over_while_a_question_is_open() {
    let finished = read("samples/training.txt");
    assert!(ruling(&finished).is_over());
    assert!(!ruling(&finished.replace("Г5 мимо", "Г5 мимл")).is_over());
}

#[test]
fn a_decision_is_added_to_any_text_and_replaces_an_earlier_one() {
    for name in ["chat.txt", "disputed.txt", "disputes/sheets-only.txt"] {
        let mut now = ruling(&read(&format!("samples/{name}")));
        for decision in [0, 2, 1] {
            let (mut text, choice) = (now.text().to_owned(), &now.decisions()[decision]);
            text.replace_range(choice.range.clone(), &choice.replacement);
            now = ruling(&text);
            let winner = now.players().get(decision).copied();
            assert_eq!((now.winner(), now.stands()), (winner, winner.map(|_| true)));
            assert_eq!(now.status() == Status::Drawn, winner.is_none(), "{text}");
        }
    }
}

#[test]
fn a_fleet_that_was_not_read_is_left_to_be_entered_and_other_doubts_stay_doubts() {
    let grid =
        "Флот Лена:\n  А Б В Г Д\n1 # # . . .\n2 . . .\n3 . . . . . . .\n4 . . . . #\n5 . . . . .";
    for (fleet, answer, is_unchecked) in [
        (grid, "мимо", false),
        ("Флот Лена: А1–Б1, Д", "мимо", false),
        (grid, "мимл", true),
    ] {
        let text = format!("Правила: учебные\n{fleet}\n\nФлот Миша: Б2–В2, Д5\nЛена: А1 {answer}");
        let copy = ruling(&ruling(&text).draft_as_read().text().unwrap());
        let fleets = Player::BOTH.map(|own| copy.fleet(own).is_some());
        assert_eq!(
            (copy.players(), fleets, copy.shots(), copy.is_unchecked()),
            (["Лена", "Миша"], [false, true], 1, is_unchecked),
            "{text}"
        );
    }
}
