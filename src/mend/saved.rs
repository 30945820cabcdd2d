//! A file's text, and the way back to its bytes.

use crate::record::{GameTexts, line_spans};
use crate::{Encoding, ReadError};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) struct Saved {
    pub(crate) bytes: Vec<u8>,
    /// With its byte-order mark and its line ends.
    pub(crate) text: String,
    pub(crate) encoding: Encoding,
    /// The encoding was named, so it will not have to be detected next time either.
    named: Option<Encoding>,
}

impl Saved {
    pub(crate) fn decode(bytes: Vec<u8>, named: Option<Encoding>) -> Result<Self, ReadError> {
        let mut games = GameTexts::new(bytes.as_slice(), named);
        if let Some(error) = games.find_map(Result::err) {
            return Err(ReadError::of_source(error, None));
        }
        let encoding = games.encoding();
        let (text, _) = encoding.codec().decode_without_bom_handling(&bytes);
        Ok(Self {
            text: text.into_owned(),
            bytes,
            encoding,
            named,
        })
    }

    /// False if decoding lost some bytes, which writing the text back would destroy.
    pub(crate) fn is_exact(&self) -> bool {
        self.encoding.encode(&self.text).as_ref() == Some(&self.bytes)
    }

    /// The text in this file's encoding, if it would be read back unchanged.
    pub(crate) fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let again = Self::decode(self.encoding.encode(text)?, self.named).ok()?;
        (again.text == text).then_some(again.bytes)
    }

    /// Plain lines with this file's byte-order mark and the end of its first line.
    pub(crate) fn dress(&self, lines: &str) -> String {
        let first_end = line_spans(&self.text).next().map_or(0, |line| line.end());
        let end = ["\r\n", "\r"]
            .into_iter()
            .find(|end| self.text[first_end..].starts_with(end));
        let mark = self
            .text
            .starts_with(BYTE_ORDER_MARK)
            .then_some(BYTE_ORDER_MARK);
        mark.unwrap_or_default().to_owned() + &lines.replace('\n', end.unwrap_or("\n"))
    }
}
