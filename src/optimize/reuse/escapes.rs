//! Which parameters, of functions and of blocks, can have a part of their spine kept.
//!
//! The others are only looked at, so passing a value for one does not give up ownership.

use rustc_hash::{FxHashMap, FxHashSet};

use super::spines::Spines;
use crate::ir::{Atom, Exit, Function, Operation, PerFunction, Program, Variable};

pub struct Escapes {
    /// Roots, as [`Spines::root`] gives them.
    kept: FxHashSet<Variable>,
}

impl Escapes {
    pub fn new(program: &Program, spines: &PerFunction<Option<Spines>>) -> Self {
        let mut passed_for: FxHashMap<Option<Variable>, Vec<Variable>> = FxHashMap::default();
        for (function, spines) in program.functions.iter().zip(spines) {
            match spines {
                Some(spines) => visit_uses(program, function, |atom, parameter| {
                    passed_for.entry(parameter).or_default().extend(spines.holder(atom).map(|it| spines.root(it)));
                }),
                None => passed_for.entry(None).or_default().extend(function.parameters()),
            }
        }
        let (mut kept, mut pending) = (FxHashSet::default(), passed_for.remove(&None).unwrap_or_default());
        while let Some(root) = pending.pop() {
            kept.insert(root);
            pending.extend(passed_for.remove(&Some(root)).unwrap_or_default());
        }
        Self { kept }
    }

    pub fn keeps(&self, parameter: Variable) -> bool {
        self.kept.contains(&parameter)
    }
}

/// Shows each operand that is handed on, with the parameter that takes it; `None` is the heap or the result.
fn visit_uses(program: &Program, function: &Function, mut visit: impl FnMut(Atom, Option<Variable>)) {
    for block in &function.blocks {
        for statement in block.statements.iter().filter(|it| !matches!(it.operation, Operation::Field(..))) {
            let parameters = statement.operation.callees().next().map(|callee| program.functions[callee].parameters());
            statement.operands.iter().enumerate().for_each(|(index, &it)| visit(it, parameters.map(|all| all[index])));
        }
        match &block.exit {
            Exit::Jump(target, arguments) => {
                arguments
                    .iter()
                    .zip(&function.blocks[*target].parameters)
                    .for_each(|(&it, &parameter)| visit(it, Some(parameter)));
            }
            Exit::Return(value) => visit(*value, None),
            _ => {}
        }
    }
}
