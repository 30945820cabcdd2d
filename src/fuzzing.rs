//! What the fuzzers in `fuzz/` call. They live here to reach the renderers.

use std::hint::black_box;
use std::io;

use crate::copies::{self, BySide, Comparison};
use crate::dispute::{self, Settlement};
use crate::game::ByPlayer;
use crate::mend::{self, Refusal};
use crate::render::board::{Look, Story, moment};
use crate::render::dispute::{Dispute, DisputeJson};
use crate::render::paint::Paint;
use crate::render::{self, human, page, short, standings};
use crate::standings::{Contribution, Ledger};
use crate::{Language, Options, Ruling, Severity};

/// Reads, judges and renders any bytes.
pub fn check(bytes: &[u8]) {
    // The length picks the language, so that every sample is a seed as it stands.
    let language = [Language::Russian, Language::English][bytes.len() % 2];
    let options = Options::new().language(language).hints(true);
    let mut ledger = Ledger::default();
    let mut previous: Option<Ruling> = None;
    for ruling in options.read(bytes) {
        let ruling = match ruling {
            Ok(ruling) => ruling,
            Err(error) => return drop(black_box(error.to_string())),
        };
        report(&ruling);
        ledger.add(Contribution::of(ruling.case()));
        settle(ruling.clone(), None);
        // The commands neither draw nor compare a game that went past a limit.
        if ruling.findings().iter().any(|own| own.code() == "limit") {
            continue;
        }
        draw(&ruling);
        if let Some(other) = previous.replace(ruling.clone()) {
            match copies::pool(BySide([other.case(), ruling.case()]), &options) {
                Ok((case, comparison)) => settle(Ruling::new(case), Some(comparison)),
                Err(mismatch) => drop(black_box(render::dispute::mismatch(mismatch, language))),
            }
        }
    }
    let (table, out) = (ledger.rank(), &mut io::sink());
    standings::table::write(out, &table, language, Paint(false)).unwrap();
    standings::csv::write(out, &table, language).unwrap();
    standings::json::write(out, &table, language).unwrap();
}

fn report(ruling: &Ruling) {
    let mut text = String::new();
    human::write(&mut text, ruling.case(), true, Paint(false));
    short::write(&mut text, ruling.case(), Paint(false));
    assert_is_only_text(&text);
    serde_json::to_writer(io::sink(), ruling).unwrap();
}

fn settle(ruling: Ruling, comparison: Option<Comparison>) {
    let case = ruling.case();
    let dispute = Dispute {
        settlement: Settlement::of(&case.record, &case.verdict),
        explanations: dispute::explanations(&case.record, &case.verdict),
        counts: ByPlayer::default(),
        comparison,
        ruling,
    };
    assert_is_only_text(&render::dispute::human(&dispute, Paint(false)));
    serde_json::to_writer(io::sink(), &DisputeJson::new(&dispute)).unwrap();
}

fn draw(ruling: &Ruling) {
    let story = Story::new(ruling.case());
    for (position, is_ascii) in [(story.end() / 2, true), (story.end(), false)] {
        let paint = Paint(false);
        assert_is_only_text(&moment::as_text(&story, position, Look { paint, is_ascii }));
    }
    black_box(moment::as_svg(&story, story.end()));
    black_box(page::report::page(ruling.case()));
}

fn assert_is_only_text(output: &str) {
    let acts = |c: char| c != '\n' && render::escape::is_unsafe(c);
    assert!(!output.contains(acts), "a control character in {output:?}");
}

/// Formats any text, and judges the result afresh rather than trust the formatter's own check.
pub fn fmt(bytes: &[u8]) {
    let (text, options) = (String::from_utf8_lossy(bytes), Options::new());
    let formatted = match mend::tidy(&text, &options) {
        Ok(formatted) => formatted.text,
        Err(Refusal::Altered(game, _)) if std::env::var_os("ALLOW_REFUSALS").is_none() => {
            panic!("game {game} is readable but was refused:\n{text}")
        }
        Err(_) => return,
    };
    let again = mend::tidy(&formatted, &options).ok();
    assert_eq!(again.map(|again| again.text).as_ref(), Some(&formatted));
    assert_eq!(
        rulings(&text),
        rulings(&formatted),
        "\n{text}\n=>\n{formatted}"
    );
}

/// All of each ruling that does not depend on where things are written.
fn rulings(text: &str) -> Vec<String> {
    let describe = |ruling: &Ruling| {
        let faults = ruling
            .case()
            .verdict
            .faults
            .iter()
            .map(|fault| &fault.value);
        let mut codes: Vec<_> = faults
            .filter(|fault| fault.severity() > Severity::Advice)
            .map(|fault| fault.code())
            .collect();
        codes.sort_unstable();
        let result = (
            ruling.players(),
            ruling.status(),
            ruling.winner(),
            ruling.next(),
        );
        format!(
            "{result:?} {:?}",
            (ruling.shots(), ruling.play_affected(), codes)
        )
    };
    crate::check(text).unwrap().iter().map(describe).collect()
}
