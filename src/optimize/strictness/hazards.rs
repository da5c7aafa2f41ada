//! What running each function can do, counting the closures and thunks that it may run.

use std::ops::BitOr;

use rustc_hash::FxHashMap;

use crate::flow::{Class, Flow};
use crate::ir::{Atom, Binary, Components, Effect, Exit, FunctionId, Kind, Operation, PerFunction};
use crate::ir::{Program, Statement};
use crate::optimize::analysis::{Patience, ends};
use crate::reach::reach;

/// A step of a counter is taken not to overflow. Otherwise no loop that counts could be strict.
const LARGEST_STEP: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hazards(u8);

impl Hazards {
    pub const NONE: Self = Self(0);
    pub const FAILS: Self = Self(1);
    pub const ENDLESS: Self = Self(2);
    /// Input, output or a variable.
    pub const EFFECTS: Self = Self(4);

    pub fn has(self, hazard: Self) -> bool {
        self.0 & hazard.0 != 0
    }

    /// Whether two computations that are both certain to run may do so in either order.
    pub fn commutes_with(self, other: Self) -> bool {
        let hides = |first: Self, second: Self| first.has(Self::ENDLESS) && second.has(Self::FAILS);
        !(self | other).has(Self::EFFECTS) && !hides(self, other) && !hides(other, self)
    }
}

impl BitOr for Hazards {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Known(Hazards),
    Function(FunctionId),
    /// The code of a class's values of one kind.
    Values(Class, Kind),
    /// Any thunk at all, which a walk over data might demand.
    AnyThunk,
}

pub struct HazardTable<'a> {
    program: &'a Program,
    flow: &'a Flow,
    /// By calls, and by making closures and thunks.
    pub components: Components,
    /// Whether the function's own loops or recursion may go on for ever.
    pub spins: PerFunction<bool>,
    found: FxHashMap<Source, Hazards>,
}

impl<'a> HazardTable<'a> {
    pub fn new(program: &'a Program, flow: &'a Flow) -> Self {
        let components = Components::of_references(program);
        let spins = program.functions.indices().map(|id| spins(program, &components, id)).collect();
        let mut table = Self { program, flow, components, spins, found: FxHashMap::default() };
        let heirs = table.heirs();
        for hazard in [Hazards::FAILS, Hazards::ENDLESS, Hazards::EFFECTS] {
            for source in reach([Source::Known(hazard)], &heirs) {
                table.found.insert(source, table.of(source) | hazard);
            }
        }
        table
    }

    pub fn of_function(&self, function: FunctionId) -> Hazards {
        self.of(Source::Function(function))
    }

    pub fn of_demand(&self, class: Class) -> Hazards {
        self.of(Source::Values(class, Kind::Thunk))
    }

    pub fn of_statement(&self, statement: &Statement) -> Hazards {
        self.of(self.source(statement))
    }

    fn of(&self, source: Source) -> Hazards {
        self.found.get(&source).copied().unwrap_or_default()
    }

    /// For each source, those that have all its hazards.
    fn heirs(&self) -> FxHashMap<Source, Vec<Source>> {
        let mut heirs: FxHashMap<Source, Vec<Source>> = FxHashMap::default();
        let mut link = |source, heir| heirs.entry(source).or_default().push(heir);
        link(Source::Known(Hazards::FAILS), Source::AnyThunk);
        link(Source::Known(Hazards::ENDLESS), Source::AnyThunk);
        for (id, function) in self.program.functions.iter_enumerated() {
            function.statements().for_each(|statement| link(self.source(statement), Source::Function(id)));
            if function.blocks.iter().any(|block| matches!(block.exit, Exit::Fail(..))) {
                link(Source::Known(Hazards::FAILS), Source::Function(id));
            }
            if self.spins[id] {
                link(Source::Known(Hazards::ENDLESS), Source::Function(id));
            }
        }
        for class in self.flow.classes() {
            link(Source::Values(class, Kind::Thunk), Source::AnyThunk);
            link(Source::Known(Hazards::ENDLESS), Source::Values(class, Kind::Function));
            for form in self.flow.constructors(class).iter().map(|&it| self.program.constructors[it].form) {
                if let Some(code) = form.function() {
                    link(Source::Function(code), Source::Values(class, form.kind()));
                }
            }
        }
        heirs
    }

    fn source(&self, statement: &Statement) -> Source {
        let class = |variable| self.flow.variable(variable).class;
        Source::Known(match (statement.operation, &statement.operands[..]) {
            (Operation::Call(callee), _) => return Source::Function(callee),
            (Operation::Apply, &[Atom::Variable(closure), _]) => return Source::Values(class(closure), Kind::Function),
            (Operation::Demand, &[Atom::Variable(thunk)]) => return Source::Values(class(thunk), Kind::Thunk),
            (Operation::Structural(_), _) if !self.program.embedded => return Source::AnyThunk,
            (Operation::Binary(Binary::Add), &[_, Atom::Int(step)]) if step.unsigned_abs() <= LARGEST_STEP => {
                Hazards::NONE
            }
            (Operation::Binary(operator), _) if operator.may_fail() => Hazards::FAILS,
            (Operation::Binary(_) | Operation::Construct(_) | Operation::Field(..) | Operation::Global(_), _) => {
                Hazards::NONE
            }
            (Operation::Routine(routine), _) => match self.program.routine(routine).effect {
                Effect::Total => Hazards::NONE,
                Effect::MayFail => Hazards::FAILS,
                Effect::MayNotEnd | Effect::Impure => Hazards::EFFECTS,
            },
            // Whether forcing a promise fails depends on what else is running.
            _ => Hazards::EFFECTS,
        })
    }
}

fn spins(program: &Program, components: &Components, id: FunctionId) -> bool {
    let function = &program.functions[id];
    let makes_itself = function.constructed().any(|it| program.constructors[it].form.function() == Some(id));
    components.members[components.of[id]].len() > 1 || makes_itself || !ends(id, function, Patience::UntilOverflow)
}
