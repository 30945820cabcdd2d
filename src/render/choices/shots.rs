//! The edits that write a shot plainly, take one out, or explain a word.

use super::edit::{Choice, Edit, Pen};
use crate::game::{Answer, Player};
use crate::language::say;
use crate::record::{Aim, Call, Key, Left, Span, sentence_round};
use crate::render::escape::brief;
use crate::render::wording::terms;

pub(super) const ANSWERS: [Answer; 3] = [Answer::Miss, Answer::Hit, Answer::Sunk];

/// The likeliest first.
pub(super) fn answers_from(first: Option<Answer>) -> impl Iterator<Item = Answer> {
    let others = ANSWERS.into_iter().filter(move |&own| Some(own) != first);
    first.into_iter().chain(others)
}

/// A call as it is to be written.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub(super) shooter: Player,
    pub(super) aim: Aim,
    pub(super) answer: Option<Answer>,
}

impl Shot {
    pub(super) fn new(shooter: Player, aim: Aim, answer: Option<Answer>) -> Self {
        Self {
            shooter,
            aim,
            answer,
        }
    }
}

impl<'a> Pen<'a> {
    pub(super) fn answer(self, answer: Answer) -> &'static str {
        terms::answer(answer, self.record.language)
    }

    /// The call that has this cell or this answer.
    pub(super) fn call_at(self, words: Span) -> Option<usize> {
        let has = |call: &Call| call.aim.span == words || call.answer_span() == words;
        self.record.calls.iter().take(400).position(has)
    }

    pub(super) fn shot_of(self, call: usize) -> Shot {
        Shot {
            shooter: self.case.verdict.moves[call].shooter,
            aim: self.record.calls[call].aim.value,
            answer: self.record.calls[call].reply.answer(),
        }
    }

    /// Who is on turn at this place in the text, by the answers as spoken.
    pub(super) fn due_at(self, words: Span) -> Player {
        let before = (self.record.calls).partition_point(|call| call.aim.span < words);
        match before.min(self.case.verdict.moves.len()).checked_sub(1) {
            Some(last) => self.due_after(self.shot_of(last)),
            None => self.record.first.map_or(Player::One, |first| first.value),
        }
    }

    pub(super) fn due_after(self, shot: Shot) -> Player {
        let answer = shot.answer.unwrap_or(Answer::Miss);
        self.record.rules.turns.after(shot.shooter, answer)
    }

    fn words_of(self, shot: Shot) -> String {
        let answer = shot.answer.map_or("", |answer| self.answer(answer));
        let words = format!("{} {answer}", terms::aim(shot.aim, self.record.language));
        words.trim_end().to_owned()
    }

    pub(super) fn line_of(self, shot: Shot) -> String {
        format!("{}: {}", self.case.name(shot.shooter), self.words_of(shot))
    }

    /// The words with all round them, up to their sentence's ends or the clauses of other facts.
    pub(super) fn clause(self, words: Span) -> Span {
        const STOPS: [char; 2] = [',', ';'];
        let (record, text) = (self.record, self.text);
        let end = Span::new(words.end(), words.end());
        let segments = self.segment(words).span.to(self.segment(end).span);
        let line = sentence_round(text, segments, words);
        let ships = record.fleets.0.iter().flatten().flat_map(|own| &own.ships);
        let calls = record.calls.iter().take(400);
        let facts = (calls.flat_map(|call| [call.aim.span, call.answer_span()]))
            .chain(ships.map(|ship| ship.span))
            .chain(record.winners.iter().take(9).map(|name| name.span))
            .filter(|&fact| line.covers(fact));
        let earlier = (facts.clone().map(Span::end)).filter(|&end| end <= words.start());
        let later = facts.map(Span::start).filter(|&start| start >= words.end());
        let (earlier, later) = (earlier.max(), later.min());
        let before = Span::new(earlier.unwrap_or(line.start()), words.start()).of(text);
        let after = Span::new(words.end(), later.unwrap_or(line.end())).of(text);
        let stop = before.find(STOPS).filter(|_| earlier.is_some());
        let lead = before[stop.map_or(0, |at| at + 1)..].trim_start();
        let tail = later.map_or(after.len(), |_| after.rfind(STOPS).unwrap_or(0));
        Span::new(words.start() - lead.len(), words.end() + tail)
    }

    /// The shot in place of these words: under the name that they have, or else on a line of its own.
    pub(super) fn write_shot(self, edit: Edit<'a>, words: Span, shot: Shot) -> Edit<'a> {
        let (segment, line) = (self.segment(words), self.line_of(shot));
        let lines = self.lines(words);
        if segment.speaker == Some(shot.shooter) && segment.span.covers(words) {
            edit.replace(words, &self.words_of(shot))
        } else if segment.head.is_some()
            || self.fills(words, segment.span)
            || !segment.span.covers(words)
        {
            let mut numbers = self.record.numbers.iter().take(400);
            let number = numbers.find(|own| lines.covers(own.number.span));
            let number = number.map_or(String::new(), |own| format!("{}. ", own.number.value));
            edit.set_aside(words).line_under(words, &(number + &line))
        } else {
            let rest = &self.text[words.end()..];
            let stop = rest.len() - rest.trim_start_matches(['.', '!', ',', ';']).len();
            let words = Span::new(words.start(), words.end() + stop);
            edit.replace(words, &format!("\n{line}\n"))
        }
    }

    /// The call, written plainly as this shot, without the cells and answers that it may be confused with.
    pub(super) fn restate(self, index: usize, shot: Shot) -> Edit<'a> {
        let (call, as_read) = (&self.record.calls[index], self.shot_of(index));
        let [cell, answer] = [call.aim.span, call.answer_span()];
        if self.segment(cell).span.covers(answer) && !self.record.is_dialogue || cell == answer {
            return self.write_shot(self.edit(), self.clause(call.span()), shot);
        }
        let last = self.record.calls[..index].last();
        let exchange = last.map_or(call.span(), |last| last.span().until(cell).to(answer));
        let mut edit = match shot.answer.filter(|_| shot.shooter == as_read.shooter) {
            Some(said) => {
                let open = Shot::new(shot.shooter, shot.aim, None);
                let edit = self.write_shot(self.edit(), self.clause(cell), open);
                edit.replace(self.clause(answer), self.answer(said))
            }
            None => self.write_shot(self.aside(self.clause(answer)), self.clause(cell), shot),
        };
        for own in self.record.leftovers_in(exchange).iter().take(40) {
            let is_apart = [cell, answer]
                .iter()
                .all(|&fact| !self.clause(fact).covers(own.span));
            if matches!(own.word, Left::Cell(_) | Left::Answer(_)) && is_apart {
                edit = edit.set_aside(self.clause(own.span));
            }
        }
        edit
    }

    pub(super) fn restating(self, call: usize, shot: Shot) -> Choice {
        self.restate(call, shot)
            .labelled(brief(&self.line_of(shot)))
    }

    pub(super) fn no_shot(self, call: usize) -> Choice {
        let call = &self.record.calls[call];
        let edit = match self.segment(call.aim.span).span.covers(call.answer_span()) {
            true => self.aside(self.clause(call.span())),
            false => self
                .aside(self.clause(call.aim.span))
                .set_aside(self.clause(call.answer_span())),
        };
        edit.called("Это не выстрел", "It is not a shot")
    }

    /// A call whose cell is forgotten, before the one with this index.
    pub(super) fn lost_shot(self, before: usize, answer: Answer) -> Choice {
        let next = self.record.calls[before].aim.span;
        let shot = Shot::new(self.due_at(next), Aim::Forgotten, Some(answer));
        let line = match self.record.calls[before].shooter {
            Some(_) => self.line_of(shot),
            None => self.words_of(shot),
        };
        let edit = match self.record.calls[..before].last().map(Call::span) {
            Some(last) if self.lines(last).covers(next) => self
                .edit()
                .insert(self.clause(next).start(), &format!("\n{line}\n")),
            Some(last) => self.edit().line_under(last, &line),
            None => self.edit().line_over(next, &line),
        };
        let answer = self.quoted(terms::answer(answer, self.language));
        edit.labelled(say!(
            self.language,
            "Пропущен выстрел с ответом {answer}",
            "A shot is missing, answered {answer}"
        ))
    }

    /// The whole log once more, as these shots, under the old one as a comment.
    pub(super) fn relog(self, shots: impl Iterator<Item = Shot>) -> Edit<'a> {
        let log = self.record.calls.iter().map(Call::span).reduce(Span::to);
        let log = self.clause(log.unwrap_or_default());
        let lines = Vec::from_iter(shots.map(|shot| self.line_of(shot)));
        self.aside(log).line_under(log, &lines.join("\n"))
    }

    /// The line that gives each word or sign its meaning.
    pub(super) fn legend<'s>(self, entries: impl Iterator<Item = (&'s str, &'s str)>) -> String {
        let mut entries =
            Vec::from_iter(entries.map(|(sign, meaning)| format!("{sign} {meaning}")));
        entries.sort_unstable();
        entries.dedup();
        self.keyed(Key::Legend, &entries.join(", "))
    }

    /// One answer settles every use of the sign.
    pub(super) fn meanings(self, sign: &str) -> Vec<Choice> {
        let choice = |answer| {
            let line = self.legend([(sign, self.answer(answer))].into_iter());
            let [sign, meaning] =
                [sign, terms::answer(answer, self.language)].map(|own| self.quoted(own));
            let label = say!(
                self.language,
                "{sign} значит {meaning}",
                "{sign} means {meaning}"
            );
            self.header(&line).labelled(label)
        };
        let answers = ANSWERS.into_iter().filter(|_| may_be_sign(sign));
        answers.map(choice).collect()
    }
}

/// Whether a legend's line can hold it.
pub(super) fn may_be_sign(words: &str) -> bool {
    let is_parting = |c: char| c.is_control() || "#,;".contains(c);
    (1..=60).contains(&words.len()) && !words.contains(is_parting) && !words.contains("//")
}
