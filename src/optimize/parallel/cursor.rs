//! The variables of a loop that can be stepped, and tested for its end, without running its rounds.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::sharing::Sharing;
use crate::ir::{Atom, Atoms, BlockId, Builder, Dominators, Exit, Function, Operation, Program, Variable};
use crate::optimize::analysis::{Definitions, Loop};

const DEPTH_LIMIT: usize = 6;

pub struct Cursor {
    pub variables: Vec<Variable>,
    /// In the order in which a round meets them.
    tests: Vec<Test>,
    next: Vec<Term>,
    /// For each variable of the loop that is cheap to compute from these.
    terms: FxHashMap<Variable, Term>,
}

struct Test {
    subject: Term,
    switch: Exit,
    leaving: Vec<BlockId>,
}

/// Cheap work on the cursor and on what the loop does not change.
#[derive(PartialEq)]
enum Term {
    Atom(Atom),
    Computed(Operation, Vec<Term>),
}

struct Finder<'a> {
    program: &'a Program,
    function: &'a Function,
    cycle: &'a Loop,
    sharing: &'a Sharing,
    definitions: Definitions<'a>,
    variables: Vec<Variable>,
}

impl Cursor {
    /// The cursor alone must decide when the loop ends, so that only a failure makes a scout's work needless.
    pub fn find(
        program: &Program,
        (function, dominators): (&Function, &Dominators),
        cycle: &Loop,
        sharing: &Sharing,
        ends: impl Fn(BlockId) -> bool,
    ) -> Option<Self> {
        let (definitions, mut variables) =
            (Definitions::new(function), function.blocks[cycle.header].parameters.clone());
        variables.retain(|&variable| sharing.is_frozen(variable.into()));
        let mut finder = Finder { program, function, cycle, sharing, definitions, variables };
        let next = finder.steps();
        let can_end = |&&block: &&BlockId| function.blocks[block].exit.successors().any(&ends);
        let test = |&block: &BlockId| {
            finder.test(block).filter(|_| cycle.latches.iter().all(|&latch| dominators.dominates(block, latch)))
        };
        let tests: Vec<Test> = cycle.blocks.iter().filter(can_end).map(test).collect::<Option<_>>()?;
        let results = cycle.blocks.iter().flat_map(|&block| &function.blocks[block].statements).map(|it| it.result);
        let terms = results.filter_map(|result| Some((result, finder.term(result.into(), 0)?))).collect();
        (!tests.is_empty() && !next.is_empty()).then_some(Self { variables: finder.variables, tests, next, terms })
    }

    pub fn gives(&self, variable: Variable) -> bool {
        self.terms.contains_key(&variable)
    }

    /// Computes again a variable that it gives.
    pub fn compute(&self, program: &mut Program, builder: &mut Builder, variable: Variable) -> Atom {
        self.terms[&variable].write(program, builder)
    }

    /// Goes to `end` if this round is the last, and otherwise gives the next round's values.
    pub fn step(&self, program: &mut Program, builder: &mut Builder, end: BlockId) -> Atoms {
        for Test { subject, switch, leaving } in &self.tests {
            let (mut switch, onward) = (switch.clone(), builder.block(Vec::new()));
            switch.operands_mut()[0] = subject.write(program, builder);
            switch.successors_mut().for_each(|target| *target = if leaving.contains(target) { end } else { onward });
            builder.exit(switch);
            builder.current = onward;
        }
        self.next.iter().map(|term| term.write(program, builder)).collect()
    }
}

impl Finder<'_> {
    /// Drops the variables that cannot be stepped, until the rest can.
    fn steps(&mut self) -> Vec<Term> {
        loop {
            let steps = self.variables.iter().filter_map(|&variable| Some((variable, self.step(variable)?)));
            let (variables, next): (Vec<Variable>, Vec<Term>) = steps.unzip();
            if std::mem::replace(&mut self.variables, variables).len() == next.len() {
                return next;
            }
        }
    }

    fn step(&self, variable: Variable) -> Option<Term> {
        let index = self.function.blocks[self.cycle.header].parameters.iter().position(|&it| it == variable)?;
        let passed = |&latch: &BlockId| self.term(self.function.blocks[latch].exit.operands()[index], 0);
        self.cycle.latches.iter().map(passed).all_equal_value().ok()?
    }

    fn test(&self, block: BlockId) -> Option<Test> {
        let switch = self.function.blocks[block].exit.clone();
        let leaving = switch.successors().filter(|&target| !self.cycle.contains(target)).collect();
        Some(Test { subject: self.term(switch.operands()[0], 0)?, switch, leaving })
    }

    fn term(&self, atom: Atom, depth: usize) -> Option<Term> {
        if self.cycle.is_invariant(atom) || atom.variable().is_some_and(|it| self.variables.contains(&it)) {
            return self.sharing.is_frozen(atom).then_some(Term::Atom(atom));
        }
        let statement = self.definitions.get(atom).filter(|_| depth < DEPTH_LIMIT && self.sharing.is_frozen(atom))?;
        let is_cheap = matches!(
            statement.operation,
            Operation::Binary(_) | Operation::Field(..) | Operation::Global(_) | Operation::Routine(_)
        );
        if !is_cheap || self.sharing.is_visible(self.program, statement.operation) {
            return None;
        }
        let operands = statement.operands.iter().map(|&operand| self.term(operand, depth + 1));
        Some(Term::Computed(statement.operation, operands.collect::<Option<_>>()?))
    }
}

impl Term {
    fn write(&self, program: &mut Program, builder: &mut Builder) -> Atom {
        match self {
            Self::Atom(atom) => *atom,
            Self::Computed(operation, operands) => {
                let operands: Atoms = operands.iter().map(|operand| operand.write(program, builder)).collect();
                builder.emit(program, *operation, operands)
            }
        }
    }
}
