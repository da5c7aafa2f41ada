//! A named function is a template, lowered once for each list of types that it is used at.
//!
//! The IR has no types, so any instance would be right at any type. Keeping them apart only lets
//! the flow analysis find unboxed representations.

use std::hash::{Hash, Hasher};
use std::mem;
use std::rc::Rc;

use index_vec::{IndexVec, define_index_type};
use rustc_hash::{FxHashMap, FxHasher};

use super::calls::{Callee, Operand};
use super::functions::Lambda;
use super::{Lowerer, Meaning};
use crate::ir::{FunctionId, GroupId, Site};
use crate::typed::{BindingId, ExpressionId, Fixpoint, PRELUDE, Program, Type, TypeId};

define_index_type! { pub(super) struct TemplateId = u32; }

/// Further instances may hold this many expressions, plus twice as many as the program has.
const BASE_BUDGET: usize = 20_000;
/// Types that agree in this many parts share an instance, since a type can be exponentially large.
const TYPE_PARTS: usize = 48;

/// Stands for a type. A collision only makes two types share an instance.
type Fingerprint = u64;

pub(super) struct Templates<'a> {
    all: IndexVec<TemplateId, Rc<Template<'a>>>,
    instances: FxHashMap<Key, FunctionId>,
    /// The instance that serves every type once the budget is spent.
    first_instances: FxHashMap<(TemplateId, Option<Site>), FunctionId>,
    /// The type variables of the instances being lowered.
    substitution: FxHashMap<TypeId, Fingerprint>,
    budget: usize,
}

struct Template<'a> {
    binding: BindingId,
    fixpoint: Option<Fixpoint<'a>>,
    lambda: Lambda<'a>,
    arity: usize,
    group: GroupId,
    /// The index of the frame that defines it.
    depth: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    template: TemplateId,
    types: Vec<Fingerprint>,
    /// The line that a prelude function reports, if it can fail.
    site: Option<Site>,
}

/// An instance that has been used but not yet written.
pub(super) struct Instance {
    key: Key,
    function: FunctionId,
}

impl Templates<'_> {
    pub fn new(source: &Program) -> Self {
        let (all, instances, first_instances, substitution) = Default::default();
        Self { all, instances, first_instances, substitution, budget: BASE_BUDGET + 2 * source.expressions.len() }
    }

    /// An instance that exists, unless the budget allows a better one of this size.
    fn reuse(&mut self, key: &Key, size: usize) -> Option<FunctionId> {
        if let Some(&exact) = self.instances.get(key) {
            return Some(exact);
        }
        let first = *self.first_instances.get(&(key.template, key.site))?;
        let Some(left) = self.budget.checked_sub(size) else { return Some(first) };
        self.budget = left;
        None
    }

    fn fingerprint(&self, source: &Program, type_id: TypeId, parts_left: &mut usize) -> Fingerprint {
        if let Type::Variable(_) = source.types[type_id] {
            return self.substitution.get(&type_id).copied().unwrap_or_default();
        }
        let mut hasher = FxHasher::default();
        mem::discriminant(&source.types[type_id]).hash(&mut hasher);
        if let Type::Data(data, _) = source.types[type_id] {
            data.hash(&mut hasher);
        }
        for part in source.types[type_id].parts() {
            let Some(left) = parts_left.checked_sub(1) else { break };
            *parts_left = left;
            self.fingerprint(source, part, parts_left).hash(&mut hasher);
        }
        hasher.finish()
    }
}

impl Lowerer<'_> {
    pub(super) fn define_templates(&mut self, members: &[(BindingId, ExpressionId)]) {
        let (group, depth) = (self.define_group(), self.outer_frames.len());
        for &(binding, value) in members {
            let fixpoint = self.source.fixpoint(value);
            let lambda = self.lambda(fixpoint.as_ref().map_or(value, |fixpoint| fixpoint.inner));
            let template = Template { binding, fixpoint, arity: self.arity(&lambda), lambda, group, depth };
            self.meanings[binding] = Some(Meaning::Template(self.templates.all.push(Rc::new(template))));
        }
    }

    /// The instance for a use at the current site.
    pub(super) fn instantiate(&mut self, id: TemplateId, type_arguments: &[TypeId]) -> Operand {
        let template = Rc::clone(&self.templates.all[id]);
        let binding = &self.source.bindings[template.binding];
        // Inside its own group, a function is used at its own parameters.
        let types =
            self.fingerprints(if type_arguments.is_empty() { &binding.type_parameters } else { type_arguments });
        let may_fail = self.source.options.untyped || self.survey.may_fail(template.binding);
        let site = (binding.span.source == PRELUDE && may_fail).then_some(self.frame.builder.site);
        let key = Key { template: id, types, site };
        let known = self.templates.reuse(&key, self.survey.size(template.lambda.body));
        let function = known.unwrap_or_else(|| self.request(&template, key));
        Operand::Callee(Callee::Function(function, template.arity))
    }

    pub(super) fn write_instance(&mut self, Instance { key, function }: Instance) {
        let template = Rc::clone(&self.templates.all[key.template]);
        self.substitute(template.binding, key.types);
        if let Some(fixpoint) = &template.fixpoint {
            self.substitute(fixpoint.name, self.fingerprints(fixpoint.type_arguments));
            let itself = Operand::Callee(Callee::Function(function, template.arity));
            self.meanings[fixpoint.name] = Some(Meaning::Operand(itself));
        }
        self.write_function(function, template.arity, |this, arguments| {
            this.function_body(&template.lambda.parameters, arguments, template.lambda.body)
        });
    }

    fn request(&mut self, template: &Template, key: Key) -> FunctionId {
        let (name, span) = (self.name_of(template.binding), self.source.bindings[template.binding].span);
        let site = if span.source == PRELUDE { self.frame.builder.site } else { self.site(span) };
        let function = self.declare_function(name, site);
        self.program.groups[template.group].push(function);
        self.origins.named.insert(function);
        self.templates.first_instances.entry((key.template, key.site)).or_insert(function);
        self.templates.instances.insert(key.clone(), function);
        let owner = self.outer_frames.get_mut(template.depth).unwrap_or(&mut self.frame);
        owner.pending.push(Instance { key, function });
        function
    }

    fn fingerprints(&self, types: &[TypeId]) -> Vec<Fingerprint> {
        types.iter().map(|&type_id| self.templates.fingerprint(self.source, type_id, &mut { TYPE_PARTS })).collect()
    }

    fn substitute(&mut self, binding: BindingId, types: Vec<Fingerprint>) {
        self.templates.substitution.extend(self.source.bindings[binding].type_parameters.iter().copied().zip(types));
    }
}
