//! Writes the loop that scouts run.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::dependence::Dependence;
use super::round::Round;
use super::task_function::TaskFunction;
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Boolean, Value, Void};
use crate::ir::{Atom, Atoms, Block, BlockId, Builder, Constructor, ConstructorId, Exit, Form, Function, Operation};
use crate::ir::{Passing, Program, Promise, Routine, START, Variable, atoms};
use crate::optimize::Optimizer;
use crate::reach::reach;

const SCOUT_CLASS: &str = "pcf/runtime/Scout";
const SCOUT: Passing = Passing::Host(Cow::Borrowed(SCOUT_CLASS));
const CURRENT: Routine = Routine::new(SCOUT_CLASS, "current", &[], SCOUT, Impure);
const TAKES_ROUND: Routine = Routine::new(SCOUT_CLASS, "takesRound", &[SCOUT], Boolean, Impure);
const GIVE: Routine = Routine::new(SCOUT_CLASS, "give", &[SCOUT, Value], Void, Impure);

/// A thunk that runs a scout's loop.
pub struct Work {
    pub constructor: ConstructorId,
    pub captures: Vec<Variable>,
}

pub fn write(
    optimizer: &mut Optimizer,
    function: &Function,
    (round, dependence): (&Round, &Dependence),
    tasks: &[TaskFunction],
) -> Work {
    let useful = reach(tasks.iter().map(|it| it.task.entry), &round.predecessors);
    let mut builder = Builder::resume(function.clone());
    Scout { round, dependence, useful }.write(optimizer.program, &mut builder, tasks);
    close_over(optimizer, builder.function, round)
}

struct Scout<'a> {
    round: &'a Round,
    dependence: &'a Dependence,
    /// The blocks that lead to a task.
    useful: FxHashSet<BlockId>,
}

impl Scout<'_> {
    /// Cuts a copy of the function down to `loop { if takesRound() { give(task()); ... }; step }`.
    fn write(&self, program: &mut Program, builder: &mut Builder, tasks: &[TaskFunction]) {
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
        let body = builder.move_exit();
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

fn call_and_give(program: &mut Program, builder: &mut Builder, task: &TaskFunction, scout: Atom) {
    let (arguments, after) = task.cut_out(program, builder);
    let results = task.call(program, builder, arguments);
    let parcel = builder.emit(program, Operation::Construct(task.parcel), &results);
    builder.routine(program, GIVE, [scout, parcel]);
    builder.jump(after, results);
}

/// Makes the scout's function the code of a thunk, which the runtime can call.
fn close_over(optimizer: &mut Optimizer, mut scout: Function, round: &Round) -> Work {
    let program = &mut *optimizer.program;
    scout.sort_blocks();
    let free = scout.live_in().swap_remove(START);
    scout.blocks[START].parameters.extend(&free);
    program.rename(scout.blocks.as_raw_slice_mut());
    let name = program.intern(&format!("{}_scout", program.text(scout.name)));
    scout.name = name;
    let captures = [round.cursor.variables.clone(), free].concat();
    let fields = captures.iter().map(|&capture| program.variables[capture]).collect();
    let form = Form::Promise(optimizer.add_function(scout, Impure), Promise::Need);
    Work { constructor: optimizer.program.constructors.push(Constructor { name, form, fields }), captures }
}
