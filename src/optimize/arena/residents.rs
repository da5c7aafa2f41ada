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
    /// Starts from all that the region builds, and whatever carries that in or out. Drops classes until the rest fit.
    pub fn choose(program: &Program, flow: &'a Flow, region: &Region) -> Self {
        let crossing = crossing(program, flow, region);
        let built = flow.within(program, region.built(program, flow).filter(|&class| class != flow.world().class));
        let carriers = flow.leading_to(program, &crossing, |class| built.contains(&class));
        let mut classes = &(&built | &flow.within(program, carriers)) - &seen_by_java(program, flow, region);
        classes.retain(|&class| flow.kinds(class).is_one_constructed_kind());
        let mut residents = Self { flow, classes };
        while residents.drop_misfits(program, &crossing) {}
        residents
    }

    pub fn contains(&self, class: Class) -> bool {
        self.classes.contains(&class)
    }

    pub fn holds(&self, place: Values) -> bool {
        !place.kinds.is_scalar() && self.contains(place.class)
    }

    /// The atom's class, if it is a variable that holds residents.
    pub fn class_of(&self, atom: Atom) -> Option<Class> {
        Some(self.flow.variable(atom.variable()?).class).filter(|&class| self.contains(class))
    }

    /// An object that goes in or out uncopied cannot lead into the arena, and a cell cannot be copied.
    fn drop_misfits(&mut self, program: &Program, crossing: &FxHashSet<Class>) -> bool {
        let (flow, count) = (self.flow, self.classes.len());
        let uncopied =
            crossing.iter().copied().filter(|&class| !self.contains(class) || flow.can_change(program, class));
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

/// The classes of all that goes into the region or comes out.
fn crossing(program: &Program, flow: &Flow, region: &Region) -> FxHashSet<Class> {
    let reported = region.statements(program).filter_map(|statement| reported(flow, statement));
    let edges = region.inputs(program, flow).chain([flow.result(region.root)]).chain(reported);
    flow.within(program, edges.map(|values| values.class))
}

fn seen_by_java(program: &Program, flow: &Flow, region: &Region) -> FxHashSet<Class> {
    let shows = |it: &&Statement| matches!(it.operation, Operation::Routine(id) if *program.routine(id) != IS_SAME);
    let shown = region.statements(program).filter(shows).flat_map(|call| &call.operands);
    shown.filter_map(|operand| Some(flow.variable(operand.variable()?).class)).collect()
}

/// What a statement packs in a parcel for a scout's report. Outside a library, Java is given no other data to keep.
pub fn reported(flow: &Flow, statement: &Statement) -> Option<Values> {
    let (Operation::Construct(parcel), class) = (statement.operation, flow.variable(statement.result).class) else {
        return None;
    };
    (class == flow.world().class).then(|| flow.field(class, parcel, 0))
}
