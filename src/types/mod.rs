//! The types stage.
