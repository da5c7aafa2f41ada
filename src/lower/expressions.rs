//! Expressions, each lowered towards the place where its value is wanted.

use super::Lowerer;
use super::calls::Operand;
use super::checks::Expected;
use super::control::Label;
use super::data::{CONS, NIL};
use crate::ir::{Atom, Exit};
use crate::source::Span;
use crate::stack::deep;
use crate::typed::{Builtin, ExpressionId, ExpressionKind, Literal, Operator, Test};

/// Where a value goes. Every branch of an expression goes there itself, so a tail call stays one.
#[derive(Clone, Copy)]
pub(super) enum Destination {
    Return,
    Join(Label),
    Discard(Label),
    /// It is a condition, which `--untyped` checks at the span.
    Branch(Span, Label, Label),
}

impl Lowerer<'_> {
    /// Never a thunk.
    pub(super) fn value(&mut self, expression: ExpressionId) -> Atom {
        let value = match self.kind(expression) {
            ExpressionKind::Function { .. } => self.anonymous_function(expression),
            _ => {
                let operand = self.operand(expression);
                self.as_atom(operand)
            }
        };
        self.mark_evaluated(value);
        value
    }

    /// Evaluates an expression, but makes no closure of a function that is known.
    pub(super) fn operand(&mut self, expression: ExpressionId) -> Operand {
        if !self.frame.live {
            return Operand::Atom(Atom::Unset);
        }
        deep(|| match *self.kind(expression) {
            ExpressionKind::Variable { binding, ref type_arguments } => {
                self.variable(binding, type_arguments, self.span(expression))
            }
            ExpressionKind::Builtin(builtin) => self.builtin_callee(builtin, expression),
            ExpressionKind::Constructor(constructor) => self.constructor_operand(constructor),
            ExpressionKind::Function { .. } => self.known_function(expression),
            ExpressionKind::Block { ref statements, result } => {
                self.statements(statements);
                self.operand(result)
            }
            _ => Operand::Atom(self.compute(expression)),
        })
    }

    /// Returns its value, so there is none to give.
    pub(super) fn tail(&mut self, expression: ExpressionId) -> Atom {
        self.send(expression, Destination::Return);
        Atom::Unset
    }

    pub(super) fn discard(&mut self, expression: ExpressionId) {
        self.joined(|this, join| this.send(expression, Destination::Discard(join)));
    }

    pub(super) fn condition(&mut self, expression: ExpressionId, checked_at: Span, yes: Label, no: Label) {
        self.send(expression, Destination::Branch(checked_at, yes, no));
    }

    pub(super) fn send(&mut self, expression: ExpressionId, destination: Destination) {
        if !self.frame.live {
            return;
        }
        deep(|| match *self.kind(expression) {
            ExpressionKind::If { test, condition, then, otherwise } => {
                self.conditional(test, condition, (then, otherwise), destination);
            }
            ExpressionKind::Binary {
                operator: operator @ (Operator::And | Operator::Or),
                operator_span,
                left,
                right,
            } => {
                self.short_circuit(operator == Operator::Or, operator_span, [left, right], destination);
            }
            ExpressionKind::Match { subject, ref arms } => self.match_arms(expression, subject, arms, destination),
            ExpressionKind::Block { ref statements, result } => {
                self.statements(statements);
                self.send(result, destination);
            }
            _ => self.send_simple(expression, destination),
        });
    }

    pub(super) fn literal(&mut self, literal: &Literal) -> Atom {
        match literal {
            Literal::Int(number) => Atom::Int(*number),
            Literal::Big(_) => self.big_literal(literal),
            Literal::Bool(value) => Atom::Bool(*value),
            Literal::String(text) => self.string(text),
            Literal::Unit => Atom::Unit,
        }
    }

    /// A negated condition only swaps its targets.
    fn send_simple(&mut self, expression: ExpressionId, destination: Destination) {
        match (self.kind(expression), destination) {
            (ExpressionKind::Apply { function, arguments }, Destination::Branch(_, yes, no))
                if matches!(self.kind(*function), ExpressionKind::Builtin(Builtin::Not)) && arguments.len() == 1 =>
            {
                self.condition(arguments[0], self.span(*function), no, yes);
            }
            (
                &ExpressionKind::Binary { operator: Operator::NotEqual, operator_span, left, right },
                Destination::Branch(_, yes, no),
            ) => {
                let equal = self.operator(Operator::Equal, operator_span, left, right);
                self.branch(equal, no, yes);
            }
            _ => {
                let value = self.value(expression);
                self.deliver(value, destination);
            }
        }
    }

    fn deliver(&mut self, value: Atom, destination: Destination) {
        match destination {
            Destination::Return => self.exit(Exit::Return(value)),
            Destination::Join(label) => self.jump(label, [value]),
            Destination::Discard(label) => self.jump(label, []),
            Destination::Branch(span, yes, no) => {
                self.at(span);
                self.expect(value, Expected::Boolean);
                self.branch(value, yes, no);
            }
        }
    }

    fn conditional(
        &mut self,
        test: Test,
        condition: ExpressionId,
        (then, otherwise): (ExpressionId, Option<ExpressionId>),
        destination: Destination,
    ) {
        let (yes, no) = (self.label(), self.label());
        match test {
            Test::True => self.condition(condition, self.span(condition), yes, no),
            Test::Zero => {
                let number = self.value(condition);
                self.at(self.span(condition));
                let is_zero = self.is_zero(number);
                self.branch(is_zero, yes, no);
            }
        }
        self.enter(yes);
        self.send(then, destination);
        self.enter(no);
        match otherwise {
            Some(otherwise) => self.send(otherwise, destination),
            None => self.deliver(Atom::Unit, destination),
        }
    }

    /// `decisive` is the value of the left side that makes the right unnecessary.
    fn short_circuit(
        &mut self,
        decisive: bool,
        span: Span,
        [left, right]: [ExpressionId; 2],
        destination: Destination,
    ) {
        let (decided, undecided) = (self.label(), self.label());
        let (yes, no) = if decisive { (decided, undecided) } else { (undecided, decided) };
        self.condition(left, span, yes, no);
        self.enter(decided);
        self.deliver(Atom::Bool(decisive), destination);
        self.enter(undecided);
        self.send(right, destination);
    }

    fn compute(&mut self, expression: ExpressionId) -> Atom {
        use ExpressionKind as Kind;
        match *self.kind(expression) {
            Kind::Literal(ref literal) => return self.literal(literal),
            Kind::Apply { function, ref arguments } => return self.application(expression, function, arguments),
            Kind::Binary { operator, operator_span, left, right }
                if !matches!(operator, Operator::And | Operator::Or) =>
            {
                return self.operator(operator, operator_span, left, right);
            }
            Kind::Negate(operand) => return self.negation(expression, operand),
            Kind::Tuple(ref items) => return self.tuple_literal(items),
            Kind::List(ref items) => return self.list_literal(items),
            Kind::Delay(body) => return self.delay(expression, body),
            Kind::Assign { binding, value } => self.assignment(binding, value),
            Kind::While { condition, body } => self.while_loop(expression, condition, body),
            Kind::ForRange { ref pattern, first, last, body } => self.range_loop(pattern, [first, last], body),
            Kind::ForEach { ref pattern, list, body } => self.list_loop(pattern, list, body),
            _ => return self.joined(|this, join| this.send(expression, Destination::Join(join))),
        }
        Atom::Unit
    }

    fn tuple_literal(&mut self, items: &[ExpressionId]) -> Atom {
        let (tuple, fields) = (self.tuple(items.len()), self.suspend_all(items));
        self.construct(tuple, &fields)
    }

    fn list_literal(&mut self, items: &[ExpressionId]) -> Atom {
        let elements = self.suspend_all(items);
        elements.into_iter().rfold(Atom::Nullary(NIL), |rest, element| self.construct(CONS, &[element, rest]))
    }
}
