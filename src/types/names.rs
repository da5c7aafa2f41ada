//! Declaring names, looking them up, and explaining those that are not found.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Checker;
use super::scope::{Meaning, Namespace};
use super::terms::{BOOL, MAX_TOTAL_TYPE_PARTS, MAX_TYPE_PARTS, TooLarge, UNKNOWN};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::Span;
use crate::syntax::is_capitalised;
use crate::typed::{BindingId, ConstructorId, ExpressionKind, Literal, PRELUDE, TypeId};

/// What stands in for an expression with an error. A program that holds one is never run.
pub(super) const FAULTY: (ExpressionKind, TypeId) = (ExpressionKind::Literal(Literal::Unit), UNKNOWN);

/// No name longer than this is compared with others for a suggestion.
const LONGEST_MISSPELLING: usize = 64;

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
    pub(super) fn resolve(&mut self, namespace: Namespace, span: Span, what: &str) -> Option<Meaning> {
        let meaning = self.peek(namespace, self.file.text(span));
        match meaning {
            Some(Meaning::Prelude(position)) => {
                self.inference.load_from_prelude(position);
                return self.resolve(namespace, span, what);
            }
            Some(Meaning::Variable(binding)) => self.note_use(binding),
            Some(_) => {}
            None => self.unknown(namespace, span, what),
        }
        meaning
    }

    pub(super) fn name(&mut self, span: Span) -> (ExpressionKind, TypeId) {
        match self.resolve(Namespace::Values, span, "name") {
            Some(Meaning::Variable(binding)) => self.variable(binding, span),
            Some(Meaning::Constructor(id)) => (ExpressionKind::Constructor(id), self.constructor_type(id, span)),
            Some(Meaning::Builtin(builtin)) => (ExpressionKind::Builtin(builtin), self.builtin_type(builtin)),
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

    /// Each unknown name is reported once in a file.
    fn unknown(&mut self, namespace: Namespace, span: Span, what: &str) {
        let name = self.file.text(span);
        if self.module.is_incomplete || self.inference.is_saturated() || !self.module.unknown.insert(name.into()) {
            self.inference.faults += 1;
            return;
        }
        let error = Diagnostic::error(format!("unknown {what} {}", quote(name)), span).label("not in scope");
        self.report(self.explain_unknown(error, namespace, span));
    }

    fn explain_unknown(&self, error: Diagnostic, namespace: Namespace, span: Span) -> Diagnostic {
        let name = self.file.text(span);
        if let Some(&own) = self.defining.iter().rfind(|&&own| self.file.text(own) == name && name != "_") {
            return error.context(own, "a plain `let` cannot see itself").hint("write `let rec` to make it recursive");
        }
        if let Some(hint) = foreign_name(name) {
            return error.hint(hint);
        }
        match (self.declared_elsewhere(namespace, name), self.similar_name(namespace, name)) {
            (Some(other), _) if other.source != span.source => error
                .context(other, "declared here")
                .hint("a file sees only what is marked `export` in the files that it imports itself"),
            (_, Some(similar)) => error.hint(format!("did you mean `{similar}`?")),
            (Some(other), None) => error.context(other, "the scope of this one has ended"),
            (None, None) => error.hints(self.declared_later(span)),
        }
    }

    fn declared_elsewhere(&self, namespace: Namespace, name: &str) -> Option<Span> {
        let program = self.program();
        let is_it = |&(declared, span): &(&Rc<str>, Span)| &**declared == name && span.source != PRELUDE;
        let variables = program.bindings.iter().map(|binding| (&binding.name, binding.span));
        let constructors = program.constructors.iter().map(|constructor| (&constructor.name, constructor.span));
        let found = match namespace {
            Namespace::Values => variables.chain(constructors).rfind(is_it),
            Namespace::Types => program.data_types.iter().map(|data| (&data.name, data.span)).rfind(is_it),
        };
        found.map(|(_, span)| span)
    }

    fn declared_later(&self, used: Span) -> Option<String> {
        use crate::syntax::tree::{Declaration, Top};
        let bindings = self.file.tops.iter().flat_map(|top| match &top.kind {
            Top::Declaration { declaration: Declaration::Let { bindings, .. }, .. } => &bindings[..],
            _ => &[],
        });
        let mut names = bindings.map(|binding| self.file[binding.target].span);
        let later = names.find(|&name| name.start > used.start && self.file.text(name) == self.file.text(used))?;
        let line = self.program().sources[later.source].line(later.start);
        Some(format!("it is declared later, on line {line}; move it up, or join the two with `let rec ... and ...`"))
    }

    /// The nearest name in scope that differs in case, or by an edit for every three letters.
    fn similar_name(&self, namespace: Namespace, name: &str) -> Option<Rc<str>> {
        let (lowercase, most_edits) = (name.to_lowercase(), name.chars().count() / 3);
        let in_scope = self.module.scope.since(0).rev().chain(self.inference.predefined.since(0));
        in_scope
            .filter(|other| other.meaning.namespace() == namespace && other.name.len() <= LONGEST_MISSPELLING)
            .filter(|other| other.name.chars().count().abs_diff(name.chars().count()) <= most_edits)
            .map(|other| (strsim::osa_distance(&lowercase, &other.name.to_lowercase()), &other.name))
            .filter(|&(edits, _)| edits <= most_edits)
            .min_by_key(|&(edits, _)| edits)
            .map(|(_, similar)| similar.clone())
    }
}

/// Words that mean something in a related language.
fn foreign_name(name: &str) -> Option<&'static str> {
    Some(match name {
        "_" => "`_` binds nothing, so it cannot be used",
        "and" => "write `&&`",
        "or" => "write `||`",
        "mod" => "write `%`",
        "div" => "write `/`",
        "to" => "a range is written `1 .. 10`",
        "elif" => "write `else if`",
        "return" => "there is no `return`: a function gives the value of its body",
        "ref" | "mutable" => "declare a variable that can be assigned with `var x = ... in`",
        "begin" | "end" => "group with round brackets",
        "of" => "fields follow their constructor directly: `Node Int Int`",
        _ => return None,
    })
}
