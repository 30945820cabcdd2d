//! Snapshot-tests a folder of games, so that an edit which changes a ruling is noticed.
//!
//! Run it with `cargo test --example snapshot_games`; `INSTA_UPDATE=always` accepts the changes.

use std::error::Error;
use std::fs::{self, File};

use morboy::Options;
use serde_json::json;

#[cfg_attr(test, test)]
fn main() -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/games"))? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        for ruling in Options::new().read(File::open(&path)?) {
            let ruling = ruling?;
            // A whole ruling serializes too, but its wording may change from release to release.
            let findings = ruling.findings().iter();
            let findings: Vec<_> = findings.map(|own| (own.line(), own.kind())).collect();
            let facts = json!({
                "status": ruling.status(),
                "winner": ruling.winner(),
                "findings": findings,
            });
            insta::assert_json_snapshot!(format!("{name}-{}", ruling.game()), facts);
        }
    }
    Ok(())
}
