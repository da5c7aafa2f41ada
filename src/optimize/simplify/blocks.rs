//! Removes needless blocks.

use itertools::Itertools;

use crate::ir::{Atoms, BlockId, Exit, Function};
use crate::optimize::substitution::Substitution;

/// A block that only returns has one, so this never costs a tail call.
const PARAMETER_LIMIT: usize = 16;

/// Goes straight to where an empty block leads. This is also what keeps tail calls in tail position.
pub fn skip_empty(function: &mut Function) {
    let uses = function.use_counts();
    let skippable: Vec<bool> = (function.blocks.iter())
        .map(|block| {
            let handed_on =
                |parameter| block.exit.operands().iter().filter(|&&it| it.variable() == Some(parameter)).count();
            block.statements.is_empty()
                && block.parameters.len() <= PARAMETER_LIMIT
                && block.parameters.iter().all(|it| uses.get(it).is_none_or(|&count| count as usize == handed_on(*it)))
        })
        .collect();
    for id in function.blocks.indices().rev() {
        let onward = |target: BlockId| (target > id && skippable[target.index()]).then(|| &function.blocks[target]);
        let mut exit = function.blocks[id].exit.clone();
        if let Exit::Jump(target, arguments) = &exit {
            if let Some(empty) = onward(*target).filter(|empty| !matches!(empty.exit, Exit::Switch { .. })) {
                let substitution = Substitution::of(&empty.parameters, arguments);
                exit = empty.exit.clone();
                substitution.apply(exit.operands_mut());
            }
        } else {
            for target in exit.successors_mut() {
                match onward(*target).map(|empty| &empty.exit) {
                    Some(Exit::Jump(further, arguments)) if arguments.is_empty() => *target = *further,
                    _ => {}
                }
            }
            let only = exit.successors().all_equal_value();
            exit = only.map_or(exit, |only| Exit::Jump(only, Atoms::new()));
        }
        function.blocks[id].exit = exit;
    }
}

/// Joins a block to the only one that leads to it.
pub fn merge_straight_lines(function: &mut Function) {
    let predecessors = function.predecessors();
    let mut substitution = Substitution::default();
    for id in function.blocks.indices() {
        while let Exit::Jump(next, arguments) = &function.blocks[id].exit
            && predecessors[*next].len() == 1
        {
            let (next, arguments) = (*next, arguments.clone());
            let next = std::mem::take(&mut function.blocks[next]);
            for (&parameter, argument) in next.parameters.iter().zip(arguments) {
                substitution.insert(parameter, substitution.get(argument));
            }
            function.blocks[id].statements.extend(next.statements);
            function.blocks[id].exit = next.exit;
        }
    }
    substitution.apply_throughout(function);
}
