//! Expressions that compute a value in a straight line.

use super::{Callee, To, Translator};
use crate::eval::closure::{Body, Home, Wrapper, is_lazy};
use crate::eval::code::{Constant, Instruction, Operation, Register};
use crate::eval::value::Kind;
use crate::options::Strategy;
use crate::source::Span;
use crate::stack::deep;
use crate::typed::{BindingId, CONS, Expression, ExpressionId, ExpressionKind, Literal, Operator};

/// The right operand of an operator on numbers.
pub(super) enum Right {
    Register(Register),
    Small(i32),
}

impl Translator<'_> {
    /// Evaluates to the outermost constructor.
    pub(super) fn expression(&mut self, id: ExpressionId, to: To) {
        deep(|| self.scoped(|this| this.dispatch(id, to)));
    }

    fn dispatch(&mut self, id: ExpressionId, to: To) {
        let Expression { ref kind, span, .. } = self.program.expressions[id];
        match *kind {
            ExpressionKind::Literal(ref literal) => self.literal(literal.clone(), to),
            ExpressionKind::Variable { binding, .. } => self.variable(binding, span, to),
            ExpressionKind::Builtin(builtin) => self.closed(Callee::Builtin(builtin), span, to),
            ExpressionKind::Constructor(constructor) if self.program.constructors[constructor].fields.is_empty() => {
                self.load(Constant::Bare(Kind::Data(constructor)), to);
            }
            ExpressionKind::Constructor(constructor) => self.closed(Callee::Constructor(constructor), span, to),
            ExpressionKind::Function { .. } => self.closure(Body::of(self.program, id), to),
            ExpressionKind::Delay(body) => self.promise(Kind::Lazy, body, to),
            ExpressionKind::Apply { function, ref arguments } => self.application(span, function, arguments, to),
            ExpressionKind::Binary { operator, operator_span, left, right } => {
                self.binary(id, operator, operator_span, [left, right], to);
            }
            ExpressionKind::Negate(operand) => self.negation(span, operand, to),
            ExpressionKind::If { test, condition, then, otherwise } => {
                self.conditional(test, condition, then, otherwise, to);
            }
            ExpressionKind::Block { ref statements, result } => {
                statements.iter().for_each(|statement| self.statement(statement));
                self.expression(result, to);
            }
            ExpressionKind::Match { subject, ref arms } => self.matching(span, subject, arms, to),
            ExpressionKind::Tuple(ref items) => self.construct(Kind::Tuple(items.len() as u32), items, to),
            ExpressionKind::List(ref items) => self.list(items, to),
            ExpressionKind::Assign { binding, value } => self.effect(to, |this| this.assign(binding, span, value)),
            ExpressionKind::While { condition, body } => self.effect(to, |this| this.while_loop(condition, body)),
            ExpressionKind::ForRange { ref pattern, first, last, body } => {
                self.effect(to, |this| this.range_loop(pattern, [first, last], body));
            }
            ExpressionKind::ForEach { ref pattern, list, body } => {
                self.effect(to, |this| this.list_loop(pattern, list, body));
            }
        }
    }

    fn effect(&mut self, to: To, translate: impl FnOnce(&mut Self)) {
        translate(self);
        self.literal(Literal::Unit, to);
    }

    pub(super) fn push(&mut self, id: ExpressionId) -> Register {
        self.push_with(|this, to| this.expression(id, to))
    }

    /// A register with the value, to be read before any assignment.
    pub(super) fn operand(&mut self, id: ExpressionId) -> Register {
        let register = match self.program.expressions[id].kind {
            ExpressionKind::Variable { binding, .. } if self.is_ready(binding) => self.registers.get(&binding).copied(),
            _ => None,
        };
        register.unwrap_or_else(|| self.push(id))
    }

    pub(super) fn operands(&mut self, [left, right]: [ExpressionId; 2]) -> (Register, Right) {
        let kind = |id: ExpressionId| &self.program.expressions[id].kind;
        let is_var = matches!(kind(left), ExpressionKind::Variable { binding, .. } if self.is_var(*binding));
        let may_assign = !matches!(kind(right), ExpressionKind::Variable { .. } | ExpressionKind::Literal(_));
        let small = match kind(right) {
            ExpressionKind::Literal(Literal::Int(number)) => i32::try_from(*number).ok(),
            _ => None,
        };
        let left = if is_var && may_assign { self.push(left) } else { self.operand(left) };
        (left, small.map_or_else(|| Right::Register(self.operand(right)), Right::Small))
    }

    /// Puts the expression off if the strategy says so.
    pub(super) fn push_argument(&mut self, id: ExpressionId) -> Register {
        let Expression { ref kind, span, .. } = self.program.expressions[id];
        let put_off = is_lazy(self.program) && self.closures.bodies.contains_key(&Body::Suspended(id));
        self.push_with(|this, to| match *kind {
            _ if put_off && this.program.options.strategy == Strategy::Need => this.promise(Kind::Thunk, id, to),
            _ if put_off => this.closure(Body::Suspended(id), to),
            ExpressionKind::Variable { binding, .. } if this.closures.variables[binding].wrapper.is_none() => {
                this.stored(binding, span, to);
            }
            _ => this.expression(id, to),
        })
    }

    pub(super) fn push_arguments(&mut self, arguments: &[ExpressionId]) {
        arguments.iter().for_each(|&argument| _ = self.push_argument(argument));
    }

    fn promise(&mut self, kind: Kind, body: ExpressionId, to: To) {
        let at = self.push_with(|this, to| this.closure(Body::Suspended(body), to));
        self.build(at, kind, to);
    }

    pub(super) fn construct(&mut self, kind: Kind, fields: &[ExpressionId], to: To) {
        let at = self.height;
        self.push_arguments(fields);
        self.build(at, kind, to);
    }

    /// Builds an object from the registers from `at` upwards.
    pub(super) fn build(&mut self, at: Register, kind: Kind, to: To) {
        self.emit(Instruction::Build { at, kind, count: self.height - at });
        self.deliver(at, to);
    }

    fn list(&mut self, items: &[ExpressionId], to: To) {
        let at = self.height;
        self.push_arguments(items);
        self.emit(Instruction::BuildList { at, count: items.len() as u32 });
        self.deliver(at, to);
    }

    pub(super) fn push_field(&mut self, source: Register, index: u32) -> Register {
        let target = self.reserve();
        self.emit(Instruction::Field { target, source, index });
        target
    }

    fn binary(&mut self, id: ExpressionId, operator: Operator, span: Span, operands: [ExpressionId; 2], to: To) {
        let operation = match operator {
            Operator::Add => Operation::Add,
            Operator::Subtract => Operation::Subtract,
            Operator::Multiply => Operation::Multiply,
            Operator::Divide => Operation::Divide,
            Operator::Remainder => Operation::Remainder,
            Operator::Cons => return self.construct(Kind::Data(CONS), &operands, to),
            Operator::And | Operator::Or => return self.short_circuit(operator == Operator::Or, span, operands, to),
            Operator::Concatenate => {
                let [at, _] = operands.map(|operand| self.push(operand));
                self.emit_at(span, Instruction::Concatenate { at });
                return self.deliver(at, to);
            }
            Operator::Equal
            | Operator::NotEqual
            | Operator::Less
            | Operator::LessOrEqual
            | Operator::Greater
            | Operator::GreaterOrEqual => return self.comparison(id, to),
        };
        let (left, right) = self.operands(operands);
        self.produce(to, Some(span), |target| match right {
            Right::Register(right) => Instruction::Arithmetic { operation, target, left, right },
            Right::Small(right) => Instruction::ArithmeticWith { operation, target, left, right },
        });
    }

    fn negation(&mut self, span: Span, operand: ExpressionId, to: To) {
        let left = self.push_with(|this, to| this.literal(Literal::Int(0), to));
        let (right, operation) = (self.operand(operand), Operation::Subtract);
        self.produce(to, Some(span), |target| Instruction::Arithmetic { operation, target, left, right });
    }

    pub(super) fn variable(&mut self, binding: BindingId, span: Span, to: To) {
        if self.is_ready(binding) {
            return self.stored(binding, span, to);
        }
        let source = self.stored_operand(binding, span);
        match self.closures.variables[binding].wrapper {
            Some(Wrapper::Cell) => self.produce(to, None, |target| Instruction::Field { target, source, index: 0 }),
            Some(Wrapper::Thunk) => {
                let name = Literal::String(self.program.bindings[binding].name.clone());
                let (at, name) = (self.height, self.code.constants.push(Constant::Literal(name)));
                self.emit_at(span, Instruction::Recall { at, source, name });
                self.deliver(at, to);
            }
            None => self.demand(source, to),
        }
    }

    /// Whether what is stored for a name is its value.
    fn is_ready(&self, binding: BindingId) -> bool {
        let variable = self.closures.variables[binding];
        variable.wrapper.is_none() && (!is_lazy(self.program) || variable.function.is_some() || self.is_var(binding))
    }

    fn is_var(&self, binding: BindingId) -> bool {
        self.program.bindings[binding].mutable
    }

    /// What is stored for a name, still wrapped or put off.
    pub(super) fn stored(&mut self, binding: BindingId, span: Span, to: To) {
        let variable = self.closures.variables[binding];
        match (variable.home, variable.function) {
            (Home::Constant(constant), _) => self.produce(to, None, |target| Instruction::Load { target, constant }),
            (Home::Nowhere, Some(function)) => self.closed(Callee::Body(function), span, to),
            _ => self.deliver(self.registers[&binding], to),
        }
    }

    pub(super) fn stored_operand(&mut self, binding: BindingId, span: Span) -> Register {
        let register = self.registers.get(&binding).copied();
        register.unwrap_or_else(|| self.push_with(|this, to| this.stored(binding, span, to)))
    }

    fn closed(&mut self, callee: Callee, span: Span, to: To) {
        let function = self.function(callee, span);
        self.load(Constant::Bare(Kind::Closure(function)), to);
    }

    pub(super) fn demand(&mut self, source: Register, to: To) {
        let at = self.height;
        self.emit(Instruction::Demand { at, source });
        self.deliver(at, to);
    }
}
