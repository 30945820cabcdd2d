//! Records as people write them.

mod doubts;
mod forms;
mod splitting;
