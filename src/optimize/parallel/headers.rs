//! Makes one loop of two that start together, as those of `filter` do: one keeps an item, and the other skips it.

use super::round::outermost;
use crate::ir::{Atoms, Block, Dominators, Exit, Function, atoms};
use crate::optimize::repair::extend_edges;
use crate::optimize::substitution::Substitution;

/// The inner header takes over the outer one's parameters, which leaves that unreachable.
pub fn merge_headers(mut function: Function) -> Function {
    let loops = outermost(&function, &Dominators::new(&function));
    for cycle in loops.iter().map(|(cycle, _)| cycle).filter(|cycle| cycle.blocks.len() > 1) {
        let Block { parameters, statements, exit } = function.blocks[cycle.header].clone();
        let (Exit::Jump(inner, onward), true) = (exit, statements.is_empty() && !parameters.is_empty()) else {
            continue;
        };
        for block in function.blocks.indices() {
            extend_edges(
                &mut function,
                block,
                |target| if target == inner { atoms(&parameters) } else { Atoms::new() },
            );
            if let Exit::Jump(target, given) = &mut function.blocks[block].exit
                && *target == cycle.header
            {
                let mut arguments = onward.clone();
                Substitution::of(&parameters, given).apply(&mut arguments);
                given.insert_from_slice(0, &arguments);
                *target = inner;
            }
        }
        function.blocks[inner].parameters.extend(parameters);
    }
    function.sort_blocks();
    function
}
