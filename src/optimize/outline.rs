//! Makes a function of each loop over a list, as fusion needs. Those that it leaves are inlined again later.

use itertools::Itertools;

use super::Optimizer;
use super::analysis::{Loop, loops};
use crate::ir::{Atom, Atoms, Block, BlockId, Builder, Case, Constructor, ConstructorId, Dominators, Effect, Exit};
use crate::ir::{Form, Function, Operation, Program, START, Variable, atoms};

const SIZE_LIMIT: usize = 400;
const WIDTH_LIMIT: usize = 12;

/// A loop that tests a list first, and has no other way out but failure.
struct Walk {
    header: BlockId,
    exit: BlockId,
    /// What it reads from before it.
    inputs: Vec<Variable>,
    /// The header's parameters that are read after it.
    outputs: Vec<Variable>,
}

pub fn outline_list_loops(optimizer: &mut Optimizer) {
    optimizer.rewrite_each(|optimizer, id| {
        optimizer.edit(id, |optimizer, function| {
            let mut changed = false;
            while let Some(walk) = innermost_walk(function) {
                outline(optimizer, function, &walk);
                changed = true;
            }
            changed
        })
    });
}

fn innermost_walk(function: &Function) -> Option<Walk> {
    let dominators = (function.has_loop() && function.size() <= SIZE_LIMIT).then(|| Dominators::new(function))?;
    loops(function, &dominators)?.iter().rev().find_map(|cycle| as_walk(function, cycle))
}

fn as_walk(function: &Function, cycle: &Loop) -> Option<Walk> {
    let header = &function.blocks[cycle.header];
    let exit = only_exit(function, cycle).filter(|&exit| starts_with_list_test(header, cycle, exit))?;
    let outputs = function.live_in()[exit].iter().copied().filter(|live| header.parameters.contains(live)).collect();
    let mut body = function.clone();
    body.blocks[exit] = Block::default();
    let walk = Walk { header: cycle.header, exit, inputs: body.live_in().remove(cycle.header), outputs };
    (walk.inputs.len() + header.parameters.len() <= WIDTH_LIMIT).then_some(walk)
}

fn only_exit(function: &Function, cycle: &Loop) -> Option<BlockId> {
    let targets = cycle.blocks.iter().flat_map(|&block| function.blocks[block].exit.successors());
    targets.filter(|&it| !cycle.contains(it) && !matches!(function.blocks[it].exit, Exit::Fail(..))).exactly_one().ok()
}

fn starts_with_list_test(header: &Block, cycle: &Loop, exit: BlockId) -> bool {
    let Exit::Switch { subject, cases, .. } = &header.exit else { return false };
    header.statements.is_empty()
        && matches!(cases[0].0, Case::Constructor(_))
        && !cycle.is_invariant(*subject)
        && header.exit.successors().contains(&exit)
}

fn outline(optimizer: &mut Optimizer, function: &mut Function, walk: &Walk) {
    let program = &mut *optimizer.program;
    let fields = walk.outputs.iter().map(|&output| program.variables[output]).collect();
    let name = program.intern("LoopState");
    let state = program.constructors.push(Constructor { name, form: Form::Tuple, fields });
    let outlined = write_function(program, function, walk, state);
    let outlined = optimizer.add_function(outlined, Effect::Impure);

    let mut builder = Builder::resume(function.take());
    let header = &mut builder.function.blocks[walk.header];
    let parameters = optimizer.program.variables_like(&header.parameters);
    let arguments: Atoms = atoms(&parameters).into_iter().chain(atoms(&walk.inputs)).collect();
    (header.parameters, builder.current) = (parameters, walk.header);
    let result = builder.emit(optimizer.program, Operation::Call(outlined), arguments);
    let outputs =
        if walk.outputs.len() == 1 { [result][..].into() } else { builder.fields(optimizer.program, state, result) };
    let after = builder.block(walk.outputs.clone());
    builder.jump(after, outputs);
    builder.current = after;
    builder.jump(walk.exit, []);
    *function = builder.function;
    function.sort_blocks();
}

/// It will be the next function of the program.
fn write_function(program: &mut Program, function: &Function, walk: &Walk, state: ConstructorId) -> Function {
    let parameters = program.variables_like(&function.blocks[walk.header].parameters);
    let mut builder =
        Builder::new(function.name, function.site, parameters.iter().chain(&walk.inputs).copied().collect());
    let offset = builder.function.append(function.clone()).index();
    let (header, own) = (walk.header + offset, Operation::Call(program.functions.next_idx()));
    for block in builder.function.blocks.indices().skip(1) {
        if let Exit::Jump(target, arguments) = builder.function.blocks[block].exit.clone()
            && target == header
        {
            builder.current = block;
            builder.tail_call(program, own, arguments.into_iter().chain(atoms(&walk.inputs)).collect::<Atoms>());
        }
    }
    builder.current = START;
    builder.jump(header, atoms(&parameters));
    builder.current = walk.exit + offset;
    builder.function.blocks[builder.current].statements.clear();
    let result = if let [only] = walk.outputs[..] {
        Atom::Variable(only)
    } else {
        builder.emit(program, Operation::Construct(state), atoms(&walk.outputs))
    };
    builder.exit(Exit::Return(result));
    builder.function.sort_blocks();
    program.rename(builder.function.blocks.as_raw_slice_mut());
    builder.function
}
