//! Writes the round that the loop runs once it has a report: the part that waits, and nothing else.

use rustc_hash::FxHashMap;

use super::dependence::Dependence;
use super::leader::{ROUNDS, ROUNDS_CLASS};
use super::reports::{Carrier, Report, Reports};
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Boolean, Long, Value};
use crate::ir::{Atom, Atoms, BlockId, Builder, Case, Exit, Program, Routine, Variable};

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
    let arrivals = reports.keys().map(|&station| (station, builder.block(Vec::new()))).collect();
    let mut writer = Writer { program, builder, dependence, reports, copies, arrivals, rounds };
    reports.iter().for_each(|(&station, report)| writer.station(station, report));
    writer.copies[&dependence.round.body()]
}

struct Writer<'a> {
    program: &'a mut Program,
    builder: &'a mut Builder,
    dependence: &'a Dependence<'a>,
    reports: &'a Reports,
    copies: FxHashMap<BlockId, BlockId>,
    /// Where each station goes on once its number has been read.
    arrivals: FxHashMap<BlockId, BlockId>,
    rounds: Atom,
}

impl Writer<'_> {
    /// First binds the values that it needs, under their old names.
    fn station(&mut self, station: BlockId, report: &Report) {
        let copy = self.copies[&station];
        let mut rest = std::mem::take(&mut self.builder.function.blocks[copy]);
        rest.statements.retain(|statement| self.dependence.waits(statement.result.into()));
        rest.parameters.retain(|&parameter| self.dependence.waits(parameter.into()));
        let needed = report.values.iter().map(|&(variable, _)| variable).collect();
        self.builder.function.blocks[copy].parameters = std::mem::replace(&mut rest.parameters, needed);
        let rest = self.builder.function.blocks.push(rest);

        self.builder.current = copy;
        if report.is_announced {
            self.take_number();
        }
        self.builder.jump(self.arrivals[&station], []);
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
            [only] => Exit::Jump(self.copies[only], Atoms::new()),
            [others @ .., last] => {
                let numbered = (0..).zip(self.reports.keys()).filter(|(_, station)| others.contains(station));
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
