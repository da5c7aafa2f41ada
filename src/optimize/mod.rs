//! The optimiser.

/// How often each rule fired, by name.
pub type Statistics = std::collections::BTreeMap<&'static str, usize>;
