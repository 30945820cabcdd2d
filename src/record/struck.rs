//! What is struck out is a comment, and no play. But people also strike out sunk ships, so no charge rests on it.

use super::frame::struck_lines;
use super::words::{answer_of, is_letter, is_wordlike};
use super::{Aside, Guess, Record, Reply, Span, Spanned};
use crate::game::Player;

/// Gives `read` the text with spaces in place of what is struck out, so that no offset moves.
pub(super) fn read_without(text: &str, read: impl Fn(&str) -> Record) -> Record {
    let mut lines = struck_lines(text);
    if lines.is_empty() {
        return read(text);
    }
    let mut left = text.to_owned();
    for (line, stretches) in &mut lines {
        let mut blank =
            |own: Span| left.replace_range(own.start()..own.end(), &" ".repeat(own.len()));
        stretches.iter().copied().for_each(&mut blank);
        let whole = line.of(text).trim_start();
        let (before, last) = (
            Span::new(line.start(), stretches[0].start()),
            stretches[stretches.len() - 1],
        );
        // A row's number and name go with the rest of it.
        let head = before.of(text).trim_start().trim_start_matches(is_figure);
        let is_emptied = whole.starts_with(is_figure)
            && !head.contains(is_figure)
            && !has_answer(head)
            && !Span::new(before.end(), line.end())
                .of(&left)
                .contains(is_wordlike);
        if is_emptied {
            left.replace_range(line.start()..line.end(), &" ".repeat(line.len()));
            *stretches = vec![Span::within(text, whole).to(last)];
        }
    }
    let mut record = read(&left);
    close_up_numbers(&mut record, text, &lines);
    for (line, stretches) in &lines {
        for &stretch in stretches {
            if !corrects(&mut record, text, stretch) {
                doubt(&mut record, text, *line, stretch);
            }
        }
        keep(
            &mut record,
            *line,
            stretches[0].to(stretches[stretches.len() - 1]),
        );
    }
    record.asides.sort_by_key(|aside| aside.span.start());
    record
}

fn is_figure(c: char) -> bool {
    c.is_ascii_digit()
}

fn has_answer(words: &str) -> bool {
    let mut words = words.split(|c| !is_letter(c));
    words.any(|own| answer_of(own).is_some())
}

/// The numbers of struck lines leave no gap.
fn close_up_numbers(record: &mut Record, text: &str, lines: &[(Span, Vec<Span>)]) {
    let is_numbered = |line: &Span| {
        line.of(text)
            .trim_start_matches(['~', ' ', '\t'])
            .starts_with(is_figure)
    };
    let mut struck = lines.iter().map(|own| own.0).filter(is_numbered).peekable();
    let (mut last, mut skipped) = (0, 0);
    for Spanned { value, span } in record.numbers.iter_mut().map(|own| &mut own.number) {
        let between = std::iter::from_fn(|| struck.next_if(|line| line.end() < span.start()));
        let gap = value.saturating_sub(last).saturating_sub(1);
        skipped = if *value < last { 0 } else { skipped };
        skipped += gap.min(between.count() as u32);
        (last, *value) = (*value, value.saturating_sub(skipped));
    }
}

/// «~~мимо~~ ранил» is an answer corrected on the spot.
fn corrects(record: &mut Record, text: &str, stretch: Span) -> bool {
    let word = stretch.of(text).trim_matches(|c| !is_wordlike(c));
    let next = (record.calls).partition_point(|call| call.answer_span().start() < stretch.end());
    let reply = record.calls.get_mut(next).map(|call| &mut call.reply);
    let (Some(answer), Some(Reply::Said(said))) = (answer_of(word), reply) else {
        return false;
    };
    let between = Span::new(stretch.end(), said.answer.span.start()).of(text);
    let is_next = !between.contains(|c| is_wordlike(c) || c == '\n' || c == '\r');
    if is_next && answer != said.answer.value {
        said.at_first = Some(Spanned::new(answer, Span::within(text, word)));
    }
    is_next
}

fn doubt(record: &mut Record, text: &str, line: Span, stretch: Span) {
    let words = stretch.of(text);
    let answers = has_answer(words);
    if !answers && !words.contains(is_figure) {
        return;
    }
    let earlier = (record.calls).partition_point(|call| call.aim.span.start() < line.end());
    let last_call = earlier.checked_sub(1).map(|at| record.calls[at].aim.span);
    let fleet = |owner: Player| Some((record.fleets[owner].as_ref()?.span, owner));
    let above = Player::BOTH
        .into_iter()
        .filter_map(fleet)
        .filter(|&(span, _)| {
            line.covers(span) || !answers && span < stretch && last_call < Some(span)
        });
    let ships = above.max_by_key(|&(span, _)| span);
    let may_be_shot = ships.is_none_or(|(span, _)| !line.covers(span));
    let guesses = ships
        .map(|(_, owner)| Guess::StruckShips(owner))
        .into_iter();
    let guesses = guesses.chain(may_be_shot.then_some(Guess::Struck));
    (record.guesses).extend(guesses.map(|guess| Spanned::new(guess, stretch)));
}

/// A line has one comment, so it runs on over any that was there.
fn keep(record: &mut Record, line: Span, struck: Span) {
    let later = (record.asides).partition_point(|aside| aside.span.start() < struck.end());
    let on_line = record.asides[later..]
        .iter_mut()
        .take_while(|own| line.covers(own.span));
    match on_line.last().filter(|own| own.value == Aside::Comment) {
        Some(comment) => comment.span = comment.span.to(struck),
        None => record
            .asides
            .insert(later, Spanned::new(Aside::Comment, struck)),
    }
}
