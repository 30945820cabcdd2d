//! Reads `grammar/record.ebnf`, and tells whether a line is one of its sentences.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;
use std::str::Chars;
use std::sync::LazyLock;

pub static RECORD: LazyLock<Grammar> = LazyLock::new(Grammar::load);

/// The words of `grammar/vocabulary.txt` by class, folded.
pub static WORDS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    let source = fold(&crate::support::read("grammar/vocabulary.txt"));
    let lines = || source.lines().filter(|line| !line.starts_with('#'));
    let sets: BTreeMap<_, _> = lines().filter_map(|line| line.split_once(" = ")).collect();
    let mut classes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (class, words) in lines().filter_map(|line| line.split_once(": ")) {
        for word in words.split(' ') {
            let (stem, endings) = word.split_once('{').unwrap_or((word, ""));
            let endings = endings.trim_end_matches('}').split(',');
            let endings = endings.flat_map(|own| sets.get(own).copied().unwrap_or(own).split(','));
            let forms = endings.map(|ending| format!("{stem}{ending}"));
            classes.entry(class.to_owned()).or_default().extend(forms);
        }
    }
    classes
});

fn fold(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

pub fn is_plain(line: &str) -> bool {
    ["line", "grid_row", "result"]
        .iter()
        .any(|rule| RECORD.matches(rule, line))
}

#[track_caller]
pub fn assert_plain(text: &str) {
    for line in text.lines() {
        assert!(is_plain(line), "not in record.ebnf: {line}\n\n{text}");
    }
}

pub enum Expression {
    Terminal(String),
    /// `? … ?`
    Described(String),
    /// `<…>`
    Word(&'static [String]),
    Rule(String),
    Sequence(Vec<Expression>),
    Choice(Vec<Expression>),
    Optional(Box<Expression>),
    Repeated(Box<Expression>),
}

pub struct Grammar(pub BTreeMap<String, Expression>);

/// The offsets in a text that some reading has got to.
type Reached = BTreeSet<usize>;

impl Grammar {
    fn load() -> Self {
        let source = crate::support::read("grammar/record.ebnf");
        let outside_comments = |part: &str| part.rsplit("*)").next().unwrap().to_owned();
        let source: String = source.split("(*").map(outside_comments).collect();
        let mut parser = Parser(source.chars().peekable());
        let mut rules = BTreeMap::new();
        while parser.peek().is_some() {
            let name = parser.name();
            assert!(parser.takes('='), "{name}");
            let body = parser.closed_by(';');
            assert!(rules.insert(name, body).is_none());
        }
        Self(rules)
    }

    pub fn matches(&self, rule: &str, text: &str) -> bool {
        self.advance(&self.0[rule], text, &Reached::from([0]))
            .contains(&text.len())
    }

    fn advance(&self, expression: &Expression, text: &str, from: &Reached) -> Reached {
        if from.is_empty() {
            return Reached::new();
        }
        let step = |length: &dyn Fn(&str) -> Option<usize>| {
            let ends = from.iter().map(|&at| Some(at + length(&text[at..])?));
            ends.flatten().collect()
        };
        match expression {
            Expression::Terminal(word) => {
                step(&|rest| rest.starts_with(word).then_some(word.len()))
            }
            Expression::Described(what) => step(&|rest| described(what, rest)),
            Expression::Word(words) => step(&|rest| {
                let word = leading(rest, char::is_alphabetic);
                (!word.is_empty() && words.contains(&fold(word))).then_some(word.len())
            }),
            Expression::Rule(name) => self.advance(&self.0[name], text, from),
            Expression::Sequence(parts) => parts
                .iter()
                .fold(from.clone(), |at, part| self.advance(part, text, &at)),
            Expression::Choice(options) => options
                .iter()
                .flat_map(|option| self.advance(option, text, from))
                .collect(),
            Expression::Optional(part) => from | &self.advance(part, text, from),
            Expression::Repeated(part) => {
                let (mut all, mut fresh) = (from.clone(), from.clone());
                while !fresh.is_empty() {
                    fresh = self.advance(part, text, &fresh);
                    fresh.retain(|&at| all.insert(at));
                }
                all
            }
        }
    }
}

struct Parser<'a>(Peekable<Chars<'a>>);

impl Parser<'_> {
    fn peek(&mut self) -> Option<char> {
        while self.0.next_if(|c| c.is_whitespace()).is_some() {}
        self.0.peek().copied()
    }

    fn takes(&mut self, sign: char) -> bool {
        self.peek() == Some(sign) && self.0.next().is_some()
    }

    fn up_to(&mut self, end: char) -> String {
        self.0.by_ref().take_while(|&c| c != end).collect()
    }

    fn name(&mut self) -> String {
        let letters = std::iter::from_fn(|| self.0.next_if(|&c| c.is_alphabetic() || c == '_'));
        let name: String = letters.collect();
        assert!(
            !name.is_empty(),
            "a name should come at {}",
            self.up_to('\n')
        );
        name
    }

    fn list(&mut self, separator: char, item: fn(&mut Self) -> Expression) -> Vec<Expression> {
        let mut items = vec![item(self)];
        while self.takes(separator) {
            items.push(item(self));
        }
        items
    }

    fn closed_by(&mut self, end: char) -> Expression {
        let sequence = |parser: &mut Self| Expression::Sequence(parser.list(',', Self::factor));
        let options = self.list('|', sequence);
        assert!(self.takes(end), "{end} should come at {}", self.up_to('\n'));
        Expression::Choice(options)
    }

    fn factor(&mut self) -> Expression {
        if self.takes('"') {
            Expression::Terminal(self.up_to('"'))
        } else if self.takes('?') {
            Expression::Described(self.up_to('?').trim().to_owned())
        } else if self.takes('<') {
            Expression::Word(&WORDS[&self.up_to('>')])
        } else if self.takes('(') {
            self.closed_by(')')
        } else if self.takes('[') {
            Expression::Optional(Box::new(self.closed_by(']')))
        } else if self.takes('{') {
            Expression::Repeated(Box::new(self.closed_by('}')))
        } else {
            Expression::Rule(self.name())
        }
    }
}

fn leading(text: &str, has: fn(char) -> bool) -> &str {
    &text[..text.find(|c| !has(c)).unwrap_or(text.len())]
}

/// The length of what is so described, if the text opens with it.
fn described(what: &str, text: &str) -> Option<usize> {
    let one = |has: fn(char) -> bool| text.chars().next().filter(|&c| has(c)).map(char::len_utf8);
    let number = |least: u32, most: u32| {
        let digits = leading(text, |c| c.is_ascii_digit());
        (least..=most)
            .contains(&digits.parse().ok()?)
            .then_some(digits.len())
    };
    match what {
        "number" => number(0, u32::MAX),
        "number from 1 to 10" => number(1, 10),
        "number from 1 to 26" => number(1, 26),
        "32 hex digits" => (leading(text, |c| c.is_ascii_hexdigit()).len() == 32).then_some(32),
        "letter" => one(char::is_alphabetic),
        "space" => one(|c| c.is_whitespace() && !c.is_control()),
        "dash" => one(|c| "-‐‑‒–—―−".contains(c)),
        "mark" => one(|c| !c.is_alphanumeric() && c != ':' || "XxХхSsOoОо01".contains(c)),
        "word or sign" => Some(leading(text, |c| !c.is_whitespace()).len()).filter(|&own| own > 0),
        "any character" => one(|_| true),
        "any character but a colon" => one(|c| c != ':'),
        _ => panic!("nothing is known of “{what}”"),
    }
}
