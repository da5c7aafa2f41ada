//! Turns recursion into two loops, where what follows the call needs nothing from the stack.
//!
//! In `f n = if n == 0 then a else g (f (n - 1))`, one loop counts the calls on the way down and a second
//! runs `g` that many times. A parameter that moved by a constant is moved back. Nothing changes order.

mod frames;

use itertools::Itertools;

use super::Optimizer;
use super::analysis::{Definitions, Relation};
use super::depth::count_call;
use super::repair::repair;
use super::simplify::tidy;
use crate::ir::{Atom, Atoms, Binary, BlockId, Builder, Components, Exit, Function, FunctionId, Operation, Program};
use crate::ir::{START, Statement, Variable, atoms};
use frames::{Stack, limit_frames};

const SIZE_LIMIT: usize = 120;
/// What the two loops add, with the closed forms that they are likely to get.
const GROWTH: usize = 60;
const SAVED_LIMIT: usize = 8;

/// A recursive call, and the parameters that the code after it reads, each with its step.
struct Candidate {
    position: (BlockId, usize),
    restored: Vec<(Variable, i64)>,
    /// What else that code reads, which must be kept in a list of frames.
    saved: Vec<Variable>,
}

pub fn unwind(optimizer: &mut Optimizer) {
    let cycles = Components::of_tail_calls(optimizer.program);
    let calls = Components::of_calls(optimizer.program);
    optimizer.rewrite_each(|optimizer, id| {
        let function = &optimizer.program.functions[id];
        // Recursion through another function would still need the stack.
        let leads_back =
            |callee: FunctionId| callee != id && calls.of[callee] == calls.of[id] && function.deepens(callee);
        let is_fit = function.size() <= SIZE_LIMIT && !function.callees().any(leads_back);
        let Some(candidate) = is_fit.then(|| candidate(id, function)).flatten() else { return false };
        if !optimizer.afford(GROWTH + 2 * function.size()) {
            return false;
        }
        let must_stay_last = |callee: FunctionId| cycles.of[callee] == cycles.of[id];
        optimizer.edit(id, |optimizer, function| {
            *function = rewrite(optimizer.program, function, &candidate, must_stay_last)
        });
        optimizer.count("turn recursion into loops");
        true
    });
}

/// A version of the function as two loops, whatever it needs from the stack. That is no faster, but scouts need a loop.
pub fn with_own_stack(program: &mut Program, id: FunctionId) -> Option<Function> {
    let function = (program.functions[id].size() <= SIZE_LIMIT).then(|| program.copy_of(id))?;
    let candidate = examine(&function, only_deepening_call(id, &function)?)?;
    let mut loops =
        (candidate.saved.len() <= SAVED_LIMIT).then(|| rewrite(program, &function, &candidate, |_| true))?;
    tidy(&mut loops);
    Some(loops)
}

/// Recursion from several places is left to memoization and tail construction, and so is a filter:
/// once it has kept an item, the calls that skip one would need the stack.
fn candidate(id: FunctionId, function: &Function) -> Option<Candidate> {
    let position = only_deepening_call(id, function)?;
    let result = function.blocks[position.0].statements[position.1].result.into();
    let is_stored = |it: &Statement| matches!(it.operation, Operation::Construct(_)) && it.operands.contains(&result);
    let is_filter = function.statements().any(is_stored) && function.tail_callees().contains(&id);
    examine(function, position).filter(|candidate| candidate.saved.is_empty() && !is_filter)
}

fn only_deepening_call(id: FunctionId, function: &Function) -> Option<(BlockId, usize)> {
    let calls = function.positions().filter(move |(.., call)| call.operation == Operation::Call(id));
    let (block, index, _) =
        calls.filter(|&(block, _, call)| !function.blocks[block].ends_with(call)).exactly_one().ok()?;
    (block != START).then_some((block, index))
}

fn examine(function: &Function, position: (BlockId, usize)) -> Option<Candidate> {
    let (definitions, mut halves) = (Definitions::new(function), Builder::resume(function.clone()));
    let (call, rest) = halves.split(position.0, position.1);
    let step = |read: Variable| {
        let index = function.parameters().iter().position(|&parameter| parameter == read)?;
        match definitions.relation(call.operands[index], read) {
            Relation::Same => Some((read, 0)),
            Relation::Offset(step) => Some((read, step)),
            _ => None,
        }
    };
    let (restored, saved) =
        halves.function.live_in()[rest].iter().map(|&read| step(read).ok_or(read)).partition_result();
    let is_in_loop = halves.function.reachable_from(rest).contains(&position.0);
    (!is_in_loop).then_some(Candidate { position, restored, saved })
}

/// Both loops are copies of the whole function that keep its variables; `repair` then sorts out the names.
fn rewrite(
    program: &mut Program,
    function: &Function,
    candidate: &Candidate,
    must_stay_last: impl Fn(FunctionId) -> bool,
) -> Function {
    let mut halves = Builder::resume(function.clone());
    let (call, rest) = halves.split(candidate.position.0, candidate.position.1);
    let (halves, depth) = (halves.function, program.named("depth"));
    let parameters = function.parameters().to_vec();
    let mut builder = Builder::new(function.name, function.site, parameters.clone());
    let (down, up) = (builder.function.append(halves.clone()), builder.function.append(halves));
    let stack = Stack::new(program, &candidate.saved);
    builder.function.blocks[down].parameters.extend([depth, stack.top]);
    builder.jump(down, atoms(&parameters).into_iter().chain([Atom::Int(0), Atom::Unset]).collect::<Atoms>());

    let step_up = write_step_up(program, &mut builder, candidate, (depth, &stack), up + rest.index());
    for (block, value) in builder.function.returns() {
        builder.current = block;
        let tail = builder.function.blocks[block]
            .tail_call()
            .filter(|it| it.operation.callees().any(&must_stay_last))
            .cloned();
        return_or_go_up(program, &mut builder, (value, tail), depth, step_up);
    }

    (builder.current, builder.site) = (down + candidate.position.0.index(), call.site);
    let deeper = match candidate.saved[..] {
        [] => count_call(program, &mut builder, depth.into()),
        _ => builder.binary(program, Binary::WrappingAdd, depth.into(), Atom::Int(1)),
    };
    let pushed = stack.push(program, &mut builder);
    builder.jump(down, call.operands.into_iter().chain([deeper, pushed]).collect::<Atoms>());
    if !candidate.saved.is_empty() {
        limit_frames(program, &mut builder, (down, step_up), call.operation);
    }
    repair(program, &mut builder.function);
    builder.function
}

/// A block that takes a call's result, and goes back to the state of its caller.
fn write_step_up(
    program: &mut Program,
    builder: &mut Builder,
    candidate: &Candidate,
    (depth, stack): (Variable, &Stack),
    rest: BlockId,
) -> BlockId {
    let result = program.temporary();
    let step_up = builder.block(vec![result]);
    builder.current = step_up;
    let moved: Vec<(Variable, i64)> =
        candidate.restored.iter().copied().filter(|&(_, step)| step != 0).chain([(depth, 1)]).collect();
    let earlier: Atoms = moved
        .iter()
        .map(|&(it, step)| builder.binary(program, Binary::WrappingSubtract, it.into(), Atom::Int(step)))
        .collect();
    let rebind = builder.block(moved.iter().map(|&(variable, _)| variable).collect());
    builder.jump(rebind, earlier);
    builder.current = rebind;
    stack.pop(program, builder);
    builder.jump(rest, [result.into()]);
    step_up
}

/// At depth 0 a tail call must still be one, if it can come round again.
fn return_or_go_up(
    program: &mut Program,
    builder: &mut Builder,
    (value, tail): (Atom, Option<Statement>),
    depth: Variable,
    step_up: BlockId,
) {
    if tail.is_some() {
        builder.function.blocks[builder.current].statements.pop();
    }
    let is_outermost = builder.binary(program, Binary::Equal, depth.into(), Atom::Int(0));
    let (outermost, inner) = builder.branch(is_outermost);
    for (block, exit) in [(outermost, Exit::Return(value)), (inner, Exit::Jump(step_up, [value][..].into()))] {
        builder.function.blocks[block].statements.extend(tail.clone());
        builder.function.blocks[block].exit = exit;
    }
}
