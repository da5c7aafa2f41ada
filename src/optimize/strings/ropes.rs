//! Where the result of `++` is joined again, keeps the pieces and copies them once, when the text is needed.
//!
//! So building a string a piece at a time takes linear time.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::{calls, class_of, convert_messages, private_strings, statements};
use crate::flow::{Class, Flow};
use crate::ir::Passing::Borrowed;
use crate::ir::{Atom, Builder, Effect, Operation, Passing, Program, Routine, Statement};
use crate::lower::routines::{CONCATENATE, CONCATENATE_3, CONCATENATE_4};
use crate::optimize::Optimizer;

const CLASS: &str = "pcf/runtime/Rope";
/// A string or a rope.
const PIECES: Passing = Passing::Host(Cow::Borrowed("java/lang/Object"));
const TEXT: Routine = Routine::new(CLASS, "text", &[Borrowed], Passing::String, Effect::Total);
const JOINS: [Routine; 3] = [
    Routine::new(CLASS, "join", &[Borrowed, Borrowed], PIECES, Effect::Total),
    Routine::new(CLASS, "join", &[Borrowed, Borrowed, Borrowed], PIECES, Effect::Total),
    Routine::new(CLASS, "join", &[Borrowed, Borrowed, Borrowed, Borrowed], PIECES, Effect::Total),
];

/// A rope changes when it is first read, so a library, which threads share, has none.
pub fn join_lazily(optimizer: &mut Optimizer) {
    let program = &mut *optimizer.program;
    let rejoins = |it: &Statement| joins(program, it) && it.operands.iter().any(|piece| piece.variable().is_some());
    if program.embedded || !statements(program).any(rejoins) {
        return;
    }
    let flow = Flow::narrowing(program);
    let classes = rejoined_classes(program, &flow);
    let is_rope = |atom: Atom| class_of(&flow, atom).is_some_and(|class| classes.contains(&class));
    let text = |program: &mut Program, builder: &mut Builder, atom: Atom| {
        if is_rope(atom) { builder.routine(program, TEXT, [atom]) } else { atom }
    };
    for id in optimizer.program.functions.indices().filter(|_| !classes.is_empty()) {
        optimizer.rebuild_statements(id, |optimizer, builder, mut statement| {
            if is_rope(statement.result.into()) && joins(optimizer.program, &statement) {
                statement.operation =
                    Operation::Routine(optimizer.program.intern_routine(JOINS[statement.operands.len() - 2].clone()));
                optimizer.count("join strings lazily");
            } else if matches!(statement.operation, Operation::Routine(_)) {
                statement.operands.iter_mut().for_each(|operand| *operand = text(optimizer.program, builder, *operand));
            }
            statement
        });
        convert_messages(optimizer.program, id, text);
    }
}

fn joins(program: &Program, statement: &Statement) -> bool {
    calls(program, statement, &[CONCATENATE, CONCATENATE_3, CONCATENATE_4])
}

/// The classes on a cycle from the operands of `++` to its result.
fn rejoined_classes(program: &Program, flow: &Flow) -> FxHashSet<Class> {
    let mut graph = petgraph::graphmap::DiGraphMap::<Class, ()>::new();
    for join in statements(program).filter(|statement| joins(program, statement)) {
        for piece in join.operands.iter().filter_map(|&piece| class_of(flow, piece)) {
            graph.add_edge(piece, flow.variable(join.result).class, ());
        }
    }
    let cycles = petgraph::algo::kosaraju_scc(&graph).into_iter();
    let is_private = private_strings(program, flow);
    cycles
        .filter(|cycle| cycle.len() > 1 || graph.contains_edge(cycle[0], cycle[0]))
        .flatten()
        .filter(|&it| is_private(it))
        .collect()
}
