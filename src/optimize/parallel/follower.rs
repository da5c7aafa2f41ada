//! Writes the round that the loop runs once it has a report: the part that waits, and nothing else.

use rustc_hash::FxHashMap;

use super::dependence::Dependence;
use super::leader::{ROUNDS, ROUNDS_CLASS};
use super::reports::{Carrier, Report, Reports};
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Boolean, Long, Value};
use crate::ir::{Atom, Atoms, Block, BlockId, Builder, Case, Exit, Program, Routine, Variable};

const TAKE_NUMBER: Routine = Routine::new(ROUNDS_CLASS, "takeNumber", &[ROUNDS], Long, Impure);
const TAKE_BOOLEAN: Routine = Routine::new(ROUNDS_CLASS, "takeBoolean", &[ROUNDS], Boolean, Impure);
const TAKE_OBJECT: Routine = Routine::new(ROUNDS_CLASS, "takeObject", &[ROUNDS], Value, Impure);

/// Gives its first block.
pub fn write(
    program: &mut Program,
    builder: &mut Builder,
    dependence: &Dependence,
    reports: &Reports,
    rounds: Atom,
) -> BlockId {
    let copies = builder.function.copy_blocks(dependence.round.blocks.iter().copied());
    let arrivals = reports.stations.keys().map(|&station| (station, builder.block(Vec::new()))).collect();
    let mut writer = Writer { program, builder, dependence, reports, copies, arrivals, rounds };
    reports.stations.iter().for_each(|(&station, report)| writer.station(station, report));
    reports.doors.iter().for_each(|(door, first)| writer.door(*door, first));
    writer.copies[&dependence.round.body()]
}

struct Writer<'a> {
    program: &'a mut Program,
    builder: &'a mut Builder,
    dependence: &'a Dependence<'a>,
    reports: &'a Reports,
    /// Of the certain blocks, only those that become doors stay.
    copies: FxHashMap<BlockId, BlockId>,
    /// Where each station starts, once its number has been read.
    arrivals: FxHashMap<BlockId, BlockId>,
    rounds: Atom,
}

impl Writer<'_> {
    /// Binds the parameters that wait. They keep their values on the ways round that the loop skips.
    fn door(&mut self, door: BlockId, first: &[BlockId]) {
        let mut parameters = self.dependence.function.blocks[door].parameters.clone();
        parameters.retain(|&parameter| self.dependence.waits(parameter.into()));
        self.builder.current = self.copies[&door];
        self.builder.function.blocks[self.builder.current] = Block { parameters, ..Block::default() };
        self.choose(first);
    }

    /// First binds the values that it needs, under their old names.
    fn station(&mut self, station: BlockId, report: &Report) {
        let mut rest = std::mem::take(&mut self.builder.function.blocks[self.copies[&station]]);
        rest.statements.retain(|statement| self.dependence.waits(statement.result.into()));
        rest.parameters = report.values.iter().map(|&(variable, _)| variable).collect();
        let rest = self.builder.function.blocks.push(rest);
        self.builder.current = self.arrivals[&station];
        let values: Atoms = report.values.iter().map(|&(variable, carrier)| self.take(variable, carrier)).collect();
        self.builder.jump(rest, values);
        self.builder.current = rest;
        match &report.choices {
            Some(choices) => self.choose(choices),
            None => self.drop_free_arguments(station),
        }
    }

    fn take(&mut self, variable: Variable, carrier: Carrier) -> Atom {
        match carrier {
            Carrier::Recomputed => self.dependence.round.cursor.compute(self.program, self.builder, variable),
            Carrier::Constant(constant) => constant,
            Carrier::Number => self.take_number(),
            Carrier::Boolean => self.builder.routine(self.program, TAKE_BOOLEAN, [self.rounds]),
            Carrier::Parcel(constructor) => {
                let parcel = self.builder.routine(self.program, TAKE_OBJECT, [self.rounds]);
                self.builder.fields(self.program, constructor, parcel)[0]
            }
        }
    }

    fn take_number(&mut self) -> Atom {
        self.builder.routine(self.program, TAKE_NUMBER, [self.rounds])
    }

    fn choose(&mut self, choices: &[BlockId]) {
        let exit = match choices {
            [] => Exit::Unreachable,
            [only] => {
                self.reports.stations[only].is_announced.then(|| self.take_number());
                Exit::Jump(self.arrivals[only], Atoms::new())
            }
            [others @ .., last] => {
                let numbered = (0..).zip(self.reports.stations.keys()).filter(|(_, station)| others.contains(station));
                let cases = numbered.map(|(number, station)| (Case::Int(number), self.arrivals[station])).collect();
                Exit::Switch { subject: self.take_number(), cases, default: Some(self.arrivals[last]) }
            }
        };
        self.builder.exit(exit);
    }

    fn drop_free_arguments(&mut self, station: BlockId) {
        let blocks = &self.dependence.function.blocks;
        if let Exit::Jump(target, _) = blocks[station].exit
            && let Exit::Jump(_, arguments) = &mut self.builder.function.blocks[self.builder.current].exit
        {
            let mut parameters = blocks[target].parameters.iter();
            arguments.retain(|_| !parameters.next().is_some_and(|&it| self.dependence.is_free(it.into())));
        }
    }
}
