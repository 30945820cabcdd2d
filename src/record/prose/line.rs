//! A line of prose as words, apart from what opens it: a bullet, a number, a speaker's name.

use super::glossary::Glossary;
use super::pattern::*;
use super::{lexer, phrases};
use crate::record::style::Style;
use crate::record::words::{Label, label_kind};
use crate::record::{Span, Spanned};

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) span: Span,
    pub(super) words: Vec<Word>,
    pub(super) number: Option<Spanned<u32>>,
    /// It explains the record's signs, and so answers nothing.
    pub(super) is_legend: bool,
}

impl Line {
    pub(super) fn of(text: &str, span: Span, glossary: &Glossary) -> Self {
        let mut words = phrases::join(&glossary.translate(lexer::lex(text, span), text), text);
        let bullets = words.leading(Separator | Plus);
        let (number, length) = match outline_number(&words[bullets..]) {
            Some(length) => (None, Some(length)),
            None => shot_number(&words[bullets..]).unzip(),
        };
        words.drain(..bullets + length.unwrap_or(0));
        Self {
            span,
            words,
            number,
            is_legend: false,
        }
    }

    pub(super) fn has_play(&self) -> bool {
        self.words.has(PlainAnswer | AnyCell)
    }

    /// The words before the first colon, if they are few.
    pub(super) fn before_colon(&self) -> Option<&[Word]> {
        let colon = self.words.front(7).position(Colon)?;
        (colon > 0).then(|| &self.words[..colon])
    }

    /// The name of whoever speaks the line, and the words after it.
    pub(super) fn label(
        &self,
        text: &str,
        style: Style,
        has_sender: bool,
    ) -> Option<(Span, &[Word])> {
        let words = self.words.skip(self.words.leading(Symbol | Clock));
        let (speaker, is_transcript) = (Name | Actor & !They, style.is_dialogue && !has_sender);
        let is_labelled = match style.is_dialogue && has_sender {
            true => words.opens((Name, Colon)),
            false => words.opens((speaker, Colon)) || is_transcript && words.opens((speaker, Dash)),
        };
        if is_labelled {
            return Some((words[0].span, &words[2..]));
        }
        // A third person in a dialogue.
        let label = self
            .before_colon()
            .filter(|own| is_transcript && own.all(Unknown | Symbol))?;
        let span = label
            .span()
            .filter(|span| label_kind(span.of(text)) == Label::Name)?;
        Some((span, &self.words[label.len() + 1..]))
    }
}

/// How many words `3.1.` or a time such as `19.05` takes. Neither counts shots.
fn outline_number(words: &[Word]) -> Option<usize> {
    let number = Figure | LooseCell;
    let is_outline = words.opens((number, Stop, number & Glued))
        && words[0].span.len().max(words[2].span.len()) <= 2;
    let length = 3 + words.skip(3).front(2).leading(Separator | Stop | Close);
    (is_outline && words.get(length).is(!(Glued | AnyAnswer))).then_some(length)
}

/// `4.`, `4)`, `(4)`, `№ 4`, `Ход 4:`, `4-й ход`, or a bare `4`.
fn shot_number(words: &[Word]) -> Option<(Spanned<u32>, usize)> {
    let (opening, closing) = (Shoot | NumberSign | Open, Separator | Stop | Close);
    let at = match words.has(PlainAnswer) {
        true => words.front(2).leading(opening | Key::Round),
        false => words.front(2).leading(opening),
    };
    let (word, after) = words[at..].split_first()?;
    let number = match word.kind {
        Kind::Number(number) => number,
        // «Ход 35. Лена: А1» has no cell З5.
        Kind::Loose(cell) if cell.typed.as_char() == '3' && after.has(AnyCell) => {
            u32::from(cell.row) + if cell.row == 10 { 300 } else { 30 }
        }
        _ => return None,
    };
    // «4 палубы: А1–Г1», «стреляю 2 2»
    let counts_shots = after.opens(!(Term::Calendar | ShipKind | Trait::Measure))
        && !(at > 0 && after.opens(Figure));
    let unit = usize::from(at == 0 && after.opens((Shoot, closing)));
    let length = at + 1 + unit + after[unit..].leading(closing);
    counts_shots.then_some((Spanned::new(number, word.span), length))
}
