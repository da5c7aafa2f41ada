//! Expressions that make a value.

use itertools::Itertools;

use super::Checker;
use super::mismatch::{Expected, Reason};
use super::terms::{STRING, UNIT};
use crate::source::Span;
use crate::stack;
use crate::syntax::tree::{self, Expression as Written};
use crate::typed::{ExpressionId, ExpressionKind, Literal, Type, TypeId};

impl Checker<'_> {
    pub(super) fn infer(&mut self, id: tree::ExpressionId) -> ExpressionId {
        let expected = Expected::inferred(self.terms().fresh());
        self.check(id, expected)
    }

    pub(super) fn check(&mut self, id: tree::ExpressionId, expected: Expected) -> ExpressionId {
        let checked = stack::deep(|| self.check_here(id, expected));
        self.module.scope.reach(self.file[id].span.end);
        checked
    }

    fn check_here(&mut self, id: tree::ExpressionId, expected: Expected) -> ExpressionId {
        let &tree::Node { ref kind, span } = &self.file[id];
        let kind = match kind {
            Written::Brackets(items) if items.len() == 1 => return self.check(items[0], expected),
            Written::Annotated(inner, annotation) => return self.annotated(*inner, *annotation, expected),
            Written::Chain { first, links } => return self.chain(*first, links, expected),
            Written::If { branches, otherwise } => return self.conditional(branches, *otherwise, expected, span),
            Written::Name => {
                let (kind, found) = self.name(span);
                self.require(found, expected, span);
                kind
            }
            Written::Number => self.number(span, false, expected, span),
            Written::String(text) => self.literal(Literal::String(text.clone()), STRING, expected, span),
            Written::Brackets(items) if items.is_empty() => self.literal(Literal::Unit, UNIT, expected, span),
            Written::Brackets(items) => self.tuple(items, expected, span),
            Written::List(items) => self.list(items, expected, span),
            Written::Function { parameters, body } => self.function(parameters, None, *body, expected, span),
            Written::Recursive { binding, .. } => self.fixed_point(binding, expected),
            Written::Apply { function, arguments } => self.application(*function, arguments, expected, span),
            Written::Negate(operand) => self.negation(*operand, expected, span),
            Written::Delay { body, .. } => self.delay(*body, expected, span),
            Written::Assign { name, operator, value } => self.assignment(*name, operator, *value, expected),
            Written::Match { subject, arms } => self.matching(*subject, arms, expected, span),
            Written::While { condition, body } => self.while_loop(*condition, *body, expected, span),
            Written::For { pattern, source, last, body } => {
                self.require(UNIT, expected, span);
                self.for_loop(*pattern, *source, *last, *body)
            }
            Written::Block { statements, result } => self.block(statements, *result, expected),
        };
        self.add(kind, expected.type_id, span)
    }

    pub(super) fn literal(
        &mut self,
        literal: Literal,
        type_id: TypeId,
        expected: Expected,
        span: Span,
    ) -> ExpressionKind {
        self.require(type_id, expected, span);
        ExpressionKind::Literal(literal)
    }

    fn tuple(&mut self, items: &[tree::ExpressionId], expected: Expected, span: Span) -> ExpressionKind {
        let types = items.iter().map(|_| self.terms().fresh()).collect_vec();
        let whole = self.terms().add(Type::Tuple(types.clone()));
        self.shaped(whole, expected, span, |checker, reason| {
            let parts =
                items.iter().zip(types).map(|(&item, type_id)| checker.check(item, Expected { type_id, reason }));
            ExpressionKind::Tuple(parts.collect())
        })
    }

    fn list(&mut self, items: &[tree::ExpressionId], expected: Expected, span: Span) -> ExpressionKind {
        let type_id = self.terms().fresh();
        let whole = self.terms().list(type_id);
        self.shaped(whole, expected, span, |checker, reason| {
            let mut expected = Expected { type_id, reason };
            ExpressionKind::List(items.iter().map(|&item| checker.alike(item, &mut expected, "element")).collect())
        })
    }

    fn delay(&mut self, body: tree::ExpressionId, expected: Expected, span: Span) -> ExpressionKind {
        let type_id = self.terms().fresh();
        let whole = self.terms().add(Type::Lazy(type_id));
        self.shaped(whole, expected, span, |checker, reason| {
            ExpressionKind::Delay(checker.later(body, Expected { type_id, reason }))
        })
    }

    pub(super) fn function(
        &mut self,
        parameters: &[tree::PatternId],
        annotation: Option<tree::TypeId>,
        body: tree::ExpressionId,
        expected: Expected,
        span: Span,
    ) -> ExpressionKind {
        let types = parameters.iter().map(|_| self.terms().fresh()).collect_vec();
        let result = if let Some(annotation) = annotation { self.annotation(annotation) } else { self.terms().fresh() };
        let whole = self.terms().function(&types, result);
        self.shaped(whole, expected, span, |checker, reason| {
            let reason = annotation.map_or(reason, |annotation| Reason::Annotation(checker.file[annotation].span));
            checker.scoped(|checker| {
                let parameters =
                    parameters.iter().zip(types).map(|(&it, type_id)| checker.parameter(it, type_id)).collect_vec();
                let body = checker.later(body, Expected { type_id: result, reason });
                parameters.iter().for_each(|parameter| checker.warn_of_unused_boolean(parameter));
                ExpressionKind::Function { parameters, body }
            })
        })
    }

    /// Checks the body of a `fun` or a `delay`, whose uses of a `var` do not happen where it stands.
    fn later(&mut self, body: tree::ExpressionId, expected: Expected) -> ExpressionId {
        let outer = self.oldest_var;
        let body = self.check(body, expected);
        self.oldest_var = outer;
        body
    }
}
