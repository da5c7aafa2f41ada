//! Conditions and loops.

use super::expression::Right;
use super::{Jumps, To, Translator, UNKNOWN};
use crate::eval::closure::is_lazy;
use crate::eval::code::{Address, Instruction, Mismatch, Operation, Orders, Register};
use crate::eval::value::Kind;
use crate::source::Span;
use crate::stack::deep;
use crate::typed::{Builtin, CONS, ExpressionId, ExpressionKind, Literal, NIL, Operator, Pattern, Test, Type};

impl Translator<'_> {
    pub(super) fn conditional(
        &mut self,
        test: Test,
        condition: ExpressionId,
        then: ExpressionId,
        otherwise: Option<ExpressionId>,
        to: To,
    ) {
        let span = self.span(condition);
        let failed = match test {
            Test::True => self.jumps_if(false, condition, span),
            Test::Zero => vec![self.scoped(|this| this.jump_if_zero(false, condition, span))],
        };
        self.expression(then, to);
        self.otherwise(failed, to, |this| match otherwise {
            Some(otherwise) => this.expression(otherwise, to),
            None => this.literal(Literal::Unit, to),
        });
    }

    /// `||` if `decisive` is true, and `&&` if it is false.
    pub(super) fn short_circuit(&mut self, decisive: bool, span: Span, [left, right]: [ExpressionId; 2], to: To) {
        let decided = self.jumps_if(decisive, left, span);
        self.expression(right, to);
        self.otherwise(decided, to, |this| this.literal(Literal::Bool(decisive), to));
    }

    pub(super) fn comparison(&mut self, id: ExpressionId, to: To) {
        let failed = self.jumps_if(false, id, self.span(id));
        self.literal(Literal::Bool(true), to);
        self.otherwise(failed, to, |this| this.literal(Literal::Bool(false), to));
    }

    /// Ends one branch and writes the other, which `jumps` lead to.
    fn otherwise(&mut self, jumps: Jumps, to: To, translate: impl FnOnce(&mut Self)) {
        let exit = self.end_branch(to);
        self.land(jumps);
        translate(self);
        self.land(exit);
    }

    pub(super) fn end_branch(&mut self, to: To) -> Option<Address> {
        (to != To::Return).then(|| self.emit(Instruction::Jump { to: UNKNOWN }))
    }

    /// Jumps if the condition is `truth`, and blames `span` if it is no boolean.
    fn jumps_if(&mut self, truth: bool, condition: ExpressionId, span: Span) -> Jumps {
        let mut jumps = Jumps::new();
        self.branch(truth, condition, span, &mut jumps);
        jumps
    }

    fn branch(&mut self, truth: bool, condition: ExpressionId, span: Span, jumps: &mut Jumps) {
        deep(|| self.scoped(|this| this.dispatch_branch(truth, condition, span, jumps)));
    }

    fn dispatch_branch(&mut self, truth: bool, condition: ExpressionId, span: Span, jumps: &mut Jumps) {
        let kind = |id: ExpressionId| &self.program.expressions[id].kind;
        match *kind(condition) {
            ExpressionKind::Binary {
                operator: operator @ (Operator::And | Operator::Or),
                operator_span,
                left,
                right,
            } => {
                let (decisive, mut skip) = (operator == Operator::Or, Jumps::new());
                self.branch(decisive, left, operator_span, if decisive == truth { jumps } else { &mut skip });
                self.branch(truth, right, span, jumps);
                self.land(skip);
            }
            ExpressionKind::Binary { operator, operator_span, left, right } if let Some(orders) = orders(operator) => {
                let is_equality = matches!(operator, Operator::Equal | Operator::NotEqual);
                jumps.push(if is_equality && self.program.types[self.program.expressions[left].type_id] != Type::Int {
                    self.jump_if_equal(truth == (operator == Operator::Equal), [left, right], operator_span)
                } else {
                    let (left, right) = self.operands([left, right]);
                    self.jump_if_ordered(truth, orders, left, right, operator_span)
                });
            }
            ExpressionKind::Apply { function, ref arguments }
                if let (ExpressionKind::Builtin(builtin @ (Builtin::Not | Builtin::IsZero)), &[operand]) =
                    (kind(function), &arguments[..]) =>
            {
                match builtin {
                    Builtin::Not => self.branch(!truth, operand, self.span(function), jumps),
                    _ => jumps.push(self.jump_if_zero(truth, operand, self.span(function))),
                }
            }
            _ => {
                let source = self.operand(condition);
                jumps.push(self.emit_at(span, Instruction::JumpIf { truth, source, to: UNKNOWN }));
            }
        }
    }

    fn jump_if_equal(&mut self, truth: bool, operands: [ExpressionId; 2], span: Span) -> Address {
        let [at, _] = operands.map(|operand| self.push(operand));
        self.emit_at(span, Instruction::Equal { at });
        self.emit(Instruction::JumpIf { truth, source: at, to: UNKNOWN })
    }

    fn jump_if_zero(&mut self, truth: bool, number: ExpressionId, span: Span) -> Address {
        let number = self.operand(number);
        self.jump_if_ordered(truth, Orders::EQUAL, number, Right::Small(0), span)
    }

    fn jump_if_ordered(&mut self, truth: bool, orders: Orders, left: Register, right: Right, span: Span) -> Address {
        let orders = if truth { orders } else { orders.complement() };
        let instruction = match right {
            Right::Register(right) => Instruction::JumpIfOrdered { orders, left, right, to: UNKNOWN },
            Right::Small(right) => Instruction::JumpIfOrderedWith { orders, left, right, to: UNKNOWN },
        };
        self.emit_at(span, instruction)
    }

    pub(super) fn while_loop(&mut self, condition: ExpressionId, body: ExpressionId) {
        let start = self.here();
        let exits = self.jumps_if(false, condition, self.span(condition));
        self.expression(body, To::Nowhere);
        self.emit(Instruction::Repeat { to: start });
        self.land(exits);
    }

    pub(super) fn range_loop(&mut self, pattern: &Pattern, bounds: [ExpressionId; 2], body: ExpressionId) {
        let [counter, last] = bounds.map(|bound| self.push(bound));
        let [first_span, last_span] = bounds.map(|bound| self.span(bound));
        // This goes nowhere, but blames the first bound if it is no number.
        let checked = self.jump_if_ordered(true, Orders::EQUAL, counter, Right::Small(0), first_span);
        self.land([checked]);
        let empty = self.jump_if_ordered(true, Orders::GREATER, counter, Right::Register(last), last_span);
        let start = self.here();
        self.round(pattern, counter, body);
        // Testing before counting lets a range end at the largest integer.
        let done = self.jump_if_ordered(true, Orders::EQUAL, counter, Right::Register(last), last_span);
        self.emit(Instruction::ArithmeticWith { operation: Operation::Add, target: counter, left: counter, right: 1 });
        self.emit(Instruction::Repeat { to: start });
        self.land([empty, done]);
    }

    pub(super) fn list_loop(&mut self, pattern: &Pattern, list: ExpressionId, body: ExpressionId) {
        let rest = self.push(list);
        let start = self.emit(Instruction::JumpUnlessKind { source: rest, kind: Kind::Data(CONS), to: UNKNOWN });
        let item = self.push_field(rest, 0);
        self.emit(Instruction::Field { target: rest, source: rest, index: 1 });
        self.round(pattern, item, body);
        if is_lazy(self.program) {
            self.demand(rest, To::Register(rest));
        }
        self.emit(Instruction::Repeat { to: start });
        self.land([start]);
        let improper = self.emit(Instruction::JumpUnlessKind { source: rest, kind: Kind::Data(NIL), to: UNKNOWN });
        self.fail_from(vec![improper], self.span(list), Mismatch::NotAList);
    }

    fn round(&mut self, pattern: &Pattern, item: Register, body: ExpressionId) {
        self.scoped(|this| {
            this.bind(pattern, item);
            this.expression(body, To::Nowhere);
        });
    }

    /// Writes a failure that only `jumps` reach.
    pub(super) fn fail_from(&mut self, jumps: Jumps, span: Span, mismatch: Mismatch) {
        if !jumps.is_empty() {
            self.otherwise(jumps, To::Nowhere, |this| _ = this.emit_at(span, Instruction::Fail(mismatch)));
        }
    }

    fn span(&self, id: ExpressionId) -> Span {
        self.program.expressions[id].span
    }
}

/// How the operands are ordered when a comparison holds.
fn orders(operator: Operator) -> Option<Orders> {
    match operator {
        Operator::Equal => Some(Orders::EQUAL),
        Operator::NotEqual => Some(Orders::EQUAL.complement()),
        Operator::Less => Some(Orders::LESS),
        Operator::GreaterOrEqual => Some(Orders::LESS.complement()),
        Operator::Greater => Some(Orders::GREATER),
        Operator::LessOrEqual => Some(Orders::GREATER.complement()),
        _ => None,
    }
}
