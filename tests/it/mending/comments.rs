//! The writer's own words, which `fmt` must not lose or change.

use fastrand::Rng;
use morboy::Options;

use super::dressing::{Form, dress};
use super::faults::Story;
use super::{FLEETS, formatted};

#[test]
fn a_plain_free_text_line_is_copied_unchanged() {
    for line in [
        "Примечание: см. https://example.com/a_b#c  и  всё;",
        "Место: каб. #12",
        "дата:24.12.2026, ",
        "Турнир: весна //осень # зима",
        "Referee: C# club",
        "Не сверено: по памяти, https://example.com/1",
        "Сверено: дважды",
    ] {
        let output = formatted(&format!("{line}\n{FLEETS}Лена: а1 мимо"));
        let line = line.trim_end();
        assert_eq!(
            output.lines().filter(|own| *own == line).count(),
            1,
            "{output}"
        );
        assert_eq!(output.lines().count(), 8, "{output}");
    }
}

#[test]
fn free_text_in_other_dress_keeps_its_whole_value() {
    for (written, line) in [
        (
            "**Заметка:** https://example.com/a_",
            "Заметка: https://example.com/a_",
        ),
        ("**Место: каб. #12**", "Место: каб. #12"),
        ("| Турнир | весна #1 |", "Турнир: весна #1"),
        ("Судья - Оля // из пятого", "Судья: Оля // из пятого"),
    ] {
        let output = formatted(&format!("{written}\n{FLEETS}Лена: а1 мимо"));
        assert!(output.contains(&format!("\n{line}\n")), "{output}");
    }
}

#[test]
fn a_comment_after_a_border_or_a_fence_is_kept() {
    let output = formatted(&format!(
        "{FLEETS}``` # первый\n| № | кто | ход | ответ |\n|---|---|---|---| # второй\n\
        | 1 | Лена | А1 | мимо |\n+---+---+ // третий\n```\n----- # четвёртый\n"
    ));
    for comment in ["# первый", "# второй", "// третий", "# четвёртый"] {
        assert_eq!(output.matches(comment).count(), 1, "{output}");
    }
}

#[test]
fn a_comment_on_every_line_of_any_form_is_kept() {
    let mut rng = Rng::with_seed(11);
    let mut tidied = 0;
    for form in Form::ALL.into_iter().cycle().take(3 * Form::ALL.len()) {
        let text = dress(&Story::random(&mut rng), form, &mut rng).text;
        let sign = rng.choice(["#", "//"]).unwrap();
        let remark = |line: usize| format!("примета{line}я");
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty());
        let lines = (lines.enumerate()).map(|(at, line)| format!("{line} {sign} {}\n", remark(at)));
        let text: String = lines.collect();
        let Ok(output) = Options::new().tidy(&text) else {
            continue;
        };
        tidied += 1;
        for at in 0..text.lines().count() {
            let output = output.text();
            assert!(output.contains(&remark(at)), "{at}\n{text}\n{output}");
        }
    }
    assert!(tidied > 2 * Form::ALL.len(), "{tidied}");
}
