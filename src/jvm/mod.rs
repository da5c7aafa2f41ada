//! Writes class files for a first-order program.
//!
//! `prepare` reshapes the IR to fit the JVM, `plan` gives everything a name and a class,
//! and the rest write bytes through the `assembler`.

pub mod assembler;
mod classes;
mod convert;
mod entries;
mod listing;
mod method;
mod names;
mod objects;
mod plan;
mod prepare;
mod recursion;
pub(crate) mod runtime;
mod warm_up;

pub(crate) use convert::java_descriptor;
pub use entries::export_descriptor;
pub use listing::{listing, method_sizes};
pub use prepare::MOST_PARAMETERS;
pub use runtime::{package, runtime, runtime_for};

use crate::ir::Program;
use crate::layout::Layout;
use plan::Plan;
use prepare::Prepared;

/// HotSpot never compiles a method with more bytes of code than this.
pub const LARGEST_METHOD: usize = 8_000;

#[derive(Clone, Debug)]
pub struct Class {
    /// In the JVM's spelling: `com/acme/Rules`.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The program's own classes. Its entries are static methods of `class`, which is in the JVM's spelling.
/// Every other class has a name that starts with `class` and `$`.
pub fn generate(program: Program, layout: Layout, class: &str) -> Vec<Class> {
    let mut prepared = Prepared::new(program, layout);
    loop {
        match classes::write(&Plan::new(&prepared, class)) {
            Ok(classes) => return classes,
            Err(oversized) => prepared.split_further(&oversized),
        }
    }
}
