//! Help for the mismatches that have a usual cause.

use std::mem::discriminant;

use super::Checker;
use super::mismatch::{Expected, Reason};
use crate::diagnostic::quote;
use crate::source::Span;
use crate::syntax::tree;
use crate::typed::{LIST, OPTION, Operator, Type, TypeId};

/// The longest expression that a message repeats, in bytes.
const LONGEST_REPEATED: usize = 24;

impl Checker<'_> {
    pub(super) fn slip(&self, found: TypeId, expected: Expected, span: Span) -> Option<String> {
        let (given, wanted) = (self.inference.terms.shape(found), self.inference.terms.shape(expected.type_id));
        let specific = match expected.reason {
            _ if matches!(wanted, Type::Variable(_)) => return None,
            Reason::Argument { callee, argument, next } if self.file[argument].span == span => {
                self.argument_slip([callee, argument], next, given, wanted)
            }
            Reason::Operand(operator, _) => operand_slip(operator, given, self.file.text(span)),
            Reason::Subject(subject) => self.uncalled(wanted, subject),
            reason => self.control_slip(reason, given, span).map(str::to_owned),
        };
        specific.or_else(|| self.wrapped(given, wanted).map(str::to_owned))
    }

    /// The text of an expression, if it is short enough to repeat.
    pub(super) fn brief(&self, id: tree::ExpressionId) -> Option<&str> {
        let text = self.file.text(self.file[id].span);
        (text.len() <= LONGEST_REPEATED && !text.contains(['\n', '\r'])).then_some(text)
    }

    fn argument_slip(
        &self,
        call: [tree::ExpressionId; 2],
        next: Option<tree::ExpressionId>,
        given: &Type,
        wanted: &Type,
    ) -> Option<String> {
        match (given, wanted, next) {
            (Type::Function(..), Type::Function(..), _) => None,
            (Type::Function(..), _, Some(next)) => {
                let [callee, argument, next] = [call[0], call[1], next].map(|id| self.brief(id).unwrap_or("..."));
                let meant = quote(&format!("{callee} ({argument} {next})"));
                Some(format!("application groups to the left; did you mean {meant}?"))
            }
            (Type::Tuple(_), Type::Int | Type::Bool | Type::String | Type::Function(..), None) => {
                Some("arguments are separated by spaces: `f a b`".to_owned())
            }
            (Type::Tuple(_), ..) => None,
            (_, Type::Tuple(_), Some(_)) => Some("this function takes a tuple: `f (a, b)`".to_owned()),
            _ => None,
        }
    }

    fn control_slip(&self, reason: Reason, given: &Type, span: Span) -> Option<&'static str> {
        let opens_list = self.file.text[..span.start as usize].trim_end().ends_with('[');
        let compares = self.file.text(span).contains("==");
        Some(match (reason, given) {
            (Reason::Condition | Reason::Statement | Reason::LoopBody, Type::Function(..)) => "is an argument missing?",
            (Reason::Condition, Type::Int) => "`ifz` or `iszero` tests a number for zero",
            (Reason::Condition, Type::Bool) => "`ifz` tests a number; `if` tests a `Bool`",
            (Reason::Statement, _) if opens_list => "the elements of a list are separated by `,`",
            (Reason::Statement | Reason::LoopBody, Type::Bool) if compares => "`==` compares; `:=` assigns",
            (Reason::Statement, _) => "the left of `;` must be `Unit`; `let _ = ... in` discards a value",
            (Reason::LoopBody, _) => "the body of a loop must be `Unit`",
            (Reason::LoopSource, Type::Int) => "a loop over numbers is `for i in 1 .. n do ... done`",
            (Reason::LoopSource, Type::String) => "`chars` makes a list of a string",
            _ => return None,
        })
    }

    /// No pattern takes a function apart.
    fn uncalled(&self, subject: &Type, span: Span) -> Option<String> {
        let Type::Function(parameter, _) = *subject else { return None };
        Some(match self.inference.terms.shape(parameter) {
            Type::Unit => format!("did you mean {}?", quote(&format!("{} ()", self.file.text(span)))),
            _ => "is an argument missing?".to_owned(),
        })
    }

    /// What is wanted is inside what is given.
    fn wrapped(&self, given: &Type, wanted: &Type) -> Option<&'static str> {
        let is_wanted = |inner| discriminant(self.inference.terms.shape(inner)) == discriminant(wanted);
        match given {
            Type::Lazy(inner) if is_wanted(*inner) => Some("`force` gives the value of a promise"),
            Type::Data(OPTION, inner) if is_wanted(inner[0]) => Some("`match` takes the value out of an `Option`"),
            _ => None,
        }
    }
}

fn operand_slip(operator: Operator, given: &Type, text: &str) -> Option<String> {
    use Operator::{Add, Concatenate, Greater, GreaterOrEqual, Less, LessOrEqual, Subtract};
    let hint = match (operator, given) {
        (_, Type::Lazy(_)) if matches!(text.split([' ', '(']).next(), Some("delay" | "lazy")) => {
            "`delay` binds more tightly than an operator: write `delay (a + b)`"
        }
        (Concatenate | Add, Type::Data(LIST, _)) => "`append xs ys` joins lists, and `++` joins strings",
        (Concatenate, Type::Int | Type::Bool) => "`show` makes a string of any value",
        (Add, Type::String) => "`++` joins strings",
        (Subtract, Type::Function(..)) => "`f -1` subtracts; a negative argument needs brackets: `f (-1)`",
        (_, Type::Function(..)) => "is an argument missing?",
        (
            Less | LessOrEqual | Greater | GreaterOrEqual,
            Type::String | Type::Bool | Type::Tuple(_) | Type::Data(..),
        ) => {
            return Some(format!("`{0}` takes `Int`; write `compare a b {0} 0` for other types", operator.symbol()));
        }
        _ => return None,
    };
    Some(hint.to_owned())
}
