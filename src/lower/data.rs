//! Constructors, tuples and cells.

use super::Lowerer;
use super::calls::{Callee, Operand};
use crate::ir::{self, Atom, Constructor, ConstructorId, Form, Operation};
use crate::typed::{self, BindingId};

pub(super) const NIL: ConstructorId = constructor(typed::NIL);
pub(super) const CONS: ConstructorId = constructor(typed::CONS);
pub(super) const NONE: ConstructorId = constructor(typed::NONE);
pub(super) const SOME: ConstructorId = constructor(typed::SOME);

/// A record of one field that can change. Each has its own constructor, and so its own representation.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    constructor: ConstructorId,
    record: Atom,
}

/// The source's constructors keep their numbers.
pub(super) const fn constructor(id: typed::ConstructorId) -> ConstructorId {
    ConstructorId::from_raw_unchecked(id.raw())
}

pub(super) fn declare_constructors(source: &typed::Program, program: &mut ir::Program) {
    for (id, declared) in source.constructors.iter_enumerated() {
        let form = match id {
            typed::NIL => Form::Nil,
            typed::CONS => Form::Cons,
            _ => Form::Data { family: declared.data_type.raw() },
        };
        let fields = declared.fields.iter().map(|field| field.name.as_ref().map(|name| program.intern(name))).collect();
        let name = program.intern(&declared.name);
        program.constructors.push(Constructor { name, form, fields });
    }
}

impl Lowerer<'_> {
    pub(super) fn constructor_operand(&self, id: typed::ConstructorId) -> Operand {
        match self.source.constructors[id].fields[..] {
            [] => Operand::Atom(Atom::Nullary(constructor(id))),
            _ => Operand::Callee(Callee::Constructor(constructor(id))),
        }
    }

    pub(super) fn tuple(&mut self, size: usize) -> ConstructorId {
        *self.tuples.entry(size).or_insert_with(|| {
            let name = self.program.intern(&format!("Tuple{size}"));
            self.program.constructors.push(Constructor { name, form: Form::Tuple, fields: vec![None; size] })
        })
    }

    pub(super) fn construct(&mut self, constructor: ConstructorId, fields: &[Atom]) -> Atom {
        self.emit(Operation::Construct(constructor), fields)
    }

    pub(super) fn field(&mut self, constructor: ConstructorId, index: usize, object: Atom) -> Atom {
        self.emit(Operation::Field(constructor, index as u32), [object])
    }

    pub(super) fn new_cell(&mut self, binding: BindingId, content: Atom) -> Cell {
        let name = self.name_of(binding);
        let constructor = Constructor { name, form: Form::Record, fields: vec![Some(name)] };
        let constructor = self.program.constructors.push(constructor);
        let record = self.construct(constructor, &[content]);
        self.name_after(binding, record);
        Cell { constructor, record }
    }

    pub(super) fn load(&mut self, cell: Cell) -> Atom {
        self.emit(Operation::Load(cell.constructor, 0), [cell.record])
    }

    pub(super) fn store(&mut self, cell: Cell, content: Atom) {
        self.emit(Operation::Store(cell.constructor, 0), [cell.record, content]);
    }
}
