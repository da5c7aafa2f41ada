//! Writes what scouts run: the free part of a round, and a loop round it.

use std::borrow::Cow;

use super::dependence::Dependence;
use super::reports::{Carrier, Reports};
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Boolean, Long, Value, Void};
use crate::ir::{Atom, Atoms, Block, BlockId, Builder, Constructor, ConstructorId, Exit, Form, Function, FunctionId};
use crate::ir::{Operation, Passing, Program, Promise, Routine, START, Variable, atoms};
use crate::optimize::Optimizer;
use crate::optimize::repair::repair;

const SCOUT_CLASS: &str = "pcf/runtime/Scout";
const SCOUT: Passing = Passing::Host(Cow::Borrowed(SCOUT_CLASS));
const CURRENT: Routine = Routine::new(SCOUT_CLASS, "current", &[], SCOUT, Impure);
const TAKES_ROUND: Routine = Routine::new(SCOUT_CLASS, "takesRound", &[SCOUT], Boolean, Impure);

const BATCH_CLASS: &str = "pcf/runtime/Batch";
const BATCH: Passing = Passing::Host(Cow::Borrowed(BATCH_CLASS));
/// It forgets what an unfinished round gave, so that a round can be tried again.
const BEGIN_ROUND: Routine = Routine::new(BATCH_CLASS, "beginRound", &[], BATCH, Impure);
const END_ROUND: Routine = Routine::new(BATCH_CLASS, "endRound", &[BATCH], Void, Impure);
const GIVE_NUMBER: Routine = Routine::new(BATCH_CLASS, "give", &[BATCH, Long], Void, Impure);
const GIVE_BOOLEAN: Routine = Routine::new(BATCH_CLASS, "give", &[BATCH, Boolean], Void, Impure);
const GIVE_OBJECT: Routine = Routine::new(BATCH_CLASS, "give", &[BATCH, Value], Void, Impure);

pub struct Work {
    /// Runs the free part of one round, and reports on it.
    pub round: FunctionId,
    pub inputs: Vec<Variable>,
    /// A thunk that runs a scout's loop.
    pub constructor: ConstructorId,
    pub captures: Vec<Variable>,
}

pub fn write(optimizer: &mut Optimizer, dependence: &Dependence, reports: &Reports) -> Work {
    let round = write_round(optimizer.program, dependence, reports);
    let (round, inputs) = close_over(optimizer, round, "round");
    let scout = write_loop(optimizer.program, dependence, round, &inputs);
    let (scout, captures) = close_over(optimizer, scout, "scout");
    let program = &mut *optimizer.program;
    let (name, form) = (program.functions[scout].name, Form::Promise(scout, Promise::Need));
    let fields = captures.iter().map(|&capture| program.variables[capture]).collect();
    Work { round, inputs, constructor: program.constructors.push(Constructor { name, form, fields }), captures }
}

/// `loop { if takesRound() { round(...) }; step }`
fn write_loop(program: &mut Program, dependence: &Dependence, round: FunctionId, inputs: &[Variable]) -> Function {
    let (Function { name, site, .. }, cursor) = (dependence.function, &dependence.round.cursor);
    let mut builder = Builder::new(*name, *site, cursor.variables.clone());
    let scout = builder.routine(program, CURRENT, []);
    let (header, step) = (builder.block(cursor.variables.clone()), builder.block(Vec::new()));
    builder.jump(header, atoms(&cursor.variables));
    builder.current = header;
    let is_mine = builder.routine(program, TAKES_ROUND, [scout]);
    builder.require(is_mine, step);
    builder.emit(program, Operation::Call(round), atoms(inputs));
    builder.jump(step, []);
    builder.current = step;
    let end = builder.function.blocks.push(Block { exit: Exit::Return(Atom::Unit), ..Block::default() });
    let next = cursor.step(program, &mut builder, end);
    builder.jump(header, next);
    builder.function
}

fn write_round(program: &mut Program, dependence: &Dependence, reports: &Reports) -> Function {
    let mut builder = Builder::resume(dependence.function.clone());
    builder.function.blocks[START] = Block::default();
    let batch = builder.routine(program, BEGIN_ROUND, []);
    let done = builder.block(Vec::new());
    builder.current = done;
    builder.routine(program, END_ROUND, [batch]);
    builder.exit(Exit::Return(batch));
    let exit = Exit::Fail(Atom::String(program.intern("the round fails")), builder.site);
    let failed = builder.function.blocks.push(Block { exit, ..Block::default() });
    let mut writer = RoundWriter { program, dependence, builder, batch, done, failed };
    writer.builder.function.blocks[START].exit = Exit::Jump(dependence.round.body(), Atoms::new());
    let certain = dependence.round.blocks.iter().filter(|&&block| !dependence.is_uncertain(block));
    certain.for_each(|&block| writer.block(block, reports));
    writer.builder.function
}

struct RoundWriter<'a> {
    program: &'a mut Program,
    dependence: &'a Dependence<'a>,
    builder: Builder,
    batch: Atom,
    done: BlockId,
    /// It need only throw: the loop will run the round itself, and fail in the proper way.
    failed: BlockId,
}

impl RoundWriter<'_> {
    fn block(&mut self, id: BlockId, reports: &Reports) {
        let block = &mut self.builder.function.blocks[id];
        block.parameters.retain(|&parameter| !self.dependence.waits(parameter.into()));
        block.statements.retain(|statement| !self.dependence.waits(statement.result.into()));
        self.builder.current = id;
        if let Some((number, _, report)) = reports.stations.get_full(&id) {
            let announcement = report.is_announced.then_some((Atom::Int(number as i64), Carrier::Number));
            let values = report.values.iter().map(|&(variable, carrier)| (variable.into(), carrier));
            announcement.into_iter().chain(values).for_each(|(value, carrier)| self.give(value, carrier));
        }
        self.builder.exit(self.exit(id));
    }

    fn give(&mut self, value: Atom, carrier: Carrier) {
        let (routine, value) = match carrier {
            Carrier::Recomputed | Carrier::Constant(_) => return,
            Carrier::Number => (GIVE_NUMBER, value),
            Carrier::Boolean => (GIVE_BOOLEAN, value),
            Carrier::Parcel(it) => (GIVE_OBJECT, self.builder.emit(self.program, Operation::Construct(it), [value])),
        };
        self.builder.routine(self.program, routine, [self.batch, value]);
    }

    fn exit(&self, id: BlockId) -> Exit {
        let Dependence { function, round, .. } = self.dependence;
        let mut exit = match function.blocks[id].exit.clone() {
            _ if round.ends.contains(&id) || self.dependence.hides_way(id) => {
                Exit::Jump(self.dependence.join(id), Atoms::new())
            }
            Exit::Jump(target, arguments) => {
                let pairs = function.blocks[target].parameters.iter().zip(arguments);
                let kept = pairs.filter(|&(&parameter, _)| self.dependence.is_free(parameter.into()));
                Exit::Jump(target, kept.map(|(_, argument)| argument).collect())
            }
            switch => switch,
        };
        exit.successors_mut().for_each(|target| *target = self.landing(*target));
        exit
    }

    /// Where a scout goes in place of a block.
    fn landing(&self, mut block: BlockId) -> BlockId {
        while self.dependence.is_uncertain(block) {
            block = self.dependence.join(block);
        }
        match block {
            _ if self.dependence.round.continues(block) => block,
            _ if block == self.dependence.round.header => self.done,
            _ => self.failed,
        }
    }
}

/// Makes parameters of the variables that a function reads from outside, and gives all that it must be passed.
fn close_over(optimizer: &mut Optimizer, mut function: Function, role: &str) -> (FunctionId, Vec<Variable>) {
    let program = &mut *optimizer.program;
    function.sort_blocks();
    let free = function.live_in().swap_remove(START);
    function.blocks[START].parameters.extend(free);
    let inputs = function.parameters().to_vec();
    repair(program, &mut function);
    program.rename(function.blocks.as_raw_slice_mut());
    function.name = program.intern(&format!("{}_{role}", program.text(function.name)));
    (optimizer.add_function(function, Impure), inputs)
}
