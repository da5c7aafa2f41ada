//! Puts a copy of a function in place of a call to it.

use super::Optimizer;
use crate::ir::{Block, BlockId, Exit, Function, FunctionId, Operation, Statement};

/// Replaces the chosen calls with copies of their callees, and leaves the calls in those copies alone.
pub fn inline_calls(
    optimizer: &mut Optimizer,
    function: &mut Function,
    mut choose: impl FnMut(&mut Optimizer, &Statement, FunctionId) -> bool,
) -> bool {
    let count = function.blocks.len();
    for id in function.blocks.indices() {
        if !function.blocks[id].statements.iter().any(|statement| matches!(statement.operation, Operation::Call(_))) {
            continue;
        }
        let (statements, exit) =
            (std::mem::take(&mut function.blocks[id].statements), std::mem::take(&mut function.blocks[id].exit));
        let mut current = id;
        for statement in statements {
            match statement.operation {
                Operation::Call(callee) if choose(optimizer, &statement, callee) => {
                    current = splice(function, current, statement, optimizer.program.copy_of(callee));
                }
                _ => function.blocks[current].statements.push(statement),
            }
        }
        function.blocks[current].exit = exit;
    }
    function.blocks.len() > count
}

/// Gives the block in which the caller goes on.
fn splice(function: &mut Function, from: BlockId, call: Statement, callee: Function) -> BlockId {
    let after = function.blocks.push(Block { parameters: vec![call.result], ..Block::default() });
    let start = function.append(callee);
    for block in &mut function.blocks[start..] {
        if let Exit::Return(value) = block.exit {
            block.exit = Exit::Jump(after, [value][..].into());
        }
    }
    function.blocks[from].exit = Exit::Jump(start, call.operands);
    after
}
