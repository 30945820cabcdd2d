//! mend.
