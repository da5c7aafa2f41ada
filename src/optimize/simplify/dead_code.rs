//! Removes the statements and block parameters that nothing needs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::parameters;
use crate::ir::{Atom, Exit, Function, Variable};
use crate::optimize::Optimizer;

/// Says whether a block may have become empty or a parameter went.
pub fn remove(optimizer: &Optimizer, function: &mut Function) -> bool {
    let needed = needed_variables(optimizer, function);
    let mut emptied = false;
    for block in function.blocks.iter_mut().filter(|block| !block.statements.is_empty()) {
        block.statements.retain(|statement| needed.contains(&statement.result));
        emptied |= block.statements.is_empty();
    }
    parameters::retain(function, |parameter| needed.contains(&parameter)) || emptied
}

fn needed_variables(optimizer: &Optimizer, function: &Function) -> FxHashSet<Variable> {
    let incoming = parameters::incoming(function);
    let mut sources: FxHashMap<Variable, &[Atom]> = incoming.iter().map(|(it, passed)| (*it, &passed[..])).collect();
    sources.reserve(function.blocks.iter().map(|block| block.statements.len()).sum());
    let mut pending: Vec<Atom> = Vec::new();
    for block in &function.blocks {
        for statement in &block.statements {
            sources.insert(statement.result, &statement.operands);
            if !optimizer.effects.can_drop(optimizer.program, statement) {
                pending.push(statement.result.into());
            }
        }
        if !matches!(block.exit, Exit::Jump(..)) {
            pending.extend(block.exit.operands());
        }
    }
    let mut needed = FxHashSet::with_capacity_and_hasher(sources.len(), Default::default());
    while let Some(atom) = pending.pop() {
        if let Some(variable) = atom.variable().filter(|&variable| needed.insert(variable)) {
            pending.extend(sources.get(&variable).copied().unwrap_or_default());
        }
    }
    needed
}
