//! Makes a function of each loop over a list, as fusion needs. Those that it leaves are inlined again later.

use super::Optimizer;
use super::analysis::{Loop, loops};
use crate::ir::{
    Atom, Atoms, BlockId, Builder, Case, Constructor, Dominators, Effect, Exit, Form, Function, Operation,
};
use crate::ir::{Program, Variable, atoms};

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
    let Exit::Switch { subject, cases, .. } = &header.exit else { return None };
    let tests_list =
        matches!(cases[0].0, Case::Constructor(_)) && !cycle.is_invariant(*subject) && header.statements.is_empty();
    let leaving = cycle
        .blocks
        .iter()
        .flat_map(|&block| function.blocks[block].exit.successors())
        .filter(|&next| !cycle.contains(next));
    let exit = itertools::Itertools::exactly_one(
        leaving.filter(|&next| !matches!(function.blocks[next].exit, Exit::Fail(..))),
    )
    .ok()?;
    if !tests_list || !header.exit.successors().any(|next| next == exit) {
        return None;
    }
    let outputs = function.live_in()[exit].iter().copied().filter(|live| header.parameters.contains(live)).collect();
    let mut body = function.clone();
    body.blocks[exit] = Default::default();
    let inputs = body.live_in().remove(cycle.header);
    (inputs.len() + header.parameters.len() <= WIDTH_LIMIT).then_some(Walk {
        header: cycle.header,
        exit,
        inputs,
        outputs,
    })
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
fn write_function(
    program: &mut Program,
    function: &Function,
    walk: &Walk,
    state: crate::ir::ConstructorId,
) -> Function {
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
    builder.current = crate::ir::START;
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
