//! Whether two spellings are one person's name.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::words::{self, Term, fold, meaning, tidy, without_latin_twins};

/// More words than a real name has; the bound keeps a hostile one quick to compare.
const MOST_WORDS: usize = 8;

const NAMES: &str = include_str!("../../grammar/names.txt");

/// Each full name with its everyday forms after it, by its first two letters.
static NICKNAMES: LazyLock<FxHashMap<[u8; 4], Vec<Vec<&str>>>> = LazyLock::new(|| {
    let mut by_start = FxHashMap::<_, Vec<_>>::default();
    for line in name_lines().filter(|line| line.contains(':')) {
        if let Some(&start) = line.as_bytes().first_chunk() {
            by_start
                .entry(start)
                .or_default()
                .push(names_in(line).collect());
        }
    }
    by_start
});

/// By their first letter, which no case changes.
static COMMON_NAMES: LazyLock<FxHashMap<Option<char>, Vec<&str>>> = LazyLock::new(|| {
    let mut by_letter = FxHashMap::<_, Vec<_>>::default();
    for name in name_lines().flat_map(names_in) {
        by_letter.entry(name.chars().next()).or_default().push(name);
    }
    by_letter
});

fn name_lines() -> impl Iterator<Item = &'static str> {
    NAMES.lines().filter(|line| !line.starts_with('#'))
}

fn names_in(line: &str) -> impl Iterator<Item = &str> {
    line.split([':', ' ']).filter(|name| !name.is_empty())
}

/// Those that the folded word may be a form of.
fn common_names(folded: &str) -> impl Iterator<Item = &'static str> + use<> {
    COMMON_NAMES
        .get(&folded.chars().next())
        .into_iter()
        .flatten()
        .copied()
}

/// Whether the word is a common name, in any case.
pub(crate) fn is_common_name(word: &str) -> bool {
    let folded = fold(word);
    common_names(&folded).any(|name| name == folded || inflects(name, &folded))
}

/// The common name of which this word is another case: «Миши» gives «Миша».
pub(crate) fn nominative(word: &str) -> Option<String> {
    if let Some(name) = without_possessive(word) {
        return Some(tidy(name));
    }
    let folded = fold(word);
    // The genitive of «у Миши», or the instrumental of «с Мишей».
    let is_a_case = |name: &&str| {
        inflects(name, &folded)
            && (folded.ends_with(['а', 'я', 'ы', 'и']) && folded.len() <= name.len() + 2
                || folded.ends_with(['м', 'й']))
    };
    if common_names(&folded).any(|name| name == folded) {
        return None;
    }
    // «Надины корабли»
    let owns = |name: &&str| folded.ends_with("ины") && inflects(name, &folded);
    let Some(base) = common_names(&folded)
        .find(is_a_case)
        .or_else(|| common_names(&folded).find(owns))
    else {
        return by_ending(&tidy(word));
    };
    // The word's own letters are kept, with their capital and their ё.
    let pairs = base.chars().zip(folded.chars());
    let shared = pairs.take_while(|(a, b)| a == b).count();
    let stem = String::from_iter(tidy(word).chars().take(shared));
    Some(stem + &String::from_iter(base.chars().skip(shared)))
}

/// The name of whoever is beaten: «Глеба» and «Машу» give «Глеб» and «Маша». One of several words stays as it is.
pub(crate) fn undeclined(object: &str) -> String {
    let (stem, ending) = object.split_at(object.floor_char_boundary(object.len().max(1) - 1));
    let is_known = |name: &String| {
        common_names(&fold(object)).any(|own| own == fold(name) && inflects(own, &fold(object)))
    };
    let known = ["", "а", "я", "ь", "й"].map(|end| format!("{stem}{end}"));
    let known = known.into_iter().find(is_known);
    match ending {
        _ if object.contains(' ') => object.to_owned(),
        _ if let Some(name) = known.or_else(|| nominative(object)) => name,
        "а" => stem.to_owned(),
        "у" => format!("{stem}а"),
        "ю" => format!("{stem}я"),
        _ => object.to_owned(),
    }
}

/// «Златы» can only be Злата's, where «Мирона» and «Генри» may be names as they stand.
fn by_ending(word: &str) -> Option<String> {
    let stem = word.strip_suffix('ы')?;
    (stem.chars().count() > 2 && stem.chars().all(char::is_alphabetic)).then(|| format!("{stem}а"))
}

/// A name's last letters, and what they become in the other cases and as a possessive.
const DECLENSIONS: &[(&str, &str)] = &[
    ("а", "ы и е у ой ей ою ин ина ины ино иных ину"),
    ("я", "и е ю ей ин ина ины ино иных ину"),
    ("ь", "я ю ем е и ью"),
    ("й", "я ю ем е и"),
    ("ий", "ого его ому ему им"),
    ("ый", "ого ому ым"),
    ("ой", "ого ому ым"),
    ("ая", "ой ую ей"),
    ("ые", "ых ым"),
    ("ие", "их им"),
    ("ел", "ла лу лом ле"),
    ("ев", "ьва ьву ьвом ьве"),
    ("ек", "ька ьку ьком ка ку ком"),
    ("ок", "ка ку ком ке"),
    ("ец", "ца цу цом це"),
    ("ес", "са су сом се"),
];
const AFTER_CONSONANT: &str = "а у ом ем е ым s";

/// How well a spelling fits a name, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Exact,
    Inflected,
    /// Some of the name's words, or the name among other words.
    Part,
    Initial,
    Nickname,
}

/// A name's words, folded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name(SmallVec<[String; 1]>);

impl Name {
    pub(crate) fn new(spelling: &str) -> Self {
        let folded = fold(spelling);
        let is_one_word = folded.chars().all(|c| matches!(c, 'а'..='я'));
        if is_one_word && folded.len() > 2 && meaning(&folded).is_none() {
            return Self(smallvec![folded]);
        }
        let is_one_word = folded.chars().all(char::is_alphabetic);
        let word = |word: &str| match meaning(word).filter(|_| is_one_word) {
            Some(Term::Me | Term::My) => "я".to_owned(),
            Some(Term::They | Term::Opponent) => "он".to_owned(),
            _ if word.chars().any(|c| matches!(c, 'а'..='я')) => without_latin_twins(word),
            _ => word.to_owned(),
        };
        let parts = |c: char| matches!(c, ' ' | '.' | '_' | '*' | '"' | '«' | '»' | '(' | ')');
        let all = folded
            .split(parts)
            .flat_map(split_off_emoji)
            .filter(|word| !word.is_empty());
        Self(all.take(MOST_WORDS).map(word).collect())
    }

    /// Each full name with one of its everyday forms, folded.
    pub(crate) fn short_forms() -> impl Iterator<Item = (&'static str, &'static str)> {
        (NICKNAMES.values().flatten())
            .flat_map(|forms| forms[1..].iter().map(|&short| (forms[0], short)))
    }

    /// «Я» or «соперник»: a side, rather than a name.
    pub(crate) fn is_pronoun(&self) -> bool {
        matches!(self.0.as_slice(), [only] if only == "я" || only == "он")
    }

    pub(crate) fn is_me(&self) -> bool {
        matches!(self.0.as_slice(), [only] if only == "я")
    }

    pub(crate) fn is_initial(&self) -> bool {
        self.0.iter().all(|word| is_letter(word)) && !self.is_pronoun()
    }

    /// The same name, perhaps in another case or shortened to one of its words.
    pub(crate) fn is_form_of(&self, other: &Self) -> bool {
        self.fit(other).is_some_and(|fit| fit != Fit::Initial)
    }

    pub(crate) fn fit(&self, other: &Self) -> Option<Fit> {
        let (short, long) = if self.0.len() <= other.0.len() {
            (self, other)
        } else {
            (other, self)
        };
        let within = |same: &dyn Fn(&str, &str) -> bool| {
            !short.0.is_empty() && short.0.iter().all(|a| long.0.iter().any(|b| same(a, b)))
        };
        let one_word =
            |a: &str, b: &str| a == b || inflects(a, b) || inflects(b, a) || are_cases_of_one(a, b);
        // «Руст.» is cut short, where Дима and Димас are both whole.
        let is_cut = |a: &str| {
            is_letter(a) || !is_common_name(a) && (a.chars().count() > 2 || meaning(a).is_none())
        };
        let begins = |a: &str, b: &str| b.starts_with(a) && is_cut(a);
        if self == other {
            Some(Fit::Exact)
        } else if let ([one], [other]) = (self.0.as_slice(), other.0.as_slice())
            && one.chars().next() != other.chars().next()
        {
            are_nicknames(one, other).then_some(Fit::Nickname)
        } else if within(&one_word) && !short.is_initial() {
            Some(if short.0.len() == long.0.len() {
                Fit::Inflected
            } else {
                Fit::Part
            })
        } else if within(&|a, b| one_word(a, b) || begins(a, b) || begins(b, a)) {
            Some(Fit::Initial)
        } else {
            let is_team = |a: &str, b: &str| is_of_team(a, b) || is_of_team(b, a);
            within(&|a, b| one_word(a, b) || are_nicknames(a, b) || is_team(a, b))
                .then_some(Fit::Nickname)
        }
    }

    /// Whether some word of this spelling is another case of a word of `base`.
    pub(crate) fn is_inflection_of(&self, base: &Self) -> bool {
        self.0
            .iter()
            .any(|form| !base.0.contains(form) && base.0.iter().any(|word| inflects(word, form)))
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

fn is_letter(word: &str) -> bool {
    word.parse().is_ok_and(char::is_alphabetic)
}

/// «лена🌸» is two words, so that «Лена» is a part of it.
fn split_off_emoji(word: &str) -> [&str; 3] {
    let is_sign = |c: char| !words::is_letter(c) && !c.is_ascii_digit();
    let (before, rest) = word.split_at(word.len() - word.trim_start_matches(is_sign).len());
    let (letters, after) = rest.split_at(rest.trim_end_matches(is_sign).len());
    [before, letters, after]
}

/// “Ann's” as “Ann”.
fn without_possessive(word: &str) -> Option<&str> {
    word.strip_suffix('s')?.strip_suffix(['\'', '’'])
}

fn inflects(base: &str, form: &str) -> bool {
    if without_possessive(form) == Some(base) {
        return true;
    }
    // No case changes the first letter, or more than the last two.
    let kept = base.len().saturating_sub(4).max(2);
    if base.len() < 3 || base.as_bytes().get(..kept) != form.as_bytes().get(..kept) {
        return false;
    }
    let takes = |stem: &str, endings: &str| {
        (form.strip_prefix(stem)).is_some_and(|end| endings.split(' ').any(|own| own == end))
    };
    let ends_in_consonant = !base.ends_with(['а', 'я', 'ь', 'й', 'о', 'е', 'и', 'ы', 'у', 'ю']);
    ends_in_consonant && takes(base, AFTER_CONSONANT)
        || DECLENSIONS.iter().any(|(last, endings)| {
            base.strip_suffix(last)
                .is_some_and(|stem| takes(stem, endings))
        })
}

/// «с Димой» and «у Димы», where the record never has Дима.
fn are_cases_of_one(one: &str, other: &str) -> bool {
    const INSTRUMENTAL: [&str; 4] = ["ой", "ей", "ом", "ем"];
    let pair = |with: &str, of: &str| {
        let stem = of
            .strip_suffix(['ы', 'и', 'а', 'я'])
            .filter(|stem| stem.len() >= 4);
        stem.and_then(|stem| with.strip_prefix(stem))
            .is_some_and(|ending| INSTRUMENTAL.contains(&ending))
    };
    pair(one, other) || pair(other, one)
}

/// «Акулы» and «Акул», «Дельфины» and «Дельфинов».
fn is_of_team(team: &str, form: &str) -> bool {
    let ending = team
        .strip_suffix(['ы', 'и'])
        .and_then(|stem| form.strip_prefix(stem));
    team.len() > 8
        && matches!(ending, Some("" | "ов" | "ев" | "ам" | "ами"))
        && !is_common_name(team)
}

fn are_nicknames(one: &str, other: &str) -> bool {
    let is = |name: &str, word: &str| name == word || inflects(name, word);
    let pair = |full: &str, short: &str| {
        let start = full.as_bytes().first_chunk();
        let mut alike = start
            .and_then(|start| NICKNAMES.get(start))
            .into_iter()
            .flatten();
        alike.any(|forms| is(forms[0], full) && forms[1..].iter().any(|name| is(name, short)))
    };
    pair(one, other) || pair(other, one)
}
