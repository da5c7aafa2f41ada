//! Arithmetic: on machine words where the answer fits, and otherwise exactly.

use std::borrow::Cow;
use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};

use super::fault::{Fault, Result};
use super::{Frame, Machine};
use crate::eval::code::{Operation, Register};
use crate::eval::heap::big_bytes;
use crate::eval::value::Value;
use crate::options::Integers;

/// How many times the size of its operands an operation on big numbers may need while it works.
pub(super) const WORKING_SPACE: usize = 8;

impl Machine<'_, '_> {
    #[inline(always)]
    pub(super) fn arithmetic(
        &mut self,
        frame: Frame,
        target: Register,
        operation: Operation,
        left: Value,
        right: Value,
    ) -> Result<()> {
        if let (Value::Int(left), Value::Int(right)) = (left, right)
            && let Some(result) = self.small(operation, left, right)
        {
            self.set(frame, target, Value::Int(result));
            return Ok(());
        }
        let result = self.exact(operation, left, right)?;
        self.set_new(frame, target, result)
    }

    #[inline(always)]
    fn small(&self, operation: Operation, left: i64, right: i64) -> Option<i64> {
        match operation {
            Operation::Add => left.checked_add(right),
            Operation::Subtract if left < right && self.program.options.integers == Integers::Nat => Some(0),
            Operation::Subtract => left.checked_sub(right),
            Operation::Multiply => left.checked_mul(right),
            Operation::Divide => left.checked_div(right),
            Operation::Remainder => left.checked_rem(right),
        }
    }

    #[cold]
    fn exact(&mut self, operation: Operation, left: Value, right: Value) -> Result<Value> {
        let (left, right) = (self.number(left)?, self.number(right)?);
        let (left, right) = (left.as_ref(), right.as_ref());
        self.state.heap.afford(WORKING_SPACE * (big_bytes(left) + big_bytes(right)))?;
        let result = match operation {
            Operation::Add => left + right,
            Operation::Subtract if left < right && self.program.options.integers == Integers::Nat => BigInt::ZERO,
            Operation::Subtract => left - right,
            Operation::Multiply => left * right,
            Operation::Divide | Operation::Remainder if right.sign() == Sign::NoSign => {
                return Err(Fault::new("division by zero"));
            }
            Operation::Divide => left / right,
            Operation::Remainder => left % right,
        };
        self.integer(result)?.ok_or_else(|| Fault::new("integer overflow (--int big makes integers unbounded)"))
    }

    /// There is none if integers are 64-bit and this one is not.
    pub(super) fn integer(&mut self, number: BigInt) -> Result<Option<Value>> {
        Ok(match i64::try_from(&number) {
            Ok(small) => Some(Value::Int(small)),
            Err(_) if self.program.options.integers == Integers::Fixed => None,
            Err(_) => Some(self.state.heap.new_big(number)?),
        })
    }

    #[inline(always)]
    pub(super) fn order(&self, left: Value, right: Value) -> Result<Ordering> {
        match (left, right) {
            (Value::Int(left), Value::Int(right)) => Ok(left.cmp(&right)),
            _ => self.order_exactly(left, right),
        }
    }

    #[cold]
    fn order_exactly(&self, left: Value, right: Value) -> Result<Ordering> {
        Ok(self.number(left)?.cmp(&self.number(right)?))
    }

    pub(super) fn number(&self, value: Value) -> Result<Cow<'_, BigInt>> {
        match value {
            Value::Int(small) => Ok(Cow::Owned(small.into())),
            Value::Big(index) => Ok(Cow::Borrowed(self.state.heap.big(index))),
            _ => Err(Fault::new("expected a number")),
        }
    }
}
