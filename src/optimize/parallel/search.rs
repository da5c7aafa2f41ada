//! Finds the outermost loops, by following the calls that are made outside any loop.
//!
//! It copies each function on the way to a loop with free work, so that recursive calls, and those from other loops,
//! pay nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::dependence::Dependence;
use super::headers::merge_headers;
use super::round::Round;
use super::sharing::Sharing;
use crate::ir::{Atom, Effect, Function, FunctionId, Operation, Program, Statement, Variable};
use crate::optimize::Optimizer;
use crate::optimize::analysis::outside_loops;
use crate::optimize::splice::inline_calls;
use crate::optimize::tail_construct::as_one_loop;
use crate::optimize::unwind::with_own_stack;

/// How far calls are followed from the program's start.
const DEPTH_LIMIT: usize = 8;
const FUNCTION_LIMIT: usize = 12;
/// How many of a loop's calls are inlined in search of free work, and how large they may be.
const CALLEE_LIMIT: usize = 4;
const CALLEE_SIZE_LIMIT: usize = 300;
const INLINING_ROUNDS: usize = 3;

/// Gives the copies that seem to have such a loop.
pub fn functions_with_work(optimizer: &mut Optimizer) -> Vec<FunctionId> {
    // The flow analysis is the costly part, so the search hopes that no value can change.
    let sharing = Sharing::hoped_for(optimizer.program);
    let mut search = Search { sharing, copies: FxHashMap::default(), chosen: Vec::new() };
    for index in 0..optimizer.program.entries.len() {
        let main = optimizer.program.entries[index].function;
        optimizer.program.entries[index].function = search.copy(optimizer, main, 0).unwrap_or(main);
    }
    search.chosen
}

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
        if depth > DEPTH_LIMIT || self.chosen.len() >= FUNCTION_LIMIT || !self.could_have_work(optimizer.program, id) {
            return None;
        }
        self.copies.insert(id, None);
        let (mut function, has_work) = self.version(optimizer, id);
        let leads_on = self.redirect_calls(optimizer, &mut function, depth);
        if !(leads_on || has_work) || !optimizer.afford(2 * function.size()) {
            return None;
        }
        let copy = optimizer.program.functions.push(function);
        optimizer.effects.set(copy, Effect::Impure);
        self.chosen.extend(has_work.then_some(copy));
        self.copies.insert(id, Some(copy));
        Some(copy)
    }

    /// A copy of the function, with its recursion as a loop if that has free work. Says whether it has any.
    fn version(&self, optimizer: &mut Optimizer, id: FunctionId) -> (Function, bool) {
        if let Some(mut looping) =
            as_one_loop(optimizer, id).or_else(|| with_own_stack(optimizer.program, id)).map(merge_headers)
            && self.expose_work(optimizer, &mut looping)
        {
            return (looping, true);
        }
        let mut function = optimizer.program.copy_of(id);
        let has_work = self.expose_work(optimizer, &mut function);
        (function, has_work)
    }

    /// Its own recursion may become the loop, so that is no work for a scout.
    fn could_have_work(&self, program: &Program, id: FunctionId) -> bool {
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

    /// Says whether any loop has free work. A call that is handed both the total so far and free data may hide some.
    fn expose_work(&self, optimizer: &mut Optimizer, function: &mut Function) -> bool {
        let (mut has_work, mut mixed) = self.survey(optimizer.program, function);
        let mut inlined = function.clone();
        for _ in 0..INLINING_ROUNDS {
            let is_chosen = |optimizer: &mut Optimizer, call: &Statement, id: FunctionId| {
                let callee = &optimizer.program.functions[id];
                mixed.contains(&call.result) && callee.size() <= CALLEE_SIZE_LIMIT && !(has_work && callee.calls(id))
            };
            if !inline_calls(optimizer, &mut inlined, is_chosen) {
                break;
            }
            optimizer.simplify_function(&mut inlined);
            let has_work_now;
            (has_work_now, mixed) = self.survey(optimizer.program, &inlined);
            if has_work_now {
                (*function, has_work) = (inlined.clone(), true);
            }
        }
        has_work
    }

    /// Whether the loops have free work, and the results of their long calls that are partly free.
    fn survey(&self, program: &Program, function: &Function) -> (bool, FxHashSet<Variable>) {
        let (mut trial, mut has_work, mut mixed) = (function.clone(), false, FxHashSet::default());
        for round in Round::prepare_all(program, &mut trial, &self.sharing) {
            let dependence = Dependence::new(program, &trial, &round, &self.sharing);
            let is_known = |&it: &Atom| it.variable().is_some_and(|it| round.cursor.variables.contains(&it));
            let calls = round.statements(&trial).filter(|call| {
                dependence.waits(call.result.into())
                    && self.sharing.lasts(call.operation)
                    && call.operands.iter().any(|operand| dependence.is_free(*operand) || is_known(operand))
            });
            mixed.extend(calls.map(|call| call.result).take(CALLEE_LIMIT));
            has_work |= dependence.has_work();
        }
        (has_work, mixed)
    }
}
