//! Names that may be one person, where there is no roster to tell.

use std::cmp::Reverse;

use super::names::{Index, Spelling};

/// A draft of the roster.
#[derive(Clone, Debug, Default)]
pub(crate) struct Likenesses {
    /// Each likely person: the fullest name, then the others that fit only it.
    pub(crate) people: Vec<Vec<String>>,
    /// Each name that fits several people, then theirs.
    pub(crate) unclear: Vec<Vec<String>>,
}

impl Likenesses {
    /// `names` come with their ids. Two that `have_met` over a board are two people.
    pub(super) fn of<'a>(
        names: impl Iterator<Item = (usize, &'a str)>,
        have_met: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let mut names: Vec<_> = names
            .map(|(id, text)| Written {
                id,
                text,
                spelling: Spelling::new(text),
            })
            .collect();
        names.sort_by_key(|name| Reverse(name.spelling.fullness()));
        let (mut index, mut unclear) = (Index::default(), Vec::new());
        let mut people: Vec<Vec<&Written<'_>>> = Vec::new();
        for name in &names {
            let mut fitted = index.near(&name.spelling);
            fitted.retain(|&person| {
                let known = &people[person];
                name.resembles(known[0]) && !known.iter().any(|other| have_met(name.id, other.id))
            });
            match fitted[..] {
                [] => {
                    index.insert(&name.spelling, people.len());
                    people.push(vec![name]);
                }
                [person] => people[person].push(name),
                _ => {
                    let fullest = fitted.iter().map(|&person| people[person][0]);
                    unclear.push(texts([name].into_iter().chain(fullest)));
                }
            }
        }
        let mut people: Vec<_> = people.into_iter().map(texts).collect();
        people.sort();
        Self { people, unclear }
    }

    /// Each list of names that may be one person's.
    pub(crate) fn groups(&self) -> impl Iterator<Item = &[String]> {
        let respelled = self.people.iter().filter(|names| names.len() > 1);
        respelled.chain(&self.unclear).map(Vec::as_slice)
    }
}

struct Written<'a> {
    id: usize,
    text: &'a str,
    spelling: Spelling,
}

impl Written<'_> {
    /// Of two names that are equally full, either may be the one in another case.
    fn resembles(&self, fuller: &Self) -> bool {
        let (own, other) = (&self.spelling, &fuller.spelling);
        own.fits(other) || own.words() == other.words() && other.fits(own)
    }
}

fn texts<'a>(names: impl IntoIterator<Item = &'a Written<'a>>) -> Vec<String> {
    names.into_iter().map(|name| name.text.to_owned()).collect()
}
