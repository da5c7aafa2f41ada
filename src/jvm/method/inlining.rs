//! Keeps the JIT from inlining loops and recursion.
//!
//! The optimiser has already inlined what pays. HotSpot would copy each recursive method into itself at every call,
//! up to its own limits, and can then take half a second over one method while the whole program runs unoptimised.
//! A class file can only refuse by size.

use super::Writer;

/// HotSpot's `MaxInlineSize`: so small a method costs it little.
const ALWAYS_INLINED: u16 = 35;
/// One more than its `FreqInlineSize`.
const NEVER_INLINED: u16 = 326;

impl Writer<'_, '_> {
    /// A library is left alone, as its host is likely to run for long enough to repay the JIT.
    pub(super) fn limit_inlining(&mut self) {
        let repeats = self.plan.recursion.is_counted(self.id) || self.function.has_loop();
        if repeats && !self.plan.program.embedded && (ALWAYS_INLINED + 1..NEVER_INLINED).contains(&self.code.offset()) {
            self.code.pad_to(NEVER_INLINED.into());
        }
    }
}
