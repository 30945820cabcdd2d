//! Telegram's exports, as the lines of a copied chat: `[24.12.2026, 18:00] Лена: а1`.

use html5gum::{StartTag, Token, Tokenizer};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::lines::Lines;
use crate::record::Limit;
use crate::source::failure::{Foreign, Stop};

/// A picture or a sticker has no text, and no line.
fn push_message(lines: &mut Lines, stamp: &str, sender: &str, text: &str) -> Result<(), Limit> {
    match text.trim() {
        "" => Ok(()),
        text => lines.push(&format!("[{stamp}] {}: {text}\n", sender.trim())),
    }
}

#[derive(Deserialize)]
struct Export {
    messages: Option<Vec<Message>>,
    chats: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Message {
    /// `2026-12-24T18:00:07`.
    date: Box<str>,
    from: Option<Box<str>>,
    /// All that is left of a deleted account.
    from_id: Option<Text>,
    forwarded_from: Option<Box<str>>,
    text: Option<Text>,
}

/// Formatted text comes in pieces.
#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Plain(Box<str>),
    Number(i64),
    Pieces(Vec<Text>),
    Styled { text: Box<str> },
}

impl Text {
    fn plain(self) -> String {
        match self {
            Self::Plain(text) | Self::Styled { text } => text.into(),
            Self::Number(number) => number.to_string(),
            Self::Pieces(pieces) => pieces.into_iter().map(Self::plain).collect(),
        }
    }
}

pub(super) fn of_json(json: &str) -> Result<String, Stop> {
    let export: Export = serde_json::from_str(json).or(Err(Foreign::Damaged))?;
    let lack = export
        .chats
        .map_or(Foreign::Damaged, |_| Foreign::ManyChats);
    let mut lines = Lines::default();
    for message in export.messages.ok_or(lack)? {
        let parts: Vec<&str> = message.date.split(['-', 'T', ':']).collect();
        let [year, month, day, hour, minute, ..] = parts[..] else {
            return Err(Foreign::Damaged.into());
        };
        let name = message.forwarded_from.or(message.from).map(String::from);
        let sender = name.or(message.from_id.map(Text::plain));
        if let Some((sender, text)) = sender.zip(message.text) {
            let stamp = format!("{day}.{month}.{year}, {hour}:{minute}");
            push_message(&mut lines, &stamp, &sender, &text.plain())?;
        }
    }
    Ok(lines.take())
}

/// The part of a message that an element holds.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Sender,
    /// Who first wrote a forwarded message.
    Author,
    Text,
}

#[derive(Default)]
struct History {
    lines: Lines,
    is_found: bool,
    stamp: String,
    /// Both names are left out while they stay the same.
    sender: String,
    author: String,
    is_forwarded: bool,
    text: String,
    open: Option<Part>,
}

pub(super) fn of_html(html: &str) -> Result<String, Stop> {
    let (mut history, mut is_whole) = (History::default(), false);
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::StartTag(tag) => history.begin(&tag),
            Token::String(text) => history.write(&String::from_utf8_lossy(&text.value)),
            Token::EndTag(tag) => match tag.name.as_slice() {
                b"div" => history.end()?,
                b"blockquote" => history.write("\n"),
                b"html" => is_whole = true,
                _ => {}
            },
            _ => {}
        }
    }
    match (history.is_found, is_whole) {
        (false, _) => Err(Foreign::WebPage.into()),
        (true, false) => Err(Foreign::Damaged.into()),
        (true, true) => Ok(history.lines.take()),
    }
}

impl History {
    fn begin(&mut self, tag: &StartTag<()>) {
        let attribute = |name: &str| {
            let value = tag.attributes.get(name.as_bytes());
            value.map_or("".into(), |own| String::from_utf8_lossy(&own.value))
        };
        let classes = attribute("class");
        let is = |class| classes.split(' ').any(|own| own == class);
        match tag.name.as_slice() {
            b"br" => self.write("\n"),
            b"blockquote" => self.write("\n> "),
            // The time at which a forwarded message was written stands beside its author.
            b"span" if is("date") => self.open = None,
            b"div" if is("history") => self.is_found = true,
            b"div" if is("message") => self.is_forwarded = false,
            b"div" if is("forwarded") => self.is_forwarded = true,
            b"div" if is("text") => self.open = Some(Part::Text),
            b"div" if is("from_name") && self.is_forwarded => {
                (self.open, self.author) = (Some(Part::Author), String::new());
            }
            b"div" if is("from_name") => {
                (self.open, self.sender) = (Some(Part::Sender), String::new());
            }
            b"div" if is("date") => {
                // `24.12.2026 18:00:07 UTC+03:00`.
                let title = attribute("title");
                let (day, time) = title.split_once(' ').unwrap_or_default();
                self.stamp = format!("{day}, {}", time.get(..5).unwrap_or(time));
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        match self.open {
            Some(Part::Sender) => self.sender += text,
            Some(Part::Author) => self.author += text,
            Some(Part::Text) => self.text += text,
            None => {}
        }
    }

    fn end(&mut self) -> Result<(), Limit> {
        self.open = None;
        let text = std::mem::take(&mut self.text);
        // The chat's own name, above the messages, is marked as text too.
        if !self.is_found {
            return Ok(());
        }
        let speaker = if self.is_forwarded {
            &self.author
        } else {
            &self.sender
        };
        push_message(&mut self.lines, &self.stamp, speaker, &text)
    }
}
