use super::drawn;
use super::records::{self, FLEETS, TRAINING, TROUBLED};
use crate::support::ruling;

const MOST_BYTES: usize = 150_000;

fn report(record: &str) -> String {
    drawn(&["report"], record)
}

#[test]
fn the_ruling_comes_first_and_every_finding_is_there() {
    let (page, ruling) = (report(TROUBLED), ruling(TROUBLED));
    assert!(page.find(&ruling.to_string()).unwrap() < page.find("<svg").unwrap());
    assert_eq!(page.matches("<article").count(), ruling.findings().len());
    for finding in ruling.findings() {
        let message = finding.to_string().to_lowercase();
        assert!(page.to_lowercase().contains(&message), "{message}");
    }
}

#[test]
fn an_english_report_has_no_russian() {
    let record = "Rules: training\nFleet Ann: A1-B1, E4\nAnn: A1 miss\nBob: E4 hit\nBob: ? miss\nAnn: A1 repeat";
    assert_eq!(
        report(record).chars().find(|c| ('А'..='я').contains(c)),
        None
    );
}

#[test]
fn the_page_names_no_address_and_allows_only_its_own_code() {
    let page = report(TRAINING);
    assert!(page.contains("default-src 'none'; style-src 'sha256-"));
    for outside in ["unsafe-", "://", "src=", "url(", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn markup_in_names_and_notes_stays_text() {
    let record = records::between("</svg>", "<script>")
        .replace(
            "Дата: 24.12.2026",
            "Заметка: <script>alert(\"!\")</script>\u{202e}</svg>",
        )
        .replace("Д4 потоплен", "Д4 ранил");
    let page = report(&record);
    assert!(
        page.contains("&lt;script&gt;alert(&quot;!&quot;)&lt;/script&gt;\\u{202e}&lt;/svg&gt;")
    );
    let handout = drawn(&["sheet", "--example"], &record);
    let picture = drawn(&["show", "--format", "svg"], &record);
    for (drawing, own_scripts) in [(page, 1), (handout, 0), (picture, 0)] {
        let count = |text: &str| drawing.matches(text).count();
        assert!(count(": &lt;/svg&gt;") > 0 && count(": &lt;script&gt;") > 0);
        assert_eq!(count("<script"), own_scripts);
        assert_eq!(count("<svg"), count("</svg>"));
    }
}

#[test]
fn the_longest_classic_game_is_small_even_when_full_of_faults() {
    let record = records::longest().record();
    let honest = ruling(&record);
    assert_eq!((honest.shots(), honest.findings().len()), (199, 0));
    let denied = record.replace("ранил", "мимо").replace("потоплен", "мимо");
    let unanswered = denied.replace(" мимо", "");
    let lettered_apart = format!(
        "Столбцы Лена: А–Й\nСтолбцы Миша: А–К\n{}",
        record.replace("Морской бой", "")
    );
    for record in [
        records::classic().record(),
        record,
        denied,
        lettered_apart,
        unanswered,
    ] {
        let bytes = report(&record).len();
        assert!(bytes < MOST_BYTES, "{bytes}");
    }
}

#[test]
fn the_page_grows_linearly_with_the_shots() {
    let game = records::longest();
    let [one, two, three] = [50, 100, 150].map(|shots| report(&records::cut(&game, shots)).len());
    let (earlier, later) = (two - one, three - two);
    assert!(earlier.abs_diff(later) < earlier / 10, "{earlier} {later}");
}

#[test]
fn a_help_that_would_be_repeated_is_linked_to() {
    let page = report(&format!(
        "{FLEETS}{}",
        "Лена: ? мимо\nМиша: ? мимо\n".repeat(3)
    ));
    assert_eq!(page.matches("<article").count(), 6);
    assert_eq!(page.matches("<a href=\"#finding-1\">").count(), 3);
}

#[test]
fn errors_come_before_small_talk_and_are_named_by_their_shot() {
    let page = report(
        &TRAINING
            .replace("\n1. ", "\nну и погода, как в кабинете Б2\n1. ")
            .replace("Д4 потоплен", "Д4 ранил"),
    );
    let (errors, talk) = page.split_once("<details class=\"asides\">").unwrap();
    assert!(
        errors.contains("<b>Ошибка</b> · выстрел 8</small>"),
        "{errors}"
    );
    assert!(talk.contains("skipped-text") && !errors.contains("skipped-text"));
}

#[test]
fn the_report_holds_the_replay_that_a_program_gets() {
    let ruling = ruling(TROUBLED);
    assert!(ruling.report().contains(&ruling.replay()));
    assert!(!ruling.replay().contains("<script") && !ruling.replay().contains("style="));
}

#[test]
fn a_seal_is_reported_whether_it_holds_or_not_and_the_house_rules_are_named() {
    let seal = "Печать Лена: fd1957169983cacfd98bcbf2b3e3ff59\n";
    let key = "Ключ Лена: 000102030405060708090a0b0c0d0e0f\n";
    let unchecked = format!("{seal}Изгибы: можно\n{FLEETS}Лена: А1 мимо\n");
    let holds = report(&format!("{unchecked}{key}"));
    let header = holds.split("</header>").next().unwrap();
    assert!(header.contains("Лена печать сходится") && header.contains("<li>Изгибы: можно</li>"));
    assert!(
        report(&format!("{unchecked}{key}").replace("Д4", "Д3")).contains("печать не сходится")
    );
    assert!(report(&unchecked).contains("печать не проверена"));
}
