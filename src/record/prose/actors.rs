//! The words of a sentence that shoot or have ships.

use super::introductions::proper_name;
use super::mentions::{Holds, holds_of};
use super::word::{Kind, Mark, Word, count_cells, has_answer, has_term, span_of, until};
use crate::record::cast::Role;
use crate::record::name::is_common_name;
use crate::record::words::{Term, Trait};
use crate::record::{Key, Span};

/// Each word that shoots or has ships. If `heads_ships`, the ships are on the lines below.
pub(super) fn actors(words: &[Word], text: &str, heads_ships: bool) -> Vec<(Span, Role)> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let before = words[..at]
            .iter()
            .rev()
            .take(2)
            .find(|word| !word.is_mark(Mark::Open));
        let length = proper_name(&words[at..], text).len().max(1);
        // «Следом Лена»: at the start of a sentence any word has a capital.
        let is_adverb = length > 1
            && before.is_none_or(Word::ends_sentence)
            && !is_common_name(word.span.of(text))
            && is_common_name(words[at + 1].span.of(text))
            && words.len() > 12;
        let length = if is_adverb { 1 } else { length };
        let (name, after) = (&words[at..at + length], &words[at + length..]);
        at += length;
        let is_initial = word.is_one_letter(text)
            && word.is_capitalised(text)
            && !word.is(Term::Me)
            && (at == 1
                || before.is_some_and(|word| {
                    matches!(word.mark(), Some(Mark::Semicolon | Mark::Comma))
                })
                || after.first().is_some_and(|next| next.is_mark(Mark::Colon)));
        let is_side = matches!(word.term(), Some(Term::Ordinal | Term::OrdinalFirst))
            && after.first().is_some_and(|next| next.is_mark(Mark::Colon));
        let is_pronoun = matches!(
            word.term(),
            Some(Term::Me | Term::My | Term::They | Term::Opponent)
        ) && !word.quoted;
        let Some(span) =
            span_of(name).filter(|_| word.is_unknown() || is_initial || is_pronoun || is_side)
        else {
            continue;
        };
        let is_of_fleet = |word: &Word| {
            matches!(
                word.term(),
                Some(Term::Key(Key::Fleet | Key::Ships | Key::Board))
            )
        };
        let is_proper =
            word.is_capitalised(text) && !is_initial || is_pronoun || is_common_name(span.of(text));
        let clause = until(after, |word| {
            word.is_cell() || word.ends_sentence() && after.len() > 1 && word.span != after[0].span
        });
        let rest = until(&after[clause.len()..], |word| {
            word.ends_sentence() || word.is_unknown() && word.is_capitalised(text)
        });
        let reaches_cell = rest.first().is_some_and(Word::is_cell);
        let is_listed =
            !has_answer(clause) && holds_of(&after[..clause.len() + rest.len()]) == Holds::Ships;
        let is_owner = before.is_some_and(|word| is_of_fleet(word) || word.has(Trait::Possessor))
            || after
                .first()
                .is_some_and(|next| is_of_fleet(next) || next.is(Term::Placed));
        let opens = before.is_none_or(|word| {
            word.ends_clause()
                || word.possible_answer().is_some()
                || matches!(
                    word.kind,
                    Kind::Clock
                        | Kind::Term(
                            Term::Then
                                | Term::And
                                | Term::Filler
                                | Term::Shoot
                                | Term::OrdinalFirst
                                | Term::Key(Key::First | Key::Shots)
                        )
                )
        });
        let is_direct = clause.iter().all(Word::is_silent);
        // «Лена по Мише: Б1» names the target too.
        let aside = match clause {
            [to, target, ..] if to.is(Term::To) && target.is_unknown() => 2,
            _ => 0,
        };
        let is_near = !clause[aside..].iter().any(|word| {
            word.is_unknown() && (!is_proper || word.is_capitalised(text)) || word.may_act()
        });
        let signs = at > length + 1
            && words[..at - length].iter().any(Word::is_cell)
            && after.iter().all(Word::is_silent)
            && word.is_capitalised(text)
            && !is_pronoun;
        let role = match () {
            () if is_owner
                && (heads_ships
                    || is_listed
                    || is_proper
                        && has_term(words, Term::speaks_of_ships)
                        && count_cells(words) > 1) =>
            {
                Role::Owner
            }
            () if is_listed
                && opens
                && is_proper
                && is_near
                && (is_direct || has_term(clause, Term::speaks_of_ships))
                && !word.is(Term::They) =>
            {
                Role::Owner
            }
            () if word.is(Term::My)
                && !after.first().is_some_and(|next| {
                    matches!(next.term(), Some(Term::Shoot | Term::Key(Key::Shots)))
                }) =>
            {
                continue;
            }
            () if reaches_cell
                && !before.is_some_and(|word| word.is(Term::To))
                && is_near
                && !is_listed
                && (opens || is_proper && word.is_unknown())
                && (is_direct || !is_initial) =>
            {
                let is_plain = is_direct
                    && !before.is_some_and(|word| {
                        matches!(
                            word.term(),
                            Some(Term::Shoot | Term::Key(_) | Term::Preposition)
                        )
                    });
                Role::Acts {
                    is_plain,
                    is_sure: is_pronoun
                        || is_direct && has_answer(rest) && at == length && is_proper,
                }
            }
            () if signs => Role::Acts {
                is_plain: true,
                is_sure: false,
            },
            () => continue,
        };
        found.push((span, role));
        // The words up to the cell are this one's doing: “Ann launches a torpedo at A1”.
        at += if reaches_cell
            && is_proper
            && !is_pronoun
            && !clause.iter().any(|word| word.is_capitalised(text))
        {
            clause.len()
        } else {
            0
        };
    }
    found
}
