//! An unknown word is the writer's habit if it stands in the same place in other shots, which the fleets bear out.

use rustc_hash::FxHashMap;

use super::dossier::Dossier;
use crate::game::{Answer, Answers};
use crate::record::words::fold;
use crate::record::{Left, Leftover};

/// How many other shots make a habit.
const ENOUGH: usize = 2;

/// A word, and whether it comes after the cell and after the answer.
type Usage = (String, [bool; 2]);

/// The calls that have each usage, with their answers.
pub(super) struct Habits(FxHashMap<Usage, Vec<(usize, Answer)>>);

fn usage(dossier: Dossier<'_>, own: &Leftover, index: usize) -> Option<Usage> {
    let (text, calls) = (dossier.text, &dossier.record.calls);
    let (call, line) = (&calls[index], dossier.line(own.span));
    let beside = calls.iter().skip(index.saturating_sub(1)).take(3);
    let is_alone = beside.filter(|call| line.covers(call.aim.span)).count() < 2;
    let word = match own.word {
        Left::Unknown | Left::Qualifier => fold(own.span.of(text)),
        // A table's column of numbers. Those on a line of several calls must count them, or they may put them in another order.
        Left::Measure if is_alone => String::new(),
        Left::Measure => own
            .span
            .of(text)
            .parse::<usize>()
            .ok()?
            .wrapping_sub(index)
            .to_string(),
        _ => return None,
    };
    Some((
        word,
        [call.aim.span, call.answer_span()].map(|fact| own.span > fact),
    ))
}

impl Habits {
    pub(super) fn of(dossier: Dossier<'_>) -> Self {
        let mut uses = FxHashMap::<_, Vec<_>>::default();
        for (index, call, _) in dossier.plays().filter(|own| dossier.is_borne_out(own.0)) {
            let lines = [call.aim.span, call.answer_span()].map(|own| dossier.line(own));
            let words = lines
                .iter()
                .flat_map(|&line| dossier.record.leftovers_in(line).iter().take(40));
            // On a line of several shots, a word is the nearest one's.
            let own = words.filter(|own| dossier.nearest_call(own.span, index) == index);
            for usage in own.filter_map(|own| usage(dossier, own, index)) {
                let calls = uses.entry(usage).or_default();
                calls.extend(call.reply.answer().map(|answer| (index, answer)));
                calls.dedup();
            }
        }
        Self(uses)
    }

    /// Whether the word beside this call is a habit.
    pub(super) fn explain(&self, dossier: Dossier<'_>, word: &Leftover, beside: usize) -> bool {
        let index = dossier.nearest_call(word.span, beside);
        let usage = usage(dossier, word, index);
        let others = usage
            .and_then(|usage| self.0.get(&usage))
            .into_iter()
            .flatten();
        let others = Vec::from_iter(others.filter(|own| own.0 != index).map(|own| own.1));
        // «убил насмерть», however often, shows nothing of «ранил насмерть».
        let truth = dossier.verdict.moves[index].truth;
        let may_be_answer =
            !dossier.is_borne_out(index) && others.iter().all(|&own| Answers::of(own) == truth);
        others.len() >= ENOUGH && !may_be_answer
    }
}
