//! Times whole commands and watches their memory.

use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub fn morboy() -> Command {
    Command::new(env!("CARGO_BIN_EXE_morboy"))
}

/// Each command's least time in seconds. They take turns, so that a busy moment costs them alike.
pub fn best_times<const N: usize>(
    rounds: usize,
    mut commands: [Command; N],
) -> io::Result<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let start = Instant::now();
            command.stdout(Stdio::null()).status()?;
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    Ok(best)
}

/// The most resident memory that the command held, where the system tells it.
pub fn peak_mebibytes(mut command: Command) -> io::Result<Option<f64>> {
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kibibytes =
            line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
        peak = kibibytes.map(|kibibytes| kibibytes / 1024.0).or(peak);
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(peak)
}
