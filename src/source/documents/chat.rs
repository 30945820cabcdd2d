//! An exported chat, as the lines of a copied one: `[24.12.2026, 18:00] Лена: а1`.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::lines::Lines;
use crate::record::{Limit, messages};

/// A quoted line is a comment, since a `>` alone may also mark a letter that is passed on.
const QUOTE: &str = "\n// > ";

#[derive(Default)]
pub(super) struct Message {
    pub(super) stamp: String,
    pub(super) sender: String,
    /// What tells two senders of one name apart.
    pub(super) account: String,
    /// Who first wrote it, if it is forwarded.
    pub(super) author: Option<String>,
    pub(super) text: Lines,
}

#[derive(Default)]
pub(super) struct Chat {
    pub(super) lines: Lines,
    /// How each account of a name is written before its messages.
    labels: FxHashMap<(String, String), String>,
    /// How many accounts have each name.
    namesakes: FxHashMap<String, usize>,
    /// A hash of each message that was not forwarded, with its sender's name.
    said: FxHashSet<u64>,
}

impl Chat {
    /// A picture or a sticker has no text, and no line.
    pub(super) fn push(&mut self, message: &mut Message) -> Result<(), Limit> {
        let text = message.text.take();
        let (text, sender) = (text.trim(), message.sender.trim());
        if text.is_empty() || sender.is_empty() && message.author.is_none() {
            return Ok(());
        }
        let author = message.author.as_deref().map(str::trim);
        let hash = FxBuildHasher.hash_one((author.unwrap_or(sender), text));
        let is_proof = author.is_some() && self.said.contains(&hash);
        self.said.extend(author.is_none().then_some(hash));
        let label = match author.filter(|_| !is_proof) {
            Some(author) => label(author),
            None => self.label_of(sender, &message.account),
        };
        self.lines.push(&format!("[{}] {label}:", message.stamp))?;
        let mut is_under_head = false;
        for (at, line) in text.split(['\n', '\r']).enumerate() {
            // A copy of one of this chat's messages, pasted into another.
            let head = (at > 0 || line.contains(':'))
                .then(|| messages(line).pop())
                .flatten();
            let head = head.filter(|own| {
                own.sender
                    .is_some_and(|own| self.namesakes.contains_key(own))
            });
            let is_quote = is_proof || is_under_head || head.is_some();
            is_under_head = head.is_some_and(|own| own.words.is_empty());
            self.lines.push(match at {
                _ if is_quote => QUOTE,
                0 if !line.starts_with(['>', '/']) => " ",
                _ => "\n",
            })?;
            self.lines.push(line)?;
        }
        self.lines.push("\n")
    }

    /// The second account with a name is «Саша 2».
    fn label_of(&mut self, name: &str, account: &str) -> String {
        let first_met = || {
            let count = self.namesakes.entry(name.to_owned()).or_default();
            *count += 1;
            match *count {
                1 => label(name),
                count => label(&format!("{name} {count}")),
            }
        };
        let known = self.labels.entry((name.to_owned(), account.to_owned()));
        known.or_insert_with(first_met).clone()
    }
}

/// A name that would not be read back as it is goes in quotation marks.
fn label(name: &str) -> String {
    let name = name.replace(char::is_control, " ").replace("»:", "» :");
    let line = format!("[01.01.2000, 00:00] {name}: .");
    match messages(&line).pop().and_then(|own| own.sender) == Some(&name) {
        true => name,
        false => format!("«{name}»"),
    }
}

/// Each of its lines, marked as quoted.
pub(super) fn quote(text: &str) -> String {
    format!("{QUOTE}{}\n", text.trim().replace('\n', QUOTE))
}
