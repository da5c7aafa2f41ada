//! Chooses the top-level values that functions read from globals rather than capture.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::{FxHashMap, FxHashSet};

use super::nesting::Nesting;
use crate::ir::{Atom, Block, Function, Global, GlobalId, Operation, Program, Variable};

pub(super) type Globals = FxHashMap<Variable, GlobalId>;

/// A global is never freed, so it could pin the head of a stream. This many such values are captured instead.
const MOST_PASSED: usize = 12;

pub(super) fn choose(program: &mut Program, nesting: &Nesting) -> Globals {
    let captured = captured_variables(program, nesting);
    let outermost = program.functions.iter_enumerated().filter(|&(id, _)| nesting.group_of[id].is_none());
    let blocks = outermost.flat_map(|(_, function)| blocks_outside_loops(function));
    let mut chosen: Vec<_> = blocks.flat_map(definitions).filter(|(it, _)| captured.contains(it)).collect();
    if may_pin_streams(program) {
        let latest_holders = chosen.iter().rev().filter(|(_, is_flat)| !is_flat).take(MOST_PASSED);
        let passed: FxHashSet<Variable> = latest_holders.map(|&(variable, _)| variable).collect();
        chosen.retain(|(variable, _)| !passed.contains(variable));
    }
    let unnamed = program.intern("constant");
    let mut global = |variable: Variable| {
        program.globals.push(Global { name: program.variables[variable].unwrap_or(unnamed), register: None })
    };
    chosen.into_iter().map(|(variable, _)| (variable, global(variable))).collect()
}

/// A library's values live as long as it does, since its entries can capture nothing.
fn may_pin_streams(program: &Program) -> bool {
    let mut statements = program.functions.iter().flat_map(Function::statements);
    !program.embedded && statements.any(|statement| matches!(statement.operation, Operation::Delay(..)))
}

fn captured_variables(program: &Program, nesting: &Nesting) -> FxHashSet<Variable> {
    let free_in = |(id, function)| {
        Function::operands(function).filter_map(Atom::variable).filter(move |&it| nesting.owner[it] != Some(id))
    };
    program.functions.iter_enumerated().flat_map(free_in).collect()
}

/// These run at most once.
fn blocks_outside_loops(function: &Function) -> impl Iterator<Item = &Block> {
    let edges =
        function.blocks.iter_enumerated().flat_map(|(id, block)| block.exit.successors().map(move |to| (id, to)));
    let graph = DiGraph::<(), ()>::from_edges(edges.map(|(from, to)| (from.raw(), to.raw())));
    let is_cycle = |component: &Vec<NodeIndex>| component.len() > 1 || graph.contains_edge(component[0], component[0]);
    let looping: FxHashSet<_> = kosaraju_scc(&graph).into_iter().filter(is_cycle).flatten().collect();
    let blocks = function.blocks.iter().enumerate();
    blocks.filter(move |&(index, _)| !looping.contains(&NodeIndex::new(index))).map(|(_, block)| block)
}

/// Each with whether it is sure to hold no other value.
fn definitions(block: &Block) -> impl Iterator<Item = (Variable, bool)> {
    let is_flat =
        |operation| matches!(operation, Operation::Binary(_) | Operation::Routine(_) | Operation::Structural(_));
    let results = block.statements.iter().map(move |statement| (statement.result, is_flat(statement.operation)));
    block.parameters.iter().map(|&parameter| (parameter, false)).chain(results)
}
