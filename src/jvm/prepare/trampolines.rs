//! Makes the cycles of tail calls that are left run in constant stack.
//!
//! Each function in such a cycle moves to a *step*, which may return a `Bounce` in place of a value.
//! The function itself then runs its step, and each `Bounce` that follows.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Prepared;
use crate::ir::{Builder, Components, ConstructorId, Effect, Exit, Form, FunctionId, Operation, Passing};
use crate::ir::{Promise, Routine, atoms};
use crate::jvm::runtime::BOUNCE;
use crate::layout::Representation::Object;

/// Steps are taken in runs of this many. A tail call to a later step of the same run is an ordinary call.
const RUN: usize = 16;

const FINISH: Routine = Routine {
    class: Cow::Borrowed(BOUNCE),
    method: Cow::Borrowed("finish"),
    parameters: Cow::Borrowed(&[Passing::Value]),
    result: Passing::Value,
    effect: Effect::Impure,
};

struct Step {
    function: FunctionId,
    position: usize,
    bounce: Option<ConstructorId>,
}

pub fn introduce(prepared: &mut Prepared) {
    let Components { members, cyclic, .. } = Components::of_tail_calls(&prepared.program);
    for cycle in members.iter().filter(|members| cyclic[members[0]]) {
        let step = |(position, &id)| (id, Step { function: move_to_step(prepared, id), position, bounce: None });
        let mut steps: FxHashMap<FunctionId, Step> = cycle.iter().enumerate().map(step).collect();
        cycle.iter().for_each(|&id| redirect_tail_calls(prepared, &mut steps, id));
    }
}

/// Leaves `f(x) = Bounce.finish(f$step(x))`.
fn move_to_step(prepared: &mut Prepared, id: FunctionId) -> FunctionId {
    let mut body = prepared.program.functions[id].take();
    let parameters: Vec<_> = body.parameters().iter().map(|&parameter| prepared.variable_like(parameter)).collect();
    let mut builder = Builder::new(body.name, body.site, parameters.clone());
    body.name = prepared.derived_name(body.name, "step");
    let step = prepared.add_function(body, Object);
    let first = prepared.emit(&mut builder, Object, Operation::Call(step), &atoms(&parameters));
    let finish = Operation::Routine(prepared.program.intern_routine(FINISH));
    let result = prepared.emit(&mut builder, Object, finish, &[first]);
    builder.exit(Exit::Return(result));
    prepared.program.functions[id] = builder.function;
    step
}

fn redirect_tail_calls(prepared: &mut Prepared, steps: &mut FxHashMap<FunctionId, Step>, id: FunctionId) {
    let Step { function: caller, position, .. } = steps[&id];
    let mut body = prepared.program.functions[caller].clone();
    for block in &mut body.blocks {
        if let Some(Operation::Call(callee)) = block.tail_call().map(|call| call.operation)
            && let (Some(step), Some(call)) = (steps.get_mut(&callee), block.statements.last_mut())
        {
            let is_direct = position < step.position && position / RUN == step.position / RUN;
            call.operation = if is_direct { Operation::Call(step.function) } else { bounce_to(prepared, step) };
            prepared.layout.variables[call.result] = Object;
        }
    }
    prepared.program.functions[caller] = body;
}

fn bounce_to(prepared: &mut Prepared, step: &mut Step) -> Operation {
    Operation::Construct(*step.bounce.get_or_insert_with(|| {
        let (name, fields) =
            (prepared.program.functions[step.function].name, prepared.parameters(step.function).collect());
        let bounce = prepared.add_constructor(name, Form::Promise(step.function, Promise::Once), fields);
        prepared.bounces.insert(bounce);
        bounce
    }))
}
