//! `morboy man`.

use super::console::{Console, Outcome};

#[derive(clap::Args, Debug)]
#[command(hide = true)]
pub(super) struct Args {}

pub(super) fn run(_: &Args, console: &mut Console) -> Outcome {
    Ok(console.complain("man is not built yet"))
}
