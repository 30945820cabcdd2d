//! The first step of reading: what each line says, with no knowledge of the players or the rules.

mod cell_phrases;
mod drawing;
mod label;
mod lexer;
mod numbered_players;
mod opening;
mod patterns;
mod phrases;
mod spelling;
mod suggest;
mod term;
mod vocabulary;
mod word;

use std::ops::Range;

pub(crate) use drawing::{Drawing, drawn_part, is_cell_border};
pub(crate) use label::{Label, Labelling};
pub(crate) use lexer::Lexer;
pub(crate) use opening::Stamp;
use spelling::Spelling;
pub(crate) use spelling::{fold, is_accent, is_invisible, is_letter, tidy};
pub(crate) use suggest::{
    Suggestion, nearest, nearest_within, other_layout, slips, without_latin_twins,
};
pub(crate) use term::{Key, Term};
pub(crate) use vocabulary::meaning;
pub(crate) use word::{Kind, Mark, TypedCell, Word, has_term, span_of, trim_marks};

use super::span::line_spans;
use super::{Span, Spanned};

/// One line of a record.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) span: Span,
    /// Its words after the opening, as indexes into the game's.
    pub(crate) words: Range<usize>,
    pub(crate) number: Option<Spanned<u32>>,
    pub(crate) stamp: Stamp,
    pub(crate) label: Option<Label>,
    pub(crate) comment: Option<Span>,
    pub(crate) drawing: Option<Drawing>,
    pub(crate) holds: Holds,
}

/// A count of what some words hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Holds {
    pub(crate) cells: u32,
    /// Cells that cannot be anything else.
    pub(crate) sure_cells: u32,
    pub(crate) answers: u32,
    pub(crate) ship_words: bool,
    /// A word that may state a rule or a result.
    pub(crate) facts: bool,
    pub(crate) garbage: bool,
    pub(crate) dittos: bool,
}

impl Holds {
    #[inline]
    pub(crate) fn of(words: &[Word]) -> Self {
        let mut holds = Self::default();
        for (at, word) in words.iter().enumerate() {
            match word.kind {
                Kind::Cell(TypedCell { loose: true, .. }) => holds.cells += 1,
                Kind::Cell(_) | Kind::Physical(_) => {
                    holds.cells += 1;
                    holds.sure_cells += 1;
                }
                Kind::Term(Term::Answer(_) | Term::Struck) => holds.answers += 1,
                Kind::Term(Term::Short(_)) => {
                    holds.answers += u32::from(is_short_answer(words, at))
                }
                Kind::Term(term) => {
                    holds.ship_words |= term.speaks_of_ships();
                    holds.facts |= term.may_state_a_fact();
                }
                Kind::Size(..) => holds.facts = true,
                Kind::Garbage => holds.garbage = true,
                Kind::Mark(Mark::Ditto) => holds.dittos = true,
                _ => {}
            }
        }
        holds
    }

    /// A cell and an answer.
    pub(crate) fn has_shot(self) -> bool {
        self.cells > 0 && self.answers > 0
    }

    pub(crate) fn has_sure_shot(self) -> bool {
        self.sure_cells > 0 && self.answers > 0
    }

    /// A list of ships rather than a call.
    pub(crate) fn lists_ships(self) -> bool {
        self.answers == 0 && (self.cells > 1 || self.cells == 1 && self.ship_words)
    }
}

/// Whether the `м`, `р` or `у` at `at` follows a cell, and is not the next player's initial.
fn is_short_answer(words: &[Word], at: usize) -> bool {
    let before = words[..at]
        .iter()
        .rev()
        .take(3)
        .find(|word| !word.is_separator() && !word.is_mark(Mark::Open));
    let after_call = before.is_some_and(|word| {
        word.is_cell()
            || matches!(
                word.kind,
                Kind::Column(_) | Kind::Mark(Mark::Question | Mark::Close)
            )
    });
    after_call
        && !words
            .get(at + 1)
            .is_some_and(|next| next.is_mark(Mark::Colon))
}

impl Line {
    /// Reads the line at `span`, appending its words to the lexer's.
    #[inline(always)]
    pub(crate) fn read(text: &str, span: Span, lexer: &mut Lexer) -> Self {
        let start = lexer.words.len();
        let comment = lexer.lex(text, span);
        let words = &mut lexer.words;
        Self::bare_shot(span, comment, words, start)
            .unwrap_or_else(|| Self::of_words(text, span, comment, words, start))
    }

    /// What the rules of `of_words` come to for «4. Лена: А1 мимо», with or without the number.
    #[inline(always)]
    fn bare_shot(span: Span, comment: Option<Span>, words: &[Word], start: usize) -> Option<Self> {
        let (opening, [name, colon, cell, answer]) = words[start..].split_last_chunk()?;
        let number = match opening {
            [] => None,
            [
                Word {
                    kind: Kind::Number(number),
                    span,
                    ..
                },
                stop,
            ] if stop.is_mark(Mark::Stop) => Some(Spanned::new(*number, *span)),
            _ => return None,
        };
        let is_bare = name.is_unknown()
            && colon.is_mark(Mark::Colon)
            && matches!(cell.kind, Kind::Cell(TypedCell { loose: false, .. }))
            && matches!(answer.kind, Kind::Term(Term::Answer(_)));
        is_bare.then(|| Self {
            span,
            words: start + opening.len()..words.len(),
            number,
            stamp: Stamp::None,
            label: Some(Label::speaker(name)),
            comment,
            drawing: None,
            holds: Holds {
                cells: 1,
                sure_cells: 1,
                answers: 1,
                ..Holds::default()
            },
        })
    }

    /// Makes a line of the words from `start` on.
    #[inline(never)]
    fn of_words(
        text: &str,
        span: Span,
        comment: Option<Span>,
        words: &mut Vec<Word>,
        start: usize,
    ) -> Self {
        // No grid has a known word of several letters, and most lines do.
        let is_text = words[start..]
            .iter()
            .rev()
            .any(|word| matches!(word.kind, Kind::Term(_) | Kind::Physical(_)));
        phrases::join(words, start, text);
        let opening = opening::read(words, start);
        let own = start + opening.length..words.len();
        let label = label::find(&mut words[own.clone()], text);
        Self {
            span,
            number: opening.number,
            stamp: opening.stamp,
            label,
            comment,
            drawing: if is_text {
                None
            } else {
                drawing::classify(span.of(text))
            },
            holds: Holds::of(&words[own.clone()]),
            words: own,
        }
    }

    /// It has no words, though it may have a comment.
    pub(crate) fn is_blank(&self) -> bool {
        self.words.is_empty() && self.number.is_none()
    }

    /// The line without its comment.
    pub(crate) fn text_span(&self) -> Span {
        self.comment.map_or(self.span, |comment| {
            Span::new(self.span.start(), comment.start())
        })
    }

    pub(crate) fn labelled(&self, at_least: Labelling) -> Option<&Label> {
        self.label.as_ref().filter(|label| label.how >= at_least)
    }
}

/// The key that the line's own words begin with.
pub(crate) fn leading_key(words: &[Word]) -> Option<Key> {
    let at = words
        .iter()
        .position(|word| !matches!(word.kind, Kind::Symbol))?;
    let is_header = || {
        words
            .get(at + 1)
            .is_some_and(|next| next.is_mark(Mark::Colon))
            && !words.iter().any(Word::is_cell)
    };
    match words[at].kind {
        Kind::Term(Term::Key(key)) => Some(key),
        Kind::Term(Term::OrdinalFirst) if is_header() => Some(Key::First),
        _ => None,
    }
}

/// Whether the words begin «Выстрелы» or «Мои выстрелы».
pub(crate) fn heads_shots(words: &[Word]) -> bool {
    let is_own = words
        .first()
        .is_some_and(|word| word.is(Term::My) || word.player().is_some());
    leading_key(&words[usize::from(is_own)..]) == Some(Key::Shots)
}

/// Whether a line's words are a game's title: «Морской бой», «Партия 2», «Game 2: …».
pub(crate) fn is_title(line: &Line, words: &[Word]) -> bool {
    let symbols = words.iter().take_while(|word| word.is_silent()).count();
    let words = &words[symbols..];
    let names = |word: &&Word| {
        use Term::{Game, Numeral, Ordinal, OrdinalFirst, Title};
        matches!(
            word.kind,
            Kind::Term(Title | Game | Ordinal | OrdinalFirst | Numeral(_))
                | Kind::Number(_)
                | Kind::Mark(Mark::Number)
        )
    };
    let (title, rest) = words.split_at(words.iter().take_while(names).count());
    let is_numbered_game =
        has_term(title, |term| term == Term::Game) && (title.len() > 1 || line.number.is_some());
    let names_rivals = rest
        .iter()
        .any(|word| word.is(Term::Versus) || word.is_mark(Mark::Dash));
    (has_term(title, |term| term == Term::Title) || is_numbered_game)
        && line.holds.sure_cells + line.holds.answers == 0
        && line.stamp != Stamp::Sure
        && (rest
            .first()
            .is_none_or(|next| next.is_silent() || matches!(next.kind, Kind::Size(..)))
            || is_numbered_game && names_rivals)
        && !rest.iter().any(|word| word.is_mark(Mark::Question))
}

/// All the lines of one game, and their words.
pub(crate) struct Lines {
    pub(crate) lines: Vec<Line>,
    pub(crate) words: Vec<Word>,
}

impl Lines {
    pub(crate) fn read(text: &str) -> Self {
        let mut lexer = Lexer::default();
        lexer.words.reserve(text.len() / 4);
        let mut lines = Vec::with_capacity(text.len() / 24);
        for span in line_spans(text) {
            lines.push(Line::read(text, span, &mut lexer));
        }
        // With no other play, «#1 Лена: А1 мимо» is a numbered shot rather than a comment.
        if lines.iter().all(|line| line.holds.answers == 0) {
            let is_numbered =
                |line: &&mut Line| matches!(line.span.of(text).as_bytes(), [b'#', b'0'..=b'9', ..]);
            for line in lines.iter_mut().filter(is_numbered) {
                let rest = Span::new(line.span.start() + 1, line.span.end());
                let numbered = Line::read(text, rest, &mut lexer);
                if numbered.holds.has_shot() {
                    *line = Line {
                        span: line.span,
                        ..numbered
                    };
                }
            }
        }
        numbered_players::rename(text, &mut lines, &mut lexer);
        opening::join_stamps_to_names(&mut lines);
        Self {
            lines,
            words: lexer.words,
        }
    }

    pub(crate) fn after(&self, line: &Line) -> &[Line] {
        &self.lines[self.lines.partition_point(|own| own.span <= line.span)..]
    }

    pub(crate) fn words_of(&self, line: &Line) -> &[Word] {
        &self.words[line.words.clone()]
    }
}

/// A quick look that spares most lines a full reading while a file is split into games.
#[inline]
pub(crate) fn may_be_title_or_rule(line: &str) -> bool {
    let start = line
        .bytes()
        .position(|byte| byte >= b'A')
        .unwrap_or(line.len());
    let mut first_two = Spelling::default();
    if let Some(bytes) = line.as_bytes()[start..].first_chunk::<4>()
        && first_two.push_russian(bytes) == 2
    {
        return vocabulary::may_begin_title(first_two);
    }
    let mut letters = line[start..].chars().skip_while(|&c| !is_letter(c));
    match (letters.next(), letters.next()) {
        (Some(first), Some(second)) if is_letter(second) => {
            vocabulary::may_begin_title(Spelling::of([first, second].into_iter()))
        }
        // The ending of «2-я партия».
        (Some(_), second) => second.is_some_and(char::is_whitespace),
        (None, _) => line.len() > 3,
    }
}
