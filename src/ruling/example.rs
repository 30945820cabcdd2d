//! Holds a tagged block of Markdown to what its fence expects.

use super::{Case, Options};
use crate::record::{Span, Spanned};
use crate::referee::{Code, Fault, Standing};
use crate::source::GameText;

impl Case {
    /// Judges a game, and any expectations that it comes with.
    pub(crate) fn judge_example(game: GameText, options: &Options) -> Self {
        let Some(fence) = game.fence() else {
            return Self::judge(game, options);
        };
        let (line, lacks_start) = (fence.line().len(), fence.continues());
        let expects_hints = expects(&game, Code::WastedShot);
        let mut case = Self::judge(game, &options.clone().hints(options.hints || expects_hints));
        let faults = &mut case.verdict.faults;
        let is_unmet = |code: &Span| {
            let code = code.of(&case.game.text);
            faults.iter().all(|fault| fault.value.code().name() != code)
        };
        let unmet = case.game.expected.iter().copied().filter(is_unmet);
        let mut at_fence: Vec<_> = unmet
            .map(|code| Spanned::new(Fault::UnmetExpectation, code))
            .collect();
        if !std::mem::replace(&mut case.record.is_game, true) || lacks_start {
            case.verdict.standing = Standing::Undecided;
            at_fence = vec![Spanned::new(Fault::EmptyExample, Span::new(0, line))];
            faults.clear();
        }
        faults.splice(..0, at_fence);
        case
    }

    /// Whether the example is meant to have this fault.
    pub(crate) fn expects(&self, fault: &Fault) -> bool {
        expects(&self.game, fault.code())
    }
}

fn expects(game: &GameText, code: Code) -> bool {
    (game.expected.iter()).any(|own| own.of(&game.text) == code.name())
}
