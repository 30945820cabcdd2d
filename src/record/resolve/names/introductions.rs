//! The ways in which a record says who the players are.

use crate::record::Span;
use crate::record::lines::{
    Key, Kind, Labelling, Line, Mark, Term, Word, meaning, span_of, trim_marks,
};

/// The name in «Игрок 1: Лена».
pub(crate) fn numbered_player(line: &Line, words: &[Word], text: &str) -> Option<Span> {
    let label = line.labelled(Labelling::Bare)?;
    let first_word = label
        .span
        .of(text)
        .split(|c: char| !c.is_alphabetic())
        .next()?;
    let value = trim_marks(&words[label.words.end..]);
    let is_side = matches!(
        meaning(first_word)?,
        Term::Player | Term::OrdinalFirst | Term::Ordinal
    );
    let is_name =
        |word: &Word| (word.is_unknown() || word.player().is_some()) && word.is_capitalised(text);
    span_of(value).filter(|_| is_side && value.iter().all(is_name))
}

/// The names after `Игроки`, without any remarks in brackets.
pub(crate) fn listed_players(words: &[Word], text: &str) -> Vec<Span> {
    let key = words
        .iter()
        .position(|word| word.is(Term::Key(Key::Players)));
    let value = trim_marks(&words[key.map_or(0, |at| at + 1)..]);
    let mut in_brackets = false;
    let mut outside = |word: &&Word| {
        in_brackets = word.is_mark(Mark::Open) || in_brackets && !word.is_mark(Mark::Close);
        !in_brackets && !word.is_mark(Mark::Close)
    };
    let value: Vec<Word> = value.iter().filter(&mut outside).copied().collect();
    let parts = |word: &Word| match word.kind {
        Kind::Term(Term::Versus) | Kind::Mark(Mark::Plus) => true,
        Kind::Term(Term::And) => !word.is_capitalised(text),
        Kind::Mark(Mark::Dash) => !word.glued,
        _ => word.is_separator(),
    };
    let split = |parts: &dyn Fn(&Word) -> bool| -> Vec<Span> {
        value
            .split(parts)
            .map(trim_marks)
            .filter_map(span_of)
            .collect()
    };
    // A comma outranks whatever else the names hold.
    let names = Some(split(&|word| word.is_mark(Mark::Comma)))
        .filter(|names| names.len() == 2)
        .unwrap_or_else(|| split(&parts));
    match (names.len(), value.as_slice()) {
        (1, [one, other] | [one, _, other]) if value.len() == 2 || value[1].is_mark(Mark::Dash) => {
            vec![one.span, other.span]
        }
        _ => names,
    }
}

/// The name in «(я Костя)», «я (Костя)» or «Костя (я)».
pub(crate) fn author(words: &[Word]) -> Option<Span> {
    let (open, close, me) = (
        Kind::Mark(Mark::Open),
        Kind::Mark(Mark::Close),
        Kind::Term(Term::Me),
    );
    words.windows(4).find_map(|four| {
        let forms = [
            [open, me, Kind::Other, close],
            [me, open, Kind::Other, close],
            [Kind::Other, open, me, close],
        ];
        let is_one = forms
            .iter()
            .any(|form| four.iter().map(|word| &word.kind).eq(form));
        four.iter()
            .find(|word| is_one && word.is_unknown())
            .map(|word| word.span)
    })
}
