//! Functions as they are written.
//!
//! A known function takes several parameters at once. A function that is a value takes one.

use super::Lowerer;
use super::calls::{Callee, Operand};
use crate::ir::{Atom, Operation};
use crate::typed::{ExpressionId, ExpressionKind, Pattern, PatternKind};

/// `fun p q -> fun r -> body`, with all its parameters.
pub(super) struct Lambda<'a> {
    pub parameters: Vec<&'a Pattern>,
    pub body: ExpressionId,
}

impl<'a> Lowerer<'a> {
    /// Whether it is a `fun`, perhaps under `rec`.
    pub(super) fn is_function(&self, expression: ExpressionId) -> bool {
        let inner = self.source.fixpoint(expression).map_or(expression, |fixpoint| fixpoint.inner);
        matches!(self.kind(inner), ExpressionKind::Function { .. })
    }

    pub(super) fn lambda(&self, expression: ExpressionId) -> Lambda<'a> {
        let mut lambda = Lambda { parameters: Vec::new(), body: expression };
        while let ExpressionKind::Function { parameters, body } = self.kind(lambda.body) {
            lambda.parameters.extend(parameters);
            lambda.body = *body;
        }
        lambda
    }

    /// A match that may fail or demand must run before the next argument is evaluated, so it ends the parameters.
    pub(super) fn arity(&self, lambda: &Lambda) -> usize {
        let observable = self.source.options.untyped || self.is_lazy();
        let last = lambda.parameters.iter().position(|parameter| observable && is_test(parameter));
        last.map_or(lambda.parameters.len(), |index| index + 1)
    }

    pub(super) fn known_function(&mut self, expression: ExpressionId) -> Operand {
        self.at(self.span(expression));
        let lambda = self.lambda(expression);
        let arity = self.arity(&lambda);
        let function = self.nested_function(self.frame.name, arity, |this, arguments| {
            this.function_body(&lambda.parameters, arguments, lambda.body)
        });
        function.map_or(Operand::Atom(Atom::Unset), |function| Operand::Callee(Callee::Function(function, arity)))
    }

    pub(super) fn anonymous_function(&mut self, expression: ExpressionId) -> Atom {
        self.at(self.span(expression));
        let lambda = self.lambda(expression);
        self.function_body(&lambda.parameters, &[], lambda.body)
    }

    /// Binds the arguments. Then returns the body's value, or gives a closure if parameters remain.
    pub(super) fn function_body(&mut self, parameters: &[&Pattern], arguments: &[Atom], body: ExpressionId) -> Atom {
        let (given, remaining) = parameters.split_at(arguments.len());
        given.iter().zip(arguments).for_each(|(parameter, &argument)| self.bind_pattern(parameter, argument));
        if remaining.is_empty() {
            return self.tail(body);
        }
        self.closure(|this, argument| this.function_body(remaining, &[argument], body))
    }

    pub(super) fn closure(&mut self, body: impl FnOnce(&mut Self, Atom) -> Atom) -> Atom {
        let function = self.nested_function(self.frame.name, 1, |this, arguments| body(this, arguments[0]));
        function.map_or(Atom::Unset, |function| self.emit(Operation::Function(function), []))
    }
}

/// Whether matching the pattern looks at the value.
pub(super) fn is_test(pattern: &Pattern) -> bool {
    !matches!(pattern.kind, PatternKind::Wildcard | PatternKind::Bind(_))
}
