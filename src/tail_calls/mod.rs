//! The tail_calls stage.
