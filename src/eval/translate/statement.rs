//! Declarations and assignment.

use super::{Extent, To, Translator};
use crate::eval::closure::{Body, Home, Wrapper, is_lazy};
use crate::eval::code::{Constant, Instruction};
use crate::eval::value::{ConstantId, FunctionId, Kind};
use crate::source::Span;
use crate::typed::{BindingId, ExpressionId, Literal, Pattern, PatternKind, Statement};

impl Translator<'_> {
    /// Defines the function that runs the top level, and gives the constants that an entry keeps its names in.
    pub(super) fn main(&mut self, id: FunctionId, statements: &[Statement], extent: Extent) -> Kept {
        self.begin(id, 1);
        statements.iter().for_each(|statement| self.statement(statement));
        let kept = if extent == Extent::Entry { self.keep() } else { Kept::new() };
        match self.program.result {
            Some(result) => self.expression(result, To::Return),
            None => self.literal(Literal::Unit, To::Return),
        }
        kept
    }

    fn keep(&mut self) -> Kept {
        let in_scope = self.registers.clone();
        let keep = |(binding, source)| {
            let constant = self.code.constants.push(Constant::Literal(Literal::Unit));
            self.emit(Instruction::Keep { constant, source });
            (binding, constant)
        };
        in_scope.into_iter().map(keep).collect()
    }

    pub(super) fn statement(&mut self, statement: &Statement) {
        match *statement {
            Statement::Let { pattern: Pattern { kind: PatternKind::Bind(name), .. }, .. } if self.is_unstored(name) => {
            }
            Statement::Let { ref pattern, value } => {
                let subject = self.subject(value, pattern);
                self.bind(pattern, subject);
            }
            Statement::Recursive(ref group) if group.iter().all(|&(name, _)| self.is_unstored(name)) => {}
            Statement::Recursive(ref group) => self.recursive(group),
            Statement::Var { binding, value } => {
                let at = self.push(value);
                if self.closures.variables[binding].wrapper.is_some() {
                    self.build(at, Kind::Record, To::Nowhere);
                }
                self.registers.insert(binding, at);
            }
            Statement::Do(expression) => self.expression(expression, To::Nowhere),
        }
    }

    fn is_unstored(&self, binding: BindingId) -> bool {
        self.closures.variables[binding].home == Home::Nowhere
    }

    /// Makes an empty thunk for each value, then the captures that all share, and then ties the knot.
    fn recursive(&mut self, group: &[(BindingId, ExpressionId)]) {
        let members = group.iter().map(|&(binding, value)| (binding, Body::of(self.program, value)));
        let (functions, values): (Vec<_>, Vec<_>) = members.partition(|(_, body)| body.is_function());
        for &(binding, _) in &values {
            let at = self.push_with(|this, to| this.literal(Literal::Unit, to));
            self.build(at, Kind::Thunk, To::Nowhere);
            self.registers.insert(binding, at);
        }
        let first = Body::of(self.program, group[0].1);
        let captures = self.push_with(|this, to| this.capture(first, Kind::Record, to));
        for (binding, body) in functions {
            let function = self.push_sibling(captures, body);
            self.registers.insert(binding, function);
        }
        for &(binding, body) in &values {
            let source = self.scoped(|this| this.push_sibling(captures, body));
            self.emit(Instruction::Store { cell: self.registers[&binding], source });
        }
        for (binding, _) in values.into_iter().filter(|_| !is_lazy(self.program)) {
            self.variable(binding, self.program.bindings[binding].span, To::Nowhere);
        }
    }

    pub(super) fn assign(&mut self, binding: BindingId, span: Span, value: ExpressionId) {
        let variable = self.stored_operand(binding, span);
        if self.closures.variables[binding].wrapper == Some(Wrapper::Cell) {
            let source = self.operand(value);
            self.emit(Instruction::Store { cell: variable, source });
        } else {
            self.expression(value, To::Register(variable));
        }
    }
}

type Kept = Vec<(BindingId, ConstantId)>;
