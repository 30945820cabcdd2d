//! Records as people write them.

mod corpus;
mod doubts;
mod forms;
mod grade;
mod long_names;
mod splitting;
