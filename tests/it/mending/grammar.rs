//! Holds `grammar/record.ebnf` to the reader. [`super::formatted`] holds `fmt` to the grammar.

use std::collections::BTreeSet;

use fastrand::Rng;
use morboy::{Language, Options, Ruling};

use super::FLEETS;
use super::ebnf::{Expression, RECORD, assert_plain, is_plain};
use crate::support::read;

/// Stands for `spaces` until what follows it is known.
const GAP: char = '\0';

/// Derives one line from the grammar, keeping to what its comments say.
struct Author {
    rng: Rng,
    letters: usize,
    names: usize,
    used: BTreeSet<String>,
    text: String,
}

impl Author {
    fn line(seed: u64) -> Self {
        let mut author = Self {
            rng: Rng::with_seed(seed),
            letters: 0,
            names: 0,
            used: BTreeSet::new(),
            text: String::new(),
        };
        author.rule("line");
        let mut text = String::new();
        for (at, piece) in author.text.split(GAP).enumerate() {
            let joins = text.ends_with(|c: char| c.is_alphanumeric() || c == '.' || c == ')')
                && piece.starts_with(char::is_alphanumeric);
            if at > 0 && (joins || author.rng.bool()) {
                text.push(' ');
            }
            text += piece;
        }
        Self { text, ..author }
    }

    fn rule(&mut self, name: &str) {
        self.used.insert(name.to_owned());
        match name {
            "spaces" => self.text.push(GAP),
            "name" => {
                self.names += 1;
                self.text += ["Миша", "Лена"][self.names % 2];
            }
            "loose_cell" if self.used.contains("bare_fleet") => self.rule("cell"),
            _ => self.derive(&RECORD.0[name]),
        }
    }

    fn example(&mut self, what: &str) -> String {
        match what {
            "32 hex digits" => format!("{:032x}", self.rng.u128(..)),
            "letter" => {
                self.letters += 1;
                let mut letters = "АбВгДеЖзКлМнПрСтFgQwZ".chars().cycle();
                letters.nth(self.letters - 1).unwrap().into()
            }
            "space" => self.rng.choice([" ", "\u{a0}"]).unwrap().into(),
            "dash" => self.rng.choice(["-", "–", "—", "−"]).unwrap().into(),
            "word or sign" => self.rng.choice(["🔥", "бабах", "splash"]).unwrap().into(),
            "any character" => self.rng.choice(["дождь", " А1 мимо", "!"]).unwrap().into(),
            _ if what.starts_with("number") => self.rng.u8(1..=10).to_string(),
            _ => panic!("no example of “{what}”"),
        }
    }

    fn derive(&mut self, expression: &Expression) {
        match expression {
            Expression::Terminal(sign) => self.text += sign,
            Expression::Described(what) => {
                let example = self.example(what);
                self.text += &example;
            }
            Expression::Word(words) => {
                let word = self.rng.choice(*words).unwrap();
                self.text += &if self.rng.bool() {
                    word.to_uppercase()
                } else {
                    word.clone()
                };
            }
            Expression::Rule(name) => self.rule(name),
            Expression::Sequence(parts) => parts.iter().for_each(|part| self.derive(part)),
            Expression::Choice(options) => {
                let option = self.rng.choice(options).unwrap();
                self.derive(option);
            }
            Expression::Optional(part) => {
                if self.rng.u8(..3) > 0 {
                    self.derive(part);
                }
            }
            Expression::Repeated(part) => {
                while self.rng.u8(..3) == 0 {
                    self.derive(part);
                }
            }
        }
    }
}

/// «и» before a figure is a column, so such a line says something else than was derived.
fn has_column_for_and(line: &str) -> bool {
    let line = line.to_lowercase().replace(char::is_whitespace, "");
    let mut after = line.split('и').chain(line.split("and")).skip(1);
    after.any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn game_with(line: &str) -> String {
    format!("{FLEETS}{line}\nЛена: А1 мимо\n")
}

fn is_read_exactly(line: &str) -> bool {
    let options = Options::new().exact(true).language(Language::English);
    let rulings = options.check(&game_with(line)).unwrap();
    !rulings.iter().flat_map(Ruling::findings).any(|finding| {
        finding.code() == "unknown-header" || finding.to_string().contains("plain record")
    })
}

#[test]
fn each_rule_is_the_nom_function_of_its_name() {
    // These wrap a rule, look a word up or look ahead.
    let tools = [
        "spanned",
        "claim",
        "padded",
        "word",
        "term",
        "word_with",
        "key",
        "at_end",
        "line_end",
    ];
    // These keep what they have read so far, so their signatures are not a parser's.
    let drivers = ["line", "statement", "grid_row", "log", "log_line"];
    let grammar = read("grammar/record.ebnf");
    // A result line is told by its neighbours, ahead of the grammar, and a legend is read by hand.
    let mut named = BTreeSet::from(["points", "result", "legend", "entry"]);
    for file in [
        "mod",
        "statement",
        "header",
        "fleet",
        "shot",
        "log",
        "grid",
        "tokens",
    ] {
        let source = read(&format!("src/record/grammar/{file}.rs"));
        let functions = source.split("fn ").skip(1).filter_map(|function| {
            let signature = function.split('{').next()?;
            let name = signature.split(['(', '<']).next()?;
            let output = signature.rsplit("->").next()?;
            let is_parser = output.contains("Rule<") || output.contains("Parsed<");
            (is_parser && !tools.contains(&name) || drivers.contains(&name)).then_some(name)
        });
        let (_, section) = grammar.split_once(&format!("(* {file}.rs")).unwrap();
        let section = section.split("\n(* ").next().unwrap();
        let rules = section
            .lines()
            .skip(1)
            .filter_map(|line| line.split(' ').next());
        let rules: BTreeSet<_> = rules.filter(|name| !name.is_empty()).collect();
        assert_eq!(rules, functions.collect(), "{file}.rs");
        named.extend(rules);
    }
    assert!(RECORD.0.keys().eq(named));
}

#[test]
fn every_line_of_the_grammar_is_read_exactly() {
    let (mut used, mut declined) = (BTreeSet::new(), Vec::new());
    for author in (0..8000).map(Author::line) {
        if !has_column_for_and(&author.text) && !is_read_exactly(&author.text) {
            declined.push(author.text);
        }
        used.extend(author.used);
    }
    assert!(declined.is_empty(), "{declined:#?}");
    let unused: Vec<_> = RECORD
        .0
        .keys()
        .filter(|&rule| !used.contains(rule))
        .collect();
    // One line is no grid, log or list of results; the tests of `fmt` write whole ones.
    assert_eq!(
        unused,
        [
            "grid_row",
            "log",
            "log_line",
            "points",
            "result",
            "row_label",
            "sign"
        ]
    );
}

#[test]
fn what_fmt_makes_of_those_lines_is_in_the_grammar() {
    let games = (0..200).map(|seed| game_with(&Author::line(seed).text));
    let tidied: Vec<_> = games
        .filter_map(|game| Options::new().tidy(&game).ok())
        .collect();
    assert!(tidied.len() > 100, "{}", tidied.len());
    tidied.iter().for_each(|own| assert_plain(own.text()));
}

#[test]
fn neither_the_grammar_nor_exact_takes_a_line_that_is_not_plain() {
    for line in [
        "Лена стреляет в Б2, ранил",
        "Лена: Б2 ранил, кажется",
        "Лена: Б2 ранил, В2",
        "Лена: Б2 мимл",
        "Флот Лена: А1 вправо 2",
        "Поле: большое",
        "Касание: иногда",
        "Погода: дождь",
        "Победила Лена",
    ] {
        assert!(!is_plain(line), "{line}");
        assert!(!is_read_exactly(line), "{line}");
    }
}

#[test]
fn a_fleet_may_open_like_a_list_of_lengths() {
    assert!(is_read_exactly("Корабли: 1А–1Б, 4Д"));
}
