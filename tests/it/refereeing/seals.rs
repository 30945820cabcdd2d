//! `morboy seal`, and the checking of seals.

use morboy::SealErrorKind;
use serde_json::{Value, json};

use super::draft::for_random_games;
use super::table::{self, TRAINING, holds};
use crate::support::games::{DEFAULT_HEADING, Ship, ship_list};
use crate::support::{morboy_on, ruling};

const LAYOUT: &str = "Правила: учебные\nФлот Лена: А1–Б1, Д4\n";
const SEAL: &str = "Печать Лена: fd1957169983cacfd98bcbf2b3e3ff59";
const KEY: &str = "Ключ Лена: 000102030405060708090a0b0c0d0e0f";

fn counting_key() -> [u8; 16] {
    std::array::from_fn(|at| at as u8)
}

fn checked(text: &str) -> Vec<Option<bool>> {
    ruling(text).seals().iter().map(|seal| seal.holds).collect()
}

/// Both values were computed apart from morboy; the second sorts 10 after 2, and a column before a row.
#[test]
fn the_format_is_fixed() {
    let sealed = ruling(LAYOUT).seal(counting_key()).unwrap();
    assert_eq!(sealed.to_string(), format!("{SEAL}\n{KEY}"));
    let wide = ruling("Корабли: 2 1 1\nФлот Лена: К1, Б10–Б9, Б2");
    assert_eq!(
        wide.seal([255; 16]).unwrap().seal(),
        "051256ef0dcd83151a2a351c75f0b568"
    );
}

#[test]
fn a_seal_holds_for_the_same_fleet_in_any_spelling_and_breaks_for_any_moved_ship() {
    for_random_games(|rules, rng| {
        let mut fleet = rules.random_fleet(rng);
        let record = |fleet: &[Ship], heading: &str| {
            let (rules, side) = (rules.word(), usize::from(rules.side()));
            let letters = String::from_iter(heading.chars().take(side));
            format!(
                "Правила: {rules}\nСтолбцы: {letters}\nФлот Лена: {}\n",
                ship_list(fleet, heading)
            )
        };
        let key = rng.u128(..).to_be_bytes();
        let sealed = ruling(&record(&fleet, DEFAULT_HEADING)).seal(key).unwrap();
        rng.shuffle(&mut fleet);
        fleet.iter_mut().for_each(|ship| ship.reverse());
        for heading in ["АБВГДЕЖЗИЙ", "АБВГДЕЁЖЗИ", "РЕСПУБЛИКА", "ABCDEFGHIJ"]
        {
            let text = format!("{}{sealed}", record(&fleet, heading));
            assert_eq!(checked(&text), [Some(true)], "{text}");
        }
        let moved = rng.usize(..fleet.len());
        let (across, down) = rng.choice([(1, 0), (0, 1)]).unwrap();
        let step = if fleet[moved]
            .iter()
            .any(|deck| deck.column * across + deck.row * down == 1)
        {
            1
        } else {
            -1
        };
        for deck in &mut fleet[moved] {
            deck.column = deck.column.strict_add_signed(step * across as i8);
            deck.row = deck.row.strict_add_signed(step * down as i8);
        }
        let text = format!("{}{sealed}", record(&fleet, DEFAULT_HEADING));
        assert_eq!(checked(&text), [Some(false)], "{text}");
    });
}

#[test]
fn a_seal_is_checked_only_with_a_key_and_a_fleet_and_before_play() {
    let other = "Печать Лена: c79893f292d1a8ca1e750bb7c5756ed3";
    let rows = [
        (
            format!("{SEAL} / Лена: А1 мимо / {KEY} / {SEAL}"),
            json!([true]),
        ),
        (
            format!("{other} <- broken-seal / Лена: А1 мимо / {KEY}"),
            json!([false]),
        ),
        (
            format!("{SEAL} <- seal-unchecked / Лена: А1 мимо"),
            json!([null]),
        ),
        (
            format!("Лена: А1 мимо / {SEAL} <- seal-unchecked / {KEY}"),
            json!([null]),
        ),
        (
            format!("{other} <- seal-unchecked / {SEAL} / Лена: А1 мимо / {KEY}"),
            json!([null, true]),
        ),
        (
            format!("{other} <- broken-seal / Лена: А1 мимо / {SEAL} <- seal-unchecked / {KEY}"),
            json!([false, null]),
        ),
    ];
    for (row, expected) in rows {
        holds(TRAINING, &[(&row, "next Миша")]);
        let ruling = json!(ruling(&table::text(&format!("{TRAINING} / {row}"))));
        let seals = ruling["seals"].as_array().unwrap().iter();
        assert_eq!(
            Value::from_iter(seals.map(|seal| seal["holds"].clone())),
            expected,
            "{row}"
        );
    }
    let hidden = format!("Правила: учебные\nФлот Миша: Б2–В2, Д5\n{SEAL}\nЛена: А1 мимо\n{KEY}");
    assert_eq!(checked(&hidden), [None]);
}

#[test]
fn check_dispute_and_report_say_that_a_seal_holds() {
    let text = table::text(&format!("{TRAINING} / {SEAL} / Лена: А1 мимо / {KEY}"));
    for command in ["check", "dispute", "report"] {
        let words = morboy_on([command, "-"], &text).stdout.replace('\n', " ");
        assert!(
            words.contains("У игрока Лена печать сходится"),
            "{command}: {words}"
        );
    }
}

#[test]
fn a_seal_from_one_record_is_checked_by_the_key_in_the_other() {
    let log = "Лена: А1 мимо\nМиша: В3 мимо\nЛена: А2 мимо\n";
    let own = ruling(&format!("{LAYOUT}{log}{KEY}\n"));
    let other = ruling(&format!(
        "Правила: учебные\nФлот Миша: Б2–В2, Д5\n{SEAL}\n{log}"
    ));
    for (one, other) in [(&own, &other), (&other, &own)] {
        let dispute = one.dispute_with(other, &morboy::Options::new()).unwrap();
        assert_eq!(
            json!(dispute)["seals"],
            json!([{"player": "Лена", "holds": true}])
        );
    }
}

#[test]
fn the_command_prints_two_lines_that_verify_with_a_new_key_each_time() {
    let [first, second] = [(); 2].map(|()| morboy_on(["seal"], LAYOUT));
    assert_eq!((first.exit, first.stdout.lines().count()), (0, 2));
    assert_ne!(first.stdout, second.stdout);
    assert!(
        first.stderr.contains("отправь сопернику"),
        "{}",
        first.stderr
    );
    assert_eq!(checked(&format!("{LAYOUT}{}", first.stdout)), [Some(true)]);

    let sealed: Value =
        serde_json::from_str(&morboy_on(["seal", "--format", "json"], LAYOUT).stdout).unwrap();
    let [player, seal, key] =
        ["player", "seal", "key"].map(|field| sealed[field].as_str().unwrap());
    assert_eq!(
        checked(&format!(
            "{LAYOUT}Печать {player}: {seal}\nКлюч {player}: {key}"
        )),
        [Some(true)]
    );
}

#[test]
fn only_one_legal_fleet_is_sealed() {
    for (text, kind, exit) in [
        (table::text(TRAINING), SealErrorKind::TwoFleets, 2),
        (LAYOUT.replace("Д4", "В2"), SealErrorKind::Illegal, 1),
        (LAYOUT.replace("Д4", "B4"), SealErrorKind::Unclear, 2),
        ("Правила: учебные".to_owned(), SealErrorKind::NoFleet, 2),
    ] {
        assert_eq!(ruling(&text).seal(counting_key()).unwrap_err().kind(), kind);
        let run = morboy_on(["seal"], &text);
        assert_eq!((run.exit, &*run.stdout), (exit, ""), "{text}");
        assert!(run.stderr.contains("morboy: "), "{text}");
    }
}

#[test]
fn a_miscopied_seal_or_key_is_unreadable_and_never_broken() {
    let slips: [fn(&str) -> String; 4] = [
        |line| format!("{line}0"),
        |line| line[..line.len() - 1].to_owned(),
        |line| line.replace('c', "с"),
        |line| line.replace('b', "g"),
    ];
    for slip in slips {
        let rows = [
            format!("{} <- syntax / Лена: А1 мимо / {KEY}", slip(SEAL)),
            format!("{SEAL} / Лена: А1 мимо / {} <- syntax", slip(KEY)),
        ];
        holds(
            TRAINING,
            &rows.each_ref().map(|row| (row.as_str(), "next Миша")),
        );
    }
}

#[test]
fn a_layout_with_no_name_is_sealed_and_checked_with_none() {
    let layout = "Правила: учебные\nФлот: А1–Б1, Д4\n";
    let sealed = ruling(layout).seal(counting_key()).unwrap();
    assert_eq!(sealed.seal_line(), SEAL.replace(" Лена", ""));
    assert_eq!(checked(&format!("{layout}{sealed}")), [Some(true)]);
}
