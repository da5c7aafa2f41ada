//! Explaining a name that is not in scope.

use std::rc::Rc;

use super::Checker;
use super::scope::{Namespace, Wanted};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::Span;
use crate::syntax::tree::{Declaration, Top};
use crate::typed::PRELUDE;

/// No name longer than this is compared with others for a suggestion.
const LONGEST_MISSPELLING: usize = 64;

impl Checker<'_> {
    /// Each unknown name is reported once in a file.
    pub(super) fn unknown(&mut self, wanted: Wanted, span: Span) {
        let name = self.file.text(span);
        if self.module.is_incomplete || self.inference.is_saturated() || !self.module.unknown.insert(name.into()) {
            self.inference.faults += 1;
            return;
        }
        let error = Diagnostic::error(format!("unknown {} {}", wanted.noun(), quote(name)), span).label("not in scope");
        self.report(self.explain_unknown(error, wanted, span));
    }

    fn explain_unknown(&self, error: Diagnostic, wanted: Wanted, span: Span) -> Diagnostic {
        let name = self.file.text(span);
        if let Some(&own) = self.defining.iter().rfind(|&&own| self.file.text(own) == name && name != "_") {
            return error.context(own, "a plain `let` cannot see itself").hint("write `let rec` to make it recursive");
        }
        if let Some(hint) = foreign_name(name) {
            return error.hint(hint);
        }
        match (self.declared_elsewhere(wanted.namespace(), name), self.similar_name(wanted, name)) {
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
    fn similar_name(&self, wanted: Wanted, name: &str) -> Option<Rc<str>> {
        let (lowercase, most_edits) = (name.to_lowercase(), name.chars().count() / 3);
        let in_scope = self.module.scope.since(0).rev().chain(self.inference.predefined.since(0));
        in_scope
            .filter(|other| wanted.admits(other.meaning) && other.name.len() <= LONGEST_MISSPELLING)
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
        "and" => "write `&&`; `and` joins declarations, when a name and `=` follow it",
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
