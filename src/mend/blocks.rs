//! Tidying a text that may be Markdown, where only the inside of tagged blocks may change.

use super::canonical::{self, Formatted, Refusal};
use super::games::Patchwork;
use super::saved::line_end;
use crate::Options;
use crate::record::GameText;

pub(crate) fn tidy(text: &str, options: &Options) -> Result<Formatted, Refusal> {
    let options_of_text = options.clone().encoding(crate::Encoding::Utf8);
    let games = options_of_text.game_texts(text.as_bytes());
    let mut blocks = games
        .map_while(|game| game.ok().filter(|game| game.is_block))
        .peekable();
    if blocks.peek().is_none() {
        return canonical::format(text, options);
    }
    let (mut page, mut language) = (Patchwork::of(text), None);
    for block in blocks {
        let tidy = canonical::format(&block.readable(), options);
        // An example may be meant not to read.
        if tidy.is_err() && block.is_meant_to_be_faulty() {
            continue;
        }
        let tidy = tidy.map_err(|refusal| match refusal {
            Refusal::Unreadable(mut obstacles, language) => {
                obstacles
                    .iter_mut()
                    .for_each(|own| own.position.line += block.lines_before);
                Refusal::Unreadable(obstacles, language)
            }
            Refusal::Altered(_, language) => Refusal::Altered(block.games_before + 1, language),
            refusal => refusal,
        })?;
        language.get_or_insert(tidy.language);
        page.replace(
            block.lines_before,
            block.text.len(),
            &refill(&block, &tidy.text),
        );
    }
    Ok(Formatted {
        text: page.finish(),
        language: language.unwrap_or_default(),
    })
}

/// The block with these lines under its fence.
fn refill(block: &GameText, lines: &str) -> String {
    let Some(fence) = block.fence() else {
        return lines.to_owned();
    };
    let (margin, end) = (fence.margin(), line_end(&block.text));
    let lines = lines
        .lines()
        .map(|line| format!("{}{end}", format!("{margin}{line}").trim_end()));
    format!("{}{end}{}", fence.line(), lines.collect::<String>())
}
