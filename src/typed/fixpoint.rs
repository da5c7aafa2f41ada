//! Recognises `rec`, `fix` and `fixfun`, which the typed AST spells as `let rec x = e in x`.

use super::{BindingId, ExpressionId, ExpressionKind, Program, Statement, TypeId};

/// `rec name -> inner`
pub(crate) struct Fixpoint<'a> {
    pub name: BindingId,
    pub type_arguments: &'a [TypeId],
    pub inner: ExpressionId,
}

impl Program {
    pub(crate) fn fixpoint(&self, expression: ExpressionId) -> Option<Fixpoint<'_>> {
        let ExpressionKind::Block { statements, result } = &self.expressions[expression].kind else { return None };
        let [Statement::Recursive(members)] = &statements[..] else { return None };
        let ExpressionKind::Variable { binding, type_arguments } = &self.expressions[*result].kind else { return None };
        let &[(name, inner)] = &members[..] else { return None };
        (name == *binding).then_some(Fixpoint { name, type_arguments, inner })
    }
}
