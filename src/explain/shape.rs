//! How a function's blocks nest.

use index_vec::index_vec;
use rustc_hash::FxHashSet;

use super::term::Symbol;
use crate::ir::{
    Atom, Atoms, BlockId, Case, Dominators, Exit, Function, FunctionId, PerBlock, Predecessors, TextId, Variable,
};

pub(super) struct Shape {
    id: FunctionId,
    pub function: Function,
    /// The variables that each block must be passed, if blocks go to the top level.
    pub free: PerBlock<Vec<Variable>>,
    dominators: Dominators,
    children: PerBlock<Vec<BlockId>>,
    predecessors: Predecessors,
}

/// Removes the tests of kind that fail with one of these messages.
pub(super) fn drop_checks(function: &mut Function, checks: &[TextId]) {
    for id in function.blocks.indices() {
        let Exit::Switch { ref cases, default: Some(default), .. } = function.blocks[id].exit else { continue };
        let (Some(&(Case::Kind(_), passed)), failed) = (cases.first(), &function.blocks[default]) else { continue };
        let is_check = matches!(failed.exit, Exit::Fail(Atom::String(message), _) if checks.contains(&message));
        if is_check && failed.statements.is_empty() {
            function.blocks[id].exit = Exit::Jump(passed, Atoms::new());
        }
    }
    function.sort_blocks();
}

impl Shape {
    pub fn new(id: FunctionId, function: Function, lifted: bool) -> Self {
        let free = if lifted { function.live_in() } else { index_vec![Vec::new(); function.blocks.len()] };
        let dominators = Dominators::new(&function);
        Self { id, free, children: dominators.children(), dominators, predecessors: function.predecessors(), function }
    }

    /// A block with several ways in needs a name. Any other is written where it is jumped to.
    pub fn is_shared(&self, block: BlockId) -> bool {
        self.predecessors[block].len() > 1
    }

    pub fn symbol(&self, block: BlockId) -> Symbol {
        if self.is_loop(block) { Symbol::Loop(self.id, block) } else { Symbol::Join(self.id, block) }
    }

    fn is_loop(&self, block: BlockId) -> bool {
        self.predecessors[block].last().is_some_and(|&source| source >= block)
    }

    /// The shared blocks that must be in scope at a block's exit. Each jumps only to itself and later ones.
    pub fn shared_below(&self, block: BlockId) -> Vec<BlockId> {
        self.children[block].iter().copied().filter(|&child| self.is_shared(child)).collect()
    }

    /// Whether every path from a block fails or comes to `join`, so that what lies between is an expression.
    pub fn always_reaches(&self, start: BlockId, join: BlockId) -> bool {
        let mut pending: Vec<_> = self.function.blocks[start].exit.successors().collect();
        let mut seen = FxHashSet::from_iter([join]);
        while let Some(block) = pending.pop() {
            let exit = &self.function.blocks[block].exit;
            if seen.insert(block) {
                if block == start || !self.dominators.dominates(start, block) || matches!(exit, Exit::Return(_)) {
                    return false;
                }
                pending.extend(exit.successors());
            }
        }
        !self.is_loop(join)
    }
}
