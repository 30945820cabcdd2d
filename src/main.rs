//! The `morboy` command.

fn main() {}
