//! A ZIP archive, unpacked in memory and only up to a limit.

use std::io::{self, Cursor, Read, Write};

use zip::ZipArchive;
use zip::result::ZipError;

use super::xml::Xml;
use crate::record::Limit;
use crate::source::failure::{Foreign, Stop};

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked. The sizes that an archive declares may be false.
    allowance: u64,
}

/// How one part of a Word or Excel file names another.
pub(super) struct Link {
    pub(super) id: String,
    /// The last word of its type, such as `styles`.
    pub(super) kind: String,
    pub(super) target: String,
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

    /// The values of each element in a part that has all of these attributes.
    pub(super) fn attributes<const N: usize>(
        &mut self,
        part: &str,
        names: [&str; N],
    ) -> Result<Vec<[String; N]>, Stop> {
        let (part, mut all) = (self.read_if_any(part)?, Vec::new());
        let (mut xml, whole) = Xml::of(&part)?;
        while let Some(element) = xml.element_in(&whole)? {
            let values = Vec::from_iter(names.iter().map_while(|name| element.get(name)));
            all.extend(<[String; N]>::try_from(values));
        }
        Ok(all)
    }

    /// Those of a part or, with no name, of the whole file.
    pub(super) fn links(&mut self, part: &str) -> Result<Vec<Link>, Stop> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |at| at + 1));
        let link = |[id, kind, target]: [String; 3]| Link {
            id,
            kind: kind.rsplit('/').next().unwrap_or_default().to_owned(),
            target: (target.strip_prefix('/')).map_or(format!("{folder}{target}"), str::to_owned),
        };
        let list = format!("{folder}_rels/{name}.rels");
        let links = self.attributes(&list, ["Id", "Type", "Target"])?;
        Ok(links.into_iter().map(link).collect())
    }

    /// The part of this kind; empty if there is none.
    pub(super) fn linked(&mut self, links: &[Link], kind: &str) -> Result<Vec<u8>, Stop> {
        let link = links.iter().find(|link| link.kind == kind);
        link.map_or(Ok(Vec::new()), |link| self.read_if_any(&link.target))
    }

    pub(super) fn read_if_any(&mut self, name: &str) -> Result<Vec<u8>, Stop> {
        match self.has(name) {
            true => self.read(name),
            false => Ok(Vec::new()),
        }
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
