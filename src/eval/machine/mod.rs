//! Runs register code on a stack of its own.

mod builtin;
mod call;
mod fault;
mod integer;
mod memory;
mod run;
mod walk;

use super::code::{Address, Code, Constant, Register, stub};
use super::heap::Heap;
use super::liveness::Liveness;
use super::value::{FunctionId, Kind, Value};
use super::{Failure, Host, Stop};
use crate::typed::{Literal, Program};
use fault::{Fault, Result};
use walk::Walk;

/// What lasts from one entry of a session to the next.
#[derive(Default)]
pub(super) struct State {
    pub heap: Heap,
    liveness: Liveness,
    /// Those that promises keep.
    failures: Vec<Failure>,
    has_read: bool,
}

pub(super) struct Machine<'a, 'h> {
    program: &'a Program,
    code: &'a Code,
    state: &'a mut State,
    host: &'a mut Host<'h>,
    /// The registers of every frame, and room for one more. Stale values are harmless: the collector clears them.
    stack: Vec<Value>,
    /// The frames that wait for a result.
    callers: Vec<Frame>,
    /// The walks that wait for something that was put off.
    walks: Vec<Walk>,
}

/// A frame ends where the next begins: the register that gets a call's result is the callee's register 0.
#[derive(Clone, Copy)]
struct Frame {
    /// Of the next instruction.
    address: Address,
    base: u32,
}

impl<'a, 'h> Machine<'a, 'h> {
    pub fn new(program: &'a Program, code: &'a Code, state: &'a mut State, host: &'a mut Host<'h>) -> Self {
        state.heap.limit = host.memory;
        Self { program, code, state, host, stack: Vec::new(), callers: Vec::new(), walks: Vec::new() }
    }

    pub fn start(&mut self, main: FunctionId) -> Result<Value, Stop> {
        self.load_constants().map_err(|fault| self.stop(fault))?;
        self.enter(stub::APPLY, [Value::bare(Kind::Closure(main)), Value::Unit])
    }

    pub fn apply_to_literal(&mut self, function: Value, argument: &Literal) -> Result<Value, Stop> {
        let argument = self.literal(argument).map_err(|fault| self.stop(fault))?;
        self.enter(stub::APPLY, [function, argument])
    }

    pub fn show(&mut self, value: Value) -> Result<String, Stop> {
        let text = self.enter(stub::SHOW, [value, Value::Unit])?;
        self.string(text).map(str::to_owned).map_err(|fault| self.stop(fault))
    }

    fn enter(&mut self, address: Address, operands: [Value; 2]) -> Result<Value, Stop> {
        let mut frame = Frame { address, base: 0 };
        self.make_room(frame).map_err(|fault| self.stop(fault))?;
        self.stack[1..3].copy_from_slice(&operands);
        self.run(&mut frame).map_err(|fault| {
            self.callers.push(frame);
            self.stop(fault)
        })
    }

    fn load_constants(&mut self) -> Result<()> {
        for constant in &self.code.constants.raw[self.state.heap.constants.len()..] {
            let value = match constant {
                Constant::Literal(literal) => self.literal(literal)?,
                Constant::Bare(kind) => Value::bare(*kind),
            };
            self.state.heap.constants.push(value);
        }
        Ok(())
    }

    fn literal(&mut self, literal: &Literal) -> Result<Value> {
        Ok(match literal {
            Literal::Unit => Value::Unit,
            Literal::Bool(truth) => Value::Bool(*truth),
            Literal::Int(number) => Value::Int(*number),
            Literal::Big(number) => self.state.heap.new_big(number.as_ref().clone())?,
            Literal::String(text) => self.state.heap.new_string(&**text)?,
        })
    }

    fn string(&self, value: Value) -> Result<&str> {
        match value {
            Value::String(index) => Ok(self.state.heap.string(index)),
            _ => Err(Fault::new("expected a string")),
        }
    }

    #[inline(always)]
    fn get(&self, frame: Frame, register: Register) -> Value {
        self.stack[frame.slot(register)]
    }

    #[inline(always)]
    fn set(&mut self, frame: Frame, register: Register, value: Value) {
        self.stack[frame.slot(register)] = value;
    }
}

impl Frame {
    #[inline(always)]
    fn slot(self, register: Register) -> usize {
        (self.base + register) as usize
    }
}
