//! The flow stage.
