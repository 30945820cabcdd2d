//! The calls that turn a text or a stream into rulings.

use std::fmt;
use std::io::Read;

use super::Ruling;
use crate::ruling::Case;
pub use crate::source::export_page;
use crate::source::{self, GameText, GameTexts, Tab};
use crate::{Encoding, Options, ReadError};

/// Judges every game in a text, with the default [`Options`].
///
/// # Errors
///
/// If the text holds no game at all. A line that cannot be read is no error here:
/// it is a `syntax` finding in its game's ruling.
pub fn check(text: &str) -> Result<Vec<Ruling>, ReadError> {
    Options::new().check(text)
}

/// Makes one text of files that are opened together, as of a workbook's tabs. Each is its name and its text.
///
/// Files that each hold one player's side become one game, and so do the pages of a Telegram export. Any other
/// begins a game of its own: two logs of one game come out as two, for [`Ruling::dispute_with`] to compare.
///
/// ```
/// let ann = ("ann.txt", "Fleet Ann: A1-B1, E4\nAnn: A1 miss");
/// let bob = ("bob.txt", "Fleet Bob: B2-C2, E5\nBob: E4 sunk");
/// assert_eq!(morboy::check(&morboy::join(&[ann, bob]))?.len(), 1);
/// assert_eq!(morboy::check(&morboy::join(&[ann, bob, ann]))?.len(), 2);
/// # Ok::<(), morboy::ReadError>(())
/// ```
pub fn join(files: &[(&str, &str)]) -> String {
    let (mut pages, others): (Vec<_>, Vec<_>) =
        files.iter().partition(|own| export_page(own.0).is_some());
    pages.sort_by_key(|(name, _)| export_page(name));
    let chats = pages
        .chunk_by(|one, next| one.0 != next.0)
        .map(|pages| Tab {
            name: String::new(),
            text: pages.iter().map(|&(_, text)| text).collect(),
        });
    // Beside a tagged block nothing else would be read, so a book gives only what is in its blocks.
    let tabs = |(name, text): (&str, &str)| {
        let mut texts =
            Vec::from_iter(source::blocks(text).iter().map(|own| own.readable().into()));
        texts.extend(texts.is_empty().then(|| text.to_owned()));
        let name = name.split('.').next().unwrap_or(name).to_owned();
        texts.into_iter().map(move |text| Tab {
            name: name.clone(),
            text,
        })
    };
    source::join(chats.chain(others.into_iter().flat_map(tabs)).collect())
}

impl Options {
    /// Judges every game in a text.
    ///
    /// # Errors
    ///
    /// As for [`check`].
    pub fn check(&self, text: &str) -> Result<Vec<Ruling>, ReadError> {
        self.clone()
            .encoding(Encoding::UTF_8)
            .read(text.as_bytes())
            .collect()
    }

    /// Judges the games in a file or a stream of any size, holding one at a time.
    ///
    /// ```
    /// let archive = "Game 1\nAnn: A1 miss\nGame 2\nBob: B2 hit\n";
    /// let mut shots = 0;
    /// for ruling in morboy::Options::new().read(archive.as_bytes()) {
    ///     shots += ruling?.shots();
    /// }
    /// assert_eq!(shots, 2);
    /// # Ok::<(), morboy::ReadError>(())
    /// ```
    pub fn read<R: Read>(&self, reader: R) -> Rulings<R> {
        Rulings(self.split(reader))
    }

    /// Cuts a stream into games without judging them, so that they can be skipped or shared among threads.
    pub fn split<R: Read>(&self, reader: R) -> Games<R> {
        Games {
            texts: self.game_texts(reader),
            options: self.clone(),
        }
    }
}

/// The text of one game, not yet judged.
#[derive(Clone, Debug)]
pub struct Game {
    text: GameText,
    options: Options,
}

impl Game {
    /// Its lines, decoded but otherwise as saved.
    pub fn text(&self) -> &str {
        &self.text.text
    }

    /// Whether it is a block tagged `morboy` in Markdown. Its text then begins with the fence.
    pub fn is_tagged_block(&self) -> bool {
        self.text.is_block
    }

    /// Its ruling; none for words that merely trail the last game of a file.
    ///
    /// # Errors
    ///
    /// If it is the file's only text, and no game.
    pub fn judge(self) -> Result<Option<Ruling>, ReadError> {
        let case = Case::judge_example(self.text, &self.options);
        ReadError::unless_readable(&case)?;
        Ok(case.record.is_game.then(|| Ruling::new(case)))
    }
}

/// The games in a stream, made by [`Options::split`]. It ends after an error.
pub struct Games<R> {
    texts: GameTexts<R>,
    options: Options,
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(
            match self
                .texts
                .find(|text| !text.as_ref().is_ok_and(|text| text.is_talk))?
            {
                Ok(text) => Ok(Game {
                    text,
                    options: self.options.clone(),
                }),
                Err(error) => Err(ReadError::of_source(error, self.options.language)),
            },
        )
    }
}

impl<R> fmt::Debug for Games<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// The rulings on the games in a stream, made by [`Options::read`]. It ends after an error.
pub struct Rulings<R>(Games<R>);

impl<R: Read> Iterator for Rulings<R> {
    type Item = Result<Ruling, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0
            .find_map(|game| game.and_then(Game::judge).transpose())
    }
}

impl<R> fmt::Debug for Rulings<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rulings").field(&self.0).finish()
    }
}
