//! Every item of release 0.1.0, with its signature and traits. This file is only ever added to.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::fs::File;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use miette::Diagnostic;
use morboy::{
    Encoding, Finding, Language, Options, Preset, ReadError, Ruling, Rulings, Severity, Status,
};
use serde::Serialize;

type Checked = Result<Vec<Ruling>, ReadError>;

const _: fn(&str) -> Checked = morboy::check;

const _: fn() -> Options = Options::new;
const _: fn(Options, Preset) -> Options = Options::rules;
const _: fn(Options, Language) -> Options = Options::language;
const _: fn(Options, Encoding) -> Options = Options::encoding;
const _: fn(Options, bool) -> Options = Options::hints;
const _: fn(Options, &str) -> Options = Options::file_name;
const _: fn(&Options, &str) -> Checked = Options::check;

/// Any reader will do, and the rulings do not borrow the options.
fn _read<R: std::io::Read>(options: Options, reader: R) -> Rulings<R> {
    options.read::<R>(reader)
}

const _: fn(&Ruling) -> usize = Ruling::game;
const _: fn(&Ruling) -> [&str; 2] = Ruling::players;
const _: fn(&Ruling) -> Status = Ruling::status;
const _: fn(&Ruling) -> Option<&str> = Ruling::winner;
const _: fn(&Ruling) -> Option<&str> = Ruling::next;
const _: fn(&Ruling) -> usize = Ruling::shots;
const _: fn(&Ruling) -> bool = Ruling::play_affected;
const _: fn(&Ruling) -> &[Finding] = Ruling::findings;

const _: fn(&Finding) -> &'static str = Finding::code;
const _: fn(&Finding) -> Severity = Finding::severity;
const _: fn(&Finding) -> usize = Finding::line;
const _: fn(&Finding) -> usize = Finding::column;

const _: [Encoding; 6] = [
    Encoding::Utf8,
    Encoding::Utf16Le,
    Encoding::Utf16Be,
    Encoding::Windows1251,
    Encoding::Cp866,
    Encoding::Koi8R,
];

const _: () = assert!(Encoding::Koi8R as isize == 5);

macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn has<T: Debug + Send + Sync + Unpin + $($bounds)+>() {}
            $(has::<$type>();)+
        };
    };
}

implements!(Encoding, Language, Preset, Severity, Status: Copy + Eq + Hash);
implements!(Language, Preset, Severity, Status, Ruling, Finding: Serialize);
implements!(Language, Preset, Options: Default);
implements!(Severity: Ord);
implements!(Options, Ruling, Finding: Clone + UnwindSafe + RefUnwindSafe);
implements!(Ruling: Display);
implements!(Finding: Diagnostic + 'static);
implements!(ReadError: Error + 'static);
implements!(Rulings<File>: Iterator<Item = Result<Ruling, ReadError>>);

fn names(values: impl Serialize) -> String {
    serde_json::to_string(&values).unwrap()
}

#[test]
fn released_values_keep_their_names_and_defaults() {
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
    assert!(Advice < Warning && Warning < Error);
    assert_eq!((Language::default(), Preset::default()), (Russian, Classic));
}

#[test]
fn released_codes_are_all_still_there() {
    let released = "bent-ship ship-off-board ships-touch wrong-fleet missing-fleet \
        hit-on-single-deck sunk-called-hit hit-called-sunk false-miss false-hit false-repeat \
        impossible-answers missing-answer corrected-answer repeated-shot shot-off-board out-of-turn \
        shot-after-end shot-number wrong-result forgotten-cell wasted-shot wrong-mark unmarked-shot \
        ambiguous-column headings-differ heading-assumed lookalike-letter rules-assumed \
        unknown-header skipped-text syntax limit";
    for name in released.split(' ') {
        let mut codes = morboy::Code::ALL.iter();
        assert!(codes.any(|code| code.name() == name), "{name}");
    }
}
