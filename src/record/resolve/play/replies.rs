//! Gives a call the answer that follows it, or says why it has none.

use super::clauses::{first_clause, has_unknown, last_clause};
use super::hearing::{Certainty, Heard, Setting, hear};
use super::log::{LoneAnswer, Unanswered};
use super::passage::{Draft, Passage};
use super::speaker::Speaker;
use crate::record::lines::{Kind, Mark, Term, Word, has_term, nearest, span_of, trim_marks};
use crate::record::resolve::Resolver;
use crate::record::{Aim, Call, Note, Reply, Spanned, Unreadable};

/// So many words before a cell tell whether it is called; the bound keeps a long line linear.
const REACH: usize = 100;

impl Resolver<'_> {
    /// Adds the drafted call, whose words end at `end`.
    pub(crate) fn finish_call(&mut self, passage: Passage<'_>, draft: &Draft, end: usize) {
        let words = &passage.words[draft.answer_from..end];
        let mut call = Call {
            shooter: draft.shooter,
            aim: draft.spot.aim,
            reply: Reply::Missing,
        };
        let in_chat = self.style.is_dialogue && passage.speaker.player().is_some();
        let heard = hear(words, Setting::AfterCell, self.text)
            .map(|heard| heard.or(draft.carried).or_else(|| self.same_again(words)));
        if passage.is_story() && heard.is_err() {
            self.log.loose_cell(call.aim.span);
        }
        match heard {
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
        for &aim in &draft.spot.others {
            self.log.push(Call { aim, ..call }, None);
        }
    }

    /// «Б1 тоже» in a log or a story has the answer of the call before.
    fn same_again(&self, tail: &[Word]) -> Option<Heard> {
        let said = trim_marks(tail).split(Word::ends_clause).next()?;
        let ([word], false) = (said, self.style.is_dialogue) else {
            return None;
        };
        let answer = self
            .log
            .calls
            .last()?
            .reply
            .answer()
            .filter(|_| word.is(Term::Likewise))?;
        Heard::of_lone_word(&Word {
            kind: Kind::Term(Term::Answer(answer)),
            ..*word
        })
    }

    /// «ранил → потпол»: the word that is judged is the unreadable one.
    pub(crate) fn mistyped_correction(&self, words: &[Word]) -> Option<Spanned<Note>> {
        let [.., arrow, last] = words else {
            return None;
        };
        (arrow.is_mark(Mark::Arrow) && last.is_unknown()).then(|| self.not_an_answer(last))
    }

    pub(crate) fn not_an_answer(&self, word: &Word) -> Spanned<Note> {
        let suggestion = nearest(word.span.of(self.text), |term| {
            term.plain_answer().is_some()
        });
        Spanned::new(Note::Unreadable(Unreadable::Answer, suggestion), word.span)
    }

    pub(crate) fn push_unanswered(
        &mut self,
        passage: Passage<'_>,
        draft: &Draft,
        call: Call,
        tail: &[Word],
    ) {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let start = draft.spot.words.start;
        let head = &words[start.saturating_sub(REACH)..start];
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
            words.iter().take(REACH).all(|word| {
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
                && if call.aim.value == Aim::Forgotten {
                    !is_dialogue
                } else {
                    self.log.has_sure_call()
                };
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
        // «я же бил в В2!» only recalls a shot.
        let is_recalled = is_dialogue
            && line.number.is_none()
            && head
                .iter()
                .filter(|word| {
                    word.term()
                        .is_some_and(|term| term.possible_answer().is_none())
                })
                .count()
                > 1
            && self.log.has_called(call.aim.value, call.shooter);
        let whole = span_of(words).unwrap_or(call.aim.span);
        match odd {
            None if is_in_log
                || is_sure_cell
                    && has_plain_lead
                    && is_dialogue
                    && !is_recalled
                    && !is_aside(first_clause(tail)) =>
            {
                self.log.push(call, None)
            }
            Some(word) if is_in_log => self
                .log
                .push_tentative(call, Unanswered::Report(self.not_an_answer(word))),
            _ if passage.is_story() && line.holds.cells > 1 => self
                .log
                .push_tentative(call, Unanswered::LooseEnd(call.aim.span)),
            _ => self.log.push_tentative(call, Unanswered::Skip(whole)),
        }
    }

    /// An answer with no cell: the reply in a dialogue, or a log line whose cell is mistyped.
    pub(crate) fn read_without_cell(&mut self, passage: Passage<'_>) {
        let Passage { line, words, .. } = passage;
        let has_retyped_cell = || {
            words.windows(2).any(|pair| {
                pair[0].is_separator()
                    && !pair[0].glued
                    && pair[1].glued
                    && matches!(pair[1].kind, Kind::Number(_))
            })
        };
        let is_log_line = (!self.style.is_dialogue || has_retyped_cell())
            && (line.holds.cells == 0 || !has_unknown(words) && !line.holds.ship_words);
        let answer_at = words.iter().position(|word| word.plain_answer().is_some());
        if let Some(at) = answer_at.filter(|_| is_log_line)
            && self.read_mistyped_cell(passage, at)
        {
            return;
        }
        self.read_lone_answer(passage, words);
    }

    pub(crate) fn read_lone_answer(&mut self, passage: Passage<'_>, words: &[Word]) {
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
