//! Calls, returns and promises. Each function gives the frame to run next.

use std::sync::atomic::Ordering;

use super::fault::{Fault, Result};
use super::{Frame, Machine};
use crate::eval::Stop;
use crate::eval::code::{Address, Instruction, Register, stub};
use crate::eval::value::{ConstantId, FunctionId, Kind, Value};

impl Machine<'_, '_> {
    /// Every cycle in a program passes through here.
    #[inline(always)]
    pub(super) fn step(&mut self) -> Result<()> {
        if self.host.steps == 0 || self.host.interrupt.load(Ordering::Relaxed) {
            return Err(Stop::Interrupted.into());
        }
        self.host.steps -= 1;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn call(&mut self, caller: Frame, at: Register, function: FunctionId) -> Result<Frame> {
        self.push_frame(caller, at, self.code.functions[function].entry)
    }

    #[inline(always)]
    pub(super) fn push_frame(&mut self, caller: Frame, at: Register, address: Address) -> Result<Frame> {
        let callee = Frame { address, base: caller.base + at };
        self.step()?;
        self.make_room(callee)?;
        self.callers.push(caller);
        Ok(callee)
    }

    #[inline(always)]
    pub(super) fn tail_call(&mut self, frame: Frame, at: Register, function: FunctionId, arity: u32) -> Result<Frame> {
        self.step()?;
        for register in 0..=arity {
            self.set(frame, register, self.get(frame, at + register));
        }
        Ok(Frame { address: self.code.functions[function].entry, ..frame })
    }

    #[inline(always)]
    pub(super) fn finish(&mut self, frame: Frame, result: Value) -> Frame {
        self.set(frame, 0, result);
        self.callers.pop().expect("the first frame halts")
    }

    /// Ends a frame, and gives the caller with the register that awaits the result.
    pub(super) fn leave(&mut self, frame: Frame) -> (Frame, Register) {
        let caller = self.finish(frame, Value::Unit);
        (caller, frame.base - caller.base)
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, frame: Frame, at: Register, is_tail: bool) -> Result<Frame> {
        let (function, argument) = (self.get(frame, at), self.get(frame, at + 1));
        let missing = match function {
            Value::Object(Kind::Closure(id), _) => self.code.functions[id].arity,
            Value::Object(Kind::Partial(missing), _) => missing,
            _ => return Err(Fault::new("expected a function")),
        };
        if missing == 1 {
            return self.saturate(frame, at, is_tail, function, argument);
        }
        let partial = self.state.heap.object(Kind::Partial(missing - 1), &[function, argument])?;
        let (next, at) = if is_tail { self.leave(frame) } else { (frame, at) };
        self.set_new(next, at, partial)?;
        Ok(next)
    }

    /// Lays out the arguments that a chain of partial applications holds, and calls the closure at its end.
    #[inline(always)]
    fn saturate(&mut self, frame: Frame, at: Register, is_tail: bool, function: Value, last: Value) -> Result<Frame> {
        let callee = if is_tail { self.step().map(|()| frame)? } else { self.push_frame(frame, at, 0)? };
        let mut closure = function;
        while let Value::Object(Kind::Partial(_), fields) = closure {
            closure = self.state.heap.field(fields, 0);
        }
        let Value::Object(Kind::Closure(id), _) = closure else { unreachable!("a chain ends in a closure") };
        let code = self.code.functions[id];
        self.set(callee, 0, closure);
        self.set(callee, code.arity, last);
        let mut link = function;
        while let Value::Object(Kind::Partial(missing), fields) = link {
            self.set(callee, code.arity - missing, self.state.heap.field(fields, 1));
            link = self.state.heap.field(fields, 0);
        }
        Ok(Frame { address: code.entry, ..callee })
    }

    /// Evaluates `value` into the register `at`, if it was put off.
    #[inline(always)]
    pub(super) fn demand(
        &mut self,
        frame: Frame,
        at: Register,
        value: Value,
        name: Option<ConstantId>,
    ) -> Result<Frame> {
        match (self.state.heap.evaluated(value), value) {
            (Some(value), _) => {
                self.set(frame, at, value);
                Ok(frame)
            }
            (None, Value::Object(Kind::Suspended(function), _)) => self.run_suspended(frame, at, function, value),
            (None, _) => self.force(frame, at, value, name),
        }
    }

    /// In a tail position this is a tail call, since there is no result to keep.
    fn run_suspended(&mut self, frame: Frame, at: Register, function: FunctionId, closure: Value) -> Result<Frame> {
        self.set(frame, at, closure);
        match self.code.instructions[frame.address as usize] {
            Instruction::Return { source } if source == at => self.tail_call(frame, at, function, 0),
            _ => self.call(frame, at, function),
        }
    }

    /// Puts the value of a thunk or a lazy value in the register `at`.
    pub(super) fn force(
        &mut self,
        frame: Frame,
        at: Register,
        promise: Value,
        name: Option<ConstantId>,
    ) -> Result<Frame> {
        let cell = promise.fields();
        let state = self.state.heap.field(cell, 0);
        match state {
            Value::Object(Kind::Suspended(function), _) => {
                self.set(frame, at, promise);
                let fulfil = self.push_frame(frame, at, stub::FULFIL)?;
                self.set(fulfil, 1, state);
                let body = self.call(fulfil, 1, function)?;
                if !(matches!(promise, Value::Object(Kind::Lazy, _)) && self.code.functions[function].mentions_var) {
                    self.state.heap.store(cell, Value::bare(Kind::Running));
                }
                Ok(body)
            }
            Value::Object(Kind::Running, _) => {
                let name = name.map_or(Ok("lazy value"), |name| self.string(self.state.heap.constants[name]))?;
                Err(Fault::new(format!("{name} is defined in terms of itself")))
            }
            Value::Object(Kind::Failed(index), _) => {
                Err(Stop::Failed(self.state.failures[index as usize].clone()).into())
            }
            value => {
                self.set(frame, at, value);
                Ok(frame)
            }
        }
    }

    /// The first result to finish stays.
    pub(super) fn fulfil(&mut self, frame: Frame) -> Frame {
        let cell = self.get(frame, 0).fields();
        if !self.state.heap.field(cell, 0).is_result() {
            self.state.heap.store(cell, self.get(frame, 1));
        }
        self.finish(frame, self.state.heap.field(cell, 0))
    }
}
