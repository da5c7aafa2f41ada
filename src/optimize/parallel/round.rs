//! One round of an outermost loop.

use index_vec::index_vec;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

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
    /// The body, which the header jumps to, then the rest. Each edge from a switch has an empty block of its own.
    pub blocks: IndexSet<BlockId, FxBuildHasher>,
    /// An empty block on each way out that is not a failure.
    pub ends: Vec<BlockId>,
    pub inner_loops: Vec<Loop>,
    pub cursor: Cursor,
}

impl Round {
    /// For each outermost loop that has a cursor. It only adds blocks, so they are no longer sorted.
    pub fn prepare_all(program: &Program, function: &mut Function, sharing: &Sharing) -> Vec<Self> {
        if !function.has_loop() || function.size() > FUNCTION_SIZE_LIMIT {
            return Vec::new();
        }
        let (dominators, fails) = (Dominators::new(function), certain_failures(function));
        let with_cursor = |(cycle, inner): (Loop, Vec<Loop>)| {
            let ends = |block| !cycle.contains(block) && !fails[block];
            Some((Cursor::find(program, (function, &dominators), &cycle, sharing, ends)?, cycle, inner))
        };
        let found: Vec<_> = outermost(function, &dominators).into_iter().filter_map(with_cursor).collect();
        found.into_iter().map(|(cursor, cycle, inner)| Self::new(function, &cycle, inner, cursor, &fails)).collect()
    }

    pub fn body(&self) -> BlockId {
        self.blocks[0]
    }

    /// Whether an edge to this block stays in the round.
    pub fn continues(&self, target: BlockId) -> bool {
        self.blocks.contains(&target)
    }

    pub fn statements<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = &'a Statement> {
        self.blocks.iter().flat_map(|&block| &function.blocks[block].statements)
    }

    fn new(
        function: &mut Function,
        cycle: &Loop,
        inner_loops: Vec<Loop>,
        cursor: Cursor,
        fails: &PerBlock<bool>,
    ) -> Self {
        let (mut arms, mut ends) = (Vec::new(), Vec::new());
        for &block in &cycle.blocks {
            let mut exit = std::mem::take(&mut function.blocks[block].exit);
            let is_switch = matches!(exit, Exit::Switch { .. });
            for target in exit.successors_mut().filter(|it| is_switch && (cycle.contains(**it) || !fails[**it])) {
                let list = if cycle.contains(*target) { &mut arms } else { &mut ends };
                *target = function.blocks.push(jump_to(*target));
                list.push(*target);
            }
            function.blocks[block].exit = exit;
        }
        let onward = jump_to(function.blocks.next_idx());
        let mut body = std::mem::replace(&mut function.blocks[cycle.header], onward);
        function.blocks[cycle.header].parameters = std::mem::take(&mut body.parameters);
        let blocks = [function.blocks.push(body)].into_iter().chain(cycle.blocks[1..].iter().copied());
        let blocks = blocks.chain(arms).chain(ends.clone()).collect();
        Self { header: cycle.header, blocks, ends, inner_loops, cursor }
    }
}

/// Each with the loops inside it.
pub fn outermost(function: &Function, dominators: &Dominators) -> Vec<(Loop, Vec<Loop>)> {
    let mut nests: Vec<(Loop, Vec<Loop>)> = Vec::new();
    for cycle in loops(function, dominators).unwrap_or_default() {
        match nests.iter_mut().rfind(|(outer, _)| outer.contains(cycle.header)) {
            Some((_, inner)) => inner.push(cycle),
            None => nests.push((cycle, Vec::new())),
        }
    }
    nests.retain(|(cycle, _)| function.size_of(&cycle.blocks) <= LOOP_SIZE_LIMIT);
    nests.truncate(LOOP_LIMIT);
    nests
}

fn jump_to(target: BlockId) -> Block {
    Block { exit: Exit::Jump(target, Atoms::new()), ..Block::default() }
}

/// The blocks from which every path fails.
fn certain_failures(function: &Function) -> PerBlock<bool> {
    let mut fails: PerBlock<bool> = index_vec![false; function.blocks.len()];
    for (id, block) in function.blocks.iter_enumerated().rev() {
        fails[id] = !matches!(block.exit, Exit::Return(_)) && block.exit.successors().all(|next| fails[next]);
    }
    fails
}
