//! The expectation stage.
