//! Moves constants across functions: globals that hold one, and parameters that are always given the same one.

use std::cell::LazyCell;
use std::hash::Hash;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Optimizer;
use super::analysis::Definitions;
use super::substitution::Substitution;
use crate::ir::{Atom, Components, FunctionId, GlobalId, Operation, Program, Variable};

pub fn propagate_globals(optimizer: &mut Optimizer) {
    let values = global_values(optimizer.program);
    optimizer.rewrite_each(|optimizer, id| {
        let function = &mut optimizer.program.functions[id];
        let (mut substitution, mut globals) = (Substitution::default(), FxHashMap::<Atom, GlobalId>::default());
        for statement in function.statements() {
            let place = match statement.operation {
                Operation::Global(global) => {
                    globals.insert(statement.result.into(), global);
                    Some((global, None))
                }
                Operation::Field(_, index) => globals.get(&statement.operands[0]).map(|&it| (it, Some(index))),
                _ => None,
            };
            if let Some(value) = place.and_then(|place| values.get(place)) {
                substitution.insert(statement.result, value);
            }
        }
        substitution.apply_throughout(function)
    });
}

/// What each global holds, and each field of the object that it holds, if that is always built alike.
fn global_values(program: &Program) -> Constants<(GlobalId, Option<u32>)> {
    let (mut values, mut objects) = (Constants(FxHashMap::default()), FxHashMap::default());
    for function in &program.functions {
        let definitions = LazyCell::new(|| Definitions::new(function));
        for statement in function.statements() {
            let Operation::SetGlobal(global) = statement.operation else { continue };
            values.note((global, None), statement.operands[0]);
            let built = definitions.value_construction(program, statement.operands[0]);
            objects.entry(global).or_insert_with(Vec::new).push(built);
        }
    }
    for (global, built) in objects {
        let Ok(Some((_, fields))) = built.into_iter().all_equal_value() else { continue };
        (0..).zip(fields).for_each(|(index, &field)| values.note((global, Some(index)), field));
    }
    values
}

/// Works from callers down, so that a constant goes as deep as it is passed.
pub fn propagate_arguments(optimizer: &mut Optimizer) {
    let roots: FxHashSet<FunctionId> = optimizer.program.roots().collect();
    let components = Components::of_calls(optimizer.program);
    let mut passed = Constants(FxHashMap::default());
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

/// For each place, the constant that it has always been given so far, or `None` if there is no such constant.
struct Constants<Place>(FxHashMap<Place, Option<Atom>>);

impl<Place: Eq + Hash> Constants<Place> {
    fn note(&mut self, place: Place, value: Atom) {
        let constant = Some(value).filter(|value| value.variable().is_none());
        let known = self.0.entry(place).or_insert(constant);
        *known = constant.filter(|_| *known == constant);
    }

    fn get(&self, place: Place) -> Option<Atom> {
        self.0.get(&place).copied().flatten()
    }
}

impl Constants<Variable> {
    fn note_calls(&mut self, program: &Program, caller: FunctionId, is_wanted: impl Fn(FunctionId) -> bool) {
        for call in program.functions[caller].statements() {
            for callee in call.operation.callees().filter(|&callee| is_wanted(callee)) {
                let pairs = program.functions[callee].parameters().iter().zip(&call.operands);
                for (&parameter, &argument) in pairs.filter(|&(&parameter, &argument)| argument != parameter.into()) {
                    self.note(parameter, argument);
                }
            }
        }
    }

    fn substitution(&self, program: &Program, id: FunctionId) -> Substitution {
        let constant = |&parameter: &Variable| Some((parameter, self.get(parameter)?));
        program.functions[id].parameters().iter().filter_map(constant).collect()
    }
}
