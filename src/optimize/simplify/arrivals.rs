//! The edges that are still there, as a walk down the dominator tree folds the tests that choose them.

use index_vec::index_vec;

use crate::ir::{BlockId, Dominators, Exit, Function, PerBlock, Predecessors, START};

pub enum Arrival {
    Never,
    OnlyFrom(BlockId),
    Several,
}

pub struct Arrivals {
    /// As they were before the walk.
    pub predecessors: Predecessors,
    seen: Predecessors,
    visited: PerBlock<bool>,
}

impl Arrivals {
    pub fn new(function: &Function) -> Self {
        let count = function.blocks.len();
        Self {
            predecessors: function.predecessors(),
            seen: index_vec![Default::default(); count],
            visited: index_vec![false; count],
        }
    }

    pub fn enter(&mut self, block: BlockId, dominators: &Dominators) -> Arrival {
        let unvisited = || self.predecessors[block].iter().copied().filter(|&source| !self.visited[source]);
        let arrival = match self.seen[block][..] {
            [] if block != START && unvisited().all(|source| dominators.dominates(block, source)) => Arrival::Never,
            [source] if unvisited().next().is_none() => Arrival::OnlyFrom(source),
            _ => Arrival::Several,
        };
        self.visited[block] = true;
        arrival
    }

    pub fn leave(&mut self, block: BlockId, exit: &Exit) {
        exit.successors().for_each(|target| self.seen[target].push(block));
    }
}
