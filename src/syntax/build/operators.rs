//! Grouping a flat run of operands and operators.

use super::{Builder, Parts};
use crate::diagnostic::Diagnostic;
use crate::syntax::tree::{Expression, ExpressionId, Link, Node};
use crate::syntax::{Grouping, Operator, Precedence, Rule};

/// What can follow an application; anything else is an argument.
const AFTER_APPLICATION: [Rule; 3] = [Rule::operator, Rule::SEMICOLON, Rule::ELSE];

impl Builder {
    pub(super) fn statement(&mut self, parts: &mut Parts) -> ExpressionId {
        let (start, left) = (parts.start(), self.tighter_than(None, parts));
        let Some(symbol) = parts.take_if(&[Rule::operator]) else { return left };
        let name = self.assigned_name(left);
        // What is left of the operators is `:=`, `+=` and their like.
        let operator = Node { kind: Operator::from_symbol(&symbol.as_str()[..1]), span: self.token(&symbol) };
        let Some(value) = self.nested(start, |builder| builder.statement(parts)) else { return self.abandon(parts) };
        self.add(start, Expression::Assign { name, operator, value })
    }

    fn assigned_name(&mut self, target: ExpressionId) -> crate::source::Span {
        let span = self.file[target].span;
        if !matches!(self.file[target].kind, Expression::Name) {
            let error = Diagnostic::error("only a `var` can be assigned", span).label("this is not a name");
            self.report(error.hint("an assignment binds more loosely than any operator; is a `;` missing before it?"));
        }
        span
    }

    fn tighter_than(&mut self, floor: Option<Precedence>, parts: &mut Parts) -> ExpressionId {
        let (start, mut first) = (parts.start(), self.operand(parts));
        while let Some(precedence) = next_operator(parts).map(Operator::precedence).filter(|&it| Some(it) > floor) {
            let links = self.links(precedence, parts);
            first = self.add(start, Expression::Chain { first, links });
        }
        first
    }

    fn links(&mut self, precedence: Precedence, parts: &mut Parts) -> Vec<Link> {
        let mut links = Vec::with_capacity(1);
        while let Some(operator) = next_operator(parts).filter(|operator| operator.precedence() == precedence) {
            let operator_span = self.token(&parts.take());
            links.push(Link { operator, operator_span, operand: self.tighter_than(Some(precedence), parts) });
        }
        if let (Grouping::None, [first, second, ..]) = (precedence.grouping(), &links[..]) {
            let error = Diagnostic::error("comparisons cannot be chained", second.operator_span);
            let hint = "join two comparisons with `&&`, or put one in brackets";
            self.report(error.context(first.operator_span, "the first comparison").hint(hint));
        }
        links
    }

    fn operand(&mut self, parts: &mut Parts) -> ExpressionId {
        let start = parts.start();
        let Some(prefix) = parts.take_if(&[Rule::negate, Rule::delay]) else { return self.application(parts) };
        let Some(body) = self.nested(start, |builder| builder.operand(parts)) else { return self.abandon(parts) };
        let kind = match prefix.as_rule() {
            Rule::negate => Expression::Negate(body),
            _ => Expression::Delay { keyword: if prefix.as_str().starts_with('l') { "lazy" } else { "delay" }, body },
        };
        self.add(start, kind)
    }

    fn application(&mut self, parts: &mut Parts) -> ExpressionId {
        let (start, function) = (parts.start(), self.form(parts.take()));
        let mut arguments = Vec::new();
        while parts.rule().is_some_and(|rule| !AFTER_APPLICATION.contains(&rule)) {
            arguments.push(self.form(parts.take()));
        }
        if arguments.is_empty() { function } else { self.add(start, Expression::Apply { function, arguments }) }
    }

    /// Passes over the rest of a statement that is nested too deeply.
    fn abandon(&mut self, parts: &mut Parts) -> ExpressionId {
        while !matches!(parts.rule(), None | Some(Rule::SEMICOLON | Rule::ELSE)) {
            parts.take();
        }
        self.add(self.end, Expression::Name)
    }
}

fn next_operator(parts: &Parts) -> Option<Operator> {
    Operator::from_symbol(parts.first.as_ref().filter(|pair| pair.as_rule() == Rule::operator)?.as_str())
}
