//! What a user could notice of each function, counting the closures and thunks that it may run.

use rustc_hash::FxHashMap;

use crate::flow::{Class, Flow};
use crate::ir::{Binary, Effect, Exit, FunctionId, Kind, Operation, Program, Statement};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Noise {
    /// At worst it overflows or never ends.
    #[default]
    Quiet,
    Failing,
    /// It does input or output, or touches a variable.
    Loud,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Source {
    Known(Noise),
    Function(FunctionId),
    /// The code of a class's values of one kind.
    Values(Class, Kind),
    /// Any thunk at all, which a walk over data might demand.
    AnyThunk,
}

pub struct Noises<'a> {
    program: &'a Program,
    flow: &'a Flow,
    levels: FxHashMap<Source, Noise>,
}

impl<'a> Noises<'a> {
    pub fn new(program: &'a Program, flow: &'a Flow) -> Self {
        let mut noises = Self { program, flow, levels: FxHashMap::default() };
        let mut hearers = noises.hearers();
        for noise in [Noise::Loud, Noise::Failing] {
            let mut pending = vec![Source::Known(noise)];
            while let Some(source) = pending.pop() {
                noises.levels.entry(source).or_insert(noise);
                pending.extend(hearers.remove(&source).unwrap_or_default());
            }
        }
        noises
    }

    pub fn of_function(&self, function: FunctionId) -> Noise {
        self.level(Source::Function(function))
    }

    pub fn of_demand(&self, class: Class) -> Noise {
        self.level(Source::Values(class, Kind::Thunk))
    }

    pub fn of_statement(&self, statement: &Statement) -> Noise {
        self.level(self.source(statement))
    }

    fn level(&self, source: Source) -> Noise {
        self.levels.get(&source).copied().unwrap_or_default()
    }

    /// For each source, those that are at least as noisy.
    fn hearers(&self) -> FxHashMap<Source, Vec<Source>> {
        let mut hearers: FxHashMap<Source, Vec<Source>> = FxHashMap::default();
        let mut link = |source, hearer| hearers.entry(source).or_default().push(hearer);
        link(Source::Known(Noise::Failing), Source::AnyThunk);
        for (id, function) in self.program.functions.iter_enumerated() {
            function.statements().for_each(|statement| link(self.source(statement), Source::Function(id)));
            if function.blocks.iter().any(|block| matches!(block.exit, Exit::Fail(..))) {
                link(Source::Known(Noise::Failing), Source::Function(id));
            }
        }
        for class in self.flow.classes() {
            link(Source::Values(class, Kind::Thunk), Source::AnyThunk);
            for form in self.flow.constructors(class).iter().map(|&it| self.program.constructors[it].form) {
                form.function()
                    .into_iter()
                    .for_each(|code| link(Source::Function(code), Source::Values(class, form.kind())));
            }
        }
        hearers
    }

    fn source(&self, statement: &Statement) -> Source {
        let runs = |kind: Kind| match statement.operands[0].variable() {
            Some(variable) => Source::Values(self.flow.variable(variable).class, kind),
            None => Source::Known(if kind == Kind::Thunk { Noise::Quiet } else { Noise::Loud }),
        };
        Source::Known(match statement.operation {
            Operation::Call(callee) => return Source::Function(callee),
            Operation::Apply => return runs(Kind::Function),
            Operation::Demand => return runs(Kind::Thunk),
            Operation::Structural(_) if !self.program.embedded => return Source::AnyThunk,
            Operation::Binary(Binary::Divide | Binary::Remainder) => Noise::Failing,
            Operation::Binary(_) | Operation::Construct(_) | Operation::Field(..) | Operation::Global(_) => {
                Noise::Quiet
            }
            Operation::Routine(routine) => match self.program.routine(routine).effect {
                Effect::Total => Noise::Quiet,
                Effect::MayFail | Effect::MayNotEnd => Noise::Failing,
                Effect::Impure => Noise::Loud,
            },
            // Whether forcing a promise fails depends on what else is running.
            _ => Noise::Loud,
        })
    }
}
