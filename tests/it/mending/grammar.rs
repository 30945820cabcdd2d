//! Holds `grammar/record.ebnf` to the reader. [`super::formatted`] holds `fmt` to the grammar.

use fastrand::Rng;

use super::ebnf::{Expression, RECORD, WITHOUT_UNKNOWN_HEADERS};
use super::formatted;
use crate::support::{read, ruling};

/// Derives one game from the grammar, settling what the grammar leaves to sense.
struct Author {
    rng: Rng,
    is_english: bool,
    side: u8,
    /// The line being written is about this player.
    player: usize,
    /// The last number written. A title's counts too, and so makes a break.
    number: u32,
    text: String,
}

impl Author {
    fn game(seed: u64) -> String {
        let mut rng = Rng::with_seed(seed);
        let mut author = Self {
            is_english: rng.bool(),
            side: rng.u8(5..=10),
            player: 0,
            number: 0,
            text: String::new(),
            rng,
        };
        author.rule("game");
        author.text
    }

    fn pick<T>(&self, russian: T, english: T) -> T {
        if self.is_english { english } else { russian }
    }

    fn letters(&self) -> Vec<char> {
        let letters = self.pick("АБВГДЕЖЗИК", "ABCDEFGHIJ").chars();
        letters.take(self.side.into()).collect()
    }

    /// Names alternate, so that two fleets or two grids are two players'.
    fn next_name(&mut self) -> String {
        self.player = 1 - self.player;
        self.pick(["Лена", "Миша Петров"], ["Ann", "Bob Smith"])[self.player].to_owned()
    }

    fn rule(&mut self, name: &str) {
        let value = match name {
            "name" => self.next_name(),
            "owner" => format!(" {}", self.next_name()),
            "text" => {
                let texts = self.pick(["дождь", "А1 мимо, победа"], ["rain", "A1 miss, won"]);
                self.rng.choice(texts).unwrap().to_owned()
            }
            "number" => {
                self.number += 1;
                self.number.to_string()
            }
            "length" | "row" | "column" => self.rng.u8(1..=self.side).to_string(),
            "size" => format!("{0}×{0}", self.side),
            "heading" => self.pick("АБВГДЕЖЗИК", "ABCDEFGHIJ").to_owned(),
            "column_letter" => self.rng.choice(self.letters()).unwrap().to_string(),
            "deck_grid" => return self.grid("deck_sign"),
            "mark_grid" => return self.grid("mark_sign"),
            _ => return self.derive(&RECORD.0[name]),
        };
        self.text += &value;
    }

    fn grid(&mut self, sign: &str) {
        for row in 1..=self.side {
            self.text += &row.to_string();
            for _ in 0..self.side {
                self.text.push(' ');
                self.rule(sign);
            }
            self.text.push('\n');
        }
    }

    /// Whether an option opens in the game's language, and is not there to carry a finding.
    fn suits(&self, option: &Expression) -> bool {
        match option {
            Expression::Terminal(word) if word != "hasbro" => !word
                .chars()
                .any(|c| c.is_alphabetic() && c.is_ascii() != self.is_english),
            Expression::Sequence(parts) => self.suits(&parts[0]),
            Expression::Rule(name) => name != "unknown_header",
            _ => true,
        }
    }

    fn derive(&mut self, expression: &Expression) {
        match expression {
            Expression::Terminal(word) => self.text += word,
            Expression::Class(_) => panic!("a class of characters has no value chosen for it"),
            Expression::Rule(name) => self.rule(name),
            Expression::Sequence(parts) => parts.iter().for_each(|part| self.derive(part)),
            Expression::Choice(options) => {
                let suited: Vec<_> = options.iter().filter(|own| self.suits(own)).collect();
                let option = self.rng.choice(suited).unwrap();
                self.derive(option);
            }
            Expression::Optional(part) => {
                if self.rng.u8(..5) < 3 {
                    self.derive(part);
                }
            }
            Expression::Repeated(part) => {
                while self.rng.u8(..4) == 0 {
                    self.derive(part);
                }
            }
        }
    }
}

/// Sentences that are games: a title and comments alone are not.
fn sentences(count: u64) -> impl Iterator<Item = String> {
    let has_play = |text: &String| text.contains("\n\n") && text.contains(". ");
    (0..count).map(Author::game).filter(has_play)
}

#[test]
fn every_sentence_of_the_grammar_is_read_in_full() {
    let mut read = 0;
    for text in sentences(600) {
        assert!(WITHOUT_UNKNOWN_HEADERS.matches("file", &text), "{text}");
        let ruling = ruling(&text);
        let unread = ruling
            .findings()
            .iter()
            .find(|finding| matches!(finding.code(), "syntax" | "unknown-header" | "skipped-text"));
        assert!(unread.is_none(), "{unread:?}\n{text}");
        read += 1;
    }
    assert!(read > 300, "{read}");
}

#[test]
fn sentences_of_the_grammar_keep_their_ruling_through_fmt() {
    sentences(100).for_each(|text| drop(formatted(&text)));
}

#[test]
fn the_grammar_rejects_what_is_readable_but_not_canonical() {
    let sample = read("samples/training.txt").replace("\r\n", "\n");
    assert!(WITHOUT_UNKNOWN_HEADERS.matches("file", &sample));
    for (canonical, loose) in [
        ("А1–Б1", "А1-Б1"),
        ("Б1 потоплен", "Б1 убил"),
        ("1. Лена", "1) Лена"),
        ("Г5", "г5"),
        ("Морской бой\n", ""),
        ("\n\n1.", "\n1."),
    ] {
        let text = sample.replace(canonical, loose);
        assert!(!WITHOUT_UNKNOWN_HEADERS.matches("file", &text), "{loose}");
    }
}
