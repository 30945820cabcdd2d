//! Finds the signs that one line of a legend gives to the answers.

use crate::game::Answer;
use crate::record::words::{Term, Trait, answer_of, fold, meaning, sense};

/// A sign as it is compared: without regard to case, or to which dash or cross was typed.
pub(super) fn spelled(sign: &str) -> String {
    let folded = fold(&sign.replace('\u{fe0f}', "")).replace(['–', '—', '−'], "-");
    folded
        .replace(['x', '×'], "х")
        .replace('o', "о")
        .replace(['•', '·'], ".")
}

pub(super) fn is_joiner(token: &str) -> bool {
    matches!(token, "-" | "–" | "—" | "=" | ":") || sense(token).traits.has(Trait::Means)
}

/// Each answer's sign, which stands before it or else after it.
pub(super) fn signs_in(line: &str) -> Vec<(String, Answer)> {
    // «м-мимо» and «+=ранил» are three tokens each.
    let mut parted = String::new();
    for (c, next) in line
        .chars()
        .take(400)
        .zip(line.chars().skip(1).chain([' ']))
    {
        let joins = c == '=' || c == '-' && next.is_alphabetic() && !parted.ends_with(' ');
        parted.extend(if joins { vec![' ', c, ' '] } else { vec![c] });
    }
    let tokens: Vec<&str> = parted
        .split([' ', '\t', ',', ';'])
        .filter(|own| !own.is_empty())
        .collect();
    let gaps: Vec<&[&str]> = tokens.split(|token| answer_of(token).is_some()).collect();
    let (earlier, later) = (&gaps[..gaps.len() - 1], &gaps[1..]);
    let before = |gap: &&[&str]| sign_among(&Vec::from_iter(gap.iter().rev().copied()), 1);
    let after = |gap: &&[&str]| sign_among(gap, -1);
    // In «без знака — мимо, ! — ранен» the first answer has no sign.
    let signs_lead = before(&gaps[0]).is_some()
        || later.last().and_then(after).is_none() && earlier.last().and_then(before).is_some();
    let sign = |at: usize| {
        if signs_lead {
            before(&earlier[at])
        } else {
            after(&later[at])
        }
    };
    let answers = tokens
        .iter()
        .filter_map(|token| answer_of(token))
        .enumerate();
    answers
        .filter_map(|(at, answer)| Some((sign(at)?, answer)))
        .collect()
}

/// The sign among tokens that run away from an answer. A count, as in «два плюса», is `count_side` further on.
fn sign_among(tokens: &[&str], count_side: isize) -> Option<String> {
    let sign = |at: usize| sign_at(tokens, at, count_side);
    let is_parted = is_joiner(tokens.first()?);
    let parted = is_parted.then(|| sign(1).or_else(|| sign(2).filter(|_| count_side < 0)));
    // In «без знака — мимо» and «просто клетка = мимо» the sign only joins.
    let only_joins =
        matches!(tokens, ["—" | "–" | "=", word, ..] if word.chars().all(char::is_alphabetic));
    parted.flatten().or_else(|| sign(0).filter(|_| !only_joins))
}

fn sign_at(tokens: &[&str], at: usize, count_side: isize) -> Option<String> {
    let typed = tokens.get(at)?.trim_matches(|c| "«»\"“”'`()[]".contains(c));
    let mut names = [Trait::Minus, Trait::Plus, Trait::Cross, Trait::Dot]
        .into_iter()
        .zip(["-", "+", "х", "."]);
    if let Some((_, named)) = names.find(|&(own, _)| sense(typed).traits.has(own)) {
        let count = sense(
            tokens
                .get(at.wrapping_add_signed(count_side))
                .unwrap_or(&""),
        );
        let is_doubled = count.term == Some(Term::Numeral(2)) || count.traits.length() == Some(2);
        return Some(named.repeat(1 + usize::from(is_doubled)));
    }
    // «бульк значит мимо»
    let means = |token: &&str| sense(token).traits.has(Trait::Means);
    let (sign, is_defined) = (
        spelled(typed),
        (tokens[..at].iter().any(means) || typed != tokens[at]) && meaning(typed).is_none(),
    );
    let is_short = sign.chars().count() <= 2 || sign == "+++" || is_defined && sign.len() <= 16;
    let is_punctuation =
        typed.is_empty() || sign.contains([':', '?']) || sign.ends_with(['(', ')']);
    (is_short && !is_punctuation).then_some(sign)
}
