//! Removes the statements and block parameters that nothing needs.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::parameters;
use crate::ir::{Atom, Exit, Function, Variable};
use crate::optimize::Optimizer;

pub fn remove(optimizer: &Optimizer, function: &mut Function) {
    let dead = dead_variables(optimizer, function);
    if !dead.is_empty() {
        function.blocks.iter_mut().for_each(|block| block.statements.retain(|it| !dead.contains(&it.result)));
        parameters::retain(function, |parameter| !dead.contains(&parameter));
    }
}

/// Each variable is struck off as it is found to be needed.
fn dead_variables(optimizer: &Optimizer, function: &Function) -> FxHashSet<Variable> {
    let incoming = parameters::incoming(function);
    let count = incoming.len() + function.blocks.iter().map(|block| block.statements.len()).sum::<usize>();
    let mut sources = FxHashMap::<Variable, &[Atom]>::with_capacity_and_hasher(count, FxBuildHasher);
    sources.extend(incoming.iter().map(|(parameter, passed)| (*parameter, &passed[..])));
    let mut pending: Vec<Atom> = Vec::with_capacity(count);
    for block in &function.blocks {
        for statement in &block.statements {
            if optimizer.effects.can_drop(optimizer.program, statement) {
                sources.insert(statement.result, &statement.operands);
            } else {
                pending.extend_from_slice(&statement.operands);
            }
        }
        if !matches!(block.exit, Exit::Jump(..)) {
            pending.extend(block.exit.operands());
        }
    }
    while let Some(atom) = pending.pop() {
        pending.extend_from_slice(atom.variable().and_then(|variable| sources.remove(&variable)).unwrap_or_default());
    }
    sources.into_keys().collect()
}
