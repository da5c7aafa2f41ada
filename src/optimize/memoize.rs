//! Shares equal pure calls at run time.
//!
//! A pure function that calls itself more than once, or a few that call one another, on arguments that could come
//! round again, are given a table for the span of the outermost call. The table sleeps unless it is being hit: see
//! `Memo.java`.

use std::borrow::Cow;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Optimizer;
use super::analysis::Definitions;
use super::direct_style::FUEL;
use crate::flow::Flow;
use crate::ir::Passing::{Boolean, Borrowed, Long, Void};
use crate::ir::{Atom, Atoms, Binary, BlockId, Builder, Components, Effect, Exit, Function, FunctionId, Kind};
use crate::ir::{Operation, Passing, Program, Routine, START, Statement, atoms};

const SIZE_LIMIT: usize = 200;
const CALL_LIMIT: usize = 8;
const GROUP_LIMIT: usize = 4;
const NUMBER_KEYS: usize = 4;
const OBJECT_KEYS: usize = 2;

const CLASS: &str = "pcf/runtime/Memo";
const MEMO: Passing = Passing::Host(Cow::Borrowed(CLASS));
const OPEN: Routine = Routine::new(CLASS, "open", &[], MEMO, Effect::Impure);
const BORROW: Routine = Routine::new(CLASS, "borrow", &[], MEMO, Effect::Impure);
const GIVE_BACK: Routine = Routine::new(CLASS, "giveBack", &[MEMO], Void, Effect::Impure);
const IS_AWAKE: Routine = Routine::new(CLASS, "isAwake", &[MEMO], Boolean, Effect::Impure);
const FIND: Routine =
    Routine::new(CLASS, "find", &[MEMO, Long, Long, Long, Long, Borrowed, Borrowed], Boolean, Effect::Impure);
const FOUND: Routine = Routine::new(CLASS, "found", &[MEMO], Long, Effect::Impure);
const KEEP: Routine =
    Routine::new(CLASS, "keep", &[MEMO, Long, Long, Long, Long, Borrowed, Borrowed, Long], Void, Effect::Impure);

/// The indices of the parameters that tell one call from another.
#[derive(Default)]
struct Key {
    numbers: Vec<usize>,
    objects: Vec<usize>,
    gives_boolean: bool,
}

/// Functions that share a table, in the order of their workers.
type Group = IndexMap<FunctionId, Key, FxBuildHasher>;

/// Tail calls must already be loops.
pub fn memoize(optimizer: &mut Optimizer) {
    let (program, mut candidates) = (&*optimizer.program, Components::of_calls(optimizer.program).members);
    let is_pure = |&id: &FunctionId| optimizer.effects.of_function(id) < Effect::Impure;
    candidates.iter_mut().for_each(|members| members.retain(is_pure));
    let groups = candidates.iter().flat_map(|members| {
        let alone = members.iter().map(std::slice::from_ref);
        [&members[..]].into_iter().filter(|all| (2..=GROUP_LIMIT).contains(&all.len())).chain(alone)
    });
    let groups = groups.filter(|members| members.iter().any(|&id| branches(members, &program.functions[id])));
    let groups = groups.collect_vec();
    let Some(flow) = (!groups.is_empty()).then(|| Flow::new(program)) else { return };
    let (tail_cycles, mut taken) = (Components::of_tail_calls(program), FxHashSet::default());
    let keyed = |members: &[FunctionId]| -> Option<Group> {
        let fits = |&id: &FunctionId| program.functions[id].size() <= SIZE_LIMIT && !tail_cycles.cyclic[id];
        (members.len() == 1 || members.iter().all(fits)).then_some(())?;
        members.iter().map(|&id| Some((id, key(program, &flow, members, id)?))).collect()
    };
    let groups = groups.into_iter().filter_map(keyed).filter(|group| group.keys().all(|&id| taken.insert(id)));
    for group in groups.collect_vec() {
        if optimizer.afford(SIZE_LIMIT * group.len()) {
            give_table(optimizer, &group, &tail_cycles);
        }
    }
}

fn give_table(optimizer: &mut Optimizer, group: &Group, tail_cycles: &Components) {
    let first = optimizer.program.functions.next_idx();
    let workers = group.keys().map(|&id| write_worker(optimizer.program, id, group, first)).collect_vec();
    for (&id, worker) in group.keys().zip(workers) {
        // Giving the table back needs one thread, and a call that need not be a tail call.
        let can_borrow = !optimizer.program.embedded && !tail_cycles.cyclic[id];
        let worker = optimizer.add_function(worker, Effect::Impure);
        optimizer.program.functions[id] = write_opener(optimizer.program, id, worker, can_borrow);
    }
    optimizer.count("memoize");
}

/// For a program that has been given scouts.
pub fn borrow_per_thread(program: &mut Program) {
    let own = Routine::new("pcf/runtime/Scout", "borrowMemo", &[], MEMO, Effect::Impure);
    let [shared, own] = [BORROW, own].map(|routine| Operation::Routine(program.intern_routine(routine)));
    let statements = program.functions.iter_mut().flat_map(Function::statements_mut);
    statements.filter(|statement| statement.operation == shared).for_each(|statement| statement.operation = own);
}

/// Whether one run of the function can make two calls into its group.
fn branches(members: &[FunctionId], function: &Function) -> bool {
    let calls: Vec<BlockId> = calls_to(members, function).map(|(block, ..)| block).collect();
    let reaches_a_call = |&from: &BlockId| {
        function.blocks[from]
            .exit
            .successors()
            .flat_map(|next| function.reachable_from(next))
            .any(|it| calls.contains(&it))
    };
    calls.len() <= CALL_LIMIT
        && function.size() <= SIZE_LIMIT
        && (!calls.iter().all_unique() || calls.iter().any(reaches_a_call))
}

fn calls_to<'a>(
    callees: &'a [FunctionId],
    function: &'a Function,
) -> impl Iterator<Item = (BlockId, usize, &'a Statement)> {
    function.positions().filter(|(.., it)| matches!(it.operation, Operation::Call(callee) if callees.contains(&callee)))
}

/// Where several functions share a table, a key is numbers alone, and leaves room for one that says whose it is.
fn key(program: &Program, flow: &Flow, members: &[FunctionId], id: FunctionId) -> Option<Key> {
    let (function, result) = (&program.functions[id], flow.result(id).kinds);
    let (definitions, is_alone) = (Definitions::new(function), members.len() == 1);
    let mut key = Key { gives_boolean: result == Kind::Bool.into(), ..Key::default() };
    for (index, &parameter) in function.parameters().iter().enumerate() {
        let arguments: Atoms = calls_to(&[id], function).map(|(.., call)| call.operands[index]).collect();
        let is_fuel = program.variables[parameter].is_some_and(|name| program.text(name) == FUEL);
        match flow.variable(parameter).kinds {
            _ if is_fuel || is_alone && arguments.iter().all(|&argument| argument == parameter.into()) => {}
            kinds if kinds == Kind::Int.into() && !arguments.iter().any(|&it| scatters(&definitions, it)) => {
                key.numbers.push(index)
            }
            kinds if kinds == Kind::Data.into() && is_alone && can_recur(&definitions, &arguments) => {
                key.objects.push(index)
            }
            _ => return None,
        }
    }
    let fits = key.numbers.len() + usize::from(!is_alone) <= NUMBER_KEYS && key.objects.len() <= OBJECT_KEYS;
    (fits && (key.gives_boolean || result == Kind::Int.into())).then_some(key)
}

/// A number that is multiplied on the way down, as an index or a seed is, all but never recurs.
fn scatters(definitions: &Definitions, argument: Atom) -> bool {
    let steps = std::iter::successors(definitions.binary(argument), |&(_, left, _)| definitions.binary(left));
    steps.take(4).any(|(operator, ..)| matches!(operator, Binary::Multiply | Binary::WrappingMultiply))
}

/// Objects are compared by identity: a new one never recurs, nor do the separate branches of a tree.
fn can_recur(definitions: &Definitions, arguments: &[Atom]) -> bool {
    let operations: Vec<_> =
        arguments.iter().map(|&it| definitions.get(it).map(|statement| statement.operation)).collect();
    let are_old = operations.iter().all(|operation| matches!(operation, None | Some(Operation::Field(..))))
        && arguments.iter().all(|argument| argument.variable().is_some());
    are_old && arguments.len() > 1 && operations.iter().flatten().all_equal()
}

/// The function with the table as a last parameter. The group's workers will be the functions from `first` on.
fn write_worker(program: &mut Program, id: FunctionId, group: &Group, first: FunctionId) -> Function {
    let (members, memo) = (group.keys().copied().collect_vec(), program.named("memo"));
    let mut builder = Builder::resume(program.copy_of(id));
    builder.function.blocks[START].parameters.push(memo);
    let calls: Vec<_> = calls_to(&members, &builder.function).map(|(block, index, _)| (block, index)).collect();
    for (block, index) in calls.into_iter().rev() {
        let (mut call, rest) = builder.split(block, index);
        let (number, _, key) = call.operation.callees().find_map(|it| group.get_full(&it)).expect("a member");
        call.operands.push(memo.into());
        call.operation = Operation::Call(first + number);
        call_through_table(program, &mut builder, &call, (key, number), rest);
    }
    builder.function
}

/// The callee's number in its group pads the key.
fn call_through_table(
    program: &mut Program,
    builder: &mut Builder,
    call: &Statement,
    (key, number): (&Key, usize),
    rest: BlockId,
) {
    let memo = call.operands[call.operands.len() - 1];
    let padded = |indices: &[usize], padding, count| {
        indices.iter().map(|&index| call.operands[index]).pad_using(count, move |_| padding).collect::<Atoms>()
    };
    let mut entry: Atoms =
        [memo].into_iter().chain(padded(&key.numbers, Atom::Int(number as i64), NUMBER_KEYS)).collect();
    entry.extend(padded(&key.objects, memo, OBJECT_KEYS));

    let is_awake = builder.routine(program, IS_AWAKE, [memo]);
    let (awake, asleep) = builder.branch(is_awake);
    builder.current = asleep;
    let result = builder.emit(program, call.operation, &call.operands);
    builder.jump(rest, [result]);

    builder.current = awake;
    let is_known = builder.routine(program, FIND, &entry);
    let (known, unknown) = builder.branch(is_known);
    builder.current = known;
    let found = builder.routine(program, FOUND, [memo]);
    let found = if key.gives_boolean { builder.binary(program, Binary::Equal, found, Atom::Int(1)) } else { found };
    builder.jump(rest, [found]);

    builder.current = unknown;
    let result = builder.emit(program, call.operation, &call.operands);
    entry.push(if key.gives_boolean { builder.select(program, result, Atom::Int(1), Atom::Int(0)) } else { result });
    builder.routine(program, KEEP, &entry);
    builder.jump(rest, [result]);
}

fn write_opener(program: &mut Program, id: FunctionId, worker: FunctionId, can_borrow: bool) -> Function {
    let original = &program.functions[id];
    let mut builder = Builder::new(original.name, original.site, original.parameters().to_vec());
    let mut arguments = atoms(original.parameters());
    let memo = builder.routine(program, if can_borrow { BORROW } else { OPEN }, []);
    arguments.push(memo);
    let result = builder.emit(program, Operation::Call(worker), arguments);
    if can_borrow {
        builder.routine(program, GIVE_BACK, [memo]);
    }
    builder.exit(Exit::Return(result));
    builder.function
}
