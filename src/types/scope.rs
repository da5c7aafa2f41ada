//! What each name means at one point in a file.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::source::Span;
use crate::typed::{BindingId, Builtin, ConstructorId, DataId, Program, TypeId};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    Values,
    Types,
}

/// What a name has to be where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Name,
    Constructor,
    Type,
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
    /// How far into the file checking has come.
    position: u32,
    /// The definitions that have been forgotten, and the bytes over which each held.
    past: Vec<(Definition, Range<u32>)>,
}

#[derive(Clone)]
struct Entry {
    definition: Definition,
    /// The `import` that brought it in.
    import: Option<Span>,
    hidden: Option<usize>,
    since: u32,
}

impl Meaning {
    pub fn namespace(self) -> Namespace {
        match self {
            Self::Primitive(_) | Self::Lazy | Self::Data(_) => Namespace::Types,
            _ => Namespace::Values,
        }
    }

    pub fn declaration(self, program: &Program) -> Option<Span> {
        match self {
            Self::Variable(binding) => Some(program.bindings[binding].span),
            Self::Constructor(constructor) => Some(program.constructors[constructor].span),
            Self::Data(data_type) => Some(program.data_types[data_type].span),
            _ => None,
        }
    }
}

impl Wanted {
    pub fn namespace(self) -> Namespace {
        if self == Self::Type { Namespace::Types } else { Namespace::Values }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Constructor => "constructor",
            Self::Type => "type",
        }
    }

    pub fn admits(self, meaning: Meaning) -> bool {
        match self {
            Self::Constructor => matches!(meaning, Meaning::Constructor(_) | Meaning::Bool(_)),
            _ => meaning.namespace() == self.namespace(),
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
            self.entries.push(Entry { definition, import, hidden, since: self.position });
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
        for Entry { definition, hidden, since, .. } in self.entries.drain(mark..).rev() {
            let latest = &mut self.latest[definition.meaning.namespace() as usize];
            match hidden {
                Some(index) => latest.insert(definition.name.clone(), index),
                None => latest.remove(&definition.name),
            };
            self.past.push((definition, since..self.position));
        }
    }

    pub fn reach(&mut self, position: u32) {
        self.position = self.position.max(position);
    }

    /// Every definition that there has been, and the bytes over which it held.
    pub fn history(self) -> impl Iterator<Item = (Definition, Range<u32>)> {
        let present = self.entries.into_iter().map(|entry| (entry.definition, entry.since..u32::MAX));
        present.chain(self.past.into_iter().rev())
    }

    fn entry(&self, namespace: Namespace, name: &str) -> Option<&Entry> {
        self.latest[namespace as usize].get(name).map(|&index| &self.entries[index])
    }
}
