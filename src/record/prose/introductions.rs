//! The ways in which a record says who the players are.

use super::word::{Kind, Mark, Word, has_term, span_of, trim_marks};
use crate::record::Span;
use crate::record::name::is_common_name;
use crate::record::words::{Term, Trait, meaning};

/// The side and the name in «Игрок 1: Лена» and «Первый игрок (имя): Лена».
pub(super) fn side(words: &[Word], text: &str) -> Option<[Span; 2]> {
    let (side, rest) = words.split_first()?;
    let mut parts = side.span.of(text).split(' ').filter(|_| side.is_unknown());
    let is_side = parts.any(|part| meaning(part) == Some(Term::Player));
    let value = trim_marks(
        rest.rsplit(|word| word.is_mark(Mark::Colon))
            .next()
            .filter(|_| is_side)?,
    );
    let name = proper_name(value, text);
    let ends = value.get(name.len()).is_none_or(Word::is_silent)
        && !value
            .iter()
            .any(|word| matches!(word.kind, Kind::Cell(cell) if !cell.loose));
    Some([
        side.span,
        span_of(name).filter(|_| ends && rest[0].mark().is_some() || rest[0].is(Term::Named))?,
    ])
}

/// The names after `Игроки`, without any remarks in brackets.
pub(super) fn listed_players(words: &[Word], text: &str) -> Vec<Span> {
    // «Игроки: Лена, Миша. Начинает Лена.» An initial's stop ends nothing.
    let ends_list = |pair: &[Word]| {
        pair[1].is_mark(Mark::Stop) && pair[0].span.of(text).chars().nth(2).is_some()
    };
    let sentence = words
        .windows(2)
        .position(ends_list)
        .map(|at| names_in_list(&words[..=at], text));
    sentence
        .filter(|names| names.len() == 2)
        .unwrap_or_else(|| names_in_list(words, text))
}

fn names_in_list(words: &[Word], text: &str) -> Vec<Span> {
    let value = trim_marks(words);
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

/// The writer's own name: «я (Костя)», «Костя (я)», «Меня зовут Костя», “I'm Tom”.
pub(super) fn author(words: &[Word], text: &str) -> Option<Span> {
    let is_me = |word: &Word| matches!(word.term(), Some(Term::Me | Term::My));
    let is_bracketed =
        |open: &Word, close: &Word| open.is_mark(Mark::Open) && close.is_mark(Mark::Close);
    let ends_name = |next: Option<&Word>| {
        next.is_none_or(|next| {
            matches!(next.mark(), Some(Mark::Stop | Mark::Comma | Mark::Close))
                || matches!(next.term(), Some(Term::They | Term::And))
        })
    };
    (0..words.len()).find_map(|at| match &words[at..] {
        // «Привет, это Катя.»
        [this, rest @ ..] if at < 5 && this.has(Trait::ThisIs) && words.len() > 12 => {
            let name = name_at(rest, text);
            span_of(name).filter(|_| ends_name(rest.get(name.len())))
        }
        [me, open, name, close, ..] | [name, open, me, close, ..] | [open, me, name, close, ..]
            if is_me(me) && is_bracketed(open, close) && name.is_unknown() =>
        {
            Some(name.span)
        }
        [name, open, this, me, close, ..]
            if name.is_unknown()
                && is_bracketed(open, close)
                && this.is(Term::Filler)
                && me.is(Term::Me) =>
        {
            Some(name.span)
        }
        [me, name, named, ..] if is_me(me) && name.is_unknown() && named.is(Term::Named) => {
            Some(name.span)
        }
        [me, named, rest @ ..] if is_me(me) && named.is(Term::Named) => {
            let verbs = rest.iter().take_while(|word| word.is(Term::Filler)).count();
            span_of(proper_name(&rest[verbs..], text))
        }
        [me, rest @ ..]
            if me.is(Term::Me)
                || me.has(Trait::ThisIs)
                    && me.span.of(text).starts_with('I')
                    && me.span.of(text).ends_with('m') =>
        {
            let is_link = |word: &&Word| word.is_mark(Mark::Dash) || word.has(Trait::ThisIs);
            let rest = &rest[rest.iter().take(2).take_while(is_link).count()..];
            let name = name_at(rest, text);
            span_of(name).filter(|_| ends_name(rest.get(name.len())))
        }
        _ => None,
    })
}

/// The capitalised unknown words that the words begin with.
pub(super) fn proper_name<'w>(words: &'w [Word], text: &str) -> &'w [Word] {
    let is_proper = |word: &&Word| {
        word.is_unknown() && word.is_capitalised(text) && !word.span.of(text).contains(':')
    };
    &words[..words.iter().take(3).take_while(is_proper).count()]
}

/// A proper name, or a common one typed without its capital.
fn name_at<'w>(words: &'w [Word], text: &str) -> &'w [Word] {
    match (proper_name(words, text), words.first()) {
        ([], Some(word)) if word.is_unknown() && is_common_name(word.span.of(text)) => &words[..1],
        (name, _) => name,
    }
}

/// Whom the writer played with, and what else they call them: «играли с внуком Егором».
pub(super) struct Partner {
    pub(super) name: Span,
    pub(super) also: Option<Span>,
}

pub(super) fn partner(words: &[Word], text: &str) -> Option<Partner> {
    let is_with = |word: &Word| word.has(Trait::With);
    let mut sentences = words.split(Word::ends_sentence);
    let sentence = sentences
        .find(|sentence| has_term(sentence, |term| matches!(term, Term::Played | Term::Game)))?;
    let after = &sentence[sentence.iter().position(is_with)? + 1..];
    let after = &after[usize::from(after.first()?.is(Term::My))..];
    let also = after.first().filter(|word| {
        word.is_unknown()
            && !proper_name(&after[1..], text).is_empty()
            && !word.is_capitalised(text)
    });
    Some(Partner {
        name: span_of(name_at(&after[usize::from(also.is_some())..], text))?,
        also: also.map(|word| word.span),
    })
}

/// The names in «Лена против Миши» and «играли Лена и Миша».
pub(super) fn rivals(words: &[Word], text: &str) -> Vec<Span> {
    let mut sentences = words.split(Word::ends_sentence);
    let of_play = sentences.find(|sentence| has_term(sentence, |term| term == Term::Played));
    let first_and = of_play.and_then(|sentence| sentence.iter().find(|word| word.is(Term::And)));
    let joins =
        |word: &Word| word.is(Term::Versus) || first_and.is_some_and(|and| and.span == word.span);
    let Some(at) = words.iter().position(joins) else {
        return Vec::new();
    };
    let is_name = |word: &&Word| word.is_unknown() && word.is_capitalised(text);
    let before = words[..at].iter().rev().take_while(is_name).count();
    let after = trim_marks(&words[at + 1..]);
    let typed_in_haste = after
        .first()
        .filter(|word| word.is_unknown() && words[at].is(Term::Versus));
    let after = span_of(proper_name(after, text)).or(typed_in_haste.map(|word| word.span));
    [span_of(&words[at - before..at]), after]
        .into_iter()
        .flatten()
        .collect()
}

/// Each name that the line explains an initial by: «К = Костя», «Юля (Ю)».
pub(super) fn names_of_initials<'w>(
    words: &'w [Word],
    text: &'w str,
) -> impl Iterator<Item = Span> + 'w {
    words.windows(3).filter_map(move |three| {
        let (initial, name) = match three[1].mark()? {
            Mark::Dash => (&three[0], &three[2]),
            Mark::Open => (&three[2], &three[0]),
            _ => return None,
        };
        let is_explained = name.is_unknown()
            && name.is_capitalised(text)
            && !name.is_one_letter(text)
            && initial.is_one_letter(text)
            && name.span.of(text).starts_with(initial.span.of(text));
        is_explained.then_some(name.span)
    })
}
