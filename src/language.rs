//! The two languages of records and rulings.

use serde::Serialize;

/// A language that morboy reads and writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub enum Language {
    /// Russian.
    #[default]
    #[serde(rename = "ru")]
    Russian,
    /// English.
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub(crate) fn pick<T>(self, russian: T, english: T) -> T {
        match self {
            Self::Russian => russian,
            Self::English => english,
        }
    }
}

/// `format!` in one of two languages, so that no sentence can lack its twin.
/// With a `match`, each arm is `"Russian" / "English"`.
macro_rules! say {
    ($language:expr, match $($subject:tt).+ {
        $($case:pat $(if $guard:expr)? => $russian:literal / $english:literal,)+
    }) => {
        match $($subject).+ {
            $($case $(if $guard)? => $crate::language::say!($language, $russian, $english),)+
        }
    };
    ($language:expr, $russian:literal, $english:literal $(,)?) => {
        match $language {
            $crate::Language::Russian => $crate::language::one_stop($russian, format!($russian)),
            $crate::Language::English => $crate::language::one_stop($english, format!($english)),
        }
    };
}
pub(crate) use say;

/// A sentence that ends in «Ольга П.» takes no second stop.
pub(crate) fn one_stop(template: &str, mut sentence: String) -> String {
    if template.ends_with("}.") && sentence.ends_with("..") {
        sentence.pop();
    }
    sentence
}
