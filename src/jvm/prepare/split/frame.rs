//! Where the variables that pieces share are kept: see `pcf.runtime.Frame`.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::partition::Partition;
use crate::ir::{Atom, BlockId, Builder, Effect, Function, Operation, Passing, Routine, Variable};
use crate::jvm::prepare::Prepared;
use crate::jvm::runtime::FRAME;
use crate::layout::Representation::{self, Long, Object, Void};

/// A frame has an array of numbers and one of objects. Each starts with room for the arguments of a jump.
pub struct Frame {
    shared: FxHashMap<Variable, Shared>,
    numbers: usize,
    objects: usize,
}

struct Shared {
    index: usize,
    /// A block after which nothing reads it, and so which lets go of it.
    last_reader: Option<BlockId>,
}

/// The frame, as one function sees it.
pub struct Access<'a> {
    frame: &'a Frame,
    pub object: Atom,
}

impl Frame {
    pub fn new(prepared: &Prepared, function: &Function, partition: &Partition) -> Self {
        let passed = function.blocks.iter().map(|block| block.parameters.len()).fold(1, usize::max);
        let mut frame = Self { shared: FxHashMap::default(), numbers: passed, objects: passed };
        for &reader in partition.pieces.iter().flatten() {
            let read = function.blocks[reader].operands().filter_map(Atom::variable);
            for variable in read.filter(|&variable| partition.is_foreign(variable, reader)) {
                let last_reader = Some(reader).filter(|&reader| !partition.in_loop[reader]);
                frame.share(variable, prepared.layout.variables[variable]).last_reader = last_reader;
            }
        }
        frame
    }

    pub fn create(&self, prepared: &mut Prepared, builder: &mut Builder) -> Access<'_> {
        let create = routine(prepared, "create", &[Passing::Long, Passing::Long], Passing::Value);
        let sizes = [self.numbers, self.objects].map(|size| Atom::Int(size as i64));
        self.through(prepared.emit(builder, Object, create, &sizes))
    }

    pub fn through(&self, object: Atom) -> Access<'_> {
        Access { frame: self, object }
    }

    fn share(&mut self, variable: Variable, representation: Representation) -> &mut Shared {
        let count = if representation == Long { &mut self.numbers } else { &mut self.objects };
        self.shared.entry(variable).or_insert_with(|| {
            *count += 1;
            Shared { index: *count - 1, last_reader: None }
        })
    }
}

impl Access<'_> {
    /// Stores a variable that has just been defined, if any block reads it from the frame.
    pub fn save(&self, prepared: &mut Prepared, builder: &mut Builder, variable: Variable) {
        if let Some(shared) = self.frame.shared.get(&variable) {
            self.set(prepared, builder, shared.index, prepared.layout.variables[variable], variable.into());
        }
    }

    pub fn restore(&self, prepared: &mut Prepared, builder: &mut Builder, variable: Variable, reader: BlockId) -> Atom {
        let shared = &self.frame.shared[&variable];
        let method = if shared.last_reader == Some(reader) { "take" } else { "get" };
        self.get(prepared, builder, method, shared.index, prepared.layout.variables[variable])
    }

    /// Stores the arguments of a jump to another piece.
    pub fn send(&self, prepared: &mut Prepared, builder: &mut Builder, parameters: &[Variable], arguments: &[Atom]) {
        for (index, (&parameter, &argument)) in parameters.iter().zip(arguments).enumerate() {
            self.set(prepared, builder, index, prepared.layout.variables[parameter], argument);
        }
    }

    /// Reads an argument, or at index 0 the function's result.
    pub fn receive(&self, prepared: &mut Prepared, builder: &mut Builder, index: usize, held: Representation) -> Atom {
        self.get(prepared, builder, "take", index, held)
    }

    pub fn set(&self, prepared: &mut Prepared, builder: &mut Builder, index: usize, held: Representation, value: Atom) {
        let set = match held {
            Void => return,
            Long => routine(prepared, "setLong", &[Passing::Value, Passing::Long, Passing::Long], Passing::Void),
            _ => routine(prepared, "set", &[Passing::Value, Passing::Long, Passing::Value], Passing::Void),
        };
        // Nothing has no class, but it would be boxed as unit.
        let value = if held != Object && prepared.representation(value) == Void { Atom::Unset } else { value };
        prepared.emit(builder, Void, set, &[self.object, Atom::Int(index as i64), value]);
    }

    fn get(
        &self,
        prepared: &mut Prepared,
        builder: &mut Builder,
        method: &'static str,
        index: usize,
        held: Representation,
    ) -> Atom {
        let (method, result) = match held {
            Void => return Atom::Unit,
            Long => ("getLong", Passing::Long),
            _ => (method, Passing::Value),
        };
        let get = routine(prepared, method, &[Passing::Value, Passing::Long], result);
        prepared.emit(builder, held, get, &[self.object, Atom::Int(index as i64)])
    }
}

fn routine(
    prepared: &mut Prepared,
    method: &'static str,
    parameters: &'static [Passing],
    result: Passing,
) -> Operation {
    let (class, method, parameters) = (Cow::Borrowed(FRAME), Cow::Borrowed(method), Cow::Borrowed(parameters));
    Operation::Routine(prepared.program.intern_routine(Routine {
        class,
        method,
        parameters,
        result,
        effect: Effect::Impure,
    }))
}
