//! Intervals of integers, and arithmetic on them.

use crate::ir::Binary;

/// Where a bound that keeps moving jumps to.
const THRESHOLDS: [i128; 6] = [i64::MIN as i128, i32::MIN as i128, -1, 0, i32::MAX as i128, i64::MAX as i128];

/// Wide enough to hold any exact result of two `long`s. It is empty if `low > high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    pub const EMPTY: Self = Self::new(i64::MAX as i128, i64::MIN as i128);
    pub const LONG: Self = Self::new(i64::MIN as i128, i64::MAX as i128);
    pub const INT: Self = Self::new(i32::MIN as i128, i32::MAX as i128);

    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn contains(self, number: i128) -> bool {
        self.low <= number && number <= self.high
    }

    pub fn is_within(self, other: Self) -> bool {
        other.low <= self.low && self.high <= other.high
    }

    pub fn join(self, other: Self) -> Self {
        if other.is_empty() { self } else { Self::new(self.low.min(other.low), self.high.max(other.high)) }
    }

    pub fn meet(self, other: Self) -> Self {
        Some(Self::new(self.low.max(other.low), self.high.min(other.high)))
            .filter(|it| !it.is_empty())
            .unwrap_or(Self::EMPTY)
    }

    /// Moves each bound that has grown since `earlier` out to the next threshold, or sorted likely bound.
    pub fn widen(self, earlier: Self, likely: &[i128]) -> Self {
        let low = THRESHOLDS.into_iter().rev().find(|&it| it <= self.low).filter(|_| self.low < earlier.low);
        let likely = likely.get(likely.partition_point(|&it| it < self.high)).copied();
        let high = THRESHOLDS.into_iter().filter(|&it| it >= self.high).chain(likely).min();
        Self::new(low.unwrap_or(self.low), high.filter(|_| self.high > earlier.high).unwrap_or(self.high))
    }

    pub fn without(self, number: i128) -> Self {
        self.meet(Self::new(self.low + i128::from(self.low == number), self.high - i128::from(self.high == number)))
    }

    /// The results that an operator gives when it does not fail.
    pub fn result(operator: Binary, left: Self, right: Self) -> Self {
        use Binary::{Add, Divide, Multiply, Subtract};
        let exact = Self::exact(operator, left, right);
        match operator {
            _ if left.is_empty() || right.is_empty() => Self::EMPTY,
            Add | Subtract | Multiply | Divide => exact.meet(Self::LONG),
            _ if exact.is_within(Self::LONG) => exact,
            _ => Self::LONG,
        }
    }

    /// The results in unbounded arithmetic.
    pub fn exact(operator: Binary, left: Self, right: Self) -> Self {
        use Binary::*;
        let magnitude = |it: Self| it.low.abs().max(it.high.abs());
        match operator {
            Add | WrappingAdd => Self::new(left.low + right.low, left.high + right.high),
            Subtract | WrappingSubtract => Self::new(left.low - right.high, left.high - right.low),
            Multiply | WrappingMultiply => Self::corners(left, right, |a, b| a * b),
            Divide | UncheckedDivide | NarrowDivide if right.low >= 0 => {
                Self::corners(left, right, |a, b| a / b.max(1))
            }
            Divide | UncheckedDivide | NarrowDivide => Self::new(-magnitude(left), magnitude(left)),
            Remainder | UncheckedRemainder | NarrowRemainder => {
                let largest = (magnitude(right) - 1).max(0);
                Self::new(left.low.clamp(-largest, 0), left.high.clamp(0, largest))
            }
            BitAnd if right.low >= 0 => Self::new(0, right.high),
            ShiftRight if right.is_within(Self::new(0, 63)) => Self::corners(left, right, |a, b| a >> b.clamp(0, 63)),
            ShiftRight => left.join(Self::new(left.low.signum().min(0), left.high.signum().min(0))),
            _ => Self::LONG,
        }
    }

    fn corners(left: Self, right: Self, operate: impl Fn(i128, i128) -> i128) -> Self {
        let results = [(left.low, right.low), (left.low, right.high), (left.high, right.low), (left.high, right.high)];
        let results = results.map(|(a, b)| operate(a, b));
        Self::new(results.into_iter().fold(i128::MAX, i128::min), results.into_iter().fold(i128::MIN, i128::max))
    }
}
