//! What must hold for any bytes. The tests and the fuzzers in `fuzz/` share it.

use std::hint::black_box;

use morboy::{
    Dispute, Handout, Language, Mending, Options, Player, Roster, Ruling, Severity, TextStyle,
    Tournament,
};

/// Reads, judges, mends and renders, and checks every range.
pub fn check(bytes: &[u8]) {
    // The length picks the language, so that every sample is a seed as it stands.
    let language = [Language::Russian, Language::English][bytes.len() % 2];
    let options = Options::new().language(language).hints(true);
    let mut tournament = Tournament::new();
    let mut previous: Option<Ruling> = None;
    for ruling in options.read(bytes) {
        let ruling = match ruling {
            Ok(ruling) => ruling,
            Err(error) => return assert_is_only_text(&error.to_string()),
        };
        report(&ruling);
        assert_ranges_lie_in_the_text(&ruling);
        draw(&ruling);
        black_box((ruling.seal([0; 16]).ok(), ruling.seals()));
        tournament.add(&ruling);
        settle(&ruling.dispute());
        if let Some(other) = previous.replace(ruling.clone()) {
            match other.dispute_with(&ruling, &options) {
                Ok(dispute) => settle(&dispute),
                Err(error) => assert_is_only_text(&error.to_string()),
            }
        }
    }
    for ruling in options.clone().exact(true).read(bytes).flatten() {
        report(&ruling);
        assert_ranges_lie_in_the_text(&ruling);
    }
    let standings = tournament.standings(language);
    assert_is_only_text(&standings.to_terminal(TextStyle::new()));
    black_box((standings.to_csv(), standings.to_html()));
    black_box(serde_json::to_vec(&standings).unwrap());
    let text = String::from_utf8_lossy(bytes);
    black_box(options.fix(&text, Mending::Answers).ok());
    black_box(text.parse::<Roster>().ok());
}

fn report(ruling: &Ruling) {
    assert_is_only_text(&ruling.to_terminal(TextStyle::new().all(true)));
    assert_is_only_text(&ruling.to_lines(TextStyle::new()));
    black_box(serde_json::to_vec(&ruling.with_moves()).unwrap());
}

fn assert_ranges_lie_in_the_text(ruling: &Ruling) {
    let mut ranges: Vec<_> = ruling.readings().into_iter().map(|(at, _)| at).collect();
    assert!(ranges.is_sorted_by(|one, next| one.end <= next.start));
    ranges.extend(ruling.calls().map(|call| call.range));
    ranges.extend(
        Player::BOTH
            .iter()
            .filter_map(|&owner| Some(ruling.fleet(owner)?.range)),
    );
    for finding in ruling.findings() {
        let place = (finding.line(), finding.column());
        assert_eq!(ruling.position(finding.range().start), place);
        ranges.extend(finding.evidence().into_iter().map(|(at, _)| at));
        ranges.extend(finding.choices().into_iter().map(|choice| choice.range));
    }
    assert!(ranges.into_iter().all(|at| ruling.text().get(at).is_some()));
}

fn draw(ruling: &Ruling) {
    if let Some(middle) = ruling.after_calls(ruling.calls().len() / 2) {
        assert_is_only_text(&middle.to_terminal(TextStyle::new().ascii(true)));
    }
    assert_is_only_text(&ruling.end().to_terminal(TextStyle::new()));
    black_box((ruling.end().to_svg(), ruling.report()));
    black_box(
        Handout::new(ruling.language())
            .example(ruling)
            .to_html()
            .ok(),
    );
}

fn settle(dispute: &Dispute) {
    assert_is_only_text(&dispute.to_terminal(TextStyle::new().all(true)));
    assert_ranges_lie_in_the_text(dispute.ruling());
    black_box(serde_json::to_vec(dispute).unwrap());
}

fn assert_is_only_text(output: &str) {
    for line in output.split('\n') {
        assert_eq!(morboy::escape(line), line);
    }
}

/// Formats any text, and judges the result afresh rather than trust the formatter's own check.
pub fn fmt(bytes: &[u8]) {
    let (text, options) = (String::from_utf8_lossy(bytes), Options::new());
    let tidied = match options.tidy(&text) {
        Ok(tidied) => tidied,
        Err(error) => {
            let is_readable = error.obstacles().is_empty() && morboy::check(&text).is_ok();
            let is_allowed = std::env::var_os("ALLOW_REFUSALS").is_some();
            return assert!(!is_readable || is_allowed, "{error}:\n{text}");
        }
    };
    let tidy = tidied.text();
    let exact = options.clone().exact(true).check(tidy).unwrap();
    let mut findings = exact.iter().flat_map(Ruling::findings);
    let is_unsure = !tidied.doubts().is_empty() || text.contains("expect=");
    assert!(
        is_unsure || findings.all(|own| own.code() != "syntax"),
        "\n{text}\n=>\n{tidy}"
    );
    if is_unsure {
        return;
    }
    assert_eq!(options.tidy(tidy).unwrap().text(), tidy);
    assert_eq!(rulings(&text), rulings(tidy), "\n{text}\n=>\n{tidy}");
}

/// All of each ruling that does not depend on where things are written.
fn rulings(text: &str) -> Vec<String> {
    let describe = |ruling: &Ruling| {
        let serious = (ruling.findings().iter()).filter(|own| own.severity() > Severity::Advice);
        let mut codes: Vec<_> = serious.map(|own| own.kind()).collect();
        codes.retain(|code| !matches!(code.name(), "unknown-header" | "lookalike-letter"));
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
    morboy::check(text).unwrap().iter().map(describe).collect()
}
