//! render/dispute.
