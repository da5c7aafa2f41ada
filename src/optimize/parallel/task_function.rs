//! Makes a function of a task, for both the loop and its scouts to call.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::tasks::Task;
use crate::ir::{Atom, Atoms, Block, BlockId, Builder, Case, Constructor, ConstructorId, Effect, Exit, Form, Function};
use crate::ir::{FunctionId, Operation, PerBlock, Program, START, Variable, atoms};
use crate::optimize::Optimizer;

/// Its results are the number of the exit, unless that is no news, then each exit's arguments, then the outputs.
pub struct TaskFunction<'a> {
    pub task: &'a Task,
    function: FunctionId,
    names_exit: bool,
    /// The parameters of each exit.
    passed: Vec<Vec<Variable>>,
    /// The task's variables that are read after it.
    outputs: Vec<Variable>,
    /// Holds the results, where there are several.
    tuple: ConstructorId,
    /// Holds them on their way between threads. The tuple cannot, as it would then always be allocated.
    pub parcel: ConstructorId,
}

impl<'a> TaskFunction<'a> {
    pub fn new(optimizer: &mut Optimizer, function: &Function, task: &'a Task) -> Self {
        let program = &mut *optimizer.program;
        let bound: FxHashSet<Variable> = task.blocks.iter().flat_map(|&it| function.blocks[it].definitions()).collect();
        let live = function.live_among(|variable| bound.contains(&variable));
        let outputs: Vec<Variable> = task.exits.iter().flat_map(|&exit| &live[exit]).copied().unique().collect();
        let passed: Vec<_> = task.exits.iter().map(|&exit| function.blocks[exit].parameters.clone()).collect();
        let count = passed.iter().map(Vec::len).sum::<usize>() + outputs.len();
        let names_exit = task.exits.len() > 1 || count == 0;
        let (name, fields) = (program.intern("Results"), vec![None; count + usize::from(names_exit)]);
        let results = Constructor { name, form: Form::Tuple, fields };
        let (tuple, parcel) = (program.constructors.push(results.clone()), program.constructors.push(results));
        let outlined =
            Self { task, function: program.functions.next_idx(), names_exit, passed, outputs, tuple, parcel };
        let body = outlined.write(program, function, &live);
        optimizer.add_function(body, Effect::Impure);
        outlined
    }

    /// Empties the task's entry and goes on there. Gives its arguments, and the block that takes its results.
    pub fn cut_out(&self, program: &mut Program, builder: &mut Builder) -> (Atoms, BlockId) {
        let parameters = program.variables_like(&builder.function.blocks[self.task.entry].parameters);
        let arguments = parameters.iter().chain(&self.task.inputs).map(|&variable| variable.into()).collect();
        self.task.blocks.iter().for_each(|&block| builder.function.blocks[block] = Block::default());
        builder.function.blocks[self.task.entry].parameters = parameters;
        let after = self.write_sequel(program, builder);
        builder.current = self.task.entry;
        (arguments, after)
    }

    pub fn call(&self, program: &mut Program, builder: &mut Builder, arguments: Atoms) -> Atoms {
        let result = builder.emit(program, Operation::Call(self.function), arguments);
        let is_alone = program.constructors[self.tuple].fields.len() == 1;
        if is_alone { [result][..].into() } else { builder.fields(program, self.tuple, result) }
    }

    fn write_sequel(&self, program: &mut Program, builder: &mut Builder) -> BlockId {
        let exit = self.names_exit.then(|| program.named("exit"));
        let passed: Vec<_> = self.passed.iter().map(|parameters| program.variables_like(parameters)).collect();
        let after = builder.block(exit.into_iter().chain(passed.concat()).chain(self.outputs.clone()).collect());
        builder.current = after;
        let cases: Vec<Case> = (1..passed.len() as i64).map(Case::Int).collect();
        let (others, first) = builder.switch(exit.map_or(Atom::Unit, Atom::from), &cases);
        for ((arm, &target), arguments) in [first].into_iter().chain(others).zip(&self.task.exits).zip(passed) {
            builder.current = arm;
            builder.jump(target, atoms(&arguments));
        }
        after
    }

    fn write(&self, program: &mut Program, function: &Function, live: &PerBlock<Vec<Variable>>) -> Function {
        let mut builder = Builder::resume(function.clone());
        builder.function.name = program.intern(&format!("{}_task", program.text(function.name)));
        let given = program.variables_like(&function.blocks[self.task.entry].parameters);
        let parameters = given.iter().chain(&self.task.inputs).copied().collect();
        builder.function.blocks[START] = Block { parameters, ..Block::default() };
        builder.jump(self.task.entry, atoms(&given));
        for (number, &exit) in self.task.exits.iter().enumerate() {
            let parameters = program.variables_like(&self.passed[number]);
            let results = self.results_at(number, &parameters, &live[exit]);
            (builder.function.blocks[exit], builder.current) = (Block { parameters, ..Block::default() }, exit);
            let is_alone = results.len() == 1;
            let result =
                if is_alone { results[0] } else { builder.emit(program, Operation::Construct(self.tuple), results) };
            builder.exit(Exit::Return(result));
        }
        builder.function.sort_blocks();
        program.rename(builder.function.blocks.as_raw_slice_mut());
        builder.function
    }

    fn results_at(&self, number: usize, arguments: &[Variable], live: &[Variable]) -> Atoms {
        let mut results = Atoms::from_iter(self.names_exit.then_some(Atom::Int(number as i64)));
        for (other, parameters) in self.passed.iter().enumerate() {
            results.extend(if other == number {
                atoms(arguments)
            } else {
                Atoms::from_elem(Atom::Unset, parameters.len())
            });
        }
        results.extend(
            self.outputs.iter().map(|output| if live.contains(output) { (*output).into() } else { Atom::Unset }),
        );
        results
    }
}
