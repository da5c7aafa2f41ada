//! `delay`, and the thunks of `--strategy need` and `name`.

use super::calls::Operand;
use super::{Lowerer, Meaning};
use crate::ir::{Atom, Operation, Promise, TextId};
use crate::options::Strategy;
use crate::typed::{ExpressionId, ExpressionKind, Operator};

impl Lowerer<'_> {
    pub(super) fn is_lazy(&self) -> bool {
        self.source.options.strategy != Strategy::Value
    }

    pub(super) fn is_put_off(&self, expression: ExpressionId) -> bool {
        self.is_lazy() && !self.survey.touches_outer_variable(expression)
    }

    /// An argument or field: its value, or under a lazy strategy perhaps a thunk.
    pub(super) fn suspend(&mut self, expression: ExpressionId) -> Atom {
        self.thunk(expression).unwrap_or_else(|| self.value(expression))
    }

    pub(super) fn suspend_all(&mut self, expressions: &[ExpressionId]) -> Vec<Atom> {
        expressions.iter().map(|&expression| self.suspend(expression)).collect()
    }

    /// The right side of a `let`.
    pub(super) fn suspended_operand(&mut self, expression: ExpressionId) -> Operand {
        if let Some(thunk) = self.thunk(expression) {
            return Operand::Atom(thunk);
        }
        let operand = self.operand(expression);
        if let Operand::Atom(value) = operand {
            self.mark_evaluated(value);
        }
        operand
    }

    pub(super) fn demand(&mut self, atom: Atom) -> Atom {
        if !self.is_lazy() || atom.variable().is_none() || self.evaluated.contains(&atom) {
            return atom;
        }
        let value = self.emit(Operation::Demand, [atom]);
        self.mark_evaluated(value);
        value
    }

    pub(super) fn mark_evaluated(&mut self, value: Atom) {
        if self.is_lazy() {
            self.evaluated.insert(value);
        }
    }

    pub(super) fn delay(&mut self, whole: ExpressionId, body: ExpressionId) -> Atom {
        let promise = if self.survey.mentions_outer_variable(whole) { Promise::Reentrant } else { Promise::Once };
        self.promise(self.frame.name, promise, body)
    }

    pub(super) fn promise(&mut self, name: TextId, promise: Promise, body: ExpressionId) -> Atom {
        self.at(self.span(body));
        self.promise_of(name, promise, |this| this.tail(body))
    }

    pub(super) fn promise_of(&mut self, name: TextId, promise: Promise, body: impl FnOnce(&mut Self) -> Atom) -> Atom {
        let function = self.nested_function(name, 0, |this, _| body(this));
        function.map_or(Atom::Unset, |function| self.emit(Operation::Delay(function, promise), []))
    }

    /// What stands for an expression that is put off, unless it may as well be evaluated now.
    fn thunk(&mut self, expression: ExpressionId) -> Option<Atom> {
        if !self.frame.live || !self.is_put_off(expression) || self.is_inert(expression) {
            return None;
        }
        if let ExpressionKind::Variable { binding, .. } = *self.kind(expression)
            && let Meaning::Operand(Operand::Atom(atom)) = self.meaning(binding)
        {
            return Some(atom);
        }
        let promise = if self.source.options.strategy == Strategy::Need { Promise::Need } else { Promise::Name };
        Some(self.promise(self.frame.name, promise, expression))
    }

    /// Whether evaluating it only builds something, of parts that are put off in turn.
    fn is_inert(&self, expression: ExpressionId) -> bool {
        use ExpressionKind as Kind;
        match *self.kind(expression) {
            Kind::Literal(_) | Kind::Builtin(_) | Kind::Constructor(_) | Kind::Tuple(_) | Kind::List(_) => true,
            Kind::Binary { operator, .. } => operator == Operator::Cons,
            Kind::Variable { binding, .. } => {
                matches!(self.meaning(binding), Meaning::Template(_) | Meaning::Operand(Operand::Callee(_)))
            }
            Kind::Apply { function, ref arguments } => match *self.kind(function) {
                Kind::Constructor(id) => arguments.len() <= self.source.constructors[id].fields.len(),
                _ => false,
            },
            // By name, each use makes a promise of its own.
            Kind::Delay(_) => self.source.options.strategy == Strategy::Need,
            _ => self.is_function(expression),
        }
    }
}
