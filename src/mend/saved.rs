//! A file's text, and the way back to its bytes.

use std::cell::RefCell;
use std::io::{self, Read};

use super::games::{self, MOST_BYTES};
use crate::record::line_spans;
use crate::ruling::{Case, Cause};
use crate::source::{Form, GameTexts};
use crate::{Encoding, Options, ReadError};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The whole text of a file, made by [`Options::open`].
#[derive(Clone, Debug)]
pub struct SavedText {
    bytes: Vec<u8>,
    /// None where the bytes are the text.
    decoded: Option<String>,
    encoding: Encoding,
    /// The encoding was named, so it will not have to be detected next time either.
    named: Option<Encoding>,
    form: Form,
}

/// Why a new text cannot take the place of a file's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// The file is a document, which morboy reads but does not write.
    Document,
    /// It is Markdown with no tagged block, and its prose is not to be tidied as a game.
    UntaggedMarkdown,
    /// Some of its bytes are not of this encoding, and would be lost.
    Undecoded(Encoding),
    /// The new text would not be read back from this encoding.
    Unencodable(Encoding),
}

/// A reader that keeps all that it gives, or nothing once that is too much.
struct Keeping<'a, R>(R, &'a RefCell<Option<Vec<u8>>>);

impl<R: Read> Read for Keeping<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (count, mut kept) = (self.0.read(buffer)?, self.1.borrow_mut());
        match kept.as_mut() {
            Some(bytes) if bytes.len() + count <= MOST_BYTES => bytes.extend(&buffer[..count]),
            _ => *kept = None,
        }
        Ok(count)
    }
}

impl SavedText {
    /// Reads game by game, so as to stop at the first that passes a limit.
    pub(crate) fn read(reader: impl Read, options: &Options) -> Result<Self, ReadError> {
        let kept = RefCell::new(Some(Vec::new()));
        let mut games = options.game_texts(Keeping(reader, &kept)).up_to_limit();
        let (language, mut length) = (options.language, 0);
        while let Some(game) = games.next() {
            let game = game.map_err(|error| ReadError::of_source(error, language))?;
            if let Some(limit) = game.refused {
                let cause = Cause::Limit(limit, game.lines_before + 1);
                return Err(ReadError { cause, language });
            }
            // A document is never written back, so only its text must fit.
            length += game.text.len();
            if length > MOST_BYTES || kept.borrow().is_none() && games.form() != Form::Document {
                return Err(games::too_long(language));
            }
            if game.games_before == 0 && game.guessed.is_some() {
                ReadError::unless_readable(&Case::judge(game, &games::unsearched(options)))?;
            }
        }
        let (encoding, form) = (games.encoding(), games.form());
        let (document, bytes) = (games.into_document(), kept.take().unwrap_or_default());
        let decoded = document.or_else(|| {
            let (text, _) = encoding.codec().decode_without_bom_handling(&bytes);
            (text.as_bytes() != bytes).then(|| text.into_owned())
        });
        Ok(Self {
            bytes,
            decoded,
            encoding,
            named: options.encoding,
            form,
        })
    }

    /// The text, with any byte-order mark and its own line ends. A document has a row, paragraph or message to a line.
    pub fn text(&self) -> &str {
        match &self.decoded {
            Some(text) => text,
            None => str::from_utf8(&self.bytes).unwrap_or_default(),
        }
    }

    /// The file as it was read; nothing for a document of over 16 MiB.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The encoding that was named, marked or detected.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// A mended text as the file's new bytes, in its own encoding.
    ///
    /// # Errors
    ///
    /// If the file is a document, or if anything of the old text or the new would be lost.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, SaveError> {
        let encoding = self.encoding;
        if self.form == Form::Document {
            return Err(SaveError::Document);
        }
        if self
            .decoded
            .as_ref()
            .is_some_and(|own| encoding.encode(own).as_ref() != Some(&self.bytes))
        {
            return Err(SaveError::Undecoded(encoding));
        }
        let reads_back = |bytes: &Vec<u8>| {
            let mut games = GameTexts::new(bytes.as_slice(), self.named);
            games.all(|game| game.is_ok())
                && games
                    .encoding()
                    .codec()
                    .decode_without_bom_handling(bytes)
                    .0
                    == text
        };
        let bytes = encoding.encode(text).filter(reads_back);
        bytes.ok_or(SaveError::Unencodable(encoding))
    }

    /// A tidy text with this file's byte-order mark and the end of its first line.
    ///
    /// # Errors
    ///
    /// If the file is a document, or Markdown with no tagged block.
    pub fn restyle(&self, tidy: &str) -> Result<String, SaveError> {
        match self.form {
            Form::Document => Err(SaveError::Document),
            Form::UntaggedMarkdown => Err(SaveError::UntaggedMarkdown),
            Form::Markdown => Ok(tidy.to_owned()),
            Form::Text => {
                let text = self.text();
                let mark = text.starts_with(BYTE_ORDER_MARK).then_some(BYTE_ORDER_MARK);
                Ok(mark.unwrap_or_default().to_owned() + &tidy.replace('\n', line_end(text)))
            }
        }
    }
}

/// The end of a text's first line.
pub(super) fn line_end(text: &str) -> &'static str {
    let rest = &text[line_spans(text).next().unwrap_or_default().end()..];
    let mut ends = ["\r\n", "\r"].into_iter();
    ends.find(|end| rest.starts_with(end)).unwrap_or("\n")
}
