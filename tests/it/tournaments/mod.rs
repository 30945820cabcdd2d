//! Results, standings and pairing.
