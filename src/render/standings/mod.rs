//! render/standings.
