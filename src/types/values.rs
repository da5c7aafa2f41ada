//! The value restriction: only the types of values are generalised.

use std::rc::Rc;

use itertools::Itertools;

use super::Checker;
use crate::stack;
use crate::typed::{BindingId, ExpressionId, ExpressionKind, Operator, Statement, TypeId};

impl Checker<'_> {
    /// Generalises the type variables of a `let`, but for those in the type of a right side that is not a value.
    pub(super) fn generalize(&mut self, variables: &[BindingId], values: &[ExpressionId]) {
        let (general, restricted): (Vec<_>, Vec<_>) = values.iter().partition(|&&value| self.is_value(value));
        let types_of = |values: Vec<ExpressionId>| values.into_iter().map(|value| self.type_of(value)).collect_vec();
        let (mut general, restricted) = (types_of(general), types_of(restricted));
        general.extend(variables.iter().map(|&variable| self.program().bindings[variable].type_id));
        self.terms().restrict(&restricted);
        let parameters: Rc<[TypeId]> = self.terms().generalize(&general).into();
        variables.iter().for_each(|&it| self.inference.program.bindings[it].type_parameters = parameters.clone());
    }

    pub(super) fn is_value(&self, id: ExpressionId) -> bool {
        let kind = |id: ExpressionId| &self.program().expressions[id].kind;
        let all = |parts: &[ExpressionId]| stack::deep(|| parts.iter().all(|&part| self.is_value(part)));
        match kind(id) {
            ExpressionKind::Literal(_) | ExpressionKind::Variable { .. } | ExpressionKind::Function { .. } => true,
            ExpressionKind::Builtin(_) | ExpressionKind::Constructor(_) => true,
            ExpressionKind::Tuple(parts) | ExpressionKind::List(parts) => all(parts),
            ExpressionKind::Binary { operator: Operator::Cons, left, right, .. } => all(&[*left, *right]),
            ExpressionKind::Apply { function, arguments } => self.is_constructor(*function) && all(arguments),
            ExpressionKind::Block { statements, result } => {
                let [Statement::Recursive(group)] = &statements[..] else { return false };
                all(&group.iter().map(|&(_, value)| value).chain([*result]).collect_vec())
            }
            _ => false,
        }
    }

    /// A constructor, perhaps with some of its fields.
    fn is_constructor(&self, id: ExpressionId) -> bool {
        match self.program().expressions[id].kind {
            ExpressionKind::Constructor(_) => true,
            ExpressionKind::Apply { .. } => self.is_value(id),
            _ => false,
        }
    }
}
