//! Moves the value on the operand stack from one representation to another.

use super::assembler::{Code, STRING, descriptor_of};
use super::plan::Plan;
use super::runtime::{LAZY, PRIMITIVES, UNIT};
use crate::ir::Passing;
use crate::layout::Representation::{self, Boolean, Cells, Instance, Lazy, Long, Object, Void};

/// Both a descriptor and the name of a class.
pub const CELLS: &str = "[J";

impl Plan<'_> {
    /// Where no value has both representations, the move is of something that is never read, and gives zero.
    pub fn convert(&self, code: &mut Code, from: Representation, to: Representation) {
        match (from, to) {
            _ if from == to => {}
            (Void, Object) => code.get_static(UNIT, "VALUE", &descriptor_of(UNIT)),
            (Void, _) => zero(code, to),
            (Long, Object) => code.invoke_static("java/lang/Long", "valueOf", "(J)Ljava/lang/Long;"),
            (Boolean, Object) => code.invoke_static("java/lang/Boolean", "valueOf", "(Z)Ljava/lang/Boolean;"),
            (_, Object) => {}
            (Object, Long) => code.invoke_static(PRIMITIVES, "toLong", "(Ljava/lang/Object;)J"),
            (Object, Boolean) => code.invoke_static(PRIMITIVES, "toBoolean", "(Ljava/lang/Object;)Z"),
            (Object, Representation::String) => code.cast(STRING),
            (Instance(constructor), Lazy) if self.is_lazy(constructor) => {}
            (Object, Cells) => code.cast(CELLS),
            (Object, Lazy) => code.cast(LAZY),
            (Object | Lazy, Instance(constructor)) => code.cast(&self.objects[constructor].class),
            _ => {
                code.pop();
                zero(code, to);
            }
        }
    }

    /// Converts a value for Java code.
    pub fn pass(&self, code: &mut Code, from: Representation, passing: &Passing) {
        self.convert(code, from, representation_of(passing));
        if let Passing::Host(class) = passing {
            code.cast(class);
        }
    }
}

pub fn zero(code: &mut Code, representation: Representation) {
    match representation {
        Void => {}
        Long => code.long(0),
        Boolean => code.int(0),
        _ => code.null(),
    }
}

pub fn is_reference(representation: Representation) -> bool {
    !matches!(representation, Void | Long | Boolean)
}

pub fn representation_of(passing: &Passing) -> Representation {
    match passing {
        Passing::Long => Long,
        Passing::Boolean => Boolean,
        Passing::String => Representation::String,
        Passing::Void => Void,
        Passing::Cells => Cells,
        Passing::Number | Passing::Host(_) | Passing::Borrowed | Passing::Value => Object,
    }
}

/// A method's descriptor, with `extra` parameters after the others. A `Void` parameter is left out.
pub fn java_descriptor(parameters: &[Passing], extra: &str, result: &Passing) -> String {
    let parameters: String = parameters.iter().filter(|passing| **passing != Passing::Void).map(java_type).collect();
    format!("({parameters}{extra}){}", java_type(result))
}

fn java_type(passing: &Passing) -> String {
    match passing {
        Passing::Long => "J".into(),
        Passing::Boolean => "Z".into(),
        Passing::Void => "V".into(),
        Passing::Cells => CELLS.into(),
        Passing::String => descriptor_of(STRING),
        Passing::Host(class) => descriptor_of(class),
        Passing::Number | Passing::Borrowed | Passing::Value => "Ljava/lang/Object;".into(),
    }
}
