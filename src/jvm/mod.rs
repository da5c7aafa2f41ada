//! Writes class files for a first-order program.

use crate::ir::Program;
use crate::layout::Layout;

#[derive(Clone, Debug)]
pub struct Class {
    /// In the JVM's spelling: `com/acme/Rules`.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The program's own classes. Its entries are static methods of `class`, which is in the JVM's spelling.
pub fn generate(_program: Program, _layout: Layout, _class: &str) -> Vec<Class> {
    todo!()
}

/// The instructions of each method, with names resolved.
pub fn listing(_classes: &[Class]) -> String {
    todo!()
}

/// Every class of the package `pcf.runtime`.
pub fn runtime() -> Vec<Class> {
    todo!()
}

/// The runtime classes that these classes need.
pub fn runtime_for(_classes: &[Class]) -> Vec<Class> {
    todo!()
}
