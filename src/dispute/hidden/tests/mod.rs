mod brute;
mod games;

use fastrand::Rng;

use super::*;
use crate::game::{Answer, Cell, Preset, Ship, Touching, layout_faults};
use games::{TOUCHINGS, clear, rules};

fn total(rules: &Rules, clues: &[Clue]) -> Result<u128, CountRefusal> {
    count(rules, clues, &mut |_, _| ())
}

fn assert_witness(rules: &Rules, clues: &[Clue], fleet: &[Ship]) {
    assert_eq!(layout_faults(fleet, rules), []);
    assert!(fleet.is_sorted_by(|a, b| a.len() >= b.len()));
    assert!(brute::fits(rules, fleet, clues), "{rules:?} {clues:?}");
}

/// Holds a verdict to its definition, given some other way to tell what is possible.
fn assert_verdict(rules: &Rules, clues: &[Clue], possible: impl Fn(&[Clue]) -> bool) {
    let (first, conflict) = match fit(rules, clues) {
        Fit::Possible(fleet) => return assert_witness(rules, clues, &fleet),
        Fit::Impossible { first, conflict } => (first, conflict),
        Fit::NotKnown => panic!("not known: {rules:?} {clues:?}"),
    };
    assert!(possible(&clues[..first]), "{rules:?} {clues:?}");
    assert!(conflict.is_sorted() && conflict.last() == Some(&first));
    let keeping = |spared: Option<usize>| {
        let mut clues = clues[..=first].to_vec();
        for (index, clue) in clues.iter_mut().enumerate() {
            if !conflict.contains(&index) || Some(index) == spared {
                clue.answers = Answers::SHOT;
                if let Target::OneOf(readings) = &mut clue.target {
                    readings.push(None);
                }
            }
        }
        clues
    };
    assert!(!possible(&keeping(None)), "{rules:?} {clues:?}");
    // The last call may be impossible whatever its answer, if it can only repeat a deck.
    for &spared in conflict.iter().filter(|&&index| index != first) {
        assert!(possible(&keeping(Some(spared))), "{rules:?} {clues:?}");
    }
}

fn muddled_game(rules: &Rules, rng: &mut Rng) -> Vec<Clue> {
    let fleet = games::fleet(rules, rng);
    let mut clues = games::play(rules, &fleet, rng.bool(), rng);
    clues.truncate(rng.usize(1..=clues.len() + 3));
    if rng.u8(..8) == 0 {
        clues.push(clues[rng.usize(..clues.len())].clone());
    }
    for _ in 0..rng.u8(..3) {
        games::falsify(&mut clues, rng);
    }
    if rng.u8(..4) != 0 {
        games::blur(&mut clues, rng.usize(..8), rng.usize(..5), rng);
    }
    for clue in &mut clues {
        while rng.u8(..8) == 0 {
            let another = [Answer::Miss, Answer::Hit, Answer::Sunk][rng.usize(..3)];
            clue.answers = clue.answers.with(another);
        }
    }
    clues
}

#[test]
fn search_and_count_agree_with_brute_force() {
    let mut rng = Rng::with_seed(1);
    for touching in TOUCHINGS {
        for rules in [
            rules(4, 3, &[2, 1], touching),
            rules(3, 4, &[3, 2], touching),
            rules(3, 3, &[1, 1, 1], touching),
            rules(5, 2, &[2, 1, 1], touching),
            rules(4, 3, &[2, 2, 1], touching),
            rules(1, 7, &[3, 1], touching),
            rules(2, 1, &[2], touching),
        ] {
            let fleets = brute::all_fleets(&rules);
            for _ in 0..40 {
                let clues = muddled_game(&rules, &mut rng);
                let fits = |fleet: &[Ship], clues: &[Clue]| brute::fits(&rules, fleet, clues);
                let fitting = fleets.iter().filter(|fleet| fits(fleet, &clues)).count();
                assert_eq!(
                    total(&rules, &clues),
                    Ok(fitting as u128),
                    "{rules:?} {clues:?}"
                );
                assert_verdict(&rules, &clues, |clues| {
                    fleets.iter().any(|f| fits(f, clues))
                });
            }
        }
    }
}

#[test]
fn search_agrees_with_brute_force_on_a_board_of_several_words() {
    let mut rng = Rng::with_seed(4);
    for touching in TOUCHINGS {
        let rules = rules(13, 11, &[3], touching);
        let fleets = brute::all_fleets(&rules);
        for _ in 0..6 {
            let clues = muddled_game(&rules, &mut rng);
            assert_verdict(&rules, &clues, |clues| {
                fleets.iter().any(|f| brute::fits(&rules, f, clues))
            });
        }
    }
}

#[test]
fn one_wounded_ship_too_many_is_refuted_by_counting() {
    let cells = [(1, 1), (5, 1), (9, 2), (3, 5), (8, 6), (1, 9), (6, 10)];
    let clues = cells.map(|(column, row)| clear(Cell::new(column, row), Answer::Hit));
    let conflict = (0..7).collect();
    assert_eq!(
        fit_within(&Preset::Classic.rules(), &clues, Budget::new(100_000)),
        Fit::Impossible { first: 6, conflict }
    );
}

#[test]
fn too_few_hits_for_the_ships_sunk_are_refuted_by_counting() {
    let forgotten = |answer| Clue {
        target: Target::Anywhere,
        answers: Answers::of(answer),
    };
    let mut clues = vec![forgotten(Answer::Hit); 9];
    clues.extend([1, 9].map(|row| games::clear(Cell::new(4, row), Answer::Sunk)));
    clues.extend(vec![forgotten(Answer::Sunk); 8]);
    let fit = fit_within(&Preset::Classic.rules(), &clues, Budget::new(200_000));
    assert!(matches!(fit, Fit::Impossible { first: 18, .. }), "{fit:?}");
}

#[test]
fn search_agrees_with_count_on_crowded_boards() {
    let mut rng = Rng::with_seed(2);
    for touching in TOUCHINGS {
        let rules = rules(5, 5, &[3, 2, 2, 1, 1], touching);
        for _ in 0..25 {
            let clues = muddled_game(&rules, &mut rng);
            assert_verdict(&rules, &clues, |clues| total(&rules, clues) != Ok(0));
        }
    }
}

#[test]
fn an_honest_game_is_possible() {
    let mut rng = Rng::with_seed(3);
    for touching in TOUCHINGS {
        for rules in [
            rules(10, 10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching),
            rules(10, 10, &[5, 4, 3, 3, 2], touching),
            rules(26, 26, &[9, 5, 4, 3, 3, 2, 1], touching),
        ] {
            for (ambiguous, forgotten) in [(0, 0), (40, 0), (0, 12), (20, 4)] {
                let fleet = games::fleet(&rules, &mut rng);
                let mut clues = games::play(&rules, &fleet, rng.bool(), &mut rng);
                clues.truncate(rng.usize(..2 * clues.len()));
                games::blur(&mut clues, ambiguous, forgotten, &mut rng);
                match fit(&rules, &clues) {
                    Fit::Possible(witness) => assert_witness(&rules, &clues, &witness),
                    other => panic!("{other:?}: {rules:?} {clues:?}"),
                }
            }
        }
    }
}

#[test]
fn a_hundred_ships_are_placed_on_the_largest_board() {
    let rules = rules(
        26,
        26,
        &[[2; 30].as_slice(), &[1; 70]].concat(),
        Touching::Never,
    );
    let forgotten = Clue {
        target: Target::Anywhere,
        answers: Answers::of(Answer::Hit),
    };
    assert_verdict(&rules, &[], |_| false);
    assert_verdict(&rules, &[forgotten], |_| false);
}

#[test]
fn a_short_budget_gives_no_verdict_or_a_larger_conflict() {
    let rules = Preset::Classic.rules();
    let clues = [
        clear(Cell::new(1, 1), Answer::Hit),
        clear(Cell::new(7, 7), Answer::Miss),
        clear(Cell::new(2, 2), Answer::Hit),
    ];
    let mut verdicts: Vec<_> = (0..2000)
        .step_by(5)
        .map(|steps| fit_within(&rules, &clues, Budget::new(steps)))
        .collect();
    verdicts.dedup();
    let impossible = |conflict| Fit::Impossible { first: 2, conflict };
    let expected = [
        Fit::NotKnown,
        impossible(vec![0, 1, 2]),
        impossible(vec![0, 2]),
    ];
    assert_eq!(verdicts, expected);
}

#[test]
fn the_budget_grows_with_what_is_written_up_to_its_limit() {
    let miss = clear(Cell::new(1, 1), Answer::Miss);
    let lost = Clue {
        target: Target::Anywhere,
        answers: Answers::SHOT,
    };
    let steps = [(&miss, 0), (&lost, 500), (&miss, 80), (&miss, 5_000)]
        .map(|(clue, count)| steps_for(&vec![clue.clone(); count]));
    assert_eq!(steps, [500_000, 500_000, 2_500_000, SEARCH_BUDGET]);
}

#[test]
fn rules_that_allow_no_fleet_accuse_nobody() {
    let clues = [clear(Cell::new(1, 1), Answer::Miss)];
    for ships in [[2, 2].as_slice(), &[3], &[200], &[0]] {
        let rules = rules(2, 2, ships, Touching::Never);
        assert_eq!(fit(&rules, &clues), Fit::NotKnown);
        assert_eq!(total(&rules, &clues), Ok(0));
    }
}

#[test]
fn a_count_beyond_the_limits_is_refused() {
    let wide = rules(11, 10, &[1], Touching::Never);
    assert_eq!(
        total(&wide, &[]),
        Err(CountRefusal::BoardTooLarge { limit: 10 })
    );
    let many = rules(10, 10, &[1; 16], Touching::Never);
    assert_eq!(
        total(&many, &[]),
        Err(CountRefusal::FleetTooLarge { limit: 15 })
    );
    let unreadable = Clue {
        target: Target::Anywhere,
        answers: Answers::SHOT,
    };
    assert_eq!(
        total(&Preset::Classic.rules(), &vec![unreadable; 9]),
        Err(CountRefusal::TooManyForgottenCalls { limit: 8 })
    );
}

#[test]
fn training_fleets_are_counted() {
    assert_eq!(total(&Preset::Training.rules(), &[]), Ok(636));
}
