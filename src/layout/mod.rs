//! Chooses how the JVM holds each variable, field and result.

use index_vec::IndexVec;

use crate::ir::{ConstructorId, FunctionId, GlobalId, Variable};

/// A value may move between any two places. Whoever moves it boxes, unboxes or casts it, and that never fails.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub variables: IndexVec<Variable, Representation>,
    pub results: IndexVec<FunctionId, Representation>,
    pub globals: IndexVec<GlobalId, Representation>,
    pub fields: IndexVec<ConstructorId, Vec<Representation>>,
    /// Differs between any two constructors that can reach one switch.
    pub tags: IndexVec<ConstructorId, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Representation {
    /// Takes no space: the value is unit, or there is never a value.
    Void,
    Long,
    Boolean,
    String,
    /// This constructor's class, or `null`.
    Instance(ConstructorId),
    /// Some subclass of `Lazy`.
    Lazy,
    Object,
}
