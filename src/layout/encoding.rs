//! How the constructors of one class of the flow analysis are told apart.

use itertools::Itertools;

use crate::flow::{Class, Flow, Kinds};
use crate::ir::{Atom, ConstructorId, Kind, Program};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    /// No constructor has fields, so each is a constant: unit, a boolean or a number, as the count needs.
    Enumeration,
    /// A sole constructor without fields is `null`; `only` is the other, if there is just one.
    Objects { null: Option<ConstructorId>, only: Option<ConstructorId> },
}

impl Encoding {
    pub fn choose(program: &Program, flow: &Flow, class: Class) -> Self {
        let tested = |&constructor: &ConstructorId| {
            Kinds::from(program.constructors[constructor].form.kind()).within(Kinds::CONSTRUCTED)
        };
        let built = flow.constructors(class).iter().copied().filter(tested);
        let (empty, full): (Vec<_>, Vec<_>) = built.partition(|&it| program.constructors[it].fields.is_empty());
        let kinds = flow.kinds(class);
        if kinds.is_one_constructed_kind() && full.is_empty() {
            return Self::Enumeration;
        }
        // With two such constructors, `instanceof` would branch on which one it is, and that is often unpredictable.
        let null =
            empty.iter().copied().exactly_one().ok().filter(|_| (kinds - Kind::Thunk.into()).is_one_constructed_kind());
        let others = empty.into_iter().chain(full).filter(|&constructor| Some(constructor) != null);
        Self::Objects { null, only: others.exactly_one().ok() }
    }
}

/// The constant that stands for a constructor of an enumeration.
pub fn enumerated(all: &[ConstructorId], constructor: ConstructorId) -> Atom {
    let position = all.partition_point(|&earlier| earlier < constructor);
    match all.len() {
        1 => Atom::Unit,
        2 => Atom::Bool(position == 1),
        _ => Atom::Int(position as i64),
    }
}
