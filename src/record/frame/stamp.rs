//! A messenger's time stamp, in whatever form, and what stands to either side of it.

use crate::record::words::{Term, clock, is_blank, is_wordlike, meaning};

/// A stamp ends within so many bytes of its line's start.
const REACH: usize = 200;

pub(super) struct Stamped<'a> {
    pub(super) before: &'a str,
    pub(super) after: &'a str,
    /// It is in brackets, or has a date, or a colon follows it.
    pub(super) is_marked: bool,
    /// It is two fields of a CSV row, whose next is the sender.
    pub(super) is_in_row: bool,
    /// «давай в 18:10»
    pub(super) is_in_sentence: bool,
}

pub(super) fn find(line: &str) -> Option<Stamped<'_>> {
    let reach = &line[..line.floor_char_boundary(REACH)];
    let is_figure = |c: char| c.is_ascii_digit();
    let starts = reach.match_indices(is_figure).map(|(at, _)| at);
    let mut starts =
        starts.filter(|&at| !line[..at].ends_with(|c: char| is_wordlike(c) || c == ':'));
    let timed = starts.find_map(|at| Some((&line[..at], clock(&line[at..]).ok()?.0)));
    // `[24.12.2026 18.10]`
    let dotted = || {
        let (inside, after) = trimmed(line).strip_prefix('[')?.split_once(']')?;
        (inside.matches(is_figure).count() > 5).then(|| ("", after.trim_start()))
    };
    let (before, after) = timed.or_else(dotted)?;
    let mut stamped = Stamped {
        before,
        after,
        is_marked: timed.is_none(),
        is_in_row: before.strip_suffix(',').is_some_and(is_date) && after.starts_with(','),
        is_in_sentence: false,
    };
    if timed.is_none() {
        return Some(stamped);
    }
    let bracket = stamped.take_leading_date();
    stamped.take_trailing_date(bracket);
    Some(stamped)
}

pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(is_blank)
}

fn is_filling(c: char) -> bool {
    is_blank(c) || ",-–—•·|".contains(c)
}

/// What follows `p.m.`, `da tarde` or any language's words for them, before WhatsApp's dash and the sender.
fn after_time_of_day(rest: &str) -> Option<&str> {
    let (words, after) = rest.split_once(" - ")?;
    let is_word = |c: char| c.is_lowercase() || c.is_whitespace() || c == '.';
    (words.len() < 30 && words.chars().all(is_word) && after.contains(": ")).then_some(after)
}

/// `24.12.2026`, `2024`
fn is_date(part: &str) -> bool {
    let figures = part.bytes().filter(u8::is_ascii_digit).count();
    let mut signs = part.trim_end_matches(['г', '.']).bytes();
    (3..=8).contains(&figures) && signs.all(|own| own.is_ascii_digit() || b"./-".contains(&own))
}

impl Stamped<'_> {
    /// Gives the bracket that closes the stamp, if one opens it.
    fn take_leading_date(&mut self) -> Option<char> {
        let last_part = |text| -> (&str, &str) {
            let text = str::trim_end_matches(text, is_filling);
            let rest = text.trim_end_matches(|c: char| !c.is_whitespace() && !",([".contains(c));
            (rest, &text[rest.len()..])
        };
        let term = |part: &str| {
            meaning(part.trim_end_matches('.'))
                .filter(|_| !part.contains(|c: char| c.is_ascii_digit()))
        };
        let is_day = |part: &str| part.parse::<u8>().is_ok();
        let mut taken = "";
        loop {
            let (rest, part) = last_part(self.before);
            if let Some(rest) = rest.strip_suffix(['[', '(']).filter(|_| part.is_empty()) {
                let is_square = self.before[rest.len()..].starts_with('[');
                (self.before, self.is_marked) = (rest, true);
                return Some(if is_square { ']' } else { ')' });
            }
            let next = last_part(rest).1;
            let belongs = match term(part) {
                Some(Term::Preposition) => taken.is_empty(),
                Some(Term::Calendar) => true,
                // With no day beside it, «Марта» is a name.
                Some(Term::Month) => is_day(taken) || is_day(next),
                _ => {
                    is_date(part)
                        || is_day(part) && [taken, next].map(term).contains(&Some(Term::Month))
                }
            };
            if !belongs {
                return None;
            }
            self.is_in_sentence = term(part) == Some(Term::Preposition);
            self.is_marked |= !self.is_in_sentence;
            (self.before, taken) = (rest, part);
        }
    }

    fn take_trailing_date(&mut self, bracket: Option<char>) {
        let closing = bracket.and_then(|bracket| self.after.split_once(bracket));
        let ending = match closing {
            Some((inside, after)) => (inside.len() < 40).then_some(after),
            None => after_time_of_day(self.after).filter(|_| self.is_marked),
        };
        self.after = ending.unwrap_or(self.after);
        while let (None, None) = (closing, ending) {
            let rest = (self.after).trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            let after = rest.trim_start_matches(|c: char| is_wordlike(c) || "./".contains(c));
            let part = &rest[..rest.len() - after.len()];
            let is_noon = ["am", "pm", "a.m.", "p.m."].map(|own| own.eq_ignore_ascii_case(part));
            if !(is_noon.contains(&true) || is_date(part) && part.contains(['.', '/'])) {
                break;
            }
            self.after = after;
        }
        self.is_marked |= self.after.starts_with(':');
        self.after = self.after.trim_start_matches(|c| is_filling(c) || c == ':');
        self.before = self.before.trim_end_matches(is_filling);
        self.before = self.before.strip_suffix(" »").unwrap_or(self.before);
    }
}
