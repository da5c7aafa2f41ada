//! Finds the tasks of a round: the long stretches that need nothing from earlier rounds.
//!
//! A task may make and change cells and promises of its own, but only frozen values go in or come out.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::dependence::Dependence;
use super::round::Round;
use super::sharing::Sharing;
use crate::ir::{Atom, Block, BlockId, Exit, Function, Program, Variable};
use crate::reach::reach;

const TRIAL_LIMIT: usize = 8;
const TASK_LIMIT: usize = 8;
/// The most values and ways out that a task has.
const WIDTH_LIMIT: usize = 24;

pub struct Task {
    /// The only way in.
    pub entry: BlockId,
    pub blocks: BTreeSet<BlockId>,
    /// What it reads from before it.
    pub inputs: Vec<Variable>,
    /// Where it can lead, other than to a failure with a fixed message.
    pub exits: Vec<BlockId>,
}

struct Finder<'a> {
    function: &'a Function,
    round: &'a Round,
    sharing: &'a Sharing,
}

pub fn find(program: &Program, function: &Function, round: &Round, sharing: &Sharing) -> (Dependence, Vec<Task>) {
    let finder = Finder { function, round, sharing };
    let carried = function.blocks[round.header].parameters.iter().filter(|it| !round.cursor.variables.contains(it));
    let visible = round.statements(function).filter(|it| sharing.is_visible(program, it.operation));
    let mut dependence = Dependence::new(function, round);
    dependence.hold_back(function, round, carried.copied().chain(visible.map(|it| it.result)).collect());
    for _ in 0..TRIAL_LIMIT {
        let tasks = finder.tasks(&dependence);
        if !dependence.hold_back(function, round, finder.exposed(&tasks)) {
            return (dependence, tasks);
        }
    }
    (dependence, Vec::new())
}

/// Whether a task can have its own copy of a block outside the round.
fn only_fails(block: &Block) -> bool {
    matches!(block.exit, Exit::Fail(Atom::String(_), _) | Exit::Unreachable) && block.statements.is_empty()
}

impl Finder<'_> {
    fn tasks(&self, dependence: &Dependence) -> Vec<Task> {
        let is_free = |&block: &BlockId| dependence.is_free(self.function, block);
        let mut free: FxHashSet<BlockId> = self.round.blocks.iter().copied().skip(1).filter(is_free).collect();
        let mut tasks = Vec::new();
        for &entry in self.round.blocks.iter().filter(|&&block| self.matters(block)) {
            if let Some(task) = (tasks.len() < TASK_LIMIT).then(|| self.task(entry, &free)).flatten() {
                free.retain(|block| !task.blocks.contains(block));
                tasks.push(task);
            }
        }
        tasks
    }

    /// Cheap work before and after is left out, as doing it twice costs less than handing on its results.
    fn task(&self, entry: BlockId, free: &FxHashSet<BlockId>) -> Option<Task> {
        let mut blocks = free.contains(&entry).then(|| self.entered_only_at(entry, free))?;
        let mut within = self.round.predecessors.clone();
        within.get_mut(&entry)?.retain(|source| blocks.contains(source));
        let needed = reach(blocks.iter().copied().filter(|&block| self.matters(block)), &within);
        blocks.retain(|block| needed.contains(block));
        let all = || blocks.iter().map(|&block| &self.function.blocks[block]);
        let lasts = self.round.back_edges.iter().any(|(from, to)| blocks.contains(from) && blocks.contains(to))
            || all().flat_map(|block| &block.statements).any(|it| self.sharing.lasts(it.operation));
        let bound: FxHashSet<Variable> = all().flat_map(Block::definitions).collect();
        let read = all().flat_map(Block::operands).filter_map(Atom::variable);
        let inputs: Vec<Variable> = read.filter(|variable| !bound.contains(variable)).unique().collect();
        let leaves = |&next: &BlockId| !blocks.contains(&next) && !only_fails(&self.function.blocks[next]);
        let exits: Vec<BlockId> = all().flat_map(|block| block.exit.successors()).filter(leaves).unique().collect();
        (lasts && inputs.len() + exits.len() <= WIDTH_LIMIT).then_some(Task { entry, blocks, inputs, exits })
    }

    fn entered_only_at(&self, entry: BlockId, free: &FxHashSet<BlockId>) -> BTreeSet<BlockId> {
        let (mut blocks, mut pending) = (BTreeSet::from([entry]), vec![entry]);
        let successors = |block: BlockId| self.function.blocks[block].exit.successors();
        while let Some(block) = pending.pop() {
            pending.extend(successors(block).filter(|next| free.contains(next) && blocks.insert(*next)));
        }
        pending.extend(&blocks);
        while let Some(block) = pending.pop() {
            let is_entered = || self.round.predecessors[&block].iter().any(|source| !blocks.contains(source));
            if block != entry && blocks.contains(&block) && is_entered() {
                blocks.remove(&block);
                pending.extend(successors(block));
            }
        }
        blocks
    }

    /// Whether the block may take long, or has to do with something that changes.
    fn matters(&self, id: BlockId) -> bool {
        let block = &self.function.blocks[id];
        self.round.back_edges.iter().any(|&(from, to)| id == from || id == to)
            || block.statements.iter().any(|statement| self.sharing.lasts(statement.operation))
            || self.changing(block).next().is_some()
    }

    /// What changes and is not private to one task.
    fn exposed(&self, tasks: &[Task]) -> Vec<Variable> {
        let private: FxHashSet<BlockId> = tasks.iter().flat_map(|task| task.blocks.iter().copied()).collect();
        let others = self.round.blocks.iter().filter(|id| !private.contains(id)).map(|&id| &self.function.blocks[id]);
        let given =
            tasks.iter().flat_map(|task| self.function.blocks[task.entry].parameters.iter().chain(&task.inputs));
        let given = given.copied().filter(|&variable| !self.sharing.is_frozen(variable.into()));
        others.flat_map(|block| self.changing(block)).chain(given).collect()
    }

    fn changing<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = Variable> + 'a {
        let variables = block.operands().filter_map(Atom::variable).chain(block.definitions());
        variables.filter(|&variable| !self.sharing.is_frozen(variable.into()))
    }
}
