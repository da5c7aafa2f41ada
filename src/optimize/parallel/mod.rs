//! Lets other cores work ahead on a long loop.
//!
//! In `for i in 1 .. n do total += solve i done`, the *cursor* `i` is cheap to step, and the *task* `solve i` needs
//! nothing that an earlier round computed. Once the loop has run for a while, *scouts* on other threads step the
//! cursor themselves and run the tasks of later rounds. The loop still does everything else in its own order, and
//! takes each task's result in place of calling it. If a scout fails, the loop calls that task after all, so nothing
//! that a scout does can be seen. `pcf.runtime.Rounds` is the other half.
//!
//! There, `total` *waits* for earlier rounds, as would anything computed from it, and a branch on it would be
//! *uncertain*. `print` is *visible*, so it waits too. A value is *frozen* if it leads to no cell or promise, and
//! only such values pass between threads. An operation *lasts* if it may loop or recurse, and every task has one.

mod cursor;
mod dependence;
mod headers;
mod leader;
mod round;
mod scout;
mod sharing;
mod task_function;
mod tasks;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Optimizer;
use super::analysis::outside_loops;
use super::memoize;
use super::repair::repair;
use super::splice::inline_calls;
use super::tail_construct::as_one_loop;
use super::unwind::with_own_stack;
use crate::ir::{Effect, Function, FunctionId, Operation, Program, Variable};
use headers::merge_headers;
use round::Round;
use sharing::Sharing;
use task_function::TaskFunction;

/// How far calls are followed from the program's start.
const DEPTH_LIMIT: usize = 8;
const FUNCTION_LIMIT: usize = 32;
/// How many of a loop's calls are inlined in search of tasks, and how large they may be.
const CALLEE_LIMIT: usize = 4;
const CALLEE_SIZE_LIMIT: usize = 300;

/// Only the outermost loops of a program are worth it, and a library starts no threads for speed.
pub fn work_ahead(optimizer: &mut Optimizer) {
    if optimizer.program.embedded {
        return;
    }
    optimizer.values_change = true;
    // The flow analysis is the costly part, so the search hopes that no value can change.
    let sharing = Sharing::hoped_for(optimizer.program);
    let mut search = Search { sharing, copies: FxHashMap::default(), chosen: Vec::new() };
    for index in 0..optimizer.program.entries.len() {
        let main = optimizer.program.entries[index].function;
        optimizer.program.entries[index].function = search.copy(optimizer, main, 0).unwrap_or(main);
    }
    if !search.chosen.is_empty() {
        let sharing = Sharing::proved(optimizer.program);
        search.chosen.iter().for_each(|&id| add_scouts(optimizer, &sharing, id));
    }
    if optimizer.program.has_scouts {
        memoize::borrow_per_thread(optimizer.program);
    }
}

/// Follows the calls that are made outside any loop. It copies each function on the way to a loop with tasks,
/// so that recursive calls, and those from other loops, pay nothing.
struct Search {
    sharing: Sharing,
    copies: FxHashMap<FunctionId, Option<FunctionId>>,
    chosen: Vec<FunctionId>,
}

impl Search {
    fn copy(&mut self, optimizer: &mut Optimizer, id: FunctionId, depth: usize) -> Option<FunctionId> {
        if let Some(&copy) = self.copies.get(&id) {
            return copy;
        }
        if depth > DEPTH_LIMIT || self.chosen.len() >= FUNCTION_LIMIT || !self.could_have_tasks(optimizer.program, id) {
            return None;
        }
        self.copies.insert(id, None);
        let (mut function, has_tasks) = self.version(optimizer, id);
        let leads_on = self.redirect_calls(optimizer, &mut function, depth);
        if !(leads_on || has_tasks) || !optimizer.afford(2 * function.size()) {
            return None;
        }
        let copy = optimizer.program.functions.push(function);
        optimizer.effects.set(copy, Effect::Impure);
        self.chosen.extend(has_tasks.then_some(copy));
        self.copies.insert(id, Some(copy));
        Some(copy)
    }

    /// A copy of the function, with its recursion as a loop if that has tasks. Says whether it has any.
    fn version(&self, optimizer: &mut Optimizer, id: FunctionId) -> (Function, bool) {
        if let Some(mut looping) =
            as_one_loop(optimizer, id).or_else(|| with_own_stack(optimizer.program, id)).map(merge_headers)
            && self.expose_tasks(optimizer, &mut looping)
        {
            return (looping, true);
        }
        let mut function = optimizer.program.copy_of(id);
        let has_tasks = self.expose_tasks(optimizer, &mut function);
        (function, has_tasks)
    }

    /// Its own recursion may become the loop, so that is no task.
    fn could_have_tasks(&self, program: &Program, id: FunctionId) -> bool {
        let lasts = |operation| operation != Operation::Call(id) && self.sharing.lasts(operation);
        program.functions[id].has_loop() || program.functions[id].statements().any(|it| lasts(it.operation))
    }

    fn redirect_calls(&mut self, optimizer: &mut Optimizer, function: &mut Function, depth: usize) -> bool {
        let mut changed = false;
        for block in itertools::sorted(outside_loops(function)) {
            for statement in &mut function.blocks[block].statements {
                if let Operation::Call(callee) | Operation::Attempt { fast: callee, .. } = &mut statement.operation
                    && let Some(copy) = self.copy(optimizer, *callee, depth + 1)
                {
                    (*callee, changed) = (copy, true);
                }
            }
        }
        changed
    }

    /// Says whether any loop has a task. A call that is handed the total so far may hide one, until it is inlined.
    fn expose_tasks(&self, optimizer: &mut Optimizer, function: &mut Function) -> bool {
        let (found, waiting) = self.survey(optimizer, function);
        if waiting.is_empty() {
            return found > 0;
        }
        let mut inlined = function.clone();
        inline_calls(optimizer, &mut inlined, |optimizer, call, callee| {
            waiting.contains(&call.result) && optimizer.program.functions[callee].size() <= CALLEE_SIZE_LIMIT
        });
        optimizer.simplify_function(&mut inlined);
        let has_more = self.survey(optimizer, &inlined).0 > found;
        if has_more {
            *function = inlined;
        }
        has_more || found > 0
    }

    /// How many tasks the loops have, and the results of their long calls that wait for earlier rounds.
    fn survey(&self, optimizer: &Optimizer, function: &Function) -> (usize, FxHashSet<Variable>) {
        let (program, mut trial) = (&*optimizer.program, function.clone());
        let (mut found, mut waiting) = (0, FxHashSet::default());
        for round in Round::prepare_all(program, &mut trial, &self.sharing) {
            let (dependence, tasks) = tasks::find(program, &trial, &round, &self.sharing);
            let waits = round.statements(&trial).filter(|it| dependence.waits(it.result.into()));
            waiting.extend(waits.filter(|it| self.sharing.lasts(it.operation)).map(|it| it.result).take(CALLEE_LIMIT));
            found += tasks.len();
        }
        (found, waiting)
    }
}

fn add_scouts(optimizer: &mut Optimizer, sharing: &Sharing, id: FunctionId) {
    optimizer.edit(id, |optimizer, function| {
        for round in Round::prepare_all(optimizer.program, function, sharing) {
            let (dependence, tasks) = tasks::find(optimizer.program, function, &round, sharing);
            if !tasks.is_empty() {
                let tasks: Vec<TaskFunction> =
                    tasks.iter().map(|task| TaskFunction::new(optimizer, function, task)).collect();
                let work = scout::write(optimizer, function, (&round, &dependence), &tasks);
                leader::rewrite(optimizer.program, function, &round, &tasks, &work);
                optimizer.program.has_scouts = true;
                optimizer.count("work ahead");
            }
        }
        repair(optimizer.program, function);
        optimizer.simplify_function(function);
    });
}
