//! Chooses the calls to inline.

use index_vec::index_vec;
use rustc_hash::FxHashSet;

use super::Optimizer;
use super::analysis::{built_values, inspected_values, new_results};
use super::splice::inline_calls;
use crate::ir::{Atom, Case, Components, Effect, Exit, Function, FunctionId, Operation, PerFunction, Program, START};
use crate::ir::{Statement, Variable};

/// A function of this size is no larger than a call and its depth check.
const SMALL: usize = 12;
/// The limit where the caller takes apart what the callee builds, or the other way round.
const PROFITABLE: usize = 48;
/// The limit for the only call to a function.
const ONLY_CALL: usize = 250;
/// A caller stops growing here, well below the size at which the JIT gives up on a method.
const CALLER_LIMIT: usize = 400;
/// The JIT compiles a whole method again for each loop that it enters, so a loop joins only a caller this small.
const LOOP_CALLER_LIMIT: usize = 50;
/// Any caller takes a function this small.
const TRIVIAL: usize = 3;
/// Inlining can turn an unknown call into a known one, which the next round inlines.
const ROUNDS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// As the next, and a function that takes apart a recursive call's result is left for fusion.
    First,
    /// Fusion reorders work only inside pure functions, so until it has run they are kept out of impure ones.
    BeforeFusion,
    AfterFusion,
}

pub struct Inliner {
    stage: Stage,
    /// How many places call each function or make a closure of it.
    references: PerFunction<usize>,
    summaries: PerFunction<Option<Summary>>,
    components: Components,
    /// The members of its own cycle that the current caller has taken in earlier rounds.
    absorbed: FxHashSet<FunctionId>,
}

#[derive(Clone, Copy)]
struct Summary {
    size: usize,
    is_recursive: bool,
    has_loop: bool,
    returns_new_objects: bool,
}

/// What one round knows of the function that it inlines into.
struct Caller {
    id: FunctionId,
    size: usize,
    inspected: FxHashSet<Atom>,
    built: FxHashSet<Atom>,
    produced: FxHashSet<Atom>,
    taken: Vec<FunctionId>,
    /// If all its own recursion is a loop, the results of its other calls that are not tail calls.
    awaited: FxHashSet<Variable>,
    walks_data: bool,
}

impl Caller {
    /// Whether the callee recurses through this loop, as in `f n = fold (fun a k -> a + f k) ...`.
    /// The loop is better inlined into it later, which gives plain recursion that can be memoized.
    fn is_loop_of(&self, program: &Program, call: &Statement, callee: FunctionId) -> bool {
        let callee = &program.functions[callee];
        // One that only hands numbers on, as a thunk's code does, is just a recursive call.
        let only_forwards = || callee.tail_callees().filter(|&it| it == self.id).count() == callee.returns().len();
        self.awaited.contains(&call.result)
            && callee.calls(self.id)
            && !callee.has_loop()
            && (self.walks_data || !only_forwards())
    }
}

fn awaited_in_loop(id: FunctionId, function: &Function) -> FxHashSet<Variable> {
    if !(function.calls(id) || function.has_loop()) || function.deepens(id) {
        return FxHashSet::default();
    }
    let awaited = function.positions().filter(|&(block, _, statement)| !function.blocks[block].ends_with(statement));
    awaited.filter(|(.., it)| matches!(it.operation, Operation::Call(_))).map(|(.., call)| call.result).collect()
}

/// Works from callees up to callers. Says whether it inlined anything.
pub fn inline(optimizer: &mut Optimizer, stage: Stage) -> bool {
    let reachable = optimizer.program.reachable_functions();
    let mut inliner = Inliner::new(optimizer.program, &reachable, stage);
    let order = inliner.components.members.concat().into_iter();
    order.filter(|&id| reachable[id]).fold(false, |changed, id| inliner.inline_into(optimizer, id) | changed)
}

impl Inliner {
    fn new(program: &Program, reachable: &PerFunction<bool>, stage: Stage) -> Self {
        let mut references: PerFunction<usize> = index_vec![0; program.functions.len()];
        program.entries.iter().for_each(|entry| references[entry.function] += 1);
        for (_, function) in program.functions.iter_enumerated().filter(|&(id, _)| reachable[id]) {
            program.references(function).for_each(|callee| references[callee] += 1);
        }
        let (summaries, components) = (index_vec![None; program.functions.len()], Components::of_calls(program));
        Self { stage, references, summaries, components, absorbed: FxHashSet::default() }
    }

    fn inline_into(&mut self, optimizer: &mut Optimizer, caller: FunctionId) -> bool {
        self.absorbed.clear();
        let rounds = (0..ROUNDS).take_while(|_| self.round(optimizer, caller)).count();
        self.summaries[caller] = None;
        rounds > 0
    }

    fn round(&mut self, optimizer: &mut Optimizer, id: FunctionId) -> bool {
        optimizer.edit(id, |optimizer, function| {
            if !function.callees().any(|callee| self.could_fit(optimizer.program, id, callee)) {
                return false;
            }
            let (inspected, built) = (inspected_values(function), built_values(function));
            let produced = self.recursive_results(optimizer.program, id, function);
            let walks_data = function.statements().any(|it| matches!(it.operation, Operation::Field(..)));
            let awaited = awaited_in_loop(id, function);
            let mut caller = Caller {
                walks_data,
                awaited,
                id,
                size: function.size(),
                inspected,
                built,
                produced,
                taken: Vec::new(),
            };
            let changed = inline_calls(optimizer, function, |optimizer, call, callee| {
                self.choose(optimizer, &mut caller, call, callee)
            });
            self.absorbed.extend(caller.taken);
            if changed {
                optimizer.simplify_function(function);
            }
            changed
        })
    }

    fn choose(&mut self, optimizer: &mut Optimizer, caller: &mut Caller, call: &Statement, callee: FunctionId) -> bool {
        if !self.could_fit(optimizer.program, caller.id, callee) {
            return false;
        }
        let summary = self.summary(optimizer.program, callee);
        let is_profitable = summary.returns_new_objects && caller.inspected.contains(&call.result.into())
            || call.operands.iter().any(|it| caller.built.contains(it) || matches!(it, Atom::Nullary(_)));
        let chosen = summary.size <= self.limit(caller, callee, is_profitable)
            && (is_profitable || !summary.has_loop || summary.size + caller.size <= LOOP_CALLER_LIMIT)
            && !caller.is_loop_of(optimizer.program, call, callee)
            && (summary.size <= TRIVIAL || !self.awaits_fusion(optimizer, caller.id, callee))
            && !consumes(optimizer.program, call, callee, &caller.produced)
            && self.pay(optimizer, callee, summary);
        if chosen {
            caller.size += summary.size;
            caller.taken.push(callee);
        }
        chosen
    }

    /// What can be told without a look at the caller.
    fn could_fit(&mut self, program: &Program, caller: FunctionId, callee: FunctionId) -> bool {
        callee != caller && !self.would_unroll(caller, callee) && {
            let Summary { size, is_recursive, .. } = self.summary(program, callee);
            !is_recursive && size <= if self.references[callee] == 1 { ONLY_CALL } else { PROFITABLE }
        }
    }

    /// Inlining within a cycle shortens it, but a second time round, or from outside, it only makes copies.
    fn would_unroll(&self, caller: FunctionId, callee: FunctionId) -> bool {
        let Components { of, cyclic, .. } = &self.components;
        cyclic[callee] && self.references[callee] > 1 && (of[callee] != of[caller] || self.absorbed.contains(&callee))
    }

    /// The results that fusion may yet do without.
    fn recursive_results(&mut self, program: &Program, caller: FunctionId, function: &Function) -> FxHashSet<Atom> {
        if self.stage != Stage::First {
            return FxHashSet::default();
        }
        let uses = function.use_counts();
        let mut is_recursive = |callee: FunctionId| callee == caller || self.summary(program, callee).is_recursive;
        let calls = function
            .statements()
            .filter(|it| uses.get(&it.result) == Some(&1) && it.operation.callees().any(&mut is_recursive));
        calls.map(|call| call.result.into()).collect()
    }

    fn limit(&self, caller: &Caller, callee: FunctionId, is_profitable: bool) -> usize {
        let limit = match (self.references[callee], is_profitable) {
            (1, _) => ONLY_CALL,
            (_, true) => PROFITABLE,
            (_, false) => SMALL,
        };
        limit.min(CALLER_LIMIT.saturating_sub(caller.size)).max(TRIVIAL)
    }

    fn awaits_fusion(&mut self, optimizer: &Optimizer, caller: FunctionId, callee: FunctionId) -> bool {
        let (program, body) = (&*optimizer.program, &optimizer.program.functions[callee]);
        self.stage != Stage::AfterFusion
            && optimizer.effects.of_function(caller) == Effect::Impure
            && body.callees().filter(|&it| it != caller && self.summary(program, it).is_recursive).nth(1).is_some()
    }

    fn pay(&mut self, optimizer: &mut Optimizer, callee: FunctionId, summary: Summary) -> bool {
        let is_moved = self.references[callee] == 1;
        if !is_moved && summary.size > TRIVIAL && !optimizer.afford(summary.size) {
            return false;
        }
        if !is_moved {
            optimizer.program.references(&optimizer.program.functions[callee]).for_each(|it| self.references[it] += 1);
        }
        self.references[callee] = self.references[callee].saturating_sub(1);
        optimizer.count("inline");
        true
    }

    fn summary(&mut self, program: &Program, id: FunctionId) -> Summary {
        *self.summaries[id].get_or_insert_with(|| {
            let function = &program.functions[id];
            let (is_recursive, has_loop) = (function.calls(id), function.has_loop());
            Summary {
                size: function.size(),
                is_recursive,
                has_loop,
                returns_new_objects: !new_results(function).is_empty(),
            }
        })
    }
}

/// Whether the callee starts by testing one of these values, and makes no call.
fn consumes(program: &Program, call: &Statement, callee: FunctionId, values: &FxHashSet<Atom>) -> bool {
    let callee = &program.functions[callee];
    let Exit::Switch { subject, cases, .. } = &callee.blocks[START].exit else { return false };
    let is_tested = |(&parameter, argument): (&Variable, _)| *subject == parameter.into() && values.contains(argument);
    matches!(cases[0].0, Case::Constructor(_))
        && callee.parameters().iter().zip(&call.operands).any(is_tested)
        && callee.callees().next().is_none()
}
