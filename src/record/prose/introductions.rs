//! The ways in which a record says who the players are.

use super::keyed::leading_key;
use super::pattern::*;
use crate::record::Span;
use crate::record::cast::{Mentions, Role};
use crate::record::name::is_common_name;
use crate::record::words::meaning;

pub(super) fn introductions<'a>(
    words: &[Word],
    text: &'a str,
    has_play: bool,
    mentions: &mut Mentions<'a>,
) {
    if leading_key(words) == Some(Key::Players) && !has_play {
        if let [one, other] = listed_players(&words[1..], text)[..] {
            mentions.add(one, Role::Listed);
            mentions.add(other, Role::Listed);
        }
    } else if let Some([side, name]) = side(words, text) {
        mentions.add(name, Role::Listed);
        mentions.link(name, side.of(text));
        mentions.add_nickname(side, name);
    }
    let author = author(words, text).map(|name| (name, Some("я")));
    for (name, also) in author.into_iter().chain(partner(words, text)) {
        mentions.add(name, Role::Introduced);
        also.inspect(|also| mentions.link(name, also));
    }
    let names: Vec<Span> = words.each(Proper).take(4).map(|word| word.span).collect();
    let pair = if has_play {
        &[]
    } else {
        pair(words, &names, text)
    };
    let introduced = rivals(words, text).into_iter().flatten();
    for name in introduced
        .chain(names_of_initials(words, text))
        .chain(pair.iter().copied())
    {
        mentions.add(name, Role::Introduced);
    }
    match names[..] {
        _ if has_play || words.len() >= 8 => {}
        [name] if words.has(Key::Winner | Key::Resigns) => mentions.add(name, Role::Result),
        [name] if words.has(Key::First | OrdinalFirst) => mentions.add(name, Role::Introduced),
        _ => {}
    }
}

/// «Лена — Миша», two names over two columns, or «Соперник: Маша» on a sheet.
fn pair<'n>(words: &[Word], names: &'n [Span], text: &str) -> &'n [Span] {
    let are_parted = |one: Span, other: Span| {
        other.start() - one.end() > 2 || !text[one.end()..].starts_with(' ')
    };
    match *names {
        _ if words.count(Unknown) > 3 => &[],
        [.., one, other] if are_parted(one, other) && !words.has(My | Colon) => {
            &names[names.len() - 2..]
        }
        [_] if words.opens(Opponent) => names,
        _ => &[],
    }
}

/// The side and the name in «Игрок 1: Лена» and «Первый игрок (имя): Лена».
pub(super) fn side(words: &[Word], text: &str) -> Option<[Span; 2]> {
    let (side, rest) = words.split_first().filter(|(side, _)| side.is(Unknown))?;
    side.span
        .of(text)
        .split(' ')
        .find(|part| meaning(part) == Some(Term::Player))?;
    let value = rest.parted(Colon).next_back()?.trimmed();
    let name = proper_name(value, text);
    let ends = !value.get(name.len()).is(!Silent) && !value.has(SureCell);
    (ends && rest.opens(Punctuation) || rest.opens(Named)).then_some([side.span, name.span()?])
}

/// The names after `Игроки`, without any remarks in brackets.
pub(super) fn listed_players(words: &[Word], text: &str) -> Vec<Span> {
    // «Игроки: Лена, Миша. Начинает Лена.» An initial's stop ends nothing.
    let ends = |pair: &[Word]| pair[1].is(Stop) && pair[0].span.of(text).chars().nth(2).is_some();
    let end = words.windows(2).position(ends);
    let names = end.map(|at| names_in_list(&words[..=at]));
    names
        .filter(|names| names.len() == 2)
        .unwrap_or_else(|| names_in_list(words))
}

fn names_in_list(words: &[Word]) -> Vec<Span> {
    let (mut value, mut in_brackets) = (words.trimmed().to_vec(), false);
    value.retain(|word| {
        in_brackets = word.is(Open) || in_brackets && !word.is(Close);
        !in_brackets && !word.is(Close)
    });
    let name = |words: &[Word]| words.trimmed().span();
    // A comma outranks whatever else the names hold.
    let mut names: Vec<Span> = value.parted(Comma).filter_map(name).collect();
    if names.len() != 2 {
        let border = Versus | Plus | And & !Capital | Separator & !(Dash & Glued);
        names = value.parted(border).filter_map(name).collect();
    }
    let is_pair = value.len() == 2 || value.are((Anything, Dash, Anything));
    match value[..] {
        [one, .., other] if is_pair && names.len() == 1 => vec![one.span, other.span],
        _ => names,
    }
}

/// The writer's own name: «я (Костя)», «Костя (я)», «Меня зовут Костя», “I'm Tom”.
fn author(words: &[Word], text: &str) -> Option<Span> {
    let me = Me | My;
    let closing_name = |words: &[Word]| {
        let name = name_at(words, text);
        name.span().filter(|_| {
            !words
                .get(name.len())
                .is(!(Stop | Comma | Close | They | And))
        })
    };
    (0..words.len()).find_map(|at| {
        let (here, rest, typed) = (&words[at..], &words[at + 1..], words[at].span.of(text));
        let is_of_writer = || words.has(me) || !words[..at].since(Open).has(Unknown);
        let is_i_am = here.opens(Trait::ThisIs) && typed.starts_with('I') && typed.ends_with('m');
        if at < 6 && here.opens(Trait::ThisIs) && is_of_writer() && !name_at(rest, text).is_empty()
        {
            // «Привет, это Катя, мы играли …»
            name_at(rest, text).span()
        } else if here.opens((me, Open, Unknown, Close))
            || here.opens((Unknown, Open, me, Close))
            || here.opens((Open, me, Unknown, Close))
            || here.opens((Unknown, Open, Filler, Me, Close))
            || here.opens((me, Unknown, Named))
        {
            Some(here.find(Unknown)?.span)
        } else if here.opens((me, Named)) {
            proper_name(&rest[1 + rest[1..].leading(Filler)..], text).span()
        } else {
            let link = rest.front(2).leading(Dash | Trait::ThisIs);
            (here.opens(Me) || is_i_am).then(|| closing_name(&rest[link..]))?
        }
    })
}

/// The capitalised unknown words that the words begin with.
pub(super) fn proper_name<'w>(words: &'w [Word], text: &str) -> &'w [Word] {
    let is_part = |&at: &usize| {
        // A wide gap parts two columns' titles.
        let is_near = at == 0 || words[at - 1].span.until(words[at].span).len() <= 2;
        words[at].is(Proper) && !words[at].span.of(text).contains(':') && is_near
    };
    &words[..(0..words.len().min(3)).take_while(is_part).count()]
}

/// A proper name, or a common one typed without its capital.
fn name_at<'w>(words: &'w [Word], text: &str) -> &'w [Word] {
    match proper_name(words, text) {
        [] if words.opens(Unknown) && is_common_name(words[0].span.of(text)) => &words[..1],
        name => name,
    }
}

/// Whom the writer played with, and what else they call them: «играли с внуком Егором».
fn partner<'a>(words: &[Word], text: &'a str) -> Option<(Span, Option<&'a str>)> {
    let sentence = words
        .parted(SentenceEnd)
        .find(|own| own.has(Term::Played | Game))?;
    let after = &sentence[sentence.position(Trait::With)? + 1..];
    let after = &after[usize::from(after.opens(My))..];
    let has_two = after.opens(Unknown & !Capital) && !proper_name(&after[1..], text).is_empty();
    let name = name_at(&after[usize::from(has_two)..], text).span()?;
    Some((name, has_two.then(|| after[0].span.of(text))))
}

/// The names in «Лена против Миши» and «играли Лена и Миша».
fn rivals(words: &[Word], text: &str) -> [Option<Span>; 2] {
    let of_play = words.parted(SentenceEnd).find(|own| own.has(Term::Played));
    let and = of_play.and_then(|own| Some(words.before(own.find(And)?.span.start())));
    let Some(at) = and.into_iter().chain(words.position(Versus)).min() else {
        return [None; 2];
    };
    let after = words[at + 1..].trimmed();
    let is_typed_in_haste = after.opens(Unknown) && words[at].is(Versus);
    let length = proper_name(after, text).len().max(is_typed_in_haste.into());
    [words[..at].since(!Proper).span(), after[..length].span()]
}

/// Each name that the line explains an initial by: «К = Костя», «Юля (Ю)».
fn names_of_initials(words: &[Word], text: &str) -> impl Iterator<Item = Span> {
    let name = Proper & !OneLetter;
    words.windows(3).filter_map(move |three| {
        let (initial, name) = match three.opens((OneLetter, Dash, name)) {
            true => (three[0].span, three[2].span),
            false => three
                .opens((name, Open, OneLetter))
                .then(|| (three[2].span, three[0].span))?,
        };
        name.of(text).starts_with(initial.of(text)).then_some(name)
    })
}
