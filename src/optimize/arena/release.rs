//! Finds where all the cells that were taken since some earlier point are free again.
//!
//! That is after a call, or a round of a loop, that hands on no new resident, unless an old object has been made to
//! point at one. Three things can do that. Reuse overwrites only nodes that the call was given for good. A function
//! that fills in a list gives unit. And cells and promises are told by their class.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::encoding::{Encoder, HEADER};
use super::residents::Residents;
use crate::flow::{Class, Flow, Values};
use crate::ir::{Atom, Block, Dominators, Function, FunctionId, Kind, Operation, Program};
use crate::ir::{Statement, Variable, atoms};
use crate::optimize::analysis::{Definitions, Loop, Relation, loops};
use crate::reach::reach;

#[derive(Default)]
pub struct Releases {
    /// By their results.
    calls: FxHashSet<Variable>,
    loops: FxHashMap<FunctionId, Vec<Loop>>,
}

struct Finder<'a> {
    residents: &'a Residents<'a>,
    /// The functions that can take cells.
    takes: FxHashSet<FunctionId>,
    /// The classes that lead to a resident.
    holding: FxHashSet<Class>,
    /// The classes that lead to a cell or a promise.
    changing: FxHashSet<Class>,
}

impl Releases {
    pub fn find(program: &Program, residents: &Residents, functions: &[FunctionId]) -> Self {
        let (finder, mut releases) = (Finder::new(program, residents, functions), Self::default());
        for &id in functions {
            let function = &program.functions[id];
            let calls = function.positions().filter(|&(block, _, call)| !function.blocks[block].ends_with(call));
            releases.calls.extend(calls.filter(|(.., call)| finder.frees(call)).map(|(.., call)| call.result));
            releases.loops.insert(id, finder.freeing_loops(function));
        }
        releases
    }

    pub fn follows(&self, call: Variable) -> bool {
        self.calls.contains(&call)
    }

    pub fn loops(&self, function: FunctionId) -> &[Loop] {
        &self.loops[&function]
    }
}

/// The header has parameters, so each latch ends in a jump.
pub fn release_each_round(encoder: &mut Encoder, cycle: &Loop) {
    encoder.builder.before_loop(encoder.program, cycle.header, |block| cycle.latches.contains(&block));
    let mark = encoder.read(HEADER, 0);
    for &latch in &cycle.latches {
        encoder.builder.current = latch;
        encoder.write(HEADER, 0, mark);
    }
}

impl<'a> Finder<'a> {
    fn new(program: &Program, residents: &'a Residents, functions: &[FunctionId]) -> Self {
        let flow: &Flow = residents.flow;
        let builds = |&id: &FunctionId| program.functions[id].statements().any(|it| builds_resident(residents, it));
        let calls = functions.iter().flat_map(|&id| program.functions[id].callees().map(move |callee| (callee, id)));
        let callers: FxHashMap<FunctionId, Vec<FunctionId>> = calls.into_group_map().into_iter().collect();
        let variables = functions.iter().flat_map(|&id| &program.functions[id].blocks).flat_map(Block::definitions);
        let met = flow.within(program, variables.map(|variable| flow.variable(variable).class));
        Self {
            residents,
            takes: reach(functions.iter().copied().filter(builds), &callers),
            holding: flow.leading_to(program, &met, |class| residents.contains(class)),
            changing: flow.leading_to(program, &met, |class| flow.has_records(program, class)),
        }
    }

    fn frees(&self, call: &Statement) -> bool {
        call.operation.callees().any(|callee| self.takes.contains(&callee))
            && !may_fill_in(self.residents.flow.variable(call.result))
            && !self.is_among(&self.holding, call.result.into())
            && !call.operands.iter().any(|&operand| self.is_among(&self.changing, operand))
    }

    fn freeing_loops(&self, function: &Function) -> Vec<Loop> {
        let Some(loops) = function.has_loop().then(|| loops(function, &Dominators::new(function))).flatten() else {
            return Vec::new();
        };
        let definitions = Definitions::new(function);
        loops.into_iter().filter(|cycle| self.frees_each_round(function, &definitions, cycle)).collect()
    }

    /// A list that the loop walks is older than the loop.
    fn frees_each_round(&self, function: &Function, definitions: &Definitions, cycle: &Loop) -> bool {
        let (parameters, blocks) = (&function.blocks[cycle.header].parameters, || cycle.blocks.iter());
        let takes = |statement: &Statement| {
            builds_resident(self.residents, statement)
                || statement.operation.callees().any(|callee| self.takes.contains(&callee)) && !self.frees(statement)
        };
        let is_old = |(&parameter, &next): (&Variable, &Atom)| {
            let is_part = matches!(definitions.relation(next, parameter), Relation::Same | Relation::Part);
            !self.is_among(&self.holding, next) || is_part
        };
        let read = blocks().flat_map(|&block| function.blocks[block].operands());
        let mut outer = read.filter(|&operand| cycle.is_invariant(operand)).chain(atoms(parameters));
        !parameters.is_empty()
            && blocks().flat_map(|&block| &function.blocks[block].statements).any(takes)
            && cycle.latches.iter().all(|&it| parameters.iter().zip(function.blocks[it].exit.operands()).all(is_old))
            && !outer.any(|value| self.is_among(&self.changing, value))
    }

    fn is_among(&self, classes: &FxHashSet<Class>, value: Atom) -> bool {
        value.variable().is_some_and(|variable| classes.contains(&self.residents.flow.variable(variable).class))
    }
}

/// Whether a function with this result may be there to change what it is given.
pub fn may_fill_in(result: Values) -> bool {
    result.kinds.within(Kind::Unit.into())
}

fn builds_resident(residents: &Residents, statement: &Statement) -> bool {
    matches!(statement.operation, Operation::Construct(_)) && residents.class_of(statement.result.into()).is_some()
}
