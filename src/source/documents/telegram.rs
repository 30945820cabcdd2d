//! Telegram's two exports, JSON and HTML.

use std::fmt;

use html5gum::{StartTag, Token, Tokenizer};
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::chat::{Chat, Message, quote};
use super::lines::Lines;
use crate::record::Limit;
use crate::source::failure::{Foreign, Stop};

#[derive(Deserialize)]
struct Export {
    messages: Option<Messages>,
    chats: Option<IgnoredAny>,
}

/// Written out as they are parsed, so that they are never all held.
#[derive(Default)]
struct Messages {
    chat: Chat,
    last: Message,
    passed: Option<Limit>,
}

/// One of a type that the app does not know has none of these.
#[derive(Deserialize)]
struct Entry {
    r#type: Option<String>,
    /// `2026-12-24T18:00:07`.
    date: Option<String>,
    from: Option<String>,
    /// All that is left of a deleted account.
    from_id: Option<Value>,
    forwarded_from: Option<String>,
    text: Option<Text>,
}

/// Formatted text comes in pieces.
#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Plain(String),
    Pieces(Vec<Text>),
    Styled {
        r#type: Option<String>,
        text: String,
    },
    Unknown(IgnoredAny),
}

impl Text {
    fn write(self, lines: &mut Lines) -> Result<(), Limit> {
        match self {
            Self::Plain(text) => lines.push(&text),
            Self::Pieces(pieces) => pieces.into_iter().try_for_each(|own| own.write(lines)),
            Self::Styled { r#type, text } => match r#type.as_deref() {
                Some("blockquote") => lines.push(&quote(&text)),
                style => lines.write(&text, style == Some("strikethrough")),
            },
            Self::Unknown(_) => Ok(()),
        }
    }
}

impl<'de> Deserialize<'de> for Messages {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Messages {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("messages")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(entry) = entries.next_element()? {
            self.passed = self.passed.or_else(|| self.take(entry).err());
        }
        Ok(self)
    }
}

impl Messages {
    fn take(&mut self, entry: Entry) -> Result<(), Limit> {
        let (message, date) = (&mut self.last, entry.date.unwrap_or_default());
        let parts = Vec::from_iter(date.splitn(6, ['-', 'T', ':']));
        if let [year, month, day, hour, minute, ..] = parts[..] {
            message.stamp = format!("{day}.{month}.{year}, {hour}:{minute}");
        }
        if message.stamp.is_empty() || entry.r#type.is_some_and(|own| own != "message") {
            return Ok(());
        }
        let account = entry.from_id.map(|id| id.to_string().replace('"', ""));
        (message.account, message.author) = (account.unwrap_or_default(), entry.forwarded_from);
        message.sender = entry.from.unwrap_or_else(|| message.account.clone());
        (entry.text).map_or(Ok(()), |text| text.write(&mut message.text))?;
        self.chat.push(message)
    }
}

pub(super) fn of_json(json: &str) -> Result<String, Stop> {
    // morboy's own JSON has an object to a line.
    let export = Export::deserialize(&mut serde_json::Deserializer::from_str(json));
    let export = export.map_err(|error| match error.is_data() {
        true => Foreign::Json,
        false => Foreign::Damaged,
    })?;
    let lack = export.chats.map_or(Foreign::Json, |_| Foreign::ManyChats);
    let mut messages = export.messages.ok_or(lack)?;
    match messages.passed {
        Some(limit) => Err(limit.into()),
        None if messages.last.stamp.is_empty() => Err(Foreign::Json.into()),
        None => Ok(messages.chat.lines.take()),
    }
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
    chat: Chat,
    /// The page's messages have begun. The chat's own name, above them, is marked as text too.
    is_open: bool,
    /// Its sender, like the last author, is left out while they stay the same.
    message: Message,
    author: String,
    is_forwarded: bool,
    part: Option<Part>,
    is_struck: bool,
    quote: Option<String>,
}

/// One page, or several in a row.
pub(super) fn of_html(html: &str) -> Result<String, Stop> {
    let (mut history, mut is_found) = (History::default(), false);
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::StartTag(tag) => history.begin(&tag)?,
            Token::String(text) => history.write(&String::from_utf8_lossy(&text.value))?,
            Token::EndTag(tag) => history.end(tag.name.as_slice())?,
            _ => {}
        }
        is_found |= history.is_open;
    }
    match (is_found, history.is_open) {
        (false, _) => Err(Foreign::WebPage.into()),
        (true, true) => Err(Foreign::Damaged.into()),
        (true, false) => Ok(history.chat.lines.take()),
    }
}

impl History {
    fn begin(&mut self, tag: &StartTag<()>) -> Result<(), Stop> {
        let attribute = |name: &str| {
            let value = tag.attributes.get(name.as_bytes());
            value.map_or("".into(), |own| String::from_utf8_lossy(&own.value))
        };
        let classes = attribute("class");
        let is = |class| classes.split(' ').any(|own| own == class);
        match tag.name.as_slice() {
            b"html" if self.is_open => return Err(Foreign::Damaged.into()),
            b"br" => self.write("\n")?,
            b"s" => self.is_struck = true,
            b"blockquote" => self.quote = Some(String::new()),
            // Beside its author stands the time of a forwarded message.
            b"span" if is("details") || is("date") => self.part = None,
            b"div" if is("history") => self.is_open = true,
            b"div" if is("message") => self.is_forwarded = false,
            b"div" if is("forwarded") => self.is_forwarded = true,
            // The page gives no account's number, only the colour that comes of it.
            b"div" if is("userpic") && !self.is_forwarded => {
                self.message.account = classes.to_string()
            }
            b"div" if is("text") && self.is_open => self.part = Some(Part::Text),
            b"div" if is("from_name") && self.is_forwarded => {
                (self.part, self.author) = (Some(Part::Author), String::new());
            }
            b"div" if is("from_name") => {
                (self.part, self.message.sender) = (Some(Part::Sender), String::new());
            }
            b"div" if is("date") => {
                // `24.12.2026 18:00:07 UTC+03:00`.
                let title = attribute("title");
                let (day, time) = title.split_once(' ').unwrap_or_default();
                self.message.stamp = format!("{day}, {}", time.get(..5).unwrap_or(time));
            }
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result<(), Limit> {
        let name = text.split(" via @").next().unwrap_or(text);
        match (self.part, &mut self.quote) {
            (Some(Part::Sender), _) => self.message.sender += name,
            (Some(Part::Author), _) => self.author += name,
            (Some(Part::Text), Some(quote)) => *quote += text,
            (Some(Part::Text), None) => self.message.text.write(text, self.is_struck)?,
            (None, _) => {}
        }
        Ok(())
    }

    fn end(&mut self, tag: &[u8]) -> Result<(), Limit> {
        match tag {
            b"html" => self.is_open = false,
            b"s" => self.is_struck = false,
            b"blockquote" if let Some(text) = self.quote.take() => self.write(&quote(&text))?,
            b"div" if self.part.take() == Some(Part::Text) => {
                self.message.author = self.is_forwarded.then(|| self.author.clone());
                self.chat.push(&mut self.message)?;
            }
            _ => {}
        }
        Ok(())
    }
}
