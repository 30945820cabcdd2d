//! Writing a file whole or not at all, and telling one that morboy wrote.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The most links that are followed to a file, as on Linux.
const MOST_LINKS: usize = 40;

/// How a page, a picture and a table begin as morboy writes them, in pieces. An editor that saves one rewrites that.
const OWN_OPENINGS: [&[&str]; 4] = [
    &[
        "<!DOCTYPE html><html lang=",
        r#"><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-"#,
    ],
    &[
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 "#,
        r##" font-family="sans-serif" font-size="13" fill="#1c2433">"##,
    ],
    &["\u{feff}\"Место\";\"Игрок\";\""],
    &["\u{feff}\"Place\";\"Player\";\""],
];

/// Whether it is a page, a picture or a table that morboy can make again.
pub(super) fn is_own_drawing(path: &Path) -> bool {
    let mut opening = Vec::new();
    let read = fs::File::open(path).and_then(|own| own.take(256).read_to_end(&mut opening));
    let opening = String::from_utf8_lossy(&opening);
    let is_own = |pieces: &[&str]| {
        opening.starts_with(pieces[0]) && pieces.iter().all(|piece| opening.contains(piece))
    };
    read.is_ok() && OWN_OPENINGS.into_iter().any(is_own)
}

pub(super) fn holds(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    Ok(fs::metadata(path)?.len() == bytes.len() as u64 && fs::read(path)? == bytes)
}

/// Replaces or creates a file atomically, through any links, keeping its permissions and owner.
/// The question is asked at the last moment, once the new bytes are safely on the disk; its answer is returned.
pub(super) fn write_whole(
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
        let replace = |old: &[u8]| write_whole(&path, b"tidy", || holds(&path, old)).unwrap();
        assert!(!replace(b"A1 miss"));
        assert_eq!(fs::read(&path).unwrap(), b"A2 miss");
        assert!(replace(b"A2 miss"));
        assert_eq!(fs::read(&path).unwrap(), b"tidy");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
