//! Documents and exported chats. Each kind is a function from its bytes to lines of text.

mod archive;
mod chat;
mod grids;
mod lines;
mod office;
mod styles;
mod table;
mod telegram;
mod workbook;
mod xml;

use archive::Archive;

use super::Encoding;
use super::failure::{Foreign, Stop};
use super::kind::{self, Export};
use super::tabs::{self, Tab};

/// The main parts of files that link to none.
const USUAL_PARTS: [&str; 2] = ["word/document.xml", "xl/workbook.xml"];
const MANIFEST: &str = "META-INF/manifest.xml";

/// The text of a file that [`kind::is_packed`].
pub(super) fn unpack(bytes: &[u8]) -> Result<String, Stop> {
    if kind::is_compound(bytes) {
        return Err(compound(bytes).into());
    }
    let mut archive = Archive::open(bytes)?;
    let links = archive.links("")?;
    let main = links.iter().find(|link| link.kind == "officeDocument");
    let usual = USUAL_PARTS.into_iter().find(|own| archive.has(own));
    unless_empty(match main.map(|link| link.target.as_str()).or(usual) {
        Some(main) => tabs::join(word_or_excel(bytes, &mut archive, main)?),
        None if archive.has(MANIFEST) => tabs::join(open_document(&mut archive)?),
        None => whatsapp(&mut archive)?,
    })
}

/// A part may have any name, so what it is comes from the parts that it links to.
fn word_or_excel(bytes: &[u8], archive: &mut Archive<'_>, main: &str) -> Result<Vec<Tab>, Stop> {
    let links = archive.links(main)?;
    let has = |kind: &str| links.iter().any(|link| link.kind == kind);
    if has("slideMaster") || !main.ends_with(".xml") {
        return Err(Foreign::Archive.into());
    }
    if has("worksheet") || has("chartsheet") {
        return workbook::tabs(bytes, main);
    }
    let parts = [
        archive.linked(&links, "styles")?,
        archive.linked(&links, "numbering")?,
        archive.read(main)?,
    ];
    office::tabs(&parts, office::WORD)
}

pub(super) fn of_export(export: Export, markup: &str) -> Result<String, Stop> {
    let markup = markup.trim_start_matches('\u{feff}');
    unless_empty(match export {
        Export::Json => telegram::of_json(markup)?,
        Export::Html => telegram::of_html(markup)?,
    })
}

fn unless_empty(text: String) -> Result<String, Stop> {
    match text.trim() {
        "" => Err(Foreign::EmptyDocument.into()),
        _ => Ok(text),
    }
}

fn compound(bytes: &[u8]) -> Foreign {
    let stream = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes);
    match memchr::memmem::find(bytes, &Vec::from_iter(stream)) {
        Some(_) => Foreign::Encrypted,
        None => Foreign::OldOffice,
    }
}

/// Not through calamine, which fills in every cell of an `.ods` sheet up to the last one used.
fn open_document(archive: &mut Archive<'_>) -> Result<Vec<Tab>, Stop> {
    let manifest = archive.read(MANIFEST)?;
    if memchr::memmem::find(&manifest, b"encryption-data").is_some() {
        return Err(Foreign::Encrypted.into());
    }
    let parts = [
        archive.read_if_any("styles.xml")?,
        archive.read("content.xml")?,
    ];
    office::tabs(&parts, office::OPEN)
}

/// WhatsApp names the chat's file after itself, in every language; other texts are attachments.
fn whatsapp(archive: &mut Archive<'_>) -> Result<String, Stop> {
    let texts = archive.names_ending(".txt");
    let is_chat = |name: &&String| name.ends_with("_chat.txt") || name.contains("WhatsApp");
    let chats: Vec<&String> = texts.iter().filter(is_chat).collect();
    let name = match (chats.as_slice(), texts.as_slice()) {
        (&[name], _) | ([], [name]) => name,
        _ => return Err(Foreign::ArchiveWithoutChat.into()),
    };
    let bytes = archive.read(name)?;
    let encoding = Encoding::guessed(&bytes).unwrap_or(Encoding::UTF_8);
    Ok(encoding.codec().decode(&bytes).0.into_owned())
}
