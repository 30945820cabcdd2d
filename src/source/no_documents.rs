//! What stands for `documents` in a build without that feature.

use super::failure::{Foreign, Stop};
use super::kind::Export;

pub(super) fn unpack(_: &[u8]) -> Result<String, Stop> {
    Err(Foreign::Archive.into())
}

pub(super) fn of_export(_: Export, _: &str) -> Result<String, Stop> {
    Err(Foreign::WebPage.into())
}
