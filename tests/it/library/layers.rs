//! Data flows one way through the modules, as docs/architecture.md says.

use std::fs;
use std::path::Path;

/// Each may use only those before it.
const LAYERS: [&str; 13] = [
    "language",
    "game",
    "photo",
    "record",
    "source",
    "referee",
    "dispute",
    "ruling",
    "copies",
    "standings",
    "render",
    "mend",
    "api",
];

fn assert_uses_none_of(path: &Path, later: &[&str]) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            assert_uses_none_of(&entry.unwrap().path(), later);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let source = fs::read_to_string(path).unwrap();
        for module in later {
            let import = format!("crate::{module}::");
            assert!(!source.contains(&import), "{}: {import}", path.display());
        }
    }
}

#[test]
fn no_module_uses_a_later_one() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (index, module) in LAYERS.iter().enumerate().skip(1) {
        assert!(src.join(module).is_dir(), "{module}");
        assert_uses_none_of(&src.join(module), &LAYERS[index + 1..]);
    }
}
