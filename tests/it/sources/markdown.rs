//! Tagged blocks in a book.

use morboy::{Mending, Options};

use super::FLEETS;
use crate::support::{Folder, morboy, morboy_on};

const PROSE: &str = "Если Лена назовёт Г4 и услышит «ранил», ищите рядом.\n";

fn block(tag: &str, log: &str) -> String {
    format!("```morboy{tag}\n{FLEETS}{log}\n```\n")
}

/// Each finding as `line:column code`, with a `!` if it is expected.
fn findings(text: &str) -> Vec<String> {
    let rulings = Options::new().file_name("a.md").check(text).unwrap();
    let all = rulings.iter().flat_map(|ruling| ruling.findings());
    all.map(|own| {
        let mark = if own.is_expected() { "!" } else { "" };
        format!("{}:{} {}{mark}", own.line(), own.column(), own.code())
    })
    .collect()
}

#[test]
fn only_tagged_blocks_are_read_with_their_places_in_the_file() {
    let text = format!(
        "{PROSE}\n```text\nЛена: Я99 убил\n```\n{}",
        block("", "Лена: Д5 ранил")
    );
    for saved in [
        text.clone(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
    ] {
        assert_eq!(findings(&saved), ["10:10 hit-on-single-deck"]);
    }
    let first = block("", "Лена: Д5 ранил");
    assert_eq!(
        findings(&format!("\u{feff}{first}")),
        ["5:10 hit-on-single-deck"]
    );
    assert_eq!(
        findings(&format!("{}\n{first}", PROSE.repeat(2000))),
        ["2006:10 hit-on-single-deck"]
    );
}

#[test]
fn a_block_may_stand_in_a_quotation_or_a_list() {
    for (first, rest) in [("> ", "> "), ("- ", "  ")] {
        let text = first.to_owned()
            + &block("", "лена - д5 ранил")
                .trim_end()
                .replace('\n', &format!("\n{rest}"));
        assert_eq!(findings(&text), ["5:13 hit-on-single-deck"]);
        let tidy = Options::new().tidy(&text).unwrap();
        assert!(
            tidy.text()
                .ends_with(&format!("\n{rest}1. лена: Д5 ранил\n{rest}```")),
            "{}",
            tidy.text()
        );
        assert_eq!(findings(tidy.text()).len(), 1);
    }
}

#[test]
fn an_expected_finding_leaves_the_exit_code_alone() {
    let text = block(
        " expect=hit-on-single-deck,out-of-turn title=x",
        "Лена: Д5 ранил\nМиша: Г1 мимо",
    );
    assert_eq!(
        findings(&text),
        ["5:10 hit-on-single-deck!", "6:1 out-of-turn!"]
    );
    let run = morboy_on(["check", "--strict", "--format", "json"], &text);
    assert_eq!(
        (run.exit, run.stdout.matches("\"expected\":true").count()),
        (0, 2)
    );
    assert!(
        morboy_on(["check"], &text)
            .stdout
            .contains("так и задумано")
    );
    assert_eq!(
        morboy_on(["check"], text.replace(",out-of-turn", "")).exit,
        1
    );
    assert_eq!(
        morboy_on(["check"], block(" expect=syntax", "1. Лена: Д5 бабах")).exit,
        0
    );
    assert_eq!(
        findings(&block(
            " expect=wasted-shot",
            "Лена: Д5 убил\nЛена: Г5 мимо"
        )),
        ["6:7 wasted-shot!"]
    );
}

#[test]
fn each_code_that_is_not_found_is_an_error_at_the_fence() {
    let text = block(" expect=false-miss,flase-hit", "Лена: Д5 убил");
    assert_eq!(
        findings(&text),
        ["1:18 unmet-expectation", "1:29 unmet-expectation"]
    );
    let run = morboy_on(["check", "--format", "short"], &text);
    assert!(
        run.exit == 1 && run.stdout.contains("«flase-hit», но такого кода нет"),
        "{}",
        run.stdout
    );
}

#[test]
fn a_block_with_no_game_is_not_passed_over() {
    let text = block("", "Лена: Д5 убил") + "```morboy\n```\n";
    assert_eq!(findings(&text), ["7:1 syntax"]);
}

#[test]
fn a_folder_gives_the_pages_that_have_blocks_and_each_file_once() {
    let page = block("", "Лена: Д5 убил");
    let folder = Folder::new()
        .with("book/1.md", &page)
        .with("book/2.md", PROSE)
        .with("book/.draft.md", &page)
        .with("book/.old/1.txt", PROSE);
    let run = folder.run("check --format json book book/../book/1.md");
    assert_eq!(
        (run.exit, run.stdout.lines().count()),
        (0, 1),
        "{}",
        run.stderr
    );
}

#[test]
fn only_the_inside_of_blocks_is_rewritten() {
    let page = |first: &str, second: &str| {
        let faulty = block(" expect=syntax", "1. Лена: Д5 убмл");
        format!("# Глава  1\n{PROSE}```morboy\n{first}\n```\n\n{faulty}\n~~~morboy\n{second}\n~~~\n{PROSE}").replace('\n', "\r\n")
    };
    let fixed = Options::new()
        .fix(&page("Лена: А1 мимл", "Ann: a1 miss"), Mending::Typing)
        .unwrap();
    assert_eq!(fixed.text(), page("Лена: А1 мимо", "Ann: a1 miss"));
    let folder = Folder::new().with("a.md", fixed.text());
    assert_eq!(folder.run("fmt --write .").exit, 0);
    let tidy = page(
        "Морской бой\n\n1. Лена: А1 мимо",
        "Battleship\n\n1. Ann: A1 miss",
    );
    assert_eq!(String::from_utf8(folder.bytes("a.md")).unwrap(), tidy);
    assert_eq!(folder.run("fmt --check .").exit, 0);
}

#[test]
fn a_page_with_no_block_is_not_turned_into_a_record() {
    let text = format!("# Глава 1\n\n{FLEETS}\nКорабли ставят тайно.\n");
    let folder = Folder::new().with("a.md", &text);
    let run = folder.run("fmt --write a.md");
    assert!(
        run.exit == 2 && run.stderr.contains("```morboy"),
        "{}",
        run.stderr
    );
    assert_eq!(folder.bytes("a.md"), text.as_bytes());
}

#[test]
fn the_manual_is_such_a_book() {
    let run = morboy(["check", "--format", "json", "docs"]);
    assert_eq!(run.exit, 0, "{}{}", run.stdout, run.stderr);
    assert!(run.stdout.contains("\"expected\":true"));
}
