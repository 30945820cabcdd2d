//! The patterns of lines that begin with a key, but go on in their own way.

use super::introductions::listed_players;
use super::statements::{rules_told, statements};
use super::word::{Kind, Mark, Word, has_answer, has_term, span_of, trim_marks};
use super::{Passage, values};
use crate::game::{Rule, Seal, SealKey};
use crate::record::claim::{Claim, Frame, Secret, Setting, Strength, What, Who};
use crate::record::words::{Term, Trait, meaning, nearest, nearest_within};
use crate::record::{Aside, Key, Limit, Note, Span, Unreadable, grammar};

/// The key that the words begin with.
pub(super) fn leading_key(words: &[Word]) -> Option<Key> {
    keyed(words).map(|(key, _)| key)
}

/// That key, and the words after it.
fn keyed(words: &[Word]) -> Option<(Key, &[Word])> {
    let at = words.iter().position(|word| word.kind != Kind::Symbol)?;
    let (word, after) = (&words[at], &words[at + 1..]);
    let has_colon = after.first().is_some_and(Word::is_separator);
    let traits = [(Trait::Bends, Key::Bends), (Trait::Sinking, Key::Sinking)];
    let key = match word.kind {
        Kind::Term(Term::Key(key)) => key,
        _ => {
            traits
                .into_iter()
                .find(|&(own, _)| word.has(own) && has_colon)?
                .1
        }
    };
    Some((key, after))
}

fn has_sure_cell(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| matches!(word.kind, Kind::Cell(cell) if !cell.loose))
}

/// «**Дата игры:** 24 декабря». Its value is never play.
pub(super) fn free_text(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let (key, after) =
        keyed(passage.words).filter(|(key, _)| key.is_free_text() && passage.voice.is_none())?;
    let rest_of_key = match after {
        [separator, ..] if separator.is_separator() => 1,
        [word, colon, ..]
            if colon.is_mark(Mark::Colon) && word.who().is_none() && !word.is_cell() =>
        {
            2
        }
        _ if has_sure_cell(after) || has_answer(after) => return None,
        _ => 0,
    };
    let key_end = passage.words[passage.words.len() - after.len() + rest_of_key - 1]
        .span
        .end();
    let value = Span::new(key_end, span_of(passage.words)?.end());
    let rest = passage.text[value.end()..]
        .chars()
        .take_while(|c| "»”\"".contains(*c))
        .map(char::len_utf8)
        .sum::<usize>();
    Some(vec![Claim::read(
        What::Aside(Aside::Header(key)),
        Span::new(key_end, value.end() + rest),
    )])
}

/// «ключ 0001…», «Моя печать: fd19…». A miscopied one is unreadable, and never a broken seal.
pub(super) fn secret(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let Passage { words, text, .. } = passage;
    let at = words
        .iter()
        .take(4)
        .position(|word| word.has(Trait::Seal) || word.has(Trait::SealKey))?;
    let is_seal = words[at].has(Trait::Seal);
    let after = Span::new(words[at].span.end(), span_of(words)?.end()).of(text);
    let is_long = |part: &&str| part.chars().filter(char::is_ascii_hexdigit).count() >= 12;
    let value = after
        .split_once(':')
        .map(|(_, value)| value.trim())
        .filter(|value| {
            at == 0 && value.contains(|c: char| c.is_ascii_digit()) && !value.contains(' ')
        });
    let hex = after
        .split(|c: char| !c.is_alphanumeric())
        .find(is_long)
        .or(value)?;
    let span = Span::within(text, hex);
    let who = words
        .iter()
        .take_while(|word| word.span < span)
        .find_map(Word::who);
    let secret = if is_seal {
        Seal::parse(hex).map(Secret::Seal)
    } else {
        SealKey::parse(hex).map(Secret::Key)
    };
    Some(match secret {
        Some(secret) => vec![Claim::read(What::Secret(who, Box::new(secret)), span)],
        None => unreadable(
            if is_seal { Key::Seal } else { Key::Unsealing },
            span,
            None,
            text,
        ),
    })
}

/// «Участники: Лена (5А) и Миша (5Б). Начинает Лена.»
pub(super) fn players(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let (_, after) = keyed(passage.words)
        .filter(|(key, after)| *key == Key::Players && !has_sure_cell(after))?;
    let span = span_of(trim_marks(after))?;
    let names = listed_players(after, passage.text);
    let [_, last] = names[..] else {
        let is_keyed = after[0].is_mark(Mark::Colon);
        return Some(if is_keyed {
            unreadable(Key::Players, span, None, passage.text)
        } else {
            Vec::new()
        });
    };
    let rest = &after[after.partition_point(|word| word.span.start() < last.end())..];
    let mut claims = vec![Claim::read(What::Players(names), span)];
    claims.extend(statements(Passage {
        words: rest,
        ..passage
    }));
    Some(claims)
}

/// «Буквы у Лены от А до Й»
pub(super) fn columns(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let (_, after) = keyed(passage.words).filter(|(key, _)| *key == Key::Columns)?;
    let colon = after.iter().position(|word| word.is_mark(Mark::Colon));
    let named = after
        .iter()
        .take(2)
        .rposition(|word| word.player().is_some());
    let (owner, value) = after.split_at(colon.or(named.map(|at| at + 1)).unwrap_or(0));
    let stranger = span_of(owner)
        .filter(|_| owner.iter().all(Word::is_unknown))
        .map(Who::Label);
    let span = span_of(trim_marks(value))?;
    match grammar::letters(span.of(passage.text)) {
        Ok((rest, letters))
            if rest.is_empty()
                || !span.of(passage.text).starts_with(char::is_lowercase)
                || matches!(letters, crate::record::claim::Letters::Range(..)) =>
        {
            let who = owner.iter().find_map(Word::who).or(stranger);
            let own = Claim::read(
                What::setting(Setting::Columns(who, letters), Strength::Keyed),
                span,
            );
            let from = value.partition_point(|word| word.span.start() < span.end() - rest.len());
            let words = trim_marks(&value[from..]);
            let mut more = super::statements::statements(Passage { words, ..passage });
            more.extend(span_of(words).filter(|_| more.is_empty()).map(Claim::talk));
            Some([own].into_iter().chain(more).collect())
        }
        _ => (colon.is_some() && value.len() < 8)
            .then(|| unreadable(Key::Columns, span, None, passage.text)),
    }
}

/// «Поле 5 на 5», «Правила: учебные, корабли можно гнуть»
pub(super) fn setting(passage: Passage<'_>) -> Option<Vec<Claim>> {
    use Key::{Bends, Board, Rules, Ships, Sinking, Touching, Turns};
    let (key, after) = keyed(passage.words).filter(|(key, _)| {
        matches!(
            key,
            Rules | Board | Ships | Touching | Bends | Sinking | Turns
        )
    })?;
    let (value, text) = (trim_marks(after), passage.text);
    let span = span_of(value)?;
    let is_keyed = after[0].is_separator();
    let is_corner = key == Board && super::word::count_cells(value) == 2 && value.len() <= 4;
    // «Корабли; 2-палубный; 1-палубный» heads a table.
    let is_row =
        !after[0].is_mark(Mark::Colon) && value.iter().any(Word::is_separator) && key == Ships;
    let is_said = passage
        .voice
        .is_some_and(|voice| voice.frame == Frame::Message)
        && !is_keyed;
    if has_sure_cell(value) && !is_corner
        || value.iter().any(|word| word.player().is_some()) && key != Rules
        || is_row
        || is_said
    {
        return None;
    }
    if !is_keyed
        && (super::word::is_hedged(value)
            || after.last()?.is_mark(Mark::Question)
            || value.len() > 3
            || passage.words[0].has(Trait::Sheet))
    {
        return None;
    }
    let keyed = |setting| Claim::read(What::setting(setting, Strength::Keyed), span);
    let own = match key {
        Rules => values::preset(value).map(|preset| keyed(Setting::Preset(preset))),
        Board => values::board(value, text).map(|board| match board {
            Ok(board) => keyed(Setting::Rule(Rule::Board(board))),
            Err(too_large) => Claim::note(Note::Limit(Limit::BoardSide), too_large),
        }),
        _ => values::rule(key, value).map(|rule| match rule {
            Rule::Ships(lengths) if lengths.ships() > Limit::Ships.most() => {
                Claim::note(Note::Limit(Limit::Ships), span)
            }
            rule => keyed(Setting::Rule(rule)),
        }),
    };
    let mut claims: Vec<Claim> = own.into_iter().collect();
    for words in value.split(|word| {
        word.ends_sentence()
            || matches!(
                word.mark(),
                Some(Mark::Comma | Mark::Semicolon | Mark::Open)
            )
    }) {
        let told = rules_told(
            Passage { words, ..passage },
            if key == Rules {
                Strength::Keyed
            } else {
                Strength::Mentioned
            },
        );
        let is_unknown = |word: &Word| word.is_unknown() && !word.has(Trait::OfRules);
        if key == Rules && told.is_empty() && words.iter().any(is_unknown) && value.len() > 1 {
            claims.extend(span_of(words).map(|span| Claim::read(What::UnknownRule, span)));
        }
        claims.extend(told);
    }
    claims.extend(
        value
            .split_inclusive(Word::ends_sentence)
            .skip(1)
            .flat_map(|words| statements(Passage { words, ..passage })),
    );
    let is_described = key == Ships && has_term(value, |term| !matches!(term, Term::And))
        || key == Rules && value.len() > 1;
    match claims.is_empty() {
        true if !is_keyed || is_described => None,
        true => Some(unreadable(
            key,
            span,
            value.iter().find(|word| word.is_unknown()),
            text,
        )),
        false => Some(claims),
    }
}

fn unreadable(key: Key, span: Span, unknown: Option<&Word>, text: &str) -> Vec<Claim> {
    let belongs = |term| match key {
        Key::Rules => matches!(term, Term::Preset(_)),
        Key::Touching => matches!(term, Term::Forbidden | Term::Corners | Term::Allowed),
        Key::Bends => matches!(term, Term::Forbidden | Term::Allowed),
        Key::Turns => matches!(term, Term::UntilMiss | Term::Alternate),
        _ => false,
    };
    let suggestion = unknown.and_then(|word| nearest(word.span.of(text), belongs));
    let span = unknown
        .filter(|_| suggestion.is_some())
        .map_or(span, |word| word.span);
    let note = Note::Unreadable(Unreadable::Value(key), suggestion);
    vec![
        Claim::note(note, span),
        Claim::read(What::Doubted(key), span),
    ]
}

/// `Слово: значение`, whose word is neither a key nor a player.
pub(super) fn unknown_header(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let Passage { words, text, .. } = passage;
    let colon = words
        .iter()
        .take(3)
        .position(|word| word.is_mark(Mark::Colon))?;
    let (key, value) = (&words[0], trim_marks(&words[colon..]));
    let is_header = key.is_unknown()
        && !key.has(Trait::Letterhead)
        && !value.is_empty()
        && passage.voice.is_none()
        && passage.number.is_none();
    if !is_header
        || has_sure_cell(words)
        || has_answer(words)
        || matches!(words[colon - 1].kind, Kind::Number(_))
    {
        return None;
    }
    let (typed, is_key) = (key.span.of(text), |term| {
        matches!(term, Term::Key(_) | Term::OrdinalFirst)
    });
    let near = nearest(typed, is_key);
    let names_both = value.iter().filter(|word| word.player().is_some()).count() > 1;
    let states = !statements(passage).is_empty();
    if near.is_none() && (names_both || states) || super::introductions::side(words, text).is_some()
    {
        return None;
    }
    let meant = near.as_ref().and_then(|near| match meaning(&near.word)? {
        Term::Key(meant) => Some(meant),
        _ => None,
    });
    let is_near = near.is_some();
    let suggestion = near.or_else(|| nearest_within(typed, typed.chars().count() / 2, is_key));
    let header = What::UnknownHeader {
        key: key.span,
        suggestion: suggestion.map(Box::new),
        is_near,
    };
    let doubted = meant.map(|meant| Claim::read(What::Doubted(meant), key.span));
    Some(
        [Claim::read(header, span_of(words)?)]
            .into_iter()
            .chain(doubted)
            .collect(),
    )
}
