//! A header whose value is on the line under its key: «Победитель:», and then «Миша».

use super::table::has_cell;
use super::{Page, Unit};
use crate::record::Key;
use crate::record::grammar::key_of;

pub(super) fn join(page: &mut Page<'_>) {
    let text = page.text;
    let awaits_value = |unit: &Unit| {
        let key = unit.text.of(text).trim().strip_suffix(':').and_then(key_of);
        let heads_list = |key| matches!(key, Key::Players | Key::Fleet | Key::Ships | Key::Shots);
        unit.is_prose() && key.is_some_and(|key| !heads_list(key))
    };
    page.units.dedup_by(|next, key| {
        let is_value = next.is_prose() && next.voice == key.voice && !has_cell(next.text.of(text));
        let is_joined = is_value && awaits_value(key);
        if is_joined {
            key.text = key.text.to(next.text);
        }
        is_joined
    });
}
