//! Shares a function's blocks among pieces.

use index_vec::index_vec;
use itertools::Itertools;
use petgraph::graph::DiGraph;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Atom, Block, BlockId, Function, PerBlock, Predecessors, START, Variable};
use crate::jvm::prepare::estimate;

/// The bytes that reading or writing the frame takes.
pub const ACCESS: usize = 11;
/// A label is the number of a piece, then this many bits for the block within it.
pub const BLOCK_BITS: i64 = 12;
/// The bytes that entering or leaving a piece takes.
const CROSSING: usize = 8;

pub struct Partition {
    /// Control goes from a block to an earlier one only within a loop.
    pub pieces: Vec<Vec<BlockId>>,
    pub labels: PerBlock<i64>,
    /// Whether another piece jumps to the block, or the function starts there.
    pub is_entry: PerBlock<bool>,
    pub in_loop: PerBlock<bool>,
    /// The first block that every path through its piece to this block goes through.
    /// A variable can stay in a local only for blocks with the same root as its definition.
    pub roots: PerBlock<BlockId>,
    /// The block that defines each variable.
    pub homes: FxHashMap<Variable, BlockId>,
}

impl Partition {
    pub fn new(function: &Function, limit: usize) -> Self {
        let definitions = |(id, block)| Block::definitions(block).map(move |variable| (variable, id));
        let homes = function.blocks.iter_enumerated().flat_map(definitions).collect();
        let (components, predecessors) = (components(function), function.predecessors());
        let pieces = fill(&components, &sizes(function, &homes), limit);
        let mut labels: PerBlock<i64> = index_vec![0; function.blocks.len()];
        for (blocks, piece) in pieces.iter().zip(0..) {
            blocks.iter().zip(piece << BLOCK_BITS..).for_each(|(&block, label)| labels[block] = label);
        }
        let mut in_loop: PerBlock<bool> = predecessors.iter_enumerated().map(|(id, from)| from.contains(&id)).collect();
        components.iter().filter(|blocks| blocks.len() > 1).flatten().for_each(|&block| in_loop[block] = true);
        let is_entry = |(id, sources): (BlockId, &smallvec::SmallVec<_>)| {
            id == START || sources.iter().any(|&source| !same_piece(labels[source], labels[id]))
        };
        let is_entry = predecessors.iter_enumerated().map(is_entry).collect();
        Self { roots: roots(&pieces, &predecessors, &is_entry), pieces, labels, is_entry, in_loop, homes }
    }

    pub fn are_together(&self, left: BlockId, right: BlockId) -> bool {
        same_piece(self.labels[left], self.labels[right])
    }

    /// Whether the block must read the variable from the frame.
    pub fn is_foreign(&self, variable: Variable, reader: BlockId) -> bool {
        self.roots[self.homes[&variable]] != self.roots[reader]
    }
}

fn same_piece(left: i64, right: i64) -> bool {
    left >> BLOCK_BITS == right >> BLOCK_BITS
}

/// The outermost loops and the blocks outside them, each before those that it leads to.
fn components(function: &Function) -> Vec<Vec<BlockId>> {
    let edges =
        function.blocks.iter_enumerated().flat_map(|(id, block)| block.exit.successors().map(move |to| (id, to)));
    let mut graph = DiGraph::<(), ()>::new();
    function.blocks.iter().for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(edges.map(|(from, to)| (from.raw(), to.raw())));
    let components = petgraph::algo::kosaraju_scc(&graph).into_iter();
    components.map(|nodes| nodes.iter().map(|node| BlockId::new(node.index())).sorted().collect()).sorted().collect()
}

/// As if each block were in a piece of its own.
fn sizes(function: &Function, homes: &FxHashMap<Variable, BlockId>) -> PerBlock<usize> {
    let own_size = |block: &Block| {
        let passed = block.parameters.len() + block.exit.operands().len();
        estimate::block(block) + CROSSING * (1 + block.exit.successors().count()) + ACCESS * passed
    };
    let mut sizes: PerBlock<usize> = function.blocks.iter().map(own_size).collect();
    let mut shared = FxHashSet::default();
    for (id, block) in function.blocks.iter_enumerated() {
        for variable in block.operands().filter_map(Atom::variable).filter(|variable| homes[variable] != id).unique() {
            sizes[id] += ACCESS;
            sizes[homes[&variable]] += if shared.insert(variable) { ACCESS } else { 0 };
        }
    }
    sizes
}

/// A loop is cut only if no piece could hold it.
fn fill(components: &[Vec<BlockId>], sizes: &PerBlock<usize>, limit: usize) -> Vec<Vec<BlockId>> {
    let size_of = |blocks: &[BlockId]| blocks.iter().map(|&block| sizes[block]).sum::<usize>();
    let runs =
        components.iter().flat_map(|blocks| blocks.chunks(if size_of(blocks) <= limit { blocks.len() } else { 1 }));
    let (mut pieces, mut filled) = (Vec::<Vec<BlockId>>::new(), 0);
    for run in runs {
        filled += size_of(run);
        match pieces.last_mut() {
            Some(piece) if filled <= limit => piece.extend(run),
            _ => {
                pieces.push(run.to_vec());
                filled = size_of(run);
            }
        }
    }
    pieces
}

/// A block is a root if it is an entry or is reached from two roots. Loops may show that only on a later round.
fn roots(pieces: &[Vec<BlockId>], predecessors: &Predecessors, is_entry: &PerBlock<bool>) -> PerBlock<BlockId> {
    let mut roots: PerBlock<BlockId> = predecessors.indices().collect();
    let mut is_root = is_entry.clone();
    for piece in pieces {
        loop {
            for &block in piece {
                let earlier = predecessors[block].iter().find(|&&source| source < block && !is_root[block]);
                roots[block] = earlier.map_or(block, |&source| roots[source]);
            }
            let disagrees = |block: BlockId| predecessors[block].iter().any(|&source| roots[source] != roots[block]);
            let new_roots: Vec<_> = piece.iter().filter(|&&block| !is_root[block] && disagrees(block)).collect();
            if new_roots.is_empty() {
                break;
            }
            new_roots.into_iter().for_each(|&block| is_root[block] = true);
        }
    }
    roots
}
