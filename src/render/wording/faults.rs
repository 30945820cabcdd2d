//! Each fault's way to its words.

use super::{Voice, Wording, rules};
use crate::record::Spanned;
use crate::referee::Fault;
use crate::ruling::Case;
use crate::{Language, Severity};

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
        &Fault::ShotAfterEnd { call, last } => voice.shot_after_end(call, last),
        Fault::ShotNumber {
            written,
            expected,
            previous,
            slip,
        } => voice.shot_number(*written, *expected, *previous, slip.as_ref()),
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
