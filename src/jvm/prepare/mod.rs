//! Reshapes a program to fit the JVM, keeping its layout in step.

pub mod estimate;
mod records;
mod split;
mod trampolines;

use rustc_hash::FxHashSet;

use super::runtime::BOUNCE;
use crate::ir::{Atom, Builder, Constructor, ConstructorId, Form, Function, FunctionId, Operation, Program};
use crate::ir::{RoutineId, TextId, Variable};
use crate::layout::{Layout, Representation};

/// A method has 255 slots for its parameters, a `long` takes two, and the back end needs a few for itself.
/// Longer lists travel in records, except that an entry cannot have one.
pub const MOST_PARAMETERS: usize = 125;

/// A function that is estimated to be larger than this is split without being tried.
const LARGEST_TRIED: usize = 10_000;
const PIECE_SIZE: usize = 7_000;

pub struct Prepared {
    pub program: Program,
    pub layout: Layout,
    /// The promises that stand for tail calls.
    pub bounces: FxHashSet<ConstructorId>,
    piece_size: usize,
}

impl Prepared {
    pub fn new(program: Program, layout: Layout) -> Self {
        let mut prepared = Self { program, layout, bounces: FxHashSet::default(), piece_size: PIECE_SIZE };
        records::pack(&mut prepared);
        trampolines::introduce(&mut prepared);
        for id in prepared.program.functions.indices() {
            if estimate::function(&prepared.program.functions[id]) > LARGEST_TRIED {
                split::split(&mut prepared, id, PIECE_SIZE);
            }
        }
        prepared
    }

    /// Splits functions that were tried and came out too large. Each round makes smaller pieces.
    pub fn split_further(&mut self, oversized: &[FunctionId]) {
        let limit = self.piece_size;
        assert!(limit > 0, "a piece of one statement fits a method");
        oversized.iter().for_each(|&id| split::split(self, id, limit));
        self.piece_size /= 2;
    }

    pub fn finishes_bounces(&self, routine: RoutineId) -> bool {
        self.program.routine(routine).class == BOUNCE
    }

    pub fn parameters(&self, function: FunctionId) -> impl Iterator<Item = Representation> {
        self.program.functions[function].parameters().iter().map(|&parameter| self.layout.variables[parameter])
    }

    pub fn representation(&self, atom: Atom) -> Representation {
        match atom {
            Atom::Variable(variable) => self.layout.variables[variable],
            Atom::Int(_) => Representation::Long,
            Atom::Bool(_) => Representation::Boolean,
            Atom::String(_) => Representation::String,
            Atom::Nullary(constructor) => Representation::Instance(constructor),
            Atom::Null => Representation::Object,
            Atom::Unit | Atom::Unset => Representation::Void,
        }
    }

    fn variable(&mut self, representation: Representation) -> Variable {
        self.layout.variables.push(representation);
        self.program.temporary()
    }

    fn variable_like(&mut self, original: Variable) -> Variable {
        self.layout.variables.push(self.layout.variables[original]);
        self.program.variable_like(original)
    }

    fn emit(&mut self, builder: &mut Builder, result: Representation, operation: Operation, operands: &[Atom]) -> Atom {
        self.layout.variables.push(result);
        builder.emit(&mut self.program, operation, operands)
    }

    fn add_function(&mut self, mut function: Function, result: Representation) -> FunctionId {
        function.sort_blocks();
        self.layout.results.push(result);
        self.program.functions.push(function)
    }

    fn add_constructor(&mut self, name: TextId, form: Form, fields: Vec<Representation>) -> ConstructorId {
        self.program.constructors.push(Constructor { name, form, fields: vec![None; fields.len()] });
        self.layout.tags.push(0);
        self.layout.fields.push(fields)
    }

    /// `name$role`
    fn derived_name(&mut self, name: TextId, role: &str) -> TextId {
        let stem: String = self.program.text(name).chars().take_while(|&letter| letter != '$').take(32).collect();
        self.program.intern(&format!("{stem}${role}"))
    }
}
