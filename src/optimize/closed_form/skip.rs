//! Writes the code that jumps over rounds, in front of a loop's header.

use super::path::{Bound, Progression, STEP_LIMIT, Step};
use crate::ir::Binary::{
    Less, LessOrEqual, ShiftRight, UncheckedDivide, WrappingAdd, WrappingMultiply, WrappingSubtract,
};
use crate::ir::{Atom, Atoms, Binary, BlockId, Builder, Program, atoms};
use crate::optimize::intrinsics::TRAILING_ZEROS;

/// A variable nearer to zero than this can move as far again without overflow.
const REACH: i64 = 1 << 61;

pub fn write(program: &mut Program, builder: &mut Builder, progression: &Progression) {
    let header = progression.header;
    let parameters = program.variables_like(&builder.function.blocks[header].parameters);
    let (values, front) = (atoms(&parameters), builder.block(parameters));
    let targets = builder.function.blocks.iter_mut().flat_map(|block| block.exit.successors_mut());
    targets.filter(|target| **target == header).for_each(|target| *target = front);
    let unskipped = builder.block(Vec::new());
    builder.current = unskipped;
    builder.jump(header, &values);
    builder.current = front;
    let later = Skip { program, builder, progression, values, unskipped }.later_values();
    builder.jump(header, later);
}

struct Skip<'a> {
    program: &'a mut Program,
    builder: &'a mut Builder,
    progression: &'a Progression,
    values: Atoms,
    /// Where to go if it is not plainly safe to skip.
    unskipped: BlockId,
}

impl Skip<'_> {
    fn later_values(&mut self) -> Atoms {
        let mut most = i64::MAX;
        for (index, step) in self.progression.steps.iter().enumerate() {
            most = step.map_or(most, |step| most.min(self.safe_rounds(index, step)));
        }
        let rounds = match self.progression.halved {
            Some(index) => self.even_rounds(self.values[index]),
            None => self.bounded_rounds(most),
        };
        (0..self.values.len()).map(|index| self.later_value(index, rounds)).collect()
    }

    /// How many steps are sure not to overflow. A counter stops at its bound, so it needs no such care.
    fn safe_rounds(&mut self, index: usize, step: Step) -> i64 {
        if step.size.variable().is_some() {
            self.require(Less, Atom::Int(0), step.size);
        }
        if self.progression.bounds.iter().any(|bound| bound.parameter == index) {
            return i64::MAX;
        }
        let (low, high) =
            if step.is_up { (self.values[index], Atom::Int(REACH)) } else { (Atom::Int(-REACH), self.values[index]) };
        self.require(Less, low, high);
        let Atom::Int(size) = step.size else {
            self.require(LessOrEqual, step.size, Atom::Int(STEP_LIMIT));
            return REACH / STEP_LIMIT;
        };
        REACH / size
    }

    fn even_rounds(&mut self, halved: Atom) -> Atom {
        if self.progression.halves_positives {
            self.require(Less, Atom::Int(0), halved);
        }
        self.builder.routine(self.program, TRAILING_ZEROS, [halved])
    }

    fn bounded_rounds(&mut self, most: i64) -> Atom {
        self.progression.bounds.iter().fold(Atom::Int(most), |fewest, bound| {
            let rounds = self.rounds_before(bound);
            let is_fewer = self.binary(LessOrEqual, rounds, fewest);
            self.builder.select(self.program, is_fewer, rounds, fewest)
        })
    }

    fn rounds_before(&mut self, bound: &Bound) -> Atom {
        let step = self.progression.steps[bound.parameter].expect("a bounded parameter moves");
        let counter = self.values[bound.parameter];
        let (low, high) = if step.is_up { (counter, bound.limit) } else { (bound.limit, counter) };
        self.require(Less, low, high);
        let distance = self.binary(WrappingSubtract, high, low);
        if low != Atom::Int(0) {
            self.require(Less, Atom::Int(0), distance);
        }
        let distance = self.binary(WrappingSubtract, distance, Atom::Int(bound.is_stepped.into()));
        if step.size == Atom::Int(1) { distance } else { self.binary(UncheckedDivide, distance, step.size) }
    }

    fn later_value(&mut self, index: usize, rounds: Atom) -> Atom {
        match self.progression.steps[index] {
            Some(Step { size, is_up }) => {
                let distance = self.binary(WrappingMultiply, rounds, size);
                self.binary(if is_up { WrappingAdd } else { WrappingSubtract }, self.values[index], distance)
            }
            None if self.progression.halved == Some(index) => self.binary(ShiftRight, self.values[index], rounds),
            None => self.values[index],
        }
    }

    fn require(&mut self, comparison: Binary, left: Atom, right: Atom) {
        let holds = self.binary(comparison, left, right);
        self.builder.require(holds, self.unskipped);
    }

    fn binary(&mut self, operator: Binary, left: Atom, right: Atom) -> Atom {
        self.builder.binary(self.program, operator, left, right)
    }
}
