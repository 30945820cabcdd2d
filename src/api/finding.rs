//! One finding, as a program or miette sees it.

use std::sync::{Arc, OnceLock};
use std::{error, fmt};

use miette::{Diagnostic, LabeledSpan, SourceCode};
use serde::{Serialize, Serializer};

use crate::Severity;
use crate::record::Spanned;
use crate::referee::Fault;
use crate::render::excerpt::Excerpt;
use crate::render::json::FindingJson;
use crate::render::wording::{self, Wording};
use crate::ruling::Case;

/// Something wrong or notable at one place in a record.
///
/// It displays as its message, and is a [`miette::Diagnostic`] that carries its own source lines.
#[derive(Clone)]
pub struct Finding {
    case: Arc<Case>,
    index: usize,
    /// Worded only when a diagnostic is asked for: most findings in an archive never are.
    excerpt: OnceLock<Box<Excerpt>>,
}

impl Finding {
    pub(super) fn new(case: Arc<Case>, index: usize) -> Self {
        Self {
            case,
            index,
            excerpt: OnceLock::new(),
        }
    }

    pub(crate) fn fault(&self) -> &Spanned<Fault> {
        &self.case.verdict.faults[self.index]
    }

    fn wording(&self) -> Wording {
        wording::of_fault(&self.case, self.fault())
    }

    fn excerpt(&self) -> &Excerpt {
        self.excerpt.get_or_init(|| {
            Box::new(Excerpt::of_wording(
                &self.case,
                self.fault().span,
                &self.wording(),
            ))
        })
    }

    /// Its kind, such as `hit-on-single-deck`.
    pub fn code(&self) -> &'static str {
        self.fault().value.code().name()
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.fault().value.severity()
    }

    /// The line of the word at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.case.line_at(self.fault().span.start()).value
    }

    /// The column of the word at fault, in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.case.position(self.fault().span.start()).column
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wording().message)
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}:{}: {}: {self}",
            self.line(),
            self.column(),
            self.code()
        )
    }
}

impl error::Error for Finding {}

impl Diagnostic for Finding {
    fn code<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(Self::code(self)))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(Self::severity(self).into_miette())
    }

    fn help<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(self.wording().help()))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.excerpt())
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.excerpt().labels()))
    }
}

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        FindingJson::new(&self.case, self.fault()).serialize(serializer)
    }
}

impl Severity {
    pub(crate) fn into_miette(self) -> miette::Severity {
        match self {
            Self::Advice => miette::Severity::Advice,
            Self::Warning => miette::Severity::Warning,
            Self::Error => miette::Severity::Error,
        }
    }
}
