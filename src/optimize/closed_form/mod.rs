//! Closed forms: a loop that only counts jumps over all the rounds that are sure to go the same way.
//!
//! The loop itself stays, to run the last round and any that come near an overflow, so every failure is its own.

mod path;
mod skip;

use super::Optimizer;
use super::analysis::{Definitions, loops};
use crate::ir::{Builder, Dominators, Function};

const SIZE_LIMIT: usize = 1000;
const BLOCK_LIMIT: usize = 16;
/// The size of the code that skips.
const GROWTH: usize = 20;

pub fn skip_rounds(optimizer: &mut Optimizer) {
    optimizer.rewrite_each(|optimizer, id| {
        optimizer.edit(id, |optimizer, function| {
            let mut found = progressions(function);
            found.retain(|_| optimizer.afford(GROWTH));
            let mut builder = Builder::resume(function.take());
            for progression in &found {
                skip::write(optimizer.program, &mut builder, progression);
                optimizer.count(if progression.halved.is_some() {
                    "skip halving rounds"
                } else {
                    "skip counting rounds"
                });
            }
            *function = builder.function;
            !found.is_empty()
        })
    });
}

fn progressions(function: &Function) -> Vec<path::Progression> {
    if function.size() > SIZE_LIMIT || !function.has_loop() {
        return Vec::new();
    }
    let definitions = Definitions::new(function);
    let loops = loops(function, &Dominators::new(function)).unwrap_or_default();
    let small = loops.iter().filter(|cycle| cycle.blocks.len() <= BLOCK_LIMIT);
    small.filter_map(|cycle| path::find(function, &definitions, cycle)).collect()
}
