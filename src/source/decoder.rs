//! Turns a stream of bytes into lines of text, holding only a block at a time.

use std::io::{self, Read};

use super::failure::Stop;
use super::{Encoding, kind};
use crate::record::Limit;

const BLOCK: usize = 64 << 10;

pub(super) enum SourceLine<'a> {
    /// With its line end.
    Text(&'a str),
    TooLong,
}

pub(super) struct LineDecoder<R> {
    reader: R,
    encoding: Option<Encoding>,
    /// The caller or a byte-order mark gave the encoding.
    is_encoding_given: bool,
    decoder: Option<encoding_rs::Decoder>,
    bytes: Vec<u8>,
    text: String,
    /// Where the next line starts in `text`.
    start: usize,
    /// `start` is inside a line that has been reported as too long.
    is_skipping: bool,
    ended: bool,
    /// A failure to read, held back until the text before it has been used.
    failure: Option<io::Error>,
}

impl<R: Read> LineDecoder<R> {
    /// With no `encoding`, it is detected.
    pub(super) fn new(reader: R, encoding: Option<Encoding>) -> Self {
        Self {
            reader,
            encoding,
            is_encoding_given: encoding.is_some(),
            decoder: None,
            bytes: Vec::new(),
            text: String::new(),
            start: 0,
            is_skipping: false,
            ended: false,
            failure: None,
        }
    }

    pub(super) fn encoding(&self) -> Encoding {
        self.encoding.unwrap_or(Encoding::UTF_8)
    }

    /// The legacy encoding that was settled on with nothing to go by but the text.
    pub(super) fn guess(&self) -> Option<Encoding> {
        let is_guess =
            |&encoding: &Encoding| !self.is_encoding_given && encoding != Encoding::UTF_8;
        self.encoding.filter(is_guess)
    }

    /// Reads the first block. Either `all_bytes` or `first_text` goes on from there.
    pub(super) fn first_bytes(&mut self) -> io::Result<&[u8]> {
        self.bytes.reserve(8 << 10);
        self.failure = self.read_block().err();
        match self.failure.take_if(|_| self.bytes.is_empty()) {
            Some(failure) => Err(failure),
            None => Ok(&self.bytes),
        }
    }

    pub(super) fn all_bytes(&mut self, limit: Limit) -> Result<Vec<u8>, Stop> {
        self.failure.take().map_or(Ok(()), Err)?;
        let mut bytes = std::mem::take(&mut self.bytes);
        let mut rest = self
            .reader
            .by_ref()
            .take((limit.most() + 1 - bytes.len()) as u64);
        rest.read_to_end(&mut bytes)?;
        if rest.limit() == 0 {
            return Err(limit.into());
        }
        Ok(bytes)
    }

    pub(super) fn first_text(&mut self) -> Result<&str, Stop> {
        self.encoding = Encoding::marked(&self.bytes).or(self.encoding);
        self.is_encoding_given = self.encoding.is_some();
        if let Some(foreign) = kind::foreign(&self.bytes, self.is_encoding_given) {
            return Err(foreign.into());
        }
        self.decode_block();
        Ok(&self.text)
    }

    /// The whole text, whose lines are all still to come.
    pub(super) fn all_text(&mut self, limit: Limit) -> Result<&str, Stop> {
        while !self.ended && self.text.len() <= limit.most() {
            self.refill()?;
        }
        if self.text.len() > limit.most() {
            return Err(limit.into());
        }
        Ok(&self.text)
    }

    /// Gives the lines of this text in place of the file's own.
    pub(super) fn hold(&mut self, text: String) {
        (self.text, self.ended) = (text, true);
    }

    pub(super) fn into_held(self) -> String {
        self.text
    }

    #[inline]
    pub(super) fn next_line(&mut self) -> io::Result<Option<SourceLine<'_>>> {
        let mut searched = 0;
        loop {
            let rest = &self.text.as_bytes()[self.start..];
            let found = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| searched + at);
            let length = match found.map(|at| (at, &rest[at..])) {
                Some((at, [b'\r', b'\n', ..])) => Some(at + 2),
                // The block may end between CR and LF.
                Some((_, [b'\r'])) | None if !self.ended => None,
                Some((at, _)) => Some(at + 1),
                None if rest.is_empty() => return Ok(None),
                None => Some(rest.len()),
            };
            if let Some(length) = length {
                let line = self.start..self.start + length;
                self.start = line.end;
                if std::mem::take(&mut self.is_skipping) {
                    searched = 0;
                    continue;
                }
                return Ok(Some(if length > Limit::LineBytes.most() {
                    SourceLine::TooLong
                } else {
                    SourceLine::Text(&self.text[line])
                }));
            }
            searched = found.unwrap_or(rest.len());
            if searched > Limit::LineBytes.most() {
                self.start += searched;
                searched = 0;
                if !std::mem::replace(&mut self.is_skipping, true) {
                    return Ok(Some(SourceLine::TooLong));
                }
            }
            self.refill()?;
        }
    }

    fn refill(&mut self) -> io::Result<()> {
        self.text.drain(..self.start);
        self.start = 0;
        self.failure.take().map_or(Ok(()), Err)?;
        self.failure = self.read_block().err();
        self.decode_block();
        Ok(())
    }

    fn decode_block(&mut self) {
        self.encoding = self.encoding.or_else(|| Encoding::guessed(&self.bytes));
        let Some(encoding) = self.encoding else {
            return self.text.push_str(&String::from_utf8_lossy(&self.bytes));
        };
        // The mark stays in the text, where it is invisible, so that a mended file keeps it.
        let decoder = self
            .decoder
            .get_or_insert_with(|| encoding.codec().new_decoder_without_bom_handling());
        self.text.reserve(self.bytes.len() * 3 + 16);
        let _ = decoder.decode_to_string(&self.bytes, &mut self.text, self.ended);
    }

    /// Whole blocks, so that what is detected never depends on how a pipe cut the bytes.
    fn read_block(&mut self) -> io::Result<()> {
        self.bytes.clear();
        let read = self
            .reader
            .by_ref()
            .take(BLOCK as u64)
            .read_to_end(&mut self.bytes)?;
        self.ended = read < BLOCK;
        // A sample that ends on its first letter is too short to tell an encoding by.
        let first_letter = || self.bytes.iter().position(|byte| !byte.is_ascii());
        if self.encoding.is_none() && !self.ended && first_letter().is_some_and(|at| at > BLOCK / 2)
        {
            self.ended = self
                .reader
                .by_ref()
                .take(BLOCK as u64)
                .read_to_end(&mut self.bytes)?
                < BLOCK;
        }
        Ok(())
    }
}
