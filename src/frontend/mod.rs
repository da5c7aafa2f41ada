//! The frontend stage.
