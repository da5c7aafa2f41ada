//! Changes to the IR that only a printed program needs.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Atom, Builder, Entry, Function, Operation, Passing, Program, Promise, Role};
use crate::typed::{self, Type};

/// Numbers the functions that share a name, so that each closure will be named like its code.
pub fn number_functions(program: &mut Program) {
    // The name of a `let rec` value is part of its failure.
    let statements = program.functions.iter().flat_map(Function::statements);
    let kept: FxHashSet<_> = statements
        .filter_map(|statement| match statement.operation {
            Operation::Delay(function, Promise::Recursive) => Some(function),
            _ => None,
        })
        .collect();
    let mut counts = FxHashMap::<_, usize>::default();
    for id in program.functions.indices().skip(1).filter(|id| !kept.contains(id)) {
        let name = program.functions[id].name;
        let count = counts.entry(name).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            program.functions[id].name = program.intern(&format!("{}{count}", program.text(name)));
        }
    }
}

/// Adds an entry that applies the program's result, so that defunctionalization writes the `apply` that this needs.
pub fn allow_arguments(source: &typed::Program, program: &mut Program) {
    let result = source.result.map(|result| &source.types[source.expressions[result].type_id]);
    if matches!(result, Some(Type::Function(..) | Type::Unknown)) {
        let parameters = [program.named("f"), program.named("x")];
        let site = program.functions[program.entries[0].function].site;
        let mut builder = Builder::new(program.intern("call"), site, parameters.to_vec());
        builder.tail_call(program, Operation::Apply, parameters.map(Atom::from));
        let (role, function) = (Role::Export("call".into()), program.functions.push(builder.function));
        program.entries.push(Entry { role, function, parameters: vec![Passing::Value; 2], result: Passing::Value });
    }
}
