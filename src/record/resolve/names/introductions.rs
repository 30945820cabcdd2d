//! The ways in which a record says who the players are.

use super::name::is_common_name;
use crate::record::Span;
use crate::record::lines::{
    Key, Kind, Label, Labelling, Line, Mark, Term, Word, fold, has_term, meaning, span_of,
    trim_marks,
};

/// The name in «Игрок 1: Лена».
pub(crate) fn numbered_player(line: &Line, words: &[Word], text: &str) -> Option<Span> {
    let is_plain = |label: &&Label| {
        label.how >= Labelling::Bare
            || words
                .get(label.words.end)
                .is_some_and(|next| next.is(Term::Named))
    };
    let label = line.label.as_ref().filter(is_plain)?;
    let first_word = label
        .span
        .of(text)
        .split(|c: char| !c.is_alphabetic())
        .next()?;
    let value = words[label.words.end..]
        .rsplit(|word| word.is_mark(Mark::Colon))
        .next();
    let value = trim_marks(value?);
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

/// The writer's own name: «я (Костя)», «Костя (я)», «Меня зовут Костя», “I'm Tom”.
pub(crate) fn author(words: &[Word], text: &str) -> Option<Span> {
    let is_me = |word: &Word| matches!(word.term(), Some(Term::Me | Term::My));
    let is_bracketed =
        |open: &Word, close: &Word| open.is_mark(Mark::Open) && close.is_mark(Mark::Close);
    let is_spelled = |word: &Word, forms: &[&str]| {
        !word.is_silent() && forms.contains(&fold(word.span.of(text)).as_str())
    };
    let ends_name = |next: Option<&Word>| {
        next.is_none_or(|next| {
            matches!(next.mark(), Some(Mark::Stop | Mark::Comma | Mark::Close))
                || matches!(next.term(), Some(Term::They | Term::And))
        })
    };
    (0..words.len()).find_map(|at| match &words[at..] {
        // «Привет, это Катя.»
        [this, rest @ ..]
            if at < 5
                && is_spelled(this, &["это", "пишет", "its", "it's", "it’s", "is"])
                && words.len() > 12 =>
        {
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
                || me.is(Term::Filler)
                    && me.is_capitalised(text)
                    && is_spelled(me, &["i'm", "i’m"]) =>
        {
            let is_link =
                |word: &&Word| word.is_mark(Mark::Dash) || is_spelled(word, &["am", "это"]);
            let rest = &rest[rest.iter().take(2).take_while(is_link).count()..];
            let name = name_at(rest, text);
            span_of(name).filter(|_| ends_name(rest.get(name.len())))
        }
        _ => None,
    })
}

/// The capitalised unknown words that the words begin with.
fn proper_name<'w>(words: &'w [Word], text: &str) -> &'w [Word] {
    let is_proper = |word: &&Word| word.is_unknown() && word.is_capitalised(text);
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
pub(crate) struct Partner {
    pub(crate) name: Span,
    pub(crate) also: Option<Span>,
}

pub(crate) fn partner(words: &[Word], text: &str) -> Option<Partner> {
    let is_with = |word: &Word| {
        word.is(Term::Preposition) && matches!(word.span.of(text), "с" | "со" | "with")
    };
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
pub(crate) fn rivals(words: &[Word], text: &str) -> Vec<Span> {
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
        .filter(|word| word.is_unknown() && words[at].span.of(text) == "vs");
    let after = span_of(proper_name(after, text)).or(typed_in_haste.map(|word| word.span));
    [span_of(&words[at - before..at]), after]
        .into_iter()
        .flatten()
        .collect()
}

/// Each name that the line explains an initial by: «К = Костя», «Юля (Ю)».
pub(crate) fn names_of_initials<'w>(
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
