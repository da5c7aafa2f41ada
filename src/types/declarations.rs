//! `let`, `let rec` and `var`.

use itertools::Itertools;

use super::Checker;
use super::mismatch::{Expected, Reason};
use super::terms::UNKNOWN;
use crate::diagnostic::Diagnostic;
use crate::options::Strategy;
use crate::source::Span;
use crate::syntax::tree::{self, Binding, Declaration};
use crate::typed::{BindingId, ExpressionId, ExpressionKind, PatternKind, Statement};

impl<'a> Checker<'a> {
    pub(super) fn declaration(&mut self, declaration: &'a Declaration, statements: &mut Vec<Statement>) {
        match declaration {
            Declaration::Data(group) => self.data(group),
            Declaration::Let { recursive: true, bindings } => statements.push(self.recursive_group(bindings)),
            Declaration::Let { recursive: false, bindings } => {
                let mut bound = Vec::new();
                statements.extend(bindings.iter().map(|binding| self.plain_binding(binding, &mut bound)));
                self.define(&bound);
            }
            Declaration::Var { name, value } => statements.push(self.var(*name, *value)),
        }
    }

    /// `rec x -> e` is `let rec x = e in x`.
    pub(super) fn fixed_point(&mut self, binding: &Binding, expected: Expected) -> ExpressionKind {
        let span = self.file[binding.target].span;
        let variable = self.new_variable(span, expected.type_id);
        self.module.scope.reach(span.end);
        let value = self.scoped(|checker| {
            checker.define(&[variable]);
            checker.bound_value(binding, expected)
        });
        let (kind, type_id) = self.variable(variable, span);
        let statements = vec![Statement::Recursive(vec![(variable, value)])];
        ExpressionKind::Block { statements, result: self.add(kind, type_id, span) }
    }

    /// The value has a level of its own, as a `let`'s has, so that inference can pass over the older types in it.
    fn var(&mut self, name: Span, value: tree::ExpressionId) -> Statement {
        self.terms().enter();
        let (value, is_sound) = self.watched(|checker| checker.infer(value));
        self.terms().leave();
        let type_id = if is_sound { self.type_of(value) } else { UNKNOWN };
        self.terms().restrict(&[type_id]);
        let binding = self.new_variable(name, type_id);
        self.inference.program.bindings[binding].mutable = true;
        self.define(&[binding]);
        Statement::Var { binding, value }
    }

    fn plain_binding(&mut self, binding: &Binding, bound: &mut Vec<BindingId>) -> Statement {
        let (first, target) = (bound.len(), self.file[binding.target].span);
        self.terms().enter();
        self.defining.push(target);
        let expected = Expected::inferred(self.terms().fresh());
        let ((value, can_be_put_off), is_sound) =
            self.watched(|checker| checker.tracking_vars(|checker| checker.bound_value(binding, expected)));
        self.defining.pop();
        let pattern = self.irrefutable(binding.target, if is_sound { expected.type_id } else { UNKNOWN }, bound);
        self.terms().leave();
        self.generalize(&bound[first..], &[value]);
        if matches!(pattern.kind, PatternKind::Wildcard) && can_be_put_off && !self.is_value(value) {
            self.warn_of_unused_effect(target);
        }
        Statement::Let { pattern, value }
    }

    fn recursive_group(&mut self, bindings: &[Binding]) -> Statement {
        self.terms().enter();
        let types = bindings.iter().map(|_| self.terms().fresh()).collect_vec();
        let typed = || bindings.iter().zip(types.iter().copied());
        let variables =
            typed().map(|(it, type_id)| self.new_variable(self.file[it.target].span, type_id)).collect_vec();
        self.module.scope.reach(self.file[bindings[0].target].span.end);
        self.define(&variables);
        let (values, is_sound) = self.watched(|checker| {
            typed().map(|(binding, type_id)| checker.bound_value(binding, Expected::inferred(type_id))).collect_vec()
        });
        self.terms().leave();
        self.generalize(&variables, &values);
        if !is_sound {
            variables.iter().for_each(|&variable| self.inference.program.bindings[variable].type_id = UNKNOWN);
        }
        Statement::Recursive(variables.into_iter().zip(values).collect())
    }

    fn bound_value(&mut self, binding: &Binding, expected: Expected) -> ExpressionId {
        let span = self.file[binding.target].span.to(self.file[binding.value].span);
        match binding.annotation {
            _ if !binding.parameters.is_empty() => {
                let kind = self.function(&binding.parameters, binding.annotation, binding.value, expected, span);
                self.add(kind, expected.type_id, span)
            }
            Some(annotation) => self.annotated(binding.value, annotation, expected),
            None => self.check(binding.value, expected),
        }
    }

    pub(super) fn annotated(
        &mut self,
        inner: tree::ExpressionId,
        annotation: tree::TypeId,
        expected: Expected,
    ) -> ExpressionId {
        let (type_id, span) = (self.annotation(annotation), self.file[annotation].span);
        self.require(type_id, expected, span);
        self.check(inner, Expected { type_id, reason: Reason::Annotation(span) })
    }

    /// Also says whether a lazy strategy can put off what was checked: it uses no `var` from outside itself.
    fn tracking_vars<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let (outer, first_inside) = (self.oldest_var.take(), self.program().bindings.next_idx());
        let checked = check(self);
        let can_be_put_off = self.oldest_var.is_none_or(|oldest| oldest >= first_inside);
        self.oldest_var = self.oldest_var.into_iter().chain(outer).min();
        (checked, can_be_put_off)
    }

    fn warn_of_unused_effect(&mut self, wildcard: Span) {
        if self.program().options.strategy != Strategy::Value {
            let warning = Diagnostic::warning("the right side of this `let` will never run", wildcard)
                .label("a lazy strategy evaluates only what is needed")
                .hint("write `e; ...` or `let () = e in ...` to run it");
            self.report(warning);
        }
    }
}
