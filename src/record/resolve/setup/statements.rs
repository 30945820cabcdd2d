//! Facts in free wording: the board, who starts, who won, who resigned.

use super::settings::Strength;
use super::values;
use crate::game::{Player, Preset};
use crate::record::lines::{
    Key, Labelling, Mark, Term, Word, has_term, leading_key, span_of, trim_marks,
};
use crate::record::resolve::Resolver;
use crate::record::resolve::play::clauses::has_unknown;
use crate::record::resolve::play::passage::Passage;
use crate::record::resolve::play::speaker::Speaker;
use crate::record::{Span, Spanned};

/// A result that the record states.
struct Claim {
    player: Spanned<Player>,
    resigns: bool,
    /// Said in passing, so that it counts only if no call follows.
    is_provisional: bool,
}

#[derive(Default)]
pub(crate) struct Claims(Vec<Claim>);

impl Claims {
    /// The winners named, and who resigned.
    pub(crate) fn settle(
        &self,
        last_call: Option<Span>,
    ) -> (Vec<Spanned<Player>>, Option<Spanned<Player>>) {
        let standing = || {
            self.0
                .iter()
                .filter(|claim| !claim.is_provisional || last_call < Some(claim.player.span))
        };
        let winners = standing()
            .filter(|claim| !claim.resigns)
            .map(|claim| claim.player);
        (
            winners.collect(),
            standing()
                .find(|claim| claim.resigns)
                .map(|claim| claim.player),
        )
    }
}

fn is_clause_end(word: &Word) -> bool {
    matches!(word.mark(), Some(Mark::Comma | Mark::Open | Mark::Close)) || word.is(Term::And)
}

impl Resolver<'_> {
    /// True if the words state anything.
    pub(crate) fn read_statements<'w>(&mut self, passage: Passage<'w>) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let voice = match speaker {
            Speaker::Labelled(player) if line.labelled(Labelling::Speaker).is_some() => {
                Some(player)
            }
            Speaker::Carried(player) if self.message_from != Speaker::Nobody => Some(player),
            _ => None,
        };
        let start = line
            .labelled(Labelling::Speaker)
            .filter(|_| voice.is_some())
            .map_or(0, |label| label.words.end);
        // «Кто победил? Лена»
        if let [asked @ .., question, name] = trim_marks(words)
            && question.is_mark(Mark::Question)
            && voice.is_none()
            && asked
                .last()
                .is_some_and(|word| word.is(Term::Key(Key::Winner)))
            && let Some(player) = name.spanned_player()
        {
            self.claims.0.push(Claim {
                player,
                resigns: false,
                is_provisional: false,
            });
            return true;
        }
        let mut stated = false;
        for sentence in words
            .get(start..)
            .unwrap_or_default()
            .split_inclusive(Word::ends_sentence)
        {
            let is_unreal = has_term(sentence, |term| term == Term::Unreal);
            if !self.log.has_sure_call() || leading_key(words) == Some(Key::Rules) {
                stated |= self.read_mentioned_rules(sentence, voice.is_some());
            }
            if sentence
                .last()
                .is_some_and(|word| word.is_mark(Mark::Question))
            {
                continue;
            }
            // In a run of words with no stops, only what follows the last shot can be a result.
            let after_play = |clause: &'w [Word]| {
                clause
                    .rsplit(Word::is_cell)
                    .next()
                    .filter(|rest| rest.iter().any(|word| word.player().is_some()))
                    .unwrap_or(clause)
            };
            // A real sentence has few clauses; the bound keeps a hostile one linear.
            for clause in sentence.split(is_clause_end).take(16) {
                if has_term(clause, |term| term == Term::Not) || is_unreal {
                    continue;
                }
                stated |= voice.is_none() && self.read_first(clause, sentence)
                    || self.read_result(after_play(clause), sentence, voice);
            }
        }
        stated
    }

    fn read_mentioned_rules(&mut self, sentence: &[Word], is_said: bool) -> bool {
        let Some(span) = span_of(trim_marks(sentence)) else {
            return false;
        };
        let (settings, log, strength) = (&mut self.settings, &mut self.log, Strength::Mentioned);
        let says = |key| has_term(sentence, |term| term == Term::Key(key));
        let mut stated = false;
        for word in sentence {
            if let Some(Ok(board)) = values::size(std::slice::from_ref(word))
                && board.columns.min(board.rows) >= 5
            {
                settings.board.set(board, word.span, strength, log);
                stated = true;
            }
        }
        if let Some(preset) = values::preset(sentence).filter(|&preset| {
            preset == Preset::Hasbro || preset == Preset::Training && says(Key::Rules)
        }) {
            settings.preset.set(preset, span, strength, log);
            stated = true;
        }
        if let Some(lengths) = values::lengths_in_words(sentence, self.text) {
            // A preset's own fleet only confirms the preset, which is still to be read off the record.
            if Preset::ALL
                .iter()
                .all(|preset| preset.rules().ships != lengths)
            {
                settings.ships.set(lengths, span, strength, log);
            }
            stated = true;
        }
        let is_asked = sentence
            .last()
            .is_some_and(|word| word.is_mark(Mark::Question));
        if let Some(touching) =
            values::touching(sentence).filter(|_| says(Key::Touching) && !(is_said && is_asked))
        {
            settings.touching.set(touching, span, strength, log);
            stated = true;
        }
        stated
    }

    fn read_first(&mut self, clause: &[Word], sentence: &[Word]) -> bool {
        let is_keyed = has_term(clause, |term| term == Term::Key(Key::First));
        let is_small = |term| {
            matches!(
                term,
                Term::OrdinalFirst
                    | Term::Shoot
                    | Term::Filler
                    | Term::Then
                    | Term::Likewise
                    | Term::Short(_)
                    | Term::Preposition
                    | Term::They
                    | Term::Me
                    | Term::Faint(_)
                    | Term::Player
            )
        };
        let is_ordinal = has_term(clause, |term| term == Term::OrdinalFirst)
            && clause.iter().filter_map(Word::term).all(is_small);
        let is_header = leading_key(clause) == Some(Key::First)
            && clause.get(1).is_some_and(Word::is_separator);
        let is_of_play = is_keyed && !has_term(clause, Term::speaks_of_ships)
            || is_ordinal && (!has_unknown(clause) || has_term(clause, |term| term == Term::Shoot));
        if !is_of_play
            || self.log.has_sure_call() && !is_header && (has_unknown(clause) || !is_keyed)
        {
            return false;
        }
        let Some(player) = self.player_of(clause, sentence, is_header) else {
            return is_header;
        };
        let strength = match (is_header, has_unknown(clause)) {
            (true, _) => Strength::Keyed,
            (_, false) => Strength::Mentioned,
            (_, true) => Strength::Hinted,
        };
        self.settings
            .first
            .set(player.value, player.span, strength, &mut self.log);
        true
    }

    fn read_result(
        &mut self,
        clause: &[Word],
        sentence: &[Word],
        voice: Option<Spanned<Player>>,
    ) -> bool {
        let is_result = |term: &Term| {
            matches!(
                term,
                Term::Key(Key::Winner | Key::Resigns) | Term::Loser | Term::Beat
            )
        };
        let only_a_name = || {
            clause
                .iter()
                .all(|word| word.is(Term::Result) || word.is_silent() || word.player().is_some())
        };
        let goes_to = || {
            clause
                .iter()
                .filter_map(Word::term)
                .eq([Term::Game, Term::Shoot, Term::To])
                .then_some(Term::Beat)
        };
        let outcome = clause
            .iter()
            .filter_map(Word::term)
            .find(is_result)
            .or_else(goes_to);
        let Some(outcome) = outcome.or((has_term(clause, |term| term == Term::Result)
            && only_a_name())
        .then_some(Term::Beat)) else {
            return false;
        };
        let is_header = matches!(leading_key(clause), Some(Key::Winner | Key::Resigns))
            && clause.get(1).is_some_and(Word::is_separator);
        // «Лена выиграла жребий», «в прошлый раз победил Миша»: only the end of a game allows unknown words.
        let is_at_the_end = self.log.has_sure_call() && voice.is_none();
        let is_about_start = has_term(sentence, |term| {
            matches!(term, Term::OrdinalFirst | Term::Key(Key::First))
        }) && !self.log.has_sure_call();
        if !is_header && (has_unknown(clause) && !is_at_the_end || is_about_start) {
            return false;
        }
        let says = |wanted| {
            clause
                .iter()
                .find(|word| word.is(wanted))
                .map(|word| word.span)
        };
        let own = voice.and_then(|voice| {
            let resigns = clause
                .iter()
                .find(|word| word.is(Term::Key(Key::Resigns)))
                .filter(|_| clause.iter().all(|word| word.player().is_none()));
            let me = says(Term::Me)
                .or(says(Term::My))
                .or(resigns.map(|word| word.span));
            let you = says(Term::You).map(|span| Spanned::new(voice.value.other(), span));
            you.or(me.map(|span| Spanned::new(voice.value, span)))
        });
        let Some(mut player) = own.or_else(|| {
            self.player_of(
                clause,
                if voice.is_some() { clause } else { sentence },
                is_header,
            )
        }) else {
            return is_header;
        };
        if outcome == Term::Loser {
            player.value = player.value.other();
        }
        self.claims.0.push(Claim {
            player,
            resigns: outcome == Term::Key(Key::Resigns),
            is_provisional: !is_header && (voice.is_some() || has_unknown(clause)),
        });
        true
    }

    /// The player that a clause is about. After a key, an unknown name is reported.
    fn player_of(
        &mut self,
        clause: &[Word],
        sentence: &[Word],
        is_header: bool,
    ) -> Option<Spanned<Player>> {
        let plain = clause.iter().filter(|word| word.is_plain_name());
        if let Some(player) = plain.chain(clause).find_map(Word::spanned_player) {
            return Some(player);
        }
        let key = clause
            .iter()
            .position(|word| matches!(word.term(), Some(Term::Key(_))));
        let value = trim_marks(&clause[key.map_or(0, |at| at + 1)..]);
        if let Some(span) = span_of(value) {
            if let Some(player) = self.cast.player_named(span.of(self.text)) {
                return Some(Spanned::new(player, span));
            }
            if is_header
                && value.iter().all(Word::is_unknown)
                && (value[0].is_capitalised(self.text)
                    || self.cast.suggest(span.of(self.text)).is_some())
            {
                self.report_name(span);
                return None;
            }
        }
        let mut named = sentence.iter().filter_map(Word::spanned_player);
        let first = named
            .next()
            .filter(|_| !has_unknown(clause) && !is_header)?;
        named
            .all(|other| other.value == first.value)
            .then_some(first)
    }
}
