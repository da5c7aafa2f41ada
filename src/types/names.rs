//! Declaring names and looking them up.

use rustc_hash::FxHashMap;

use super::scope::{Meaning, Namespace, Wanted};
use super::terms::{BOOL, MAX_TOTAL_TYPE_PARTS, MAX_TYPE_PARTS, TooLarge, UNKNOWN};
use super::{Checker, Reference};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::Span;
use crate::syntax::is_capitalised;
use crate::typed::{BindingId, ConstructorId, ExpressionKind, Literal, TypeId};

/// What stands in for an expression with an error. A program that holds one is never run.
pub(super) const FAULTY: (ExpressionKind, TypeId) = (ExpressionKind::Literal(Literal::Unit), UNKNOWN);

impl Checker<'_> {
    /// Makes a binding, which is not yet in scope.
    pub(super) fn new_variable(&mut self, span: Span, type_id: TypeId) -> BindingId {
        let name = self.file.text(span);
        if is_capitalised(name) && matches!(self.peek(Namespace::Values, name), Some(Meaning::Constructor(_))) {
            let error = Diagnostic::error(format!("a variable cannot be named {}", quote(name)), span);
            let hint = format!("to match the constructor, put it in brackets: {}", quote(&format!("({name})")));
            self.report(error.label("this is the name of a constructor").hint(hint));
        }
        self.add_binding(name.into(), span, type_id)
    }

    /// Brings into scope bindings that were declared together.
    pub(super) fn define(&mut self, bindings: &[BindingId]) {
        if bindings.len() > 1 {
            self.refuse_repeats(bindings.iter().map(|&binding| self.program().bindings[binding].span).collect());
        }
        for &binding in bindings {
            self.module.scope.define(self.program().bindings[binding].name.clone(), Meaning::Variable(binding));
        }
    }

    pub(super) fn refuse_repeats(&mut self, names: Vec<Span>) {
        let mut seen = FxHashMap::default();
        for span in names {
            let name = self.file.text(span);
            if let Some(first) = seen.insert(name, span).filter(|_| name != "_") {
                let error = Diagnostic::error(format!("{} is declared twice", quote(name)), span);
                self.report(error.label("again here").context(first, "first here"));
            }
        }
    }

    /// The meaning of a name, without making the program depend on it.
    pub(super) fn peek(&self, namespace: Namespace, name: &str) -> Option<Meaning> {
        self.module.scope.get(namespace, name).or_else(|| self.inference.predefined.get(namespace, name))
    }

    /// Reports a name that has no meaning.
    pub(super) fn resolve(&mut self, wanted: Wanted, span: Span) -> Option<Meaning> {
        let meaning = self.peek(wanted.namespace(), self.file.text(span));
        match meaning {
            Some(Meaning::Prelude(position)) => {
                self.inference.load_from_prelude(position);
                return self.resolve(wanted, span);
            }
            Some(Meaning::Variable(binding)) => self.note_use(binding),
            Some(_) => {}
            None => self.unknown(wanted, span),
        }
        let declared = meaning.and_then(|meaning| meaning.declaration(self.program()));
        self.inference.references.extend(declared.map(|declared| Reference { used: span, declared }));
        meaning
    }

    pub(super) fn name(&mut self, span: Span) -> (ExpressionKind, TypeId) {
        match self.resolve(Wanted::Name, span) {
            Some(Meaning::Variable(binding)) => self.variable(binding, span),
            Some(Meaning::Constructor(id)) => (ExpressionKind::Constructor(id), self.constructor_type(id, span)),
            Some(Meaning::Builtin(builtin)) => (ExpressionKind::Builtin(builtin), self.inference.builtin_type(builtin)),
            Some(Meaning::Bool(value)) => (ExpressionKind::Literal(Literal::Bool(value)), BOOL),
            _ => FAULTY,
        }
    }

    pub(super) fn variable(&mut self, binding: BindingId, span: Span) -> (ExpressionKind, TypeId) {
        let declared = &self.inference.program.bindings[binding];
        let instance = self.inference.terms.instantiate(declared.type_id, &declared.type_parameters);
        let (type_id, type_arguments) = self.within_limits(instance, span);
        (ExpressionKind::Variable { binding, type_arguments }, type_id)
    }

    pub(super) fn constructor_type(&mut self, constructor: ConstructorId, span: Span) -> TypeId {
        let program = &self.inference.program;
        let parameters = &program.data_types[program.constructors[constructor].data_type].parameters;
        let instance = self.inference.terms.instantiate(self.inference.constructor_types[constructor], parameters);
        self.within_limits(instance, span).0
    }

    fn within_limits(
        &mut self,
        instance: Result<(TypeId, Vec<TypeId>), TooLarge>,
        span: Span,
    ) -> (TypeId, Vec<TypeId>) {
        instance.unwrap_or_else(|limit| {
            let label = match limit {
                TooLarge::One => format!("its type has more than {MAX_TYPE_PARTS} parts"),
                TooLarge::Total => format!("the types up to here have more than {MAX_TOTAL_TYPE_PARTS} parts"),
            };
            if std::mem::replace(&mut self.inference.has_refused_type, true) {
                self.inference.faults += 1;
            } else {
                let error = Diagnostic::error("a type is too large", span).label(label);
                self.report(error.hint("`--untyped` compiles the program without inferring types"));
            }
            (UNKNOWN, Vec::new())
        })
    }

    fn note_use(&mut self, binding: BindingId) {
        self.provide_accessor(binding);
        self.unused_booleans.remove(&binding);
        if self.program().bindings[binding].mutable {
            self.oldest_var = Some(self.oldest_var.map_or(binding, |oldest| oldest.min(binding)));
        }
    }
}
