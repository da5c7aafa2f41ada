//! Moves reads and allocations that only one branch needs into that branch.

use rustc_hash::FxHashMap;

use super::Optimizer;
use crate::ir::{Atom, BlockId, Dominators, Effect, Exit, Function, Operation, Program, Statement, Variable};

const SIZE_LIMIT: usize = 1000;

pub fn sink_into_branches(optimizer: &mut Optimizer) {
    for id in optimizer.program.functions.indices() {
        if (2..=SIZE_LIMIT).contains(&optimizer.program.functions[id].size()) {
            optimizer.edit(id, |optimizer, function| sink(optimizer, function));
        }
    }
}

fn sink(optimizer: &Optimizer, function: &mut Function) {
    let (dominators, predecessors) = (Dominators::new(function), function.predecessors());
    let mut readers: FxHashMap<Variable, Vec<BlockId>> = FxHashMap::default();
    for (id, block) in function.blocks.iter_enumerated() {
        block.operands().filter_map(Atom::variable).for_each(|read| readers.entry(read).or_default().push(id));
    }
    for id in function
        .blocks
        .indices()
        .filter(|&id| matches!(function.blocks[id].exit, Exit::Switch { .. }))
        .collect::<Vec<_>>()
    {
        let branches: Vec<BlockId> =
            function.blocks[id].exit.successors().filter(|&next| predecessors[next].len() == 1).collect();
        // Nothing passes a call, which could keep the object that a field is read from alive for long.
        let movable =
            function.blocks[id].statements.iter().rev().take_while(|it| is_brief(optimizer.program, it)).count();
        for index in (0..function.blocks[id].statements.len()).rev().take(movable) {
            let statement = &function.blocks[id].statements[index];
            let read_in = readers.get(&statement.result).map_or(&[][..], Vec::as_slice);
            let only =
                branches.iter().find(|&&branch| read_in.iter().all(|&reader| dominators.dominates(branch, reader)));
            if let Some(&branch) =
                only.filter(|_| optimizer.effects.of_operation(optimizer.program, statement.operation) == Effect::Total)
            {
                let statement = function.blocks[id].statements.remove(index);
                for read in statement.operands.iter().filter_map(|operand| operand.variable()) {
                    readers
                        .get_mut(&read)
                        .and_then(|all| all.iter_mut().find(|it| **it == id))
                        .into_iter()
                        .for_each(|it| *it = branch);
                }
                function.blocks[branch].statements.insert(0, statement);
            }
        }
    }
}

fn is_brief(program: &Program, statement: &Statement) -> bool {
    match statement.operation {
        Operation::Routine(routine) => program.routine(routine).effect < Effect::Impure,
        operation => matches!(
            operation,
            Operation::Binary(_) | Operation::Field(..) | Operation::Construct(_) | Operation::Global(_)
        ),
    }
}
