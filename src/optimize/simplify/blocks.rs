//! Removes needless blocks. Each rule needs them sorted, and leaves them so.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::ir::{Atoms, Block, BlockId, Exit, Function, PerBlock, Variable};
use crate::optimize::substitution::Substitution;

/// A block that only returns has one, so this never costs a tail call.
const PARAMETER_LIMIT: usize = 16;

/// Goes straight to where an empty block leads. This is also what keeps tail calls in tail position.
pub fn skip_empty(function: &mut Function) {
    let skippable = skippable_blocks(function);
    let mut changed = false;
    for id in function.blocks.indices().rev() {
        let empty = |target: BlockId| (target > id && skippable[target]).then(|| &function.blocks[target]);
        if let Some(exit) = shortcut(&function.blocks[id].exit, empty) {
            function.blocks[id].exit = exit;
            changed = true;
        }
    }
    if changed {
        function.sort_blocks();
    }
}

/// The blocks that only pass control on, and whose parameters no other block reads.
fn skippable_blocks(function: &Function) -> PerBlock<bool> {
    let is_empty = |block: &Block| {
        block.statements.is_empty()
            && !matches!(block.exit, Exit::Switch { .. })
            && block.parameters.len() <= PARAMETER_LIMIT
    };
    let mut skippable: PerBlock<bool> = function.blocks.iter().map(is_empty).collect();
    let empty = function.blocks.iter_enumerated().skip(1).filter(|&(id, _)| skippable[id]);
    let homes: FxHashMap<Variable, BlockId> =
        empty.flat_map(|(id, block)| block.parameters.iter().map(move |&parameter| (parameter, id))).collect();
    for (id, block) in function.blocks.iter_enumerated().filter(|_| !homes.is_empty()) {
        let read = block.operands().filter_map(|operand| homes.get(&operand.variable()?));
        read.for_each(|&home| skippable[home] &= home == id);
    }
    skippable
}

fn shortcut<'a>(exit: &Exit, empty: impl Fn(BlockId) -> Option<&'a Block>) -> Option<Exit> {
    if let Exit::Jump(target, arguments) = exit {
        let block = empty(*target)?;
        let mut exit = block.exit.clone();
        Substitution::of(&block.parameters, arguments).apply(exit.operands_mut());
        return Some(exit);
    }
    let onward = |target: BlockId| match empty(target).map(|block| &block.exit) {
        Some(Exit::Jump(further, arguments)) if arguments.is_empty() => *further,
        _ => target,
    };
    if let Ok(only) = exit.successors().map(onward).all_equal_value() {
        return Some(Exit::Jump(only, Atoms::new()));
    }
    exit.successors().any(|target| onward(target) != target).then(|| {
        let mut exit = exit.clone();
        exit.successors_mut().for_each(|target| *target = onward(*target));
        exit
    })
}

/// Joins a block to the only one that leads to it.
pub fn merge_straight_lines(function: &mut Function) {
    let mut edges: PerBlock<u32> = index_vec::index_vec![0; function.blocks.len()];
    function.blocks.iter().flat_map(|block| block.exit.successors()).for_each(|target| edges[target] += 1);
    let (mut substitution, mut changed) = (Substitution::default(), false);
    for id in function.blocks.indices() {
        while let Exit::Jump(next, arguments) = &function.blocks[id].exit
            && edges[*next] == 1
        {
            let (next, arguments) = (*next, arguments.clone());
            let next = std::mem::take(&mut function.blocks[next]);
            for (&parameter, argument) in next.parameters.iter().zip(arguments) {
                substitution.insert(parameter, substitution.get(argument));
            }
            function.blocks[id].statements.extend(next.statements);
            (function.blocks[id].exit, changed) = (next.exit, true);
        }
    }
    substitution.apply_throughout(function);
    if changed {
        function.sort_blocks();
    }
}
