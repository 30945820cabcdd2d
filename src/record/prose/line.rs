//! A line of prose as words, apart from what opens it: a bullet, a number, a speaker's name.

use super::habit::Habit;
use super::word::{Kind, Mark, TypedCell, Word, has_answer, span_of};
use super::{lexer, phrases};
use crate::game::Answer;
use crate::record::cast::Cast;
use crate::record::claim::{Claim, Voice, What, Who};
use crate::record::words::{Label, Term, label_kind};
use crate::record::{Key, Span, Spanned};

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) span: Span,
    pub(super) words: Vec<Word>,
    pub(super) number: Option<Spanned<u32>>,
    /// It explains the record's signs, and so answers nothing.
    pub(super) is_legend: bool,
}

/// What a ditto mark may repeat: the last call's shooter and its answer.
#[derive(Clone, Copy)]
pub(super) struct Ditto(Option<Who>, Option<Answer>);

impl Ditto {
    pub(super) fn of(claim: &Claim) -> Option<Self> {
        let What::Call(shot) = claim.what else {
            return None;
        };
        Some(Self(
            shot.who
                .or(claim.voice.map(|voice| Who::Label(voice.label))),
            shot.reply.answer(),
        ))
    }
}

impl Line {
    pub(super) fn of(text: &str, span: Span) -> Self {
        let mut words = phrases::join(&lexer::lex(text, span), text);
        let is_bullet = |word: &&Word| word.is_separator() || word.is_mark(Mark::Plus);
        let mut opening = words.iter().take_while(is_bullet).count();
        let mut number = None;
        if let Some(length) = outline_number(&words[opening..]) {
            opening += length;
        } else if let Some((found, length)) = shot_number(&words[opening..]) {
            (number, opening) = (Some(found), opening + length);
        }
        words.drain(..opening);
        Self {
            span,
            words,
            number,
            is_legend: false,
        }
    }

    pub(super) fn has_play(&self) -> bool {
        has_answer(&self.words) || self.words.iter().any(Word::is_cell)
    }

    /// The words before the first colon, if they are few.
    pub(super) fn before_colon(&self) -> Option<&[Word]> {
        let colon = self
            .words
            .iter()
            .take(7)
            .position(|word| word.is_mark(Mark::Colon))?;
        Some(&self.words[..colon]).filter(|label| !label.is_empty())
    }

    /// The name of whoever speaks the line, and the words after it.
    pub(super) fn label(
        &self,
        text: &str,
        habit: Habit,
        sender: Option<Voice>,
    ) -> (Option<Span>, &[Word]) {
        let symbols = self
            .words
            .iter()
            .take_while(|word| matches!(word.kind, Kind::Symbol | Kind::Clock))
            .count();
        let is_in_chat = habit.is_dialogue && sender.is_some();
        match &self.words[symbols..] {
            [name, mark, rest @ ..]
                if (name.player().is_some()
                    || name.may_act() && !is_in_chat && !name.is(Term::They))
                    && (mark.is_mark(Mark::Colon)
                        || habit.is_dialogue && !is_in_chat && mark.is_mark(Mark::Dash)) =>
            {
                (Some(name.span), rest)
            }
            // A third person in a dialogue.
            _ if let Some(label) = self
                .before_colon()
                .filter(|_| habit.is_dialogue && sender.is_none())
                && label
                    .iter()
                    .all(|word| word.is_unknown() || word.kind == Kind::Symbol)
                && let Some(span) =
                    span_of(label).filter(|span| label_kind(span.of(text)) == Label::Name) =>
            {
                (Some(span), &self.words[label.len() + 1..])
            }
            _ => (None, &self.words),
        }
    }

    pub(super) fn has_ditto(&self) -> bool {
        self.words.iter().any(|word| word.is_mark(Mark::Ditto))
    }

    /// A mark before the cell stands for the name above it, and one after it for the answer.
    pub(super) fn fill_in_dittos(
        &mut self,
        above: &Self,
        last: Option<Ditto>,
        text: &str,
        cast: &Cast<'_>,
    ) {
        let Ditto(who, answer) = last.unwrap_or(Ditto(None, None));
        let shooter = who.and_then(|who| match who {
            Who::Named(named) => Some(named.value),
            _ => cast.player(who.span().of(text)),
        });
        let cell = self.words.iter().position(Word::is_cell);
        let field = |words: &[Word], at: usize| {
            words[..at]
                .iter()
                .filter(|word| matches!(word.mark(), Some(Mark::Bar | Mark::Semicolon)))
                .count()
        };
        let is_name = |word: &Word| word.player().is_some() || word.is_mark(Mark::Ditto);
        // In a table, a mark under a day of the week repeats no name.
        let is_under_text = |own: usize| {
            let mut under =
                (0..above.words.len().min(40)).filter(|&at| field(&above.words, at) == own);
            under.any(|at| {
                above.words[at].mark().is_none()
                    && !is_name(&above.words[at])
                    && !above.words[at].is_cell()
                    && above.words[at].possible_answer().is_none()
            })
        };
        let first_field_named = above
            .words
            .iter()
            .take(40)
            .position(|word| word.player().is_some());
        for at in (0..self.words.len().min(40))
            .filter(|&at| self.words[at].is_mark(Mark::Ditto))
            .collect::<Vec<_>>()
        {
            let own = field(&self.words, at);
            let is_named = self.words[..at].iter().any(|word| word.player().is_some());
            let is_early = is_under_text(own)
                || own == 0
                    && field(&self.words, cell.unwrap_or(0)) > 2
                    && first_field_named != Some(0);
            self.words[at].kind = match (cell, shooter, answer) {
                // Nobody means to call a cell twice, so the mark is asked about.
                (None, ..) => Kind::Other,
                (Some(cell), Some(player), _) if at < cell && !is_named && !is_early => {
                    Kind::Name {
                        player,
                        inflected: false,
                    }
                }
                (Some(cell), _, Some(answer)) if at > cell && !has_answer(&self.words) => {
                    Kind::Term(Term::Answer(answer))
                }
                _ => Kind::Mark(Mark::Dash),
            };
        }
    }
}

fn closes_number(word: &Word) -> bool {
    word.is_separator() || matches!(word.mark(), Some(Mark::Stop | Mark::Close))
}

/// How many words `3.1.` or a time such as `19.05` takes. Neither counts shots.
fn outline_number(words: &[Word]) -> Option<usize> {
    let [major, stop, minor, rest @ ..] = words else {
        return None;
    };
    let is_number = |word: &Word| {
        let is_short = word.span.end() - word.span.start() <= 2;
        is_short
            && matches!(
                word.kind,
                Kind::Number(_) | Kind::Cell(TypedCell { loose: true, .. })
            )
    };
    let is_outline =
        is_number(major) && stop.is_mark(Mark::Stop) && minor.glued && is_number(minor);
    let is_before_name = |next: &Word| !next.glued && next.possible_answer().is_none();
    let closing = rest
        .iter()
        .take(2)
        .take_while(|word| closes_number(word))
        .count();
    (is_outline && rest.get(closing).is_some_and(is_before_name)).then_some(3 + closing)
}

/// `4.`, `4)`, `(4)`, `№ 4`, `Ход 4:`, `4-й ход`, or a bare `4`.
fn shot_number(words: &[Word]) -> Option<(Spanned<u32>, usize)> {
    let introduces = |word: &&Word| {
        matches!(
            word.kind,
            Kind::Term(Term::Shoot) | Kind::Mark(Mark::Number | Mark::Open)
        ) || word.is(Term::Key(Key::Round)) && has_answer(words)
    };
    let at = words.iter().take(2).take_while(introduces).count();
    let (word, after) = words[at..].split_first()?;
    let number = match word.kind {
        Kind::Number(number) => number,
        // «Ход 35. Лена: А1» has no cell З5.
        Kind::Cell(cell) if cell.letter.as_char() == '3' && after.iter().any(Word::is_cell) => {
            if cell.row == 10 {
                310
            } else {
                30 + u32::from(cell.row)
            }
        }
        _ => return None,
    };
    // «4 палубы: А1–Г1», «стреляю 2 2»
    let counts_else = |next: &Word| {
        matches!(next.kind, Kind::Term(Term::Calendar | Term::ShipKind))
            || at > 0 && matches!(next.kind, Kind::Number(_))
    };
    if after.first().is_none_or(counts_else) {
        return None;
    }
    let unit = usize::from(
        matches!(after, [unit, mark, ..] if at == 0 && unit.is(Term::Shoot) && closes_number(mark)),
    );
    let closing = unit
        + after[unit..]
            .iter()
            .take_while(|word| closes_number(word))
            .count();
    Some((Spanned::new(number, word.span), at + 1 + closing))
}
