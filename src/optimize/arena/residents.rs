//! Which classes of the flow analysis live in the arena.

use rustc_hash::FxHashSet;

use super::regions::Region;
use crate::flow::{Class, Flow, Values};
use crate::ir::{Atom, ConstructorId, Form, Operation, Program, Statement};
use crate::lower::routines::IS_SAME;

pub struct Residents<'a> {
    pub flow: &'a Flow,
    classes: FxHashSet<Class>,
}

impl<'a> Residents<'a> {
    /// Starts from all that the regions build, and drops classes until the rest fit.
    pub fn choose(program: &Program, flow: &'a Flow, regions: &[Region]) -> Self {
        let mut classes = flow.within(program, regions.iter().flat_map(|region| region.built(program, flow)));
        classes.retain(|&class| flow.kinds(class).is_one_constructed_kind());
        for statement in regions.iter().flat_map(|region| region.statements(program)) {
            seen_by_java(program, flow, statement).for_each(|class| _ = classes.remove(&class));
        }
        let edges = regions.iter().flat_map(|it| it.inputs(program, flow).chain([flow.result(it.root)]));
        let crossing = flow.within(program, edges.map(|values| values.class));
        let mut residents = Self { flow, classes };
        while residents.drop_misfits(program, &crossing) {}
        residents
    }

    pub fn contains(&self, class: Class) -> bool {
        self.classes.contains(&class)
    }

    /// The atom's class, if it is a variable that holds residents.
    pub fn class_of(&self, atom: Atom) -> Option<Class> {
        Some(self.flow.variable(atom.variable()?).class).filter(|&class| self.contains(class))
    }

    /// An object that goes in or out uncopied cannot lead into the arena, and a cell cannot be copied.
    fn drop_misfits(&mut self, program: &Program, crossing: &FxHashSet<Class>) -> bool {
        let (flow, count) = (self.flow, self.classes.len());
        let uncopied = crossing.iter().copied().filter(|&class| !self.contains(class) || flow.can_change(program, class));
        let outside = flow.within(program, uncopied);
        let fits = |&class: &Class| !outside.contains(&class) && self.has_cells_for(program, class);
        self.classes = self.classes.iter().copied().filter(fits).collect();
        self.classes.len() < count
    }

    fn has_cells_for(&self, program: &Program, class: Class) -> bool {
        let is_promise = |&it: &ConstructorId| matches!(program.constructors[it].form, Form::Promise(..));
        !self.flow.constructors(class).iter().any(is_promise)
            && self.flow.fields(program, class).all(|Values { kinds, class }| kinds.is_scalar() || self.contains(class))
    }
}

/// The classes that a routine is given. Two residents of one class can be compared as numbers instead.
fn seen_by_java(program: &Program, flow: &Flow, statement: &Statement) -> impl Iterator<Item = Class> {
    let class = |atom: &Atom| atom.variable().map(|variable| flow.variable(variable).class);
    let is_seen = matches!(statement.operation, Operation::Routine(routine)
        if *program.routine(routine) != IS_SAME || class(&statement.operands[0]) != class(&statement.operands[1]));
    statement.operands.iter().filter(move |_| is_seen).filter_map(class)
}
