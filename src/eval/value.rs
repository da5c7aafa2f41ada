//! Values: two words that are copied freely, and point into the heap for anything larger.

use std::ops::Range;

use index_vec::define_index_type;
use num_bigint::BigInt;

use crate::typed::{ConstructorId, NIL};

define_index_type! { pub struct FunctionId = u32; }
define_index_type! { pub struct ConstantId = u32; }

#[derive(Clone, Copy, Debug)]
pub(super) enum Value {
    Unit,
    Bool(bool),
    Int(i64),
    /// Only for a number that does not fit `Int`.
    Big(usize),
    String(usize),
    Object(Kind, Fields),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Of this size.
    Tuple(u32),
    Data(ConstructorId),
    /// The fields are what it captured. The members of a recursive group have the same fields.
    Closure(FunctionId),
    /// A function and one more argument, still waiting for this many.
    Partial(u32),
    /// An expression that runs each time it is demanded. The fields are what it captured.
    Suspended(FunctionId),
    /// An expression that runs when first demanded. The field is `Suspended`, `Running`, `Failed` or the value.
    Thunk,
    /// What `delay` makes. It has the field of a `Thunk`, but only `force` looks inside.
    Lazy,
    Running,
    /// Numbers the failure that a promise keeps.
    Failed(u32),
    /// A captured `var`, or the captures of a recursive group.
    Record,
    /// Left behind by the collector, with the object's new fields.
    Moved,
}

/// Consecutive slots of the heap.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fields {
    pub start: u32,
    pub count: u32,
}

impl Value {
    pub const NIL: Self = Self::bare(Kind::Data(NIL));

    pub const fn bare(kind: Kind) -> Self {
        Self::Object(kind, Fields { start: 0, count: 0 })
    }

    pub fn is_function(self) -> bool {
        matches!(self, Self::Object(Kind::Closure(_) | Kind::Partial(_), _))
    }

    /// Whether a promise with this in its field has a value.
    pub fn is_result(self) -> bool {
        !matches!(self, Self::Object(Kind::Suspended(_) | Kind::Running | Kind::Failed(_), _))
    }

    pub fn fields(self) -> Fields {
        match self {
            Self::Object(_, fields) => fields,
            _ => Fields::default(),
        }
    }
}

impl Fields {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.count as usize
    }
}

/// Reads digits after an optional `-`, and nothing else.
pub(super) fn parse_integer(text: &str) -> Option<BigInt> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
