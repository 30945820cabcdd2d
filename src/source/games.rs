//! The games of a file of any kind, one at a time.

use std::io::Read;
use std::ops::Range;

use super::decoder::{LineDecoder, SourceLine};
use super::failure::{SourceError, Stop};
use super::kind::{self, Export};
use super::markdown::{Fence, MOST_EXPECTED};
use super::splitter::Splitter;
use super::{Encoding, GameText, documents, markdown};
use crate::Language;
use crate::record::{Limit, Reading, Span, line_spans};

/// How a file holds its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Text,
    /// In tagged blocks.
    Markdown,
    /// It is named as Markdown, but has no tagged block and so is read as any text.
    UntaggedMarkdown,
    /// Its text was drawn out of it, and cannot be put back.
    Document,
}

pub(crate) struct GameTexts<R> {
    decoder: LineDecoder<R>,
    splitter: Splitter,
    form: Form,
    stage: Stage,
    ends_at_limit: bool,
    #[cfg_attr(not(feature = "photo"), allow(dead_code))]
    photo_language: Language,
}

#[derive(PartialEq)]
enum Stage {
    Unopened,
    Lines,
    Ended,
}

impl<R: Read> GameTexts<R> {
    /// With no `encoding`, it is detected.
    pub(crate) fn new(reader: R, encoding: Option<Encoding>) -> Self {
        Self {
            decoder: LineDecoder::new(reader, encoding),
            splitter: Splitter::default(),
            form: Form::Text,
            stage: Stage::Unopened,
            ends_at_limit: false,
            photo_language: Language::default(),
        }
    }

    /// A file named as Markdown is searched for tagged blocks to its end; any other, near its start.
    pub(crate) fn named(mut self, file: Option<&str>) -> Self {
        if file.is_some_and(markdown::is_named_so) {
            self.form = Form::UntaggedMarkdown;
        }
        self
    }

    /// How a chat's game is read, where the next one keeps its players and rules.
    pub(crate) fn read_as(mut self, reading: Reading<'static>) -> Self {
        self.splitter.reading = reading;
        self
    }

    /// A photo has no words to tell a language by.
    pub(crate) fn photo_in(mut self, language: Language) -> Self {
        self.photo_language = language;
        self
    }

    /// Ends with the first game that passes a limit, as soon as it does.
    pub(crate) fn up_to_limit(mut self) -> Self {
        self.ends_at_limit = true;
        self
    }

    /// The encoding that the text so far was read in.
    pub(crate) fn encoding(&self) -> Encoding {
        self.decoder.encoding()
    }

    /// Known once a game has been asked for.
    pub(crate) fn form(&self) -> Form {
        self.form
    }

    /// The whole text, if the file is a document.
    pub(crate) fn into_document(self) -> Option<String> {
        (self.form == Form::Document).then(|| self.decoder.into_held())
    }

    fn open(&mut self) -> Result<(), Stop> {
        let decoder = &mut self.decoder;
        let document = match decoder.first_bytes()? {
            start if kind::is_packed(start) => {
                documents::unpack(&decoder.all_bytes(Limit::DocumentBytes)?)?
            }
            #[cfg(feature = "photo")]
            start if kind::foreign(start, false) == Some(super::Foreign::Picture) => {
                let bytes = decoder.all_bytes(Limit::DocumentBytes)?;
                crate::photo::text::of_file(&bytes, self.photo_language)
                    .map_err(|error| Stop::Error(SourceError::Photo(error)))?
            }
            _ => {
                let start = decoder.first_text()?;
                match (Export::of(start), markdown::may_have_blocks(start)) {
                    (Some(export), _) => {
                        documents::of_export(export, decoder.all_text(Limit::DocumentBytes)?)?
                    }
                    (None, false) if self.form == Form::Text => return Ok(()),
                    (None, _) => return self.find_blocks(),
                }
            }
        };
        self.form = Form::Document;
        self.decoder.hold(document);
        Ok(())
    }

    fn find_blocks(&mut self) -> Result<(), Stop> {
        self.splitter.ready = blocks(self.decoder.all_text(Limit::UnpackedBytes)?).into();
        if !self.splitter.ready.is_empty() {
            (self.form, self.stage) = (Form::Markdown, Stage::Ended);
        }
        Ok(())
    }

    /// Until a game is ready or the file ends.
    fn read_on(&mut self) -> Result<(), Stop> {
        if self.stage == Stage::Unopened {
            self.stage = Stage::Lines;
            self.open()?;
        }
        while self.stage == Stage::Lines && self.splitter.ready.is_empty() {
            let line = match self.ends_at_limit && self.splitter.is_refused() {
                true => None,
                false => self.decoder.next_line()?,
            };
            match line {
                Some(SourceLine::Text(line)) => self.splitter.take(line),
                Some(SourceLine::TooLong) => self.splitter.take_too_long(),
                None => {
                    self.splitter.finish_game();
                    self.stage = Stage::Ended;
                }
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for GameTexts<R> {
    type Item = Result<GameText, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = match self.read_on().inspect_err(|_| self.stage = Stage::Ended) {
            Ok(()) => self.splitter.ready.pop_front()?,
            Err(Stop::Error(error)) => return Some(Err(error)),
            Err(Stop::Limit(limit)) => GameText {
                refused: Some(limit),
                // Markdown too large to search may well have blocks, and is not to be passed over.
                is_block: self.form == Form::UntaggedMarkdown,
                ..GameText::default()
            },
        };
        let guessed = self.decoder.guess();
        Some(Ok(GameText { guessed, ..game }))
    }
}

/// Each tagged block, with those that continue it, is one record, whatever titles it has.
pub(crate) fn blocks(text: &str) -> Vec<GameText> {
    let fence = |block: &Range<usize>| Fence::of(&text[block.clone()]);
    let lines = |start: usize, end: usize| line_spans(&text[start..end]).count();
    let (mut counted, mut lines_before) = (0, 0);
    let game = |(games_before, run): (usize, &[Range<usize>])| {
        let (start, end) = (run[0].start, run[run.len() - 1].end);
        lines_before += lines(counted, start);
        counted = start;
        let sizes = [
            (Limit::GameBytes, end - start),
            (Limit::GameLines, lines(start, end)),
        ];
        let refused = sizes.into_iter().find(|(limit, size)| *size > limit.most());
        let mut game = GameText {
            lines_before,
            games_before,
            refused: refused.map(|(limit, _)| limit),
            is_block: true,
            ..GameText::default()
        };
        if refused.is_none() {
            game.text = text[start..end].to_owned();
            let mut line = 0;
            for [block, next] in run.array_windows() {
                let closed = line + lines(block.start, block.end);
                line = closed + lines(block.end, next.start);
                game.gaps.push(closed..line);
            }
            let expected = run.iter().flat_map(|block| {
                let at = block.start - start;
                let codes = fence(block).expected();
                codes.map(move |code| Span::new(at + code.start(), at + code.end()))
            });
            game.expected = expected.take(MOST_EXPECTED).collect();
        }
        game
    };
    let blocks = markdown::blocks(text);
    let runs = blocks.chunk_by(|_, next| fence(next).continues());
    runs.enumerate().map(game).collect()
}
