//! Packs classes into a jar.
