//! Inlining.

use index_vec::index_vec;
use rustc_hash::FxHashSet;

use super::Optimizer;
use crate::ir::Statement;
use crate::ir::{
    Atom, Block, BlockId, Components, Effect, Exit, Function, FunctionId, Operation, PerFunction, Program,
};

/// A function of this size is no larger than a call and its depth check.
const SMALL: usize = 12;
/// The limit where the caller takes apart what the callee builds, or the other way round.
const PROFITABLE: usize = 48;
/// The limit for the only call to a function.
const ONLY_CALL: usize = 250;
/// A caller stops growing here, well below the size at which the JIT gives up on a method.
const CALLER_LIMIT: usize = 400;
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
    returns_new_objects: bool,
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

    fn round(&mut self, optimizer: &mut Optimizer, caller: FunctionId) -> bool {
        optimizer.edit(caller, |optimizer, function| {
            if function.callees().next().is_none() {
                return false;
            }
            let (inspected, built) = (inspected_values(function), built_values(function));
            let (mut size, mut taken) = (function.size(), Vec::new());
            let produced = self.recursive_results(optimizer.program, caller, function);
            let changed = inline_calls(optimizer, function, |optimizer, call, callee| {
                let Some(summary) = (callee != caller).then(|| self.summary(optimizer.program, callee)) else {
                    return false;
                };
                let is_profitable = summary.returns_new_objects && inspected.contains(&call.result.into())
                    || call.operands.iter().any(|it| built.contains(it) || matches!(it, Atom::Nullary(_)));
                let limit = self.limit(optimizer, (caller, size), callee, is_profitable);
                let chosen = !summary.is_recursive
                    && !self.would_unroll(caller, callee)
                    && summary.size <= limit
                    && !consumes(optimizer.program, call, callee, &produced)
                    && self.pay(optimizer, callee, summary);
                size += if chosen { summary.size } else { 0 };
                taken.extend(chosen.then_some(callee));
                chosen
            });
            self.absorbed.extend(taken);
            if changed {
                optimizer.simplify_function(function);
            }
            changed
        })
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

    fn limit(
        &mut self,
        optimizer: &Optimizer,
        (caller, size): (FunctionId, usize),
        callee: FunctionId,
        is_profitable: bool,
    ) -> usize {
        let room = CALLER_LIMIT.saturating_sub(size);
        let limit = match () {
            () if self.awaits_fusion(optimizer, caller, callee) => TRIVIAL,
            () if self.references[callee] == 1 => ONLY_CALL,
            () if is_profitable => PROFITABLE,
            () => SMALL,
        };
        limit.min(room).max(TRIVIAL)
    }

    fn awaits_fusion(&mut self, optimizer: &Optimizer, caller: FunctionId, callee: FunctionId) -> bool {
        let (program, body) = (&*optimizer.program, &optimizer.program.functions[callee]);
        self.stage != Stage::AfterFusion
            && optimizer.effects.of_function(caller) == Effect::Impure
            && body.blocks.len() <= ONLY_CALL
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
            let is_recursive = function.calls(id);
            Summary { size: function.size(), is_recursive, returns_new_objects: !new_results(function).is_empty() }
        })
    }
}

/// Whether the callee starts by testing one of these values, and makes no call.
fn consumes(program: &Program, call: &Statement, callee: FunctionId, values: &FxHashSet<Atom>) -> bool {
    let callee = &program.functions[callee];
    let Exit::Switch { subject, cases, .. } = &callee.blocks[crate::ir::START].exit else { return false };
    let is_tested =
        |(&parameter, argument): (&crate::ir::Variable, _)| *subject == parameter.into() && values.contains(argument);
    matches!(cases[0].0, crate::ir::Case::Constructor(_))
        && callee.parameters().iter().zip(&call.operands).any(is_tested)
        && callee.callees().next().is_none()
}

/// Replaces the chosen calls with copies of their callees, and leaves the calls in those copies alone.
pub fn inline_calls(
    optimizer: &mut Optimizer,
    function: &mut Function,
    mut choose: impl FnMut(&mut Optimizer, &Statement, FunctionId) -> bool,
) -> bool {
    let count = function.blocks.len();
    for id in function.blocks.indices() {
        let (statements, exit) =
            (std::mem::take(&mut function.blocks[id].statements), std::mem::take(&mut function.blocks[id].exit));
        let mut current = id;
        for statement in statements {
            match statement.operation {
                Operation::Call(callee) if choose(optimizer, &statement, callee) => {
                    current = splice(function, current, statement, optimizer.program.copy_of(callee));
                }
                _ => function.blocks[current].statements.push(statement),
            }
        }
        function.blocks[current].exit = exit;
    }
    function.blocks.len() > count
}

/// Gives the block in which the caller goes on.
fn splice(function: &mut Function, from: BlockId, call: Statement, callee: Function) -> BlockId {
    let after = function.blocks.push(Block { parameters: vec![call.result], ..Block::default() });
    let start = function.append(callee);
    for block in &mut function.blocks[start..] {
        if let Exit::Return(value) = block.exit {
            block.exit = Exit::Jump(after, [value][..].into());
        }
    }
    function.blocks[from].exit = Exit::Jump(start, call.operands);
    after
}

/// The values that a function tests, applies or takes apart.
pub fn inspected_values(function: &Function) -> FxHashSet<Atom> {
    let read = function.statements().filter(|it| matches!(it.operation, Operation::Field(..) | Operation::Apply));
    let tested = function.blocks.iter().filter(|block| matches!(block.exit, Exit::Switch { .. }));
    read.map(|statement| statement.operands[0]).chain(tested.map(|block| block.exit.operands()[0])).collect()
}

/// The objects that a function builds and then returns.
pub fn new_results(function: &Function) -> Vec<Atom> {
    let built = built_values(function);
    function.returns().into_iter().map(|(_, value)| value).filter(|value| built.contains(value)).collect()
}

pub fn built_values(function: &Function) -> FxHashSet<Atom> {
    let built = function.statements().filter(|statement| matches!(statement.operation, Operation::Construct(_)));
    built.map(|statement| statement.result.into()).collect()
}
