//! The word of the person in charge, added to a game however it is written.

use crate::Choice;
use crate::game::Player;
use crate::language::say;
use crate::mend::canonical::keyed;
use crate::record::Key;
use crate::render::escape::brief;
use crate::ruling::Case;

/// The line closes the game, and any earlier decision becomes a comment.
pub(crate) fn decisions(case: &Case) -> [Choice; 3] {
    let (text, language) = (case.text(), case.language);
    let end = text.trim_end().trim_end_matches('`').trim_end().len();
    let earlier = case.record.decisions.iter();
    let earlier = earlier.map(|own| case.line_at(own.span.start()).span.start().min(end));
    let earlier = Vec::from_iter(earlier);
    let start = earlier.first().copied().unwrap_or(end);
    let mut kept = text[start..end].to_owned();
    for line in earlier.iter().rev() {
        kept.insert_str(line.saturating_sub(start), "# ");
    }
    let choice = |label, value: &str| Choice {
        label,
        range: start..end,
        replacement: kept.clone() + "\n" + &keyed(Key::Decision, value, case.record.language),
    };
    let [one, two] = Player::BOTH.map(|own| {
        let name = brief(case.name(own));
        let label = say!(language, "Побеждает {name}", "{name} wins");
        choice(label, case.name(own))
    });
    let draw = case.record.language.pick("ничья", "draw");
    [one, two, choice(say!(language, "Ничья", "A draw"), draw)]
}
