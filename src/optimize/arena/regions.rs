//! Finds the regions: the outermost calls that are repeated, and that could be made a second time unseen.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::release::may_fill_in;
use super::residents::Residents;
use crate::flow::{Class, Flow, Kinds, Values};
use crate::ir::{Components, Form, Function, FunctionId, GlobalId, Operation, PerFunction, Program};
use crate::ir::{START, Statement, Variable};
use crate::optimize::analysis::outside_loops;

/// `Arena.java` has room for this many gates.
const REGION_LIMIT: usize = 64;
/// The size of all the functions that get twins.
const SIZE_LIMIT: usize = 3_000;

/// A function, and the result of one of its statements.
type Position = (FunctionId, Variable);

pub struct Region {
    pub root: FunctionId,
    /// The root, and all that it leads to.
    pub functions: Vec<FunctionId>,
    /// The calls to the root that are to go through the gate.
    calls: Vec<Position>,
}

/// A root inside another region is left out. Its own calls are those of a loop that is too fine for scouts.
pub fn find(program: &Program) -> Vec<Region> {
    let region = |(root, calls)| Region { root, functions: program.reached_by_calls(root), calls };
    let mut regions: Vec<Region> = repeated_calls(program).into_iter().take(REGION_LIMIT).map(region).collect();
    let inner: FxHashSet<FunctionId> = regions.iter().flat_map(|region| &region.functions[1..]).copied().collect();
    let mut room = SIZE_LIMIT;
    regions.retain(|region| {
        let size = region.functions.iter().map(|&id| program.functions[id].size()).sum();
        !inner.contains(&region.root) && room.checked_sub(size).map(|left| room = left).is_some()
    });
    regions
}

/// Follows the program down from its start, until it meets a repeated call to a fit function.
fn repeated_calls(program: &Program) -> IndexMap<FunctionId, Vec<Position>, FxBuildHasher> {
    let components = Components::of_calls(program);
    let is_fit = fit_functions(program, &components);
    let mut found: IndexMap<FunctionId, Vec<Position>, FxBuildHasher> = IndexMap::default();
    let mut visited: PerFunction<Option<bool>> = index_vec::index_vec![None; program.functions.len()];
    program.roots().for_each(|root| visited[root] = Some(false));
    for &id in components.members.iter().rev().flatten() {
        let mut members = components.members[components.of[id]].iter();
        let Some(is_repeated) = members.find_map(|&it| visited[it]).map(|it| it || components.cyclic[id]) else {
            continue;
        };
        let once = if is_repeated { FxHashSet::default() } else { outside_loops(&program.functions[id]) };
        for (block, _, call) in program.functions[id].positions() {
            let Some(callee) = call.operation.callees().next().filter(|&it| components.of[it] != components.of[id])
            else {
                continue;
            };
            if is_fit[callee] && !once.contains(&block) {
                found.entry(callee).or_default().push((id, call.result));
            } else {
                visited[callee] = visited[callee].max(Some(!once.contains(&block)));
            }
        }
    }
    found
}

/// Those that build objects in a loop or a recursion, and do nothing that could be seen.
fn fit_functions(program: &Program, components: &Components) -> PerFunction<bool> {
    let any = |test: &dyn Fn(Operation) -> bool| {
        components.leading_to(program, |id| program.functions[id].statements().any(|it| test(it.operation)))
    };
    let builds = any(&|operation| matches!(operation, Operation::Construct(_)));
    let is_barred = any(&|operation| is_barred(program, operation));
    let lasts = components.leading_to(program, |id| components.cyclic[id] || program.functions[id].has_loop());
    program.functions.indices().map(|id| builds[id] && lasts[id] && !is_barred[id]).collect()
}

/// The runtime calls a promise's code, and would not hand it the arena. This also bars a loop that sends scouts.
fn is_barred(program: &Program, operation: Operation) -> bool {
    match operation {
        Operation::Force | Operation::Demand => true,
        Operation::Construct(constructor) => matches!(program.constructors[constructor].form, Form::Promise(..)),
        Operation::SetGlobal(global) => program.globals[global].register.is_none(),
        Operation::Routine(routine) => program.routine(routine).is_visible(),
        _ => false,
    }
}

impl Region {
    pub fn send_calls_to(&self, program: &mut Program, gate: FunctionId) {
        for &(caller, result) in &self.calls {
            let calls = program.functions[caller].statements_mut().filter(|statement| statement.result == result);
            calls.flat_map(|call| call.operation.callees_mut()).take(1).for_each(|callee| *callee = gate);
        }
    }

    /// Whether it is given no unfinished list, cell, promise or Java object to change.
    pub fn has_fixed_inputs(&self, program: &Program, flow: &Flow) -> bool {
        let changes = |class: Class| flow.can_change(program, class);
        !may_fill_in(flow.result(self.root))
            && self.inputs(program, flow).all(|values| values.kinds & Kinds::CHANGING == Kinds::NONE)
            && !self.given(program, flow).into_iter().any(changes)
    }

    /// Whether it builds a resident that is more than a new version of what it is given, and overwrites nothing that
    /// a second call would read.
    pub fn suits(&self, program: &Program, residents: &Residents) -> bool {
        let (flow, given) = (residents.flow, self.given(program, residents.flow));
        let overwritten = self.statements(program).filter_map(|statement| match statement.operation {
            Operation::Store(..) => statement.operands[0].variable(),
            Operation::Rebuild(_) => Some(statement.result),
            _ => None,
        });
        let mut overwritten = overwritten.map(|object| flow.variable(object).class);
        let returned = flow.within(program, [flow.result(self.root).class]);
        let is_updated = |class: &Class| given.contains(class) && returned.contains(class);
        self.built(program, flow).any(|class| residents.contains(class) && !is_updated(&class))
            && overwritten.all(|class| residents.contains(class) || !given.contains(&class))
    }

    /// Its parameters, and the globals that it reads.
    pub fn inputs<'a>(&'a self, program: &'a Program, flow: &'a Flow) -> impl Iterator<Item = Values> + 'a {
        let parameters = program.functions[self.root].blocks[START].parameters.iter().map(|&it| flow.variable(it));
        parameters.chain(self.globals(program).map(|global| flow.global(global)))
    }

    pub fn globals<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = GlobalId> + 'a {
        let read = |statement: &Statement| match statement.operation {
            Operation::Global(global) => Some(global),
            _ => None,
        };
        self.statements(program).filter_map(read).unique()
    }

    pub fn built<'a>(&'a self, program: &'a Program, flow: &'a Flow) -> impl Iterator<Item = Class> + 'a {
        let constructions = self.statements(program).filter(|it| matches!(it.operation, Operation::Construct(_)));
        constructions.map(|construction| flow.variable(construction.result).class)
    }

    pub fn statements<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = &'a Statement> {
        self.functions.iter().map(|&id| &program.functions[id]).flat_map(Function::statements)
    }

    fn given(&self, program: &Program, flow: &Flow) -> FxHashSet<Class> {
        flow.within(program, self.inputs(program, flow).map(|values| values.class))
    }
}
