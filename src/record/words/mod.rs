//! What words mean and how they are spelled. Every other part of the reader asks here.

mod figures;
mod label;
mod spelling;
mod suggest;
mod term;
mod traits;
mod vocabulary;

pub(crate) use figures::{clock, figures, no_digit};
pub(crate) use label::{Label, label_kind};
pub(crate) use spelling::{
    Spelling, fold, is_accent, is_blank, is_invisible, is_letter, is_wordlike, lone_letter, tidy,
};
pub(crate) use suggest::{
    Suggestion, nearest, nearest_within, other_layout, slips, twin, without_latin_twins,
};
pub(crate) use term::Term;
pub(crate) use traits::{Trait, Traits};
pub(crate) use vocabulary::{Sense, answer_of, look_up, meaning, sense};
