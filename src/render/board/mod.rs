//! render/board.
