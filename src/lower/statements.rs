//! Declarations, and the uses of the names that they declare.

use itertools::Itertools;

use super::calls::Operand;
use super::{Lowerer, Meaning};
use crate::ir::{Atom, Operation, Promise};
use crate::source::Span;
use crate::typed::{BindingId, ExpressionId, PatternKind, Statement, TypeId};

impl Lowerer<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            if !self.frame.live {
                return;
            }
            match *statement {
                Statement::Let { ref pattern, value } => match pattern.kind {
                    PatternKind::Bind(binding) => self.definition(binding, value),
                    PatternKind::Wildcard if self.is_put_off(value) => {}
                    PatternKind::Wildcard => self.discard(value),
                    _ => self.destructure(pattern, value),
                },
                Statement::Recursive(ref members) => self.recursive_group(members),
                Statement::Var { binding, value } => self.declare_variable(binding, value),
                Statement::Do(expression) => self.discard(expression),
            }
        }
    }

    /// Evaluates a name.
    pub(super) fn variable(&mut self, binding: BindingId, type_arguments: &[TypeId], span: Span) -> Operand {
        self.at(span);
        Operand::Atom(match self.meaning(binding) {
            Meaning::Template(template) => return self.instantiate(template, type_arguments),
            Meaning::Operand(Operand::Atom(atom)) => self.demand(atom),
            Meaning::Operand(callee) => return callee,
            Meaning::Local => self.frame.control.local(binding).expect("only its own function uses it"),
            Meaning::Shared(cell) => self.load(cell),
            Meaning::Recursive(cell) => {
                let promise = self.load(cell);
                self.emit(Operation::Force, [promise])
            }
        })
    }

    pub(super) fn assignment(&mut self, binding: BindingId, value: ExpressionId) {
        let value = self.value(value);
        match self.meaning(binding) {
            Meaning::Shared(cell) => self.store(cell, value),
            _ => self.assign_local(binding, value),
        }
    }

    fn definition(&mut self, binding: BindingId, value: ExpressionId) {
        if self.is_function(value) {
            return self.define_templates(&[(binding, value)]);
        }
        let enclosing_name = self.frame.name;
        if self.at_top_level() {
            self.frame.name = self.name_of(binding);
        }
        match self.suspended_operand(value) {
            Operand::Atom(atom) => self.bind(binding, atom),
            callee => self.meanings[binding] = Some(Meaning::Operand(callee)),
        }
        self.frame.name = enclosing_name;
    }

    fn at_top_level(&self) -> bool {
        self.outer_frames.len() == 1
    }

    fn declare_variable(&mut self, binding: BindingId, value: ExpressionId) {
        let value = self.value(value);
        self.meanings[binding] = Some(if self.survey.is_captured(binding) {
            Meaning::Shared(self.new_cell(binding, value))
        } else {
            self.assign_local(binding, value);
            Meaning::Local
        });
    }

    fn recursive_group(&mut self, members: &[(BindingId, ExpressionId)]) {
        let (functions, values): (Vec<_>, Vec<_>) = members.iter().partition(|(_, value)| self.is_function(*value));
        if self.is_lazy() || values.iter().any(|&(_, value)| self.survey.is_self_referent(value)) {
            return self.tie_knot(&functions, &values);
        }
        values.iter().for_each(|&(binding, value)| self.definition(binding, value));
        self.define_templates(&functions);
    }

    /// Each value is a promise in a cell, which can be captured before the promise is made.
    fn tie_knot(&mut self, functions: &[(BindingId, ExpressionId)], values: &[(BindingId, ExpressionId)]) {
        let cells = values.iter().map(|&(binding, _)| self.new_cell(binding, Atom::Unset)).collect_vec();
        for (&(binding, _), &cell) in values.iter().zip(&cells) {
            self.meanings[binding] = Some(Meaning::Recursive(cell));
        }
        self.define_templates(functions);
        for (&(binding, value), &cell) in values.iter().zip(&cells) {
            let name = self.name_of(binding);
            let promise = self.promise(name, Promise::Recursive, value);
            self.store(cell, promise);
        }
        if !self.is_lazy() {
            values.iter().for_each(|&(binding, _)| self.settle(binding, functions.is_empty()));
        }
    }

    /// Forces it. Later code can use the value itself, unless the group has functions: they are lowered
    /// later, but may run before it exists.
    fn settle(&mut self, binding: BindingId, rebind: bool) {
        let forced = self.variable(binding, &[], self.source.bindings[binding].span);
        if rebind && let Operand::Atom(value) = forced {
            self.bind(binding, value);
        }
    }
}
