//! What the values of a class hold, and what holds them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Class, Flow, Kinds, Values};
use crate::ir::{Kind, Program};
use crate::reach::reach;

impl Flow {
    /// Each field of each constructor that is built in a class.
    pub fn fields<'a>(&'a self, program: &'a Program, class: Class) -> impl Iterator<Item = Values> + 'a {
        self.constructors(class).iter().flat_map(move |&constructor| {
            let indices = 0..program.constructors[constructor].fields.len();
            indices.map(move |index| self.field(class, constructor, index))
        })
    }

    pub fn field_classes<'a>(&'a self, program: &'a Program, class: Class) -> impl Iterator<Item = Class> + 'a {
        self.fields(program, class).map(|field| field.class)
    }

    /// Whether a class holds only lists or trees: data with a field of the same class.
    pub fn is_recursive(&self, program: &Program, class: Class) -> bool {
        self.kinds(class) == Kind::Data.into()
            && !self.has_records(program, class)
            && self.field_classes(program, class).any(|field| field == class)
    }

    /// Whether a class has a cell or a promise, or a field that holds a Java object.
    pub fn can_change(&self, program: &Program, class: Class) -> bool {
        self.has_records(program, class)
            || self.fields(program, class).any(|it| it.kinds & Kinds::CHANGING != Kinds::NONE)
    }

    /// Whether a class has a cell or a promise.
    pub fn has_records(&self, program: &Program, class: Class) -> bool {
        self.constructors(class).iter().any(|&it| !program.constructors[it].form.is_value())
    }

    /// These classes, those of their fields, and so on.
    pub fn within(&self, program: &Program, classes: impl IntoIterator<Item = Class>) -> FxHashSet<Class> {
        let (mut found, mut pending) = (FxHashSet::default(), Vec::from_iter(classes));
        while let Some(class) = pending.pop() {
            if found.insert(class) {
                pending.extend(self.field_classes(program, class));
            }
        }
        found
    }

    /// Of some classes and their fields, those that pass a test, those that hold them, and so on.
    pub fn leading_to(
        &self,
        program: &Program,
        among: &FxHashSet<Class>,
        test: impl Fn(Class) -> bool,
    ) -> FxHashSet<Class> {
        let mut holders: FxHashMap<Class, Vec<Class>> = FxHashMap::default();
        for &class in among {
            self.field_classes(program, class).for_each(|field| holders.entry(field).or_default().push(class));
        }
        reach(among.iter().chain(holders.keys()).copied().filter(|&class| test(class)), &holders)
    }
}
