//! The one gate before any ruling. A reading is doubted unless it was understood.

mod copying;
mod dossier;
mod evidence;
mod habits;
mod order;
mod proof;
mod scraps;
mod suspend;
mod trial;

pub(super) use trial::pass;
