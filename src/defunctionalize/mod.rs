//! The defunctionalize stage.
