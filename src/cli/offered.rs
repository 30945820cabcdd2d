//! A value that may be any that a function takes, of which the usual ones are offered.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{Error, ErrorKind};
use clap::{Arg, Command};

/// The values to name in the help, in completions and after a mistake, and the function.
#[derive(Clone)]
pub(super) struct Offered<T>(
    pub(super) Vec<&'static str>,
    pub(super) fn(&str) -> Option<T>,
);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Offered<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<T, Error> {
        self.1(&value.to_string_lossy()).ok_or_else(|| {
            let refusal = PossibleValuesParser::new(&self.0).parse_ref(command, arg, value);
            refusal.err().unwrap_or(Error::new(ErrorKind::InvalidValue))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
