//! The lines that open and close a game's report.

use super::Voice;
use super::terms::{self, ERRORS, SHOTS, WARNINGS};
use crate::Severity;
use crate::game::Player;
use crate::language::say;
use crate::referee::{Code, Fault, Standing};
use crate::render::escape::escape;
use crate::ruling::Case;

/// `game.txt: Лена и Миша, учебные правила, 8 выстрелов`.
pub(crate) fn how_it_was_read(case: &Case) -> String {
    let (voice, language, rules) = (Voice::new(case), case.language, &case.record.rules);
    let number = case.number();
    let file = case.file.as_deref().map(|file| escape(file).into_owned());
    let game =
        (number > 1 || file.is_none()).then(|| say!(language, "партия {number}", "game {number}"));
    let place = file.into_iter().chain(game).collect::<Vec<_>>().join(", ");
    if is_refused(case) {
        return place;
    }
    let [one, other] = Player::BOTH.map(|player| voice.name(player));
    let mut named = terms::rules_named(rules.preset, language);
    if *rules != rules.preset.rules() {
        let size = terms::size(rules.board);
        named += &say!(
            language,
            " с изменениями, поле {size}",
            " with changes, board {size}"
        );
    }
    let shots =
        match case.record.calls.is_empty() && case.record.marks.0.iter().any(Option::is_some) {
            true => say!(
                language,
                "только отметки на листах",
                "only the marks on the sheets"
            ),
            false => SHOTS.counted(case.verdict.shots(), language),
        };
    say!(
        language,
        "{place}: {one} и {other}, {named}, {shots}",
        "{place}: {one} and {other}, {named}, {shots}"
    )
}

fn is_refused(case: &Case) -> bool {
    case.verdict
        .faults
        .first()
        .is_some_and(|fault| fault.value.code() == Code::Limit)
}

fn is_not_begun(case: &Case) -> bool {
    case.record.calls.is_empty() && case.record.marks.0.iter().all(Option::is_none)
}

/// Whether the record cannot show that the fault was harmless.
fn has_unknown_effect(fault: &Fault) -> bool {
    match fault {
        Fault::ImpossibleAnswers { .. } | Fault::AmbiguousShip { .. } => true,
        Fault::AmbiguousCall { readings, .. } => readings
            .iter()
            .any(|reading| reading.answers.only().is_none()),
        _ => false,
    }
}

/// Who won, or why nobody has.
pub(crate) fn result(case: &Case) -> String {
    let (voice, language) = (Voice::new(case), case.language);
    match case.verdict.standing {
        _ if is_refused(case) => say!(language, "Партия не проверена.", "The game was not judged."),
        Standing::Won {
            winner,
            by_resignation,
        } => {
            let (name, loser) = (voice.name(winner), voice.name(winner.other()));
            match by_resignation {
                true => say!(
                    language,
                    "{loser} сдаётся, побеждает {name}.",
                    "{loser} resigns, and {name} wins."
                ),
                false => say!(language, "Побеждает {name}.", "{name} wins."),
            }
        }
        Standing::Unfinished { next } if is_not_begun(case) => {
            match next.map(|next| voice.name(next)) {
                Some(name) => say!(
                    language,
                    "Выстрелов ещё не было, начинает {name}.",
                    "No shot has been fired yet; {name} begins."
                ),
                None => say!(
                    language,
                    "Выстрелов ещё не было.",
                    "No shot has been fired yet."
                ),
            }
        }
        Standing::Unfinished { next: Some(next) } => {
            let name = voice.name(next);
            say!(
                language,
                "Партия не окончена, сейчас стреляет {name}.",
                "The game is not over; it is {name}'s turn."
            )
        }
        Standing::Unfinished { next: None } => say!(
            language,
            "Партия не окончена; чей ход, по записи не видно.",
            "The game is not over; the turn could be either player's."
        ),
        Standing::Void => say!(
            language,
            "Партия не считается: её играли с неправильной расстановкой. Честно будет сыграть заново.",
            "The game is void: it was played with an illegal layout. The fair thing is a new game."
        ),
        Standing::Undecided => say!(
            language,
            "По этой записи нельзя сказать, за кем победа: итог зависит от того, чего в ней нет.",
            "This record cannot tell who won: the result depends on something that it leaves unknown."
        ),
    }
}

/// The result, and what the findings come to.
pub(crate) fn ruling(case: &Case) -> String {
    let language = case.language;
    let faults = || case.verdict.faults.iter().map(|fault| &fault.value);
    let count = |severity| {
        faults()
            .filter(|fault| fault.severity() == severity)
            .count()
    };
    let (error_count, warning_count) = (count(Severity::Error), count(Severity::Warning));
    let (errors, warnings) = (
        ERRORS.counted(error_count, language),
        WARNINGS.counted(warning_count, language),
    );
    let tally = match (error_count, warning_count) {
        _ if is_refused(case) => return result(case),
        (0, 0) => say!(language, "Ошибок нет.", "No faults."),
        (0, _) => say!(
            language,
            "Ошибок нет, но есть {warnings}.",
            "No errors, but {warnings}."
        ),
        (_, 0) => say!(language, "В записи {errors}.", "The record has {errors}."),
        _ => say!(
            language,
            "В записи {errors} и {warnings}.",
            "The record has {errors} and {warnings}."
        ),
    };
    let first_that_mattered = case
        .verdict
        .faults
        .iter()
        .find(|fault| case.verdict.affects_play(&fault.value));
    let is_ambiguity =
        first_that_mattered.is_some_and(|fault| fault.value.code() == Code::AmbiguousColumn);
    let effect = match first_that_mattered.map(|fault| case.line_at(fault.span.start()).value) {
        _ if faults().any(|fault| fault.code().is_unreadable()) => say!(
            language,
            " Часть записи не прочитана, поэтому решение может измениться.",
            " Part of the record could not be read, so the ruling may change."
        ),
        _ if case.verdict.standing == Standing::Void => String::new(),
        Some(line) if is_ambiguity => say!(
            language,
            " Ответ в строке {line} зависит от столбца: договоритесь о нём или переиграйте с этого места.",
            " The answer on line {line} depends on the column: agree on it, or replay from there."
        ),
        Some(line) => say!(
            language,
            " Ошибка в строке {line} повлияла на ход игры: честно будет переиграть с этого места.",
            " The fault on line {line} changed the course of play: it is fair to replay from there."
        ),
        None if error_count > 0
            && !case.record.calls.is_empty()
            && !faults().any(|fault| {
                has_unknown_effect(fault) || case.verdict.may_have_misled(&case.record, fault)
            }) =>
        {
            say!(
                language,
                " На ход игры это не повлияло.",
                " Play was not affected."
            )
        }
        None => String::new(),
    };
    format!("{} {tally}{effect}", result(case))
}
