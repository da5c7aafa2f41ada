//! The edges that are still there, as a walk down the dominator tree folds the tests that choose them.

use index_vec::index_vec;

use crate::ir::{BlockId, Dominators, Exit, PerBlock, Predecessors, START};

#[derive(Clone, Copy)]
pub enum Arrival {
    Never,
    OnlyFrom(BlockId),
    Several,
}

pub struct Arrivals {
    /// As they were before the walk.
    pub predecessors: Predecessors,
    seen: PerBlock<Arrival>,
    visited: PerBlock<bool>,
}

impl Arrivals {
    pub fn new(predecessors: Predecessors) -> Self {
        let count = predecessors.len();
        Self { predecessors, seen: index_vec![Arrival::Never; count], visited: index_vec![false; count] }
    }

    pub fn enter(&mut self, block: BlockId, dominators: &Dominators) -> Arrival {
        let unvisited = || self.predecessors[block].iter().copied().filter(|&source| !self.visited[source]);
        let arrival = match self.seen[block] {
            Arrival::Never if block != START && unvisited().all(|source| dominators.dominates(block, source)) => {
                Arrival::Never
            }
            Arrival::OnlyFrom(source) if unvisited().next().is_none() => Arrival::OnlyFrom(source),
            _ => Arrival::Several,
        };
        self.visited[block] = true;
        arrival
    }

    pub fn leave(&mut self, block: BlockId, exit: &Exit) {
        exit.successors().for_each(|target| {
            let is_first = matches!(self.seen[target], Arrival::Never);
            self.seen[target] = if is_first { Arrival::OnlyFrom(block) } else { Arrival::Several };
        });
    }
}
