//! Moves constants across functions: globals that hold one, and parameters that are always given the same one.

use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Optimizer;
use super::substitution::Substitution;
use crate::ir::{Atom, Components, FunctionId, GlobalId, Operation, Program, Variable};

pub fn propagate_globals(optimizer: &mut Optimizer) {
    let mut values: IndexVec<GlobalId, Option<Atom>> = index_vec![None; optimizer.program.globals.len()];
    for function in &optimizer.program.functions {
        for statement in function.statements() {
            if let Operation::SetGlobal(global) = statement.operation {
                values[global] = Some(statement.operands[0]).filter(|value| value.variable().is_none());
            }
        }
    }
    optimizer.rewrite_each(|optimizer, id| {
        let function = &mut optimizer.program.functions[id];
        let mut substitution = Substitution::default();
        for statement in function.statements() {
            if let Operation::Global(global) = statement.operation
                && let Some(value) = values[global]
            {
                substitution.insert(statement.result, value);
            }
        }
        substitution.apply_throughout(function)
    });
}

/// Works from callers down, so that a constant goes as deep as it is passed.
pub fn propagate_arguments(optimizer: &mut Optimizer) {
    let roots: FxHashSet<FunctionId> = optimizer.program.roots().collect();
    let components = Components::of_calls(optimizer.program);
    let mut passed = Passed::default();
    for (index, members) in components.members.iter().enumerate().rev() {
        let is_member = |callee: FunctionId| components.of[callee] == index;
        members.iter().for_each(|&id| passed.note_calls(optimizer.program, id, is_member));
        for &id in members {
            if !roots.contains(&id)
                && passed.substitution(optimizer.program, id).apply_throughout(&mut optimizer.program.functions[id])
            {
                optimizer.count("propagate a constant argument");
                optimizer.simplify(id);
            }
            passed.note_calls(optimizer.program, id, |callee| !is_member(callee));
        }
    }
}

/// For each parameter, the constant that all calls so far have passed, or `None` if they differ.
#[derive(Default)]
struct Passed(FxHashMap<Variable, Option<Atom>>);

impl Passed {
    fn note_calls(&mut self, program: &Program, caller: FunctionId, is_wanted: impl Fn(FunctionId) -> bool) {
        for call in program.functions[caller].statements() {
            for callee in call.operation.callees().filter(|&callee| is_wanted(callee)) {
                let pairs = program.functions[callee].parameters().iter().zip(&call.operands);
                for (&parameter, &argument) in pairs.filter(|&(&parameter, &argument)| argument != parameter.into()) {
                    let constant = Some(argument).filter(|argument| argument.variable().is_none());
                    let known = self.0.entry(parameter).or_insert(constant);
                    *known = constant.filter(|_| *known == constant);
                }
            }
        }
    }

    fn substitution(&self, program: &Program, id: FunctionId) -> Substitution {
        let constant = |&parameter: &Variable| Some((parameter, (*self.0.get(&parameter)?)?));
        program.functions[id].parameters().iter().filter_map(constant).collect()
    }
}
