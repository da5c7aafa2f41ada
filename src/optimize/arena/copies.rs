//! Writes the functions that copy residents into and out of the arena.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::encoding::{Encoder, constant};
use super::gate::GATE_CLASS;
use super::residents::Residents;
use crate::flow::{Class, Values};
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Long, Void};
use crate::ir::{Atom, Atoms, Builder, Case, ConstructorId, Exit, Function, FunctionId, Operation, Routine};
use crate::ir::{Program, START};

const NOTE_IMPORT: Routine = Routine::new(GATE_CLASS, "noteImport", &[], Void, Impure);
const BEGIN_EXPORT: Routine = Routine::new(GATE_CLASS, "beginExport", &[], Void, Impure);
const NOTE_EXPORT: Routine = Routine::new(GATE_CLASS, "noteExport", &[Long], Void, Impure);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Direction {
    In,
    Out,
}

/// Each takes a value and the cells.
pub struct Copies<'a> {
    residents: &'a Residents<'a>,
    functions: IndexMap<(Class, Direction), FunctionId, FxBuildHasher>,
}

impl<'a> Copies<'a> {
    pub fn new(residents: &'a Residents) -> Self {
        Self { residents, functions: IndexMap::default() }
    }

    pub fn copy_in(&mut self, encoder: &mut Encoder, value: Atom, held: Values) -> Atom {
        self.copy(encoder, Direction::In, value, held)
    }

    pub fn copy_out(&mut self, encoder: &mut Encoder, value: Atom, held: Values) -> Atom {
        if self.residents.holds(held) {
            encoder.builder.routine(encoder.program, BEGIN_EXPORT, []);
        }
        self.copy(encoder, Direction::Out, value, held)
    }

    /// Anything but a resident stays as it is.
    fn copy(&mut self, encoder: &mut Encoder, direction: Direction, value: Atom, held: Values) -> Atom {
        if !self.residents.holds(held) {
            return value;
        }
        let function = *self.functions.entry((held.class, direction)).or_insert_with(|| {
            let name = encoder.program.intern(if direction == Direction::In { "copy_in" } else { "copy_out" });
            encoder.program.functions.push(Builder::new(name, encoder.builder.site, Vec::new()).function)
        });
        encoder.emit(Operation::Call(function), [value, encoder.cells])
    }

    /// Fills in those that have been asked for, and those that they ask for.
    pub fn write_all(mut self, program: &mut Program) {
        for index in 0.. {
            let Some((&(class, direction), &id)) = self.functions.get_index(index) else { return };
            program.functions[id] = self.write(program, id, class, direction);
        }
    }

    fn write(&mut self, program: &mut Program, id: FunctionId, class: Class, direction: Direction) -> Function {
        let parameters = ["value", "cells"].map(|name| program.named(name));
        let [value, cells] = parameters.map(Atom::from);
        let (mut builder, flow) = (Builder::resume(program.functions[id].take()), self.residents.flow);
        builder.function.blocks[START].parameters.extend(parameters);
        let mut encoder = Encoder::new(program, flow, builder, cells);
        let mut cases = Vec::new();
        for &constructor in flow.constructors(class) {
            encoder.builder.current = encoder.builder.block(Vec::new());
            cases.push((Case::Constructor(constructor), encoder.builder.current));
            let copy = match (direction, encoder.has_fields(constructor)) {
                (Direction::In, false) => Atom::Int(constant(constructor)),
                (Direction::Out, false) => Atom::Nullary(constructor),
                (Direction::In, true) => self.import(&mut encoder, (class, constructor), value),
                (Direction::Out, true) => self.export(&mut encoder, (class, constructor), value),
            };
            encoder.builder.exit(Exit::Return(copy));
        }
        encoder.builder.current = START;
        match direction {
            Direction::In => encoder.builder.exit(Exit::Switch { subject: value, cases, default: None }),
            Direction::Out => {
                skip_unset(&mut encoder, value);
                encoder.switch(class, value, &cases, None);
            }
        }
        encoder.builder.function
    }

    fn import(&mut self, encoder: &mut Encoder, shape: (Class, ConstructorId), object: Atom) -> Atom {
        encoder.builder.routine(encoder.program, NOTE_IMPORT, []);
        let fields = encoder.builder.fields(encoder.program, shape.1, object);
        let fields = self.copy_fields(encoder, Direction::In, shape, &fields);
        let copy = encoder.construct(shape, &fields);
        encoder.settle();
        copy
    }

    fn export(&mut self, encoder: &mut Encoder, shape: (Class, ConstructorId), object: Atom) -> Atom {
        encoder.builder.routine(encoder.program, NOTE_EXPORT, [object]);
        let count = encoder.program.constructors[shape.1].fields.len() as u32;
        let fields: Atoms = (0..count).map(|index| encoder.field(shape, index, object)).collect();
        let fields = self.copy_fields(encoder, Direction::Out, shape, &fields);
        encoder.emit(Operation::Construct(shape.1), fields)
    }

    fn copy_fields(
        &mut self,
        encoder: &mut Encoder,
        direction: Direction,
        (class, constructor): (Class, ConstructorId),
        fields: &[Atom],
    ) -> Atoms {
        let held = |index| self.residents.flow.field(class, constructor, index);
        let fields: Vec<(Atom, Values)> = fields.iter().enumerate().map(|(index, &it)| (it, held(index))).collect();
        fields.into_iter().map(|(field, held)| self.copy(encoder, direction, field, held)).collect()
    }
}

/// A field that is never read may hold zero, which no resident is.
fn skip_unset(encoder: &mut Encoder, value: Atom) {
    let (unset, set) = encoder.builder.switch(value, &[Case::Int(0)]);
    encoder.builder.function.blocks[unset[0]].exit = Exit::Return(Atom::Unset);
    encoder.builder.current = set;
}
