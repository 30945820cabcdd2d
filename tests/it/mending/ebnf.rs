//! Reads `grammar/record.ebnf`, and tells whether a text is one of its sentences.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;
use std::str::Chars;
use std::sync::LazyLock;

pub static RECORD: LazyLock<Grammar> = LazyLock::new(Grammar::load);

/// An unknown header may be almost any line, so it is allowed only where the reader finds one.
pub static WITHOUT_UNKNOWN_HEADERS: LazyLock<Grammar> = LazyLock::new(|| {
    let mut grammar = Grammar::load();
    *grammar.0.get_mut("unknown_header").unwrap() = Expression::Choice(Vec::new());
    grammar
});

pub enum Expression {
    Terminal(String),
    Class(fn(char) -> bool),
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
            Expression::Class(has) => {
                step(&|rest| rest.chars().next().filter(|&c| has(c)).map(char::len_utf8))
            }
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
            class(self.up_to('?').trim())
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

fn class(description: &str) -> Expression {
    Expression::Class(match description {
        "line feed" => return Expression::Terminal("\n".to_owned()),
        "digit" => |c| c.is_ascii_digit(),
        "capital letter" => char::is_uppercase,
        "any character but a control" => |c| !c.is_control(),
        "any character but a colon or a control" => |c| c != ':' && !c.is_control(),
        _ => panic!("no such class: {description}"),
    })
}
