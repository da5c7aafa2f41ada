//! Which parameters, of functions and of blocks, can have a part of their spine kept.
//!
//! The others are only looked at, so passing a value for one does not give up ownership.

use rustc_hash::{FxHashMap, FxHashSet};

use super::spines::Spines;
use crate::ir::{Atom, Exit, Function, Operation, PerFunction, Program, Variable};
use crate::reach::reach;

pub struct Escapes {
    /// Roots, as [`Spines::root`] gives them.
    kept: FxHashSet<Variable>,
}

impl Escapes {
    pub fn new(program: &Program, spines: &PerFunction<Option<Spines>>) -> Self {
        let (mut kept, mut passed_for) = (Vec::new(), FxHashMap::<Variable, Vec<Variable>>::default());
        for (function, spines) in program.functions.iter().zip(spines) {
            let Some(spines) = spines else {
                kept.extend(function.parameters());
                continue;
            };
            visit_uses(program, function, |atom, parameter| {
                let root = spines.holder(atom).map(|it| spines.root(it));
                parameter.map_or(&mut kept, |it| passed_for.entry(it).or_default()).extend(root);
            });
        }
        Self { kept: reach(kept, &passed_for) }
    }

    pub fn keeps(&self, parameter: Variable) -> bool {
        self.kept.contains(&parameter)
    }
}

/// Shows each operand that is handed on, with the parameter that takes it; `None` is the heap or the result.
fn visit_uses(program: &Program, function: &Function, mut visit: impl FnMut(Atom, Option<Variable>)) {
    for block in &function.blocks {
        for statement in block.statements.iter().filter(|it| !matches!(it.operation, Operation::Field(..))) {
            let parameters = match statement.operation {
                Operation::Call(callee) => Some(program.functions[callee].parameters()),
                _ => None,
            };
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
