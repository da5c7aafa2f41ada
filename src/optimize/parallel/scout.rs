//! Writes the loop that scouts run, and has the real loop start them and take their results.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::dependence::Dependence;
use super::outline::Outlined;
use super::round::Round;
use super::tasks::Task;
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Boolean, Value, Void};
use crate::ir::{Atom, Atoms, Block, BlockId, Builder, Constructor, ConstructorId, Exit, Form, Function, Operation};
use crate::ir::{Passing, Program, Promise, Routine, START, Variable, atoms};
use crate::optimize::Optimizer;
use crate::reach::reach;

const ROUNDS_CLASS: &str = "pcf/runtime/Rounds";
const ROUNDS: Passing = Passing::Host(Cow::Borrowed(ROUNDS_CLASS));
const OPEN: Routine = Routine::new(ROUNDS_CLASS, "open", &[], ROUNDS, Impure);
const IS_LONG: Routine = Routine::new(ROUNDS_CLASS, "isLong", &[ROUNDS], Boolean, Impure);
const SEND_SCOUTS: Routine = Routine::new(ROUNDS_CLASS, "sendScouts", &[ROUNDS, Value], Void, Impure);
const HAS_RESULT: Routine = Routine::new(ROUNDS_CLASS, "hasResult", &[ROUNDS], Boolean, Impure);
const TAKE: Routine = Routine::new(ROUNDS_CLASS, "take", &[ROUNDS], Value, Impure);
const CLOSE: Routine = Routine::new(ROUNDS_CLASS, "close", &[ROUNDS], Void, Impure);

const SCOUT_CLASS: &str = "pcf/runtime/Scout";
const SCOUT: Passing = Passing::Host(Cow::Borrowed(SCOUT_CLASS));
const CURRENT: Routine = Routine::new(SCOUT_CLASS, "current", &[], SCOUT, Impure);
const TAKES_ROUND: Routine = Routine::new(SCOUT_CLASS, "takesRound", &[SCOUT], Boolean, Impure);
const GIVE: Routine = Routine::new(SCOUT_CLASS, "give", &[SCOUT, Value], Void, Impure);

pub fn add(optimizer: &mut Optimizer, function: &mut Function, round: &Round, dependence: &Dependence, tasks: &[Task]) {
    let outlined: Vec<Outlined> = tasks.iter().map(|task| Outlined::new(optimizer, function, task)).collect();
    let useful = reach(tasks.iter().map(|task| task.entry), &round.predecessors);
    let mut builder = Builder::resume(function.clone());
    Scout { round, dependence, useful }.write(optimizer.program, &mut builder, &outlined);
    let (work, captures) = close_over(optimizer, builder.function, round);

    let (program, mut builder) = (&mut *optimizer.program, Builder::resume(function.take()));
    let rounds = open(program, &mut builder, round);
    send_scouts(program, &mut builder, round.header, rounds, (work, &captures));
    outlined.iter().for_each(|task| take_or_call(program, &mut builder, task, rounds));
    for &end in &round.ends {
        builder.current = end;
        builder.routine(program, CLOSE, [rounds]);
    }
    *function = builder.function;
}

struct Scout<'a> {
    round: &'a Round,
    dependence: &'a Dependence,
    /// The blocks that lead to a task.
    useful: FxHashSet<BlockId>,
}

impl Scout<'_> {
    /// Cuts a copy of the function down to `loop { if takesRound() { give(task()); ... }; step }`.
    fn write(&self, program: &mut Program, builder: &mut Builder, tasks: &[Outlined]) {
        let (header, cursor) = (self.round.header, &self.round.cursor);
        let parameters = program.variables_like(&cursor.variables);
        let first = atoms(&parameters);
        builder.function.blocks[START] = Block { parameters, ..Block::default() };
        let scout = builder.routine(program, CURRENT, []);
        builder.jump(header, first);

        let (step, end) = (builder.block(Vec::new()), builder.block(Vec::new()));
        builder.function.blocks[end].exit = Exit::Return(Atom::Unit);
        let first_added = builder.function.blocks.next_idx();
        tasks.iter().for_each(|task| call_and_give(program, builder, task, scout));
        let added = builder.function.blocks.indices().skip(first_added.index());
        self.drop_what_waits(&mut builder.function, self.round.blocks.iter().copied().chain(added), step);

        builder.current = header;
        let body = move_exit(builder);
        let is_mine = builder.routine(program, TAKES_ROUND, [scout]);
        builder.exit(Exit::branch(is_mine, body, step));
        builder.current = step;
        let next = cursor.step(program, builder, end);
        builder.jump(header, next);
        builder.function.blocks[header].parameters.clone_from(&cursor.variables);
    }

    fn drop_what_waits(&self, function: &mut Function, blocks: impl Iterator<Item = BlockId>, step: BlockId) {
        let exits: Vec<(BlockId, Exit)> = blocks.map(|block| (block, self.exit(function, block, step))).collect();
        for (id, exit) in exits {
            let block = &mut function.blocks[id];
            block.parameters.retain(|&parameter| !self.dependence.waits(parameter.into()));
            block.statements.retain(|statement| !self.dependence.waits(statement.result.into()));
            block.exit = exit;
        }
    }

    /// The blocks after `step` are those that were added for the tasks.
    fn exit(&self, function: &Function, block: BlockId, step: BlockId) -> Exit {
        let is_useful = |target| target > step || self.round.continues(target) && self.useful.contains(&target);
        let join = self.dependence.join_after(function, block).map(|join| Exit::Jump(join, Atoms::new()));
        let mut exit = join.unwrap_or_else(|| function.blocks[block].exit.clone());
        if let Exit::Jump(target, arguments) = &mut exit {
            let pairs = function.blocks[*target].parameters.iter().zip(&*arguments);
            let kept = pairs.filter(|&(&parameter, _)| is_useful(*target) && !self.dependence.waits(parameter.into()));
            *arguments = kept.map(|(_, &argument)| argument).collect();
        }
        exit.successors_mut().filter(|target| !is_useful(**target)).for_each(|target| *target = step);
        exit
    }
}

fn call_and_give(program: &mut Program, builder: &mut Builder, task: &Outlined, scout: Atom) {
    let (arguments, after) = task.cut_out(program, builder);
    let results = task.call(program, builder, arguments);
    let parcel = builder.emit(program, Operation::Construct(task.parcel), &results);
    builder.routine(program, GIVE, [scout, parcel]);
    builder.jump(after, results);
}

/// Makes the scout's function the code of a thunk, which the runtime can call. Gives what that captures.
fn close_over(optimizer: &mut Optimizer, mut scout: Function, round: &Round) -> (ConstructorId, Vec<Variable>) {
    let program = &mut *optimizer.program;
    scout.sort_blocks();
    let free = scout.live_in().swap_remove(START);
    scout.blocks[START].parameters.extend(&free);
    program.rename(scout.blocks.as_raw_slice_mut());
    let name = program.intern(&format!("{}_scout", program.text(scout.name)));
    scout.name = name;
    let captures = [round.cursor.variables.clone(), free].concat();
    let fields = captures.iter().map(|&capture| program.variables[capture]).collect();
    let form = Form::Promise(optimizer.add_function(scout, Impure), Promise::Name);
    (optimizer.program.constructors.push(Constructor { name, form, fields }), captures)
}

/// Puts `Rounds.open()` on the way into the loop.
fn open(program: &mut Program, builder: &mut Builder, round: &Round) -> Atom {
    let parameters = program.variables_like(&builder.function.blocks[round.header].parameters);
    let before = builder.block(parameters.clone());
    for (_, block) in builder.function.blocks.iter_mut_enumerated().filter(|(id, _)| !round.blocks.contains(id)) {
        block.exit.successors_mut().filter(|target| **target == round.header).for_each(|target| *target = before);
    }
    builder.current = before;
    let rounds = builder.routine(program, OPEN, []);
    builder.jump(round.header, atoms(&parameters));
    rounds
}

fn send_scouts(
    program: &mut Program,
    builder: &mut Builder,
    header: BlockId,
    rounds: Atom,
    (work, captures): (ConstructorId, &[Variable]),
) {
    builder.current = header;
    let body = move_exit(builder);
    let is_long = builder.routine(program, IS_LONG, [rounds]);
    builder.require(is_long, body);
    let work = builder.emit(program, Operation::Construct(work), atoms(captures));
    builder.routine(program, SEND_SCOUTS, [rounds, work]);
    builder.jump(body, []);
}

fn take_or_call(program: &mut Program, builder: &mut Builder, task: &Outlined, rounds: Atom) {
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

/// Moves the current block's exit to a new block.
fn move_exit(builder: &mut Builder) -> BlockId {
    let exit = std::mem::take(&mut builder.function.blocks[builder.current].exit);
    builder.function.blocks.push(Block { exit, ..Block::default() })
}
