//! Reads words of play into calls and answers: a log line, a whole turn, a message or a story.

use super::Resolver;
use super::aims::{self, Spot};
use super::hearing::{Certainty, Setting, hear};
use super::log::{LoneAnswer, Unanswered};
use super::speaker::{Speaker, subject};
use crate::game::{Answer, Player};
use crate::record::lines::{Kind, Labelling, Line, Mark, Term, Word, has_term, nearest, span_of};
use crate::record::{Aim, Call, Note, Reply, Spanned, Unreadable};

/// Some of a line's words, and who says them.
#[derive(Clone, Copy)]
pub(super) struct Passage<'w> {
    pub(super) line: &'w Line,
    pub(super) words: &'w [Word],
    pub(super) speaker: Speaker,
}

/// A call whose words have not all been seen yet.
struct Draft {
    spot: Spot,
    shooter: Option<Spanned<Player>>,
    /// Where its answer starts: after the cell, or before it as in «попал в Б2».
    answer_from: usize,
}

pub(super) fn has_answer(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| word.plain_answer().is_some() || matches!(word.term(), Some(Term::Short(_))))
}

pub(super) fn has_unknown(words: &[Word]) -> bool {
    words.iter().any(Word::is_unknown)
}

/// The last clause of the words.
fn last_clause(words: &[Word]) -> &[Word] {
    &words[words
        .iter()
        .rposition(Word::ends_clause)
        .map_or(0, |at| at + 1)..]
}

fn first_clause(words: &[Word]) -> &[Word] {
    &words[..words
        .iter()
        .position(Word::ends_clause)
        .unwrap_or(words.len())]
}

/// Where «попал в» or «не попал по» starts, if the words end with it.
fn answer_leading_to_cell(words: &[Word]) -> Option<usize> {
    let leads = |word: &&Word| {
        matches!(
            word.kind,
            Kind::Term(Term::Preposition | Term::ShipKind | Term::To | Term::My)
                | Kind::Name {
                    inflected: true,
                    ..
                }
        )
    };
    // “sank it with C2” has small words before its preposition.
    let has_preposition = words.last().is_some_and(|word| word.is(Term::Preposition));
    let is_small = |word: &&Word| {
        has_preposition
            && (matches!(word.term(), Some(Term::Filler | Term::They | Term::Shoot))
                || word.is_unknown()
                    && has_term(last_clause(words), |term| {
                        matches!(term, Term::My | Term::They)
                    }))
    };
    let at = words.len().checked_sub(
        words
            .iter()
            .rev()
            .take_while(|word| leads(word) || is_small(word))
            .count()
            + 1,
    )?;
    words[at].plain_answer()?;
    Some(at - usize::from(words[..at].last().is_some_and(|word| word.is(Term::Not))))
}

impl Resolver<'_> {
    pub(super) fn read_play(&mut self, passage: Passage<'_>) {
        let words = passage.words;
        let mut spots = aims::find(words, self.text);
        if !spots.is_empty() && self.only_echoes(passage, &spots) {
            spots.remove(0);
        }
        let Some(first) = spots.first() else {
            return self.read_without_cell(passage);
        };
        if self.is_commentary(passage, &spots) {
            return self.skip(words);
        }
        let head = &words[..first.words.start];
        let tail_end = spots.get(1).map_or(words.len(), |next| next.words.start);
        let mut answer_from = first.words.end;
        if head.iter().any(|word| word.possible_answer().is_some()) {
            let is_own = self.awaited_call(passage.speaker).is_none();
            let leading =
                answer_leading_to_cell(head).filter(|&at| is_own || has_answer(&head[..at]));
            let only_answer =
                is_own && !self.style.is_dialogue && !has_answer(&words[first.words.end..tail_end]);
            answer_from = leading.or(only_answer.then_some(0)).unwrap_or(answer_from);
            self.read_lone_answer(passage, &head[..answer_from.min(head.len())]);
        }
        let mut draft = Draft {
            shooter: self.first_shooter(passage, first),
            spot: first.clone(),
            answer_from,
        };
        let mut seen_up_to = first.words.end;
        let mut is_answered = answer_from < first.words.start;
        for (index, spot) in spots.iter().enumerate().skip(1) {
            let between = &words[seen_up_to..spot.words.start];
            let after = &words[spot.words.end
                ..spots
                    .get(index + 1)
                    .map_or(words.len(), |next| next.words.start)];
            let leading = answer_leading_to_cell(between).filter(|&at| {
                let is_in_that_style = draft.answer_from < draft.spot.words.start;
                is_in_that_style
                    || (is_answered || has_answer(&between[..at]))
                        && !(has_answer(last_clause(&between[..at]))
                            && has_answer(first_clause(after)))
            });
            is_answered |= has_answer(&between[..leading.unwrap_or(between.len())]);
            let named = subject(
                between,
                self.style.is_dialogue && passage.speaker.player().is_some(),
            );
            let context = Context {
                between,
                after,
                is_answered,
                is_introduced: named.is_some() || leading.is_some(),
                is_led_by_answer: leading.is_some(),
            };
            if self.is_next_call(&draft.spot, spot, &context) {
                let boundary = leading.map_or(spot.words.start, |at| seen_up_to + at);
                let shooter =
                    named.or_else(|| self.next_shooter(passage, draft.shooter, between, spot));
                self.finish_call(passage, &draft, boundary);
                if !is_answered && has_term(between, |term| term == Term::Correction) {
                    self.log.withdraw_open_call();
                }
                is_answered = leading.is_some();
                draft = Draft {
                    spot: spot.clone(),
                    shooter,
                    answer_from: if is_answered {
                        boundary
                    } else {
                        spot.words.end
                    },
                };
            } else if spot.aim.value != draft.spot.aim.value && spot.aim.value != Aim::Forgotten {
                self.log.note(Note::SkippedText, spot.aim.span);
            }
            seen_up_to = spot.words.end;
        }
        self.finish_call(passage, &draft, words.len());
    }

    /// The open call, if this speaker could be answering it.
    pub(super) fn awaited_call(&self, speaker: Speaker) -> Option<&Call> {
        let player = speaker.player().map(|speaker| speaker.value);
        self.log
            .open_call()
            .filter(|call| player.is_none() || call.shooter.map(|shooter| shooter.value) != player)
    }

    /// Whether the first cell only repeats the last call's: «а1 — мимо», «На А1 пусто».
    fn only_echoes(&self, passage: Passage<'_>, spots: &[Spot]) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let spot = &spots[0];
        let is_awaited = || self.awaited_call(speaker).is_some();
        if spot.aim.value == Aim::Forgotten {
            return self.style.is_dialogue && is_awaited();
        }
        if self
            .log
            .calls
            .last()
            .is_none_or(|last| last.aim.value != spot.aim.value)
        {
            return false;
        }
        let head = &words[..spot.words.start];
        let tail =
            &words[spot.words.end..spots.get(1).map_or(words.len(), |next| next.words.start)];
        let is_shot = has_term(last_clause(head), |term| term == Term::Shoot);
        let is_narrated = speaker.player().is_none()
            && line.number.is_none()
            && subject(head, false).is_none()
            && !is_shot;
        // In a chat, the open call said once more, by either player, is still that call.
        if self.style.is_dialogue && self.log.open_call().is_some() && !has_answer(words) {
            return true;
        }
        if !is_awaited() {
            return is_narrated
                && (has_unknown(words)
                    || head.iter().any(|word| word.term().is_some())
                        && !self.style.is_dialogue
                        && !has_answer(tail));
        }
        let struck_it = answer_leading_to_cell(head)
            .is_some_and(|at| head[at].plain_answer().is_some_and(Answer::strikes));
        let is_answered = tail.iter().any(|word| word.possible_answer().is_some());
        (self.style.is_dialogue || is_narrated)
            && (struck_it || is_answered && !(is_shot && has_answer(head)))
    }

    /// Talk about a shot, as against the shot: «ты же на д5 сказал мимо», or a note under a terse log.
    fn is_commentary(&mut self, passage: Passage<'_>, spots: &[Spot]) -> bool {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        if line.number.is_some() || line.holds.answers == 0 {
            return false;
        }
        let head = &words[..spots[0].words.start];
        let tail = &words[spots[0].words.end..];
        let is_retold = |words| {
            has_unknown(words)
                || has_term(words, |term| matches!(term, Term::Answering | Term::You))
        };
        if self.style.is_dialogue && speaker.player().is_some() {
            let answers_first = has_answer(head) && self.awaited_call(speaker).is_some();
            let is_old = spots[0]
                .aim
                .value
                .written()
                .is_some_and(|cell| self.log.has_called(cell));
            return !answers_first && is_old && is_retold(words);
        }
        let is_plain = line.labelled(Labelling::Bare).is_some_and(|label| {
            words
                .get(label.words.start)
                .is_some_and(|word| word.player().is_some())
                || label.words.end + 1 >= head.len() && !has_unknown(tail)
        });
        let is_wordy = is_retold(head) || !head.is_empty() && is_retold(tail);
        let is_elsewhere = |spot: &Spot| {
            spot.aim
                .value
                .written()
                .is_some_and(|cell| self.style.terse_cells(self.lines).contains(&cell))
        };
        self.style.is_terse
            && !is_plain
            && is_wordy
            && (is_elsewhere(&spots[0])
                || subject(head, false).is_none() && !self.log.has_sure_call())
    }

    fn is_next_call(&mut self, last: &Spot, spot: &Spot, context: &Context<'_>) -> bool {
        let Context {
            between,
            after,
            is_answered,
            is_introduced,
            is_led_by_answer,
        } = *context;
        let lead = last_clause(between);
        let is_wordy = |words| has_unknown(words) || has_term(words, Term::speaks_of_ships);
        let is_plain = !is_wordy(lead) && !is_wordy(first_clause(after));
        let is_shot = is_introduced || has_term(lead, |term| term == Term::Shoot);
        if !is_answered {
            let is_same = spot.aim.value == last.aim.value;
            return !is_same
                && !spot.loose
                && (is_plain && !is_wordy(between) || has_term(lead, |term| term == Term::Shoot));
        }
        if !has_answer(after) && !is_led_by_answer {
            let ends_there = after
                .iter()
                .all(|word| word.is_silent() || word.possible_answer().is_some());
            let is_listed = !is_wordy(between) && ends_there && spot.aim.value != last.aim.value;
            return spot.aim.value != Aim::Forgotten
                && (is_shot || is_plain && is_listed || !is_wordy(between) && after.len() == 1);
        }
        let is_old = spot.aim.value == last.aim.value
            || spot
                .aim
                .value
                .written()
                .is_some_and(|cell| self.log.has_called(cell));
        is_shot || is_plain || !is_old && !has_term(lead, Term::speaks_of_ships)
    }

    /// Adds the drafted call, whose words end at `end`.
    fn finish_call(&mut self, passage: Passage<'_>, draft: &Draft, end: usize) {
        let words = &passage.words[draft.answer_from..end];
        let mut call = Call {
            shooter: draft.shooter,
            aim: draft.spot.aim,
            reply: Reply::Missing,
        };
        let in_chat = self.style.is_dialogue && passage.speaker.player().is_some();
        match hear(words, Setting::AfterCell, self.text) {
            Ok(Some(heard)) if heard.certainty > Certainty::Faint || !in_chat => {
                call.reply = Reply::Said(heard.said);
                if let Some(typo) = self.mistyped_correction(words) {
                    self.log.notes.push(typo);
                    call.reply = Reply::Unreadable;
                }
                self.log.push(call, Some(heard));
            }
            Ok(_) => self.push_unanswered(passage, draft, call, words),
            Err(muddle) => {
                call.reply = Reply::Unreadable;
                self.log.push(call, None);
                self.log.note(Note::unreadable(muddle.value), muddle.span);
                if muddle.value == Unreadable::Cell {
                    self.log.push_unreadable(muddle.span);
                }
            }
        }
    }

    /// «ранил → потпол»: the word that is judged is the unreadable one.
    fn mistyped_correction(&self, words: &[Word]) -> Option<Spanned<Note>> {
        let [.., arrow, last] = words else {
            return None;
        };
        (arrow.is_mark(Mark::Arrow) && last.is_unknown()).then(|| self.not_an_answer(last))
    }

    pub(super) fn not_an_answer(&self, word: &Word) -> Spanned<Note> {
        let suggestion = nearest(word.span.of(self.text), |term| {
            term.plain_answer().is_some()
        });
        Spanned::new(Note::Unreadable(Unreadable::Answer, suggestion), word.span)
    }

    fn push_unanswered(&mut self, passage: Passage<'_>, draft: &Draft, call: Call, tail: &[Word]) {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let head = &words[..draft.spot.words.start];
        let lead = if speaker.player().is_some() {
            last_clause(head)
        } else {
            head
        };
        let is_dialogue = self.style.is_dialogue;
        let is_odd = |word: &&Word| match word.kind {
            Kind::Other | Kind::Garbage => true,
            Kind::Symbol | Kind::Number(_) | Kind::Mark(Mark::Plus) => !is_dialogue,
            _ => false,
        };
        let says_off_board = has_term(tail, |term| matches!(term, Term::OffBoard | Term::Column));
        let odd = tail
            .iter()
            .find(is_odd)
            .filter(|_| !says_off_board)
            .or(match tail {
                [dash] if dash.is_mark(Mark::Dash) && !is_dialogue && self.style.has_signs => {
                    Some(dash)
                }
                _ => None,
            });
        let is_aside = |words| {
            has_term(words, |term| {
                matches!(
                    term,
                    Term::You
                        | Term::Class
                        | Term::Or
                        | Term::Unreal
                        | Term::Not
                        | Term::Faint(_)
                        | Term::Answering
                )
            })
        };
        let is_named_shot =
            call.shooter.is_some() && !is_dialogue && has_term(lead, |term| term == Term::Shoot);
        let has_plain_lead = !(has_unknown(lead) || is_aside(lead)) || is_named_shot;
        let is_alone = || {
            words.iter().all(|word| {
                word.is_silent()
                    || word.is_cell()
                    || word.player().is_some()
                    || word.possible_answer().is_some()
            })
        };
        let is_sure_cell = !draft.spot.loose
            || line.number.is_some()
            || call.shooter.is_some()
                && is_alone()
                && (call.aim.value != Aim::Forgotten || !is_dialogue);
        if is_dialogue
            && has_term(head, |term| term == Term::Correction)
            && self.awaited_call(speaker).is_none()
        {
            self.log.withdraw_open_call();
        }
        let is_labelled = call.shooter.is_some() || matches!(speaker, Speaker::Stranger(_));
        let has_mistyped_answer = || {
            is_labelled
                && matches!(tail, [word] if matches!(self.not_an_answer(word).value, Note::Unreadable(_, Some(_))) && word.is_unknown())
        };
        let is_in_log = line.number.is_some()
            || has_mistyped_answer()
            || !is_dialogue
                && is_sure_cell
                && has_plain_lead
                && (call.shooter.is_some() || head.is_empty());
        let whole = span_of(words).unwrap_or(call.aim.span);
        match odd {
            None if is_in_log
                || is_sure_cell
                    && has_plain_lead
                    && is_dialogue
                    && !is_aside(first_clause(tail)) =>
            {
                self.log.push(call, None)
            }
            Some(word) if is_in_log => self
                .log
                .push_tentative(call, Unanswered::Report(self.not_an_answer(word))),
            _ => self.log.push_tentative(call, Unanswered::Skip(whole)),
        }
    }

    /// An answer with no cell: the reply in a dialogue, or a log line whose cell is mistyped.
    fn read_without_cell(&mut self, passage: Passage<'_>) {
        let Passage { line, words, .. } = passage;
        let has_retyped_cell = || {
            words.windows(2).any(|pair| {
                pair[0].is_separator()
                    && !pair[0].glued
                    && pair[1].glued
                    && matches!(pair[1].kind, Kind::Number(_))
            })
        };
        let is_log_line = (!self.style.is_dialogue || has_retyped_cell()) && line.holds.cells == 0;
        let answer_at = words.iter().position(|word| word.plain_answer().is_some());
        if let Some(at) = answer_at.filter(|_| is_log_line)
            && self.read_mistyped_cell(passage, at)
        {
            return;
        }
        self.read_lone_answer(passage, words);
    }

    fn read_lone_answer(&mut self, passage: Passage<'_>, words: &[Word]) {
        let speaker = passage.speaker.player();
        match hear(words, Setting::Alone, self.text) {
            Ok(Some(heard)) => {
                let is_bare = words.iter().all(|word| {
                    word.is_silent() || word.player().is_some() || word.possible_answer().is_some()
                });
                self.log.take_answer(
                    &LoneAnswer {
                        heard,
                        speaker,
                        words,
                        is_bare,
                    },
                    self.text,
                );
            }
            Ok(None)
                if words.len() == passage.words.len()
                    || words.iter().any(|word| word.plain_answer().is_some()) =>
            {
                self.skip(words)
            }
            Ok(None) => {}
            Err(muddle) => self.log.take_muddle(muddle, speaker),
        }
    }
}

/// The words round a later cell of a passage.
#[derive(Clone, Copy)]
struct Context<'w> {
    /// Since the cell before.
    between: &'w [Word],
    /// Up to the cell after.
    after: &'w [Word],
    /// The call before has its answer.
    is_answered: bool,
    /// A name or «попал в» leads up to it.
    is_introduced: bool,
    is_led_by_answer: bool,
}
