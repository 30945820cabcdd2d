//! Ditto marks, which stand for the name or the answer above them.

use crate::record::lines::{Holds, Kind, Lines, Mark, Word};

/// Puts in place of each ditto mark what it repeats, or else a dash.
pub(crate) fn fill_in(lines: &mut Lines) {
    if !lines.lines.iter().any(|line| line.holds.dittos) {
        return;
    }
    let mut above: Vec<Word> = Vec::new();
    for line in lines.lines.iter_mut().filter(|line| !line.is_blank()) {
        let own = &mut lines.words[line.words.clone()];
        if line.holds.dittos {
            if line.holds.cells > 0 {
                repeat(own, &above);
            } else if line.holds.answers > 0
                && let Some(ditto) = own.iter_mut().rfind(|word| word.is_mark(Mark::Ditto))
            {
                // Nobody means to call a cell twice, so the mark is asked about.
                ditto.kind = Kind::Other;
            }
            for word in own.iter_mut().filter(|word| word.is_mark(Mark::Ditto)) {
                word.kind = Kind::Mark(Mark::Dash);
            }
            // A name after a repeated one is the defender's.
            line.label.take_if(|label| {
                own[..label.words.start]
                    .iter()
                    .any(|word| word.player().is_some())
            });
            line.holds = Holds::of(own);
        }
        above.clear();
        above.extend_from_slice(own);
    }
}

/// Matches two lines by a table's columns, or else by their cells.
fn repeat(own: &mut [Word], above: &[Word]) {
    let ends_column =
        |word: &Word| word.is_cell() || matches!(word.mark(), Some(Mark::Bar | Mark::Semicolon));
    let borders: [fn(&Word) -> bool; 2] = [ends_column, Word::is_cell];
    let Some(border) = borders
        .into_iter()
        .find(|border| own.split(border).count() == above.split(border).count())
    else {
        return;
    };
    for (at, (own, above)) in own.split_mut(border).zip(above.split(border)).enumerate() {
        if at > 0 {
            repeat_answer(own, above);
        }
        repeat_name(own, above);
    }
}

fn repeat_answer(own: &mut [Word], above: &[Word]) {
    let is_answer = |word: &&Word| word.possible_answer().is_some();
    if !own.iter().any(|word| is_answer(&word))
        && let Some(answer) = above.iter().rfind(is_answer)
    {
        replace_first_ditto(own, answer.kind);
    }
}

/// Where the line names as many players as the one above, the mark repeats something else.
fn repeat_name(own: &mut [Word], above: &[Word]) {
    let Some(first) = above.iter().find_map(Word::player) else {
        return;
    };
    let names = |words: &[Word], player| words.iter().any(|word| word.player() == Some(player));
    if !names(own, first) && names(own, first.other()) <= names(above, first.other()) {
        let name = Kind::Name {
            player: first,
            inflected: false,
        };
        replace_first_ditto(own, name);
    }
}

fn replace_first_ditto(words: &mut [Word], kind: Kind) {
    if let Some(ditto) = words.iter_mut().find(|word| word.is_mark(Mark::Ditto)) {
        ditto.kind = kind;
    }
}
