//! How a resident is held: as one number, and a cell for each field.
//!
//! A constructor without fields is a negative constant. Otherwise the low half of the number is the index of the
//! first cell, and the high half says which constructor of its class it is. Cell 0 holds the first free index.

use itertools::Itertools;

use crate::flow::{Class, Flow, Kinds};
use crate::ir::{Atom, Binary, BlockId, Builder, Case, ConstructorId, Exit, Kind, Operation, Program};

const TAG_SHIFT: i64 = 32;
/// Its fields are the first cells.
pub const HEADER: Atom = Atom::Int(0);

pub fn constant(constructor: ConstructorId) -> i64 {
    -1 - i64::from(constructor.raw())
}

/// Writes one function that has the arena.
pub struct Encoder<'a> {
    pub program: &'a mut Program,
    pub flow: &'a Flow,
    pub builder: Builder,
    pub cells: Atom,
    /// The first free index as it was read, and how many cells have been taken since.
    taken: Option<(Atom, u32)>,
}

impl<'a> Encoder<'a> {
    pub fn new(program: &'a mut Program, flow: &'a Flow, builder: Builder, cells: Atom) -> Self {
        Self { program, flow, builder, cells, taken: None }
    }

    pub fn emit(&mut self, operation: Operation, operands: impl AsRef<[Atom]>) -> Atom {
        self.builder.emit(self.program, operation, operands)
    }

    pub fn read(&mut self, object: Atom, index: u32) -> Atom {
        self.emit(Operation::ReadCell(index), [self.cells, object])
    }

    pub fn write(&mut self, object: Atom, index: u32, value: Atom) {
        self.emit(Operation::WriteCell(index), [self.cells, object, value]);
    }

    pub fn field(&mut self, (class, constructor): (Class, ConstructorId), index: u32, object: Atom) -> Atom {
        match self.flow.field(class, constructor, index as usize).kinds {
            Kinds::NONE => Atom::Unset,
            kinds if kinds == Kind::Unit.into() => Atom::Unit,
            kinds if kinds == Kind::Bool.into() => {
                let cell = self.read(object, index);
                self.emit(Operation::Binary(Binary::Equal), [cell, Atom::Int(1)])
            }
            _ => self.read(object, index),
        }
    }

    /// The JVM's own check on each index finds that the arena is full.
    pub fn construct(&mut self, (class, constructor): (Class, ConstructorId), fields: &[Atom]) -> Atom {
        let (base, offset) = self.taken.unwrap_or_else(|| (self.read(HEADER, 0), 0));
        (offset..).zip(fields).for_each(|(index, &value)| self.write(base, index, value));
        self.taken = Some((base, offset + fields.len() as u32));
        self.add(base, (self.tag(class, constructor) << TAG_SHIFT) + i64::from(offset))
    }

    /// Records what has been taken. It must come before a call, and before the end of a block.
    pub fn settle(&mut self) {
        if let Some((base, count)) = self.taken.take() {
            let free = self.add(base, count.into());
            self.write(HEADER, 0, free);
        }
    }

    /// Ends the block with a test of constants, and then one of tags. Either may have a single way on.
    pub fn switch(&mut self, class: Class, subject: Atom, cases: &[(Case, BlockId)], default: Option<BlockId>) {
        let target = |&constructor: &ConstructorId| {
            let case = cases.iter().find(|&&(case, _)| case == Case::Constructor(constructor));
            Some((constructor, case.map(|&(_, target)| target).or(default)?))
        };
        let targets = self.flow.constructors(class).iter().filter_map(target);
        let (constants, objects): (Vec<_>, Vec<_>) = targets.partition(|&(it, _)| !self.has_fields(it));
        let constants = constants.into_iter().map(|(it, target)| (Case::Int(constant(it)), target)).collect();
        let tags = objects.iter().map(|&(it, target)| (Case::Int(self.tag(class, it)), target)).collect_vec();
        if tags.is_empty() {
            return self.choose(subject, constants, None);
        }
        let by_tag = self.builder.block(Vec::new());
        self.choose(subject, constants, Some(by_tag));
        self.builder.current = by_tag;
        let is_needed = !tags.iter().map(|&(_, target)| target).all_equal();
        let tag = is_needed.then(|| self.emit(Operation::Binary(Binary::ShiftRight), [subject, Atom::Int(TAG_SHIFT)]));
        self.choose(tag.unwrap_or(subject), tags, None);
    }

    pub fn has_fields(&self, constructor: ConstructorId) -> bool {
        !self.program.constructors[constructor].fields.is_empty()
    }

    /// Without a default, the last case needs no test.
    fn choose(&mut self, subject: Atom, mut cases: Vec<(Case, BlockId)>, default: Option<BlockId>) {
        let default = default.or(cases.last().map(|&(_, target)| target));
        cases.retain(|&(_, target)| Some(target) != default);
        match default {
            None => self.builder.exit(Exit::Unreachable),
            Some(only) if cases.is_empty() => self.builder.jump(only, []),
            default => self.builder.exit(Exit::Switch { subject, cases, default }),
        }
    }

    fn tag(&self, class: Class, constructor: ConstructorId) -> i64 {
        let earlier = self.flow.constructors(class).iter().take_while(|&&it| it != constructor);
        earlier.filter(|&&it| self.has_fields(it)).count() as i64
    }

    fn add(&mut self, number: Atom, more: i64) -> Atom {
        if more == 0 { number } else { self.emit(Operation::Binary(Binary::WrappingAdd), [number, Atom::Int(more)]) }
    }
}
