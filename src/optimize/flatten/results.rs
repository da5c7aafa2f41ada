//! Returns an object's fields without the object: one as the result, and the others through globals.
//!
//! Only numbers and booleans go through globals, as the collector makes storing a reference cost more than
//! allocating. A program with scouts has a set of them for each thread. Code that Java calls may run on any thread,
//! so there only an object of one field qualifies.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{products, take_apart};
use crate::flow::{Class, Flow};
use crate::ir::{Atom, Atoms, Builder, ConstructorId, Effect, Exit, FunctionId, Global, GlobalId, Operation};
use crate::ir::{Program, Statement};
use crate::optimize::Optimizer;

/// How the functions of one class return. They all do it alike, so that a tail call needs no conversion.
struct Convention {
    constructor: ConstructorId,
    /// `None` for the field that is the result.
    registers: Vec<Option<GlobalId>>,
}

/// Must come late, as other passes take a global to be set only once.
pub fn flatten_results(optimizer: &mut Optimizer) {
    let flow = Flow::narrowing(optimizer.program);
    let conventions = conventions(optimizer.program, &flow);
    let convention = |id: FunctionId| conventions.get(&flow.result(id).class);
    let affected =
        |&id: &FunctionId| optimizer.program.functions[id].callees().chain([id]).any(|it| convention(it).is_some());
    let affected: Vec<FunctionId> = optimizer.program.functions.indices().filter(affected).collect();
    optimizer.values_change = true;
    // A call must stay even if only its globals are read.
    affected.iter().filter(|&&id| convention(id).is_some()).for_each(|&id| optimizer.effects.set(id, Effect::Impure));
    for id in affected {
        let mut builder = Builder::resume(optimizer.program.functions[id].take());
        rewrite(optimizer.program, &mut builder, id, convention);
        optimizer.program.functions[id] = builder.function;
        optimizer.simplify(id);
        optimizer.count("return fields");
    }
}

fn conventions(program: &mut Program, flow: &Flow) -> FxHashMap<Class, Convention> {
    let fixed: FxHashSet<Class> = program.roots().chain(program.attempted()).map(|id| flow.result(id).class).collect();
    let mut products = products(program, flow);
    let returned = program.functions.indices().map(|id| flow.result(id).class).filter(|class| !fixed.contains(class));
    let chosen: Vec<_> = returned.filter_map(|class| products.remove_entry(&class)).collect();
    chosen.into_iter().filter_map(|(class, it)| Some((class, convention(program, flow, class, it)?))).collect()
}

fn convention(program: &mut Program, flow: &Flow, class: Class, constructor: ConstructorId) -> Option<Convention> {
    let count = program.constructors[constructor].fields.len();
    let mut references = (0..count).filter(|&index| !flow.field(class, constructor, index).kinds.is_scalar());
    let returned = references.next().unwrap_or(0);
    if references.next().is_some() || program.embedded && count > 1 {
        return None;
    }
    let name = program.intern("result");
    let mut add = |index: usize| program.globals.push(Global { name, register: Some(index as u8) });
    let registers = (0..count).map(|index| (index != returned).then(|| add(index))).collect();
    Some(Convention { constructor, registers })
}

fn rewrite<'a>(
    program: &mut Program,
    builder: &mut Builder,
    id: FunctionId,
    convention: impl Fn(FunctionId) -> Option<&'a Convention>,
) {
    for block in builder.function.blocks.indices() {
        builder.current = block;
        let tail = builder.function.blocks[block].tail_call().map(|call| call.result);
        for statement in std::mem::take(&mut builder.function.blocks[block].statements) {
            match statement.operation.callees().find_map(&convention).filter(|_| tail != Some(statement.result)) {
                Some(convention) => convention.receive(program, builder, statement),
                None => builder.function.blocks[block].statements.push(statement),
            }
        }
        if let (None, Some(own), Exit::Return(object)) = (tail, convention(id), &builder.function.blocks[block].exit) {
            own.give(program, builder, *object);
        }
    }
}

impl Convention {
    fn receive(&self, program: &mut Program, builder: &mut Builder, call: Statement) {
        builder.site = call.site;
        let returned = builder.emit(program, call.operation, &call.operands);
        let read = |register: &Option<GlobalId>| {
            register.map_or(returned, |it| builder.emit(program, Operation::Global(it), []))
        };
        let operands: Atoms = self.registers.iter().map(read).collect();
        let rebuilt = Statement { operation: Operation::Construct(self.constructor), operands, ..call };
        builder.function.blocks[builder.current].statements.push(rebuilt);
    }

    fn give(&self, program: &mut Program, builder: &mut Builder, object: Atom) {
        for (field, register) in take_apart(program, builder, self.constructor, object).into_iter().zip(&self.registers)
        {
            match register {
                Some(register) => drop(builder.emit(program, Operation::SetGlobal(*register), [field])),
                None => builder.exit(Exit::Return(field)),
            }
        }
    }
}
