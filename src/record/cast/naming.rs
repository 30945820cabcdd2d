//! Which of a player's spellings is shown as their name.

use std::cmp::Reverse;

use super::Cast;
use super::mentions::Alias;
use crate::game::Player;
use crate::record::name::{Fit, is_common_name, nominative};
use crate::record::words::{Suggestion, Term, fold, meaning, other_layout, slips, tidy};

impl Cast<'_> {
    /// The commonest spelling in the shots; failing that, the plainest one elsewhere.
    pub(in crate::record) fn name(&self, player: Player) -> Option<String> {
        let seat = &self.seats[player];
        let is_oblique = |own: &Alias<'_>| {
            let is_a_case = seat
                .iter()
                .any(|other| own.name.is_inflection_of(&other.name));
            own.plain == 0 && (is_a_case || meaning(own.spelling) == Some(Term::My))
        };
        let best = seat.iter().min_by_key(|own| {
            let is_lowercase = own.spelling.starts_with(char::is_lowercase);
            let is_ordinal = matches!(
                meaning(own.spelling),
                Some(Term::Ordinal | Term::OrdinalFirst)
            );
            let is_cut_short = seat.iter().any(|other| {
                other.spelling.starts_with(own.spelling)
                    && own.name.fit(&other.name) == Some(Fit::Initial)
                    && other.name.words().count() == 1
            });
            (
                own.is_nickname || own.name.is_initial() || is_ordinal || is_cut_short,
                own.name.is_pronoun(),
                is_oblique(own),
                Reverse(own.calls),
                !own.is_listed,
                is_lowercase,
            )
        })?;
        let is_as_written = best.plain > 0
            || best.calls > 0 && !is_common_name(best.spelling)
            || best.is_listed
            || best.results > 0;
        Some(match meaning(best.spelling) {
            Some(Term::My) => (if best.spelling.is_ascii() { "Me" } else { "Я" }).to_owned(),
            // «Флот Миши» may be all that the record has of the name.
            _ if !is_as_written && let Some(name) = nominative(best.spelling) => name,
            _ => tidy(best.spelling).trim_matches('*').to_owned(),
        })
    }

    /// Whether an unknown name is surely a slip for a player's.
    pub(in crate::record) fn is_misspelt(&self, spelling: &str) -> bool {
        self.suggest(spelling).is_some_and(|near| near.certain)
    }

    /// The player's name that an unknown one is a slip or two from.
    pub(in crate::record) fn suggest(&self, spelling: &str) -> Option<Suggestion> {
        let typed = fold(spelling);
        let names = Player::BOTH
            .into_iter()
            .filter_map(|player| self.name(player));
        let mut near: Vec<(usize, String)> = names
            .map(|name| (slips(&typed, &fold(&name)), name))
            .collect();
        if let Some((_, name)) = near
            .iter()
            .find(|(_, name)| fold(name) == other_layout(&typed))
        {
            return Some(Suggestion::layout(name.clone(), true));
        }
        near.sort();
        let has_rival = near.get(1).is_some_and(|(slips, _)| *slips <= 2);
        let (slips, name) = near
            .into_iter()
            .next()
            .filter(|(slips, _)| *slips <= 2 && *slips < typed.chars().count())?;
        Some(Suggestion::typo(name, slips == 1 && !has_rival))
    }
}
