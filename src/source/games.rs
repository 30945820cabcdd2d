//! The games of a file of any kind, one at a time.

use std::io::Read;
use std::ops::Range;
use std::vec;

use super::decoder::{LineDecoder, SourceLine};
use super::failure::{SourceError, Stop};
use super::kind::{self, Export};
use super::markdown::{Fence, MOST_EXPECTED};
use super::splitter::Splitter;
use super::{Encoding, GameText, documents, markdown};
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
}

enum Stage {
    Unopened,
    Lines,
    /// All the games that are left.
    Ready(vec::IntoIter<GameText>),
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

    fn open(&mut self) -> Result<Stage, Stop> {
        let decoder = &mut self.decoder;
        if kind::is_packed(decoder.first_bytes()?) {
            let text = documents::unpack(&decoder.all_bytes(Limit::DocumentBytes)?)?;
            return Ok(self.read_document(text));
        }
        let start = decoder.first_text()?;
        let may_be_markdown =
            self.form == Form::UntaggedMarkdown || markdown::may_have_blocks(start);
        if let Some(export) = Export::of(start) {
            let text = documents::of_export(export, decoder.all_text(Limit::DocumentBytes)?)?;
            return Ok(self.read_document(text));
        }
        if may_be_markdown {
            let blocks = blocks(decoder.all_text(Limit::UnpackedBytes)?);
            if !blocks.is_empty() {
                self.form = Form::Markdown;
                return Ok(Stage::Ready(blocks.into_iter()));
            }
        }
        Ok(Stage::Lines)
    }

    fn read_document(&mut self, text: String) -> Stage {
        self.form = Form::Document;
        self.decoder.hold(text);
        Stage::Lines
    }

    fn next_of_lines(&mut self) -> Result<GameText, SourceError> {
        loop {
            if let Some(game) = self.splitter.ready.pop_front() {
                return Ok(game);
            }
            let line = match self.ends_at_limit && self.splitter.is_refused() {
                true => Ok(None),
                false => self.decoder.next_line(),
            };
            match line {
                Ok(Some(SourceLine::Text(line))) => self.splitter.take(line),
                Ok(Some(SourceLine::TooLong)) => self.splitter.take_too_long(),
                Ok(None) => {
                    self.splitter.finish_game();
                    let mut last = Vec::from(std::mem::take(&mut self.splitter.ready)).into_iter();
                    let game = last.next().unwrap_or_default();
                    self.stage = Stage::Ready(last);
                    return Ok(game);
                }
                Err(error) => {
                    self.end();
                    return Err(SourceError::Io(error));
                }
            }
        }
    }

    fn end(&mut self) {
        self.stage = Stage::Ready(vec::IntoIter::default());
    }
}

impl<R: Read> Iterator for GameTexts<R> {
    type Item = Result<GameText, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = match &mut self.stage {
            Stage::Lines => self.next_of_lines(),
            Stage::Ready(games) => Ok(games.next()?),
            Stage::Unopened => {
                self.end();
                match self.open() {
                    Ok(stage) => {
                        self.stage = stage;
                        return self.next();
                    }
                    Err(Stop::Error(error)) => Err(error),
                    Err(Stop::Limit(limit)) => Ok(GameText {
                        refused: Some(limit),
                        // Markdown too large to search may well have blocks, and is not to be passed over.
                        is_block: self.form == Form::UntaggedMarkdown,
                        ..GameText::default()
                    }),
                }
            }
        };
        let guessed = self.decoder.guess();
        Some(game.map(|game| GameText { guessed, ..game }))
    }
}

/// Each tagged block, with those that continue it, is one record, whatever titles it has.
fn blocks(text: &str) -> Vec<GameText> {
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
