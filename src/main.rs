//! The `morboy` command.

fn main() -> std::process::ExitCode {
    morboy::run()
}
