//! Requiring one type to be another, and saying why it is not.

use super::scope::{Meaning, Namespace};
use super::terms::Clash;
use super::{Checker, Inference};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::tree::{self, Expression};
use crate::typed::{Operator, TypeId, TypeSpeller};

/// How many parts of a type a message shows.
const PARTS_IN_MESSAGE: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Expected {
    pub type_id: TypeId,
    pub reason: Reason,
}

/// Why a type is expected.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Inferred,
    Annotation(Span),
    Argument {
        callee: tree::ExpressionId,
        argument: tree::ExpressionId,
        next: Option<tree::ExpressionId>,
    },
    /// Inside an argument of this function.
    PartOfArgument(tree::ExpressionId),
    Operand(Operator, Span),
    /// An earlier branch, arm or element has the type.
    Earlier(&'static str, Span),
    /// A `var` declared here holds it.
    Assigned(Span),
    Subject(Span),
    NoElse(Span),
    Condition,
    Statement,
    LoopBody,
    LoopSource,
}

/// What several mismatches can have in common.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Cause {
    Place(Span),
    /// The same function or symbol on one line.
    Line(u32, String),
}

impl Expected {
    pub fn inferred(type_id: TypeId) -> Self {
        Self { type_id, reason: Reason::Inferred }
    }
}

impl Inference {
    pub(super) fn spell<const COUNT: usize>(&self, types: [TypeId; COUNT]) -> [String; COUNT] {
        let shape = |id| self.terms.shape(id);
        let mut speller = TypeSpeller::new(&shape, &self.program.data_types, PARTS_IN_MESSAGE);
        types.map(|type_id| speller.spell(type_id))
    }
}

impl Checker<'_> {
    pub(super) fn require(&mut self, found: TypeId, expected: Expected, span: Span) {
        if let Err(clash) = self.terms().unify(expected.type_id, found) {
            self.mismatch(clash, found, expected, span);
        }
    }

    /// Requires the outline of a type, then checks its parts. A mismatch is reported last, when they are known.
    pub(super) fn shaped<T>(
        &mut self,
        outline: TypeId,
        expected: Expected,
        span: Span,
        check_parts: impl FnOnce(&mut Self, Reason) -> T,
    ) -> T {
        let fit = self.terms().unify(expected.type_id, outline);
        let reason = match expected.reason {
            Reason::Annotation(_) | Reason::PartOfArgument(_) if fit.is_ok() => expected.reason,
            Reason::Argument { callee, .. } if fit.is_ok() => Reason::PartOfArgument(callee),
            _ => Reason::Inferred,
        };
        match (fit, self.watched(|checker| check_parts(checker, reason))) {
            (Err(clash), (checked, true)) => {
                self.mismatch(clash, outline, expected, span);
                checked
            }
            (_, (checked, _)) => checked,
        }
    }

    fn mismatch(&mut self, clash: Clash, found: TypeId, expected: Expected, span: Span) {
        if self.inference.is_saturated() || self.is_repeat(expected.reason, span) {
            self.inference.faults += 1;
            return;
        }
        let [wanted, given] = self.inference.spell([expected.type_id, found]);
        let title = if clash == Clash::Infinite { "this would need an infinite type" } else { "mismatched types" };
        let error = Diagnostic::error(title, span).label(format!("expected `{wanted}`, found `{given}`"));
        let namesake = (wanted == given).then(|| "two different types have this name".to_owned());
        let hint = self.slip(found, expected, span).or(namesake).or_else(|| self.offer_untyped(clash, expected.reason));
        self.report(self.give_reason(error, expected.reason, &wanted).hints(hint));
    }

    /// Whether a mismatch with the same cause has been reported.
    fn is_repeat(&mut self, reason: Reason, span: Span) -> bool {
        let line = self.program().sources[span.source].line(span.start);
        let cause = match reason {
            Reason::Earlier(_, first) | Reason::NoElse(first) | Reason::Operand(_, first) | Reason::Subject(first) => {
                Cause::Place(first)
            }
            Reason::Argument { callee, .. } => Cause::Line(line, self.brief(callee).unwrap_or_default().to_owned()),
            Reason::Statement => Cause::Line(line, ";".to_owned()),
            _ => return false,
        };
        !self.causes.insert(cause)
    }

    fn give_reason(&self, error: Diagnostic, reason: Reason, wanted: &str) -> Diagnostic {
        match reason {
            Reason::Annotation(span) => error.context(span, "expected because of this"),
            Reason::Argument { callee, .. } | Reason::PartOfArgument(callee) => match self.file[callee] {
                tree::Node { kind: Expression::Name, span } => error.context(span, "in an argument of this function"),
                _ => error,
            },
            Reason::Operand(Operator::Equal | Operator::NotEqual, span) => {
                error.context(span, "both sides must have one type")
            }
            Reason::Operand(_, span) => error.context(span, format!("this needs `{wanted}`")),
            Reason::Earlier(what, span) => error.context(span, format!("this {what} has type `{wanted}`")),
            Reason::Assigned(span) => error.context(span, format!("this `var` holds `{wanted}`")),
            Reason::Subject(span) => error.context(span, format!("this has type `{wanted}`")),
            Reason::NoElse(span) => error.context(span, "this has no `else`, so it gives `Unit`"),
            Reason::Inferred | Reason::Condition | Reason::Statement | Reason::LoopBody | Reason::LoopSource => error,
        }
    }

    /// Names the flag once, at the first error that need not be one at run time.
    fn offer_untyped(&mut self, clash: Clash, reason: Reason) -> Option<String> {
        let could_help = match reason {
            _ if clash == Clash::Infinite => true,
            Reason::Argument { callee, .. } => !self.is_builtin(callee),
            Reason::Inferred | Reason::PartOfArgument(_) | Reason::Earlier(..) | Reason::Assigned(_) => true,
            _ => false,
        };
        (could_help && !std::mem::replace(&mut self.inference.has_offered_untyped, true)).then(|| {
            "if the program is meant to have no type, `--untyped` will run it, with checks at run time".to_owned()
        })
    }

    fn is_builtin(&self, callee: tree::ExpressionId) -> bool {
        matches!(self.peek(Namespace::Values, self.file.text(self.file[callee].span)), Some(Meaning::Builtin(_)))
    }
}
