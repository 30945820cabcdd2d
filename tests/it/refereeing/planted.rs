//! One fault planted in an honest random game draws exactly its finding, on its line.

use std::cell::Cell as Counter;

use fastrand::Rng;
use morboy::Status;

use super::draft::{Draft, for_random_games};
use super::plants::{self, Line};
use crate::support::games::Answer::{Hit, Miss, Sunk};
use crate::support::games::{Cell, Rules};
use crate::support::ruling;

const SHORT_I: &str = "АБВГДЕЖЗИЙ";

fn draws(code: &str, plant: impl Fn(&mut Draft, &mut Rng) -> Line) {
    let planted = Counter::new(0);
    for_random_games(|rules, rng| {
        let mut draft = Draft::random(rules, rng);
        let Some(line) = plant(&mut draft, rng) else {
            return;
        };
        planted.set(planted.get() + 1);
        let text = draft.text();
        let ruling = ruling(&text);
        let found: Vec<_> = ruling
            .findings()
            .iter()
            .map(|found| (found.line(), found.code()))
            .collect();
        assert_eq!(found, [(line, code)], "{text}");
        match code {
            "bent-ship" | "ship-off-board" | "ships-touch" | "wrong-fleet" => {
                assert_eq!(ruling.status(), Status::Void, "{text}");
            }
            _ if ruling.status() == Status::Undecided => {
                assert!(
                    ["syntax", "ambiguous-column", "shot-number"].contains(&code),
                    "{text}"
                );
            }
            _ => assert_eq!(ruling.winner(), draft.winner(), "{text}"),
        }
    });
    assert!(planted.get() >= 10, "too few games had a place for {code}");
}

#[test]
fn a_bent_ship() {
    draws("bent-ship", |draft, rng| {
        plants::ship(draft, rng, 0, plants::bent)
    });
}

#[test]
fn a_ship_over_the_edge() {
    draws("ship-off-board", |draft, rng| {
        plants::ship(draft, rng, 0, |ship, rules, rng| {
            plants::upright(ship, rules, rules.side() + 1, rng)
        })
    });
}

#[test]
fn two_ships_too_close() {
    draws("ships-touch", |draft, rng| {
        plants::ship(draft, rng, 1, |ship, rules, rng| {
            plants::upright(ship, rules, rng.u8(1..=rules.side()), rng)
        })
    });
}

#[test]
fn a_ship_a_deck_short() {
    draws("wrong-fleet", |draft, rng| {
        plants::ship(draft, rng, 0, |ship, _, _| Some(ship[1..].to_vec()))
    });
}

#[test]
fn a_fleet_left_out() {
    draws("missing-fleet", |draft, rng| {
        let owner = rng.usize(..2);
        (draft.is_named, draft.fleets[owner]) = (true, None);
        let first = draft
            .calls
            .iter()
            .position(|call| call.shot.shooter == owner);
        Some(draft.call_line(first?))
    });
}

#[test]
fn hit_for_a_one_deck_ship() {
    draws("hit-on-single-deck", |draft, rng| {
        plants::answer(draft, rng, |_, length| length == 1, Hit)
    });
}

#[test]
fn hit_for_a_last_deck() {
    draws("sunk-called-hit", |draft, rng| {
        plants::answer(draft, rng, |truth, length| truth == Sunk && length > 1, Hit)
    });
}

#[test]
fn sunk_for_a_wounded_ship() {
    draws("hit-called-sunk", |draft, rng| {
        plants::answer(draft, rng, |truth, _| truth == Hit, Sunk)
    });
}

#[test]
fn miss_for_a_deck() {
    draws("false-miss", |draft, rng| {
        plants::answer(draft, rng, |truth, _| truth != Miss, Miss)
    });
}

#[test]
fn hit_or_sunk_for_water() {
    for said in [Hit, Sunk] {
        draws("false-hit", |draft, rng| {
            plants::answer(draft, rng, |truth, _| truth == Miss, said)
        });
    }
}

#[test]
fn repeat_for_an_untried_cell() {
    draws("false-repeat", plants::false_repeat);
}

#[test]
fn an_answer_left_out() {
    draws("missing-answer", |draft, rng| {
        plants::change(draft, rng, |_, _| true, |call| call.answer.clear())
    });
}

#[test]
fn an_answer_mended_on_the_spot() {
    draws("corrected-answer", |draft, rng| {
        plants::change(
            draft,
            rng,
            |truth, _| truth != Hit,
            |call| call.answer.insert_str(0, "ранил → "),
        )
    });
}

#[test]
fn a_cell_called_twice_however_it_is_answered() {
    for answer in ["повтор", "", "мимо", "ранил"] {
        draws("repeated-shot", |draft, rng| {
            plants::repeat(draft, rng, answer)
        });
    }
}

#[test]
fn a_call_below_the_last_row() {
    for answer in ["", "мимо", "ранил"] {
        draws("shot-off-board", |draft, rng| {
            let row = draft.game.rules.side() + 1;
            plants::extra_call(draft, rng, answer, |_, rng| {
                Some(Cell {
                    column: rng.u8(1..=5),
                    row,
                })
            })
        });
    }
}

#[test]
fn a_turn_kept_or_taken_wrongly() {
    draws("out-of-turn", plants::out_of_turn);
}

#[test]
fn calls_after_the_last_deck() {
    draws("shot-after-end", plants::shots_after_end);
}

#[test]
fn a_break_in_the_numbers() {
    draws("shot-number", plants::number);
}

#[test]
fn the_wrong_winner_named() {
    draws("wrong-result", plants::result);
}

#[test]
fn a_cell_forgotten() {
    draws("forgotten-cell", |draft, rng| {
        plants::change(draft, rng, |_, _| true, |call| call.cell = "?".into())
    });
}

#[test]
fn an_answer_that_cannot_be_read() {
    draws("syntax", |draft, rng| {
        draft.is_named = true;
        plants::change(
            draft,
            rng,
            |_, _| true,
            |call| call.answer = "бултых".into(),
        )
    });
}

#[test]
fn a_header_line_with_an_unknown_key() {
    draws("unknown-header", |draft, _| {
        draft.header.push("Погода: дождь".into());
        Some(draft.header.len())
    });
}

#[test]
fn a_letter_that_neither_sheet_has() {
    draws("ambiguous-column", |draft, rng| {
        let at = draft
            .calls
            .iter()
            .rposition(|call| call.shot.cell.column >= 9)?;
        let at = draft.calls[..=rng.usize(..=at)]
            .iter()
            .rposition(|call| call.shot.cell.column >= 9)?;
        draft.header.push("Столбцы: АБВГДЕЖЗИК".into());
        draft.calls[at].cell = format!("Й{}", draft.calls[at].shot.cell.row);
        Some(draft.call_line(at))
    });
}

#[test]
fn two_sheets_that_differ_in_a_column_never_called() {
    draws("headings-differ", |draft, _| {
        let clear = draft
            .calls
            .iter()
            .take_while(|call| call.shot.cell.column < 10)
            .count();
        draft.calls.truncate(clear);
        draft.fleets[1] = draft.fleets[1]
            .as_ref()
            .map(|fleet| fleet.replace('К', "Й"));
        draft.header.push(format!("Столбцы Миша: {SHORT_I}"));
        (draft.game.rules != Rules::Training).then_some(draft.header.len())
    });
}

#[test]
fn both_players_writing_short_i() {
    draws("heading-assumed", |draft, _| {
        draft.letter([SHORT_I; 2]);
        let writes_it = |fleet: &Option<String>| fleet.iter().any(|fleet| fleet.contains('Й'));
        draft
            .fleets
            .iter()
            .all(writes_it)
            .then_some(draft.fleet_line(0))
    });
}
