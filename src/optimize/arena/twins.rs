//! Writes the twin of each function in a region. It takes the arena's cells as one more parameter.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::copies::Copies;
use super::encoding::{Encoder, HEADER, constant};
use super::regions::Region;
use super::release::{Releases, release_each_round};
use super::residents::{Residents, reported};
use crate::flow::Class;
use crate::ir::{Atom, Binary, Block, BlockId, Builder, Exit, Function, FunctionId, GlobalId, Operation, Program};
use crate::ir::{START, Statement};
use crate::optimize::simplify::tidy;
use crate::optimize::substitution::Substitution;

pub struct Twins<'a> {
    pub residents: &'a Residents<'a>,
    originals: IndexSet<FunctionId, FxBuildHasher>,
    first: FunctionId,
    /// The globals that hold residents. The gate leaves a copy of each in the header, after the first free index.
    pub globals: IndexSet<GlobalId, FxBuildHasher>,
}

impl<'a> Twins<'a> {
    pub fn write(program: &mut Program, residents: &'a Residents, region: &Region, copies: &mut Copies<'a>) -> Self {
        let originals = region.functions.iter().copied().collect();
        let globals =
            region.globals(program).filter(|&global| residents.holds(residents.flow.global(global))).collect();
        let twins = Self { residents, originals, first: program.functions.next_idx(), globals };
        let releases = Releases::find(program, residents, &region.functions);
        twins.originals.iter().for_each(|&original| _ = program.functions.push(program.functions[original].clone()));
        for &original in &twins.originals {
            program.functions[twins.of(original)] = twins.twin(program, &releases, copies, original);
        }
        twins
    }

    pub fn of(&self, original: FunctionId) -> FunctionId {
        self.first + self.originals.get_index_of(&original).expect("a function of a region")
    }

    fn cell_of(&self, global: GlobalId) -> Option<u32> {
        self.globals.get_index_of(&global).map(|index| 1 + index as u32)
    }

    fn twin(&self, program: &mut Program, releases: &Releases, copies: &mut Copies<'a>, id: FunctionId) -> Function {
        let (mut function, cells) = (program.functions[self.of(id)].take(), program.named("cells"));
        self.residents.flow.visit_moves(program, id, &mut function, |operand, place| {
            if let (Atom::Nullary(constructor), true) = (*operand, self.residents.contains(place.class)) {
                *operand = Atom::Int(constant(constructor));
            }
        });
        function.blocks[START].parameters.push(cells);
        let blocks = function.blocks.indices();
        let encoder = Encoder::new(program, self.residents.flow, Builder::resume(function), cells.into());
        let mut writer = Writer { twins: self, releases, copies, encoder, results: Substitution::default() };
        let loops = releases.loops(id);
        blocks.for_each(|block| writer.block(block));
        loops.iter().for_each(|cycle| release_each_round(&mut writer.encoder, cycle));
        let mut function = writer.encoder.builder.function;
        writer.results.apply_throughout(&mut function);
        program.rename(function.blocks.as_raw_slice_mut());
        tidy(&mut function);
        function
    }
}

/// Operands keep their old names until the end, as only those are known to the flow analysis.
struct Writer<'a, 'c> {
    twins: &'a Twins<'a>,
    releases: &'a Releases,
    copies: &'a mut Copies<'c>,
    encoder: Encoder<'a>,
    results: Substitution,
}

impl Writer<'_, '_> {
    fn block(&mut self, id: BlockId) {
        let Block { parameters, statements, exit } = std::mem::take(&mut self.encoder.builder.function.blocks[id]);
        (self.encoder.builder.function.blocks[id].parameters, self.encoder.builder.current) = (parameters, id);
        for statement in statements {
            self.encoder.builder.site = statement.site;
            let (result, value) = (statement.result, self.statement(statement));
            self.results.insert(result, self.results.get(value));
        }
        self.encoder.settle();
        match &exit {
            Exit::Switch { subject, cases, default } if let Some(class) = self.class_of(*subject) => {
                self.encoder.switch(class, *subject, cases, *default);
            }
            _ => self.encoder.builder.exit(exit),
        }
    }

    fn statement(&mut self, statement: Statement) -> Atom {
        let made = self.class_of(statement.result.into());
        let given = statement.operands.first().and_then(|&operand| self.class_of(operand));
        match (statement.operation, &statement.operands[..], made, given) {
            (Operation::Call(_) | Operation::Attempt { .. }, ..) => self.call(statement),
            (pack, &[value], ..) if let Some(held) = reported(self.twins.residents.flow, &statement) => {
                let copy = self.copies.copy_out(&mut self.encoder, value, held);
                self.encoder.emit(pack, [copy])
            }
            (Operation::Construct(it), fields, Some(class), _) => self.encoder.construct((class, it), fields),
            (Operation::Rebuild(_), &[ref fields @ .., node], Some(_), _) => {
                let written = (0..).zip(fields).filter(|&(_, &value)| value != Atom::Unset);
                written.for_each(|(index, &value)| self.encoder.write(node, index, value));
                node
            }
            (Operation::Field(it, index) | Operation::Load(it, index), &[object], _, Some(class)) => {
                self.encoder.field((class, it), index, object)
            }
            (Operation::Store(_, index), &[object, value], _, Some(_)) => {
                self.encoder.write(object, index, value);
                Atom::Unit
            }
            (Operation::Global(it), ..) if let Some(cell) = self.twins.cell_of(it) => self.encoder.read(HEADER, cell),
            (Operation::Routine(_), &[left, right], ..) if given.or(self.class_of(right)).is_some() => {
                self.is_same(left, right)
            }
            (operation, operands, ..) => self.encoder.emit(operation, operands),
        }
    }

    /// The only routine that may be given a resident compares two objects by identity, and "no" is always safe.
    fn is_same(&mut self, left: Atom, right: Atom) -> Atom {
        match self.class_of(left).and(self.class_of(right)) {
            Some(_) => self.encoder.emit(Operation::Binary(Binary::Equal), [left, right]),
            None => Atom::Bool(false),
        }
    }

    fn call(&mut self, Statement { result, mut operation, mut operands, .. }: Statement) -> Atom {
        operation.callees_mut().for_each(|callee| *callee = self.twins.of(*callee));
        operands.push(self.encoder.cells);
        self.encoder.settle();
        let mark = self.releases.follows(result).then(|| self.encoder.read(HEADER, 0));
        let value = self.encoder.emit(operation, operands);
        mark.into_iter().for_each(|mark| self.encoder.write(HEADER, 0, mark));
        value
    }

    fn class_of(&self, atom: Atom) -> Option<Class> {
        self.twins.residents.class_of(atom)
    }
}
