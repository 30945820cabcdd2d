//! Lists of results.

use morboy::{Options, Ruling, Status};

use crate::support::{faults, morboy_on, read};

/// Each game as `first/second/how it ended`.
fn games(text: &str) -> Vec<String> {
    let told = |ruling: &Ruling| {
        let [one, two] = ruling.players();
        let ending = match (ruling.winner(), ruling.status()) {
            (Some(winner), _) => winner.to_owned(),
            (_, Status::Undecided) => faults(ruling).join(" "),
            (_, status) => format!("{status:?}"),
        };
        format!("{one}/{two}/{ending}")
    };
    morboy::check(text).unwrap().iter().map(told).collect()
}

#[test]
fn every_usual_score_is_read_alone_and_among_others() {
    let forms = [
        (
            "Вера",
            "Вера – Глеб 1:0|Вера - Глеб 1-0|Вера — Глеб 2 : 1|Вера 1:0 Глеб|1:0 Вера – Глеб|Вера Глеб 1:0",
        ),
        (
            "Вера",
            "Вера\tГлеб\t2:1|Вера;Глеб;1;0|Вера,Глеб,1,0|Вера;1;Глеб;0|3;12;Вера;Глеб;1;0;;|Вера,Глеб,1:0",
        ),
        (
            "Вера",
            "\"Вера\";\"Глеб\";\"1:00\"|Вера;Глеб;1:00:00|Вера-Глеб 1:0|Вера–Глеб 1–0|Вера / Глеб 1:0",
        ),
        (
            "Вера",
            "1. Вера – Глеб: 1:0|- Вера vs Глеб (1:0)|Вера против Глеб 1:0|Вера – Глеб +:-|Вера – Глеб 1:0.",
        ),
        (
            "Вера",
            "Вера победила Глеба|Вера выиграла у Глеба.|Вера обыграла Глеба 2:1|Вера;Глеб;Вера",
        ),
        (
            "Вера",
            "Вера – Глеб, победила Вера|Вера – Глеб 1:0 # быстро|Вера\u{a0}–\u{a0}Глеб\u{a0}1:0|Тур 2: Вера – Глеб 1:0",
        ),
        (
            "Глеб",
            "Вера – Глеб 0:1 (неявка)|Вера – Глеб -:+|Вера – Глеб;0:01|Вера – Глеб 0:1 неявка|Вера проиграла Глебу",
        ),
        (
            "Drawn",
            "Вера – Глеб ½:½|Вера – Глеб 1:1|Вера – Глеб 0,5:0,5|Вера – Глеб 1/2-1/2|Вера;Глеб;0,5;0,5|Вера ½–½ Глеб",
        ),
        (
            "Drawn",
            "Вера – Глеб ничья|Вера и Глеб — ничья|Вера;Глеб;Ничья|Вера – Глеб 0.5-0.5|Вера;Глеб;1:01",
        ),
        ("Void", "Вера – Глеб 0:0|Вера – Глеб -:-|Вера;Глеб;0:00"),
        ("Unfinished", "Вера – Глеб ?:?"),
    ];
    for (ending, lines) in forms {
        for line in lines.split('|') {
            let game = format!("Вера/Глеб/{ending}");
            assert_eq!(games(line), [game.as_str()], "{line}");
            let among = games(&format!("Оля – Ким 1:0\r\n{line}\r\nКим – Оля 1:0\r\n"));
            assert_eq!(among, ["Оля/Ким/Оля", &game, "Ким/Оля/Ким"], "{line}");
        }
    }
    assert_eq!(
        games("Ann beat Bob\nAnn lost to Bob\nAnn - Bob draw"),
        ["Ann/Bob/Ann", "Ann/Bob/Bob", "Ann/Bob/Drawn"]
    );
}

#[test]
fn a_name_may_have_figures_commas_and_hyphens() {
    let list = "Игрок 1 – Игрок 2 1-0\nИванов, Пётр – Анна-Мария 0:1\nОля 5Б;Саша К.;1:0\nЗоя победила Машу";
    let expected = [
        "Игрок 1/Игрок 2/Игрок 1",
        "Иванов, Пётр/Анна-Мария/Анна-Мария",
        "Оля 5Б/Саша К./Оля 5Б",
        "Зоя/Маша/Зоя",
    ];
    assert_eq!(games(list), expected);
}

#[test]
fn a_line_shaped_like_the_results_is_a_question_that_a_choice_settles() {
    let lines = "Катя – Егор отложено|Катя – Егор 12:30|Катя – Егор|Катя;Егор;|Катя – Егор 1:0 (?)|Катя – Егор 1:|\
        Катя Егор потом|Катя 1:0|Катя – Егор 1:0 или 0:1|Катя победила Егора 0:1|Катя – Егор – Ира 1:0;";
    for line in lines.split('|') {
        for (at, text) in [
            format!("{line}\nОля – Ким 1:0\n"),
            format!("Оля – Ким 1:0\n{line}\n"),
        ]
        .iter()
        .enumerate()
        {
            let rulings = morboy::check(text).unwrap();
            assert_eq!(rulings.len(), 2, "{text}");
            assert_eq!(
                faults(&rulings[at]),
                [format!("{}:syntax", at + 1)],
                "{text}"
            );
            assert_eq!(
                (rulings[at].winner(), rulings[1 - at].winner()),
                (None, Some("Оля")),
                "{text}"
            );
        }
    }
}

#[test]
fn headings_and_byes_are_no_games() {
    let list = "Итоги 5А класса\nИгрок 1;Игрок 2;Счёт\nТур 1\nБез пары: Ира\nОля – Ким 1:0\n\n\
        2-й тур\nОля – bye 1:0\nКим – Ира 0:1\nРешение: Ким\nТур 3\nКим – без пары\n";
    assert_eq!(games(list), ["Оля/Ким/Оля", "Ким/Ира/Ким"]);
    assert!(
        morboy::check(list)
            .unwrap()
            .iter()
            .all(|ruling| faults(ruling).is_empty())
    );
}

#[test]
fn results_stand_beside_records_and_take_none_of_their_lines() {
    let (game, won) = (read("samples/training.txt"), "Лена/Миша/Миша");
    let list = "Тур 2\nОля 2:1 Ким\nКатя – Егор отложено\n";
    assert_eq!(games(&format!("{game}{list}"))[..2], [won, "Оля/Ким/Оля"]);
    assert_eq!(
        games(&format!("{list}{game}")),
        ["Оля/Ким/Оля", "Катя/Егор/3:syntax", won]
    );
    for last_word in ["Миша победил Лену", "Лена – Миша 0-1"] {
        assert_eq!(games(&format!("{game}{last_word}\n")), [won]);
    }
    assert_eq!(games(&format!("Лена – Миша\n{game}")), [won]);
    assert_eq!(
        games(&game.replace("\n5.", "\nСпартак – Зенит 2:1\n5.")),
        [won]
    );
}

#[test]
fn a_list_may_be_longer_than_a_game() {
    let list = "Оля;Ким;1;0\n".to_owned() + &"\n".repeat(29_998) + &"Оля;Ким;0;1\n".repeat(3);
    assert_eq!(games(&format!("Ким – Оля 1:0\n{list}")).len(), 5);
}

#[test]
fn a_fair_copy_keeps_the_rounds_the_byes_and_the_notes() {
    let run = morboy_on(
        ["fmt"],
        "Итоги\nТур 1\nОля;Ким;2;1\nБез пары: Ира\n\nТур 2\nКим - Ира 0-1 (неявка)\n",
    );
    let fair = "# Итоги\nТур 1\nОля – Ким 1:0\nБез пары: Ира\n\nТур 2\nКим – Ира 0:1 # Ким - Ира 0-1 (неявка)\n";
    assert_eq!((run.stdout.as_str(), run.exit), (fair, 0));
    assert_eq!(morboy_on(["fmt"], fair).stdout, fair);
    let exactly = Options::new().exact(true).check(fair).unwrap();
    assert!(exactly.iter().all(|ruling| ruling.findings().is_empty()));
}

#[test]
fn a_double_name_in_a_game_that_has_yet_to_begin_is_no_pair() {
    let seal = "Печать Анна-Мария: fd1957169983cacfd98bcbf2b3e3ff59";
    for line in [seal, "Столбцы Анна-Мария: РЕСПУБЛИКА", "Листок Анны-Марии"]
    {
        let rulings = morboy::check(&format!(
            "Игроки: Маша, Анна-Мария\nПравила: классические\n\n{line}\n"
        ))
        .unwrap();
        assert_eq!(rulings.len(), 1, "{line}");
        assert!(!faults(&rulings[0]).concat().contains("syntax"), "{line}");
    }
    assert_eq!(games("Флот – Армия 0:1"), ["Флот/Армия/Армия"]);
}
