//! The patterns of facts in free wording: the rules, who starts, who won, who resigned.

use super::word::{
    Kind, Mark, Word, has_answer, has_term, has_trait, has_unknown, is_hedged, since, span_of,
    trim_marks, until,
};
use super::{Passage, values};
use crate::game::{Answer, Preset, Rule};
use crate::record::Key;
use crate::record::claim::{Claim, Outcome, Setting, Strength, What, Who};
use crate::record::words::{Term, Trait};

/// All that one sentence states.
pub(super) fn statements(passage: Passage<'_>) -> Vec<Claim> {
    let words = passage.words;
    let mut claims: Vec<Claim> = rematch(passage).into_iter().collect();
    let is_unreal = |words: &[Word]| has_term(words, |term| term == Term::Unreal);
    // «поле 5 на 5, чтобы успеть»
    let clauses = words.split_inclusive(|word| word.is_mark(Mark::Comma));
    let real = &words[..clauses
        .take_while(|clause| !is_unreal(clause))
        .map(<[Word]>::len)
        .sum()];
    let strength = if has_unknown(real) {
        Strength::Hinted
    } else {
        Strength::Mentioned
    };
    claims.extend(rules_told(
        Passage {
            words: real,
            ..passage
        },
        strength,
    ));
    if is_unreal(words) {
        return claims;
    }
    if words
        .last()
        .is_some_and(|word| word.is_mark(Mark::Question))
    {
        claims.extend(winner_asked(passage));
        return claims;
    }
    let ends_clause = |word: &Word| {
        matches!(word.mark(), Some(Mark::Comma | Mark::Open | Mark::Close)) || word.is(Term::And)
    };
    // A real sentence has few clauses; the bound keeps a hostile one linear.
    for clause in words.split(ends_clause).take(16) {
        if !has_term(clause, |term| term == Term::Not) {
            claims.extend(first_player(passage, clause).or_else(|| outcome(passage, clause)));
        }
    }
    claims
}

/// «играли 5 на 5», «корабли можно гнуть», «„убил“ не говорим», «стреляем залпами»
pub(super) fn rules_told(passage: Passage<'_>, strength: Strength) -> Vec<Claim> {
    let words = passage.words;
    let Some(span) = span_of(trim_marks(words)) else {
        return Vec::new();
    };
    let is_keyed = strength == Strength::Keyed;
    let says = |wanted: fn(Term) -> bool| has_term(words, wanted);
    let is_told = !words.iter().any(Word::is_cell)
        && (is_keyed
            || !words
                .last()
                .is_some_and(|word| word.is_mark(Mark::Question)));
    let board = words
        .iter()
        .find_map(|word| Some((values::size(std::slice::from_ref(word))?.ok()?, word.span)));
    let board = board
        .filter(|(board, _)| {
            board.columns.min(board.rows) >= 5
                && (board.columns == board.rows || says(|term| term == Term::Key(Key::Board)))
        })
        .map(|(board, span)| (Setting::Rule(Rule::Board(board)), span));
    let preset = values::preset(words).filter(|&preset| {
        preset == Preset::Hasbro
            || preset == Preset::Training && says(|term| term == Term::Key(Key::Rules))
    });
    let of_sinking = has_trait(words, Trait::Sinking)
        || says(|term| term == Term::Answer(Answer::Sunk)) && says(|term| term == Term::Not);
    let of_turns = has_trait(words, Trait::Salvo)
        || says(|term| term == Term::Alternate) && says(|term| term == Term::Shoot)
        || is_keyed;
    let is_of_play =
        is_keyed || says(|term| matches!(term, Term::Played | Term::Shoot | Term::Key(Key::Rules)));
    let topics = [
        (Key::Ships, words.iter().any(|word| word.is(Term::ShipKind))),
        (Key::Touching, says(|term| term == Term::Key(Key::Touching))),
        (Key::Bends, has_trait(words, Trait::Bends)),
        (Key::Sinking, of_sinking),
        // «ходим по очереди» is said of any rules.
        (
            Key::Turns,
            of_turns
                && is_of_play
                && (is_keyed
                    || has_trait(words, Trait::Salvo) && words.len() > 1 && !has_answer(words)),
        ),
    ];
    let rules = topics
        .into_iter()
        .filter(|&(_, is_topic)| is_topic && is_told)
        .filter_map(|(key, _)| values::rule(key, words));
    // A preset's own fleet only confirms the preset, which is still to be read off the record.
    let is_news = |rule: &Rule| !matches!(rule, Rule::Ships(ships) if Preset::ALL.iter().any(|preset| preset.rules().ships == *ships));
    let settings = rules
        .filter(is_news)
        .map(Setting::Rule)
        .chain(preset.map(Setting::Preset))
        .map(|setting| (setting, span));
    let is_doubtful = strength == Strength::Hinted || is_hedged(words);
    let claim = |(setting, span)| {
        Claim::read(What::setting(setting, strength), span).guessed_if(is_doubtful)
    };
    board.into_iter().chain(settings).map(claim).collect()
}

/// «Первой ходит Лена», «начинал я»
fn first_player(passage: Passage<'_>, clause: &[Word]) -> Option<Claim> {
    use Term::{Faint, Me, OrdinalFirst, Player, Preposition, Shoot, Short, They};
    let is_keyed = has_term(clause, |term| term == Term::Key(Key::First));
    let is_small = |term: Term| {
        term.is_filler()
            || matches!(
                term,
                OrdinalFirst | Shoot | Short(_) | Preposition | They | Me | Faint(_) | Player
            )
    };
    let clause = until(clause, Word::is_cell);
    let is_ordinal = has_term(clause, |term| term == OrdinalFirst)
        && clause.iter().filter_map(Word::term).all(is_small)
        && (!has_unknown(clause) || has_term(clause, |term| term == Shoot));
    let is_of_play = is_keyed
        && !has_term(clause, |term| term.speaks_of_ships() || term == Term::Game)
        || is_ordinal;
    if !is_of_play || passage.voice.is_some() || is_hedged(clause) {
        return None;
    }
    let who = player_of(passage, clause)?;
    let strength = match has_unknown(clause) {
        _ if is_header(clause) => Strength::Keyed,
        true => Strength::Hinted,
        false => Strength::Mentioned,
    };
    Some(Claim::read(
        What::setting(Setting::First(who), strength),
        who.span(),
    ))
}

fn is_header(clause: &[Word]) -> bool {
    let clause = &clause[clause
        .iter()
        .take_while(|word| word.kind == Kind::Symbol)
        .count()..];
    matches!(clause, [key, mark, ..] if matches!(key.kind, Kind::Term(Term::Key(_) | Term::OrdinalFirst)) && mark.is_separator())
}

/// «Победила Лена!», «Итог: выиграл Миша», «сдаюсь», “Bob won”, «Миша видел флот Лены»
fn outcome(passage: Passage<'_>, clause: &[Word]) -> Option<Claim> {
    // In a run of words with no stops, only what follows the last shot can be a result.
    let clause = Some(since(clause, Word::is_cell))
        .filter(|rest| rest.iter().any(|word| word.who().is_some()))
        .unwrap_or(clause);
    let said: Vec<Term> = clause.iter().filter_map(Word::term).collect();
    let verb = clause.iter().position(|word| {
        matches!(
            word.term(),
            Some(Term::Key(Key::Winner | Key::Resigns) | Term::Loser | Term::Beat)
        )
    });
    let sees = matches!(clause, [sees, fleet, mark, ..] if sees.has(Trait::Sees) && fleet.is(Term::Key(Key::Fleet)) && mark.is_separator());
    let outcome = match verb.and_then(|at| clause[at].term()) {
        _ if sees => Outcome::SeesFleet,
        Some(Term::Key(Key::Resigns)) => Outcome::Resigns,
        Some(Term::Loser) => Outcome::Loses,
        Some(_) => Outcome::Wins,
        None if said == [Term::Result] && !has_unknown(clause)
            || said == [Term::Game, Term::Shoot, Term::To] =>
        {
            Outcome::Wins
        }
        None => return None,
    };
    let (is_header, is_wordy) = (is_header(clause) || sees, has_unknown(clause));
    // «Лена выиграла жребий», «в прошлый раз победил Миша»
    let has_object = verb.is_some_and(|at| has_unknown(&clause[at..]));
    let is_other_game = is_hedged(passage.words) && passage.words.len() < 20 || is_hedged(clause);
    if !is_header && (has_object || is_other_game || is_wordy && passage.voice.is_some()) {
        return None;
    }
    let speaks_for_self = passage
        .voice
        .filter(|_| outcome == Outcome::Resigns && !clause.iter().any(|word| word.who().is_some()));
    let who = speaks_for_self
        .and(verb)
        .map(|at| Who::Me(clause[at].span))
        .or_else(|| player_of(passage, clause))?;
    let is_final = is_header
        || passage.voice.is_none()
            && !is_wordy
            && !has_term(passage.words, |term| {
                matches!(term, Term::OrdinalFirst | Term::Key(Key::First))
            });
    let outcome = What::Outcome {
        who,
        outcome,
        is_final,
    };
    Some(Claim::read(outcome, who.span()).guessed_if(is_wordy && !is_header))
}

/// «Кто победил? Лена»
fn winner_asked(passage: Passage<'_>) -> Option<Claim> {
    let [.., verb, question] = passage.words else {
        return None;
    };
    let after = passage.text[question.span.end()..]
        .lines()
        .next()
        .filter(|_| verb.is(Term::Key(Key::Winner)) && passage.voice.is_none())?;
    let name = after.trim_matches(|c: char| !c.is_alphanumeric());
    passage.cast.player(name)?;
    let who = Who::Label(crate::record::Span::within(passage.text, name));
    Some(Claim::read(
        What::Outcome {
            who,
            outcome: Outcome::Wins,
            is_final: true,
        },
        who.span(),
    ))
}

/// «реванш?», «ещё одну?», “one more game”
fn rematch(passage: Passage<'_>) -> Option<Claim> {
    let is_counted = |word: &Word| {
        word.has(Trait::Once) || matches!(word.term(), Some(Term::Numeral(1) | Term::Game))
    };
    let asks_again = has_trait(passage.words, Trait::Another)
        && (passage.words.iter().any(is_counted) || passage.words.len() <= 3);
    let offers =
        (has_trait(passage.words, Trait::Rematch) || asks_again) && passage.habit.is_dialogue;
    offers.then(|| Some(Claim::read(What::Rematch, span_of(passage.words)?)))?
}

/// The player that a clause is about: its own, or else the only one of its sentence.
fn player_of(passage: Passage<'_>, clause: &[Word]) -> Option<Who> {
    let is_vocative = |word: &Word| {
        passage.voice.is_some()
            && word.player().is_some()
            && clause.iter().any(|own| own.has(Trait::Subject))
    };
    let own = clause.iter().filter(|word| !is_vocative(word));
    let name = own
        .clone()
        .find(|word| word.may_act())
        .or_else(|| own.clone().find(|word| word.who().is_some()));
    if let Some(who) = name.and_then(Word::who).filter(|who| {
        !matches!(who, Who::They { .. })
            || !passage.words.iter().any(|word| word.player().is_some())
    }) {
        return Some(who);
    }
    if is_header(clause) {
        let value = trim_marks(&clause[clause.iter().position(Word::is_separator)?..]);
        let is_name =
            value.iter().all(Word::is_unknown) && value.first()?.is_capitalised(passage.text);
        return span_of(value).filter(|_| is_name).map(Who::Label);
    }
    let mut named = passage.words.iter().filter(|word| word.player().is_some());
    let first = named
        .next()
        .filter(|_| !has_unknown(clause) && passage.voice.is_none())?;
    named
        .all(|other| other.player() == first.player())
        .then(|| first.who())?
}
