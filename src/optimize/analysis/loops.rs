//! Finds the loops of a function.

use rustc_hash::FxHashSet;

use crate::ir::{Atom, BlockId, Dominators, Function, Variable};

/// A function with more blocks than this, counting each once for each loop round it, is not analysed.
const WORK_LIMIT: usize = 20_000;

pub struct Loop {
    /// The only way in.
    pub header: BlockId,
    /// The blocks that jump back to it.
    pub latches: Vec<BlockId>,
    /// Sorted.
    pub blocks: Vec<BlockId>,
    bound: FxHashSet<Variable>,
}

/// Outer loops first. `None` if some cycle has several ways in, or there is too much to look at.
pub fn loops(function: &Function, dominators: &Dominators) -> Option<Vec<Loop>> {
    let predecessors = function.predecessors();
    let (mut found, mut work) = (Vec::new(), 0);
    for (header, sources) in predecessors.iter_enumerated() {
        let latches: Vec<BlockId> = sources.iter().copied().filter(|&source| source >= header).collect();
        if latches.is_empty() {
            continue;
        }
        if work > WORK_LIMIT || !latches.iter().all(|&latch| dominators.dominates(header, latch)) {
            return None;
        }
        let (mut inside, mut pending) = (FxHashSet::from_iter([header]), latches.clone());
        while let Some(block) = pending.pop() {
            if inside.insert(block) {
                pending.extend(&predecessors[block]);
            }
        }
        let blocks: Vec<BlockId> = itertools::sorted(inside).collect();
        let bound = blocks.iter().flat_map(|&block| function.blocks[block].definitions()).collect();
        work += blocks.len();
        found.push(Loop { header, latches, blocks, bound });
    }
    Some(found)
}

/// The blocks that run at most once in a call.
pub fn outside_loops(function: &Function) -> FxHashSet<BlockId> {
    let loops = if function.has_loop() { loops(function, &Dominators::new(function)) } else { Some(Vec::new()) };
    let Some(loops) = loops else { return FxHashSet::default() };
    let inside: FxHashSet<BlockId> = loops.into_iter().flat_map(|cycle| cycle.blocks).collect();
    function.blocks.indices().filter(|block| !inside.contains(block)).collect()
}

impl Loop {
    pub fn contains(&self, block: BlockId) -> bool {
        self.blocks.binary_search(&block).is_ok()
    }

    /// Whether the atom has the same value in every round.
    pub fn is_invariant(&self, atom: Atom) -> bool {
        atom.variable().is_none_or(|variable| !self.bound.contains(&variable))
    }
}
