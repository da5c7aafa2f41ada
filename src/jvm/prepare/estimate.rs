//! Guesses the bytes of code that IR will take. The truth is usually less, and never over three times as much.

use crate::ir::{Binary, Block, Exit, Function, Operation, Statement};

const FUNCTION: usize = 10;
const STATEMENT: usize = 6;
const OPERAND: usize = 4;
/// A file's name, a line and a call.
const FAILURE: usize = 9;
const ATTEMPT: usize = 40;
const EXIT: usize = 4;
const CASE: usize = 8;

pub fn function(function: &Function) -> usize {
    FUNCTION + OPERAND * function.parameters().len() + function.blocks.iter().map(block).sum::<usize>()
}

pub fn block(block: &Block) -> usize {
    block.statements.iter().map(statement).sum::<usize>() + exit(&block.exit)
}

pub fn statement(statement: &Statement) -> usize {
    use Binary::{Add, Divide, Multiply, Remainder, Subtract};
    let operands = OPERAND * statement.operands.len();
    let extra = match statement.operation {
        Operation::Binary(Add | Subtract | Multiply | Divide | Remainder) | Operation::Force | Operation::Demand => {
            FAILURE
        }
        Operation::Attempt { .. } => ATTEMPT + operands,
        _ => 0,
    };
    STATEMENT + operands + extra
}

fn exit(exit: &Exit) -> usize {
    let extra = match exit {
        Exit::Switch { cases, .. } => CASE * cases.len(),
        Exit::Fail(..) => FAILURE,
        _ => 0,
    };
    EXIT + OPERAND * exit.operands().len() + extra
}
