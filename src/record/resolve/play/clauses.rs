//! Small questions about a run of words.

use crate::record::lines::{Kind, Term, Word, has_term};

pub(crate) fn has_answer(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| word.plain_answer().is_some() || matches!(word.term(), Some(Term::Short(_))))
}

pub(crate) fn has_unknown(words: &[Word]) -> bool {
    words.iter().any(Word::is_unknown)
}

/// The last clause of the words.
pub(crate) fn last_clause(words: &[Word]) -> &[Word] {
    &words[words
        .iter()
        .rposition(Word::ends_clause)
        .map_or(0, |at| at + 1)..]
}

pub(crate) fn first_clause(words: &[Word]) -> &[Word] {
    &words[..words
        .iter()
        .position(Word::ends_clause)
        .unwrap_or(words.len())]
}

/// Where «попал в» or «не попал по» starts, if the words end with it.
pub(crate) fn answer_leading_to_cell(words: &[Word]) -> Option<usize> {
    let leads = |word: &&Word| {
        matches!(
            word.kind,
            Kind::Term(Term::Preposition | Term::ShipKind | Term::To | Term::My)
                | Kind::Name {
                    inflected: true,
                    ..
                }
        )
    };
    // “sank it with C2” has small words before its preposition.
    let has_preposition = words.last().is_some_and(|word| word.is(Term::Preposition));
    let is_small = |word: &&Word| {
        has_preposition
            && (matches!(
                word.term(),
                Some(Term::Filler | Term::They | Term::Shoot | Term::Ordinal)
            ) || word.is_unknown()
                && has_term(last_clause(words), |term| {
                    matches!(term, Term::My | Term::They)
                }))
    };
    let at = words.len().checked_sub(
        words
            .iter()
            .rev()
            .take_while(|word| leads(word) || is_small(word))
            .count()
            + 1,
    )?;
    words[at].plain_answer()?;
    Some(at - usize::from(words[..at].last().is_some_and(|word| word.is(Term::Not))))
}
