//! `morboy fmt`.

use super::console::{Console, Outcome};

#[derive(clap::Args, Debug)]
#[command(hide = true)]
pub(super) struct Args {}

pub(super) fn run(_: &Args, console: &mut Console) -> Outcome {
    Ok(console.complain("fmt is not built yet"))
}
