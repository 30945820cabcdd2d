//! Every sentence about a game, in Russian and in English.
//!
//! Russian sentences keep names in the nominative and verbs in the present tense,
//! so that no name is declined and no gender is assumed.

mod answers;
mod calls;
mod columns;
mod examples;
mod files;
mod fleets;
mod house_rules;
mod marks;
pub(crate) mod mending;
mod moments;
mod page;
mod questions;
mod reading;
mod remarks;
mod remedy;
mod rules;
mod ruling;
mod seals;
mod slips;
mod standing;
mod summary;
pub(crate) mod terms;
mod unreadable;

pub(crate) use examples::expected_mark;
pub(crate) use files::read_failure;
pub(crate) use moments::{Moments, call_numbers};
pub(crate) use page::Page;
pub(crate) use remarks::{remarks, tally};
pub(crate) use ruling::how_it_was_read;
pub(crate) use summary::Summary;

use super::escape::brief;
use crate::game::{Answer, Cell, Player, Ship};
use crate::language::say;
use crate::record::{Key, Span, Spanned};
use crate::referee::{Code, Fault};
use crate::ruling::Case;
use crate::{Language, Severity};

/// All that is said of one finding. Users' text in it is already escaped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    pub(crate) message: String,
    /// Under the word at fault.
    pub(crate) label: String,
    pub(crate) evidence: Vec<Spanned<String>>,
    pub(crate) details: Vec<String>,
    pub(crate) rule: &'static str,
    pub(crate) remedy: String,
    /// What to write in place of the word at fault.
    pub(crate) fix: Option<String>,
}

impl Wording {
    fn new(message: String, label: String, remedy: String) -> Self {
        Self {
            message,
            label,
            remedy,
            ..Self::default()
        }
    }

    fn showing(mut self, span: Option<Span>, label: String) -> Self {
        self.evidence
            .extend(span.map(|span| Spanned::new(label, span)));
        self
    }

    /// The details, the rule and the remedy as one text.
    pub(crate) fn help(&self) -> String {
        let parts = self
            .details
            .iter()
            .map(String::as_str)
            .chain([self.rule, &self.remedy]);
        parts
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

pub(crate) fn of_fault(case: &Case, fault: &Spanned<Fault>) -> Wording {
    let voice = Voice::new(case);
    let wording = match &fault.value {
        Fault::Reading(note) => voice.note(note, fault.span),
        Fault::Question(question) => voice.question(question, fault.span),
        Fault::UnmetExpectation => voice.unmet_expectation(fault.span),
        Fault::EmptyExample => voice.empty_example(),
        Fault::RulesAssumed => voice.rules_assumed(),
        &Fault::BentShip { owner, ship } => voice.bent_ship(owner, ship),
        &Fault::ShipOffBoard { owner, ship } => voice.ship_off_board(owner, ship),
        &Fault::ShipsTouch {
            owner,
            earlier,
            later,
            at,
        } => voice.ships_touch(owner, [earlier, later], at),
        Fault::WrongFleet {
            owner,
            missing,
            extra,
            is_of,
        } => voice.wrong_fleet(*owner, missing, extra, *is_of),
        &Fault::MissingFleet { owner } => voice.missing_fleet(owner),
        Fault::WrongAnswer(wrong) => voice.wrong_answer(wrong),
        Fault::ImpossibleAnswers { owner, others, .. } => voice.impossible_answers(*owner, others),
        &Fault::MissingAnswer { call } => voice.missing_answer(call),
        &Fault::CorrectedAnswer { call } => voice.corrected_answer(call),
        &Fault::RepeatedShot { call, first, .. } => voice.repeated_shot(call, first),
        &Fault::ShotOffBoard { call } => voice.shot_off_board(call),
        &Fault::OutOfTurn { call, after } => voice.out_of_turn(call, after),
        &Fault::ShotAfterEnd { last, .. } => voice.shot_after_end(last),
        Fault::ShotNumber {
            written,
            expected,
            previous,
            slip,
        } => match slip {
            Some(slip) => voice.slip(slip, *written, *expected, *previous),
            None => voice.shot_number(*written, *expected, *previous),
        },
        Fault::LikelyTypo { owner, ship, meant } => voice.likely_typo(*owner, *ship, meant),
        &Fault::BrokenSeal { owner } => voice.broken_seal(owner),
        &Fault::SealUnchecked { owner, gap } => voice.seal_unchecked(owner, gap),
        &Fault::FleetSeen { by } => voice.fleet_seen(by),
        &Fault::WrongShipNamed { call, ship } => voice.wrong_ship_named(call, ship, fault.span),
        &Fault::OneSidedLog { shooter } => voice.one_sided_log(shooter),
        &Fault::SheetsDiffer {
            shooter,
            cell,
            is_claimed,
        } => voice.sheets_differ(shooter, cell, is_claimed),
        &Fault::WrongResult { named } => voice.wrong_result(named),
        &Fault::ForgottenCell { .. } => voice.forgotten_cell(),
        &Fault::WastedShot {
            call,
            proof,
            proved_by,
        } => voice.wasted_shot(call, proof, proved_by),
        &Fault::WrongMark {
            shooter,
            cell,
            error,
        } => voice.wrong_mark(shooter, cell, error),
        &Fault::UnmarkedShot { call, .. } => voice.unmarked_shot(call),
        Fault::AmbiguousCall { call, readings } => voice.ambiguous_call(*call, readings),
        &Fault::AmbiguousShip { owner, ship } => voice.ambiguous_ship(owner, ship),
        Fault::HeadingsDiffer => voice.headings_differ(),
        Fault::HeadingAssumed => voice.heading_assumed(),
    };
    let rule = match &fault.value {
        Fault::Reading(_) | Fault::Question(_) | Fault::RulesAssumed => "",
        Fault::EmptyExample => "",
        Fault::OutOfTurn { after: None, .. } | Fault::ShotNumber { slip: Some(_), .. } => "",
        fault => rules::in_force(fault.code(), &case.record.rules, case.language),
    };
    Wording {
        rule,
        remedy: voice.by_the_ruling(&fault.value).unwrap_or(wording.remedy),
        ..wording
    }
}

/// The ruling's first sentence.
pub(crate) fn result(case: &Case) -> String {
    Summary::of(case).lead
}

/// What a finding is called: a question is no error.
pub(crate) fn kind(fault: &Fault, language: Language) -> &'static str {
    match fault.code().is_question() {
        true => language.pick("вопрос", "question"),
        false => severity(fault.severity(), language),
    }
}

pub(crate) fn severity(severity: Severity, language: Language) -> &'static str {
    match severity {
        Severity::Error => language.pick("ошибка", "error"),
        Severity::Warning => language.pick("предупреждение", "warning"),
        Severity::Advice => language.pick("замечание", "advice"),
    }
}

/// Names the things of one game in one language.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub(crate) case: &'a Case,
    pub(crate) language: Language,
}

impl<'a> Voice<'a> {
    pub(crate) fn new(case: &'a Case) -> Self {
        Self {
            case,
            language: case.language,
        }
    }

    pub(crate) fn name(self, player: Player) -> String {
        let name = brief(self.case.name(player));
        // «я» must read as a name, since the verbs are in the third person.
        match name.to_lowercase().as_str() {
            "я" | "мы" | "ты" | "вы" | "i" | "me" | "we" | "you" => {
                say!(self.language, "Игрок «{name}»", "Player “{name}”")
            }
            _ => name,
        }
    }

    /// `игрока Лена`, `Ann's`.
    pub(crate) fn whose(self, player: Player) -> String {
        let name = self.name(player);
        let bare = name.strip_prefix("Игрок ").unwrap_or(&name);
        say!(self.language, "игрока {bare}", "{name}'s")
    }

    pub(crate) fn has(self, code: Code) -> bool {
        (self.case.verdict.faults.iter()).any(|fault| fault.value.code() == code)
    }

    /// The record's own text, in quotation marks.
    pub(crate) fn quote(self, span: Span) -> String {
        terms::quoted(&brief(span.of(self.case.text())), self.language)
    }

    /// An answer, in quotation marks.
    pub(crate) fn answer(self, answer: Answer) -> String {
        terms::quoted(terms::answer(answer, self.language), self.language)
    }

    /// The key and the name that open a player's line: `Флот Лена`.
    pub(crate) fn lead(self, key: Key, player: Player) -> String {
        let key = terms::key(key, self.record_language());
        format!("{key} {}", brief(self.case.name(player)))
    }

    /// A cell by its letter on this player's sheet.
    pub(crate) fn cell(self, sheet: Player, cell: Cell) -> String {
        terms::cell(&self.case.record.sheets[sheet].heading, cell)
    }

    pub(crate) fn ship(self, owner: Player, ship: &Ship) -> String {
        terms::ship(&self.case.record.sheets[owner].heading, ship)
    }

    pub(crate) fn shooter(self, call: usize) -> Player {
        self.case.verdict.moves[call].shooter
    }

    /// The cell of a call, as the shooter named it.
    pub(crate) fn called(self, call: usize) -> String {
        terms::aim(self.case.record.calls[call].aim.value, self.language)
    }

    /// The language to write suggested lines in, so that they fit the record.
    fn record_language(self) -> Language {
        self.case.record.language
    }
}
