//! Running the command among files.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::Run;

/// A temporary folder that the command runs in.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The command with these arguments, which are parted by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = super::command();
        command
            .current_dir(self.path())
            .args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        super::run(&mut self.command(arguments), "")
    }

    /// Runs the command with so many mebibytes of address space.
    #[cfg(target_os = "linux")]
    pub fn run_capped(&self, cap_mib: usize, arguments: &str) -> Run {
        let script = format!("ulimit -v {} && exec \"$0\" {arguments}", cap_mib << 10);
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, &super::binary()]);
        let shell = shell.current_dir(self.path()).env("LC_ALL", "C.UTF-8");
        super::run(shell.env_remove("MORBOY_LANG"), "")
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }
}
