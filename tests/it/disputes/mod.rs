//! Tests of disputes.
