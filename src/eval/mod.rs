//! The eval stage.
