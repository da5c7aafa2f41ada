//! Moves a recursive function's first test to the places where it calls itself.
//!
//! The JIT then profiles each place apart, as it would a virtual call, and a leaf needs no call at all.
//! Where several arms are larger, each becomes a function that the JIT can inline where it is common.

use rustc_hash::FxHashMap;

use super::Optimizer;
use super::splice::inline_calls;
use crate::ir::{Atoms, Block, BlockId, Builder, Components, Effect, Exit, Function, FunctionId, Operation, Program};
use crate::ir::{START, atoms};

const SIZE_LIMIT: usize = 300;
const LEAF_LIMIT: usize = 5;
const ARM_LIMIT: usize = 12;
const CALL_LIMIT: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arm {
    Leaf,
    /// It goes round the function's own loop, so it cannot leave the function.
    Looping,
    Separate,
}

pub fn move_tests_to_calls(optimizer: &mut Optimizer) {
    let cycles = Components::of_tail_calls(optimizer.program);
    for id in optimizer.program.functions.indices().filter(|&id| !cycles.cyclic[id]) {
        let function = &optimizer.program.functions[id];
        let calls = function.callees().filter(|&callee| callee == id).count();
        if !(1..=CALL_LIMIT).contains(&calls) || function.size() > SIZE_LIMIT {
            continue;
        }
        let Some((test, arms)) = first_test(function) else { continue };
        if arms.iter().any(|&(_, arm)| arm == Arm::Leaf)
            && optimizer.afford(SIZE_LIMIT + calls * arms.len() * LEAF_LIMIT)
        {
            split(optimizer, id, test, &arms);
            optimizer.count("move a test to its calls");
        }
    }
}

/// The block of the switch that the function starts with, and its arms.
fn first_test(function: &Function) -> Option<(BlockId, Vec<(BlockId, Arm)>)> {
    let test = match function.blocks[START].exit {
        Exit::Jump(header, _) if function.blocks[START].statements.is_empty() => header,
        _ => START,
    };
    let block = &function.blocks[test];
    let only_compares =
        block.statements.len() <= 1 && block.statements.iter().all(|it| matches!(it.operation, Operation::Binary(_)));
    let arms: Vec<_> = block.exit.successors().map(|target| (target, classify(function, test, target))).collect();
    (only_compares && (2..=ARM_LIMIT).contains(&arms.len())).then_some((test, arms))
}

fn classify(function: &Function, test: BlockId, target: BlockId) -> Arm {
    let blocks = function.reachable_from(target);
    let calls = |block: &Block| block.statements.iter().any(|it| it.operation.callees().next().is_some());
    let all = || blocks.iter().map(|&it| &function.blocks[it]);
    if blocks.contains(&test) {
        Arm::Looping
    } else if all().map(Block::size).sum::<usize>() <= LEAF_LIMIT && !all().any(calls) {
        Arm::Leaf
    } else {
        Arm::Separate
    }
}

fn split(optimizer: &mut Optimizer, id: FunctionId, test: BlockId, arms: &[(BlockId, Arm)]) {
    let has_choice = arms.iter().filter(|&&(_, arm)| arm != Arm::Leaf).count() > 1;
    let mut callees: FxHashMap<BlockId, FunctionId> = FxHashMap::default();
    for &(target, arm) in arms.iter().filter(|&&(_, arm)| arm != Arm::Leaf) {
        callees.insert(
            target,
            if arm == Arm::Separate && has_choice { separate(optimizer, id, test, target) } else { id },
        );
    }
    let dispatcher = write_dispatcher(optimizer.program, id, test, &callees);
    let dispatcher = optimizer.add_function(dispatcher, Effect::Impure);
    for caller in itertools::sorted(callees.into_values().chain([id])).collect::<indexmap::IndexSet<_>>() {
        optimizer.edit(caller, |optimizer, function| {
            let own_calls = function.statements_mut().filter(|statement| statement.operation == Operation::Call(id));
            own_calls.for_each(|call| call.operation = Operation::Call(dispatcher));
            inline_calls(optimizer, function, |_, _, callee| callee == dispatcher);
            optimizer.simplify_function(function);
        });
    }
}

fn separate(optimizer: &mut Optimizer, id: FunctionId, test: BlockId, target: BlockId) -> FunctionId {
    let mut arm = optimizer.program.copy_of(id);
    arm.blocks[test].exit = Exit::Jump(target, Atoms::new());
    optimizer.add_function(arm, Effect::Impure)
}

/// The test and the leaves, with a call for each other arm.
fn write_dispatcher(
    program: &mut Program,
    id: FunctionId,
    test: BlockId,
    callees: &FxHashMap<BlockId, FunctionId>,
) -> Function {
    let mut builder = Builder::resume(program.copy_of(id));
    let (arguments, mut exit) = (atoms(builder.function.parameters()), builder.function.blocks[test].exit.clone());
    let mut calls: FxHashMap<FunctionId, BlockId> = FxHashMap::default();
    for target in exit.successors_mut() {
        let Some(&callee) = callees.get(target) else { continue };
        *target = *calls.entry(callee).or_insert_with(|| {
            builder.current = builder.block(Vec::new());
            builder.tail_call(program, Operation::Call(callee), &arguments);
            builder.current
        });
    }
    if let (Exit::Switch { cases, default: default @ None, .. }, Some(&general)) = (&mut exit, calls.get(&id)) {
        cases.retain(|&(_, target)| target != general);
        *default = Some(general);
    }
    builder.function.blocks[test].exit = exit;
    builder.function
}
