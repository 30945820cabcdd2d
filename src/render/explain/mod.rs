//! render/explain.
