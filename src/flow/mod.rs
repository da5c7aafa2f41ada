//! Flow analysis: which values can reach each variable, field and result of the whole program.
//!
//! Places between which a value moves are merged into one *class*, which lists the constructors that
//! are built there. That takes near-linear time, and lets a class have one layout and one `apply`.
//! *Kinds* follow the direction of each move instead, so an integer stays unboxed until the point
//! where it meets something else.

mod constraints;
mod contents;
mod destinations;
mod kinds;
mod narrow;
mod solver;

use rustc_hash::FxHashMap;

pub use kinds::Kinds;
use solver::{Place, Solver};

use crate::ir::{ConstructorId, FunctionId, GlobalId, Program, Variable};

pub struct Flow {
    solver: Solver,
    first_result: u32,
    first_global: u32,
    /// Where the operands of an `Apply` or `Structural` statement meet, by its result.
    subjects: FxHashMap<Variable, Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Class(u32);

/// What one place can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Values {
    pub kinds: Kinds,
    pub class: Class,
}

/// A place inside the values of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Field(ConstructorId, u32),
    Argument,
    Applied,
    Forced,
    Demanded,
}

impl Flow {
    pub fn new(program: &Program) -> Self {
        constraints::solve(program)
    }

    pub fn variable(&self, variable: Variable) -> Values {
        self.solver.values(Self::variable_place(variable))
    }

    pub fn result(&self, function: FunctionId) -> Values {
        self.solver.values(self.result_place(function))
    }

    pub fn global(&self, global: GlobalId) -> Values {
        self.solver.values(self.global_place(global))
    }

    /// Everything that Java code can hold.
    pub fn world(&self) -> Values {
        self.solver.values(Place::WORLD)
    }

    /// What the `Apply` that binds this variable calls, or the `Structural` operation walks.
    pub fn subject(&self, result: Variable) -> Values {
        self.solver.values(self.subjects[&result])
    }

    pub fn slot(&self, class: Class, slot: Slot) -> Values {
        self.solver.values(self.solver.existing_slot(class, slot))
    }

    pub fn field(&self, class: Class, constructor: ConstructorId, index: usize) -> Values {
        self.slot(class, Slot::Field(constructor, index as u32))
    }

    /// The constructors that are built in this class, in order.
    pub fn constructors(&self, class: Class) -> &[ConstructorId] {
        self.solver.constructors(class)
    }

    pub fn builds(&self, class: Class, constructor: ConstructorId) -> bool {
        self.constructors(class).binary_search(&constructor).is_ok()
    }

    /// Every class in which something is built, in order.
    pub fn classes(&self) -> impl Iterator<Item = Class> + '_ {
        self.solver.classes()
    }

    /// The kinds of all the places of a class together.
    pub fn kinds(&self, class: Class) -> Kinds {
        self.solver.class_kinds(class)
    }

    fn variable_place(variable: Variable) -> Place {
        Place(Place::RESERVED + variable.raw())
    }

    fn result_place(&self, function: FunctionId) -> Place {
        Place(self.first_result + function.raw())
    }

    fn global_place(&self, global: GlobalId) -> Place {
        Place(self.first_global + global.raw())
    }
}
