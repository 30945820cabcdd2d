//! Small questions about a run of words.

use crate::game::Answer;
use crate::record::lines::{Kind, Mark, Term, Word, has_term};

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

/// Where «попал в», «не попал по» or “sank the little one at” starts, if the words end with it.
pub(crate) fn answer_leading_to_cell(words: &[Word], text: &str) -> Option<usize> {
    const LONGEST_LEAD: usize = 8;
    // «промахнулся, назвав В4»
    let verb = words
        .iter()
        .rposition(|word| !matches!(word.term(), Some(Term::Preposition | Term::To)))?;
    if let [.., miss, comma, gerund] = &words[..=verb]
        && miss.plain_answer().is_some()
        && comma.is_mark(Mark::Comma)
        && gerund.is(Term::Shoot)
        && gerund.span.of(text).ends_with('в')
    {
        return Some(verb - 2 - usize::from(verb > 2 && words[verb - 3].is(Term::Not)));
    }
    let has_preposition = matches!(words.last()?.term(), Some(Term::Preposition | Term::To));
    // “hit me at H6” has an object where «ранил я в Б2» has a subject.
    let is_object = |word: &Word| {
        matches!(words, [.., hit, own, _] if own.span == word.span
            && has_preposition
            && hit.plain_answer().is_some_and(Answer::strikes)
            && own.span.of(text).is_ascii())
    };
    let is_inside = |word: &&Word| match word.kind {
        // «не попал и в В3»
        Kind::Term(Term::And) => {
            matches!(words, [.., not, hit, and, _] if and.span == word.span && has_preposition && not.is(Term::Not) && hit.is(Term::Struck))
        }
        Kind::Term(Term::Then | Term::Answering) => false,
        Kind::Term(Term::Me)
        | Kind::Name {
            inflected: false, ..
        } => is_object(word),
        // «потопил двушку, на А4»
        Kind::Mark(Mark::Comma) => {
            matches!(words, [.., ship, comma, _] if comma.span == word.span && has_preposition && ship.is(Term::ShipKind))
        }
        _ if word.plain_answer().is_some() || word.ends_clause() => false,
        Kind::Other | Kind::Term(Term::Filler) => {
            has_preposition || has_term(last_clause(words), Term::speaks_of_ships)
        }
        _ => true,
    };
    let lead = words.iter().rev().take(LONGEST_LEAD).take_while(is_inside);
    let at = words.len().checked_sub(lead.count() + 1)?;
    words[at].plain_answer()?;
    Some(at - usize::from(words[..at].last().is_some_and(|word| word.is(Term::Not))))
}
