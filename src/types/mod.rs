//! Name resolution and Hindley-Milner inference: from syntax trees to one typed program.
//!
//! Each expression is checked against the type that its context expects, so that an error is found at the leaf
//! that causes it. What has an error gets the unknown type, which fits anything and so causes no more errors.

mod annotations;
mod calls;
mod control;
mod coverage;
mod data;
mod declarations;
mod expressions;
mod finish;
mod mismatch;
mod module;
mod names;
mod numbers;
mod operators;
mod outline;
mod patterns;
mod predefined;
mod scope;
mod slips;
mod terms;
mod unknown;
mod values;

use std::rc::Rc;

use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::module::Module;
pub use self::numbers::MAX_DIGITS;
pub use self::outline::{NameKind, Outline, Reference, Visible};
pub(crate) use self::scope::Definition;
use self::scope::Scope;
use self::terms::Terms;
pub use self::terms::{MAX_TOTAL_TYPE_PARTS, MAX_TYPE_PARTS};
use crate::diagnostic::{Diagnostic, MAX_REPORTED, Severity};
use crate::source::Span;
use crate::syntax::tree::File;
use crate::typed::{Binding, BindingId, ConstructorId, Expression, ExpressionId, ExpressionKind, Program, TypeId};

/// What is known so far of the whole program.
#[derive(Clone)]
pub(crate) struct Inference {
    /// Until [`Self::finish`], its type ids are those of `terms`.
    pub program: Program,
    pub diagnostics: Vec<Diagnostic>,
    pub references: Vec<Reference>,
    terms: Terms,
    prelude: Rc<File>,
    predefined: Scope,
    /// Each constructor's type as a function.
    constructor_types: IndexVec<ConstructorId, TypeId>,
    /// The accessors that nothing has used yet.
    accessors: FxHashMap<BindingId, data::Accessor>,
    /// Counts those errors too that were left unreported as repeats.
    faults: usize,
    has_offered_untyped: bool,
    has_refused_type: bool,
}

/// Checks one top-level declaration, or a file's result.
struct Checker<'a> {
    inference: &'a mut Inference,
    module: &'a mut Module,
    file: &'a File,
    /// The names of the enclosing `let`s that are not recursive.
    defining: Vec<Span>,
    /// The earliest `var` that was read or assigned, outside any `fun` or `delay`.
    oldest_var: Option<BindingId>,
    /// Parameters named `true` or `false` that nothing has used yet.
    unused_booleans: FxHashSet<BindingId>,
    /// The causes of the mismatches that have been reported.
    causes: FxHashSet<mismatch::Cause>,
}

impl Inference {
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.faults += usize::from(diagnostic.is_error());
        if self.reported(diagnostic.severity) < MAX_REPORTED {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Whether it would be wasted work to explain another error.
    fn is_saturated(&self) -> bool {
        self.reported(Severity::Error) == MAX_REPORTED
    }

    fn reported(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }
}

impl<'a> Checker<'a> {
    fn new(inference: &'a mut Inference, module: &'a mut Module, file: &'a File) -> Self {
        let (unused_booleans, causes) = Default::default();
        Self { inference, module, file, defining: Vec::new(), oldest_var: None, unused_booleans, causes }
    }

    fn terms(&mut self) -> &mut Terms {
        &mut self.inference.terms
    }

    fn program(&self) -> &Program {
        &self.inference.program
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.inference.report(diagnostic);
    }

    fn add(&mut self, kind: ExpressionKind, type_id: TypeId, span: Span) -> ExpressionId {
        self.inference.program.expressions.push(Expression { kind, type_id, span })
    }

    fn type_of(&self, expression: ExpressionId) -> TypeId {
        self.program().expressions[expression].type_id
    }

    fn add_binding(&mut self, name: Rc<str>, span: Span, type_id: TypeId) -> BindingId {
        let binding = Binding { name, span, type_id, type_parameters: Rc::default(), mutable: false };
        self.inference.program.bindings.push(binding)
    }

    /// Forgets afterwards the names that `check` defines.
    fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.module.scope.mark();
        let checked = check(self);
        self.module.scope.forget(mark);
        checked
    }

    /// Also says whether `check` found no error.
    fn watched<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let faults = self.inference.faults;
        (check(self), self.inference.faults == faults)
    }
}
