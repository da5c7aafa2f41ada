//! The operators that do not short-circuit.

use super::data::CONS;
use super::{Lowerer, routines};
use crate::ir::{Atom, Binary, Operation, Structural};
use crate::source::Span;
use crate::typed::{ExpressionId, Operator, Type};

impl Lowerer<'_> {
    pub(super) fn negation(&mut self, whole: ExpressionId, operand: ExpressionId) -> Atom {
        let number = self.value(operand);
        self.at(self.span(whole));
        self.numeric_operator(Operator::Subtract, Atom::Int(0), number)
    }

    pub(super) fn operator(&mut self, operator: Operator, span: Span, left: ExpressionId, right: ExpressionId) -> Atom {
        if operator == Operator::Concatenate {
            return self.concatenation(span, left, right);
        }
        if operator == Operator::Cons {
            let fields = [left, right].map(|field| self.suspend(field));
            return self.construct(CONS, &fields);
        }
        let operands = [left, right].map(|operand| self.value(operand));
        self.at(span);
        match operator {
            Operator::Equal => self.equal(self.type_of(left), operands),
            Operator::NotEqual => {
                let equal = self.equal(self.type_of(left), operands);
                self.not(equal)
            }
            _ => self.numeric_operator(operator, operands[0], operands[1]),
        }
    }

    fn equal(&mut self, compared: &Type, [left, right]: [Atom; 2]) -> Atom {
        match compared {
            Type::Int => self.numbers_equal(left, right),
            Type::Bool => self.binary(Binary::Same, left, right),
            Type::String => self.routine(routines::STRING_EQUAL, [left, right]),
            _ => self.emit(Operation::Structural(Structural::Equal), [left, right]),
        }
    }

    pub(super) fn not(&mut self, condition: Atom) -> Atom {
        self.binary(Binary::Same, condition, Atom::Bool(false))
    }
}
