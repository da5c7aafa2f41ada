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
        let mut pending = Vec::with_capacity(2 * self.blocks.len());
        // A block is visited once to enter it, and once more after all that it leads to.
        pending.push((start, false));
        while let Some((block, is_done)) = pending.pop() {
            if is_done {
                finished.push(block);
            } else if !std::mem::replace(&mut seen[block], true) {
                pending.push((block, true));
                self.blocks[block].exit.successors().for_each(|successor| pending.push((successor, false)));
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
        for block in &mut self.blocks {
            block.exit.successors_mut().for_each(|target| *target = new_ids[*target]);
        }
    }

    /// The blocks must be sorted.
    pub fn has_loop(&self) -> bool {
        self.blocks.iter_enumerated().any(|(id, block)| block.exit.successors().any(|next| next <= id))
    }

    /// A block comes once for each edge from it.
    pub fn predecessors(&self) -> Predecessors {
        let mut predecessors: Predecessors = self.blocks.iter().map(|_| SmallVec::new()).collect();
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
        Self::of(&mut function.predecessors())
    }

    /// Leaves each block's predecessors in another order.
    pub fn of(predecessors: &mut Predecessors) -> Self {
        let parent = nearest_dominators(predecessors);
        let mut sizes: PerBlock<u32> = index_vec![1; parent.len()];
        parent.iter_enumerated().skip(1).rev().for_each(|(block, &above)| sizes[above] += sizes[block]);
        // Each subtree grows as its children are placed in it.
        let mut subtrees: PerBlock<_> = index_vec![0..1; parent.len()];
        for (block, &above) in parent.iter_enumerated().skip(1) {
            let start = subtrees[above].end;
            subtrees[above].end += sizes[block];
            subtrees[block] = start..start + 1;
        }
        Self { parent, subtrees }
    }

    /// The blocks that each is the nearest dominator of, in sorted order.
    pub fn children(&self) -> PerBlock<Vec<BlockId>> {
        let mut children: PerBlock<Vec<BlockId>> = index_vec![Vec::new(); self.parent.len()];
        self.parent.iter_enumerated().skip(1).for_each(|(block, &above)| children[above].push(block));
        children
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
fn nearest_dominators(predecessors: &mut Predecessors) -> PerBlock<BlockId> {
    let mut parent: PerBlock<BlockId> = index_vec![START; predecessors.len()];
    let mut depth: PerBlock<u32> = index_vec![0; predecessors.len()];
    depth[START] = 1;
    let has_loop = predecessors.iter_enumerated().any(|(block, sources)| sources.iter().any(|&it| it >= block));
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (block, sources) in predecessors.iter_mut_enumerated().skip(1) {
            sources.sort_unstable_by_key(|&source| Reverse(depth[source]));
            let reached = sources.iter().copied().filter(|&source| depth[source] > 0);
            let above = reached.reduce(|left, right| common_ancestor(&parent, left, right)).unwrap_or(START);
            changed |= has_loop && (depth[block] == 0 || parent[block] != above);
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
