//! The methods and classes of a library.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::crossing::{Crossing, RAW};
use super::{limits, reader};
use crate::diagnostic::Diagnostic;
use crate::ir::{self, Passing};
use crate::lower::{Export, Maker, Shape, lower_library};
use crate::options::Integers;
use crate::source::Span;
use crate::typed::{self, BindingId};

pub struct Interface {
    /// In the JVM's spelling.
    pub(super) class: String,
    pub(super) integers: Integers,
    pub(super) has_main: bool,
    pub(super) exports: Exports,
    pub(super) types: Vec<DataClass>,
    /// The conversions that methods use, each of which is a static field.
    pub(super) codecs: IndexSet<String, FxBuildHasher>,
}

pub(super) type Exports = Vec<(BindingId, Method)>;

pub(super) struct Method {
    pub name: String,
    pub span: Span,
    pub type_parameters: usize,
    pub parameters: Vec<(String, Crossing)>,
    pub result: Crossing,
}

pub(super) struct DataClass {
    pub name: String,
    pub span: Span,
    pub type_parameters: usize,
    pub exposure: Exposure,
    pub variants: Vec<Variant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exposure {
    /// A tuple or exported type, whose constructors Java sees.
    Open,
    /// A private type that a signature mentions.
    Opaque,
    /// A private type inside an opaque one, which only conversions meet.
    Hidden,
}

pub(super) struct Variant {
    pub name: String,
    pub maker: Maker,
    /// Its position among the library's shapes.
    pub shape: usize,
    /// Its parameters are the fields, as they are declared.
    pub factory: Method,
}

/// `pcf.runtime.Library` expects these shapes first.
pub(super) const PREDEFINED: [(typed::ConstructorId, usize); 4] =
    [(typed::NIL, 0), (typed::CONS, 2), (typed::NONE, 0), (typed::SOME, 1)];

impl Interface {
    /// Whether the main file offers Java anything.
    pub fn is_wanted(source: &typed::Program) -> bool {
        source.result.is_none()
            || !source.options.untyped && (!source.exports.is_empty() || reader::exported_data(source).count() > 0)
    }

    pub fn new(source: &typed::Program, class: &str) -> Result<Self, Vec<Diagnostic>> {
        let (exports, types) = reader::read(source).map_err(|fault| vec![fault])?;
        let (integers, has_main) = (source.options.integers, source.result.is_some());
        let mut interface =
            Self { class: class.into(), integers, has_main, exports, types, codecs: IndexSet::default() };
        interface.codecs = interface.methods().flat_map(|method| interface.codecs_of(method)).collect();
        let faults = limits::faults(&interface);
        if faults.is_empty() { Ok(interface) } else { Err(faults) }
    }

    /// The library's own code, with an entry for all that the interface needs.
    pub fn lower(&self, source: &typed::Program) -> ir::Program {
        lower_library(source, &self.entries(), &self.shapes())
    }

    pub(super) fn entries(&self) -> Vec<Export> {
        let entry = |(binding, method): &(BindingId, Method)| Export {
            name: method.entry_name(),
            binding: *binding,
            parameters: self.passings(method),
            result: self.passing(&method.result),
        };
        self.exports.iter().map(entry).collect()
    }

    fn shapes(&self) -> Vec<Shape> {
        let predefined = PREDEFINED.map(|(id, size)| (Maker::Declared(id), Some(vec![Passing::Value; size])));
        let own = self.variants().map(|(data, it)| (it.maker, data.is_walked().then(|| self.passings(&it.factory))));
        let all = predefined.into_iter().chain(own).map(|(maker, fields)| Shape { maker, fields });
        if self.converts() { all.collect() } else { Vec::new() }
    }

    pub(super) fn converts(&self) -> bool {
        !self.codecs.is_empty() || !self.types.is_empty()
    }

    pub(super) fn variants(&self) -> impl Iterator<Item = (&DataClass, &Variant)> {
        self.types.iter().flat_map(|data| data.variants.iter().map(move |variant| (data, variant)))
    }

    /// The exports and the factories.
    pub(super) fn methods(&self) -> impl Iterator<Item = &Method> {
        let open = self.variants().filter(|(data, _)| data.exposure == Exposure::Open);
        self.exports.iter().map(|(_, method)| method).chain(open.map(|(_, variant)| &variant.factory))
    }

    pub(super) fn class_of(&self, data: &DataClass) -> String {
        format!("{}${}", self.class, data.name)
    }

    /// The only constructor of a type needs no subclass.
    pub(super) fn class_of_variant(&self, data: &DataClass, variant: &Variant) -> String {
        if data.has_subclasses() { format!("{}${}", self.class_of(data), variant.name) } else { self.class_of(data) }
    }

    /// `None` if the value crosses as it is.
    pub(super) fn conversion(&self, crossing: &Crossing) -> Option<String> {
        Some(self.codec(crossing, |_| RAW.into())).filter(|codec| codec != RAW)
    }

    fn codecs_of(&self, method: &Method) -> Vec<String> {
        let parameters = method.parameters.iter().map(|(_, crossing)| crossing.as_parameter());
        parameters.chain([method.result.clone()]).filter_map(|crossing| self.conversion(&crossing)).collect()
    }

    fn passings(&self, method: &Method) -> Vec<Passing> {
        method.parameters.iter().map(|(_, crossing)| self.passing(crossing)).collect()
    }
}

impl Method {
    /// Whether it has no parameters in Java.
    pub fn is_nullary(&self) -> bool {
        self.parameters.iter().all(|(_, crossing)| *crossing == Crossing::Unit)
    }

    pub fn entry_name(&self) -> String {
        format!("export${}", self.name)
    }
}

impl DataClass {
    pub fn has_subclasses(&self) -> bool {
        self.exposure == Exposure::Open && self.variants.len() > 1
    }

    /// Whether anything reads its fields: Java code, or a conversion between its instances.
    pub fn is_walked(&self) -> bool {
        self.exposure == Exposure::Open || self.type_parameters > 0
    }
}
