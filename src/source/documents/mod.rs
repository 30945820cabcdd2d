//! Documents and exported chats. Each kind is a function from its bytes to lines of text.

mod archive;
mod lines;
mod markup;
mod office;
mod telegram;
mod workbook;

use archive::Archive;

use super::Encoding;
use super::failure::{Foreign, Stop};
use super::kind::{self, Export};

/// The text of a file that [`kind::is_packed`].
pub(super) fn unpack(bytes: &[u8]) -> Result<String, Stop> {
    if kind::is_compound(bytes) {
        return Err(compound(bytes).into());
    }
    let mut archive = Archive::open(bytes)?;
    let text = if archive.has("word/document.xml") {
        office::text(&archive.read("word/document.xml")?, &markup::WORD)?
    } else if archive.has("xl/workbook.xml") {
        archive.weigh_workbook()?;
        workbook::text(bytes)?
    } else if archive.has("META-INF/manifest.xml") {
        open_document(&mut archive)?
    } else {
        chat(&mut archive)?
    };
    unless_empty(text)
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
fn open_document(archive: &mut Archive<'_>) -> Result<String, Stop> {
    let manifest = archive.read("META-INF/manifest.xml")?;
    if memchr::memmem::find(&manifest, b"encryption-data").is_some() {
        return Err(Foreign::Encrypted.into());
    }
    office::text(&archive.read("content.xml")?, &markup::OPEN_DOCUMENT)
}

/// WhatsApp names the chat's file after itself, in every language; other texts are attachments.
fn chat(archive: &mut Archive<'_>) -> Result<String, Stop> {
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
