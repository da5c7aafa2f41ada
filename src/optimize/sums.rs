//! Turns `term + f rest` into a loop with a running total.
//!
//! That adds in the opposite order, which cannot matter while the numbers are too small for any order to overflow.
//! At the first that is not, the function starts again with the plain recursion.

use itertools::Itertools;

use super::Optimizer;
use super::depth::count_call;
use crate::ir::{Atom, Atoms, Binary, Block, BlockId, Builder, Effect, Exit, Function, FunctionId, Operation, Program};
use crate::ir::{START, Statement, atoms};

const SIZE_LIMIT: usize = 80;
/// There are fewer than 2^26 terms, so with the last value they stay below 2^63.
const LARGEST_TERM: i64 = 1 << 35;
const LARGEST_LAST: i64 = 1 << 62;

/// A block that returns a term plus the function's own result.
struct Sum {
    block: BlockId,
    term: Atom,
    call: Statement,
}

/// Only a function that calls no other is short enough for its own calls to be most of its work.
pub fn add_in_loops(optimizer: &mut Optimizer) {
    optimizer.rewrite_each(|optimizer, id| {
        let (function, effect) = (&optimizer.program.functions[id], optimizer.effects.of_function(id));
        let is_fit = function.deepens(id) && function.size() <= SIZE_LIMIT && function.callees().all(|it| it == id);
        let Some(sum) = (is_fit && effect < Effect::Impure).then(|| only_sum(optimizer, id)).flatten() else {
            return false;
        };
        if !optimizer.afford(SIZE_LIMIT) {
            return false;
        }
        let (plain, mut copy) = (optimizer.program.functions.next_idx(), optimizer.program.copy_of(id));
        copy.statements_mut().flat_map(|it| it.operation.callees_mut()).for_each(|callee| *callee = plain);
        optimizer.add_function(copy, effect);
        optimizer.edit(id, |optimizer, function| *function = rewrite(optimizer.program, function.take(), &sum, plain));
        optimizer.count("add in a loop");
        true
    });
}

fn only_sum(optimizer: &Optimizer, id: FunctionId) -> Option<Sum> {
    let function = &optimizer.program.functions[id];
    let calls = function.positions().filter(|(.., statement)| statement.operation == Operation::Call(id));
    let (block, index, call) =
        calls.filter(|&(it, _, call)| !function.blocks[it].ends_with(call)).exactly_one().ok()?;
    let Block { statements, exit, .. } = &function.blocks[block];
    let (add, between) = statements[index + 1..].split_last()?;
    let term = add.operands.iter().copied().filter(|&operand| operand != call.result.into()).exactly_one().ok()?;
    let can_go_first = |it: &Statement| {
        optimizer.effects.of_operation(optimizer.program, it.operation) == Effect::Total
            && !it.operands.contains(&call.result.into())
    };
    let is_returned = matches!(*exit, Exit::Return(value) if value == add.result.into());
    let is_sum = add.operation == Operation::Binary(Binary::Add) && add.operands.contains(&call.result.into());
    (is_returned && is_sum && between.iter().all(can_go_first)).then(|| Sum { block, term, call: call.clone() })
}

fn rewrite(program: &mut Program, mut body: Function, sum: &Sum, plain: FunctionId) -> Function {
    let parameters = program.variables_like(body.parameters());
    let [total, depth] = ["total", "depth"].map(|name| program.named(name));
    body.blocks[START].parameters.extend([total, depth]);
    let (total, depth, returns) = (total.into(), depth.into(), body.returns());
    let mut builder = Builder::new(body.name, body.site, parameters.clone());
    let header = builder.function.append(body);
    builder.jump(header, [&atoms(&parameters)[..], &[Atom::Int(0), Atom::Int(0)]].concat());
    let again = builder.block(Vec::new());
    builder.current = again;
    builder.tail_call(program, Operation::Call(plain), atoms(&parameters));
    for (original, value) in returns {
        builder.current = header + original.index();
        let block = &mut builder.function.blocks[builder.current];
        if original == sum.block {
            block.statements.pop();
            block.statements.retain(|statement| statement.result != sum.call.result);
            let total = add_if_small(program, &mut builder, [total, sum.term], LARGEST_TERM, again);
            let depth = count_call(program, &mut builder, depth);
            builder.jump(header, sum.call.operands.iter().copied().chain([total, depth]).collect::<Atoms>());
        } else if let Some(call) = block.tail_call().cloned() {
            block.statements.pop();
            builder.jump(header, call.operands.into_iter().chain([total, depth]).collect::<Atoms>());
        } else {
            let result = add_if_small(program, &mut builder, [total, value], LARGEST_LAST, again);
            builder.exit(Exit::Return(result));
        }
    }
    builder.function
}

fn add_if_small(
    program: &mut Program,
    builder: &mut Builder,
    [total, more]: [Atom; 2],
    most: i64,
    or: BlockId,
) -> Atom {
    for (low, high) in [(Atom::Int(-most), more), (more, Atom::Int(most))] {
        let is_small = builder.binary(program, Binary::LessOrEqual, low, high);
        builder.require(is_small, or);
    }
    builder.binary(program, Binary::WrappingAdd, total, more)
}
