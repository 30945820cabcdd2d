//! `morboy standings --format html`.

use super::standings::result;
use super::{CLEAN, ENGLISH, Folder, has_cyrillic, piped};

fn page(games: &str) -> String {
    piped("standings --format html", games).stdout
}

/// The text of each row of the table with this class, its cells parted by `|`.
fn rows(page: &str, class: &str) -> Vec<String> {
    let table = page
        .split(&format!("<table class=\"{class}\">"))
        .nth(1)
        .unwrap();
    let table = table
        .split("</table>")
        .next()
        .unwrap()
        .replace("</td>", "|")
        .replace("</th>", "|");
    let words = |row: &str| {
        row.split('<')
            .filter_map(|tag| Some(tag.split_once('>')?.1))
            .collect()
    };
    table.split("<tr").skip(1).map(words).collect()
}

#[test]
fn the_crosstable_has_each_pairs_score_and_the_rest_is_listed_below() {
    let unfinished = CLEAN.replace("8. Миша: Д4 потоплен\n", "");
    let games = [
        CLEAN,
        &result("Миша", "Оля").repeat(2),
        &result("Оля", "Миша"),
        &unfinished,
    ];
    let page = page(&games.concat());
    assert_eq!(
        rows(&page, "ranking")[1..],
        [
            "1|Миша|3|4|3|1|75%|0|",
            "2|Оля|1|3|1|2|—|0|",
            "3|Лена|0|1|0|1|50%|0|"
        ]
    );
    assert_eq!(
        rows(&page, "cross"),
        [
            "Игрок|1|2|3|",
            "1 Миша||2:1|1|",
            "2 Оля|1:2|||",
            "3 Лена|0|||"
        ]
    );
    let below = page.rsplit("</table>").next().unwrap();
    assert!(
        below.contains("партия 5, Лена и Миша: не окончена"),
        "{below}"
    );
}

#[test]
fn names_stay_text_and_the_page_runs_nothing() {
    let folder = Folder::new()
        .with(
            "class.list",
            "<script>alert(1)</script> = Миша\n\"><img src=x> = Лена",
        )
        .with("<b>.txt", "")
        .with(
            "a.txt",
            CLEAN.replace("Правила", "Турнир: </title><i>\nПравила"),
        );
    let page = folder
        .run("standings . --roster class.list --format html")
        .stdout;
    for text in [
        "&lt;script&gt;alert(1)",
        "&quot;&gt;&lt;img",
        "&lt;b&gt;.txt",
        "<h1>&lt;/title&gt;",
    ] {
        assert!(page.contains(text), "{text}");
    }
    assert!(page.contains("script-src 'none'"));
    assert!(
        !["<script", "<img", "<b>", "<i>"]
            .iter()
            .any(|tag| page.contains(tag))
    );
}

#[test]
fn a_crosstable_too_large_to_print_gives_way_to_a_sentence() {
    let games = |players| -> String {
        (1..players)
            .map(|number| result("Оля", &format!("Гость_{number}")))
            .collect()
    };
    assert_eq!(rows(&page(&games(32)), "cross").len(), 33);
    let page = page(&games(33));
    assert_eq!(rows(&page, "ranking").len(), 34);
    assert!(!page.contains("class=\"cross\"") && page.contains("не помещается"));
}

#[test]
fn an_english_page_has_no_russian() {
    assert!(!has_cyrillic(&page(&ENGLISH.repeat(2))));
}
