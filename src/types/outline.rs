//! What an editor wants to know of a file, even one with errors.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::scope::{Definition, Meaning, Namespace};
use super::terms::BOOL;
use super::{Inference, Module};
use crate::source::Span;
use crate::typed::{Program, TypeId};

pub struct Outline {
    /// Not to be run: whatever has an error is filled in.
    pub program: Program,
    pub references: Vec<Reference>,
    /// Of two that have one name and are both in scope, the later hides the earlier.
    pub names: Vec<Visible>,
}

/// A name and its declaration, or an `import` and the start of its file.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    pub used: Span,
    pub declared: Span,
}

/// A name that can be used in a part of the main file.
pub struct Visible {
    pub name: Rc<str>,
    pub kind: NameKind,
    pub type_id: Option<TypeId>,
    /// From the end of the token that brings it into scope to the end of the last one that can use it.
    pub scope: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NameKind {
    Variable,
    Constructor,
    Type,
}

impl Inference {
    pub fn outline(mut self, module: Module) -> Outline {
        self.load_whole_prelude();
        let definitions = std::mem::take(&mut self.predefined).history().chain(module.scope.history());
        let mut names = definitions.map(|(definition, scope)| self.visible(definition, scope)).collect_vec();
        let references = std::mem::take(&mut self.references);
        let program = self.finish_with(names.iter_mut().filter_map(|name| name.type_id.as_mut()));
        Outline { program, references, names }
    }

    fn load_whole_prelude(&mut self) {
        for name in self.predefined.since(0).map(|definition| definition.name.clone()).collect_vec() {
            if let Some(Meaning::Prelude(position)) = self.predefined.get(Namespace::Values, &name) {
                self.load_from_prelude(position);
            }
        }
    }

    fn visible(&mut self, Definition { name, meaning }: Definition, scope: Range<u32>) -> Visible {
        let (kind, type_id) = match meaning {
            Meaning::Variable(binding) => (NameKind::Variable, Some(self.program.bindings[binding].type_id)),
            Meaning::Builtin(builtin) => (NameKind::Variable, Some(self.builtin_type(builtin))),
            Meaning::Bool(_) => (NameKind::Variable, Some(BOOL)),
            Meaning::Prelude(_) => (NameKind::Variable, None),
            Meaning::Constructor(constructor) => (NameKind::Constructor, Some(self.constructor_types[constructor])),
            Meaning::Primitive(_) | Meaning::Lazy | Meaning::Data(_) => (NameKind::Type, None),
        };
        Visible { name, kind, type_id, scope }
    }
}
