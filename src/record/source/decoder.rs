//! Turns a stream of bytes into lines of text, holding only a block at a time.

use std::io::{self, Read};

use super::encoding::{Encoding, Foreign};
use crate::record::Limit;

const BLOCK: usize = 64 << 10;

/// Why a file gave no more text.
#[derive(Debug)]
pub(crate) enum SourceError {
    Io(io::Error),
    Foreign(Foreign),
}

pub(super) enum SourceLine<'a> {
    /// With its line end.
    Text(&'a str),
    TooLong,
}

pub(super) struct LineDecoder<R> {
    reader: R,
    encoding: Option<Encoding>,
    decoder: Option<encoding_rs::Decoder>,
    bytes: Vec<u8>,
    text: String,
    /// Where the next line starts in `text`.
    start: usize,
    begun: bool,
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
            decoder: None,
            bytes: Vec::new(),
            text: String::new(),
            start: 0,
            begun: false,
            ended: false,
            failure: None,
        }
    }

    pub(super) fn encoding(&self) -> Encoding {
        self.encoding.unwrap_or(Encoding::Utf8)
    }

    #[inline]
    pub(super) fn next_line(&mut self) -> Result<Option<SourceLine<'_>>, SourceError> {
        let mut too_long = false;
        let mut searched = 0;
        loop {
            let rest = &self.text.as_bytes()[self.start..];
            let found = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| searched + at);
            let length = match found.map(|at| (at, &rest[at..])) {
                Some((at, [b'\r', b'\n', ..])) => Some(at + 2),
                // The block may end between CR and LF.
                Some((_, [b'\r'])) | None if !self.ended => None,
                Some((at, _)) => Some(at + 1),
                None if rest.is_empty() && !too_long => return Ok(None),
                None => Some(rest.len()),
            };
            if let Some(length) = length {
                let line = self.start..self.start + length;
                self.start = line.end;
                return Ok(Some(if too_long || length > Limit::LineBytes.most() {
                    SourceLine::TooLong
                } else {
                    SourceLine::Text(&self.text[line])
                }));
            }
            searched = found.unwrap_or(rest.len());
            if searched > Limit::LineBytes.most() {
                too_long = true;
                self.start += searched;
                searched = 0;
            }
            self.refill()?;
        }
    }

    fn refill(&mut self) -> Result<(), SourceError> {
        self.text.drain(..self.start);
        self.start = 0;
        if let Some(failure) = self.failure.take() {
            return Err(SourceError::Io(failure));
        }
        self.failure = self.read_block().err();
        if !std::mem::replace(&mut self.begun, true) {
            if let Some(foreign) = Foreign::of(&self.bytes)
                && (foreign != Foreign::Binary || self.encoding.is_none())
            {
                return Err(SourceError::Foreign(foreign));
            }
            self.encoding = self.encoding.or_else(|| Encoding::wide(&self.bytes));
        }
        self.encoding = self.encoding.or_else(|| Encoding::narrow(&self.bytes));
        let Some(encoding) = self.encoding else {
            self.text.push_str(&String::from_utf8_lossy(&self.bytes));
            return Ok(());
        };
        // The mark stays in the text, where it is invisible, so that a mended file keeps it.
        let decoder = self
            .decoder
            .get_or_insert_with(|| encoding.codec().new_decoder_without_bom_handling());
        self.text.reserve(self.bytes.len() * 3 + 16);
        let _ = decoder.decode_to_string(&self.bytes, &mut self.text, self.ended);
        Ok(())
    }

    /// Whole blocks, so that what is detected never depends on how a pipe cut the bytes.
    fn read_block(&mut self) -> io::Result<()> {
        self.bytes.clear();
        self.bytes.reserve(if self.begun { BLOCK } else { 8 << 10 });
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
