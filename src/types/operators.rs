//! Operators and assignment.

use super::Checker;
use super::mismatch::{Expected, Reason};
use super::names::FAULTY;
use super::scope::{Meaning, Wanted};
use super::terms::{BOOL, INT, STRING, UNIT, UNKNOWN};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::Span;
use crate::syntax::Grouping;
use crate::syntax::tree::{self, Link, Node};
use crate::typed::{BindingId, ExpressionId, ExpressionKind, Operator, PRELUDE, TypeId};

struct Signature {
    left: TypeId,
    right: TypeId,
    result: TypeId,
}

impl Checker<'_> {
    /// Types a chain as if it grouped to the right. Those that group to the left are all `Int`, so it is the same.
    pub(super) fn chain(&mut self, first: tree::ExpressionId, links: &[Link], mut expected: Expected) -> ExpressionId {
        let (mut operand, last) = (first, self.file[links[links.len() - 1].operand].span);
        let (mut operands, mut results) = (Vec::with_capacity(links.len() + 1), Vec::with_capacity(links.len()));
        for link in links {
            let Signature { left, right, result } = self.signature(link.operator);
            let (reason, span) = (Reason::Operand(link.operator, link.operator_span), self.file[operand].span.to(last));
            let (checked, is_sound) = self.shaped(result, expected, span, |checker, _| {
                checker.watched(|checker| checker.check(operand, Expected { type_id: left, reason }))
            });
            operands.push((checked, self.file[operand].span));
            results.push(result);
            (operand, expected) = (link.operand, Expected { type_id: if is_sound { right } else { UNKNOWN }, reason });
        }
        operands.push((self.check(operand, expected), last));
        self.group(operands, links, results)
    }

    pub(super) fn negation(&mut self, operand: tree::ExpressionId, expected: Expected, span: Span) -> ExpressionKind {
        if let Node { kind: tree::Expression::Number, span: digits } = self.file[operand] {
            return self.number(digits, true, expected, span);
        }
        self.require(INT, expected, span);
        let reason = Reason::Operand(Operator::Subtract, Span { end: span.start + 1, ..span });
        ExpressionKind::Negate(self.check(operand, Expected { type_id: INT, reason }))
    }

    pub(super) fn assignment(
        &mut self,
        name: Span,
        operator: &Node<Option<Operator>>,
        value: tree::ExpressionId,
        expected: Expected,
    ) -> ExpressionKind {
        let span = name.to(self.file[value].span);
        self.require(UNIT, expected, span);
        let Some(binding) = self.assignable(name) else {
            self.infer(value);
            return FAULTY.0;
        };
        let declared = &self.program().bindings[binding];
        let held = Expected { type_id: declared.type_id, reason: Reason::Assigned(declared.span) };
        let Node { kind: Some(operator), span: operator_span } = *operator else {
            return ExpressionKind::Assign { binding, value: self.check(value, held) };
        };
        let number = Expected { type_id: INT, reason: Reason::Operand(operator, operator_span) };
        let (_, is_sound) = self.watched(|checker| checker.require(held.type_id, number, name));
        let left = self.add(ExpressionKind::Variable { binding, type_arguments: Vec::new() }, INT, name);
        let right = if is_sound { self.check(value, number) } else { self.infer(value) };
        let value = self.add(ExpressionKind::Binary { operator, operator_span, left, right }, INT, span);
        ExpressionKind::Assign { binding, value }
    }

    fn assignable(&mut self, name: Span) -> Option<BindingId> {
        let declared = match self.resolve(Wanted::Name, name)? {
            Meaning::Variable(binding) if self.program().bindings[binding].mutable => return Some(binding),
            Meaning::Variable(binding) => Some(self.program().bindings[binding].span).filter(|it| it.source != PRELUDE),
            _ => None,
        };
        let error = Diagnostic::error(format!("{} cannot be assigned", quote(self.file.text(name))), name)
            .label("not a `var`")
            .hint(format!("declare it with {}", quote(&format!("var {} = ... in", self.file.text(name)))));
        self.report(declared.into_iter().fold(error, |error, span| error.context(span, "declared here")));
        None
    }

    fn signature(&mut self, operator: Operator) -> Signature {
        let (left, right, result) = match operator {
            Operator::Or | Operator::And => (BOOL, BOOL, BOOL),
            Operator::Less | Operator::LessOrEqual | Operator::Greater | Operator::GreaterOrEqual => (INT, INT, BOOL),
            Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide | Operator::Remainder => {
                (INT, INT, INT)
            }
            Operator::Concatenate => (STRING, STRING, STRING),
            Operator::Equal | Operator::NotEqual => {
                let any = self.terms().fresh();
                (any, any, BOOL)
            }
            Operator::Cons => {
                let element = self.terms().fresh();
                let list = self.terms().list(element);
                (element, list, list)
            }
        };
        Signature { left, right, result }
    }

    /// Nests the operands, each of which comes with its span as written.
    fn group(&mut self, operands: Vec<(ExpressionId, Span)>, links: &[Link], results: Vec<TypeId>) -> ExpressionId {
        let mut join = |(left, first): (_, Span), (right, last), (link, type_id): (&Link, _)| {
            let kind =
                ExpressionKind::Binary { operator: link.operator, operator_span: link.operator_span, left, right };
            (self.add(kind, type_id, first.to(last)), first.to(last))
        };
        let (steps, count) = (links.iter().zip(results), links.len());
        let (whole, _) = if links[0].operator.precedence().grouping() == Grouping::Right {
            steps.zip(&operands[..count]).rfold(operands[count], |right, (step, &left)| join(left, right, step))
        } else {
            steps.zip(&operands[1..]).fold(operands[0], |left, (step, &right)| join(left, right, step))
        };
        whole
    }
}
