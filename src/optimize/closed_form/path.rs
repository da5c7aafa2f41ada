//! Finds a way round a loop on which each variable moves by a fixed step.

use rustc_hash::FxHashMap;

use crate::ir::{Atom, Binary, BlockId, Exit, Function, Operation, Statement};
use crate::optimize::analysis::{Definitions, Guard, Loop};

/// The largest constant step, which leaves room to multiply it.
pub const STEP_LIMIT: i64 = 1 << 30;
const PATH_LIMIT: usize = 64;

pub struct Progression {
    pub header: BlockId,
    /// For each parameter of the header; `None` if it stays as it is or is halved.
    pub steps: Vec<Option<Step>>,
    pub bounds: Vec<Bound>,
    /// A parameter that is halved for as long as it is even.
    pub halved: Option<usize>,
    /// Whether the way round needs that parameter to be positive.
    pub halves_positives: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Step {
    /// The same in every round, and positive if it is a constant.
    pub size: Atom,
    pub is_up: bool,
}

/// The way round stays open at least until a parameter reaches a value.
pub struct Bound {
    pub parameter: usize,
    pub limit: Atom,
    /// Whether the test may come after the step.
    pub is_stepped: bool,
}

/// A value, in terms of a parameter at the start of the round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    Moved(usize, Option<Step>),
    LowBit(usize),
    Half(usize),
}

pub fn find(function: &Function, definitions: &Definitions, cycle: &Loop) -> Option<Progression> {
    let parameters = function.blocks[cycle.header].parameters.iter().enumerate();
    let values = parameters.map(|(index, &parameter)| (parameter.into(), Value::Moved(index, None))).collect();
    let mut pending = vec![(cycle.header, Path { cycle, values, guards: Vec::new() })];
    for _ in 0..PATH_LIMIT {
        let (id, mut path) = pending.pop()?;
        let block = &function.blocks[id];
        if block.statements.iter().try_for_each(|statement| path.run(statement)).is_none() {
            continue;
        }
        match &block.exit {
            Exit::Jump(target, arguments) if *target == cycle.header => match path.close(arguments) {
                None => {}
                found => return found,
            },
            Exit::Jump(target, arguments) if *target > id && cycle.contains(*target) => {
                let passed = function.blocks[*target].parameters.iter().zip(arguments);
                let passed: Vec<_> =
                    passed.filter_map(|(&it, argument)| Some((it.into(), *path.values.get(argument)?))).collect();
                path.values.extend(passed);
                pending.push((*target, path));
            }
            exit => {
                let onward =
                    Guard::of_exit(definitions, exit).into_iter().filter(|&(_, it)| it > id && cycle.contains(it));
                pending.extend(onward.map(|(guard, target)| (target, path.guarded(guard))));
            }
        }
    }
    None
}

#[derive(Clone)]
struct Path<'a> {
    cycle: &'a Loop,
    values: FxHashMap<Atom, Value>,
    guards: Vec<Guard>,
}

impl Path<'_> {
    fn guarded(&self, guard: Guard) -> Self {
        let mut path = self.clone();
        path.guards.push(guard);
        path
    }

    /// `None` for a statement that cannot be skipped.
    fn run(&mut self, statement: &Statement) -> Option<()> {
        use Binary::*;
        let (Operation::Binary(operator), &[mut left, mut right]) = (statement.operation, &statement.operands[..])
        else {
            return None;
        };
        if matches!(operator, Add | WrappingAdd) && self.cycle.is_invariant(left) {
            (left, right) = (right, left);
        }
        let value = match (operator, self.values.get(&left), right) {
            (Equal | Less | LessOrEqual, ..) => return Some(()),
            (BitAnd, Some(&Value::Moved(index, None)), Atom::Int(1)) => Value::LowBit(index),
            (ShiftRight, Some(&Value::Moved(index, None)), Atom::Int(1)) => Value::Half(index),
            (Add | WrappingAdd | Subtract | WrappingSubtract, Some(&Value::Moved(index, so_far)), _)
                if self.cycle.is_invariant(right) =>
            {
                Value::Moved(index, Some(Step::new(right, matches!(operator, Add | WrappingAdd))?.after(so_far)?))
            }
            _ => return None,
        };
        self.values.insert(statement.result.into(), value);
        Some(())
    }

    fn close(&self, arguments: &[Atom]) -> Option<Progression> {
        let mut progression = self.movements(arguments)?;
        self.guards.iter().try_for_each(|&guard| self.admit(guard, &mut progression))?;
        let is_limited = match progression.halved {
            Some(index) => self.guards.iter().any(|&guard| self.tests_even(guard, index)),
            None => !self.guards.is_empty(),
        };
        (is_limited && self.values.values().all(|&value| progression.passes_through(value))).then_some(progression)
    }

    /// How each parameter gets to its argument for the next round.
    fn movements(&self, arguments: &[Atom]) -> Option<Progression> {
        let (mut steps, mut halved) = (Vec::new(), None);
        for (index, argument) in arguments.iter().enumerate() {
            steps.push(match *self.values.get(argument)? {
                Value::Moved(from, step) if from == index => step,
                Value::Half(from) if from == index && halved.replace(index).is_none() => None,
                _ => return None,
            });
        }
        Some(Progression { header: self.cycle.header, steps, bounds: Vec::new(), halved, halves_positives: false })
    }

    fn tests_even(&self, guard: Guard, parameter: usize) -> bool {
        matches!(guard, Guard::Equal(bit, Atom::Int(0)) if self.values.get(&bit) == Some(&Value::LowBit(parameter)))
    }

    /// Notes for how long a test keeps its answer.
    fn admit(&self, guard: Guard, progression: &mut Progression) -> Option<()> {
        let (tested, limit, needs_up) = match guard {
            Guard::Equal(left, right) | Guard::NotEqual(left, right) if self.cycle.is_invariant(left) => {
                (right, left, None)
            }
            Guard::Equal(left, right) | Guard::NotEqual(left, right) => (left, right, None),
            Guard::Less(low, high) | Guard::LessOrEqual(low, high) if self.cycle.is_invariant(low) => {
                (high, low, Some(false))
            }
            Guard::Less(low, high) | Guard::LessOrEqual(low, high) => (low, high, Some(true)),
        };
        match (*self.values.get(&tested)?, progression.halved, guard, limit) {
            (Value::LowBit(index), Some(halved), Guard::Equal(..), Atom::Int(0)) => (index == halved).then_some(()),
            (Value::Moved(index, None), Some(halved), Guard::NotEqual(..), Atom::Int(number)) if index == halved => {
                (number % 2 != 0).then_some(())
            }
            (Value::Moved(index, None), Some(halved), _, Atom::Int(..=1))
                if index == halved && needs_up == Some(false) =>
            {
                progression.halves_positives = true;
                Some(())
            }
            (Value::Moved(parameter, so_far), None, ..)
                if !matches!(guard, Guard::Equal(..)) && self.cycle.is_invariant(limit) =>
            {
                let step = progression.steps[parameter]?;
                progression.bounds.push(Bound { parameter, limit, is_stepped: so_far.is_some() });
                needs_up.is_none_or(|is_up| is_up == step.is_up).then_some(())
            }
            _ => None,
        }
    }
}

impl Progression {
    /// Whether a value lies between a parameter's in this round and the next, so that it cannot overflow by itself.
    fn passes_through(&self, value: Value) -> bool {
        let Value::Moved(index, Some(part)) = value else { return true };
        self.steps[index].is_some_and(|whole| match (part.size, whole.size) {
            (Atom::Int(part_size), Atom::Int(whole_size)) => part.is_up == whole.is_up && part_size <= whole_size,
            _ => part == whole,
        })
    }
}

impl Step {
    fn new(amount: Atom, is_added: bool) -> Option<Self> {
        match amount {
            Atom::Int(number) => {
                let size = number.checked_abs().filter(|size| (1..=STEP_LIMIT).contains(size))?;
                Some(Self { size: Atom::Int(size), is_up: is_added == (number > 0) })
            }
            size => Some(Self { size, is_up: is_added }),
        }
    }

    fn after(self, earlier: Option<Self>) -> Option<Self> {
        let Some(earlier) = earlier else { return Some(self) };
        let (Atom::Int(first), Atom::Int(second)) = (earlier.size, self.size) else { return None };
        Self::new(Atom::Int(first + second), self.is_up).filter(|_| earlier.is_up == self.is_up)
    }
}
