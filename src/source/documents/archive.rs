//! A ZIP archive, unpacked in memory and only up to a limit.

use std::io::{self, Cursor, Read, Write};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::record::Limit;
use crate::source::failure::{Foreign, Stop};

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked. The sizes that an archive declares may be false.
    allowance: u64,
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Stop> {
        Ok(Self {
            zip: ZipArchive::new(Cursor::new(bytes)).map_err(cause)?,
            allowance: Limit::UnpackedBytes.most() as u64,
        })
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// Without the shadow files that macOS adds.
    pub(super) fn names_ending(&self, end: &str) -> Vec<String> {
        let names = self.zip.file_names().flatten();
        names
            .filter(|name| name.to_lowercase().ends_with(end) && !name.starts_with("__MACOSX/"))
            .map(String::from)
            .collect()
    }

    pub(super) fn read(&mut self, name: &str) -> Result<Vec<u8>, Stop> {
        let mut bytes = Vec::new();
        self.copy(name, &mut bytes)?;
        Ok(bytes)
    }

    /// Holds all of a workbook but its pictures to the limit, before a library that knows none unpacks it.
    pub(super) fn weigh_workbook(&mut self) -> Result<(), Stop> {
        let names = self.names_ending("");
        let mut names = names.iter().filter(|name| !name.starts_with("xl/media/"));
        names.try_for_each(|name| self.copy(name, &mut io::sink()))
    }

    fn copy(&mut self, name: &str, out: &mut impl Write) -> Result<(), Stop> {
        let member = self.zip.by_name(name).map_err(cause)?;
        let size = io::copy(&mut member.take(self.allowance + 1), out);
        let left = self.allowance.checked_sub(size.or(Err(Foreign::Damaged))?);
        self.allowance = left.ok_or(Limit::UnpackedBytes)?;
        Ok(())
    }
}

fn cause(error: ZipError) -> Foreign {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Foreign::Encrypted,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Foreign::Archive
        }
        _ => Foreign::Damaged,
    }
}
