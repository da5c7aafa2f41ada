//! Jump threading: a jump to a short block whose test it already decides gets its own copy of that block.

use rustc_hash::FxHashSet;

use super::knowledge::Knowledge;
use crate::ir::{Atom, BlockId, Case, Exit, Function, Operation, Predecessors};
use crate::optimize::Optimizer;
use crate::optimize::repair::repair;

const SIZE_LIMIT: usize = 8;
/// Repairing variables that are live across a huge function would take quadratic time.
const BLOCK_LIMIT: usize = 2000;

/// For the jump that ends `source`, given what is known there.
pub fn is_worthwhile(function: &Function, predecessors: &Predecessors, known: &Knowledge, source: BlockId) -> bool {
    let Exit::Jump(target, arguments) = &function.blocks[source].exit else { return false };
    let block = &function.blocks[*target];
    let Exit::Switch { subject, .. } = block.exit else { return false };
    if function.blocks.len() > BLOCK_LIMIT || block.statements.len() > SIZE_LIMIT || block.size() > SIZE_LIMIT {
        return false;
    }
    let starts_loop = predecessors[*target].iter().any(|other| other >= target);
    if starts_loop || predecessors[*target].len() < 2 {
        return false;
    }
    let passed = block.parameters.iter().zip(arguments).filter(|&(_, &argument)| decides(known, argument));
    let mut decided: FxHashSet<Atom> = passed.map(|(&parameter, _)| parameter.into()).collect();
    for statement in block.statements.iter().filter(|statement| matches!(statement.operation, Operation::Binary(_))) {
        if statement.operands.iter().all(|operand| operand.variable().is_none() || decided.contains(operand)) {
            decided.insert(statement.result.into());
        }
    }
    decided.contains(&subject) || decides(known, subject)
}

fn decides(known: &Knowledge, value: Atom) -> bool {
    known.case(value).is_some_and(|case| !matches!(case, Case::Kind(_)))
}

/// The next walk folds each copy's test.
pub fn copy_targets(optimizer: &mut Optimizer, function: &mut Function, sources: &[BlockId]) -> bool {
    for &source in sources {
        if let Exit::Jump(target, arguments) = function.blocks[source].exit.clone() {
            let copy = function.blocks.push(function.blocks[target].clone());
            function.blocks[source].exit = Exit::Jump(copy, arguments);
            optimizer.count("thread a jump");
        }
    }
    if !sources.is_empty() {
        repair(optimizer.program, function);
    }
    !sources.is_empty()
}
