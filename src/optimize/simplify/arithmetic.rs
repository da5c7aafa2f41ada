//! Rules for operators: constants, identities and cheaper equivalents.

use super::knowledge::Knowledge;
use crate::ir::Atom::{Bool, Int};
use crate::ir::Binary::*;
use crate::ir::{Atom, Binary, Case, Operation};

pub enum Rewritten {
    Value(Atom),
    Operator(Binary, Atom, Atom),
    /// Compares the bits of the value under a mask with a number.
    BitTest(Atom, i64, i64),
}

pub fn rewrite(known: &Knowledge, operator: Binary, left: Atom, right: Atom) -> Option<Rewritten> {
    use Rewritten::{Operator, Value};
    Some(match (operator, left, right) {
        (_, Int(left), Int(right)) => Value(evaluate(operator, left, right)?),
        (Same, Bool(left), Bool(right)) => Value(Bool(left == right)),
        (
            Add | WrappingAdd | Multiply | WrappingMultiply | BitAnd | Equal | Same,
            Int(_) | Bool(_),
            Atom::Variable(_),
        ) => Operator(operator, right, left),
        (Multiply, ..) if let Some(earlier) = known.computed(Operation::Binary(Multiply), &[right, left]) => {
            Value(earlier)
        }
        (Add | WrappingAdd | ShiftRight, _, Int(0)) | (Same, _, Bool(true)) => Value(left),
        (Multiply | WrappingMultiply | Divide, _, Int(1)) => Value(left),
        (Multiply | WrappingMultiply, _, Int(0)) | (Remainder, _, Int(1 | -1)) => Value(Int(0)),
        (Add, _, Int(1)) if known.excludes(left, Case::Int(i64::MAX)) => Operator(WrappingAdd, left, right),
        (Add, _, Int(-1)) if known.excludes(left, Case::Int(i64::MIN)) => Operator(WrappingAdd, left, right),
        (Subtract, _, Int(number)) => Operator(Add, left, Int(number.checked_neg()?)),
        (WrappingSubtract, _, Int(number)) => Operator(WrappingAdd, left, Int(number.wrapping_neg())),
        (Divide, _, Int(..-1 | 2..)) => Operator(UncheckedDivide, left, right),
        (Remainder, _, Int(..-1 | 2..)) => Operator(UncheckedRemainder, left, right),
        (UncheckedDivide, _, Int(divisor)) if is_multiple(known, left, divisor) => {
            Operator(ShiftRight, left, Int(divisor.trailing_zeros().into()))
        }
        (Subtract | WrappingSubtract, ..) if left == right => Value(Int(0)),
        (Equal | LessOrEqual | Same | Less, ..) if left == right => Value(Bool(operator != Less)),
        (LessOrEqual, _, Int(i64::MAX)) => Value(Bool(true)),
        (Equal, _, Int(number)) if known.excludes(left, Case::Int(number)) => Value(Bool(false)),
        (Equal, _, Int(number)) => remainder_test(known, left, number)?,
        _ => return None,
    })
}

/// `None` is a failure, which is left for run time.
pub fn evaluate(operator: Binary, left: i64, right: i64) -> Option<Atom> {
    Some(match operator {
        Add => Int(left.checked_add(right)?),
        Subtract => Int(left.checked_sub(right)?),
        Multiply => Int(left.checked_mul(right)?),
        Divide | UncheckedDivide | NarrowDivide => Int(left.checked_div(right)?),
        Remainder | UncheckedRemainder | NarrowRemainder => Int((right != 0).then(|| left.wrapping_rem(right))?),
        WrappingAdd => Int(left.wrapping_add(right)),
        WrappingSubtract => Int(left.wrapping_sub(right)),
        WrappingMultiply => Int(left.wrapping_mul(right)),
        BitAnd => Int(left & right),
        ShiftRight => Int(left.wrapping_shr(right as u32)),
        Equal => Bool(left == right),
        Less => Bool(left < right),
        LessOrEqual => Bool(left <= right),
        Same => return None,
    })
}

/// `x % 2^k == c` looks at the low bits, and at the sign unless `c` is 0.
fn remainder_test(known: &Knowledge, remainder: Atom, expected: i64) -> Option<Rewritten> {
    let (Operation::Binary(UncheckedRemainder), &[value, Int(divisor)]) = known.definition(remainder)? else {
        return None;
    };
    let sign = if expected == 0 { 0 } else { i64::MIN };
    let mask = low_bits(divisor).filter(|_| (0..divisor).contains(&expected))?;
    Some(Rewritten::BitTest(value, mask | sign, expected))
}

fn is_multiple(known: &Knowledge, value: Atom, divisor: i64) -> bool {
    low_bits(divisor).is_some_and(|mask| known.computed(Operation::Binary(BitAnd), &[value, Int(mask)]) == Some(Int(0)))
}

/// The bits below a power of two.
pub fn low_bits(divisor: i64) -> Option<i64> {
    (divisor > 0 && divisor.count_ones() == 1).then(|| divisor - 1)
}
