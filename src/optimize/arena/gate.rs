//! Writes the way into a region.

use std::borrow::Cow;

use itertools::Itertools;

use super::copies::Copies;
use super::encoding::{Encoder, HEADER};
use super::regions::Region;
use super::twins::Twins;
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Boolean, Cells, Long, Void};
use crate::ir::{Atom, Atoms, Builder, Exit, Function, FunctionId, Operation, Passing, Program, Routine, atoms};

pub const GATE_CLASS: &str = "pcf/runtime/Gate";
const GATE: Passing = Passing::Host(Cow::Borrowed(GATE_CLASS));
const IS_OPEN: Routine = Routine::new(GATE_CLASS, "isOpen", &[Long], Boolean, Impure);
const TO: Routine = Routine::new(GATE_CLASS, "to", &[Long], GATE, Impure);
const BEGIN: Routine = Routine::new(GATE_CLASS, "begin", &[GATE], Cells, Impure);
const END_IMPORTS: Routine = Routine::new(GATE_CLASS, "endImports", &[GATE], Void, Impure);
const ABANDON: Routine = Routine::new(GATE_CLASS, "abandon", &[GATE], Void, Impure);
const TRIES_AGAIN: Routine = Routine::new(GATE_CLASS, "triesAgain", &[GATE], Boolean, Impure);
const END: Routine = Routine::new(GATE_CLASS, "end", &[GATE], Boolean, Impure);

pub fn write(program: &mut Program, region: &Region, number: i64, twins: &Twins, copies: &mut Copies) -> FunctionId {
    let (fast, plain) = (write_trial(program, region, twins, copies), write_retreat(program, region.root));
    let attempt = Operation::Attempt { fast: program.functions.push(fast), plain: program.functions.push(plain) };
    let gate = write_gate(program, region.root, Atom::Int(number), attempt);
    program.functions.push(gate)
}

/// `while isOpen() { result = try trial(...) catch retreat(...); if end() return result; if !triesAgain() break }`
/// and then `root(...)`.
fn write_gate(program: &mut Program, root: FunctionId, number: Atom, attempt: Operation) -> Function {
    let (mut builder, arguments) = like(program, root, "gate", None);
    let (again, closed) = (builder.block(Vec::new()), builder.block(Vec::new()));
    builder.jump(again, []);
    builder.current = again;
    let is_open = builder.routine(program, IS_OPEN, [number]);
    builder.require(is_open, closed);
    let gate = builder.routine(program, TO, [number]);
    let result = builder.emit(program, attempt, [&arguments[..], &[gate]].concat());
    let has_result = builder.routine(program, END, [gate]);
    let (done, failed) = builder.branch(has_result);
    builder.function.blocks[done].exit = Exit::Return(result);
    builder.current = failed;
    let tries_again = builder.routine(program, TRIES_AGAIN, [gate]);
    builder.exit(Exit::branch(tries_again, again, closed));
    builder.current = closed;
    builder.tail_call(program, Operation::Call(root), arguments);
    builder.function
}

fn write_trial(program: &mut Program, region: &Region, twins: &Twins, copies: &mut Copies) -> Function {
    let flow = twins.residents.flow;
    let inputs = region.inputs(program, flow).collect_vec();
    let (mut builder, mut arguments) = like(program, region.root, "trial", Some("gate"));
    let gate = arguments.remove(arguments.len() - 1);
    let cells = builder.routine(program, BEGIN, [gate]);
    let mut encoder = Encoder::new(program, flow, builder, cells);
    encoder.write(HEADER, 0, Atom::Int(1 + twins.globals.len() as i64));
    for (cell, &global) in (1..).zip(&twins.globals) {
        let value = encoder.emit(Operation::Global(global), []);
        let copy = copies.copy_in(&mut encoder, value, flow.global(global));
        encoder.write(HEADER, cell, copy);
    }
    let import = |(argument, held)| copies.copy_in(&mut encoder, argument, held);
    let arguments: Atoms = arguments.into_iter().zip(inputs).map(import).chain([cells]).collect();
    encoder.builder.routine(encoder.program, END_IMPORTS, [gate]);
    let result = encoder.emit(Operation::Call(twins.of(region.root)), arguments);
    let result = copies.copy_out(&mut encoder, result, flow.result(region.root));
    encoder.builder.exit(Exit::Return(result));
    encoder.builder.function
}

fn write_retreat(program: &mut Program, root: FunctionId) -> Function {
    let (mut builder, arguments) = like(program, root, "retreat", Some("gate"));
    builder.routine(program, ABANDON, [arguments[arguments.len() - 1]]);
    builder.exit(Exit::Return(Atom::Unset));
    builder.function
}

/// Starts a function with the root's parameters, and perhaps one more.
fn like(program: &mut Program, root: FunctionId, role: &str, extra: Option<&str>) -> (Builder, Atoms) {
    let Function { name, site, .. } = program.functions[root];
    let originals = program.functions[root].parameters().to_vec();
    let mut parameters = program.variables_like(&originals);
    parameters.extend(extra.map(|name| program.named(name)));
    let (name, arguments) = (program.intern(&format!("{}_{role}", program.text(name))), atoms(&parameters));
    (Builder::new(name, site, parameters), arguments)
}
