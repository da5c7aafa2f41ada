//! The loop that runs instructions.

use super::fault::{Fault, Result};
use super::walk::Walk;
use super::{Frame, Machine};
use crate::eval::code::{Instruction, Mismatch, stub};
use crate::eval::value::Value;

impl Machine<'_, '_> {
    /// Runs until `Halt`. After a fault, `frame` is just past the instruction at fault.
    #[inline(always)]
    pub(super) fn run(&mut self, frame: &mut Frame) -> Result<Value> {
        let instructions = &self.code.instructions[..];
        loop {
            let instruction = &instructions[frame.address as usize];
            frame.address += 1;
            let now = *frame;
            match *instruction {
                Instruction::Move { target, source } => self.set(now, target, self.get(now, source)),
                Instruction::Load { target, constant } => self.set(now, target, self.state.heap.constants[constant]),
                Instruction::Keep { constant, source } => self.state.heap.constants[constant] = self.get(now, source),
                Instruction::Build { at, kind, count } => self.build(now, at, kind, count)?,
                Instruction::BuildList { at, count } => self.build_list(now, at, count)?,
                Instruction::Sibling { target, source, kind } => {
                    self.set(now, target, Value::Object(kind, self.get(now, source).fields()));
                }
                Instruction::Field { target, source, index } => {
                    self.set(now, target, self.state.heap.field(self.get(now, source).fields(), index));
                }
                Instruction::Store { cell, source } => {
                    self.state.heap.store(self.get(now, cell).fields(), self.get(now, source));
                }

                Instruction::Arithmetic { operation, target, left, right } => {
                    self.arithmetic(now, target, operation, self.get(now, left), self.get(now, right))?;
                }
                Instruction::ArithmeticWith { operation, target, left, right } => {
                    self.arithmetic(now, target, operation, self.get(now, left), Value::Int(right.into()))?;
                }
                Instruction::Equal { at } => match (self.get(now, at), self.get(now, at + 1)) {
                    (Value::Int(left), Value::Int(right)) => self.set(now, at, Value::Bool(left == right)),
                    (left, right) => *frame = self.begin_walk(now, at, Walk::equal(left, right))?,
                },
                Instruction::Concatenate { at } => self.concatenate(now, at)?,
                Instruction::Builtin { at, builtin } => *frame = self.builtin(now, at, builtin)?,

                Instruction::Jump { to } => frame.address = to,
                Instruction::Repeat { to } => {
                    self.step()?;
                    frame.address = to;
                }
                Instruction::JumpIf { truth, source, to } => {
                    frame.jump_if(boolean(self.get(now, source))? == truth, to)
                }
                Instruction::JumpIfOrdered { orders, left, right, to } => {
                    frame.jump_if(orders.contains(self.order(self.get(now, left), self.get(now, right))?), to);
                }
                Instruction::JumpIfOrderedWith { orders, left, right, to } => {
                    frame.jump_if(orders.contains(self.order(self.get(now, left), Value::Int(right.into()))?), to);
                }
                Instruction::JumpUnlessKind { source, kind, to } => {
                    frame.jump_if(!matches!(self.get(now, source), Value::Object(found, _) if found == kind), to);
                }
                Instruction::JumpUnlessLiteral { source, constant, to } => {
                    let order = self.order_atoms(self.get(now, source), self.state.heap.constants[constant]);
                    frame.jump_if(order.is_none_or(|order| order.is_ne()), to);
                }
                Instruction::Fail(mismatch) => return Err(mismatch.into()),

                Instruction::Call { at, function, .. } => *frame = self.call(now, at, function)?,
                Instruction::TailCall { at, function, arity, .. } => {
                    *frame = self.tail_call(now, at, function, arity)?
                }
                Instruction::Apply { at } => *frame = self.apply(now, at, false)?,
                Instruction::TailApply { at } => *frame = self.apply(now, at, true)?,
                Instruction::Demand { at, source } => *frame = self.demand(now, at, self.get(now, source), None)?,
                Instruction::Recall { at, source, name } => {
                    *frame = self.demand(now, at, self.get(now, source), Some(name))?;
                }
                Instruction::Return { source } => *frame = self.finish(now, self.get(now, source)),

                Instruction::Fulfil => *frame = self.fulfil(now),
                Instruction::Resume => *frame = self.resume_walk(Frame { address: stub::RESUME, ..now })?,
                Instruction::Halt => return Ok(self.get(now, 1)),
            }
        }
    }
}

impl Frame {
    #[inline(always)]
    fn jump_if(&mut self, taken: bool, to: u32) {
        if taken {
            // A branch lets the processor run ahead, where a conditional move would wait for the test.
            std::hint::cold_path();
            self.address = to;
        }
    }
}

#[inline(always)]
pub(super) fn boolean(value: Value) -> Result<bool> {
    match value {
        Value::Bool(truth) => Ok(truth),
        _ => Err(Fault::new("expected a boolean")),
    }
}

impl From<Mismatch> for Fault {
    fn from(mismatch: Mismatch) -> Self {
        Self::new(match mismatch {
            Mismatch::NoCase => "no case matches",
            Mismatch::NotAList => "expected a list",
        })
    }
}
