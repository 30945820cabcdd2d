//! Players called P1 and P2, whose names are spelled like cells.

use super::{Kind, Lexer, Line, Word};

/// No real cell opens this many lines with another cell straight after it.
const LEAST_LINES: usize = 3;

/// If the game's calls are labelled P1 and P2, reads it again with those as plain words.
pub(super) fn rename(text: &str, lines: &mut [Line], lexer: &mut Lexer) {
    let labels_a_call = |line: &&Line| match &lexer.words[line.words.clone()] {
        [name, rest @ ..] if is_numbered_player(name, text) => {
            let next = rest.iter().take(3).find(|word| word.mark().is_none());
            next.is_some_and(Word::is_cell)
        }
        _ => false,
    };
    if lines.iter().filter(labels_a_call).count() < LEAST_LINES {
        return;
    }
    for line in lines {
        let words = &lexer.words[line.words.clone()];
        if words.iter().any(|word| is_numbered_player(word, text)) {
            let start = lexer.words.len();
            let comment = lexer.lex(text, line.span);
            for word in &mut lexer.words[start..] {
                if is_numbered_player(word, text) {
                    word.kind = Kind::Other;
                }
            }
            *line = Line::of_words(text, line.span, comment, &mut lexer.words, start);
        }
    }
}

#[inline]
fn is_numbered_player(word: &Word, text: &str) -> bool {
    let typed = text.as_bytes().get(word.span.start()..word.span.end());
    matches!(typed, Some([b'P' | b'p', b'1' | b'2']))
}
