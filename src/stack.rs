//! Recursion that cannot overflow the native stack.

/// Runs one level of a recursion whose depth the user's program decides.
pub(crate) fn deep<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(128 * 1024, 4 * 1024 * 1024, level)
}
