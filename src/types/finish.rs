//! The end of inference: every type is resolved, and equal types get one id.

use std::rc::Rc;

use index_vec::{IndexVec, index_vec};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Inference;
use super::terms::Terms;
use crate::stack;
use crate::typed::{ExpressionKind, Program, Type, TypeId};

impl Inference {
    pub fn finish(self) -> Program {
        self.finish_with([])
    }

    /// Also resolves some types that the program does not hold.
    pub(super) fn finish_with<'a>(self, others: impl IntoIterator<Item = &'a mut TypeId>) -> Program {
        let Self { mut program, terms, .. } = self;
        let mut types = Interner { resolved: index_vec![None; terms.len()], terms, shared: IndexSet::default() };
        for expression in &mut program.expressions {
            types.resolve(&mut expression.type_id);
            if let ExpressionKind::Variable { type_arguments, .. } = &mut expression.kind {
                type_arguments.iter_mut().for_each(|argument| types.resolve(argument));
            }
        }
        types.resolve_bindings(&mut program);
        others.into_iter().for_each(|type_id| types.resolve(type_id));
        let parameters = program.data_types.iter_mut().flat_map(|data_type| &mut data_type.parameters);
        let fields = program.constructors.iter_mut().flat_map(|constructor| &mut constructor.fields);
        parameters.chain(fields.map(|field| &mut field.type_id)).for_each(|type_id| types.resolve(type_id));
        Program { types: types.shared.into_iter().collect(), ..program }
    }
}

struct Interner {
    terms: Terms,
    resolved: IndexVec<TypeId, Option<TypeId>>,
    shared: IndexSet<Type, FxBuildHasher>,
}

impl Interner {
    fn resolve(&mut self, type_id: &mut TypeId) {
        *type_id = self.intern(*type_id);
    }

    /// The members of a group go on sharing their list of parameters, which its first variable identifies.
    fn resolve_bindings(&mut self, program: &mut Program) {
        let mut lists: FxHashMap<TypeId, Rc<[TypeId]>> = FxHashMap::default();
        for binding in &mut program.bindings {
            self.resolve(&mut binding.type_id);
            if let Some(&first) = binding.type_parameters.first() {
                let resolved = || binding.type_parameters.iter().map(|&parameter| self.intern(parameter)).collect();
                binding.type_parameters = lists.entry(first).or_insert_with(resolved).clone();
            }
        }
    }

    fn intern(&mut self, term: TypeId) -> TypeId {
        let term = self.terms.find(term);
        if let Some(known) = self.resolved[term] {
            return known;
        }
        let shape = self.terms.shape(term).clone();
        let shape = stack::deep(|| shape.map(|part| self.intern(part)));
        *self.resolved[term].insert(TypeId::new(self.shared.insert_full(shape).0))
    }
}
