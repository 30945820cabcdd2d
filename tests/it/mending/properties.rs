//! Games in random dress: read as the clean game is, and still so after `fmt`.

use fastrand::Rng;
use morboy::{Finding, Severity};
use proptest::prelude::*;

use super::dressing::{Form, dress};
use super::faults::Story;
use super::{formatted, gist, gists};
use crate::support::{morboy_on, ruling, seeded};

fn forms() -> impl Strategy<Value = Form> {
    prop::sample::select(&Form::ALL[..])
}

fn asks(text: &str) -> bool {
    gists(text).concat().contains("doubtful-reading")
}

/// A seed has nothing to shrink to.
fn seeds() -> impl Strategy<Value = Rng> {
    any::<u64>().prop_map(Rng::with_seed).no_shrink()
}

/// A few may draw a question instead, but none a charge of their own.
#[test]
fn a_dressed_game_is_ruled_as_the_clean_one() {
    let (mut rng, mut questions) = (Rng::with_seed(20_261_224), [Vec::new(), Vec::new()]);
    for form in Form::ALL.into_iter().cycle().take(700) {
        let story = Story::random(&mut rng);
        let (text, clean) = (dress(&story, form, &mut rng).text, gists(&story.clean()));
        let dressed = ruling(&text);
        if [gist(&dressed)] == clean[..] {
            continue;
        }
        let errors = dressed
            .findings()
            .iter()
            .filter(|own| own.severity() == Severity::Error);
        let (asked, charges): (Vec<_>, Vec<&Finding>) =
            errors.partition(|own| own.code() == "doubtful-reading");
        let is_deserved = |own: &&Finding| clean[0].contains(own.code());
        assert!(
            !asked.is_empty() && charges.iter().all(is_deserved),
            "{clean:?}\n{}",
            text.replace('\r', "\n")
        );
        let is_faulty = clean[0].contains("Error") || clean[0].contains("Warning");
        questions[usize::from(is_faulty)].push(format!("{form:?}: {}", asked[0]));
    }
    let [of_honest, of_faulty] = questions;
    assert!(of_honest.len() <= 3, "{of_honest:#?}");
    // Without its numbers, or beside talk, a fault may be a slip in copying: one game in twenty at most.
    assert!(of_faulty.len() <= 35, "{of_faulty:#?}");
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn fmt_keeps_the_ruling_and_the_remarks_and_settles(form in forms().no_shrink(), mut rng in seeds()) {
        let dressed = dress(&Story::random(&mut rng), form, &mut rng);
        prop_assume!(!asks(&dressed.text));
        let output = formatted(&dressed.text);
        for aside in &dressed.asides {
            prop_assert_eq!(output.matches(aside).count(), dressed.text.matches(aside).count(), "{}\n{}", aside, output);
        }
    }

    /// A full stop after the answer keeps a line out of the log that is taken in bulk.
    #[test]
    fn a_bare_shot_is_read_as_by_the_general_rules(mut rng in seeds()) {
        let bare = Story::random(&mut rng).clean();
        let stop = |line: &str| if line.starts_with(char::is_numeric) { "." } else { "" };
        let stopped: String = bare.lines().map(|line| format!("{line}{}\n", stop(line))).collect();
        let json = |text| serde_json::to_value(morboy::check(text).unwrap()).unwrap();
        prop_assert_eq!(json(&bare), json(&stopped));
    }

    #[test]
    fn fix_finds_nothing_to_mend_in_a_well_typed_game(form in forms().no_shrink(), mut rng in seeds()) {
        let text = dress(&Story::random(&mut rng), form, &mut rng).text;
        let run = morboy_on(["fix"], &text);
        prop_assert_eq!((run.exit, run.stdout.as_str()), (0, ""), "{}", text);
    }
}

#[test]
fn fmt_keeps_a_break_wherever_a_turn_is_lost_or_misnumbered() {
    let mut rng = Rng::with_seed(7);
    let mut broken = 0;
    for _ in 0..60 {
        let text = dress(&Story::random(&mut rng), Form::Turns, &mut rng).text;
        let number = rng.u8(2..9);
        let wrong = rng.choice([number - 1, number + 1, number + 20]).unwrap();
        let text = text.replacen(&format!("\n{number}. "), &format!("\n{wrong}. "), 1);
        broken += usize::from(!asks(&text) && gists(&formatted(&text))[0].contains("shot-number"));
    }
    assert!(broken > 10, "{broken}");
}
