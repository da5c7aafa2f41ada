//! The closures stage.
