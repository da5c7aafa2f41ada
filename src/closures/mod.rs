//! Closure conversion by lambda lifting.

use crate::ir::Program;

pub fn convert(_program: &mut Program) {
    todo!()
}
