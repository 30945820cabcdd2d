//! render/page.
