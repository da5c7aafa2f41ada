//! Applications. A known function is called with all its arguments; any other is applied to one at a time.

use itertools::Itertools;

use super::Lowerer;
use super::checks::Expected;
use crate::ir::{Atom, ConstructorId, FunctionId, Operation, Site};
use crate::typed::{Builtin, ExpressionId, TypeId};

#[derive(Clone, Copy)]
pub(super) enum Operand {
    Atom(Atom),
    Callee(Callee),
}

/// A function that needs no closure until it is used as a value.
#[derive(Clone, Copy)]
pub(super) enum Callee {
    /// With its arity.
    Function(FunctionId, usize),
    Constructor(ConstructorId),
    /// With its type and the line where its name is written.
    Builtin(Builtin, TypeId, Site),
}

impl Lowerer<'_> {
    pub(super) fn application(
        &mut self,
        whole: ExpressionId,
        function: ExpressionId,
        arguments: &[ExpressionId],
    ) -> Atom {
        let (mut result, remaining) = match self.operand(function) {
            Operand::Atom(closure) => (closure, arguments),
            Operand::Callee(callee) => {
                let (taken, remaining) = arguments.split_at(self.callee_arity(callee).min(arguments.len()));
                let taken = self.arguments(callee, taken);
                self.at(self.span(whole));
                (self.supply(callee, taken), remaining)
            }
        };
        for &argument in remaining {
            let argument = self.suspend(argument);
            self.at(self.span(whole));
            self.expect(result, Expected::Function);
            result = self.emit(Operation::Apply, [result, argument]);
        }
        result
    }

    /// Applies a function to arguments that are ready, with no checks.
    pub(super) fn apply(&mut self, function: Operand, arguments: &[Atom]) -> Atom {
        let (closure, remaining) = match function {
            Operand::Atom(closure) => (closure, arguments),
            Operand::Callee(callee) => {
                let (taken, remaining) = arguments.split_at(self.callee_arity(callee).min(arguments.len()));
                (self.supply(callee, taken.to_vec()), remaining)
            }
        };
        remaining.iter().fold(closure, |closure, &argument| self.emit(Operation::Apply, [closure, argument]))
    }

    pub(super) fn as_atom(&mut self, operand: Operand) -> Atom {
        self.apply(operand, &[])
    }

    /// A builtin demands its arguments in order, so they need no thunks unless a later one cannot wait.
    fn arguments(&mut self, callee: Callee, arguments: &[ExpressionId]) -> Vec<Atom> {
        let demanded = matches!(callee, Callee::Builtin(builtin, ..) if builtin.arity() == arguments.len())
            && !arguments[1..].iter().any(|&later| self.survey.touches_outer_variable(later));
        if demanded { arguments.iter().map(|&it| self.value(it)).collect_vec() } else { self.suspend_all(arguments) }
    }

    /// Makes the call if these are all the arguments, or else a closure that waits for the next.
    fn supply(&mut self, callee: Callee, mut arguments: Vec<Atom>) -> Atom {
        match callee {
            Callee::Function(function, 1) if arguments.is_empty() => self.emit(Operation::Function(function), []),
            _ if arguments.len() < self.callee_arity(callee) => self.closure(|this, next| {
                arguments.push(next);
                this.supply(callee, arguments)
            }),
            Callee::Function(function, _) => self.emit(Operation::Call(function), arguments),
            Callee::Constructor(constructor) => self.construct(constructor, &arguments),
            Callee::Builtin(builtin, type_id, site) => {
                self.frame.builder.site = site;
                self.builtin(builtin, type_id, &arguments)
            }
        }
    }

    fn callee_arity(&self, callee: Callee) -> usize {
        match callee {
            Callee::Function(_, arity) => arity,
            Callee::Constructor(constructor) => self.program.constructors[constructor].fields.len(),
            Callee::Builtin(builtin, ..) => builtin.arity(),
        }
    }
}
