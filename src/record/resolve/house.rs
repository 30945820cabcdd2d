//! The plain header lines of house rules and seals, and the ship named in an answer.

use crate::game::{Player, Rule, Salvo, Seal, SealKey, ShipClass, ShipName, Sinking};
use crate::record::{Owned, Record, Reply, Span, Spanned, line_spans};

fn claim(line: &str) -> Option<(&'static str, &str, &str)> {
    const KEYS: [[&str; 2]; 6] = [
        ["Изгибы", "Bends"],
        ["Потопление", "Sinking"],
        ["Очерёдность: залп", "Turns: salvo"],
        ["Печать", "Seal"],
        ["Ключ", "Key"],
        ["Видит флот", "Sees fleet"],
    ];
    KEYS.iter().find_map(|keys| {
        let rest = keys.iter().find_map(|key| line.strip_prefix(key))?;
        let (name, value) = rest
            .split_once(':')
            .or(keys[1].contains(':').then_some(("", rest)))?;
        Some((keys[1], name.trim(), value.trim()))
    })
}

/// The text with those lines blanked, if it has any.
pub(super) fn without_lines(text: &str) -> Option<String> {
    let mut blanked = None;
    for line in line_spans(text).filter(|line| claim(line.of(text)).is_some()) {
        let blanked: &mut String = blanked.get_or_insert_with(|| text.to_owned());
        blanked.replace_range(line.start()..line.end(), &" ".repeat(line.of(text).len()));
    }
    blanked
}

pub(super) fn add(record: &mut Record, text: &str) {
    for line in line_spans(text) {
        let Some((key, name, value)) = claim(line.of(text)) else {
            continue;
        };
        let end = line.start() + line.of(text).trim_end().len();
        let span = Span::new(end - value.len(), end);
        let player = |name: &str| {
            if record.names[Player::One] == name {
                Player::One
            } else {
                Player::Two
            }
        };
        let owner = player(name);
        let rule = match key {
            "Bends" => Rule::Bends(matches!(value, "можно" | "allowed")),
            "Sinking" => Rule::Sinking(if matches!(value, "не объявляют" | "silent") {
                Sinking::Silent
            } else {
                Sinking::Announced
            }),
            "Turns: salvo" => Rule::Salvo(value.parse().map_or(Salvo::Ships, Salvo::Shots)),
            _ => {
                match key {
                    "Seal" => record.seals.extend(Seal::parse(value).map(|value| Owned {
                        owner,
                        value,
                        span,
                    })),
                    "Key" => record
                        .seal_keys
                        .extend(SealKey::parse(value).map(|value| Owned { owner, value, span })),
                    _ => record.sees_fleet.push(Spanned::new(player(value), span)),
                }
                continue;
            }
        };
        record.rules.set(rule);
        record.states_rules = true;
    }
    for call in &mut record.calls {
        let Reply::Said(said) = &mut call.reply else {
            continue;
        };
        let start = said.answer.span.end() + 1;
        let word = text
            .get(start - 1..)
            .and_then(|rest| rest.strip_prefix(' ')?.split_whitespace().next());
        let name = match word {
            Some("однопалубный") => ShipName::Decks(1),
            Some("двухпалубный") => ShipName::Decks(2),
            Some("carrier") => ShipName::Class(ShipClass::Carrier),
            Some("destroyer") => ShipName::Class(ShipClass::Destroyer),
            _ => continue,
        };
        said.ship = Some(Spanned::new(
            name,
            Span::new(start, start + word.map_or(0, str::len)),
        ));
    }
}
