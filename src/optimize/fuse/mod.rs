//! Fusion: where one call builds what another takes apart, writes one function that does both.
//!
//! The new function is the producer with the consumer applied to each result. Where the result is a known
//! constructor, the consumer is unfolded once and the object disappears; what is left is the same pair of
//! calls on a smaller value, which is the new function again. Applying a closure is a consumer too, so
//! this also gives a function that returns a function more parameters.

mod accumulate;
mod combine;
mod replay;
mod sink;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Optimizer;
use super::analysis::{Definitions, built_values, inspected_values, new_results};
use crate::ir::{Atom, Components, Effect, Function, FunctionId, Operation, Program, Statement, Variable};
use replay::Replay;

const FUNCTION_LIMIT: usize = 1000;
const PRODUCER_LIMIT: usize = 200;
const CONSUMER_LIMIT: usize = 400;
const PARAMETER_LIMIT: usize = 24;
/// How many pairs are tried in one function.
const TRIES: usize = 64;
/// How long a chain of new functions, each needed by the one before, can be.
const DEPTH_LIMIT: usize = 5;

/// A producer, and the operand of a consumer that it gives.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pair {
    producer: FunctionId,
    consumer: Operation,
    operand: usize,
}

struct Fuser {
    /// `None` for a pair that gains nothing.
    fused: FxHashMap<Pair, Option<FunctionId>>,
    /// Present if work that may fail can be reordered.
    replay: Option<Replay>,
    builders: FxHashMap<FunctionId, bool>,
}

/// Moves only what cannot change which failure comes first.
pub fn fuse_in_order(optimizer: &mut Optimizer) {
    fuse_all(optimizer, None);
}

/// Also reorders pure work that may fail. The program must be first-order.
pub fn fuse_with_replay(optimizer: &mut Optimizer) {
    let replay = fuse_all(optimizer, Some(Replay::new(optimizer.program)));
    if let Some(replay) = replay {
        replay.guard(optimizer);
    }
}

fn fuse_all(optimizer: &mut Optimizer, replay: Option<Replay>) -> Option<Replay> {
    let mut fuser = Fuser { fused: FxHashMap::default(), replay, builders: FxHashMap::default() };
    for id in Components::of_calls(optimizer.program).members.into_iter().flatten() {
        fuser.fuse_within(optimizer, id, 0);
    }
    fuser.replay
}

impl Fuser {
    fn fuse_within(&mut self, optimizer: &mut Optimizer, id: FunctionId, depth: usize) {
        let mut tried = FxHashSet::default();
        let mut changed = false;
        while tried.len() < TRIES && optimizer.program.functions[id].size() <= FUNCTION_LIMIT {
            let Some(call) = self.next_producer(optimizer.program, id, &tried) else { break };
            tried.insert(call.result);
            changed |= self.fuse_call(optimizer, id, &call, depth).is_some();
        }
        if changed {
            optimizer.simplify(id);
        }
    }

    fn next_producer(&mut self, program: &Program, id: FunctionId, tried: &FxHashSet<Variable>) -> Option<Statement> {
        let mut builds =
            |callee: FunctionId| *self.builders.entry(callee).or_insert_with(|| is_producer(program, callee));
        let mut untried = program.functions[id].statements().filter(|statement| !tried.contains(&statement.result));
        untried.find(|statement| matches!(statement.operation, Operation::Call(callee) if builds(callee))).cloned()
    }

    fn fuse_call(&mut self, optimizer: &mut Optimizer, id: FunctionId, call: &Statement, depth: usize) -> Option<()> {
        let pairs = pairs(optimizer.program, &optimizer.program.functions[id], call)?;
        let may_reorder = self.replay.as_ref().is_some_and(|replay| replay.may_reorder(optimizer, id));
        let plan = sink::plan(optimizer, id, call, may_reorder)?;
        let fused = pairs.iter().map(|&(consumer, pair)| Some((consumer, self.fused(optimizer, pair, depth)?)));
        let fused: FxHashMap<Variable, FunctionId> = fused.collect::<Option<_>>()?;
        if let Some(replay) = self.replay.as_mut().filter(|_| plan.reorders) {
            replay.note_reordered(id);
        }
        plan.carry_out(optimizer, id, call, &fused);
        optimizer.count(if fused.len() > 1 && plan.duplicates { "fuse a repeated producer" } else { "fuse" });
        Some(())
    }

    fn fused(&mut self, optimizer: &mut Optimizer, pair: Pair, depth: usize) -> Option<FunctionId> {
        if let Some(&known) = self.fused.get(&pair) {
            return known;
        }
        if depth >= DEPTH_LIMIT {
            return None;
        }
        if let Some(both) = self.fold_while_walking(optimizer, pair, depth) {
            return Some(both);
        }
        let id = combine::combine(optimizer, pair, self.replay.as_mut());
        self.fused.insert(pair, id);
        self.fuse_within(optimizer, id?, depth + 1);
        let id = id.filter(|&id| is_closed(optimizer.program, id, pair.producer));
        self.fused.insert(pair, id);
        id
    }

    fn fold_while_walking(&mut self, optimizer: &mut Optimizer, pair: Pair, depth: usize) -> Option<FunctionId> {
        let effect = pair.effect(optimizer);
        let replay = self.replay.as_mut().filter(|_| effect <= Effect::MayFail)?;
        let [walk, both] = accumulate::combine(optimizer, pair)?.map(|it| optimizer.add_function(it, effect));
        let plain = combine::plain(optimizer.program, pair);
        replay.note_new(optimizer.program, plain, true);
        replay.note_reordered(walk);
        optimizer.count("fold while walking a tree");
        self.fused.insert(pair, Some(both));
        self.fuse_within(optimizer, walk, depth + 1);
        Some(both)
    }
}

/// It builds its results itself, rather than leaving all but the smallest to a function that it hands them to.
fn is_producer(program: &Program, id: FunctionId) -> bool {
    let function = &program.functions[id];
    let is_own_result = |&operand: &Atom| {
        function.statements().any(|call| call.operation == Operation::Call(id) && operand == call.result.into())
    };
    let delegates = |call: &Statement| call.operation != Operation::Call(id) && call.operands.iter().any(is_own_result);
    function.size() <= PRODUCER_LIMIT
        && (!new_results(function).is_empty() || function.calls(id) && !built_values(function).is_empty())
        && !function.blocks.iter().filter_map(|block| block.tail_call()).any(delegates)
}

/// Each statement that reads the call's result, if all of them are consumers.
fn pairs(program: &Program, function: &Function, call: &Statement) -> Option<Vec<(Variable, Pair)>> {
    let (Operation::Call(producer), result) = (call.operation, call.result.into()) else { return None };
    let pair = |reader: &Statement| {
        let operand = reader.operands.iter().position(|&operand| operand == result)?;
        let fits = call.operands.len() + reader.operands.len() <= PARAMETER_LIMIT;
        let pair = Pair { producer, consumer: reader.operation, operand };
        (fits && consumes(program, reader.operation, operand)).then_some((reader.result, pair))
    };
    let readers = function.statements().filter(|statement| statement.operands.contains(&result));
    let pairs: Vec<_> = readers.map(pair).collect::<Option<_>>()?;
    (!pairs.is_empty() && pairs.len() == function.operands().filter(|&it| it == result).count()).then_some(pairs)
}

fn consumes(program: &Program, operation: Operation, operand: usize) -> bool {
    match operation {
        Operation::Apply => operand == 0,
        Operation::Call(callee) => {
            let function = &program.functions[callee];
            function.size() <= CONSUMER_LIMIT
                && inspected_values(function).contains(&function.parameters()[operand].into())
        }
        _ => false,
    }
}

/// Whether the whole of a structure is saved, and not just its first node.
fn is_closed(program: &Program, id: FunctionId, producer: FunctionId) -> bool {
    let results = |function: &Function| -> Vec<Atom> {
        let calls = function.statements().filter(|statement| statement.operation == Operation::Call(producer));
        calls.map(|call| call.result.into()).collect()
    };
    let (body, fused) = (&program.functions[producer], &program.functions[id]);
    let (parts, leftovers) = (results(body), results(fused));
    let definitions = Definitions::new(body);
    let fields = |object: Atom| definitions.value_construction(program, object).map_or(&[][..], |(_, fields)| fields);
    let holds_part = |&field: &Atom| parts.contains(&field) || fields(field).iter().any(|inner| parts.contains(inner));
    let nests_results = new_results(body).into_iter().flat_map(fields).any(holds_part);
    !nests_results && fused.calls(id) || !fused.operands().any(|operand| leftovers.contains(&operand))
}

impl Pair {
    fn effect(self, optimizer: &Optimizer) -> Effect {
        optimizer
            .effects
            .of_function(self.producer)
            .max(optimizer.effects.of_operation(optimizer.program, self.consumer))
    }
}
