//! The shape of a function's control flow.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Atom, BlockId, Function, START, Variable};

pub type PerBlock<T> = IndexVec<BlockId, T>;
pub type Predecessors = PerBlock<SmallVec<[BlockId; 4]>>;

/// A block dominates another if every path to the other goes through it.
pub struct Dominators {
    /// The nearest dominator of each block; `START` is its own.
    pub parent: PerBlock<BlockId>,
    /// Each in the order of [`Function::order`].
    pub children: PerBlock<Vec<BlockId>>,
    /// The numbers of each block's subtree, in a walk from the root.
    subtrees: PerBlock<std::ops::Range<u32>>,
}

impl Function {
    /// The reachable blocks, each before its successors except along the edges that close loops.
    pub fn order(&self) -> Vec<BlockId> {
        self.reachable_from(START)
    }

    /// Like [`Function::order`], from any block.
    pub fn reachable_from(&self, start: BlockId) -> Vec<BlockId> {
        let mut seen: PerBlock<bool> = index_vec![false; self.blocks.len()];
        let mut finished = Vec::with_capacity(self.blocks.len());
        let mut path = Vec::with_capacity(self.blocks.len().min(32));
        path.push((start, self.blocks[start].exit.successors()));
        seen[start] = true;
        while let Some((block, successors)) = path.last_mut() {
            match successors.rfind(|&successor| !std::mem::replace(&mut seen[successor], true)) {
                Some(successor) => path.push((successor, self.blocks[successor].exit.successors())),
                None => {
                    finished.push(*block);
                    path.pop();
                }
            }
        }
        finished.reverse();
        finished
    }

    /// Drops unreachable blocks and numbers the rest by [`Function::order`], so that only loops jump backwards.
    pub fn sort_blocks(&mut self) {
        if self.blocks.len() == 1 {
            return;
        }
        let order = self.order();
        if order.iter().copied().eq(self.blocks.indices()) {
            return;
        }
        let mut new_ids: PerBlock<BlockId> = index_vec![START; self.blocks.len()];
        for (position, &block) in order.iter().enumerate() {
            new_ids[block] = BlockId::new(position);
        }
        self.blocks = order.iter().map(|&block| std::mem::take(&mut self.blocks[block])).collect();
        for target in self.blocks.iter_mut().flat_map(|block| block.exit.successors_mut()) {
            *target = new_ids[*target];
        }
    }

    /// The blocks must be sorted.
    pub fn has_loop(&self) -> bool {
        self.blocks.iter_enumerated().any(|(id, block)| block.exit.successors().any(|next| next <= id))
    }

    /// A block comes once for each edge from it.
    pub fn predecessors(&self) -> Predecessors {
        let mut predecessors: Predecessors = index_vec![SmallVec::new(); self.blocks.len()];
        for (id, block) in self.blocks.iter_enumerated() {
            block.exit.successors().for_each(|successor| predecessors[successor].push(id));
        }
        predecessors
    }

    pub fn use_counts(&self) -> FxHashMap<Variable, u32> {
        let mut counts = FxHashMap::with_capacity_and_hasher(4 * self.blocks.len(), Default::default());
        self.operands().filter_map(Atom::variable).for_each(|variable| *counts.entry(variable).or_default() += 1);
        counts
    }

    /// For each block, the variables from outside it that it or a later block reads.
    /// The answer can be quadratic in the size of the function.
    pub fn live_in(&self) -> PerBlock<Vec<Variable>> {
        self.live_among(|_| true)
    }

    /// Like [`Function::live_in`] for some variables, which may be bound in several blocks.
    pub fn live_among(&self, chosen: impl Fn(Variable) -> bool) -> PerBlock<Vec<Variable>> {
        let predecessors = self.predecessors();
        let mut homes = FxHashSet::default();
        let mut readers: BTreeMap<Variable, Vec<BlockId>> = BTreeMap::new();
        for (id, block) in self.blocks.iter_enumerated() {
            homes.extend(block.definitions().filter(|&bound| chosen(bound)).map(|bound| (bound, id)));
            let read = block.operands().filter_map(Atom::variable).filter(|&read| chosen(read));
            read.for_each(|variable| readers.entry(variable).or_default().push(id));
        }
        let mut live: PerBlock<Vec<Variable>> = index_vec![Vec::new(); self.blocks.len()];
        for (variable, mut pending) in readers {
            while let Some(reader) = pending.pop() {
                if !homes.contains(&(variable, reader)) && live[reader].last() != Some(&variable) {
                    live[reader].push(variable);
                    pending.extend(&predecessors[reader]);
                }
            }
        }
        live
    }
}

impl Dominators {
    /// The function's blocks must be sorted.
    pub fn new(function: &Function) -> Self {
        let parent = nearest_dominators(function.predecessors());
        let mut children: PerBlock<Vec<BlockId>> = index_vec![Vec::new(); parent.len()];
        let mut sizes: PerBlock<u32> = index_vec![1; parent.len()];
        parent.iter_enumerated().skip(1).for_each(|(block, &above)| children[above].push(block));
        parent.iter_enumerated().skip(1).rev().for_each(|(block, &above)| sizes[above] += sizes[block]);
        let mut subtrees: PerBlock<_> = index_vec![0..parent.len() as u32; parent.len()];
        for (block, below) in children.iter_enumerated() {
            let mut next = subtrees[block].start + 1;
            for &child in below {
                subtrees[child] = next..next + sizes[child];
                next += sizes[child];
            }
        }
        Self { parent, children, subtrees }
    }

    /// Every block, each just before all those that it dominates, and otherwise in sorted order.
    pub fn preorder(&self) -> Vec<BlockId> {
        let mut blocks = vec![START; self.subtrees.len()];
        self.subtrees.iter_enumerated().for_each(|(block, subtree)| blocks[subtree.start as usize] = block);
        blocks
    }

    /// A block dominates itself.
    pub fn dominates(&self, above: BlockId, below: BlockId) -> bool {
        self.subtrees[above].contains(&self.subtrees[below].start)
    }
}

/// Cooper, Harvey and Kennedy's method, but taking the deepest predecessors first.
/// In any other order, as in petgraph's, the end of a long `else if` chain takes quadratic time.
fn nearest_dominators(mut predecessors: Predecessors) -> PerBlock<BlockId> {
    let mut parent: PerBlock<BlockId> = index_vec![START; predecessors.len()];
    let mut depth: PerBlock<u32> = index_vec![0; predecessors.len()];
    depth[START] = 1;
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (block, sources) in predecessors.iter_mut_enumerated().skip(1) {
            sources.sort_unstable_by_key(|&source| Reverse(depth[source]));
            let reached = sources.iter().copied().filter(|&source| depth[source] > 0);
            let above = reached.reduce(|left, right| common_ancestor(&parent, left, right)).unwrap_or(START);
            changed |= depth[block] == 0 || parent[block] != above;
            (parent[block], depth[block]) = (above, depth[above] + 1);
        }
    }
    parent
}

fn common_ancestor(parent: &PerBlock<BlockId>, mut left: BlockId, mut right: BlockId) -> BlockId {
    while left != right {
        let later = if left > right { &mut left } else { &mut right };
        *later = parent[*later];
    }
    left
}
