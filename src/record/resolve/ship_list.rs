//! Reads a list of ships into items, each as its author joined it.

use smallvec::{SmallVec, smallvec};

use super::passage::{Passage, has_unknown};
use super::speaker::Speaker;
use super::{Resolver, Subject};
use crate::game::{Letter, Player};
use crate::record::lines::{Key, Kind, Labelling, Mark, Term, Word, has_term, span_of};
use crate::record::{Span, Spanned, WrittenCell};

/// How the cells of one item are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Join {
    /// Two ends with a dash between.
    Range,
    /// Cell by cell, with `+` or dashes.
    Listed,
    /// Only by spaces, which may mean one ship, two ends or several ships.
    Spaced,
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) cells: SmallVec<[Spanned<WrittenCell>; 2]>,
    pub(super) join: Join,
    /// A label, a bracket, a semicolon or a new line comes before it.
    pub(super) opens_section: bool,
}

/// One player's ships, from one line or from several in a row.
#[derive(Clone, Debug)]
pub(super) struct ShipList {
    pub(super) owner: Option<Player>,
    pub(super) span: Span,
    pub(super) items: Vec<Item>,
    /// Words among the ships that may be mistyped cells.
    pub(super) odd_words: Vec<Odd>,
    /// It is told in passing, among other words.
    pub(super) is_prose: bool,
    /// An item had to be dropped as unreadable.
    pub(super) is_partial: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Odd {
    pub(super) span: Span,
    /// It is short or has a digit, so it is no mere remark even if the fleet is complete without it.
    pub(super) is_cell_like: bool,
}

/// What stands between two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Glued,
    Space,
    Dash,
    SpacedDash,
    Plus,
    Break,
    Section,
}

fn gap(between: &[Word], next: &Word) -> Gap {
    let is_table_border = matches!(between, [one] if matches!(one.mark(), Some(Mark::Bar | Mark::Semicolon)) && next.glued || one.is_mark(Mark::Bar));
    let opens_section = |word: &Word| {
        matches!(
            word.kind,
            Kind::Mark(Mark::Semicolon | Mark::Open | Mark::Close | Mark::Bar | Mark::Stop)
                | Kind::Term(Term::ShipKind)
        )
    };
    match between {
        [] if next.glued => Gap::Glued,
        [] => Gap::Space,
        // With spaces round it, a plus may as well part two ships.
        [one] if one.is_mark(Mark::Plus) => {
            if one.glued || next.glued {
                Gap::Plus
            } else {
                Gap::Space
            }
        }
        [one] if one.is(Term::To) => Gap::Dash,
        [one]
            if matches!(
                one.mark(),
                Some(Mark::Dash | Mark::Ellipsis | Mark::Colon | Mark::Arrow)
            ) =>
        {
            if one.glued || next.glued {
                Gap::Dash
            } else {
                Gap::SpacedDash
            }
        }
        _ if between.iter().any(opens_section) && !is_table_border => Gap::Section,
        _ => Gap::Break,
    }
}

/// A cell, with the gap before it.
struct Link {
    gap: Gap,
    cell: Spanned<WrittenCell>,
}

fn links(words: &[Word], text: &str, odd_words: &mut Vec<Odd>) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    let (mut at, mut gap_start) = (0, 0);
    while let Some(word) = words.get(at) {
        at += 1;
        let Kind::Cell(typed) = word.kind else {
            continue;
        };
        let mut between = &words[gap_start..at - 1];
        let link = |gap, letter, row, span| Link {
            gap,
            cell: Spanned::new(WrittenCell::new(letter, row), span),
        };
        // «А–Г1» runs along a row.
        let from_letter = match between {
            [rest @ .., letter, dash]
                if dash.is_mark(Mark::Dash)
                    && dash.glued
                    && word.glued
                    && letter.is_one_letter(text) =>
            {
                between = rest;
                letter
                    .span
                    .of(text)
                    .chars()
                    .next()
                    .map(|first| Spanned::new(Letter::new(first), letter.span))
            }
            _ => None,
        };
        find_odd_words(between, !links.is_empty(), text, odd_words);
        let mut before = if links.is_empty() {
            Gap::Section
        } else {
            gap(between, word)
        };
        if let Some(letter) = from_letter {
            links.push(link(
                if before == Gap::Section {
                    before
                } else {
                    Gap::Break
                },
                letter.value,
                typed.row,
                letter.span,
            ));
            before = Gap::Dash;
        }
        links.push(link(before, typed.letter, typed.row, word.span));
        // «А1–4» and «А1,2,3» run down a column.
        while let [
            mark,
            Word {
                kind: Kind::Number(row),
                span,
                glued: true,
                ..
            },
            rest @ ..,
        ] = &words[at..]
            && matches!(mark.mark(), Some(Mark::Dash | Mark::Comma))
            && !rest
                .iter()
                .take(2)
                .any(|word| word.is(Term::ShipKind) && word.glued)
        {
            let gap = if mark.is_mark(Mark::Dash) {
                Gap::Dash
            } else {
                Gap::Plus
            };
            links.push(link(
                gap,
                typed.letter,
                u8::try_from(*row).unwrap_or(u8::MAX),
                *span,
            ));
            at += 2;
        }
        gap_start = at;
    }
    find_odd_words(&words[gap_start..], !links.is_empty(), text, odd_words);
    links
}

fn find_odd_words(words: &[Word], follows_cell: bool, text: &str, found: &mut Vec<Odd>) {
    let last_colon = words.iter().rposition(|word| word.is_mark(Mark::Colon));
    let start = match (follows_cell, last_colon) {
        (_, Some(colon)) => colon + 1,
        (true, None) => 0,
        (false, None) => words.len(),
    };
    let said = &words[start..];
    let is_remark = has_term(said, Term::speaks_of_ships)
        || said.iter().filter(|word| word.mark().is_none()).count() > 3;
    let mut in_brackets = false;
    for (at, word) in words.iter().enumerate().skip(start) {
        in_brackets = word.is_mark(Mark::Open) || in_brackets && !word.is_mark(Mark::Close);
        let is_counter = words.get(at + 1).is_some_and(|next| {
            matches!(next.mark(), Some(Mark::Close | Mark::Stop | Mark::Dash))
                || next.is(Term::ShipKind)
        });
        let spelled = word.span.of(text);
        let is_cell_like = match word.kind {
            Kind::Term(Term::Direction)
                if !words
                    .iter()
                    .any(|word| matches!(word.kind, Kind::Number(_)))
                    && in_brackets =>
            {
                continue;
            }
            Kind::Term(Term::Direction) | Kind::Mark(Mark::Question) if !is_remark => false,
            Kind::Garbage | Kind::Physical(_) => true,
            Kind::Other
                if spelled.chars().count() <= 5
                    && spelled.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                true
            }
            Kind::Number(_) if !is_remark && !in_brackets && !is_counter => true,
            Kind::Other if !is_remark && !in_brackets => {
                spelled.chars().count() <= 2 || spelled.contains(|c: char| c.is_ascii_digit())
            }
            _ if word.is_one_letter(text)
                && word.is_capitalised(text)
                && !is_remark
                && !word.is(Term::And)
                && follows_cell =>
            {
                false
            }
            _ => continue,
        };
        found.push(Odd {
            span: word.span,
            is_cell_like,
        });
    }
}

fn items(links: &[Link]) -> Vec<Item> {
    // Beside «А1-Б1», the dash of «… - Д4» only parts the items.
    let has_tight_dash = links.iter().any(|link| link.gap == Gap::Dash);
    let is_chained = |pair: &[Link]| pair[0].gap == Gap::Dash && pair[1].gap == Gap::SpacedDash;
    let spaced_dash_parts = has_tight_dash && links.windows(2).any(is_chained);
    let binds = |gap| {
        matches!(gap, Gap::Glued | Gap::Dash | Gap::Plus)
            || gap == Gap::SpacedDash && !spaced_dash_parts
    };
    let mut items: Vec<Item> = Vec::new();
    let mut after_loose_cell = false;
    for chain in links.chunk_by(|_, next| binds(next.gap)) {
        let join = match chain {
            [_, end] if matches!(end.gap, Gap::Dash | Gap::SpacedDash) => Join::Range,
            [_, rest @ ..] if rest.iter().all(|link| link.gap == Gap::Glued) => Join::Spaced,
            _ => Join::Listed,
        };
        let is_loose = chain.len() == 1;
        match items.last_mut() {
            Some(last) if is_loose && after_loose_cell && chain[0].gap == Gap::Space => {
                last.cells.push(chain[0].cell)
            }
            _ => items.push(Item {
                cells: if is_loose {
                    smallvec![chain[0].cell]
                } else {
                    chain.iter().map(|link| link.cell).collect()
                },
                join,
                opens_section: chain[0].gap == Gap::Section,
            }),
        }
        after_loose_cell = is_loose;
    }
    items
}

impl Resolver<'_> {
    /// Reads the ships in a passage, which may give both players'.
    pub(super) fn read_ships(&mut self, passage: Passage<'_>) {
        let Passage {
            line,
            words,
            speaker,
        } = passage;
        let is_keyed = has_term(words, |term| {
            matches!(term, Term::Key(Key::Fleet | Key::Ships))
        });
        if has_term(words, |term| term == Term::You) && !has_term(words, |term| term == Term::My) {
            return self.skip(words);
        }
        let voice = speaker.player().map(|player| player.value).filter(|_| {
            self.message_from != Speaker::Nobody || matches!(speaker, Speaker::Labelled(_))
        });
        if let Some(label) = line.labelled(Labelling::InPhrase).filter(|label| {
            voice.is_none() && words.get(label.words.start).is_some_and(Word::is_unknown)
        }) && !words.iter().any(|word| word.player().is_some())
            && (is_keyed && label.how == Labelling::InPhrase
                || self.topic.is_none() && !self.fleets.is_open() && label.how >= Labelling::Bare)
        {
            self.fleets.has_stray_list = true;
            return self.report_name(label.span);
        }
        let mut start = 0;
        let mut owner = voice;
        let (mut has_cells, mut is_named) = (false, false);
        for (at, word) in words.iter().enumerate() {
            has_cells |= word.is_cell();
            is_named &= !word.ends_sentence();
            let named = word.player().or(voice.filter(|_| word.is(Term::My)));
            let owns_next = |next: &Word| {
                next.is(Term::Placed) || next.is_mark(Mark::Colon) && self.topic.is_none()
            };
            if has_cells
                && word.is_unknown()
                && word.is_capitalised(self.text)
                && (words[at - 1].ends_sentence() && words.get(at + 1).is_some_and(owns_next)
                    || matches!(
                        words[at - 1].term(),
                        Some(Term::Key(Key::Fleet | Key::Ships))
                    ))
                && words[at..].iter().any(Word::is_cell)
            {
                self.fleets.has_stray_list = true;
                self.report_name(word.span);
                return self.add_ships(passage, &words[start..at], owner, is_keyed);
            }
            let is_signature = || owner.is_none() && !words[at..].iter().any(Word::is_cell);
            match named {
                Some(player) if has_cells && is_signature() => owner = Some(player),
                Some(player)
                    if has_cells
                        && Some(player) != owner
                        && words[at..].iter().any(Word::is_cell) =>
                {
                    let lead = words[start..at]
                        .iter()
                        .rev()
                        .take_while(|word| word.term().is_some())
                        .count();
                    self.add_ships(passage, &words[start..at - lead], owner, is_keyed);
                    (start, owner, has_cells, is_named) = (at - lead, Some(player), false, true);
                }
                Some(player) if !has_cells && (!is_named || word.is(Term::My)) => {
                    (owner, is_named) = (Some(player), Some(player) != voice);
                }
                _ => {}
            }
        }
        self.add_ships(passage, &words[start..], owner, is_keyed);
    }

    fn add_ships(
        &mut self,
        passage: Passage<'_>,
        words: &[Word],
        named: Option<Player>,
        is_keyed: bool,
    ) {
        if let Some(columns) = self
            .player_columns
            .filter(|_| named.is_none() && !self.log.has_sure_call())
        {
            let side = |word: &Word| columns.owner(passage.line, word.span, self.text).value;
            let (left, right) = words.split_at(
                words
                    .iter()
                    .take(400)
                    .take_while(|word| side(word) == columns.names[0].value)
                    .count(),
            );
            for (part, name) in [left, right].into_iter().zip(columns.names) {
                self.add_ships(passage, part, Some(name.value), is_keyed);
            }
            return;
        }
        let mut odd_words = Vec::new();
        let items = items(&links(words, self.text, &mut odd_words));
        let Some(span) = span_of(words).filter(|_| !items.is_empty()) else {
            return;
        };
        let opens_fleet = has_term(words, |term| term == Term::Key(Key::Fleet));
        let topic = self.topic.filter(|topic| {
            topic.subject != Subject::Shots && named.is_none_or(|named| named == topic.owner.value)
        });
        let continued = self.fleets.open_owner().filter(|_| !opens_fleet);
        let owner = named
            .or(topic.map(|topic| topic.owner.value))
            .or(continued.flatten());
        let is_prose = has_unknown(words)
            && !is_keyed
            && topic.is_none_or(|topic| topic.subject == Subject::Mention);
        if owner.is_none() && is_prose && !self.fleets.is_open() {
            return self.skip(words);
        }
        let goes_on = topic.is_some()
            || words
                .last()
                .is_some_and(|word| word.is_mark(Mark::Comma) || word.is(Term::And));
        let list = ShipList {
            owner,
            span: topic
                .filter(|_| named.is_none())
                .map_or(span, |topic| topic.line),
            items,
            odd_words,
            is_prose,
            is_partial: false,
        };
        // Two bare lists in a row are two players', unless a heading or a label says otherwise.
        let continues = continued == Some(owner)
            && (owner.is_some()
                || self.fleets.goes_on()
                || has_term(words, |term| term == Term::ShipKind));
        self.fleets.add_list(
            list,
            continues,
            goes_on || self.section == Some(Subject::Fleet) && owner.is_none(),
        );
        self.topic = None;
    }
}
