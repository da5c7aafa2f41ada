//! Lets other cores work ahead on a long loop.
//!
//! In `for i in 1 .. n do total += solve i done`, the *cursor* `i` is cheap to step, and `solve i` is *free*: it needs
//! nothing that an earlier round computed. Once the loop has run for a while, *scouts* on other threads step the
//! cursor themselves, run the free part of later rounds, and *report* the values that the rest needs. The loop then
//! runs only that rest. If a scout fails or takes too long, the loop runs the whole round after all, so nothing that
//! a scout does can be seen. `pcf.runtime.Rounds` is the other half.
//!
//! There, `total` *waits* for earlier rounds, as would anything computed from it, and a branch on it would be
//! *uncertain*. `print` is *visible*, so it waits too. A value is *frozen* if it leads to no cell or promise, and
//! only such values pass between threads. An operation *lasts* if it may loop or recurse.

mod cursor;
mod dependence;
mod follower;
mod headers;
mod leader;
mod order;
mod reports;
mod round;
mod scout;
mod search;
mod sharing;

use super::Optimizer;
use super::memoize;
use super::repair::repair;
use crate::ir::FunctionId;
use dependence::Dependence;
use round::Round;
use sharing::Sharing;

/// Only the outermost loops of a program are worth it, and a library starts no threads for speed.
pub fn work_ahead(optimizer: &mut Optimizer) {
    if optimizer.program.embedded {
        return;
    }
    optimizer.values_change = true;
    let chosen = search::functions_with_work(optimizer);
    if !chosen.is_empty() {
        let sharing = Sharing::proved(optimizer.program);
        chosen.iter().for_each(|&id| add_scouts(optimizer, &sharing, id));
    }
    if optimizer.program.has_scouts {
        memoize::borrow_per_thread(optimizer.program);
    }
}

fn add_scouts(optimizer: &mut Optimizer, sharing: &Sharing, id: FunctionId) {
    optimizer.edit(id, |optimizer, function| {
        let rounds = Round::prepare_all(optimizer.program, function, sharing);
        let original = function.clone();
        for round in &rounds {
            let dependence = Dependence::new(optimizer.program, &original, round, sharing);
            if dependence.has_work() {
                let reports = reports::plan(optimizer.program, &dependence);
                let work = scout::write(optimizer, &dependence, &reports);
                leader::rewrite(optimizer, function, &dependence, &reports, &work);
                optimizer.program.has_scouts = true;
                optimizer.count("work ahead");
            }
        }
        repair(optimizer.program, function);
        optimizer.simplify_function(function);
    });
}
