//! Finds the functions that must count the stack that they use.
//!
//! The JVM takes seconds and gigabytes to overflow a large stack. So a function that can call itself takes
//! one more parameter, the budget of stack that is left, and fails as soon as that is spent.

use petgraph::graph::{DiGraph, NodeIndex};

use super::prepare::Prepared;
use crate::ir::{Form, Function, FunctionId, Operation, PerFunction, Promise};

pub struct Recursion {
    /// By node: the functions, then each kind of [`Indirect`] call.
    facts: Vec<Facts>,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    component: usize,
    /// It checks the budget.
    counted: bool,
    /// The longest chain of calls from it, up to a cycle.
    height: usize,
    /// It reaches a counted function or an indirect call.
    deep: bool,
    /// It is deep, or reaches a loop.
    lasting: bool,
}

/// Stands between the callers and the functions of a kind of promise, so that the edges are few.
#[derive(Clone, Copy)]
enum Indirect {
    Lazy,
    Thunk,
    Bounce,
}

const INDIRECT_NODES: usize = 3;
/// A library's caller may have too little stack for a longer chain of calls, even without recursion.
const TALLEST_UNCOUNTED: usize = 64;

impl Recursion {
    pub fn new(prepared: &Prepared) -> Self {
        let graph = call_graph(prepared);
        let functions = &prepared.program.functions;
        let mut facts = vec![Facts::default(); graph.node_count()];
        for (component, members) in petgraph::algo::kosaraju_scc(&graph).into_iter().enumerate() {
            let (first, function) = (members[0], functions.get(members[0].index()));
            let cyclic = members.len() > 1 || graph.contains_edge(first, first);
            let reaches = |test: fn(Facts) -> bool| graph.neighbors(first).any(|callee| test(facts[callee.index()]));
            let height = graph.neighbors(first).map(|callee| facts[callee.index()].height + 1).max();
            let height = height.filter(|_| !cyclic).unwrap_or_default();
            let counted = cyclic || prepared.program.embedded && height > TALLEST_UNCOUNTED;
            let deep = counted || function.is_none() || reaches(|callee| callee.deep);
            let lasting = deep || function.is_some_and(has_loop) || reaches(|callee| callee.lasting);
            members
                .iter()
                .for_each(|member| facts[member.index()] = Facts { component, counted, height, deep, lasting });
        }
        Self { facts }
    }

    /// Whether the function must spend and check the budget.
    pub fn is_counted(&self, function: FunctionId) -> bool {
        self.facts[function.index()].counted
    }

    /// Whether each function has a parameter for the budget. A program has room to start each recursion afresh,
    /// but a library must count from where Java called it, and a scout or an arena has a smaller budget.
    pub fn takers(&self, prepared: &Prepared) -> PerFunction<bool> {
        let facts = self.facts.iter().take(prepared.program.functions.len());
        let program = &prepared.program;
        let counts_throughout = program.embedded || program.has_scouts || program.has_arenas;
        facts.map(|facts| if counts_throughout { facts.deep } else { facts.counted }).collect()
    }

    /// Whether the operation may run for longer than its own code bounds.
    pub fn lasts(&self, prepared: &Prepared, operation: Operation) -> bool {
        targets(prepared, operation).any(|node| self.facts[node].lasting)
    }

    /// Whether the operation may lead back to the function that it is in.
    pub fn recurs(&self, prepared: &Prepared, caller: FunctionId, operation: Operation) -> bool {
        targets(prepared, operation).any(|node| self.facts[node].component == self.facts[caller.index()].component)
    }
}

fn call_graph(prepared: &Prepared) -> DiGraph<(), ()> {
    let program = &prepared.program;
    let mut graph = DiGraph::new();
    (0..program.functions.len() + INDIRECT_NODES).for_each(|_| _ = graph.add_node(()));
    let mut connect = |caller, callee| _ = graph.add_edge(NodeIndex::new(caller), NodeIndex::new(callee), ());
    for (caller, function) in program.functions.iter().enumerate() {
        let callees = function.statements().flat_map(|statement| targets(prepared, statement.operation));
        callees.for_each(|callee| connect(caller, callee));
    }
    for (id, constructor) in program.constructors.iter_enumerated() {
        let Form::Promise(function, promise) = constructor.form else { continue };
        let kind = match promise {
            _ if prepared.bounces.contains(&id) => Indirect::Bounce,
            Promise::Need | Promise::Name => Indirect::Thunk,
            Promise::Once | Promise::Reentrant | Promise::Recursive => Indirect::Lazy,
        };
        connect(kind.node(prepared), function.index());
    }
    graph
}

fn targets(prepared: &Prepared, operation: Operation) -> impl Iterator<Item = usize> {
    let indirect = match operation {
        Operation::Force => Some(Indirect::Lazy),
        Operation::Demand => Some(Indirect::Thunk),
        Operation::Routine(routine) if prepared.finishes_bounces(routine) => Some(Indirect::Bounce),
        _ => None,
    };
    operation.callees().map(FunctionId::index).chain(indirect.map(|kind| kind.node(prepared)))
}

impl Indirect {
    fn node(self, prepared: &Prepared) -> usize {
        prepared.program.functions.len() + self as usize
    }
}

fn has_loop(function: &Function) -> bool {
    function.blocks.iter_enumerated().any(|(id, block)| block.exit.successors().any(|target| target <= id))
}
