//! What another thread may safely read and run, and what is worth its while.

use rustc_hash::FxHashSet;

use crate::flow::{Class, Flow, Kinds, Values};
use crate::ir::{Atom, Components, Function, FunctionId, Operation, Program, Variable};

pub struct Sharing {
    flow: Option<Flow>,
    /// The classes that hold, or lead to, a cell, a promise or a Java object.
    changing: FxHashSet<Class>,
    visible: FxHashSet<FunctionId>,
    lasting: FxHashSet<FunctionId>,
}

impl Sharing {
    pub fn proved(program: &Program) -> Self {
        Self::new(program, Some(Flow::new(program)))
    }

    /// Takes every value to be a frozen scalar, so it only serves to find the loops that deserve a closer look.
    pub fn hoped_for(program: &Program) -> Self {
        Self::new(program, None)
    }

    fn new(program: &Program, flow: Option<Flow>) -> Self {
        let changing = flow
            .iter()
            .flat_map(|flow| flow.leading_to(program, &flow.classes().collect(), |it| flow.can_change(program, it)))
            .collect();
        let mut sharing = Self { flow, changing, visible: FxHashSet::default(), lasting: FxHashSet::default() };
        let Components { members, cyclic, .. } = Components::of_references(program);
        for members in &members {
            let functions = || members.iter().map(|&id| &program.functions[id]);
            if functions().any(|function| sharing.shows(program, function)) {
                sharing.visible.extend(members);
            }
            let lasts = |it: &Function| it.has_loop() || it.statements().any(|it| sharing.lasts(it.operation));
            if cyclic[members[0]] || functions().any(lasts) {
                sharing.lasting.extend(members);
            }
        }
        sharing
    }

    /// Whether the value, and all that it leads to, never changes. A list that is still being filled in counts too,
    /// as only a variable that waits can reach its last node.
    pub fn is_frozen(&self, atom: Atom) -> bool {
        atom.variable()
            .zip(self.flow.as_ref())
            .is_none_or(|(variable, flow)| self.holds_frozen(flow.variable(variable)))
    }

    pub fn kinds(&self, variable: Variable) -> Kinds {
        self.flow.as_ref().map_or(Kinds::NONE, |flow| flow.variable(variable).kinds)
    }

    /// Whether it can read or change any state that its operands do not lead to.
    pub fn is_visible(&self, program: &Program, operation: Operation) -> bool {
        match operation {
            Operation::SetGlobal(_) => true,
            Operation::Global(global) => self.flow.as_ref().is_some_and(|flow| !self.holds_frozen(flow.global(global))),
            Operation::Routine(routine) => program.routine(routine).is_visible(),
            _ => operation.callees().chain(program.code_of(operation)).any(|code| self.visible.contains(&code)),
        }
    }

    /// Whether it may loop or recurse.
    pub fn lasts(&self, operation: Operation) -> bool {
        matches!(operation, Operation::Force | Operation::Demand)
            || operation.callees().any(|callee| self.lasting.contains(&callee))
    }

    fn shows(&self, program: &Program, function: &Function) -> bool {
        function.statements().any(|statement| self.is_visible(program, statement.operation))
    }

    fn holds_frozen(&self, Values { kinds, class }: Values) -> bool {
        kinds & Kinds::CHANGING == Kinds::NONE
            && (kinds & Kinds::CONSTRUCTED == Kinds::NONE || !self.changing.contains(&class))
    }
}
