//! What each name means at one point in a file.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::source::Span;
use crate::typed::{BindingId, Builtin, ConstructorId, DataId, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Variable(BindingId),
    Constructor(ConstructorId),
    Builtin(Builtin),
    Bool(bool),
    /// A declaration of the prelude that nothing has needed yet, by its position there.
    Prelude(usize),
    Primitive(TypeId),
    Lazy,
    Data(DataId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Namespace {
    Values,
    Types,
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: Rc<str>,
    pub meaning: Meaning,
}

/// A stack of definitions, in which the latest of each name is found at once.
#[derive(Clone, Default)]
pub struct Scope {
    entries: Vec<Entry>,
    latest: [FxHashMap<Rc<str>, usize>; 2],
}

#[derive(Clone)]
struct Entry {
    definition: Definition,
    /// The `import` that brought it in.
    import: Option<Span>,
    hidden: Option<usize>,
}

impl Meaning {
    pub fn namespace(self) -> Namespace {
        match self {
            Self::Primitive(_) | Self::Lazy | Self::Data(_) => Namespace::Types,
            _ => Namespace::Values,
        }
    }
}

impl Scope {
    pub fn get(&self, namespace: Namespace, name: &str) -> Option<Meaning> {
        self.entry(namespace, name).map(|entry| entry.definition.meaning)
    }

    /// The `import` that gave this name its present meaning.
    pub fn import_of(&self, namespace: Namespace, name: &str) -> Option<Span> {
        self.entry(namespace, name)?.import
    }

    pub fn define(&mut self, name: Rc<str>, meaning: Meaning) {
        self.push(Definition { name, meaning }, None);
    }

    pub fn push(&mut self, definition: Definition, import: Option<Span>) {
        if &*definition.name != "_" {
            let latest = &mut self.latest[definition.meaning.namespace() as usize];
            let hidden = latest.insert(definition.name.clone(), self.entries.len());
            self.entries.push(Entry { definition, import, hidden });
        }
    }

    /// A mark for [`Self::since`] and [`Self::forget`].
    pub fn mark(&self) -> usize {
        self.entries.len()
    }

    pub fn since(&self, mark: usize) -> impl DoubleEndedIterator<Item = &Definition> {
        self.entries[mark..].iter().map(|entry| &entry.definition)
    }

    pub fn forget(&mut self, mark: usize) {
        for Entry { definition, hidden, .. } in self.entries.drain(mark..).rev() {
            let latest = &mut self.latest[definition.meaning.namespace() as usize];
            match hidden {
                Some(index) => latest.insert(definition.name, index),
                None => latest.remove(&definition.name),
            };
        }
    }

    fn entry(&self, namespace: Namespace, name: &str) -> Option<&Entry> {
        self.latest[namespace as usize].get(name).map(|&index| &self.entries[index])
    }
}
