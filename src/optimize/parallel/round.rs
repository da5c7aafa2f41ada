//! One round of an outermost loop, with each statement in a block of its own, so that a task is a set of blocks.

use index_vec::index_vec;
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::cursor::Cursor;
use super::sharing::Sharing;
use crate::ir::{Atoms, Block, BlockId, Dominators, Exit, Function, PerBlock, Program, Statement};
use crate::optimize::analysis::{Loop, loops};

const FUNCTION_SIZE_LIMIT: usize = 5_000;
const LOOP_SIZE_LIMIT: usize = 600;
const LOOP_LIMIT: usize = 32;

pub struct Round {
    /// It only has the loop's parameters.
    pub header: BlockId,
    /// The header first, and each before its successors except round a loop.
    pub blocks: IndexSet<BlockId, FxBuildHasher>,
    /// Along the edges that stay in the round.
    pub predecessors: FxHashMap<BlockId, Vec<BlockId>>,
    /// The edges that close inner loops.
    pub back_edges: Vec<(BlockId, BlockId)>,
    /// An empty block on each way out that is not a failure.
    pub ends: Vec<BlockId>,
    pub cursor: Cursor,
}

impl Round {
    /// For each outermost loop that has a cursor. It only adds blocks, so they are no longer sorted.
    pub fn prepare_all(program: &Program, function: &mut Function, sharing: &Sharing) -> Vec<Self> {
        if !function.has_loop() || function.size() > FUNCTION_SIZE_LIMIT {
            return Vec::new();
        }
        let (dominators, fails) = (Dominators::new(function), certain_failures(function));
        let with_cursor = |cycle: Loop| {
            let ends = |block| !cycle.contains(block) && !fails[block];
            Some((Cursor::find(program, (function, &dominators), &cycle, sharing, ends)?, cycle))
        };
        let found: Vec<_> = outermost(function, &dominators).into_iter().filter_map(with_cursor).collect();
        found.into_iter().map(|(cursor, cycle)| Self::new(function, &cycle, cursor, &fails)).collect()
    }

    /// Whether an edge to this block stays in the round.
    pub fn continues(&self, target: BlockId) -> bool {
        target != self.header && self.blocks.contains(&target)
    }

    pub fn statements<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = &'a Statement> {
        self.blocks.iter().flat_map(|&block| &function.blocks[block].statements)
    }

    fn new(function: &mut Function, cycle: &Loop, cursor: Cursor, fails: &PerBlock<bool>) -> Self {
        let (blocks, predecessors, back_edges, ends) = Default::default();
        let mut round = Self { header: cycle.header, blocks, predecessors, back_edges, ends, cursor };
        for &block in &cycle.blocks {
            let mut exit = std::mem::take(&mut function.blocks[block].exit);
            let last = round.spread(function, block);
            for target in exit.successors_mut() {
                if !cycle.contains(*target) && !fails[*target] {
                    *target =
                        function.blocks.push(Block { exit: Exit::Jump(*target, Atoms::new()), ..Block::default() });
                    round.ends.push(*target);
                } else if *target <= block && round.continues(*target) {
                    round.back_edges.push((last, *target));
                }
            }
            function.blocks[last].exit = exit;
        }
        let edges =
            round.blocks.iter().flat_map(|&it| function.blocks[it].exit.successors().map(move |next| (next, it)));
        round.predecessors = edges.filter(|&(next, _)| round.continues(next)).into_group_map().into_iter().collect();
        round
    }

    /// Leaves only its parameters in a block. Gives an empty one after all its statements.
    fn spread(&mut self, function: &mut Function, mut block: BlockId) -> BlockId {
        self.blocks.insert(block);
        let statements = std::mem::take(&mut function.blocks[block].statements);
        for statements in statements.into_iter().map(|statement| vec![statement]).chain([Vec::new()]) {
            let next = function.blocks.push(Block { statements, ..Block::default() });
            function.blocks[std::mem::replace(&mut block, next)].exit = Exit::Jump(next, Atoms::new());
            self.blocks.insert(next);
        }
        block
    }
}

pub fn outermost(function: &Function, dominators: &Dominators) -> Vec<Loop> {
    let mut covered = FxHashSet::default();
    let mut loops = loops(function, dominators).unwrap_or_default();
    loops.retain(|cycle| cycle.blocks.iter().all(|&block| covered.insert(block)));
    loops.retain(|cycle| function.size_of(&cycle.blocks) <= LOOP_SIZE_LIMIT);
    loops.truncate(LOOP_LIMIT);
    loops
}

/// The blocks from which every path fails.
fn certain_failures(function: &Function) -> PerBlock<bool> {
    let mut fails: PerBlock<bool> = index_vec![false; function.blocks.len()];
    for (id, block) in function.blocks.iter_enumerated().rev() {
        fails[id] = !matches!(block.exit, Exit::Return(_)) && block.exit.successors().all(|next| fails[next]);
    }
    fails
}
