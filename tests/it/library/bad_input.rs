//! No input makes the library panic.

use morboy::{Code, Handout, Language, Preset, Salvo, Size, Template};

use super::exercise;

fn samples() -> Vec<Vec<u8>> {
    let top = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");
    let entries = walkdir::WalkDir::new(top).sort_by_file_name().into_iter();
    let files = entries
        .map(Result::unwrap)
        .filter(|own| own.path().is_file());
    let samples: Vec<_> = files
        .map(|own| std::fs::read(own.path()).unwrap())
        .collect();
    assert!(samples.len() > 2 * Code::ALL.len());
    samples
}

#[test]
fn every_sample_goes_through_every_face() {
    for sample in samples() {
        exercise::check(&sample);
        exercise::fmt(&sample);
    }
}

#[test]
fn samples_cut_and_spliced_at_any_byte_do_too() {
    let mut random = fastrand::Rng::with_seed(13);
    let mut samples = samples();
    samples.retain(|sample| sample.len() < 600);
    for _ in 0..300 {
        let [one, other] = [(); 2].map(|()| random.choice(&samples).unwrap());
        let (end, start) = (random.usize(..=one.len()), random.usize(..=other.len()));
        exercise::check(&[&one[..end], &other[start..]].concat());
    }
}

#[test]
fn a_game_past_a_limit_does_too() {
    let huge = "Ann: A1 miss\n".repeat(30_001);
    exercise::check(
        format!("Game 1\nAnn: A1 miss\nGame 2\n{huge}Game 3\nBoard: 99x99\nAnn: A1 hit").as_bytes(),
    );
}

#[test]
fn rules_that_no_record_could_state_are_survived() {
    for (columns, rows) in [(0, 0), (0, 10), (10, 0), (255, 255), (27, 1)] {
        let mut rules = Preset::Classic.rules();
        rules.board = Size { columns, rows };
        rules.salvo = Some(Salvo::Shots(columns));
        let template = Template::new(Language::English).rules(rules.clone());
        for text in [template.record(), template.sheets()] {
            assert!(text.contains(&format!("Board: {columns}")), "{text}");
        }
        let handout = Handout::new(Language::English).rules(rules).to_html();
        assert!(handout.is_err(), "{columns}×{rows}");
    }
}
