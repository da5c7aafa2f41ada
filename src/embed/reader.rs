//! Works out a library's methods and classes from its types.

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::crossing::{Crossing, Former};
use super::interface::{DataClass, Exports, Exposure, Method, PREDEFINED, Variant};
use super::{limits, spelling};
use crate::diagnostic::Diagnostic;
use crate::lower::Maker;
use crate::source::Span;
use crate::stack::deep;
use crate::typed::{self, BindingId, DataId, ExpressionId, ExpressionKind, Pattern, PatternKind};
use crate::typed::{Statement, Type, TypeId};

pub(super) fn read(source: &typed::Program) -> Result<(Exports, Vec<DataClass>), Diagnostic> {
    let (families, variables) = Default::default();
    let mut reader = Reader { source, families, variables, parts_left: 0 };
    Ok((reader.exports()?, reader.data_classes()?))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Family {
    Declared(DataId),
    Tuple(usize),
}

struct Reader<'a> {
    source: &'a typed::Program,
    /// The types that are met, with where.
    families: IndexMap<Family, Span, FxBuildHasher>,
    variables: IndexSet<TypeId, FxBuildHasher>,
    parts_left: usize,
}

impl Reader<'_> {
    fn exports(&mut self) -> Result<Exports, Diagnostic> {
        let source = self.source;
        let values: FxHashMap<_, _> = source.statements.iter().flat_map(definitions).collect();
        let export = |&binding: &BindingId| Ok((binding, self.export(binding, values.get(&binding).copied())?));
        source.exports.iter().map(export).collect()
    }

    fn export(&mut self, binding: BindingId, value: Option<ExpressionId>) -> Result<Method, Diagnostic> {
        let typed::Binding { ref name, span, type_id, .. } = self.source.bindings[binding];
        self.variables.clear();
        let (mut result, mut parameters) = (self.crossing(type_id, span)?, Vec::new());
        while let Crossing::Applied(Former::Function, parts) = &mut result {
            let rest = parts.remove(1);
            parameters.append(parts);
            result = rest;
        }
        let written = value.map_or_else(Vec::new, |value| parameter_names(self.source, value));
        let parameters = spelling::parameters(&written, parameters.len()).into_iter().zip(parameters).collect();
        Ok(Method { name: spelling::member(name), span, type_parameters: self.variables.len(), parameters, result })
    }

    /// Each class may bring in others. Those that are reached only through private fields come last.
    fn data_classes(&mut self) -> Result<Vec<DataClass>, Diagnostic> {
        exported_data(self.source).for_each(|(id, data)| _ = self.family(Family::Declared(id), data.span));
        let mut classes = Vec::new();
        while classes.len() < self.families.len() {
            let index = classes.len();
            let exposure = match self.families.get_index(index) {
                Some((&Family::Declared(id), _)) if !self.source.data_types[id].exported => Exposure::Opaque,
                _ => Exposure::Open,
            };
            classes.push(self.data_class(index, exposure, exposure == Exposure::Open)?);
        }
        self.read_private_fields(&mut classes)?;
        let variants = classes.iter_mut().flat_map(|class| &mut class.variants);
        variants.zip(PREDEFINED.len()..).for_each(|(variant, shape)| variant.shape = shape);
        Ok(classes)
    }

    /// Fills in the opaque classes that conversions walk, and adds the hidden ones that their fields mention.
    fn read_private_fields(&mut self, classes: &mut Vec<DataClass>) -> Result<(), Diagnostic> {
        for index in 0.. {
            match classes.get(index) {
                Some(known) if known.exposure == Exposure::Open || !known.is_walked() => {}
                Some(_) => classes[index] = self.data_class(index, Exposure::Opaque, true)?,
                None if index < self.families.len() => classes.push(self.data_class(index, Exposure::Hidden, true)?),
                None => break,
            }
        }
        Ok(())
    }

    fn data_class(&mut self, index: usize, exposure: Exposure, with_fields: bool) -> Result<DataClass, Diagnostic> {
        let (&family, &mention) = self.families.get_index(index).expect("the type has been met");
        let (name, span, type_parameters, makers) = match family {
            Family::Tuple(size) => (format!("Tuple{size}"), mention, size, vec![Maker::Tuple(size)]),
            Family::Declared(id) => {
                let data = &self.source.data_types[id];
                self.variables = data.parameters.iter().copied().collect();
                let makers = data.constructors.iter().copied().map(Maker::Declared).collect();
                (spelling::name(&data.name), data.span, data.parameters.len(), makers)
            }
        };
        let name = if exposure == Exposure::Hidden { format!("$Hidden{index}") } else { name };
        let result = Crossing::Applied(Former::Data(index), (0..type_parameters).map(Crossing::Variable).collect());
        let mut class = DataClass { name, span, type_parameters, exposure, variants: Vec::new() };
        for &maker in &makers {
            let (name, span, parameters) = self.constructor(maker, mention, with_fields && class.is_walked())?;
            let factory = if makers.len() == 1 { "of".into() } else { spelling::factory(&name) };
            let factory = Method { name: factory, span, type_parameters, parameters, result: result.clone() };
            class.variants.push(Variant { name, maker, shape: 0, factory });
        }
        Ok(class)
    }

    fn constructor(&mut self, maker: Maker, mention: Span, with_fields: bool) -> Result<Constructed, Diagnostic> {
        let constructor = match maker {
            Maker::Declared(id) => &self.source.constructors[id],
            Maker::Tuple(size) => {
                let fields = (0..size).map(|index| (spelling::field(None, index), Crossing::Variable(index)));
                return Ok((String::new(), mention, fields.collect()));
            }
        };
        let fields = constructor.fields.iter().filter(|_| with_fields).enumerate().map(|(index, field)| {
            Ok((spelling::field(field.name.as_deref(), index), self.crossing(field.type_id, constructor.span)?))
        });
        Ok((spelling::name(&constructor.name), constructor.span, fields.try_collect::<_, _, Diagnostic>()?))
    }

    fn crossing(&mut self, type_id: TypeId, span: Span) -> Result<Crossing, Diagnostic> {
        self.parts_left = limits::TYPE_PARTS;
        self.part(type_id, span)
    }

    fn part(&mut self, type_id: TypeId, span: Span) -> Result<Crossing, Diagnostic> {
        self.parts_left = self.parts_left.checked_sub(1).ok_or_else(|| limits::type_too_large(span))?;
        let (former, parts) = match &self.source.types[type_id] {
            Type::Int => return Ok(Crossing::Int),
            Type::Bool => return Ok(Crossing::Bool),
            Type::String => return Ok(Crossing::String),
            Type::Unit => return Ok(Crossing::Unit),
            Type::Variable(_) => return Ok(Crossing::Variable(self.variables.insert_full(type_id).0)),
            Type::Unknown => return Err(limits::untyped(span)),
            Type::Function(parameter, result) => (Former::Function, &[*parameter, *result][..]),
            Type::Lazy(value) => (Former::Lazy, &[*value][..]),
            Type::Tuple(parts) => (self.family(Family::Tuple(parts.len()), span), &parts[..]),
            Type::Data(typed::LIST, parts) => (Former::List, &parts[..]),
            Type::Data(typed::OPTION, parts) => (Former::Option, &parts[..]),
            Type::Data(id, parts) => (self.family(Family::Declared(*id), span), &parts[..]),
        };
        Ok(Crossing::Applied(former, parts.iter().map(|&part| deep(|| self.part(part, span))).try_collect()?))
    }

    fn family(&mut self, family: Family, mention: Span) -> Former {
        let entry = self.families.entry(family);
        let index = entry.index();
        entry.or_insert(mention);
        Former::Data(index)
    }
}

/// A constructor's name, place and fields.
type Constructed = (String, Span, Vec<(String, Crossing)>);

pub(super) fn exported_data(source: &typed::Program) -> impl Iterator<Item = (DataId, &typed::DataType)> {
    source.data_types.iter_enumerated().filter(|(_, data)| data.exported && data.span.source == source.main_source)
}

fn definitions(statement: &Statement) -> Vec<(BindingId, ExpressionId)> {
    match *statement {
        Statement::Let { pattern: Pattern { kind: PatternKind::Bind(binding), .. }, value } => vec![(binding, value)],
        Statement::Recursive(ref members) => members.clone(),
        _ => Vec::new(),
    }
}

/// The names that a definition gives its parameters, where it gives any.
fn parameter_names(source: &typed::Program, mut value: ExpressionId) -> Vec<Option<&str>> {
    let mut names = Vec::new();
    loop {
        value = match &source.expressions[value].kind {
            ExpressionKind::Function { parameters, body } => {
                names.extend(parameters.iter().map(|parameter| match parameter.kind {
                    PatternKind::Bind(binding) => Some(&*source.bindings[binding].name),
                    _ => None,
                }));
                *body
            }
            ExpressionKind::Block { result, .. } => source.fixpoint(value).map_or(*result, |fixpoint| fixpoint.inner),
            _ => return names,
        };
    }
}
