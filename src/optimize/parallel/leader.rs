//! Has the real loop send its scouts and take their results.

use std::borrow::Cow;

use super::round::Round;
use super::scout::Work;
use super::task_function::TaskFunction;
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Boolean, Value, Void};
use crate::ir::{Atom, BlockId, Builder, Exit, Function, Operation, Passing, Program, Routine, atoms};

/// The size of the largest loop whose rounds could be too short for scouts.
const FINE_LIMIT: usize = 100;

const ROUNDS_CLASS: &str = "pcf/runtime/Rounds";
const ROUNDS: Passing = Passing::Host(Cow::Borrowed(ROUNDS_CLASS));
const OPEN: Routine = Routine::new(ROUNDS_CLASS, "open", &[], ROUNDS, Impure);
const HAS_NEWS: Routine = Routine::new(ROUNDS_CLASS, "hasNews", &[ROUNDS], Boolean, Impure);
const WANTS_SCOUT: Routine = Routine::new(ROUNDS_CLASS, "wantsScout", &[ROUNDS], Boolean, Impure);
const SEND_SCOUT: Routine = Routine::new(ROUNDS_CLASS, "sendScout", &[ROUNDS, Value], Void, Impure);
const IS_TOO_FINE: Routine = Routine::new(ROUNDS_CLASS, "isTooFine", &[ROUNDS], Boolean, Impure);
const HAS_RESULT: Routine = Routine::new(ROUNDS_CLASS, "hasResult", &[ROUNDS], Boolean, Impure);
const TAKE: Routine = Routine::new(ROUNDS_CLASS, "take", &[ROUNDS], Value, Impure);
const CLOSE: Routine = Routine::new(ROUNDS_CLASS, "close", &[ROUNDS], Void, Impure);

/// It may bind variables twice, so the function must be repaired afterwards.
pub fn rewrite(program: &mut Program, function: &mut Function, round: &Round, tasks: &[TaskFunction], work: &Work) {
    let plain = (function.size_of(&round.blocks) <= FINE_LIMIT).then(|| copy_loop(function, round));
    let mut builder = Builder::resume(function.take());
    let rounds = open(program, &mut builder, round);
    heed_news(program, &mut builder, (round.header, plain), rounds, work);
    tasks.iter().for_each(|task| take_or_call(program, &mut builder, task, rounds));
    for &end in &round.ends {
        builder.current = end;
        builder.routine(program, CLOSE, [rounds]);
    }
    *function = builder.function;
}

/// Gives the copy's header.
fn copy_loop(function: &mut Function, round: &Round) -> BlockId {
    let first = function.blocks.next_idx();
    for &original in &round.blocks {
        let mut copy = function.blocks[original].clone();
        let moved = |target: BlockId| round.blocks.get_index_of(&target).map_or(target, |index| first + index);
        copy.exit.successors_mut().for_each(|target| *target = moved(*target));
        function.blocks.push(copy);
    }
    first
}

/// Puts `Rounds.open()` on the way into the loop.
fn open(program: &mut Program, builder: &mut Builder, round: &Round) -> Atom {
    let parameters = program.variables_like(&builder.function.blocks[round.header].parameters);
    let before = builder.block(parameters.clone());
    for (_, block) in builder.function.blocks.iter_mut_enumerated().filter(|(id, _)| !round.blocks.contains(id)) {
        block.exit.redirect(round.header, before);
    }
    builder.current = before;
    let rounds = builder.routine(program, OPEN, []);
    builder.jump(round.header, atoms(&parameters));
    rounds
}

/// `if hasNews() { while wantsScout() { sendScout(work) }; if isTooFine() { go on in the plain loop } }`
fn heed_news(
    program: &mut Program,
    builder: &mut Builder,
    (header, plain): (BlockId, Option<BlockId>),
    rounds: Atom,
    work: &Work,
) {
    builder.current = header;
    let (body, sending) = (builder.move_exit(), builder.block(Vec::new()));
    let has_news = builder.routine(program, HAS_NEWS, [rounds]);
    builder.exit(Exit::branch(has_news, sending, body));

    builder.current = sending;
    let (wants_scout, sent) = (builder.routine(program, WANTS_SCOUT, [rounds]), builder.block(Vec::new()));
    builder.require(wants_scout, sent);
    let thunk = builder.emit(program, Operation::Construct(work.constructor), atoms(&work.captures));
    builder.routine(program, SEND_SCOUT, [rounds, thunk]);
    builder.jump(sending, []);

    builder.current = sent;
    let Some(plain) = plain else { return builder.jump(body, []) };
    let is_too_fine = builder.routine(program, IS_TOO_FINE, [rounds]);
    builder.require(is_too_fine, body);
    builder.jump(plain, atoms(&builder.function.blocks[header].parameters));
}

fn take_or_call(program: &mut Program, builder: &mut Builder, task: &TaskFunction, rounds: Atom) {
    let (arguments, after) = task.cut_out(program, builder);
    let is_done = builder.routine(program, HAS_RESULT, [rounds]);
    let (done, undone) = builder.branch(is_done);
    builder.current = done;
    let parcel = builder.routine(program, TAKE, [rounds]);
    let results = builder.fields(program, task.parcel, parcel);
    builder.jump(after, results);
    builder.current = undone;
    let results = task.call(program, builder, arguments);
    builder.jump(after, results);
}
