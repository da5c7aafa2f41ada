//! Finds the parameters that are continuations.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Atom, Form, Function, FunctionId, Operation, Program};
use crate::reach::reach;

const SIZE_LIMIT: usize = 600;
const PARAMETER_LIMIT: usize = 32;

/// A function and the index of its continuation.
pub type Passer = (FunctionId, usize);

type Edges = FxHashMap<Passer, Vec<Passer>>;

/// The functions that push on a continuation, and those that they hand it to.
pub fn find(program: &Program) -> FxHashMap<FunctionId, usize> {
    let uses = candidates(program);
    let mut users = Edges::default();
    uses.iter().for_each(|(&user, used)| used.iter().for_each(|&it| users.entry(it).or_default().push(user)));
    let unfit = reach(users.keys().copied().filter(|used| !uses.contains_key(used)), &users);
    let closure_code: FxHashSet<FunctionId> = program.roots().collect();
    let pushes =
        |passer: &Passer| !unfit.contains(passer) && uses[passer].iter().any(|it| closure_code.contains(&it.0));
    let passers = reach(uses.keys().copied().filter(pushes), &uses);
    // Only a function that never returns can have two.
    if passers.iter().map(|&(id, _)| id).all_unique() { passers.into_iter().collect() } else { FxHashMap::default() }
}

fn candidates(program: &Program) -> Edges {
    let mut uses = Edges::default();
    for (id, function) in program.functions.iter_enumerated().filter(|(_, it)| it.size() <= SIZE_LIMIT) {
        if function.returns().iter().all(|&(block, _)| function.blocks[block].tail_call().is_some()) {
            let indices = (0..function.parameters().len()).take(PARAMETER_LIMIT);
            uses.extend(indices.filter_map(|index| Some(((id, index), stack_uses(program, function, index)?))));
        }
    }
    uses
}

/// The parameters that this one is handed to, if every return is a tail call that is given it and nothing else reads it.
fn stack_uses(program: &Program, function: &Function, index: usize) -> Option<Vec<Passer>> {
    let mut stacks = FxHashSet::from_iter([Atom::Variable(function.parameters()[index])]);
    let mut handed_to = Vec::new();
    for block in &function.blocks {
        let tail = block.tail_call().map(|call| call.result);
        for statement in &block.statements {
            let mut positions = (0..statement.operands.len()).filter(|&it| stacks.contains(&statement.operands[it]));
            match (statement.operation, positions.next(), positions.next(), tail == Some(statement.result)) {
                (_, None, _, false) | (Operation::Apply, Some(0), None, true) => {}
                (Operation::Call(callee), Some(position), None, true) => handed_to.push((callee, position)),
                (Operation::Construct(constructor), Some(position), None, _) => {
                    let Form::Closure(Some(code)) = program.constructors[constructor].form else { return None };
                    handed_to.push((code, position));
                    stacks.insert(statement.result.into());
                }
                _ => return None,
            }
        }
        if block.exit.operands().iter().any(|operand| stacks.contains(operand)) {
            return None;
        }
    }
    Some(handed_to)
}
