//! The READMEs and the manual say what the product does.

use std::fs;
use std::path::Path;

use crate::support::{command, faults, read, ruling, run};

struct Block {
    /// What follows the opening fence: a language, and perhaps a file's name.
    info: String,
    text: String,
}

fn blocks(page: &str) -> Vec<Block> {
    let block = |fenced: &str| {
        let (info, text) = fenced.split_once('\n').unwrap();
        Block {
            info: info.to_owned(),
            text: text.to_owned(),
        }
    };
    read(page)
        .split("```")
        .skip(1)
        .step_by(2)
        .map(block)
        .collect()
}

/// The code in the given column of each row of the table under a heading.
fn table_column(page: &str, heading: &str, column: usize) -> Vec<String> {
    let text = read(page);
    let section = text.split_once(heading).unwrap().1;
    let rows = section
        .lines()
        .skip_while(|line| !line.starts_with('|'))
        .take_while(|line| line.starts_with('|'));
    let cells = rows.skip(2).map(|row| row.split('|').nth(column).unwrap());
    let code: Vec<String> = cells
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .map(str::to_owned)
        .collect();
    assert!(code.len() > 3, "{heading}");
    code
}

/// Runs each `console` block in the folder, and returns how many there were.
fn assert_shown_output_is_true(page: &str, folder: &Path) -> usize {
    let shown: Vec<Block> = blocks(page)
        .into_iter()
        .filter(|block| block.info == "console")
        .collect();
    for block in &shown {
        let (typed, output) = block.text.split_once('\n').unwrap();
        let arguments = typed
            .strip_prefix("$ morboy ")
            .or(typed.strip_prefix("$ cargo run -- "))
            .unwrap();
        assert_eq!(
            run(command().current_dir(folder).args(arguments.split(' ')), "").stdout,
            output,
            "{typed}"
        );
    }
    shown.len()
}

#[test]
fn the_readme_shows_real_output() {
    assert_eq!(
        assert_shown_output_is_true("README.md", Path::new(env!("CARGO_MANIFEST_DIR"))),
        1
    );
}

#[test]
fn the_sample_tournament_adds_up_as_the_manual_shows() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(assert_shown_output_is_true("docs/tournaments.md", top), 1);
}

#[test]
fn the_players_guide_shows_real_output_and_commands_that_work() {
    let folder = tempfile::tempdir().unwrap();
    for block in blocks("README.ru.md") {
        if let Some(name) = block.info.strip_prefix("text ") {
            fs::write(folder.path().join(name), block.text).unwrap();
        }
    }
    assert_eq!(
        assert_shown_output_is_true("README.ru.md", folder.path()),
        2
    );
    for typed in table_column("README.ru.md", "## Что ещё он умеет", 1) {
        let ran = run(
            command()
                .current_dir(folder.path())
                .args(typed.split(' ').skip(1)),
            "",
        );
        assert!(ran.exit < 2, "{typed}: {}", ran.stderr);
    }
}

#[test]
fn every_line_that_the_manual_suggests_is_read() {
    let lines = [
        table_column("README.ru.md", "## Если что-то неясно", 2),
        table_column(
            "docs/record.md",
            "| `Победитель`, `Сдаётся` | `Winner`, `Resigns` | A name. |\n",
            1,
        ),
    ];
    for line in lines.concat().iter().filter(|line| line.contains(' ')) {
        let ruling = ruling(&format!("Игроки: Лена, Миша\n{line}"));
        let is_unread = |code| matches!(code, "syntax" | "skipped-text" | "unknown-header");
        assert!(
            !ruling
                .findings()
                .iter()
                .any(|finding| is_unread(finding.code())),
            "{line}: {ruling:?}"
        );
    }
}

#[test]
fn the_records_in_the_manual_are_clean() {
    let summary = |block: &Block| {
        let ruling = ruling(&block.text);
        (ruling.shots(), faults(&ruling).len())
    };
    assert_eq!(
        blocks("docs/record.md")
            .iter()
            .map(summary)
            .collect::<Vec<_>>(),
        [(4, 0), (5, 0)]
    );
}

#[test]
fn every_link_leads_to_a_file() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(top.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = docs
        .filter(|path| path.extension().unwrap() == "md")
        .chain(["README.md", "README.ru.md"].map(|name| top.join(name)));
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https:")) {
            assert!(
                page.with_file_name("").join(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}

#[test]
fn the_manual_shows_how_a_ruling_opens() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(assert_shown_output_is_true("docs/disputes.md", top), 1);
}
