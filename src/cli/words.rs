//! What the command's own sentences are made with.

use morboy::Language;

pub(super) fn pick<T>(language: Language, russian: T, english: T) -> T {
    match language {
        Language::Russian => russian,
        _ => english,
    }
}

/// `format!` in one of two languages, so that no sentence can lack its twin.
macro_rules! say {
    ($language:expr, $russian:literal, $english:literal $(,)?) => {
        $crate::cli::words::pick($language, format!($russian), format!($english))
    };
}
pub(super) use say;

pub(super) fn quoted(text: &str, language: Language) -> String {
    say!(language, "«{text}»", "“{text}”")
}

/// `21 партия`, `2 games`.
pub(super) fn games(count: usize, language: Language) -> String {
    let russian = match (count % 100, count % 10) {
        (11..=14, _) | (_, 0 | 5..) => "партий",
        (_, 1) => "партия",
        _ => "партии",
    };
    let english = if count == 1 { "game" } else { "games" };
    say!(language, "{count} {russian}", "{count} {english}")
}
