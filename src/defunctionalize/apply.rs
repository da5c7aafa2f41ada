//! Replaces each unknown call with a call to an `apply` function for the closures that can reach it.

use rustc_hash::FxHashMap;

use crate::flow::{Class, Flow};
use crate::ir::{Atom, Atoms, Builder, Case, ConstructorId, Exit, Form, FunctionId, Operation, Program, Site};

pub fn replace_applications(program: &mut Program, flow: &Flow) {
    let mut applies: FxHashMap<Class, FunctionId> = FxHashMap::default();
    for id in program.functions.indices() {
        let mut function = program.functions[id].take();
        for statement in function.statements_mut().filter(|statement| statement.operation == Operation::Apply) {
            let class = flow.subject(statement.result).class;
            let apply =
                applies.entry(class).or_insert_with(|| write_apply(program, flow.constructors(class), statement.site));
            statement.operation = Operation::Call(*apply);
        }
        program.functions[id] = function;
    }
    for constructor in &mut program.constructors {
        if let Form::Closure(function) = &mut constructor.form {
            *function = None;
        }
    }
}

/// `let apply f x = match f with Adder n -> adder n x | ...`
fn write_apply(program: &mut Program, constructors: &[ConstructorId], site: Site) -> FunctionId {
    let (closure, argument) = (program.named("f"), program.named("x"));
    let mut builder = Builder::new(program.intern("apply"), site, vec![closure, argument]);
    let start = builder.current;
    let mut cases = Vec::new();
    for &constructor in constructors {
        let Form::Closure(Some(code)) = program.constructors[constructor].form else { continue };
        builder.current = builder.block(Vec::new());
        cases.push((Case::Constructor(constructor), builder.current));
        let mut arguments: Atoms = builder.fields(program, constructor, closure.into());
        arguments.push(Atom::Variable(argument));
        builder.tail_call(program, Operation::Call(code), arguments);
    }
    builder.current = start;
    builder.exit(match cases[..] {
        [] => Exit::Unreachable,
        [(_, only)] => Exit::Jump(only, Atoms::new()),
        _ => Exit::Switch { subject: closure.into(), cases, default: None },
    });
    program.functions.push(builder.function)
}
