//! The patterns of lines that begin with a key, but go on in their own way.

use super::introductions::{listed_players, side};
use super::keyed::keyed;
use super::pattern::*;
use super::statements::{rules_told, statements};
use super::{Passage, values};
use crate::game::Rule;
use crate::record::claim::{Claim, Frame, Letters, Secret, Setting, Subject, What, Who};
use crate::record::words::{meaning, nearest, nearest_within};
use crate::record::{Aside, Basis, Limit, Note, Span, Unreadable, grammar};

fn keyed_setting(setting: Setting, span: Span) -> Claim {
    Claim::read(What::setting(setting, Basis::Marked), span)
}

/// «**Дата игры:** 24 декабря». Its value is never play.
pub(super) fn free_text(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let Passage { words, text, .. } = passage;
    let (key, after) = keyed(words).filter(|(key, _)| key.is_free_text())?;
    let value = match after.opens(Separator) {
        true => &after[1..],
        false if after.opens((!(Person | AnyCell), Colon)) => &after[2..],
        false => Some(after).filter(|_| !after.has(SureCell | PlainAnswer))?,
    };
    let rest = text[words.span()?.end()..].trim_start_matches(['»', '”', '"']);
    let span = Span::new(
        words[words.len() - value.len() - 1].span.end(),
        text.len() - rest.len(),
    );
    passage
        .voice
        .is_none()
        .then(|| vec![Claim::read(What::Aside(Aside::Header(key)), span)])
}

/// «ключ 0001…», «Моя печать: fd19…». A miscopied one is unreadable, and never a broken seal.
pub(super) fn secret(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let Passage { words, text, .. } = passage;
    let at = words.front(4).position(Trait::Seal | Trait::SealKey)?;
    let key = if words[at].is(Trait::Seal) {
        Key::Seal
    } else {
        Key::Unsealing
    };
    let after = &text[words[at].span.end()..words.span()?.end()];
    let is_long = |part: &&str| part.chars().filter(char::is_ascii_hexdigit).count() >= 12;
    let value = after.split_once(':').map(|(_, value)| value.trim());
    let value = value.filter(|value| at == 0 && Secret::may_be(value));
    let digits = after
        .split(|c: char| !c.is_alphanumeric())
        .find(is_long)
        .or(value)?;
    let span = Span::within(text, digits);
    let who = words
        .iter()
        .take_while(|word| word.span < span)
        .find_map(Word::who);
    Some(match Secret::parse(key, digits) {
        Some(secret) => vec![Claim::read(What::Secret(who, Box::new(secret)), span)],
        None => unreadable(key, span, None, text),
    })
}

/// «Участники: Лена (5А) и Миша (5Б). Начинает Лена.»
pub(super) fn players(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let (key, after) = keyed(passage.words).filter(|(key, _)| *key == Key::Players)?;
    // «Игроки пропали, тему закрываю»
    let is_talk = after.has(SureCell) || passage.is_message() && !after.opens(Colon);
    let span = after.trimmed().span().filter(|_| !is_talk)?;
    let names = listed_players(after, passage.text);
    Some(match names[..] {
        [_, last] => {
            let more = statements(passage.with(&after[after.before(last.end())..]));
            [vec![Claim::read(What::Players(names), span)], more].concat()
        }
        _ if after.opens(Colon) => unreadable(key, span, None, passage.text),
        _ => Vec::new(),
    })
}

/// «Буквы у Лены от А до Й»
pub(super) fn columns(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let (key, after) = keyed(passage.words).filter(|(key, _)| *key == Key::Columns)?;
    let named = after.front(2).rposition(Name).map_or(0, |at| at + 1);
    let (owner, value) = after.split_at(after.position(Colon).unwrap_or(named));
    let span = value.trimmed().span()?;
    let typed = span.of(passage.text);
    let is_whole = |(rest, letters): &(&str, Letters)| {
        rest.is_empty()
            || !typed.starts_with(char::is_lowercase)
            || matches!(letters, Letters::Range(..))
    };
    let Some((rest, letters)) = grammar::letters(typed).ok().filter(is_whole) else {
        let is_keyed = after.has(Colon) && value.len() < 8;
        return is_keyed.then(|| unreadable(key, span, None, passage.text));
    };
    let stranger = owner.span().filter(|_| owner.all(Unknown)).map(Who::Label);
    let who = owner.iter().find_map(Word::who).or(stranger);
    let rest = value[value.before(span.end() - rest.len())..].trimmed();
    let mut more = statements(passage.with(rest));
    more.extend(rest.span().filter(|_| more.is_empty()).map(Claim::talk));
    Some(
        [
            vec![keyed_setting(Setting::Columns(who, letters), span)],
            more,
        ]
        .concat(),
    )
}

/// «Поле 5 на 5», «Правила: учебные, корабли можно гнуть»
pub(super) fn setting(passage: Passage<'_>) -> Option<Vec<Claim>> {
    use Key::{Bends, Board, Rules, Ships, Sinking, Touching, Turns};
    let (key, after) = keyed(passage.words)?;
    let (value, is_keyed) = (after.trimmed(), after.opens(Separator));
    let is_corner = key == Board && value.count(AnyCell) == 2 && value.len() <= 4;
    // «Корабли; 2-палубный; 1-палубный» heads a table.
    let is_row = key == Ships && !after.opens(Colon) && value.has(Separator);
    let is_talk = passage
        .voice
        .is_some_and(|voice| voice.frame == Frame::Message)
        || value.has(Hedging)
        || after.closes(Question)
        || value.len() > 3
        || passage.words.opens(Trait::Sheet);
    if !matches!(
        key,
        Rules | Board | Ships | Touching | Bends | Sinking | Turns
    ) || value.has(SureCell) && !is_corner
        || value.has(Name) && key != Rules
        || is_row
        || is_talk && !is_keyed
    {
        return None;
    }
    let span = value.span()?;
    let mut claims = Vec::from_iter(own_value(key, value, passage.text));
    let strength = if key == Rules {
        Basis::Marked
    } else {
        Basis::Read
    };
    let lists_rules = key == Rules && value.len() > 1;
    for words in value.parted(SentenceEnd | Comma | Semicolon | Open) {
        let told = rules_told(passage.with(words), strength);
        if lists_rules && told.is_empty() && words.has(Unknown & !Trait::OfRules) {
            claims.extend(
                words
                    .span()
                    .map(|span| Claim::read(What::UnknownRule, span)),
            );
        }
        claims.extend(told);
    }
    claims.extend(
        value
            .sentences()
            .skip(1)
            .flat_map(|words| statements(passage.with(words))),
    );
    if !claims.is_empty() {
        return Some(claims);
    }
    let is_described = lists_rules || key == Ships && value.has(Known & !And);
    (is_keyed && !is_described).then(|| unreadable(key, span, value.find(Unknown), passage.text))
}

/// What the words give for the key that they follow.
fn own_value(key: Key, value: &[Word], text: &str) -> Option<Claim> {
    let span = value.span()?;
    let setting = match key {
        Key::Rules => Setting::Preset(values::preset(value)?),
        Key::Board => match values::board(value, text)? {
            Ok(board) => Setting::Rule(Rule::Board(board)),
            Err(too_large) => return Some(Claim::note(Note::Limit(Limit::BoardSide), too_large)),
        },
        _ => Setting::Rule(values::rule(key, value)?),
    };
    Some(match setting {
        Setting::Rule(Rule::Ships(lengths)) if lengths.ships() > Limit::Ships.most() => {
            Claim::note(Note::Limit(Limit::Ships), span)
        }
        setting => keyed_setting(setting, span),
    })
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
    let span = suggestion
        .as_ref()
        .and(unknown)
        .map_or(span, |word| word.span);
    let note = Note::Unreadable(Unreadable::Value(key), suggestion);
    vec![
        Claim::note(note, span),
        Claim::read(What::Doubted(key), span),
    ]
}

/// A line that opens with a key and its colon is never talk, so it is asked about if nothing was read in it.
pub(super) fn unread(passage: Passage<'_>, claims: &[Claim]) -> Option<Vec<Claim>> {
    let (key, value) = keyed(passage.words).filter(|(_, after)| after.opens(Colon))?;
    let is_talk = |claim: &Claim| match &claim.what {
        What::Note(note) => **note == Note::SkippedText,
        what => matches!(
            what,
            What::Chatter | What::UnknownRule | What::Heading(_, Subject::Mention)
        ),
    };
    // «Победитель: пока никто»
    let is_open = value.has(Unknown & !Trait::OfRules) && !value.has(Not | NO | Trait::Nobody);
    let span = value
        .trimmed()
        .span()
        .filter(|_| is_open && passage.voice.is_none())?;
    (claims.iter().all(is_talk)).then(|| unreadable(key, span, None, passage.text))
}

/// «попадания: Б2, А5 карандашом»: a sheet's list that the grammar could not read.
pub(super) fn mark_list(Passage { words, text, .. }: Passage<'_>) -> Option<Vec<Claim>> {
    let is_list = words.opens((Trait::Hits | Trait::Misses, Colon, SureCell))
        && !words.skip(1).has(PlainAnswer);
    let odd = words.skip(2).find(Unknown).filter(|_| is_list)?;
    Some(unreadable(Key::Shots, odd.span, None, text))
}

/// `Слово: значение`, whose word is neither a key nor a player.
pub(super) fn unknown_header(passage: Passage<'_>) -> Option<Vec<Claim>> {
    let Passage { words, text, .. } = passage;
    let (label, value) = words.split_at(words.front(3).position(Colon)?);
    if !label.opens(Unknown & !Trait::Letterhead)
        || label.closes(Figure)
        || value.all(Punctuation)
        || words.has(SureCell | PlainAnswer)
        || passage.is_headed()
    {
        return None;
    }
    let (key, is_key) = (label[0].span, |term| {
        matches!(term, Term::Key(_) | OrdinalFirst)
    });
    let (typed, near) = (key.of(text), nearest(key.of(text), is_key));
    let (is_near, meant) = (
        near.is_some(),
        near.as_ref().and_then(|near| meaning(&near.word)),
    );
    let says_more = || value.count(Name) > 1 || !statements(passage).is_empty();
    if !is_near && says_more() || side(words, text).is_some() {
        return None;
    }
    let suggestion = near.or_else(|| nearest_within(typed, typed.chars().count() / 2, is_key));
    let header = What::UnknownHeader {
        key,
        suggestion: suggestion.map(Box::new),
        is_near,
    };
    let mut claims = vec![Claim::read(header, words.span()?)];
    if let Some(Term::Key(meant)) = meant {
        claims.push(Claim::read(What::Doubted(meant), key));
    }
    Some(claims)
}
