//! The editor stage.
