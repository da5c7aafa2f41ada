//! What a function does with objects.

use rustc_hash::FxHashSet;

use crate::ir::{Atom, Exit, Function, Operation};

/// The values that a function tests, applies or takes apart.
pub fn inspected_values(function: &Function) -> FxHashSet<Atom> {
    let read = function.statements().filter(|it| matches!(it.operation, Operation::Field(..) | Operation::Apply));
    let tested = function.blocks.iter().filter(|block| matches!(block.exit, Exit::Switch { .. }));
    read.map(|statement| statement.operands[0]).chain(tested.map(|block| block.exit.operands()[0])).collect()
}

/// The objects that a function builds and then returns.
pub fn new_results(function: &Function) -> Vec<Atom> {
    let built = built_values(function);
    function.returns().into_iter().map(|(_, value)| value).filter(|value| built.contains(value)).collect()
}

pub fn built_values(function: &Function) -> FxHashSet<Atom> {
    let built = function.statements().filter(|statement| matches!(statement.operation, Operation::Construct(_)));
    built.map(|statement| statement.result.into()).collect()
}
