//! Finds an interval for each variable, result, field and global of the whole program.

use std::collections::BTreeSet;

use index_vec::{IndexVec, index_vec};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::interval::Interval;
use crate::flow::{Class, Flow};
use crate::ir::{Atom, Binary, BlockId, ConstructorId, Dominators, Exit, FunctionId, GlobalId, Kind, Operation};
use crate::ir::{PerFunction, Program, Statement, Variable};
use crate::optimize::analysis::{Definitions, Guard, Guards};

/// How often a place grows before its bounds jump.
const PATIENCE: u8 = 3;
/// Until then, the largest remainders of the program are tried as upper bounds.
const GUESSES: u8 = 8;
/// Larger functions are taken to compute anything, as going over them until they settle would be slow.
const SIZE_LIMIT: usize = 1000;

/// A place that several functions can read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shared {
    Result(FunctionId),
    Field(Class, ConstructorId, u32),
    Global(GlobalId),
}

#[derive(Clone, Copy)]
struct Growing {
    interval: Interval,
    growths: u8,
}

pub struct Ranges<'a> {
    program: &'a Program,
    flow: &'a Flow,
    guards: PerFunction<Option<Guards>>,
    variables: IndexVec<Variable, Growing>,
    is_number: IndexVec<Variable, bool>,
    shared: FxHashMap<Shared, (Growing, BTreeSet<FunctionId>)>,
    pending: BTreeSet<FunctionId>,
    likely_bounds: Vec<i128>,
}

impl<'a> Ranges<'a> {
    pub fn new(program: &'a Program, flow: &'a Flow) -> Self {
        let guards = |it| Guards::new(it, &Definitions::new(it), &Dominators::new(it));
        let guards = program.functions.iter().map(|it| (it.size() <= SIZE_LIMIT).then(|| guards(it))).collect();
        let variables = index_vec![Growing::NOTHING; program.variables.len()];
        let mut ranges = Self {
            program,
            flow,
            guards,
            variables,
            is_number: program.variables.indices().map(|it| flow.variable(it).kinds.contains(Kind::Int)).collect(),
            shared: FxHashMap::default(),
            pending: program.functions.indices().collect(),
            likely_bounds: largest_remainders(program),
        };
        for entry in &program.entries {
            program.functions[entry.function]
                .parameters()
                .iter()
                .for_each(|&it| ranges.variables[it].interval = Interval::LONG);
        }
        while let Some(id) = ranges.pending.pop_first() {
            ranges.function(id);
        }
        ranges
    }

    /// What an atom can be in one block, given the tests that lead there.
    pub fn at(&self, id: FunctionId, block: BlockId, atom: Atom) -> Interval {
        let Some(guards) = &self.guards[id] else { return Interval::LONG };
        let own = self.anywhere(atom);
        if atom.variable().is_none_or(|it| !self.is_number[it]) {
            own
        } else {
            guards.above(block).fold(own, |it, guard| self.narrowed(it, atom, guard))
        }
    }

    fn anywhere(&self, atom: Atom) -> Interval {
        match atom {
            Atom::Variable(variable) if self.is_number[variable] => self.variables[variable].interval,
            Atom::Int(number) => Interval::new(number.into(), number.into()),
            _ => Interval::EMPTY,
        }
    }

    fn narrowed(&self, interval: Interval, atom: Atom, guard: Guard) -> Interval {
        let gap = i128::from(matches!(guard, Guard::Less(..)));
        match guard {
            Guard::Less(low, high) | Guard::LessOrEqual(low, high) if low == atom => {
                interval.meet(Interval { high: self.anywhere(high).high - gap, ..Interval::LONG })
            }
            Guard::Less(low, high) | Guard::LessOrEqual(low, high) if high == atom => {
                interval.meet(Interval { low: self.anywhere(low).low + gap, ..Interval::LONG })
            }
            Guard::Equal(left, right) if left == atom || right == atom => {
                interval.meet(self.anywhere(left)).meet(self.anywhere(right))
            }
            Guard::NotEqual(left, Atom::Int(number)) if left == atom => interval.without(number.into()),
            _ => interval,
        }
    }

    fn function(&mut self, id: FunctionId) {
        let function = &self.program.functions[id];
        for (block_id, block) in function.blocks.iter_enumerated() {
            for statement in &block.statements {
                self.variables[statement.result].interval = self.statement(id, block_id, statement);
            }
            match &block.exit {
                Exit::Return(value) => self.write(Shared::Result(id), self.at(id, block_id, *value)),
                Exit::Jump(target, arguments) => {
                    let grew = self.pass((id, block_id), arguments, &function.blocks[*target].parameters);
                    if grew && *target <= block_id {
                        self.pending.insert(id);
                    }
                }
                _ => {}
            }
        }
    }

    fn statement(&mut self, id: FunctionId, block: BlockId, statement: &Statement) -> Interval {
        for (index, &operand) in statement.operands.iter().enumerate() {
            if let Some(place) = self.place_written(statement, index) {
                self.write(place, self.at(id, block, operand));
            }
        }
        for code in statement.operation.callees().chain(self.program.code_of(statement.operation)).dedup() {
            if self.pass((id, block), &statement.operands, self.program.functions[code].parameters()) {
                self.pending.insert(code);
            }
        }
        match (statement.operation, &statement.operands[..]) {
            (Operation::Binary(operator), &[left, right]) => {
                Interval::result(operator, self.at(id, block, left), self.at(id, block, right))
            }
            (Operation::Routine(routine), _) => super::routine_results(self.program.routine(routine)),
            _ => self.place_read(statement).map_or(Interval::LONG, |place| self.read(place, id)),
        }
    }

    fn place_written(&self, statement: &Statement, operand: usize) -> Option<Shared> {
        match statement.operation {
            Operation::Construct(constructor) => self.field(statement.result.into(), constructor, operand as u32),
            Operation::Store(constructor, index) if operand == 1 => {
                self.field(statement.operands[0], constructor, index)
            }
            Operation::SetGlobal(global) => Some(Shared::Global(global)),
            _ => None,
        }
    }

    fn place_read(&self, statement: &Statement) -> Option<Shared> {
        match statement.operation {
            Operation::Field(it, index) | Operation::Load(it, index) => self.field(statement.operands[0], it, index),
            Operation::Global(global) => Some(Shared::Global(global)),
            Operation::Call(callee) | Operation::Attempt { fast: callee, .. } => Some(Shared::Result(callee)),
            _ => None,
        }
    }

    fn field(&self, object: Atom, constructor: ConstructorId, index: u32) -> Option<Shared> {
        Some(Shared::Field(self.flow.variable(object.variable()?).class, constructor, index))
    }

    fn pass(&mut self, (id, block): (FunctionId, BlockId), arguments: &[Atom], parameters: &[Variable]) -> bool {
        let passed: smallvec::SmallVec<[Interval; 8]> =
            arguments.iter().map(|&argument| self.at(id, block, argument)).collect();
        parameters
            .iter()
            .zip(passed)
            .fold(false, |grew, (&parameter, it)| self.variables[parameter].add(it, &self.likely_bounds) | grew)
    }

    fn read(&mut self, place: Shared, reader: FunctionId) -> Interval {
        let (growing, readers) = self.shared.entry(place).or_insert((Growing::NOTHING, BTreeSet::new()));
        readers.extend(self.guards[reader].as_ref().map(|_| reader));
        growing.interval
    }

    fn write(&mut self, place: Shared, interval: Interval) {
        let (growing, readers) = self.shared.entry(place).or_insert((Growing::NOTHING, BTreeSet::new()));
        if growing.add(interval, &self.likely_bounds) {
            self.pending.extend(readers.iter());
        }
    }
}

fn largest_remainders(program: &Program) -> Vec<i128> {
    let largest = |statement: &Statement| match (statement.operation, &statement.operands[..]) {
        (Operation::Binary(Binary::UncheckedRemainder), &[_, Atom::Int(divisor @ 2..)]) => {
            Some(i128::from(divisor) - 1)
        }
        _ => None,
    };
    let all: BTreeSet<i128> = program.functions.iter().flat_map(|it| it.statements()).filter_map(largest).collect();
    all.into_iter().collect()
}

impl Growing {
    const NOTHING: Self = Self { interval: Interval::EMPTY, growths: 0 };

    /// Says whether it grew.
    fn add(&mut self, more: Interval, likely_bounds: &[i128]) -> bool {
        let (earlier, joined) = (self.interval, self.interval.join(more));
        if joined != earlier {
            self.growths = self.growths.saturating_add(1);
            let guesses = if self.growths <= GUESSES { likely_bounds } else { &[] };
            self.interval = if self.growths > PATIENCE { joined.widen(earlier, guesses) } else { joined };
        }
        joined != earlier
    }
}
