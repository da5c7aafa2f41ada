//! The top level of a file: imports, exports and the result.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::scope::{Definition, Meaning, Namespace, Scope};
use super::{Checker, Inference};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::Span;
use crate::syntax::tree::{Declaration, File};
use crate::typed::BindingId;

/// What is known so far of one file.
#[derive(Clone, Default)]
pub(crate) struct Module {
    pub(super) scope: Scope,
    exports: Vec<Definition>,
    /// An import failed, so a name that is not found may be no fault of this file's.
    pub(super) is_incomplete: bool,
    /// The names that have been reported as unknown.
    pub(super) unknown: FxHashSet<Rc<str>>,
}

impl Inference {
    /// With `None`, the file could not be loaded.
    pub fn import(&mut self, module: &mut Module, exports: Option<&[Definition]>, span: Span) {
        module.scope.reach(span.end);
        module.is_incomplete |= exports.is_none();
        for export in exports.unwrap_or_default() {
            let namespace = export.meaning.namespace();
            if let Some(earlier) = module.scope.import_of(namespace, &export.name)
                && module.scope.get(namespace, &export.name) != Some(export.meaning)
            {
                let warning = Diagnostic::warning(format!("this import hides {}", quote(&export.name)), span);
                self.report(warning.context(earlier, "which came from here"));
            }
            module.scope.push(export.clone(), Some(span));
        }
    }

    pub fn declare(&mut self, module: &mut Module, file: &File, declaration: &Declaration, exported: bool) {
        let (mark, mut statements) = (module.scope.mark(), Vec::new());
        Checker::new(self, module, file).declaration(declaration, &mut statements);
        self.program.statements.append(&mut statements);
        if exported {
            module.exports.extend(module.scope.since(mark).cloned());
        }
    }

    /// Ends the main file, whose result and exports are the program's.
    pub fn conclude(&mut self, module: &mut Module, file: &File) -> Vec<Definition> {
        self.program.result = file.result.map(|result| Checker::new(self, module, file).infer(result));
        let exports = self.exports(module);
        self.program.exports = exports.iter().filter_map(Definition::binding).collect();
        let mut checker = Checker::new(self, module, file);
        exports.iter().filter_map(Definition::binding).for_each(|binding| checker.provide_accessor(binding));
        exports
    }

    /// Ends a file. Of two exports with one name, the later counts.
    pub fn exports(&mut self, module: &mut Module) -> Vec<Definition> {
        let latest_first = std::mem::take(&mut module.exports).into_iter().rev();
        let mut exports = latest_first.unique_by(|it| (it.name.clone(), it.meaning.namespace())).collect_vec();
        exports.reverse();
        for export in &exports {
            match export.meaning {
                Meaning::Variable(binding) => self.refuse_weak_export(binding),
                Meaning::Data(data_type) => self.program.data_types[data_type].exported = true,
                _ => {}
            }
        }
        exports
    }

    /// The variables and constructors that can be named after the file's last declaration.
    pub fn names(&self, module: &Module) -> impl Iterator<Item = String> {
        let definitions = module.scope.since(0).chain(self.predefined.since(0));
        let values = definitions.filter(|definition| definition.meaning.namespace() == Namespace::Values);
        values.map(|definition| definition.name.to_string()).sorted().dedup()
    }

    fn refuse_weak_export(&mut self, binding: BindingId) {
        let export = &self.program.bindings[binding];
        if self.faults == 0 && self.terms.is_weak(export.type_id) {
            let [spelt] = self.spell([export.type_id]);
            let error =
                Diagnostic::error(format!("the export {} needs an annotation", quote(&export.name)), export.span)
                    .label(format!("its type, `{spelt}`, is not fully known"))
                    .hint("only a value, such as a `fun`, can be polymorphic; say which one type this has");
            self.report(error);
        }
    }
}

impl Module {
    pub fn mark(&self) -> usize {
        self.scope.mark()
    }

    /// The variables declared, and not imported, since the mark.
    pub fn declared_since(&self, mark: usize) -> Vec<BindingId> {
        let is_own = |definition: &&Definition| self.scope.import_of(Namespace::Values, &definition.name).is_none();
        self.scope.since(mark).filter(is_own).filter_map(Definition::binding).collect()
    }
}

impl Definition {
    fn binding(&self) -> Option<BindingId> {
        if let Meaning::Variable(binding) = self.meaning { Some(binding) } else { None }
    }
}
