//! Boards in diagnostics, `show`, `report` and `sheet`.

mod diagnostics;
mod numbers;
mod output;
mod records;
mod report;
mod sheet;
mod show;
mod two_sheets;

use crate::support::morboy_on;

/// What the command prints for a record on standard input, when it must succeed.
fn drawn(args: &[&str], record: &str) -> String {
    let run = morboy_on(args.iter().chain(&["-"]), record);
    assert_eq!(run.exit, 0, "{}", run.stderr);
    run.stdout
}

/// What the command complains of, when it must fail and print nothing else.
fn refusal(args: &[&str], record: &str) -> String {
    let run = morboy_on(args, record);
    assert_eq!((run.exit, run.stdout.as_str()), (2, ""), "{}", run.stderr);
    run.stderr
}
