//! Splits a function that is too large for one method into *pieces*, in linear time.
//!
//! A piece is `piece(frame, label)`: it starts at the block with that label, and returns the label of
//! the block to run next. The variables that pieces share live in the frame, so an edge between pieces
//! costs the same however many are live. The function itself is left as a loop that runs pieces.

mod chop;
mod frame;
mod partition;
mod piece;

use super::Prepared;
use crate::ir::{Atom, Binary, Builder, Case, Exit, Function, FunctionId, Operation, START, atoms};
use crate::layout::Representation::{Boolean, Long, Object};
use frame::Frame;
use partition::{BLOCK_BITS, Partition};

/// The label that follows a return.
const FINISHED: i64 = -1;
/// A function that chooses among pieces looks at this many bits of the label.
const CHOICE_BITS: i64 = 6;

/// `limit` is the estimated size of a piece.
pub fn split(prepared: &mut Prepared, id: FunctionId, limit: usize) {
    let mut function = prepared.program.functions[id].take();
    chop::chop(prepared, &mut function, limit);
    let partition = Partition::new(&function, limit);
    let frame = Frame::new(prepared, &function, &partition);
    let mut choices = piece::write_all(prepared, id, &function, &partition, &frame);
    let mut shift = BLOCK_BITS;
    while choices.len() > 1 {
        let groups = choices.chunks(1 << CHOICE_BITS).zip((0..).step_by(1 << CHOICE_BITS));
        choices = groups.map(|(group, first)| chooser(prepared, &function, group, first, shift)).collect();
        shift += CHOICE_BITS;
    }
    prepared.program.functions[id] = driver(prepared, id, &function, &frame, choices[0]);
}

/// Starts `function$role(frame, label)`.
fn start_part(prepared: &mut Prepared, function: &Function, role: &str) -> (Builder, [Atom; 2]) {
    let parameters = [prepared.variable(Object), prepared.variable(Long)];
    let name = prepared.derived_name(function.name, role);
    (Builder::new(name, function.site, parameters.to_vec()), parameters.map(Atom::from))
}

/// `choose(frame, label) = group[(label >> shift) - first](frame, label)`
fn chooser(prepared: &mut Prepared, function: &Function, group: &[FunctionId], first: i64, shift: i64) -> FunctionId {
    let (mut builder, [frame, label]) = start_part(prepared, function, "choose");
    let subject = prepared.emit(&mut builder, Long, Operation::Binary(Binary::ShiftRight), &[label, Atom::Int(shift)]);
    let cases = group.iter().zip(first..).map(|(&callee, key)| {
        builder.current = builder.block(Vec::new());
        let next = prepared.emit(&mut builder, Long, Operation::Call(callee), &[frame, label]);
        builder.exit(Exit::Return(next));
        (Case::Int(key), builder.current)
    });
    builder.function.blocks[START].exit = Exit::Switch { subject, cases: cases.collect(), default: None };
    prepared.add_function(builder.function, Long)
}

/// `for (label = 0; label != FINISHED; ) label = run(frame, label);`
fn driver(prepared: &mut Prepared, id: FunctionId, function: &Function, frame: &Frame, run: FunctionId) -> Function {
    let parameters: Vec<_> = function.parameters().iter().map(|&parameter| prepared.variable_like(parameter)).collect();
    let mut builder = Builder::new(function.name, function.site, parameters.clone());
    let frame = frame.create(prepared, &mut builder);
    frame.send(prepared, &mut builder, function.parameters(), &atoms(&parameters));
    let label = prepared.variable(Long);
    let round = builder.block(vec![label]);
    builder.jump(round, [Atom::Int(0)]);

    builder.current = round;
    let next = prepared.emit(&mut builder, Long, Operation::Call(run), &[frame.object, label.into()]);
    let finished = prepared.emit(&mut builder, Boolean, Operation::Binary(Binary::Equal), &[next, Atom::Int(FINISHED)]);
    let (leave, again) = builder.branch(finished);
    builder.current = again;
    builder.jump(round, [next]);

    builder.current = leave;
    let result = frame.receive(prepared, &mut builder, 0, prepared.layout.results[id]);
    builder.exit(Exit::Return(result));
    builder.function
}
