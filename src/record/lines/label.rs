//! The words at the head of a line that may be a player's name.

use std::ops::Range;

use super::Holds;
use super::term::{Key, Term};
use super::word::{Kind, Mark, Word, has_term, span_of};
use crate::record::Span;

/// The most words that a name may have.
const LONGEST_NAME: usize = 6;

/// How plainly the line is labelled with the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Labelling {
    /// Among other unknown words: «Лена долго думала и назвала А1».
    InProse,
    /// Among known words: «Затем Лена стреляет в А1», «Флот Лены».
    InPhrase,
    /// Alone before the cell: «Лена А1», «Лена — А1».
    Bare,
    /// Alone before a colon: «Лена: А1».
    Speaker,
}

#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub(crate) span: Span,
    /// Indexes into the line's words.
    pub(crate) words: Range<usize>,
    pub(crate) how: Labelling,
}

impl Label {
    /// A line's first word, alone before a colon.
    pub(super) fn speaker(name: &Word) -> Self {
        Self {
            span: name.span,
            words: 0..1,
            how: Labelling::Speaker,
        }
    }
}

/// Looks for a name before the line's first cell or answer.
pub(super) fn find(words: &mut [Word], text: &str) -> Option<Label> {
    if let [name, colon, ..] = words
        && name.is_unknown()
        && colon.is_mark(Mark::Colon)
    {
        return Some(Label::speaker(name));
    }
    close_angle_brackets(words, text);
    rename_cell_like_name(words);
    widen_speaker(words, text);
    let head = words
        .iter()
        .position(|word| word.is_cell() || word.plain_answer().is_some())
        .unwrap_or(words.len());
    let mut start = 0;
    for part in words[..head].split_inclusive(|word| word.is_mark(Mark::Colon)) {
        if let Some((name, how)) = name_in(part, text) {
            return Some(Label {
                span: span_of(&part[name.clone()])?,
                words: start + name.start..start + name.end,
                how,
            });
        }
        start += part.len();
    }
    None
}

/// `<Лена> а1` is `Лена: а1`.
fn close_angle_brackets(words: &mut [Word], text: &str) {
    let Some(name) = words.iter().take(2).find(|word| word.is_unknown()) else {
        return;
    };
    if text
        .get(..name.span.start())
        .is_some_and(|before| before.ends_with('<'))
        && let Some(close) = words
            .iter_mut()
            .take(LONGEST_NAME)
            .find(|word| word.is_mark(Mark::Arrow))
    {
        close.kind = Kind::Mark(Mark::Colon);
    }
}

/// In «P1: A1 miss» the first word is a name.
fn rename_cell_like_name(words: &mut [Word]) {
    let lead = words
        .iter()
        .take_while(|w| w.term().is_some_and(Term::speaks_of_ships))
        .count();
    if let [name, colon, next, ..] = &mut words[lead..]
        && name.is_cell()
        && colon.is_mark(Mark::Colon)
        && next.is_cell()
        && !next.glued
    {
        name.kind = Kind::Other;
    }
}

/// Before a colon, «Миша 5Б» and “Big Mike” are names through and through; so is «Ксюша Ли» on a line of its own.
fn widen_speaker(words: &mut [Word], text: &str) {
    let is_full_name = matches!(words, [name, surname] if name.is_unknown()
        && name.is_capitalised(text)
        && surname.term().is_some_and(may_be_surname));
    let Some(colon @ 2..) = words
        .iter()
        .take(4)
        .position(|word| word.is_mark(Mark::Colon))
        .or(is_full_name.then_some(2))
    else {
        return;
    };
    let (name, said) = words.split_at_mut(colon);
    let may_be_part = |word: &Word| match word.kind {
        Kind::Cell(cell) => cell.loose,
        Kind::Term(term) => {
            let is_surname = word.span != name[0].span && may_be_surname(term);
            (is_surname || matches!(term, Term::ShipKind | Term::Player | Term::Class))
                && word.is_capitalised(text)
        }
        kind => matches!(kind, Kind::Other),
    };
    let is_ship_label =
        has_term(name, |term| term == Term::ShipKind) && Holds::of(said).lists_ships();
    let is_answered_cell = name.iter().any(Word::is_cell)
        && !said.iter().any(Word::is_cell)
        && said.len() > 1
        && !name[0].is_capitalised(text);
    if name.iter().all(may_be_part)
        && name.iter().any(Word::is_unknown)
        && !is_ship_label
        && !is_answered_cell
    {
        name.iter_mut().for_each(|word| word.kind = Kind::Other);
    }
}

fn may_be_surname(term: Term) -> bool {
    use Term::{Calendar, Filler, Give, Or, To, Unreal};
    matches!(term, Or | Unreal | Filler | To | Calendar | Give)
}

fn name_in(part: &[Word], text: &str) -> Option<(Range<usize>, Labelling)> {
    let has_colon = part.last()?.is_mark(Mark::Colon);
    let name = unknown_words(part, has_colon, text).or_else(|| known_word_as_name(part, text))?;
    let (mut others, mut unknown, mut depth) = (false, false, 0);
    for word in part[..name.start].iter().chain(&part[name.end..]) {
        match word.kind {
            // A remark in brackets, «Лена (5 класс)», leaves the name as plain as it was.
            Kind::Mark(Mark::Open) => depth += 1,
            Kind::Mark(Mark::Close) => depth -= 1,
            _ if depth > 0 || word.is_silent() => {}
            kind => (others, unknown) = (true, unknown || matches!(kind, Kind::Other)),
        }
    }
    let how = match (unknown, others, has_colon) {
        (true, ..) => Labelling::InProse,
        (_, true, false)
            if part[name.end..]
                .windows(2)
                .any(|pair| pair[0].ends_sentence() && !pair[1].glued)
                || part[name.end..].last().is_some_and(Word::ends_sentence) =>
        {
            Labelling::InProse
        }
        (_, true, _) => Labelling::InPhrase,
        (.., true) => Labelling::Speaker,
        _ => Labelling::Bare,
    };
    Some((name, how))
}

/// The first run of unknown words, cut down to what looks like a name.
fn unknown_words(part: &[Word], has_colon: bool, text: &str) -> Option<Range<usize>> {
    let mut start = part.iter().position(Word::is_unknown)?;
    // «по порядку» and «в итоге» name nobody, where «у гоши» may.
    let follows_preposition = part[..start].last().is_some_and(|word| {
        matches!(word.term(), Some(Term::To | Term::Preposition))
            && !matches!(
                word.span.of(text),
                "у" | "У" | "от" | "для" | "of" | "for" | "by" | "from"
            )
    });
    if follows_preposition
        && !part[start..]
            .iter()
            .any(|word| word.is_unknown() && word.is_capitalised(text))
    {
        return None;
    }
    let continues = |at: usize| match part.get(at).map(|word| word.kind) {
        Some(Kind::Other | Kind::Symbol) => {
            has_colon || !is_wide_gap(&part[at - 1], &part[at], text)
        }
        Some(Kind::Number(_)) => part
            .get(at + 1)
            .is_some_and(|next| next.is_mark(Mark::Colon)),
        Some(Kind::Mark(Mark::Dash)) => {
            part[at].glued
                && part
                    .get(at + 1)
                    .is_some_and(|next| next.glued && next.is_unknown())
        }
        // An initial that happens to be a word: «Саша К.».
        Some(Kind::Term(_)) => {
            let has_stop = part
                .get(at + 1)
                .is_some_and(|next| next.is_mark(Mark::Stop) && next.glued);
            (has_colon || has_stop) && part[at].is_one_letter(text) && part[at].is_capitalised(text)
        }
        // The stop after an initial ends no sentence.
        Some(Kind::Mark(Mark::Stop)) => {
            at > start + 1
                && part[at - 1].is_one_letter(text)
                && part
                    .get(at + 1)
                    .is_some_and(|next| next.is_mark(Mark::Dash))
        }
        _ => false,
    };
    let mut end = (start + 1..).find(|&at| !continues(at))?;
    let before_colon = part[end..].iter().all(|word| word.mark().is_some()) && has_colon;
    // «дядя Вася:» is all one name, but not the end of «Огонь ведёт Гусев:».
    let follows_verb = part[..start]
        .last()
        .is_some_and(|word| word.is(Term::Shoot))
        && part[end - 1].is_capitalised(text);
    if end - start > 1 && (!before_colon || follows_verb) {
        let capital = |at: &usize| part[*at].is_capitalised(text);
        let goes_on = |at: &usize| capital(at) || !part[*at].is_unknown();
        match (start..end).find(capital) {
            Some(first) => {
                (start, end) = (first, (first..end).find(|at| !goes_on(at)).unwrap_or(end))
            }
            None => end = start + 1,
        }
    }
    while before_colon && start > 0 && matches!(part[start - 1].kind, Kind::Symbol) {
        start -= 1;
    }
    (end - start <= LONGEST_NAME).then_some(start..end)
}

/// The space between two columns, rather than between the words of a name.
fn is_wide_gap(word: &Word, next: &Word, text: &str) -> bool {
    Span::new(word.span.end(), next.span.start())
        .of(text)
        .chars()
        .nth(2)
        .is_some()
}

/// «Я», «Соперник», «Первый игрок», an initial, an emoji or a telephone number.
fn known_word_as_name(part: &[Word], text: &str) -> Option<Range<usize>> {
    let has_colon = part.last()?.is_mark(Mark::Colon);
    let said = |word: &Word| word.mark().is_none();
    let (start, end) = (
        part.iter().position(said)?,
        part.iter().rposition(said)? + 1,
    );
    let whole = &part[start..end];
    let names_a_side = |word: &Word| {
        use Term::{Me, Opponent, Ordinal, OrdinalFirst, Player, They};
        matches!(
            word.term(),
            Some(Me | Opponent | Ordinal | OrdinalFirst | Player)
        ) || (word.is(They) && whole.len() == 1)
    };
    // «Первая я: Б2»
    if let [first, me] = whole
        && first.is(Term::OrdinalFirst)
        && me.is(Term::Me)
    {
        return Some(start + 1..end);
    }
    let is_initial = |word: &Word| {
        word.is_one_letter(text)
            && (end < part.len() || matches!(word.term(), Some(Term::Short(_))))
    };
    let is_handle =
        |word: &Word| matches!(word.kind, Kind::Symbol | Kind::Number(_) | Kind::Mark(_));
    if whole.len() <= 2 && whole.iter().all(names_a_side)
        || matches!(whole, [only] if is_initial(only))
        || has_colon
            && whole.iter().all(is_handle)
            && (whole.len() > 2 || matches!(whole[0].kind, Kind::Symbol))
    {
        return Some(start..end);
    }
    let of_fleet = whole.iter().any(|word| {
        word.term()
            .is_some_and(|term| term.speaks_of_ships() || term == Term::Key(Key::Board))
    });
    if let [_, ordinal, player] = whole
        && of_fleet
        && names_a_side(ordinal)
        && player.is(Term::Player)
    {
        return Some(start + 1..end);
    }
    if let [ordinal, player, _, ..] = whole
        && matches!(ordinal.term(), Some(Term::Ordinal | Term::OrdinalFirst))
        && player.is(Term::Player)
        && of_fleet
    {
        return Some(start..start + 2);
    }
    let owns = |word: &Word| match word.term() {
        Some(Term::Me | Term::My | Term::Opponent) => true,
        Some(Term::They) => of_fleet,
        _ => false,
    };
    let initial_of_fleet = || {
        let is_initial =
            |&at: &usize| part[at].is_one_letter(text) && part[at].is_capitalised(text);
        // «У» begins «У соперника корабли».
        let first = Some(start).filter(|_| whole.len() == 2 && !whole[0].is(Term::Preposition));
        [end - 1]
            .into_iter()
            .chain(first)
            .find(is_initial)
            .filter(|_| of_fleet && end < part.len())
    };
    part.iter()
        .position(owns)
        .or_else(initial_of_fleet)
        .map(|at| at..at + 1)
}
