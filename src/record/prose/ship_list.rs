//! Reads a list of ships into items, each as its author joined it.

use super::extent;
use super::pattern::*;
use super::word::clamp;
use crate::game::{Heading, Letter};
use crate::record::claim::{Item, Join, Odd};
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

/// A cell, with the gap before it.
type Link = (Gap, Spanned<WrittenCell>);

/// The items among the words, and the words that may be mistyped cells.
pub(super) fn read(words: &[Word], text: &str) -> (Vec<Item>, Vec<Odd>) {
    let (links, mut odd_words) = links(words, text);
    let (mut items, extents, mut used) = (items(&links), extent::find(words), Vec::new());
    for item in items.iter_mut().filter(|item| item.cells.len() == 1) {
        let cell = item.cells[0].span;
        let own = extents.get(extents.partition_point(|own| own.span.end() <= cell.start()));
        item.extent = own
            .copied()
            .filter(|own| own.span.covers(cell) && used.last() != Some(&own.span));
        used.extend(item.extent.map(|extent| extent.span));
    }
    odd_words.retain(|odd| {
        let at = used.partition_point(|span| span.end() <= odd.span.start());
        !used.get(at).is_some_and(|span| span.covers(odd.span))
    });
    (items, odd_words)
}

fn links(words: &[Word], text: &str) -> (Vec<Link>, Vec<Odd>) {
    let (mut links, mut odd, mut at, mut from) = (Vec::new(), Vec::new(), 0, 0);
    while let Some(word) = words.get(at) {
        let mut between = &words[from..at];
        at += 1;
        if let Some([first, last]) = letters_along_a_row(word, text) {
            odd.extend(odd_words(between, !links.is_empty(), text));
            links.extend([(Gap::Section, first), (Gap::Dash, last)]);
            from = at;
        }
        // «на А1 не ставил»
        let Some(cell) = word.cell().filter(|_| !words[at..].opens((Not, Placed))) else {
            continue;
        };
        let link =
            |gap, letter, row, span| (gap, Spanned::new(WrittenCell::new(letter, row), span));
        // «А–Г1» runs along a row.
        let is_along = word.glued && between.closes((OneLetter, Dash & Glued));
        let start = is_along.then(|| between[between.len() - 2].span);
        between = &between[..between.len() - 2 * usize::from(is_along)];
        odd.extend(odd_words(between, !links.is_empty(), text));
        let mut before = if links.is_empty() {
            Gap::Section
        } else {
            gap(between, word)
        };
        if let Some((span, letter)) =
            start.and_then(|span| Some((span, span.of(text).chars().next()?)))
        {
            let gap = if before == Gap::Section {
                before
            } else {
                Gap::Break
            };
            links.push(link(gap, Letter::new(letter), cell.row, span));
            before = Gap::Dash;
        }
        links.push((before, Spanned::new(cell, word.span)));
        // «А1–4» and «А1,2,3» run down a column.
        while words[at..].opens((Dash | Comma, Figure & Glued))
            && !words[at + 2..].front(2).has(ShipKind & Glued)
        {
            let gap = if words[at].is(Dash) {
                Gap::Dash
            } else {
                Gap::Plus
            };
            let (row, span) = (words[at + 1].number().map_or(0, clamp), words[at + 1].span);
            links.push(link(gap, cell.typed, row, span));
            at += 2;
        }
        from = at;
    }
    odd.extend(odd_words(&words[from..], !links.is_empty(), text));
    (links, odd)
}

/// «до» or «вниз до».
fn leads_to_other_end(between: &[Word]) -> bool {
    between.skip(between.leading(Term::Direction)).are(To)
}

fn gap(between: &[Word], next: &Word) -> Gap {
    let is_tight = next.glued || between.opens(Glued);
    let is_border = between.are(Bar) || between.are(Semicolon) && next.glued;
    let is_dash = between.are(Dash | Ellipsis | Colon | Arrow);
    match between {
        [] if is_tight => Gap::Glued,
        [] => Gap::Space,
        // With spaces round it, a plus may as well part two ships.
        [one] if one.is(Plus) && !is_tight => Gap::Space,
        [one] if one.is(Plus) => Gap::Plus,
        _ if is_dash && is_tight || leads_to_other_end(between) => Gap::Dash,
        _ if is_dash => Gap::SpacedDash,
        _ if between.has(Semicolon | Open | Close | Bar | Stop | ShipKind) && !is_border => {
            Gap::Section
        }
        _ => Gap::Break,
    }
}

/// The two ends of «АБВ1».
fn letters_along_a_row(word: &Word, text: &str) -> Option<[Spanned<WrittenCell>; 2]> {
    let typed = word.is(Unknown).then(|| word.span.of(text))?;
    let (letters, row) = typed.split_at(typed.find(|c: char| c.is_ascii_digit())?);
    let letters: Vec<Letter> = letters.chars().take(6).map(Letter::new).collect();
    let (&[first, .., last], Ok(row)) = (&letters[..], row.parse()) else {
        return None;
    };
    let heading = Heading::standard(first.alphabet(), 10);
    heading
        .letters()
        .windows(letters.len())
        .find(|&own| own == letters)?;
    Some([first, last].map(|letter| Spanned::new(WrittenCell::new(letter, row), word.span)))
}

/// Those of the words between two cells that may be a ship too.
fn odd_words(words: &[Word], follows_cell: bool, text: &str) -> Vec<Odd> {
    let start = words
        .rposition(Colon)
        .map(|colon| colon + 1)
        .or(follows_cell.then_some(0));
    let Some(start) = start.filter(|_| !leads_to_other_end(words)) else {
        return Vec::new();
    };
    let is_remark = words[start..].has(OfShips) || words[start..].count(!Punctuation) > 3;
    let (mut in_brackets, has_figure) = (false, words.has(Figure));
    let odd = |at: usize| {
        let (before, word, typed) = (&words[..at], &words[at], words[at].span.of(text));
        in_brackets = word.is(Open) || in_brackets && !word.is(Close);
        let is_counter = before.closes(Bar | Semicolon) && matches!(word.kind, Kind::Number(..=5))
            || words
                .get(at + 1)
                .is(Close | Stop | Dash | ShipKind | Filler);
        let (is_figure, length) = (|c: char| c.is_ascii_digit(), typed.chars().count());
        let is_cell_like = match word.kind {
            Kind::Term(Term::Direction) if in_brackets && !has_figure => return None,
            Garbage | Kind::Physical(_) => true,
            Unknown if length <= 5 && typed.ends_with(is_figure) => true,
            // «А 5 маленький» may be a cell.
            Kind::Number(_) if is_remark && before.closes(OneLetter) => false,
            _ if is_remark => return None,
            Kind::Term(Term::Direction) | Kind::Mark(Question) => false,
            Kind::Number(_) if !in_brackets && !is_counter => true,
            Unknown if !in_brackets => {
                length <= 2 && typed.chars().all(char::is_uppercase) || typed.contains(is_figure)
            }
            _ if follows_cell && word.is(OneLetter & Capital & !And) => false,
            _ => return None,
        };
        let span = word.span;
        Some(Odd { span, is_cell_like })
    };
    (start..words.len()).filter_map(odd).collect()
}

fn items(links: &[Link]) -> Vec<Item> {
    // Beside «А1-Б1», the dash of «… - Д4» only parts the items.
    let dash_parts = links
        .windows(2)
        .any(|pair| matches!(pair, [(Gap::Dash, _), (Gap::SpacedDash, _)]));
    let binds = |gap| {
        matches!(gap, Gap::Glued | Gap::Dash | Gap::Plus) || gap == Gap::SpacedDash && !dash_parts
    };
    let (mut items, mut follows_lone_cell) = (Vec::<Item>::new(), false);
    for chain in links.chunk_by(|_, &(gap, _)| binds(gap)) {
        let join = match chain {
            [_, (Gap::Dash | Gap::SpacedDash, _)] => Join::Range,
            _ if chain[1..].iter().all(|&(gap, _)| gap == Gap::Glued) => Join::Spaced,
            _ => Join::Listed,
        };
        match (items.last_mut(), chain) {
            (Some(last), &[(Gap::Space, cell)]) if follows_lone_cell => last.cells.push(cell),
            _ => items.push(Item {
                cells: chain.iter().map(|&(_, cell)| cell).collect(),
                join,
                opens_section: chain[0].0 == Gap::Section,
                extent: None,
            }),
        }
        follows_lone_cell = chain.len() == 1;
    }
    items
}
