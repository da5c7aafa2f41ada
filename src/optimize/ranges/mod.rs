//! Uses the ranges of integers to drop overflow checks, decide comparisons, and divide more cheaply.

mod analysis;
mod interval;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Optimizer;
use super::intrinsics;
use crate::flow::Flow;
use crate::ir::Binary::*;
use crate::ir::{Atom, Binary, Builder, Operation, Program, Routine, Statement, Variable};
use crate::lower::routines;
use analysis::Ranges;
use interval::Interval;

/// A cheaper way to the same result.
#[derive(Clone, Copy)]
enum Cheaper {
    Operator(Binary),
    /// With another right operand.
    Bits(Binary, i64),
    Decided(bool),
    /// The remainder of what is less than twice the divisor.
    SubtractOnce,
    /// The operator, and its partner beside it. The JIT makes one division of the two if no check comes between.
    Paired(Binary, Binary),
    /// The quotient is `left * factor >> shift`.
    Reciprocal {
        factor: i64,
        shift: i64,
    },
}

pub fn use_ranges(optimizer: &mut Optimizer) {
    let (program, flow) = (&*optimizer.program, Flow::new(optimizer.program));
    let ranges = Ranges::new(program, &flow);
    let mut choices: FxHashMap<Variable, Cheaper> = FxHashMap::default();
    for (id, function) in program.functions.iter_enumerated() {
        let operands_of = |operators: [Binary; 2]| -> FxHashSet<&[Atom]> {
            let found = function.statements().filter(|it| operators.map(Operation::Binary).contains(&it.operation));
            found.map(|statement| &statement.operands[..]).collect()
        };
        let paired = &operands_of([Divide, UncheckedDivide]) & &operands_of([Remainder, UncheckedRemainder]);
        for (block, _, statement) in function.positions() {
            if let (Operation::Binary(operator), &[left, right]) = (statement.operation, &statement.operands[..]) {
                let choice = cheaper(operator, ranges.at(id, block, left), ranges.at(id, block, right));
                let is_paired = right.variable().is_some() && paired.contains(&statement.operands[..]);
                choices.extend(choice.map(|it| (statement.result, if is_paired { it.paired() } else { it })));
            }
        }
    }
    optimizer.rewrite_each(|optimizer, id| {
        let mut enables_more = false;
        optimizer.rebuild_statements(id, |optimizer, builder, statement| {
            let Some(&choice) = choices.get(&statement.result) else { return statement };
            optimizer.count(choice.name());
            enables_more |= !matches!(choice, Cheaper::Operator(_));
            choice.apply(optimizer.program, builder, statement)
        });
        enables_more
    });
}

fn routine_results(routine: &Routine) -> Interval {
    if [routines::STRING_COMPARE, routines::NUMBER_COMPARE, intrinsics::COMPARE].contains(routine) {
        Interval::new(-1, 1)
    } else if [routines::ORD, routines::CODE_POINT_AT].contains(routine) {
        Interval::new(0, char::MAX as i128)
    } else if *routine == intrinsics::TRAILING_ZEROS {
        Interval::new(0, 64)
    } else {
        Interval::LONG
    }
}

fn cheaper(operator: Binary, left: Interval, right: Interval) -> Option<Cheaper> {
    if left.is_empty() || right.is_empty() {
        return None;
    }
    let fits = Interval::exact(operator, left, right).is_within(Interval::LONG);
    Some(match operator {
        Add if fits => Cheaper::Operator(WrappingAdd),
        Subtract if fits => Cheaper::Operator(WrappingSubtract),
        Multiply if fits => Cheaper::Operator(WrappingMultiply),
        Divide | UncheckedDivide if fits && !right.contains(0) => {
            division(true, left, right).filter(|_| operator == Divide || left != Interval::LONG)?
        }
        Remainder | UncheckedRemainder if !right.contains(0) => {
            division(false, left, right).filter(|_| operator == Remainder || left != Interval::LONG)?
        }
        Less if left.high < right.low || left.low >= right.high => Cheaper::Decided(left.high < right.low),
        LessOrEqual if left.high <= right.low || left.low > right.high => Cheaper::Decided(left.high <= right.low),
        Equal if left.meet(right).is_empty() => Cheaper::Decided(false),
        BitAnd if left.low >= 0 && right.low == right.high && right.low < 0 => {
            Cheaper::Bits(BitAnd, right.low as i64 & i64::MAX)
        }
        _ => return None,
    })
}

fn division(wants_quotient: bool, left: Interval, right: Interval) -> Option<Cheaper> {
    let pick = |quotient, remainder| if wants_quotient { quotient } else { remainder };
    let is_narrow = left.is_within(Interval::INT) && right.is_within(Interval::INT) && right.low > 0;
    let divisor = Some(right.low as u64).filter(|_| right.low == right.high && right.low > 0 && left.low >= 0);
    Some(match divisor {
        Some(it) if it.is_power_of_two() => {
            pick(Cheaper::Bits(ShiftRight, it.ilog2().into()), Cheaper::Bits(BitAnd, it as i64 - 1))
        }
        Some(it) if !wants_quotient && left.high < 2 * i128::from(it) => Cheaper::SubtractOnce,
        // Granlund and Montgomery: this factor is exact for 31 bits, and the product stays below 2^63.
        Some(it) if is_narrow => {
            let shift = 32 + it.ilog2();
            Cheaper::Reciprocal { factor: (1_u64 << shift).div_ceil(it) as i64, shift: shift.into() }
        }
        _ if is_narrow => pick(Cheaper::Operator(NarrowDivide), Cheaper::Operator(NarrowRemainder)),
        _ => pick(Cheaper::Operator(UncheckedDivide), Cheaper::Operator(UncheckedRemainder)),
    })
}

impl Cheaper {
    fn paired(self) -> Self {
        match self {
            Self::Operator(UncheckedDivide) => Self::Paired(UncheckedDivide, UncheckedRemainder),
            Self::Operator(UncheckedRemainder) => Self::Paired(UncheckedRemainder, UncheckedDivide),
            Self::Operator(NarrowDivide) => Self::Paired(NarrowDivide, NarrowRemainder),
            Self::Operator(NarrowRemainder) => Self::Paired(NarrowRemainder, NarrowDivide),
            _ => self,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Operator(WrappingAdd | WrappingSubtract | WrappingMultiply) => "drop an overflow check",
            Self::Decided(_) => "decide a comparison",
            _ => "divide more cheaply",
        }
    }

    fn apply(self, program: &mut Program, builder: &mut Builder, statement: Statement) -> Statement {
        let (left, right) = (statement.operands[0], statement.operands[1]);
        let mut compute = |operator, left, right| builder.binary(program, operator, left, right);
        let (operator, operands) = match self {
            Self::Operator(operator) => (operator, [left, right]),
            Self::Bits(operator, bits) => (operator, [left, Atom::Int(bits)]),
            Self::Decided(answer) => (Same, [Atom::Bool(answer), Atom::Bool(true)]),
            Self::SubtractOnce => {
                let reduced = compute(WrappingSubtract, left, right);
                let sign = compute(ShiftRight, reduced, Atom::Int(63));
                (WrappingAdd, [reduced, compute(BitAnd, sign, right)])
            }
            Self::Paired(operator, partner) => {
                compute(partner, left, right);
                (operator, [left, right])
            }
            Self::Reciprocal { factor, shift } => {
                let scaled = [compute(WrappingMultiply, left, Atom::Int(factor)), Atom::Int(shift)];
                if matches!(statement.operation, Operation::Binary(Divide | UncheckedDivide)) {
                    (ShiftRight, scaled)
                } else {
                    let quotient = compute(ShiftRight, scaled[0], scaled[1]);
                    (WrappingSubtract, [left, compute(WrappingMultiply, quotient, right)])
                }
            }
        };
        Statement { operation: Operation::Binary(operator), operands: operands.into(), ..statement }
    }
}
