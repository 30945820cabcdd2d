//! Records as people write them.

mod doubts;
mod encodings;
mod forms;
mod splitting;
