//! The title, and the lines with a key.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, digit1, one_of, satisfy, u8 as byte};
use nom::combinator::{all_consuming, fail, map_opt, opt, value, verify};
use nom::multi::{many_m_n, separated_list1};
use nom::sequence::{preceded, separated_pair};

use super::legend::legend;
use super::statement::{Statement, claim};
use super::tokens::{
    Origin, Parsed, Rule, dash, label, letter, name, padded, spaces, term, text, word, word_with,
};
use crate::game::{
    self, Heading, Lengths, Letter, MAX_SHIPS, MAX_SIDE, Salvo, Sinking, Size, Touching, Turns,
};
use crate::record::claim::{Letters, Outcome, Secret, Setting, What, Who};
use crate::record::words::{Label, Term, Trait, label_kind, meaning, tidy};
use crate::record::{Aside, Basis, Key, Note, Span, Unreadable};

/// «Морской бой», «Партия 2»
pub(super) fn title(at: Origin<'_>) -> impl Rule<'_, Statement> {
    let game = (term(Term::Title), opt(preceded(spaces, term(Term::Game))));
    let numbered = (term(Term::Game), spaces, digit1);
    let title = alt((game.map(drop), numbered.map(drop)));
    claim(at, value(What::Aside(Aside::Title), title))
}

/// The words that open a keyed line.
pub(super) fn key(input: &str) -> Parsed<'_, Key> {
    let (rest, sense) = word(input)?;
    let has = |wanted| sense.traits.has(wanted);
    let key = match sense.term {
        _ if has(Trait::Sees) => {
            return value(Key::SeesFleet, (spaces, term(Term::Key(Key::Fleet)))).parse(rest);
        }
        _ if has(Trait::Without) => {
            return value(Key::Bye, (spaces, word_with(Trait::Pair))).parse(rest);
        }
        Some(Term::Not) => {
            return value(Key::Unchecked, (spaces, word_with(Trait::Checked))).parse(rest);
        }
        _ if has(Trait::Unchecked) => Key::Unchecked,
        _ if has(Trait::Checked) => Key::Checked,
        _ if has(Trait::Bye) => Key::Bye,
        _ if has(Trait::Decision) => Key::Decision,
        _ if has(Trait::Legend) => Key::Legend,
        _ if has(Trait::Bends) => Key::Bends,
        _ if has(Trait::Sinking) => Key::Sinking,
        _ if has(Trait::Seal) => Key::Seal,
        _ if has(Trait::SealKey) => Key::Unsealing,
        Some(Term::Key(key)) => key,
        // “First: Ann”, where «первый» is an everyday word.
        Some(Term::OrdinalFirst) if rest.starts_with(':') => Key::First,
        _ => return fail().parse(input),
    };
    Ok((rest, key))
}

/// The key that these words are, if they are nothing more.
pub(crate) fn key_of(words: &str) -> Option<Key> {
    Some(all_consuming(key).parse(words).ok()?.1)
}

pub(super) fn colon(input: &str) -> Parsed<'_, ()> {
    padded(char(':')).map(drop).parse(input)
}

/// What may stand between a key and its value: a name, and the colon.
pub(super) fn owner(at: Origin<'_>) -> impl Rule<'_, Option<Who>> {
    let name = preceded((satisfy(char::is_whitespace), spaces), label(at));
    alt((value(None, colon), name.map(Who::Label).map(Some)))
}

pub(super) fn header<'a>(at: Origin<'a>) -> impl Rule<'a, Statement> {
    let setting = |setting| What::setting(setting, Basis::Marked);
    let outcome = move |outcome| player(at).map(move |who| What::outcome(who, outcome));
    let said = move |key: Key, who: Option<Who>, input: &'a str| match key {
        Key::Columns => letters
            .map(|own| setting(Setting::Columns(who, own)))
            .parse(input),
        Key::Seal | Key::Unsealing => map_opt(text, |own| secret(key, who, own)).parse(input),
        _ if who.is_some() => fail().parse(input),
        _ if key.is_free_text() => value(What::Aside(Aside::Header(key)), text).parse(input),
        Key::Legend => {
            let entries = verify(text, |own: &str| legend(own).is_some());
            value(What::Aside(Aside::Header(key)), entries).parse(input)
        }
        Key::Turns if let Ok((rest, ())) = word_with(Trait::Any).parse(input) => {
            Ok((rest, What::Aside(Aside::Header(key))))
        }
        Key::Players => players(at).map(What::Players).parse(input),
        Key::Rules => preset.map(setting).parse(input),
        Key::First => player(at).map(Setting::First).map(setting).parse(input),
        Key::Winner => outcome(Outcome::Wins).parse(input),
        Key::Resigns => outcome(Outcome::Resigns).parse(input),
        Key::Decision => decision(at).map(What::Decision).parse(input),
        Key::SeesFleet => outcome(Outcome::SeesFleet).parse(input),
        _ => game_rule(key).map(Setting::Rule).map(setting).parse(input),
    };
    (key, owner(at)).flat_map(move |(key, who)| claim(at, move |input| said(key, who, input)))
}

/// A seal or a key. A miscopied one is unreadable; words that are nothing like one are for the prose.
fn secret(key: Key, who: Option<Who>, digits: &str) -> Option<What> {
    let secret = Secret::parse(key, digits).map(|own| What::Secret(who, Box::new(own)));
    let miscopied = || What::Note(Box::new(Note::unreadable(Unreadable::Value(key))));
    secret.or_else(|| Secret::may_be(digits).then(miscopied))
}

fn player(at: Origin<'_>) -> impl Rule<'_, Who> {
    // «Победа: б2» is a call, and «Победитель: Лена!» is for the prose.
    let is_bare = move |name: &Span| {
        let name = name.of(at.0);
        !name.ends_with(['!', ')'])
            && (label_kind(name) == Label::Name || name.starts_with(char::is_uppercase))
    };
    verify(name(at), is_bare).map(Who::Label)
}

fn decision(at: Origin<'_>) -> impl Rule<'_, Option<Who>> {
    // «Лена проиграла» and «Не Лена» are for the prose.
    let is_name = move |who: &Who| {
        let name = who.span().of(at.0);
        let is_proper = |word: &str| {
            !word.starts_with(char::is_lowercase)
                && !matches!(meaning(word), Some(Term::Not | Term::Loser))
        };
        !name.contains(' ') || name.split(' ').all(is_proper)
    };
    let draw = value(None, word_with(Trait::Draw));
    alt((draw, verify(player(at), is_name).map(Some)))
}

/// `Лена, Миша`, or `Иванов, Пётр; Миша`
fn players(at: Origin<'_>) -> impl Rule<'_, Vec<Span>> {
    map_opt(name(at), move |list| {
        let list = list.of(at.0);
        let parting = if list.contains(';') { ';' } else { ',' };
        let names: Vec<&str> = list.splitn(3, parting).map(str::trim).collect();
        // «Лена, Миша. Начинает Лена» goes on to say more.
        let is_name = |name: &&str| {
            !name.is_empty()
                && match parting {
                    ';' => name.split(',').all(|part| label_kind(part) > Label::Phrase),
                    _ => label_kind(name) > Label::Phrase || !name.contains(['.', '(', '—', '–']),
                }
        };
        let spans = names.iter().map(|name| Span::within(at.0, name));
        (names.len() == 2 && names.iter().all(is_name)).then(|| spans.collect())
    })
}

fn preset(input: &str) -> Parsed<'_, Setting> {
    map_opt(word, |sense| match sense.term? {
        Term::Preset(preset) => Some(Setting::Preset(preset)),
        _ => None,
    })
    .parse(input)
}

fn game_rule<'a>(key: Key) -> impl Rule<'a, game::Rule> {
    move |input: &'a str| match key {
        Key::Board => size.map(game::Rule::Board).parse(input),
        Key::Ships => lengths.map(game::Rule::Ships).parse(input),
        Key::Touching => touching.map(game::Rule::Touching).parse(input),
        Key::Bends => alt((value(true, term(Term::Allowed)), value(false, never)))
            .map(game::Rule::Bends)
            .parse(input),
        Key::Sinking => sinking.map(game::Rule::Sinking).parse(input),
        Key::Turns => {
            alt((turns.map(game::Rule::Turns), salvo.map(game::Rule::Salvo))).parse(input)
        }
        _ => fail().parse(input),
    }
}

fn side(input: &str) -> Parsed<'_, u8> {
    verify(byte, |side| (1..=MAX_SIDE).contains(side)).parse(input)
}

/// `8×8`, `8 на 8`
fn size(input: &str) -> Parsed<'_, Size> {
    let times = alt((one_of("×xXхХ*").map(drop), word_with(Trait::By)));
    separated_pair(side, padded(times), side)
        .map(|(columns, rows)| Size { columns, rows })
        .parse(input)
}

/// `4 3 3 2`
fn lengths(input: &str) -> Parsed<'_, Lengths> {
    let others = many_m_n(0, MAX_SHIPS - 1, preceded(padded(opt(char(','))), side));
    (side, others)
        .map(|(first, others)| others.into_iter().chain([first]).collect())
        .parse(input)
}

fn never(input: &str) -> Parsed<'_, ()> {
    alt((term(Term::Forbidden), term(Term::Not))).parse(input)
}

fn touching(input: &str) -> Parsed<'_, Touching> {
    let corners = value(Touching::Corners, term(Term::Corners));
    let allowed = value(Touching::Allowed, term(Term::Allowed));
    alt((value(Touching::Never, never), corners, allowed)).parse(input)
}

fn sinking(input: &str) -> Parsed<'_, Sinking> {
    let announced = || word_with(Trait::Announced);
    let denied = (never, spaces, announced()).map(drop);
    let silent = value(Sinking::Silent, alt((word_with(Trait::Silent), denied)));
    alt((silent, value(Sinking::Announced, announced()))).parse(input)
}

/// «до промаха», “until miss”, «по очереди»
fn turns(input: &str) -> Parsed<'_, Turns> {
    let miss = (spaces, term(Term::Answer(game::Answer::Miss)));
    let until_miss = value(Turns::UntilMiss, (term(Term::UntilMiss), opt(miss)));
    let kinds = alt((until_miss, value(Turns::Alternate, term(Term::Alternate))));
    preceded(opt((term(Term::To), spaces)), kinds).parse(input)
}

fn salvo(input: &str) -> Parsed<'_, Salvo> {
    let shots = opt(preceded(spaces, verify(byte, |&shots| shots > 0)));
    preceded(word_with(Trait::Salvo), shots)
        .map(|shots| shots.map_or(Salvo::Ships, Salvo::Shots))
        .parse(input)
}

/// `А–К`, `А Б В Г Д` or `РЕСПУБЛИКА`, with no letter twice.
pub(in crate::record) fn letters<'a>(input: &'a str) -> Parsed<'a, Letters> {
    let to = padded(alt((dash, term(Term::To))));
    let from = (term(Term::Preposition), spaces);
    let worded = preceded(opt(from), separated_pair(letter, to, letter));
    let range = alt((separated_pair(letter, padded(dash), letter), worded));
    let parted = separated_list1(padded(opt(char(','))), letter);
    let parted = verify(parted, |own: &[Letter]| own.len() > 1);
    let glued = |input: &'a str| {
        let (rest, _) = word(input)?;
        let typed = tidy(&input[..input.len() - rest.len()]);
        Ok((rest, typed.chars().map(Letter::new).collect()))
    };
    let are_distinct = |own: &[Letter]| {
        own.len() <= usize::from(MAX_SIDE) + 8
            && (1..own.len()).all(|at| !own[..at].contains(&own[at]))
    };
    let listed = verify(alt((parted, glued)), are_distinct).map(Heading::from_iter);
    let range = range.map(|(first, last)| Letters::Range(first, last));
    alt((range, listed.map(Letters::Listed))).parse(input)
}
