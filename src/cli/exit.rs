//! Exit codes.

use std::process::ExitCode;

use morboy::{Ruling, Severity};

/// How a run ends. A later one outranks an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    #[default]
    Clean = 0,
    /// A rule was broken.
    Faulty = 1,
    /// Something could not be read or written.
    Unreadable = 2,
}

impl Exit {
    /// With `strict`, a warning counts as a fault.
    pub(super) fn of(ruling: &Ruling, strict: bool) -> Self {
        let least = if strict {
            Severity::Warning
        } else {
            Severity::Error
        };
        let each = ruling.findings().iter().map(|finding| match finding {
            _ if finding.is_expected() => Self::Clean,
            _ if finding.kind().is_unreadable() => Self::Unreadable,
            _ if finding.severity() >= least => Self::Faulty,
            _ => Self::Clean,
        });
        each.max().unwrap_or_default()
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
