//! What the surroundings ask for, apart from the parsed arguments.

use std::env;

use clap::ValueEnum;
use morboy::{Language, escape};

use super::words::say;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum LanguageName {
    Ru,
    En,
}

impl From<LanguageName> for Language {
    fn from(name: LanguageName) -> Self {
        match name {
            LanguageName::Ru => Self::Russian,
            LanguageName::En => Self::English,
        }
    }
}

/// The system's language, for what is said with no record at hand.
pub(super) fn system_language() -> Language {
    let from_variable = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()));
    match from_variable.or_else(sys_locale::get_locale) {
        Some(locale) if locale.starts_with("ru") => Language::Russian,
        _ => Language::English,
    }
}

/// The language that `MORBOY_LANG` names, or the complaint that it names none.
pub(super) fn language_variable() -> Result<Option<Language>, String> {
    let value = env::var_os("MORBOY_LANG").unwrap_or_default();
    let value = value.to_string_lossy();
    match LanguageName::from_str(value.trim(), true) {
        Ok(name) => Ok(Some(name.into())),
        Err(_) if value.trim().is_empty() => Ok(None),
        Err(_) => {
            let value = escape(&value);
            Err(say!(
                system_language(),
                "в переменной MORBOY_LANG записано «{value}», а нужно ru или en",
                "the variable MORBOY_LANG is “{value}”, and must be ru or en"
            ))
        }
    }
}

/// A flag's value, for help and usage errors, which are worded without parsed arguments.
pub(super) fn early_flag<T: ValueEnum>(flag: &str) -> Option<T> {
    let mut arguments = env::args_os().skip(1).take_while(|word| word != "--");
    while let Some(argument) = arguments.next() {
        let value = match argument.to_string_lossy().split_once('=') {
            Some((name, value)) if name == flag => value.to_owned(),
            None if argument == flag => arguments.next()?.into_string().ok()?,
            _ => continue,
        };
        return T::from_str(&value, true).ok();
    }
    None
}
