//! Turns every word that names a player into [`Kind::Name`].

use super::cast::{Cast, Found};
use super::name::{Fit, Name};
use crate::record::lines::{Key, Kind, Labelling, Line, Lines, Mark, Term, Word, fold, meaning};

/// The kinds of known word that stand for a player in this game.
#[derive(Clone, Copy)]
struct StandIns {
    initials: bool,
    pronouns: bool,
    /// «Первый» and «второй».
    ordinals: bool,
}

pub(crate) fn mark_names<'a>(cast: &mut Cast<'a>, text: &'a str, lines: &mut Lines) {
    let stand_ins = StandIns {
        initials: cast.has_name(Name::is_initial),
        pronouns: cast.has_name(Name::is_pronoun),
        ordinals: cast.has_name(|name| {
            name.words()
                .next()
                .and_then(meaning)
                .is_some_and(is_ordinal)
        }),
    };
    let has_stand_ins = stand_ins.initials || stand_ins.pronouns || stand_ins.ordinals;
    for line in &lines.lines {
        let words = &mut lines.words[line.words.clone()];
        let has_speaker = mark_label(cast, text, line, words);
        if has_stand_ins || words.iter().any(Word::is_unknown) {
            // In a player's own words, «я» and «мой» are read with the line.
            let pronouns = stand_ins.pronouns && !has_speaker;
            mark_words(
                cast,
                text,
                line,
                words,
                StandIns {
                    pronouns,
                    ..stand_ins
                },
            );
        }
    }
}

/// True if a player is the line's speaker.
#[inline]
fn mark_label<'a>(cast: &mut Cast<'a>, text: &'a str, line: &Line, words: &mut [Word]) -> bool {
    let Some(label) = &line.label else {
        return false;
    };
    let first = &words[label.words.start];
    let is_sure = |found: &Found| {
        found.fit != Fit::Initial
            || label.how >= Labelling::Bare
            || first.is_capitalised(text) && !first.is(Term::Me)
    };
    let Some(Found {
        player, inflected, ..
    }) = cast.find_label(label, text).filter(is_sure)
    else {
        return false;
    };
    let inflected = inflected && label.how < Labelling::Bare;
    for word in &mut words[label.words.clone()] {
        word.kind = Kind::Name { player, inflected };
    }
    label.how == Labelling::Speaker
}

fn mark_words<'a>(
    cast: &mut Cast<'a>,
    text: &'a str,
    line: &Line,
    words: &mut [Word],
    stand_ins: StandIns,
) {
    for at in 0..words.len() {
        let word = &words[at];
        let as_initial = stand_ins.initials
            && word.is_one_letter(text)
            && word.is_capitalised(text)
            && heads_a_call(words, at);
        let may_name = match word.kind {
            Kind::Other => true,
            Kind::Term(Term::Me | Term::My | Term::They | Term::Opponent) if stand_ins.pronouns => {
                true
            }
            Kind::Term(term) if is_ordinal(term) => {
                stand_ins.ordinals
                    && words
                        .get(at + 1)
                        .is_some_and(|next| follows_a_side(next, text))
            }
            Kind::Term(_) => as_initial,
            _ => false,
        };
        if may_name
            && let Some(Found {
                player,
                fit,
                inflected,
            }) = cast.find(word.span, text)
            && (fit != Fit::Initial
                || as_initial
                || word.is_capitalised(text) && word.is_unknown() && !word.is_one_letter(text))
        {
            // «он» may be a ship, unless it goes straight on to shoot.
            let is_vague = word.is(Term::They) && line.holds.answers > 0 && !acts(&words[at + 1..]);
            let inflected = inflected || is_vague;
            words[at].kind = Kind::Name { player, inflected };
        }
    }
}

fn is_ordinal(term: Term) -> bool {
    matches!(term, Term::Ordinal | Term::OrdinalFirst)
}

/// True after the «второй» of «второй стреляет», but not of «второй выстрел».
fn follows_a_side(next: &Word, text: &str) -> bool {
    const COUNTED: [&str; 9] = [
        "ход",
        "ходом",
        "ходу",
        "выстрел",
        "выстрелом",
        "удар",
        "shot",
        "move",
        "turn",
    ];
    match next.kind {
        Kind::Mark(Mark::Colon) | Kind::Term(Term::Player | Term::Answering) => true,
        Kind::Term(Term::Shoot) => !COUNTED.contains(&fold(next.span.of(text)).as_str()),
        _ => false,
    }
}

fn heads_a_call(words: &[Word], at: usize) -> bool {
    let opens_clause = words[..at].last().is_none_or(|before| {
        before.ends_clause() && !before.is_mark(Mark::Dash) || before.possible_answer().is_some()
    });
    opens_clause
        && words
            .get(at + 1)
            .is_some_and(|next| next.is_cell() || next.is_mark(Mark::Colon))
}

/// Whether the rest of the clause calls a cell or wins.
fn acts(after: &[Word]) -> bool {
    let mut clause = after.iter().take(16).take_while(|word| !word.ends_clause());
    clause.any(|word| word.is_cell() || word.is(Term::Key(Key::Winner)))
}
