//! Integer literals, whose range depends on `--int`.

use std::rc::Rc;

use super::Checker;
use super::mismatch::Expected;
use super::terms::INT;
use crate::diagnostic::Diagnostic;
use crate::options::Integers;
use crate::source::Span;
use crate::typed::{ExpressionKind, Literal};

/// Reading a number takes time that grows with the square of its length.
pub const MAX_DIGITS: usize = 1_000_000;

impl Checker<'_> {
    pub(super) fn number(&mut self, digits: Span, negative: bool, expected: Expected, span: Span) -> ExpressionKind {
        let is_clamped = negative && self.program().options.integers == Integers::Nat;
        let literal = if is_clamped { Literal::Int(0) } else { self.integer(digits, negative) };
        self.literal(literal, INT, expected, span)
    }

    pub(super) fn integer(&mut self, digits: Span, negative: bool) -> Literal {
        let magnitude = self.file.text(digits).replace('_', "");
        let text = if negative { format!("-{magnitude}") } else { magnitude.clone() };
        let error = match (text.parse(), self.program().options.integers) {
            (Ok(small), _) => return Literal::Int(small),
            (Err(_), Integers::Fixed) => Diagnostic::error("this number does not fit in 64 bits", digits)
                .label(format!("the range is {} to {}", i64::MIN, i64::MAX))
                .hint("`--int big` makes integers unbounded"),
            _ if magnitude.len() > MAX_DIGITS => {
                Diagnostic::error("this number is too long", digits).label(format!("more than {MAX_DIGITS} digits"))
            }
            _ => return Literal::Big(Rc::new(text.parse().expect("the grammar allows only digits"))),
        };
        self.report(error);
        Literal::Int(0)
    }
}
