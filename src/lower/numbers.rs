//! Arithmetic: instructions for 64-bit integers, and routines for unbounded ones.

use std::mem;

use super::checks::Expected;
use super::{Lowerer, routines};
use crate::ir::{Atom, Binary, Routine};
use crate::options::Integers;
use crate::typed::{Literal, Operator};

impl Lowerer<'_> {
    pub(super) fn is_unbounded(&self) -> bool {
        self.source.options.integers != Integers::Fixed
    }

    pub(super) fn is_natural(&self) -> bool {
        self.source.options.integers == Integers::Nat
    }

    pub(super) fn numeric_operator(&mut self, operator: Operator, left: Atom, right: Atom) -> Atom {
        self.expect(left, Expected::Number);
        self.expect(right, Expected::Number);
        match operator {
            Operator::Add => self.arithmetic(Binary::Add, routines::NUMBER_ADD, left, right),
            Operator::Subtract => self.subtract(left, right),
            Operator::Multiply => self.arithmetic(Binary::Multiply, routines::NUMBER_MULTIPLY, left, right),
            Operator::Divide => self.arithmetic(Binary::Divide, routines::NUMBER_DIVIDE, left, right),
            Operator::Remainder => self.arithmetic(Binary::Remainder, routines::NUMBER_REMAINDER, left, right),
            Operator::Less => self.less(left, right),
            Operator::LessOrEqual => self.less_or_equal(left, right),
            Operator::Greater => self.less(right, left),
            Operator::GreaterOrEqual => self.less_or_equal(right, left),
            _ => unreachable!("{operator:?} is not numeric"),
        }
    }

    pub(super) fn less(&mut self, left: Atom, right: Atom) -> Atom {
        self.arithmetic(Binary::Less, routines::NUMBER_LESS, left, right)
    }

    pub(super) fn less_or_equal(&mut self, left: Atom, right: Atom) -> Atom {
        self.arithmetic(Binary::LessOrEqual, routines::NUMBER_LESS_OR_EQUAL, left, right)
    }

    pub(super) fn numbers_equal(&mut self, left: Atom, right: Atom) -> Atom {
        self.arithmetic(Binary::Equal, routines::NUMBER_EQUAL, left, right)
    }

    /// Adds one to a number that is known to be less than another.
    pub(super) fn step(&mut self, number: Atom) -> Atom {
        self.arithmetic(Binary::WrappingAdd, routines::NUMBER_ADD, number, Atom::Int(1))
    }

    pub(super) fn is_zero(&mut self, number: Atom) -> Atom {
        self.expect(number, Expected::Number);
        self.numbers_equal(number, Atom::Int(0))
    }

    pub(super) fn predecessor(&mut self, number: Atom) -> Atom {
        let is_zero = self.is_zero(number);
        self.choose(is_zero, |_| Atom::Int(0), |this| this.subtract(number, Atom::Int(1)))
    }

    pub(super) fn compare_numbers(&mut self, left: Atom, right: Atom) -> Atom {
        if self.is_unbounded() {
            return self.routine(routines::NUMBER_COMPARE, [left, right]);
        }
        let less = self.less(left, right);
        let not_less = |this: &mut Self| {
            let equal = this.numbers_equal(left, right);
            this.choose(equal, |_| Atom::Int(0), |_| Atom::Int(1))
        };
        self.choose(less, |_| Atom::Int(-1), not_less)
    }

    /// Parses each once, as the program starts.
    pub(super) fn hoist_big_literals(&mut self) {
        for literal in mem::take(&mut self.survey.big_literals) {
            let number = self.big_literal(&literal);
            self.big_literals.insert(literal, number);
        }
    }

    pub(super) fn big_literal(&mut self, literal: &Literal) -> Atom {
        let Literal::Big(number) = literal else { return self.literal(literal) };
        self.big_literals.get(literal).copied().unwrap_or_else(|| {
            let digits = self.string(&number.to_string());
            self.routine(routines::PARSE_NUMBER, [digits])
        })
    }

    fn subtract(&mut self, left: Atom, right: Atom) -> Atom {
        let unbounded = if self.is_natural() { routines::NUMBER_MONUS } else { routines::NUMBER_SUBTRACT };
        self.arithmetic(Binary::Subtract, unbounded, left, right)
    }

    fn arithmetic(&mut self, fixed: Binary, unbounded: Routine, left: Atom, right: Atom) -> Atom {
        if self.is_unbounded() { self.routine(unbounded, [left, right]) } else { self.binary(fixed, left, right) }
    }
}
