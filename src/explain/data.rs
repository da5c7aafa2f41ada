//! The `data` declarations of the printed program.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Writer;
use super::names::Names;
use super::term::Symbol;
use crate::ir::{Case, ConstructorId, Exit, Form, Function, FunctionId, Operation, Program};
use crate::lower::Origins;
use crate::typed::{self, DataId};

pub(super) struct Constructors {
    /// Those that need a declaration.
    pub declared: BTreeSet<ConstructorId>,
    /// The code of promises.
    pub promised: FxHashSet<FunctionId>,
    /// Those that a thunk could be a field of.
    pub containers: Vec<ConstructorId>,
}

impl Constructors {
    pub fn new(program: &Program, origins: &Origins) -> Self {
        let printed = || program.functions.iter_enumerated().filter(|(id, _)| !origins.builtins.contains_key(id));
        let read: BTreeSet<_> = printed().flat_map(|(_, function)| examined(function)).collect();
        let used = printed().flat_map(|(_, function)| function.constructed()).chain(read.iter().copied());
        let used: BTreeSet<_> = used.collect();
        let needs_declaration = |id: &ConstructorId| match program.constructors[*id].form {
            Form::Data { family } => family != typed::OPTION.raw(),
            Form::Closure(code) => code.is_none(),
            Form::Record => read.contains(id) || program.constructors[*id].fields.len() != 1,
            Form::Nil | Form::Cons | Form::Tuple | Form::Promise(..) => false,
        };
        let is_container = |id: &ConstructorId| {
            let constructor = &program.constructors[*id];
            matches!(constructor.form, Form::Data { .. } | Form::Cons | Form::Tuple) && !constructor.fields.is_empty()
        };
        let promises = program.constructors.iter().filter(|it| matches!(it.form, Form::Promise(..)));
        Self {
            declared: used.iter().copied().filter(needs_declaration).collect(),
            promised: promises.filter_map(|promise| promise.form.function()).collect(),
            containers: used.iter().copied().filter(is_container).collect(),
        }
    }

    pub fn symbol(&self, constructor: ConstructorId) -> Symbol {
        match typed::ConstructorId::from_raw(constructor.raw()) {
            typed::NONE => Symbol::Word("None"),
            typed::SOME => Symbol::Word("Some"),
            _ => Symbol::Constructor(constructor),
        }
    }
}

impl Writer<'_> {
    /// Nothing checks the types of fields, so they are all `a`.
    pub(super) fn data_declarations(&self, names: &mut Names) -> String {
        let family = |&id: &ConstructorId| match self.program.constructors[id].form {
            Form::Data { family } => (family, &*self.source.data_types[DataId::from_raw(family)].name),
            Form::Record => (u32::MAX, "Environment"),
            _ => (u32::MAX, "Closure"),
        };
        let families = self.constructors.declared.iter().copied().sorted_by_key(family).chunk_by(family);
        let declaration = |((_, name), members): (_, itertools::Group<_, _, _>)| {
            let members = members.map(|id: ConstructorId| {
                let fields = " a".repeat(self.program.constructors[id].fields.len());
                format!("{}{fields}", names.get(Symbol::Constructor(id)))
            });
            let members = members.collect_vec();
            match members.len() {
                ..=4 => format!("data {name} a = {} in\n", members.join(" | ")),
                _ => format!("data {name} a =\n  | {}\nin\n", members.join("\n  | ")),
            }
        };
        families.into_iter().map(declaration).collect()
    }
}

/// The constructors that a function tests for or takes apart.
fn examined(function: &Function) -> impl Iterator<Item = ConstructorId> {
    let read = function.statements().filter_map(|statement| match statement.operation {
        Operation::Field(constructor, _) => Some(constructor),
        _ => None,
    });
    let cases = function.blocks.iter().flat_map(|block| match &block.exit {
        Exit::Switch { cases, .. } => &cases[..],
        _ => &[],
    });
    read.chain(cases.filter_map(|(case, _)| if let Case::Constructor(tested) = case { Some(*tested) } else { None }))
}
