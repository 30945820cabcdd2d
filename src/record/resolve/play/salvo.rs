//! Several cells that share one «ранил»: «И7 и З7 — ранил», “hit at C4, C5 and C6”.

use smallvec::SmallVec;

use super::aims::Spot;
use super::clauses::{answer_leading_to_cell, first_clause, has_answer};
use super::passage::Passage;
use super::speaker::subject;
use crate::game::Answer;
use crate::record::lines::{Mark, Term, Word, fold};
use crate::record::resolve::Resolver;

impl Resolver<'_> {
    /// Makes one spot of each run of cells that share a hit. A sinking is never shared: its cells are the ship.
    pub(crate) fn join_salvoes(
        &mut self,
        passage: Passage<'_>,
        spots: &[Spot],
    ) -> SmallVec<[Spot; 2]> {
        let Passage { words, speaker, .. } = passage;
        let is_joiner = |word: &Word| word.is(Term::And) || word.is_mark(Mark::Comma);
        let gap = |one: &Spot, next: &Spot| &words[one.words.end..next.words.start];
        let are_joined = |one: &Spot, next: &Spot| {
            matches!(gap(one, next), [_] | [_, _]) && gap(one, next).iter().all(is_joiner)
        };
        let mut joined = SmallVec::<[Spot; 2]>::new();
        let mut taken = 0;
        for run in spots.chunk_by(are_joined) {
            taken += run.len();
            let (first, last) = (&run[0], &run[run.len() - 1]);
            let before = &words[joined.last().map_or(0, |spot| spot.words.end)..first.words.start];
            let after = &words[last.words.end
                ..spots
                    .get(taken)
                    .map_or(words.len(), |next| next.words.start)];
            let has_and = run.windows(2).any(|pair| {
                gap(&pair[0], &pair[1])
                    .iter()
                    .any(|word| word.is(Term::And))
            });
            // The bound keeps a hostile line linear.
            let is_told_again = || {
                joined
                    .iter()
                    .rev()
                    .take(8)
                    .any(|earlier| run.iter().any(|spot| spot.aim.value == earlier.aim.value))
            };
            let is_shared = run.len() > 1
                && !is_told_again()
                && (self.hit_leads(before, after) && has_and
                    || hit_follows(after, has_and)
                    || each_hit_follows(after, self.text))
                && {
                    let shooter = subject(before, false).or(speaker.player());
                    !run.iter()
                        .any(|spot| self.log.has_called(spot.aim.value, shooter))
                };
            match is_shared {
                true => joined.push(Spot {
                    words: first.words.start..last.words.end,
                    others: run[1..].iter().map(|spot| spot.aim).collect(),
                    ..first.clone()
                }),
                false => joined.extend(run.iter().cloned()),
            }
        }
        joined
    }

    fn hit_leads(&self, before: &[Word], after: &[Word]) -> bool {
        let lead = answer_leading_to_cell(before, self.text);
        lead.is_some_and(|at| {
            before[at].plain_answer() == Some(Answer::Hit)
                && before[at..].iter().any(|word| word.is(Term::Preposition))
        }) && !has_answer(first_clause(after))
    }
}

/// With only commas between the cells, it takes «оба» or «все три» to share the answer.
fn hit_follows(after: &[Word], has_and: bool) -> bool {
    let mut said = after
        .iter()
        .skip_while(|word| word.is_separator() || word.is_mark(Mark::Open));
    let counts = |word: &&Word| matches!(word.term(), Some(Term::Filler | Term::Numeral(_)));
    let is_counted = said.clone().next().is_some_and(|word| counts(&word));
    let is_only_hit = after
        .iter()
        .filter_map(Word::plain_answer)
        .all(|answer| answer == Answer::Hit);
    (has_and || is_counted)
        && is_only_hit
        && said
            .find(|word| !counts(word))
            .is_some_and(|word| word.plain_answer().is_some())
}

/// «и все три раза слышит „ранил“», “and each time Bob answers ‘hit’”.
fn each_hit_follows(after: &[Word], text: &str) -> bool {
    const EACH: [&str; 10] = [
        "все",
        "оба",
        "каждый",
        "дважды",
        "трижды",
        "all",
        "both",
        "each",
        "every",
        "twice",
    ];
    let sentence = after.split(Word::ends_sentence).next().unwrap_or_default();
    let mut answers = sentence
        .iter()
        .enumerate()
        .filter_map(|(at, word)| Some((at, word.plain_answer()?)));
    matches!((answers.next(), answers.next()), (Some((at @ ..10, Answer::Hit)), None)
        if sentence[..at].iter().any(|word| EACH.contains(&fold(word.span.of(text)).as_str())))
}
