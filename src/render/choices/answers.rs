//! Which findings have choices.

use super::edit::{Choice, Pen};
use crate::game::{Cell, Player};
use crate::record::{Aim, Note, Spanned};
use crate::referee::{Candidate, Fault};
use crate::render::wording::{self, terms};
use crate::ruling::Case;

pub(crate) fn of_fault(case: &Case, fault: &Spanned<Fault>) -> Vec<Choice> {
    let (pen, span) = (Pen::new(case), fault.span);
    let fix = wording::of_fault(case, fault).fix;
    let fix = fix.map(|fix| pen.edit().mend(span, &fix).writing(&fix));
    let others = match &fault.value {
        Fault::Question(question) => pen.doubt(&question.cause, span),
        &Fault::Reading(Note::Unreadable(cause, _)) => pen.unreadable(cause, span),
        Fault::AmbiguousCall { call, readings } => columns_of_call(pen, *call, readings),
        &Fault::AmbiguousShip { owner, ship } => columns_of_ship(pen, owner, ship),
        _ => Vec::new(),
    };
    let mut all = Vec::from_iter(fix.into_iter().chain(others));
    all.retain(|choice| case.text().get(choice.range.clone()) != Some(&choice.replacement));
    all
}

fn columns_of_call(pen: Pen<'_>, call: usize, readings: &[Candidate]) -> Vec<Choice> {
    let aim = pen.record.calls[call].aim;
    let choice = |cell| {
        let written = |language| terms::aim(Aim::Physical(cell, aim.value.written()), language);
        let edit = pen.edit().mend(aim.span, &written(pen.record.language));
        edit.labelled(written(pen.language))
    };
    Vec::from_iter(readings.iter().filter_map(|own| own.cell.map(choice)))
}

fn columns_of_ship(pen: Pen<'_>, owner: Player, ship: usize) -> Vec<Choice> {
    let heading = &pen.record.sheets[owner].heading;
    let vague = pen.record.fleets[owner]
        .iter()
        .filter_map(|own| own.vague.get(ship));
    let cells = vague.flat_map(|ship| {
        let Spanned { value, span } = ship.ambiguous;
        let columns = value.columns(&[heading]).into_iter().flatten();
        columns.map(move |column| (terms::cell(heading, Cell::new(column, value.row)), span))
    });
    let choice = |(cell, span): (String, _)| pen.edit().mend(span, &cell).labelled(cell);
    cells.map(choice).collect()
}
