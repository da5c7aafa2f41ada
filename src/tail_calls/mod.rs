//! Turns cycles of tail calls into loops.
//!
//! Each function through which a cycle can be entered gets its own copy of the whole cycle, as blocks.
//! After defunctionalization that is a dispatch loop. The back end trampolines the cycles that are too large.

use rustc_hash::FxHashMap;

use crate::ir::{Block, BlockId, Builder, Components, Exit, Function, FunctionId, Operation, PerFunction};
use crate::ir::{Program, atoms};

/// The size of the largest cycle that is sure to make a method small enough for the JIT.
const CYCLE_LIMIT: usize = 600;
/// The size of all the copies of one cycle.
const COPIES_LIMIT: usize = 3000;

pub fn merge_cycles(program: &mut Program) {
    let cycles = Components::of_tail_calls(program);
    let entered = entered_from_outside(program, &cycles);
    for members in cycles.members.iter().filter(|members| cycles.cyclic[members[0]]) {
        let size: usize = members.iter().map(|&member| program.functions[member].size()).sum();
        let entries: Vec<FunctionId> = members.iter().copied().filter(|&member| entered[member]).collect();
        if size <= CYCLE_LIMIT && size * entries.len() <= COPIES_LIMIT {
            let merged: Vec<Function> = entries.iter().map(|&entry| merge(program, entry, members)).collect();
            entries.iter().zip(merged).for_each(|(&entry, function)| program.functions[entry] = function);
        } else {
            members.iter().for_each(|&member| close_own_loop(program, member));
        }
    }
}

/// Turns a function's tail calls to itself into jumps.
pub fn close_own_loop(program: &mut Program, id: FunctionId) {
    if program.functions[id].tail_callees().any(|callee| callee == id) {
        program.functions[id] = merge(program, id, &[id]);
    }
}

fn entered_from_outside(program: &Program, cycles: &Components) -> PerFunction<bool> {
    let mut calls: PerFunction<usize> = index_vec::index_vec![0; program.functions.len()];
    for (caller, function) in program.functions.iter_enumerated() {
        function.callees().for_each(|callee| calls[callee] += 1);
        let within_cycle = function.tail_callees().filter(|&callee| cycles.of[callee] == cycles.of[caller]);
        within_cycle.for_each(|callee| calls[callee] -= 1);
    }
    program.roots().for_each(|root| calls[root] += 1);
    calls.iter().map(|&count| count > 0).collect()
}

fn merge(program: &mut Program, entry: FunctionId, members: &[FunctionId]) -> Function {
    let original = program.functions[entry].clone();
    let parameters = program.variables_like(original.parameters());
    let mut builder = Builder::new(original.name, original.site, parameters.clone());
    let starts: FxHashMap<FunctionId, BlockId> =
        members.iter().map(|&member| (member, builder.function.append(program.copy_of(member)))).collect();
    builder.jump(starts[&entry], atoms(&parameters));
    builder.function.blocks.iter_mut().for_each(|block| jump_instead_of_call(block, &starts));
    builder.function.sort_blocks();
    builder.function
}

fn jump_instead_of_call(block: &mut Block, starts: &FxHashMap<FunctionId, BlockId>) {
    if let Some(call) = block.tail_call()
        && let Operation::Call(callee) = call.operation
        && let Some(&start) = starts.get(&callee)
    {
        block.exit = Exit::Jump(start, call.operands.clone());
        block.statements.pop();
    }
}
