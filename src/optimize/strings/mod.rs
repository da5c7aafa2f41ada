//! Other ways to hold the strings of one class of the flow analysis, with conversion where text is needed.

mod ropes;
mod symbols;

use rustc_hash::FxHashSet;

pub use ropes::join_lazily;
pub use symbols::encode_strings;

use crate::flow::{Class, Flow};
use crate::ir::{Atom, Builder, Exit, FunctionId, Kind, Operation, Program, Routine, Statement};

/// Whether a class holds only strings, and none that Java passes in or gets back.
fn private_strings<'a>(program: &Program, flow: &'a Flow) -> impl Fn(Class) -> bool + 'a {
    let mut public = FxHashSet::default();
    for entry in &program.entries {
        public.extend(program.functions[entry.function].parameters().iter().map(|&it| flow.variable(it).class));
        public.insert(flow.result(entry.function).class);
    }
    move |class| flow.kinds(class) == Kind::String.into() && !public.contains(&class)
}

fn class_of(flow: &Flow, atom: Atom) -> Option<Class> {
    atom.variable().map(|variable| flow.variable(variable).class)
}

fn calls(program: &Program, statement: &Statement, routines: &[Routine]) -> bool {
    matches!(statement.operation, Operation::Routine(it) if routines.contains(program.routine(it)))
}

fn statements(program: &Program) -> impl Iterator<Item = &Statement> {
    program.functions.iter().flat_map(|function| function.statements())
}

fn convert_messages(program: &mut Program, id: FunctionId, text: impl Fn(&mut Program, &mut Builder, Atom) -> Atom) {
    let mut builder = Builder::resume(program.functions[id].take());
    for block in builder.function.blocks.indices() {
        if let Exit::Fail(message, site) = builder.function.blocks[block].exit {
            builder.current = block;
            let message = text(program, &mut builder, message);
            builder.exit(Exit::Fail(message, site));
        }
    }
    program.functions[id] = builder.function;
}
