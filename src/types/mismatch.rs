//! Requiring one type to be another, and saying why it is not.

use super::scope::{Meaning, Namespace};
use super::terms::Clash;
use super::{Checker, Inference};
use crate::diagnostic::{Diagnostic, counted, quote};
use crate::source::Span;
use crate::syntax::Precedence;
use crate::syntax::tree::{self, Expression};
use crate::typed::{LIST, OPTION, Operator, Type, TypeId, TypeSpeller};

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

    /// The last of `arguments` is one too many for a function of the type `whole`, which by then has given `found`.
    pub(super) fn not_a_function(
        &mut self,
        callee: tree::ExpressionId,
        whole: TypeId,
        arguments: &[tree::ExpressionId],
        found: TypeId,
    ) {
        let (taken, extra) = (arguments.len() - 1, &self.file[arguments[arguments.len() - 1]]);
        let (name, [whole]) = (self.describe(callee), self.inference.spell([whole]));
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
        Some(match (&extra.kind, applied) {
            (Expression::List(items), Type::Data(LIST, _)) if items.len() == 1 => {
                "write `nth i xs` for `xs[i]`; it gives an `Option`"
            }
            (Expression::List(items), Type::String) if items.len() == 1 => {
                "write `nth i (chars s)` for `s[i]`; it gives an `Option`"
            }
            (_, Type::Lazy(_)) => "`force` gives the value of a promise",
            (Expression::Block { .. }, _) | (_, Type::Unit) => "is a `;` or an `in` missing before the argument?",
            _ if starts_line => "a new line does not end an expression; is a `;` or an `in` missing?",
            _ => return None,
        })
    }

    fn mismatch(&mut self, clash: Clash, found: TypeId, expected: Expected, span: Span) {
        let is_repeat = matches!(expected.reason, Reason::Earlier(_, first) | Reason::NoElse(first) | Reason::Operand(_, first) if !self.disputed.insert(first));
        if is_repeat || self.inference.is_saturated() {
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
            Reason::Statement => error.hint("the left of `;` must be `Unit`; `let _ = ... in` discards a value"),
            Reason::LoopBody => error.hint("the body of a loop must be `Unit`"),
            Reason::Inferred | Reason::Condition | Reason::LoopSource => error,
        }
    }

    /// Help for a mismatch that has a usual cause.
    fn slip(&self, found: TypeId, expected: Expected, span: Span) -> Option<String> {
        let (given, wanted) = (self.inference.terms.shape(found), self.inference.terms.shape(expected.type_id));
        let is_like_wanted =
            |inner| std::mem::discriminant(self.inference.terms.shape(inner)) == std::mem::discriminant(wanted);
        let orders = |operator: Operator| {
            operator.precedence() == Precedence::Comparison && !matches!(operator, Operator::Equal | Operator::NotEqual)
        };
        let is_promise_literal = ["delay", "lazy"].contains(&self.file.text(span).split([' ', '(']).next()?);
        let hint = match (expected.reason, given, wanted) {
            (_, _, Type::Variable(_)) => return None,
            (Reason::Argument { callee, argument, next: Some(next) }, Type::Function(..), _)
                if self.file[argument].span == span && !matches!(wanted, Type::Function(..)) =>
            {
                let call = format!("{} ({} {})", self.brief(callee), self.brief(argument), self.brief(next));
                return Some(format!("application groups to the left; did you mean {}?", quote(&call)));
            }
            (Reason::Operand(..), Type::Lazy(_), _) if is_promise_literal => {
                "`delay` binds more tightly than an operator: write `delay (a + b)`"
            }
            (_, &Type::Lazy(inner), _) if is_like_wanted(inner) => "`force` gives the value of a promise",
            (Reason::Operand(Operator::Concatenate, _), Type::Data(LIST, _), _) => {
                "`++` joins strings; `append xs ys` joins lists"
            }
            (Reason::Operand(Operator::Concatenate, _), Type::Int | Type::Bool, _) => {
                "`show` makes a string of any value"
            }
            (Reason::Operand(Operator::Add, _), Type::String, _) => "`++` joins strings",
            (Reason::Operand(Operator::Subtract, _), Type::Function(..), _) => {
                "`f -1` subtracts; a negative argument needs brackets: `f (-1)`"
            }
            (Reason::Operand(operator, _), Type::String | Type::Bool | Type::Tuple(_) | Type::Data(..), _)
                if orders(operator) =>
            {
                let symbol = operator.symbol();
                return Some(format!("`{symbol}` takes `Int`; write `compare a b {symbol} 0` for other types"));
            }
            (Reason::Condition, Type::Int, _) => "`ifz` or `iszero` tests a number for zero",
            (Reason::Condition, Type::Bool, _) => "`ifz` tests a number; `if` tests a `Bool`",
            (Reason::Statement | Reason::LoopBody, Type::Bool, _) if self.file.text(span).contains("==") => {
                "`==` compares; `:=` assigns"
            }
            (Reason::LoopSource, Type::Int, _) => "a loop over numbers is `for i in 1 .. n do ... done`",
            (Reason::LoopSource, Type::String, _) => "`chars` makes a list of a string",
            (
                Reason::Argument { next: None, .. },
                Type::Tuple(_),
                Type::Int | Type::Bool | Type::String | Type::Function(..),
            ) => "arguments are separated by spaces: `f a b`",
            (_, Type::Function(..), Type::Function(..)) => return None,
            (Reason::Operand(..) | Reason::Condition | Reason::Statement | Reason::LoopBody, Type::Function(..), _) => {
                "is an argument missing?"
            }
            (_, Type::Data(OPTION, inner), _) if is_like_wanted(inner[0]) => {
                "`match` takes the value out of an `Option`"
            }
            _ => return None,
        };
        Some(hint.to_owned())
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
        matches!(self.peek(Namespace::Values, self.file.text(self.file.bare(callee).span)), Some(Meaning::Builtin(_)))
    }

    fn describe(&self, id: tree::ExpressionId) -> String {
        if self.brief(id) == "..." { "this".to_owned() } else { quote(self.brief(id)) }
    }

    /// The text of an expression, if it is short enough to repeat.
    fn brief(&self, id: tree::ExpressionId) -> &str {
        Some(self.file.text(self.file[id].span))
            .filter(|text| text.len() <= 24 && !text.contains(['\n', '\r']))
            .unwrap_or("...")
    }
}
