//! What the record's `Обозначения` lines say that its words and signs mean.

use rustc_hash::FxHashMap;

use super::pattern::*;
use super::signs::spelled;
use crate::game::Answer;
use crate::record::cast::Mentions;
use crate::record::claim::{Claim, What};
use crate::record::grammar::{Meaning, legend};
use crate::record::words::Traits;
use crate::record::{Aside, Span};

/// The most words, or emoji, that one sign may have.
const LONGEST_SIGN: usize = 6;

#[derive(Default)]
pub(super) struct Glossary(FxHashMap<String, Kind>);

impl Glossary {
    /// A sign for a player goes to `mentions`.
    pub(super) fn of<'a>(text: &'a str, claims: &[Claim], mentions: &mut Mentions<'a>) -> Self {
        let is_legend = |own: &&Claim| matches!(own.what, What::Aside(Aside::Header(Key::Legend)));
        let lines = claims
            .iter()
            .filter(is_legend)
            .filter_map(|own| legend(own.span.of(text)));
        let mut kinds = FxHashMap::default();
        for (sign, meaning) in lines.flatten() {
            let kind = match meaning {
                Meaning::Word(term) => Kind::Term(term),
                Meaning::Column(letter) => Kind::Letter(letter),
                Meaning::Player(name) => {
                    mentions.add_nickname(Span::within(text, sign), Span::within(text, name));
                    continue;
                }
            };
            kinds.insert(spelled(sign), kind);
        }
        Self(kinds)
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = (String, Answer)> {
        self.0.iter().filter_map(|(sign, kind)| match kind {
            Kind::Term(term) => Some((
                sign.trim_matches(['(', ')']).to_owned(),
                term.plain_answer()?,
            )),
            _ => None,
        })
    }

    /// Puts its meaning in the place of each sign.
    pub(super) fn translate(&self, words: Vec<Word>, text: &str) -> Vec<Word> {
        if self.0.is_empty() {
            return words;
        }
        let (mut meant, mut rest) = (Vec::<Word>::new(), &words[..]);
        while let [first, ..] = rest {
            let meaning = |length| {
                let (sign, after) = rest.split_at_checked(length)?;
                let kind = *self.0.get(&spelled(sign.span()?.of(text)))?;
                // A letter, a figure or a dash has other uses, and is a sign here only as a whole message.
                let is_alone = after.is_empty() && (meant.is_empty() || meant.closes(Colon));
                let is_common = sign.all(Punctuation | Figure | LoneLetter);
                (is_alone || !is_common || kind == Kind::Term(Filler)).then_some((kind, length))
            };
            let found = (1..=LONGEST_SIGN).rev().find_map(meaning);
            meant.push(found.map_or(*first, |(kind, length)| Word {
                traits: Traits::default().with(Trait::Defined),
                ..first.up_to(&rest[length - 1], kind)
            }));
            rest = &rest[found.map_or(1, |(_, length)| length)..];
        }
        meant
    }
}
