//! Reading one game from a file, and writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use morboy::{Options, ReadError, Ruling};

use super::console::Console;
use super::exit::Exit;
use super::inputs::Input;
use super::words::{self, say};

/// The most links that are followed to a file, as on Linux.
const MOST_LINKS: usize = 40;

/// The file's only game, or the one that `--game` names. A failure has been reported.
pub(super) fn read_game(
    path: &Path,
    game: Option<NonZeroUsize>,
    options: &Options,
    console: &mut Console,
) -> Result<Ruling, Exit> {
    let input = Input::of(path);
    let name = input.name();
    let options = options.clone().file_name(&name);
    let wanted = game.map_or(1, NonZeroUsize::get);
    let mut found = None;
    let mut games = 0;
    let read = || -> Result<(), ReadError> {
        let mut texts = options.split(input.open()?).peekable();
        while let Some(text) = texts.next() {
            let text = text?;
            // Only the last text of a file can be no game, so the others need not be judged to be counted.
            if games + 1 != wanted && texts.peek().is_some() {
                games += 1;
            } else if let Some(ruling) = text.judge()? {
                games += 1;
                found = found.take().or((games == wanted).then_some(ruling));
            }
            if game.is_some() && found.is_some() {
                break;
            }
        }
        Ok(())
    };
    if let Err(error) = { read }() {
        return Err(console.complain_of(&name, &console.describe(&error)));
    }
    let language = found
        .as_ref()
        .map_or(console.language(), |ruling| ruling.language());
    let counted = words::games(games, language);
    let sentence = match found {
        Some(ruling) if game.is_some() || games == 1 => return Ok(ruling),
        Some(_) => say!(
            language,
            "в файле {counted}; выберите одну: --game N",
            "the file has {counted}; choose one with --game N"
        ),
        None => say!(
            language,
            "партии {wanted} нет: в файле {counted}",
            "there is no game {wanted}: the file has {counted}"
        ),
    };
    Err(console.complain_of(&name, &sentence))
}

/// Replaces or creates a file atomically, through any links, keeping its permissions and owner.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_if(path, bytes, || Ok(true)).map(drop)
}

/// Replaces a file as [`write_whole`] does, if it still holds the `old` bytes. False if it does not.
pub(super) fn replace_unchanged(path: &Path, old: &[u8], new: &[u8]) -> io::Result<bool> {
    write_if(path, new, || {
        Ok(fs::metadata(path)?.len() == old.len() as u64 && fs::read(path)? == old)
    })
}

/// The question is asked at the last moment, once the new bytes are safely on the disk.
fn write_if(
    path: &Path,
    bytes: &[u8],
    is_still_wanted: impl FnOnce() -> io::Result<bool>,
) -> io::Result<bool> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        found => found.ok(),
    };
    match &existing {
        // A device or a pipe cannot be replaced, only written to.
        Some(metadata) if !metadata.is_file() => return fs::write(path, bytes).map(|()| true),
        Some(metadata) if metadata.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let target = behind_links(path)?;
    let folder = target
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    // Made as any new file is, since a temporary file's own permissions would hide it from others.
    let mut draft = tempfile::Builder::new()
        .prefix(".morboy")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(metadata) = existing {
        #[cfg(unix)]
        keep_owner(draft.as_file(), &metadata);
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let is_wanted = is_still_wanted()?;
    if is_wanted {
        draft.persist(target)?;
    }
    Ok(is_wanted)
}

/// Only root may give a file away, but anyone may choose among their own groups.
#[cfg(unix)]
fn keep_owner(file: &fs::File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let group = Some(old.gid());
    let _ = fchown(file, Some(old.uid()), group).or_else(|_| fchown(file, None, group));
}

fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            break;
        }
        path = path.with_file_name("").join(fs::read_link(&path)?);
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changed_since_it_was_read_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        fs::write(&path, "A2 miss").unwrap();
        assert!(!replace_unchanged(&path, b"A1 miss", b"tidy").unwrap());
        assert_eq!(fs::read(&path).unwrap(), b"A2 miss");
        assert!(replace_unchanged(&path, b"A2 miss", b"tidy").unwrap());
        assert_eq!(fs::read(&path).unwrap(), b"tidy");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
