//! Turns each `Rebuild` into stores to the fields that change.

use crate::flow::Flow;
use crate::ir::{Atom, Builder, ConstructorId, Function, Operation, Program, Statement};
use crate::lower::routines::IS_SAME;
use crate::optimize::Optimizer;
use crate::optimize::analysis::Definitions;

/// Must come last, as simplification takes the fields that `Field` reads never to change.
pub fn expand_rebuilds(optimizer: &mut Optimizer) {
    let program = &mut *optimizer.program;
    let rebuilds = |function: &Function| function.statements().any(is_rebuild);
    let Some(flow) = program.functions.iter().any(rebuilds).then(|| Flow::new(program)) else { return };
    for id in program.functions.indices() {
        if rebuilds(&program.functions[id]) {
            let function = program.functions[id].take();
            program.functions[id] = expand(program, &flow, &function);
        }
    }
}

fn is_rebuild(statement: &Statement) -> bool {
    matches!(statement.operation, Operation::Rebuild(_))
}

fn expand(program: &mut Program, flow: &Flow, function: &Function) -> Function {
    let definitions = Definitions::new(function);
    let mut builder = Builder::resume(function.clone());
    let sites: Vec<_> = function.positions().filter(|(.., statement)| is_rebuild(statement)).collect();
    for (block, index, _) in sites.into_iter().rev() {
        let (mut rebuild, rest) = builder.split(block, index);
        let (Operation::Rebuild(constructor), Some(node)) = (rebuild.operation, rebuild.operands.pop()) else {
            continue;
        };
        for (index, &value) in (0..).zip(&rebuild.operands).filter(|&(_, &value)| value != Atom::Unset) {
            let source = definitions.get(value);
            if source
                .is_some_and(|read| read.operation == Operation::Field(constructor, index) && read.operands[0] == node)
            {
                continue;
            }
            let is_spine =
                value.variable().is_some_and(|it| flow.variable(it).class == flow.variable(rebuild.result).class);
            if is_spine && source.is_none_or(|it| !matches!(it.operation, Operation::Construct(_))) {
                store_if_different(program, &mut builder, (constructor, index), node, value);
            } else {
                builder.emit(program, Operation::Store(constructor, index), [node, value]);
            }
        }
        builder.jump(rest, [node]);
    }
    crate::optimize::simplify::tidy(&mut builder.function);
    builder.function
}

/// A child that was updated in place is already there, and the collector makes storing a reference costly.
pub fn store_if_different(
    program: &mut Program,
    builder: &mut Builder,
    (constructor, index): (ConstructorId, u32),
    node: Atom,
    value: Atom,
) {
    if value.variable().is_none() {
        builder.emit(program, Operation::Store(constructor, index), [node, value]);
        return;
    }
    let old = builder.emit(program, Operation::Load(constructor, index), [node]);
    let is_same = builder.routine(program, IS_SAME, [old, value]);
    let (same, different) = builder.branch(is_same);
    let after = builder.block(Vec::new());
    builder.current = different;
    builder.emit(program, Operation::Store(constructor, index), [node, value]);
    for arm in [different, same] {
        builder.current = arm;
        builder.jump(after, []);
    }
    builder.current = after;
}
