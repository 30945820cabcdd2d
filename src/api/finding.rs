//! One finding, as a program or miette sees it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};
use std::{error, fmt};

use miette::{Diagnostic, LabeledSpan, SourceCode};
use serde::{Serialize, Serializer};

use crate::record::Spanned;
use crate::referee::Fault;
use crate::render::excerpt::Excerpt;
use crate::render::json::FindingJson;
use crate::render::wording::{self, Wording};
use crate::render::{board, choices};
use crate::ruling::Case;
use crate::{Cell, Choice, Code, Player, Severity};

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

    fn fault(&self) -> &Spanned<Fault> {
        &self.case.verdict.faults[self.index]
    }

    fn wording(&self) -> Wording {
        wording::of_fault(&self.case, self.fault())
    }

    fn excerpt(&self) -> &Excerpt {
        let make = || Excerpt::of_wording(&self.case, self.fault().span, &self.wording());
        self.excerpt.get_or_init(|| Box::new(make()))
    }

    /// Its kind.
    pub fn kind(&self) -> Code {
        self.fault().value.code()
    }

    /// The name of its kind, such as `hit-on-single-deck`.
    pub fn code(&self) -> &'static str {
        self.kind().name()
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.fault().value.severity()
    }

    /// Whether it is in a Markdown block that names its code after `expect=`.
    pub fn is_expected(&self) -> bool {
        self.case.expects(&self.fault().value)
    }

    /// The line of the word at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.case.line_at(self.fault().span.start()).value
    }

    /// The column of the word at fault, in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.case.position(self.fault().span.start()).column
    }

    /// The words at fault, in bytes of [`Ruling::text`](crate::Ruling::text).
    pub fn range(&self) -> Range<usize> {
        self.case.range(self.fault().span)
    }

    /// Whose act it is; none for a fault of the record, or of both.
    pub fn player(&self) -> Option<Player> {
        self.case.verdict.player_at_fault(&self.fault().value)
    }

    /// The call that it is about, as an index into [`Ruling::calls`](crate::Ruling::calls).
    pub fn call(&self) -> Option<usize> {
        self.fault().value.call()
    }

    /// Whose board to look at, and which cells of it.
    pub fn cells(&self) -> Option<(Player, Vec<Cell>)> {
        let spot = board::finding::spot(&self.case, &self.fault().value)?;
        Some((spot.owner, spot.cells))
    }

    /// The words at fault and then those that show it, each with its range and what is said under it.
    pub fn evidence(&self) -> Vec<(Range<usize>, String)> {
        let wording = self.wording();
        let own = Spanned::new(wording.label, self.fault().span);
        let labels = [own].into_iter().chain(wording.evidence);
        Vec::from_iter(labels.map(|label| (self.case.range(label.span), label.value)))
    }

    /// Sentences that add to the message.
    pub fn details(&self) -> Vec<String> {
        self.wording().details
    }

    /// The rule that it concerns, as it stands in this game.
    pub fn rule(&self) -> Option<String> {
        Some(self.wording().rule.to_string()).filter(|rule| !rule.is_empty())
    }

    /// What to do about it.
    pub fn remedy(&self) -> Option<String> {
        Some(self.wording().remedy).filter(|remedy| !remedy.is_empty())
    }

    /// What to write in place of [`range`](Self::range).
    pub fn fix(&self) -> Option<String> {
        self.wording().fix
    }

    /// Every edit that would settle it: its fix, or each answer to its question.
    ///
    /// ```
    /// let ruling = &morboy::check("Лена: А1 мимо\nМиша: Б2 мимл")?[0];
    /// let choice = ruling.findings().iter().flat_map(|finding| finding.choices()).next().unwrap();
    /// let mut text = ruling.text().to_owned();
    /// text.replace_range(choice.range, &choice.replacement);
    /// assert!(text.ends_with("Б2 мимо"));
    /// # Ok::<(), morboy::ReadError>(())
    /// ```
    pub fn choices(&self) -> Vec<Choice> {
        choices::of_fault(&self.case, self.fault())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wording().message)
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column, code) = (self.line(), self.column(), self.code());
        write!(f, "{line}:{column}: {code}: {self}")
    }
}

impl error::Error for Finding {}

impl Diagnostic for Finding {
    fn code<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(Self::code(self)))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match Self::severity(self) {
            Severity::Advice => miette::Severity::Advice,
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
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
