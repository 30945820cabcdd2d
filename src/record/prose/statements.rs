//! The patterns of facts in free wording: the rules, who starts, who won, who resigned.

use super::pattern::*;
use super::{Passage, values};
use crate::game::{Answer, Preset, Rule};
use crate::record::Basis;
use crate::record::claim::{Claim, Outcome, Setting, What, Who};

/// All that one sentence states.
pub(super) fn statements(passage: Passage<'_>) -> Vec<Claim> {
    let (words, mut claims) = (passage.words, Vec::from_iter(rematch(passage)));
    // «поле 5 на 5, чтобы успеть»
    let unreal = words.position(Term::Unreal);
    let real = unreal.map_or(words, |at| {
        &words[..words[..at].rposition(Comma).map_or(0, |at| at + 1)]
    });
    claims.extend(rules_told(passage.with(real), in_passing(real)));
    if unreal.is_none() && !words.closes(Question) {
        // A real sentence has few clauses; the bound keeps a hostile one linear.
        let clauses = words.parted(Comma | Open | Close | And).take(16);
        let stated = |own| first_player(passage, own).or_else(|| outcome(passage, own));
        claims.extend(clauses.filter(|clause| !clause.has(Not)).filter_map(stated));
    }
    claims
}

fn in_passing(words: &[Word]) -> Basis {
    if words.has(Unknown) {
        Basis::Wordy
    } else {
        Basis::Read
    }
}

/// «играли 5 на 5», «корабли можно гнуть», «„убил“ не говорим», «стреляем залпами»
pub(super) fn rules_told(passage: Passage<'_>, strength: Basis) -> Vec<Claim> {
    let (words, is_keyed) = (passage.words, strength == Basis::Marked);
    let Some(span) = words.trimmed().span() else {
        return Vec::new();
    };
    let board = words
        .iter()
        .find_map(|word| Some((values::size(word)?.ok()?, word.span)));
    let board = board.filter(|(board, _)| {
        board.columns.min(board.rows) >= 5 && (board.columns == board.rows || words.has(Key::Board))
    });
    let preset = values::preset(words).filter(|&preset| {
        preset == Preset::Hasbro || preset == Preset::Training && words.has(Key::Rules)
    });
    let denies_sinking = words.has(Term::Answer(Answer::Sunk)) && words.has(Not);
    // «ходим по очереди» is said of any rules, so only a salvo counts in passing.
    let of_salvo = words.has(Trait::Salvo) && words.has(Term::Played | Shoot | Key::Rules);
    let topics = [
        (Key::Ships, words.has(ShipKind)),
        (
            Key::Touching,
            words.has(Key::Touching) || words.has(Term::Corners) && words.has(Term::Allowed),
        ),
        (Key::Bends, words.has(Trait::Bends)),
        (Key::Sinking, words.has(Trait::Sinking) || denies_sinking),
        (
            Key::Turns,
            is_keyed || of_salvo && words.len() > 1 && !words.has(PlainAnswer),
        ),
    ];
    let is_told = !words.has(AnyCell) && (is_keyed || !words.closes(Question));
    let topics = topics
        .into_iter()
        .filter(|&(_, is_topic)| is_topic && is_told);
    // A preset's own fleet only confirms the preset, which is still to be read off the record.
    let is_news = |rule: &Rule| {
        Preset::ALL
            .iter()
            .all(|own| *rule != Rule::Ships(own.rules().ships))
    };
    let rules = topics
        .filter_map(|(key, _)| values::rule(key, words))
        .filter(is_news);
    let is_doubtful = strength == Basis::Wordy || words.has(Hedging);
    let claim =
        |setting, span| Claim::read(What::setting(setting, strength), span).guessed_if(is_doubtful);
    let board = board.map(|(board, span)| claim(Setting::Rule(Rule::Board(board)), span));
    let settings = rules.map(Setting::Rule).chain(preset.map(Setting::Preset));
    board
        .into_iter()
        .chain(settings.map(|setting| claim(setting, span)))
        .collect()
}

/// «Первой ходит Лена», «начинал я»
fn first_player(passage: Passage<'_>, clause: &[Word]) -> Option<Claim> {
    let (is_keyed, clause) = (clause.has(Key::First), clause.until(AnyCell));
    let small = Small | ShortAnswer | FaintAnswer | Preposition | They | Me | My | Term::Player;
    let is_ordinal = clause.has(OrdinalFirst)
        && clause.all(!Known | OrdinalFirst | Shoot | small)
        && (!clause.has(Unknown) || clause.has(Shoot));
    let is_of_play = is_ordinal || is_keyed && !clause.has(OfShips | Game);
    if !is_of_play || passage.voice.is_some() || clause.has(Hedging) {
        return None;
    }
    let who = player_of(passage, clause)?;
    let strength = if is_header(clause) {
        Basis::Marked
    } else {
        in_passing(clause)
    };
    Some(Claim::read(
        What::setting(Setting::First(who), strength),
        who.span(),
    ))
}

fn is_header(clause: &[Word]) -> bool {
    clause
        .skip(clause.leading(Symbol))
        .opens((AnyKey | OrdinalFirst, Separator))
}

/// «Победила Лена!», «Итог: выиграл Миша», «сдаюсь», “Bob won”, «Миша видел флот Лены»
fn outcome(passage: Passage<'_>, clause: &[Word]) -> Option<Claim> {
    let (words, is_spoken) = (passage.words, passage.voice.is_some());
    // In a run of words with no stops, only what follows the last shot can be a result.
    let clause = Some(clause.since(AnyCell))
        .filter(|rest| rest.has(Person))
        .unwrap_or(clause);
    let says = |terms: &[Term]| {
        clause
            .iter()
            .filter_map(Word::term)
            .eq(terms.iter().copied())
    };
    let verb = clause.position(Key::Winner | Key::Resigns | Term::Loser | Term::Beat);
    let (sees, is_wordy) = (
        clause.opens((Trait::Sees, Key::Fleet, Separator)),
        clause.has(Unknown & !Trait::Resignation),
    );
    let outcome = match verb.map(|at| &clause[at]) {
        _ if sees => Outcome::SeesFleet,
        verb if verb.is(Key::Resigns) => Outcome::Resigns,
        verb if verb.is(Term::Loser) => Outcome::Loses,
        None if !(says(&[Term::Result]) && !is_wordy || says(&[Game, Shoot, To])) => return None,
        _ if words.recent().has(Trait::Resignation) => Outcome::WinsByResignation,
        _ => Outcome::Wins,
    };
    // «Миша победил, соперник сдался» is said of Миша's opponent.
    let is_of_unnamed = clause.has(They | Opponent) && !clause.has(Name) && words.has(Name);
    let (outcome, is_vague) = match outcome {
        Outcome::Resigns if is_of_unnamed && words.has(Key::Winner | Term::Beat) => {
            (Outcome::WinsByResignation, clause.has(They))
        }
        outcome => (outcome, is_of_unnamed && clause.has(Opponent)),
    };
    let is_header = sees || is_header(clause);
    // «Лена выиграла жребий», «в прошлый раз победил Миша»
    let has_object = verb.is_some_and(|at| clause[at..].has(Unknown & !Trait::Resignation));
    let is_other_game = words.len() < 20 && words.has(Hedging) || clause.has(Hedging);
    if !is_header && (has_object || is_other_game || is_wordy && is_spoken) {
        return None;
    }
    let who = match verb {
        Some(at) if is_spoken && outcome == Outcome::Resigns && !clause.has(Person) => {
            Who::Me(clause[at].span)
        }
        _ => player_of(passage, clause)?,
    };
    let is_final = is_header || !(is_spoken || is_wordy || words.has(OrdinalFirst | Key::First));
    let claim = Claim::read(
        What::Outcome {
            who,
            outcome,
            is_final,
        },
        who.span(),
    );
    // «Миша считает, что победил», «ну всё, ты выиграла»
    let is_opinion = !clause.has(Person) && words.has(Unknown)
        || words.has(Answering)
        || matches!(who, Who::You(_));
    Some(claim.guessed_if((is_wordy || is_opinion || is_vague) && !is_header))
}

/// «реванш?», «ещё одну?», “one more game”
fn rematch(passage: Passage<'_>) -> Option<Claim> {
    let words = passage.words;
    let is_counted = words.len() <= 3 || words.has(Trait::Once | Term::Numeral(1) | Game);
    let offers = words.has(Trait::Rematch) || words.has(Trait::Another) && is_counted;
    let span = words
        .span()
        .filter(|_| offers && passage.style.is_dialogue)?;
    Some(Claim::read(What::Rematch, span))
}

/// The player that a clause is about: its own, or else the only one of its sentence.
fn player_of(passage: Passage<'_>, clause: &[Word]) -> Option<Who> {
    // Beside a pronoun in a message, a name is somebody spoken to.
    let own = match passage.voice.is_some() && clause.has(Trait::Subject) {
        true => clause.find(Trait::Subject),
        false => clause.find(Actor).or(clause.find(Person)),
    };
    let named = passage.words.find(Name);
    let own = own.filter(|own| !own.is(They | Opponent) || named.is_none());
    if let Some(who) = own.and_then(Word::who) {
        return Some(who);
    } else if is_header(clause) {
        let value = clause[clause.position(Separator)?..].trimmed();
        return value
            .span()
            .filter(|_| value.opens(Proper) && value.all(Unknown))
            .map(Who::Label);
    }
    let named = named.filter(|_| !clause.has(Unknown) && passage.voice.is_none())?;
    passage
        .words
        .each(Name)
        .all(|other| other.player() == named.player())
        .then(|| named.who())?
}
