//! Applying a function to its arguments.

use itertools::Itertools;

use super::Checker;
use super::mismatch::{Expected, Reason};
use super::terms::UNKNOWN;
use crate::diagnostic::{Diagnostic, counted, quote};
use crate::source::Span;
use crate::syntax::tree::{self, Expression};
use crate::typed::{ExpressionKind, Type, TypeId};

impl Checker<'_> {
    pub(super) fn application(
        &mut self,
        callee: tree::ExpressionId,
        written: &[tree::ExpressionId],
        expected: Expected,
        span: Span,
    ) -> ExpressionKind {
        let (function, earlier) = (self.infer(callee), self.inference.diagnostics.len());
        let (mut remaining, mut arguments) = (self.type_of(function), Vec::with_capacity(written.len()));
        for (index, &argument) in written.iter().enumerate() {
            let parts = self.as_function(remaining);
            let (type_id, result) = parts.unwrap_or((UNKNOWN, UNKNOWN));
            let reason = Reason::Argument { callee, argument, next: written.get(index + 1).copied() };
            let (checked, is_sound) = self.watched(|checker| checker.check(argument, Expected { type_id, reason }));
            if parts.is_none() && is_sound {
                self.not_a_function(callee, self.type_of(function), &written[..=index], remaining);
            }
            remaining = if is_sound { result } else { UNKNOWN };
            arguments.push(checked);
        }
        self.blame_indexing(callee, written, earlier);
        self.require(remaining, expected, span);
        ExpressionKind::Apply { function, arguments }
    }

    /// The parameter and the result, if the type is a function's or can become one.
    pub(super) fn as_function(&mut self, type_id: TypeId) -> Option<(TypeId, TypeId)> {
        let terms = self.terms();
        match *terms.shape(type_id) {
            Type::Function(parameter, result) => Some((parameter, result)),
            Type::Unknown => Some((UNKNOWN, UNKNOWN)),
            _ => {
                let (parameter, result) = (terms.fresh(), terms.fresh());
                let function = terms.function(&[parameter], result);
                terms.unify(type_id, function).ok().map(|()| (parameter, result))
            }
        }
    }

    /// The last of `arguments` is one too many for a function of the type `whole`, which by then has given `found`.
    fn not_a_function(
        &mut self,
        callee: tree::ExpressionId,
        whole: TypeId,
        arguments: &[tree::ExpressionId],
        found: TypeId,
    ) {
        let (taken, extra) = (arguments.len() - 1, &self.file[arguments[arguments.len() - 1]]);
        let name = self.brief(callee).map_or("this".to_owned(), quote);
        let [whole] = self.inference.spell([whole]);
        let error = if taken == 0 {
            Diagnostic::error(format!("{name} is not a function"), self.file[callee].span)
                .label(format!("this has type `{whole}`"))
                .context(extra.span, "but it is given this argument")
        } else {
            Diagnostic::error(format!("{name} takes {}, but is given more", counted(taken, "argument")), extra.span)
                .label("one too many")
                .context(self.file[callee].span, format!("this has type `{whole}`"))
        };
        let hint = self.extra_argument_hint(extra, self.inference.terms.shape(found));
        self.report(error.hints(hint.map(str::to_owned)));
    }

    fn extra_argument_hint(&self, extra: &tree::Node<Expression>, applied: &Type) -> Option<&'static str> {
        let starts_line = self.program().sources[extra.span.source].starts_line(extra.span.start);
        match (&extra.kind, applied) {
            _ if starts_line => Some("a new line does not end an expression; is a `;` or an `in` missing?"),
            (Expression::Block { .. }, _) => Some("is a `;` or an `in` missing before the argument?"),
            (_, Type::Lazy(_)) => Some("`force` gives the value of a promise"),
            (_, Type::Unit) => Some("is a `;` missing, or brackets round the argument?"),
            _ => None,
        }
    }

    /// `xs[i]` is `xs` and then a list, which explains an error in either better than anything else can.
    fn blame_indexing(&mut self, callee: tree::ExpressionId, arguments: &[tree::ExpressionId], earlier: usize) {
        let file = self.file;
        let Some(error) = self.inference.diagnostics[earlier..].first_mut() else { return };
        let mut neighbours = [&callee].into_iter().chain(arguments).map(|&id| &file[id]).tuple_windows();
        let is_blamed = neighbours.any(|(list, index)| {
            let is_index = matches!(&index.kind, Expression::List(items) if items.len() == 1);
            is_index && list.span.end == index.span.start && [Some(list.span), Some(index.span)].contains(&error.span())
        });
        if is_blamed {
            error.hints = vec!["there is no `xs[i]`; write `nth i xs`, which gives an `Option`".to_owned()];
        }
    }
}
