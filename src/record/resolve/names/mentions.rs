//! Gathers every spelling that may be a player's name.

use super::introductions::{
    Partner, author, listed_players, names_of_initials, numbered_player, partner, rivals,
};
use rustc_hash::FxHashMap;

use crate::record::lines::{
    Key, Label, Labelling, Line, Lines, Mark, Stamp, Term, Word, has_term, is_cell_border,
    leading_key, span_of,
};
use crate::record::{Memo, Span, Spanned};

/// A line of this many words under a lone word is a story under its title.
const PROSE_WORDS: usize = 40;

/// Where a spelling stands. The earlier kinds are surer to be a player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Role {
    /// In the `Игроки` line.
    Listed,
    /// The writer's name for themselves.
    Author,
    /// After `Флот`.
    Owner,
    /// At the head of a call, an answer or a list of ships.
    Speaker,
    /// Beside `против`.
    Rival,
    /// The value of `Начинает`, `Столбцы` and the like.
    Value,
    /// In a result, which does not tell what side the player took.
    Result,
    /// A capitalised word in a sentence about a cell.
    Prose,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention<'a> {
    pub(crate) spelling: &'a str,
    pub(crate) role: Role,
    pub(crate) first: Span,
    /// The lines of play that it heads.
    pub(crate) calls: u32,
    pub(crate) fleets: u32,
    pub(crate) first_fleet: Option<Span>,
    /// The calls where it stands alone, and so in the nominative.
    pub(crate) plain: u32,
    /// What the record says that the same player is also called: «я (Костя)», «Игрок 1: Лена».
    pub(crate) also: Option<&'a str>,
}

impl<'a> Mention<'a> {
    /// Another spelling that the same player goes by.
    pub(crate) fn otherwise(self, spelling: &'a str) -> Self {
        Self {
            spelling,
            role: Role::Prose,
            also: None,
            ..self
        }
    }

    fn head_a_fleet(&mut self, span: Span) {
        self.fleets += 1;
        self.first_fleet.get_or_insert(span);
    }
}

#[derive(Default)]
struct Tally<'a> {
    mentions: Vec<Mention<'a>>,
    index: FxHashMap<(&'a str, Role), usize>,
    recent: Memo<usize>,
}

impl<'a> Tally<'a> {
    #[inline]
    fn add(&mut self, text: &'a str, span: Span, role: Role) -> &mut Mention<'a> {
        let key = span.snippet(text);
        let recent = self
            .recent
            .get(key)
            .filter(|&at| self.mentions[at].role == role);
        let at = recent.unwrap_or_else(|| {
            let at = self.place_of(text, span, role);
            self.recent.keep(key, at);
            at
        });
        &mut self.mentions[at]
    }

    #[inline(never)]
    fn place_of(&mut self, text: &'a str, span: Span, role: Role) -> usize {
        let spelling = span.of(text);
        let fresh = self.mentions.len();
        let at = *self.index.entry((spelling, role)).or_insert(fresh);
        if at == fresh {
            self.mentions.push(Mention {
                spelling,
                role,
                first: span,
                calls: 0,
                fleets: 0,
                first_fleet: None,
                plain: 0,
                also: None,
            });
        }
        at
    }
}

pub(crate) fn gather<'a>(text: &'a str, lines: &Lines) -> Vec<Mention<'a>> {
    let mut tally = Tally::default();
    // A name on a line of its own, and whether it heads a message.
    let mut heading: Option<Spanned<bool>> = None;
    for line in &lines.lines {
        let words = lines.words_of(line);
        let key = leading_key(words);
        if key.is_some_and(Key::is_free_text) {
            continue;
        }
        let is_play = line.holds.sure_cells + line.holds.answers > 0 || line.drawing.is_some();
        let is_fleet = line.holds.lists_ships() || line.drawing.is_some();
        if line.holds.sure_cells == 0 && line.drawing.is_none() {
            gather_header(&mut tally, text, line, words, key);
        }
        let in_message = heading.is_some_and(|heading| heading.value);
        if line.labelled(Labelling::Speaker).is_none()
            && !in_message
            && line.drawing.is_none()
            && line.stamp == Stamp::None
        {
            gather_introductions(&mut tally, text, words);
        }
        // A whole record may be pasted as one message.
        let least = if in_message && line.holds.has_sure_shot() {
            Labelling::Bare
        } else if in_message {
            Labelling::Speaker
        } else {
            Labelling::InPhrase
        };
        // Under a name, «мои» is that player's own word.
        let is_in_own_words = line.label.as_ref().is_some_and(|label| {
            heading.is_some()
                && words[label.words.clone()].iter().any(|word| {
                    word.is(Term::My) || word.is(Term::Me) && label.how < Labelling::Speaker
                })
        });
        let label = line
            .labelled(least)
            .filter(|_| line.drawing.is_none() && !is_in_own_words);
        let names_owner = matches!(key, Some(Key::Fleet | Key::Ships));
        if let Some(label) = line.labelled(Labelling::InPhrase).filter(|_| names_owner)
            && (is_play || line.holds.cells > 0 || is_heading(line, words))
        {
            let is_remark = words[..label.words.start]
                .iter()
                .any(|word| word.is_mark(Mark::Open))
                && !words[label.words.start].is_capitalised(text);
            if !is_remark || is_play {
                tally
                    .add(text, label.span, Role::Owner)
                    .head_a_fleet(label.span);
            }
            if line.holds.answers > 0 && line.holds.cells > 1 {
                gather_prose(&mut tally, text, words);
            }
            heading = None;
        } else if let Some(label) = label.filter(|_| !is_play && is_heading(line, words)) {
            let opens_message = line.stamp != Stamp::None;
            heading = Some(Spanned::new(opens_message, label.span));
        } else if is_play {
            let is_sure = |label: &&Label| label.how > Labelling::InPhrase || line.holds.cells > 0;
            let own = label.filter(is_sure).map(|label| label.span);
            if let Some(span) = own.or(heading
                .filter(|_| {
                    in_message
                        || words.len() < PROSE_WORDS
                            && (line.label.is_none() || line.drawing.is_some() || is_in_own_words)
                })
                .map(|heading| heading.span))
            {
                let mention = tally.add(text, span, Role::Speaker);
                if is_fleet {
                    mention.head_a_fleet(span);
                } else {
                    mention.calls += 1;
                    mention.plain +=
                        u32::from(label.is_some_and(|label| label.how >= Labelling::Bare));
                }
            }
            // A word on a line of its own may be any title, so it counts once for each time that it stands so.
            if own.is_some() || line.drawing.is_some() || !in_message && !is_in_own_words {
                heading = None;
            }
            if !in_message
                && line.drawing.is_none()
                && label.is_none_or(|label| label.how < Labelling::Bare || line.holds.cells > 1)
            {
                gather_prose(&mut tally, text, words);
            }
        }
    }
    tally.mentions
}

fn gather_introductions<'a>(tally: &mut Tally<'a>, text: &'a str, words: &[Word]) {
    if let Some(name) = author(words, text) {
        tally.add(text, name, Role::Author).also = Some("я");
    }
    for name in rivals(words, text)
        .into_iter()
        .chain(names_of_initials(words, text))
    {
        tally.add(text, name, Role::Rival);
    }
    if let Some(Partner { name, also }) = partner(words, text) {
        tally.add(text, name, Role::Rival).also = also.map(|also| also.of(text));
    }
}

/// A line that only says whose the next lines are.
fn is_heading(line: &Line, words: &[Word]) -> bool {
    line.label.as_ref().is_some_and(|label| {
        words[label.words.end..].iter().all(|word| {
            word.is_silent()
                || word.term().is_some_and(|term| {
                    term.speaks_of_ships() || matches!(term, Term::Shoot | Term::Key(_))
                })
        })
    })
}

fn gather_header<'a>(
    tally: &mut Tally<'a>,
    text: &'a str,
    line: &Line,
    words: &[Word],
    key: Option<Key>,
) {
    if key == Some(Key::Players) {
        for name in listed_players(words, text) {
            tally.add(text, name, Role::Listed);
        }
    } else if let Some(name) = numbered_player(line, words, text) {
        let side = line
            .label
            .as_ref()
            .map(|label| label.span.of(text))
            .filter(|side| side.contains(' '));
        tally
            .add(
                text,
                name,
                if side.is_some() {
                    Role::Listed
                } else {
                    Role::Value
                },
            )
            .also = side;
    } else if line.labelled(Labelling::Speaker).is_none() && line.stamp == Stamp::None {
        // «Лена — Миша», or two names over two columns.
        let mut said = words
            .iter()
            .filter(|word| word.term().is_none() && !word.is_silent());
        if let (Some(one), Some(other), None) = (said.next(), said.next(), said.next())
            && !has_term(words, |term| term == Term::My)
            && [one, other]
                .iter()
                .all(|word| word.is_unknown() && word.is_capitalised(text))
            && (other.span.start() - one.span.end() > 2
                || Span::new(one.span.end(), other.span.start())
                    .of(text)
                    .ends_with(is_cell_border))
        {
            tally.add(text, one.span, Role::Rival);
            tally.add(text, other.span, Role::Rival);
        }
        let names_player = |term| {
            use Key::{Columns, First, Resigns, Shots, Winner};
            matches!(
                term,
                Term::Key(First | Winner | Resigns | Columns | Shots) | Term::OrdinalFirst
            )
        };
        let is_only_unknown = |label: &&Label| {
            words.iter().filter(|word| word.is_unknown()).count() <= label.words.len()
        };
        if let Some(label) = line.label.as_ref().filter(|label| {
            (label.how >= Labelling::InPhrase || is_only_unknown(label))
                && has_term(words, names_player)
        }) {
            let is_result = |term| matches!(term, Term::Key(Key::Winner | Key::Resigns));
            let role = match has_term(words, is_result) {
                true => Role::Result,
                false => Role::Value,
            };
            tally.add(text, label.span, role);
        }
    }
}

fn gather_prose<'a>(tally: &mut Tally<'a>, text: &'a str, words: &[Word]) {
    let is_narrated = !words.iter().take(3).any(|word| word.is_mark(Mark::Colon));
    let is_proper = |word: &Word| word.is_unknown() && word.is_capitalised(text);
    let mut end = 0;
    for run in words.chunk_by(|word, next| is_proper(word) && is_proper(next)) {
        let (before, after) = (&words[..end], &words[end + run.len()..]);
        end += run.len();
        let Some(span) = span_of(run) else {
            continue;
        };
        if is_narrated
            && run[0].is(Term::Me)
            && !run[0].quoted
            && after.first().is_some_and(|next| next.mark().is_none())
        {
            tally.add(text, span, Role::Prose).calls += 1;
        }
        if !is_proper(&run[0]) {
            // Typed in haste, a name has no capital, but it still comes right before its cell.
            let opens_clause = before.last().is_none_or(|word| {
                word.ends_clause() || word.plain_answer().is_some() || word.is(Term::Then)
            });
            let calls = matches!(after, [cell, answer, ..] if cell.is_cell() && answer.possible_answer().is_some())
                || matches!(after, [deed, ..] if matches!(deed.term(), Some(Term::Shoot | Term::Placed)));
            // «у димы в1 г1», “owens were a4 a5”
            let has_owner_mark = before
                .last()
                .is_some_and(|word| matches!(word.span.of(text), "у" | "У"))
                || opens_clause && after.first().is_some_and(|next| next.is(Term::Placed));
            let owns = has_owner_mark && after.iter().take(3).any(Word::is_cell);
            if run[0].is_unknown() && (opens_clause && calls || owns) {
                tally.add(text, span, Role::Prose).calls += 1 + u32::from(owns);
            }
            continue;
        }
        let follows_answer = before
            .iter()
            .rev()
            .take(3)
            .any(|word| word.possible_answer().is_some());
        if follows_answer
            && matches!(after, [colon, cell, ..] if colon.is_mark(Mark::Colon) && cell.is_cell())
        {
            tally.add(text, span, Role::Speaker).calls += 1;
        }
        // Any word is capitalised at the start of a sentence, so there it counts for less.
        let opens = before
            .last()
            .is_none_or(|word| word.mark().is_some() && !word.is_mark(Mark::Comma));
        let is_deed = |next: &Word| {
            matches!(
                next.term(),
                Some(Term::Placed | Term::Shoot | Term::Answering)
            )
        };
        let acts = after
            .first()
            .is_some_and(|next| next.is_cell() || next.is_mark(Mark::Colon) || is_deed(next));
        tally.add(text, span, Role::Prose).calls += if opens && (!acts || run.len() > 1) {
            1
        } else {
            2
        };
    }
}
