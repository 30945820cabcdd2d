//! `morboy fmt`, `fix` and `new`.

mod comments;
mod dressing;
mod ebnf;
mod faults;
mod fix;
mod fix_harm;
mod fmt;
mod fmt_keeps;
mod grammar;
mod memory;
mod new;
mod overwriting;
mod properties;
mod writing;

use morboy::{Options, Ruling};

use crate::support::morboy_on;

const FLEETS: &str = "Правила: учебные\nФлот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n";

/// A ruling without its places in the text, which rewriting moves.
fn gist(ruling: &Ruling) -> String {
    let findings = ruling.findings().iter();
    let mut findings: Vec<String> = findings
        .filter(|finding| !matches!(finding.code(), "skipped-text" | "unknown-header"))
        .map(|finding| format!("{:?} {}", finding.severity(), finding.code()))
        .collect();
    findings.sort();
    let result = (ruling.status(), ruling.winner(), ruling.next());
    let play = (ruling.shots(), ruling.play_affected());
    format!("{:?} {result:?} {play:?} {findings:?}", ruling.players())
}

fn gists(text: &str) -> Vec<String> {
    morboy::check(text).unwrap().iter().map(gist).collect()
}

/// What `fmt` prints, having made sure that it keeps the ruling, settles and fits the grammar.
fn formatted(text: &str) -> String {
    let run = morboy_on(["fmt"], text);
    assert_eq!((run.exit, run.stderr.as_str()), (0, ""), "{text}");
    let output = run.stdout;
    let rulings = gists(text);
    assert_eq!(gists(&output), rulings, "{text}\n{output}");
    assert_eq!(morboy_on(["fmt"], &output).stdout, output, "{text}");
    ebnf::assert_plain(&output);
    assert_exact(&output);
    output
}

#[track_caller]
fn assert_exact(text: &str) {
    let rulings = Options::new().exact(true).check(text).unwrap();
    assert_eq!(
        Vec::from_iter(rulings.iter().map(gist)),
        gists(text),
        "{text}"
    );
}

/// The first fenced block of the manual that starts so.
fn manual_block(start: &str) -> String {
    let manual = crate::support::read("docs/mending.md").replace("\r\n", "\n");
    let blocks = manual.split("```").skip(1).step_by(2);
    let mut bodies = blocks.filter_map(|block| Some(block.split_once('\n')?.1));
    bodies
        .find(|body| body.starts_with(start))
        .unwrap()
        .to_owned()
}
