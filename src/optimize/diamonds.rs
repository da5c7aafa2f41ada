//! Gives two arms that only choose a value a meeting place of their own.
//!
//! The JIT turns such a choice into a conditional move where it is unpredictable, but not if a third way meets there.

use itertools::Itertools;

use super::Optimizer;
use crate::ir::{Atoms, Block, BlockId, Exit, Function, Predecessors, Program};

/// Must come after all simplification, which would remove the new blocks.
pub fn separate_choices(optimizer: &mut Optimizer) {
    for id in optimizer.program.functions.indices() {
        optimizer.edit(id, |optimizer, function| {
            let predecessors = function.predecessors();
            let choices = function.blocks.iter().filter_map(|block| choice(function, &predecessors, block));
            let choices = choices.collect_vec();
            for &arms in &choices {
                join_first(optimizer.program, function, arms);
                optimizer.count("keep a choice apart");
            }
            if !choices.is_empty() {
                function.sort_blocks();
            }
        });
    }
}

/// The two empty arms of a switch, if they jump to one block with one argument that differs.
fn choice(function: &Function, predecessors: &Predecessors, block: &Block) -> Option<[BlockId; 2]> {
    let is_empty = |&arm: &BlockId| function.blocks[arm].statements.is_empty() && predecessors[arm].len() == 1;
    let arms: [BlockId; 2] = block.exit.successors().filter(is_empty).collect_array()?;
    let [Exit::Jump(target, left), Exit::Jump(other, right)] = arms.map(|arm| &function.blocks[arm].exit) else {
        return None;
    };
    let differences = left.iter().zip(right).filter(|(left, right)| left != right).count();
    (target == other && predecessors[*target].len() > 2 && differences == 1).then_some(arms)
}

fn join_first(program: &mut Program, function: &mut Function, arms: [BlockId; 2]) {
    let [mut onward, other] = arms.map(|arm| std::mem::take(&mut function.blocks[arm].exit));
    let (chosen, join) = (program.temporary(), function.blocks.next_idx());
    for (left, &right) in
        onward.operands_mut().iter_mut().zip(other.operands()).filter(|(left, right)| **left != **right)
    {
        let values = [std::mem::replace(left, chosen.into()), right];
        for (arm, value) in arms.into_iter().zip(values) {
            function.blocks[arm].exit = Exit::Jump(join, Atoms::from_elem(value, 1));
        }
    }
    function.blocks.push(Block { parameters: vec![chosen], statements: Vec::new(), exit: onward });
}
