//! Records as people write them.

mod corpus;
mod doubts;
mod exact;
mod forms;
mod gate;
mod grade;
mod long_names;
mod planting;
mod proof;
mod results;
mod series;
mod splitting;
mod talk;
mod writer;
