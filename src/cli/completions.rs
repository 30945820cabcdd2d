//! `morboy completions`.

use clap::Command;
use clap_complete::Shell;

use super::console::{Console, Outcome};
use super::exit::Exit;
use super::help;

#[derive(clap::Args, Debug)]
#[command(
    about = help::text(
        "Напечатать сценарий автодополнения для командной оболочки",
        "Print a script that completes morboy's words in a shell"
    ),
    after_help = help::text(
        "Примеры:\n  \
         source <(morboy completions bash)\n  \
         morboy completions fish > ~/.config/fish/completions/morboy.fish\n  \
         morboy completions powershell | Out-String | Invoke-Expression",
        "Examples:\n  \
         source <(morboy completions bash)\n  \
         morboy completions fish > ~/.config/fish/completions/morboy.fish\n  \
         morboy completions powershell | Out-String | Invoke-Expression"
    )
)]
pub(super) struct Args {
    #[arg(value_name = "SHELL", ignore_case = true, help = help::text(
        "Командная оболочка",
        "The shell",
    ))]
    shell: Shell,
}

pub(super) fn run(args: &Args, mut command: Command, console: &mut Console) -> Outcome {
    // The generator panics if a write fails, so it is not given standard output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "morboy", &mut script);
    console.print(script)?;
    Ok(Exit::Clean)
}
