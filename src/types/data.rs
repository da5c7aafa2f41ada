//! `data` declarations, and the functions that read their named fields.

use std::rc::Rc;

use indexmap::IndexMap;
use itertools::Itertools;

use super::annotations::TypeVariables;
use super::scope::Meaning;
use super::{Checker, Inference};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::Span;
use crate::syntax::tree::{DataDefinition, Variant};
use crate::typed::{
    Arm, BindingId, Constructor, ConstructorId, DataId, DataType, ExpressionKind, Field, Pattern, PatternKind,
    Statement, Type, TypeId,
};

/// A named field: where it is in each constructor of its type.
pub(super) type Accessor = Vec<FieldPlace>;

#[derive(Clone, Copy)]
pub(super) struct FieldPlace {
    constructor: ConstructorId,
    index: usize,
    name: Span,
}

impl Inference {
    pub(super) fn generic_variables(&mut self, count: usize) -> Vec<TypeId> {
        self.terms.enter();
        let variables = (0..count).map(|_| self.terms.fresh()).collect_vec();
        self.terms.leave();
        self.terms.generalize(&variables);
        variables
    }

    pub(super) fn add_constructor(
        &mut self,
        data_type: DataId,
        name: Rc<str>,
        fields: Vec<Field>,
        span: Span,
    ) -> ConstructorId {
        let result = self.own_type(data_type);
        let field_types = fields.iter().map(|field| field.type_id).collect_vec();
        self.constructor_types.push(self.terms.function(&field_types, result));
        let constructor = self.program.constructors.push(Constructor { name, data_type, fields, span });
        self.program.data_types[data_type].constructors.push(constructor);
        constructor
    }

    /// The type applied to its own parameters.
    fn own_type(&mut self, data_type: DataId) -> TypeId {
        self.terms.add(Type::Data(data_type, self.program.data_types[data_type].parameters.clone()))
    }
}

impl<'a> Checker<'a> {
    pub(super) fn data(&mut self, group: &'a [DataDefinition]) {
        self.refuse_repeats(group.iter().map(|definition| definition.name).collect());
        self.refuse_repeats(group.iter().flat_map(|it| &it.variants).map(|variant| variant.name).collect());
        self.module.scope.reach(group[0].name.end);
        let ids = group.iter().map(|definition| self.data_type(definition)).collect_vec();
        for (definition, &data_type) in group.iter().zip(&ids) {
            let names = definition.parameters.iter().map(|&parameter| self.file.text(parameter));
            let known = names.zip(self.program().data_types[data_type].parameters.iter().copied()).collect();
            let variables = &mut TypeVariables { known, group: Some((ids[0], group)) };
            definition.variants.iter().for_each(|variant| self.constructor(data_type, variant, variables));
            self.accessors(data_type, definition);
        }
    }

    /// Adds an accessor's function to the program, the first time that it is needed.
    pub(super) fn provide_accessor(&mut self, accessor: BindingId) {
        let Some(places) = self.inference.accessors.remove(&accessor) else { return };
        let (span, type_id) = (places[0].name, self.program().bindings[accessor].type_id);
        let (owner, field) = self.accessor_types(places[0]);
        let whole = self.add_binding("value".into(), span, owner);
        let subject = self.add(ExpressionKind::Variable { binding: whole, type_arguments: Vec::new() }, owner, span);
        let arms = places.iter().map(|&place| self.accessor_arm(place, field)).collect();
        let body = self.add(ExpressionKind::Match { subject, arms }, field, span);
        let bind = |binding| Pattern { kind: PatternKind::Bind(binding), span };
        let value = self.add(ExpressionKind::Function { parameters: vec![bind(whole)], body }, type_id, span);
        self.inference.program.statements.push(Statement::Let { pattern: bind(accessor), value });
    }

    fn data_type(&mut self, definition: &DataDefinition) -> DataId {
        self.refuse_repeats(definition.parameters.clone());
        let (name, span) = (Rc::<str>::from(self.file.text(definition.name)), definition.name);
        let parameters = self.inference.generic_variables(definition.parameters.len());
        let data_type = DataType { name: name.clone(), parameters, constructors: Vec::new(), exported: false, span };
        let id = self.inference.program.data_types.push(data_type);
        self.module.scope.define(name, Meaning::Data(id));
        id
    }

    fn constructor(&mut self, data_type: DataId, variant: &Variant, variables: &mut TypeVariables<'a>) {
        self.refuse_repeats(variant.fields.iter().filter_map(|field| field.name).collect());
        let fields = variant.fields.iter().map(|field| Field {
            name: field.name.map(|name| self.file.text(name).into()),
            type_id: self.written_type(field.type_id, variables),
        });
        let (fields, name) = (fields.collect(), Rc::<str>::from(self.file.text(variant.name)));
        let constructor = self.inference.add_constructor(data_type, name.clone(), fields, variant.name);
        self.module.scope.define(name, Meaning::Constructor(constructor));
    }

    fn accessors(&mut self, data_type: DataId, definition: &DataDefinition) {
        let mut by_name: IndexMap<&str, Accessor> = IndexMap::new();
        for (variant, &constructor) in
            definition.variants.iter().zip(&self.program().data_types[data_type].constructors)
        {
            let named = variant.fields.iter().enumerate().filter_map(|(index, field)| Some((index, field.name?)));
            for (index, name) in named.unique_by(|&(_, name)| self.file.text(name)) {
                by_name.entry(self.file.text(name)).or_default().push(FieldPlace { constructor, index, name });
            }
        }
        for places in by_name.into_values().filter(|places| places.len() == definition.variants.len()) {
            self.accessor(data_type, places);
        }
    }

    fn accessor(&mut self, data_type: DataId, places: Accessor) {
        let (owner, field) = self.accessor_types(places[0]);
        self.refuse_differing_fields(&places);
        let type_id = self.terms().function(&[owner], field);
        let binding = self.new_variable(places[0].name, type_id);
        let program = &mut self.inference.program;
        if !program.options.untyped {
            program.bindings[binding].type_parameters = program.data_types[data_type].parameters.as_slice().into();
        }
        self.inference.accessors.insert(binding, places);
        self.define(&[binding]);
    }

    fn refuse_differing_fields(&mut self, places: &[FieldPlace]) {
        let first = self.field(places[0]).type_id;
        let Some(&other) =
            places.iter().find(|&&place| !self.inference.terms.are_equal(first, self.field(place).type_id))
        else {
            return;
        };
        let [expected, found] = self.inference.spell([first, self.field(other).type_id]);
        let error =
            Diagnostic::error(format!("the field {} has two types", quote(self.file.text(other.name))), other.name)
                .label(format!("`{found}` here"))
                .context(places[0].name, format!("`{expected}` here"))
                .hint("a field that every constructor has is also a function, so it needs one type");
        self.report(error);
    }

    fn accessor_arm(&mut self, place: FieldPlace, type_id: TypeId) -> Arm {
        let (span, name) = (place.name, self.field(place).name.clone().unwrap_or_default());
        let binding = self.add_binding(name, span, type_id);
        let count = self.program().constructors[place.constructor].fields.len();
        let kinds =
            (0..count).map(|at| if at == place.index { PatternKind::Bind(binding) } else { PatternKind::Wildcard });
        let kind = PatternKind::Constructor(place.constructor, kinds.map(|kind| Pattern { kind, span }).collect());
        let body = self.add(ExpressionKind::Variable { binding, type_arguments: Vec::new() }, type_id, span);
        Arm { pattern: Pattern { kind, span }, body }
    }

    /// The accessor's parameter and result.
    fn accessor_types(&mut self, place: FieldPlace) -> (TypeId, TypeId) {
        (self.inference.own_type(self.program().constructors[place.constructor].data_type), self.field(place).type_id)
    }

    fn field(&self, place: FieldPlace) -> &Field {
        &self.program().constructors[place.constructor].fields[place.index]
    }
}
