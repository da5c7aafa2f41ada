//! Removes the tests whose answer the flow analysis knows, and the code that no value can reach.
//!
//! Afterwards every operand can be of the kind that its operation needs, which is what lets the back end
//! convert between representations without asking.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Flow, Kinds};
use crate::ir::{Atom, Atoms, Block, BlockId, Case, ConstructorId, Exit, Kind, Operation, Program, Statement};

impl Flow {
    /// Analyses the program and narrows it. The analysis still holds afterwards.
    pub fn narrowing(program: &mut Program) -> Self {
        let flow = Self::new(program);
        narrow(program, &flow);
        flow
    }
}

fn narrow(program: &mut Program, flow: &Flow) {
    for id in program.functions.indices() {
        let mut function = program.functions[id].take();
        let mut narrowing = Narrowing { program, flow, evaluated: FxHashMap::default() };
        function.sort_blocks();
        function.blocks.iter_mut().for_each(|block| narrowing.block(block));
        function.sort_blocks();
        program.functions[id] = function;
    }
}

struct Narrowing<'a> {
    program: &'a Program,
    flow: &'a Flow,
    /// The results of demands on what is never a thunk.
    evaluated: FxHashMap<Atom, Atom>,
}

impl Narrowing<'_> {
    fn block(&mut self, block: &mut Block) {
        let mut is_reached = true;
        block.statements.retain_mut(|statement| {
            self.substitute(&mut statement.operands);
            if statement.operation == Operation::Demand && !self.kinds(statement.operands[0]).contains(Kind::Thunk) {
                self.evaluated.insert(statement.result.into(), statement.operands[0]);
                return false;
            }
            is_reached = is_reached && self.can_run(statement);
            is_reached
        });
        if !is_reached {
            block.exit = Exit::Unreachable;
        }
        self.substitute(block.exit.operands_mut());
        match &block.exit {
            Exit::Switch { subject, cases, default } => block.exit = self.switch(*subject, cases, *default),
            Exit::Fail(message, _) if !self.kinds(*message).contains(Kind::String) => block.exit = Exit::Unreachable,
            _ => {}
        }
    }

    fn substitute(&self, operands: &mut [Atom]) {
        operands.iter_mut().for_each(|operand| *operand = self.evaluated.get(operand).copied().unwrap_or(*operand));
    }

    fn can_run(&self, statement: &Statement) -> bool {
        let operands = &statement.operands;
        match statement.operation {
            Operation::Binary(operator) => operands.iter().all(|&it| self.kinds(it).contains(operator.operand_kind())),
            Operation::Routine(routine) => {
                let wanted = self.program.routine(routine).parameters.iter().map(|passing| passing.kinds());
                operands.iter().zip(wanted).all(|(&operand, wanted)| self.kinds(operand) & wanted != Kinds::NONE)
            }
            Operation::Field(constructor, _) | Operation::Load(constructor, _) | Operation::Store(constructor, _) => {
                self.can_be(operands[0], constructor)
            }
            Operation::Force => self.kinds(operands[0]).contains(Kind::Lazy),
            Operation::Apply => self.kinds(operands[0]).contains(Kind::Function),
            _ => true,
        }
    }

    fn switch(&self, subject: Atom, cases: &[(Case, BlockId)], mut default: Option<BlockId>) -> Exit {
        let mut cases: Vec<_> = cases.iter().copied().filter(|&(case, _)| self.can_match(subject, case)).collect();
        if let Some(target) = default {
            match self.unmatched(subject, &cases) {
                Unmatched::Nothing => default = None,
                Unmatched::Only(constructor) => {
                    cases.push((Case::Constructor(constructor), target));
                    default = None;
                }
                Unmatched::Several => {}
            }
        }
        match (&cases[..], default) {
            ([], None) => Exit::Unreachable,
            (&[], Some(target)) | (&[(_, target)], None) => Exit::Jump(target, Atoms::new()),
            _ => Exit::Switch { subject, cases, default },
        }
    }

    fn can_match(&self, subject: Atom, case: Case) -> bool {
        match (case, subject) {
            (Case::Int(_), Atom::Variable(_)) => self.kinds(subject).contains(Kind::Int),
            (Case::Bool(_), Atom::Variable(_)) => self.kinds(subject).contains(Kind::Bool),
            (Case::Int(number), _) => subject == Atom::Int(number),
            (Case::Bool(value), _) => subject == Atom::Bool(value),
            (Case::Constructor(constructor), _) => self.can_be(subject, constructor),
            (Case::Kind(kind), _) => self.kinds(subject).contains(kind),
            (Case::Null, _) => true,
        }
    }

    /// What can take the default, given the cases that can match.
    fn unmatched(&self, subject: Atom, cases: &[(Case, BlockId)]) -> Unmatched {
        let kinds = self.kinds(subject);
        let covered = match (cases.first(), subject) {
            (None, _) => kinds == Kinds::NONE,
            (Some((Case::Constructor(_), _)), Atom::Variable(variable)) if kinds.within(Kinds::CONSTRUCTED) => {
                return self.unmatched_constructors(self.flow.constructors(self.flow.variable(variable).class), cases);
            }
            (Some((Case::Kind(_), _)), _) => kinds.within(tested_kinds(cases)),
            (Some(_), _) => subject.variable().is_none(),
        };
        if covered { Unmatched::Nothing } else { Unmatched::Several }
    }

    fn unmatched_constructors(&self, built: &[ConstructorId], cases: &[(Case, BlockId)]) -> Unmatched {
        let tested: FxHashSet<Case> = cases.iter().map(|&(case, _)| case).collect();
        let is_tested_for = |&&constructor: &&ConstructorId| self.kind_of(constructor).within(Kinds::CONSTRUCTED);
        let mut rest = built.iter().filter(is_tested_for).filter(|&&it| !tested.contains(&Case::Constructor(it)));
        match (rest.next(), rest.next()) {
            (None, _) => Unmatched::Nothing,
            (Some(&only), None) => Unmatched::Only(only),
            _ => Unmatched::Several,
        }
    }

    fn can_be(&self, subject: Atom, constructor: ConstructorId) -> bool {
        let Some(values) = subject.variable().map(|variable| self.flow.variable(variable)) else {
            return subject == Atom::Nullary(constructor);
        };
        self.kind_of(constructor).within(values.kinds) && self.flow.builds(values.class, constructor)
    }

    fn kind_of(&self, constructor: ConstructorId) -> Kinds {
        self.program.constructors[constructor].form.kind().into()
    }

    fn kinds(&self, atom: Atom) -> Kinds {
        atom.variable().map_or_else(|| Kinds::of_constant(self.program, atom), |it| self.flow.variable(it).kinds)
    }
}

enum Unmatched {
    Nothing,
    Only(ConstructorId),
    Several,
}

fn tested_kinds(cases: &[(Case, BlockId)]) -> Kinds {
    cases.iter().fold(Kinds::NONE, |kinds, (case, _)| match case {
        Case::Kind(kind) => kinds | (*kind).into(),
        _ => kinds,
    })
}
