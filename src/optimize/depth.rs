//! Runaway recursion must still fail once it has become a loop.

use crate::ir::{Atom, Binary, Builder, Exit, Program};

/// Deeper than any real stack lets recursion go.
const DEPTH_LIMIT: Atom = Atom::Int(50_000_000);

/// Gives the depth after one more call.
pub fn count_call(program: &mut Program, builder: &mut Builder, depth: Atom) -> Atom {
    let exhausted = builder.block(Vec::new());
    builder.function.blocks[exhausted].exit = Exit::Fail(Atom::String(program.intern("stack exhausted")), builder.site);
    let has_room = builder.binary(program, Binary::Less, depth, DEPTH_LIMIT);
    builder.require(has_room, exhausted);
    builder.binary(program, Binary::WrappingAdd, depth, Atom::Int(1))
}
