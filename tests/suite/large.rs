//! Tests of large.
