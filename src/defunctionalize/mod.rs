//! Defunctionalization: makes the program first-order.
//!
//! The flow analysis says which values can reach each unknown call, `==`, `compare` and `show`.
//! Each such set gets an ordinary function that switches on exactly those values.

mod apply;
mod comparison;
mod hash;
mod show;
mod structural;

pub use apply::replace_applications;
pub use structural::replace_structural_operations;

use crate::flow::Flow;
use crate::ir::Program;

pub fn defunctionalize(program: &mut Program) {
    let flow = Flow::new(program);
    replace_structural_operations(program, &flow);
    replace_applications(program, &flow);
}
