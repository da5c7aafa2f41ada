//! Moves reads and allocations that only one branch needs into that branch.

use rustc_hash::FxHashMap;

use super::Optimizer;
use crate::ir::{Atom, BlockId, Dominators, Effect, Exit, Function, Operation, Statement, Variable};

const SIZE_LIMIT: usize = 1000;

pub fn defer_to_branches(optimizer: &mut Optimizer) {
    for id in optimizer.program.functions.indices() {
        if optimizer.program.functions[id].size() <= SIZE_LIMIT {
            optimizer.edit(id, |optimizer, function| defer(optimizer, function));
        }
    }
}

fn defer(optimizer: &Optimizer, function: &mut Function) {
    let (mut readers, predecessors) = (Readers::new(function), function.predecessors());
    for id in function.blocks.indices() {
        let exit @ Exit::Switch { .. } = &function.blocks[id].exit else { continue };
        let branches: Vec<BlockId> = exit.successors().filter(|&next| predecessors[next].len() == 1).collect();
        for index in movable(optimizer, &function.blocks[id].statements) {
            if let Some(branch) = readers.only_branch(function.blocks[id].statements[index].result, &branches) {
                let statement = function.blocks[id].statements.remove(index);
                readers.note_move(&statement, id, branch);
                function.blocks[branch].statements.insert(0, statement);
            }
        }
    }
}

/// The last first. Nothing passes a call, which could keep the object that a field is read from alive for long.
fn movable(optimizer: &Optimizer, statements: &[Statement]) -> Vec<usize> {
    let effect = |statement: &Statement| optimizer.effects.of_operation(optimizer.program, statement.operation);
    let is_brief = |it: &Statement| {
        effect(it) < Effect::Impure && !matches!(it.operation, Operation::Call(_) | Operation::Attempt { .. })
    };
    let last = statements.iter().enumerate().rev().take_while(|(_, statement)| is_brief(statement));
    last.filter(|(_, statement)| effect(statement) == Effect::Total).map(|(index, _)| index).collect()
}

/// The block of each read of each variable.
struct Readers {
    blocks: FxHashMap<Variable, Vec<BlockId>>,
    dominators: Dominators,
}

impl Readers {
    fn new(function: &Function) -> Self {
        let mut blocks: FxHashMap<Variable, Vec<BlockId>> = FxHashMap::default();
        for (id, block) in function.blocks.iter_enumerated() {
            block.operands().filter_map(Atom::variable).for_each(|read| blocks.entry(read).or_default().push(id));
        }
        Self { blocks, dominators: Dominators::new(function) }
    }

    fn only_branch(&self, variable: Variable, branches: &[BlockId]) -> Option<BlockId> {
        let readers = self.blocks.get(&variable)?;
        branches.iter().copied().find(|&branch| readers.iter().all(|&reader| self.dominators.dominates(branch, reader)))
    }

    fn note_move(&mut self, statement: &Statement, from: BlockId, to: BlockId) {
        for read in statement.operands.iter().filter_map(|operand| operand.variable()) {
            if let Some(reader) = self.blocks.entry(read).or_default().iter_mut().find(|reader| **reader == from) {
                *reader = to;
            }
        }
    }
}
