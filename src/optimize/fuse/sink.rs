//! Moves a producer's call down to its consumers.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Atom, Atoms, Block, BlockId, Effect, Exit, Function, FunctionId, Operation, PerBlock};
use crate::ir::{Statement, Variable};
use crate::optimize::Optimizer;

/// The size of a producer that costs less to run again than its result costs to build.
const CHEAP: usize = 14;
const REPEAT_LIMIT: usize = 4;

#[derive(Default)]
pub struct Plan {
    /// Whether the call would pass something else that may fail.
    pub reorders: bool,
    /// Whether some path has several consumers.
    pub duplicates: bool,
    /// The edges to where no consumer is left. The producer must still run there, unless it is total.
    abandoned: Vec<(BlockId, BlockId)>,
}

pub fn plan(optimizer: &Optimizer, id: FunctionId, call: &Statement, may_reorder: bool) -> Option<Plan> {
    let function = &optimizer.program.functions[id];
    let live: PerBlock<bool> = function.live_among(|it| it == call.result).iter().map(|it| !it.is_empty()).collect();
    let enters_loop = |(id, block): (BlockId, &Block)| block.exit.successors().any(|next| next <= id && live[next]);
    if function.blocks.iter_enumerated().any(enters_loop) {
        return None;
    }
    let effect = optimizer.effects.of_operation(optimizer.program, call.operation);
    let (mut plan, passed) = walk(optimizer, function, call.result, &live)?;
    plan.reorders = effect != Effect::Total && passed != Effect::Total;
    if effect == Effect::Total {
        plan.abandoned.clear();
    }
    let can_pass = !plan.reorders || may_reorder && effect < Effect::Impure && passed == Effect::MayFail;
    let consumers = function.operands().filter(|&operand| operand == call.result.into()).count();
    let can_repeat = effect <= Effect::MayFail && consumers <= REPEAT_LIMIT && is_cheap(optimizer, call);
    (can_pass && (!plan.duplicates || can_repeat)).then_some(plan)
}

/// Follows each path from the call to its first consumer, and gives the greatest effect on the way.
fn walk(optimizer: &Optimizer, function: &Function, result: Variable, live: &PerBlock<bool>) -> Option<(Plan, Effect)> {
    let (home, index, _) = function.positions().find(|(.., statement)| statement.result == result)?;
    let (mut plan, mut passed) = (Plan::default(), Effect::Total);
    let (mut pending, mut seen) = (vec![(home, index + 1)], FxHashSet::default());
    let reads = |statement: &&Statement| statement.operands.contains(&result.into());
    while let Some((id, start)) = pending.pop() {
        let (statements, exit) = (&function.blocks[id].statements[start..], &function.blocks[id].exit);
        let before = statements.iter().take_while(|statement| !reads(statement));
        passed =
            before.map(|it| optimizer.effects.of_operation(optimizer.program, it.operation)).fold(passed, Effect::max);
        let consumers = statements.iter().filter(reads).count();
        plan.duplicates |= consumers > 1 || consumers == 1 && exit.successors().any(|next| live[next]);
        for next in exit.successors().filter(|_| consumers == 0) {
            if !live[next] {
                plan.abandoned.push((id, next));
            } else if seen.insert(next) {
                pending.push((next, 0));
            }
        }
    }
    Some((plan, passed))
}

/// It does a little arithmetic for each object that it makes, and nothing else.
fn is_cheap(optimizer: &Optimizer, call: &Statement) -> bool {
    call.operation.callees().all(|id| {
        let producer = &optimizer.program.functions[id];
        let is_light = |statement: &Statement| !matches!(statement.operation, Operation::Routine(_));
        producer.size() <= CHEAP
            && !producer.has_loop()
            && producer.statements().all(is_light)
            && producer.callees().all(|callee| callee == id)
            && producer.tail_callees().next().is_none()
    })
}

impl Plan {
    /// `fused` gives the function for each consumer, by its result.
    pub fn carry_out(
        &self,
        optimizer: &mut Optimizer,
        id: FunctionId,
        call: &Statement,
        fused: &FxHashMap<Variable, FunctionId>,
    ) {
        optimizer.edit(id, |optimizer, function| {
            function.blocks.iter_mut().for_each(|block| block.statements.retain(|it| it.result != call.result));
            for consumer in function.statements_mut() {
                if let Some(&both) = fused.get(&consumer.result) {
                    let others = consumer.operands.iter().copied().filter(|&it| it != Atom::Variable(call.result));
                    consumer.operands = call.operands.iter().copied().chain(others).collect();
                    consumer.operation = Operation::Call(both);
                }
            }
            for &(source, target) in &self.abandoned {
                let statements = vec![Statement { result: optimizer.program.temporary(), ..call.clone() }];
                let detour = function.blocks.push(Block {
                    parameters: Vec::new(),
                    statements,
                    exit: Exit::Jump(target, Atoms::new()),
                });
                function.blocks[source].exit.redirect(target, detour);
            }
            function.sort_blocks();
        });
    }
}
