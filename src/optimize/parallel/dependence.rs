//! Which parts of a round must wait for the rounds before it.

use petgraph::algo::dominators;
use petgraph::graphmap::DiGraphMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::round::Round;
use super::sharing::Sharing;
use crate::ir::{Atom, Atoms, BlockId, Exit, Function, Operation, PerBlock, Program, Statement, Variable, atoms};
use crate::optimize::analysis::Loop;

/// Fewer than this, if none of them lasts, are not worth a report.
const LEAST_FREE_STATEMENTS: usize = 16;

pub struct Dependence<'a> {
    pub function: &'a Function,
    pub round: &'a Round,
    pub sharing: &'a Sharing,
    /// The variables that a scout does not have.
    waiting: FxHashSet<Variable>,
    /// The blocks that run or not according to those.
    uncertain: FxHashSet<BlockId>,
    /// Where all the paths from each block first meet. The header stands for the end of the round.
    joins: FxHashMap<BlockId, BlockId>,
    /// Among the variables that the round binds.
    live: PerBlock<Vec<Variable>>,
    bound: FxHashSet<Variable>,
}

impl<'a> Dependence<'a> {
    pub fn new(program: &Program, function: &'a Function, round: &'a Round, sharing: &'a Sharing) -> Self {
        let bound: FxHashSet<Variable> =
            round.blocks.iter().flat_map(|&it| function.blocks[it].definitions()).collect();
        let (joins, live) = (joins(function, round), function.live_among(|variable| bound.contains(&variable)));
        let (waiting, uncertain) = Default::default();
        let mut dependence = Self { function, round, sharing, waiting, uncertain, joins, live, bound };
        dependence.hold_back(dependence.first_to_wait(program));
        dependence.hold_back(dependence.counters());
        while dependence.hold_back(dependence.repeated_objects()) {}
        dependence
    }

    pub fn waits(&self, atom: Atom) -> bool {
        atom.variable().is_some_and(|variable| self.waiting.contains(&variable))
    }

    /// Whether it is a variable that a scout computes in the round.
    pub fn is_free(&self, atom: Atom) -> bool {
        atom.variable().is_some_and(|variable| self.bound.contains(&variable)) && !self.waits(atom)
    }

    pub fn is_uncertain(&self, block: BlockId) -> bool {
        self.uncertain.contains(&block)
    }

    /// Whether a scout cannot follow the block's switch.
    pub fn hides_way(&self, block: BlockId) -> bool {
        matches!(self.function.blocks[block].exit, Exit::Switch { subject, .. } if self.waits(subject))
    }

    pub fn join(&self, block: BlockId) -> BlockId {
        self.joins[&block]
    }

    /// Whether scouts would have anything to do that may take long.
    pub fn has_work(&self) -> bool {
        let is_free = |cycle: &Loop| {
            !self.is_uncertain(cycle.header)
                && (!self.carries(cycle) || self.free_statements(&self.round.blocks).count() >= LEAST_FREE_STATEMENTS)
        };
        self.free_statements(&self.round.blocks).any(|statement| self.sharing.lasts(statement.operation))
            || self.round.inner_loops.iter().any(is_free)
    }

    /// What the part of a block that waits reads, with what is read after the loop if it can leave.
    pub fn waiting_reads(&self, id: BlockId) -> Atoms {
        let (block, round) = (&self.function.blocks[id], self.round);
        let waiting = block.statements.iter().filter(|statement| self.waits(statement.result.into()));
        let mut read: Atoms = waiting.flat_map(|statement| statement.operands.iter().copied()).collect();
        match &block.exit {
            Exit::Jump(target, arguments) => {
                let pairs = self.function.blocks[*target].parameters.iter().zip(arguments);
                let needed = pairs.filter(|&(&it, _)| self.waits(it.into()) || *target == round.header);
                read.extend(needed.map(|(_, &argument)| argument));
            }
            exit if self.is_uncertain(id) => read.extend(exit.operands().iter().copied()),
            _ => {}
        }
        let leaves = self.is_uncertain(id) || self.hides_way(id) || round.ends.contains(&id);
        let outside = block.exit.successors().filter(|&it| leaves && !round.continues(it) && it != round.header);
        read.extend(outside.flat_map(|target| atoms(&self.live[target])));
        read
    }

    /// The blocks of the round that a block leads to through those that pass a test, which they also pass.
    pub fn reached(&self, start: BlockId, test: impl Fn(BlockId) -> bool) -> Vec<BlockId> {
        let (mut pending, mut seen, mut found) = (vec![start], FxHashSet::default(), Vec::new());
        while let Some(block) = pending.pop() {
            let successors = self.function.blocks[block].exit.successors();
            for next in successors.filter(|&it| self.round.continues(it) && test(it) && seen.insert(it)) {
                found.push(next);
                pending.push(next);
            }
        }
        found
    }

    fn free_statements(&self, blocks: impl IntoIterator<Item = &'a BlockId>) -> impl Iterator<Item = &'a Statement> {
        let statements = blocks.into_iter().flat_map(|&block| &self.function.blocks[block].statements);
        statements.filter(|statement| !self.waits(statement.result.into()))
    }

    /// Whether an inner loop has a variable that waits.
    fn carries(&self, cycle: &Loop) -> bool {
        self.function.blocks[cycle.header].parameters.iter().any(|&parameter| self.waits(parameter.into()))
    }

    /// What is carried from round to round, is shared and can change, is visible, or has a hole to be filled in.
    fn first_to_wait(&self, program: &Program) -> Vec<Variable> {
        let Self { function, round, sharing, .. } = *self;
        let carried = function.blocks[round.header].parameters.iter().filter(|it| !round.cursor.variables.contains(it));
        let read = round.blocks.iter().flat_map(|&block| function.blocks[block].operands());
        let shared = read.filter(|&operand| !sharing.is_frozen(operand) && !self.is_free(operand));
        let unfit = round
            .statements(function)
            .filter(|statement| sharing.is_visible(program, statement.operation) || self.has_hole(program, statement));
        carried.copied().chain(shared.filter_map(Atom::variable)).chain(unfit.map(|it| it.result)).collect()
    }

    /// The last node of a list that the loop is building must be the loop's own, as a report may hold a copy.
    fn has_hole(&self, program: &Program, statement: &Statement) -> bool {
        let Operation::Construct(constructor) = statement.operation else { return false };
        let fills = |store: &Statement| {
            matches!(store.operation, Operation::Store(it, field)
                if it == constructor && statement.operands[field as usize] == Atom::Unset)
        };
        program.constructors[constructor].form.is_value() && self.round.statements(self.function).any(fills)
    }

    /// Where a scout would only count an inner loop's rounds, its report would cost more than it saved.
    fn counters(&self) -> Vec<Variable> {
        let only_counts = |cycle: &&Loop| {
            let mut free = self.free_statements(&cycle.blocks).enumerate();
            free.all(|(index, it)| matches!(it.operation, Operation::Binary(_)) && index < LEAST_FREE_STATEMENTS)
        };
        let loops = self.round.inner_loops.iter().filter(|cycle| self.carries(cycle)).filter(only_counts);
        loops.flat_map(|cycle| self.function.blocks[cycle.header].parameters.iter().copied()).collect()
    }

    /// An object for each round of an inner loop would keep them all alive at once.
    fn repeated_objects(&self) -> Vec<Variable> {
        let followed = self.round.inner_loops.iter().filter(|cycle| !self.is_uncertain(cycle.header));
        let read = followed.flat_map(|cycle| &cycle.blocks).flat_map(|&block| self.waiting_reads(block));
        let free = read.filter(|&atom| self.is_free(atom)).filter_map(Atom::variable);
        free.filter(|&variable| !self.sharing.kinds(variable).is_scalar() && !self.round.cursor.gives(variable))
            .collect()
    }

    /// These wait, and so does all that depends on them. Says whether there were any.
    fn hold_back(&mut self, variables: Vec<Variable>) -> bool {
        let mut known = self.waiting.len() + self.uncertain.len();
        self.waiting.extend(&variables);
        while self.waiting.len() + self.uncertain.len() > known {
            known = self.waiting.len() + self.uncertain.len();
            for &block in &self.round.blocks {
                self.follow_values(block);
                if self.hides_way(block) {
                    self.follow_control(block);
                }
            }
        }
        !variables.is_empty()
    }

    /// A cell or a promise stays on one thread, so it waits if anything that waits reads it.
    fn follow_values(&mut self, id: BlockId) {
        let block = &self.function.blocks[id];
        for statement in &block.statements {
            if statement.operands.iter().any(|&operand| self.waits(operand)) {
                self.waiting.insert(statement.result);
            }
        }
        if let Exit::Jump(target, arguments) = &block.exit {
            for (&parameter, &argument) in self.function.blocks[*target].parameters.iter().zip(arguments) {
                if self.round.continues(*target) && self.waits(argument) {
                    self.waiting.insert(parameter);
                }
            }
        }
        let changing = self.waiting_reads(id).into_iter().filter(|&read| !self.sharing.is_frozen(read));
        self.waiting.extend(changing.filter_map(Atom::variable));
    }

    fn follow_control(&mut self, switch: BlockId) {
        for arm in self.reached(switch, |block| block != self.join(switch)) {
            self.uncertain.insert(arm);
            self.waiting.extend(self.function.blocks[arm].definitions());
        }
        if self.round.continues(self.join(switch)) {
            self.waiting.extend(&self.function.blocks[self.join(switch)].parameters);
        }
    }
}

fn joins(function: &Function, round: &Round) -> FxHashMap<BlockId, BlockId> {
    let mut reversed = DiGraphMap::<BlockId, ()>::new();
    for &block in &round.blocks {
        for next in function.blocks[block].exit.successors() {
            reversed.add_edge(if round.ends.contains(&block) { round.header } else { next }, block, ());
        }
    }
    let found = dominators::simple_fast(&reversed, round.header);
    round.blocks.iter().filter_map(|&block| Some((block, found.immediate_dominator(block)?))).collect()
}
