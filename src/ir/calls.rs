//! Which functions call which.

use index_vec::{IndexVec, index_vec};
use indexmap::IndexSet;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxBuildHasher;

use super::{Atom, ConstructorId, Exit, Form, Function, FunctionId, Operation, Program, START};

pub type PerFunction<T> = IndexVec<FunctionId, T>;

/// The strongly connected components of a graph of functions.
pub struct Components {
    /// Each comes after all those that it reaches.
    pub members: Vec<Vec<FunctionId>>,
    /// The index in `members` of each function's component.
    pub of: PerFunction<usize>,
    /// Whether the function can reach itself.
    pub cyclic: PerFunction<bool>,
}

impl Components {
    pub fn new<Edges>(program: &Program, edges: impl Fn(FunctionId) -> Edges) -> Self
    where
        Edges: IntoIterator<Item = FunctionId>,
    {
        let mut graph = DiGraph::<(), ()>::new();
        let nodes: PerFunction<NodeIndex> = program.functions.iter().map(|_| graph.add_node(())).collect();
        let mut cyclic: PerFunction<bool> = index_vec![false; nodes.len()];
        for caller in nodes.indices() {
            for callee in edges(caller) {
                cyclic[caller] |= caller == callee;
                graph.add_edge(nodes[caller], nodes[callee], ());
            }
        }
        let sorted = |component: Vec<NodeIndex>| {
            itertools::sorted(component.iter().map(|node| FunctionId::new(node.index()))).collect()
        };
        let members: Vec<Vec<FunctionId>> = petgraph::algo::kosaraju_scc(&graph).into_iter().map(sorted).collect();
        let mut of: PerFunction<usize> = index_vec![0; nodes.len()];
        for (index, component) in members.iter().enumerate() {
            for &function in component {
                of[function] = index;
                cyclic[function] |= component.len() > 1;
            }
        }
        Self { members, of, cyclic }
    }

    /// Whether each function passes a test, or calls one that does, and so on. They must be by calls.
    pub fn leading_to(&self, program: &Program, test: impl Fn(FunctionId) -> bool) -> PerFunction<bool> {
        let mut leads: PerFunction<bool> = index_vec![false; program.functions.len()];
        for members in &self.members {
            let found = members.iter().any(|&id| test(id) || program.functions[id].callees().any(|it| leads[it]));
            members.iter().for_each(|&id| leads[id] = found);
        }
        leads
    }

    /// By direct calls, tail or not.
    pub fn of_calls(program: &Program) -> Self {
        Self::new(program, |function| program.functions[function].callees())
    }

    /// By calls, and by making closures and promises.
    pub fn of_references(program: &Program) -> Self {
        Self::new(program, |function| program.references(&program.functions[function]))
    }

    pub fn of_tail_calls(program: &Program) -> Self {
        Self::new(program, |function| program.functions[function].tail_callees())
    }
}

impl Program {
    /// The functions that come in pairs, which must keep the same parameters.
    pub fn attempted(&self) -> impl Iterator<Item = FunctionId> + '_ {
        let operations = self.functions.iter().flat_map(Function::statements).map(|statement| statement.operation);
        operations.filter(|operation| matches!(operation, Operation::Attempt { .. })).flat_map(Operation::callees)
    }

    /// The function, those that it calls, and so on.
    pub fn reached_by_calls(&self, start: FunctionId) -> Vec<FunctionId> {
        let mut reached = IndexSet::<_, FxBuildHasher>::from_iter([start]);
        for index in 0.. {
            let Some(&id) = reached.get_index(index) else { break };
            reached.extend(self.functions[id].callees());
        }
        reached.into_iter().collect()
    }

    /// The functions that this one calls, or makes a closure or promise of.
    pub fn references<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = FunctionId> + 'a {
        function.callees().chain(function.constructed().filter_map(|built| self.constructors[built].form.function()))
    }

    /// The function whose leading parameters are this operation's operands, now or later.
    pub fn code_of(&self, operation: Operation) -> Option<FunctionId> {
        match operation {
            Operation::Call(callee) => Some(callee),
            Operation::Construct(constructor) => self.constructors[constructor].form.function(),
            _ => None,
        }
    }

    /// The functions that are called other than directly: entries, and the code of closures and promises.
    pub fn roots(&self) -> impl Iterator<Item = FunctionId> + '_ {
        let code = self.constructors.iter().filter_map(|constructor| constructor.form.function());
        self.entries.iter().map(|entry| entry.function).chain(code)
    }
}

impl Operation {
    /// The function that it calls or, before closure conversion, makes a value of.
    pub fn named_function(self) -> Option<FunctionId> {
        match self {
            Self::Call(function) | Self::Function(function) | Self::Delay(function, _) => Some(function),
            _ => None,
        }
    }

    pub fn callees(self) -> impl Iterator<Item = FunctionId> {
        let (first, second) = match self {
            Self::Call(callee) => (Some(callee), None),
            Self::Attempt { fast, plain } => (Some(fast), Some(plain)),
            _ => (None, None),
        };
        first.into_iter().chain(second)
    }

    pub fn callees_mut(&mut self) -> impl Iterator<Item = &mut FunctionId> {
        let (first, second) = match self {
            Self::Call(callee) => (Some(callee), None),
            Self::Attempt { fast, plain } => (Some(fast), Some(plain)),
            _ => (None, None),
        };
        first.into_iter().chain(second)
    }

    pub fn constructor_mut(&mut self) -> Option<&mut ConstructorId> {
        match self {
            Self::Construct(id) | Self::Field(id, _) | Self::Load(id, _) | Self::Store(id, _) => Some(id),
            _ => None,
        }
    }
}

impl Form {
    /// Whether its objects never change, so that they can be shared, copied and taken apart freely.
    pub fn is_value(self) -> bool {
        !matches!(self, Self::Record | Self::Promise(..))
    }

    /// The code of a closure or promise.
    pub fn function(self) -> Option<FunctionId> {
        match self {
            Self::Closure(function) => function,
            Self::Promise(function, _) => Some(function),
            _ => None,
        }
    }
}

impl Function {
    /// A function comes once for each direct call.
    pub fn callees(&self) -> impl Iterator<Item = FunctionId> + '_ {
        self.statements().flat_map(|statement| statement.operation.callees())
    }

    /// Whether it gives no result. As the `plain` of an attempt, it leaves the work to the code that follows.
    pub fn is_retreat(&self) -> bool {
        matches!(self.blocks[START].exit, Exit::Return(Atom::Unset))
    }

    pub fn calls(&self, callee: FunctionId) -> bool {
        self.callees().any(|called| called == callee)
    }

    /// Whether it calls that function other than last.
    pub fn deepens(&self, callee: FunctionId) -> bool {
        self.callees().filter(|&it| it == callee).count() > self.tail_callees().filter(|&it| it == callee).count()
    }

    pub fn tail_callees(&self) -> impl Iterator<Item = FunctionId> + '_ {
        self.blocks.iter().filter_map(|block| block.tail_call()).flat_map(|call| call.operation.callees())
    }

    /// The constructors whose values it makes.
    pub fn constructed(&self) -> impl Iterator<Item = ConstructorId> + '_ {
        let built = self.statements().filter_map(|statement| match statement.operation {
            Operation::Construct(constructor) => Some(constructor),
            _ => None,
        });
        built.chain(self.operands().filter_map(|atom| match atom {
            Atom::Nullary(constructor) => Some(constructor),
            _ => None,
        }))
    }
}
