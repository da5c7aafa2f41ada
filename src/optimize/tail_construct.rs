//! Tail recursion modulo constructors: `x :: f rest` makes the cell first, and a loop fills in its tail.

use itertools::Itertools;

use super::Optimizer;
use super::depth::count_call;
use super::reuse::store_if_different;
use super::splice::inline_calls;
use crate::ir::{Atom, Atoms, BlockId, Builder, ConstructorId, Effect, Exit, Function, FunctionId, Operation};
use crate::ir::{Program, START, Statement, atoms};
use crate::lower::routines::{CODE_POINT_AT, PIECE};
use crate::tail_calls::close_own_loop;

const SIZE_LIMIT: usize = 300;

/// A recursive call whose result only goes into a field of an object that is returned.
struct Filling {
    block: BlockId,
    call: usize,
    /// The statement that builds that object.
    owner: usize,
    hole: (ConstructorId, u32),
    /// Whether the object is an old one, whose field may be right already.
    is_rebuilt: bool,
}

pub fn fill_in_loops(optimizer: &mut Optimizer) {
    for id in optimizer.program.functions.indices() {
        if let Some(fillings) = fillings(optimizer, id)
            && optimizer.afford(optimizer.program.functions[id].size())
        {
            fill_in_loop(optimizer, id, &fillings);
        }
    }
}

/// `chars` and `split` recurse only for the sake of fusion, and must take no stack even at `-O0`.
pub fn fill_lists_of_text(optimizer: &mut Optimizer) {
    let readers = [CODE_POINT_AT, PIECE].map(|routine| Operation::Routine(optimizer.program.intern_routine(routine)));
    optimizer.values_change = true;
    for id in optimizer.program.functions.indices() {
        if optimizer.program.functions[id].statements().any(|statement| readers.contains(&statement.operation))
            && let Some(fillings) = fillings(optimizer, id)
        {
            fill_in_loop(optimizer, id, &fillings);
        }
    }
}

fn fill_in_loop(optimizer: &mut Optimizer, id: FunctionId, fillings: &[Filling]) {
    let filler = add_filler(optimizer, id, fillings);
    optimizer.edit(id, |optimizer, function| {
        fillings.iter().for_each(|filling| start_filling(optimizer.program, function, filling, filler))
    });
    optimizer.count("fill a constructor in a loop");
}

/// A version of the function that is all one loop, at the cost of a spare object for its result to go into.
pub fn as_one_loop(optimizer: &mut Optimizer, id: FunctionId) -> Option<Function> {
    let fillings = fillings(optimizer, id)?;
    let (filler, (constructor, field)) = (add_filler(optimizer, id, &fillings), fillings[0].hole);
    let (original, program) = (optimizer.program.functions[id].clone(), &mut *optimizer.program);
    let parameters = program.variables_like(original.parameters());
    let mut builder = Builder::new(original.name, original.site, parameters.clone());
    let fields = Atoms::from_elem(Atom::Unset, program.constructors[constructor].fields.len());
    let spare = builder.emit(program, Operation::Construct(constructor), fields);
    builder.emit(program, Operation::Call(filler), [&atoms(&parameters)[..], &[spare, Atom::Int(0)]].concat());
    builder.tail_call(program, Operation::Load(constructor, field), [spare]);
    inline_calls(optimizer, &mut builder.function, |_, _, _| true);
    optimizer.simplify_function(&mut builder.function);
    Some(builder.function)
}

fn add_filler(optimizer: &mut Optimizer, id: FunctionId, fillings: &[Filling]) -> FunctionId {
    let may_run_away = optimizer.effects.of_function(id) > Effect::MayFail;
    let filler = write_filler(optimizer.program, id, fillings, may_run_away);
    let filler = optimizer.program.functions.push(filler);
    close_own_loop(optimizer.program, filler);
    optimizer.simplify(filler);
    filler
}

/// Every recursive call must be such a filling, with the same field.
fn fillings(optimizer: &Optimizer, id: FunctionId) -> Option<Vec<Filling>> {
    let function = Some(&optimizer.program.functions[id]).filter(|function| function.size() <= SIZE_LIMIT)?;
    let calls = function.positions().filter(|(.., statement)| statement.operation == Operation::Call(id));
    let fillings: Vec<Filling> =
        calls.map(|(block, call, _)| filling(optimizer, function, block, call)).collect::<Option<_>>()?;
    fillings.iter().map(|filling| filling.hole).all_equal_value().is_ok().then_some(fillings)
}

fn filling(optimizer: &Optimizer, function: &Function, id: BlockId, call: usize) -> Option<Filling> {
    let block = &function.blocks[id];
    let (result, after) = (Atom::Variable(block.statements[call].result), &block.statements[call + 1..]);
    let only_builds = |it: &Statement| {
        matches!(it.operation, Operation::Rebuild(_))
            || matches!(it.operation, Operation::Construct(_) | Operation::Binary(_))
                && optimizer.effects.of_operation(optimizer.program, it.operation) == Effect::Total
    };
    let used_once = block.operands().filter(|&operand| operand == result).count() == 1;
    let (offset, owner) = after.iter().find_position(|statement| statement.operands.contains(&result))?;
    let (Operation::Construct(constructor) | Operation::Rebuild(constructor)) = owner.operation else { return None };
    let field = owner.operands.iter().position(|&operand| operand == result)? as u32;
    let is_rebuilt = matches!(owner.operation, Operation::Rebuild(_));
    let fits = used_once && after.iter().all(only_builds) && matches!(block.exit, Exit::Return(_));
    fits.then_some(Filling { block: id, call, owner: call + 1 + offset, hole: (constructor, field), is_rebuilt })
}

/// Takes the call out, and gives its arguments followed by the object that waits for its result.
fn open_hole(function: &mut Function, filling: &Filling) -> Atoms {
    let statements = &mut function.blocks[filling.block].statements;
    statements[filling.owner].operands[filling.hole.1 as usize] = Atom::Unset;
    let owner = statements[filling.owner].result;
    statements.remove(filling.call).operands.into_iter().chain([owner.into()]).collect()
}

fn start_filling(program: &mut Program, function: &mut Function, filling: &Filling, filler: FunctionId) {
    let mut operands = open_hole(function, filling);
    operands.push(Atom::Int(1));
    let call =
        Statement { result: program.temporary(), operation: Operation::Call(filler), operands, site: function.site };
    function.blocks[filling.block].statements.push(call);
}

/// A copy that stores its result in an object that it is given. It will be the next function of the program.
fn write_filler(program: &mut Program, id: FunctionId, fillings: &[Filling], may_run_away: bool) -> Function {
    let (filler, (constructor, field)) = (program.functions.next_idx(), fillings[0].hole);
    let (owner, depth) = (program.named("last"), program.named("depth"));
    let mut builder = Builder::resume(program.copy_of(id));
    builder.function.blocks[START].parameters.extend([owner, depth]);
    for (block, value) in builder.function.returns() {
        let next = fillings
            .iter()
            .find(|filling| filling.block == block)
            .map(|filling| open_hole(&mut builder.function, filling));
        builder.current = block;
        if matches!(fillings, [only] if only.is_rebuilt) {
            store_if_different(program, &mut builder, (constructor, field), owner.into(), value);
        } else {
            builder.emit(program, Operation::Store(constructor, field), [owner.into(), value]);
        }
        builder.exit(Exit::Return(Atom::Unit));
        if let Some(mut arguments) = next {
            arguments.push(if may_run_away { count_call(program, &mut builder, depth.into()) } else { depth.into() });
            builder.tail_call(program, Operation::Call(filler), arguments);
        }
    }
    builder.function
}
