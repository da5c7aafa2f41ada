//! Turns continuation-passing style back into calls that return.
//!
//! A continuation that is only ever extended and finally called is a stack kept on the heap. The direct copy of
//! such a function uses the real stack, and takes *fuel* in the continuation's place. When the fuel runs out
//! it goes on in the original, so a tail call still uses no more than a fixed amount of stack.

mod continuations;

use rustc_hash::FxHashMap;

use super::Optimizer;
use super::analysis::Definitions;
use crate::ir::{Atom, Atoms, Binary, Builder, Constructor, Exit, Form, Function, FunctionId, Operation, Program};
use crate::ir::{Statement, atoms};
use continuations::Passer;

/// The name of the parameter, which no result depends on. No source name has a hyphen.
pub const FUEL: &str = "stack-fuel";
const FULL_TANK: Atom = Atom::Int(2000);

pub fn restore(optimizer: &mut Optimizer) {
    let passers = continuations::find(optimizer.program);
    let size = passers.keys().map(|&id| optimizer.program.functions[id].size()).sum();
    if passers.is_empty() || !optimizer.afford(size) {
        return;
    }
    let identity = identity(optimizer.program);
    let first = optimizer.program.functions.next_idx();
    let originals: Vec<FunctionId> = itertools::sorted(passers.keys().copied()).collect();
    let direct = originals.iter().zip(0..).map(|(&id, index)| (id, (first + index, passers[&id]))).collect();
    let restorer = Restorer { direct, identity };
    optimizer.rewrite_each(|optimizer, id| {
        optimizer.edit(id, |optimizer, it| restorer.enter_direct_style(optimizer, id, it))
    });
    for &id in &originals {
        let function = restorer.direct_copy(optimizer.program, id);
        optimizer.program.functions.push(function);
    }
    (0..originals.len()).for_each(|index| optimizer.simplify(first + index));
}

/// `fun x -> x`
fn identity(program: &mut Program) -> Atom {
    let (name, value) = (program.intern("identity"), program.named("x"));
    let mut builder = Builder::new(name, program.functions[program.entries[0].function].site, vec![value]);
    builder.exit(Exit::Return(value.into()));
    let form = Form::Closure(Some(program.functions.push(builder.function)));
    Atom::Nullary(program.constructors.push(Constructor { name, form, fields: Vec::new() }))
}

struct Restorer {
    /// The direct copy of each function, and the index of its continuation.
    direct: FxHashMap<FunctionId, Passer>,
    identity: Atom,
}

impl Restorer {
    /// `f x k` becomes `k (direct_f x fuel)`, except where `k` is the caller's own continuation.
    fn enter_direct_style(&self, optimizer: &mut Optimizer, id: FunctionId, function: &mut Function) -> bool {
        let mut changed = false;
        for block in &mut function.blocks {
            let own_tail = block.tail_call().map(|call| call.result).filter(|_| self.direct.contains_key(&id));
            for mut statement in std::mem::take(&mut block.statements) {
                if let Operation::Call(callee) = statement.operation
                    && let Some(&(direct, index)) =
                        self.direct.get(&callee).filter(|_| own_tail != Some(statement.result))
                {
                    let (mut operands, result) = (statement.operands, optimizer.program.temporary());
                    let continuation = std::mem::replace(&mut operands[index], FULL_TANK);
                    block.statements.push(Statement {
                        result,
                        operation: Operation::Call(direct),
                        operands,
                        site: statement.site,
                    });
                    (statement.operation, statement.operands) =
                        (Operation::Apply, [continuation, result.into()].into());
                    optimizer.count("restore direct style");
                    changed = true;
                }
                block.statements.push(statement);
            }
        }
        changed
    }

    fn direct_copy(&self, program: &mut Program, id: FunctionId) -> Function {
        let (body, index) = (program.copy_of(id), self.direct[&id].1);
        let fuel = body.parameters()[index];
        program.variables[fuel] = Some(program.intern(FUEL));
        let definitions = Definitions::new(&body);
        let mut builder = Builder::resume(body.clone());
        for (block, _) in body.returns() {
            builder.current = block;
            let tail = builder.function.blocks[block].statements.pop().expect("a tail call");
            self.unstack(program, &mut builder, &definitions, tail, fuel.into());
        }
        self.check_fuel(program, builder.function, (id, index))
    }

    /// Makes the call, then runs in turn the continuations that this function has put on top of its own.
    fn unstack(
        &self,
        program: &mut Program,
        builder: &mut Builder,
        definitions: &Definitions,
        tail: Statement,
        own: Atom,
    ) {
        let call = |program: &mut Program, builder: &mut Builder, callee: FunctionId, mut operands: Atoms| {
            let (direct, index) = self.direct[&callee];
            let stack = operands[index];
            operands[index] =
                if stack == own { own } else { builder.binary(program, Binary::WrappingAdd, own, Atom::Int(-1)) };
            (stack, builder.emit(program, Operation::Call(direct), operands))
        };
        let (mut stack, mut value) = match tail.operation {
            Operation::Call(callee) => call(program, builder, callee, tail.operands),
            _ => (tail.operands[0], tail.operands[1]),
        };
        while let Some(top) = definitions.get(stack) {
            let code = program.code_of(top.operation).expect("a continuation is a closure");
            (stack, value) = call(program, builder, code, top.operands.iter().copied().chain([value]).collect());
        }
        builder.exit(Exit::Return(value));
    }

    fn check_fuel(&self, program: &mut Program, body: Function, (original, index): Passer) -> Function {
        let parameters = program.variables_like(body.parameters());
        let mut builder = Builder::new(body.name, body.site, parameters.clone());
        let start = builder.function.append(body);
        let mut arguments = atoms(&parameters);
        let is_empty = builder.binary(program, Binary::Equal, arguments[index], Atom::Int(0));
        let (empty, fuelled) = builder.branch(is_empty);
        builder.current = fuelled;
        builder.jump(start, &arguments);
        builder.current = empty;
        arguments[index] = self.identity;
        builder.tail_call(program, Operation::Call(original), arguments);
        builder.function
    }
}
