//! Reads a list of ships into items, each as its author joined it.

use super::extent;
use super::word::{Kind, Mark, Word, has_term};
use crate::game::{Heading, Letter};
use crate::record::claim::{Item, Join, Odd};
use crate::record::words::Term;
use crate::record::{Spanned, WrittenCell};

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

/// «до» or «вниз до».
fn leads_to_other_end(between: &[Word]) -> bool {
    matches!(between, [way @ .., to] if to.is(Term::To) && way.iter().all(|word| word.is(Term::Direction)))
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
        _ if leads_to_other_end(between) => Gap::Dash,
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

/// The items among the words, and the words that may be mistyped cells.
pub(super) fn read(words: &[Word], text: &str) -> (Vec<Item>, Vec<Odd>) {
    let mut odd_words = Vec::new();
    let mut items = items(&links(words, text, &mut odd_words));
    let (mut found, mut used) = (extent::find(words).into_iter().peekable(), Vec::new());
    for item in &mut items {
        let cell = item.cells[0].span;
        while found
            .next_if(|extent| extent.span.end() <= cell.start())
            .is_some()
        {}
        item.extent = found.next_if(|extent| item.cells.len() == 1 && extent.span.covers(cell));
        used.extend(item.extent.map(|extent| extent.span));
    }
    odd_words.retain(|odd| {
        let at = used.partition_point(|span| span.end() <= odd.span.start());
        !used.get(at).is_some_and(|span| span.covers(odd.span))
    });
    (items, odd_words)
}

fn links(words: &[Word], text: &str, odd_words: &mut Vec<Odd>) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::with_capacity(words.len().div_ceil(2));
    let (mut at, mut gap_start) = (0, 0);
    while let Some(word) = words.get(at) {
        at += 1;
        if let Some(ends) = letters_along_a_row(word, text) {
            find_odd_words(
                &words[gap_start..at - 1],
                !links.is_empty(),
                text,
                odd_words,
            );
            let gaps = [Gap::Section, Gap::Dash];
            links.extend(gaps.into_iter().zip(ends).map(|(gap, end)| Link {
                gap,
                cell: Spanned::new(end, word.span),
            }));
            gap_start = at;
        }
        let Kind::Cell(typed) = word.kind else {
            continue;
        };
        // «на А1 не ставил»
        if matches!(&words[at..], [not, placed, ..] if not.is(Term::Not) && placed.is(Term::Placed))
        {
            continue;
        }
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

/// The two ends of «АБВ1».
fn letters_along_a_row(word: &Word, text: &str) -> Option<[WrittenCell; 2]> {
    let typed = word.is_unknown().then(|| word.span.of(text))?;
    let (letters, row) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
    let letters: Vec<Letter> = letters.chars().take(6).map(Letter::new).collect();
    let (&first, &last) = letters.first().zip(letters.last())?;
    let heading = Heading::standard(first.alphabet(), 10);
    let row = row.parse().ok()?;
    let are_in_order = heading
        .letters()
        .windows(letters.len())
        .any(|own| own == letters);
    (are_in_order && letters.len() > 1)
        .then(|| [first, last].map(|letter| WrittenCell::new(letter, row)))
}

fn find_odd_words(words: &[Word], follows_cell: bool, text: &str, found: &mut Vec<Odd>) {
    if words.iter().all(Word::is_separator) || leads_to_other_end(words) {
        return;
    }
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
        let is_in_column = at > 0
            && matches!(words[at - 1].mark(), Some(Mark::Bar | Mark::Semicolon))
            && matches!(word.kind, Kind::Number(..=5));
        let is_counter = is_in_column
            || words.get(at + 1).is_some_and(|next| {
                matches!(next.mark(), Some(Mark::Close | Mark::Stop | Mark::Dash))
                    || matches!(next.term(), Some(Term::ShipKind | Term::Filler))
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
            // «А 5 маленький» may be a cell.
            Kind::Number(_) if is_remark && at > 0 && words[at - 1].is_one_letter(text) => false,
            Kind::Other
                if spelled.chars().count() <= 5
                    && spelled.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                true
            }
            Kind::Number(_) if !is_remark && !in_brackets && !is_counter => true,
            Kind::Other if !is_remark && !in_brackets => {
                spelled.chars().count() <= 2 && spelled.chars().all(char::is_uppercase)
                    || spelled.contains(|c: char| c.is_ascii_digit())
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
    let mut items: Vec<Item> = Vec::with_capacity(links.len());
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
                cells: chain.iter().map(|link| link.cell).collect(),
                join,
                opens_section: chain[0].gap == Gap::Section,
                extent: None,
            }),
        }
        after_loose_cell = is_loose;
    }
    items
}
