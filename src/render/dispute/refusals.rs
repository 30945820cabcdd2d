//! Why two records were not compared, or fleets not counted.

use crate::Language;
use crate::copies::Mismatch;
use crate::dispute::CountRefusal;
use crate::language::say;

pub(crate) fn mismatch(mismatch: Mismatch, language: Language) -> String {
    let unlike = language.pick(
        "это записи разных партий",
        "these are not records of the same game",
    );
    say!(
        language,
        match mismatch {
            Mismatch::Players => "{unlike}: в них разные игроки" / "{unlike}: their players differ",
            Mismatch::Rules => "{unlike}: в них разные правила" / "{unlike}: their rules differ",
            Mismatch::Shots =>
                "{unlike}: совпадает меньше половины выстрелов"
                    / "{unlike}: fewer than half of their shots match",
            Mismatch::Fleets =>
                "{unlike}: во флотах не совпадает ни один корабль"
                    / "{unlike}: their fleets have no ship in common",
            Mismatch::TooManyDifferences { limit } =>
                "записи нельзя сравнить: расхождений больше {limit}"
                    / "the records cannot be compared: they differ in more than {limit} places",
        }
    )
}

/// With no refusal, the cause is that the rules could not be read.
pub(crate) fn count_refusal(
    name: &str,
    refusal: Option<CountRefusal>,
    language: Language,
) -> String {
    let cause = say!(
        language,
        match refusal {
            None => "правила прочитаны не полностью" / "part of the rules could not be read",
            Some(CountRefusal::BoardTooLarge { limit }) =>
                "поле больше предела {limit}×{limit}"
                    / "the board is over the limit of {limit}×{limit}",
            Some(CountRefusal::FleetTooLarge { limit }) =>
                "кораблей слишком много, предел — {limit}"
                    / "the fleet is over the limit of {limit} ships",
            Some(CountRefusal::TooManyForgottenCalls { limit }) =>
                "слишком много возможных попаданий в забытые клетки, предел — {limit}"
                    / "the forgotten calls that may have struck are over the limit of {limit}",
            Some(CountRefusal::TooManyDoubtfulCalls { limit }) =>
                "слишком много возможных попаданий в неясные клетки, предел — {limit}"
                    / "the unclear calls that may have struck are over the limit of {limit}",
            Some(CountRefusal::Bends) =>
                "согнутые корабли morboy считать не умеет" / "morboy cannot count bent ships",
            Some(CountRefusal::TooComplex) =>
                "подсчёт не укладывается в отведённые 2 ГиБ памяти или в число шагов"
                    / "the count outgrows its allowance of 2 GiB of memory, or of steps",
        }
    );
    say!(
        language,
        "расстановки не сосчитаны ({name}): {cause}",
        "{name}'s possible fleets were not counted: {cause}"
    )
}
