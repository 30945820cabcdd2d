//! Exit codes.

use std::process::ExitCode;

use crate::Severity;
use crate::ruling::Case;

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
    pub(super) fn of(case: &Case, strict: bool) -> Self {
        let least = if strict {
            Severity::Warning
        } else {
            Severity::Error
        };
        let each = case.verdict.faults.iter().map(|fault| match &fault.value {
            fault if fault.code().is_unreadable() => Self::Unreadable,
            fault if fault.severity() >= least => Self::Faulty,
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
