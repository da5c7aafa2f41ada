//! The local rules that tidy up after every other pass. None of them makes a function much larger.

mod arithmetic;
mod arrivals;
mod blocks;
mod dead_code;
mod fold;
mod knowledge;
mod parameters;
mod thread;

use super::Optimizer;
use crate::ir::{Function, FunctionId};

const ROUNDS: usize = 10;

impl Optimizer<'_> {
    pub fn simplify(&mut self, id: FunctionId) {
        self.edit(id, Self::simplify_function);
    }

    /// Leaves the blocks sorted.
    pub fn simplify_function(&mut self, function: &mut Function) {
        self.simplified += 1;
        tidy(function);
        for _ in 0..ROUNDS {
            let mut changed = fold::fold(self, function);
            dead_code::remove(self, function);
            changed |= parameters::unpack(self, function);
            if !(tidy_sorted(function) || changed) {
                return;
            }
        }
    }
}

/// Sorts the blocks and removes those that do nothing.
pub fn tidy(function: &mut Function) {
    function.sort_blocks();
    tidy_sorted(function);
}

/// Whether it removed a parameter, which may let more be folded.
fn tidy_sorted(function: &mut Function) -> bool {
    if function.blocks.len() == 1 {
        return false;
    }
    let removed = parameters::remove_redundant(function);
    blocks::skip_empty(function);
    blocks::merge_straight_lines(function);
    removed
}
