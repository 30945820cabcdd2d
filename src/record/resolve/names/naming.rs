//! Which of a player's spellings is shown as their name.

use std::cmp::Reverse;

use super::cast::{Alias, Cast};
use super::mentions::Role;
use super::name::nominative;
use crate::game::Player;
use crate::record::Suggestion;
use crate::record::lines::{Term, fold, meaning, other_layout, slips, tidy};

impl Cast<'_> {
    /// The commonest spelling in the shots; failing that, the plainest one elsewhere.
    pub(crate) fn name(&self, player: Player) -> Option<String> {
        let seat = self.aliases_of(player);
        let is_named = seat
            .iter()
            .any(|own| !own.name.is_pronoun() && !own.name.is_initial());
        let best =
            seat.iter()
                .filter(|own| !own.is_implied())
                .min_by_key(|Alias { mention, name }| {
                    let is_inflected = seat.iter().any(|other| name.is_inflection_of(&other.name))
                        || meaning(mention.spelling) == Some(Term::My);
                    let calls = if mention.role == Role::Speaker {
                        mention.calls
                    } else {
                        0
                    };
                    let is_capitalised = mention.spelling.starts_with(char::is_uppercase);
                    (
                        name.is_initial(),
                        name.is_pronoun() && (calls == 0 || is_named),
                        is_inflected && mention.plain == 0,
                        Reverse(calls),
                        !is_capitalised && mention.role > Role::Speaker,
                        mention.role,
                        !is_capitalised,
                    )
                })?;
        Some(
            match (
                meaning(best.mention.spelling),
                best.mention.spelling.is_ascii(),
            ) {
                (Some(Term::My), false) => "Я".to_owned(),
                (Some(Term::My), true) => "Me".to_owned(),
                // «Флот Миши» may be all that the record has of the name.
                _ if best.mention.plain == 0
                    && best.mention.role != Role::Listed
                    && let Some(name) = nominative(best.mention.spelling) =>
                {
                    name
                }
                _ => tidy(best.mention.spelling),
            },
        )
    }

    /// The player's name that an unknown one is a slip or two from.
    pub(crate) fn suggest(&self, spelling: &str) -> Option<Suggestion> {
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
