//! Tells cells that are ships from cells that are calls.

use super::play::aims;
use super::play::clauses::has_unknown;
use super::play::hearing;
use super::play::hearing::Setting;
use super::play::passage::Passage;
use super::play::speaker::Speaker;
use super::{Resolver, Subject};
use crate::record::Aim;
use crate::record::lines::{Holds, Key, Kind, Line, Mark, Term, Word, has_term};

/// A sentence that says in so many words that its cells are ships.
pub(super) fn is_about_ships(sentence: &[Word]) -> bool {
    let is_range =
        |three: &[Word]| three[0].is_cell() && three[1].is_mark(Mark::Dash) && three[2].is_cell();
    let holds = Holds::of(sentence);
    holds.cells > 1
        && (holds.ship_words || sentence.windows(3).any(is_range))
        && !has_term(sentence, |term| term == Term::Shoot)
}

/// «Вова г4 г5, б2.», «У Саши б1 в1 и в4.»
fn is_name_and_cells(sentence: &[Word]) -> bool {
    let start = sentence
        .iter()
        .take_while(|word| word.is(Term::Preposition))
        .count();
    let is_listed = |word: &Word| word.is_cell() || word.is_silent() || word.is(Term::And);
    matches!(&sentence[start..], [name, rest @ ..] if name.player().is_some() && rest.iter().all(is_listed))
}

/// The words from the first sentence with a cell, if that sentence names a player by itself.
fn without_preamble(words: &[Word]) -> &[Word] {
    let before = words.split(Word::is_cell).next().unwrap_or_default();
    let start = before
        .iter()
        .rposition(Word::ends_sentence)
        .map_or(0, |stop| stop + 1);
    match before[start..].iter().any(|word| word.player().is_some()) {
        true => &words[start..],
        false => words,
    }
}

/// Where the first sentence after `from` begins that names a player and gives their ships.
fn fleet_sentence(words: &[Word], from: usize) -> Option<usize> {
    let mut start = 0;
    words
        .split_inclusive(Word::ends_sentence)
        .find_map(|sentence| {
            let at = start;
            start += sentence.len();
            let has_owner = sentence.iter().any(|word| word.player().is_some());
            (at >= from && has_owner && is_about_ships(sentence)).then_some(at)
        })
}

/// Where «у папы» begins, if it comes just before the word at `at`.
fn owner_before(words: &[Word], at: usize) -> usize {
    let names_owner = |word: &&Word| word.player().is_some() || word.is(Term::Preposition);
    at - words[..at].iter().rev().take_while(names_owner).count()
}

/// How many words list ships in a sentence that runs on into play with no stop.
fn ships_before_first_call(words: &[Word]) -> usize {
    let sentence = words.split(Word::ends_sentence).next().unwrap_or_default();
    let Some(answer) = sentence
        .iter()
        .position(|word| word.plain_answer().is_some())
    else {
        return 0;
    };
    let mut cells = (0..answer).rev().filter(|&at| sentence[at].is_cell());
    let end = cells.nth(1).map_or(0, |last_deck| last_deck + 1);
    let holds = Holds::of(&sentence[..end]);
    if holds.cells > 2 && is_about_ships(&sentence[..end]) {
        end
    } else {
        0
    }
}

impl Resolver<'_> {
    /// A line may list ships, then tell of shots, then list ships again. True if it has play.
    pub(super) fn read_ships_and_play(&mut self, passage: Passage<'_>, following: &[Line]) -> bool {
        let words = passage.words;
        let part = |words| Passage { words, ..passage };
        if passage.line.holds.answers == 0 {
            let start = self.board_sentences(words);
            if start > 0 && Holds::of(&words[start..]).cells == 0 {
                self.skip(words);
                return false;
            }
            let told = match passage.speaker {
                Speaker::Nobody => without_preamble(&words[start..]),
                _ => &words[start..],
            };
            let is_ships = self.is_ship_list(part(told), following);
            if is_ships {
                self.read_ships(part(told));
            } else {
                self.read_play_of(passage);
            }
            return !is_ships;
        }
        let (mut start, mut taken) = (0, 0);
        for sentence in words.split_inclusive(Word::ends_sentence) {
            let holds = Holds::of(sentence);
            taken += sentence.len();
            let is_bare_list =
                holds.cells > 2 && !self.log.has_sure_call() && is_name_and_cells(sentence);
            if holds.answers > 0
                || holds.cells > 0
                    && !(is_bare_list || holds.lists_ships() && is_about_ships(sentence))
            {
                break;
            }
            start = if holds.cells > 0 { taken } else { start };
        }
        start += ships_before_first_call(&words[start..]);
        let after_answers = words
            .iter()
            .rposition(|word| word.plain_answer().is_some())
            .map_or(words.len(), |at| at + 1);
        let reveals = |word: &Word| {
            matches!(
                word.term(),
                Some(Term::My | Term::Placed | Term::Key(Key::Fleet | Key::Ships))
            )
        };
        let end = words[after_answers..]
            .iter()
            .position(reveals)
            .map(|at| after_answers + at);
        // “I had B2-C2” in a chat shows a fleet; «там стоял Б2–В2» in a story is a remark.
        let is_own = |at: usize| {
            !words[at].is(Term::Placed)
                || words[at - 1].is(Term::Me)
                || words[at - 1].ends_sentence()
                    && self.style.is_dialogue
                    && passage.speaker.player().is_some()
        };
        let end = end
            .filter(|&at| is_own(at) && Holds::of(&words[at..]).cells > 1)
            .or_else(|| fleet_sentence(words, after_answers))
            .map(|at| owner_before(words, at).max(after_answers))
            .unwrap_or(words.len())
            .max(start);
        if start > 0 {
            self.read_ships(part(&words[self.board_sentences(words).min(start)..start]));
        }
        let speaker = if start > 0 && !self.style.is_dialogue {
            Speaker::Nobody
        } else {
            passage.speaker
        };
        self.read_play_of(Passage {
            speaker,
            ..part(&words[start..end])
        });
        if end < words.len() {
            self.read_ships(part(&words[end..]));
        }
        true
    }

    /// How many words at the start only describe the board: «Поле от А1 до Д5.»
    pub(super) fn board_sentences(&self, words: &[Word]) -> usize {
        let describes_board = |sentence: &&[Word]| {
            let of_board = |word: &Word| {
                matches!(
                    word.kind,
                    Kind::Size(5.., 5..) | Kind::Term(Term::Key(Key::Board | Key::Columns))
                )
            };
            let holds = Holds::of(sentence);
            sentence.iter().any(of_board)
                && !holds.ship_words
                && holds.cells != 1
                && !sentence
                    .iter()
                    .any(|word| word.player().is_some() || word.is(Term::My))
        };
        words
            .split_inclusive(Word::ends_sentence)
            .take_while(describes_board)
            .map(<[Word]>::len)
            .sum()
    }

    /// Whether cells with no answer are ships rather than calls.
    pub(super) fn is_ship_list(&self, passage: Passage<'_>, following: &[Line]) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let holds = Holds::of(words);
        let is_keyed = has_term(words, |term| {
            matches!(term, Term::Key(Key::Fleet | Key::Ships))
        });
        // «…поставил на А1 и Б1. Лена выбрала Б2 и В2 и ходит первой.»
        let is_placing = holds.cells > 2
            && has_term(words, |term| term == Term::ShipKind)
            && words
                .iter()
                .filter_map(Word::term)
                .filter(|term| term.speaks_of_ships())
                .count()
                > 1
            && !self.log.has_sure_call();
        let is_shooting = !is_placing
            && has_term(words, |term| {
                matches!(term, Term::Shoot | Term::Key(Key::Shots))
            });
        let under = |subject| {
            matches!(
                speaker,
                Speaker::Carried(_) | Speaker::Nobody | Speaker::Stranger(_)
            ) && self.topic.is_some_and(|topic| topic.subject == subject)
        };
        if holds.sure_cells == 0 && holds.cells < 3 && has_unknown(words) && !holds.ship_words {
            return false;
        }
        if holds.cells > 1 {
            let hesitates = words
                .iter()
                .any(|word| matches!(word.kind, Kind::Term(Term::Or | Term::Correction)));
            let spots = aims::find(words, self.text);
            let has_range = spots.len() < holds.cells as usize;
            let is_one_call = spots.len() == 1 && !has_range
                || spots.len() == 2
                    && spots[0].aim.value == spots[1].aim.value
                    && (self.log.has_sure_call() || !holds.ship_words && !self.fleets.is_open());
            let is_numbered_shot = line.number.is_some()
                && !self.log.numbers.is_empty()
                && !self.fleets.is_open()
                && !under(Subject::Fleet);
            let is_answered = words
                .iter()
                .skip_while(|word| !word.is_cell())
                .any(|word| matches!(word.term(), Some(Term::Faint(_))))
                && spots.len() == holds.cells as usize
                && !holds.ship_words;
            let has_signs = self.style.has_signs
                && words
                    .last()
                    .is_some_and(|word| matches!(word.mark(), Some(Mark::Plus | Mark::Dash)));
            return is_keyed && !is_shooting
                || has_range && !is_numbered_shot
                || !(is_shooting
                    || hesitates
                    || is_one_call
                    || is_numbered_shot
                    || is_answered
                    || has_signs
                    || under(Subject::Shots) && !holds.ship_words);
        }
        // «аб2; д3» is a list with a ship that cannot be read, not a call.
        let is_mistyped_ship = |pair: &[Word]| {
            pair[0].is_unknown()
                && pair[0]
                    .span
                    .of(self.text)
                    .ends_with(|c: char| c.is_ascii_digit())
                && matches!(pair[1].mark(), Some(Mark::Comma | Mark::Semicolon))
        };
        if speaker.player().is_some()
            && !self.log.has_sure_call()
            && words.windows(2).any(is_mistyped_ship)
        {
            return true;
        }
        let next = following
            .iter()
            .take(8)
            .find(|next| next.holds.cells + next.holds.answers > 0);
        let is_answered = next.is_some_and(|next| {
            let words = self.lines.words_of(next);
            let matters = words
                .iter()
                .find(|word| word.is_cell() || word.plain_answer().is_some());
            matters.is_some_and(|word| !word.is_cell())
                && aims::find(words, self.text)
                    .iter()
                    .all(|spot| spot.aim.value != Aim::Forgotten)
                && !matches!(hearing::hear(words, Setting::Alone, self.text), Ok(None))
        });
        let before_cell = words.split(Word::is_cell).next().unwrap_or_default();
        let kind_leads = before_cell
            .rsplit(Word::ends_sentence)
            .next()
            .is_some_and(|lead| has_term(lead, Term::speaks_of_ships));
        let is_unnamed = !words.iter().any(|word| word.player().is_some());
        let is_bare = is_unnamed
            && self.message_from == Speaker::Nobody
            && !has_term(words, |term| term.possible_answer().is_some());
        let leads_to_ships = !self.log.has_sure_call()
            && next.is_some_and(|next| next.label.is_none() && next.holds.lists_ships());
        let ends_open_list = self.fleets.is_open()
            && !has_unknown(words)
            && line.number.is_none()
            && next.is_none_or(|next| {
                next.label.is_some() || next.number.is_some() || next.holds.lists_ships()
            });
        !is_shooting
            && (is_keyed && kind_leads
                || !is_answered
                    && (holds.ship_words
                        && (kind_leads && !self.log.has_sure_call()
                            || self.fleets.is_open()
                            || under(Subject::Fleet))
                        || is_bare
                            && (self.fleets.goes_on()
                                || ends_open_list
                                || under(Subject::Fleet)
                                || under(Subject::Either) && leads_to_ships)))
    }
}
