//! Writes the function for a producer and a consumer.

use rustc_hash::FxHashSet;

use super::Pair;
use super::replay::Replay;
use crate::ir::{Atom, Atoms, Builder, Effect, Function, FunctionId, Operation, Program, START, Statement};
use crate::ir::{TextId, atoms};
use crate::optimize::Optimizer;
use crate::optimize::analysis::{built_values, new_results};
use crate::optimize::splice::inline_calls;

const SIZE_LIMIT: usize = 300;
/// The largest helper of the consumer that is inlined to reach the call on the rest of the value.
const HELPER_LIMIT: usize = 100;
const UNFOLD_ROUNDS: usize = 4;

/// It takes the producer's parameters, then the consumer's others. `None` if no object would be saved.
pub fn combine(optimizer: &mut Optimizer, pair: Pair, replay: Option<&mut Replay>) -> Option<FunctionId> {
    let effect = pair.effect(optimizer);
    let is_reordered = |id: FunctionId| replay.as_ref().is_some_and(|replay| replay.is_reordered(id));
    let inherits_disorder = is_reordered(pair.producer) || pair.consumer.callees().any(is_reordered);
    if inherits_disorder && effect == Effect::Impure
        || !optimizer.afford(optimizer.program.functions[pair.producer].size())
    {
        return None;
    }
    let body = optimizer.program.copy_of(pair.producer);
    let objects = Some(new_results(&body)).filter(|objects| !objects.is_empty())?;
    let mut function = consume_results(optimizer.program, body, pair);
    optimizer.simplify_function(&mut function);
    let mut inlined = FxHashSet::default();
    for _ in 0..UNFOLD_ROUNDS {
        if function.size() > SIZE_LIMIT || !unfold(optimizer, &mut function, pair, is_reordered, &mut inlined) {
            break;
        }
    }
    let survivors = built_values(&function);
    if function.size() > SIZE_LIMIT
        || objects.iter().any(|object| survivors.contains(object))
        || !optimizer.afford(function.size())
    {
        return None;
    }
    let id = optimizer.add_function(function, effect);
    if let Some(replay) = replay {
        let plain = plain(optimizer.program, pair);
        replay.note_new(optimizer.program, plain, inherits_disorder);
    }
    Some(id)
}

fn consume_results(program: &mut Program, producer: Function, pair: Pair) -> Function {
    let mut others = match pair.consumer {
        Operation::Call(consumer) => program.functions[consumer].parameters().to_vec(),
        _ => vec![program.temporary(), program.temporary()],
    };
    others.remove(pair.operand);
    let others = program.variables_like(&others);
    let mut builder = Builder::resume(producer);
    builder.function.name = name(program, pair);
    builder.function.blocks[START].parameters.extend(&others);
    for (block, value) in builder.function.returns() {
        let mut operands: Atoms = atoms(&others);
        operands.insert(pair.operand, value);
        builder.current = block;
        builder.tail_call(program, pair.consumer, operands);
    }
    builder.function
}

/// The two calls, one after the other.
pub fn plain(program: &mut Program, pair: Pair) -> Function {
    let producer = &program.functions[pair.producer];
    let (name, site, parameters) = (producer.name, producer.site, producer.parameters().to_vec());
    let parameters = program.variables_like(&parameters);
    let mut builder = Builder::new(name, site, parameters.clone());
    builder.tail_call(program, Operation::Call(pair.producer), atoms(&parameters));
    consume_results(program, builder.function, pair)
}

fn name(program: &mut Program, pair: Pair) -> TextId {
    let producer = program.functions[pair.producer].name;
    let Operation::Call(consumer) = pair.consumer else { return producer };
    let joined = format!("{}_{}", program.text(program.functions[consumer].name), program.text(producer));
    if joined.len() > 60 { producer } else { program.intern(&joined) }
}

/// Inlines the consumer where its operand is known, and the helpers that it hands values to.
fn unfold(
    optimizer: &mut Optimizer,
    function: &mut Function,
    pair: Pair,
    is_reordered: impl Fn(FunctionId) -> bool,
    inlined: &mut FxHashSet<FunctionId>,
) -> bool {
    let built = built_values(function);
    let is_known = |operand: &Atom| built.contains(operand) || matches!(operand, Atom::Nullary(_));
    let calls = function.statements().filter(|statement| matches!(statement.operation, Operation::Call(_)));
    let produced: FxHashSet<Atom> = calls.map(|call| call.result.into()).collect();
    let earlier = inlined.clone();
    let choose = |optimizer: &mut Optimizer, call: &Statement, callee: FunctionId| {
        if call.operation == pair.consumer {
            return is_known(&call.operands[pair.operand]);
        }
        let helper = &optimizer.program.functions[callee];
        let is_handed_a_value = call.operands.iter().any(|operand| is_known(operand) || produced.contains(operand));
        let is_fit = helper.size() <= HELPER_LIMIT && !helper.calls(callee) && !is_reordered(callee);
        let chosen = is_handed_a_value && is_fit && !earlier.contains(&callee);
        if chosen {
            inlined.insert(callee);
        }
        chosen
    };
    let changed = inline_calls(optimizer, function, choose);
    if changed {
        optimizer.simplify_function(function);
    }
    changed
}
