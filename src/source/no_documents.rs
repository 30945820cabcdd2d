//! What stands for `documents` in a build without that feature.

use super::failure::{Foreign, Stop};
use super::kind::Export;

pub(super) fn unpack(_: &[u8]) -> Result<String, Stop> {
    Err(Foreign::Archive.into())
}

pub(super) fn of_export(export: Export, _: &str) -> Result<String, Stop> {
    Err(match export {
        Export::Json => Foreign::Json.into(),
        Export::Html => Foreign::WebPage.into(),
    })
}
