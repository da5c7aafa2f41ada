//! Makes a pure call once, rather than in each round of a loop.
//!
//! The first round is copied in front of the loop, so the call fails where it did; then the rest share its result.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Optimizer;
use super::analysis::{Loop, loops};
use super::repair::repair;
use crate::ir::{Atom, BlockId, Dominators, Effect, Function, Operation};

const FUNCTION_LIMIT: usize = 400;
const LOOP_LIMIT: usize = 150;
const PEELS: usize = 3;

pub fn peel_loops(optimizer: &mut Optimizer) {
    for id in optimizer.program.functions.indices() {
        optimizer.edit(id, |optimizer, function| {
            for _ in 0..PEELS {
                let Some(cycle) = loop_with_repeated_call(optimizer, function) else { break };
                if !optimizer.afford(LOOP_LIMIT) {
                    break;
                }
                copy_first_round(function, &cycle);
                repair(optimizer.program, function);
                optimizer.simplify_function(function);
                optimizer.count("hoist a call out of a loop");
            }
        });
    }
}

fn loop_with_repeated_call(optimizer: &Optimizer, function: &Function) -> Option<Loop> {
    let dominators = (function.has_loop() && function.size() <= FUNCTION_LIMIT).then(|| Dominators::new(function))?;
    let is_small =
        |cycle: &Loop| cycle.blocks.iter().map(|&block| function.blocks[block].size()).sum::<usize>() <= LOOP_LIMIT;
    loops(function, &dominators)?
        .into_iter()
        .rev()
        .find(|cycle| is_small(cycle) && repeats_a_call(optimizer, function, &dominators, cycle))
}

fn repeats_a_call(optimizer: &Optimizer, function: &Function, dominators: &Dominators, cycle: &Loop) -> bool {
    let in_every_round =
        cycle.blocks.iter().filter(|&&block| cycle.latches.iter().all(|&it| dominators.dominates(block, it)));
    let mut unchanging: FxHashSet<Atom> = FxHashSet::default();
    in_every_round.flat_map(|&block| &function.blocks[block].statements).any(|statement| {
        let repeats = optimizer.effects.of_operation(optimizer.program, statement.operation) < Effect::Impure
            && statement.operands.iter().all(|operand| cycle.is_invariant(*operand) || unchanging.contains(operand));
        if repeats {
            unchanging.insert(statement.result.into());
        }
        repeats && matches!(statement.operation, Operation::Call(_) | Operation::Attempt { .. })
    })
}

fn copy_first_round(function: &mut Function, cycle: &Loop) {
    let originals = function.blocks.indices();
    let copies: FxHashMap<BlockId, BlockId> =
        cycle.blocks.iter().map(|&it| (it, function.blocks.push(function.blocks[it].clone()))).collect();
    for &copy in copies.values() {
        let inner = function.blocks[copy].exit.successors_mut().filter(|target| **target != cycle.header);
        inner.for_each(|target| *target = copies.get(target).copied().unwrap_or(*target));
    }
    for outside in originals.filter(|&block| !cycle.contains(block)) {
        let entering = function.blocks[outside].exit.successors_mut().filter(|target| **target == cycle.header);
        entering.for_each(|target| *target = copies[&cycle.header]);
    }
}
