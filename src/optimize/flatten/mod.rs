//! Flattening: where only one constructor can ever arrive, passes and stores its fields instead of the object.
//!
//! The passes here change only signatures. They take each such object apart before it goes and rebuild it when
//! it arrives, and simplification cancels the two.

mod fields;
mod results;

use rustc_hash::{FxHashMap, FxHashSet};

pub use fields::flatten_parameters_and_fields;
pub use results::flatten_results;

use crate::flow::{Class, Flow};
use crate::ir::{Atom, Atoms, Builder, ConstructorId, Program};

/// The most fields of an object that is copied into others.
const STORED_WIDTH: usize = 3;
/// The most fields of an object that is only ever passed. `Registers.java` has room for this many.
const PASSED_WIDTH: usize = 8;

/// The classes that have one small, unchanging constructor.
pub fn products(program: &Program, flow: &Flow) -> FxHashMap<Class, ConstructorId> {
    let stored: FxHashSet<Class> = flow.classes().flat_map(|class| flow.field_classes(program, class)).collect();
    let product = |class: Class| {
        let &[constructor] = flow.constructors(class) else { return None };
        let (definition, kinds) = (&program.constructors[constructor], flow.kinds(class));
        let widest = if stored.contains(&class) { STORED_WIDTH } else { PASSED_WIDTH };
        (kinds.is_one_constructed_kind()
            && definition.form.is_value()
            && (1..=widest).contains(&definition.fields.len()))
        .then_some((class, constructor))
    };
    flow.classes().filter_map(product).collect()
}

fn take_apart(program: &mut Program, builder: &mut Builder, constructor: ConstructorId, object: Atom) -> Atoms {
    match object {
        Atom::Unset => program.constructors[constructor].fields.iter().map(|_| Atom::Unset).collect(),
        _ => builder.fields(program, constructor, object),
    }
}
