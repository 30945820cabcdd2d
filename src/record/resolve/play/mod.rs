//! Calls and answers, from logs, chats and stories.

pub(super) mod aims;
pub(super) mod clauses;
pub(super) mod dittos;
pub(super) mod hearing;
pub(super) mod legend;
pub(super) mod log;
pub(super) mod mistyped;
pub(super) mod order;
pub(super) mod passage;
pub(super) mod player_columns;
pub(super) mod remarks;
pub(super) mod replies;
mod salvo;
pub(super) mod speaker;
mod tick_columns;
