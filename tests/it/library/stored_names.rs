//! Names that stored JSON holds, which schema 1 fixes.

use morboy::{Language, Preset, Severity, Status};
use serde::Serialize;

fn names(values: impl Serialize) -> String {
    serde_json::to_string(&values).unwrap()
}

#[test]
fn values_keep_their_names() {
    use {Language::*, Preset::*, Severity::*, Status::*};

    assert_eq!(names([Russian, English]), r#"["ru","en"]"#);
    assert_eq!(
        names([Classic, Training, Hasbro]),
        r#"["classic","training","hasbro"]"#
    );
    assert_eq!(
        names([Advice, Warning, Error]),
        r#"["advice","warning","error"]"#
    );
    assert_eq!(
        names([Finished, Unfinished, Void, Undecided]),
        r#"["finished","unfinished","void","undecided"]"#
    );
}

#[test]
fn findings_keep_their_codes() {
    let stored = "bent-ship ship-off-board ships-touch wrong-fleet missing-fleet \
        hit-on-single-deck sunk-called-hit hit-called-sunk false-miss false-hit false-repeat \
        impossible-answers missing-answer corrected-answer repeated-shot shot-off-board out-of-turn \
        shot-after-end shot-number wrong-result forgotten-cell wasted-shot wrong-mark unmarked-shot \
        ambiguous-column headings-differ heading-assumed lookalike-letter rules-assumed \
        unknown-header skipped-text syntax limit";
    for name in stored.split(' ') {
        let mut codes = morboy::Code::ALL.iter();
        assert!(codes.any(|code| code.name() == name), "{name}");
    }
}
