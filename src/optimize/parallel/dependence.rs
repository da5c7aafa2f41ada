//! Which parts of a round must wait for the rounds before it.

use petgraph::algo::dominators;
use petgraph::graphmap::DiGraphMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::round::Round;
use crate::ir::{Atom, Block, BlockId, Exit, Function, Variable};

pub struct Dependence {
    /// The variables that a scout does not have.
    waiting: FxHashSet<Variable>,
    /// The blocks that run or not according to those.
    uncertain: FxHashSet<BlockId>,
    /// Where all the paths from each block first meet. The header stands for the end of the round.
    joins: FxHashMap<BlockId, BlockId>,
}

impl Dependence {
    /// At first, nothing waits.
    pub fn new(function: &Function, round: &Round) -> Self {
        let mut reversed = DiGraphMap::<BlockId, ()>::new();
        for &block in round.blocks.iter().skip(1) {
            for next in function.blocks[block].exit.successors() {
                let next = if round.ends.contains(&next) { round.header } else { next };
                reversed.add_edge(next, block, ());
            }
        }
        let found = dominators::simple_fast(&reversed, round.header);
        let joins = round.blocks.iter().filter_map(|&it| Some((it, found.immediate_dominator(it)?))).collect();
        Self { waiting: FxHashSet::default(), uncertain: FxHashSet::default(), joins }
    }

    pub fn waits(&self, atom: Atom) -> bool {
        atom.variable().is_some_and(|variable| self.waiting.contains(&variable))
    }

    /// Whether a scout knows that the block runs, and can run all of it.
    pub fn is_free(&self, function: &Function, id: BlockId) -> bool {
        let block = &function.blocks[id];
        let mut atoms = block.operands().chain(block.definitions().map(Atom::from));
        !self.uncertain.contains(&id) && !atoms.any(|atom| self.waits(atom))
    }

    /// Where a scout goes on, if it cannot follow the block's switch.
    pub fn join_after(&self, function: &Function, block: BlockId) -> Option<BlockId> {
        let Exit::Switch { subject, .. } = function.blocks[block].exit else { return None };
        self.waits(subject).then(|| self.joins[&block])
    }

    /// These wait, and so does all that depends on them. Says whether that is news.
    pub fn hold_back(&mut self, function: &Function, round: &Round, variables: Vec<Variable>) -> bool {
        let before = self.extent();
        self.waiting.extend(variables);
        let mut known = before;
        while self.extent() > known {
            known = self.extent();
            for &block in &round.blocks {
                self.follow_values(function, round, &function.blocks[block]);
                if let Some(join) = self.join_after(function, block) {
                    self.follow_control(function, round, block, join);
                }
            }
        }
        self.extent() > before
    }

    fn extent(&self) -> usize {
        self.waiting.len() + self.uncertain.len()
    }

    fn follow_values(&mut self, function: &Function, round: &Round, block: &Block) {
        for statement in &block.statements {
            if statement.operands.iter().any(|&operand| self.waits(operand)) {
                self.waiting.insert(statement.result);
            }
        }
        if let Exit::Jump(target, arguments) = &block.exit {
            for (&parameter, &argument) in function.blocks[*target].parameters.iter().zip(arguments) {
                if round.continues(*target) && self.waits(argument) {
                    self.waiting.insert(parameter);
                }
            }
        }
    }

    fn follow_control(&mut self, function: &Function, round: &Round, switch: BlockId, join: BlockId) {
        let (mut pending, mut seen) = (vec![switch], FxHashSet::from_iter([join]));
        while let Some(block) = pending.pop() {
            for next in function.blocks[block].exit.successors().filter(|&it| round.continues(it) && seen.insert(it)) {
                self.uncertain.insert(next);
                self.waiting.extend(function.blocks[next].definitions());
                pending.push(next);
            }
        }
        if round.continues(join) {
            self.waiting.extend(&function.blocks[join].parameters);
        }
    }
}
