//! Functions: their code, their closures, and calls of them.

use super::{Callee, To, Translator};
use crate::eval::closure::{Body, Home, Origin, is_lazy};
use crate::eval::code::{Function, Instruction, Operation, Register};
use crate::eval::value::{FunctionId, Kind};
use crate::source::Span;
use crate::typed::{Builtin, ExpressionId, ExpressionKind};

impl Translator<'_> {
    pub(super) fn define(&mut self, id: FunctionId, callee: Callee) {
        self.begin(id, self.arity(callee));
        match callee {
            Callee::Body(body) => self.body(id, body),
            Callee::Builtin(builtin) => self.builtin(builtin, 1, self.site, To::Return),
            Callee::Constructor(constructor) => self.build(1, Kind::Data(constructor), To::Return),
        }
    }

    pub(super) fn begin(&mut self, id: FunctionId, arity: usize) {
        self.code.functions[id] = Function { entry: self.here(), arity: arity as u32, mentions_var: false };
        (0..=arity).for_each(|_| _ = self.reserve());
    }

    fn arity(&self, callee: Callee) -> usize {
        match callee {
            Callee::Body(body) => body.call(self.program).parameters.len(),
            Callee::Builtin(builtin) => builtin.arity(),
            Callee::Constructor(constructor) => self.program.constructors[constructor].fields.len(),
        }
    }

    fn body(&mut self, id: FunctionId, body: Body) {
        let call = body.call(self.program);
        self.unpack(body);
        self.code.functions[id].mentions_var = self.registers.keys().any(|&name| self.program.bindings[name].mutable);
        for (parameter, register) in call.parameters.into_iter().zip(1..) {
            self.bind(parameter, register);
        }
        match call.rest {
            Some(rest) => self.closure(rest, To::Return),
            None => self.expression(call.result, To::Return),
        }
    }

    /// Copies the captures into registers, so that each can die at its last use.
    fn unpack(&mut self, body: Body) {
        let closures = self.closures;
        let free = closures.bodies[&body].free.iter();
        for &(binding, origin) in free.filter(|(binding, _)| closures.variables[*binding].home == Home::Frame) {
            let register = match origin {
                Origin::Sibling(sibling) if sibling == body => 0,
                Origin::Sibling(sibling) => self.push_sibling(0, sibling),
                Origin::Field(index) => self.push_field(0, index),
            };
            self.registers.insert(binding, register);
        }
    }

    pub(super) fn closure(&mut self, body: Body, to: To) {
        let kind = self.closure_kind(body);
        self.capture(body, kind, to);
    }

    /// Builds an object whose fields are the captures of `body`.
    pub(super) fn capture(&mut self, body: Body, kind: Kind, to: To) {
        let at = self.height;
        let span = self.program.expressions[body.expression()].span;
        for &binding in self.closures.bodies[&body].captures.iter() {
            self.push_with(|this, to| this.stored(binding, span, to));
        }
        self.build(at, kind, to);
    }

    pub(super) fn push_sibling(&mut self, source: Register, body: Body) -> Register {
        let (target, kind) = (self.reserve(), self.closure_kind(body));
        self.emit(Instruction::Sibling { target, source, kind });
        target
    }

    fn closure_kind(&mut self, body: Body) -> Kind {
        let function = self.function(Callee::Body(body), self.program.expressions[body.expression()].span);
        if body.is_function() { Kind::Closure(function) } else { Kind::Suspended(function) }
    }

    pub(super) fn application(&mut self, span: Span, function: ExpressionId, arguments: &[ExpressionId], to: To) {
        let known = self.callee(function).map(|callee| (callee, self.arity(callee)));
        let saturated = known.filter(|&(_, arity)| (1..=arguments.len()).contains(&arity));
        let (first, others) = arguments.split_at(saturated.map_or(0, |(_, arity)| arity));
        let begin = |this: &mut Self, to| match saturated {
            Some((callee, _)) => this.call(callee, function, first, to),
            None => this.expression(function, to),
        };
        let Some((last, middle)) = others.split_last() else { return begin(self, to) };
        let at = self.push_with(begin);
        for &argument in middle {
            self.scoped(|this| this.apply(span, at, argument, To::Register(at)));
        }
        self.apply(span, at, *last, to);
    }

    fn callee(&self, function: ExpressionId) -> Option<Callee> {
        match self.program.expressions[function].kind {
            ExpressionKind::Variable { binding, .. } => self.closures.variables[binding].function.map(Callee::Body),
            ExpressionKind::Builtin(builtin) => Some(Callee::Builtin(builtin)),
            ExpressionKind::Constructor(constructor) => Some(Callee::Constructor(constructor)),
            _ => None,
        }
    }

    fn apply(&mut self, span: Span, at: Register, argument: ExpressionId, to: To) {
        self.push_argument(argument);
        self.leave(span, at, to, Instruction::Apply { at }, Instruction::TailApply { at });
    }

    /// Calls the `callee` that `name` stands for, with just the arguments that it takes.
    fn call(&mut self, callee: Callee, name: ExpressionId, arguments: &[ExpressionId], to: To) {
        let (at, span) = (self.height, self.program.expressions[name].span);
        match callee {
            Callee::Constructor(constructor) => self.construct(Kind::Data(constructor), arguments, to),
            Callee::Builtin(Builtin::Succ) => {
                let (left, operation) = (self.operand(arguments[0]), Operation::Add);
                self.produce(to, Some(span), |target| Instruction::ArithmeticWith {
                    operation,
                    target,
                    left,
                    right: 1,
                });
            }
            Callee::Builtin(builtin) => {
                self.push_arguments(arguments);
                self.builtin(builtin, at, Some(span), to);
            }
            Callee::Body(body) => {
                let closed = self.closures.bodies[&body].captures.is_empty();
                self.push_with(|this, to| this.expression(name, if closed { To::Nowhere } else { to }));
                self.push_arguments(arguments);
                let (function, arity) = (self.function(callee, span), arguments.len() as u32);
                let tail_call = Instruction::TailCall { at, function, arity, closed };
                self.leave(span, at, to, Instruction::Call { at, function, arity, closed }, tail_call);
            }
        }
    }

    fn leave(&mut self, span: Span, at: Register, to: To, call: Instruction, tail_call: Instruction) {
        if to == To::Return {
            self.emit_at(span, tail_call);
        } else {
            self.emit_at(span, call);
            self.deliver(at, to);
        }
    }

    /// Runs a builtin on the registers from `at` upwards.
    fn builtin(&mut self, builtin: Builtin, at: Register, span: Option<Span>, to: To) {
        if is_lazy(self.program) {
            for register in at..self.height {
                self.demand(register, To::Register(register));
            }
        }
        let address = self.emit(Instruction::Builtin { at, builtin });
        self.code.sites[address as usize] = span.and_then(|span| self.blame(span));
        self.deliver(at, to);
    }
}
