//! The interfaces that Java cannot have.

use rustc_hash::FxHashMap;

use super::Interface;
use super::interface::{DataClass, Exposure, Method};
use super::spelling::LONGEST_NAME;
use crate::diagnostic::{Diagnostic, quote};
use crate::jvm::MOST_PARAMETERS;
use crate::source::Span;

pub(super) const TYPE_PARTS: usize = 600;
/// These keep each class within the limits on constants and code.
const MOST_EXPORTS: usize = 3_000;
const MOST_CONSTRUCTORS: usize = 1_000;
const MOST_CODECS: usize = 2_000;
const LONGEST_CONSTANT: usize = 30_000;

pub(super) fn faults(interface: &Interface) -> Vec<Diagnostic> {
    let counts = [
        (interface.exports.len(), MOST_EXPORTS, "exports"),
        (interface.variants().count(), MOST_CONSTRUCTORS, "constructors"),
        (interface.codecs.len(), MOST_CODECS, "different types"),
    ];
    let excess = counts.into_iter().filter(|(count, most, _)| count > most).map(|(count, most, things)| {
        Diagnostic::unplaced(format!("the Java interface would have {count} {things}, and the limit is {most}"))
    });
    let methods = interface.exports.iter().map(|(_, method)| method);
    let oversized = methods.clone().chain(interface.variants().map(|(_, variant)| &variant.factory));
    let classes = interface.types.iter().map(|data| (&*data.name, data.span));
    (excess.chain(oversized.filter_map(|method| oversize(interface, method))))
        .chain(unspellable(methods.map(|method| (&*method.name, method.span))))
        .chain(unspellable(classes))
        .chain(interface.types.iter().filter(|data| data.exposure == Exposure::Open).flat_map(unspellable_members))
        .collect()
}

pub(super) fn type_too_large(span: Span) -> Diagnostic {
    Diagnostic::error("this type is too large for a Java signature", span).hint("declare a `data` type for part of it")
}

pub(super) fn untyped(span: Span) -> Diagnostic {
    Diagnostic::error("Java cannot call an export that has no type", span).hint("build the library without `--untyped`")
}

fn oversize(interface: &Interface, method: &Method) -> Option<Diagnostic> {
    if interface.java_parameters(method).count() > MOST_PARAMETERS {
        let title = format!("a method for Java may have at most {MOST_PARAMETERS} parameters");
        return Some(Diagnostic::error(title, method.span));
    }
    (interface.method_signature(method).len() > LONGEST_CONSTANT).then(|| type_too_large(method.span))
}

fn unspellable_members(data: &DataClass) -> Vec<Diagnostic> {
    let factories = data.variants.iter().map(|variant| &variant.factory);
    let mut faults = unspellable(factories.clone().map(|factory| (&*factory.name, factory.span)));
    let constants: FxHashMap<_, _> =
        factories.clone().filter(|it| it.is_nullary()).map(|it| (&it.name, it.span)).collect();
    for factory in factories {
        let fields = factory.parameters.iter().map(|(name, _)| name);
        // A factory without parameters would have the same signature as an accessor.
        let hidden = fields.clone().filter_map(|name| Some((&**name, *constants.get(name)?)));
        faults.extend(unspellable(hidden.chain(fields.map(|name| (&**name, factory.span)))));
    }
    faults
}

fn unspellable<'a>(names: impl Iterator<Item = (&'a str, Span)>) -> Vec<Diagnostic> {
    let mut seen = FxHashMap::default();
    let fault = |(name, span): (&'a str, Span)| {
        if name.len() > LONGEST_NAME {
            return Some(Diagnostic::error(format!("a name for Java may have at most {LONGEST_NAME} bytes"), span));
        }
        let earlier = seen.insert(name, span)?;
        let fault = Diagnostic::error(format!("two things would be called {} in Java", quote(name)), span);
        Some(fault.context(earlier, "this is the other").hint("rename one of them"))
    };
    names.filter_map(fault).collect()
}
