//! Why two records were not compared, or fleets not counted.

use crate::Language;
use crate::copies::Mismatch;
use crate::dispute::CountRefusal;
use crate::language::say;

pub(crate) fn mismatch(mismatch: Mismatch, language: Language) -> String {
    let cause = match mismatch {
        Mismatch::Players => language.pick("в них разные игроки", "their players differ"),
        Mismatch::Rules => language.pick("в них разные правила", "their rules differ"),
        Mismatch::Shots => language.pick(
            "совпадает меньше половины выстрелов",
            "fewer than half of their shots match",
        ),
        Mismatch::Fleets => language.pick(
            "во флотах не совпадает ни один корабль",
            "their fleets have no ship in common",
        ),
        Mismatch::TooManyDifferences { limit } => {
            return say!(
                language,
                "записи нельзя сравнить: расхождений больше {limit}",
                "the records cannot be compared: they differ in more than {limit} places"
            );
        }
    };
    say!(
        language,
        "это записи разных партий: {cause}",
        "these are not records of the same game: {cause}"
    )
}

/// With no refusal, the cause is that the rules could not be read.
pub(crate) fn count_refusal(
    name: &str,
    refusal: Option<CountRefusal>,
    language: Language,
) -> String {
    let cause = match refusal {
        None => say!(
            language,
            "правила прочитаны не полностью",
            "part of the rules could not be read"
        ),
        Some(CountRefusal::BoardTooLarge { limit }) => {
            say!(
                language,
                "поле больше предела {limit}×{limit}",
                "the board is over the limit of {limit}×{limit}"
            )
        }
        Some(CountRefusal::FleetTooLarge { limit }) => {
            say!(
                language,
                "кораблей слишком много, предел — {limit}",
                "the fleet is over the limit of {limit} ships"
            )
        }
        Some(CountRefusal::TooManyForgottenCalls { limit }) => say!(
            language,
            "слишком много возможных попаданий в забытые клетки, предел — {limit}",
            "the forgotten calls that may have struck are over the limit of {limit}"
        ),
        Some(CountRefusal::TooManyDoubtfulCalls { limit }) => say!(
            language,
            "слишком много возможных попаданий в неясные клетки, предел — {limit}",
            "the unclear calls that may have struck are over the limit of {limit}"
        ),
        Some(CountRefusal::Bends) => say!(
            language,
            "согнутые корабли morboy считать не умеет",
            "morboy cannot count bent ships"
        ),
        Some(CountRefusal::TooComplex) => say!(
            language,
            "подсчёт не укладывается в отведённые 2 ГиБ памяти или в число шагов",
            "the count outgrows its allowance of 2 GiB of memory, or of steps"
        ),
    };
    say!(
        language,
        "расстановки не сосчитаны ({name}): {cause}",
        "{name}'s possible fleets were not counted: {cause}"
    )
}
