//! The routines that only optimised code calls. The JIT makes an instruction or two of each.

use crate::ir::Passing::Long;
use crate::ir::{Effect, Routine};

const CLASS: &str = "pcf/runtime/Intrinsics";

/// Gives -1, 0 or 1.
pub const COMPARE: Routine = Routine::new(CLASS, "compare", &[Long, Long], Long, Effect::Total);
pub const TRAILING_ZEROS: Routine = Routine::new(CLASS, "trailingZeros", &[Long], Long, Effect::Total);
